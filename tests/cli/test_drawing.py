import random

import pytest
from cli_support import STACK, scene_of

from fourplay.analysis.review import Review
from fourplay.cli import drawing
from fourplay.cli.old_output import Style, unpainted
from fourplay.games import GAMES
from fourplay.games.scorpion import DECK, Scorpion, ScorpionState, card_name, full_run
from fourplay.session.chart import chance_chart
from fourplay.session.session import Deal, Manner, Session, Step

PLAIN, FANCY = Style(), Style(colour=True, unicode=True)


def draw(session, style):
    return drawing.draw(scene_of(session), style)


def check_fits(session):
    plain, fancy = draw(session, PLAIN), draw(session, FANCY)
    assert len(plain) == len(fancy) <= 19
    assert max(len(unpainted(line)) for line in plain + fancy) <= 80
    assert all(line.isascii() and line.isprintable() for line in plain)


def scorpion(*columns):
    session = Session(Scorpion(), Deal(DECK))
    session.states[0] = ScorpionState((*columns, *[()] * (7 - len(columns))), (0,) * 7, ())
    return session


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_random_games_fit_the_screen_in_every_style(name, seed):
    game, rng = GAMES[name](), random.Random(seed)
    cards = tuple(STACK.split()) if name == "baseball" else game.shuffle(seed + 1)
    session = Session(game, Deal(cards, 10**20 - 1), Manner(open_hand=game.has_hand))
    check_fits(session)
    while (moves := game.moves(session.state)) and session.cursor < 60:
        session.push(Step(rng.choice(moves)))
        check_fits(session)


@pytest.mark.parametrize("heights", [(52,), (31, 21), (16, 16, 16, 1, 1, 1, 1), (46, 1, 1, 1, 1, 1, 1)])
def test_long_scorpion_columns_show_every_card(heights):
    cards = iter(DECK)  # In this order no card lies on its target, so nothing folds.
    session = scorpion(*(tuple(next(cards) for _ in range(height)) for height in heights))
    check_fits(session)
    assert set(map(card_name, DECK)) <= set(" ".join(draw(session, PLAIN)).split())


def test_runs_fold_before_a_column_wraps():
    drawn = "\n".join(draw(scorpion(full_run("H") + full_run("S") + full_run("C")[:9]), PLAIN))
    assert ("KH" in drawn, "7H" in drawn, "AH" in drawn, "more" in drawn) == (True, False, True, False)


def test_the_scorpion_cards_that_can_move_are_marked():
    game = Scorpion()
    drawn = "\n".join(draw(Session(game, Deal(game.shuffle(1))), PLAIN))
    assert {part.split()[0] for part in drawn.split(">+")[1:]} == {"7C", "5S", "JS", "5C", "7D"}


@pytest.mark.parametrize(
    ("name", "hidden"), [("four-play", slice(44)), ("hot", slice(44)), ("scorpion", slice(4))]
)
def test_the_order_of_hidden_cards_does_not_show(name, hidden):
    game = GAMES[name]()
    cards = list(game.shuffle(5))
    before = draw(Session(game, Deal(tuple(cards))), FANCY)
    cards[hidden] = cards[hidden][::-1]
    assert draw(Session(game, Deal(tuple(cards))), FANCY) == before


@pytest.mark.parametrize("count", [2, 10, 72, 73, 400])
def test_the_chart_falls_where_the_game_was_lost(count):
    rows = chart_rows([1.0] * (count // 2) + [0.0] * (count - count // 2), [count // 2])
    assert max(map(len, rows)) < 75
    assert rows[-2].index("▲") == rows[0].index("╮") == rows[5].index("╰")


def test_the_chart_of_a_good_game_still_shows_its_dip():
    rows = chart_rows([0.99] * 10 + [0.91] + [0.99] * 10, [])
    assert ("╮" in rows[0] + rows[1], "╰" in rows[4] + rows[5]) == (True, True)


def chart_rows(chances, marked):
    review = Review(tuple(chances), True, (), None, None, "")
    return [row for _, row in chance_chart(review, 72, 6, marked).rows]
