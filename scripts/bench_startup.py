"""Time `show`, `hint` and `hint --move` against a trivial Typer program."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

TRIVIAL = "import typer\n\ndef main(name: str = 'you') -> None:\n    print(name)\n\ntyper.run(main)\n"
FOURPLAY = [sys.executable, "-m", "fourplay"]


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=25)
    parser.add_argument("--cpu", action="store_true", help="count processor time, for a busy machine")
    given = parser.parse_args()
    runs, clock = given.runs, processor_time if given.cpu else time.perf_counter
    with tempfile.TemporaryDirectory() as folder:
        # Both programs get compiled bytecode, as they have once installed.
        env = os.environ | {
            "FOURPLAY_HOME": folder,
            "PYTHONPYCACHEPREFIX": folder,
            "PYTHONDONTWRITEBYTECODE": "",
        }
        trivial = Path(folder, "trivial.py")
        trivial.write_text(TRIVIAL)
        commands = {"trivial Typer program": [sys.executable, str(trivial)]}
        for game in ("four-play", "baseball", "scorpion"):
            save = ["--save", str(Path(folder, f"{game}.json"))]
            seconds([*FOURPLAY, "new", game, "--deal", "1", *save], env, clock)
            for command in ("show", "hint", "hint --move"):
                commands[f"{command} ({game})"] = [*FOURPLAY, *command.split(), *save]
        # The commands take turns, so that a busy machine slows them alike. The first round only warms up.
        rounds = [[seconds(command, env, clock) for command in commands.values()] for _ in range(runs + 1)][
            1:
        ]
    print(f"{'':28}{'fastest':>9}{'median':>9}{'ratio of fastest':>18}{'of medians':>12}")
    columns = list(zip(*rounds, strict=True))
    for name, times in zip(commands, columns, strict=True):
        fastest, median = min(times), statistics.median(times)
        ratios = f"{fastest / min(columns[0]):18.2f}{median / statistics.median(columns[0]):12.2f}"
        print(f"{name:28}{fastest:8.3f}s{median:8.3f}s{ratios}")


if __name__ == "__main__":
    main()
