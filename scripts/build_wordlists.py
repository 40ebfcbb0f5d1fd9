"""Rebuild the bundled lists, the files that grade their words, and SCOWL's notice, from Debian's `scowl`.

apt-get install scowl && python scripts/build_wordlists.py
"""

import argparse
import gzip
import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "wordlists"
USUAL_SPELLINGS = ("english", "american", "british")
SPELLINGS = (*USUAL_SPELLINGS, "variant_1", "variant_2", "variant_3")
# Each list holds the one before it.
SIZES = {"common": 35, "standard": 70, "large": 80}
# The grades of `familiarity.ZIPF_LIMIT_BY_SIZE`. Words of size 10 are too well known to need a limit.
NAMESAKE_SIZES = (20, 35, 50, 70, 80)


def scowl_words(
    scowl: Path, top_size: int, kind: str = "words", spellings: Sequence[str] = SPELLINGS
) -> set[str]:
    """The four-letter entries of one kind, up to a size."""
    paths = [path for spelling in spellings for path in scowl.glob(f"{spelling}-{kind}.*")]
    if not paths:
        raise SystemExit(f"No SCOWL files in {scowl}. Install Debian's scowl package, or pass --scowl.")
    text = "\n".join(path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= top_size)
    return set(re.findall(r"^[A-Za-z]{4}$", text, re.MULTILINE))


def entries(name: str) -> list[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_edits() -> dict[str, set[str]]:
    edits: dict[str, set[str]] = defaultdict(set)
    for line in entries("edits.txt"):
        action, _, listed = line.partition(":")
        edits[action].update(listed.split())
    return edits


def write_lists(scowl: Path, edits: dict[str, set[str]]) -> None:
    removed = edits["remove"].union(*(line.split() for line in entries("slurs.txt")))
    added: set[str] = set()
    for name, size in SIZES.items():
        found = {word for word in scowl_words(scowl, size) if word.islower()}
        added |= edits[name]
        words = sorted((found | added) - removed)
        (FOLDER / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8")
        print(f"{name}: {len(found):,} words in SCOWL, {len(words):,} after edits")


def write_everyday(edits: dict[str, set[str]]) -> None:
    if unknown := edits["everyday"].difference(entries("standard.txt")):
        raise SystemExit(f"edits.txt: these everyday words are not in `standard`: {sorted(unknown)}")
    words = sorted(edits["everyday"].difference(entries("common.txt")))
    heading = "# The everyday words that `common` lacks. Made by scripts/build_wordlists.py."
    (FOLDER / "everyday.txt").write_text("\n".join([heading, *words]) + "\n", "utf-8")


def write_oddities(scowl: Path, edits: dict[str, set[str]]) -> None:
    common, size = set(entries("common.txt")), SIZES["common"]
    if unknown := edits["oddity"] - common:
        raise SystemExit(f"edits.txt: these oddities are not in `common`: {sorted(unknown)}")
    variants = scowl_words(scowl, size) - scowl_words(scowl, size, spellings=USUAL_SPELLINGS)
    words = sorted((variants & common | edits["oddity"]) - edits["not an oddity"])
    heading = "# The words of `common` that are not everyday. Made by scripts/build_wordlists.py."
    (FOLDER / "oddities.txt").write_text("\n".join([heading, *words]) + "\n", "utf-8")
    print(f"oddities: {len(words)}, of which {len(variants.intersection(words))} are variant spellings")


def write_namesakes(scowl: Path, edits: dict[str, set[str]]) -> None:
    kinds = ("upper", "proper-names", "abbreviations")
    names = {name.lower() for kind in kinds for name in scowl_words(scowl, 80, kind)}
    names = (names | edits["namesake"]) - edits["not a namesake"] - scowl_words(scowl, 10)
    graded = []
    for size in NAMESAKE_SIZES:
        words = names & scowl_words(scowl, size)
        graded += [f"{word}:{size}" for word in sorted(words)]
        names -= words
    heading = "# Words that are also names, each with its SCOWL size. Made by scripts/build_wordlists.py."
    lines = [heading, *textwrap.wrap(" ".join(graded), 110)]
    (FOLDER / "namesakes.txt").write_text("\n".join(lines) + "\n", "utf-8")


def write_notice(readme: Path) -> None:
    text = gzip.decompress(readme.read_bytes()).decode()
    notice = text[text.index("The collective work") : text.index("FUTURE PLANS:")].rstrip()
    opening = "The bundled lists and namesakes.txt are made from SCOWL (Spell Checker Oriented Word Lists)."
    (FOLDER / "SCOWL-NOTICE.txt").write_text(f"{opening}\n\n{notice}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--readme", type=Path, default=Path("/usr/share/doc/scowl/README.gz"))
    options = parser.parse_args()

    edits = read_edits()
    write_lists(options.scowl, edits)
    write_everyday(edits)
    write_oddities(options.scowl, edits)
    write_namesakes(options.scowl, edits)
    write_notice(options.readme)


if __name__ == "__main__":
    main()
