"""A position of real cards, typed in one line."""

from fourplay.analysis.typed_position import TypedPosition
from fourplay.cards.guess import best_guess, lacking
from fourplay.cards.letters import Card, Cards, letters, read_cards
from fourplay.errors import BadInput
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import PILES
from fourplay.text import counted, quoted, series
from fourplay.words.lexicon import WORD_LENGTH

PILE_SIZE = 12


def typed_position(
    game: FourPlay, field: str, tops: str, used: str = "", heights: str | None = None
) -> TypedPosition[FourPlay, FourPlayView]:
    """Read `--field "QU,S,,ING" --tops "I,T,E,A" --used "cave jolt" --heights "10,10,9,9"`."""
    arrays, taken = _field(game, field), _used(game, used)
    showing = _tops(game, tops)
    seen = [card for cards in (*arrays, *taken, *showing) for card in cards]
    notice = ""
    if extras := lacking(game.deck, seen, game.kind):
        notice = _decks_differ(game, extras)
        game = type(game)(game.lexicon, best_guess(game.deck, seen, game.kind), deck_is_known=False)
    hidden = len(game.deck.cards) - len(seen)
    counts = _guess_heights(showing, hidden) if heights is None else _heights(heights, showing, hidden)
    # Whether any move is left does not depend on what the hidden cards are, so copies of the tops will do.
    piles = tuple(top * count for top, count in zip(showing, counts, strict=True))
    view = game.view(FourPlayState(piles, arrays, taken))
    return TypedPosition(game, view, notice, _doubtful_shifts(view) if heights is None else {})


def _doubtful_shifts(view: FourPlayView) -> dict[Move, str]:
    """A shift gains nothing unless a card lies under the one shifted, and the heights are a guess."""
    if _every_top_hides_a_card(view):
        return {}
    example = ",".join(map(str, view.heights))
    return {
        source + empty: (
            f"Which pile has a card under its top? Shift that top to empty pile {empty}: one more card turns "
            f"up, at no cost. Then ask again, or give each pile's cards now, as in --heights {example}."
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


def _decks_differ(game: FourPlay, extras: list[Card]) -> str:
    kinds = set(map(game.kind, game.deck.cards))
    more = series(f"{extras.count(card)} more {card}" for card in dict.fromkeys(extras))
    stars = " Is each Chili Pepper marked with a *?" if any(f"{card}*" in kinds for card in extras) else ""
    return (
        f"Your cards show {more} than our deck has, so the hints go by a guess at yours.{stars} "
        "For exact ones, describe your deck with `fourplay deck add`."
    )


def _four(game: FourPlay, text: str, option: str, example: str) -> tuple[Cards, ...]:
    places = text.split(",")
    if any(place.strip() for place in places[len(PILES) :]):
        raise BadInput(f"{option} names {len(places)} places, and the table has 4. For example: {example}")
    places = (places + [""] * len(PILES))[: len(PILES)]
    return tuple(() if place.strip() in ("-", "_", ".") else _cards(game, place) for place in places)


def _cards(game: FourPlay, text: str) -> Cards:
    return read_cards(text, game.deck.dotless)


def _tops(game: FourPlay, text: str) -> tuple[Cards, ...]:
    if "," not in text and len(cards := _cards(game, text)) <= len(PILES):
        return tuple(cards[pile : pile + 1] for pile in range(len(PILES)))
    tops = _four(game, text, "--tops", "I,T,E,A")
    if long := next((cards for cards in tops if len(cards) > 1), None):
        raise BadInput(f"--tops has {letters(long)} on one pile. Give one card for each, as in I,T,E,A.")
    return tops


def _field(game: FourPlay, text: str) -> tuple[Cards, ...]:
    arrays = _four(game, text, "--field", "QU,S,,ING")
    for array in arrays:
        if fault := game.fault(array):
            raise BadInput(f"--field cannot be right: {fault}. Put commas between the spots: QU,S,,ING")
    return arrays


def _used(game: FourPlay, text: str) -> tuple[Cards, ...]:
    # The words need not be in our list: the table may have its own dictionary.
    words = tuple(_cards(game, word) for word in text.replace(",", " ").split())
    for word in words:
        if len(word) != WORD_LENGTH:
            raise BadInput(f'--used has {quoted(letters(word))}. Give four-letter words, as in "cave jolt".')
        if game.suit_fault(word):
            raise BadInput(f"In --used, mark the one Chili Pepper of {letters(word)} with a *, as in c*ave.")
    return words


def _guess_heights(tops: tuple[Cards, ...], hidden: int) -> list[int]:
    """Share the hidden cards evenly among the piles. Only the choice of a shift rests on this."""
    piles = [pile for pile, top in enumerate(tops) if top]
    if hidden and not piles:
        raise BadInput(
            f"--tops shows no pile, but {counted(hidden, 'card')} of the deck would be left. "
            "Give the top cards, or all the finished words in --used."
        )
    heights = [len(top) for top in tops]
    for card in range(hidden):
        heights[piles[card % len(piles)]] += 1
    return heights


def _heights(text: str, tops: tuple[Cards, ...], hidden: int) -> list[int]:
    numbers = text.replace(",", " ").split()
    if len(numbers) != len(PILES) or not all(number.isdecimal() and len(number) <= 2 for number in numbers):
        raise BadInput(f"--heights has {quoted(text)}. Give the cards in each pile, as in 10,10,9,9.")
    heights = [*map(int, numbers)]
    for pile, top, height in zip(PILES, tops, heights, strict=True):
        if bool(top) != bool(height) or height > PILE_SIZE:
            problem = f"at most {PILE_SIZE} fit" if height > PILE_SIZE else "--tops disagrees"
            raise BadInput(
                f"--heights gives pile {pile} {counted(height, 'card')}, but {problem}. Count again."
            )
    if sum(heights) != (expected := hidden + sum(map(len, tops))):
        raise BadInput(
            f"--heights adds up to {sum(heights)}, but the field and --used leave {expected} cards for the "
            "piles. Count again, add the missing words to --used, or leave --heights out."
        )
    return heights
