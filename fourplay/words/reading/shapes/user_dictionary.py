"""The user dictionaries of office suites, spelling checkers and phone keyboards. Their first line names them.

Those of Word, Pages, Firefox and Chrome are one word a line, and need no reader of their own.
"""

from collections.abc import Callable, Iterator

from fourplay.words.reading.document import Document
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.shape import Shape, Source, batched

Entries = Iterator[tuple[int, str]]


def read_libreoffice(source: Source) -> Shape:
    """Fields, a rule, then the words. In a word, = shows where it may be hyphenated."""
    sample = [line.strip() for line in source.document.sample]
    if "---" not in sample:
        raise Unreadable("it is a LibreOffice dictionary that is cut short. Get a fresh copy.")
    rule = sample.index("---") + 1
    if "type: negative" in sample[:rule]:
        raise Unreadable("it is a LibreOffice list of words to avoid. Name a dictionary of words to accept.")
    return _shape(source, "a LibreOffice dictionary", rule, lambda line: line.replace("=", ""))


def read_aspell(source: Source) -> Shape:
    return _shape(source, "an Aspell personal dictionary", 1, str.strip)


def read_gboard(source: Source) -> Shape:
    """A shortcut, the word and its language, with tabs between."""

    def word_in(line: str) -> str:
        return "" if line.startswith("#") else line.partition("\t")[2].partition("\t")[0]

    return _shape(source, "a Gboard dictionary", 0, word_in)


def read_android(source: Source) -> Shape:
    """Lines of fields, such as word=able,f=120. Other lines give shortcuts and likely next words."""

    def word_in(line: str) -> str:
        fields = dict(field.partition("=")[::2] for field in line.strip().split(","))
        return "" if fields.get("not_a_word") == "true" else fields.get("word", "")

    return _shape(source, "an Android keyboard's list", 0, word_in)


def read_android_xml(source: Source) -> Shape:
    """<wordlist><w f="120">able</w></wordlist>"""
    entries = batched(_words_in_xml(source.document))
    return Shape("dictionary", "an Android keyboard's list", entries, "field")


def _words_in_xml(document: Document) -> Entries:
    from xml.parsers import expat

    parser = expat.ParserCreate("utf-8")
    found: list[tuple[int, str]] = []
    text: list[str] = []

    def end(tag: str) -> None:
        if tag == "w":
            found.append((parser.CurrentLineNumber, "".join(text).strip()))

    parser.StartElementHandler = lambda tag, attributes: text.clear()
    parser.CharacterDataHandler = text.append
    parser.EndElementHandler = end
    try:
        for _, block in document.blocks(whole_lines=False):
            parser.Parse(block.encode("utf-8", "replace"))
            yield from found
            found.clear()
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise Unreadable(f"the XML is broken at line {error.lineno:,}. Get a fresh copy.") from None
    yield from found


def _shape(source: Source, description: str, header_lines: int, word_in: Callable[[str], str]) -> Shape:
    lines = source.document.lines()
    entries = ((number, word_in(line).strip()) for number, line in lines if number > header_lines)
    header = list(enumerate(source.document.sample[:header_lines], 1))
    return Shape("dictionary", description, batched(entries), "field", header)
