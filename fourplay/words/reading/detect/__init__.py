"""Choosing the reader for a file. All of the choosing is in this package, and its order is in this module.

Readers are imported only once they are chosen, since a plain list takes less time to read than they to load.
"""

from collections.abc import Iterator, Sequence
from importlib import import_module

from fourplay.text import quoted, series
from fourplay.words.reading.detect import signs
from fourplay.words.reading.errors import Mismatch, Unreadable, not_a_list
from fourplay.words.reading.parts.sample import Line, filled_lines
from fourplay.words.reading.parts.titles import header_fields
from fourplay.words.reading.shape import Shape, Source

# The module in `shapes` and the function that reads each format.
_READERS = {
    "lines": "one_a_line.read",
    "words": "many_a_line.read",
    "definitions": "one_a_line.read_definitions",
    "csv": "table.read",
    "tsv": "table.read",
    "crossword": "table.read_crossword",
    "json": "json_text.read",
    "jsonl": "json_text.read_lines",
    "yaml": "yaml_text.read",
    "toml": "toml_text.read",
    "markdown": "markdown.read",
    "code": "source_code.read",
    "hunspell": "hunspell.read",
}
FORMATS = tuple(_READERS)
_TABLES = ("csv", "tsv", "crossword")
_WITHOUT_COLUMNS = ("lines", "words", "definitions", "hunspell")
_WORD_PROCESSORS = {"docx": "word_processor.read_word", "odt": "word_processor.read_open_document"}


def shape_of(source: Source, office: str | None) -> Shape:
    """The shape that the content shows, unless the user says otherwise. `office` is as `packing` found it."""
    format, column = (source.overrides.format or "").strip().lower(), source.overrides.column
    if format and format not in FORMATS:
        raise Unreadable(f"there is no format called {quoted(format)}. Choose {series(FORMATS, 'or')}.")
    if column and format in _WITHOUT_COLUMNS:
        raise Unreadable(f"the format {format} has no columns. Leave out --column or --format.")
    source = source._replace(overrides=source.overrides._replace(format=format or None))
    if office and office not in _WORD_PROCESSORS:
        return _read("workbook.read", source, office)
    if source.overrides.sheet:
        raise Unreadable("it is not a workbook, so it has no sheets. Leave out --sheet.")
    if office:
        return _read(_WORD_PROCESSORS[office], source)
    if not format and (kind := signs.user_dictionary(source.document)):
        return _read(f"user_dictionary.read_{kind}", source)
    if signs.is_a_web_page(source.document):
        raise not_a_list("a web page or XML")
    return _text(source, whole_file=True)


def shape_of_part(source: Source) -> Shape:
    """For a sheet, a table or a listing within a file."""
    return _text(source, whole_file=False)


def _text(source: Source, *, whole_file: bool) -> Shape:
    document, format = source.document, source.overrides.format
    lines = filled_lines(document)
    if not format and not source.overrides.column and lines and all(line.text.isalpha() for line in lines):
        return _read(_READERS["lines"], source)
    if format in ("json", "jsonl", None) and (above := signs.lines_above_json(document, lines)) is not None:
        is_fenced = whole_file and not format and signs.is_markdown(document, lines) and above > 0
        if not is_fenced:
            document.hide_top(above)
            return _read(
                _READERS[format or ("jsonl" if signs.is_json_lines(document.sample) else "json")], source
            )
    if format in ("json", "jsonl", "yaml", "toml", "markdown", "code", "hunspell"):
        return _read(_READERS[format], source)
    doubts = []
    fields = header_fields(document.sample, lines)
    for guess in () if format else _likely_formats(source, lines, whole_file=whole_file):
        try:
            if guess == "markdown":
                document.hide_top(fields)
            return _read(_READERS[guess], source)
        except Mismatch as mismatch:
            if signs.has_named_fields(lines):
                raise
            doubts.append(f"It was read as plain text because {mismatch}")
    document.hide_top(fields)
    return _plain_text(source, filled_lines(document) if document.hidden else lines)._replace(
        doubts=doubts[:1]
    )


def _likely_formats(source: Source, lines: Sequence[Line], *, whole_file: bool) -> Iterator[str]:
    """Those with a parser of their own, which has the last word."""
    document = source.document
    if whole_file and not source.overrides.column and signs.is_hunspell(lines, source.affixes):
        yield "hunspell"
    is_markdown = whole_file and signs.is_markdown(document, lines)
    if is_markdown and any(text.startswith("```") for text in document.sample):
        yield "markdown"  # The signs of other formats may be within its fences.
    if signs.is_toml(lines):
        yield "toml"
    if signs.is_source_code(document):
        yield "code"
    has_front_matter = document.sample[0] == "---" and header_fields(document.sample, lines)
    if (signs.is_yaml(lines) or signs.has_named_fields(lines)) and not has_front_matter:
        yield "yaml"
    if is_markdown:
        yield "markdown"


def _plain_text(source: Source, lines: Sequence[Line]) -> Shape:
    """No parser can say what plain text means, so the shape goes by the habits of its lines."""
    from fourplay.words.reading.detect import layout, tabular

    format, column = source.overrides.format, source.overrides.column
    if format in _TABLES or column:
        table = tabular.best_table(source.document, lines)
    elif format:
        return _read(_READERS[format], source)
    elif marks := signs.marks_of_cards(lines):
        return _read("cards.read_across", source, marks)
    elif signs.has_cards_on_two_lines(lines):
        return _read("cards.read_down", source)
    elif labelled := layout.labelled_format(lines):
        return _read(_READERS[labelled], source)
    elif not (found := tabular.convincing_table(source.document, lines)):
        return _read(_READERS[layout.text_format(lines)], source)
    elif tabular.is_a_grid_of_words(table := found):
        return _read(_READERS["words"], source)
    if not format and tabular.is_a_crossword_list(table):
        format = "crossword"
    return _read(_READERS[format or "csv"], source, table)


def _read(reader: str, source: Source, *found: object) -> Shape:
    """`found` is what was worked out in choosing, and the reader need not work out again."""
    module, _, function = reader.partition(".")
    shape: Shape = getattr(import_module(f"fourplay.words.reading.shapes.{module}"), function)(source, *found)
    return shape
