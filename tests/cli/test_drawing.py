import os
import random
from pathlib import Path

import pytest
from cli_support import BASEBALL, FOUR_PLAY, STACK, dealt, drawn, scene_of
from rich.cells import cell_len
from support import GAMES

from fourplay.analysis.review import Review
from fourplay.cards.deck import typed_deck
from fourplay.commands.review_chart import chance_chart
from fourplay.games.four_play import HotFourPlay
from fourplay.games.scorpion import DECK, Scorpion, ScorpionState, card_name, full_run
from fourplay.play.session import Deal, GameOptions, Session, Step
from fourplay.words.lexicon import Lexicon

PICTURES = Path(__file__).with_name("pictures")


@pytest.fixture(autouse=True)
def ascii_only(monkeypatch):
    monkeypatch.setenv("FOURPLAY_ASCII", "1")


def draw(session):
    return drawn(scene_of(session))


def check_fits(session):
    lines = draw(session)
    assert len(lines) <= 19
    assert max(map(len, lines)) <= 80
    assert all(line.isascii() and line.isprintable() for line in lines)


@pytest.mark.parametrize(
    ("name", "setup", "moves"),
    [
        ("four-play", {}, FOUR_PLAY["moves"][:16]),
        ("hot", {}, ["31", "b2"]),
        ("baseball", {"number": None, "typed": STACK}, BASEBALL["moves"][:48]),
        ("scorpion", {}, ["7d", "deal"]),
    ],
)
def test_each_game_matches_its_picture(monkeypatch, name, setup, moves):
    monkeypatch.setattr("fourplay.cli.output.shows_unicode", lambda: True)
    session = dealt(name, **setup)
    for move in moves:
        session.move(move, interactive=False)
    if os.environ.get("FOURPLAY_REDRAW"):
        (PICTURES / f"{name}.txt").write_text("\n".join([*draw(session), ""]), encoding="utf-8")
    assert draw(session) == (PICTURES / f"{name}.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("letters", ["あいうえおかきくけこさしす", "가나다라마바사아자차카타파"])
def test_wide_letters_stay_inside_their_cards_and_the_screen(letters):
    deck = typed_deck({"suits": dict.fromkeys(("chili", "b", "c", "d"), letters)})
    session = Session(HotFourPlay(Lexicon([letters[:4]], language="ja"), deck), Deal(deck.cards))
    field = ((f"{letters[0]}*", *letters[1:4]),) * 4
    session.states[0] = session.state._replace(field=field, bases=((letters[:4],) * 4,) * 3)
    lines = draw(session)
    assert len({cell_len(line) for line in lines[7:11]}) == 1
    assert max(map(cell_len, lines)) < 80


def scorpion(*columns):
    session = Session(Scorpion(), Deal(DECK))
    session.states[0] = ScorpionState((*columns, *[()] * (7 - len(columns))), (0,) * 7, ())
    return session


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", range(2))
def test_random_games_fit_the_screen_in_every_style(name, seed):
    game, rng = GAMES[name](), random.Random(seed)
    cards = tuple(STACK.split()) if name == "baseball" else game.shuffle(seed + 1)
    session = Session(game, Deal(cards, 10**20 - 1), GameOptions(open_hand=game.has_hand))
    check_fits(session)
    while (moves := game.moves(session.state)) and session.cursor < 40:
        session.push(Step(rng.choice(moves)))
        check_fits(session)


@pytest.mark.parametrize("heights", [(52,), (31, 21), (16, 16, 16, 1, 1, 1, 1), (46, 1, 1, 1, 1, 1, 1)])
def test_long_scorpion_columns_show_every_card(heights):
    cards = iter(DECK)  # In this order no card lies on its target, so nothing folds.
    session = scorpion(*(tuple(next(cards) for _ in range(height)) for height in heights))
    check_fits(session)
    assert set(map(card_name, DECK)) <= set(" ".join(draw(session)).split())


def test_runs_fold_before_a_column_wraps():
    drawn = "\n".join(draw(scorpion(full_run("H") + full_run("S") + full_run("C")[:9])))
    assert ("KH" in drawn, "7H" in drawn, "AH" in drawn, "more" in drawn) == (True, False, True, False)


def test_the_scorpion_cards_that_can_move_are_marked():
    game = Scorpion()
    drawn = "\n".join(draw(Session(game, Deal(game.shuffle(1)))))
    assert {part.split()[0] for part in drawn.split(">+")[1:]} == {"7C", "5S", "JS", "5C", "7D"}


@pytest.mark.parametrize(
    ("name", "hidden"), [("four-play", slice(44)), ("hot", slice(44)), ("scorpion", slice(4))]
)
def test_the_order_of_hidden_cards_does_not_show(name, hidden):
    game = GAMES[name]()
    cards = list(game.shuffle(5))
    before = draw(Session(game, Deal(tuple(cards))))
    cards[hidden] = cards[hidden][::-1]
    assert draw(Session(game, Deal(tuple(cards)))) == before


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
