"""Time each command through each front end, in milliseconds, on a small case and on a large one.

The small case is a new player's. The large one has 5,000 earlier games, a year's streak in each game, and the
`large` list. A figure is the median over three deals. The shell's includes starting the program. The others
come from a front end that is open already: a line at the prompt, a key at the table, a request of the page.
"""

import argparse
import asyncio
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stderr, redirect_stdout
from datetime import date, timedelta
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from browser import serving

from fourplay.analysis.search import Budget
from fourplay.catalog import CATALOG, analyst_for, game_named
from fourplay.cli.help_page import topics
from fourplay.cli.printer import printer
from fourplay.commands import dealing, moving, typed_lines
from fourplay.games.base import notation
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.play.deal_request import Request
from fourplay.records.earlier_games import default_save, path_of
from fourplay.records.save_file import SaveFile
from fourplay.tui import make_app
from fourplay.tui.dialogs import Waiting

FOURPLAY = [sys.executable, "-m", "fourplay"]
FIRST_DEAL = 101
ROUNDS = 3
EARLIER_GAMES = 5_000
STREAK = 365


class Timed(NamedTuple):
    line: str  # As at the prompt.
    keys: str = ""  # At the table, if it has the command.
    game: str = "begun"  # Or dealt, won, baseball or real.


COMMANDS = [
    Timed("show"),
    Timed("first_screen", "escape"),
    Timed("move a1", "a 1", "dealt"),
    Timed("undo", "ctrl+z"),
    Timed("redo", "ctrl+y"),
    Timed("restart", "ctrl+r"),
    Timed("replay 2"),
    Timed("resign", "ctrl+g x"),
    Timed("allow qats"),
    Timed("moves"),
    Timed("words", "ctrl+w"),
    Timed("hint", "tab"),
    Timed("follow"),
    Timed("define ibex", "slash"),
    Timed("solve"),
    Timed("rescue", "ctrl+e"),
    Timed("review", "ctrl+g r"),
    Timed("retry", "ctrl+t"),
    Timed("result", "enter", "won"),
    Timed("baseball", "", "won"),
    Timed("reorder", "ctrl+g o", "baseball"),
    Timed("hand", "ctrl+g h", "baseball"),
    Timed("plans", "ctrl+p", "baseball"),
    Timed("correct e", "", "real"),
    Timed("remember", "", "real"),
    Timed("new", "ctrl+n r"),
    Timed("again"),
    Timed("daily", "escape t"),
    Timed("resume 1"),
    Timed("visit hot/7"),
    Timed("games", "escape h"),
    Timed("stats", "escape s"),
    Timed("calendar", "escape d"),
    Timed("wordbook", "escape w"),
    Timed("level player"),
    Timed("rules", "question_mark"),
]


def shell(*words: str) -> None:
    subprocess.run([*FOURPLAY, *words], capture_output=True, check=False)


def prepare(game: str, deal: int, words: str) -> None:
    """Make the saved game one of those that `Timed.game` names."""
    midend = Midend(mode=Mode(interactive=False))
    request = Request(game_named("baseball" if game == "baseball" else "four-play"), deal, words=words)
    if game == "real":
        request = request._replace(number=None, real=True, deck="standard")
    midend.run(dealing.deal(request))
    moves = {"dealt": "show", "baseball": "slide 1", "real": "b l t m d n e f"}.get(game)
    if moves is None:
        session = SaveFile().load()
        line = analyst_for(session.game).solve(session.state, Budget()).line or ()
        moves = notation(line) if game == "won" else f"{notation(line[:31])}, undo"
    midend.run(typed_lines.line(moves))


def add_earlier_games(home: Path, won: bytes) -> None:
    """Copies of a won game, with their records as the third release stored them."""
    save, records, games = json.loads(won), {}, list(CATALOG)
    words = dict.fromkeys(save["list"]["words"].split()[:13], "2020-01-01")
    for number in range(EARLIER_GAMES):
        path_of(10 + number).write_text(json.dumps(save | {"id": f"{number:016x}", "deal": 1_000 + number}))
        days_ago, game = divmod(EARLIER_GAMES - 1 - number, len(games))
        day = str(date.today() - timedelta(days_ago + 1)) if days_ago < STREAK else None
        record = {"game": games[game], "status": "won", "assisted": False, "result": None, "words": words}
        records[f"{number:016x}"] = record | {"daily": day, "day": day, "accuracy": 0.9}
    (home / "stats.json").write_text(json.dumps({"format": "fourplay-stats", "version": 3, "games": records}))
    shell("stats")


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_the_shell(timed: Timed) -> float | None:
    words = ["hint"] if timed.line == "words" else timed.line.replace("hint", "hint --nudge").split()
    return seconds(lambda: shell(*words)) if words[0] in topics() else None


def at_the_prompt(timed: Timed) -> float | None:
    if timed.line.startswith(("visit", "first_screen")):
        return None
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()), printer(None, False) as out:
        out.at_prompt = True
        out.print(out.run(moving.show()))
        return seconds(lambda: out.print(out.run(typed_lines.line(timed.line.removeprefix("move ")))))


def at_the_table(timed: Timed) -> float | None:
    async def press() -> float:
        app = make_app()
        async with app.run_test() as pilot:
            for key in timed.keys.split():  # Only the last is timed.
                await pilot.pause(0)
                began = time.perf_counter()
                app.simulate_key(key)
                await pilot.pause(0)
                while isinstance(app.screen, Waiting) or not all(each.is_finished for each in app.workers):
                    await pilot.pause(0.002)
                await pilot.pause(0)
            taken = time.perf_counter() - began
        app.worker.close()
        return taken

    return asyncio.run(press()) if timed.keys else None


def on_the_page(timed: Timed) -> float | None:
    def ask(**request: object) -> Any:
        connection.request("POST", "/api", json.dumps(request), {"Content-Type": "application/json"})
        return json.load(connection.getresponse())

    name, *words = timed.line.split()
    with (
        serving(Midend(mode=Mode(on_screen=True))) as server,
        closing(HTTPConnection("127.0.0.1", urlsplit(server.address).port)) as connection,
    ):
        seen = ask(command="show")["table"]["position"]
        return seconds(lambda: ask(command=name, seen=seen, **({"words": words} if words else {})))


FRONT_ENDS = {"shell": in_the_shell, "prompt": at_the_prompt, "table": at_the_table, "page": on_the_page}


def measure(front_end: str, case: str, wanted: list[Timed]) -> Iterator[tuple[str, float]]:
    """It runs in a process of its own."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        words, deals = "large" if case == "large" else "standard", count(FIRST_DEAL)
        for _ in range(2):
            prepare("won", next(deals), words)
        if case == "large":
            add_earlier_games(Path(home), default_save().read_bytes())
        for _ in range(ROUNDS):
            for timed in wanted:
                prepare(timed.game, next(deals), words)  # No command finds another's searches done.
                shutil.copy(default_save(), path_of(1))
                taken = FRONT_ENDS[front_end](timed)
                if taken is not None:
                    yield timed.line, taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commands", nargs="*", help="only these")
    parser.add_argument("--front-ends", nargs="+", choices=list(FRONT_ENDS), default=list(FRONT_ENDS))
    parser.add_argument("--one", nargs=2, help=argparse.SUPPRESS)
    given = parser.parse_args()
    wanted = [each for each in COMMANDS if not given.commands or each.line.split()[0] in given.commands]
    if given.one:
        print(json.dumps(list(measure(given.one[0], given.one[1], wanted))))
        return
    # Compiled bytecode is kept, as it is once the program is installed.
    with tempfile.TemporaryDirectory() as folder:
        env = os.environ | {
            "PYTHONPYCACHEPREFIX": folder,
            "PYTHONDONTWRITEBYTECODE": "",
            "OPENBLAS_NUM_THREADS": "1",
        }
        columns = [(front_end, case) for front_end in given.front_ends for case in ("small", "large")]
        times = defaultdict(list)
        for column in columns:
            command = [sys.executable, __file__, *given.commands, "--one", *column]
            for line, taken in json.loads(subprocess.check_output(command, env=env)):
                times[line, column].append(1000 * taken)
    print(" " * 14 + "".join(f"{' '.join(column):>14}" for column in columns))
    for line, *_ in wanted:
        cells = (times[line, column] for column in columns)
        print(
            f"{line:14}"
            + "".join(f"{statistics.median(each):14.0f}" if each else f"{'-':>14}" for each in cells)
        )


if __name__ == "__main__":
    main()
