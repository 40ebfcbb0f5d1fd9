"""Reference data and small helpers that several tests share."""

import json
from functools import reduce
from pathlib import Path

from fourplay.games import GAMES

DATA = Path(__file__).parent / "data"


def records(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]


PLAYTHROUGHS = records("playthroughs.jsonl")
SCORPION_DEALS = records("scorpion-deals.jsonl")


def opening(record):
    """The game and first position of a playthrough."""
    game = GAMES[record.get("game", "scorpion")]()
    return game, game.start(record.get("stack") or game.shuffle(record["deal"]))


def replay(game, state, moves):
    return reduce(game.apply, moves, state)
