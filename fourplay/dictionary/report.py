"""The report on a word list: what is found out, and its JSON. `report_text` has its sentences."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.letters import word_of
from fourplay.dictionary.audit import Audit, audit
from fourplay.dictionary.explain import Trace
from fourplay.dictionary.fit import POOR, Score, quick_score
from fourplay.dictionary.language_words import is_prose
from fourplay.dictionary.lists import lexicon_of
from fourplay.dictionary.playable import Playable, playable
from fourplay.dictionary.reading import FEWEST_TO_MEND, Example, Reading
from fourplay.dictionary.remedies import Remedies, remedies
from fourplay.games.base import Json
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.text import capitals
from fourplay.words.lexicon import Lexicon
from fourplay.words.rulings import rulings

HIDDEN = "????"
TRIAL_DEALS = 50
FEW = 5
_WORD_AND_ENDING = re.compile(r"(?<![^\W\d_])([^\W\d_]{4})(?:e?s|ed|ing|ers?|y)?(?![^\W\d_])")


@dataclass(frozen=True)
class Report:
    reading: Reading
    deck: Deck
    trace: Trace | None = None  # What observed the reading. Only the JSON and the explanations need it.
    timeout: float = 0.5  # Seconds, for each game's split.
    show_offensive: bool = False

    @cached_property
    def lexicon(self) -> Lexicon:
        """The words that the deck has the letters for."""
        return lexicon_of(self.reading, self.deck)

    @cached_property
    def whole(self) -> Lexicon:
        return lexicon_of(self.reading)

    @property
    def unspelled(self) -> int:
        """How many words need a letter that the deck lacks. Practice deals make cards for them."""
        set_aside = [it.entries for why, it in self.reading.set_aside.items() if why in ("accent", "letter")]
        return sum(set_aside) + len(self.whole) - len(self.lexicon)

    @property
    def is_short(self) -> bool:
        """Whether it is of use only for practice deals."""
        return len(self.lexicon) + self.unspelled < FEWEST_TO_MEND

    @property
    def suits_practice(self) -> bool:
        return len(self.whole) - len(self.banned) >= WORDS_TO_WIN and bool(self.whole.suggestible)

    @cached_property
    def banned(self) -> list[str]:
        """Those of its words that the user has banned, so that no game has them."""
        return sorted(
            set(map(self.whole.typed, rulings(self.whole.language).banned)).intersection(self.whole)
        )

    @property
    def why_no_list(self) -> str:
        """A clause, if the file seems to be something else."""
        reading = self.reading
        others = sum(it.entries for why, it in reading.set_aside.items() if why in ("phrase", "symbol"))
        if len(reading.words) < WORDS_TO_WIN and others > max(reading.entries / 2, 10):
            return f"{others:,} of its {reading.entries:,} entries are not single words"
        if not reading.words and not self.unspelled:
            return "none of its entries is a four-letter word"
        some = [example.entry.lower() for aside in reading.set_aside.values() for example in aside.examples]
        repeats_small_words = is_prose(some, 0.15) and some.count("the") > 3
        return "it reads as prose" if repeats_small_words and not reading.options.format else ""

    @cached_property
    def audit(self) -> Audit:
        return audit(self.whole, self.deck)

    @cached_property
    def games(self) -> Mapping[type[FourPlay], Playable]:
        return playable(self.lexicon, self.deck, self.timeout)

    @property
    def possible(self) -> bool | None:
        """Whether Four Play can be won, or None if that is undecided."""
        return self.games[FourPlay].possible

    @cached_property
    def score(self) -> Callable[[type[FourPlay]], Score]:
        """How quick play fares in a game that has a split. Each game is tried only when it is asked for."""
        return cache(lambda rules: quick_score(rules(self.lexicon, self.deck), TRIAL_DEALS, Budget()))

    @cached_property
    def remedies(self) -> Remedies | None:
        """None unless Four Play plays poorly, or not at all."""
        if self.possible is None or (self.possible and self.score(FourPlay).share >= POOR):
            return None
        return remedies(FourPlay(self.lexicon, self.deck), Budget(), self.unspelled)

    def first_words(self, most: int = FEW) -> dict[str, str]:
        """In the file's order, each with the meaning that is kept for it."""
        shown = islice(filter(self.may_show, self.reading.in_order), most)
        return {word: self.reading.definitions.get(word, "") for word in shown}

    def may_show(self, text: str) -> bool:
        """False if an offensive word stands in it, perhaps with an ending. GRAPE is no such text."""
        starts = _WORD_AND_ENDING.findall(self.whole.typed(text))
        return self.show_offensive or self.whole.never_suggested.isdisjoint(starts)

    def shown(self, examples: Iterable[Example]) -> list[Example]:
        return [example for example in islice(examples, 1000) if self.may_show(example.entry)]

    def to_json(self) -> Json:
        reading, audit = self.reading, self.audit
        games = {rules.name: found for rules, found in self.games.items()}
        rates = {name: None if found.possible is None else 0.0 for name, found in games.items()}
        split_games = [rules for rules, found in self.games.items() if found.possible]
        not_taken = self.trace.not_taken() if self.trace else {}

        def group(count: int, examples: Iterable[Example], unit: str) -> Json:
            shown = self.shown(examples)[: count if self.is_short else FEW]
            return {"count": count, "examples": [{unit: each.line, "entry": each.entry} for each in shown]}

        def split(found: Playable) -> list[str] | None:
            words = map(word_of, found.split)
            return [self.lexicon.written(word) if self.may_show(word) else HIDDEN for word in words] or None

        return {
            "format": reading.format,
            "encoding": reading.encoding,
            "packing": reading.packing,
            "column": reading.column,
            "skipped_lines": [title.line for title in reading.skipped],
            "entries": reading.entries,
            "words": len(reading.words),
            "first_words": self.first_words(),
            "set_aside": {why: group(*aside, reading.unit) for why, aside in reading.set_aside.items()},
            "left_out": {role: group(len(found), found, "line") for role, found in not_taken.items()},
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
            "practice": self.suits_practice,
            "playable": {name: found.possible for name, found in games.items()},
            "splits": {name: split(found) for name, found in games.items()},
            "reasons": {name: found.reason or None for name, found in games.items()},
            "stranded": {name: found.stranded for name, found in games.items()},
            "win_rate": rates | {rules.name: self.score(rules).share for rules in split_games},
            "remedies": self.remedies.to_json() if self.remedies else None,
        }

    def explanation_json(self, trace: Trace, explain: bool, word: str) -> Json:
        """The first lines if they are asked for, and the fate of a word."""
        lines = [it for it in trace.first_lines(self.reading.skipped) if explain and self.may_show(it.text)]
        return {
            "explain": [
                {"line": number, "text": text, "taken": [it.entry for it, fate in fates if fate == "taken"]}
                for number, text, fates, _ in lines
            ],
            "why": [
                {trace.unit(fate): example.line, "text": example.entry, "fate": fate}
                for example, fate in trace.why(word)
            ],
        }
