"""The companion: it knows only what it is told, and plays as the ordinary game of the same cards does."""

import pytest
from cli_support import FOUR_PLAY, STACK, dealt, do, game_in, objects, one, playing, run, view
from support import PLAYTHROUGHS, parsed

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.play.session import Deal, Session
from fourplay.records.save_file import SaveFile

START = "B L T M D N* E F"  # Deal 1.


def answer(asks, table):
    """What someone at the real table would type. A column is asked for from its last cards."""
    showing = table.game.face_up(table.state)
    cards = {place: [card for at, card in showing if at == place][-asks.count(place) :] for place in asks}
    return " ".join(card for place in cards for card in cards[place])


def follow(table, real, moves):
    """Play some moves at the table, and tell the companion. Returns all that it says."""
    replies = []
    for move in map(str, moves):
        if game_in(real).asks:
            replies.append(do(real, "enter", answer(game_in(real).asks, table)))
        replies.append(do(real, "enter", move))
        table.move(move, interactive=False)
    assert not any(reply.error for reply in replies)
    return [note for reply in replies for note in reply.notes]


def companion(name="four-play", saving=False, **request):
    request.setdefault("deck", None if name == "scorpion" else "standard")
    return playing(dealt(name, None, real=True, **request), saving=saving, interactive=False)


@pytest.mark.parametrize(
    ("name", "number"), [("four-play", 3), ("hot", 4), ("baseball", 5), ("scorpion", 33)]
)
def test_it_gives_the_hints_of_an_ordinary_game_and_asks_for_each_card_once(name, number):
    ordinary = playing(table := dealt(name, number), interactive=False)
    real = companion(name, typed=" ".join(table.deal.cards) if table.game.dealt_as_words else None)
    named = 0
    for move in analyst_for(table.game).solve(table.state, Budget()).line:
        if asks := game_in(real).asks:
            do(real, "enter", answer(asks, table))
            named += len(asks)
        assert game_in(real).view == table.view
        if table.cursor % 25 == 2:  # Each comparison costs two searches.
            assert do(real, "hint").answers[0].data == do(ordinary, "hint").answers[0].data
        do(real, "make", move)
        table.play([move], interactive=False)
    assert game_in(real).status == "won"
    assert named == (0 if table.game.dealt_as_words else len(game_in(real).seen))


def test_the_json_dialogue_says_what_it_asks_for():
    replies = objects(
        "companion", lines=["hint", "B L T", START, "c2", "a1", "undo", "redo", "O", "undo", "c3"]
    )
    assert [(reply["ok"], "".join(reply["asks"])) for reply in replies] == [
        (True, "1234abcd"),
        (False, "1234abcd"),
        (False, "1234abcd"),
        (True, ""),
        (True, "c"),
        (False, "c"),
        (True, ""),
        (True, "c"),
        (True, ""),
        (True, ""),
        (True, ""),  # That card has been seen.
    ]
    assert replies[-1]["view"]["piles"][2]["top"] == "O"


def test_it_can_be_left_in_the_middle_of_a_question():
    assert "What is on pile c now?" in run("companion", lines=[START, "c2"]).stdout
    assert "What is on pile c now?" in run("resume").stdout
    run("resume", lines=["o"])
    assert view()["piles"][2]["top"] == "O"


def test_a_mistyped_card_is_mended_wherever_it_has_gone():
    run("companion", lines=[START, "c2", "q", "correct o", "correct 2 A", "correct a r"])
    assert (view()["field"][1], [pile["top"] for pile in view()["piles"]]) == (
        ["L", "A"],
        ["R", "N*", "O", "F"],
    )


def test_a_correction_takes_back_the_moves_that_it_makes_impossible():
    said = run("companion", "--no-auto-take", lines=["Q U I Z A B C D", "quiz", "correct 1 K"]).stdout
    assert "takes back 1 move" in said
    assert view()["field"] == [["Q", "U", "I"], [], [], ["K"]]


@pytest.mark.parametrize("command", ["solve", "review", "rescue"])
def test_nothing_is_claimed_about_hidden_cards(command):
    reply = objects("companion", lines=[START, "14", command])[-1]
    assert (reply["ok"], "44 of your real cards" in reply["error"]) == (False, True)


def test_a_card_that_our_deck_lacks_is_told_once_and_kills_nothing():
    said = run(
        "companion", "--deck", "standard", lines=["C C Q Z Z E T A", "hint move", "a4", "c", "hint move"]
    ).output
    assert (said.count("differ from"), "dead" in said, said.count("\nMove ")) == (1, False, 2)


def test_a_whole_deck_can_be_kept_reviewed_and_carried_on_to_baseball():
    ours = dealt()
    table = Session(ours.game, Deal(tuple({"X": "T"}.get(card, card) for card in ours.deal.cards)))
    real = companion(saving=True)
    table.game = table.game.with_real_cards(table.deal.cards)
    said = follow(table, real, analyst_for(table.game).solve(table.state, Budget()).line)
    assert [note.text[:17] for note in said] == ["These cards diffe", "All 52 cards have"]
    assert one("review")["review"]["chances"][-1] == 1
    run("resume", lines=["remember kitchen"])
    assert sorted(one("deck")["cards"]) == sorted(table.deal.cards)
    assert one("companion", "baseball")["view"]["stack"] == list(table.view.stack)
    run("new", "--daily")
    assert "X" in SaveFile().load().deal.cards


@pytest.mark.parametrize("record", [FOUR_PLAY, next(each for each in PLAYTHROUGHS if each["game"] == "hot")])
def test_it_joins_a_game_part_way(record):
    table = dealt(record["game"], record["deal"])
    table.play(parsed(table.game, record["moves"][:25]), interactive=False)
    seen = table.view
    position = {
        "field": ",".join(map("".join, seen.field)),
        "tops": ",".join(top or "" for top in seen.tops),
        "used": " ".join(map("".join, seen.taken)),
        "heights": ",".join(map(str, seen.heights)),
    }
    real = companion(record["game"], saving=True, position=position)
    assert game_in(real).view == seen
    follow(table, real, record["moves"][25:])
    assert view() == table.view.to_json()


def test_it_joins_scorpion_part_way_by_asking():
    table = dealt("scorpion", 33)
    columns = ", ".join(" ".join(column) for column in table.view.columns)
    said = run("companion", "scorpion", "--midway", lines=["AS", "", columns, "", "deal"])
    assert said.stderr.count("\n") == 3  # One refusal, and the farewell's two lines.
    assert "What is on columns 1, 2 and 3 now?" in said.stdout


def test_scorpion_refuses_a_card_that_was_seen_already():
    assert "AS has been seen already" in run("companion", "scorpion", lines=["as 2s 3s 4s", "5s as"]).stderr


def test_baseball_starts_from_typed_words_even_if_the_list_lacks_one():
    assert "not have QATS" in run("companion", "baseball", lines=[f"qats {STACK[5:]}", "slide 1"]).output
    assert (view()["stack"][0], one("games")["games"][0]["moves"]) == ("qats", 1)


def test_a_correction_says_what_it_changed_and_a_first_card_is_not_taken_for_a_place():
    said = run("companion", "scorpion", lines=["ks 2d qh ah", "correct ks 2d qh ad", "qs 6d 3s"]).stdout
    assert "KS 2D QH AH is now KS 2D QH AD." in said
    assert "What is the last card of column 2?" in said


def test_a_correction_of_a_card_that_is_face_down_again_says_so():
    said = run("companion", lines=["same", "b l t m d n e f", "c2", "o", "correct i", "restart", "correct a"])
    assert "O is now I.\n" in said.stdout
    assert "I is now A. That is the last that you named, which is not face up now." in said.stdout


def test_a_mistyped_word_of_a_stack_can_be_mended():
    run("companion", "--stack", STACK, lines=[f"correct {STACK.split()[1]} tomb"])
    assert view()["stack"][1] == "tomb"


def test_joining_part_way_notices_another_deck_and_claims_no_word():
    position = ("--field", "C,C,,", "--tops", "A,E,T,S", "--used", "quiz", "--heights", "11,11,12,12")
    assert "differ from" in run("companion", "--deck", "standard", *position).stdout
    assert one("result")["result"]["help"] == ["word"]
    assert "--midway" in run("companion", "--midway", "--json", code=2).stderr


SUITS = [
    "AEIOUSTLRNCHZ",
    "a a e o i s t d p m b j w",
    "A,E,E,O,U,S,L,R,N,P,F,Q,V",
    "AEIOYTLRDMGKZ",
]  # Two Zs.
JAZZ = ["j a z e t o n s", "21", "31"]


def test_a_new_owner_is_asked_for_their_deck_once():
    said = run("companion", lines=[*SUITS[:2], "too few", *SUITS[2:], *JAZZ, "hint move"])
    assert ("6 letters" in said.stderr, "dead" in said.output, "\nMove " in said.stdout) == (
        True,
        False,
        True,
    )
    assert (one("deck")["cards"].count("Z"), len(one("games")["games"])) == (1, 1)
    assert "suit" not in run("companion").stdout
    assert not run("hint", "--field", "JAZ,,,E", "--tops", "T,O,N,S").stderr


def test_undo_takes_back_a_mistyped_suit():
    suits = ["aeioustlrncch", "aaeoistdpmbjw", "aeeiorsldfgkv", "aeeountpmrqxy"]
    run("companion", lines=[suits[0], "z" * 13, "undo", *suits[1:]])
    assert [letters.lower() for letters in one("deck")["suits"].values()] == suits


def test_an_owner_may_confirm_that_their_deck_is_ours():
    assert "JAZ at spot 1 is dead" in run("companion", lines=["same", *JAZZ]).stderr
    assert "suit" not in run("companion").stdout


@pytest.mark.parametrize("first", [[], ["skip"]])
def test_with_no_deck_named_nothing_is_dead_or_lost_and_no_chance_is_stated(first):
    said = run("companion", lines=[*first, *JAZZ, "hint move", "words"]).output
    assert not [claim for claim in ("dead", "lost", "Chance", "Unseen") if claim in said]
    hint = one("hint")["hint"]
    assert (hint["win_chance"], hint["arrays"][0]["viable"], bool(hint["move"])) == (None, True, True)
    run("resume", lines=["a2", "z", "jazz"])
    assert view()["words"] == ["jazz"]


def test_the_one_line_hint_follows_the_same_rule():
    position = ("hint", "--field", "JAZ,,,E", "--tops", "T,O,N,S")
    guessed, known = one(*position)["hint"], one(*position, "--deck", "standard")["hint"]
    assert (guessed["win_chance"], guessed["arrays"][0]["viable"]) == (None, True)
    assert (known["win_chance"], known["arrays"][0]["viable"]) == (0, False)
    with_outs = ("hint", "--field", "JO,,,", "--tops", "T,O,N,S", "--detail")
    assert "%" in run(*with_outs, "--deck", "standard").stdout and "%" not in run(*with_outs).stdout


def test_a_guessed_chili_pepper_suit_is_never_kept():
    table = dealt()
    table = Session(table.game, Deal(tuple(card[0] for card in table.deal.cards)))
    follow(table, real := companion(deck=None), FOUR_PLAY["moves"])
    assert "Chili Peppers?" in do(real, "remember").error.problem
    assert "no more Q" in do(real, "remember", "kitchen", ["QQAEIOUSTLRNC"]).error.problem
    assert not do(real, "remember", "kitchen", ["QXAEIOUSTLRNC"]).error
    assert one("deck")["suits"]["chili"] == "".join(sorted("QXAEIOUSTLRNC"))


def test_a_correction_works_after_resuming_and_takes_a_mistyped_word_out_of_the_word_book():
    run("companion", lines=["Q U I X A B C D", "21, 31", "a2", "t"])
    run("resume", lines=["spell quit"])
    assert one("wordbook")["words"] == ["quit"]
    assert "T is now K" in run("resume", lines=["correct k"]).stdout
    assert one("wordbook")["words"] == []


def test_each_position_keeps_the_deck_that_was_known_then():
    real = companion()
    for line in (START, "c2", "Z", "c3", "Z"):
        do(real, "enter", line)
    assert [game_in(real).game_at(position).deck_is_known for position in range(3)] == [True, True, False]


def test_undo_asks_again_for_the_card_that_was_named_last():
    real = playing(dealt("four-play", None, real=True, deck="standard"))
    for line in (START, "c2", "q"):
        do(real, "enter", line)
    reply = do(real, "undo")
    assert (reply.notes[0].text, reply.scene.asks, reply.scene.played) == ("Undid naming the Q.", ("c",), 1)
    do(real, "undo")
    assert do(real, "enter", "c3").scene.asks == ("c",)


def test_a_wrong_place_corrects_nothing():
    real = companion()
    do(real, "enter", START)
    assert "No face-up card lies at" in do(real, "correct", place="e", cards=["x"]).error.problem
    assert sorted(game_in(real).seen) == sorted(START.split())
