import gzip
import random

import odfdo
import pytest
from cli_support import spawn
from word_files import (
    ENCODINGS,
    ENTRIES,
    OFFICE_SHAPES,
    PACKINGS,
    SAMPLES,
    SHAPES,
    WORDS,
    edited,
    read,
    read_bytes,
    saved,
    word_file,
    xlsx,
    zipped,
)

from fourplay.cards.deck import Deck, default_deck, load_deck
from fourplay.cli.output import worded
from fourplay.dictionary.language_guess import guess_language
from fourplay.dictionary.lists import read_list
from fourplay.dictionary.read_options import FORMATS, Ambiguous, ReadOptions
from fourplay.dictionary.reader import files
from fourplay.errors import BadInput
from fourplay.words import lexicon

PLAIN = "\n".join(ENTRIES).encode()
SWEDISH = load_deck(SAMPLES / "swedish-deck.toml")
RUSSIAN = Deck("ru", (("chili", "ОООЕЕААИИННТТСЛРВКМДПУЯЫЗБГЧ"),))
POLISH = Deck("pl", (("chili", "AĄEĘIŁKMOSŚŻBTRĆJZD"),))


@pytest.mark.parametrize("name", PACKINGS)
def test_packing(name):
    reading = read(PACKINGS[name](PLAIN))
    assert (reading.words, reading.packing[-1]) == (WORDS, name)


@pytest.mark.parametrize("name", ENCODINGS)
def test_encodings(name):
    reading = read(ENCODINGS[name]("“gård”\n“häst”\n“sten”\n“björk”\n"), deck=SWEDISH)
    assert reading.words == ["gård", "häst", "sten"]
    assert reading.encoding.startswith(name.split()[0].replace("windows-", "cp")[:6])


@pytest.mark.parametrize(
    ("deck", "words", "encoding"),
    [
        *((RUSSIAN, "вода зима окно река стол", each) for each in ("cp1251", "koi8-r", "cp866", "utf-16-le")),
        *(
            (POLISH, "mąka ręka kość żaba łąka ktoś mają miał rząd dziś", each)
            for each in ("cp1250", "iso-8859-2")
        ),
        (SWEDISH, "gård häst mjöl", "mac-roman"),
    ],
)
def test_code_pages(deck, words, encoding):
    assert read(words.replace(" ", "\n").encode(encoding), deck=deck).words == sorted(words.split())


def test_a_latin_1_letter_far_down_counts():
    reading = read(b"sten\n" * 100_000 + "gård\n".encode("latin-1"), deck=SWEDISH)
    assert (reading.encoding, reading.words) == ("cp1252", ["gård", "sten"])


def test_the_encoding_can_be_overruled():
    assert read("gård\nsten".encode(), deck=SWEDISH, encoding="latin-1").words == ["sten"]


def test_invisible_characters_and_odd_letter_forms():
    text = "a\u200bble\u00a0\nba\u00adke\r\ufeffｃａｌｍ\n\x1b[31mdock\x1b[0m\r\nﬁzz\nGO™\n\x1a"
    assert read(text).words == ["able", "bake", "calm", "dock", "fizz"]


def test_what_is_set_aside_and_why():
    reading = read("able\nat\nOslo\ncafé\nжаба\nr2d2\nable\nbake\ncalm\nice cream\nABLE\n")
    assert {why: (aside.entries, aside.examples[0][1:]) for why, aside in reading.set_aside.items()} == {
        "length": (1, (2, "at")),
        "name": (2, (3, "Oslo")),
        "accent": (1, (4, "café")),
        "letter": (1, (5, "жаба")),
        "symbol": (1, (6, "r2d2")),
        "duplicate": (1, (7, "able")),
        "phrase": (1, (10, "ice cream")),
    }


def test_case_is_judged_on_the_whole_list():
    # A list sorted by character code starts with all of its names.
    assert read("Oslo\n" * 20_000 + "able\n" * 30_000).words == ["able"]
    reading = read("able\n" * 2 + "ABLE\nOSLO\nBAKE\n")
    assert reading.words == ["able", "bake", "oslo"]
    assert reading.set_aside == {"duplicate": (2, [("", 2, "able"), ("", 3, "ABLE")])}


def test_capitals_are_kept_on_request_and_for_german_nouns():
    text = "aber\ngern\nklug\nmehr\nHaus\nBaum\nNATO\n"
    assert "--keep-capitals" in worded(read(text).summary())
    assert "--keep-capitals" not in worded(read("able\nbake\nOslo\n").summary())
    assert read(text, language="de").words == ["aber", "baum", "gern", "haus", "klug", "mehr"]
    assert "nato" in read(text, keep_capitals=True).words


def test_german_is_recognised_where_its_nouns_would_be_lost():
    text = "aber auch dann doch eine ganz gern hier mehr noch sehr sich Haus Baum Kind Jahr Zeit".replace(
        " ", "\n"
    )
    reading = read(text)
    assert (reading.language, len(reading.words)) == ("de", 17)
    assert "German" in reading.summary().text
    assert len(read(text, language="en").words) == 12


def test_with_no_deck_any_letter_counts(tmp_path):
    (tmp_path / "list").write_text("gård\nвода\nλαός\nr2d2\n", "utf-8")
    assert read_list(str(tmp_path / "list"), None, ReadOptions()).words == ["gård", "λαός", "вода"]


def test_too_many_words_are_refused(monkeypatch):
    monkeypatch.setattr(lexicon, "MOST_WORDS", 2)
    assert read("able\nbake\nbake\nOslo\n").words == ["able", "bake"]
    with pytest.raises(BadInput, match="limit of 2 playable words"):
        read("able\nbake\ncalm\n")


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
        ('{"able": "having skill", "bake": "to cook"}', "having skill"),
        ('[{"word": "calm"}, {"word": "able", "definitions": ["good", "fit"]}]', "good; fit"),
        ('{"word": "able", "meaning": "having skill"}\n{"word": "bake"}', "having skill"),
        ("- word: able\n  meaning: having skill\n- word: bake", "having skill"),
        ("able - " + "very " * 60, "very " * 38 + "very..."),
        ("able\nhaving the skill\n\nbake\nto cook\n", "having the skill"),
        ("able\nhaving the skill\nbake\nto cook\n", "having the skill"),
        ("able  \nhaving\xa0the skill  \nbake  \nto cook  \n", "having the skill"),
        ("able\n(of a person) skilled\nbake\nto cook", "(of a person) skilled"),
        ("Test\nName,Date\n\n1,able\n2,bake", None),
        ("Word,Inglés\nable,capable\nbake,cook", "capable"),
        ("able 50\nbake 40", None),
        ("word,pos,topic\nable,adj,Work and jobs\nbake,verb,Food and drink", None),
        ("able (adj)\nbake (verb)", None),
        ("able # a good one\nbake # so is this", None),
        ("word,example\nable,I am able\nbake,I bake it", "I am able"),
        ("No,Word,Week,Example sentence\n1,able,2,I am able\n2,bake,2,I bake it", "I am able"),
        ("word,example,meaning\nable,I am able,having skill\nbake,I bake it,to cook", "having skill"),
        ("word,meaning,example\nable,,I am able\nbake,to cook,I bake it", "I am able"),
    ],
)
def test_definitions_are_kept(text, definition):
    reading = read(text)
    assert reading.definitions.get("able") == definition
    assert "able" in reading.words
    assert set(reading.definitions) <= set(reading.words)


def test_a_document_may_have_a_sentence_below_each_word():
    cards = {
        "bake": "We bake a cake on Sunday.",
        "lake": "The lake is very cold.",
        "coat": "Put on a coat now.",
    }
    assert read(OFFICE_SHAPES["docx"]([line for card in cards.items() for line in card])).definitions == cards


def test_a_plain_list_loads_no_parser(tmp_path):
    (tmp_path / "list").write_text("able,1\nbake,2\n")
    done = spawn("words", "clean", tmp_path / "list", env={"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "csv" in loaded
    assert loaded.isdisjoint(["yaml", "python_calamine", "xml.etree.ElementTree"])


def test_sheets():
    book = xlsx(One=[["able"], ["bake"]], Two=[["Word"], ["calm"], [True], ["x1"]])
    with pytest.raises(Ambiguous) as doubt:
        read(book)
    assert [way.options for way in doubt.value.remedies] == [{"sheet": each} for each in ("1", "2", "1,2")]
    assert read(book, sheet="one").words == ["able", "bake"]
    both = read(book, sheet="1,2")
    assert both.words == ["able", "bake", "calm", "true"]
    assert both.set_aside["symbol"].examples[0].place(both.unit) == 'row 4 of "Two"'
    with pytest.raises(BadInput, match=r'no sheet "3".*"One" and "Two"'):
        read(book, sheet="3")


def test_all_that_a_word_file_shows_is_read():
    def run(text):
        return f"<w:r><w:t>{text}</w:t></w:r>"

    def table(*cells):
        return f"<w:tbl>{''.join(f'<w:tr><w:tc>{cell}</w:tc></w:tr>' for cell in cells)}</w:tbl>"

    able, bake, calm, dock, envy = (f"<w:p>{run(word)}</w:p>" for word in WORDS[:5])
    body = (
        f"<w:sdt><w:sdtContent>{able}</w:sdtContent></w:sdt>{table(bake, table(calm, dock), envy)}"
        f"<w:p>{run('lamp')}<w:ins>{run('s')}</w:ins></w:p><w:p><w:moveFrom>{run('gone')}</w:moveFrom></w:p>"
        f"<w:p>{run('fi')}<w:hyperlink>{run('zz')}</w:hyperlink><w:r><w:br/></w:r>{run('glow')}</w:p>"
    )
    assert read(word_file(body)).words == WORDS[:7]


def test_merged_cells_keep_their_columns():
    document = odfdo.Document("text")
    table = odfdo.Table("Words")
    table.set_values(
        [["When", "", "Word", "Meaning"], ["1", "Monday", "bake", "to cook"], ["2", "", "dusk", "evening"]]
    )
    table.set_span("A1:B1")
    table.set_span("A3:B3")
    document.body.append(table)
    assert read(saved(document)).definitions == {"bake": "to cook", "dusk": "evening"}


def test_a_table_beside_those_headed_word_is_left_out_with_a_warning():
    key = "| Pattern | Rule |\n|-|-|\n| Long | It says its name |\n| Soft | It is like an S |\n"
    reading = read(f"| Word | Rule |\n|-|-|\n| bake | long a |\n| cell | soft c |\n\n{key}", "a.md")
    assert reading.words == ["bake", "cell"]
    assert [warning.text for warning in reading.warnings] == ["The table at line 6 was left out."]


def test_a_stray_cell_is_refused_before_room_is_made_for_it():
    far = edited(
        xlsx(One=[["able"], ["x"]]), "xl/worksheets/sheet1.xml", lambda xml: xml.replace("A2", "XFD999999")
    )
    with pytest.raises(BadInput, match=r"row 999,999 and column 16,384.*stray cell"):
        read(far)


def test_a_locked_file_is_called_locked():
    manifest = "META-INF/manifest.xml"
    sheet = edited(OFFICE_SHAPES["ods"](ENTRIES), manifest, lambda xml: xml + "<manifest:encryption-data/>")
    for content in (sheet, b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")):
        with pytest.raises(BadInput, match="locked by a password"):
            read(content)


@pytest.mark.parametrize(("text", "script"), [("पानी\nकमरा\nनमकस", "Devanagari"), ("บ้าน,1\nข้าว,2", "Thai")])
def test_a_script_that_cards_cannot_spell_is_named(text, script):
    with pytest.raises(BadInput, match=f"{script} script"):
        read_bytes(text.encode(), "list", None, ReadOptions())


def test_points_and_stress_marks_are_accents():
    text = "שָׁלוֹם\nвода́\n".encode()
    assert read_bytes(text, "list", None, ReadOptions()).set_aside["accent"].entries == 2
    assert read_bytes(text, "list", None, ReadOptions(fold_accents=True)).words == ["вода", "שלום"]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("није како само када више може због било кроз овде увек неки пред ноћу", "sr"),
        ("како само кога може дека каде овој сега многу беше нема уште така веќе", "mk"),
    ],
)
def test_serbian_in_cyrillic_is_not_macedonian(words, language):
    assert guess_language(words.split()).language == language


@pytest.mark.parametrize(
    ("kind", "name", "content"),
    [
        ("a line", "list.txt", "able " * 300_000),
        ("JSON", "list.json", "[" + '"able", ' * 200_000 + "0]"),
        ("YAML", "list.yml", "- able\n" * 200_000),
        ("Markdown", "list.md", "- able\n" * 200_000),
        (
            "an Office file",
            "list.xlsx",
            zipped({"[Content_Types].xml": "", "xl/workbook.xml": " " * (2 << 20)}),
        ),
    ],
    ids=lambda value: str(value)[:10],
)
def test_each_limit_is_named(monkeypatch, kind, name, content):
    monkeypatch.setitem(files.LIMITS, kind, 1)
    with pytest.raises(BadInput, match=f"the limit for {kind} is 1 MiB"):
        read(content, name)


def test_folding_keeps_the_accents_that_the_deck_has():
    assert read("gård\nidén\nœil\n", deck=SWEDISH, fold_accents=True).words == ["gård", "iden", "oeil"]


@pytest.mark.parametrize(
    ("content", "overrides", "cause"),
    [
        (b" \r\n\r\n", {}, "the file is empty"),
        (random.Random(1).randbytes(3000), {}, "a binary file, not a word list"),
        (b"%PDF-1.7\nable\n", {}, "a PDF document"),
        (b"<!DOCTYPE html>\n<title>Page not found</title>", {}, "a web page"),
        (b"- word: able\n  kind: noun\n- word: bake\n kind: verb\n", {}, "YAML is broken at line 4"),
        (zipped({"[Content_Types].xml": "", "xl/workbook.xml": ""}), {}, "a damaged xlsx file"),
        (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), {}, "cannot open"),
        (zipped({"[Content_Types].xml": "", "word/document.xml": "<"}), {}, "a damaged docx file"),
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
        (PLAIN, {"format": "excel"}, 'no format called "excel". Choose lines'),
        (PLAIN, {"encoding": "rot13"}, 'no encoding called "rot13"'),
        (b"caf\xe9\nable", {"encoding": "utf-8"}, "not sound utf-8 text, near byte 3"),
        (b"word,n\nable,1", {"column": "3"}, 'no column "3".* 1 "word" and column 2 "n"'),
        (PLAIN, {"format": "words", "column": "1"}, "has no columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(content, overrides, cause):
    with pytest.raises(BadInput, match=cause):
        read(content, **overrides)


@pytest.mark.parametrize(
    ("name", "cause"), [("", "it is a folder"), ("gone", "no such file"), ("a\0", "name")]
)
def test_paths_that_are_not_files(tmp_path, name, cause):
    with pytest.raises(BadInput, match=cause):
        read_list(str(tmp_path / name), default_deck(), ReadOptions())


@pytest.mark.parametrize("pack", [bytes, *(PACKINGS[name] for name in ("gzip", "bzip2", "xz", "zip"))])
def test_the_size_limit_is_on_what_is_unpacked(monkeypatch, pack):
    monkeypatch.setitem(files.LIMITS, "a file", 1)
    content = b"able" + b" " * 1019 + b"\n"
    assert read(pack(content * 1024)).words == ["able"]
    with pytest.raises(BadInput, match="too large"):
        read(pack(content * 1024 + b"\n"))


def test_progress_runs_to_the_end_and_is_then_wiped():
    seen = []
    read("able\n" * 40_000, progress=lambda *step: seen.append(step))
    assert len(seen) > 3
    assert seen[-2:] == [(200_000, 200_000), (0, 0)]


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


def test_spoiled_files_give_words_or_a_message():
    chance, refused, rounds = random.Random(1), 0, 500
    for _ in range(rounds):
        content = chance.choice(list(SHAPES.values()))(ENTRIES).encode()
        if chance.random() < 0.1:
            content = chance.choice(list(PACKINGS.values()))(content)
        try:
            reading = read(spoiled(content, chance), **chance.choice(OVERRIDES))
        except BadInput as error:
            assert str(error).isprintable()
            refused += 1
        else:
            assert worded(reading.summary()).isprintable()
            assert all(len(word) == 4 and default_deck().alphabet.issuperset(word) for word in reading.words)
            assert (
                len(reading.words) + sum(aside.entries for aside in reading.set_aside.values())
                == reading.entries
            )
    assert 0 < refused < 0.7 * rounds
