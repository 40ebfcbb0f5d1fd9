"""A Hunspell .aff file, as in hunspell(5). spylls reads the directives that bear on simple words."""

import codecs
import re
import string
import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

from spylls.hunspell.readers.aff import Context, make_affix, read_directive

from fourplay.text import decode
from fourplay.words.reading.errors import Unreadable

# The others are for suggestions and compounds. A fault in one of those is no reason to refuse a dictionary.
_DIRECTIVES = re.compile(
    "FLAG|IGNORE|OCONV|NEEDAFFIX|PSEUDOROOT|FORBIDDENWORD|ONLYINCOMPOUND|CIRCUMFIX|FULLSTRIP|COMPLEXPREFIXES"
)
_NOT_IN_WORDS = frozenset(string.punctuation + string.digits)


class AffixFile(NamedTuple):
    settings: dict[str, Any]  # By directive.
    prefixes: list[Any]
    suffixes: list[Any]
    context: Any  # It knows how flags are written.


def declared_encoding(affixes: bytes) -> str | None:
    """The encoding that the SET line names."""
    if found := re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)SET\s+(?:microsoft-)?([\w-]+)", affixes):
        try:
            name = codecs.lookup(found[1].decode()).name
            bytes(range(256)).decode(name, "replace")
        except (LookupError, ValueError):
            return None
        return "utf-8" if name.startswith("utf") else name
    return None


class _Flags(Context):  # type: ignore[misc]
    are_bytes = False
    flag_synonyms: dict[str, frozenset[str]]

    def parse_flags(self, written: str | None) -> Any:
        """Unless FLAG says otherwise a flag is a byte, even in a UTF-8 file."""
        if not written:
            return ()
        if self.flag_synonyms:
            return self.flag_synonyms.get(written, ())
        if self.flag_format == "num":
            return [number.lstrip("0") or "0" for number in written.split(",")]
        if self.are_bytes and self.flag_format != "UTF-8":
            written = written.encode("utf-8", "surrogateescape").decode("latin-1")
        return super().parse_flags(written)

    def parse_flag(self, written: str) -> str:
        """One flag is never an alias."""
        aliases, self.flag_synonyms = self.flag_synonyms, {}
        try:
            return str(next(iter(self.parse_flags(written))))
        finally:
            self.flag_synonyms = aliases


def read_affix_file(data: bytes) -> AffixFile:
    context = _Flags()
    context.are_bytes = declared_encoding(data) == "utf-8"
    text = _text(data)
    lines = [(number, line.strip(" \t")) for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    if lines and not any(re.match(r"[A-Z]+(\s|$)", line) for _, line in lines):
        raise Unreadable("its .aff file is not a Hunspell affix file. Get a fresh copy of both files.")
    found = AffixFile({}, [], [], context)
    # FLAG and IGNORE hold for the whole file, wherever they stand.
    lines.sort(key=lambda line: not line[1].startswith(("FLAG", "IGNORE")))
    remaining = iter(lines)
    for number, line in remaining:
        try:
            with warnings.catch_warnings(action="ignore"):
                _read_directive(line, remaining, found)
        except Exception:  # spylls does not check its input, so any kind may come.
            raise Unreadable(
                f"its .aff file is broken at line {number:,}. Get a fresh copy of both files."
            ) from None
    return found


def _text(data: bytes) -> str:
    declared = declared_encoding(data)
    if declared == "utf-8":
        return data.decode("utf-8-sig", "surrogateescape")  # Comments and flags need not be sound UTF-8.
    text = decode(data)
    saved_as_utf8 = text.encode() == data.removeprefix(codecs.BOM_UTF8)
    return data.decode(declared, "replace") if declared and not saved_as_utf8 else text


def _read_directive(line: str, remaining: Iterator[tuple[int, str]], found: AffixFile) -> None:
    name, *values = _fields(line)
    context = found.context
    if name in ("PFX", "SFX"):
        flag, crosses, count = context.parse_flag(values[0]), values[1], int(values[2])
        for _ in range(count):
            kind, _, strip, add, *rest = _fields(next(remaining)[1])
            if kind != name:
                raise ValueError("the table has fewer rules than it says")
            letters = add.partition("/")[0].translate(context.ignore.tr if context.ignore else {})
            if letters == "0" or _NOT_IN_WORDS.isdisjoint(letters):
                affix = make_affix(name, flag, crosses, None, strip, add, _condition(rest), context=context)
                (found.prefixes if name == "PFX" else found.suffixes).append(affix)
    elif name == "AF":
        aliases = [context.parse_flags([*_fields(next(remaining)[1]), ""][1]) for _ in range(int(values[0]))]
        context.flag_synonyms = {str(number): frozenset(flags) for number, flags in enumerate(aliases, 1)}
    elif _DIRECTIVES.fullmatch(name) and (directive := read_directive(remaining, line, context=context)):
        found.settings[directive[0]] = directive[1]
        if name == "FLAG":
            context.flag_format = directive[1]
            context.parse_flag("11")  # Raises for an unknown kind.
        elif name == "IGNORE":
            context.ignore = directive[1]


def _fields(line: str) -> list[str]:
    return re.split(r"[ \t]+", line)


def _condition(fields: list[str]) -> str:
    """spylls takes it for a regular expression, but only dots and square brackets are special in it."""
    return re.sub(r"[\\(){}?*+|$]", r"\\\g<0>", fields[0]) if fields else ""
