"""The words that one round's hand can make.

Sliding reaches any card, so a hand is just a count of each letter. A subset of it is then one number in mixed
radix, and a set of subsets is one integer with a bit for each, so playing a word from every subset at once is
a shift. A subset that lacks a letter has to borrow, which leaves it with too many cards: one mask drops it.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import permutations
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.words.familiarity import everyday, familiarity
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

Prefixes = tuple[str, ...]  # The unfinished arrays, in lower case and sorted.
Subset = int
Subsets = int

# A word costs the square of its distance from this Zipf frequency, so two fair words beat one obscure one.
BEST_KNOWN = 8
COST_SCALE = 100
# Each of these is more than four words of a better class can add up to.
RARE_COST = 100_000
AVOIDED_COST = 1_000_000


class RankedWords:
    """The words that a search may use. Those not `preferred` are *avoided*: a route has as few as it can.

    Nothing is worked out until it is asked for, so even a huge list has no table to wait for.
    """

    def __init__(
        self, lexicon: Lexicon, preferred: Iterable[str], rarity: Callable[[str], int] = lambda word: 0
    ) -> None:
        self._lexicon, self._rarity = lexicon, rarity
        self._words, self._preferred = frozenset(lexicon), frozenset(preferred)
        self._starting: dict[str, list[str]] = {}
        self._anagrams: dict[str, list[str]] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def avoids(self, word: str) -> bool:
        return word not in self._preferred

    def cost(self, word: str) -> int:
        """The lower, the sooner the word is chosen."""
        return self._rarity(word) + (AVOIDED_COST if self.avoids(word) else 0)

    def starting(self, start: str) -> list[str]:
        """The words that start with these letters, the cheapest first."""
        if start not in self._starting:
            self._starting[start] = sorted(self._lexicon.containing(start, "start"), key=self.cost)
        return self._starting[start]

    def words_from(self, letters: str, start: str = "") -> list[str]:
        """The words that use just these four letters and start that way, the cheapest first."""
        letters = "".join(sorted(letters))
        if letters not in self._anagrams:
            words = self._words.intersection(map("".join, permutations(letters)))
            self._anagrams[letters] = sorted(sorted(words), key=self.cost)
        return [word for word in self._anagrams[letters] if word.startswith(start)]


@kept
def suggestible_words(
    lexicon: Lexicon, suggest: Lexicon | None, *, budget: Budget | None = None
) -> RankedWords:
    """The words that hints may name. Those of `suggest` are preferred, or else the everyday ones."""
    familiarity(lexicon, budget=budget)
    preferred = everyday(lexicon) if suggest is None else suggest
    return RankedWords(lexicon.suggestible, preferred, _rarity(lexicon))


@kept
def legal_words(lexicon: Lexicon) -> RankedWords:
    """The whole list, with the never-suggested words avoided."""
    if lexicon.suggestible is lexicon:
        return suggestible_words(lexicon, None)
    return RankedWords(lexicon, lexicon.suggestible, _rarity(lexicon))


@kept
def unranked_words(lexicon: Lexicon) -> RankedWords:
    """The words with no preference among them, and so with no need of wordfreq."""
    return RankedWords(lexicon, lexicon)


def _rarity(lexicon: Lexicon) -> Callable[[str], int]:
    zipf, known = familiarity(lexicon), everyday(lexicon)

    def rarity(word: str) -> int:
        cost = round(COST_SCALE * (BEST_KNOWN - zipf[word]) ** 2)
        return cost if word in known else cost + RARE_COST

    return rarity


class Completion(NamedTuple):
    """Cards of the hand that finish an array, and the cheapest word that they make of it."""

    cards: Subset
    word: str
    cost: int
    avoided: bool


class Hand:
    """A round's face-down cards, in lower case, and what is left of them once words are made."""

    def __init__(self, letters: str, ranked: RankedWords) -> None:
        self.ranked = ranked
        self._size = len(letters)
        self._strides: dict[str, Subset] = {}  # What one card of each letter adds to a subset's number.
        self._of_size: list[Subsets] = [1] + [0] * self._size  # Those of no cards, one card, and so on.
        stride = 1
        for letter, count in sorted(Counter(letters).items()):
            self._strides[letter] = stride
            for size in range(self._size, 0, -1):
                for copies in range(1, min(count, size) + 1):
                    self._of_size[size] |= self._of_size[size - copies] << copies * stride
            stride *= count + 1
        self._whole: Subset = stride - 1
        self._left: dict[tuple[Prefixes, int], Subsets] = {((), 0): 1 << self._whole}
        self._completions: dict[str, list[Completion]] = {}

    def left_after(self, arrays: Prefixes, allowed: int = WORD_LENGTH) -> Subsets:
        """Every subset that can be left once the arrays are words, with at most `allowed` avoided ones."""
        if allowed < 0:
            return 0
        key = arrays, min(allowed, len(arrays))
        if key not in self._left:
            left = 0
            before = self.left_after(arrays[:-1], allowed)
            before_avoided = self.left_after(arrays[:-1], allowed - 1)
            if before:
                for cards, _, _, avoided in self._completions_of(arrays[-1]):
                    left |= (before_avoided if avoided else before) >> cards
                left &= self._of_size[self._size - sum(WORD_LENGTH - len(array) for array in arrays)]
            self._left[key] = left
        return self._left[key]

    def letters(self, subset: Subset) -> str:
        found = ""
        for letter, stride in reversed(self._strides.items()):
            if subset >= stride:
                found = letter * (subset // stride) + found
                subset %= stride
        return found

    def ways(
        self, arrays: Prefixes, wanted: Subsets, budget: Budget
    ) -> Iterator[tuple[tuple[str, ...], Subset]]:
        """The cheapest words for the arrays that leave each wanted subset, with the subset. Cheapest first.

        It is an A* search, which takes each array still to come at the cost of its cheapest word.
        """
        on_course = self._on_course(arrays, wanted)
        if not on_course[0]:
            return
        completions = [self._completions_of(array) for array in arrays]
        seen: set[Subset] = set()
        # Among equal costs the way with the fewest arrays to go is taken up first.
        waiting: list[tuple[int, int, tuple[str, ...], Subset]] = [(0, len(arrays), (), self._whole)]
        while waiting:
            extra_cost, to_go, words, subset = heappop(waiting)
            if subset in seen:
                continue
            seen.add(subset)
            budget.spend()
            if not to_go:
                yield words, subset
                continue
            choices, onward = completions[len(words)], on_course[len(words) + 1]
            for cards, word, cost, _ in choices:
                left = subset - cards
                if left >= 0 and left not in seen and onward >> left & 1:
                    heappush(waiting, (extra_cost + cost - choices[0].cost, to_go - 1, (*words, word), left))

    def _on_course(self, arrays: Prefixes, wanted: Subsets) -> list[Subsets]:
        """Before each array and after the last, the subsets from which a wanted one can still be left."""
        found = [wanted & self.left_after(arrays)]
        for done in reversed(range(len(arrays))):
            before = 0
            for completion in self._completions_of(arrays[done]):
                before |= found[0] << completion.cards
            found.insert(0, before & self.left_after(arrays[:done]))
        return found

    def _completions_of(self, array: str) -> list[Completion]:
        """The ways in which the whole hand could finish the array, the cheapest first."""
        if array not in self._completions:
            ranked, held = self.ranked, set(self._strides)
            found: dict[Subset, Completion] = {}
            for word in ranked.starting(array):
                rest = word[len(array) :]
                if held.issuperset(rest) and len(rest) <= self._size:
                    cards = sum(map(self._strides.__getitem__, rest))
                    if cards not in found and self._of_size[len(rest)] >> cards & 1:
                        found[cards] = Completion(cards, word, ranked.cost(word), ranked.avoids(word))
            self._completions[array] = list(found.values())
        return self._completions[array]
