"""Can these cards be split into words? An exact-cover search, which ignores the order they come in.

A *piece* is a loose card or a whole array, written as one character. An *option* is a set of pieces that
makes a word (anagrams are one option), known by its number in a `WordIndex`.

Nearly every question is settled by a short *dive* that places the hardest piece first. When a dive runs long,
counting either proves that there is no split or points to the word to try next.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import FIRST_CODE, Code, Spellings
from fourplay.analysis.word_index import WordIndex, WordSet, less, members, tally
from fourplay.cards.letters import Card, Cards, is_chili
from fourplay.text import capitals, counted, fold, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.list_cache import kept

Piece = str
Pieces = str  # In sorted order.

DIVE_POSITIONS = 150
MOST_WORDS_NAMED = 3


class Split(NamedTuple):
    possible: bool | None  # None when the budget ran out.
    spellings: tuple[Code, ...] = ()
    reason: str = ""  # Why it is not possible, as a clause: "Q and Z both need the only U".


def split(spellings: Spellings, loose: Code, arrays: Sequence[Code], budget: Budget) -> Split:
    """Split the loose cards and the arrays, each kept whole, into words."""
    try:
        options, pieces = options_for(spellings, loose, arrays, budget)
    except OutOfBudget:
        return Split(None)
    try:
        found = _SplitSearch(options, budget).decide(pieces, options.index.within(pieces))
    except OutOfBudget:
        reason = counted_out(options, pieces)
        return Split(False, reason=reason) if reason else Split(None)
    if found is None:
        return Split(False, reason=counted_out(options, pieces) or _searched_out(options, pieces))
    return Split(True, tuple(options.spelling[option] for option in found))


def short_split(
    spellings: Spellings, loose: Iterable[Card], arrays: Iterable[Cards], work: int, budget: Budget
) -> Split:
    """The same for cards, with an allowance of `work`. It also gives up if `budget` runs out."""
    allowance = Budget(work, cancelled=budget.exhausted)
    return split(spellings, spellings.code(loose), [*map(spellings.code, arrays)], allowance)


class SplitOptions:
    """The words that a split may use."""

    def __init__(
        self, spellings: Spellings, code: Mapping[Piece, Code], spelling: Sequence[Code], index: WordIndex
    ) -> None:
        self.spellings = spellings
        self.code = code  # The cards of each piece.
        self.spelling = spelling  # One word that each option makes.
        self.index = index  # Its words are the pieces of each option.
        self.holding = {piece: over[0] for piece, over in index.over.items()}

    def after(self, option: int, pieces: Pieces, left: WordSet) -> tuple[Pieces, WordSet]:
        """The pieces and options that are left once a word is made."""
        used = self.index.words[option]
        pieces = less(pieces, used)
        return pieces, self.index.narrowed(left, pieces, used)

    def by_scarcity(self, pieces: Pieces, left: WordSet) -> list[Piece]:
        """The different pieces, those with the fewest options for each copy first."""
        return sorted(
            dict.fromkeys(pieces),
            key=lambda piece: (left & self.holding[piece]).bit_count() / pieces.count(piece),
        )

    def over(self, group: Pieces) -> list[WordSet]:
        """The options that use more than 0, 1, 2 and 3 pieces of a group."""
        return tally(words for piece in group for words in self.index.over[piece])

    def names(self, pieces: Iterable[Piece]) -> str:
        return series("".join(self.spellings.cards(self.code[piece])) for piece in pieces)

    def words(self, chosen: WordSet) -> list[str]:
        """Every word that some options make, if they are few and all may be suggested."""
        if chosen.bit_count() > MOST_WORDS_NAMED:
            return []
        orders = (order for option in members(chosen) for order in permutations(self.index.words[option]))
        codes = {"".join(map(self.code.__getitem__, order)) for order in orders}
        words = sorted({self.spellings.words[code] for code in codes if code in self.spellings.words})
        if len(words) > MOST_WORDS_NAMED or self.spellings.game.lexicon.never_suggested.intersection(words):
            return []
        return [*map(capitals, words)]


def options_for(
    spellings: Spellings, loose: Code, arrays: Sequence[Code], budget: Budget
) -> tuple[SplitOptions, Pieces]:
    """The options for a position, and its pieces. Raises OutOfBudget."""
    plain = _plain_options(spellings, budget=budget)
    long = dict.fromkeys(array for array in arrays if len(array) > 1)
    piece_of = {array: chr(FIRST_CODE + len(plain.code) + index) for index, array in enumerate(long)}
    pieces = "".join(sorted(piece_of.get(code, code) for code in (*loose, *arrays)))
    if not long:
        return plain, pieces

    words = spellings.index
    possible = words.within(loose + "".join(arrays))
    extra = {
        "".join(sorted(tiling)): words.words[number]
        for array, piece in piece_of.items()
        for number in budget.paced(members(words.holding(array) & possible))
        for tiling in _tilings(words.words[number], piece_of)
        if piece in tiling
    }
    code = {**plain.code, **{piece: array for array, piece in piece_of.items()}}
    index = plain.index.followed_by(WordIndex.of(list(extra), code))
    return SplitOptions(spellings, code, [*plain.spelling, *extra.values()], index), pieces


@kept
def _plain_options(spellings: Spellings, *, budget: Budget) -> SplitOptions:
    """The options that use loose cards alone."""
    found = {"".join(sorted(spelling)): spelling for spelling in budget.paced(spellings.words)}
    code = {piece: piece for piece in spellings.alphabet}
    return SplitOptions(spellings, code, list(found.values()), WordIndex.of(list(found), code))


def _tilings(spelling: Code, piece_of: Mapping[Code, Piece]) -> Iterator[str]:
    """Each way to lay the word from single cards and whole arrays."""
    if len(spelling) < 2:
        yield spelling
        return
    yield from (spelling[0] + rest for rest in _tilings(spelling[1:], piece_of))
    for array, piece in piece_of.items():
        if spelling.startswith(array):
            yield from (piece + rest for rest in _tilings(spelling[len(array) :], piece_of))


class _LongDive(Exception):
    """The dive has had its share of positions."""


class _SplitSearch:
    """Each step tries one word. If the rest cannot then be split, that word is struck off.

    It stays struck off further down. If QUIZ fails now, making CAVE and then QUIZ would fail too, since that
    is only the same split in another order.
    """

    def __init__(self, options: SplitOptions, budget: Budget) -> None:
        self.options = options
        self.budget = budget
        self.failed: set[Pieces] = set()
        self.positions_left = 0

    def decide(self, pieces: Pieces, left: WordSet) -> tuple[int, ...] | None:
        self.positions_left = DIVE_POSITIONS
        try:
            return self.dive(pieces, left)
        except _LongDive:
            pass
        while (option := self.promising_option(pieces, left)) is not None:
            if (rest := self.decide(*self.options.after(option, pieces, left))) is not None:
                return (option, *rest)
            left ^= 1 << option
        self.failed.add(pieces)
        return None

    def dive(self, pieces: Pieces, left: WordSet) -> tuple[int, ...] | None:
        if not pieces:
            return ()
        if not left or pieces in self.failed:
            return None
        self.budget.spend()
        self.positions_left -= 1
        if self.positions_left < 0:
            raise _LongDive
        hardest, *others = (self.options.holding[piece] for piece in self.options.by_scarcity(pieces, left))
        while best := left & hardest:
            # Of the words for the hardest piece, take one that also gets rid of the next hardest.
            for holding in others:
                if both := best & holding:
                    best = both
            option = best.bit_length() - 1
            if (rest := self.dive(*self.options.after(option, pieces, left))) is not None:
                return (option, *rest)
            left ^= 1 << option
        self.failed.add(pieces)
        return None

    def promising_option(self, pieces: Pieces, left: WordSet) -> int | None:
        """The word to try for the hardest piece, or None if counting proves that there is no split."""
        from fourplay.analysis.simplex import fractional_split

        self.budget.spend()
        options = self.options
        candidates = left & options.holding[options.by_scarcity(pieces, left)[0]]
        if not candidates or _odd_group(options, pieces, left):
            return None
        shares = fractional_split(options.index, pieces, left, self.budget)
        if shares is None:
            return None
        useful = [option for option in shares if candidates >> option & 1]
        return max(useful, key=shares.__getitem__, default=candidates.bit_length() - 1)


def _odd_group(options: SplitOptions, pieces: Pieces, left: WordSet) -> list[Piece]:
    """A group such as 19 vowels, when every word takes two or four of them. Empty if there is none."""
    # For each piece, take the words that hold it an odd number of times. We want a group of pieces whose
    # sets cancel out, which Gaussian elimination modulo 2 finds. `reduced` is keyed by a set's highest bit.
    reduced: dict[int, tuple[WordSet, set[Piece]]] = {}
    for piece in dict.fromkeys(pieces):
        one, two, three, four = options.index.over[piece]
        odd, group = (one ^ two ^ three ^ four) & left, {piece}
        while earlier := reduced.get(odd.bit_length()):
            odd, group = odd ^ earlier[0], group ^ earlier[1]
        if odd:
            reduced[odd.bit_length()] = odd, group
        elif sum(map(pieces.count, group)) % 2:
            return sorted(group)
    return []


def counted_out(options: SplitOptions, pieces: Pieces) -> str:
    """Why there is no split, if a count that a player can check proves it."""
    left = options.index.within(pieces)
    cards = sum(len(options.code[piece]) for piece in pieces)
    if cards % WORD_LENGTH:
        return f"{counted(cards, 'card')} cannot be shared out in fours"
    if stranded := [piece for piece in dict.fromkeys(pieces) if not left & options.holding[piece]]:
        if not left and len(stranded) > WORD_LENGTH:
            return "the cards make no word at all"
        return f"{options.names(stranded)} {'fits' if len(stranded) == 1 else 'fit'} no word"
    groups = _groups(options, pieces)
    for noun, group in groups.items():
        if reason := _rivals(options, pieces, left, noun, group):
            return reason
    for noun, group in groups.items():
        if reason := _wrong_number(options, pieces, left, noun, group):
            return reason
    if odd := _odd_group(options, pieces, left):
        count = sum(map(pieces.count, odd))
        return f"every word uses an even number of the cards {options.names(odd)}, and they come to {count}"
    return ""


def _searched_out(options: SplitOptions, pieces: Pieces) -> str:
    """What to say when only the search has shown that there is no split."""
    left = options.index.within(pieces)
    piece = min(dict.fromkeys(pieces), key=lambda piece: (left & options.holding[piece]).bit_count())
    name, rest = options.names(piece), "cards that cannot be split into words"
    if words := options.words(left & options.holding[piece]):
        return f"{name} needs {series(words, 'or')}, which would leave {rest}"
    return f"every word for {name} leaves {rest}"


def _groups(options: SplitOptions, pieces: Pieces) -> dict[str, Pieces]:
    """The loose cards that are worth counting together, by name: each letter, vowels and Chili Peppers."""
    singles = [piece for piece in dict.fromkeys(pieces) if len(options.code[piece]) == 1]
    loose = "" if len(singles) == len(set(pieces)) else "loose "
    cards = {piece: options.spellings.cards(piece)[0] for piece in singles}
    groups: dict[str, Pieces] = defaultdict(str)
    for piece, card in cards.items():
        groups[f"{loose}{card[0]} card"] += piece
    groups[f"{loose}vowel"] = "".join(piece for piece in singles if is_vowel(fold(cards[piece][0])))
    if chilies := "".join(piece for piece in singles if is_chili(cards[piece])):
        groups[f"{loose}Chili Pepper"] = chilies
    return groups


def _rivals(options: SplitOptions, pieces: Pieces, left: WordSet, noun: str, group: Pieces) -> str:
    """Q, J and X all need a U, no two can share one, and there are only two."""
    helped, supply = options.over(group)[0], sum(map(pieces.count, group))
    rivals, homes = "", 0
    for piece in options.by_scarcity(pieces, left):
        own = left & options.holding[piece]
        shares = own & (homes | options.index.over[piece][1])
        if piece not in group and own & helped == own and not shares:
            rivals += piece * pieces.count(piece)
            homes |= own
        if len(rivals) > supply > 0:
            names, words = options.names(sorted(rivals)), options.words(homes)
            example = f" (for {series(words)})" if words else ""
            if supply == 1:
                each = "both" if len(rivals) == 2 else "all"
                return f"{names} {each} need the only {noun.removesuffix(' card')}{example}"
            need = f"{names} need {counted(len(rivals), noun)} between them{example}"
            return f"{need}, and there are only {supply}"
    return ""


def _wrong_number(options: SplitOptions, pieces: Pieces, left: WordSet, noun: str, group: Pieces) -> str:
    """Too few vowels, or too many Es."""
    words = sum(len(options.code[piece]) for piece in pieces) // WORD_LENGTH
    supply = sum(map(pieces.count, group))
    over = [left & some for some in options.over(group)]
    # Every option that is left uses between so many of the group.
    least, most = words * over.count(left), words * sum(map(bool, over))
    there = f"there {'is' if supply == 1 else 'are'}"
    if least > supply:
        return (
            f"{counted(words, 'word')} would need at least {counted(least, noun)}, and {there} only {supply}"
        )
    if most < supply:
        return f"{counted(words, 'word')} could hold at most {counted(most, noun)}, and {there} {supply}"
    return ""
