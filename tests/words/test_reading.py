import gzip
import random

import pytest
from word_files import ENCODINGS, ENTRIES, PACKINGS, SAMPLES, SHAPES, WORDS, read, zipped

from fourplay.cards.deck import Deck, default_deck, load_deck
from fourplay.errors import BadInput
from fourplay.words.reading import Overrides, document, packing, read_file

PLAIN = "\n".join(ENTRIES).encode()
SWEDISH = load_deck(SAMPLES / "swedish-deck.toml")
RUSSIAN = Deck("ru", (("chili", "ОООЕЕААИИННТТСЛРВКМДПУЯЫЗБГЧ"),))
POLISH = Deck("pl", (("chili", "AĄEĘIŁKMOSŚŻBTRĆ"),))


@pytest.mark.parametrize("name", PACKINGS)
def test_packing(tmp_path, name):
    reading = read(tmp_path, PACKINGS[name](PLAIN))
    assert (reading.words, reading.packing[-1]) == (WORDS, name)


@pytest.mark.parametrize("name", ENCODINGS)
def test_encodings(tmp_path, name):
    reading = read(tmp_path, ENCODINGS[name]("“gård”\n“häst”\n“sten”\n“björk”\n"), SWEDISH)
    assert reading.words == ["gård", "häst", "sten"]
    assert reading.encoding.startswith(name.split()[0])


@pytest.mark.parametrize(
    ("deck", "words", "encoding"),
    [
        *((RUSSIAN, "вода зима окно река стол", each) for each in ("cp1251", "koi8-r", "cp866", "utf-16-le")),
        *((POLISH, "mąka ręka śmie żaba łąka", each) for each in ("cp1250", "iso-8859-2")),
        (SWEDISH, "gård häst mjöl", "mac-roman"),
    ],
)
def test_the_deck_tells_code_pages_apart(tmp_path, deck, words, encoding):
    assert read(tmp_path, words.replace(" ", "\n").encode(encoding), deck).words == sorted(words.split())


def test_a_latin_1_letter_far_down_counts(tmp_path):
    reading = read(tmp_path, b"sten\n" * 100_000 + "gård\n".encode("latin-1"), SWEDISH)
    assert (reading.encoding, reading.words) == ("latin-1", ["gård", "sten"])


def test_two_encodings_in_one_file(tmp_path):
    content = "gård\nhäst\n".encode() + "mjöl\n".encode("latin-1")
    assert read(tmp_path, content, SWEDISH).words == ["gård", "häst", "mjöl"]


def test_the_encoding_can_be_overruled(tmp_path):
    assert read(tmp_path, "gård\nsten".encode(), SWEDISH, encoding="latin-1").words == ["sten"]
    assert read(tmp_path, "gård\nsten".encode("utf-16-be"), SWEDISH, encoding="UTF-16").words == [
        "gård",
        "sten",
    ]


def test_invisible_characters_and_odd_letter_forms(tmp_path):
    text = "a\u200bble\u00a0\nba\u00adke\0\r\ufeffｃａｌｍ\u2028\x1b[31mdock\x1b[0m\r\nﬁzz\nGO™\n\x1a"
    assert read(tmp_path, text).words == ["able", "bake", "calm", "dock", "fizz"]


def test_what_is_set_aside_and_why(tmp_path):
    reading = read(tmp_path, "able\nat\nOslo\ncafé\nжаба\nr2d2\nable\nbake\ncalm\nice cream\nABLE\n")
    assert {why: (aside.entries, aside.examples[0]) for why, aside in reading.set_aside.items()} == {
        "length": (1, (2, "at")),
        "name": (2, (3, "Oslo")),
        "accent": (1, (4, "café")),
        "letter": (1, (5, "жаба")),
        "symbol": (1, (6, "r2d2")),
        "duplicate": (1, (7, "able")),
        "phrase": (1, (10, "ice cream")),
    }


def test_case_is_judged_on_the_whole_list(tmp_path):
    # A list sorted by character code starts with all of its names.
    assert read(tmp_path, "Oslo\n" * 20_000 + "able\n" * 30_000).words == ["able"]
    reading = read(tmp_path, "able\n" * 2 + "ABLE\nOSLO\nBAKE\n")
    assert reading.words == ["able", "bake", "oslo"]
    assert reading.set_aside == {"duplicate": (2, ((2, "able"), (3, "ABLE")))}


def test_folding_keeps_the_accents_that_the_deck_has(tmp_path):
    assert read(tmp_path, "gård\nidén\nœil\n", SWEDISH, fold_accents=True).words == ["gård", "iden", "oeil"]


@pytest.mark.parametrize(
    ("content", "overrides", "cause"),
    [
        (b" \r\n\r\n", {}, "the file is empty"),
        (b"# nothing yet\n", {}, "empty of words"),
        (b"word,count\n", {}, "empty of words"),
        (random.Random(1).randbytes(3000), {}, "a binary file, not a word list"),
        (b"%PDF-1.7\nable\n", {}, "a PDF document"),
        (b"<!DOCTYPE html>\n<title>Page not found</title>", {}, "a web page"),
        (b"- word: able\n  kind: noun\n- word: bake\n kind: verb\n", {}, "YAML is broken at line 4"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), {}, "Save it as CSV"),
        (zipped({"one.txt": "able", "two.txt": "bake"}), {}, 'several files: "one.txt" and "two.txt"'),
        (zipped({}), {}, "the archive is empty"),
        *((PACKINGS[name](PLAIN)[:-9], {}, "archive is broken") for name in PACKINGS),
        (
            gzip.compress(gzip.compress(gzip.compress(gzip.compress(gzip.compress(PLAIN))))),
            {},
            "4 times over",
        ),
        (b'[\n"able"\n"bake"]', {}, "JSON is broken at line 3, column 1"),
        (b'{"word": "able"}\n{"word": "bake"}\n{"wo', {}, "JSON is broken at line 3"),
        (b'{"error": "not found", "code": 404}', {}, "no field looks like a list of words"),
        (b"[" * 100_000, {}, "nested"),
        (b"[" * 60 + b'"able"' + b"]" * 60, {}, "nested"),
        (b"able\nbake\n" + b"a" * (document.LINE_LIMIT + 70_000), {}, "line 3 is longer"),
        (PLAIN, {"format": "excel"}, 'no format called "excel". Choose lines'),
        (PLAIN, {"encoding": "rot13"}, 'no encoding called "rot13"'),
        (b"caf\xe9\nable", {"encoding": "utf-8"}, "not sound utf-8 text, near byte 3"),
        (b"word,n\nable,1", {"column": "3"}, r'no column "3".* 1 \("word"\) or 2 \("n"\)'),
        (PLAIN, {"format": "words", "column": "1"}, "has no columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(tmp_path, content, overrides, cause):
    with pytest.raises(BadInput, match=cause):
        read(tmp_path, content, **overrides)


@pytest.mark.parametrize(
    ("name", "cause"), [("", "it is a folder"), ("gone", "no such file"), ("a\0", "name")]
)
def test_paths_that_are_not_files(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        read_file(str(tmp_path / name), default_deck(), Overrides())


@pytest.mark.parametrize("pack", [bytes, *(PACKINGS[name] for name in ("gzip", "bzip2", "xz", "zip"))])
def test_the_size_limit_is_on_what_is_unpacked(tmp_path, monkeypatch, pack):
    monkeypatch.setattr(packing, "SIZE_LIMIT", 5000)
    assert read(tmp_path, pack(b"able\n" * 1000)).words == ["able"]
    with pytest.raises(BadInput, match="too large"):
        read(tmp_path, pack(b"able\n" * 1000 + b"\n"))


def test_progress_runs_to_the_end(tmp_path):
    (tmp_path / "list").write_text("able\n" * 40_000)
    seen = []
    read_file(str(tmp_path / "list"), default_deck(), Overrides(), lambda *step: seen.append(step))
    assert len(seen) > 2
    assert seen[-1] == (200_000, 200_000)


SCRAPS = [
    *(char.encode() for char in "\n\r\t\0\"',;:|/\\#[]{}()<>&=. -1é\ufeff"),
    b"\xff",
    b"word",
    b"\\ud800",
    b"",
]
OVERRIDES = [{}] * 9 + [{"column": "2"}, {"column": "word"}, {"fold_accents": True}, {"encoding": "utf-16"}]
OVERRIDES += [{"format": name} for name in ("lines", "words", "definitions", "csv", "json", "jsonl")]


def spoiled(content, chance):
    content = bytearray(content[: chance.choice([5, 30, 100, None, None])])
    for _ in range(chance.randint(0, 8)):
        start = chance.randint(0, len(content))
        content[start : start + chance.choice([0, 0, 1, 12])] = chance.choice(SCRAPS) * chance.choice(
            [1, 1, 3]
        )
    return bytes(content)


def test_spoiled_files_give_words_or_a_message(tmp_path):
    chance, refused, rounds = random.Random(1), 0, 800
    for _ in range(rounds):
        content = chance.choice(list(SHAPES.values()))(ENTRIES).encode()
        if chance.random() < 0.1:
            content = chance.choice(list(PACKINGS.values()))(content)
        try:
            reading = read(tmp_path, spoiled(content, chance), **chance.choice(OVERRIDES))
        except BadInput as error:
            assert str(error).isprintable()
            refused += 1
        else:
            assert reading.summary().isprintable()
            assert all(len(word) == 4 and default_deck().alphabet.issuperset(word) for word in reading.words)
            assert (
                len(reading.words) + sum(aside.entries for aside in reading.set_aside.values())
                == reading.entries
            )
    assert 0 < refused < rounds / 2
