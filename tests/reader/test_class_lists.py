"""Lists as a teacher writes them, with her notes and headings."""

import json

import docx
import pytest
from cli_support import one, run
from word_files import read

from fourplay import WordList
from fourplay.dictionary.read_options import Ambiguous
from fourplay.words.added_lists import added_list

WEEK = [
    "bake",
    "boat",
    "cake",
    "coat",
    "feet",
    "goat",
    "lake",
    "leaf",
    "rain",
    "road",
    "seed",
    "toad",
    "tree",
]
FRENCH = [
    "chat",
    "pain",
    "lune",
    "rose",
    "main",
    "pied",
    "four",
    "dent",
    "coin",
    "pont",
    "chef",
    "tête",
    "père",
    "mère",
]


def test_no_word_is_the_meaning_of_its_neighbour():
    rows = "Week,Rule,Word 1,Word 2,Word 3\n1,long o,boat,coat,road\n2,long a,bake,cake,lake\n"
    reading = read(rows, "weeks.csv")
    assert (len(reading.words), reading.definitions) == (6, {})


@pytest.mark.parametrize("title", ["", "Words for week 3\n"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
def test_a_meaning_below_its_word_may_start_with_a_word_and_a_comma(title, between):
    cards = {
        "vast": "huge, very large",
        "calm": "quiet and still",
        "tidy": "neat, in order",
        "arid": "very dry",
    }
    reading = read(title + between.join(f"{word}\n{meaning}" for word, meaning in cards.items()))
    assert (reading.in_order, reading.definitions) == (list(cards), cards)


@pytest.mark.parametrize(
    "remark",
    ["Name: ____", "Date: 5 May", "Note: test on Friday", "Look, say, cover, write and check each word."],
)
def test_a_remark_below_capitalised_words_is_set_aside_whole(remark):
    reading = read("\n".join([*map(str.title, WEEK), remark]))
    assert reading.words == WEEK
    assert [example.entry for example in reading.set_aside["phrase"].examples] == [remark]


def test_a_glossary_may_define_name_and_note_but_not_its_header():
    text = "Term: Definition\nBoat: it floats\nName: what you are called\nNote: a short letter\nDate: ______"
    assert read(text).words == ["boat", "name", "note"]


@pytest.mark.parametrize("format", [None, "words"])
def test_a_row_named_for_its_pattern_is_no_title(format):
    text = "-ake words: bake, cake, lake\nlong o words: boat, coat, goat"
    assert read(text, format=format).words == ["bake", "boat", "cake", "coat", "goat", "lake"]


def test_bonus_words_below_a_list_count():
    assert read("rain\ntail\nwait\n\nbonus: gray, sail").words == ["gray", "rain", "sail", "tail", "wait"]


def test_a_grid_with_that_and_with_is_no_prose():
    grid = "ship shop shut fish\nchip chop chat much\nthin that with moth"
    assert read(grid).words == sorted(grid.split())


def test_spanish_marks_come_off():
    assert read("¡hola!\ncasa\ngato").words == ["casa", "gato", "hola"]


@pytest.mark.parametrize("header", ["", "Français\n"])
def test_french_that_looks_like_english_keeps_its_accents(tmp_path, header):
    path = tmp_path / "mots.txt"
    rows = (f"{word},{number}" if header else word for number, word in enumerate(FRENCH))
    path.write_text(header.replace("\n", ",Page\n") + "\n".join(rows), encoding="utf-8")
    run("words", "add", str(path))
    assert (added_list("mots").words, added_list("mots").language) == (tuple(sorted(FRENCH)), "fr")


def test_a_short_english_list_keeps_what_check_counted():
    words = [*WEEK[:12], "café"]
    assert one("words", "check", "-", "--practice", lines=words)["words"] == 13
    assert one("words", "add", "-", "--name", "week", lines=words)["words"] == len(WordList(words)) == 13


def test_meanings_go_only_when_the_list_is_replaced():
    run("words", "add", "-", "--name", "week", lines=[f"{word} - one of the words" for word in WEEK])
    assert one("words", "add", "-", "--name", "week", lines=WEEK)["definitions"] == 13
    assert one("words", "add", "-", "--name", "week", "--replace", lines=WEEK)["definitions"] == 0


def test_a_banned_word_does_not_count_for_practice():
    run("words", "ban", "goat")
    result = run("words", "check", "-", "--practice", lines=WEEK, code=1)
    assert "of which you banned 1" in result.stdout
    assert "in no new game: goat" in result.stdout


def test_a_mapping_gives_its_meanings():
    given = {"boat": "it floats", "coat": 3, "bank": ["a shore", "a lender"]}
    assert WordList(given).meanings == {"boat": "it floats", "bank": "a shore; a lender"}


@pytest.mark.parametrize("row", ["{}. {} | {}. {}", "{}. {}\t{}) {}", "{}) {}    ({}) {}"])
def test_a_matching_exercise_gives_its_words_and_no_mixed_meanings(row):
    rows = (row.format(at + 1, word, "abcdefghijklm"[at], f"not the {word}") for at, word in enumerate(WEEK))
    reading = read("\n".join(rows))
    assert (reading.words, reading.definitions) == (WEEK, {})
    assert "matching exercise" in reading.warnings[0].text


def test_a_word_may_mean_false_but_a_column_of_such_tags_is_no_meaning():
    pairs = {"faux": "false", "vrai": "true", "chat": "cat", "pain": "bread", "lune": "moon"}
    assert read("\n".join(f"{word} - {meaning}" for word, meaning in pairs.items())).definitions == pairs
    assert read("boat - easy\ncoat - hard\ngoat - easy\nmoat - hard").definitions == {}


def test_a_kept_list_is_searched_whole_though_its_deck_lacks_a_letter():
    run("words", "add", "-", "--name", "week", lines=WEEK)
    run("words", "add", "-", "--name", "extra", lines=["niña"])
    run("words", "add", "week", "extra", "--name", "both", "--deck", "standard")
    assert "niña" in one("words", "clean", "both")["words"]
    answer = one("words", "is", "niña", "--words", "both")
    assert answer["reason"] == "it is in both, but the deck cannot spell it, as it has no Ñ"


def test_words_with_dashes_between_them_all_count():
    assert read("sing - sang - sung\nfast - slow", format="words").words == [
        "fast",
        "sang",
        "sing",
        "slow",
        "sung",
    ]


def test_a_row_name_that_could_be_a_word_is_named():
    lines = ["cake: bake, lake, make", "ball: call, fall, tall", "Animals: bear, wolf"]
    said = run("words", "check", "-", "--format", "words", lines=lines, code=1).stdout
    assert "2 as the name of a row: cake and ball" in said


@pytest.mark.parametrize("header", ["", "Deutsch;Englisch\n"])
def test_a_comma_before_a_plural_does_not_part_the_cells(header):
    rows = "das Haus, die Häuser;house\nder Hund, -e;dog\ndas Buch, die Bücher;book\nklug;clever"
    reading = read(header + rows, "vokabeln.csv", language="de", column="1")
    assert reading.definitions == {"haus": "house", "hund": "dog", "buch": "book", "klug": "clever"}


@pytest.mark.parametrize("words", [["мама", "папа", "рука"], ["bake", "café", "dusk"]])
def test_a_kept_list_is_cleaned_in_its_own_letters(words):
    run("words", "add", "-", "--name", "mine", lines=words)
    assert run("words", "clean", "mine").stdout.split() == words


def test_a_new_edition_is_folded_as_the_last_was():
    run("words", "add", "-", "--name", "mots", "--fold-accents", lines=FRENCH)
    said = run("words", "add", "-", "--name", "mots", "--replace", lines=[*FRENCH, "bébé"]).stderr
    assert "read as plain ones, as in mots before" in said
    assert {"tete", "bebe"} < set(added_list("mots").words)


@pytest.mark.parametrize(
    "rows",
    [
        "to bake\tbacken\nto swim\tschwimmen\nto look after\tsich kümmern\nfarm\tBauernhof",
        "der Hund, -e\tdog\ndas Haus, Häuser\thouse\nder Baum, Bäume\ttree\nder Wolf, Wölfe\twolf",
        "to bake,hornear\nto swim,nadar\nto read,leer\nto walk,caminar",
    ],
)
def test_a_translation_is_not_taken_for_the_word_because_it_is_plainer(rows):
    with pytest.raises(Ambiguous, match="Which column"):
        read(rows, "vocabulary.csv")


def test_a_feminine_form_is_no_part_of_the_meaning():
    text = "laid(e) = ugly\nnoir, noire = black\nbeau / belle = fine\nvert = green"
    assert read(text).definitions == {"laid": "ugly", "noir": "black", "beau": "fine", "vert": "green"}


def test_both_of_two_forms_count_and_share_their_meaning():
    text = "la casa - house\nel gato - cat\nel hijo / la hija - child\nla mesa - table"
    assert read(text).definitions.items() >= {"hijo": "child", "hija": "child"}.items()
    assert read("bake / to cook\ncalm / very still").definitions == {"bake": "to cook", "calm": "very still"}


@pytest.mark.parametrize("indent", ["", "  "])
def test_labelled_lines_below_a_word_are_its_meaning(indent):
    cards = (f"{word}\n{indent}Definition: a thing\n{indent}Example: I see it.\n" for word in WEEK)
    assert read("\n".join(cards)).definitions == dict.fromkeys(WEEK, "a thing; I see it.")


def test_an_open_file_reads_as_its_path_does(tmp_path):
    (path := tmp_path / "week.txt").write_text("1. boat\n2. coat\n3. road\n")
    with path.open() as file:
        assert list(WordList(file)) == ["boat", "coat", "road"]


@pytest.mark.parametrize("line", ["Word - Meaning", "Note: test is on Friday", "Name: Mrs Grey's class"])
def test_a_line_of_another_kind_amid_a_glossary_is_no_entry(line):
    entries = [f"{word.title()} - one of the words" for word in WEEK]
    assert read("\n".join([*entries[:7], line, *entries[7:]])).words == WEEK


def test_words_that_share_a_meaning_all_count():
    text = "bold - brave\nneat, tidy - in order\nbig, huge, vast - large\nbake, verb - to cook\ncalm - still"
    reading = read(text)
    assert reading.words == ["bake", "bold", "calm", "huge", "neat", "tidy", "vast"]
    assert (reading.definitions["tidy"], reading.definitions["vast"]) == ("in order", "large")


def test_a_plural_before_the_meaning_makes_no_table():
    text = "der Hund, -e = dog\ndas Kind, die Kinder = child\ndas Bild, Bilder = picture"
    assert read(text, language="de").definitions == {"hund": "dog", "kind": "child", "bild": "picture"}


def test_the_text_around_a_table_brings_no_question():
    table = "| | | | |\n|-|-|-|-|\n|boat|coat|road|soap|\n|goat|toad|loaf|foam|"
    words = read(f"Dear Parents,\n\n{table}\n\nBonus words: soak, roar\n\nMany thanks,", "letter.md").words
    assert words == ["boat", "coat", "foam", "goat", "loaf", "road", "roar", "soak", "soap", "toad"]


def test_an_example_below_each_line_does_not_hide_the_headwords():
    entries = (
        f"{number}. {word} a thing that you see\nExample: Look at it." for number, word in enumerate(WEEK, 1)
    )
    assert read("\n".join(entries)).words == WEEK


@pytest.mark.parametrize("line", ["{clue}: {word}", "{number}. {clue} - {word}"])
def test_a_quiz_has_its_words_last(line):
    cards = {
        "lamb": "A baby sheep",
        "calf": "A young cow",
        "moon": "It shines at night",
        "book": "You read it",
    }
    lines = (line.format(number=at, word=word, clue=clue) for at, (word, clue) in enumerate(cards.items(), 1))
    assert read("Week 3\n" + "\n".join(lines)).definitions == cards


def test_a_kept_list_counts_no_word_that_folding_makes_too_long():
    run("words", "add", "-", "--name", "mots", lines=[*FRENCH, "sœur"])
    assert "too long in plain letters: sœur" in run("words", "add", "mots", "--fold-accents", code=2).stderr
    assert "sœur" in added_list("mots").words
    assert one("words", "add", "mots", "--fold-accents", "--replace")["words"] == len(FRENCH)


def test_a_file_corrects_the_meanings_of_a_kept_list_and_a_loss_of_some_is_told(tmp_path):
    run("words", "add", "-", "--name", "week", lines=[f"{word} - a thing" for word in WEEK])
    (path := tmp_path / "more.txt").write_text("boat - a small ship\nwolf - it howls")
    run("words", "add", "week", path, "--name", "week", "--replace")
    assert added_list("week").definitions.items() >= {"boat": "a small ship", "bake": "a thing"}.items()
    said = run("words", "add", "-", "--name", "week", "--replace", lines=[*WEEK, "wolf - it howls"]).stderr
    assert "no longer has 13 meanings" in said


def test_numbered_senses_are_no_entries():
    text = "bark\n1. the sound of a dog\n2. a skin\n\nrock\n1. a stone\n2. sway\n\nfair\n1. just\n2. a show"
    assert read(text).words == ["bark", "fair", "rock"]


def test_a_table_that_gives_no_words_is_named_with_the_way_to_take_them():
    rows = [
        "|boat|coat|",
        "|-|-|",
        "|it floats on water|you wear it|",
        "|road|soap|",
        "|cars go on it|you wash with it|",
    ]
    assert read("\n".join(rows), "cards.md").warnings[0].remedies[0].options == {"column": "1,2"}


def test_pairs_of_words_are_offered_as_words():
    said = run(
        "words",
        "check",
        "-",
        lines=["fast - slow", "sing - sang - sung", "give - gave - given", "tall - short"],
        code=1,
    )
    assert "--format words" in said.stdout


def test_a_phrase_with_its_own_part_of_speech_is_no_meaning_of_the_line_above():
    lines = [
        "calm (adj.) not excited",
        "to earn (v.) to be paid",
        "debt (n.) what you owe",
        "a bill (n.) a demand",
    ]
    reading = read("\n".join([*lines, "save (v.) to keep", "pay off (phr. v.) to repay"]))
    assert reading.definitions.items() >= {"calm": "(adj.) not excited", "save": "(v.) to keep"}.items()


def test_folding_changes_neither_the_language_nor_the_count_of_words():
    run("words", "add", "-", "--name", "mots", lines=FRENCH)
    said = run("words", "add", "-", "--name", "mots", "--fold-accents", "--replace", lines=FRENCH).stderr
    assert "no longer" not in said
    assert (added_list("mots").language, "tete" in added_list("mots").words) == ("fr", True)


def test_each_cell_of_a_word_mat_is_a_card(tmp_path):
    cards = {"boat": "it floats", "coat": "you wear it", "foam": "tiny bubbles", "road": "cars go on it"}
    document = docx.Document()
    cells = [cell for row in document.add_table(2, 2).rows for cell in row.cells]
    for cell, (word, meaning) in zip(cells, cards.items(), strict=True):
        cell.text = word
        cell.add_paragraph(meaning)
    document.save(tmp_path / "mat.docx")
    assert WordList(tmp_path / "mat.docx").meanings == cards


@pytest.mark.parametrize("card", ["{}\n{}\n{}", "Word: {}\nPart of speech: {}\nDefinition: {}"])
def test_a_part_of_speech_on_its_own_line_is_no_word(card):
    cards = [
        ("acid", "noun", "A sour thing."),
        ("boil", "verb", "To turn to gas."),
        ("melt", "verb", "To run."),
    ]
    reading = read("\n\n".join(card.format(*each) for each in cards))
    assert reading.words == ["acid", "boil", "melt"]
    assert reading.definitions["boil"].endswith("To turn to gas.")


def test_one_bad_file_keeps_none_of_a_batch_and_says_so(tmp_path):
    (tmp_path / "good.txt").write_text("\n".join(WEEK))
    result = run("words", "add", str(tmp_path / "good.txt"), str(tmp_path / "missing.txt"), code=2)
    assert "None of these lists was kept." in result.stderr
    assert "good" not in run("words", "list").stdout


@pytest.mark.parametrize("gap", ["\t", "\t\t", "     ", "; ", ", "])
@pytest.mark.parametrize("entry", ["{word} - {meaning}", "{number}. {word}: {meaning}"])
def test_entries_side_by_side_keep_their_own_meanings_and_their_line(gap, entry):
    cards = {"boat": "a ship", "grow": "get bigger", "coat": "a jacket", "slowly": "not fast"}
    texts = [entry.format(number=at, word=word, meaning=cards[word]) for at, word in enumerate(cards, 1)]
    reading = read(f"{gap.join(texts[:2])}\n{gap.join(texts[2:])}")
    assert reading.definitions == {word: cards[word] for word in ("boat", "grow", "coat")}
    assert [(it.line, it.entry) for it in reading.set_aside["length"].examples] == [(2, "slowly")]


def test_a_quotation_mark_that_swallows_rows_is_pointed_out():
    rows = 'Word,Definition\nboat,a ship\nhill,"high land\nwolf,wild dog\ninch,1"\ncoat,"warm,\nand long"'
    assert [note.text for note in read(rows, "week.csv").warnings] == [
        "A quoted cell on line 3 runs over lines that look like rows."
    ]


def test_a_translation_after_an_article_and_a_noun_is_no_word():
    text = "la casa house\nel gato cat\nla luna moon\nla sopa soup"
    with pytest.raises(Ambiguous):
        read(text)
    meanings = {"casa": "house", "gato": "cat", "luna": "moon", "sopa": "soup"}
    assert read(text, format="definitions").definitions == meanings


def test_a_bonus_word_keeps_its_meaning_and_no_meaning_its_grammar():
    text = "boat (noun) /bəʊt/ - a ship\ncoat n. - a jacket\nroad - a street\nBonus: wait - to stay"
    meanings = {"boat": "a ship", "coat": "a jacket", "road": "a street", "wait": "to stay"}
    assert read(text).definitions == meanings


def test_add_shows_the_first_words_and_takes_a_language_by_name():
    lines = ["casa - house", "puta - no", "gato - cat", "luna", "mesa - table"]
    said = run("words", "add", "-", "--name", "es", "--language", "Spanish", lines=lines).stderr
    assert "It starts with casa (house), gato (cat) and luna." in said
    assert added_list("es").language == "es"
    assert "--name week-5" in run("words", "add", "-", "--name", "Week 5", lines=lines, code=2).stderr


@pytest.mark.parametrize("label", ["", "Review: ", "Tricky: "])
def test_a_row_of_extra_words_below_a_glossary_counts(label):
    glossary = "".join(f"{word} - one of the words\n" for word in WEEK)
    reading = read(f"{glossary}{label}said, they, were, have")
    assert reading.in_order == [*WEEK, "said", "they", "were", "have"]
    assert list(reading.definitions) == WEEK


def test_rows_named_for_days_may_hold_that_and_with():
    assert len(read("Monday: ship, shop, fish\nTuesday: thin, that, with").words) == 6


def test_the_other_side_of_a_dash_can_be_taken():
    text = "house = la casa\nmoon = la luna\ncat = el gato\nhand = la mano"
    first = read(text)
    assert first.words == ["hand", "moon"]
    assert first.guesses[0].remedies[0].options == {"column": "2"}
    meanings = {"casa": "house", "luna": "moon", "gato": "cat", "mano": "hand"}
    assert read(text, column="2").definitions == meanings


def test_the_other_side_is_offered_only_where_it_can_be_taken():
    assert read("hop → hops\nrun → runs\ncat → cats", column="2").words == ["cats", "hops", "runs"]
    latin = read("aqua, aquae, f. - water\nrosa, rosae, f. - rose\nurbs, urbis, f. - city", column="1")
    assert "other side" not in str(latin.guesses)


def test_a_meaning_may_come_before_its_word():
    cards = {"boat": "it carries people", "coat": "you wear it", "road": "cars go on it"}
    assert read("\n".join(f"{meaning} - {word}" for word, meaning in cards.items())).definitions == cards


def test_two_words_typed_on_a_line_of_a_kept_list_both_count():
    reading = read("\n".join([*WEEK, "frog, newt"]), format="definitions")
    assert (reading.in_order[-2:], reading.definitions) == (["frog", "newt"], {})


@pytest.mark.parametrize("between", [" ", "\t", "   ", ",", "; "])
@pytest.mark.parametrize("headings", [("A", "B", "C"), ("Animals", "Colours", "Others"), ("Easy:",) * 3])
@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_rows_of_words_under_headings_all_count(between, headings, case):
    rows = [["bear", "wolf", "word", "deer"], ["blue", "that", "with", "gold"], ["rice", "name", "milk"]]
    groups = (f"{heading}\n{case(between.join(row))}\n" for heading, row in zip(headings, rows, strict=True))
    reading = read("\n".join([*groups, "Test on Friday!"]))
    assert (reading.in_order, reading.definitions) == ([word for row in rows for word in row], {})


@pytest.mark.parametrize("mark", [", ", "- ", "; ", "   ", "\n", "\n    "])
@pytest.mark.parametrize("number", ["", "{}. ", "{} ", "- "])
def test_a_glossary_under_a_title_and_a_heading_keeps_whole_meanings(mark, number):
    cards = {"toad": "Like a frog, but drier.", "calm": "Quiet, still.", "rain": "Water from clouds."}
    cards |= {word: f"It is a {word[::-1]}." for word in ("boat", "coat", "goat", "leaf", "seed")}
    lines = (f"{number.format(at)}{word}{mark}{cards[word]}" for at, word in enumerate(cards, 1))
    assert read("\n".join(["Week 5 spellings", "", "Nature:", *lines])).definitions == cards


def test_synonyms_typed_without_quotes_are_no_words():
    text = "huge,big, very large\ntiny,small\ncalm,quiet, still\nneat,tidy\nrich,having money"
    assert read(text, "pairs.csv", column="1").definitions["calm"] == "quiet, still"


@pytest.mark.parametrize("header", ["", "Spelling word,Page,What it means\n"])
def test_a_page_number_or_a_date_is_no_meaning(header):
    assert read("Word,Date taught\nrain,Sept 1\ntail,Sept 2", "week.csv").definitions == {}
    rows = "boat,p. 20,a small ship\ncoat,p. 21,you wear it\nroad,p. 22,cars go on it"
    assert read(header + rows, "week.csv").definitions["coat"] == "you wear it"


@pytest.mark.parametrize("between", [" ", ", "])
@pytest.mark.parametrize(
    "remark", ["Test next Friday", "Have your parent sign this page.", "Please do these with your child."]
)
def test_an_instruction_beside_rows_of_words_gives_no_words(between, remark):
    rows = [between.join(WEEK[:6]), between.join(WEEK[6:])]
    assert read("\n".join(["Write each word five times.", *rows, remark])).words == WEEK


def test_an_instruction_to_match_leaves_the_meanings_out():
    rows = "".join(f"{word}\tnot the {word}\n" for word in WEEK)
    reading = read(f"Match each word to its meaning.\n\n{rows}")
    assert (reading.words, reading.definitions) == (WEEK, {})


def test_a_hyphen_with_no_spaces_divides_a_list_that_always_has_one():
    assert read("1.boat-it floats\n2.coat-you wear it").definitions["coat"] == "you wear it"
    assert read("boat\nwell-known fact\ncoat").words == ["boat", "coat"]


@pytest.mark.parametrize("row", ["____ {}. {}     {}. a very {}", "{}. {} ____ {}. a very {}"])
def test_blanks_for_answers_come_off_a_worksheet(row):
    rows = (row.format(at + 1, word, "abcdefghijklm"[at], "wind") for at, word in enumerate(WEEK))
    reading = read("\n".join(rows))
    assert (reading.words, reading.definitions) == (WEEK, {})


@pytest.mark.parametrize("label", ["ai", "-ake", "long a"])
def test_words_after_a_spelling_pattern_count(label):
    assert len(read(f"cake\ngate\nlane\nmade\n{label}: rain, tail, wait").words) == 7


def test_a_row_below_a_heading_in_a_glossary_is_no_meaning():
    reading = read("QADI - a judge\nZEBU - an ox\nXYST - a portico\n\nVowel dumps\nAEON, AGUE, AQUA")
    assert (len(reading.words), list(reading.definitions)) == (6, ["qadi", "zebu", "xyst"])


def test_pairs_on_one_line_are_no_row_of_words():
    text = "casa,house;gato,cat;mesa,table;luna,moon;vaca,cow;pato,duck;lobo,wolf;rana,frog"
    assert read(text, column="1").definitions["luna"] == read(text).definitions["luna"] == "moon"


def test_taking_every_word_of_a_divided_line_can_be_undone():
    reading = read("Pets: fish, bird\nFood: rice, cake")
    assert reading.guesses[0].remedies[0].options == {"format": "definitions"}


def test_a_foreign_file_is_searched_in_its_own_letters():
    lines = ["мама - mother", "папа - father", "рука - hand"]
    assert one("words", "is", "мама", "--words", "-", lines=lines)["valid"]
    assert one("words", "find", "?а?а", "--words", "-", lines=lines)["words"] == ["мама", "папа"]


def test_a_letter_to_parents_is_no_table():
    words = f"{', '.join(WEEK[:-1])}, and {WEEK[-1]}."
    letter = f"Dear Parents,\n\nHere are the words. Please help.\n\n{words}\n\nMany thanks,\nMiss Smith"
    assert read(letter).words == WEEK


def test_bonus_words_after_the_usual_dash_count():
    assert len(read("boat - a ship\ncoat - a jacket\nroad - a street\nBonus - blow, crow").words) == 5


def test_a_table_may_lie_sideways():
    rows = "Word,boat,coat,road\nMeaning,a ship,a jacket,a street[sound:road.mp3]"
    assert read(rows, "week.csv").definitions == {"boat": "a ship", "coat": "a jacket", "road": "a street"}


def test_a_lone_meaning_is_pointed_out():
    said = run("words", "check", "-", "--practice", lines=[*WEEK, "loaf  foam"]).stdout
    assert "second word on the line: loaf (foam)" in " ".join(said.split())


def test_a_foreign_list_and_its_report_agree():
    words = WordList(FRENCH, language="fr")
    assert words.check().words == len(words) == len(FRENCH)


@pytest.mark.parametrize("row", ["{} / {},{}", "{} / {}\t{}", "{} / {} - {}", "{}, {} - {}"])
def test_both_of_a_pair_with_articles_count(row):
    rows = [("el hijo", "la hija", "child"), ("el gato", "la gata", "cat"), ("el lobo", "la loba", "wolf")]
    reading = read("\n".join(row.format(*each) for each in rows), column=None if "-" in row else "1")
    assert reading.definitions == {noun[3:]: meaning for *nouns, meaning in rows for noun in nouns}


def test_a_spaced_row_among_bare_words_counts():
    assert read("\n".join([*WEEK, "said  have  they", "¡Hola!"])).in_order[13:] == [
        "said",
        "have",
        "they",
        "hola",
    ]


def test_cards_on_one_line_are_all_on_line_one():
    reading = read("boat,a small ship; coat,you wear it; train,runs on rails")
    assert [(it.line, it.entry) for it in reading.set_aside["length"].examples] == [(1, "train")]


@pytest.mark.parametrize(
    "text",
    [
        "foul\t\t\tvery bad\nanalogy\t\ta likeness\ninterpretation\ta reading\nraid\t\t\tan attack",
        "No.\t単語\t品詞\t意味\t用例\n1\tfoul\t形\tvery bad\ta smell\n2\traid\t名\tan attack\tair raid",
    ],
)
def test_meanings_are_found_after_a_run_of_tabs_and_under_a_japanese_header(text):
    assert read(text).definitions == {"foul": "very bad", "raid": "an attack"}


def test_each_cell_of_a_table_may_hold_a_list(tmp_path):
    document = docx.Document()
    table = document.add_table(3, 2)
    texts = ["Red group", "Blue group", "\n".join(WEEK[:6]), "\n".join(WEEK[6:]), "Score: __", "Score: __"]
    for cell, text in zip((cell for row in table.rows for cell in row.cells), texts, strict=True):
        cell.text = text
    document.save(tmp_path / "groups.docx")
    assert (list(words := WordList(tmp_path / "groups.docx")), words.meanings) == (WEEK, {})


def test_a_line_below_a_numbered_word_is_its_meaning():
    reading = read("1) goat\na farm animal\n2) snow\ncold, white flakes\n3) grow\nto get bigger")
    assert (len(reading.words), reading.definitions["snow"]) == (3, "cold, white flakes")


@pytest.mark.parametrize("gap", ["\t", "\t\t"])
def test_numbered_words_side_by_side_are_no_meanings(gap):
    rows = "".join(f"{at + 1}. {WEEK[at]}{gap}{at + 7}. {WEEK[at + 6]}\n" for at in range(6))
    reading = read(f"Name: ______{gap}Date: ______\nLong a words\n{rows}\nBonus: tree (tall), moat (wet)")
    assert (reading.words, reading.definitions) == (sorted([*WEEK, "moat"]), {})


@pytest.mark.parametrize("card", ["{}. {}\n   {}", "{}) {}\n{}", "{1}\n  {2}", "{1}\n{2}\nIt was {1}.\n"])
def test_a_meaning_of_one_word_below_its_word_is_no_word(card):
    cards = {"arid": "having no rain", "bold": "full of courage", "frail": "weak", "keen": "eager"}
    cards |= {"dusk": "the end of the day", "gale": "a strong wind", "cove": "a small bay"}
    reading = read("\n".join(card.format(at, word, cards[word]) for at, word in enumerate(cards, 1)))
    assert reading.definitions == {word: cards[word] for word in reading.words}
    assert reading.words == sorted(set(cards) - {"frail"})


def test_a_meaning_keeps_its_number_sign_and_a_lone_bonus_word_counts():
    assert read("boat - a ship\nhash - the # sign").definitions["hash"] == "the # sign"
    assert "away" in read("\n".join([*WEEK, "Bonus: away"])).words


@pytest.mark.parametrize("key", ["week{}", "Unit {}", "level_{}"])
@pytest.mark.parametrize("more", [{}, {"bonus": WEEK[12:]}])
def test_numbered_groups_all_count(key, more):
    groups = {key.format(1): WEEK[:6], key.format(2): WEEK[6:12], **more}
    assert read(json.dumps(groups), "weeks.json").words == WEEK[: 12 + len(more)]


def test_a_closing_note_among_capitalised_entries_is_pointed_out():
    reading = read("Boat: it floats\nCoat: you wear it\nRoad: cars go on it\nNote: test on Friday")
    assert "NOTE" in reading.warnings[0].text
