"""Sorting entries into playable words and those set aside, and the account of it all: a `Reading`."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

from fourplay.cards.deck import Deck
from fourplay.dictionary.read_options import ReadOptions
from fourplay.dictionary.reader.entries import ARTICLES, WORD, Cleaner, definition, most
from fourplay.dictionary.reader.files import MOST_UNTIDY, UNTIDY, Unreadable, check_count, first_few
from fourplay.errors import Note, Remedy
from fourplay.text import counted, lower_case, quoted, series
from fourplay.words import lexicon
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i, script_without_cards, without_accents
from fourplay.words.lexicon import WORD_LENGTH

MOST_EXAMPLES = 5
WEEKLY_LIST = range(8, 31)  # The sizes of a spelling list, in which any lost word would be missed.
REASONS = {
    "length": "too long or too short",
    "name": "capitalised, as names are",
    "accent": "with an accent that the deck lacks",
    "letter": "with a letter that the deck lacks",
    "symbol": "with a digit or punctuation",
    "phrase": "of several words",
    "duplicate": "repeated",
}
WAYS_BACK = {
    "accent": Remedy("Read accented letters as plain ones", options={"fold-accents": ""}),
    "name": Remedy("Count capitalised entries as words", options={"keep-capitals": ""}),
}
_FOREIGN_ARTICLE = "|".join(words for code, words in ARTICLES.items() if code != "en")
_ARTICLE_AND_NOUN = re.compile(
    rf"(?im)(?:^[\W\d]{{0,9}}|, )(?!a )({_FOREIGN_ARTICLE}) ([^\W\d]{{4}})\b(?! \w)"
)


class Example(NamedTuple):
    """Some text of a file, and where it stands."""

    sheet: str
    line: int
    entry: str


class SetAside(NamedTuple):
    entries: int
    examples: Sequence[Example]


class Reading(NamedTuple):
    source: str  # As a message may show it.
    words: Sequence[str]  # The playable ones, sorted, and spelled as in a dictionary.
    language: str | None  # If it was given, or a guess at it changed the words.
    definitions: Mapping[str, str]  # By word, and safe to print.
    no_suggest: frozenset[str]  # The words that a Hunspell dictionary marks NOSUGGEST.
    entries: int
    set_aside: Mapping[str, SetAside]  # By reason.
    warnings: Sequence[Note]
    skipped: Sequence[Example]  # Titles and headers.
    format: str
    description: str
    column: str | None
    unit: str  # What an example's `line` counts: line, row or item.
    options: ReadOptions = ReadOptions()  # With the answers to any questions.
    encoding: str = "utf-8"
    packing: Sequence[str] = ()

    def how(self) -> str:
        """A sentence on what the reader decided."""
        encoded = "" if self.encoding == "utf-8" else f", in {self.encoding}"
        packed = f", packed with {series(reversed(self.packing))}" if self.packing else ""
        return f"Read {self.source} as {self.description}{encoded}{packed}"

    def place(self, example: Example, unit: str = "") -> str:
        return f"{unit or self.unit} {example.line:,}" + (
            f" of {quoted(example.sheet)}" if example.sheet else ""
        )

    def remedies(self) -> tuple[Remedy, ...]:
        """The options that would bring back some of what was set aside."""
        counts = Counter({why: aside.entries for why, aside in self.set_aside.items()})
        usual_names = 0 if len(self.words) in WEEKLY_LIST else max(0.3 * len(self.words), 1)
        wanted = {"accent": counts["accent"] > 0, "name": counts["name"] > usual_names}
        return tuple(remedy for why, remedy in WAYS_BACK.items() if wanted[why])

    def summary(self) -> Note:
        """What was read and what was left out, in a few sentences."""
        defined = f", {len(self.definitions):,} with a meaning" if self.definitions else ""
        text = f"{self.how()}: {counted(len(self.words), 'playable word')}{defined}."
        if self.skipped:
            text += f" Skipped as a title or header: {first_few(list(map(self.place, self.skipped)), 3)}."
        if parts := [f"{aside.entries:,} {REASONS[why]}" for why, aside in self.set_aside.items()]:
            text += f" Set aside: {'; '.join(parts)}."
        text += "".join(f" {warning.text}" for warning in self.warnings)
        return Note(text, (*(way for note in self.warnings for way in note.remedies), *self.remedies()))


class Observer(Protocol):
    """Is shown the text of a file, by role: "line" as it stands, "entry", "title", "meaning" and so on."""

    def start(self, tally: "Tally") -> None: ...
    def see(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None: ...


def _is_bare(text: str) -> bool:
    return text.isalpha() and unicodedata.is_normalized("NFKC", text)


class Tally:
    """What the parsers fill in. Only the four-letter entries are kept, and the rest are counted in bulk."""

    def __init__(
        self,
        source: str,
        deck: Deck | None,
        options: ReadOptions,
        observer: Observer | None = None,
    ) -> None:
        self.source, self.options, self.observer = source, options, observer
        self.sheet = ""  # The one being read, in a workbook that has several.
        self.column: str | None = None
        self.capitals_mark_names: bool | None = None  # By default they do if most entries are in lower case.
        self.warnings: list[Note] = []
        self.no_suggest: set[str] = set()
        self.entries = 0
        self.articles: dict[str, str] = {}  # Each noun that seems to follow one, outside English.
        self._alphabet = deck.written_alphabet if deck else None
        self._dotless = bool(deck and deck.dotless) or has_dotless_i(options.language)
        self._kind = ("lines", "one word a line", "line")
        self._skipped: list[Example] = []
        self._lettered = self._lower_case = self._cleaned = 0
        self.fours: dict[str, tuple[Example, str]] = {}  # By the file's spelling, each with its meaning.
        self._copies: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()  # By reason.
        self._examples: dict[str, list[Example]] = defaultdict(list)
        self._repeats: dict[str, Example] = {}
        if observer:
            observer.start(self)

    def read_as(self, format: str, description: str, unit: str = "line") -> None:
        self._kind = (format, description, unit)

    def other(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None:
        """Text that holds no entries. The iterables are read only if there is an observer."""
        if self.observer:
            self.observer.see(role, lines, texts)

    def skip(self, line: int, title: str) -> None:
        if len(self._skipped) < 100:
            self._skipped.append(Example(self.sheet, line, title[:200]))
        self.other("title", [line], [title])

    def add(
        self,
        lines: Sequence[int],
        texts: Sequence[str],
        clean: Cleaner | None = None,
        meaning: Callable[[int], str] | None = None,
    ) -> None:
        """Count lines or cells. Only those that are more than letters are cleaned, which keeps this fast."""
        if not clean or _is_bare("".join(texts)):
            return self._add_entries(lines, texts, meaning)
        entries = [text.strip(' "') for text in texts]
        if not self.observer:
            entries = clean.headwords(entries)
        is_bare = str.isalpha if unicodedata.is_normalized("NFKC", "".join(entries)) else _is_bare
        untidy = [at for at, entry in enumerate(entries) if not is_bare(entry) and texts[at]]
        self._cleaned += len(untidy)
        check_count(self._cleaned, UNTIDY, MOST_UNTIDY)
        for article, noun in _ARTICLE_AND_NOUN.findall("\n".join(texts[at] for at in untidy)):
            self.articles[noun] = article.lower()
        lines, places, asides = list(lines), list(range(len(texts))), {}
        for at in untidy:
            found, asides[at], label, comment = clean(texts[at])
            entries[at], *more = found or [""]
            entries += more
            lines += [lines[at]] * len(more)
            places += [at] * len(more)
            if self.observer:
                for role, text in (("meaning", asides[at]), ("key", label), ("comment", comment)):
                    self.other(role, [lines[at]], [text])

        def meaning_of(entry: int) -> str:
            at = places[entry]
            from_column = meaning(at) if meaning else ""
            return from_column or (asides[at] if at in asides else clean(texts[at]).meaning)

        return self._add_entries(lines, entries, meaning_of)

    def _add_entries(
        self, lines: Sequence[int], entries: Sequence[str], meaning: Callable[[int], str] | None
    ) -> None:
        joined = "".join(entries)
        scripts = [] if self.entries or joined.isascii() else list(map(script_without_cards, joined[:999]))
        if most(scripts):
            problem = (
                f"it is in the {max(filter(None, scripts))} script, whose vowel signs cannot go on cards"
            )
            raise Unreadable(problem, Remedy("Use a list that spells the words in Latin letters"))
        if self.options.fold_accents and not joined.isascii():
            table = {ord(char): self._folded(char) for char in set(joined) if not char.isascii()}
            entries, joined = [entry.translate(table) for entry in entries], joined.translate(table)
        self.other("entry", lines, entries)
        filled = len(entries) - entries.count("")
        self.entries += filled
        check_count(self.entries, "entries")
        words = entries
        if not joined.isalpha():
            for line, entry in zip(lines, entries, strict=True):
                if entry and not entry.isalpha():
                    self._set_aside(self.fault(entry) or "", Example(self.sheet, line, entry[:80]))
            words = [entry if entry.isalpha() else "" for entry in entries]
            filled, joined = len(words) - words.count(""), "".join(words)
        self._lettered += filled
        self._lower_case += filled if joined.islower() else sum(map(str.islower, words))
        fours = [at for at, word in enumerate(words) if len(word) == WORD_LENGTH]
        self._counts["length"] += filled - len(fours)
        others = (at for at, word in enumerate(words) if len(word) not in (0, WORD_LENGTH))
        for at in islice(others, max(MOST_EXAMPLES - len(self._examples["length"]), 0)):
            self._examples["length"].append(Example(self.sheet, lines[at], words[at][:80]))
        self._copies.update([words[at] for at in fours])
        for at in fours:
            word = words[at]
            if word not in self.fours:
                self.fours[word] = Example(self.sheet, lines[at], word), meaning(at) if meaning else ""
            elif word not in self._repeats:
                self._repeats[word] = Example(self.sheet, lines[at], word)
        check_count(len(self.fours), "different four-letter entries", 4 * lexicon.MOST_WORDS)

    def _set_aside(self, why: str, example: Example, copies: int = 1) -> None:
        self._counts[why] += copies
        if len(self._examples[why]) < MOST_EXAMPLES:
            self._examples[why].append(example)

    def word(self, entry: str) -> str:
        """An entry in lower case, as a dictionary spells it."""
        if entry.isascii() and not self._dotless:
            return entry.lower()
        return entry if entry.lower() == entry.upper() else lower_case(entry, self._dotless)

    def _folded(self, char: str) -> str:
        small = char.lower() if char not in "Iİ" else self.word(char)
        bare = without_accents(small, self._alphabet or ())
        if bare == small:
            return char
        return bare if char == small else bare.upper()

    def fault(self, entry: str) -> str | None:
        """Why an entry cannot be played, whatever its case: one of REASONS."""
        if not (entry.isalpha() or WORD.fullmatch(entry)):
            return "phrase" if re.search(r"\s", entry) else "symbol"
        if sum(map(str.isalpha, entry)) != WORD_LENGTH:
            return "length"
        word = self.word(entry)
        if self._alphabet is None:
            return None if word.isalpha() else "accent"
        if self._alphabet.issuperset(word):
            return None
        return "accent" if self._alphabet.issuperset(without_accents(word, self._alphabet)) else "letter"

    def is_name(self, entry: str) -> bool:
        marked = self.capitals_mark_names
        if marked is None:
            marked = 2 * self._lower_case >= self._lettered
        is_noun = capitalises_nouns(self.options.language) and entry.istitle()
        return marked and entry != entry.lower() and not (is_noun or self.options.keep_capitals)

    def reading(self) -> Reading:
        definitions: dict[str, str] = {}
        for entry, (example, meaning) in self.fours.items():
            word, copies = self.word(entry), self._copies[entry]
            why = self.fault(entry) or ("name" if self.is_name(entry) else None)
            if why or word in definitions:
                self._set_aside(why or "duplicate", example, copies)
            elif copies > 1:
                self._set_aside("duplicate", self._repeats[entry], copies - 1)
            if not why:
                definitions[word] = definitions.get(word) or (meaning and definition(meaning))
        check_count(len(definitions), "playable words", lexicon.MOST_WORDS)
        counts, examples = self._counts, self._examples
        format, description, unit = self._kind
        return Reading(
            source=self.source,
            words=sorted(definitions),
            language=self.options.language,
            definitions={word: meaning for word, meaning in definitions.items() if meaning},
            no_suggest=frozenset(self._as_words(self.no_suggest)).intersection(definitions),
            entries=self.entries,
            set_aside={why: SetAside(counts[why], sorted(examples[why])) for why in REASONS if counts[why]},
            warnings=self.warnings,
            skipped=sorted(self._skipped),
            format=format,
            description=description,
            column=self.column,
            unit=unit,
        )

    def _as_words(self, entries: Collection[str]) -> Iterable[str]:
        folded = self._folded if self.options.fold_accents else str
        return (self.word("".join(map(folded, entry))) for entry in entries)
