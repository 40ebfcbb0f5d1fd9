"""What the player has done: their games, statistics, daily deals and word book."""

from calendar import Calendar
from datetime import date
from itertools import islice
from typing import Annotated

import typer

from fourplay.cli import old_output as output
from fourplay.cli.old_output import WIDTH, Style
from fourplay.cli.options import AsJson, GameName, Save, grouped
from fourplay.cli.setup import ListOptions, Setup
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock, history
from fourplay.session.news import meaning_of
from fourplay.session.saves import SaveFile
from fourplay.session.totals import DAY_LEGEND, DAY_SIGNS, accuracy_chart, day_marks, figures, totals
from fourplay.session.word_book import word_book
from fourplay.session.word_looks import as_listed
from fourplay.text import capitals, counted, quoted, shortened
from fourplay.words.lexicon import Lexicon

LISTED = 15


def games(
    every: Annotated[bool, typer.Option("--all", help=f"List more than the latest {LISTED}.")] = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """List the saved game and the earlier ones, with their results."""
    if as_json:
        output.json_line({"games": [entry.to_json() for entry in history.entries(SaveFile(save))]})
    else:
        output.result(*history_lines(SaveFile(save), every=every))


def history_lines(saved: SaveFile, *, every: bool = False) -> list[str]:
    entries = history.entries(saved)
    lines = []
    for entry in entries if every else islice(entries, LISTED + 1):
        label, (day, game, deal, outcome) = f"{entry.number or 'current':>7} ", entry.columns()
        if entry.session:
            lines.append(shortened(f"{label}{day:11}{game:14}{deal:22} {outcome}", WIDTH))
        else:
            lines += output.wrapped(label + entry.problem, " " * len(label))
    if not lines:
        return ["There are no games yet. `fourplay play` starts one."]
    if next(entries, None):
        lines.append("`fourplay games --all` lists the older ones too.")
    return [*lines, "`fourplay resume N` goes back to game N, to play on or to `review` it."]


def stats(as_json: AsJson = False) -> None:
    """Games played and won, streaks and accuracy."""
    if as_json:
        output.json_line({name: each._asdict() for name, each in totals().items()})
    else:
        style = output.style()
        output.result(*map(style.showable, stats_lines(style)))


def stats_lines(style: Style) -> list[str]:
    each_game = totals()
    columns = [figures(each, GAMES[name]) for name, each in each_game.items()]
    lines = [style.paint(" " * 19 + "".join(f"{GAMES[name].title:>15}" for name in each_game), "bold")]
    lines += [f"{label:19}" + "".join(f"{column[label]:>15}" for column in columns) for label in columns[0]]
    charts = [
        f"{GAMES[name].title:19}{accuracy_chart(each)}" for name, each in each_game.items() if each.accuracy
    ]
    if charts:
        lines += ["", style.paint("Accuracy, game by game (from 50% up to 100%)", "dim"), *charts]
    return lines


def calendar(
    game: GameName = None,
    month: Annotated[str | None, typer.Option(metavar="YYYY-MM", help="By default, this one.")] = None,
    as_json: AsJson = False,
) -> None:
    """A month of daily deals, and how yours went."""
    rules, first, style = Setup(game).rules, read_month(month), output.style()
    if as_json:
        marks = sorted(day_marks(rules.name).items())
        days = {str(day): mark for day, mark in marks if day.replace(day=1) == first}
        output.json_line({"game": rules.name, "days": days})
    else:
        lines = calendar_lines(rules, first, style, f"`fourplay play {rules.name} --date DATE`")
        output.result(*map(style.showable, lines))


def read_month(text: str | None) -> date:
    try:
        return clock.today().replace(day=1) if text is None else clock.read_date(f"{text.strip()}-01")
    except BadInput:
        raise BadInput(f"{quoted(str(text))} is not a month. Write it as in {clock.today():%Y-%m}.") from None


def calendar_lines(rules: type[AnyGame], first: date, style: Style, how_to_play: str) -> list[str]:
    marks, streak = day_marks(rules.name), totals()[rules.name].daily_streak

    def cell(number: int) -> str:
        if not number:
            return " " * 5
        mark = marks.get(day := first.replace(day=number))
        text = f"{number:2}{DAY_SIGNS[mark] if mark else ' '}"
        if day == clock.today():
            return f"[{style.paint(text, 'bold')}]"
        return f" {style.paint(text, 'dim') if day > clock.today() else text} "

    weeks = Calendar().monthdayscalendar(first.year, first.month)
    return [
        style.paint(f"{rules.title}, {first:%B %Y}", "bold") + f"   streak: {counted(streak, 'day')}",
        style.paint(" Mo   Tu   We   Th   Fr   Sa   Su", "dim"),
        *("".join(map(cell, week)).rstrip() for week in weeks),
        style.paint(DAY_LEGEND, "dim"),
        f"{how_to_play} plays any day's deal, as in {clock.today()}.",
    ]


@grouped
def wordbook(
    *,
    every: Annotated[
        bool, typer.Option("--all", help="Give every word's meaning, not just today's.")
    ] = False,
    lists: ListOptions,
    as_json: AsJson = False,
) -> None:
    """The words that you have made, and those new today."""
    lexicon = lists.game(Setup().rules).lexicon
    if as_json:
        _, words, new = word_book(lexicon)
        content = {"words": list(words), "new_today": list(new), "list_size": len(lexicon)}
        output.json_line(output.as_written(content, lexicon))
    else:
        output.result(*word_book_lines(lexicon, output.style(), every=every))


def word_book_lines(lexicon: Lexicon, style: Style, *, every: bool = False) -> list[str]:
    book = word_book(lexicon)
    explained = book.words if every else book.new_today
    others = [word for word in book.words if word not in explained]
    return [
        *output.wrapped(" ".join(as_listed(others, lexicon))),
        *(shortened(meaning_of(word, lexicon) or capitals(word), WIDTH) for word in explained),
        *style.painted_lines(book.summary(), "bold"),
    ]
