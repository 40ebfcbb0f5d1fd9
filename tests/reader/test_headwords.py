"""A line is a headword and the rest, and an entry is not cut inside."""

import textwrap
from contextlib import suppress

import pytest
from word_files import SHAPES, read, read_bytes

from fourplay.dictionary.read_options import Ambiguous, ReadOptions
from fourplay.dictionary.reader.entries import Cleaner
from fourplay.words.lexicon import bundled


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize("header", ["", "word,sentence\n"])
@pytest.mark.parametrize("comma", [",", ", "])
def test_a_sentence_keeps_its_commas(name, header, comma):
    cards = {
        "bake": "On Sundays, we bake bread.",
        "rain": "Sadly, it fell all night.",
        "walk": "After lunch, we walk the dog.",
    }
    text = header + "\n".join(word + comma + sentence for word, sentence in cards.items())
    assert read(text, name).definitions == cards


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("bake печь\ncalm спокойный, тихий\nback door чёрный ход", "печь"),
        ("bake, 烘, 烤\ncalm, 静\nzebra, 斑马, 马, 条纹", "烘, 烤"),
        ("bake\t烘烤\ncalm\t平静", "烘烤"),
        ("1.bake烘烤\n2、calm平静", "烘烤"),
        ("bake/beɪk/v.烘\ncalm/kɑm/a.静", "/beɪk/v.烘"),
        ("bake1 v. cook, roast\n*calm adj/n. still; quiet", "v. cook, roast"),
        ("bake, v., to cook\ncalm, adj., still, quiet", "v., to cook"),
        ("Glossary\n\nbake ....... to cook\ncalm ....... very still", "to cook"),
        ("bake b ey k\ncalm k aa m", "b ey k"),
        ("give up - to stop\ntake off - to leave\nlook out - to mind\nbake - cook\ncalm - still", "cook"),
        ("Abate: lessen, subside\nBake: to cook\nCalm: quiet, still\nEmber: a coal", "to cook"),
        ("Week 1\nBake - to cook.\nEmber - a coal.\nWeek 2\nCalm - at rest.\nOak - a tree.", "to cook."),
        ("B\nBake to cook it.\nC\nCalm free of fear.\nE\nEmber a bit of coal.", "to cook it."),
        ("word meaning\nbake to cook\ncalm free of fear", "to cook"),
        (
            "bake - cook\nWell, we bake a lot.\n\ncalm - still\nStay, the sea is calm.",
            "cook Well, we bake a lot.",
        ),
        ("bake\nпечь\ncalm\nспокойный", "печь"),
        ("bake\nv. cook\nback door\nn. rear\ncalm\nadj. still", "v. cook"),
        ("bake\nto cook\nwith dry heat\n\ncalm\nfree of fear\nstay very cool", "to cook with dry heat"),
    ],
)
def test_a_headword_and_the_rest(text, meaning):
    reading = read(text)
    assert (reading.words, reading.definitions["bake"]) == (["bake", "calm"], meaning)


@pytest.mark.parametrize(
    "entry",
    [
        "salt and pepper",
        "rock & roll",
        "-ness",
        "acel·lular",
        "take off/away",
        "area 51",
        "fine art",
        "html5",
    ],
)
@pytest.mark.parametrize("pattern", ["{}", "{} - a thing", "{},noun"])
def test_an_entry_is_not_cut_inside(entry, pattern):
    assert read("\n".join(map(pattern.format, ["bake", entry, "calm"]))).words == ["bake", "calm"]


def test_a_dictionary_s_number_comes_off():
    assert read("able\nbank1\nbank2\ncalm\nember\nlantern\noak\npebble\nzebra").words == [
        "able",
        "bank",
        "calm",
    ]


@pytest.mark.parametrize("packed", ["9:walk|2:went", "walks;went", '"went, took"'])
def test_a_csv_file_is_a_table_whatever_its_cells_hold(packed):
    text = "".join(f"{row},{packed}\n" for row in ("900,bake,v", "800,calm,v", "700,ember,n"))
    assert read(text, "a.csv").words == read(text, format="csv").words == ["bake", "calm"]


def test_the_cells_of_one_column_are_entries():
    assert read("word\nsalt and pepper\nodds and ends\nrank and file\nbake", "a.csv").words == ["bake"]


@pytest.mark.parametrize("between", [", ", " "])
def test_a_capital_that_starts_every_line_marks_no_name(between):
    text = "Bake cake dusk moon\nFern goat Oslo hill lamp".replace(" ", between)
    assert read(text).words == ["bake", "cake", "dusk", "fern", "goat", "hill", "lamp", "moon"]
    assert "oslo" not in read("Oslo cake dusk moon\nfern goat hill".replace(" ", between)).words


def test_headings_are_the_words_of_a_glossary_in_two_scripts():
    text = "## bake\n\nv.烘，烤\n\n## calm\n\nadj. 平静的，镇定的\n\nn. 平静，安宁\n"
    assert read(text, "a.md").words == ["bake", "calm"]


def test_lettered_entries_under_headings_are_no_meanings():
    assert read("Monday\na. able\nb. bake\nTuesday\na. calm\nb. dock").words == [
        "able",
        "bake",
        "calm",
        "dock",
    ]


def test_short_uneven_rows_may_be_words_or_translations():
    text = "casa, house, home\ngato, cat\nluna, moon\nmesa, table, desk\nrojo, red"
    with pytest.raises(Ambiguous):
        read(text)
    assert read(text, format="definitions").definitions["casa"] == "house, home"


@pytest.mark.parametrize("shape", [name for name in SHAPES if name.startswith(("definitions", "dashes"))])
def test_the_fast_path_reads_as_the_plain_one_does(monkeypatch, shape):
    words = [word + ending for word in bundled("common").words[::3] for ending in ("", "ings", "")]
    text = SHAPES[shape]([*words, "zyme door", "well-known"])
    fast = read(text)
    monkeypatch.setattr(Cleaner, "at_a_glance", lambda _, texts: [""] * len(texts))
    plain = read(text)
    assert (fast.words, fast.definitions, fast.entries) == (plain.words, plain.definitions, plain.entries)
    assert fast.set_aside == plain.set_aside


@pytest.mark.parametrize(
    "card",
    [
        "Q: {word}\nA: {meaning}\n",
        "Q: {meaning}\nA: {word}",
        "Front: {word}\nBack: {meaning}\n",
        "Word: {word}\nMeaning: {meaning}\nExample: They said {word} once.\n",
    ],
)
def test_cards_with_labelled_lines(card):
    cards = {"arid": "very dry", "bane": "a cause of ruin", "cede": "give land away"}
    text = "\n".join(card.format(word=word, meaning=meaning) for word, meaning in cards.items())
    assert read(text).definitions == cards


@pytest.mark.parametrize("top", ["Name: ________    Date: ________", "Name ______    Score: __/6"])
def test_the_blanks_above_a_spelling_sheet_are_no_header(top):
    reading = read(f"{top}\n\n1. bake    4. rain\n2. cake    5. tail\n3. lake    6. wait")
    assert reading.words == ["bake", "cake", "lake", "rain", "tail", "wait"]


@pytest.mark.parametrize("entry", ["- **{}**: {}", "- {} (n.): {}", "{} - {}"])
def test_headings_above_entries_with_meanings_are_no_words(entry):
    food, home = {"loaf": "shaped bread", "stew": "a slow dish"}, {"lamp": "a light", "sofa": "long seat"}
    lines = ["## Food", *map(entry.format, food, food.values())]
    lines += ["## Home", *map(entry.format, home, home.values())]
    assert read("\n\n".join(lines), "a.md").definitions == food | home


@pytest.mark.parametrize("label", ["", "Meaning: "])
def test_a_heading_that_is_a_word_has_its_meaning_below(label):
    cards = {"keep": "The main tower.", "moat": "A ditch full of water."}
    text = "".join(f"## {word}\n\n{label}{meaning}\n\n" for word, meaning in cards.items())
    assert read(text, "a.md").definitions == cards


@pytest.mark.parametrize("remark", ["Good luck", "Page 1 of 1"])
def test_a_remark_beside_the_table_of_words_is_no_entry(remark):
    text = (
        f"| Term | Definition |\n| --- | --- |\n| atom | a tiny part |\n| cell | a unit |\n\n{remark}\n\nmass"
    )
    assert read(text, "a.md").words == ["atom", "cell", "mass"]


@pytest.mark.parametrize("indent", ["", "    "])
@pytest.mark.parametrize("width", range(52, 73, 2))
def test_a_wrapped_glossary_reads_as_the_unwrapped_one(indent, width):
    cards = {
        "cape": "a headland",
        "dune": "a hill of sand",
        "gulf": "a large area of sea that is almost completely surrounded by land",
        "mesa": "a flat-topped hill with steep sides, found in the dry areas of the west",
        "reef": "a ridge of coral",
    }
    lines = [
        textwrap.fill(f"{word.title()}: {cards[word]}", width, subsequent_indent=indent) for word in cards
    ]
    text = "\n".join(lines)
    assert read(text).definitions == read(text.replace(" ", "\xa0")).definitions == cards


def test_an_indented_line_goes_on_with_a_meaning_whatever_it_looks_like():
    text = "cape: a point of land\nheel: the back part of the\n  foot: it has a bone\nreef: a ridge of coral"
    assert read(text).words == ["cape", "heel", "reef"]


def test_a_word_keeps_each_of_its_senses():
    text = "bank: the side of a river\nbank: a place for money\nbark: skin of a tree\nbark: a cry of a dog"
    assert read(text).definitions == {
        "bank": "the side of a river; a place for money",
        "bark": "skin of a tree; a cry of a dog",
    }


def test_a_bonus_word_is_the_word_after_its_label():
    assert read("1. able\n2. bake\n3. calm\nBonus word: crab").words == ["able", "bake", "calm", "crab"]


def test_a_terminals_colours_come_off_a_short_list():
    assert read("\x1b[01;31m\x1b[Kable\x1b[m\n\x1b[32mbake\x1b[0m\n").words == ["able", "bake"]


@pytest.mark.parametrize("between", ["\t", " - "])
def test_lines_that_start_in_another_script_are_not_run_together(between):
    text = "вода,a drink of it\nзима,the cold time\nокно,a hole in a wall".replace(",", between)
    assert read_bytes(text.encode(), "a.txt", None, ReadOptions()).words == ["вода", "зима", "окно"]


def test_prose_is_called_no_word_list():
    with pytest.raises(Ambiguous, match="not like a word list"):
        read("The cat sat on the warm mat by the door, and\nin the end it went to sleep for\nthe day.")


def test_a_word_with_no_meaning_is_not_the_end_of_the_line_above():
    text = "cape - a point\ngulf - a large area of sea that is almost ringed by land\nisle\nreef - a ridge"
    assert read(text).words == ["cape", "gulf", "isle", "reef"]


def test_rows_of_words_under_a_label_are_not_run_together():
    text = "Week 1: bake, cake, lake, make, rake, take, wake, sail\nmail, nail\nWeek 2: rain, wait"
    assert len(read(text).words) == 12


def test_pairs_of_lines_are_two_columns():
    text = "gato\ncat\n\nlobo\nwolf\n\npato\nduck\n\nrana\nfrog\n"
    with pytest.raises(Ambiguous):
        read(text)
    assert read(text, column="1").definitions == {
        "gato": "cat",
        "lobo": "wolf",
        "pato": "duck",
        "rana": "frog",
    }
    text = "arid\nwith little rain\n\nbold\nnot afraid of danger\n\nenormous\nhuge\n\nneat\nin good order"
    assert read(text).words == ["arid", "bold", "neat"]


@pytest.mark.parametrize("between", [", ", " "])
@pytest.mark.parametrize("labels", [("-ake", "-ight"), ("ake", "igh"), ("Long a", "Long i")])
def test_word_families_are_not_taken_for_a_glossary(labels, between):
    rows = [("bake", "cake", "lake", "make"), ("high", "sigh", "night")]
    text = "\n".join(f"{label}: {between.join(row)}" for label, row in zip(labels, rows, strict=True))
    right = ["bake", "cake", "high", "lake", "make", "sigh"]
    assert read(text, format="words").words == right
    with suppress(Ambiguous):
        assert read(text).words == right


@pytest.mark.parametrize("grammar", [", -e =", ", ¨-e -", ", die Hunde -", " (m) =", " (noun):", " (n.):"])
def test_a_plural_or_a_part_of_speech_before_the_mark_is_not_the_meaning(grammar):
    text = f"gelb = yellow\nhund{grammar} dog\nblau = blue"
    assert read(text).definitions["hund"] == "dog"


def test_a_star_or_a_tick_comes_off():
    assert read("bake\nlake ⭐\nmake✓\nrain").words == ["bake", "lake", "make", "rain"]


def test_a_group_may_have_only_one_word():
    text = "Animals: bear, wolf, lion\nFood: rice, soup, cake\nColours: blue, pink, green\nHome: door"
    assert read(text).words == ["bear", "blue", "cake", "door", "lion", "pink", "rice", "soup", "wolf"]


@pytest.mark.parametrize("numbers", [("1", "2"), ("I", "II")])
def test_the_items_of_an_outline_are_entries(numbers):
    text = "{}. Short vowels\n   a. hand\n   b. best\n{}. Long vowels\n   a. cake\n   b. kite".format(
        *numbers
    )
    assert read(text).words == ["best", "cake", "hand", "kite"]


def test_the_name_of_a_row_is_no_word():
    text = "Animals,bear,wolf,lion\nFood,rice,soup,cake\nColours,blue,pink,gold"
    assert read(text).words == ["bear", "blue", "cake", "gold", "lion", "pink", "rice", "soup", "wolf"]


def test_a_week_in_each_row_has_no_header():
    rows = ["Week 1,ball,call,tall,wall", "Week 2,bell,tell,well,sell", "Week 3,hill,fill,will,mill"]
    assert len(read("\n".join(rows), "a.csv").words) == 12


@pytest.mark.parametrize(
    ("header", "row", "column"),
    [
        ("Mot;Traduction;Genre\n", "{};{};m", None),
        ("", "{}\t{}\tnoun", "1"),
        ("", "French,English,{},{}", "3"),
    ],
)
def test_a_translation_is_kept_beside_columns_that_repeat(header, row, column):
    cards = {"chat": "cat", "lait": "milk", "pain": "bread"}
    text = header + "\n".join(map(row.format, cards, cards.values()))
    assert read(text, "a.csv", column=column).definitions == cards


def test_only_some_meanings_with_commas_need_be_quoted():
    text = 'wolf,a wild dog\nhare,"like a rabbit, but bigger"\ntoad,like a frog, but dry'
    assert read(text, "a.csv").definitions["toad"] == "like a frog, but dry"


def test_emoji_come_off():
    assert read("My list 🌟\n🐸 frog\n🦆 duck\nbear🐻\n🐱 cat").words == ["bear", "duck", "frog"]
