"""Hunspell dictionaries: stems in a .dic file, and the rules for their other forms in an .aff file.

Only the forms that are short enough to play are made, since some languages have millions of longer ones.
Compounds are not made. scripts/compare_hunspell.py checks the result against libhunspell.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.dictionary.reader.encodings import detected, text_of
from fourplay.dictionary.reader.files import Unreadable, check_count, check_size
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy
from fourplay.words.lexicon import WORD_LENGTH

Flags = frozenset[str]

# Of trying an affix on a word: in all, and for each KiB of the two files. Hungarian takes 1,300,000.
MOST_STEPS, STEPS_FOR_A_KIB = 6_000_000, 10_000
LONGEST_FORM = 20  # Conversions could otherwise lengthen a word without limit.
# A stem and its flags, before any fields such as "po:noun". A comment gives two empty strings.
_LINE = re.compile(
    r"(?m)^(?:(?![#/\t]) *((?>[^/\\ \t\n]+|\\/?| (?! *(?:\S\S:|\t|$)))*+)(?:/([^ \t\n]*))?)?.*"
)
_FRESH_COPIES = Remedy("Get a fresh copy of both files")


def read_hunspell(stems: bytes, affixes: bytes, tally: Tally) -> None:
    check_size(len(stems), "a .dic file")
    check_size(len(affixes), "an .aff file")
    found = re.search(rb"(?:^|[\r\n]|\xef\xbb\xbf)SET\s+(?:microsoft-)?([\w-]+)", affixes)
    declared = tally.options.encoding or (found[1].decode() if found else None)
    text, tally.encoding = _text(stems, declared)
    most_steps = min(STEPS_FOR_A_KIB * (10 + (len(stems) + len(affixes)) // 1024), MOST_STEPS)
    rules = _Rules(*_text(affixes, declared), most_steps)
    lines = _LINE.findall(re.sub(r"\A((?>\s|#.*)*+)\d+(?!\S).*", r"\1", text))
    tally.other("line", range(1, 51), text[:5000].split("\n")[:50])
    words: dict[str, int] = {}  # With the line of each.
    listed, forbidden, forbidden_forms, suggested = set[str](), set[str](), set[str](), set[str]()
    for number, (stem, written) in enumerate(lines, 1):
        if number % 10_000 == 0:
            tally.progress(number, len(lines))
        stem = stem.translate(rules.ignored) if rules.ignored else stem
        if not stem or not rules.twofold.could_shorten(stem, rules.before_outer):
            words.setdefault(stem, number)
            continue
        flags = rules.flags(written)
        forms = [] if rules.flag["ONLYINCOMPOUND"] in flags else list(rules.forms(stem, flags))
        if rules.flag["FORBIDDENWORD"] in flags:
            forbidden.add(stem)
            forbidden_forms.update(forms)
            continue
        if rules.flag["NEEDAFFIX"] not in flags and rules.flag["ONLYINCOMPOUND"] not in flags:
            listed.add(stem)
            forms.append(stem)
        words.update((form, number) for form in forms if form not in words)
        (tally.no_suggest if rules.flag["NOSUGGEST"] in flags else suggested).update(forms)
    tally.no_suggest = set(map(rules.spelled, tally.no_suggest - suggested))
    for word in forbidden | (forbidden_forms - listed):
        words.pop(word, None)
    tally.capitals_mark_names = True
    tally.add(list(words.values()), [rules.spelled(w) if len(w) <= 2 * WORD_LENGTH else w for w in words])
    tally.read_as("hunspell", "a Hunspell dictionary, with the forms from its .aff file")


def _text(data: bytes, declared: str | None) -> tuple[str, str]:
    """The .aff file's SET line names the code page, unless an editor has since saved a file as Unicode."""
    seeming = detected(data)
    encoding = seeming if not declared or str(seeming).startswith("utf") else declared
    return text_of(data, encoding, "surrogateescape")  # Comments and flags need not be sound text.


class _Affix(NamedTuple):
    flag: str
    crosses: bool  # Whether it may go with an affix at the other end of the word.
    strip: str
    add: str
    flags: Flags
    condition: re.Pattern[str]


class _Side:
    """The prefixes, or the suffixes, indexed by what they strip from a word."""

    def __init__(self, affixes: Sequence[_Affix], least_kept: int, most_steps: int, *, at_end: bool) -> None:
        self._at_end, self._least_kept, self._steps, self._most_steps = at_end, least_kept, 0, most_steps
        self._by_strip: dict[str, dict[str, list[_Affix]]] = defaultdict(lambda: defaultdict(list))
        self.brings: dict[str, set[str]] = defaultdict(set)  # The flags that each flag's affixes carry.
        for affix in sorted(affixes, key=lambda affix: len(affix.add)):
            self._by_strip[affix.strip][affix.flag].append(affix)
            self.brings[affix.flag] |= affix.flags
        carried = set().union(*self.brings.values())
        # The most letters that one affix takes from a word, and the same of those that go on top of another.
        self.shrink = max([0, *(len(a.strip) - len(a.add) for a in affixes)])
        self.outer_shrink = max([0, *(len(a.strip) - len(a.add) for a in affixes if a.flag in carried)])

    def could_shorten(self, word: str, longest: int) -> bool:
        """A quick test that spares most stems from having their flags read."""
        if self._at_end and len(word) > longest:
            return not self._by_strip.keys().isdisjoint([word[kept:] for kept in range(longest + 1)])
        return len(word) - self.shrink <= longest

    def attached(self, word: str, flags: Flags, longest: int) -> Iterator[tuple[str, _Affix]]:
        check_count(self._steps, "tries of an affix, for a dictionary of this size", self._most_steps)
        for size in range(self._least_kept, min(len(word), longest) + 1):
            cut = size if self._at_end else len(word) - size
            kept, strip = (word[:cut], word[cut:]) if self._at_end else (word[cut:], word[:cut])
            by_flag = self._by_strip.get(strip, {})
            for flag in by_flag.keys() & flags:
                for affix in by_flag[flag]:
                    self._steps += 1
                    if size + len(affix.add) > longest:
                        break
                    if affix.condition.search(word):
                        yield kept + affix.add if self._at_end else affix.add + kept, affix


class _Rules:
    """An .aff file, as in hunspell(5). Its rules for suggestions and compounds are not read."""

    def __init__(self, text: str, encoding: str, most_steps: int) -> None:
        lines = [(at, re.split(r"[ \t]+", line.strip(" \t"))) for at, line in enumerate(text.split("\n"), 1)]
        lines = [(at, fields) for at, fields in lines if fields[0] and not fields[0].startswith("#")]
        if lines and not any(re.fullmatch("[A-Z]+", fields[0]) for _, fields in lines):
            raise Unreadable("its .aff file is not a Hunspell affix file", _FRESH_COPIES)
        settings = {fields[0].replace("PSEUDOROOT", "NEEDAFFIX"): "".join(fields[1:2]) for _, fields in lines}
        self._kind, self._are_bytes = settings.get("FLAG"), encoding == "utf-8"
        self.ignored = dict.fromkeys(map(ord, settings.get("IGNORE", "")))
        special = ("FORBIDDENWORD", "NEEDAFFIX", "ONLYINCOMPOUND", "CIRCUMFIX", "NOSUGGEST")
        self.flag = {name: next(iter(self._split(settings.get(name, ""))), None) for name in special}
        aliases = [frozenset(self._split("".join(fields[1:2]))) for _, fields in lines if fields[0] == "AF"]
        self._aliases = {str(number): flags for number, flags in enumerate(aliases[1:], 1)}
        self._conversions = {f[1]: f[2] for _, f in lines if f[0] == "OCONV" and len(f) > 2}
        found: dict[str, list[_Affix]] = {"PFX": [], "SFX": []}
        remaining = (line for line in lines if line[1][0] in found)
        for at, fields in remaining:
            try:
                kind, flag, crosses, count, *_ = fields
                rules = [next(remaining)[1] for _ in range(int(count))]
                found[kind] += filter(None, (self._affix(flag, crosses == "Y", rule) for rule in rules))
            except (ValueError, StopIteration, re.error):
                raise Unreadable(f"its .aff file is broken near line {at:,}", _FRESH_COPIES) from None
        # A word takes up to two suffixes and a prefix, or with COMPLEXPREFIXES two prefixes and a suffix.
        least_kept = 0 if "FULLSTRIP" in settings else 1
        self.twofold = _Side(found["SFX"], least_kept, most_steps, at_end=True)
        self._single = _Side(found["PFX"], least_kept, most_steps, at_end=False)
        if "COMPLEXPREFIXES" in settings:
            self.twofold, self._single = self._single, self.twofold
        # How long a form may be while one affix, or two, are still to come.
        self._before_last = WORD_LENGTH + self._single.shrink
        self.before_outer = self._before_last + self.twofold.outer_shrink

    def _split(self, written: str) -> Sequence[str]:
        """Unless FLAG says otherwise a flag is one byte, even in a UTF-8 file."""
        if self._kind == "num":
            return [number.lstrip("0") for number in written.split(",") if number]
        if self._are_bytes and self._kind != "UTF-8":
            written = written.encode("utf-8", "surrogateescape").decode("latin-1")
        return re.findall("..", written) if self._kind == "long" else written

    def flags(self, written: str) -> Flags:
        return self._aliases.get(written, frozenset()) if self._aliases else frozenset(self._split(written))

    def _affix(self, flag: str, crosses: bool, fields: Sequence[str]) -> _Affix | None:
        kind, _, strip, add, condition, *_ = *fields, "."
        add, _, flags = add.partition("/")
        strip, add = ("" if part == "0" else part.translate(self.ignored) for part in (strip, add))
        if any(char.isascii() and not char.isalpha() for char in add):
            return None
        # Only dots and square brackets are special in a condition.
        condition = re.sub(r"[\\(){}?*+|$-]|(?<!\[)\^", r"\\\g<0>", condition)
        pattern = re.compile(f"{condition}$" if kind == "SFX" else f"^{condition}")
        return _Affix("".join(self._split(flag)[:1]), crosses, strip, add, self.flags(flags), pattern)

    def spelled(self, word: str) -> str:
        """OCONV turns the dictionary's own spelling into the one that people use."""
        for own, usual in self._conversions.items():
            word = word.replace(own, usual)[:LONGEST_FORM]
        return unicodedata.normalize("NFC", word)

    def forms(self, stem: str, flags: Flags) -> Iterator[str]:
        """The short words that affixes make of a stem."""
        for form, affixes in self._inner_forms(stem, flags):
            if affixes and affixes[0].flag in flags and len(form) <= WORD_LENGTH and self._is_whole(affixes):
                yield form
            if all(affix.crosses for affix in affixes):
                allowed = flags.union(*(affix.flags for affix in affixes))
                for whole, last in self._single.attached(form, allowed, WORD_LENGTH):
                    fits = not affixes or (last.crosses and affixes[0].flag in flags | last.flags)
                    if fits and self._is_whole(affixes, last):
                        yield whole

    def _inner_forms(self, stem: str, flags: Flags) -> Iterator[tuple[str, tuple[_Affix, ...]]]:
        """The stem with none, one or two affixes on the side that takes two."""
        yield stem, ()
        # A prefix may allow a suffix that the stem does not.
        allowed = flags.union(*(self._single.brings[flag] for flag in self._single.brings.keys() & flags))
        for form, inner in self.twofold.attached(stem, allowed, self.before_outer):
            yield form, (inner,)
            for longer, outer in self.twofold.attached(form, inner.flags, self._before_last):
                yield longer, (inner, outer)

    def _is_whole(self, inner: tuple[_Affix, ...], last: _Affix | None = None) -> bool:
        """Whether these affixes make a word in its own right."""
        affixes = (*inner, last) if last else inner
        if any(self.flag["ONLYINCOMPOUND"] in affix.flags for affix in affixes):
            return False
        if all(self.flag["NEEDAFFIX"] in affix.flags for affix in affixes):
            return False
        # Half of a circumfix needs its other half.
        opened = last is not None and self.flag["CIRCUMFIX"] in last.flags
        return opened == any(self.flag["CIRCUMFIX"] in affix.flags for affix in inner[:1])
