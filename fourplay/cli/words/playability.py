"""The part of `words check` that says whether a list can be played."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from fourplay.analysis.playable import Playable, playable
from fourplay.cards.deck import Deck
from fourplay.cards.letters import Cards, word_of
from fourplay.cli.output import Style, wrapped
from fourplay.games.four_play import FourPlay
from fourplay.words.lexicon import Lexicon

HIDDEN = "????"


class Playability(NamedTuple):
    games: Mapping[type[FourPlay], Playable]
    may_show: Callable[[str], bool]  # False for an offensive word, unless the user asked to see those.

    @property
    def possible(self) -> bool | None:
        """Can Four Play be won? None if that is undecided. The exit code goes by this."""
        return self.games[FourPlay].possible

    def to_json(self) -> dict[str, object]:
        games = {rules.name: found for rules, found in self.games.items()}
        return {
            "playable": {name: found.possible for name, found in games.items()},
            "splits": {
                name: [word_of(cards) if self.may_show(word_of(cards)) else HIDDEN for cards in found.split]
                or None
                for name, found in games.items()
            },
            "reasons": {name: found.reason or None for name, found in games.items()},
            "stranded": {name: found.stranded for name, found in games.items()},
        }

    def lines(self, style: Style) -> Iterator[str]:
        for rules, found in self.games.items():
            yield from self._verdict(rules.title, found, style)

    def _verdict(self, title: str, found: Playable, style: Style) -> Iterator[str]:
        if found.possible:
            yield f"{title}: {style.paint('playable', 'green', 'bold')}. The deck splits into 13 words:"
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


def playability(
    source: str, lexicon: Lexicon, deck: Deck, timeout: float, may_show: Callable[[str], bool]
) -> Playability:
    """`source` is the list as the user named it, for the commands that a remedy suggests."""
    return Playability(playable(lexicon, deck, timeout), may_show)
