"""How well known a word is, by Robyn Speer's wordfreq.

Importing wordfreq takes half a second and its numbers may not be shipped, so each list's are cached on the
user's machine.
"""

import json
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from fourplay import storage
from fourplay.errors import BadInput
from fourplay.text import quoted
from fourplay.words.alphabet import language_called, unaccented
from fourplay.words.bundled import bundled_words, namesakes
from fourplay.words.lexicon import Lexicon
from fourplay.words.list_cache import kept

CACHE_VERSION = 2

# Outside English, a word is everyday if it occurs once in a million words,
EVERYDAY_ZIPF = 3.0
# or if it is in this best-known share of its list. `common` is about as much of `standard`.
EVERYDAY_SHARE = 0.6
# Whoever makes a list as short as this has chosen each word, and expects to meet them all.
SHORT_LIST = 500

# wordfreq ignores case, so JOHN is credited with every John. A word that is also a name scores no more than
# is usual for its SCOWL size, which grades the lower-case word alone.
ZIPF_LIMIT_BY_SIZE = {20: 4.1, 35: 3.3, 50: 2.6, 70: 2.0, 80: 1.5}

# Norwegian is 1 from wordfreq's Bokmål and Croatian 9 from its Serbo-Croatian. From 20 on, wordfreq would
# fall back on another language that the speakers know, such as Spanish for Basque.
FURTHEST_LANGUAGE = 10


class Stoppable(Protocol):
    """A search's budget. A list's first look-up is slow, so a search begins with one that it can stop."""

    def check(self) -> None: ...


def check_language(language: str) -> str:
    """The language's short code: "pt" for "pt_BR", "por" or "Portuguese". wordfreq need not have it."""
    code = language_called(language) or language.strip().lower().replace("_", "-").partition("-")[0]
    if code == "en":
        return code
    from langcodes import Language, tag_is_valid

    if not (re.fullmatch("[a-z]{2,3}", code) and tag_is_valid(code)):
        raise BadInput(
            f"{quoted(language)} is not a language code. Give one such as en, es, de or ru (ISO 639). "
            "A language with no word frequencies plays too, unranked."
        )
    return code if len(code) == 2 else Language.get(code).language or code


def has_frequencies(language: str) -> bool:
    """Whether words of this language can be ranked. If not, each has a familiarity of 0."""
    return language == "en" or _wordfreq_language(language) is not None


@kept
def familiarity(lexicon: Lexicon, *, budget: Stoppable | None = None) -> Mapping[str, float]:
    """Each word's Zipf frequency: 0 unknown, 3 once in a million words, 6 once in a thousand."""
    check = budget.check if budget else lambda: None
    scores = dict(zip(lexicon, _cached_scores(lexicon, check), strict=True))
    if lexicon.language == "en":
        for word, size in namesakes().items():
            if word in scores:
                scores[word] = min(scores[word], ZIPF_LIMIT_BY_SIZE[size])
    return scores


def familiar_first(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Words of the lexicon, the best known first."""
    words = list(words)
    if len(words) < 2:  # There is no need to look anything up.
        return words
    scores = familiarity(lexicon)
    return sorted(words, key=lambda word: (-scores[word], word))


@kept
def everyday(lexicon: Lexicon, *, budget: Stoppable | None = None) -> frozenset[str]:
    """The words of the list that its players can be expected to know.

    In English they are those of `common` and `everyday.txt`, less `oddities.txt`. Every word counts if the
    list is short, or if nothing tells its words apart.
    """
    if len(lexicon) <= SHORT_LIST:
        return frozenset(lexicon)
    if lexicon.language == "en":
        known = frozenset(bundled_words("common") + bundled_words("everyday")).intersection(lexicon)
        known = known.difference(bundled_words("oddities"))
    else:
        scores = familiarity(lexicon, budget=budget)
        best_first = sorted(scores.values(), reverse=True)
        least = min(EVERYDAY_ZIPF, best_first[int(EVERYDAY_SHARE * len(lexicon))])
        known = frozenset(word for word, zipf in scores.items() if zipf >= least and zipf > 0)
    return known or frozenset(lexicon)


def is_rare(word: str, lexicon: Lexicon) -> bool:
    return word not in everyday(lexicon)


def _cached_scores(lexicon: Lexicon, check: Callable[[], None]) -> list[float]:
    key = " ".join([_wordfreq_version(), lexicon.language, *map(lexicon.written, lexicon)]).encode()
    path = storage.cache_folder() / f"familiarity-{CACHE_VERSION}-{zlib.crc32(key):08x}"
    with suppress(OSError, ValueError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(key + body):
            return list(json.loads(body))
    check()
    scores = _look_up(lexicon, check)
    check()
    body = json.dumps(scores).encode()
    with suppress(OSError):
        storage.write_atomically(path, b"%d\n%s" % (zlib.crc32(key + body), body))
    return scores


@cache
def _wordfreq_version() -> str:
    # The installer's folder names the version. importlib.metadata is sure to know, but slow to import.
    spec = find_spec("wordfreq")
    if spec and spec.origin:
        records = list(Path(spec.origin).parent.parent.glob("wordfreq-*.dist-info"))
        if len(records) == 1:
            return records[0].stem.removeprefix("wordfreq-")
    from importlib.metadata import version

    return version("wordfreq")


def _wordfreq_language(language: str) -> str | None:
    from langcodes import closest_supported_match
    from wordfreq import available_languages

    return closest_supported_match(language, list(available_languages()), FURTHEST_LANGUAGE)


def _look_up(lexicon: Lexicon, check: Callable[[], None]) -> list[float]:
    # Its tables are read directly: its tokenizers are for running text, and some are separate installs.
    from langcodes import Language
    from wordfreq import available_languages, cB_to_freq, freq_to_zipf, read_cBpack
    from wordfreq.preprocess import preprocess_text

    check()
    language = _wordfreq_language(lexicon.language)
    if not lexicon.words or language is None:
        return [0.0] * len(lexicon)
    # Each language has its own form of key: Serbian is kept in Latin letters, and Romanian ţ as ț.
    keys = preprocess_text(" ".join(map(lexicon.written, lexicon)), Language.get(language)).split(" ")
    letters, longest = set("".join(keys)), max(map(len, keys))

    @cache
    def as_listed(letter: str) -> str:
        """A list with no Á has folded its accents, so its MAMA stands for mamá too."""
        return letter if letter in letters else unaccented(letter)

    frequencies: dict[str, float] = defaultdict(float)
    check()
    # `get_frequency_list` would keep each language's whole table for good.
    for centibels, band in enumerate(read_cBpack(available_languages()[language])):
        check()
        frequency = cB_to_freq(-centibels)
        for token in band:
            if len(token) <= longest:
                frequencies[token if token.isascii() else "".join(map(as_listed, token))] += frequency
    return [round(freq_to_zipf(frequencies[key]), 2) if key in frequencies else 0.0 for key in keys]
