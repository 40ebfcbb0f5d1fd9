"""A teacher's link, and the link in a shared result."""

import base64
import zlib

import pytest
from cli_support import do, game_in, typed

from fourplay.midend.midend import Midend
from fourplay.web.api import answer
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList
from fourplay.words.bundled import bundled_words

TYPED = "casa mesa niño gato agua luna pero como todo para vida bien nada"
WORDS = tuple(sorted(TYPED.split()))
SPANISH = WordList("week-3", WORDS, "es", definitions={"niño": "<b>boy</b>"})


def link_to(listed):
    added_lists.add_list(listed)
    reply = answer(
        {"command": "share_list", "name": listed.name, "site": "https://school.example/"}, Midend()
    )
    added_lists.remove_list(listed.name)
    return reply["error"] or reply["answer"]["address"].removeprefix("https://school.example/#/shared/")


def follow(packed):
    return answer({"command": "open_shared", "packed": packed}, Midend())


def test_a_link_deals_its_list_beside_the_pupils_own():
    packed, own = link_to(SPANISH), WordList("week-3", bundled_words("common")[:20])
    added_lists.add_list(own)
    assert [follow(packed)["table"]["address"] for _ in range(2)] == ["four-play/practice-1/week-3-2"] * 2
    kept = list(map(added_lists.added_list, added_lists.added_names()))
    assert kept == [own._replace(definitions={}), SPANISH._replace(name="week-3-2")]


def test_a_link_returns_to_its_unfinished_deal_and_else_deals_the_next(midend):
    request = {"command": "open_shared", "packed": link_to(SPANISH)}
    answer(request, midend)
    game = game_in(midend)
    typed(midend, str(game.moves[0]))
    answer({"command": "visit", "address": "hot/1"}, midend)
    answer(request, midend)
    assert (game_in(midend).id, game_in(midend).cursor) == (game.id, 1)
    do(midend, "resign")
    assert answer(request, midend)["table"]["address"] == "four-play/practice-2/week-3"


@pytest.mark.parametrize("size", [12, 1_000])
def test_a_list_must_be_long_enough_to_practise_and_short_enough_for_a_code(size):
    error = link_to(WordList("list", bundled_words("common")[:size]))
    assert ("Add 1 word" if size == 12 else "too long for a link") in error["text"]


def test_a_link_that_is_cut_or_swells_is_refused():
    whole = link_to(SPANISH)
    swelling = base64.urlsafe_b64encode(zlib.compress(b" " * 1_000_000)).decode()
    for packed in [*(whole[:end] for end in range(0, len(whole), 7)), swelling, "é"]:
        assert "cut short or damaged" in follow(packed)["error"]["text"]
    assert not added_lists.added_names()


def test_a_result_names_only_a_deal_that_others_have(midend):
    def address_after_resigning():
        return do(midend, "resign").deal_address

    answer({"command": "visit", "address": "hot/2027-01-01"}, midend)
    assert address_after_resigning() == "hot/2027-01-01"
    do(midend, "again")
    assert address_after_resigning() == "hot/2027-01-01"
    answer({"command": "open_shared", "packed": link_to(SPANISH)}, midend)
    assert address_after_resigning() == ""
