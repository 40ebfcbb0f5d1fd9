"""Build the wheel, install it outside the checkout, and play with it."""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent.resolve()

# The table's style sheet is package data too.
OPEN_THE_TABLE = """
import asyncio, fourplay.tui
async def look():
    async with fourplay.tui.make_app().run_test() as pilot:
        await pilot.pause()
asyncio.run(look())
print(fourplay.__file__)
"""

FETCH_THE_PAGE = """
import subprocess, sys, urllib.request
command = [sys.executable, "-m", "fourplay", "web", "--port", "0", "--no-open"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        address = server.stdout.readline().strip()
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        for file in sys.argv[1:]:
            print(fetch(address + file).status)
    finally:
        server.terminate()
"""


def check(holds: object, claim: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {claim}")
    print(f"ok: {claim}")


def main(folder: Path) -> None:
    def run(*command: str | Path, typed: str = "") -> str:
        environment = os.environ | {"FOURPLAY_HOME": str(folder / "home"), "PYTHONPATH": ""}
        return subprocess.check_output(command, cwd=folder, env=environment, input=typed, encoding="utf-8")

    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python, fourplay = programs / "python", programs / "fourplay"
    run(python, "-m", "pip", "install", "--quiet", "-c", ROOT / "constraints.txt", *folder.glob("*.whl"))

    check(
        run(fourplay, "--version") == run(python, "-m", "fourplay", "--version") != "", "both ways to run it"
    )
    for game in ("four-play", "hot", "baseball", "scorpion", "endgame"):
        answers = run(fourplay, "play", game, "--json", typed="hint\nrules\nsolve\n").splitlines()
        _, hint, _, solved = map(json.loads, answers)
        check(hint["hint"]["move"], f"{game}: the coach has a move")
        view = json.loads(run(fourplay, "move", ",".join(solved["line"]), "--json"))["view"]
        check(view["status"] == "won", f"{game}: the solver's line wins")
    check(json.loads(run(fourplay, "words", "check", "common", "--json"))["playable"]["hot"], "words check")
    check(not Path(run(python, "-c", OPEN_THE_TABLE)).is_relative_to(ROOT), "the table opens from the wheel")
    static = ROOT / "fourplay" / "web" / "static"
    files = [path.relative_to(static).as_posix() for path in static.rglob("*.*")]
    check(set(run(python, "-c", FETCH_THE_PAGE, *files).split()) == {"200"}, "the wheel serves the page")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="fourplay ") as temporary:
        main(Path(temporary))
