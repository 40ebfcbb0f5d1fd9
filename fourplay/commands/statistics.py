"""What the player has achieved: their statistics, their daily deals and their word book."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from fourplay.catalog import all_games, game_named
from fourplay.commands.reference import lexicon_for
from fourplay.errors import Remedy
from fourplay.games.base import AnyGame
from fourplay.midend.answers import Answer, Line, WordGroup, as_listed, meaning_of
from fourplay.midend.command import RECORDS, TYPED
from fourplay.midend.context import Context
from fourplay.midend.parameters import GameName, Typed
from fourplay.midend.result import help_in_words
from fourplay.play import clock
from fourplay.play.deal_request import Request
from fourplay.records import statistics
from fourplay.records.record_store import Record
from fourplay.records.statistics import DayMark, Totals
from fourplay.text import capitals, counted

DAY_SIGNS: dict[DayMark, str] = {"won": "■", "won later": "▣", "tried": "□"}
DAY_LEGEND = "■ won on the day  ▣ won on another day  □ tried"
ACCURACY_CAPTION = "Accuracy game by game, from 50% to 100%"
BARS = "▁▂▃▄▅▆▇█"


class Figure(NamedTuple):
    label: str
    values: Sequence[str]  # One for each game.
    is_detail: bool = False  # It counts a part of the wins.


class Statistics(Answer):
    """The lines chart each game's accuracy."""

    titles: Sequence[str]
    figures: Sequence[Figure]
    bars: Sequence[Sequence[float]]  # For each game, its latest accuracies as heights from 0 to 1.


@RECORDS.command("Statistics", applies_to=None, listed=TYPED, skips_aids=True)
def stats(context: Context) -> Answer:
    """Show your wins and streaks."""
    totals, games = statistics.totals(), all_games()
    columns = [_figures(totals[rules.name], rules) for rules in games]
    figures = [row[0]._replace(values=[each.values[0] for each in row]) for row in zip(*columns, strict=True)]
    # The scale starts at 50%, since games differ above that.
    bars = [[max(2 * share - 1, 0) for share in each.accuracy] for each in totals.values()]
    charts = [
        Line("".join(BARS[round(height * (len(BARS) - 1))] for height in heights), rules.title)
        for rules, heights in zip(games, bars, strict=True)
        if heights
    ]
    caption = Line(ACCURACY_CAPTION if charts else "Finish a game to see your accuracy here.", tone="quiet")
    return Statistics(
        lines=[caption, *charts],
        data={name: each._asdict() for name, each in totals.items()},
        titles=[rules.title for rules in games],
        figures=figures,
        bars=bars,
    )


def _figures(each: Totals, rules: type[AnyGame]) -> list[Figure]:
    by_help, recent = each.won_by_help, each.accuracy[-10:]
    details = {
        "unassisted": each.won_unassisted,
        "assisted": each.won_assisted,
        **{f"as {level}": count for level, count in each.won_by_level.items()},
        "with no hint": by_help["none"],
        "nudges or clues": by_help["nudge"] + by_help["clue"],
        "words or moves": by_help["word"] + by_help["move"],
    }
    return [
        Figure("Played", [str(each.played)]),
        Figure("Won", [f"{each.won} ({each.won / each.played:.0%})" if each.played else "0"]),
        *(Figure(label, [str(count)], is_detail=True) for label, count in details.items()),
        Figure("Streak (best)", [f"{each.streak} ({each.best_streak})"]),
        Figure("Daily streak (best)", [f"{each.daily_streak} ({each.best_daily_streak})"]),
        Figure("Accuracy, last 10", [f"{sum(recent) / len(recent):.0%}" if recent else "-"]),
        Figure("Best result", [rules.results.get(each.best_result or "", "-")]),
    ]


class Month(Answer):
    """The daily deals of one game in one month. The lines name each win that had help, or was a replay."""

    game: type[AnyGame]
    first: date
    today: date
    marks: Mapping[date, DayMark]
    streak: str  # As in "streak: 4 days, best 9".

    def caption(self, day: date) -> str:
        """What playing a day's deal would be."""
        if self.marks.get(day, "tried") != "tried":
            about = (line.text for line in self.lines if line.label == str(day))
            return " ".join(["You have won this deal.", *about])
        if day == self.today:
            return "The same deal for everyone. Win it to add to your streak."
        return "A deal counts for your streak only if you play it on its day."


MONTH = Typed("YYYY-MM", clock.read_month, help="By default, this one.", is_option=True)


@RECORDS.command("Calendar", applies_to=None, listed=TYPED, skips_aids=True)
def calendar(context: Context, game: GameName = None, month: Annotated[date | None, MONTH] = None) -> Answer:
    """Show which daily deals you have won."""
    rules, today = game or context.usual_game, clock.today()
    first = month or today.replace(day=1)
    days = statistics.days_played(rules.name, first, clock.last_of_month(first))
    marks = {day: each.mark for day, each in days.items()}
    wins = {str(day): each.win for day, each in days.items() if each.win}
    had = {
        day: {"help": win.help, "assisted": win.assisted, "replay": win.replay} for day, win in wins.items()
    }
    streak, best = statistics.daily_streak(rules.name), statistics.best_daily_streak(rules.name)
    return Month(
        lines=[Line(text, day) for day, win in wins.items() if (text := _about_the_win(win))],
        data={"game": rules.name, "days": {str(day): mark for day, mark in marks.items()}, "wins": had},
        offers=[Remedy("Play any day's deal", "daily", (rules.name, str(today)))],
        game=rules,
        first=first,
        today=today,
        marks=marks,
        streak=f"streak: {counted(streak, 'day')}, best {best}",
    )


def _about_the_win(win: Record) -> str:
    had = help_in_words(game_named(win.game), win.help, win.causes, assisted=win.assisted)
    sentences = [f"Help: {had}."] if win.help or win.assisted else []
    return " ".join([*sentences, "It was a replay."] if win.replay else sentences)


class WordBook(Answer):
    """The lines give the words. Those new today, and those missed, come with their meanings."""

    summary: str


@RECORDS.command("Word book", searches=True, applies_to=None, listed=TYPED, skips_aids=True)
def wordbook(
    context: Context,
    every: Annotated[bool, Typed("all")] = False,
    request: Request | None = None,
) -> Answer:
    """List every word that you have made."""
    lexicon, known = lexicon_for(context, request), statistics.words_known()
    made = {word: day for word, day in known.made.items() if word in lexicon}
    words, new = sorted(made), [word for word, day in made.items() if day == clock.today()]
    explained = words if every else new
    others = sorted(made.keys() - explained)
    missed = sorted(word for word in known.missed if word in lexicon and word not in made)
    lines = [Line(words=[WordGroup(as_listed(others, lexicon))])] if others else []
    lines += [Line(meaning_of(word, lexicon) or capitals(word)) for word in explained]
    lines += [Line(meaning_of(word, lexicon) or capitals(word), "Missed") for word in missed]
    summary = "Your word book is empty. Each word that you make goes in it."
    if known.made:
        share = f"{len(words) / len(lexicon):.1%} of the {len(lexicon):,} in {lexicon.name}"
        summary = f"You have made {counted(len(words), 'word')}: {share}. New today: {len(new) or 'none'}."
    if len(known.made) > len(made):
        summary += f" Not shown: {counted(len(known.made) - len(made), 'word')} that {lexicon.name} lacks."
    lists = {"words": words, "new_today": new, "missed": missed}
    data = {key: list(map(lexicon.written, listed)) for key, listed in lists.items()}
    return WordBook(lines=lines, data=data | {"list_size": len(lexicon)}, summary=summary)
