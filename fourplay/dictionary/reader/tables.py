"""Finding the header and the column of words, in a table of any kind: CSV, a sheet, Markdown or records."""

import re
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain, islice
from statistics import mode
from typing import NamedTuple

from fourplay.dictionary.read_options import Ambiguous, Candidate, Question
from fourplay.dictionary.reader.entries import EAST_ASIAN, HEADING, TAG, WORD, Cleaner, most, plain, word_set
from fourplay.dictionary.reader.files import Unreadable
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.text import printable, quoted, series
from fourplay.words.alphabet import language_called

Row = Sequence[str]
Block = tuple[Sequence[int], Sequence[Row]]  # Rows, with the number of each.

SAMPLE = 400  # The lines or rows from which a shape is judged.
BATCH = 10_000  # The most rows that are worked on at once.
MOST_COLUMNS = 64  # Those further right are read only as part of a grid.

WORD_NAMES = word_set("word headword wordlist mot wort wörter ord woord palabra parola słowo слово")
LIKELY_NAMES = WORD_NAMES | word_set("term entry entries lemma spelling answer token vocabulary wordform")
MEANING_NAMES = word_set(
    "definition def meaning mean gloss clue hint description translation back sense définition definición "
    "definizione significado significato bedeutung betydelse betekenis значение перевод"
)
EXAMPLE_NAMES = word_set("example sentence usage exemple ejemplo esempio exemplo beispiel exempel пример")
DETAIL_NAMES = word_set(
    "name title author user owner date created updated version lang language locale source license licence "
    "encoding format url teacher class"
)
OTHER_NAMES = (
    MEANING_NAMES
    | EXAMPLE_NAMES
    | word_set(
        "id no rank count freq frequency score point length letter pos partofspeech type kind class tag category "
        "categories topic theme level cefr week unit note comment synonym antonym pronunciation ipa "
        "gender plural source date language author"
    )
)
_NUMBER = re.compile(r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?")
_TRANSLATION = re.compile(f"[{EAST_ASIAN}]")  # Beside words in an alphabet, these are meanings.
_NO_NUMBER = ("n/a", "na", "nan", "none", "null", "-", "?")


def name_of(header: str) -> str:
    """A header as the sets of names have it: in small letters, and singular. "Words 2" gives word."""
    name = "".join(filter(str.isalpha, plain(header[:60]).lower()))
    return name if name.endswith(("ss", "ies", "pos")) else name.removesuffix("s")


def _names_in(header: str) -> set[str]:
    return set(map(name_of, WORD.findall(header[:60])))


def is_known(header: str) -> bool:
    name = name_of(header)
    vague = name in ("front", "name", "text", "item")
    return vague or name in LIKELY_NAMES or name in OTHER_NAMES or bool(language_called(header))


def is_plain_header(row: Row, share: float = 0.3) -> bool:
    """Whether one cell names the words, and another something else that we know of."""
    cells = _filled(row)
    others = [cell for cell in cells if name_of(cell) not in WORD_NAMES]
    names_words = len(others) < len(cells) and all(len(cell) < 40 for cell in cells)
    return names_words and any(map(is_known, others)) and most(map(is_known, cells), share)


class Column(NamedTuple):
    at: int
    header: str
    cells: Sequence[str]  # The filled ones of the sample.
    has_words: bool

    @property
    def label(self) -> str:
        return f"column {self.at + 1}" + (f" {quoted(self.header)}" if self.header else "")

    @property
    def variety(self) -> float:
        return len(set(self.cells)) / len(self.cells)


def columns_of(rows: Sequence[Row], header: Row = ()) -> list[Column]:
    columns = []
    for at in range(min(max(map(len, [header, *rows])), MOST_COLUMNS)):
        cells = [cell for row in rows if (cell := _cell(row, at).strip())]
        has_words = most(map(Cleaner(cells).is_word, cells)) and not most(map(TAG.fullmatch, cells), 0.85)
        columns.append(Column(at, plain(_cell(header, at)).strip(), cells, has_words))
    return columns


def read_table(
    blocks: Iterable[Block], tally: Tally, header: Row | None = None, *, alone: bool = True
) -> str:
    """Give the words of a table to the tally, and say where they stood.

    A table that is not `alone` in its file may have no words: then the answer is empty.
    """
    blocks = iter(blocks)
    numbers, rows = next(blocks, ((), ()))
    start = 0
    if header is None:
        start, header = top_of(rows)
        for number, row in zip(numbers, rows[:start], strict=False):
            if _filled(row):
                tally.skip(number, "\t".join(row).strip())
    sample = list(islice(filter(_filled, rows[start:]), SAMPLE))
    columns = columns_of(sample, header)
    chosen = _word_columns(columns, tally, alone) if sample or tally.options.column else []
    offsets = [each.at - chosen[0].at for each in _meaning_columns(columns, chosen)] if chosen else []
    takes_all = len(chosen) > 2 and not header and not tally.options.column
    cleaners = {column.at: Cleaner(column.cells, language=tally.options.language) for column in chosen}
    firsts = ((numbers[at : at + BATCH], rows[at : at + BATCH]) for at in range(start, len(rows), BATCH))
    for lines, block in chain(firsts, blocks):
        if header and header in block:  # Repeated on each page, or where two files were joined.
            block = [() if row == header else row for row in block]
        tally.other("line", lines, map("\t".join, block))
        if takes_all:
            tally.add_texts(lines, ["\t".join(row) for row in block], Cleaner(chosen[0].cells, "words"))
            continue
        for at, cleaner in cleaners.items():
            meanings = partial(_meaning, block, [at + offset for offset in offsets]) if offsets else None
            tally.add_texts(lines, _cells(block, at, takes_bare=at == chosen[0].at), cleaner, meanings)
        for column in columns if tally.observer else ():
            if column.at not in cleaners:
                role = "meaning" if any(column.at - offset in cleaners for offset in offsets) else "column"
                tally.other(role, lines, [_cell(row, column.at) for row in block])
    if chosen and not takes_all:
        tally.column = ",".join(column.header or str(column.at + 1) for column in chosen)
    return "every column" if takes_all else series(column.label for column in chosen)


def _cell(row: Row, at: int) -> str:
    return row[at] if 0 <= at < len(row) else ""


def _cells(rows: Sequence[Row], at: int, *, takes_bare: bool) -> list[str]:
    """One column. A line with no separator may belong to it, as a bare word does among numbered ones."""
    try:
        return [row[at] for row in rows]
    except IndexError:
        return [row[0] if takes_bare and len(row) == 1 else _cell(row, at) for row in rows]


def _meaning(rows: Sequence[Row], columns: Sequence[int], row: int) -> str:
    """The first of these cells that is filled."""
    return next((cell for at in columns if (cell := _cell(rows[row], at)).strip()), "")


def _filled(row: Row) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def top_of(rows: Sequence[Row]) -> tuple[int, Row]:
    """How many rows are titles, details or the header, and the header if there is one."""
    places = list(islice((at for at, row in enumerate(rows) if _filled(row)), 50))
    for count, at in enumerate(places[1:10], 1):  # A header beyond doubt may have anything above it.
        cells, above = _filled(rows[at]), [_filled(rows[other]) for other in places[:count]]
        stands_apart = not _filled(rows[at - 1]) or all(len(row) < len(cells) for row in above)
        if is_plain_header(cells) and stands_apart and cells not in above:
            return at + 1, rows[at]
    start = 0
    for count, at in enumerate(places[:25], 1):
        cells, below = _filled(rows[at]), [rows[other] for other in places[count:]]
        if len(cells) == 1 and most(len(_filled(row)) > 1 for row in below):
            if name_of(cells[0]) in WORD_NAMES or not Cleaner([]).is_word(cells[0]):
                start = at + 1
        elif _is_header(rows[at], below):
            return at + 1, rows[at]
        elif _is_detail(cells) and not all(map(_filled, rows[at : min(at + 6, places[-1])])):
            start = at + 1
        else:
            break
    return start, ()


def _is_detail(cells: Row) -> bool:
    """Tell "Date,2026-01-05" from the entry DATE and its count."""
    is_name = cells[0].endswith(":") or (name_of(cells[0]) in DETAIL_NAMES and not cells[0].islower())
    return is_name and not _NUMBER.fullmatch(cells[-1])


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has names that we know, or is of another kind than the rows below it."""
    cells = _filled(row)
    known = sum(map(is_known, cells))
    if any(map(_NUMBER.fullmatch, cells)):
        return False
    if 2 * known > len(cells) or all(map(HEADING.fullmatch, cells)):
        return True
    columns = [column for column in columns_of(below, row) if column.header and column.cells]
    is_grid = len(columns) > 2 and all(
        column.has_words for column in columns
    )  # WORD may be one of its words.
    names_words = any(name_of(cell) in WORD_NAMES for cell in cells)
    if names_words and not is_grid and max(len(cell.split()) for cell in cells) < 4:
        return True
    if any(each.has_words and each.header.istitle() and not each.cells[0].istitle() for each in columns):
        return all(cell[0].isupper() for cell in cells if WORD.match(cell))
    return not is_grid and any(
        (is_known(column.header) and not column.has_words)
        or (column.header.lower() not in _NO_NUMBER and all(map(_NUMBER.fullmatch, column.cells)))
        for column in columns
    )


def _word_columns(columns: Sequence[Column], tally: Tally, alone: bool) -> list[Column]:
    """Those that the user names, else those that a header names, else the only ones that hold words."""
    if request := tally.options.column:
        chosen = named(request, {column.at: column.header for column in columns})
        if not chosen and alone:
            choose = Remedy(f"It has {series(column.label for column in columns[:12])}")
            raise Unreadable(f"it has no column {quoted(request)}", choose)
        return [columns[at] for at in chosen]
    columns = [column for column in columns if column.cells]
    wordy = _wordy(columns)
    if headed := _headed_as_words(columns, wordy, tally.options.language):
        if rivals := [column for column in wordy if column not in headed and not is_known(column.header)]:
            both = Remedy("Take it too", options={"column": _numbers([*headed, rivals[0]])})
            tally.warn(f"There are also words in {rivals[0].label}.", both)
        return headed
    if len(wordy) == 1 or (wordy and _is_grid(columns, wordy)):
        return wordy
    choices = wordy or [column for column in columns if alone and any(map(WORD.search, column.cells))]
    if not choices or len(columns) == 1 or (len(choices) == 1 and choices[0].has_words):
        return choices
    candidates = [Candidate(str(each.at + 1), each.label, examples(each.cells)) for each in choices[:12]]
    if len(choices) > 1:
        candidates.append(Candidate(_numbers(choices), "all of them", ()))
    raise Ambiguous(tally.source, Question("Which column holds the words?", "column", candidates))


def _wordy(columns: Sequence[Column]) -> list[Column]:
    """Those of words, but for topics, which repeat, and stray notes, which leave a column nearly empty."""
    found = [column for column in columns if column.has_words]
    found = [each for each in found if name_of(each.header) not in OTHER_NAMES or HEADING.match(each.header)]
    found = [each for each in found if not most(map(_TRANSLATION.search, each.cells))] or found
    variety = max((column.variety for column in found if _is_full(column, found)), default=0)
    return [each for each in found if each.variety > 0.6 * variety and (each.header or _is_full(each, found))]


def _headed_as_words(
    columns: Sequence[Column], wordy: Sequence[Column], language: str | None
) -> list[Column]:
    """From the surest header to the least sure: Spanish, Word, Term, Spelling word."""
    return (
        [column for column in columns if language and language_called(column.header) == language]
        or [column for column in columns if name_of(column.header) in WORD_NAMES]
        or [column for column in wordy if name_of(column.header) in (*LIKELY_NAMES, "front")][:1]
        or [
            each
            for each in wordy
            if (names := _names_in(each.header)) & WORD_NAMES and not names & OTHER_NAMES
        ]
    )


def _is_grid(columns: Sequence[Column], wordy: Sequence[Column]) -> bool:
    """Whether the columns only lay out one list, perhaps under headings such as "Week 1"."""
    if any(column.header for column in columns):
        return all(HEADING.fullmatch(column.header) for column in wordy)
    if len(wordy) == 2 and any(len(each.cells) > 1 and not each.cells[0][0].isdigit() for each in wordy):
        return False  # They may be a word and its translation.
    if len(wordy) == 3 and len({len(column.cells) for column in wordy}) == 1 and not _is_one_list(wordy):
        return False  # Or two translations.
    others = (column for column in columns if column not in wordy and _is_full(column, wordy))
    return not any(WORD.search(cell) for column in others for cell in column.cells)


def _is_one_list(columns: Sequence[Column]) -> bool:
    """Whether the words run on in alphabetical order, across or down, or are nearly all of one length."""
    down = [cell.lower() for column in columns for cell in column.cells]
    across = [cell.lower() for row in zip(*(column.cells for column in columns), strict=True) for cell in row]
    usual = mode(map(len, down))
    return sorted(down) in (down, across) or most((len(word) == usual for word in down), 0.8)


def _is_full(column: Column, others: Sequence[Column]) -> bool:
    return 5 * len(column.cells) > max(len(other.cells) for other in others)


def _numbers(columns: Iterable[Column]) -> str:
    return ",".join(str(column.at + 1) for column in columns)


def _meaning_columns(columns: Sequence[Column], chosen: Sequence[Column]) -> list[Column]:
    """That of the meanings, and then that of the example sentences, as far as the table has them."""
    others = [column for column in columns if column.cells and column not in chosen]
    found = [column for column in others if _names_in(column.header) & MEANING_NAMES]
    found += [column for column in others if language_called(column.header)]
    texts = [column for column in others if most(map(WORD.search, column.cells))]
    for column in texts:
        if len(texts) == 1:
            may_be_meanings = not is_known(column.header) and not _names_in(column.header) & WORD_NAMES
        else:
            may_be_meanings = not column.header and most(len(cell.split()) > 1 for cell in column.cells)
        if may_be_meanings and column.variety > 0.5:
            found.append(column)
    return found[:1] + [column for column in others if _names_in(column.header) & EXAMPLE_NAMES][:1]


def named(request: str, names: dict[int, str]) -> list[int]:
    """The places that "Word", "2" or "1,3" asks for, or none if one of them is not there."""
    places = {str(at + 1): at for at in names} | {name.strip().lower(): at for at, name in names.items()}
    wanted = [request.strip().lower()]
    if wanted[0] not in places:
        wanted = [part.strip() for part in wanted[0].split(",")]
    return [places[part] for part in dict.fromkeys(wanted)] if places.keys() >= set(wanted) else []


def examples(texts: Iterable[str]) -> list[str]:
    return [printable(" ".join(text[:24].split())) for text in islice(filter(str.strip, texts), 3)]
