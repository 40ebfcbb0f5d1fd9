"""Text whose lines are the rows of a table: finding the separator, and splitting at it."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from statistics import mode

from fourplay.dictionary.language_words import EXAMPLE_NAMES, MEANING_NAMES, name_of
from fourplay.dictionary.reader import tables
from fourplay.dictionary.reader.entries import COMMENT, NEARLY_ALL, WORD, Cleaner, items_of, most
from fourplay.dictionary.reader.files import FRESH_COPY, Unreadable
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Note, Remedy

Lines = tuple[Sequence[int], list[str]]  # With the number of each.

MOST_LINES_IN_A_CELL = 30
_SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", "~": "tildes", "  ": "spaces"}
_COMMA_IN_A_CELL = re.compile(r"(?:\d+,\d+|[^,;]+, [^,;]+);(?! )")  # "0,5;bake" or "der Hund, -e;dog"


def separator_of(sample: Sequence[str], is_table: bool) -> str | None:
    """None if the text is no table. `is_table` if the file's suffix or the user says that it is one."""
    sample = [line.strip(" ") for line in sample]
    ranks = {}
    for separator in _SEPARATORS:
        rows = list(filter(None, _rows(sample, separator)))
        divided = [row for row in rows if len(row) > 1]
        if any(map(tables.is_plain_header, rows[:10])):
            return separator
        if 2 * len(divided) <= len(rows):
            continue
        usual_width = mode(map(len, divided))
        agree = separator in "\t|" or most((len(row) == usual_width for row in divided), NEARLY_ALL)
        if is_table or (agree and len(divided) > 1 and _sets_words_apart(divided, separator)):
            # The others also turn up inside cells, but seldom before the first cell ends.
            is_in_a_cell = separator == "," and most(map(_COMMA_IN_A_CELL.match, sample))
            first_cell = sum(len(row[0]) for row in rows)
            ranks[separator] = (separator != "\t", not agree, is_in_a_cell, -len(divided), first_cell)
    return min(ranks, key=ranks.__getitem__, default=None)


def _sets_words_apart(rows: Sequence[tables.Row], separator: str) -> bool:
    """Whether some column holds words, and the separator is not just punctuation inside a meaning."""
    firsts = map(Cleaner([], "definitions"), (row[0] for row in rows))
    is_punctuation = separator != "\t" and most(WORD.search(first.meaning + first.label) for first in firsts)
    is_punctuation |= separator == "," and most(re.match(r"(?:\S+ ){1,2}[-–=] ", row[1]) for row in rows)
    wordy = [each for each in tables.columns_of(rows) if each.has_words and 2 * len(each.cells) > len(rows)]
    return bool(wordy) and not is_punctuation and max(map(len, rows)) <= tables.MOST_COLUMNS


def read_separated(
    blocks: Iterable[Lines], separator: str, sample: Sequence[str], format: str | None, tally: Tally
) -> None:
    width = _width_with_sentences(sample, separator) if separator in ",;" else 0

    def parsed() -> Iterator[tables.Block]:
        for numbers, lines in blocks:
            joined = "".join(lines)
            if "#" in joined or "//" in joined:
                comments = [line if COMMENT.match(line.lstrip()) else "" for line in lines]
                tally.other("comment", numbers, comments)
                lines = ["" if comment else line for line, comment in zip(lines, comments, strict=True)]
            rows = _rows(lines, separator)
            if '"' in joined and [] in rows:
                _warn_of_swallowed_rows(numbers, rows, separator, tally)
            for row in [row for row in rows if len(row) > width] if width else ():
                row[width - 1 :] = [f"{separator} ".join(row[width - 1 :])]
            yield numbers, rows

    place = tables.read_table(parsed(), tally)
    is_scored = most((re.match(r"[^;]+; *(\d\d?|100) *(;|$)", line) for line in sample), 0.9)
    if format == "crossword" or (is_scored and tally.column == "1" and not format):
        tally.capitals_mark_names = False
        tally.read_as("crossword", "a crossword list")
    elif place == "every column":
        tally.read_as("words", "many words a line")
    else:
        # Flash cards, too, are read as rows with tabs.
        table = "a table" if separator == "\t" else f"a table with {_SEPARATORS.get(separator, 'spaces')}"
        tally.read_as("tsv" if separator == "\t" else "csv", f"{table}, {place}" if place else table)


def _warn_of_swallowed_rows(
    numbers: Sequence[int], rows: list[list[str]], between: str, tally: Tally
) -> None:
    further_row = re.compile(rf"\n\w+{re.escape(between)}\S")
    for number, row in zip(numbers, rows, strict=True):
        if len(tally.warnings) < 3 and any(map(further_row.search, row)):
            text = f"A quoted cell on line {number:,} runs over lines that look like rows."
            tally.warnings.append(Note(text, (Remedy("If they are, close its quotation mark"),), "warning"))


def _width_with_sentences(sample: Sequence[str], separator: str) -> int:
    """How many columns there are, if the last holds meanings that were typed without quotes, or else 0."""
    for header in filter(tables.is_plain_header, _rows(sample[:10], separator)):
        ends_in_text = name_of(header[-1]) in MEANING_NAMES | EXAMPLE_NAMES
        return len(header) if ends_in_text else 0
    sample = [re.sub(r"^(?:\d+[.)]?|[-•])\s+", "", line) for line in sample if separator in line]
    word_and_text = re.compile(
        rf'[^\W\d][^{separator}]*{separator}(?:"[^"]*"|(?>[^{separator}"]|{separator} +\D)++)'
    )
    has_text = any(re.match(r"\w+,\w.*, ", line) for line in sample) or not most(map(items_of, sample))
    are_typed = has_text and most(map(word_and_text.fullmatch, sample), NEARLY_ALL)
    return 2 if are_typed and most(map(Cleaner(sample).starts_with_a_word, sample)) else 0


def _rows(lines: Sequence[str], separator: str) -> list[list[str]]:
    """A row for each line. A quoted cell of several lines is in the row of its first."""
    if separator in (" ", "  "):
        return [re.split(rf"\s{{{len(separator)},}}", line.strip()) for line in lines]
    try:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except csv.Error:
        raise Unreadable("a cell is too long, or a quotation mark is never closed", FRESH_COPY) from None
    if len(rows) == len(lines):
        return rows
    rows, ended = [], [re.sub('^"\t', "'\t", line) + "\n" for line in lines]  # The mark can be an entry.
    while len(rows) < len(lines):
        following = ended[len(rows) : len(rows) + MOST_LINES_IN_A_CELL]
        reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            rows += [next(reader), *([] for _ in range(reader.line_num - 1))]
        except csv.Error:  # A stray quotation mark opens no cell.
            rows.append(lines[len(rows)].split(separator))
    return rows
