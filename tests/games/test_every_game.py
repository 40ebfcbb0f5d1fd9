"""What must hold in every game, checked on random play that sets out from points along a winning line."""

import json
import random
from collections import Counter
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import ENDGAME, GAMES, PLAYTHROUGHS, SCORPION_DEALS, encoded, opening, with_hidden_cards_shuffled

from fourplay.errors import BadInput, MoveError
from fourplay.games.baseball import base_cards
from fourplay.games.scorpion import DECK, full_run
from fourplay.play.session import Deal, GameOptions, Session
from fourplay.records import save_format

WINS = [*PLAYTHROUGHS, ENDGAME] + [
    {"game": "scorpion", "deal": record["deal"], "moves": record["line"]}
    for record in SCORPION_DEALS
    if record.get("line")
]
CONCEIVABLE = [
    *map("".join, product("abcd1234", repeat=2)),
    *(f"{verb} {number}" for verb in ("take", "play", "slide") for number in range(18)),
    *(f"{card} {column}" for card in DECK for column in range(1, 8)),
    *("turn", "walk", "deal"),
]
every_game = pytest.mark.parametrize("name", GAMES)
seeds = st.integers(0, 2**32)


def wander(name, seed):
    rng = random.Random(seed)
    record = rng.choice([record for record in WINS if record["game"] == name])
    game, _ = opening(record)
    session = Session(
        game,
        Deal(tuple(record.get("stack") or game.shuffle(record["deal"])), record.get("deal")),
        GameOptions(auto_take=True),
    )
    for move in record["moves"][: rng.randint(0, len(record["moves"]))]:
        session.move(move, interactive=False)
    for _ in range(rng.randrange(30)):
        if moves := game.moves(session.state):
            kind = rng.choice(sorted({move.action for move in moves}))  # Or slides would crowd out all else.
            session.play([rng.choice([move for move in moves if move.action == kind])], interactive=False)
    return session


def all_cards(name, state):
    if name == "scorpion":
        groups = [*state.columns, state.stock, *map(full_run, state.foundations)]
    elif name == "baseball":
        waiting = [base_cards(state.stack, later) for later in range(state.round + 1, 4)]
        groups = [*state.field, state.hand, state.walked, state.turned or "", *waiting]
        groups += [word.upper() for word in state.made[:12]]  # The 13th word is still on the table.
    else:
        groups = [*state.piles, *state.field, *state.taken]
    return Counter(card for group in groups for card in group)


@every_game
@settings(max_examples=30)
@given(seeds)
def test_the_cards_are_conserved(name, seed):
    states = wander(name, seed).states
    assert all_cards(name, states[0]).total() in ((12, 16, 20) if GAMES[name].is_puzzle else (52,))
    assert all(all_cards(name, state) == all_cards(name, states[0]) for state in states)


@every_game
@settings(max_examples=40)
@given(seeds)
def test_moves_lists_exactly_what_is_accepted(name, seed):
    session = wander(name, seed)
    accepted = []
    for move in CONCEIVABLE:
        with suppress(MoveError):
            session.game.apply(session.state, session.game.parse(move))
            accepted.append(move)
    assert sorted(map(str, session.game.moves(session.state))) == sorted(accepted)
    assert bool(accepted) == (session.status == "playing")


@every_game
@settings(max_examples=15)
@given(seeds)
def test_undo_and_redo_restore(name, seed):
    session = wander(name, seed)
    states = list(session.states)
    for state in reversed(states[:-1]):
        session.undo()
        assert session.state == state
    for state in states[1:]:
        session.redo()
        assert session.state == state


@every_game
@settings(max_examples=15)
@given(seeds)
def test_saves_round_trip(name, seed):
    session = wander(name, seed)
    session.rewind(seed % len(session.states))
    loaded = save_format.decode(encoded(session), Path("save.json"))
    for part in ("states", "steps", "cursor", "deal", "help", "options"):
        assert getattr(loaded, part) == getattr(session, part)


@pytest.mark.parametrize("name", ["four-play", "hot", "scorpion"])
@settings(max_examples=30)
@given(seeds)
def test_a_view_holds_no_hidden_card(name, seed):
    session = wander(name, seed)
    for state in session.states[::7]:
        other = with_hidden_cards_shuffled(name, state, random.Random(seed))
        assert session.game.view(other) == session.game.view(state)
        assert session.game.moves(other) == session.game.moves(state)


@settings(max_examples=15)
@given(seeds)
def test_baseball_shows_only_the_size_of_the_hand(seed):
    session = wander("baseball", seed)
    other = session.state._replace(hand=("?",) * len(session.state.hand))
    assert json.dumps(session.game.view(other).to_json()) == json.dumps(session.view.to_json())
    if session.cursor:
        assert session.game.layout(session.game.view(other)) == session.game.layout(session.view)
        assert session.game.layout(session.view)["stack"] == ()


fragments = st.sampled_from(
    [*CONCEIVABLE[::9], "spell", "take", "quiz", "10h", "*", ",", " ", "\x1b[2J", "²", "٣"]
)
typing = st.lists(fragments | st.text(max_size=4), max_size=4).map("".join)


@every_game
@settings(max_examples=150)
@given(typing)
def test_any_text_is_a_move_or_a_safe_refusal(name, text):
    session = wander(name, len(text))
    for attempt in (session.move, session.game.read_deal):
        try:
            attempt(text)
        except (MoveError, BadInput) as refusal:
            assert str(refusal).isprintable()
