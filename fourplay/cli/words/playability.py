"""The part of `words check` that says whether a list can be played, how well, and what would help."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import Cards, word_of
from fourplay.cli.old_output import Style, wrapped
from fourplay.cli.output import worded
from fourplay.dictionary.fit import POOR, Score, quick_score
from fourplay.dictionary.playable import Playable, playable
from fourplay.dictionary.remedies import Remedies, remedies
from fourplay.errors import Note
from fourplay.games.four_play import FourPlay
from fourplay.words.lexicon import Lexicon
from fourplay.words.reading import Reading

HIDDEN = "????"
TRIAL_DEALS = 50
WELL = 0.8


class Playability(NamedTuple):
    source: str  # The list as the user named it, for the commands that a remedy suggests.
    lexicon: Lexicon
    games: Mapping[type[FourPlay], Playable]
    scores: Mapping[type[FourPlay], Score]  # Of quick play, for each game that has a split.
    remedies: Remedies | None  # None unless Four Play plays poorly, or not at all.
    may_show: Callable[[str], bool]  # False for an offensive word, unless the user asked to see those.

    @property
    def possible(self) -> bool | None:
        """Can Four Play be won? None if that is undecided. The exit code goes by this."""
        return self.games[FourPlay].possible

    def to_json(self) -> dict[str, object]:
        games = {rules.name: found for rules, found in self.games.items()}
        return {
            "playable": {name: found.possible for name, found in games.items()},
            "splits": {name: list(map(self._written, found.split)) or None for name, found in games.items()},
            "reasons": {name: found.reason or None for name, found in games.items()},
            "stranded": {name: found.stranded for name, found in games.items()},
            "win_rate": {rules.name: self._win_rate(rules) for rules in self.games},
            "remedies": self.remedies.to_json() if self.remedies else None,
        }

    def lines(self, style: Style) -> Iterator[str]:
        for rules, found in self.games.items():
            yield from self._verdict(rules, found, style)
        if self.scores:
            yield "Quick play sees only face-up cards and never looks ahead. The coach wins more."
        if self.remedies:
            yield from ("", style.paint("What to do:", "bold"))
            for way in self.remedies.ways_out(self.source):
                yield from wrapped(f"- {worded(Note('', (way,)))}", "  ")

    def _win_rate(self, rules: type[FourPlay]) -> float | None:
        if rules in self.scores:
            return self.scores[rules].share
        return None if self.games[rules].possible is None else 0.0

    def _verdict(self, rules: type[FourPlay], found: Playable, style: Style) -> Iterator[str]:
        title = rules.title
        if found.possible:
            score = self.scores[rules]
            yield f"{title}: {_how_well(score, style)}. Quick play won {score} deals."
            yield "  The deck splits into 13 words:"
            yield from wrapped("  " + " ".join(map(self._spelled, found.split)), "  ")
            if not all(self.may_show(word_of(cards)) for cards in found.split):
                yield f"  No split was found without an offensive word, shown as {HIDDEN}."
        elif found.possible is None:
            yield f"{title}: {style.paint('undecided', 'yellow', 'bold')}. A longer --timeout may settle it."
        else:
            yield f"{title}: {style.paint('cannot be played', 'red', 'bold')}."
            yield from wrapped(f"  {found.reason[:1].upper()}{found.reason[1:]}.", "  ")

    def _spelled(self, cards: Cards) -> str:
        return "".join(cards) if self.may_show(word_of(cards)) else HIDDEN

    def _written(self, cards: Cards) -> str:
        return self.lexicon.written(word_of(cards)) if self.may_show(word_of(cards)) else HIDDEN


def playability(
    source: str,
    reading: Reading,
    lexicon: Lexicon,
    deck: Deck,
    timeout: float,
    may_show: Callable[[str], bool],
) -> Playability:
    games = playable(lexicon, deck, timeout)
    scores = {
        rules: quick_score(rules(lexicon, deck), TRIAL_DEALS, Budget())
        for rules, found in games.items()
        if found.possible
    }
    advice = None
    if games[FourPlay].possible is False or (FourPlay in scores and scores[FourPlay].share < POOR):
        other_words = sum(
            aside.entries for why, aside in reading.set_aside.items() if why in ("accent", "letter")
        )
        advice = remedies(FourPlay(lexicon, deck), Budget(), other_words)
    return Playability(source, lexicon, games, scores, advice, may_show)


def _how_well(score: Score, style: Style) -> str:
    if score.share >= WELL:
        return style.paint("playable", "green", "bold")
    if score.share >= POOR:
        return style.paint("playable, with care", "green", "bold")
    return style.paint("playable, but seldom won", "yellow", "bold")
