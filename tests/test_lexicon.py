import json
import pickle

import pytest
from msgspec import ValidationError, to_builtins
from support import DATA, restored

from fourplay.errors import BadInput
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import Lexicon, bundled

STANDARD = bundled()


@pytest.mark.parametrize("run", ["q", "in", "ing", "ee", "quiz", "zq"])
def test_the_trie_finds_what_a_scan_finds(run):
    assert STANDARD.containing(run) == [word for word in STANDARD if run in word]
    assert STANDARD.containing(run, "start") == [word for word in STANDARD if word.startswith(run)]
    assert STANDARD.containing(run, "middle") == [word for word in STANDARD if run in word[1:-1]]
    assert STANDARD.containing(run, "end") == [word for word in STANDARD if word.endswith(run)]


def test_the_bundled_lists_have_their_edits():
    assert all(word in STANDARD for word in ("cafe", "stat", "comp"))
    assert not any(word in STANDARD for word in ("york", "kyle", "kcal", *bundled_words("slurs")))
    assert set(bundled("common")) < set(STANDARD)
    # A list is recognised as bundled by comparing it with the file, so the file must be in order.
    assert all(bundled(name).words == bundled_words(name) for name in ("standard", "common"))


def test_vulgar_words_are_accepted_but_not_suggested():
    assert "crap" in STANDARD and "crap" not in STANDARD.suggestible
    assert all(word in STANDARD.suggestible for word in ("spit", "tang", "yank"))
    assert list(Lexicon(["word", *bundled_words("slurs")]).suggestible) == ["word"]


def test_english_offence_is_no_offence_elsewhere():
    words = ["dick", "slut", "skit"]
    assert Lexicon(words).suggestible.words == ("skit",)
    assert Lexicon(words, language="sv", hidden=["skit"]).suggestible.words == ("dick", "slut")


def test_familiar_words_come_first():
    assert familiar_first(["quag", "quit", "quay"], STANDARD) == ["quit", "quay", "quag"]


def test_a_lexicon_reaches_a_worker_process_whole():
    assert "quiz" in STANDARD
    assert pickle.loads(pickle.dumps(STANDARD)) == STANDARD


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_the_list_in_each_save_of_a_release_is_written_back_as_it_was(release):
    saves = [json.loads(path.read_bytes()) for path in (DATA / release / "home" / "games").iterdir()]
    lists = [save["list"] for save in saves if "list" in save]
    assert lists and [to_builtins(restored(each).saved) for each in lists] == lists


def test_saves_with_the_same_list_share_one_lexicon():
    text = to_builtins(STANDARD.saved)
    assert restored(text) is restored(text) == STANDARD


@pytest.mark.parametrize(
    "change", [{"words": "able ember"}, {"words": ["able"]}, {"language": "../en"}, {"dotless": 1}]
)
def test_a_damaged_list_in_a_save_is_refused(change):
    with pytest.raises((ValidationError, BadInput), match=next(iter(change))):
        restored({"name": "mine", "language": "en", "words": "able"} | change)


def test_saved_text_is_made_safe_and_long_definitions_are_left_out():
    saved = {"name": "a\x1b", "language": "en", "words": "able", "definitions": {"able": "b\x07"}}
    lexicon = restored(saved)
    assert (lexicon.name, lexicon.definitions) == ("a\\x1b", {"able": "b\\x07"})
    assert "definitions" not in to_builtins(
        lexicon.replaced(lexicon, definitions={"able": "x" * 10**6}).saved
    )
