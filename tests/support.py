"""Reference data and small helpers that several tests share."""

import json
from functools import reduce
from itertools import accumulate
from pathlib import Path

from msgspec import convert

from fourplay.analysis.hint import Coaching
from fourplay.analysis.review import Decision
from fourplay.analysis.search import Budget
from fourplay.cards.letters import read_cards
from fourplay.catalog import all_games, analyst_for
from fourplay.games.four_play import FourPlayState
from fourplay.records import save_format
from fourplay.words.lexicon import SavedLexicon

GAMES = {rules.name: rules for rules in all_games()}
DATA = Path(__file__).parent / "data"


def records(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


PLAYTHROUGHS = records("playthroughs.jsonl")
SCORPION_DEALS = records("scorpion-deals.jsonl")


def _solved_endgame(number):
    game = GAMES["endgame"]()
    line = analyst_for(game).solve(game.start(game.shuffle(number)), Budget()).line
    return {"game": game.name, "deal": number, "moves": list(map(str, line))}


ENDGAME = _solved_endgame(7)


def opening(record):
    """The game and first position of a playthrough."""
    game = GAMES[record.get("game", "scorpion")]()
    return game, game.start(record.get("stack") or game.shuffle(record["deal"]))


def parsed(game, moves):
    return [game.parse(str(move)) for move in moves]


def texts(moves):
    return list(map(str, moves))


def replay(game, state, moves):
    """The position after some moves, given as values or in their notation."""
    return reduce(game.apply, parsed(game, moves), state)


def four_play_state(field, piles):
    """From "QU,S,,ING" and "XI,T,,A", each pile from the bottom up."""
    return FourPlayState(*(tuple(map(read_cards, text.split(","))) for text in (piles, field)))


def with_hidden_cards_shuffled(name, state, rng):
    if name == "scorpion":
        pairs = list(zip(state.columns, state.hidden, strict=True))
        hidden = [*state.stock, *(card for column, count in pairs for card in column[:count])]
        cards = iter(rng.sample(hidden, len(hidden)))
        columns = tuple((*(next(cards) for _ in range(count)), *column[count:]) for column, count in pairs)
        return state._replace(columns=columns, stock=tuple(cards))
    hidden = [card for pile in state.piles for card in pile[:-1]]
    cards = iter(rng.sample(hidden, len(hidden)))
    return state._replace(piles=tuple((*(next(cards) for _ in pile[1:]), *pile[-1:]) for pile in state.piles))


def positions_of(record):
    """The game of a playthrough, and every position of it."""
    game, state = opening(record)
    return game, list(accumulate(parsed(game, record["moves"]), game.apply, initial=state))


def review(game, states, moves):
    """With each move as a decision of its own."""
    decisions = [Decision(position, (move,), game) for position, move in enumerate(parsed(game, moves))]
    return analyst_for(game).review(
        states[: len(moves) + 1], decisions, Coaching(), Budget(), lambda *_: None
    )


def restored(content):
    """The lexicon of a saved game's "list"."""
    return convert(content, SavedLexicon).lexicon()


def holds(new, old):
    """Is all that an old stored file says still in the new one? Some keys of a save have moved."""
    if isinstance(old, dict) and old.get("format") == "fourplay-save":
        moved = {"first_try": new["on_the_day"], "assisted": new["help"]["assisted"]}
        new = new | moved | {"failed_tries": len(new["help"]["failed_tries"])}
    if isinstance(old, dict):
        return all(key in ("version", "daily") or holds(new[key], value) for key, value in old.items())
    return new == old


def encoded(session):
    """The bytes of its save file."""
    return save_format.STORE.encode(save_format.saved(session))
