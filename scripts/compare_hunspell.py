"""Compare the words that we read from Hunspell dictionaries with those that libhunspell accepts.

    apt-get install libhunspell-1.7-0
    apt-get install hunspell-{cs,da,de-de,el,en-us,es,fr-classical,hu,it,nl,pl,pt-br,ru,sv,tr}
    python scripts/compare_hunspell.py [NAME...]

libhunspell is asked about every word of ours, and about every string of four lower-case letters in the
dictionary's alphabet. We make no compounds, so it is given the .aff file without its rules for them. With
--compounds it is also given the whole file, to count the words that this costs, which takes far longer.
Exits 1 if there is any other difference.
"""

import argparse
import ctypes
import ctypes.util
import re
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from fourplay.dictionary.lists import read_list
from fourplay.dictionary.read_options import ReadOptions
from fourplay.words.lexicon import WORD_LENGTH

DICTIONARIES = "cs_CZ da_DK de_DE el_GR en_US es_ES fr_FR hu_HU it_IT nl_NL pl_PL pt_BR ru_RU sv_SE tr_TR"
# Letters rarer than this in the stems are in a few loanwords, and would multiply the strings to try.
RAREST_LETTER = 1 / 5000


class Hunspell:
    def __init__(self, aff: Path, dic: Path) -> None:
        if not (name := ctypes.util.find_library("hunspell-1.7")):
            raise SystemExit("libhunspell 1.7 is not installed.")
        self._library = library = ctypes.CDLL(name)
        library.Hunspell_create.restype = ctypes.c_void_p
        library.Hunspell_get_dic_encoding.restype = ctypes.c_char_p
        self._handle = ctypes.c_void_p(library.Hunspell_create(bytes(aff), bytes(dic)))
        self.encoding: str = library.Hunspell_get_dic_encoding(self._handle).decode()

    def accepted(self, words: Iterable[str]) -> set[str]:
        spell, handle, encoding = self._library.Hunspell_spell, self._handle, self.encoding
        found = {word for word in words if spell(handle, word.encode(encoding, "replace"))}
        self._library.Hunspell_destroy(handle)
        return found


def alphabet_of(dic: Path, encoding: str) -> list[str]:
    stems = re.findall(r"(?m)^[^/\s]+", dic.read_bytes().decode(encoding, "ignore"))
    counts = Counter(filter(str.islower, "".join(stems)))
    return sorted(letter for letter, count in counts.items() if count > RAREST_LETTER * counts.total())


def as_we_spell(word: str) -> str:
    """Hunspell has both sigmas as they were typed. We end a word with the final one."""
    return re.sub("σ$", "ς", word.replace("ς", "σ"))


def compare(dic: Path, scratch: Path, count_compounds: bool) -> bool:
    aff = dic.with_suffix(".aff")
    start = time.process_time()
    # The language is given so that capitals are names even in German: only lower case is compared.
    ours = set(read_list(str(dic), None, ReadOptions(language="en")).words)
    seconds = time.process_time() - start

    simple = scratch / aff.name
    simple.write_bytes(re.sub(rb"(?m)^(CHECK)?COMPOUND.*", b"", aff.read_bytes()))
    hunspell = Hunspell(simple, dic)
    alphabet = [letter for letter in alphabet_of(dic, hunspell.encoding) if letter != "ĳ"]  # Typed as ij.
    strings = ["".join(letters) for letters in product(alphabet, repeat=WORD_LENGTH)]
    theirs = set(map(as_we_spell, hunspell.accepted([*strings, *ours])))
    extra, missing = sorted(ours - theirs), sorted(theirs - ours)
    line = f"{dic.stem}: {len(ours):6,} words in {seconds:4.1f} s, {len(extra)} extra, {len(missing)} missing"
    if count_compounds:
        line += f", and {len(Hunspell(aff, dic).accepted(strings) - theirs):,} compounds not made"
    print(line, *(f"+{word}" for word in extra[:10]), *(f"-{word}" for word in missing[:10]), flush=True)
    return not extra and not missing


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=DICTIONARIES.split(), metavar="NAME")
    parser.add_argument("--folder", type=Path, default=Path("/usr/share/hunspell"))
    parser.add_argument("--compounds", action="store_true")
    options = parser.parse_args()
    paths = [options.folder / f"{name}.dic" for name in options.names]
    if absent := [str(path) for path in paths if not path.exists()]:
        raise SystemExit(f"Not installed: {', '.join(absent)}")
    with tempfile.TemporaryDirectory() as scratch:
        agreed = [compare(path, Path(scratch), options.compounds) for path in paths]
    raise SystemExit(0 if all(agreed) else 1)


if __name__ == "__main__":
    main()
