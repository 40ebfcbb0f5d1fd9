"""Finding the words among a document's headings, lines, tables and sheets. Markdown is parsed here too."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, groupby, pairwise, takewhile
from typing import NamedTuple

from fourplay.dictionary.language_words import LIKELY_NAMES, name_of
from fourplay.dictionary.read_options import Ambiguous, Candidate
from fourplay.dictionary.reader import files, layouts, plain, tables, trees
from fourplay.dictionary.reader.entries import DIVIDER, NEARLY_ALL, Cleaner, definition, most
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Note, Remedy
from fourplay.text import quoted, series
from fourplay.words.lexicon import WORD_LENGTH

_LISTINGS = dict.fromkeys(["", "text", "txt", "plaintext", "csv", "tsv"], "listing")
_LISTINGS |= dict.fromkeys(["json", "jsonc", "jsonl", "json5", "ndjson"], "json")
# As opposed to an entry with its meaning, or a row of words.
_SENTENCE = re.compile(r"[A-Z][a-z']* (?:[\w'’]+,? ){2}.*[.!?:]\s*$")
_STACK = re.compile(r"(?>\w++ *\n){2,}\w+")  # A cell with a list of its own.
_CARD = re.compile(r"\w+\n\S+ \S")  # A cell with a word above its meaning.


class Part(NamedTuple):
    kind: str  # heading, line, row, listing, json, code, sheet, or hidden for a sheet that is.
    cells: tables.Row  # One, unless it is a row.


def read_markdown(text: str, tally: Tally) -> None:
    files.check_size(len(text), "Markdown")
    files.check_count(text.count("\n"), "lines of Markdown", files.MOST_UNTIDY)
    read_parts(list(_markdown_parts(text)), tally)
    tally.read_as("markdown", "Markdown")


def _markdown_parts(text: str) -> Iterator[Part]:
    """One for each line."""
    unseen = re.compile(r"(?s)\A---\n.*?\n---\n|<!--.*?(?:-->|\Z)")
    lines = unseen.sub(lambda found: "\n" * found[0].count("\n"), text).split("\n")
    listing, in_table = "", False
    for line, below in pairwise([*lines, ""]):
        in_table = "|" in line and (in_table or bool(re.fullmatch(r"[ |:]*-[ |:-]*", below)))
        is_underlined = re.match(r"\s*[^-*\s]", line) and re.fullmatch("={3,}|-{3,}", below)
        if fence := re.match(r" *(?:```|~~~)+ *(\w*)", line.lower()):
            listing = "" if listing else _LISTINGS.get(fence[1], "code")
            yield Part("line", [""])
        elif listing:
            yield Part(listing, [line])
        elif in_table:
            cells = line.strip().removeprefix("|").removesuffix("|").split("|")
            yield Part("row", ["" if re.fullmatch("[ :-]*", cell) else cell.strip() for cell in cells])
        elif re.match(r"#{1,6} ", line) or is_underlined:
            yield Part("heading", [line.strip("# ")])
        else:
            outer, inner = re.match(r"( *)[-*+] ", line), re.fullmatch(r"( *)[-*+] +\w+\s*", below)
            names_a_group = outer and inner and len(inner[1]) > len(outer[1]) + 1
            yield Part("heading" if names_a_group else "line", [line])


def read_parts(parts: Sequence[Part], tally: Tally) -> None:
    """Take the tables, listings and lists, but no headings or prose. In a glossary, take the headings."""
    tally.other("line", count(1), ("\t".join(part.cells) for part in parts))
    headings = [part.cells[0] if part.kind == "heading" else "" for part in parts]
    lines = [part.cells[0] if part.kind == "line" else "" for part in parts]
    has_sections = any(part.kind not in ("heading", "line") for part in parts)
    sample, clean = list(filter(str.strip, lines))[: tables.SAMPLE], Cleaner([])
    if not has_sections and _are_headwords(list(filter(None, headings))[: tables.SAMPLE], sample):
        tally.add_texts(range(1, len(parts) + 1), headings, clean, lambda at: _first_line(parts, at + 1))
        return tally.other("meaning", count(1), lines)
    tally.other("title", count(1), headings)
    _read_sections(parts, tally)
    are_meanings = layouts.one_card_a_line("\n".join(sample), is_table=False)
    if not are_meanings and (has_sections or not most(map(_SENTENCE.match, sample))):
        tally.other("text", count(1), (line if _SENTENCE.match(line) else "" for line in lines))
        lines = ["" if _SENTENCE.match(line) else line for line in lines]
    if tally.entries:  # Any column that was asked for was a table's, and the text around that is no table.
        tally.options = tally.options._replace(column=None, format=tally.options.format or "lines")
    return plain.read_plain("\n".join(lines), tally, tally.options.format)


def _are_headwords(headings: Sequence[str], lines: Sequence[str]) -> bool:
    """Whether the headings are words with their meanings below, and not the names of groups of entries."""
    clean = Cleaner([])
    glosses = [line for line in lines if DIVIDER.search(line) and clean.starts_with_a_word(line)]
    heads = {clean(line).entries[0] for line in glosses}  # A label such as "Meaning:" counts only once.
    are_entries = most(map(clean.is_word, lines), 0.2) or len(heads) > NEARLY_ALL * len(lines)
    return not are_entries and len(list(filter(clean.is_word, headings))) > max(1, len(lines) / 3)


def _first_line(parts: Sequence[Part], start: int) -> str:
    """The first line from there on that says something, if it comes soon and before the next heading."""
    below = takewhile(lambda part: part.kind == "line", parts[start : start + 5])
    return next((part.cells[0] for part in below if definition(part.cells[0])), "")


def _read_sections(parts: Sequence[Part], tally: Tally) -> None:
    """The tables and listings. Beside a table headed Word, one with other headers is no list."""
    sections = []
    for kind, group in groupby(enumerate(parts, 1), key=lambda numbered: numbered[1].kind):
        if kind not in ("heading", "line"):
            numbers, rows = zip(*((number, part.cells) for number, part in group), strict=True)
            header = tables.top_of(rows)[1] if kind == "row" else ()
            if kind == "row" and len(rows) > 1 and not any(rows[1]):  # The dashes of a Markdown table.
                header = header or rows[0]
            sections.append((kind, numbers, rows, set(map(name_of, header))))
            files.check_count(len(sections), "tables and listings", 2000)
    has_word_table = any(names & LIKELY_NAMES for *_, names in sections) and not tally.options.column
    for kind, numbers, rows, names in sections:
        texts = list(map("\t".join, rows))
        if has_word_table and names and not names & LIKELY_NAMES:
            tally.other("column", numbers, texts)
            way = Remedy("If it has words of the list, head their column Word")
            tally.warnings.append(Note(f"The table at line {numbers[0]:,} was left out.", (way,), "warning"))
        elif kind == "row" and most(_CARD.match(cell) for row in rows for cell in row if cell):
            cards = [[cell.replace("\n", "\t") for cell in row] for row in rows]
            for number, row in zip(numbers, cards, strict=True):
                tally.add_texts([number] * len(row), row, Cleaner(row, "definitions"))
        elif kind == "row" and any(most(map(_STACK.fullmatch, row)) for row in rows):
            for number, row in zip(numbers, rows, strict=True):
                tally.add_texts([number] * len(row), list(row), Cleaner(row))
        elif kind == "row" and len(rows) > 1:
            tables.read_table([(numbers, rows)], tally, alone=False)
        elif kind == "row":  # A table of one row only lays out the page.
            tally.add_texts([numbers[0]] * len(rows[0]), list(rows[0]), Cleaner(rows[0]))
        elif kind == "listing":
            plain.read_plain("\n".join(texts), tally, first=numbers[0])
        elif kind == "json":
            trees.read_tree("\n".join(texts), "json", tally)
        else:
            tally.other("code", numbers, texts)


def read_sheets(parts: Sequence[Part], tally: Tally) -> str:
    """Give the words of a workbook to the tally, and say where they stood."""
    starts = [at for at, part in enumerate(parts) if part.kind != "row"]
    sheets = [[row.cells for row in parts[start + 1 : end]] for start, end in pairwise([*starts, len(parts)])]
    chosen, places = _chosen_sheets([parts[at] for at in starts], sheets, tally), []
    for at, rows in enumerate(sheets):
        name, numbers = parts[starts[at]].cells[0], range(1, len(rows) + 1)
        tally.sheet = name if len(sheets) > 1 else ""
        if at not in chosen:
            tally.other("sheet", numbers, map("\t".join, rows))
        elif tally.options.column or any(len(row) - row.count("") > 1 for row in rows):
            place = tables.read_table([(numbers, rows)], tally)
            places.append(f"sheet {quoted(name)}, {place or 'with no words'}")
        else:
            text = "\n".join("".join(row).replace("\n", "; ") for row in rows)
            plain.read_plain(text, tally, tally.options.format)
            places.append(f"sheet {quoted(name)}")
    return series(places)


def _chosen_sheets(tabs: Sequence[Part], sheets: Sequence[Sequence[tables.Row]], tally: Tally) -> list[int]:
    names = [tab.cells[0] for tab in tabs]
    if request := tally.options.sheet:
        if chosen := tables.named(request, names):
            return chosen
        choose = Remedy(f"It has {series(map(quoted, names[:12]))}")
        raise files.Unreadable(f"it has no sheet {quoted(request)}", choose)
    filled = [at for at, rows in enumerate(sheets) if any(rows)]
    filled = [at for at in filled if tabs[at].kind == "sheet"] or filled
    if not filled:
        raise files.Unreadable("the workbook is empty", Remedy("Check that it is the right file"))
    found: dict[int, Sequence[str]] = {}
    for at in filled:
        for column in tables.columns_of(sheets[at][: tables.SAMPLE]):
            if column.has_words and any(len(cell) == WORD_LENGTH for cell in column.cells):
                found.setdefault(at, column.cells)
    if len(found) < 2:
        return list(found) or filled[:1]
    ways = [Candidate.of(at + 1, f"sheet {quoted(names[at])}", cells) for at, cells in found.items()]
    raise Ambiguous(tally.source, "Which sheet holds the words?", "sheet", ways)
