"""A whole win of each game by keys, and another by mouse."""

import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS
from table_driver import Player, asynchronous, moves_of, session_of

from fourplay.session import totals
from fourplay.session.saves import SaveFile

SCORPION = [deal for deal in SCORPION_DEALS if deal.get("line")]


def name_of(record):
    return record.get("game", "scorpion")


def keys_for(move):
    match move.lower().split():
        case ["take", spot]:
            return [spot, spot]
        case ["slide", count]:
            return ["s", *count, "enter"] if count == "1" else ["s", *count]
        case ["turn" | "walk" as action]:
            return [action[0]]
        case ["play", spot]:
            return [spot]
        case ["deal"]:
            return ["space"]
        case [pair, *_]:
            return list(pair)


def places_for(move, previous):
    match move.split():
        case ["take", spot]:
            return [spot, spot]
        case ["slide", count]:
            return [f"@{count}"]
        case ["turn"]:
            return [] if previous.startswith("slide") else ["@0"]
        case ["play", spot] | ["walk" as spot]:
            return [spot]
        case ["deal"]:
            return ["stock"]
        case [card, _]:
            return [card]
        case [pair]:
            return list(pair)


def made_for_the_player(player, move):
    session = player.session
    return move.startswith("take") and move not in session.game.moves(session.state)


async def check_win(player):
    await player.sees("Copy the result")
    assert "Won in" in player.text
    saved = SaveFile().load()
    assert (saved.status, saved.help.assisted) == ("won", False)
    assert totals.totals()[saved.game.name].won_unassisted == 1


@pytest.mark.parametrize("record", [*PLAYTHROUGHS[:5:2], SCORPION[0]], ids=name_of)
@asynchronous
async def test_win_by_keys(record):
    async with Player(session_of(record), word_ready=False, dead_arrays=False) as player:
        with player.app.batch_update():  # Painting each move would take most of the time.
            for move in moves_of(record):
                if not made_for_the_player(player, move):
                    await player.press(*keys_for(move))
                    if getattr(
                        player.app.screen, "pending", ""
                    ):  # A King's column, or a shift that could be a word.
                        await player.press(move[-1] if move[0] == "K" else "enter")
        await check_win(player)


@pytest.mark.parametrize("record", [*PLAYTHROUGHS[1:4:2], PLAYTHROUGHS[6], SCORPION[1]], ids=name_of)
@asynchronous
async def test_win_by_mouse(record):
    async with Player(session_of(record), word_ready=False, dead_arrays=False) as player:
        moves = moves_of(record)
        if player.session.game.has_hand:
            await player.click("@0")  # It hides the words.
        with player.app.batch_update():  # Painting each move would take most of the time.
            for previous, move in zip(["", *moves], moves, strict=False):
                if not made_for_the_player(player, move):
                    await player.click(*places_for(move, previous))
                    if getattr(player.app.screen, "pending", ""):  # A King's column.
                        await player.click(move[-1])
        await check_win(player)
