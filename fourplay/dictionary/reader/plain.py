"""Plain text: separated values, a word a line, definitions, many words a line, and user dictionaries."""

import csv
import re
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, islice

from fourplay.dictionary.read_options import Ambiguous, Candidate, Question
from fourplay.dictionary.reader.entries import (
    COMMENT,
    SENTENCE_CASE,
    TAG,
    TITLE,
    WORD,
    Cleaner,
    items_of,
    most,
    plain,
    word_set,
)
from fourplay.dictionary.reader.files import (
    FRESH_COPY,
    MOST_UNTIDY,
    UNTIDY,
    Unreadable,
    check_count,
    check_size,
)
from fourplay.dictionary.reader.tables import (
    DETAIL_NAMES,
    LIKELY_NAMES,
    MOST_COLUMNS,
    SAMPLE,
    WORD_NAMES,
    Block,
    columns_of,
    examples,
    is_known,
    name_of,
    read_table,
)
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy

Lines = tuple[range, list[str]]

HEAD = 1 << 16  # The characters from which a shape is judged.
BLOCK = 1 << 13  # Those that are read at a time after that.
MOST_LINES_IN_A_CELL = 30
USER_DICTIONARY = re.compile(
    r"(?P<LibreOffice>OOoUserDict1)|(?P<Aspell>personal_ws-)|(?P<Gboard># Gboard Dictionary)"
    r"|(?P<Android>dictionary=\w+:)|(?P<AndroidXML>\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)?<wordlist)"
)
_WORD_IN_DICTIONARY = {
    "LibreOffice": r"(?!OOoUserDict1|\w+: |---)(.+)",
    "Aspell": r"(?!personal_ws-)(.+)",
    "Gboard": r"(?!#)[^\t]*\t([^\t]+)",
    "Android": r" *word=([^,]+)(?!.*not_a_word=true)",
    "AndroidXML": r"<w\b[^<>]*>([^<>]+)</w>",
}
_SEPARATORS = {"\t": "tabs", "|": "bars", ";": "semicolons", ",": "commas", "~": "tildes", "  ": "spaces"}
_DESCRIPTIONS = {
    "lines": "one entry a line",
    "definitions": "a word and its meaning on each line",
    "words": "many words a line",
}
_PREAMBLE = re.compile(r"(?ms)^/\*.*?\*/|\A---\n\w+:.*?^(?:---|\.\.\.)$|\Asep=.$")
# Other ways to lay out a word and its meaning: indented below it, on the next line, or all on one line.
_RUN_ON = re.compile(r"(?m)^\S.*(?:\n[ \t]+[^\W\d]\S* +[^\W\d].*)+")
_TWO_LINE_CARD = re.compile(r"(?m)^[^\W\d]+[^\S\n]*\n\S+[^\S\n]+\S.*$(?!\n\S+[^\S\n]+\S)")
_ALPHAGRAM = re.compile(r"(?m)^[^\W\d]+[ \t:,;=-]+(?=[^\W\d])")
_SEPARATES_MEANING = re.compile(r"[^\W\d]:|\w \d+:| [-–—=] |—|\w=|^[A-Z]{2,} [a-z]")
_LINKING = word_set(
    "a an the of to or and in with for that by on as is from which who de la el que un una le du des et der "
    "die das und zu ein di che en att och som het van и в на"
)


def read_plain(text: str, tally: Tally, format: str | None = None, first: int = 1) -> None:
    """Read text whose first line has the number `first`. With no format, its first lines decide."""
    if found := _PREAMBLE.search(text, 0, HEAD):
        tally.other("comment", [first], [found[0]])
        text = text[: found.start()] + "\n" * found[0].count("\n") + text[found.end() :]
    if not (format or tally.options.column) and _has_alphagrams(text):
        text, format = _ALPHAGRAM.sub("", text), "words"
    blocks = _blocks(text if format in ("lines", "words") else _one_entry_a_line(text), first, tally)
    numbers, lines = next(blocks)
    blocks = chain([(numbers, lines)], blocks)
    is_table = format in ("csv", "tsv", "crossword") or bool(tally.options.column)
    if (is_table or not format) and (separator := _separator(_sample(lines), is_table)):
        return _read_separated(blocks, separator, _sample(lines), format, tally)
    for at in list(_titles(lines, () if format == "lines" else LIKELY_NAMES if is_table else WORD_NAMES)):
        tally.skip(numbers[at], lines[at].strip())
        lines[at] = ""
    sample = _sample(lines)
    shape = format if format in _DESCRIPTIONS else _shape(sample, tally)
    if shape == "columns":
        return _read_separated(blocks, " ", sample, format, tally)
    if (column := tally.options.column) and column != "1" and column.lower() not in text[:200].lower():
        raise Unreadable("it has only one column", Remedy("Leave out the column"))
    if not most((line.strip(' "').isalpha() for line in sample), 0.1):
        # Refused now, and not after the work.
        check_count(text.count("\n") - text.count("\n\n"), UNTIDY, MOST_UNTIDY)
    clean = Cleaner(sample, shape, tally.options.language)
    for numbers, lines in blocks:
        tally.add(numbers, lines, clean)
    shape = "words" if most(len(clean(line).entries) > 1 for line in sample[:20]) else shape
    return tally.read_as(shape, _DESCRIPTIONS[shape])


def read_user_dictionary(text: str, tally: Tally) -> None:
    """The dictionary of an office suite, a spelling checker or a phone keyboard. Its first line names it."""
    found = USER_DICTIONARY.match(text)
    kind = found.lastgroup or "" if found else ""
    if re.search(r"(?m)^type: negative$", text[:200]):
        raise Unreadable("it is a list of words to avoid", Remedy("Name a dictionary of words to accept"))
    pattern = re.compile(("" if kind == "AndroidXML" else "^") + _WORD_IN_DICTIONARY[kind])
    for numbers, lines in _blocks(text, 1, tally):
        words = [
            (at, word) for at, line in zip(numbers, lines, strict=True) for word in pattern.findall(line)
        ]
        # In LibreOffice, = shows where a word may be hyphenated.
        tally.add([at for at, _ in words], [plain(word).replace("=", "") for _, word in words])
    tally.read_as("dictionary", f"a user dictionary of {kind.removesuffix('XML')}")


def _blocks(text: str, first: int, tally: Tally) -> Iterator[Lines]:
    """Whole lines, a block at a time. A block does not end inside a quoted cell."""
    start = 0
    while start <= len(text):
        end = _line_end(text, start + BLOCK if start else HEAD)
        if text.count('"', start, end) % 2 and (closing := text.find('"', end, end + BLOCK)) > 0:
            end = _line_end(text, closing)
        check_size(end - start - HEAD, "a line")
        lines = text[start:end].split("\n")
        tally.other("line", range(first, first + len(lines)), lines)
        yield range(first, first + len(lines)), lines
        start, first = end + 1, first + len(lines)
        if tally.options.progress:
            tally.options.progress(end, len(text))


def _line_end(text: str, start: int) -> int:
    end = text.find("\n", start)
    return len(text) if end < 0 else end


def _has_content(line: str) -> bool:
    return bool(re.search(r"\w", line)) and not COMMENT.match(line.lstrip())


def _sample(lines: Sequence[str]) -> list[str]:
    return [plain(line[:1000]) for line in islice(filter(_has_content, lines), SAMPLE)]


def _has_alphagrams(text: str) -> bool:
    """Whether it is a study list, each line of which starts with its letters in order: AEST EAST SEAT."""
    lines = [
        (_ALPHAGRAM.match(line), WORD.findall(line.lower())) for line in _sample(text[:HEAD].split("\n"))
    ]
    keyed = (found and all(sorted(word) == [*words[0]] for word in words) for found, words in lines)
    return len(lines) > 2 and most(keyed, 0.7)


def _one_entry_a_line(text: str) -> str:
    """Bring each meaning onto the line of its word, if the text is laid out as flash cards often are."""
    head = text[:HEAD].strip()
    for between in ";|" if "\n" not in head else ():
        cards = head.split(between)
        if len(cards) > 1 and most((re.match(r"\s*\w+(?:[,\t:]| - )", card) for card in cards), 0.7):
            return text.replace(between, "\n")
    for layout in (_RUN_ON, _TWO_LINE_CARD):
        # Stray indentation in a list of phrases, or of many words a line, is no such layout.
        found = layout.findall(head)
        if 3 * len(found) > len(re.findall(r"(?m)^\S", head)) and _linking(" ".join(found).split()):
            return layout.sub(lambda card: card[0].replace("\n", "  ") + "\n" * card[0].count("\n"), text)
    return text


def _separator(sample: Sequence[str], is_table: bool) -> str | None:
    """The first that divides most lines, and sets words apart. In a known table, the commonest will do."""
    divided = {}
    # Commas and semicolons also turn up inside cells, but seldom before the first cell ends.
    order = ";," if most(re.match(r"(?:[^,;]|,\d)*+;", line) for line in sample) else ",;"
    for separator in ("\t", "|", *order, "~", "  "):
        rows = [row for row in _rows([line.strip(" ") for line in sample], separator) if len(row) > 1]
        divided[separator] = len(rows)
        if not rows or (not is_table and 2 * len(rows) <= len(sample)) or 4 * len(rows) < len(sample):
            continue
        is_list = (len(rows) == 1 and not all(map(is_known, rows[0]))) or max(map(len, rows)) > MOST_COLUMNS
        if not is_table and (is_list or most(_SEPARATES_MEANING.search(row[0]) for row in rows)):
            return None
        if any(column.has_words and 2 * len(column.cells) > len(rows) for column in columns_of(rows)):
            return separator
    commonest = max("\t|;,", key=divided.__getitem__)
    return commonest if is_table and 2 * divided[commonest] >= len(sample) else None


def _read_separated(
    blocks: Iterator[Lines], separator: str, sample: Sequence[str], format: str | None, tally: Tally
) -> None:
    def parsed() -> Iterator[Block]:
        for numbers, lines in blocks:
            if "#" in (joined := "".join(lines)) or "//" in joined:
                kept = ["" if COMMENT.match(line.lstrip()) else line for line in lines]
                tally.other("comment", numbers, [a * (not b) for a, b in zip(lines, kept, strict=True)])
                lines = kept
            yield numbers, _rows(lines, separator)

    is_scored = most((re.match(r"[^;]+; *(\d\d?|100) *(;|$)", line) for line in sample), 0.9)
    place = read_table(parsed(), tally)
    if format == "crossword" or (is_scored and tally.column == "1" and not format):
        tally.capitals_mark_names = False
        tally.read_as("crossword", "a crossword list")
    elif place == "every column":
        tally.read_as("words", _DESCRIPTIONS["words"])
    else:
        table = f"a table with {_SEPARATORS.get(separator, 'spaces')}"
        tally.read_as("tsv" if separator == "\t" else "csv", f"{table}, {place}" if place else table)


def _rows(lines: list[str], separator: str) -> list[list[str]]:
    """A row for each line. A quoted cell of several lines is in the row of its first."""
    if separator == " ":
        return list(map(str.split, lines))
    if separator == "  ":
        return [re.split(r"  +", line.strip()) for line in lines]
    try:
        if len(rows := list(csv.reader(lines, delimiter=separator, skipinitialspace=True))) == len(lines):
            return rows
        lines, opening = list(lines), re.compile(rf'(?:^|[{separator}]) *"(?![{separator}])(?:[^"]|"")*+$')
        for at, line in enumerate(lines):
            if opening.search(line):
                following = range(at + 1, min(at + MOST_LINES_IN_A_CELL, len(lines)))
                end = next((end for end in following if lines[end].count('"') % 2), at)
                if re.match(rf'(?:[^"]|"")*+" *(?:[{separator}]|$)', lines[end]):
                    lines[at : end + 1] = ["\n".join(lines[at : end + 1]), *[""] * (end - at)]
        return [next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines]
    except csv.Error:
        raise Unreadable("a cell is too long, or a quotation mark is never closed", FRESH_COPY) from None


def _titles(lines: Sequence[str], headers: Container[str]) -> Iterator[int]:
    """The places of the titles, headers and details above the first entry."""
    places = [at for at, line in enumerate(lines[:SAMPLE]) if _has_content(line)]
    texts = [plain(lines[at][:1000]).strip() for at in places]
    clean = Cleaner(texts)
    entries = [clean(text).entries for text in texts]
    are_words = [most(map(WORD.fullmatch, each)) for each in entries]
    for count, (at, text) in enumerate(zip(places, texts, strict=True)):
        below = texts[count + 1 :]
        if re.fullmatch("={3,}|-{3,}", "".join(lines[at + 1 : at + 2]).strip()) or not entries[count]:
            is_title = True
        elif ":" in text and name_of(text.partition(":")[0]) in DETAIL_NAMES:
            is_title = not most(":" in other for other in below)
        elif text.strip('",;').isalpha():
            is_title = name_of(text) in headers or (text.istitle() and most(map(str.isupper, below), 0.9))
        elif are_words[count] or re.match("[A-Z]{2,} [a-z]", text) or not below:
            is_title = False
        else:
            stands_out = not lines[at + 1].strip() and not most(map(SENTENCE_CASE.match, below))
            is_phrase = " " in text and text[0].isupper()
            is_title = text.isdigit() or bool(TITLE.search(text[:40])) or (is_phrase and most(are_words))
            is_title = is_title or (stands_out and bool(SENTENCE_CASE.match(text)))
        if not is_title:
            return
        yield at


def _shape(sample: Sequence[str], tally: Tally) -> str:
    """One of _DESCRIPTIONS, or "columns" for a table with spaces between its cells."""
    clean = Cleaner(sample, language=tally.options.language)
    cleaned = [each for each in map(clean, sample) if each.entries]
    if most(len(items_of(each.meaning.lstrip(" :-–—"))) > 2 for each in cleaned):
        raise _doubt(sample, ("words", "definitions"), tally)  # Groups, or a thesaurus.
    if most(each.label for each in cleaned):
        return "words"
    if most(len(each.entries[0]) == 1 and " " in each.meaning.strip(": ") for each in cleaned):
        return "words"
    if most(re.fullmatch(r"\s*\S+ +[\d.,]+\s*", line) for line in sample):
        return "columns"
    phrases = [each.entries[0] for each in cleaned if len(each.entries) == 1 and " " in each.entries[0]]
    rows = [row for phrase in phrases if (row := [word for word in phrase.split() if WORD.search(word)])]
    if 2 * len(rows) <= len(cleaned):
        return "lines"
    if most(row[0].isupper() and len(row[0]) > 1 and not " ".join(row).isupper() for row in rows):
        return "definitions"
    words, firsts = [word.lower() for row in rows for word in row], [row[0].lower() for row in rows]
    if _linking(word for row in rows for word in row[1:]):
        # In a list of sight words none comes twice, and in prose the lines start with them too.
        if len(rows) > 1 and not _linking(firsts, 0.3) and (len(rows) < 5 or len(set(words)) < len(words)):
            return "definitions"
    elif most(sum(not TAG.fullmatch(word) for word in row) < 3 for row in rows):
        return "columns" if len(rows) > 1 else "lines"
    elif len(rows) < 4 or firsts != sorted(firsts) or words == sorted(words) or len({*map(len, words)}) == 1:
        return "words"  # Nothing marks the first words as headwords.
    raise _doubt(sample, ("words", "definitions", "lines"), tally)


def _linking(words: Iterable[str], share: float = 0.1) -> bool:
    """Whether there are as many words like "the" and "of" as in a sentence."""
    return most((word.lower() in _LINKING for word in words), share)


def _doubt(sample: Sequence[str], formats: Sequence[str], tally: Tally) -> Ambiguous:
    candidates = []
    for format in formats:
        entries = (entry for each in map(Cleaner(sample, format), sample) for entry in each.entries)
        candidates.append(Candidate(format, _DESCRIPTIONS[format], examples(entries)))
    return Ambiguous(tally.source, Question("What does a line hold?", "format", candidates))
