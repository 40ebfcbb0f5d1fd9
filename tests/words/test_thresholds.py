"""For each number that a guess depends on, a file just on either side of it."""

import json
from itertools import product
from typing import Any, NamedTuple

import pytest
from word_files import read

from fourplay.cards.deck import Deck
from fourplay.errors import BadInput
from fourplay.words.reading import thresholds

WORDS = ["".join(letters) for letters in product("tbrm", "oaie", "lnd", "ksp")]  # Not in order.
LONGER = [word + "ing" for word in WORDS]
CZECH = Deck("cs", (("chili", "ÁČABLE"),))


class Edge(NamedTuple):
    write: Any  # From a number to a file.
    observe: Any  # From a reading to what the number decides.
    sides: dict[int, Any]  # The last number on one side and the first on the other, with what is observed.
    overrides: Any = None


def lines(*parts):
    return "".join(f"{line}\n" for part in parts for line in part)


def format_of(reading):
    return reading.format


def has(word):
    return lambda reading: word in reading.words


EDGES = {
    "SAMPLE_LINES": Edge(
        lambda n: lines(["able,1"] * (n - 1), ["bake,2,calm"]),
        has("calm"),
        {400: True, 401: "refused"},
        {"column": "3"},
    ),
    "LONGEST_LOOK": Edge(
        lambda n: lines(["bake", "able".ljust(n, "!"), "calm"]), has("able"), {1000: True, 1001: False}
    ),
    "MOST_TITLE_LINES": Edge(
        lambda n: lines([f"Copyright notice, part {part}" for part in range(n)], WORDS, LONGER),
        lambda reading: "phrase" in reading.set_aside,
        {100: False, 101: True},
        {"format": "lines"},
    ),
    "MOST_HEADER_ROWS": Edge(
        lambda n: lines(["Some title,"] * (n - 1), ["word,count"], [f"{word},5" for word in WORDS]),
        lambda reading: reading.column,
        {25: "word", 26: "1"},
    ),
    "MOST_LINES_IN_A_CELL": Edge(
        lambda n: lines(["word,note", 'able,"starts', *["fizz,1"] * (n - 2), 'ends"', "bake,2"]),
        has("fizz"),
        {30: False, 31: True},
    ),
    # Where enough lines have a number, "7 iron" is a numbered entry.
    "SOME": Edge(
        lambda n: lines(WORDS[: 100 - n], [f"1. {word}" for word in LONGER[: n - 1]], ["7 iron"]),
        has("iron"),
        {30: False, 31: True},
    ),
    # Where enough entries are capitalised, a capital marks no name.
    "MOST": Edge(lambda n: lines(["able"] * (100 - n), ["Oslo"] * n), has("oslo"), {50: False, 51: True}),
    # A column with enough of the best one's words is its rival.
    "USUALLY": Edge(
        lambda n: lines(f"{word},{LONGER[row % n]}" for row, word in enumerate(WORDS[:100])),
        format_of,
        {69: "csv", 70: "refused"},
    ),
    # Where enough rows have a score, it is a crossword list.
    "NEARLY_ALL": Edge(
        lambda n: lines(f"{word};{50 if row < n else '5a'}" for row, word in enumerate(WORDS[:100])),
        format_of,
        {85: "csv", 86: "crossword"},
    ),
    "PROOF": Edge(
        lambda n: lines(["word", "work", "worm", "yarn", "zest"][: n + 1]), has("word"), {3: False, 4: True}
    ),
    "SEVERAL": Edge(
        lambda n: lines(["able"] * 400, ["\t".join(WORDS[:n])]), has(WORDS[1]), {2: False, 3: True}
    ),
    "MOST_FIELDS_IN_A_RECORD": Edge(
        lambda n: json.dumps([["able", *range(n - 1)], ["bake", *range(n - 1)]]),
        lambda reading: reading.column,
        {20: "1", 21: None},
    ),
    "LARGE_GROUP": Edge(
        lambda n: json.dumps({"food": ["rice", *LONGER[1:n]], "time": ["hour", *LONGER[-n + 1 :]]}),
        has("rice"),
        {4: "refused", 5: True},
    ),
    "HIGHEST_SCORE": Edge(lambda n: f"able;5\nbake;{n}\ncalm;9", format_of, {1000: "crossword", 1001: "csv"}),
    "HIGHEST_RANKED_SCORE": Edge(
        lambda n: f"able;{n}\nbake;9\ncalm;5", format_of, {100: "crossword", 101: "csv"}
    ),
    "LINKING_SHARE": Edge(
        lambda n: " ".join([*WORDS[: 100 - n], *["the"] * n]), format_of, {10: "words", 11: "refused"}
    ),
    "CONTROL_SHARE": Edge(
        lambda n: ("\x01" * n).rjust(1000, "\n").replace("\n" * 5, "able\n"),
        has("able"),
        {22: True, 23: "refused"},
    ),
    # Á is the same byte in both code pages, and Č is not.
    "CLEARLY_BETTER": Edge(
        lambda n: lines(["áble"] * 100, ["čabl"] * n).encode("cp1250"),
        has("čabl"),
        {20: False, 21: True},
        {"deck": CZECH},
    ),
    "SUSPICIOUS_SHARE": Edge(
        lambda n: lines(
            ["word,more"], (f"{word},{WORDS[-1 - row % n]}" for row, word in enumerate(WORDS[:100]))
        ),
        lambda reading: bool(reading.doubts),
        {10: False, 11: True},
    ),
}


def observed(folder, edge):
    found = {}
    for number in edge.sides:
        try:
            found[number] = edge.observe(read(folder, edge.write(number), **edge.overrides or {}))
        except BadInput:
            found[number] = "refused"
    return found


@pytest.mark.parametrize("name", [name for name in vars(thresholds) if name.isupper()])
def test_each_threshold_is_just_where_it_says(tmp_path, monkeypatch, name):
    edge, value = EDGES[name], getattr(thresholds, name)
    assert observed(tmp_path, edge) == edge.sides
    step = 1 if isinstance(value, int) else value / 8
    for moved in (value - step, value + step):
        monkeypatch.setattr(thresholds, name, moved)
        assert observed(tmp_path, edge) != edge.sides
