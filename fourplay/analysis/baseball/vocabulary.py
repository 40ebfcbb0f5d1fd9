"""The words that a search may use, and which of them it would rather use.

Nothing is worked out until it is asked for, so even a huge list has no table to wait for.
"""

from collections.abc import Container, Mapping
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

from fourplay.words.familiarity import everyday, familiarity
from fourplay.words.lexicon import Lexicon

Letters = str  # In lower case, as words are.

# A word costs the square of its distance from this Zipf frequency, so two fair words beat one obscure one.
BEST_KNOWN = 8
COST_SCALE = 100
# Each of these is more than four words of a better class can add up to.
RARE_COST = 100_000
AVOIDED_COST = 1_000_000


class Vocabulary:
    """With only a lexicon, all words are equally good.

    Words that are not `preferred` are *avoided*: a route to Home has as few of them as it can.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        preferred: Container[str] | None = None,
        zipf: Mapping[str, float] | None = None,
        well_known: Container[str] | None = None,
    ) -> None:
        self.lexicon = lexicon
        self._words = frozenset(lexicon)
        self._preferred = self._words if preferred is None else preferred
        self._well_known = self._words if well_known is None else well_known
        self._zipf = zipf or {}
        self._starting: dict[Letters, list[str]] = {}
        self._anagrams: dict[Letters, list[str]] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def avoids(self, word: str) -> bool:
        return word not in self._preferred

    def cost(self, word: str) -> int:
        """The lower, the sooner the word is chosen."""
        cost = round(COST_SCALE * (BEST_KNOWN - self._zipf.get(word, 0)) ** 2)
        if word not in self._well_known:
            cost += RARE_COST
        if self.avoids(word):
            cost += AVOIDED_COST
        return cost

    def starting(self, start: Letters) -> list[str]:
        """The words that start with these letters, the cheapest first."""
        if start not in self._starting:
            self._starting[start] = sorted(self.lexicon.containing(start, "start"), key=self.cost)
        return self._starting[start]

    def words_from(self, letters: Letters, start: Letters = "") -> list[str]:
        """The words that use just these four letters and start that way, the cheapest first."""
        letters = in_order(letters)
        if letters not in self._anagrams:
            words = self._words.intersection(map("".join, permutations(letters)))
            self._anagrams[letters] = sorted(sorted(words), key=self.cost)
        return [word for word in self._anagrams[letters] if word.startswith(start)]


class Vocabularies(NamedTuple):
    clean: Vocabulary  # The words that may be suggested. It avoids rare ones, or those not asked for.
    whole: Vocabulary  # All of the list. It avoids the words that are never suggested.


@lru_cache(maxsize=4)
def vocabularies(lexicon: Lexicon, suggest: Lexicon | None = None) -> Vocabularies:
    zipf, known = familiarity(lexicon), everyday(lexicon)
    clean = Vocabulary(lexicon.suggestible, known if suggest is None else frozenset(suggest), zipf, known)
    if lexicon.suggestible is lexicon:
        return Vocabularies(clean, clean)
    return Vocabularies(clean, Vocabulary(lexicon, frozenset(lexicon.suggestible), zipf, known))


@lru_cache(maxsize=6)
def plain_vocabulary(lexicon: Lexicon) -> Vocabulary:
    """The words with no preference among them, and so with no need of wordfreq."""
    return Vocabulary(lexicon)


def in_order(letters: Letters) -> Letters:
    return "".join(sorted(letters))
