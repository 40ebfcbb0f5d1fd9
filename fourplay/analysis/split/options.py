"""The words that a split may use, indexed so that narrowing them down is a few operations on integers.

A *piece* is a loose card or a whole array, written as one character. An *option* is a set of pieces that
makes a word (anagrams are one option), known by its number. A set of options has a bit for each.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import FIRST_CODE, Code, Spellings, built_once
from fourplay.analysis.word_index import WordIndex, WordSet, by_place
from fourplay.words.lexicon import WORD_LENGTH

Piece = str
Pieces = str  # In sorted order.

NO_PIECE = " "  # Pads an option that holds an array, and so has fewer than four pieces.


@dataclass(frozen=True)
class Options:
    spellings: Spellings
    code: Mapping[Piece, Code]  # The cards of each piece.
    uses: Sequence[Pieces]  # The pieces of each option.
    spelling: Sequence[Code]  # One word that each option makes.
    index: WordIndex

    @cached_property
    def holding(self) -> dict[Piece, WordSet]:
        return {piece: over[0] for piece, over in self.index.over.items()}

    def after(self, option: int, pieces: Pieces, left: WordSet) -> tuple[Pieces, WordSet]:
        """The pieces and options that are left once a word is made."""
        for piece in self.uses[option]:
            pieces = pieces.replace(piece, "", 1)
        return pieces, self.index.narrowed(left, pieces, self.uses[option])

    def by_scarcity(self, pieces: Pieces, left: WordSet) -> list[Piece]:
        """The different pieces, those with the fewest options for each copy first."""
        return sorted(
            dict.fromkeys(pieces),
            key=lambda piece: (left & self.holding[piece]).bit_count() / pieces.count(piece),
        )

    def anagrams(self, option: int) -> set[str]:
        """The words that an option's pieces can be lined up to make."""
        orders = ("".join(map(self.code.__getitem__, order)) for order in permutations(self.uses[option]))
        return {self.spellings.words[order] for order in orders if order in self.spellings.words}


_plain: dict[Spellings, Options] = {}


def members(left: WordSet) -> list[int]:
    return [option for option, bit in enumerate(reversed(f"{left:b}")) if bit == "1"]


def options_for(
    spellings: Spellings, loose: Code, arrays: Sequence[Code], budget: Budget
) -> tuple[Options, Pieces]:
    """The options for a position, and its pieces. Raises OutOfBudget."""
    plain = built_once(_plain, spellings, lambda: _plain_options(spellings, budget))
    long = dict.fromkeys(array for array in arrays if len(array) > 1)
    piece_of = {array: chr(FIRST_CODE + len(plain.code) + index) for index, array in enumerate(long)}
    pieces = "".join(sorted(piece_of.get(code, code) for code in (*loose, *arrays)))
    if not long:
        return plain, pieces

    supply = spellings.supply(loose + "".join(arrays))
    extra = {
        "".join(sorted(tiling)): spelling
        for array, piece in piece_of.items()
        for spelling in budget.paced(spellings.with_fragment(array))
        if spellings.covers(supply, spellings.needs[spelling])
        for tiling in _tilings(spelling, piece_of)
        if piece in tiling
    }
    code = {**plain.code, **{piece: array for array, piece in piece_of.items()}}
    index = plain.index.followed_by(_index(list(extra), code, budget))
    return Options(spellings, code, [*plain.uses, *extra], [*plain.spelling, *extra.values()], index), pieces


def _plain_options(spellings: Spellings, budget: Budget) -> Options:
    """The options that use loose cards alone."""
    found = {"".join(sorted(spelling)): spelling for spelling in budget.paced(spellings.words)}
    code = {piece: piece for piece in spellings.units}
    return Options(spellings, code, list(found), list(found.values()), _index(list(found), code, budget))


def _tilings(spelling: Code, piece_of: Mapping[Code, Piece]) -> Iterator[str]:
    """Each way to lay the word from single cards and whole arrays."""
    if len(spelling) < 2:
        yield spelling
        return
    yield from (spelling[0] + rest for rest in _tilings(spelling[1:], piece_of))
    for array, piece in piece_of.items():
        if spelling.startswith(array):
            yield from (piece + rest for rest in _tilings(spelling[len(array) :], piece_of))


def _index(uses: Sequence[Pieces], code: Mapping[Piece, Code], budget: Budget) -> WordIndex:
    padded = [used.ljust(WORD_LENGTH, NO_PIECE) for used in uses]
    return WordIndex.from_places(len(uses), by_place(padded, code, budget))
