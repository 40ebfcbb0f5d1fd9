"""The report on a word list, as JSON and as sentences. A front end only lays it out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import Cards, word_of
from fourplay.dictionary.audit import Audit, audit
from fourplay.dictionary.explain import ROLES, ExplainedLine, Fate, Trace, whole_word
from fourplay.dictionary.fit import POOR, Score, quick_score
from fourplay.dictionary.language_guess import guess_language, language_name
from fourplay.dictionary.lists import lexicon_of
from fourplay.dictionary.playable import Playable, playable
from fourplay.dictionary.reading import MOST_EXAMPLES, REASONS, WAYS_BACK, Example, Reading
from fourplay.dictionary.remedies import FEWEST_TO_MEND, Remedies, remedies
from fourplay.errors import Note, Remedy
from fourplay.games.base import Json
from fourplay.games.four_play import FourPlay
from fourplay.text import capitals, counted, printable, quoted, series, shortened
from fourplay.words.lexicon import Lexicon

HIDDEN = "????"
TRIAL_DEALS = 50
WELL = 0.8
FEW = 3
SOME = 8


class Section(NamedTuple):
    heading: str
    notes: Sequence[Note]


@dataclass(frozen=True)
class Report:
    source: str  # The list as the user named it, for the commands that a remedy suggests.
    reading: Reading
    deck: Deck
    trace: Trace | None = None  # What observed the reading, if the list is a file.
    timeout: float = 0.5  # Seconds, for each game's split.
    show_offensive: bool = False
    deck_name: str | None = None  # As the user gave it.

    @cached_property
    def lexicon(self) -> Lexicon:
        return lexicon_of(self.reading, self.deck)

    @cached_property
    def audit(self) -> Audit:
        return audit(self.lexicon, self.deck)

    @cached_property
    def games(self) -> Mapping[type[FourPlay], Playable]:
        return playable(self.lexicon, self.deck, self.timeout)

    @property
    def possible(self) -> bool | None:
        """Whether Four Play can be won, or None if that is undecided."""
        return self.games[FourPlay].possible

    @cached_property
    def scores(self) -> Mapping[type[FourPlay], Score]:
        """How quick play fares in each game that has a split."""
        split = [rules for rules, found in self.games.items() if found.possible]
        return {rules: quick_score(rules(self.lexicon, self.deck), TRIAL_DEALS, Budget()) for rules in split}

    @cached_property
    def remedies(self) -> Remedies | None:
        """None unless Four Play plays poorly, or not at all."""
        if self.possible is None or (self.possible and self.scores[FourPlay].share >= POOR):
            return None
        return remedies(FourPlay(self.lexicon, self.deck), Budget(), self.unspelled)

    @property
    def unspelled(self) -> int:
        """How many words need a letter that the deck lacks. Practice deals make cards for them."""
        return sum(it.entries for why, it in self.reading.set_aside.items() if why in ("accent", "letter"))

    @cached_property
    def not_taken(self) -> Mapping[str, Sequence[Example]]:
        return self.trace.not_taken() if self.trace else {}

    def to_json(self) -> Json:
        reading, audit = self.reading, self.audit
        games = {rules.name: found for rules, found in self.games.items()}
        rates = {rules.name: score.share for rules, score in self.scores.items()}

        def group(count: int, examples: Iterable[Example], unit: str) -> Json:
            shown = self._shown(examples)[:MOST_EXAMPLES]
            return {"count": count, "examples": [{unit: each.line, "entry": each.entry} for each in shown]}

        return {
            "format": reading.format,
            "encoding": reading.encoding,
            "packing": reading.packing,
            "column": reading.column,
            "skipped_lines": [title.line for title in reading.skipped],
            "entries": reading.entries,
            "words": len(reading.words),
            "set_aside": {why: group(*aside, reading.unit) for why, aside in reading.set_aside.items()},
            "left_out": {role: group(len(found), found, "line") for role, found in self.not_taken.items()},
            "warnings": list(map(str, reading.warnings)),
            "offensive": {
                "count": len(audit.offensive),
                "words": audit.offensive if self.show_offensive else None,
            },
            "rare": {"count": audit.rare_count, "examples": [rare._asdict() for rare in audit.rare]},
            "missing": audit.missing,
            "letters": {
                capitals(each.letter): {"cards": each.cards, "share": round(each.in_list, 4)}
                for each in audit.letters
            },
            "playable": {name: found.possible for name, found in games.items()},
            "splits": {name: list(map(self._written, found.split)) or None for name, found in games.items()},
            "reasons": {name: found.reason or None for name, found in games.items()},
            "stranded": {name: found.stranded for name, found in games.items()},
            "win_rate": {
                name: None if it.possible is None else rates.get(name, 0.0) for name, it in games.items()
            },
            "remedies": self.remedies.to_json() if self.remedies else None,
        }

    def answers_json(self, explain: bool) -> Json:
        """The first lines if they are asked for, and the fate of the word that the trace followed."""
        lines = [line for line in self._first_lines() if explain and self._may_show(line.text)]
        taken = ([fate.example.entry for fate in line.fates if fate.fate == "taken"] for line in lines)
        return {
            "explain": [
                {"line": line.number, "text": line.text, "taken": entries}
                for line, entries in zip(lines, taken, strict=True)
            ],
            "why": [
                {
                    "line" if fate in ROLES else self.reading.unit: example.line,
                    "text": example.entry,
                    "fate": fate,
                }
                for example, fate in (self.trace.why() if self.trace else ())
            ],
        }

    def answer(self) -> Section:
        """How many words there are, whether they play, and the one thing to do next."""
        if self.remedies:
            step = self._as_read(self.remedies.ways_out(self.source)[0])
        elif self.possible:
            deck = {"deck": self.deck_name} if self.deck_name else {}
            step = self._as_read(Remedy("Play it", "play", options={"words": self.source, **deck}))
        else:
            step = Remedy("Search for longer", options={"timeout": "10"})
        words = counted(len(self.reading.words), "playable word")
        if self.remedies and self.remedies.practice and not self.remedies.design:
            verdict = "That is enough for practice deals, but not for the shuffled deck"
            if self.unspelled:
                every = len(self.reading.words) + self.unspelled
                words = f"{every:,} words, {self.unspelled:,} with a letter that the deck lacks"
        else:
            verdict = f"Four Play {self._verdict(FourPlay)}"
        return Section(f"{words}. {verdict}.", [Note("", (step,)), *self.reading.warnings])

    def sections(self) -> list[Section]:
        """The details. A short list is not told how it compares with a dictionary."""
        reading = self.reading
        entries = f"{reading.entries:,} entr{'y' if reading.entries == 1 else 'ies'}"
        defined = f", {len(reading.definitions):,} with a meaning" if reading.definitions else ""
        titles = [
            Note(f"Skipped {reading.place(title)}, a title or header: {quoted(title.entry.expandtabs(1))}")
            for title in self._shown(reading.skipped)[:FEW]
        ]
        set_aside = [
            self._count(aside.entries, REASONS[why], aside.examples, reading.unit)
            for why, aside in reading.set_aside.items()
        ]
        not_taken = [
            self._count(len(it), ROLES[role], it, self._text_unit) for role, it in self.not_taken.items()
        ]
        other_ways = self.remedies.ways_out(self.source)[1:] if self.remedies else ()
        sections = [
            Section("How it was read", [Note(f"{reading.how()}: {entries}{defined}."), *titles]),
            Section("Set aside", [*set_aside, *(Note("", (way,)) for way in reading.remedies())]),
            Section("Other four-letter words in the file, not taken", not_taken),
            Section("Worth a look", list(self._worth_a_look())),
            Section("With the shuffled deck", list(self._games())),
            Section("Other ways to make it play", [Note("", (self._as_read(way),)) for way in other_ways]),
        ]
        return [section for section in sections if section.notes]

    @property
    def is_short(self) -> bool:
        return len(self.reading.words) < FEWEST_TO_MEND

    def explanation(self) -> Section:
        lines = self._first_lines()
        width = max((len(str(line.number)) for line in lines), default=0)
        notes = [Note(f"{line.number:{width}}  {self._marked(line)}") for line in lines]
        return Section("The first lines, with [taken] and {set aside} marked", notes)

    def why(self, word: str) -> Section:
        """The user named the word, so it is shown even if it is offensive."""
        notes = list(map(self._fate, self.trace.why() if self.trace else ()))
        return Section("", notes or [Note(f"{quoted(word)} is not in {self.reading.source}.")])

    def _as_read(self, way: Remedy) -> Remedy:
        """With the options that the list was read with, if the command reads it again."""
        reads_it = self.source in (*way.arguments, *way.options.values())
        return way._replace(options={**way.options, **self.reading.options.given()}) if reads_it else way

    def _verdict(self, rules: type[FourPlay]) -> str:
        if rules not in self.scores:
            return "is undecided" if self.games[rules].possible is None else "cannot be won with this deck"
        share = self.scores[rules].share
        return "plays well" if share >= WELL else "plays, with care" if share >= POOR else "is seldom won"

    def _games(self) -> Iterator[Note]:
        for rules, found in self.games.items():
            because = f": {found.reason}" if found.possible is False else ""
            text = f"{rules.title} {self._verdict(rules)}{because}."
            if found.possible:
                words = [
                    "".join(cards) if self._may_show(word_of(cards)) else HIDDEN for cards in found.split
                ]
                text += f" Quick play won {self.scores[rules]} deals. The deck splits into {' '.join(words)}."
                if HIDDEN in words:
                    text += f" Every split found has an offensive word, shown as {HIDDEN}."
            yield Note(text)
        if self.scores:
            yield Note("Quick play sees only face-up cards and never looks ahead. The coach wins more.")

    def _worth_a_look(self) -> Iterator[Note]:
        audit = self.audit
        if audit.offensive:
            text = f"{counted(len(audit.offensive), 'offensive word')}, never suggested"
            show = Remedy("List them", options={"show-offensive": ""})
            yield Note(f"{text}: {' '.join(audit.offensive)}") if self.show_offensive else Note(text, (show,))
        guess = guess_language(self.reading.words) if audit.rare and not self.reading.language else None
        if guess and guess.language != "en":
            name_it = Remedy("Check them in that language", options={"language": guess.language})
            yield Note(f"The words seem to be in {language_name(guess.language)}, not English", (name_it,))
        elif not self.reading.language and 2 * audit.rare_count > len(self.reading.words):
            language = Remedy("If the list is in another language, name it", options={"language": "CODE"})
            yield Note("Most of the words are unknown in English", (language,))
        elif audit.rare:
            some = [f"{word} ({nearest}?)" if nearest else word for word, nearest in audit.rare]
            count = counted(audit.rare_count, "very rare or unknown word")
            yield Note(f"{count}, perhaps mistyped: {_some(some, audit.rare_count)}")
        if audit.missing and not self.is_short:
            count = counted(len(audit.missing), "everyday word")
            yield Note(f"{count} missing: {_some(audit.missing, len(audit.missing))}")

    def _count(self, count: int, reason: str, examples: Sequence[Example], unit: str) -> Note:
        shown = self._shown(examples)[:MOST_EXAMPLES]
        some = [f"{quoted(each.entry, 20)} ({self.reading.place(each, unit)})" for each in shown]
        return Note(f"{count:,} {reason}" + (f": {_some(some, count)}" if some else ""))

    def _first_lines(self) -> list[ExplainedLine]:
        return self.trace.first_lines(self.reading.skipped) if self.trace else []

    def _marked(self, line: ExplainedLine) -> str:
        if not self._may_show(line.text):
            return "(a line with an offensive word)"
        marked, rest = "", line.text
        for example, fate in line.fates:
            if found := whole_word(re.escape(example.entry)).search(rest):
                marked += rest[: found.start()] + ("[%s]" if fate == "taken" else "{%s}") % found[0]
                rest = rest[found.end() :]
        faults = {REASONS[fate] for _, fate in line.fates if fate != "taken"}
        note = "  (title or header)" if line.is_title else f"  ({faults.pop()})" if len(faults) == 1 else ""
        return shortened(printable((marked + rest).rstrip().replace("\t", " | ")), 70 - len(note)) + note

    def _fate(self, found: Fate) -> Note:
        example, fate = found
        unit = self._text_unit if fate in ROLES else ""
        start = f"{quoted(example.entry)}, {self.reading.place(example, unit)}:"
        if fate in ROLES:
            return Note(f"{start} not taken, since it stands {ROLES[fate]}.")
        if fate in REASONS:
            return Note(
                f"{start} set aside ({REASONS[fate]}).", (WAYS_BACK[fate],) if fate in WAYS_BACK else ()
            )
        return Note(f"{start} taken.")

    @property
    def _text_unit(self) -> str:
        """JSON's entries are counted as items, but its other text is found by line."""
        return "row" if self.reading.unit == "row" else "line"

    def _may_show(self, text: str) -> bool:
        typed = self.lexicon.typed(text)
        return self.show_offensive or not any(word in typed for word in self.lexicon.never_suggested)

    def _shown(self, examples: Iterable[Example]) -> list[Example]:
        return list(islice((each for each in examples if self._may_show(each.entry)), SOME))

    def _written(self, cards: Cards) -> str:
        return self.lexicon.written(word_of(cards)) if self._may_show(word_of(cards)) else HIDDEN


def _some(items: Sequence[str], total: int) -> str:
    shown = list(items[:SOME])
    return series([*shown, f"{total - len(shown):,} more"] if total > len(shown) else shown)
