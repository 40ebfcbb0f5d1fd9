"""The JSON function, with no server and no browser."""

import errno
import json
from dataclasses import replace
from string import ascii_uppercase

import pytest
from cli_support import game_in, run, typed
from support import GAMES, PLAYTHROUGHS

from fourplay import storage
from fourplay.analysis.search import Budget
from fourplay.cards.deck import default_deck
from fourplay.catalog import analyst_for
from fourplay.errors import Note, Remedy
from fourplay.midend.command import listed_in
from fourplay.midend.midend import MOVED_ON, Midend
from fourplay.midend.state import Mode
from fourplay.web import api, display, prose
from fourplay.words.bundled import bundled_words

STACK = next(record["stack"] for record in PLAYTHROUGHS if "stack" in record)
WORDS = bundled_words("common")[::50]


@pytest.fixture
def midend():
    return Midend(mode=Mode(on_screen=True))


@pytest.fixture
def ask(midend):
    """A function that sends a request from a page which has seen the latest position."""

    def send(command, **given):
        request = {"command": command, "seen": midend._state.position, **given}
        return json.loads(json.dumps(api.answer(request, midend)))

    return send


def layout(reply):
    return reply["table"]["scene"]["layout"]


@pytest.mark.parametrize("name", listed_in("prompt"))
def test_no_command_gives_away_baseballs_stack(ask, name):
    ask("level", words=["expert"])
    assert STACK[9].upper() in json.dumps(ask("deal", game="baseball", typed=" ".join(STACK)))
    assert set(layout(ask("move", text="slide 1"))["hand"]) == {"??"}
    reply = ask(name, words={"replay": ["1"], "define": ["ibex"], "correct": ["e"]}.get(name, []))
    # These lay the stack out for study again, or plan with it as help that is recorded.
    if name not in ("undo", "restart", "replay", "again", "reorder", "review", "rescue", "solve"):
        assert STACK[9].upper() not in json.dumps(reply).upper()


@pytest.mark.parametrize(
    ("game", "hidden"), [("four-play", slice(44)), ("hot", slice(44)), ("scorpion", slice(4))]
)
def test_a_reply_does_not_depend_on_the_hidden_cards(ask, game, hidden):
    cards = list(GAMES[game]().shuffle(1))
    tables = []
    for _ in range(2):
        table = ask("deal", game=game, typed=" ".join(cards))["table"]
        tables.append(table | {"address": "", "position": ""})
        cards[hidden] = cards[hidden][::-1]
    assert tables[0] == tables[1]
    assert ("*" in json.dumps(tables[0])) == (game == "hot")


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ([], "no command"),
        ({"command": "hint_for"}, "no command"),
        ({"command": "move"}, "does not fit"),
        ({"command": "move", "text": "a" * 20_000}, "<= 10000"),
        ({"command": "move", "text": "a1", "midend": 1}, "midend"),
        ({"command": "move", "text": "\ud800"}, "not a move"),
        ({"command": "replay"}, "does not fit"),
        ({"command": "resign", "seen": None}, "must name the position"),
        ({"command": "solve", "seconds": 9999}, "no parameter"),
        ({"command": "define", "words": ["ibex"], "request": "x"}, "no parameter"),
        ({"command": "point", "source": "zz", "target": ""}, "not a move"),
        ({"command": "spell", "words": ["a", "a", "b", "c"]}, "only once"),
        ({"command": "spell", "words": ["a"]}, "shorter"),
        ({"command": "deal", "game": "chess"}, "no game called"),
        ({"command": "deal", "game": "hot", "number": 0}, "1"),
        ({"command": "visit", "address": "hot/2027-13-01"}, "not a date"),
        ({"command": "visit", "address": "hot/game-0"}, "no deal at"),
        ({"command": "configure", "name": "coach", "value": "maybe"}, "cannot be set"),
        ({"command": "configure", "name": "word_list", "value": "/etc"}, "cannot be set"),
        ({"command": "upload", "data": "x", "name": "a"}, "base64"),
        ({"command": "upload", "data": "", "name": "a", "options": {"save": "x"}}, "no option"),
    ],
)
def test_a_bad_request_is_told_why_and_changes_nothing(ask, midend, asked, said):
    position = ask("visit", address="four-play/1")["table"]["position"]
    request = asked and {"seen": position, **asked}
    assert said in api.answer(request, midend)["error"]["text"]
    assert ask("show")["table"]["position"] == position


def test_no_request_opens_a_file(ask, midend, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("club", "large", "standard"):
        (tmp_path / name).write_text("\n".join(WORDS[:20]))
    for name in ("club", str(tmp_path / "club"), "-"):
        assert "no list called" in ask("deal", game="hot", words=name)["error"]["text"]
        assert "no list called" in ask("visit", address=f"hot/1/{name}")["error"]["text"]
        assert "no deck called" in ask("deal", game="hot", deck=name)["error"]["text"]
    ask("configure", name="word_list", value="large")
    for named in ({}, {"words": "large", "deck": "standard"}):
        assert not ask("deal", game="four-play", number=1, **named)["error"]
        assert len(game_in(midend).game.lexicon) > 3000


def test_a_move_meant_for_another_position_is_refused(ask):
    seen = ask("visit", address="four-play/1")["table"]["position"]
    typed(Midend(), "14, level learner")
    reply = ask("move", text="a1", seen=seen)
    assert reply["error"]["text"] == MOVED_ON
    assert (layout(reply)["1"], layout(reply)["4"], reply["table"]["scene"]["learner"]) == (
        [],
        ["M", "B"],
        True,
    )
    assert not ask("move", text="a1", seen=reply["table"]["position"])["notes"]
    assert game_in(Midend()).cursor == 2


def test_a_full_disk_is_told_and_the_move_is_saved_later(ask, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    ask("visit", address="four-play/1")
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", full)
        assert "no space left" in ask("move", text="14")["table"]["unsaved"]
        ask("configure", name="coach", value=True)
        assert ask("show")["table"]["awaits_aid"]
    assert ask("move", text="c2")["table"]["unsaved"] is None
    assert game_in(Midend()).cursor == 2


@pytest.mark.parametrize(
    "address", ["hot/7", "hot/7/common", "scorpion/2027-01-01", "four-play/practice-2/common"]
)
def test_an_address_deals_its_deal_and_then_returns_to_that_game(ask, midend, address):
    assert ask("visit", address=address)["table"]["address"] == address
    game = game_in(midend).id
    ask("follow")
    ask("visit", address="four-play/3")
    ask("visit", address=address)
    assert (game_in(midend).id, bool(game_in(midend).cursor)) == (game, True)


def test_tapped_letters_spell_a_word_or_else_finish_the_array_tapped_second(ask, midend):
    ask("visit", address="four-play/1")
    ask("move", text="14, c2, c3")
    assert layout(ask("spell", words=["3", "4"]))["third"] == ["TOMB"]
    ask("undo")
    assert layout(ask("spell", words=["4", "3"]))["third"] == ["TOMB"]
    assert not game_in(midend).house_words


def test_a_remedy_is_a_button_or_text_unless_it_needs_the_shell():
    ways = Remedy("Undo", "undo"), Remedy("See it", "deck"), Remedy("Type 13 letters")
    shown = display.note(Note("It is kept.", ways))
    assert shown["text"] == "It is kept. Type 13 letters."
    assert [offer["label"] for offer in shown["offers"]] == ["Undo"]


def test_the_rules_come_as_whole_paragraphs(ask):
    ask("visit", address="hot/1")
    lines = ask("rules", words=["scorpion"])["answer"]["lines"]
    assert [line["label"] for line in lines] == ["", "", "Move", "Deal", "Take", "", ""]
    assert "the last card of another column" in lines[2]["text"]


def test_an_ambiguous_word_offers_its_ways(ask):
    deck = [card[0] for card in GAMES["four-play"]().deck.cards]
    for letter in "EEAAMEAT":
        deck.remove(letter)
    ask("deal", game="four-play", typed=" ".join([*deck, *"EEAAMEAT"]))
    reply = ask("move", text="meat")
    assert reply["error"]["text"] == "Which cards?"
    assert layout(ask(**reply["choices"][1]["request"]))["third"] == ["MEAT"]


def test_a_mistyped_deck_can_be_typed_again(ask, midend):
    suits = ["aeioustlrncch", "aaeoistdpmbjw", "aeeiorsldfgkv"]
    for last, other_deck in [("aeeountpmrxxx", False), ("aeeountpmrqxz", True)]:
        assert ask("deal", game="four-play", real=True, other_deck=other_deck)["table"]["asks_deck"]
        keys = ask("play_with_deck", words=[*suits, last])["table"]["pad"]["last"]
        assert "".join(key["card"] for key in keys) == ascii_uppercase
        assert game_in(midend).game.deck_is_known
    assert not ask("deal", game="four-play", real=True)["table"]["asks_deck"]
    assert "quiz" in game_in(midend).game.lexicon


def test_the_usual_deck_of_real_cards_is_the_owners_even_with_a_list_that_has_its_own(ask, midend):
    ours = default_deck()
    own = replace(ours, suits=(*ours.suits[:3], ("wave", "AEIOYTLRDMGZÑ")))
    run("words", "add", "-", "--name", "club", "--deck", "standard", lines=bundled_words("common"))
    ask("keep_deck", words=[letters for _, letters in own.suits])
    keys = ask("deal", game="four-play", real=True, words="club")["table"]["pad"]["last"]
    assert game_in(midend).game.deck.cards == own.cards
    assert {"K", "Ñ"} <= {key["card"] for key in keys}


@pytest.mark.parametrize(
    ("text", "apart"),
    [
        ("Its pattern is ש _ _ נ.", [["letters", "ש _ _ נ"]]),
        ("It fills the gap: ___ גדול מאוד.", [["letters", "___ גדול מאוד"]]),
        ("A word needs the A, or VO*.", [["letters", "A"], ["chili", "VO"]]),
        ("10H goes on `jh`.", [["letters", "10♥\ufe0e"], ["typed", "jh"]]),
        ("That is TH now.", [["letters", "10♥\ufe0e"]]),
    ],
)
def test_cards_and_words_are_set_apart_from_the_prose(text, apart):
    said = {"text": text}
    prose.add_parts([said], playing_cards=True)
    assert [list(part) for part in said["parts"] if part[0] != "prose"] == apart


def test_that_the_coach_has_no_move_is_said_once(ask):
    ask("visit", address="endgame/2026-12-29")
    ask("move", text="c2, d2")
    reply = ask("follow")
    assert reply["error"]["text"].startswith("There is no win from here")
    assert not reply["table"]["advice"]


def test_the_first_screen_shows_the_streak(ask, midend, set_today):
    set_today("2027-01-01")
    assert ask("first_screen")["answer"]["newcomer"]
    ask("visit", address="four-play/2027-01-01")
    line = analyst_for(game_in(midend).game).solve(game_in(midend).state, Budget()).line
    assert ask("move", text=",".join(map(str, line)))["table"]["settled"]
    set_today("2027-01-02")
    lobby = ask("first_screen")["answer"]
    assert (lobby["newcomer"], lobby["in_play"]) == (False, "")
    assert [daily["streak"] for daily in lobby["dailies"]] == ["Streak: 1 day"] + [""] * (len(GAMES) - 1)


def test_an_offer_that_would_make_the_game_assisted_says_so_even_in_a_refusal(ask):
    ask("visit", address="baseball/1")
    ask("move", text="turn, play 1")
    (offer,) = ask("move", text="tomb")["error"]["offers"]
    assert (offer["label"], offer["assists"]) == ("Practise with the hand open", True)
