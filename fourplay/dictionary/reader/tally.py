"""Sorting entries into playable words and those set aside."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from typing import Any

from fourplay.cards.deck import Deck
from fourplay.dictionary.language_words import ARTICLE_AND_NOUN
from fourplay.dictionary.read_options import Ambiguous, Candidate, Option, Question, ReadOptions
from fourplay.dictionary.reader.entries import WORD, Cleaner, definition, most
from fourplay.dictionary.reader.files import MOST_UNTIDY, UNTIDY, Unreadable, check_count
from fourplay.dictionary.reading import MOST_EXAMPLES, REASONS, Example, Reading, SetAside
from fourplay.errors import Note, Remedy
from fourplay.text import lower_case, printable
from fourplay.words import lexicon
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i, script_without_cards, without_accents
from fourplay.words.lexicon import WORD_LENGTH

Numbers = Sequence[int]
Meanings = Callable[[int], str] | None  # That of the entry at each place.
Ways = Iterable[tuple[str, str, Iterable[str]]]  # An option's value, a label, and the entries it gives.


def _candidates(ways: Ways) -> list[Candidate]:
    def first_few(entries: Iterable[str]) -> list[str]:
        return [printable(" ".join(entry[:24].split())) for entry in islice(filter(None, entries), 3)]

    return [Candidate(value, label, first_few(entries)) for value, label, entries in ways]


class Tally:
    """What the parsers fill in. Only the four-letter entries are kept, and the rest are counted in bulk."""

    def __init__(self, source: str, deck: Deck | None, options: ReadOptions) -> None:
        self.source, self._deck, self.options, self.observer = source, deck, options, options.observer
        self.progress = options.progress or (lambda done, total: None)
        self.sheet = ""  # The one being read, in a workbook that has several.
        self.column: str | None = None
        self.capitals_mark_names: bool | None = None  # By default they do if most entries are in lower case.
        self.no_suggest: set[str] = set()
        self.entries = self._lettered = self._lower_case = self._cleaned = 0
        self.fours: dict[str, tuple[Example, str]] = {}  # By the file's spelling, each with its meaning.
        self.nouns: set[tuple[str, str]] = set()  # Each after what may be a foreign article.
        self._alphabet = deck.written_alphabet if deck else None
        self._dotless = bool(deck and deck.dotless) or has_dotless_i(options.language)
        self.read_as("", "")
        self._warnings: list[Note] = []
        self._guesses: list[Note] = []
        self._skipped: list[Example] = []
        self._copies: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()  # By reason.
        self._examples: dict[str, list[Example]] = defaultdict(list)
        self._repeats: dict[str, Example] = {}
        if self.observer:
            self.observer.start(self)

    def anew(self, options: ReadOptions, **settled: Any) -> "Tally":
        """An empty one, for reading the file again."""
        return Tally(self.source, self._deck, options._replace(**settled))

    def read_as(self, format: str, description: str, unit: str = "line") -> None:
        self._format, self._description, self.unit = format, description, unit

    def warn(self, text: str, way_out: Remedy) -> None:
        self._warnings.append(Note(text, (way_out,), "warning"))

    def guessed(self, text: str, option: Option, others: Ways) -> None:
        """Note a choice that the user may want to undo, if there was another."""
        ways = [Remedy(f"Take {way} instead", options={option: way.value}) for way in _candidates(others)]
        if ways and not self._guesses[2:]:
            self._guesses.append(Note(text, tuple(ways[:2])))

    def doubt(self, text: str, option: Option, ways: Ways) -> Ambiguous:
        candidates = _candidates(ways)
        if option in ("column", "sheet") and len(candidates) > 1:
            candidates[12:] = [Candidate(",".join(way.value for way in candidates), "all of them", ())]
        return Ambiguous(self.source, Question(text, option, candidates))

    def other(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None:
        """Text that holds no entries. The iterables are read only if there is an observer."""
        if self.observer:
            self.observer.see(role, lines, texts)

    def skip(self, line: int, title: str) -> None:
        if len(self._skipped) < 100:
            self._skipped.append(Example(self.sheet, line, title[:200]))
        self.other("title", [line], [title])

    def add_texts(self, lines: Numbers, texts: list[str], clean: Cleaner, beside: Meanings = None) -> None:
        """Count lines or cells. For speed, one is cleaned only if its entry is unclear, or is a new word."""
        joined = "".join(texts)
        if joined.isalpha() and unicodedata.is_normalized("NFKC", joined):
            return self.add(lines, texts, beside)
        entries = clean.at_a_glance(texts)
        unclear = [at for at, entry in enumerate(entries) if len(entry) == WORD_LENGTH or not entry.isalpha()]
        cleaned = {at: clean(texts[at]) for at in unclear if texts[at] and entries[at] not in self.fours}
        self._cleaned += len(cleaned)
        check_count(self._cleaned, UNTIDY, MOST_UNTIDY)
        self.nouns.update(ARTICLE_AND_NOUN.findall("\n".join(texts[at] for at in cleaned)))
        for at, each in cleaned.items():
            entries[at] = "".join(each.entries[:1])
        self.other("comment", (lines[at] for at in cleaned), (each.comment for each in cleaned.values()))
        self.other("key", (lines[at] for at in cleaned), (each.label for each in cleaned.values()))

        def rest(at: int) -> str:
            return cleaned[at].meaning if at in cleaned else texts[at].partition(entries[at] or " ")[2]

        self.other("meaning", lines, map(rest, range(len(texts))))
        self.add(lines, entries, lambda at: (beside and beside(at)) or rest(at))
        places = [at for at, each in cleaned.items() for _ in each.entries[1:]]  # Of the further entries.
        further = [entry for each in cleaned.values() for entry in each.entries[1:]]
        return self.add([lines[at] for at in places], further, lambda at: (beside or rest)(places[at]))

    def add(self, lines: Sequence[int], entries: Sequence[str], meanings: Meanings = None) -> None:
        """Count entries as they stand."""
        joined = "".join(entries)
        scripts = [] if self.entries else [script_without_cards(char) or "" for char in joined[:999]]
        if most(scripts):
            problem = f"it is in the {max(scripts)} script, whose vowel signs cannot go on cards"
            raise Unreadable(problem, Remedy("Use a list that spells the words in Latin letters"))
        if self.options.fold_accents and not joined.isascii():
            entries = self._folded(entries)
        self.other("entry", lines, entries)
        filled = len(entries) - entries.count("")
        self.entries += filled
        check_count(self.entries, "entries")
        if not joined.isalpha():
            for line, entry in zip(lines, entries, strict=True):
                if entry and not entry.isalpha():
                    self._set_aside(self.fault(entry) or "", Example(self.sheet, line, entry[:80]))
            entries = [entry if entry.isalpha() else "" for entry in entries]
            filled = len(entries) - entries.count("")
        self._lettered += filled
        self._lower_case += filled if joined.islower() else len(list(filter(str.islower, entries)))
        fours = [at for at, entry in enumerate(entries) if len(entry) == WORD_LENGTH]
        self._counts["length"] += filled - len(fours)
        others = (at for at, entry in enumerate(entries) if len(entry) not in (0, WORD_LENGTH))
        for at in islice(others, MOST_EXAMPLES - len(self._examples["length"])):
            self._examples["length"].append(Example(self.sheet, lines[at], entries[at][:80]))
        self._copies.update([entries[at] for at in fours])
        for at in fours:
            word = entries[at]
            if word not in self.fours:
                self.fours[word] = Example(self.sheet, lines[at], word), meanings(at) if meanings else ""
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

    def _folded(self, entries: Collection[str]) -> list[str]:
        """Without the accents that the deck lacks, and with their capitals."""
        table = {}
        for char in set("".join(entries)):
            small = self.word(char)
            if (bare := without_accents(small, self._alphabet or ())) != small and not char.isascii():
                table[ord(char)] = bare if char == small else bare.upper()
        return [entry.translate(table) for entry in entries]

    def fault(self, entry: str) -> str | None:
        """Why an entry cannot be played, whatever its case: one of REASONS."""
        if not (entry.isalpha() or WORD.fullmatch(entry)):
            return "phrase" if re.search(r"\s", entry) else "symbol"
        if len(list(filter(str.isalpha, entry))) != WORD_LENGTH:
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
        no_suggest = self._folded(self.no_suggest) if self.options.fold_accents else self.no_suggest
        return Reading(
            source=self.source,
            in_order=list(definitions),
            words=sorted(definitions),
            language=self.options.language,
            definitions={word: meaning for word, meaning in definitions.items() if meaning},
            no_suggest=frozenset(map(self.word, no_suggest)).intersection(definitions),
            entries=self.entries,
            set_aside={why: SetAside(counts[why], sorted(examples[why])) for why in REASONS if counts[why]},
            warnings=self._warnings,
            guesses=self._guesses,
            options=self.options,
            skipped=sorted(self._skipped),
            column=self.column,
            format=self._format,
            description=self._description,
            unit=self.unit,
        )
