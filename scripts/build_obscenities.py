"""Rebuild `wordlists/obscenities.txt` and its notice from npm's `naughty-words` package.

npm pack naughty-words@1.2.0 && python scripts/build_obscenities.py naughty-words-1.2.0.tgz
"""

import argparse
import json
import re
import tarfile
from collections import defaultdict
from pathlib import Path

from build_wordlists import FOLDER, read_edits

from fourplay.words.alphabet import without_accents
from fourplay.words.bundled import ANY_LANGUAGE, bundled_words, never_suggested
from fourplay.words.lexicon import is_word

# English has lists of its own. The rest are written in no alphabet, or listed in another than their own.
LEFT_OUT = {"en", "hi", "ja", "ko", "th", "tlh", "zh"}
OTHER_CODES = {"no": ("nb", "nn"), "fil": ("tl",)}
NOTICE = """\
obscenities.txt is adapted from the List of Dirty, Naughty, Obscene, and Otherwise Bad Words, as published in
the npm package naughty-words {version}:
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words

{copyright} It is licensed under the Creative Commons Attribution 4.0 International
licence, and comes without warranties: https://creativecommons.org/licenses/by/4.0/

Changes: only words of four letters are kept, spellings without accents are added, and edits.txt adds some
words and takes others out.
"""


def read_package(path: Path) -> dict[str, str]:
    """The text of each file, by its name."""
    with tarfile.open(path) as package:
        files = {member.name.removeprefix("package/"): package.extractfile(member) for member in package}
        return {name: file.read().decode() for name, file in files.items() if file}


def by_language(files: dict[str, str], edits: dict[str, set[str]]) -> dict[str, set[str]]:
    published: dict[str, set[str]] = defaultdict(set)
    for name, text in files.items():
        if (named := re.fullmatch(r"([a-z]{2,3})(-CA-.*)?\.json", name)) and named[1] not in LEFT_OUT:
            published[named[1]].update(map(str.lower, json.loads(text)))
    found = {}
    for language, words in published.items():
        innocent = edits[f"innocent {language}"]
        words = (words | edits[f"obscene {language}"] | edits["obscene everywhere"]) - innocent
        # Many word lists leave their accents off.
        words |= {without_accents(word, "") for word in words} - innocent
        for code in (language, *OTHER_CODES.get(language, ())):
            found[code] = set(filter(is_word, words))
    english = {*bundled_words("large"), *never_suggested(), *edits[f"innocent {ANY_LANGUAGE}"]}
    found[ANY_LANGUAGE] = set().union(*found.values()) - english
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path, help="the file that npm pack wrote")
    files = read_package(parser.parse_args().package)

    found = by_language(files, read_edits())
    lines = ["# A language, and words never to suggest in it. Made by scripts/build_obscenities.py."]
    lines += [" ".join([language, *sorted(words)]) for language, words in sorted(found.items())]
    (FOLDER / "obscenities.txt").write_text("\n".join(lines) + "\n", "utf-8")
    notice = NOTICE.format(
        version=json.loads(files["package.json"])["version"],
        copyright=next(line for line in files["README.md"].splitlines() if line.startswith("©")),
    )
    (FOLDER / "NAUGHTY-WORDS-NOTICE.txt").write_text(notice, "utf-8")
    print(f"{len(set().union(*found.values()))} words under {len(found) - 1} language codes")


if __name__ == "__main__":
    main()
