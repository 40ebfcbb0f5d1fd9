"""The words that the face-up cards can make now, or with one more card."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping

from fourplay.cards.letters import Card, Cards, word_of
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.spell import Sources, assemble, face_up
from fourplay.words.lexicon import WORD_LENGTH

UNKNOWN = "?"  # The card that is about to turn up.


def ready_words(game: FourPlay, view: FourPlayView) -> dict[str, list[Sources]]:
    """Each word that can be made now, with the ways to make it."""
    pieces = face_up(view.field, view.tops)
    found: dict[str, list[Sources]] = {}
    for sources, spelled in _line_ups(pieces):
        if spelled in game.lexicon and _can_lay(game, view, sources, pieces):
            found.setdefault(spelled, []).append(sources)
    return found


def finishers(game: FourPlay, view: FourPlayView, pile: str, words: Container[str]) -> Counter[Card]:
    """The unseen cards that would complete one of `words`, if they turned up on a pile."""
    pieces = face_up(view.field, view.tops) | {pile: (UNKNOWN,)}
    line_ups = [(sources, spelled) for sources, spelled in _line_ups(pieces) if pile in sources]
    found: Counter[Card] = Counter()
    for card, copies in Counter(game.unseen(view)).items():
        letter = word_of([card])
        if any(
            spelled.replace(UNKNOWN, letter) in words
            and _can_lay(game, view, sources, pieces | {pile: (card,)})
            for sources, spelled in line_ups
        ):
            found[card] = copies
    return found


def _line_ups(pieces: Mapping[str, Cards]) -> Iterator[tuple[Sources, str]]:
    """Every order of pieces that comes to four letters, with what it spells."""
    spellings = [(place, word_of(cards)) for place, cards in pieces.items()]
    growing = [("", "")]
    while growing:
        growing = [
            (sources + place, spelled + more)
            for sources, spelled in growing
            if len(spelled) < WORD_LENGTH
            for place, more in spellings
            if place not in sources
        ]
        yield from (line_up for line_up in growing if len(line_up[1]) == WORD_LENGTH)


def _can_lay(game: FourPlay, view: FourPlayView, sources: Sources, pieces: Mapping[str, Cards]) -> bool:
    cards = tuple(card for place in sources for card in pieces[place])
    return not game.suit_fault(cards) and assemble(sources, view.field) is not None
