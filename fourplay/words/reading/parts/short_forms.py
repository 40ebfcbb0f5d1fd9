"""The forms of a Hunspell stem that are short enough to play. Some languages have millions of longer ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.reading.parts.affix_file import AffixFile

Flags = frozenset[str]
Form = tuple[str, tuple[Any, ...]]  # With the affixes that made it, from the stem outwards.


class _Side:
    """The prefixes, or the suffixes, indexed by what they strip from a word."""

    def __init__(self, affixes: Sequence[Any], *, at_end: bool, full_strip: bool) -> None:
        self._at_end = at_end
        self._least_kept = 0 if full_strip else 1
        self._by_strip: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self.brings: dict[str, set[str]] = defaultdict(
            set
        )  # The flags that each flag's affixes add to a stem's.
        for affix in affixes:
            self._by_strip[affix.strip][affix.flag].append(affix)
            self.brings[affix.flag] |= affix.flags
        self.shrink = _shrink(affixes)
        # The same, of those that may go on top of another.
        following = {flag for affix in affixes for flag in affix.flags}
        self.outer_shrink = _shrink([affix for affix in affixes if affix.flag in following])

    def could_shorten(self, word: str, longest: int) -> bool:
        """A quick test that spares most stems from having their flags read."""
        if self._at_end:
            return not self._by_strip.keys().isdisjoint([word[kept:] for kept in range(longest + 1)])
        return len(word) - self.shrink <= longest

    def attached(self, word: str, flags: Flags, longest: int) -> Iterator[tuple[str, Any]]:
        for size in range(self._least_kept, min(len(word), longest) + 1):
            cut = size if self._at_end else len(word) - size
            kept, strip = (word[:cut], word[cut:]) if self._at_end else (word[cut:], word[:cut])
            by_flag = self._by_strip.get(strip, {})
            for flag in sorted(by_flag.keys() & flags):
                for affix in by_flag[flag]:
                    if size + len(affix.add) <= longest and affix.cond_regexp.search(word):
                        yield kept + affix.add if self._at_end else affix.add + kept, affix


def _shrink(affixes: Sequence[Any]) -> int:
    """The most letters that one of them takes from a word."""
    return max([0, *(len(affix.strip) - len(affix.add) for affix in affixes)])


class ShortForms:
    """A word takes up to two suffixes and a prefix, or with COMPLEXPREFIXES two prefixes and a suffix."""

    def __init__(self, file: AffixFile) -> None:
        settings = file.settings
        self.forbidden = settings.get("FORBIDDENWORD")
        self._needs_affix = settings.get("NEEDAFFIX")
        self._only_in_compounds = settings.get("ONLYINCOMPOUND")
        self._circumfix = settings.get("CIRCUMFIX")
        full_strip = "FULLSTRIP" in settings
        self._twofold = _Side(file.suffixes, at_end=True, full_strip=full_strip)
        self._single = _Side(file.prefixes, at_end=False, full_strip=full_strip)
        if "COMPLEXPREFIXES" in settings:
            self._twofold, self._single = self._single, self._twofold
        # How long a form may be while two affixes, or one, are still to come.
        self._before_last = WORD_LENGTH + self._single.shrink
        self._before_outer = self._before_last + self._twofold.outer_shrink

    def stands_alone(self, flags: Flags) -> bool:
        return self._needs_affix not in flags and self._only_in_compounds not in flags

    def may_have_any(self, stem: str) -> bool:
        return len(stem) <= self._before_outer or self._twofold.could_shorten(stem, self._before_outer)

    def of(self, stem: str, flags: Flags) -> Iterator[str]:
        """Those with an affix."""
        if self._only_in_compounds in flags:
            return
        for form, affixes in self._inner_forms(stem, flags):
            if affixes and affixes[0].flag in flags and len(form) <= WORD_LENGTH and self._is_whole(affixes):
                yield form
            if all(affix.crossproduct for affix in affixes):
                allowed = flags.union(*(affix.flags for affix in affixes))
                for whole, last in self._single.attached(form, allowed, WORD_LENGTH):
                    fits = not affixes or (last.crossproduct and affixes[0].flag in flags | last.flags)
                    if fits and self._is_whole(affixes, last):
                        yield whole

    def _inner_forms(self, stem: str, flags: Flags) -> Iterator[Form]:
        """The stem with none, one or two affixes on the side that takes two."""
        yield stem, ()
        for form, inner in self._twofold.attached(stem, flags | self._brought_by(flags), self._before_outer):
            yield form, (inner,)
            for longer, outer in (
                self._twofold.attached(form, inner.flags, self._before_last) if inner.flags else ()
            ):
                yield longer, (inner, outer)

    def _brought_by(self, flags: Flags) -> Flags:
        """A prefix may allow a suffix that the stem does not."""
        return frozenset().union(*(self._single.brings[flag] for flag in self._single.brings.keys() & flags))

    def _is_whole(self, inner: tuple[Any, ...], last: Any = None) -> bool:
        """Do these affixes make a word in its own right?"""
        affixes = (*inner, last) if last else inner
        if any(self._only_in_compounds in affix.flags for affix in affixes):
            return False
        if all(self._needs_affix in affix.flags for affix in affixes):
            return False
        # Half of a circumfix needs its other half.
        opened = last is not None and self._circumfix in last.flags
        return opened == any(self._circumfix in affix.flags for affix in inner[:1])
