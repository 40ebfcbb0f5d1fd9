"""Ways to run the command in tests."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stdout

from support import GAMES, PLAYTHROUGHS, encoded, holds
from typer.testing import CliRunner

from fourplay.cli import drawing, output
from fourplay.cli.app import app
from fourplay.commands import typed_lines
from fourplay.midend.command import COMMANDS
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.play.session import GameOptions
from fourplay.records.save_file import SaveFile

COMMAND = [sys.executable, "-m", "fourplay"]
FOUR_PLAY = PLAYTHROUGHS[0]  # Deal 1. It starts B L T M, with D N* E F on the piles.
BASEBALL = next(record for record in PLAYTHROUGHS if record["game"] == "baseball")
STACK = " ".join(BASEBALL["stack"])


def run(*args, lines=(), code=0):
    """Run the command in this process, and check its exit code."""
    given = lines if isinstance(lines, bytes) else "".join(f"{line}\n" for line in lines)
    result = CliRunner().invoke(app, [str(arg) for arg in args], input=given, catch_exceptions=False)
    assert code is None or result.exit_code == code, result.output
    return result


def objects(*args, **options):
    return [json.loads(line) for line in run(*args, "--json", **options).stdout.splitlines()]


def one(*args, **options):
    (only,) = objects(*args, **options)
    return only


def view(*args):
    return one("show", *args)["view"]


def assisted():
    return one("games")["games"][0]["assisted"]


def spawn(*args, env=None, **options):
    """Run the command as a process of its own."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "input": b"", "timeout": 60} | options
    return subprocess.run([*COMMAND, *map(str, args)], env=os.environ | (env or {}), check=False, **options)


def setup_of(record):
    deal = ["--stack", " ".join(record["stack"])] if "stack" in record else ["--deal", record["deal"]]
    return [record.get("game", "scorpion"), *deal]


def cards_for(field, tops):
    """A Four Play deal with these letters on the field and on top of the piles."""
    from fourplay.cards.deck import default_deck

    rest = [card[0] for card in default_deck().cards]
    for letter in field + tops:
        rest.remove(letter)
    return " ".join([*rest, *tops, *field])


def do(midend, name, /, *args, **kwargs):
    """Run a command of the mid-end."""
    return midend.run(COMMANDS[name](*args, **kwargs))


def typed(midend, text):
    """Run a line of the prompt."""
    return midend.run(typed_lines.line(text))


def game_in(midend):
    """The session that a mid-end has open, or else the saved game."""
    if midend._state.current is None:
        do(midend, "peek")
    return midend._state.current and midend._state.current.session


def playing(session, level="player", **mode):
    """A mid-end with this game open. It saves nothing unless it is asked to."""
    midend = Midend(mode=Mode(**{"saving": False} | mode))
    assert not do(midend, "open_game", session).error
    if level != "player":
        do(midend, "resume", options=GameOptions(level=level))
    return midend


def scene_of(session, level="learner"):
    return do(playing(session, level), "show").scene


def drawn(scene):
    """The lines of a scene at the prompt, without colour."""
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as screen:
        output.result(*drawing.draw(scene))
        screen.seek(0)
        return screen.read().splitlines()


def dealt(name="four-play", number=1, **request):
    return Dealer().deal(Request(GAMES[name], number, **request))


def check_opens_whole_and_plays_on(path):
    stored = json.loads(path.read_bytes())
    assert holds(json.loads(encoded(SaveFile(path).load())), stored)
    opening, restarted = objects("resume", "--save", path, lines=["restart"])
    assert (opening["view"]["game"], restarted["view"]["status"]) == (stored["game"], "playing")
