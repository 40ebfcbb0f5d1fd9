"""The words that were not taken, the warning about them, --explain and --why."""

import re

import pytest
from cli_support import one, run
from word_files import read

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
def test_words_not_taken_are_counted_by_role(tmp_path, text, left_out):
    found = read(tmp_path, text).left_out.by_role
    assert {role: " ".join(entry for _, entry in words) for role, words in found.items()} == left_out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Word,Bonus word\nable,dock\nbake,envy\ncalm,fizz", "able bake calm dock envy fizz"),
        ('{"words": ["able", "bake"], "more": ["calm", "dock"]}', "able bake calm dock"),
        ("food: cake, rice, bread\ntime: hour, week, day", "cake hour rice week"),
        ("able\n" * 400 + "bake calm dock", "able bake calm dock"),
    ],
)
def test_a_likely_misreading_is_owned_up_to_with_an_option_that_mends_it(tmp_path, text, words):
    first = read(tmp_path, text)
    option, value, count = re.search(
        r"misreading.* --(\w+) (\S+) takes them, and gives (\d+)", first.summary()
    ).groups()
    second = read(tmp_path, text, **{option: value})
    assert first.words != second.words == words.split()
    assert (len(second.words), second.doubts) == (int(count), [])


def test_a_large_file_is_searched_only_when_it_is_checked(tmp_path):
    assert read(tmp_path, "# mine\n" + "lantern\n" * 40_000).left_out is None
    report = one("words", "check", "-", lines=["# mine", *["lantern"] * 40_000, "able"], code=1)
    assert report["left_out"] == {"comment": {"count": 1, "examples": [{"line": 1, "entry": "mine"}]}}


def test_explain_marks_what_was_taken():
    shown = check("--explain")
    assert "Not taken: 9 other four-letter words" in shown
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
    assert '["[able]", ' in shown
    assert rude not in shown
    assert all(line.isprintable() and len(line) <= 80 for line in shown.splitlines())


@pytest.mark.parametrize(
    ("word", "answer"),
    [
        ("BAKE", '"bake", line 5: taken.'),
        ("oslo", '"Oslo", line 6: set aside (capitalised, as names are). --keep-capitals takes it.'),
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
    assert "about reading a file" in run("words", "check", "common", "--explain", code=2).stderr
