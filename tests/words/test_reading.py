import gzip
import random
import tracemalloc

import pytest
from cli_support import spawn
from word_files import ENCODINGS, ENTRIES, PACKINGS, SAMPLES, SHAPES, WORDS, read, xlsx, zipped

from fourplay.cards.deck import Deck, default_deck, load_deck
from fourplay.errors import BadInput
from fourplay.words import lexicon
from fourplay.words.reading import Overrides, document, packing, read_file
from fourplay.words.reading.detect import FORMATS
from fourplay.words.reading.parts import json_pieces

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


def test_capitals_are_kept_on_request_and_for_german_nouns(tmp_path):
    text = "aber\ngern\nklug\nmehr\nHaus\nBaum\nNATO\n"
    assert "--keep-capitals" in read(tmp_path, text).summary()
    assert "--keep-capitals" not in read(tmp_path, "able\nbake\nOslo\n").summary()
    assert read(tmp_path, text, language="de").words == ["aber", "baum", "gern", "haus", "klug", "mehr"]
    assert "nato" in read(tmp_path, text, keep_capitals=True).words


def test_german_is_recognised_where_its_nouns_would_be_lost(tmp_path):
    text = "aber auch dann doch eine ganz gern hier mehr noch sehr sich Haus Baum Kind Jahr Zeit".replace(
        " ", "\n"
    )
    reading = read(tmp_path, text)
    assert (reading.language, len(reading.words)) == ("de", 17)
    assert "German" in reading.summary()
    assert len(read(tmp_path, text, language="en").words) == 12


def test_with_no_deck_any_letter_counts(tmp_path):
    (tmp_path / "list").write_text("gård\nвода\nλαός\nr2d2\n", "utf-8")
    assert read_file(str(tmp_path / "list"), None, Overrides()).words == ["gård", "λαός", "вода"]


def test_too_many_words_are_refused_before_the_rest_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(lexicon, "MOST_WORDS", 2)
    assert read(tmp_path, "able\nbake\nbake\nOslo\n").words == ["able", "bake"]
    with pytest.raises(BadInput, match="limit of 2 playable words"):
        read(tmp_path, "able\nbake\ncalm\n" * 20_000 + "a" * 2 * document.LINE_LIMIT)


@pytest.mark.parametrize(
    ("text", "definition"),
    [
        ("ABLE having skill [adj ABLER, ABLEST]\nBAKE to cook [v]\nCALM at rest", "having skill"),
        ("ABLE <good=adj> [adj]\nBAKE to cook [v]\nCALM at rest\nDOCK a wharf", "good"),
        ("ABLE having\n    the skill\nBAKE to cook\n    in an oven", "having the skill"),
        ("1. able (having skill)\n2. bake (to cook)", "having skill"),
        ("word,pos,meaning\nable,adj,having skill\nbake,verb,cook", "having skill"),
        ("able\t<b>having</b> \x9bskill\nbake\tto cook", "having \\x9bskill"),
        ("able,having skill;bake,to cook", "having skill"),
        ('{"able": "having\\nskill", "bake": "to cook"}', "having skill"),
        ('[{"word": "calm"}, {"hint": "x"}, {"word": "able", "definitions": ["good", "fit"]}]', "good"),
        ('{"word": "able", "meaning": "having skill"}\n{"word": "bake"}', "having skill"),
        ("- word: able\n  meaning: having skill\n- word: bake", "having skill"),
        ("able - " + "very " * 60, "very " * 39 + "ve..."),
        ("able 50\nbake 40", None),
        ("able (adj)\nbake (verb)", None),
        ("able # a good one\nbake # so is this", None),
        ("word,example\nable,I am able\nbake,I bake it", None),
    ],
)
def test_definitions_are_kept(tmp_path, text, definition):
    reading = read(tmp_path, text)
    assert reading.definitions.get("able") == definition
    assert "able" in reading.words
    assert set(reading.definitions) <= set(reading.words)


@pytest.mark.parametrize(
    "shape", [name for name in SHAPES if name.startswith("json") and "lines" not in name]
)
def test_json_reads_alike_through_a_small_window(tmp_path, monkeypatch, shape):
    words = list(lexicon.bundled("common"))[::12]
    monkeypatch.setattr(json_pieces, "WINDOW", 150)
    monkeypatch.setattr(document, "BLOCK", 64)
    assert read(tmp_path, SHAPES[shape](words)).words == words


@pytest.mark.parametrize(
    ("fault", "cause"), [('"x" "y"]', "column 5: expecting ','"), ("]", "column 1: a comma after")]
)
def test_a_fault_far_down_in_json_has_its_place(tmp_path, monkeypatch, fault, cause):
    monkeypatch.setattr(json_pieces, "WINDOW", 100)
    monkeypatch.setattr(document, "BLOCK", 64)
    with pytest.raises(BadInput, match=f"line 502, {cause}"):
        read(tmp_path, "[\n" + '"able",\n' * 500 + fault)


def test_large_json_is_never_held_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(json_pieces, "WINDOW", 5000)
    monkeypatch.setattr(document, "BLOCK", 4096)
    content = (
        '{"banned": [' + '"fizz", ' * 999 + '"x"], "words": [' + f'"{"x" * 96}", ' * 40_000 + '"able"]}'
    ).encode()
    read(tmp_path, '["able"]')  # So that nothing is imported below.
    tracemalloc.start()
    words = read(tmp_path, content).words
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert words == ["able"]
    assert peak < len(content)


def test_a_file_too_large_for_its_parser_says_how_it_was_read(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "WHOLE_LIMIT", 20)
    reading = read(tmp_path, "list:\n  - able\n  - bake\n")
    assert reading.words == ["able", "bake"]
    assert "read as plain text because YAML may be" in reading.summary()


def test_a_plain_list_loads_no_parser(tmp_path):
    (tmp_path / "list").write_text("able,1\nbake,2\n")
    done = spawn("words", "clean", tmp_path / "list", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "csv" in loaded
    assert loaded.isdisjoint(["yaml", "python_calamine", "docx", "odfdo", "lxml", "spylls", "markdown_it"])


def test_sheets(tmp_path):
    book = xlsx(One=[["able"], ["bake"]], Two=[["Word"], ["calm"], [True], ["x1"]])
    with pytest.raises(BadInput, match="--sheet 1, or take them all with --sheet 1,2"):
        read(tmp_path, book)
    assert read(tmp_path, book, sheet="1").words == ["able", "bake"]
    assert list(read(tmp_path, book, sheet="two").left_out.by_role) == ["title", "sheet"]
    both = read(tmp_path, book, sheet="1,2")
    assert both.words == ["able", "bake", "calm", "true"]
    assert both.place(both.set_aside["symbol"].examples[0].line) == 'row 4 of "Two"'
    with pytest.raises(BadInput, match=r'no sheet "3".* 1 \("One"\) or 2'):
        read(tmp_path, book, sheet="3")


def test_office_files_have_the_size_limit_once_unpacked(tmp_path, monkeypatch):
    book = xlsx(One=[["able"]] * 500)
    assert len(book) < 10_000
    monkeypatch.setattr(packing, "SIZE_LIMIT", 10_000)
    with pytest.raises(BadInput, match="too large"):
        read(tmp_path, book)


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
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), {}, "damaged or oversized workbook"),
        (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), {}, "Save it as CSV"),
        (zipped({"word/document.xml": "<"}), {}, "a Word document that is damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), {}, "older kind of Office document"),
        (b"OOoUserDict1\ntype: negative\n---\nable", {}, "words to avoid"),
        (PLAIN, {"sheet": "1"}, "not a workbook"),
        (b"words = [", {"format": "toml"}, "TOML is broken"),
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
OVERRIDES = [{}] * 20 + [{"column": "2"}, {"column": "word"}, {"fold_accents": True}, {"encoding": "utf-16"}]
OVERRIDES += [{"format": name} for name in FORMATS]


def spoiled(content, chance):
    content = bytearray(content[: chance.choice([5, 30, 100, None, None])])
    for _ in range(chance.randint(0, 8)):
        start = chance.randint(0, len(content))
        content[start : start + chance.choice([0, 0, 1, 12])] = chance.choice(SCRAPS) * chance.choice(
            [1, 1, 3]
        )
    return bytes(content)


def test_spoiled_files_give_words_or_a_message(tmp_path):
    chance, refused, rounds = random.Random(1), 0, 500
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
    assert 0 < refused < 0.7 * rounds
