"""The words that the face-up cards can make now, or with one more card."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping

from fourplay.cards.letters import Card, Cards, letters, word_of
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import Sources, assemble, face_up, sources_of
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

UNKNOWN = "?"  # The card that is about to turn up.
UNSEEN_PLACES = 0x100


def ready_words(game: FourPlay, view: FourPlayView) -> dict[str, list[Sources]]:
    """Each word that can be made now, with the ways to make it."""
    pieces = face_up(view.field, view.tops)
    found: dict[str, list[Sources]] = {}
    for sources, spelled in _line_ups(pieces, game.lexicon):
        if spelled in game.lexicon and _can_lay(game, view, sources, pieces):
            found.setdefault(spelled, []).append(sources)
    return found


def finishers(game: FourPlay, view: FourPlayView, pile: str, words: Container[str]) -> Counter[Card]:
    """The unseen cards that would complete one of `words`, if they turned up on a pile."""
    pieces = face_up(view.field, view.tops) | {pile: (UNKNOWN,)}
    line_ups = [(sources, spelled) for sources, spelled in _line_ups(pieces, game.lexicon) if pile in sources]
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


def still_needed(game: FourPlay, view: FourPlayView, spot: str, word: str) -> str:
    """The fewest letters that must turn up before the array at a spot can become a word."""
    # Each unseen card is given a place of its own, named by a character that no pile or spot has.
    unseen = {chr(UNSEEN_PLACES + index): (card,) for index, card in enumerate(game.unseen(view))}
    pieces = face_up(view.field, view.tops) | unseen
    needs = [
        "".join(letters(unseen[place]) for place in sources if place in unseen)
        for sources in sources_of(capitals(word), pieces)
        if spot in sources and not game.suit_fault(_cards(sources, pieces))
    ]
    return min(needs, key=len, default="")


def _line_ups(pieces: Mapping[str, Cards], lexicon: Lexicon) -> Iterator[tuple[Sources, str]]:
    """Every order of pieces that comes to four letters and might be a word, with what it spells."""
    spellings = [(place, word_of(cards)) for place, cards in pieces.items()]
    growing = [("", "")]
    while growing:
        growing = [
            (sources + place, spelled + more)
            for sources, spelled in growing
            if len(spelled) < WORD_LENGTH and _may_start_a_word(spelled, lexicon)
            for place, more in spellings
            if place not in sources
        ]
        yield from (line_up for line_up in growing if len(line_up[1]) == WORD_LENGTH)


def _may_start_a_word(spelled: str, lexicon: Lexicon) -> bool:
    return len(spelled) < 2 or UNKNOWN in spelled or bool(lexicon.containing(spelled, "start"))


def _can_lay(game: FourPlay, view: FourPlayView, sources: Sources, pieces: Mapping[str, Cards]) -> bool:
    return not game.suit_fault(_cards(sources, pieces)) and assemble(sources, view.field) is not None


def _cards(sources: Sources, pieces: Mapping[str, Cards]) -> Cards:
    return tuple(card for place in sources for card in pieces[place])
