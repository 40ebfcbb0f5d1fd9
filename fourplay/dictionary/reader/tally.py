"""Sorting entries into playable words and those set aside."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice

from fourplay.cards.deck import Deck
from fourplay.dictionary.language_words import ARTICLE_AND_NOUN, TAG
from fourplay.dictionary.read_options import Candidate, Option, ReadOptions
from fourplay.dictionary.reader.entries import NEARLY_ALL, WORD, Cleaner, definition, most
from fourplay.dictionary.reader.files import MOST_UNTIDY, UNTIDY, Unreadable, check_count
from fourplay.dictionary.reading import MOST_EXAMPLES, REASONS, Example, Reading, SetAside
from fourplay.errors import Note, Remedy
from fourplay.text import lower_case
from fourplay.words import lexicon
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i, script_without_cards, without_accents
from fourplay.words.lexicon import WORD_LENGTH

MOST_SENSES = 3
_MATCH_THEM = re.compile(r"(?i)\bmatch (?:the|each|these) (?:\w+ )?(?:word|meaning|definition|term)")
_LETTERED = re.compile(r"(?m)^\(?([A-Za-z])[.)] ")

Meanings = Callable[[int], str] | None  # That of the entry at each place.


class Tally:
    """What the parsers fill in. Only the four-letter entries are kept, and the rest are counted in bulk."""

    def __init__(self, source: str, deck: Deck | None, options: ReadOptions) -> None:
        self.source, self.options, self.observer = source, options, options.observer
        self.progress = options.progress or (lambda done, total: None)
        self.sheet = ""  # The one being read, in a workbook that has several.
        self.opening = ""  # The first of the file's text.
        self.column: str | None = None
        self.encoding = "utf-8"
        self.capitals_mark_names: bool | None = None  # By default they do if most entries are in lower case.
        self.no_suggest: set[str] = set()
        self.entries = self._lettered = self._lower_case = self._cleaned = 0
        # By the file's spelling: the first places of each, with the meaning that stands there.
        self.fours: dict[str, list[tuple[Example, str]]] = {}
        self.nouns: set[tuple[str, str]] = set()  # Each after what may be a foreign article.
        self._alphabet = deck.written_alphabet if deck else None
        self._dotless = bool(deck and deck.dotless) or has_dotless_i(options.language)
        self.read_as("entries", "a list of entries", "item")
        self.warnings: list[Note] = []
        self._guesses: list[Note] = []
        self._skipped: list[Example] = []
        self._labels: list[str] = []  # Those of rows of words, if they could be words themselves.
        self._copies: Counter[str] = Counter()
        self._counts: Counter[str] = Counter()  # By reason.
        self._examples: dict[str, list[Example]] = defaultdict(list)
        if self.observer:
            self.observer.start(self)

    def read_as(self, format: str, description: str, unit: str = "line") -> None:
        self._format, self._description, self.unit = format, description, unit

    def left_out(self, place: str, both: str) -> None:
        """Warn of words that were not taken. As the column, `both` would take them too."""
        way = Remedy("Take it too", options={"column": both})
        self.warnings.append(Note(f"There are also words {place}.", (way,), "warning"))

    def guessed(self, text: str, option: Option, others: Iterable[Candidate]) -> None:
        """Note a choice that the user may want to undo, if there was another."""
        ways = [Remedy(f"Take {way} instead", options={option: way.value}) for way in others]
        if ways and len(self._guesses) < 3:
            self._guesses.append(Note(text, tuple(ways[:2])))

    def other(self, role: str, lines: Iterable[int], texts: Iterable[str]) -> None:
        """Text that holds no entries. The iterables are read only if there is an observer."""
        if self.observer:
            self.observer.see(role, lines, texts)

    def skip(self, line: int, title: str) -> None:
        if len(self._skipped) < 100:
            self._skipped.append(Example(self.sheet, line, title[:200]))
        self.other("title", [line], [title])

    def add_texts(
        self, lines: Sequence[int], texts: list[str], clean: Cleaner, beside: Meanings = None
    ) -> None:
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
        self._labels += [it.label for it in cleaned.values() if len(it.label) == WORD_LENGTH and it.entries]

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
                    self._set_aside(self.fault(entry) or "", [Example(self.sheet, line, entry[:80])], 1)
            entries = [entry if entry.isalpha() else "" for entry in entries]
            filled = len(entries) - entries.count("")
        self._lettered += filled
        self._lower_case += filled if joined.islower() else sum(map(str.islower, entries))
        fours = [at for at, entry in enumerate(entries) if len(entry) == WORD_LENGTH]
        others = (at for at, entry in enumerate(entries) if len(entry) not in (0, WORD_LENGTH))
        examples = (Example(self.sheet, lines[at], entries[at][:80]) for at in others)
        self._set_aside("length", examples, filled - len(fours))
        self._copies.update([entries[at] for at in fours])
        for at in fours:
            if len(places := self.fours.setdefault(entries[at], [])) < MOST_SENSES:
                places.append((Example(self.sheet, lines[at], entries[at]), meanings(at) if meanings else ""))
        check_count(len(self.fours), "different four-letter entries", 4 * lexicon.MOST_WORDS)

    def _set_aside(self, why: str, examples: Iterable[Example], count: int) -> None:
        self._counts[why] += count
        self._examples[why] += islice(examples, MOST_EXAMPLES - len(self._examples[why]))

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

    def _meanings(self, senses: dict[str, list[str]]) -> dict[str, str]:
        """FAUX may mean "false". If most words have such a meaning, it is only a tag."""
        meanings = {word: text for word, texts in senses.items() if texts and (text := definition(*texts))}
        letters = set(_LETTERED.findall("\n".join(meanings.values())))
        are_lettered = len(letters) > max(3, NEARLY_ALL * len(meanings))
        if are_lettered or (meanings and _MATCH_THEM.search(self.opening)):
            text = "The meanings are left out: this looks like a matching exercise, so they may be mixed."
            way = Remedy("To keep them, put each beside its word, with no letter or instruction to match")
            self.warnings.append(Note(text, (way,), "warning"))
            return {}
        if list(senses)[-1:] == ["note"] and "note" in meanings:
            self.warnings.append(Note("The last word is NOTE. If that line is a remark, take it out."))
        real = {word: it for word, it in meanings.items() if not all(map(TAG.fullmatch, WORD.findall(it)))}
        return meanings if 2 * len(real) > len(meanings) else real

    def reading(self) -> Reading:
        senses: dict[str, list[str]] = {}
        first_places = {entry: (first.sheet, first.line) for entry, [(first, _), *_] in self.fours.items()}
        for entry in sorted(first_places, key=first_places.__getitem__):
            places = self.fours[entry]
            word, examples = self.word(entry), [example for example, _ in places]
            if why := self.fault(entry) or ("name" if self.is_name(entry) else None):
                self._set_aside(why, examples, self._copies[entry])
                continue
            taken = 0 if word in senses else 1
            self._set_aside("duplicate", examples[taken:], self._copies[entry] - taken)
            senses.setdefault(word, []).extend(meaning for _, meaning in places if meaning)
        check_count(len(senses), "playable words", lexicon.MOST_WORDS)
        counts = {why: self._counts[why] for why in REASONS}
        no_suggest = self._folded(self.no_suggest) if self.options.fold_accents else self.no_suggest
        return Reading(
            source=self.source,
            in_order=list(senses),
            words=sorted(senses),
            language=self.options.language,
            definitions=self._meanings(senses),
            no_suggest=frozenset(map(self.word, no_suggest)).intersection(senses),
            entries=self.entries,
            set_aside={why: SetAside(n, sorted(self._examples[why])) for why, n in counts.items() if n},
            warnings=self.warnings,
            guesses=self._guesses,
            skipped=sorted(self._skipped),
            labels=[label for label in self._labels if label.isalpha() and self.word(label) not in senses],
            column=self.column,
            format=self._format,
            description=self._description,
            unit=self.unit,
            encoding=self.encoding,
        )
