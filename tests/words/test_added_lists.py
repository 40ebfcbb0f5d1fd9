import json
import shutil
import subprocess
import sys

import pytest
from cli_support import one, run
from support import DATA
from word_files import SAMPLES, WORDS

from fourplay import files
from fourplay.cards.deck import Deck, load_deck
from fourplay.errors import BadInput
from fourplay.words.lexicon import bundled
from fourplay.words.lists import list_names, load_words

SWEDISH = SAMPLES / "swedish-deck.toml"


@pytest.fixture
def frozen(home):
    """The files of format version 1, which must open for ever."""
    return shutil.copytree(DATA / "words-v1", home / "words")


def test_version_1_opens(frozen):
    swedish = load_words("svenska", load_deck(SWEDISH))
    assert (swedish.words, swedish.language) == (("gård", "häst", "sten", "vind"), "sv")
    assert load_words("svenska").words == ("sten", "vind", "zzzz")
    assert set(load_words()) ^ set(bundled()) == {"quiz", "zzzz"}


def test_add_list_and_remove(tmp_path):
    (path := tmp_path / "Club list.v2.txt").write_text("\n".join(WORDS))
    assert "No deal can be won" in run("words", "add", path).stderr
    assert list_names() == ["standard", "common", "club-list"]
    assert one("words", "list")["lists"][2] == {
        "name": "club-list",
        "bundled": False,
        "words": 9,
        "language": "en",
    }
    path.write_text("able")
    assert "--replace" in run("words", "add", path, code=2).stderr
    assert list(load_words("club-list")) == WORDS
    run("words", "add", path, "--replace")
    assert list(load_words("Club-List")) == ["able"]
    run("words", "remove", "club-list")
    assert list_names() == ["standard", "common"]
    run("words", "remove", "club-list", code=2)
    run("words", "remove", "standard", code=2)


@pytest.mark.parametrize("name", ["standard", "COMMON", "../out", "a/b", "", "-", "x" * 41, "a\x1b[2J"])
def test_names_that_cannot_be_used(home, name):
    result = run("words", "add", "-", f"--name={name}", lines=WORDS, code=2)
    assert "--name" in result.stderr
    assert "\x1b" not in result.stderr
    assert not home.exists()


def test_add_never_overwrites_its_input(frozen):
    run("words", "add", frozen / "list-svenska.json", "--name", "svenska", "--replace", code=2)
    assert len(load_words("svenska", load_deck(SWEDISH))) == 4


def test_a_file_comes_before_an_added_list_but_not_a_bundled_one(frozen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("svenska", "common"):
        (tmp_path / name).write_text("able")
    assert "able" in load_words("svenska")
    assert "bake" in load_words("common")
    assert "bake" not in load_words("./common")


def test_rulings_apply_to_play_and_not_to_clean():
    run("words", "ban", "quiz", "able")
    assert one("words", "allow", "able", "qwop") == {"allowed": ["able", "qwop"], "banned": ["quiz"]}
    assert "you banned it" in run("words", "is", "quiz", code=1).stdout
    assert "qwop" in load_words(str(SAMPLES / "commas.txt"))
    assert "quiz" in run("words", "clean", "standard").stdout.split()
    run("words", "ban", "calm", "toolong", code=2)
    run("words", "forget", "quiz", "qwop")
    assert load_words() == bundled()


@pytest.mark.parametrize(
    ("name", "commands"),
    [
        ("list-svenska.json", ["is sten --words svenska", "list", "add common --name svenska --replace"]),
        ("rulings.json", ["is able", "list", "allow able"]),
    ],
)
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: json.dumps(content)[:-5], "damaged"),
        (lambda content: "[" * 100_000, "damaged"),
        (lambda content: json.dumps(content | {"format": "other"}), "damaged"),
        (lambda content: json.dumps(content | {"version": True}), "damaged"),
        (lambda content: json.dumps(content | {"words": ["Able"], "banned": [4]}), "damaged"),
        (lambda content: json.dumps(content | {"version": 3}), "newer version"),
    ],
)
def test_damaged_and_newer_files_are_refused_and_untouched(frozen, name, commands, spoil, cause):
    (frozen / name).write_text(text := spoil(json.loads((frozen / name).read_bytes())))
    for command in commands:
        assert cause in run("words", *command.split(), code=2).stderr
    assert (frozen / name).read_text() == text


def test_a_full_disk_is_a_message(monkeypatch):
    def fail(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_atomically", fail)
    assert "no space left" in run("words", "ban", "quiz", code=2).stderr


def test_a_list_in_another_alphabet_is_refused():
    with pytest.raises(BadInput, match="no four-letter word in the letters of this deck"):
        load_words("standard", Deck("ru", (("chili", "АБВГ"),)))


def test_a_named_list_loads_nothing_heavy():
    program = "import sys, fourplay.words.lists as lists; lists.load_words(); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "fourplay.words.added_lists" in loaded
    assert not {"fourplay.words.reading", "wordfreq", "numpy", "filelock"} & set(loaded.split())
