"""What the player has done, as answers: their games, statistics, daily deals and word book."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from fourplay.errors import BadInput, Remedy
from fourplay.games import GAMES
from fourplay.games.base import AnyGame, Json, Status
from fourplay.session import clock, history, stats
from fourplay.session.answers import Answer, Line, as_listed, meaning_of
from fourplay.session.history import PastGame
from fourplay.session.stats import DayMark, Totals
from fourplay.text import capitals, counted, shortened
from fourplay.words.lexicon import Lexicon

DAY_SIGNS: dict[DayMark, str] = {"won": "■", "won later": "▣", "tried": "□"}
DAY_LEGEND = "■ won on the day  ▣ won later  □ tried"
BARS = "▁▂▃▄▅▆▇█"


class GameRow(NamedTuple):
    number: int | None  # None for the saved game.
    status: Status | None  # None if the file cannot be opened. The outcome then says why.
    outcome: str
    day: str = ""
    game: str = ""
    deal: str = ""


@dataclass(frozen=True, kw_only=True)
class GameList(Answer):
    rows: Sequence[GameRow]
    total: int


def game_list(saved: Path | None, first: int, count: int | None) -> GameList:
    """Some of the games, latest first. Only their files are opened."""
    numbers = history.numbers(saved)
    described = [_described(history.past_game(number, saved)) for number in numbers[first:][:count]]
    rows = [row for row, _ in described]
    lines = [
        Line(
            shortened(f"{row.day:11}{row.game:14}{row.deal:22} {row.outcome}", 70)
            if row.status
            else row.outcome,
            f"{row.number or 'current':>7}",
        )
        for row in rows
    ]
    offers = [Remedy("Play on in game N, or review it", "resume", ("N",))]
    if first + len(rows) < len(numbers):
        offers.insert(0, Remedy("List the older ones too", "games", options={"all": ""}))
    if not numbers:
        lines, offers = [Line("There are no games yet. Each one that you start is kept here.")], []
    data = {"games": [content for _, content in described]}
    return GameList(lines=lines, data=data, offers=offers, rows=rows, total=len(numbers))


def _described(past: PastGame) -> tuple[GameRow, Json]:
    number, session, problem = past
    if session is None:
        return GameRow(number, None, problem), {"number": number, "error": problem}
    game, deal, accuracy = session.game, session.deal, session.rating.accuracy if session.rating else None
    outcome = session.progress.standing
    if session.status == "won":
        outcome = game.results.get(game.result(session.state) or "", "won")
    elif session.status == "lost":
        outcome = f"{'resigned' if session.resigned else 'lost'}, {outcome}"
    if accuracy is not None:
        outcome += f", {accuracy:.0%}"
    return GameRow(number, session.status, outcome, str(session.dealt_on or ""), game.title, deal.name), {
        "number": number,
        "game": game.name,
        "deal": deal.number,
        "daily": deal.daily and deal.daily.isoformat(),
        "status": session.status,
        "moves": session.cursor,
        "assisted": session.help.assisted,
        "dealt_on": session.dealt_on and session.dealt_on.isoformat(),
        "accuracy": accuracy,
    }


@dataclass(frozen=True, kw_only=True)
class Statistics(Answer):
    """The lines chart each game's accuracy."""

    table: Sequence[Sequence[str]]  # The first row names the games, and the first column the figures.


def statistics() -> Statistics:
    totals = stats.totals()
    columns = [_figures(each, GAMES[name]) for name, each in totals.items()]
    table = [[label, *(column[label] for column in columns)] for label in columns[0]]
    charts = [Line(_bars(each.accuracy), GAMES[name].title) for name, each in totals.items() if each.accuracy]
    heading = (
        "Accuracy game by game, from 50% to 100%" if charts else "Finish a game to see your accuracy here."
    )
    data = {name: each._asdict() for name, each in totals.items()}
    return Statistics(lines=[Line(heading, tone="quiet"), *charts], data=data, table=table)


def _figures(each: Totals, rules: type[AnyGame]) -> dict[str, str]:
    by_help, recent = each.won_by_help, each.accuracy[-10:]
    return {
        "": rules.title,
        "Played": str(each.played),
        "Won": f"{each.won} ({each.won / each.played:.0%})" if each.played else "0",
        "  unassisted": str(each.won_unassisted),
        "  assisted": str(each.won_assisted),
        **{f"  as {level}": str(count) for level, count in each.won_by_level.items()},
        "  with no hint": str(by_help["none"]),
        "  nudges or clues": str(by_help["nudge"] + by_help["clue"]),
        "  words or moves": str(by_help["word"] + by_help["move"]),
        "Streak (best)": f"{each.streak} ({each.best_streak})",
        "Daily streak (best)": f"{each.daily_streak} ({each.best_daily_streak})",
        "Accuracy, last 10": f"{sum(recent) / len(recent):.0%}" if recent else "-",
        "Best result": rules.results.get(each.best_result or "", "-"),
    }


def _bars(accuracies: Sequence[float]) -> str:
    """A bar for each game, oldest first. The scale starts at 50%, since games differ above that."""
    return "".join(BARS[round(max(2 * accuracy - 1, 0) * (len(BARS) - 1))] for accuracy in accuracies)


@dataclass(frozen=True, kw_only=True)
class Month(Answer):
    """The daily deals of one game in one month."""

    game: type[AnyGame]
    first: date
    today: date
    marks: Mapping[date, DayMark]
    streak: str  # As in "streak: 4 days, best 9".

    def caption(self, day: date) -> str:
        """What playing a day's deal would be."""
        if day in self.marks:
            return "You have played this deal. An unfinished game goes on, and another try is practice."
        if day == self.today:
            return "The same deal for everyone. Win it to add to your streak."
        return "Another day's deal counts as an ordinary game."


def month(rules: type[AnyGame], first: date) -> Month:
    total = stats.totals()[rules.name]
    marks = {
        day: mark for day, mark in sorted(stats.day_marks(rules.name).items()) if day.replace(day=1) == first
    }
    return Month(
        lines=[Line(DAY_LEGEND, tone="verbatim")],
        data={"game": rules.name, "days": {str(day): mark for day, mark in marks.items()}},
        offers=[Remedy("Play any day's deal", "daily", (rules.name, str(clock.today())))],
        game=rules,
        first=first,
        today=clock.today(),
        marks=marks,
        streak=f"streak: {counted(total.daily_streak, 'day')}, best {total.best_daily_streak}",
    )


def invitation(rules: type[AnyGame]) -> str:
    """Where today's deal and the streak stand: a reason to come back."""
    try:
        streak = stats.totals()[rules.name].daily_streak
    except BadInput:  # The statistics say what is wrong with them when they are asked for.
        return ""
    if stats.tried_daily(rules.name, clock.today()):
        return f"Daily streak: {counted(streak, 'day')}. There is a new deal tomorrow."
    to_keep = f", to keep your streak of {counted(streak, 'day')}" if streak else ""
    return f"Today's daily deal waits{to_keep}."


def word_book(lexicon: Lexicon, *, every_meaning: bool) -> Answer:
    """The words of one list that the player has made. Today's new ones come with their meanings.

    So do the words with J, Q, X or Z that they have missed, until they make them.
    """
    everything = history.words_made()
    made = {word: day for word, day in everything.items() if word in lexicon}
    words, new = sorted(made), [word for word, day in made.items() if day == clock.today()]
    explained = words if every_meaning else new
    lines = [Line(meaning_of(word, lexicon) or capitals(word)) for word in explained]
    if others := sorted(made.keys() - explained):
        lines.insert(0, Line(" ".join(as_listed(others, lexicon)), tone="words"))
    missed = sorted(
        {word for game in stats.records().values() for word in game.missed if word in lexicon} - made.keys()
    )
    lines += [Line(meaning_of(word, lexicon) or capitals(word), "Missed") for word in missed]
    summary = "Your word book is empty. Each word that you make goes in it."
    if everything:
        share = f"{len(words) / len(lexicon):.1%} of the {len(lexicon):,} in {lexicon.name}"
        summary = f"You have made {counted(len(words), 'word')}: {share}. New today: {len(new) or 'none'}."
    if elsewhere := len(everything) - len(made):
        summary += f" Not shown: {counted(elsewhere, 'word')} that {lexicon.name} lacks."
    data = {"words": list(map(lexicon.written, words)), "new_today": list(map(lexicon.written, new))}
    data["missed"] = list(map(lexicon.written, missed))
    return Answer(lines=[*lines, Line(summary, tone="heading")], data=data | {"list_size": len(lexicon)})
