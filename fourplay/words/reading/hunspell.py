"""Hunspell dictionaries: stems in a .dic file, and the rules for their other forms in an .aff file."""

import codecs
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from spylls.hunspell.readers.aff import read_aff
from spylls.hunspell.readers.file_reader import BaseReader

from fourplay.text import decode
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading.document import Document, tidy
from fourplay.words.reading.shape import Shape, Unreadable, batched

Flags = frozenset[str]

_STEM = re.compile(r"((?:\\/|[^/\t])*?)(?:/(\S*).*|\t.*| \w\w:.*|\s*)")


def declared_encoding(affixes: bytes) -> str | None:
    """The code page that the SET line names."""
    if found := re.search(rb"(?:^|[\r\n])SET\s+(?:microsoft-)?([\w-]+)", affixes):
        try:
            name = codecs.lookup(found[1].decode()).name
            bytes(range(256)).decode(name, "replace")
        except (LookupError, ValueError):
            return None
        return None if name.startswith("utf") else name
    return None


def hunspell_shape(document: Document, affixes: bytes | None) -> Shape:
    if affixes is None:
        raise Unreadable(
            "it is a Hunspell dictionary, and the .aff file that gives its other forms is missing. "
            "Put that beside it under the same name, or give --format lines to read the stems alone."
        )
    rules = _Rules(affixes)

    def stems() -> Iterator[tuple[int, str, Flags]]:
        counted = False
        for number, line in document.lines():
            if not line.strip() or line.startswith(("#", "\t", "/", "```")):
                continue
            if (counted or not line.split()[0].isdigit()) and (found := _STEM.fullmatch(line[:400].strip())):
                yield number, found[1], rules.flags(found[2] or "")
            counted = True

    def entries() -> Iterator[tuple[int, str]]:
        mark = rules.aff.FORBIDDENWORD
        barred = (rules.forms(stem, flags - {mark}) for _, stem, flags in stems() if mark in flags)
        forbidden = {form for forms in barred for form in forms if len(form) <= WORD_LENGTH} if mark else ()
        for number, stem, flags in stems():
            yield from ((number, form) for form in rules.forms(stem, flags) if form not in forbidden)

    return Shape("hunspell", "a Hunspell dictionary, with the forms from its .aff file", batched(entries()))


class _Decoded(BaseReader):  # type: ignore[misc]
    def reset_encoding(self, encoding: str) -> None:
        """The text is decoded already."""


class _Rules:
    def __init__(self, data: bytes) -> None:
        declared = declared_encoding(data)
        text = decode(data)
        if declared and text.encode() != data.removeprefix(codecs.BOM_UTF8):
            text = data.decode(declared, "replace")
        try:
            with warnings.catch_warnings(action="ignore"):
                self.aff, self._context = read_aff(_Decoded(io.StringIO(tidy(text))))
        except Exception:  # The parser does not check its input, so any kind may come.
            raise Unreadable("its .aff file is broken. Get a fresh copy of both files.") from None
        if not (self.aff.SFX or self.aff.PFX or re.search(r"(?m)^(SET|TRY|FLAG)\s", text)):
            raise Unreadable("its .aff file has no rules in it. Get a fresh copy of both files.")
        self._never = {self.aff.ONLYINCOMPOUND, self.aff.FORBIDDENWORD}
        affixes = [
            affix for table in (self.aff.SFX, self.aff.PFX) for group in table.values() for affix in group
        ]
        self._shrink = max([0, *(len(affix.strip) - len(affix.add) for affix in affixes)])

    def flags(self, written: str) -> Flags:
        try:
            return frozenset(self._context.parse_flags(written))
        except (KeyError, ValueError):
            raise Unreadable(
                "its flags do not match its .aff file. Get a fresh copy of both files."
            ) from None

    def forms(self, stem: str, flags: Flags) -> Iterable[str]:
        """The stem, and its forms of up to four letters. Some languages have millions of longer ones."""
        if self._never & flags:
            return ()
        if self.aff.IGNORE:
            stem = stem.translate(self.aff.IGNORE.tr)
        forms = [] if self.aff.NEEDAFFIX in flags else [stem]
        if len(stem) - self._shrink <= WORD_LENGTH:
            forms += (form for form, used in self._affixed(stem, flags) if self._stands(form, used))
        return dict.fromkeys(forms)

    def _affixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, list[Any]]]:
        """With a prefix, up to two suffixes, or both. An affix may bring flags that allow another."""
        suffixed: list[tuple[str, list[Any]]] = [(stem, [])]
        for form, suffix in self._suffixed(stem, flags):
            suffixed.append((form, [suffix]))
            suffixed += [(longer, [suffix, outer]) for longer, outer in self._suffixed(form, suffix.flags)]
        yield from suffixed[1:]
        for form, suffixes in suffixed:
            for flag in sorted(flags.union(*(suffix.flags for suffix in suffixes))):
                for prefix in self.aff.PFX.get(flag, ()):
                    crosses = not suffixes or all(affix.crossproduct for affix in (prefix, *suffixes))
                    if crosses and form.startswith(prefix.strip) and prefix.cond_regexp.search(form):
                        whole = prefix.add + form[len(prefix.strip) :]
                        yield whole, [prefix, *suffixes]
                        if not suffixes:
                            yield from (
                                (more, [prefix, last]) for more, last in self._suffixed(whole, prefix.flags)
                            )

    def _suffixed(self, word: str, flags: Iterable[str]) -> Iterator[tuple[str, Any]]:
        for flag in sorted(flags):
            for suffix in self.aff.SFX.get(flag, ()):
                kept = len(word) - len(suffix.strip)
                short = kept + len(suffix.add) - self._shrink <= WORD_LENGTH and (kept or self.aff.FULLSTRIP)
                if short and word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                    yield word[:kept] + suffix.add, suffix

    def _stands(self, form: str, affixes: list[Any]) -> bool:
        """Is this a short word in its own right?"""
        return (
            len(form) <= WORD_LENGTH
            and not any(self._never & affix.flags for affix in affixes)
            and not all(self.aff.NEEDAFFIX in affix.flags for affix in affixes)
            and sum(self.aff.CIRCUMFIX in affix.flags for affix in affixes) != 1
        )
