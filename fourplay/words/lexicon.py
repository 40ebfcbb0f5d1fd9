"""The four-letter words that a game accepts, with all else that a game needs to know of their list."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, PlainSerializer, PlainValidator, field_validator

from fourplay.errors import BadInput
from fourplay.storage import Json, Model, Printable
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
    ) -> None:
        self.words = tuple(sorted(set(words)))
        self.name = name
        self.language = language
        self.fold_accents = fold_accents
        self.dotless = dotless  # Played with a deck in which I and İ are two letters.
        self.definitions: Mapping[str, str] = dict(definitions or {})  # The list's own, safe to print.
        self.hidden = frozenset(hidden)  # Marked as never to be suggested, by the user or by the list.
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

    def _settings(self) -> dict[str, Any]:
        names = ("name", "language", "fold_accents", "dotless", "definitions", "hidden")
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


def _printable_meaning(text: str) -> str:
    return text if text.isprintable() else printable(text)  # The test is far quicker, and there may be many.


LanguageCode = Annotated[str, Field(pattern="^[a-z]{2,3}$")]
Definitions = dict[str, Annotated[str, AfterValidator(_printable_meaning)]]


class SavedLexicon(Model):
    """A lexicon inside a saved game."""

    name: Printable
    language: Annotated[str, Field(pattern="^[A-Za-z]+$")]
    words: str  # With a space between each two.
    fold_accents: bool = False
    dotless: bool = False
    hidden: list[str] = Field(default_factory=list)
    definitions: Definitions = Field(default_factory=dict)

    @field_validator("words")
    @classmethod
    def _check_words(cls, text: str) -> str:
        if (words := text.split()) and not ({*map(len, words)} == {WORD_LENGTH} and "".join(words).isalpha()):
            raise ValueError("not all are four-letter words")
        return text


def _saved(lexicon: Lexicon) -> Json:
    fields: Json = lexicon._settings() | {"words": " ".join(lexicon), "hidden": sorted(lexicon.hidden)}
    if sum(map(len, lexicon.definitions.values())) > MOST_SAVED_DEFINITIONS:
        del fields["definitions"]
    return SavedLexicon.model_construct(**fields).model_dump(exclude_defaults=True)


def _restored(data: object) -> Lexicon:
    return data if isinstance(data, Lexicon) else _decoded(json.dumps(data))


@kept
def _decoded(text: str) -> Lexicon:
    """Most saves hold the same list, so a history of thousands shares one lexicon and its trie."""
    fields = dict(SavedLexicon.model_validate_json(text, strict=True))
    # Before version 2.0.0, a Hebrew final letter had a card of its own.
    fields["hidden"] = [word.translate(PLAIN_FORMS) for word in fields["hidden"]]
    fields["definitions"] = {
        word.translate(PLAIN_FORMS): text for word, text in fields["definitions"].items()
    }
    return Lexicon(fields.pop("words").translate(PLAIN_FORMS).split(), **fields)


StoredLexicon = Annotated[Lexicon, PlainValidator(_restored), PlainSerializer(_saved)]  # A model's field.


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
