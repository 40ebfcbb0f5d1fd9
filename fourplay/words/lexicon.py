"""The four-letter words that a game accepts, with all else that a game needs to know of their list."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Annotated, Any, Literal

import msgspec

from fourplay.errors import BadInput
from fourplay.storage import Model
from fourplay.text import PLAIN_FORMS, fold, printable, written
from fourplay.words.alphabet import without_accents
from fourplay.words.bundled import ANY_LANGUAGE, bundled_words, never_suggested, obscenities
from fourplay.words.list_cache import kept

WORD_LENGTH = 4
MOST_WORDS = 100_000
# Characters in all. Beside MOST_WORDS, this keeps a saved game within the size that is read back.
MOST_SAVED_DEFINITIONS = 800_000
Place = Literal["start", "middle", "end"]


class Lexicon:
    """A fixed set of words, in the form that `text.fold` gives. `typed` leads into it, and `written` out.

    Two are equal when they play and suggest alike: names and definitions do not count.
    """

    def __init__(
        self,
        words: Iterable[str],
        name: str = "custom",
        language: str = "en",
        *,
        fold_accents: bool = False,
        dotless: bool = False,
        definitions: Mapping[str, str] | None = None,
        hidden: Iterable[str] = (),
        allowed: Iterable[str] = (),
    ) -> None:
        self.words = tuple(sorted(set(words)))
        self.name = name
        self.language = language
        self.fold_accents = fold_accents
        self.dotless = dotless  # Played with a deck in which I and İ are two letters.
        self.definitions: Mapping[str, str] = dict(definitions or {})  # The list's own, safe to print.
        self.hidden = frozenset(hidden)  # Marked as never to be suggested, by the user or by the list.
        self.allowed = frozenset(allowed)  # The words that are here only because the user allowed them.
        self._suffix_tries: dict[str, Any] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word.isalpha() and word in self._trie

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Lexicon) and self._key == other._key

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes get nothing that was worked out here: their string hashes differ from ours.
        return partial(Lexicon, **self._settings()), (self.words,)

    def typed(self, text: str) -> str:
        """What a person typed, in the form of these words: MAMÁ gives "mama" if accents are folded."""
        folded = fold(text, self.dotless)
        if self.fold_accents and not folded.isascii():
            return without_accents(folded, self._letters)
        return folded

    def written(self, word: str) -> str:
        """A word as a dictionary spells it, wherever it is shown in lower case: "λαοσ" gives λαος."""
        return written(word, self.dotless)

    def containing(self, letters: str, place: Place | None = None) -> list[str]:
        """The words that hold these letters side by side, anywhere or at one place, in order."""
        if place == "start":
            return sorted(self._trie.keys(letters))
        last = WORD_LENGTH - len(letters)
        starts = {None: range(last + 1), "middle": range(1, last), "end": [last]}[place]
        found = (key.split(" ") for key in self._suffixes(letters[:1]).keys(letters))
        return sorted({word for suffix, word in found if WORD_LENGTH - len(suffix) in starts})

    def replaced(self, words: Iterable[str], **changes: Any) -> "Lexicon":
        """Other words, with this list's name, language and the rest, but for any `changes` to those."""
        return Lexicon(words, **self._settings() | changes)

    def with_words(self, extra: Iterable[str]) -> "Lexicon":
        """The same list with more words, as under a house rule."""
        return self.replaced([*self.words, *extra])

    @cached_property
    def never_suggested(self) -> frozenset[str]:
        """The words that nothing may volunteer, whether this list has them or not."""
        english = never_suggested() if self.language == "en" else ()
        return self.hidden.union(english, self.foreign_obscenities)

    @cached_property
    def foreign_obscenities(self) -> frozenset[str]:
        """The obscenities of the list's language, outside English.

        A file of unknown language passes for English. So an English list that holds any language's obscenity
        gets them all, as does a list in a language that has none on file.
        """
        own = obscenities().get(self.language)
        found = frozenset(map(self.typed, own or obscenities()[ANY_LANGUAGE]))
        return found if own or not found.isdisjoint(self.words) else frozenset()

    @cached_property
    def suggestible(self) -> "Lexicon":
        """The words that the program may volunteer."""
        kept = set(self.words) - self.never_suggested
        return self if len(kept) == len(self) else self.replaced(kept)

    @cached_property
    def saved(self) -> "SavedLexicon":
        fields: dict[str, Any] = self._settings() | {"words": " ".join(self), "hidden": sorted(self.hidden)}
        del fields["allowed"]  # A saved game has them as its house words.
        if sum(map(len, self.definitions.values())) > MOST_SAVED_DEFINITIONS:
            del fields["definitions"]
        return SavedLexicon(**fields)

    def _settings(self) -> dict[str, Any]:
        names = ("name", "language", "fold_accents", "dotless", "definitions", "hidden", "allowed")
        return {name: getattr(self, name) for name in names}

    @property
    def _key(self) -> tuple[object, ...]:
        return self.words, self.language, self.fold_accents, self.dotless, self.hidden

    @cached_property
    def _hash(self) -> int:
        return hash(self._key)

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(self.words))

    # Tries are built from text each time: a damaged trie file can give wrong words or crash the process.
    @cached_property
    def _trie(self) -> Any:
        from marisa_trie import Trie

        return Trie(self.words)

    def _suffixes(self, letter: str) -> Any:
        """The ends of words from this letter on. One trie for all letters would be a long wait."""
        from marisa_trie import Trie

        if letter not in self._suffix_tries:
            holding = [word for word in self.words if letter in word]
            ends = (f"{word[start:]} {word}" for word in holding for start in range(WORD_LENGTH))
            self._suffix_tries[letter] = Trie(end for end in ends if end.startswith(letter))
        return self._suffix_tries[letter]


def printable_meanings(meanings: Mapping[str, str]) -> dict[str, str]:
    # The test is far quicker, and there may be many.
    return {word: text if text.isprintable() else printable(text) for word, text in meanings.items()}


LanguageCode = Annotated[str, msgspec.Meta(pattern=r"^[a-z]{2,3}\Z")]


class SavedLexicon(Model, omit_defaults=True):
    """A lexicon inside a saved game."""

    name: str
    language: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z]+\Z")]
    words: str  # With a space between each two.
    fold_accents: bool = False
    dotless: bool = False
    hidden: list[str] = []
    definitions: dict[str, str] = {}

    def lexicon(self) -> Lexicon:
        """Raises BadInput."""
        return _restored(json.dumps(msgspec.to_builtins(self)))


@kept
def _restored(text: str) -> Lexicon:
    """Most saves hold the same list, so a history of thousands shares one lexicon and its trie."""
    saved = SavedLexicon(**json.loads(text))
    # Before version 2.0.0, a Hebrew final letter had a card of its own.
    words = saved.words.translate(PLAIN_FORMS).split()
    if words and not ({*map(len, words)} == {WORD_LENGTH} and "".join(words).isalpha()):
        raise BadInput("not all the words of its list are four-letter words")
    meanings = printable_meanings(saved.definitions)
    return Lexicon(
        words,
        printable(saved.name),
        saved.language,
        fold_accents=saved.fold_accents,
        dotless=saved.dotless,
        definitions={word.translate(PLAIN_FORMS): meaning for word, meaning in meanings.items()},
        hidden=[word.translate(PLAIN_FORMS) for word in saved.hidden],
    )


def bundled(name: str = "standard") -> Lexicon:
    """A list as shipped: without the user's own allowed and banned words."""
    return Lexicon(bundled_words(name), name)


def is_word(text: str) -> bool:
    """Whether this could be in some list: four letters, in lower case."""
    return len(text) == WORD_LENGTH and text.isalpha() and text == text.lower()


def check_size(name: str, count: int) -> None:
    if count > MOST_WORDS:
        raise BadInput(
            f"{name} has {count:,} playable words, and the limit is {MOST_WORDS:,}. Use a shorter list."
        )
