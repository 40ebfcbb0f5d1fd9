"""A won day counts, help belongs to the cards, a finished game never changes, and an address opens it."""

from datetime import date

import pytest
from cli_support import FOUR_PLAY, do, game_in, objects, one, run, typed
from support import ENDGAME, GAMES, PLAYTHROUGHS

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request
from fourplay.records import statistics

WIN = ", ".join(FOUR_PLAY["moves"])
HOME_RUN = next(record for record in PLAYTHROUGHS if record.get("reached") == "homerun")
DAY = "2027-03-02"


@pytest.fixture
def page():
    return Midend(mode=Mode(on_screen=True))


def win(midend):
    """With a line that the player found alone."""
    session = game_in(midend)
    line = analyst_for(session.game).solve(session.state, Budget()).line
    reply = do(midend, "move", ", ".join(map(str, line)))
    assert reply.scene.view.status == "won"
    return reply


def history():
    return [(game["status"], game["moves"]) for game in one("games")["games"]]


def marks():
    return one("calendar", "endgame")["days"]


def test_a_look_at_tomorrow_takes_nothing_away(page, set_today):
    set_today("2027-03-01")
    do(page, "visit", f"endgame/{DAY}")
    set_today(DAY)
    do(page, "visit", f"endgame/{DAY}")
    win(page)
    assert marks() == {DAY: "won"}


@pytest.mark.parametrize("way_back", ["again", "restart", "resign, undo", "resign, daily"])
@pytest.mark.parametrize("won_on", [DAY, "2027-03-05"])
def test_a_day_that_was_begun_counts_after_any_fresh_start(page, set_today, way_back, won_on):
    set_today(DAY)
    do(page, "make", do(page, "visit", f"endgame/{DAY}").scene.moves[0])
    set_today(won_on)
    assert not typed(page, way_back.replace("daily", f"daily endgame {DAY}")).error
    do(page, "restart")
    win(page)
    assert marks() == {DAY: "won"}


def test_a_deal_that_was_won_too_early_is_dealt_afresh_on_its_day(page, set_today):
    set_today("2027-03-01")
    do(page, "visit", f"endgame/{DAY}")
    win(page)
    assert marks() == {DAY: "won later"}
    set_today(DAY)
    afresh = do(page, "visit", f"endgame/{DAY}")
    assert (marks(), afresh.scene.played) == ({DAY: "won later"}, 0)
    assert "before its day" in afresh.notes[-1].text
    assert not do(page, "first_screen").error
    assert (win(page).result.data["result"]["replay"], marks()) == (True, {DAY: "won"})


def test_a_won_day_whose_save_is_gone_says_that_it_was_won(page, set_today, home):
    set_today(DAY)
    do(page, "visit", f"endgame/{DAY}")
    win(page)
    (home / "current.json").unlink()
    assert "You have won this deal" in run("daily", "endgame").stdout


def test_a_won_day_opens_as_won_however_many_games_follow(page, set_today):
    set_today(DAY)
    do(page, "visit", f"endgame/{DAY}")
    won = win(page).position
    assert do(page, "daily").position == won
    replay = do(page, "again")
    assert (replay.scene.played, do(page, "visit", replay.address).position) == (0, replay.position)
    assert do(page, "visit", f"endgame/{DAY}").position == won
    do(page, "visit", "four-play/1")
    begun = typed(page, "a1").position
    for number in range(1, 33):
        typed(page, f"new scorpion {number}, deal")
    set_today("2028-01-01")
    assert do(page, "visit", f"endgame/{DAY}").position == won
    assert do(page, "visit", "four-play/1").position == begun


def test_a_solution_stays_with_the_cards_and_with_their_game():
    run("new", "--deal", 1)
    line = one("solve")["line"]
    run("new", "hot", "--deal", 1)
    assert not one("result")["result"]["assisted"]
    assert "have had help before" in run("new", "--deal", 1).stdout
    one("move", ", ".join(line))
    assert set(one("result")["result"]["help"]) == {"move"}
    assert one("stats")["four-play"]["won_assisted"] == 1


@pytest.mark.parametrize("asked", ["hint move", "plans"])
def test_home_is_not_found_alone_when_help_named_its_word(page, asked):
    do(page, "deal", Request(GAMES["baseball"], typed=" ".join(HOME_RUN["stack"])))
    typed(page, ", ".join([*HOME_RUN["moves"][:-2], asked]))
    assert do(page, "move", "turn, play 3").result.marks == "■■□□"


def test_a_word_that_was_planned_for_home_is_marked_in_the_last_round(page):
    do(page, "deal", Request(GAMES["baseball"], number=1))
    while game_in(page).state.round < 3:
        do(page, "make", analyst_for(game_in(page).game).hint(game_in(page).view).move)
    plan = do(page, "plans").answers[0].lines[1].text
    home_word = plan.split("Those spell ")[1][:4].lower()
    assert game_in(page).help.by_word[home_word] == "word"


def test_a_lesson_earns_no_credit_for_its_own_words(page):
    reply = do(page, "learn", "four-play")
    while reply.scene.lesson.move:
        reply = do(page, "make", reply.scene.lesson.move)
    do(page, "play_on")
    assert win(page).result.marks == "□" * 5 + "■" * 8


def test_an_endgame_that_is_won_after_its_solutions_were_read_says_so(page):
    do(page, "visit", f"endgame/{ENDGAME['deal']}")
    assert do(page, "resign").result.facts["Help"] == "none"
    do(page, "undo")
    result = win(page).result
    assert (result.outcome, result.data["result"]["assisted"]) == ("Won in 2 tries", True)
    assert set(result.marks) == {"□"}


def test_a_step_that_assists_is_announced_until_the_game_is_assisted(page):
    do(page, "visit", "four-play/1")
    reply = typed(page, "14")
    assert {"undo", "review", "follow"} <= set(reply.assisting) and "hint" not in reply.assisting
    while "hint" not in reply.assisting:
        reply = do(page, "hint")
        assert not reply.scene.assisted
    assert "counts as assistance" in reply.scene.advice.offer.advice
    reply = do(page, "hint")
    assert (reply.scene.assisted, reply.assisting) == (True, [])


@pytest.mark.parametrize(
    "lines", [[WIN, "replay 2", "a1"], [f"{WIN}, replay 2, a1"]], ids=["apart", "together"]
)
def test_playing_on_from_a_won_game_keeps_it(lines):
    objects("play", "--deal", 1, lines=lines)
    assert history() == [("playing", 2), ("won", 66)]
    objects("play", "--deal", 40000, lines=[", ".join(PLAYTHROUGHS[1]["moves"])])
    total = one("stats")["four-play"]
    assert (total["played"], total["won_unassisted"], total["streak"]) == (3, 2, 2)


def test_a_won_game_that_could_not_be_saved_outlasts_an_undo(page, disk):
    do(page, "visit", "four-play/1")
    disk(True)
    typed(page, WIN)
    typed(page, "replay 1, a1")
    disk(False)
    do(page, "show")
    assert history() == [("playing", 1), ("won", 66)]


def test_to_undo_and_redo_the_last_move_leads_back_to_the_won_game():
    run("play", "--deal", 1, lines=[WIN])
    run("undo")
    run("redo")
    assert (history(), one("result")["result"]["assisted"]) == ([("won", 66)], False)


def test_a_game_that_is_lost_and_then_won_ends_no_streak():
    objects("play", "--deal", 1, lines=[WIN, "new 40000", "resign", "undo", *PLAYTHROUGHS[1]["moves"]])
    assert history() == [("won", 72), ("lost", 0), ("won", 66)]
    assert one("stats")["four-play"]["streak"] == 2


@pytest.mark.rated
@pytest.mark.parametrize("next_step", ["show", "undo", "new 3"])
def test_a_game_that_runs_out_of_moves_is_rated(page, next_step):
    reply = do(page, "visit", "baseball/1")
    while reply.scene.moves:
        reply = do(page, "make", reply.scene.moves[-1])
    assert reply.scene.view.status == "lost"
    typed(page, next_step)
    while page.idle(lambda: False):
        pass
    assert len(statistics.totals()["baseball"].accuracy) == 1


def test_only_deals_that_could_not_be_dealt_again_are_kept_untouched():
    run("new", "--cards", " ".join(GAMES["four-play"]().shuffle(5)))
    for setup in (["--deal", 1], ["--daily"], ["scorpion"], ["hot", "--deal", 2]):
        run("new", *setup)
    assert [game["deal"] for game in one("games")["games"]] == [2, None]


def test_looking_at_other_games_does_not_hide_the_unfinished_one(page):
    do(page, "visit", "four-play/1")
    typed(page, f"{WIN}, new 2, a1, new 3")
    unfinished = typed(page, "a1, b2").position
    for address in ("four-play/1", "four-play/2", "hot/9"):
        do(page, "visit", address)
        first = do(page, "first_screen").answers[0]
        assert first.in_play == "Four Play, deal 3, 0 of 13 words"
    assert do(page, "visit", first.in_play_address).position == unfinished


def test_a_new_deal_has_the_list_that_was_chosen_last_and_names_it(page):
    do(page, "deal", Request(GAMES["four-play"], 1, words="common"))
    assert do(page, "new", None, 2).scene.deal == "deal 2, common list"
    do(page, "configure", word_list="large")
    assert do(Midend(), "new", None, 3).scene.deal == "deal 3, large list"
    assert do(page, "visit", "four-play/4").scene.deal == "deal 4, standard list"
    assert do(page, "new", None, 5).scene.deal == "deal 5, large list"
    do(page, "daily", None, date(2027, 1, 1))
    assert do(page, "new", None, 6).scene.deal == "deal 6, large list"


def test_a_lost_game_of_baseball_leads_with_its_base_and_the_best_so_far(page):
    for moves, ending in ((HOME_RUN["moves"], "show"), (HOME_RUN["moves"][:45], "resign")):
        do(page, "deal", Request(GAMES["baseball"], typed=" ".join(HOME_RUN["stack"])))
        result = typed(page, ", ".join([*moves, ending])).result
    assert result.outcome == "Reached First Base in a game of 45 moves"
    assert next(iter(result.facts.items())) == ("Your best", GAMES["baseball"].results["homerun"])
