"""A position of real cards, typed in one line."""

from fourplay.analysis.hint import TypedPosition
from fourplay.cards.guess import best_guess, lacking
from fourplay.cards.letters import Card, Cards, letters, read_cards
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import PILES, carry
from fourplay.text import counted, quoted, series
from fourplay.words.lexicon import WORD_LENGTH

PILE_SIZE = 12
FIELD = Remedy("Put commas between the four spots", options={"field": "QU,S,,ING"})
TOPS = Remedy("Give one card for each of the four piles", options={"tops": "I,T,E,A"})
COUNT = Remedy("Give the number of cards in each pile", options={"heights": "10,10,9,9"})


def typed_position(
    game: FourPlay, field: str, tops: str, used: str = "", heights: str | None = None
) -> TypedPosition[FourPlay, FourPlayView]:
    """Read answers such as "QU,S,,ING", "I,T,E,A", "cave jolt" and "10,10,9,9". Raises BadInput."""
    arrays, taken = _field(game, field), _used(game, used)
    showing = _tops(game, tops)
    seen = [card for cards in (*arrays, *taken, *showing) for card in cards]
    notice = None
    if extras := lacking(game.deck, seen, game.kind):
        notice = _decks_differ(game, extras)
        game = type(game)(game.lexicon, best_guess(game.deck, seen, game.kind), deck_is_known=False)
    hidden = len(game.deck.cards) - len(seen)
    counts = _guess_heights(showing, hidden) if heights is None else _heights(heights, showing, hidden)
    # Whether any move is left does not depend on what the hidden cards are, so copies of the tops will do.
    piles = tuple(top * count for top, count in zip(showing, counts, strict=True))
    view = game.view(FourPlayState(piles, arrays, taken))
    return TypedPosition(game, view, notice, _doubtful_shifts(view) if heights is None else {})


def _doubtful_shifts(view: FourPlayView) -> dict[Move, Note]:
    """A shift gains nothing unless a card lies under the one shifted, and the heights are a guess."""
    if _every_top_hides_a_card(view):
        return {}
    count = Remedy(
        "Then ask again, or count the piles now", options={"heights": ",".join(map(str, view.heights))}
    )
    return {
        carry(source, empty): Note(
            f"Which pile has a card under its top? Shift that top to empty pile {empty}: one more card turns "
            "up, at no cost.",
            (count,),
        )
        for empty, top in zip(PILES, view.tops, strict=True)
        if top is None
        for source in PILES
    }


def _every_top_hides_a_card(view: FourPlayView) -> bool:
    """Does the count of cards alone show it? It does when the other piles could not hold them all."""
    piles = sum(top is not None for top in view.tops)
    hidden, room = sum(view.heights) - piles, PILE_SIZE - 1
    return hidden > room * (piles - 1)


def _decks_differ(game: FourPlay, extras: list[Card]) -> Note:
    kinds = set(map(game.kind, game.deck.cards))
    more = series(f"{extras.count(card)} more {card}" for card in dict.fromkeys(extras))
    stars = " Is each Chili Pepper marked with a *?" if any(f"{card}*" in kinds for card in extras) else ""
    return Note(
        f"Your cards show {more} than our deck has, so the hints go by a guess at yours.{stars}",
        (Remedy("For exact ones, describe your deck", "deck add"),),
        "warning",
    )


def _four(game: FourPlay, text: str, remedy: Remedy) -> tuple[Cards, ...]:
    places = text.split(",")
    if any(place.strip() for place in places[len(PILES) :]):
        raise BadInput(f"{quoted(text)} names {len(places)} places, and the table has 4.", remedy)
    places = (places + [""] * len(PILES))[: len(PILES)]
    return tuple(() if place.strip() in ("-", "_", ".") else _cards(game, place) for place in places)


def _cards(game: FourPlay, text: str) -> Cards:
    return read_cards(text, game.deck.dotless)


def _tops(game: FourPlay, text: str) -> tuple[Cards, ...]:
    if "," not in text and len(cards := _cards(game, text)) <= len(PILES):
        return tuple(cards[pile : pile + 1] for pile in range(len(PILES)))
    tops = _four(game, text, TOPS)
    if long := next((cards for cards in tops if len(cards) > 1), None):
        raise BadInput(f"The top cards have {letters(long)} on one pile.", TOPS)
    return tops


def _field(game: FourPlay, text: str) -> tuple[Cards, ...]:
    arrays = _four(game, text, FIELD)
    for array in arrays:
        if fault := game.fault(array):
            raise BadInput(f"The field cannot be right: {fault}.", FIELD)
    return arrays


def _used(game: FourPlay, text: str) -> tuple[Cards, ...]:
    # The words need not be in our list: the table may have its own dictionary.
    words = tuple(_cards(game, word) for word in text.replace(",", " ").split())
    for word in words:
        if len(word) != WORD_LENGTH:
            raise BadInput(
                f"{quoted(letters(word))} cannot have been taken.",
                Remedy("Give four-letter words", options={"used": "cave jolt"}),
            )
        if fault := game.suit_fault(word):
            raise BadInput(
                f"The words taken cannot be right: {fault}.",
                Remedy("Mark each Chili Pepper with a *", options={"used": "c*ave"}),
            )
    return words


def _guess_heights(tops: tuple[Cards, ...], hidden: int) -> list[int]:
    """Share the hidden cards evenly among the piles. Only the choice of a shift rests on this."""
    piles = [pile for pile, top in enumerate(tops) if top]
    if hidden and not piles:
        raise BadInput(
            f"No pile has a top card, but {counted(hidden, 'card')} of the deck would be left.",
            TOPS,
            Remedy("Or give every word that was taken", options={"used": "WORDS"}),
        )
    heights = [len(top) for top in tops]
    for card in range(hidden):
        heights[piles[card % len(piles)]] += 1
    return heights


def _heights(text: str, tops: tuple[Cards, ...], hidden: int) -> list[int]:
    numbers = text.replace(",", " ").split()
    if len(numbers) != len(PILES) or not all(number.isdecimal() and len(number) <= 2 for number in numbers):
        raise BadInput(f"{quoted(text)} is not four heights.", COUNT)
    heights = [*map(int, numbers)]
    for pile, top, height in zip(PILES, tops, heights, strict=True):
        if bool(top) != bool(height) or height > PILE_SIZE:
            problem = f"at most {PILE_SIZE} fit" if height > PILE_SIZE else "the top cards disagree"
            raise BadInput(
                f"The heights give pile {pile} {counted(height, 'card')}, but {problem}.",
                Remedy("Count again"),
            )
    expected = hidden + sum(map(len, tops))
    if sum(heights) != expected:
        raise BadInput(
            f"The heights add up to {sum(heights)}, but the field and words taken leave {expected} cards.",
            Remedy("Count again, or give every word that was taken", options={"used": "WORDS"}),
        )
    return heights
