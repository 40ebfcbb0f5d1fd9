"""The ladder, the review and the rating agree with each other, and with what the player knew."""

import re
from datetime import date

import pytest
from cli_support import BASEBALL, FOUR_PLAY, cards_for, dealt, do, game_in, one, playing, typed
from support import GAMES, PLAYTHROUGHS, encoded

from fourplay.analysis.four_play import advice
from fourplay.analysis.hint import Coaching, Hint, RunnerUp
from fourplay.analysis.review import Mistake, Review
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.commands.review import Reviewed
from fourplay.commands.review_chart import chance_chart, plotted
from fourplay.games.four_play_moves import carry
from fourplay.games.move_words import in_words
from fourplay.midend.advice import odds
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.records import save_format

HOT = next(record for record in PLAYTHROUGHS if record["game"] == "hot")
WITH_POET = (
    "dewy, zoos, late, a1, a2, b2, funk, jolt, each, a1, a2, arms, a1, a1, da, d1, d2, d3, d4, poet, apex, "
    "24, b1, b2, b4, b1, a1, da, d3, c3, a3, ca, d2, cd, girl, brim, vans, quid"
)


def begun(record, moves, **options):
    """A mid-end, after some of the moves of a won game."""
    stack = " ".join(record.get("stack", ())) or None
    session = dealt(record["game"], None if stack else record["deal"], typed=stack)
    for move in record["moves"][:moves]:
        session.move(move, interactive=False)
    session.do_chores()
    return playing(session, **options)


def reviewed(midend):
    return do(midend, "review").answer(Reviewed)


def follow_the_ladder(midend, *, typing):
    """Play to the end. Returns the words that the ladder said to make."""
    session, told = game_in(midend), []
    while session.status == "playing":
        said = hints_text(midend)
        words = re.findall(r"[A-Z]{4}", said.partition(".")[0]) if said.startswith("Make ") else []
        told += words
        if typing and len(words) == 1 and ", from" not in said:
            assert not do(midend, "enter", f"spell {words[0]}").error
        elif do(midend, "follow").error:
            break
    return {word.lower() for word in told}


def hints_text(midend):
    return do(midend, "hint", "word").scene.advice.text


@pytest.mark.parametrize("typing", [True, False], ids=["typing", "following"])
@pytest.mark.parametrize(
    ("record", "moves"), [(FOUR_PLAY, 0), (FOUR_PLAY, -25), (HOT, -28)], ids=["whole", "late", "hot"]
)
def test_whoever_follows_the_ladder_makes_its_words_and_never_errs(record, moves, typing):
    midend = begun(record, moves)
    start = game_in(midend).cursor
    told = follow_the_ladder(midend, typing=typing)
    assert len(told) >= 2 and told <= set(game_in(midend).progress.words)
    found = reviewed(midend).review
    assert [mistake for mistake in found.mistakes if mistake.position >= start] == []
    assert start or (found.accuracy, found.skill) == (1, 0)


@pytest.mark.parametrize(
    "request_",
    [
        {"name": "baseball", "number": 2},
        {"name": "four-play", "number": 3, "practice": True},
        {"name": "hot", "number": 4, "practice": True},
    ],
    ids=["baseball", "practice", "hot practice"],
)
def test_the_ladder_keeps_its_word_where_a_solver_reviews(request_):
    midend = playing(dealt(**request_))
    told = follow_the_ladder(midend, typing=False)
    assert len(told) >= 13 and told <= set(game_in(midend).progress.words)
    assert reviewed(midend).review.accuracy == 1


def test_a_typed_word_is_one_decision_and_the_chart_shows_each_fall():
    midend = playing(Dealer().deal(Request(GAMES["four-play"], day=date(2026, 12, 29))))
    assert typed(midend, WITH_POET).scene.view.status == "won"
    made, found = game_in(midend).decisions, reviewed(midend).review
    assert len(made) == WITH_POET.count(",") + 1
    poet = made[WITH_POET.split(", ").index("poet")]
    session = game_in(midend)
    assert len(poet.moves) > 1
    assert in_words(session.game, session.states[poet.position], poet.moves) == "making POET"
    assert {mistake.position for mistake in found.mistakes} <= {decision.position for decision in made}
    assert min(plotted(found).values()) > 0.8 and all(each.grade != "blunder" for each in found.mistakes)


def test_a_fall_that_a_lucky_card_made_up_for_is_still_on_the_chart():
    mistake = Mistake(1, carry("a", "1"), None, 0.3, "blunder", "")
    found = Review((0.99, 0.99, 0.98, None, 1), True, (mistake,), -0.3, 0.31, "")
    assert plotted(found) == {0: 0.99, 1: 0.99, 2: pytest.approx(0.69), 4: 1}
    assert chance_chart(found, 20, 6).rows[5][0] == "50%"


def test_a_mistake_is_told_in_words_and_its_words_count_as_shown():
    midend = playing(dealt(number=None, typed=cards_for("QUIZ", "TBCD")))
    typed(midend, "41")
    answer = reviewed(midend)
    [mistake] = answer.review.mistakes
    assert re.match(
        r"Move 1, joining Z onto Q, was a blunder: .* to 0%\. The coach's choice: (Put|Join) ",
        answer.lines[1].text,
    )
    assert mistake.named and set(game_in(midend).help.by_word) == set(mistake.named)


def test_a_hint_marks_every_word_that_its_reason_names(monkeypatch):
    midend = playing(dealt())
    hint = Hint(carry("a", "1"), "Put it there. SITE is ready too.", word="tomb", named=("site",))
    monkeypatch.setattr(advice, "advise", lambda *_: hint)
    do(midend, "hint", "clue")
    do(midend, "hint", "move")
    assert game_in(midend).help.by_word == {"tomb": "clue", "site": "move"}


@pytest.mark.parametrize(
    ("rival", "said"),
    [(0.895, "Chance of winning: 90%."), (0.7, "Chance of winning: 90%. With the next best move it is 70%.")],
)
def test_the_next_best_move_is_mentioned_only_if_the_choice_matters(rival, said):
    assert odds(Hint(carry("a", "1"), "", 0.9, (RunnerUp(carry("b", "1"), rival),))) == said


def test_a_word_allowed_later_is_not_held_against_earlier_moves(tmp_path):
    midend = begun(FOUR_PLAY, 3)
    before = reviewed(midend).review
    do(midend, "allow", "bltm")  # The opening field spells it.
    session = save_format.decode(encoded(game_in(midend)), tmp_path)
    assert ["bltm" in session.game_at(position).lexicon for position in (0, 2, session.cursor)] == [
        False,
        False,
        True,
    ]
    assert reviewed(playing(session)).review.chances[:3] == before.chances[:3]
    session.rewind(0)
    session.move(FOUR_PLAY["moves"][0])
    assert "bltm" in session.game_at(0).lexicon


def test_with_an_unknown_deck_no_chance_is_claimed_and_no_move_is_blamed():
    cards = dealt(number=FOUR_PLAY["deal"])
    real = dealt(number=None, real=True)
    for move in FOUR_PLAY["moves"]:
        if real.asks:
            showing = dict(cards.game.face_up(cards.state))
            real.name_cards(" ".join(showing[place] for place in real.asks), interactive=False)
        for session in (cards, real):
            session.move(move, interactive=False)
    answer = reviewed(playing(real))
    found = answer.review
    assert (found.chances[0], found.chances[-1], found.mistakes) == (None, 1, ())
    assert "%" not in found.summary and "deck was not known" in found.summary
    assert answer.frames[0].standing == "deck not known"


def test_scorpion_states_the_real_chance_unless_a_win_was_promised(tmp_path):
    def chance(session):
        return do(playing(session), "hint", "move").scene.advice.hint.win_chance

    assert max(chance(dealt("scorpion", number)) for number in (2, 3, 4)) < 0.3
    promised = dealt("scorpion", None, winnable=True)
    promised = save_format.decode(encoded(promised), tmp_path)
    assert playing(promised)._state.coaching == Coaching(winnable_deal=True)
    assert playing(dealt("scorpion", None, day=date(2026, 1, 1)))._state.coaching.winnable_deal
    assert not playing(dealt("scorpion", None, winnable=False))._state.coaching.winnable_deal
    same_cards = dealt("scorpion", 33)
    unpromised = chance(same_cards)
    same_cards.deal = same_cards.deal._replace(checked=True)
    assert chance(same_cards) > 2 * unpromised


def rate_ahead(midend):
    """Returns how many steps that took."""
    return len(list(iter(lambda: midend.idle(lambda: False), False)))


@pytest.mark.rated
def test_a_game_rated_as_it_goes_leaves_the_result_nothing_to_search(monkeypatch):
    midend = begun(FOUR_PLAY, -1, saving=True)
    game_in(midend).rewind(game_in(midend).cursor - 6)
    assert rate_ahead(midend) > 100  # A step is one decision of the review, or one move of the coach's game.
    assert rate_ahead(midend) == 0
    searched = []
    weigh = advice.weigh
    monkeypatch.setattr(
        advice, "weigh", lambda game, view, *rest: searched.append(view) or weigh(game, view, *rest)
    )
    while game_in(midend).status == "playing":
        do(midend, "redo")
    assert not searched
    assert do(midend, "result").result.facts["The coach"]
    assert all(len(view.taken) >= 10 for view in searched)


@pytest.mark.rated
def test_rating_in_the_background_is_no_help_and_can_be_stopped_at_once(monkeypatch):
    midend = begun(FOUR_PLAY, 2, saving=True)
    with monkeypatch.context() as patch:
        patch.setattr(advice, "weigh", lambda *_: pytest.fail("It searched though it was cancelled"))
        assert midend.idle(lambda: True)
    assert all(midend.idle(lambda: False) for _ in range(4))
    assert not game_in(midend).help.assisted and not game_in(midend).help.most


@pytest.mark.rated
def test_a_win_that_is_left_at_once_still_gets_its_accuracy():
    midend = begun(BASEBALL, None, saving=True)
    do(midend, "new", GAMES["endgame"], 1)
    assert one("stats")["baseball"]["accuracy"] == []
    rate_ahead(midend)
    assert one("stats")["baseball"]["accuracy"] == [1]
    assert [(game["game"], game["accuracy"]) for game in one("games")["games"]] == [
        ("endgame", None),
        ("baseball", 1),
    ]


def test_the_coachs_own_game_is_the_one_that_its_hints_play():
    midend = begun(FOUR_PLAY, -25)
    session = game_in(midend)
    while session.status == "playing":
        move = do(midend, "hint", "move").scene.advised
        assert analyst_for(session.game).best_move(session.view, Coaching(), Budget()) == move
        if not move:
            break
        session.play([move], interactive=False)
