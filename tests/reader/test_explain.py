"""The words that were not taken, the warning about them, --explain and --why."""

import pytest
from cli_support import one, run
from word_files import read

from fourplay.dictionary.explain import Trace
from fourplay.words.bundled import bundled_words

LESSON = [
    "Club word list",
    "",
    "# from home",
    "able - good",
    "bake - to cook",
    "Oslo - a city",
    "calm - at rest",
]


def check(*options, lines=LESSON):
    return run("words", "check", "-", *options, lines=lines, code=1).stdout


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (
            "\n".join(LESSON),
            {"title": "Club word list", "comment": "from home", "meaning": "good cook city rest"},
        ),
        ("word,kind\nable,noun\nbake,verb", {"title": "word kind", "column": "noun verb"}),
        ('{"name": "mine", "words": ["able", "bake"]}', {"key": "name", "field": "mine"}),
        ("able\nbake\nback door\nAbel's\nOslo\ncalm\ncafé", {"entry": "back door"}),
        ('LIST = ["able", "bake"]\nprint("done")', {"key": "LIST", "code": "done"}),
        ("able\nbake\n", {}),
    ],
)
def test_words_not_taken_are_counted_by_role(text, left_out):
    read(text, observer=(trace := Trace()))
    found = trace.not_taken()
    assert {role: " ".join(each.entry for each in words) for role, words in found.items()} == left_out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Word,Bonus word\nable,dock\nbake,envy\ncalm,fizz", "able bake calm dock envy fizz"),
        ('{"words": ["able", "bake"], "more": ["calm", "dock"]}', "able bake calm dock"),
    ],
)
def test_a_rival_to_the_named_column_gets_a_warning(text, words):
    first = read(text)
    second = read(text, **first.warnings[0].remedies[0].options)
    assert first.words != second.words == words.split()
    assert second.warnings == []


def test_the_report_leads_with_the_answer():
    words = list(bundled_words("common"))[:400:20]
    shown = check("--fold-accents", lines=[*words, "ox", "lantern"])
    assert shown.startswith("20 playable words. That is enough for practice deals")
    assert "fourplay play --practice --words - --fold-accents" in shown.partition("How it was read")[0]
    assert '2 too long or too short: "ox" (line 21) and "lantern" (line 22)' in shown
    assert "missing" not in shown


def test_explain_marks_what_was_taken():
    shown = check("--explain")
    assert '4 in a meaning or aside: "good" (line 4)' in shown
    assert shown.splitlines()[-6:] == [
        "  1  Club word list  (title or header)",
        "  3  # from home",
        "  4  [able] - good",
        "  5  [bake] - to cook",
        "  6  {Oslo} - a city  (capitalised, as names are)",
        "  7  [calm] - at rest",
    ]


def test_explain_is_safe_to_show():
    rude = bundled_words("vulgar")[0]
    shown = check("--explain", lines=['["able", "a\x9b2J", "bake",', f'"{rude}",', '"calm", ' * 30 + '"x"]'])
    assert "[able]" in shown
    assert rude not in shown
    assert all(line.isprintable() and len(line) <= 80 for line in shown.splitlines())


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("BAKE", '"bake", line 5: taken.'),
        (
            "oslo",
            "(capitalised, as names are). Count capitalised entries as words: `--keep-capitals`.",
        ),
        ("cook", '"cook", line 5: not taken, since it stands in a meaning or aside.'),
        ("club", '"Club", line 1: not taken, since it stands in a title or header.'),
        ("(", '"(" is not in standard input.'),
    ],
)
def test_why(word, answer):
    assert " ".join(check("--why", word).split()).endswith(answer)


def test_the_answers_as_json():
    report = one(
        "words", "check", "-", "--why", "able", "--explain", lines=["able, bake", "calm, dock, able"], code=1
    )
    assert [(each["line"], each["fate"]) for each in report["why"]] == [(1, "taken"), (2, "duplicate")]
    assert report["explain"][0] == {"line": 1, "text": "able, bake", "taken": ["able", "bake"]}


def test_splits_and_the_chart_are_only_explained():
    plain, explained = (run("words", "check", "common", *more).stdout for more in ([], ["--explain"]))
    for detail in ("The deck splits", "Each letter's share"):
        assert detail in explained and detail not in plain


def test_the_first_words_come_with_their_meanings_in_the_files_order():
    shown = check(lines=["walk, After lunch, we walk.", "bake, We bake bread.", "rain, It fell all night."])
    assert "  walk  After lunch, we walk.\n  bake  We bake bread.\n" in shown.partition("How it was read")[0]


def test_a_short_list_names_all_that_was_set_aside_and_hears_nothing_of_the_deck():
    words = bundled_words("common")[:220:20]
    longer = [f"{word}ing" for word in words] + ["grapes"]
    shown = check(lines=[*words, *longer])
    assert shown.startswith("11 playable words. Practice needs 13 of four letters, so add 2 more.")
    assert all(f'"{entry}"' in shown for entry in longer)
    assert "deck" not in shown and "Four Play" not in shown


@pytest.mark.parametrize(
    ("content", "way_back"),
    [
        (b"word,meaning\ncasa,house\ngato,cat", "--column 2"),
        ("casa niño mamá pero como para todo vida años algo".replace(" ", "\n").encode(), "--language en"),
        ("casa niño mamá pero como para todo vida".replace(" ", "\n").encode("cp1252"), "--encoding cp1250"),
        (b"able\nbake\nFrog\ncalm", "--keep-capitals"),
        (b"able\nbake\ncalm\ndock envy fizz", "--format words"),
    ],
)
def test_each_guess_has_an_option_that_undoes_it(content, way_back):
    shown = check(lines=content)
    assert way_back in shown
    assert check(*way_back.split(), lines=content) != shown


def test_a_bare_heading_among_meanings_is_pointed_out():
    lines = ["Loaf - shaped bread", "Stew - a slow dish", "Home", "Lamp - a light", "Sofa - a long seat"]
    assert "perhaps a heading or the end of a line: home" in check(lines=lines)


def test_wrapped_prose_is_no_word_list():
    starts = ["The", "that", "of", "the", "with", "The", "and", "the", "copy", "license", "program"]
    shown = check(lines=[f"{start}, as we said, is in the text" for start in starts])
    assert shown.startswith("This does not look like a word list: it reads as prose.")


def test_a_log_is_no_word_list():
    assert check(lines=[f"2026-05-0{day} 12:00 job {day} done" for day in range(1, 9)]).startswith(
        "This does not look like"
    )
