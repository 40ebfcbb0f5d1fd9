import json
import re
import shutil
import subprocess
import sys

import pytest
from cli_support import objects, one, run
from support import DATA
from word_files import SAMPLES, WORDS

from fourplay import storage
from fourplay.cards.deck import Deck, default_deck, load_deck
from fourplay.cards.kept_decks import add_deck, set_default
from fourplay.dictionary.language_guess import language_name
from fourplay.dictionary.lists import all_words, list_names, words_and_deck
from fourplay.dictionary.own_lists import gathered
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput
from fourplay.words.added_lists import added_list
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import bundled

SWEDISH = SAMPLES / "swedish-deck.toml"


def load_words(source="standard", deck="standard"):
    return words_and_deck(source, deck)[0]


@pytest.fixture
def frozen(home):
    """The files of format version 1, which must open for ever."""
    return shutil.copytree(DATA / "words-v1", home / "words")


def test_version_1_opens(frozen):
    swedish = load_words("svenska", load_deck(SWEDISH))
    assert (swedish.words, swedish.language) == (("gård", "häst", "sten", "vind"), "sv")
    assert load_words("svenska").words == ("sten", "vind", "zzzz")
    assert set(load_words()) ^ set(bundled()) == {"quiz", "zzzz"}


def test_a_greek_list_of_version_1_gains_its_final_sigma(frozen):
    greek = all_words("greek")
    assert [word for word in map(greek.written, greek) if not word.isascii()] == ["λαος", "ναος", "νερο"]
    assert greek.typed("ΛΑΟΣ") in greek


def test_rulings_of_version_1_hold_in_every_language_until_forgotten(frozen):
    run("words", "ban", "zzzz", "--language", "sv")
    assert "zzzz" in load_words()
    assert "zzzz" not in load_words("svenska")
    assert "Banned in every language: quiz" in run("words", "list").stdout
    run("words", "forget", "zzzz", "quiz")
    assert load_words() == bundled()


def test_a_ruling_is_for_english_unless_its_letters_show_another_language(frozen):
    assert "`--language sv`" in run("words", "ban", "sten").stderr
    assert "in Swedish" in run("words", "ban", "HÄST").stdout
    assert load_words("svenska", load_deck(SWEDISH)).words == ("gård", "sten", "vind")


def test_adding_the_same_words_again_loses_nothing(home):
    shutil.copytree(DATA / "words-v2", home / "words")
    before = added_list("svenska")
    run("words", "add", "-", "--name", "svenska", "--fold-accents", "--deck", SWEDISH, lines=before.words)
    assert added_list("svenska") == before


def test_design_gives_a_list_a_deck_that_it_remembers(monkeypatch):
    def design(lexicon):
        assert lexicon.words == ("gård", "häst")
        return load_deck(SWEDISH)

    monkeypatch.setattr("fourplay.cli.words.keeping.designed_deck", design)
    run("words", "add", "-", "--name", "svenska", "--design", lines=["gård", "häst"])
    assert words_and_deck("svenska")[0].words == ("gård", "häst")
    run("words", "add", "svenska", "--design", "--deck", SWEDISH, code=2)


@pytest.mark.parametrize("folder", ["words-v2", "words-v3"])
def test_versions_2_and_3_open(home, folder):
    shutil.copytree(DATA / folder, home / "words")
    swedish, deck = words_and_deck("svenska")
    assert (swedish.language, deck) == ("sv", load_deck(SWEDISH))
    assert swedish.words == ("gård", "häst", "skit", "slut", "vind")
    assert set(swedish) - set(swedish.suggestible) == ({"skit", "slut"} if folder == "words-v3" else {"skit"})
    assert swedish.definitions == {"häst": "ett djur"}
    assert words_and_deck("svenska", "standard")[0].definitions == {"hast": "ett djur"}
    assert set(load_words()) ^ set(bundled()) == {"zzzz"}


@pytest.mark.parametrize("release", ["release-1", "release-2"])
def test_every_list_of_a_release_opens_whole(home, release):
    shutil.copytree(DATA / release / "home", home)
    paths = list((home / "words").glob("list-*.json"))
    assert len(paths) > 1
    for path in paths:
        stored, listed = json.loads(path.read_bytes()), added_list(path.stem.removeprefix("list-"))
        assert [word.replace("ς", "σ") for word in listed.words] == stored["words"]
        assert listed.language == stored["language"]
        assert (listed.deck and listed.deck.to_json()) == stored.get("deck")
        assert listed.definitions == stored.get("definitions", {})


@pytest.mark.parametrize(
    ("release", "languages"),
    [
        ("release-1", {"*": {"allowed": ["udon"], "banned": ["jerk"], "hidden": []}}),
        (
            "release-2",
            {
                "en": {"allowed": ["yeet"], "banned": ["jerk"], "hidden": []},
                "es": {"allowed": [], "banned": [], "hidden": ["mata"]},
            },
        ),
    ],
)
def test_the_rulings_of_a_release_outlast_a_new_one(home, release, languages):
    shutil.copytree(DATA / release / "home", home)
    run("words", "hide", "skit", "--language", "sv")
    swedish = {"allowed": [], "banned": [], "hidden": ["skit"]}
    assert one("words", "list")["languages"] == languages | {"sv": swedish}
    assert "jerk" not in load_words()


def test_a_misspelled_key_is_damage_rather_than_no_rulings(home):
    path = shutil.copytree(DATA / "words-v2", home / "words") / "rulings.json"
    path.write_text(text := path.read_text().replace('"banned"', '"baned"'))
    assert "baned" in run("words", "allow", "able", code=2).stderr
    assert path.read_text() == text


def test_version_3_is_what_is_written(home, tmp_path):
    lines = ["word,meaning", "gård,", "häst,ett djur", "skit,", "sten,"]
    (tmp_path / "sv.aff").write_text("NOSUGGEST !\n")
    (dictionary := tmp_path / "sv.dic").write_text("2\nslut/!\nsten\n")
    options = ["--name", "Svenska", "--deck", SWEDISH, "--language", "sv", "--fold-accents"]
    run("words", "add", "-", dictionary, *options, lines=lines)
    run("words", "allow", "ZZZZ")
    run("words", "allow", "vind", "--language", "sv")
    run("words", "ban", "sten", "--words", "svenska")
    assert one("words", "hide", "skit", "--words", "svenska")["hidden"] == ["skit"]
    for path in (DATA / "words-v3").iterdir():
        assert json.loads((home / "words" / path.name).read_bytes()) == json.loads(path.read_bytes())


def test_the_deck_is_the_one_given_or_the_lists_or_the_players(frozen):
    mine = Deck("mine", default_deck().suits)
    assert words_and_deck("svenska")[1] == default_deck()
    add_deck("mine", mine)
    set_default("mine")
    assert words_and_deck("svenska")[1] == words_and_deck()[1] == mine
    run("words", "add", "svenska", "--deck", SWEDISH)
    assert words_and_deck("svenska")[1] == load_deck(SWEDISH)
    assert words_and_deck("svenska", "mine")[1] == mine
    run("words", "add", "-", "--name", "svenska", "--language", "sv", "--replace", lines=["bråk"])
    assert "bråk" in words_and_deck("svenska")[0]


@pytest.mark.parametrize(
    ("text", "language", "word"),
    [
        ("aber Haus Kind mehr noch Jahr sehr nach auch über Welt oder sind", "de", "haus"),
        ("casa niño mamá pero como para todo vida años algo esta bien hace", "es", "niño"),
        ("KAPI KEDİ İÇİN DAHA GİBİ YENİ AYNI BAZI OLAN BANA BENİ ALTI", "tr", "kapı"),
        ("вода было если есть тоже меня тебя себя того этот быть него", "ru", "вода"),
        ("able bake calm dusk fern goat hill iron jump kite café", "en", "able"),
    ],
)
def test_add_finds_the_language_and_reads_by_its_rules(tmp_path, text, language, word):
    (path := tmp_path / "mine.txt").write_text("\n".join(text.split()), encoding="utf-8")
    said = run("words", "add", path).stderr
    assert bool(re.search(f"seems to be (in )?{language_name(language)}", said)) == (language != "en")
    kept = all_words("mine")
    assert kept.language == language
    assert word in map(kept.written, kept)
    assert len(kept) == len(set(text.split()))


def test_a_file_that_is_read_again_in_its_language_asks_its_question_once(tmp_path):
    words = "KAPI KEDİ İÇİN DAHA GİBİ YENİ AYNI BAZI OLAN BANA BENİ ALTI"
    (path := tmp_path / "mine.txt").write_text(
        words.replace(" ", ",{}\n").format(*WORDS, "oak", "elm"), "utf-8"
    )
    asked = []
    options = ReadOptions(ask=lambda question: asked.append(question) or question.candidates[0])
    assert "kapı" in gathered("mine", [str(path)], None, options, lambda note: None).words
    assert len(asked) == 1


def test_a_list_with_no_clear_language_is_kept_as_english():
    assert "unclear" in run("words", "add", "-", "--name", "odd", lines=["zzqx", "xqzz"]).stderr
    assert all_words("odd").language == "en"


def test_several_files_are_several_lists_or_with_a_name_one(tmp_path):
    (first := tmp_path / "week1.txt").write_text("able\nbake\n")
    (second := tmp_path / "week2.txt").write_text("bake\ncalm\n")
    run("words", "add", first, tmp_path / "missing.txt", code=2)
    assert list_names() == [*BUNDLED]
    assert [each["name"] for each in objects("words", "add", first, second)] == ["week1", "week2"]
    run("words", "add", "week1", second, "--name", "term")
    assert load_words("term").words == ("able", "bake", "calm")


def test_a_list_added_before_its_name_was_bundled_keeps_it(frozen):
    (frozen / "list-svenska.json").rename(frozen / "list-large.json")
    assert load_words("large").language == "sv"
    assert list_names().count("large") == 1
    run("words", "add", "large", "--deck", SWEDISH)
    run("words", "remove", "large")
    assert load_words("large").language == "en"
    run("words", "add", "common", "--name", "large", code=2)


def test_a_list_over_the_limit_is_refused(home, monkeypatch):
    monkeypatch.setattr("fourplay.words.lexicon.MOST_WORDS", 3000)
    for command in ("words add standard --name copy", "words is able"):
        assert re.search("limit (is|of) 3,000", run(*command.split(), code=2).stderr)
    assert not list(home.rglob("*.json"))


def test_a_list_that_the_deck_cannot_spell_is_sent_to_design():
    result = run("words", "add", DATA.parents[1] / "docs" / "examples" / "palabras.txt", "--language", "es")
    assert "no Ñ, so it cannot spell 23 of the 712 words" in result.stderr
    assert "fourplay words add palabras --design" in result.stdout
    assert "fourplay play --words copy" in run("words", "add", "common", "--name", "copy").stdout
    assert (
        "--practice" in run("words", "add", "-", "--name", "few", lines=bundled("common").words[:20]).stdout
    )


def test_add_list_and_remove(tmp_path):
    (path := tmp_path / "Club list.v2.txt").write_text("\n".join(WORDS))
    assert "Add 4 more" in run("words", "add", path).stdout
    assert list_names() == [*BUNDLED, "club-list"]
    assert one("words", "list")["lists"][-1] == {
        "name": "club-list",
        "bundled": False,
        "words": 9,
        "language": "en",
        "deck": None,
        "fold_accents": False,
        "definitions": 0,
    }
    path.write_text("able")
    assert "--replace" in run("words", "add", path, code=2).stderr
    assert list(load_words("club-list")) == WORDS
    run("words", "add", path, "--replace")
    assert list(load_words("Club-List")) == ["able"]
    run("words", "remove", "club-list")
    assert list_names() == [*BUNDLED]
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
        (lambda content: json.dumps(content | {"version": 4}), "newer version"),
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

    monkeypatch.setattr(storage, "write_atomically", fail)
    assert "no space left" in run("words", "ban", "quiz", code=2).stderr


def test_a_list_in_another_alphabet_is_refused():
    with pytest.raises(BadInput, match="no four-letter word in the letters of this deck"):
        load_words("standard", Deck("ru", (("chili", "АБВГ"),)))


def test_a_named_list_loads_nothing_heavy():
    program = (
        "import sys, fourplay.dictionary.lists as lists, fourplay.games.baseball as games;"
        "assert not lists.hopeless(games.Baseball(*lists.words_and_deck()), 'standard', None);"
        "print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    assert "fourplay.words.added_lists" in loaded
    assert not {"fourplay.dictionary.reader", "wordfreq", "numpy", "filelock"} & set(loaded.split())
