"""Time `fourplay show` against a trivial Typer program. Run it where fourplay is installed."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TRIVIAL = "import typer\n\ndef main(name: str = 'you') -> None:\n    print(name)\n\ntyper.run(main)\n"
FOURPLAY = [sys.executable, "-m", "fourplay"]


def seconds(command: list[str], env: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=25)
    runs = parser.parse_args().runs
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
            seconds([*FOURPLAY, "new", game, "--deal", "1", *save], env)
            commands[f"fourplay show ({game})"] = [*FOURPLAY, "show", *save]
        # The commands take turns, so that a busy machine slows them alike. The first round only warms up.
        rounds = [[seconds(command, env) for command in commands.values()] for _ in range(runs + 1)][1:]
    print(f"{'':28}{'fastest':>9}{'median':>9}{'ratio of fastest':>18}{'of medians':>12}")
    columns = list(zip(*rounds, strict=True))
    for name, times in zip(commands, columns, strict=True):
        fastest, median = min(times), statistics.median(times)
        ratios = f"{fastest / min(columns[0]):18.2f}{median / statistics.median(columns[0]):12.2f}"
        print(f"{name:28}{fastest:8.3f}s{median:8.3f}s{ratios}")


if __name__ == "__main__":
    main()
