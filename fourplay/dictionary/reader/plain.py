"""Plain text: whether it is a table, where its titles end, and what each line holds."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import chain, islice

from fourplay.dictionary.language_words import (
    DETAIL,
    FOREIGN_ARTICLE,
    LIKELY_NAMES,
    TAG,
    TITLE,
    WORD_NAMES,
    is_prose,
    name_of,
)
from fourplay.dictionary.read_options import Ambiguous, Candidate
from fourplay.dictionary.reader import entries, files, layouts, tables
from fourplay.dictionary.reader.entries import NEARLY_ALL, SENTENCE_CASE, WORD, Cleaner, are_fours, most
from fourplay.dictionary.reader.layouts import HEAD, NEXT_ENTRY
from fourplay.dictionary.reader.separated import Lines, read_separated, separator_of
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy

BLOCK = 1 << 15  # The characters that are read at a time, after the first HEAD.
_DESCRIPTIONS = {
    "lines": "one entry a line",
    "definitions": "a word and its meaning on each line",
    "words": "many words a line",
}
_PREAMBLE = re.compile(r"(?ms)^/\*.*?\*/|\A---\n\w+:.*?^(?:---|\.\.\.)$|\Asep=.$")
_WORD_AND_NUMBER = re.compile(r"\s*\S+ +[\d.,]+\s*")
_NAME_OF_A_ROW = re.compile(r"[\w ]+ \d+|[A-Za-z]")  # As in "Week 1:" or "A:".
_ROW_OF_WORDS = re.compile(r"\s*(?>[^\W\d]{3,}+[\s,;|/•]*+){3,}")
_SIDES = re.compile(r"(?m)^([^\t\n]{1,200}?)(?: [-–—=→] |: )(.*)")
_SHORT_SIDE = re.compile(r"(?:\w+[ '’])?\w+ *")
_ALPHAGRAM = re.compile(r"(?m)^[^\W\d]+[ \t:,;=-]+(?=[^\W\d])")


def read_plain(text: str, tally: Tally, format: str | None = None, first: int = 1) -> None:
    """Read text whose first line has the number `first`. With no format, its first lines decide."""
    column = tally.options.column
    is_table = format in ("csv", "tsv", "crossword") or bool(column)
    if preamble := _PREAMBLE.search(text, 0, HEAD):
        tally.other("comment", [first], [preamble[0]])
        text = text.replace(preamble[0], "\n" * preamble[0].count("\n"), 1)
    text, format = _one_entry_a_line(text.replace("\N{NO-BREAK SPACE}", " "), format, is_table, tally)

    blocks = _blocks(text, first, tally)
    numbers, lines = next(blocks)
    blocks = chain([(numbers, lines)], blocks)
    if format not in _DESCRIPTIONS and (separator := separator_of(_sample(lines), is_table)):
        return read_separated(blocks, separator, _sample(lines), format, tally)
    headers = LIKELY_NAMES if is_table else WORD_NAMES
    _skip_titles(numbers, lines, () if format == "lines" else headers, tally)
    sample = _sample(lines)
    if format not in _DESCRIPTIONS:
        format = _format(sample, is_table, tally)
        if format == "words" and most(map(entries.DIVIDER.search, sample)):
            other = _way("definitions", sample)
            if other.entries != _way("words", sample).entries:
                tally.guessed("Each word of a line is taken.", "format", [other])
    if format == "columns":
        return read_separated(blocks, separator_of(sample, is_table=True) or " ", sample, None, tally)

    if column and column != "1" and (column.isdigit() or column.lower() not in text[:200].lower()):
        raise files.Unreadable("it has only one column", Remedy("Leave out the column"))
    clean = Cleaner(sample, format, tally.options.language)
    for numbers, lines in blocks:
        tally.add_texts(numbers, lines, clean)
    if most(len(clean(line).entries) > 1 for line in sample[:20]):
        format = "words"
    return tally.read_as(format, _DESCRIPTIONS[format])


def _one_entry_a_line(text: str, format: str | None, is_table: bool, tally: Tally) -> tuple[str, str | None]:
    """The text without its alphagrams, or with each card on one line, and its format if that settles it."""
    if not format and not is_table and _has_alphagrams(text):
        return _ALPHAGRAM.sub("", text), "words"
    if not format and not is_table and _is_grid(_sample(text[:HEAD].split("\n"))):
        return text, "words"
    if not format:
        text = _with_sides_as_columns(layouts.with_entries_apart(layouts.cards_as_rows(text)), tally)
    if format not in ("lines", "words") and (cards := layouts.one_card_a_line(text, is_table)):
        return cards, "definitions"
    return text, format


def _is_row_of_words(line: str) -> bool:
    """Three or more, all in one case. In "Food, rice, cake" the first may name the row."""
    are_pairs = "," in line and ";" in line  # "casa,house;gato,cat"
    has_one_case = line.islower() or line.isupper() or line.istitle()
    return has_one_case and not are_pairs and bool(_ROW_OF_WORDS.fullmatch(line))


def _is_grid(sample: Sequence[str]) -> bool:
    """Whether it is mostly rows of different four-letter words, whatever stands between the rows."""
    rows = [WORD.findall(line) for line in sample if _is_row_of_words(line)]
    words = [word.lower() for row in rows for word in row]
    are_most = len(words) > 8 and 2 * len(words) > len(WORD.findall(" ".join(sample)))
    has_header = any(tables.is_plain_header(row, 0.6) for row in rows[:1])
    return are_most and are_fours(words) and len(set(words)) > 0.9 * len(words) and not has_header


def _with_sides_as_columns(text: str, tally: Tally) -> str:
    """Make a table of lines like "A baby sheep: lamb" or "house = la casa", if the words may come second."""
    sample = [line[:200] for line in _sample(text[:HEAD].split("\n"))]
    rows = [found.groups() for found in map(_SIDES.match, sample) if found]
    if len(rows) <= 0.7 * len(sample) or not most(_SHORT_SIDE.fullmatch(right) for _, right in rows):
        return text
    left, right = tables.columns_of(rows)
    if not right.has_words or separator_of(sample, is_table=False):
        return text
    are_clues = not left.has_words and most(cell.count(" ") > 1 for cell in left.cells)
    if are_clues or tally.options.column:
        return _SIDES.sub(lambda found: f"{entries.without_bullet(found[1])}\t{found[2]}", text)
    other = Candidate.of(2, "the other side", right.cells)
    tally.guessed("The words come from the start of each line.", "column", [other])
    return text


def _blocks(text: str, first: int, tally: Tally) -> Iterator[Lines]:
    """Whole lines, a block at a time. A block does not end inside a quoted cell."""
    start = 0
    while start <= len(text):
        end = text.find("\n", start + BLOCK if start else HEAD)
        if end > 0 and text.count('"', start, end) % 2:
            end = text.find("\n", max(end, text.find('"', end, end + BLOCK)))
        end = len(text) if end < 0 else end
        files.check_size(end - start - HEAD, "a line")
        block = text[start:end]
        lines = block.split("\n")
        numbers: Sequence[int] = range(first, first + len(lines))
        tally.other("line", numbers, lines)
        if NEXT_ENTRY in block:
            numbers = [first + at for at, line in enumerate(lines) for _ in line.split(NEXT_ENTRY)]
            lines = block.replace(NEXT_ENTRY, "\n").split("\n")
        yield numbers, lines
        start, first = end + 1, numbers[-1] + 1
        tally.progress(end, len(text))


def _has_content(line: str) -> bool:
    return bool(re.search(r"\w", line)) and not entries.COMMENT.match(line.lstrip())


def _sample(lines: Sequence[str]) -> list[str]:
    return [entries.plain(line[:1000]) for line in islice(filter(_has_content, lines), tables.SAMPLE)]


def _has_alphagrams(text: str) -> bool:
    """Whether it is a study list, each line of which starts with its letters in order: AEST EAST SEAT."""
    rows = [WORD.findall(line.lower()) for line in _sample(text[:HEAD].split("\n"))]
    are_keyed = (len(row) > 1 and all(sorted(word) == list(row[0]) for word in row) for row in rows)
    return len(rows) > 2 and most(are_keyed, 0.7)


def _skip_titles(numbers: Sequence[int], lines: list[str], headers: Container[str], tally: Tally) -> None:
    places, texts = [at for at, line in enumerate(lines) if _has_content(line)], _sample(lines)
    clean = Cleaner(texts)
    for count, (at, text) in enumerate(zip(places, texts, strict=False), 1):
        next_line = "".join(lines[at + 1 : at + 2]).strip()
        if not _is_title(text.strip(), next_line, texts[count : count + 50], headers, clean):
            break
        tally.skip(numbers[at], lines[at].strip())
        lines[at] = ""


def _is_title(text: str, next_line: str, below: list[str], headers: Container[str], clean: Cleaner) -> bool:
    """Whether a line at the top of the file is a title, a header or a detail, and so no entry."""
    if re.fullmatch("={3,}|-{3,}", next_line) or text.isdigit() or not clean(text).entries:
        return True
    if _is_row_of_words(text) and are_fours(text.split(), 0.9) and _is_grid([text, *below]):
        return "word list" in text.lower()
    if DETAIL.match(text):  # "Date: 5 May", unless the entries have colons too.
        return not most(":" in line for line in below)
    if text.strip('",;').isalpha():  # "Word", or "Animals" above BEAR and WOLF.
        return name_of(text) in headers or (text.istitle() and most(map(str.isupper, below), 0.9))
    is_header = bool(headers) and tables.is_plain_header(WORD.findall(text), 0.9, LIKELY_NAMES)
    if is_header or clean.starts_with_a_word(text) or not below:
        return is_header
    stands_apart = SENTENCE_CASE.match(text) and not next_line and not most(map(SENTENCE_CASE.match, below))
    is_only_phrase = " " in text and text[0].isupper() and most(map(clean.starts_with_a_word, below), 0.7)
    return bool(stands_apart or is_only_phrase or TITLE.search(text[:40]))


def _format(sample: Sequence[str], is_table: bool, tally: Tally) -> str:
    """One of _DESCRIPTIONS, or "columns" for a table with spaces between its cells."""
    if most(_WORD_AND_NUMBER.fullmatch(line) for line in sample):  # "able 512"
        return "columns"
    cleaned = map(Cleaner(sample, "lines", tally.options.language), sample)
    lines = [line for line in cleaned if line.entries and (len(line.entries[-1]) > 1 or line.meaning)]
    phrases = [line.entries[0] for line in lines if len(line.entries) == 1 and " " in line.entries[0]]
    with_more = [line for line in lines if line.label or WORD.search(line.meaning)]
    commas = [line.strip(", ").count(",") for line in sample]
    size = sum(len(line.entries) for line in lines)
    are_phrases = 2 * len(phrases) >= max(size, 1) and not most(
        map(entries.DIVIDER.search, sample), NEARLY_ALL
    )
    if are_phrases:  # "able bake calm", or "bake to cook"
        format = _format_of_phrases(phrases, len(lines), is_table)
    elif 2 * len(with_more) > len(lines):  # "bake: to cook", or "Food: cake, rice"
        format = _format_of_heads(with_more)
    else:  # A list that was wrapped has few short rows, unlike "casa, house" among "mesa, table, desk".
        format = None if most(commas) and commas.count(1) > max(1, len(commas) / 4) else "lines"
    if format:
        return format
    choices = ["words", "definitions", "lines"] if are_phrases else ["words", "definitions"]
    ways = [_way(format, sample) for format in choices]
    if is_prose(" ".join(sample).split(), 0.15) and most(line.count(" ") > 5 for line in sample):
        raise Ambiguous(tally.source, "It looks like prose, and not like a word list.", "format", ways)
    raise Ambiguous(tally.source, "What does a line hold?", "format", ways)


def _way(format: str, sample: Sequence[str]) -> Candidate:
    taken = (each.entries for each in map(Cleaner(sample, format), sample))
    return Candidate.of(format, _DESCRIPTIONS[format], chain(*taken))


def _format_of_heads(lines: Sequence[entries.Cleaned]) -> str | None:
    """What starts each line is a word, unless it names a group of them. None if that is in doubt."""
    if most(_NAME_OF_A_ROW.fullmatch(line.label or line.entries[0]) for line in lines):
        return "words"
    rests = (" ".join(line.entries) if line.label else line.meaning for line in lines)
    rest = set(WORD.findall(" ".join(rests)))
    if is_prose(rest) and not are_fours(rest, NEARLY_ALL):
        return "definitions"
    if most(line.label for line in lines):  # Many lines like "Food: cake, rice" may be a thesaurus.
        return "words" if len(lines) <= 30 else None
    may_be_groups = len(rest) >= 2 * len(lines) and are_fours(rest, 0.5)
    return None if may_be_groups else "definitions"


def _format_of_phrases(phrases: Sequence[str], lines: int, is_table: bool) -> str | None:
    """For lines of words with nothing but spaces between them. None if it is in doubt."""
    rows = [list(filter(WORD.search, phrase.split())) or [phrase] for phrase in phrases]
    firsts, words = [row[0].lower() for row in rows], [word.lower() for row in rows for word in row]
    rest = [word for row in rows for word in row[1:]]
    if most(re.fullmatch(FOREIGN_ARTICLE, first) for first in firsts):  # "la casa house" or "la casa blanca"
        return "lines" if is_table or len(rest) < 1.5 * len(rows) else None
    is_grid = len(rows) > 4 or are_fours(words, NEARLY_ALL)
    are_sight_words = is_grid and len(set(words)) == len(words)  # THE and OF come once each.
    are_sounds = most((len(word.rstrip("012")) < 3 for word in rest), NEARLY_ALL)
    if are_sounds or (is_prose(rest) and not are_sight_words):  # "bake B EY1 K", or "bake to cook"
        if is_table:  # A table of one column, each cell of which is one entry.
            return "lines"
        may_be_phrases = len(rest) < 1.5 * len(rows) or len(rows) <= max(NEARLY_ALL * lines, 1)
        return None if may_be_phrases or is_prose(firsts, 0.3) else "definitions"
    if most(len([word for word in row if not TAG.fullmatch(word)]) < 3 for row in rows):  # "casa house"
        return "columns" if len(rows) > 1 else "lines"
    only_firsts_are_sorted = len(rows) > 3 and firsts == sorted(firsts) and words != sorted(words)
    lengths_differ = len(set(map(len, words))) > 1
    return None if lengths_differ and (only_firsts_are_sorted or is_prose(rest)) else "words"
