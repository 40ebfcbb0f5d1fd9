"""Hunspell dictionaries: stems in a .dic file, and the rules for their other forms in an .aff file.

Compounds are not made. `scripts/compare_hunspell.py` checks the result against libhunspell.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain

from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading.document import LINE_LIMIT, Document, line_too_long, tidy
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.parts.affix_file import AffixFile, read_affix_file
from fourplay.words.reading.parts.short_forms import ShortForms
from fourplay.words.reading.shape import Batch, Shape, Source

# A stem and its flags, before any fields such as "po:noun". A comment gives two empty strings.
_LINE = re.compile(
    r"(?m)^(?:(?![#/\t]|```) *((?:[^/\\ \t\n]+|\\/?| (?! *(?:\S\S:|\t|$)))*+)(?:/([^ \t\n]*))?)?.*"
)


def read(source: Source) -> Shape:
    if (data := source.affixes()) is None:
        raise Unreadable(
            "it is a Hunspell dictionary, and the .aff file that gives its other forms is missing. "
            "Put that beside it under the same name, or give --format lines to read the stems alone."
        )
    batches = _batches(source.document, read_affix_file(data))
    description = "a Hunspell dictionary, with the forms from its .aff file"
    return Shape("hunspell", description, batches, "stem", capitals="mark names")


def _batches(document: Document, affixes: AffixFile) -> Iterator[Batch]:
    """Long stems go by at once. Short words wait for the end, since a later line may forbid one."""
    forms = ShortForms(affixes)
    spelled = _speller(affixes)
    ignored = affixes.context.ignore
    stems: dict[str, int] = {}  # With the line of each.
    derived: dict[str, int] = {}
    forbidden_stems: set[str] = set()
    forbidden_forms: set[str] = set()
    for first, lines in _lines(document):
        long_stems = []
        for number, (stem, written) in enumerate(lines, first):
            if ignored:
                stem = stem.translate(ignored.tr)
            if not stem or not forms.may_have_any(stem):
                long_stems.append(stem)
                continue
            long_stems.append("")
            flags = frozenset(affixes.context.parse_flags(written))
            if forms.forbidden in flags:
                forbidden_stems.add(stem)
                forbidden_forms.update(forms.of(stem, flags))
                continue
            if forms.stands_alone(flags):
                if len(stem) > WORD_LENGTH:
                    long_stems[-1] = stem
                else:
                    stems.setdefault(stem, number)
            for form in forms.of(stem, flags):
                derived.setdefault(form, number)
        yield Batch(long_stems, range(first, first + len(long_stems)))
    words = {form: line for form, line in derived.items() if form not in forbidden_forms} | stems
    allowed = sorted((line, word) for word, line in words.items() if word not in forbidden_stems)
    yield Batch([spelled(word) for _, word in allowed], [line for line, _ in allowed])


def _speller(affixes: AffixFile) -> Callable[[str], str]:
    """OCONV turns the dictionary's own spelling into the one that people use."""
    converted = affixes.settings.get("OCONV", str)
    return lambda word: tidy(converted(word))


def _lines(document: Document) -> Iterator[tuple[int, list[tuple[str, str]]]]:
    """Each line's stem and flags. The text is not tidied, since any character may be a flag."""
    first, held = 1, ""
    counted = False
    for text in chain(document.decoded(keep_stray_bytes=True), ["\n"]):
        held += text.replace("\ufeff", "")
        held = re.sub(r"\r\n|\r(?!\Z)", "\n", held) if "\r" in held else held
        block, line_end, held = held.rpartition("\n")
        if len(held) > LINE_LIMIT:
            raise line_too_long(first)
        if not line_end:
            continue
        if not counted:
            block, counted = re.sub(r"\A((?:\s|#.*)*+)\d+(?!\S).*", r"\1", block), True
        lines = _LINE.findall(block)
        yield first, lines
        first += len(lines)
