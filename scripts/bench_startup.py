"""Time `show`, `hint` and `hint --move` against a trivial Typer program, or a win against a hint."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

TRIVIAL = "import typer\n\ndef main(name: str = 'you') -> None:\n    print(name)\n\ntyper.run(main)\n"
FOURPLAY = [sys.executable, "-m", "fourplay"]
PLAYTHROUGHS = Path(__file__).parents[1] / "tests" / "data" / "playthroughs.jsonl"


def processor_time() -> float:
    """Spent so far by the commands that this script has run."""
    if sys.platform == "win32":
        raise SystemExit("Windows does not count that. Leave out --cpu.")
    import resource

    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds(command: list[str], env: dict[str, str], clock: Callable[[], float]) -> float:
    began = clock()
    subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)
    return clock() - began


def first_steps(folder: Path, env: dict[str, str]) -> dict[str, list[str]]:
    trivial = folder / "trivial.py"
    trivial.write_text(TRIVIAL)
    commands = {"trivial Typer program": [sys.executable, str(trivial)]}
    for game in ("four-play", "baseball", "scorpion"):
        save = ["--save", str(folder / f"{game}.json")]
        seconds([*FOURPLAY, "new", game, "--deal", "1", *save], env, time.perf_counter)
        for command in ("show", "hint", "hint --move"):
            commands[f"{command} ({game})"] = [*FOURPLAY, *command.split(), *save]
    return commands


def last_steps(game: str, folder: Path, env: dict[str, str]) -> dict[str, list[str]]:
    """A hint at the deal, the winning move, and a result with nothing rated, in a game of the tests' data."""
    records = map(json.loads, PLAYTHROUGHS.read_text(encoding="utf-8").splitlines())
    record = next(record for record in records if record["game"] == game)
    moves = record["moves"]
    last = max(place for place, move in enumerate(moves) if not move.startswith("take"))
    steps = {
        "hint --move": ([], ["hint", "--move"]),
        "winning move": (moves[:last], ["move", ", ".join(moves[last:])]),
        "result": (moves, ["result"]),
    }
    commands = {}
    for number, (name, (before, command)) in enumerate(steps.items()):
        save = ["--save", str(folder / f"{number}.json")]
        seconds([*FOURPLAY, "new", game, "--deal", str(record["deal"]), *save], env, time.perf_counter)
        if before:
            seconds([*FOURPLAY, "move", ", ".join(before), "--json", *save], env, time.perf_counter)
        commands[f"{name} ({game})"] = [*FOURPLAY, *command, *save]
    return commands


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=25)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    parser.add_argument("--win", choices=("four-play", "hot"), help="time the end of this game instead")
    given = parser.parse_args()
    clock = processor_time if given.cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as folder:
        home, prepared = Path(folder, "home"), Path(folder, "prepared")
        home.mkdir()
        # Both programs get compiled bytecode, as they have once installed.
        env = os.environ | {
            "FOURPLAY_HOME": str(home),
            "PYTHONPYCACHEPREFIX": folder,
            "PYTHONDONTWRITEBYTECODE": "",
        }
        commands = last_steps(given.win, home, env) if given.win else first_steps(home, env)
        shutil.copytree(home, prepared)
        # The commands take turns, so that a busy machine slows them alike. The first round only warms up.
        rounds = []
        for _ in range(given.runs + 1):
            shutil.copytree(prepared, home, dirs_exist_ok=True)
            rounds.append([seconds(command, env, clock) for command in commands.values()])
    print(f"{'':28}{'fastest':>9}{'median':>9}{'ratio of fastest':>18}{'of medians':>12}")
    columns = list(zip(*rounds[1:], strict=True))
    for name, times in zip(commands, columns, strict=True):
        fastest, median = min(times), statistics.median(times)
        ratios = f"{fastest / min(columns[0]):18.2f}{median / statistics.median(columns[0]):12.2f}"
        print(f"{name:28}{fastest:8.3f}s{median:8.3f}s{ratios}")


if __name__ == "__main__":
    main()
