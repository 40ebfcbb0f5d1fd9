import json
from collections import Counter

import pytest
from cli_support import objects, one, run, spawn
from word_files import SAMPLES, WORDS

from fourplay.cards.deck import default_deck
from fourplay.words.added_lists import added_list
from fourplay.words.bundled import bundled_words, never_suggested
from fourplay.words.lexicon import bundled

EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
MISREAD = json.loads((SAMPLES / "misread" / "expected.json").read_text("utf-8"))
# The default deck splits into these.
THIRTEEN = [
    "born",
    "card",
    "from",
    "gave",
    "holy",
    "jump",
    "knew",
    "late",
    "lose",
    "past",
    "quiz",
    "side",
    "taxi",
]
RUDE = bundled_words("vulgar")[0]
SWEDISH = ["--deck", SAMPLES / "swedish-deck.toml", "--language", "sv"]


@pytest.mark.parametrize("name", [*EXPECTED, *MISREAD])
def test_each_sample_gives_its_right_result(name, monkeypatch):
    monkeypatch.chdir(SAMPLES if name in EXPECTED else SAMPLES / "misread")
    expected = (EXPECTED | MISREAD)[name]
    source = [name, *expected.get("options", ())]
    if expected.get("add") or expected.get("no_definitions"):
        assert one("words", "add", *source, "--name", "kept")["definitions"] == 0
        assert sorted(added_list("kept").words) == expected["words"]
    elif "meanings" in expected:
        run("words", "add", *source, "--name", "kept")
        kept = added_list("kept")
        assert sorted(kept.words) == expected["words"]
        assert all(part in kept.definitions[word] for word, part in expected["meanings"].items())
    elif "error" in expected or expected.get("or_refusal"):
        assert name in run("words", "clean", *source, code=2).stderr
    else:
        result = run("words", "clean", *source, code=0 if expected["words"] else 1)
        assert result.stdout.splitlines() == expected["words"]


def test_clean_reads_packed_standard_input():
    result = run("words", "clean", "-", "--json", lines=(SAMPLES / "object.zip").read_bytes())
    assert json.loads(result.stdout)["words"] == EXPECTED["object.zip"]["words"]
    assert "Read standard input as JSON" in result.stderr


def test_clean_with_no_playable_word_says_why():
    assert "2 too long or too short" in run("words", "clean", "-", lines=["ember", "at"], code=1).stderr


def test_clean_writes_utf_8_in_an_ascii_locale():
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = spawn("words", "clean", "-", *SWEDISH[:2], input="gård".encode("latin-1"), env=locale)
    assert done.stdout.decode().split() == ["gård"]


@pytest.mark.parametrize("name", ["standard", "common"])
def test_check_shows_a_split_in_everyday_words(name):
    report = one("words", "check", name, "--strict")
    assert report["playable"] == {"four-play": True, "hot": True}
    for words in report["splits"].values():
        assert Counter("".join(words).upper()) == Counter(card[0] for card in default_deck().cards)
        assert set(words) <= set(bundled("common")) - never_suggested()


def test_check_tells_the_two_games_apart(tmp_path):
    # These Chili Peppers are all in the first four words.
    cards = "".join(THIRTEEN)
    suits = (f'{suit} = "{cards[13 * n : 13 * n + 13]}"' for n, suit in enumerate(["chili", "x", "y", "z"]))
    (tmp_path / "deck").write_text("\n".join(["[suits]", *suits]))
    report = one("words", "check", "-", "--deck", tmp_path / "deck", lines=THIRTEEN)
    assert report["playable"] == {"four-play": True, "hot": False}
    assert report["splits"] == {"four-play": THIRTEEN, "hot": None}


def test_check_names_the_cards_that_fit_no_word():
    words = [word for word in bundled("common") if "q" not in word]
    assert one("words", "check", "-", lines=words, code=1)["stranded"] == {"four-play": ["Q"], "hot": ["Q"]}
    assert "Q fits no word." in run("words", "check", "-", lines=words, code=1).stdout


def test_check_can_be_undecided():
    report = one("words", "check", "common", "--timeout", "0", code=3)
    assert report["playable"] == {"four-play": None, "hot": None}
    run("words", "check", "common", "--timeout", "nan", code=2)


def test_strict_fails_on_anything_set_aside():
    run("words", "check", "-", "--strict", lines=THIRTEEN)
    run("words", "check", "-", lines=[*THIRTEEN, "quiz"])
    run("words", "check", "-", "--strict", lines=[*THIRTEEN, "quiz"], code=1)


def test_check_counts_the_words_that_practice_would_use_and_names_their_language():
    words = "casa gato mesa agua luna azul rojo pato sopa niño baño león mano pelo"
    said = " ".join(run("words", "check", "-", lines=words.split(), code=1).stdout.split())
    assert said.startswith("14 playable words. That is enough for practice")
    assert "--language es" in said


def test_a_short_list_is_told_how_to_keep_one_capitalised_word():
    assert "--keep-capitals" in run("words", "check", "-", lines=["Born", *THIRTEEN[1:]], code=1).stdout


def test_adding_a_list_again_never_overwrites_its_meanings_unasked():
    for meaning, code in [("a short test", 0), ("a short test", 0), ("We had a quiz.", 2)]:
        run("words", "add", "-", "--name", "week", lines=[f"quiz\t{meaning}", "tomb\ta grave"], code=code)
    assert added_list("week").definitions["quiz"] == "a short test"


def test_check_finds_typos_and_gaps():
    words = ["wrod" if word == "word" else word for word in bundled("common")]
    report = one("words", "check", "-", lines=[*words, "Oslo"])
    assert report["rare"] == {"count": 1, "examples": [{"word": "wrod", "nearest": "word"}]}
    assert report["missing"] == ["word"]
    assert report["set_aside"] == {
        "name": {"count": 1, "examples": [{"line": len(words) + 1, "entry": "Oslo"}]}
    }


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_offensive_words_are_shown_only_on_request(form):
    lines = [*THIRTEEN, RUDE, RUDE, RUDE.title(), RUDE + "s"]
    for command in (
        ["check", "-"],
        ["find", RUDE[:3] + "?", "--words", "-"],
        ["anagram", RUDE, "--words", "-"],
    ):
        assert RUDE not in run("words", *command, *form, lines=lines).output.lower()
        assert RUDE in run("words", *command, *form, "--show-offensive", lines=lines).stdout


def test_a_file_cannot_drive_the_terminal():
    lines = ["My \x1b]0;title\x07 word list", "", *THIRTEEN, "a\x9b2Jb", "[red]x"]
    assert all(line.isprintable() for line in run("words", "check", "-", lines=lines).output.splitlines())


@pytest.mark.parametrize("ascii_only", ["", "1"])
def test_the_report_fits_80_columns(monkeypatch, ascii_only):
    monkeypatch.setenv("FOURPLAY_ASCII", ascii_only)
    monkeypatch.chdir(SAMPLES)
    assert max(map(len, run("words", "check", "names.txt", code=1).stdout.splitlines())) < 80


def test_is():
    yes, no, long = objects("words", "is", "QUIZ", "qiuz", "lantern", code=1)
    assert (yes["valid"], no["valid"], long["valid"]) == (True, False, False)
    assert no["near"][0] == "quiz"
    assert run("words", "is", "quiz").stdout.startswith("QUIZ: yes, it is in standard.\n")


def test_is_says_what_became_of_a_word_in_the_file():
    lines = ["able - good", "bake - to cook", "Frog - it hops"]
    frog, cook = objects("words", "is", "frog", "cook", "--words", "-", lines=lines, code=1)
    assert frog["reason"] == 'standard input has "Frog", line 3: set aside (capitalised, as names are)'
    assert cook["reason"].endswith("line 2: not taken, since it stands in a meaning or aside")


def test_is_says_when_the_deck_has_too_few_cards():
    baby = one("words", "is", "baby")
    assert baby["valid"] and baby["reason"].endswith("the deck cannot spell it, as it has only 1 B")


def test_a_kept_list_in_another_alphabet_is_searched_in_that():
    run("words", "add", "-", "--name", "ru", "--language", "ru", lines=["вода", "зима", "окно"])
    assert one("words", "is", "ВОДА", "--words", "ru")["valid"]
    assert one("words", "find", "з*", "--words", "ru")["words"] == ["зима"]
    assert run("words", "clean", "ru").stdout.split() == ["вода", "зима", "окно"]


def test_clean_merges_lists_and_its_meanings_are_read_back(tmp_path):
    (path := tmp_path / "two.csv").write_text('word,meaning\nbake,to roast\ncalm,\ndock,"a pier, or a port"')
    merged = run("words", "clean", "-", path, "--meanings", lines=["able - good", "bake - to cook"]).stdout
    assert merged == "able\tgood\nbake\tto cook\ncalm\ndock\ta pier, or a port\n"
    assert run("words", "clean", "-", "--meanings", lines=merged.encode()).stdout == merged


@pytest.mark.parametrize(("more", "code"), [(["niño"], 0), ([], 1), (["niño", "lantern"], 1)])
def test_practice_and_strict_serve_a_short_list(more, code):
    run(
        "words",
        "check",
        "-",
        "--practice",
        "--strict",
        lines=[*bundled("common").words[:12], *more],
        code=code,
    )


def test_searches_put_familiar_words_first():
    assert run("words", "find", "*ing").stdout.split()[:2] == ["king", "ring"]
    assert one("words", "anagram", "meat")["words"][:2] == ["team", "meat"]
    assert "stands for 3 letters" in run("words", "find", "q?z", code=1).stderr


def test_another_language_is_ranked_by_its_own_data():
    lines = ["fast", "gård", "inte", "hand"]
    assert one("words", "find", "*", "--words", "-", *SWEDISH, lines=lines)["words"][0] == "inte"
    assert one("words", "check", "-", *SWEDISH, lines=lines, code=1)["missing"] == []
    assert "no word frequencies" in run("words", "check", "common", "--language", "xx", code=2).stderr


def test_diff():
    found = one("words", "diff", "-", SAMPLES / "commas.txt", lines=[*WORDS, "yurt", "time"])
    assert found == {"only_a": ["time", "yurt"], "only_b": ["jolt"], "shared": 9}
    run("words", "diff", "-", "-", code=2)
