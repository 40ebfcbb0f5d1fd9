"""The words that a split may use, indexed so that narrowing them down is a few operations on integers.

A *piece* is a loose card or a whole array, written as one character. An *option* is a set of pieces that
makes a word (anagrams are one option), known by its number. A *choice* has a bit for each option left.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import permutations

from fourplay.analysis.spellings import FIRST_CODE, Code, Spellings
from fourplay.words.lexicon import WORD_LENGTH

Piece = str
Pieces = str  # In sorted order.
Choice = int

NO_PIECE = " "  # Pads an option that holds an array, and so has fewer than four pieces.


@dataclass(frozen=True)
class Options:
    spellings: Spellings
    code: Mapping[Piece, Code]  # The cards of each piece.
    uses: Sequence[Pieces]  # By option,
    spelling: Sequence[Code]  # and one word that it makes.
    over: Mapping[Piece, Sequence[Choice]]  # over[piece][n]: the options that use more than n of the piece.

    @cached_property
    def holding(self) -> dict[Piece, Choice]:
        return {piece: over[0] for piece, over in self.over.items()}

    def within(self, pieces: Pieces) -> Choice:
        """The options that these pieces can supply."""
        return self._narrowed((1 << len(self.uses)) - 1, pieces, self.over)

    def after(self, option: int, pieces: Pieces, choice: Choice) -> tuple[Pieces, Choice]:
        """What is left once a word is made."""
        for piece in self.uses[option]:
            pieces = pieces.replace(piece, "", 1)
        return pieces, self._narrowed(choice, pieces, self.uses[option])

    def by_scarcity(self, pieces: Pieces, choice: Choice) -> list[Piece]:
        """The different pieces, those with the fewest options for each copy first."""
        return sorted(
            dict.fromkeys(pieces),
            key=lambda piece: (choice & self.holding[piece]).bit_count() / pieces.count(piece),
        )

    def anagrams(self, option: int) -> set[str]:
        """The words that an option's pieces can be lined up to make."""
        orders = ("".join(map(self.code.__getitem__, order)) for order in permutations(self.uses[option]))
        return {self.spellings.words[order] for order in orders if order in self.spellings.words}

    def _narrowed(self, choice: Choice, pieces: Pieces, changed: Iterable[Piece]) -> Choice:
        for piece in changed:
            if (left := pieces.count(piece)) < WORD_LENGTH:
                choice ^= choice & self.over[piece][left]
        return choice


def members(choice: Choice) -> list[int]:
    return [option for option, bit in enumerate(reversed(f"{choice:b}")) if bit == "1"]


def options_for(spellings: Spellings, loose: Code, arrays: Sequence[Code]) -> tuple[Options, Pieces]:
    """The options for a position, and its pieces."""
    plain = _plain_options(spellings)
    long = dict.fromkeys(array for array in arrays if len(array) > 1)
    piece_of = {array: chr(FIRST_CODE + len(plain.code) + index) for index, array in enumerate(long)}
    pieces = "".join(sorted(piece_of.get(code, code) for code in (*loose, *arrays)))
    if not long:
        return plain, pieces

    supply = spellings.supply(loose + "".join(arrays))
    extra = {
        "".join(sorted(tiling)): spelling
        for array, piece in piece_of.items()
        for spelling in spellings.with_fragment(array)
        if spellings.covers(supply, spellings.needs[spelling])
        for tiling in _tilings(spelling, piece_of)
        if piece in tiling
    }
    code = {**plain.code, **{piece: array for array, piece in piece_of.items()}}
    over = _index(list(extra), code)
    for piece, added in over.items():
        before = plain.over.get(piece, [0] * WORD_LENGTH)
        over[piece] = [old | new << len(plain.uses) for old, new in zip(before, added, strict=True)]
    return Options(spellings, code, [*plain.uses, *extra], [*plain.spelling, *extra.values()], over), pieces


@lru_cache(maxsize=8)
def _plain_options(spellings: Spellings) -> Options:
    found = {"".join(sorted(spelling)): spelling for spelling in spellings.words}
    code = {piece: piece for piece in spellings.units}
    return Options(spellings, code, list(found), list(found.values()), _index(list(found), code))


def _tilings(spelling: Code, piece_of: Mapping[Code, Piece]) -> Iterator[str]:
    """Each way to lay the word from single cards and whole arrays."""
    if len(spelling) < 2:
        yield spelling
        return
    yield from (spelling[0] + rest for rest in _tilings(spelling[1:], piece_of))
    for array, piece in piece_of.items():
        if spelling.startswith(array):
            yield from (piece + rest for rest in _tilings(spelling[len(array) :], piece_of))


def _index(uses: Sequence[Pieces], pieces: Iterable[Piece]) -> dict[Piece, list[Choice]]:
    # Setting bits one by one would copy the integer each time, so columns of text are read as binary.
    text = "".join([used.ljust(WORD_LENGTH, NO_PIECE) for used in reversed(uses)]).encode("latin-1")
    columns = [text[place::WORD_LENGTH] for place in range(WORD_LENGTH)]
    over = {}
    for piece in pieces:
        digits = (b"0" * ord(piece) + b"1").ljust(256, b"0")
        at = [int(b"0" + column.translate(digits), 2) for column in columns]
        # Pieces are sorted, so n + 1 copies show as the same piece n places apart.
        over[piece] = [0] * WORD_LENGTH
        for first in range(WORD_LENGTH):
            for last in range(first, WORD_LENGTH):
                over[piece][last - first] |= at[first] & at[last]
    return over
