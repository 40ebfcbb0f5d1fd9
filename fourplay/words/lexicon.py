"""The four-letter words that a game accepts."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Literal

from fourplay.words.bundled import bundled_words, never_suggested

WORD_LENGTH = 4
Place = Literal["start", "middle", "end"]


class Lexicon:
    """A fixed set of words, in the form that `text.fold` gives. Equal when the words and language are."""

    def __init__(self, words: Iterable[str], name: str = "custom", language: str = "en") -> None:
        self.words = tuple(sorted(set(words)))
        self.name = name
        self.language = language

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word.isalpha() and word in self._trie

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and (self.words, self.language) == (other.words, other.language)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes get the words alone: their string hashes differ from ours.
        return Lexicon, (self.words, self.name, self.language)

    def containing(self, run: str, place: Place | None = None) -> list[str]:
        """The words that hold these letters side by side, anywhere or at one place, in order."""
        last = WORD_LENGTH - len(run)
        starts = {None: range(last + 1), "start": [0], "middle": range(1, last), "end": [last]}[place]
        found = (key.split(" ") for key in self._suffixes.keys(run))
        return sorted({word for suffix, word in found if WORD_LENGTH - len(suffix) in starts})

    @cached_property
    def suggestible(self) -> "Lexicon":
        """The words that the program may volunteer."""
        kept = set(self.words) - never_suggested()
        return self if len(kept) == len(self) else Lexicon(kept, self.name, self.language)

    @cached_property
    def _hash(self) -> int:
        return hash((self.words, self.language))

    # Tries are built from text each time: a damaged trie file can give wrong words or crash the process.
    @cached_property
    def _trie(self) -> Any:
        from marisa_trie import Trie

        return Trie(self.words)

    @cached_property
    def _suffixes(self) -> Any:
        from marisa_trie import Trie

        return Trie(f"{word[start:]} {word}" for word in self.words for start in range(WORD_LENGTH))


def bundled(name: str = "standard") -> Lexicon:
    """`standard` or `common`, as shipped: without the user's own allowed and banned words."""
    return Lexicon(bundled_words(name), name)
