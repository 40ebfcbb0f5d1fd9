"""Four Play's moves, and the `spell quiz` shorthand that builds a word from the cards that are face up."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from fourplay.cards.letters import Card, Cards, letters
from fourplay.errors import AmbiguousMove, IllegalMove
from fourplay.games.base import Move, Place, notation
from fourplay.text import series

PILES = "abcd"
SPOTS = "1234"

# The piles and spots that supply a word, in spelling order: "1bc" is spot 1, then the tops of b and c.
Sources = str


class FourPlayMove(Move):
    def __str__(self) -> str:
        if self.action == "take":
            return f"take {self.source} {self.target}".rstrip()
        return self.source + self.target


def carry(source: Place, target: Place) -> Move:
    """A play, a join or a shift, as the two places decide."""
    return FourPlayMove("join" if source in SPOTS else "play" if target in SPOTS else "shift", source, target)


def take(spot: Place, base: Place = "") -> Move:
    """Take the word at a spot. With no base named, the rules choose one."""
    return FourPlayMove("take", spot, base)


def face_up(field: Sequence[Cards], tops: Sequence[Card | None]) -> dict[Place, Cards]:
    """What can be picked up from each spot and pile."""
    arrays = {spot: array for spot, array in zip(SPOTS, field, strict=True) if array}
    return arrays | {pile: (top,) for pile, top in zip(PILES, tops, strict=True) if top}


def sources_of(word: str, pieces: Mapping[str, Cards], used: Sources = "") -> Iterator[Sources]:
    """Each way to line up the pieces so that they spell the word, given in capitals."""
    if not word:
        yield used
    for place, cards in pieces.items():
        if place not in used and word.startswith(letters(cards)):
            yield from sources_of(word[len(cards) :], pieces, used + place)


def assemble(sources: Sources, field: Sequence[Cards]) -> list[Move] | None:
    """The moves that bring the pieces together, or None if there is no free spot to start on."""
    tail = sources.lstrip(PILES)
    head = sources.removesuffix(tail)
    # The tail comes first, since its joins may free the spot that the head needs.
    moves = [carry(place, tail[0]) for place in tail[1:]]
    if not head:
        return moves
    free = [spot for spot, array in zip(SPOTS, field, strict=True) if not array or spot in tail[1:]]
    return moves + [carry(place, free[0]) for place in head + tail[:1]] if free else None


def spell(
    word: str,
    field: Sequence[Cards],
    tops: Sequence[Card | None],
    fault: Callable[[Cards], IllegalMove | None],
    kind: Callable[[Card], Card],
) -> list[Move]:
    """The moves that build a word, given in capitals. Raises MoveError."""
    pieces = face_up(field, tops)
    refusal = IllegalMove(
        f"The cards that can move do not spell {word} (arrays move whole, and only top cards count)"
    )
    ways: dict[tuple[object, ...], list[Move]] = {}
    for sources in sources_of(word, pieces):
        moves = assemble(sources, field)
        if problem := fault(tuple(card for place in sources for card in pieces[place])):
            refusal = problem
        elif moves is None:
            refusal = IllegalMove(f"{word} needs a free spot to start on")
        elif not moves:
            raise IllegalMove(f"{word} is already made: take {sources}")
        else:
            # Two ways are one if they draw on the same piles and leave the same arrays.
            left = sorted(tuple(map(kind, pieces[spot])) for spot in pieces.keys() - set(sources + PILES))
            ways.setdefault((frozenset(sources) - set(SPOTS), *left), moves)
    if not ways:
        raise refusal
    choices = list(ways.values())
    if len(choices) > 1:
        options = series((f'"{notation(moves)}"' for moves in choices), "or")
        raise AmbiguousMove(f"{word} can be made from different cards. Which is meant: {options}?", choices)
    return choices[0]
