"""Rebuild `wordlists/standard.txt`, `common.txt` and SCOWL's notice from Debian's `scowl` package.

apt-get install scowl && python scripts/build_wordlists.py
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "wordlists"
KINDS = ("english", "american", "british", "variant_1", "variant_2", "variant_3")
LEVELS = {"standard": 70, "common": 35}


def scowl_words(scowl: Path, top_level: int) -> set[str]:
    paths = [path for kind in KINDS for path in scowl.glob(f"{kind}-words.*")]
    if not paths:
        raise SystemExit(f"No SCOWL files in {scowl}. Install Debian's scowl package, or pass --scowl.")
    text = "\n".join(path.read_text("utf-8") for path in paths if int(path.suffix[1:]) <= top_level)
    return set(re.findall(r"^[a-z]{4}$", text, re.MULTILINE))


def entries(name: str) -> list[str]:
    lines = (FOLDER / name).read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--notice", type=Path, default=Path("/usr/share/doc/scowl/copyright"))
    options = parser.parse_args()

    edits: dict[str, set[str]] = defaultdict(set)
    for line in entries("edits.txt"):
        action, _, listed = line.partition(":")
        edits[action].update(listed.split())
    removed = edits["remove"].union(*(line.split() for line in entries("slurs.txt")))

    for name, level in LEVELS.items():
        found = scowl_words(options.scowl, level)
        words = sorted((found | edits["common"] | edits[name]) - removed)
        (FOLDER / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8")
        print(f"{name}: {len(found)} words in SCOWL, {len(words)} after edits")

    notice = options.notice.read_text("utf-8")
    (FOLDER / "SCOWL-NOTICE.txt").write_text(
        "standard.txt and common.txt are made from SCOWL (Spell Checker Oriented Word Lists).\n\n"
        + notice[notice.index("The collective work") :],
        "utf-8",
    )


if __name__ == "__main__":
    main()
