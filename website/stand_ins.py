"""What fourplay uses of the libraries that have no build for a browser, or no purpose in one."""

import sys
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import nullcontext
from types import SimpleNamespace


class Trie:
    """As marisa-trie's, from a sorted list."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(keys)

    def __contains__(self, key: str) -> bool:
        return key in self.keys(key)

    def keys(self, prefix: str) -> list[str]:
        past_the_last = prefix + chr(sys.maxunicode)
        return self._keys[bisect_left(self._keys, prefix) : bisect_left(self._keys, past_the_last)]


class NothingToHold:
    """A worker has one thread, and store.js keeps two tabs apart."""

    def __init__(self, *arguments: object) -> None:
        self.acquire = self.limit = lambda **options: nullcontext()


class Marks:
    """The one pattern that wordfreq's `preprocess_text` needs from `regex`: the vowel marks of a script."""

    def __init__(self, pattern: str, flags: int) -> None:
        assert pattern == r"[\p{Mn}\N{ARABIC TATWEEL}]"

    def sub(self, replacement: str, text: str) -> str:
        marks = {each for each in text if unicodedata.category(each) == "Mn" or each == "\N{ARABIC TATWEEL}"}
        return text.translate(dict.fromkeys(map(ord, marks), replacement))


MODULES = {
    "marisa_trie": SimpleNamespace(Trie=Trie),
    "filelock": SimpleNamespace(FileLock=NothingToHold),
    "threadpoolctl": SimpleNamespace(ThreadpoolController=NothingToHold),
    "regex": SimpleNamespace(compile=Marks, V1=0),
    # wordfreq imports these, for running text. fourplay calls none of them.
    "wordfreq.numbers": SimpleNamespace(digit_freq=None, has_digit_sequence=None, smash_numbers=None),
    "wordfreq.tokens": SimpleNamespace(lossy_tokenize=None, simple_tokenize=None, tokenize=None),
}
