"""Score the reader on folders of word lists whose right words are known.

    python scripts/score_reader.py FOLDER...

Each folder has an expected.json, as tests/data/wordlists has. For each file it gives the `words` (a list or
one string), their `count`, or an `error`, and perhaps:

    options         for the command line
    add             the words are those that `words add` keeps, with no deck; a lone word is a sample
    or_error        a question is right too
    or_refusal      any refusal is right too
    meanings        for some words, a part of the meaning that is kept
    no_definitions  no word has a meaning

Exits 1 if any file is read wrongly.
"""

import argparse
import json
from pathlib import Path
from typing import Any

from fourplay.cards.deck import default_deck, load_deck
from fourplay.dictionary.lists import read_list
from fourplay.dictionary.read_options import Ambiguous, ReadOptions
from fourplay.dictionary.reading import Reading
from fourplay.errors import BadInput

MOST_SHOWN = 8


def read(folder: Path, name: str, expected: dict[str, Any]) -> Reading:
    parser = argparse.ArgumentParser()
    for option in ("--deck", "--format", "--encoding", "--column", "--sheet", "--language"):
        parser.add_argument(option)
    for flag in ("--fold-accents", "--keep-capitals"):
        parser.add_argument(flag, action="store_true")
    options = vars(parser.parse_args(expected.get("options", [])))
    deck_file = options.pop("deck")
    deck = load_deck(folder / deck_file) if deck_file else default_deck()
    return read_list(str(folder / name), None if expected.get("add") else deck, ReadOptions(**options))


def faults(folder: Path, name: str, expected: dict[str, Any]) -> list[str]:
    """How the reading of a file differs from the right one."""
    try:
        reading = read(folder, name, expected)
    except BadInput as error:
        may_ask = expected.get("or_error") and isinstance(error, Ambiguous)
        if may_ask or "error" in expected or "or_refusal" in expected:
            return []
        return [f"refused: {error}"]
    if "error" in expected:
        return ["read, though it should be refused"]
    if "count" in expected:
        count = len(reading.words)
        return [] if count == expected["count"] else [f"{count:,} words, not {expected['count']:,}"]
    return word_faults(reading, expected) + meaning_faults(reading, expected)


def word_faults(reading: Reading, expected: dict[str, Any]) -> list[str]:
    words = expected["words"]
    right = set(words.split() if isinstance(words, str) else words)
    taken = set(reading.words)
    extra = set() if expected.get("add") and len(right) == 1 else taken - right
    found = []
    for fault, wrong in (("missing", right - taken), ("extra", extra)):
        if wrong:
            found.append(f"{len(wrong):,} {fault}: {' '.join(sorted(wrong)[:MOST_SHOWN])}")
    return found


def meaning_faults(reading: Reading, expected: dict[str, Any]) -> list[str]:
    found = []
    if expected.get("no_definitions") and reading.definitions:
        found.append(f"{len(reading.definitions):,} meanings, though it has none")
    for word, part in expected.get("meanings", {}).items():
        meaning = reading.definitions.get(word, "")
        if part not in meaning:
            found.append(f"the meaning of {word} is {meaning!r}")
    return found


def score(folder: Path) -> bool:
    files = json.loads((folder / "expected.json").read_text("utf-8"))
    right = 0
    for name, expected in files.items():
        if found := faults(folder, name, expected):
            print(f"  {name}: {'; '.join(found)}")
        else:
            right += 1
    print(f"{folder}: {right} of {len(files)} right", flush=True)
    return right == len(files)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    all_right = [score(folder) for folder in parser.parse_args().folders]
    raise SystemExit(0 if all(all_right) else 1)


if __name__ == "__main__":
    main()
