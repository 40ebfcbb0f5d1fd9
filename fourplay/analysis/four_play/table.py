"""A position typed in from a real table."""

from collections import Counter

from fourplay.cards.letters import Card, Cards, letters, read_cards
from fourplay.errors import BadInput
from fourplay.games.four_play import FourPlay, FourPlayState, FourPlayView
from fourplay.games.spell import PILES
from fourplay.text import counted, quoted
from fourplay.words.lexicon import WORD_LENGTH

PILE_SIZE = 12


def typed_view(
    game: FourPlay, field: str, tops: str, used: str = "", heights: str | None = None
) -> FourPlayView:
    """Read `--field "QU,S,,ING" --tops "I,T,E,A" --used "cave jolt" --heights "10,10,9,9"`."""
    arrays, taken = _field(game, field), _used(game, used)
    showing = _four(tops if "," in tops else ",".join(read_cards(tops)), "--tops", "I,T,E,A")
    if long := next((cards for cards in showing if len(cards) > 1), None):
        raise BadInput(f"--tops has {letters(long)} on one pile. Give one card for each, as in I,T,E,A.")
    hidden = _count_hidden(game, [card for cards in (*arrays, *taken, *showing) for card in cards])
    counts = _guess_heights(showing, hidden) if heights is None else _heights(heights, showing, hidden)
    # Whether any move is left does not depend on what the hidden cards are, so copies of the tops will do.
    piles = tuple(top * count for top, count in zip(showing, counts, strict=True))
    return game.view(FourPlayState(piles, arrays, taken))


def _four(text: str, option: str, example: str) -> tuple[Cards, ...]:
    places = text.split(",")
    if any(place.strip() for place in places[len(PILES) :]):
        raise BadInput(f"{option} names {len(places)} places, and the table has 4. For example: {example}")
    places = (places + [""] * len(PILES))[: len(PILES)]
    return tuple(() if place.strip() in ("-", "_", ".") else read_cards(place) for place in places)


def _field(game: FourPlay, text: str) -> tuple[Cards, ...]:
    arrays = _four(text, "--field", "QU,S,,ING")
    for array in arrays:
        if fault := game.fault(array):
            raise BadInput(f"--field cannot be right: {fault}. Put commas between the spots: QU,S,,ING")
    return arrays


def _used(game: FourPlay, text: str) -> tuple[Cards, ...]:
    # The words need not be in our list: the table may have its own dictionary.
    words = tuple(map(read_cards, text.replace(",", " ").split()))
    for word in words:
        if len(word) != WORD_LENGTH:
            raise BadInput(f'--used has {quoted(letters(word))}. Give four-letter words, as in "cave jolt".')
        if game.suit_fault(word):
            raise BadInput(f"In --used, mark the one Chili Pepper of {letters(word)} with a *, as in c*ave.")
    return words


def _count_hidden(game: FourPlay, shown: list[Card]) -> int:
    deck, seen = Counter(map(game.kind, game.deck.cards)), Counter(map(game.kind, shown))
    for kind in seen - deck:
        stars = " Mark each Chili Pepper with a *." if f"{kind}*" in deck else ""
        raise BadInput(
            f"The table shows {kind} {counted(seen[kind], 'time')}, and the deck has {deck[kind] or 'none'}."
            f"{stars} `fourplay deck` shows the deck; if yours differs, describe it with --deck."
        )
    return deck.total() - len(shown)


def _guess_heights(tops: tuple[Cards, ...], hidden: int) -> list[int]:
    """Share the hidden cards evenly among the piles. Heights only decide which pile to shift from."""
    piles = [pile for pile, top in enumerate(tops) if top]
    if hidden and not piles:
        raise BadInput(
            f"--tops shows no pile, but {counted(hidden, 'card')} of the deck would be left. "
            "Give the top cards, or all the finished words in --used."
        )
    return [
        len(range(piles.index(pile), hidden, len(piles))) + 1 if top else 0 for pile, top in enumerate(tops)
    ]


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
