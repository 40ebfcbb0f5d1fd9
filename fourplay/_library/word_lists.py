"""Word lists, for programs."""

import io
import os
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from fourplay._library import FileName, checked, name_or_path, text
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import find_deck
from fourplay.dictionary import lists, lookup
from fourplay.dictionary.read_options import Ambiguous, Entries, ReadOptions, Source, Upload
from fourplay.errors import BadInput, Remedy
from fourplay.text import printable
from fourplay.words.familiarity import check_language
from fourplay.words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class ListReport:
    """The keys of `fourplay words check --json`."""

    format: str
    encoding: str
    packing: list[str]
    column: str | None
    skipped_lines: list[int]
    entries: int
    words: int
    first_words: dict[str, str]
    set_aside: dict[str, dict[str, Any]]
    left_out: dict[str, dict[str, Any]]
    warnings: list[str]
    offensive: dict[str, Any]
    rare: dict[str, Any]
    missing: list[str]
    letters: dict[str, dict[str, float]]
    practice: bool
    playable: dict[str, bool | None]
    splits: dict[str, list[str] | None]
    reasons: dict[str, str | None]
    stranded: dict[str, list[str]]
    win_rate: dict[str, float | None]
    remedies: dict[str, Any] | None


class WordList:
    """The four-letter words of a list as it stands, without the user's allowed and banned words."""

    def __init__(
        self,
        source: FileName | Iterable[str] = "standard",
        *,
        deck: FileName | None = None,
        format: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        sheet: str | int | None = None,
        language: str | None = None,
        fold_accents: bool = False,
        keep_capitals: bool = False,
    ) -> None:
        """From a list's name, a file, the words themselves, or words with their meanings. Raises BadInput."""
        self._source = _source(source)
        self._given_deck = given = None if deck is None else find_deck(name_or_path(deck, "deck"))
        options = ReadOptions(
            format and text(format, "format"),
            encoding and text(encoding, "encoding"),
            None if column is None else str(column),
            None if sheet is None else str(sheet),
            language and check_language(text(language, "language")),
            bool(fold_accents),
            bool(keep_capitals),
        )
        try:
            [self._reading] = lists.read_in_their_language([self._source], given, options)
        except Ambiguous as doubt:
            raise as_arguments(doubt) from None
        kept = lists.kept_list(self._source)
        # A program's deal numbers must not change with the deck that its user has made their default.
        self._deck = given or (kept and kept.deck) or default_deck()
        listed = lists.list_of(kept.name if kept else Path(self._reading.source).name, [self._reading], given)
        folds = options.fold_accents or bool(kept and kept.fold_accents)
        self._listed = listed._replace(deck=self._deck, fold_accents=folds)

    @cached_property
    def _lexicon(self) -> Lexicon:
        return self._listed.lexicon(None)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._lexicon.typed(word) in self._lexicon

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed.words)

    def __len__(self) -> int:
        return len(self._listed.words)

    def __repr__(self) -> str:
        return f"<WordList {self._listed.name}: {len(self):,} words>"

    @property
    def meanings(self) -> Mapping[str, str]:
        """Those that the list itself gives."""
        return dict(self._listed.definitions)

    def find(self, pattern: str, *, show_offensive: bool = False) -> list[str]:
        """The words that match a pattern such as "q??z", most familiar first. Raises BadInput."""
        wanted = lookup.read_pattern(text(pattern, "A pattern"), self._lexicon)
        return lookup.to_show(lookup.matching(wanted, self._lexicon), self._lexicon, show_offensive).words

    def anagrams(self, letters: str, *, show_offensive: bool = False) -> list[str]:
        """The words within four or more letters, where ? is a blank, most familiar first. Raises BadInput."""
        found = lookup.anagrams(text(letters, "The letters"), self._lexicon)
        return lookup.to_show(found, self._lexicon, show_offensive).words

    def check(self, *, timeout: float = 0.5, show_offensive: bool = False) -> ListReport:
        """The report of `fourplay words check`. A foreign list keeps its letters. A file is read again."""
        from msgspec import convert

        from fourplay.dictionary.explain import Trace
        from fourplay.dictionary.report import Report

        checked(timeout, (int, float), "timeout", "a number")
        reading, trace = self._reading, None
        if self._source != "-":
            options = reading.options._replace(observer=(trace := Trace()))
            letters = self._deck if reading.language in (None, "en") else self._given_deck
            [reading] = lists.read_in_their_language([self._source], letters, options)
        return convert(Report(reading, self._deck, trace, timeout, show_offensive).to_json(), ListReport)

    def _for_game(self, deck: str | None) -> tuple[Lexicon, Deck]:
        cards = self._deck if deck is None else find_deck(deck)
        if not (lexicon := self._listed.lexicon(cards)):
            problem = f"{self._listed.name} has no four-letter word in the letters of this deck."
            raise BadInput(problem, Remedy("Give a deck that has its letters"))
        return lexicon, cards


def as_arguments(doubt: Ambiguous) -> BadInput:
    """A question of the reader, with each answer as a program gives it."""
    option, ways = doubt.question.option, doubt.question.candidates
    answers = (Remedy(f'For {way}, use WordList(..., {option}="{printable(way.value)}")') for way in ways)
    return BadInput(doubt.problem, *answers)


def _source(source: FileName | Iterable[str]) -> Source:
    if isinstance(source, str | os.PathLike):
        return name_or_path(source, "source")
    if isinstance(source, io.TextIOWrapper):  # Its lines are a file's, with any numbers and meanings.
        return Upload(source.read().encode(), Path(str(getattr(source, "name", "words"))).name)
    words = checked(source, Iterable, "source", "a name, a path or some words")
    entries = [unicodedata.normalize("NFC", text(word, "Each word").strip()) for word in words]
    return Entries(
        entries, "words", list(map(_meaning, words.values())) if isinstance(words, Mapping) else []
    )


def _meaning(value: object) -> str:
    """A text, or a list of senses. Anything else, such as a count, is no meaning."""
    senses = value if isinstance(value, list | tuple) else [value]
    return "; ".join(sense for sense in senses if isinstance(sense, str))
