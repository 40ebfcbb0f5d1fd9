"""JSON and JSON Lines: an array of words, records, or an object whose keys are the words, at any depth."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from fourplay.words.reading import thresholds
from fourplay.words.reading.document import Document
from fourplay.words.reading.parts.fields import MOST_FIELDS, Every, values_at
from fourplay.words.reading.parts.json_pieces import DECODER, JsonPieces, Keys, wrapped
from fourplay.words.reading.parts.trees import Choice, choose_fields, entries_at
from fourplay.words.reading.shape import Batch, Shape, Source

_COMMENT = re.compile(r"\n[ \t]*(?://|#|```).*")


def read(source: Source) -> Shape:
    document = source.document
    choice = choose_fields(_sample(document), source.overrides.column)
    pieces = (wrapped(keys, piece) for _, keys, piece in JsonPieces(_blocks(document)))
    return choice.shape("json", "JSON", choice.batches(pieces))


def _blocks(document: Document) -> Iterator[str]:
    before = "\n"  # The last character so far: a block may start in the middle of a line.
    for _, block in document.blocks(whole_lines=False):
        yield _COMMENT.sub("\n", before + block)[1:]
        before = block[-1:]


def _sample(document: Document) -> list[Any]:
    """The top-level values, each with every large array or object cut down to its first items."""
    trees: dict[int, Any] = {}
    sizes: dict[tuple[int, Keys], int] = {}
    for count, keys, piece in JsonPieces(_blocks(document)):
        size = sizes.get((count, keys), 0)
        if size < thresholds.SAMPLE_LINES:
            piece = _cut_down(piece)
            sizes[count, keys] = size + (len(piece) if isinstance(piece, dict | list) else 1)
            trees[count] = _merged(trees.get(count), wrapped(keys, piece))
        if sizes.get((count, ()), 0) >= thresholds.SAMPLE_LINES or len(sizes) > MOST_FIELDS:
            break
    return list(trees.values())


def _cut_down(value: Any) -> Any:
    if isinstance(value, dict):
        return dict(islice(value.items(), thresholds.SAMPLE_LINES))
    return value[: thresholds.SAMPLE_LINES] if isinstance(value, list) else value


def _merged(tree: Any, piece: Any) -> Any:
    if isinstance(tree, list) and isinstance(piece, list):
        return tree + piece
    if isinstance(tree, dict) and isinstance(piece, dict):
        return tree | {key: _merged(tree.get(key), value) for key, value in piece.items()}
    return piece


def read_lines(source: Source) -> Shape:
    sample: list[Any] = []
    for _, values in _values_by_block(source.document):
        sample += values
        if len(sample) >= thresholds.SAMPLE_LINES:
            break
    choice = choose_fields(sample[: thresholds.SAMPLE_LINES], source.overrides.column)
    return choice.shape("jsonl", "JSON Lines", _line_batches(source.document, choice), unit="line")


def _line_batches(document: Document, choice: Choice) -> Iterator[Batch]:
    for lines, values in _values_by_block(document):
        for path in choice.paths:
            entries, meaning = entries_at(values, path)
            if len(entries) == len(values) and not any(isinstance(step, Every) for step in path):
                yield Batch(entries, lines, meaning)
            else:
                counts = (len(values_at([value], path)) for value in values)
                places = [line for line, count in zip(lines, counts, strict=True) for _ in range(count)]
                yield Batch(entries, places, meaning)


def _values_by_block(document: Document) -> Iterator[tuple[list[int], list[Any]]]:
    """A block's values, and the line of each."""
    for first, block in document.blocks():
        lines = _COMMENT.sub("\n", "\n" + block)[1:].split("\n")
        filled = {number: text for number, line in enumerate(lines, first) if (text := line.rstrip(", \t"))}
        try:
            values = DECODER.decode(f"[{','.join(filled.values())}]")  # Far faster than a line at a time.
        except (ValueError, RecursionError):
            values = []
        if len(values) == len(filled):
            yield list(filled), values
            continue
        found = [
            (number, value) for number, text in filled.items() for _, _, value in JsonPieces([text], number)
        ]
        yield [number for number, _ in found], [value for _, value in found]
