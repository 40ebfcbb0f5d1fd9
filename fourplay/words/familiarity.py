"""How well known a word is, by Robyn Speer's wordfreq.

Importing wordfreq takes half a second and its numbers may not be shipped, so each list's are cached on the
user's machine.
"""

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache

from fourplay import files
from fourplay.errors import BadInput
from fourplay.text import quoted
from fourplay.words.lexicon import Lexicon

CACHE_VERSION = 1


def check_language(language: str) -> str:
    """The code by which wordfreq knows the language."""
    code = language.strip().lower().replace("_", "-").partition("-")[0]
    if code != "en":
        from wordfreq import available_languages

        if code not in available_languages():
            known = ", ".join(sorted(available_languages()))
            raise BadInput(f"There are no word frequencies for {quoted(language)}. Choose from: {known}.")
    return code


@lru_cache(maxsize=8)
def familiarity(lexicon: Lexicon) -> Mapping[str, float]:
    """Each word's Zipf frequency: 0 unknown, 3 once in a million words, 6 once in a thousand."""
    key = " ".join([lexicon.language, *lexicon]).encode()
    path = files.cache() / f"familiarity-{CACHE_VERSION}-{zlib.crc32(key):08x}"
    with suppress(OSError, ValueError):
        checksum, _, body = path.read_bytes().partition(b"\n")
        if int(checksum) == zlib.crc32(key + body):
            return dict(zip(lexicon, json.loads(body), strict=True))
    scores = _look_up(lexicon)
    body = json.dumps(scores).encode()
    with suppress(OSError):
        files.write_atomically(path, b"%d\n%s" % (zlib.crc32(key + body), body))
    return dict(zip(lexicon, scores, strict=True))


def familiar_first(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Words of the lexicon, the best known first."""
    scores = familiarity(lexicon)
    return sorted(words, key=lambda word: (-scores[word], word))


def _look_up(lexicon: Lexicon) -> list[float]:
    from wordfreq import freq_to_zipf, get_frequency_dict

    # The plain table needs no tokenizer, which for some languages is a separate install.
    table = get_frequency_dict(check_language(lexicon.language))
    frequencies = (table.get(word.casefold()) for word in lexicon)
    return [round(freq_to_zipf(frequency), 2) if frequency else 0.0 for frequency in frequencies]
