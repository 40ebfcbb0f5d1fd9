"""Measure the word-list tools: reading against a bare loop, growth with size, memory, and the split search.

python scripts/bench_words.py [--lines 300000] [--repeats 5] [--limits] [FILE...]

Times are CPU seconds, the least of several runs. Each command runs in a fresh process, first on a list of
three words so that start-up is not counted. The time to load a format's own parser is.
"""

import argparse
import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.cards.deck import default_deck
from fourplay.dictionary.reader.files import LIMITS, MOST_ENTRIES, MOST_UNTIDY
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import Lexicon, bundled

BARE = """
import csv, json
start = time.process_time()
words = set()
file = open(sys.argv[1], encoding="utf-8", newline="")
for each in {items}:
    word = {entry}.strip().lower()
    if len(word) == 4 and word.isalpha():
        words.add(word)
print("\\n".join(sorted(words)))
"""
PLAIN = BARE.format(items="file", entry="each")
# The same loop around the standard library's parser for each format.
BARE_LOOPS = {
    "definitions": BARE.format(items="file", entry="each.split(None, 1)[0]"),
    "csv": BARE.format(items="csv.reader(file)", entry="each[1]"),
    "json lines": BARE.format(items="file", entry='json.loads(each)["word"]'),
    "json": BARE.format(items="json.load(file)", entry="each"),
}
COMMAND = """
from fourplay.cli import main
path, command = sys.argv[1], {}
sys.argv[1:] = [*command, os.path.join(os.environ["FOURPLAY_HOME"], "tiny")]
try:
    main()
except SystemExit:
    pass
start = time.process_time()
sys.argv[1:] = [*command, path]
main()
"""
# The child reports on itself, which works on every system. Only Linux tells it its own peak memory.
MEASURED = """
import atexit, os, sys, time
start = time.process_time()
def report():
    status = open("/proc/self/status").read() if os.path.exists("/proc/self/status") else "VmHWM: 0"
    print(time.process_time() - start, status.partition("VmHWM:")[2].split()[0], file=sys.stderr)
atexit.register(report)
"""
CLEAN, CHECK = (COMMAND.format(["words", name]) for name in ("clean", "check"))
SHAPES: dict[str, Callable[[int, str], str]] = {
    "quoted": lambda number, word: f'"{word}"',
    "definitions": lambda number, word: f"{word.upper()} a kind of {word[::-1]}",
    "csv": lambda number, word: f"{number},{word},noun",
    "json lines": lambda number, word: json.dumps({"id": number, "word": word}),
}


_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_LINK = '<Relationships><Relationship Id="a" Type="{}" Target="{}"/></Relationships>'.format
_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
# The member with no content gets the words.
OFFICE_MEMBERS = {
    ".docx": {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": _LINK(f"{_OFFICE}/officeDocument", "word/document.xml"),
        "word/document.xml": "",
    },
    ".xlsx": {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": _LINK(f"{_OFFICE}/officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook xmlns:r="{_OFFICE}">'
        '<sheets><sheet name="a" r:id="a"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _LINK(f"{_OFFICE}/worksheet", "worksheets/a.xml"),
        "xl/worksheets/a.xml": "",
    },
}
# By file name: the top, an entry with @ for its word, the bottom, the limit on size, and that on entries.
AT_THE_LIMIT = {
    "plain.txt": ("", "@\n", "", "a file", MOST_ENTRIES),
    "wide.txt": ("\U0001f600\n", "@ness@\r\n", "", "a file", MOST_ENTRIES),
    "numbered.txt": ("", "1) @: a, b c\n", "", "a file", MOST_UNTIDY),
    "definitions.txt": ("", "@ a kind of @\n", "", "a file", MOST_UNTIDY),
    "many.txt": ("", "@ @ @ @ @ @ @ @ @ @\n", "", "a file", MOST_UNTIDY),
    "one-line.txt": ("", "@, ", "", "a line", MOST_ENTRIES),
    "table.csv": ("n,word,kind\n", '1,"@",n\n', "", "a file", MOST_ENTRIES),
    "array.json": ("[", '"@",', "0]", "JSON", 3_000_000),
    "records.jsonl": ("", '{"word":"@"}\n', "", "JSON", 1_000_000),
    "list.yaml": ("", "- @\n", "", "YAML", MOST_ENTRIES),
    "list.toml": ("words = [", '"@",', "]", "TOML", MOST_ENTRIES),
    "list.py": ("WORDS = [", '"@",', "]", "source code", MOST_ENTRIES),
    "list.md": ("", "- @\n", "", "Markdown", MOST_UNTIDY),
    "list.docx": (f'<d xmlns="{_WORD}">', "<p><r><t>@</t></r></p>", "</d>", "an Office file", 600_000),
    "list.xlsx": (
        "<worksheet><sheetData>",
        '<row><c t="inlineStr"><is><t>@</t></is></c></row>',
        "</sheetData></worksheet>",
        "an Office file",
        1_100_000,
    ),
}


def run(program: str, path: Path, repeats: int) -> tuple[float, float]:
    """CPU seconds, and peak memory in MiB."""
    results = []
    for _ in range(repeats):
        done = subprocess.run(
            [sys.executable, "-c", MEASURED + program, path], capture_output=True, check=False
        )
        if b"Traceback" in done.stderr:
            raise SystemExit(done.stderr.decode())
        if done.returncode > 1:
            print("    refused:", done.stderr.decode().splitlines()[-2].partition(": ")[2][:100])
        seconds, peak = done.stderr.split()[-2:]
        results.append((float(seconds), int(peak) / 1024))
    return min(results)


def made_up_words(count: int) -> Iterator[str]:
    """Of 2 to 15 letters, as in a Scrabble lexicon. Those of four are real, so they repeat."""
    chance, letters, real = random.Random(1), sorted(default_deck().alphabet), bundled().words
    for _ in range(count):
        size = chance.randint(2, 15)
        yield chance.choice(real) if size == 4 else "".join(chance.choices(letters, k=size))


def bench_reading(folder: Path, count: int, repeats: int) -> None:
    tiny, plain, large = (folder / name for name in ("tiny", "plain", "large"))
    words = list(made_up_words(count))
    text = "\n".join(words) + "\n"
    tiny.write_text("able\nbake\ncalm\n")
    plain.write_text(text)
    large.write_text(text * 10)
    for path, lines in ((plain, count), (large, 10 * count)):
        bare, (seconds, peak) = run(PLAIN, path, repeats)[0], run(CLEAN, path, repeats)
        print(f"{lines:>11,} lines {seconds:.3f} s, bare {bare:.3f} s: {seconds / bare:.1f}x; {peak:.0f} MiB")

    others = {name: "\n".join(map(line, range(count), words)).encode() for name, line in SHAPES.items()}
    others |= {"json": json.dumps(words).encode(), "utf-16, gzip": gzip.compress(text.encode("utf-16"), 1)}
    for name, content in others.items():
        (folder / "other").write_bytes(content)
        seconds, peak = run(CLEAN, folder / "other", repeats)
        line = f"  {name:>15} {seconds:.3f} s"
        if name in BARE_LOOPS:
            bare = run(BARE_LOOPS[name], folder / "other", repeats)[0]
            line += f", bare {bare:.3f} s: {seconds / bare:.1f}x"
        print(f"{line}; {peak:.0f} MiB")

    first, again = run(CHECK, plain, 1)[0], run(CHECK, plain, repeats)[0]
    print(f"words check, {count:,} lines: {first:.2f} s, then {again:.2f} s once cached")


def bench_limits(folder: Path) -> None:
    """Files just under each limit, with as many entries as will fit."""
    words = list(made_up_words(10_000))
    for name, (top, entry, bottom, kind, most) in AT_THE_LIMIT.items():
        lot = "".join(entry.replace("@", word) for word in words)
        lots = min((LIMITS[kind] << 20) // (len(lot.encode()) + 1), (most - 2) // len(words))
        text, path = top + lot * lots + bottom, folder / name
        if kind == "an Office file":
            write_zip(path, {name: content or text for name, content in OFFICE_MEMBERS[path.suffix].items()})
        else:
            path.write_text(text, "utf-8")
        seconds, peak = run(CLEAN, path, 1)
        print(f"{name:>16}, {len(text) >> 20:2} MiB: {seconds:4.1f} s; {peak:4.0f} MiB", flush=True)


def bench_expanding(folder: Path) -> None:
    """Small files that would fill gigabytes, and must be refused."""
    rows = '<row><c t="s"><v>0</v></c></row>' * 50_000
    book = OFFICE_MEMBERS[".xlsx"] | {
        "xl/worksheets/a.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"<sst><si><t>{'a' * 30_000}</t></si></sst>",
    }
    write_zip(folder / "shared.xlsx", book)
    (folder / "dotted.toml").write_text("a." * 30_000 + "a = 1")
    rules = [("SFX A", "s/B"), ("SFX B", "s"), ("PFX P", "s")]
    affixes = "".join(f"{start} Y 200\n" + f"{start} 0 {add} .\n" * 200 for start, add in rules)
    write_zip(folder / "affixes.zip", {"x.aff": affixes, "x.dic": "3\na/AP\nb/AP\nc/AP\n"})
    for name in ("shared.xlsx", "dotted.toml", "affixes.zip"):
        seconds, peak = run(CLEAN, folder / name, 1)
        print(f"{name:>16}: {seconds:4.1f} s; {peak:4.0f} MiB", flush=True)


def write_zip(path: Path, members: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def bench_split(lists: int) -> None:
    def timed(game: FourPlay) -> tuple[bool | None, float]:
        spellings = spellings_of(game)
        start = time.process_time()
        found = split(spellings, spellings.code(game.deck.cards), (), Budget(20_000))
        return found.possible, 1000 * (time.process_time() - start)

    print("Splitting the deck, with the index built on the way:")
    chance = random.Random(2)
    # Lists this short are on the edge of what can be played, where the search is hardest.
    short = [
        Lexicon([*chance.sample(bundled().words, chance.randint(40, 120)), "quiz", "jinx"])
        for _ in range(lists)
    ]
    for rules in (FourPlay, HotFourPlay):
        for name in BUNDLED:
            print(f"  {rules.name}, {name}: {timed(rules(bundled(name)))[1]:.1f} ms")
        verdicts, times = zip(*(timed(rules(lexicon)) for lexicon in short), strict=True)
        counts = Counter(verdicts)
        print(
            f"  {rules.name}, {lists} short lists: {counts[True]} yes, {counts[False]} no, {counts[None]} "
            f"undecided; median {statistics.median(times):.1f} ms, worst {max(times):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lines", type=int, default=300_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--lists", type=int, default=200, help="short random lists to split the deck with")
    parser.add_argument("--limits", action="store_true", help="also read a file at each limit")
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="real lists to read as well")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOURPLAY_HOME"] = folder
        bench_reading(Path(folder), options.lines, options.repeats)
        if options.limits:
            bench_limits(Path(folder))
            bench_expanding(Path(folder))
        for path in options.files:
            seconds, peak = run(CLEAN, path, 1)
            print(f"{path.name}: {seconds:.1f} s, bare {run(PLAIN, path, 1)[0]:.1f} s; {peak:.0f} MiB")
    bench_split(options.lists)


if __name__ == "__main__":
    main()
