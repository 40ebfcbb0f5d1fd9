"""How a game went: for the player to read, and as a few lines to share that name no card and no word."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import ReportProgress
from fourplay.analysis.search import Budget
from fourplay.games.base import Json, Move
from fourplay.session.help import Rung, highest
from fourplay.session.session import AnySession, Rating
from fourplay.text import capitals, counted, series
from fourplay.words.lexicon import Lexicon

# For each word, base or run, by the most help that it took. They differ in shape, so they need no colour.
MARKS: dict[Rung | None, str] = {None: "■", "nudge": "▣", "clue": "▣", "word": "□", "move": "□"}
HELP_NAMES: dict[Rung, str] = {
    "nudge": "with nudges",
    "clue": "with clues",
    "word": "with words shown",
    "move": "with moves shown",
}
NOT_REACHED = "·"
LEGEND = "■ found alone  ▣ after a nudge or clue  □ shown"


class Result(NamedTuple):
    heading: str  # "Four Play, daily deal 2027-01-01"
    outcome: str  # "Won in 72 moves"
    standing: str
    gains: tuple[tuple[str, Rung | None], ...]  # Each word, base or run, with the most help that it took.
    total: int
    words: tuple[str, ...]
    best_word: str | None
    house_words: tuple[str, ...]
    help: str
    rating: Rating | None

    @property
    def marks(self) -> str:
        return "".join(MARKS[rung] for _, rung in self.gains).ljust(self.total, NOT_REACHED)

    def glossary(self, lexicon: Lexicon) -> list[tuple[str, str]]:
        """Each word made, with its meaning if one is known."""
        from fourplay.words.meanings import meaning_line

        return [(word, meaning_line(word, lexicon) or "") for word in self.words]

    def facts(self, *, spoilers: bool = True) -> dict[str, str]:
        """What stands beside the win, under the labels that people see."""
        facts = {}
        if self.rating and self.rating.accuracy is not None:
            facts["Accuracy"] = f"{self.rating.accuracy:.0%}"
        facts["Help"] = self.help
        if self.best_word and spoilers:
            facts["Best word"] = capitals(self.best_word)
        if self.rating:
            won = "won too" if self.outcome.startswith("Won") else "won"
            facts["The coach"] = won if self.rating.coach_won else f"lost ({self.rating.coach_standing})"
        if self.house_words:
            named = (
                series(map(capitals, self.house_words))
                if spoilers
                else counted(len(self.house_words), "word")
            )
            facts["House rule"] = f"{named} allowed"
        return facts

    def share(self) -> str:
        facts = self.facts(spoilers=False)
        accuracy = f", {facts.pop('Accuracy')} accurate" if "Accuracy" in facts else ""
        lines = [f"fourplay: {self.heading}", f"{self.marks} {self.standing}", self.outcome + accuracy]
        return "\n".join([*lines, *(f"{label}: {fact}" for label, fact in facts.items())])

    def to_json(self) -> Json:
        return {
            "accuracy": self.rating.accuracy if self.rating else None,
            "coach_won": self.rating.coach_won if self.rating else None,
            "help": [rung for _, rung in self.gains],
            "words": list(self.words),
            "best_word": self.best_word,
            "house_words": list(self.house_words),
            "share": self.share(),
        }


def result_of(session: AnySession) -> Result:
    progress, had = session.progress, session.help
    gains: list[tuple[str, Rung | None]] = []
    before_joining = len(session.game.progress(session.game.view(session.states[0])).gains)
    for index, gain in enumerate(progress.gains):
        word = next((word for word in progress.words if capitals(word) == gain), "")
        # Nothing is known of how a word was found before a real game was joined, so it earns no credit.
        rung = "word" if index < before_joining else highest(had.by_gain.get(index), had.by_word.get(word))
        gains.append((gain, rung))
    shown = {gain for gain, rung in gains if rung in ("word", "move")}
    sayable = [word for word in progress.words if word not in session.game.lexicon.never_suggested]
    own = [word for word in sayable if capitals(word) not in shown]
    verb = {"won": "Won in", "lost": "Lost after", "playing": "Unfinished after"}[session.status]
    return Result(
        f"{session.game.title}, {session.deal.name}",
        f"{'Resigned after' if session.resigned else verb} {counted(session.cursor, 'move')}",
        progress.standing,
        tuple(gains),
        progress.total,
        progress.words,
        _best_word(own or sayable, session.game.lexicon),
        tuple(word for word in dict.fromkeys(progress.words) if word in session.house_words),
        _help_taken(session),
        session.rating,
    )


def _help_taken(session: AnySession) -> str:
    """The most that the game had, as in "player level, with clues, unassisted"."""
    had = session.help
    parts = [f"{had.level} level"] if had.level else []
    if had.most and (had.level, had.most) != ("learner", "word"):  # That level shows words all the time.
        parts.append(HELP_NAMES[had.most])
    return ", ".join([*parts, "assisted" if had.assisted else "unassisted"])


def _best_word(words: list[str], lexicon: Lexicon) -> str | None:
    """The word whose letters are hardest to place: the fewer words hold a letter, the more it is worth."""
    counts = Counter("".join(lexicon))
    return min(words, key=lambda word: math.prod(counts[letter] for letter in word), default=None)


def rate(
    analyst: AnyAnalyst,
    states: Sequence[Any],
    moves: Sequence[Move],
    coaching: Coaching,
    budget: Budget,
    progress: ReportProgress,
) -> Rating:
    """Review a game, and let the coach play the same cards. It sees only views, as ever."""
    accuracy = analyst.review(states, moves, budget, progress).accuracy if moves else None
    game, state, seen = analyst.game, states[0], set()
    coaching = coaching._replace(for_baseball=False)
    while state not in seen and (move := analyst.hint(game.view(state), coaching, budget).move):
        seen.add(state)
        state = game.apply(state, move)
    standing = game.progress(game.view(state)).standing
    return Rating(None if accuracy is None else float(accuracy), game.status(state) == "won", standing)
