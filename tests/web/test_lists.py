"""Word lists on the page: through its one function, and then in Chromium."""

import base64
import json
from types import SimpleNamespace

import pytest
from cli_support import do, game_in, run
from page_driver import faults
from playwright.sync_api import expect
from word_files import SAMPLES

from fourplay.cards.deck import load_deck
from fourplay.web import api
from fourplay.words.added_lists import added_list, added_names
from fourplay.words.bundled import bundled_words
from fourplay.words.rulings import rulings

WORDS = bundled_words("common")[::50]
SWEDISH = SAMPLES / "swedish-deck.toml"


@pytest.fixture
def ask(midend):
    return lambda command, **given: json.loads(json.dumps(api.answer({"command": command, **given}, midend)))


def upload(lines, name="week.txt", encoding="utf-8"):
    data = base64.b64encode("\n".join(lines).encode(encoding)).decode()
    return {"command": "upload", "data": data, "name": name}


def offers(notes):
    return [offer["request"] for note in notes for offer in note["offers"]]


def test_a_list_is_kept_only_when_asked_and_replaces_none_unasked(ask):
    report = ask(**upload([*WORDS, "Paris", "it's"], "../Club.txt"))["answer"]
    assert report["heading"].startswith(f"{len(WORDS)} playable words")
    assert ([way["way"] for way in report["ways"]], report["name"], added_names()) == (
        ["practice"],
        "club",
        [],
    )
    for name in ("Club.txt", "pasted.txt"):
        assert not ask(**upload(WORDS, name), way="practice")["error"]
    assert "other words" in ask(**upload(WORDS[1:], "Club.txt"), way="keep")["error"]["text"]
    assert (added_names(), added_list("club").words) == (["club"], WORDS)
    ask(**upload(WORDS[1:], "Club.txt"), way="keep", replaces="club")
    assert added_list("club").words == WORDS[1:]
    assert ask(**upload(bundled_words("common")[1::50], "Club.txt"))["answer"]["name"] == "club-2"


def test_a_list_that_comes_again_keeps_its_deck_and_takes_a_corrected_language(ask):
    run("words", "add", "-", "--name", "week", "--language", "sv", "--deck", SWEDISH, lines=["sten", "hand"])
    assert ask(**upload(["sten", "hand"]))["answer"]["language"] == "Swedish"
    ask(**upload(["sten", "hand"]), way="keep")
    assert (added_list("week").language, added_list("week").deck) == ("sv", load_deck(SWEDISH))
    told = ask(**upload(["sten", "hand"]), options={"language": "Danish"}, way="keep")["notes"]
    assert told[0]["text"] == "Its language changes from Swedish to Danish."
    assert (added_list("week").language, added_list("week").deck) == ("da", load_deck(SWEDISH))


def test_a_list_with_new_words_is_not_said_to_be_kept(ask):
    ask(**upload(WORDS), way="keep")
    for words, alike in [(WORDS, "the same"), ([*WORDS[1:], "zinc"], "many of these")]:
        assert f"has {alike} words" in str(ask(**upload(words))["answer"]["sections"])


def test_renaming_takes_no_other_lists_name_and_the_settings_follow(ask, midend):
    for name in ("one", "two"):
        ask(**upload(WORDS), way="keep", keep_as=name)
    do(midend, "configure", word_list="one")
    assert "already" in ask(**upload(WORDS), way="keep", keep_as="two", replaces="one")["error"]["text"]
    ask(**upload(WORDS), way="keep", keep_as="Week 3", replaces="one")
    assert (added_names(), midend._state.settings.word_list) == (["two", "week-3"], "week-3")


def test_play_on_a_list_kept_for_practice_offers_a_deck(ask, midend, monkeypatch):
    deck = load_deck(SWEDISH)
    monkeypatch.setattr("fourplay.commands.uploads.design", lambda *_: SimpleNamespace(deck=deck))
    do(midend, "configure", winnable_deals=False)
    ask(**upload([word for word in bundled_words("common")[::6] if "q" not in word]), way="practice")
    design, practice = offers([ask("play_list", name="week", way="play")["error"]])
    ask(**practice)
    assert game_in(midend).deal.practice
    ask(**design)
    assert game_in(midend).game.deck == added_list("week").deck == deck


def test_a_question_about_an_encoding_can_be_answered(ask):
    request = upload(["żmij", "łuna", "kośc"], encoding="cp1250")
    assert {"command": "upload", "options": {"encoding": "cp1250"}} in offers([ask(**request)["error"]])
    assert ["łuna", ""] in ask(**request, options={"encoding": "cp1250"})["answer"]["words"]


@pytest.mark.browser
def test_a_file_is_shown_and_played_and_its_text_stays_text(open_page, midend):
    rows = [f"{one},{other}" for one, other in zip(WORDS, reversed(WORDS), strict=True)]
    text = "\n".join(["<b>first</b>,<img src=x>", *rows])
    page = open_page("lists")
    page.set_input_files("[type=file]", {"name": "<i>a.csv", "mimeType": "text/csv", "buffer": text.encode()})
    page.locator(".report .offer").first.click()
    expect(page.locator(".report dd").first).to_have_text(WORDS[-1])
    assert page.locator(".report :is(img, i, b)").count() == 0
    assert not faults(page)
    page.get_by_role("button", name="Take column 2").click()
    expect(page.locator(".report dd").first).to_have_text(WORDS[0])
    page.locator(".report").get_by_role("button", name="Practise").click()
    expect(page.locator("h1")).to_contain_text("practice deal 1")
    assert game_in(midend).game.lexicon.words == WORDS
    page.go_back()
    expect(page.locator(".report h2")).to_be_visible()


@pytest.mark.browser
def test_a_pasted_list_is_named_corrected_and_deleted(open_page):
    run("words", "allow", "frgo")
    page = open_page("lists")
    page.get_by_role("button", name="Remove frgo").click()
    expect(page.get_by_role("button", name="Remove frgo")).to_have_count(0)
    assert not rulings().allowed
    page.get_by_label("Or paste words").fill("bake - to cook\ncaln - very still")
    page.reload()
    expect(page.get_by_label("Or paste words")).to_have_attribute("autocapitalize", "none")
    page.get_by_role("button", name="Check the words").click()
    expect(page.get_by_role("button", name="Just keep it")).to_be_visible()
    page.get_by_label("Or paste words").press("Enter")
    expect(page.get_by_role("button", name="Just keep it")).to_have_count(0)
    page.get_by_role("button", name="Check the words").press("Enter")
    page.get_by_label("Name of the list").fill("Week (3)")
    page.get_by_role("button", name="Just keep it").click()
    box = page.get_by_label("One word a line")
    box.fill(box.input_value().replace("caln", "calm") + "\nfrog")
    assert not faults(page)
    page.get_by_role("button", name="Save the changes").click()
    expect(page.locator(".report h2")).to_contain_text("3 playable words")
    assert added_list("week-3").definitions == {"bake": "to cook", "calm": "very still"}
    page.get_by_role("button", name="Delete the list").click()
    page.get_by_role("button", name="Delete it").click()
    expect(page.get_by_text("Deleted week-3.")).to_be_visible()
    assert added_names() == []


def test_corrections_outlast_a_reload_and_overwrite_no_newer_ones_unasked(open_page):
    run("words", "add", "-", "--name", "week", lines=["bake", "calm"])
    page = open_page("lists/week")
    box = page.get_by_label("One word a line")
    box.fill("bake\ncalm\nfrog")
    page.reload()
    expect(box).to_have_value("bake\ncalm\nfrog")
    run("words", "add", "-", "--name", "week", "--replace", lines=["bake", "calm", "toad"])
    page.get_by_role("button", name="Save the changes").click()
    page.get_by_role("button", name="Discard mine").click()
    expect(box).to_have_value("bake\ncalm\ntoad")
    box.fill("bake\ntoad")
    page.get_by_role("button", name="Save the changes").click()
    expect(page.get_by_text("It no longer has 1 word that week had: calm.")).to_be_visible()
    expect(page.get_by_role("button", name="Discard the changes")).to_be_hidden()
    assert added_list("week").words == ("bake", "toad")
