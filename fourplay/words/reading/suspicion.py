"""Warning of a likely misreading, with an option that was tried and found to mend it."""

from collections.abc import Callable, Iterator

from fourplay.text import counted
from fourplay.words.overrides import Overrides
from fourplay.words.reading import thresholds
from fourplay.words.reading.account import Reading
from fourplay.words.reading.evidence import most
from fourplay.words.reading.shape import Shape


def suspicion(
    reading: Reading, shape: Shape, overrides: Overrides, words_with: Callable[[Overrides], set[str]]
) -> Iterator[str]:
    """A warning, if many words that look like entries were left out by a guess of the reader's own."""
    if overrides.format or overrides.column or reading.left_out is None:
        return
    roles = reading.left_out.suspects
    suspects = set(roles)
    if shape.format == "cards":
        suspects -= set(map(str.lower, reading.definitions.values()))
    allowed = max(thresholds.SUSPICIOUS_SHARE * len(reading.words), 1)
    if len(suspects) <= allowed:
        return
    tried = [(option, words_with(other)) for option, other in _other_ways(shape, overrides)]
    # A word in a column that holds no list, such as the meanings, was rightly left.
    listed = set().union(*(words for _, words in tried))
    suspects = {word for word in suspects if roles[word] not in ("column", "field") or word in listed}
    if len(suspects) <= allowed:
        return
    yield f"This may be a misreading: {len(suspects):,} words that look like entries were not taken."
    ways = [(len(words), option) for option, words in tried if most(word in words for word in suspects)]
    if ways:
        count, option = min(ways, key=lambda way: way[0])
        yield f"{option} takes them, and gives {counted(count, 'word')}."
    yield "`fourplay words check --explain` shows what was taken."


def _other_ways(shape: Shape, overrides: Overrides) -> Iterator[tuple[str, Overrides]]:
    if shape.other_columns:
        yield f"--column {shape.other_columns}", overrides._replace(column=shape.other_columns)
    if shape.format in ("lines", "words", "definitions"):
        for format in ("words", "definitions", "lines"):
            yield f"--format {format}", overrides._replace(format=format)
