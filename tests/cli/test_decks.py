"""The `deck` commands, and what `words check` says of how a list plays."""

import tomllib
from pathlib import Path

import pytest
from cli_support import one, run
from support import DATA

from fourplay.cards.deck import default_deck
from fourplay.dictionary import deck_design as designer
from fourplay.dictionary import report as reports
from fourplay.words.lexicon import bundled

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
SWEDISH = DATA / "wordlists" / "swedish-deck.toml"
SUITS = ["AEIOUSTLRNCCZ", "AAEOISTDPMBJW", "AEEOUSLRNPFQV", "AEIOYTLRDMGKX"]


def kept():
    return {each["name"]: each["default"] for each in one("deck", "list")["decks"]}


def test_a_deck_is_kept_made_the_default_and_removed():
    run("deck", "add", SWEDISH, "--name", "Svensk")
    assert kept() == {"standard": True, "svensk": False}
    assert one("deck", "--deck", "svensk") == one("deck", "--deck", SWEDISH) != one("deck")
    run("deck", "default", "svensk")
    assert one("deck") == one("deck", "--deck", SWEDISH)
    assert "stand-in" not in run("deck").stdout
    assert run("deck", "list").stdout.splitlines()[1].endswith("(default)")
    assert "standard deck again" in run("deck", "remove", "svensk").stdout
    assert kept() == {"standard": True}
    assert one("deck")["cards"] == list(default_deck().cards)


def test_cards_are_asked_for_suit_by_suit_until_each_is_right():
    typed = ["AEIOU", "AEIOUSTLRNCC\x1b", "a* e i o u, s t l r n c c z", *SUITS[1:]]
    result = run("deck", "add", lines=typed)
    assert "That is 5 letters" in result.stderr and '"\\x1b" is not a letter' in result.stderr
    assert list(one("deck", "--deck", "mine")["suits"].values()) == SUITS


def test_a_name_in_use_is_refused_before_any_typing():
    run("deck", "add", lines=SUITS)
    refusal = run("deck", "add", lines=SUITS[::-1], code=2).stderr
    assert "--replace" in refusal and "suit" not in refusal
    run("deck", "add", "--replace", lines=SUITS[::-1])
    assert one("deck", "--deck", "mine")["suits"]["chili"] == SUITS[-1]


@pytest.mark.parametrize(
    ("args", "lines", "said"),
    [
        (["add"], SUITS[:3], "nothing was added"),
        (["add", "missing.toml"], [], "missing.toml"),
        (["add", SWEDISH, "--name", "a/b"], [], "cannot name a deck"),
        (["remove", "nothing"], [], "no deck called"),
        (["remove", "standard"], [], "cannot be removed"),
        (["default", "nothing"], [], "no deck called"),
        (["--toml", "list"], [], "after `deck list`"),
    ],
)
def test_refusals_change_nothing(args, lines, said):
    assert said in run("deck", *args, lines=lines, code=2).stderr
    assert kept() == {"standard": True}


def test_design_prints_a_deck_file_that_plays(monkeypatch, tmp_path):
    for name, value in {"HEAT_DEALS": 2, "FINAL_DEALS": 2, "MOST_ALPHABETS": 1}.items():
        monkeypatch.setattr(designer, name, value)
    monkeypatch.setattr(designer, "coach_wins", lambda game, *_: game.name == "four-play")
    monkeypatch.setattr(reports, "TRIAL_DEALS", 16)
    words = (EXAMPLES / "palabras.txt", "--language", "es")
    result = run("deck", "design", *words)
    assert "Ñ" in "".join(tomllib.loads(result.stdout)["suits"].values())
    assert "10 of 10 deals of Four Play and 0 of 10 deals of Hot" in result.stderr
    (tmp_path / "deck.toml").write_text(result.stdout, encoding="utf-8")
    report = one("words", "check", *words, "--deck", tmp_path / "deck.toml")
    assert report["win_rate"]["four-play"] >= 0.5 and report["remedies"] is None


def test_check_gives_every_remedy_for_a_list_without_q(tmp_path):
    path = tmp_path / "no q.txt"
    path.write_text("\n".join(word for word in bundled("common") if "q" not in word))
    said = " ".join(run("words", "check", path, code=1).stdout.split())
    for remedy in (f'deck design "{path}"', "Change Q to", "everyday words: QU", "--practice"):
        assert remedy in said


def test_check_sends_a_short_list_to_practice():
    report = one("words", "check", EXAMPLES / "spelling.txt", code=1)
    assert report["win_rate"] == {"four-play": 0, "hot": 0}
    assert report["remedies"] == {"words": [], "swaps": [], "design": False, "practice": True}
