"""Choosing the field that holds the words in a tree of arrays and objects, and taking them out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from fourplay.text import series
from fourplay.words.reading.document import tidy
from fourplay.words.reading.errors import Mismatch
from fourplay.words.reading.evidence import are_groups, has_word_length, is_one_list
from fourplay.words.reading.parts import columns
from fourplay.words.reading.parts.columns import Column
from fourplay.words.reading.parts.entries import entry_in, only_letters
from fourplay.words.reading.parts.fields import MOST_FIELDS, Every, Path, fields_of, name_of, values_at
from fourplay.words.reading.shape import Batch, Shape
from fourplay.words.reading.vocabulary import (
    HEADER_FIELDS,
    MEANING_NAMES,
    SURE_WORD_NAMES,
    UNWANTED_NAMES,
    name_key,
)


class Choice(NamedTuple):
    """The fields to take."""

    paths: Sequence[Path]
    label: str  # As a message shows them.
    every_field: str | None  # The --column that would take every field of words.
    has_header: bool  # The first of some rows names the others' columns.

    def shape(self, format: str, title: str, batches: Iterable[Batch], unit: str = "item") -> Shape:
        fields = "fields" if len(self.paths) > 1 else "field"
        return Shape(
            format,
            f"{title}, {fields} {self.label}" if self.label else title,
            self._below_the_header(batches),
            "field",
            column=",".join(map(name_of, self.paths)) or None,
            unit=unit,
            other_columns=self.every_field,
        )

    def batches(self, pieces: Iterable[Any]) -> Iterator[Batch]:
        """The entries in a tree, or in the pieces of a large one, numbered from 1."""
        count = 0
        for piece in pieces:
            for path in self.paths:
                entries, meaning = entries_at([piece], path)
                yield Batch(entries, range(count + 1, count + 1 + len(entries)), meaning)
                count += len(entries)

    def _below_the_header(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        header_to_come = self.has_header
        for batch in batches:
            if header_to_come and batch.entries:
                batch.entries[0], header_to_come = "", False
            yield batch


def tree_shape(format: str, title: str, trees: Sequence[Any], request: str | None) -> Shape:
    choice = choose_fields(trees, request)
    return choice.shape(format, title, choice.batches(trees))


def choose_fields(sample: Sequence[Any], request: str | None) -> Choice:
    fields = dict(islice(fields_of(sample), MOST_FIELDS))
    paths = dict(enumerate(fields, 1))
    found = [
        Column(number, name_of(path), [entry for entry in map(_entry, fields[path]) if entry])
        for number, path in paths.items()
    ]
    if not found:
        raise Mismatch("it holds no text, so it is not a word list. Check that it is the right file.")
    if request:
        chosen = columns.asked_for(found, request, "field")
    elif len(found) == 1 and not found[0].name.strip("*"):
        chosen = found
    else:
        chosen = _by_name(found, paths) or _as_groups(found, paths) or _by_content(found, paths)
    first = chosen[0].entries
    is_column = any(isinstance(step, int) for step in paths[chosen[0].number][-1:])
    return Choice(
        [paths[column.number] for column in chosen],
        series(column.label for column in chosen if column.name),
        columns.with_other_lists(chosen, found),
        has_header=is_column and len(first) > 1 and first[0].lower() in SURE_WORD_NAMES,
    )


def _by_name(found: Sequence[Column], paths: dict[int, Path]) -> list[Column]:
    """A record's own "word" comes before that of each of its synonyms."""
    named = columns.named(found)
    named = [
        column for column in named if len(column.entries) > 1 or _is_a_named_array(paths[column.number])
    ] or named
    depth = min((len(paths[column.number]) for column in named), default=0)
    named = [column for column in named if len(paths[column.number]) == depth]
    if len(named) > 1 and not _as_groups(named, paths):
        raise columns.unsettled(named, found, "field")
    return named


def _as_groups(found: Sequence[Column], paths: dict[int, Path]) -> list[Column]:
    """Plain arrays of words, side by side under names such as "week1" and "week2", are one list."""
    wanted = [
        column
        for column in found
        if column.variety()
        and UNWANTED_NAMES.union(HEADER_FIELDS).isdisjoint(map(name_key, column.name.split(".")))
    ]
    arrays = [column for column in wanted if _is_a_named_array(paths[column.number])]
    others = [column for column in wanted if column not in arrays and len(column.entries) > 1]
    return [] if others else arrays


def _is_a_named_array(path: Path) -> bool:
    return path[-1:] == (Every.ITEM,) and all(isinstance(step, str) for step in path[:-1])


def _by_content(found: Sequence[Column], paths: dict[int, Path]) -> list[Column]:
    """Keys that are words may name groups of the words that are wanted, or head lists of synonyms."""
    keys = [column for column in found if paths[column.number][-1:] == (Every.KEY,)]
    wanted = [column for column in found if name_key(column.short_name) not in UNWANTED_NAMES]
    values = columns.likeliest([column for column in wanted if column not in keys])
    # The members of a group are in arrays. A single value for each key is its meaning.
    grouped = [column for column in values if Every.ITEM in paths[column.number][-2:]]
    members = [entry for column in grouped for entry in column.entries]
    headings = [column for column in keys if members and are_groups(column.entries, members)]
    rivals = columns.likeliest([column for column in wanted if column not in headings])
    rivals += [
        column
        for column in keys
        if column not in [*headings, *rivals]
        and grouped
        and column.variety()
        and any(map(has_word_length, column.entries))
    ]
    rivals.sort()
    are_columns = all(isinstance(step, int) for column in rivals for step in paths[column.number][-1:])
    rows = list(zip(*(column.entries for column in rivals), strict=False))
    if len(rivals) != 1 and not (are_columns and is_one_list(rows)):
        raise columns.unsettled(rivals, found, "field")
    return rivals


def entries_at(trees: list[Any], path: Path) -> tuple[list[str], Callable[[int], str]]:
    """One entry for each value at the path, and a way to ask what the entry at an index means."""
    values = values_at(trees, path)

    @cache
    def described() -> list[Any]:
        """What holds the meaning of each value: the record or row that it is in, or what its key leads to."""
        if path[-1:] == (Every.KEY,):
            return values_at(trees, (*path[:-1], Every.VALUE))
        if not path or isinstance(path[-1], Every):
            return []
        holders = values_at(trees, path[:-1])
        if len(holders) > len(values):
            holders = [holder for holder in holders if values_at([holder], path[-1:])]
        return holders

    def meaning(index: int) -> str:
        return _meaning(described()[index], values[index]) if described() else ""

    try:
        if (text := "".join(values)).isascii() and only_letters(text):
            return list(values), meaning
    except TypeError:
        pass  # Not all of them are strings.
    return [_entry(value) for value in values], meaning


def _entry(value: object) -> str:
    if isinstance(value, str):
        return value if value.isascii() and value.isalpha() else entry_in(tidy(value).replace("\n", " "))
    if value is None:
        return ""
    # A stand-in to report, which cannot be taken for a word.
    return "{...}" if isinstance(value, dict) else "[...]" if isinstance(value, list) else f"({value})"


def _meaning(holder: object, word: object) -> str:
    """The first text in a field named for meanings, or the first in an array other than the word itself."""
    inside: list[object] = []
    if isinstance(holder, str):
        return "" if holder == word else holder
    if isinstance(holder, dict):
        inside = [value for key, value in holder.items() if name_key(key) in MEANING_NAMES]
    if isinstance(holder, list):
        inside = sorted(holder, key=lambda item: isinstance(item, str) and " " not in item)
    return next((text for item in inside if (text := _meaning(item, word))), "")
