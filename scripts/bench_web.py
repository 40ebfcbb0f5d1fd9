"""Time the page in Chromium against `fourplay web`: the first position, and each move until it is painted.

Moves follow one another at once, so the rating and the aids are always being searched for meanwhile.
"""

import argparse
import os
import statistics
import sys
import tempfile
from subprocess import DEVNULL, PIPE, Popen

from browser import PHONE, chromium, visitor

from fourplay.analysis.search import Budget
from fourplay.catalog import CATALOG, analyst_for

DEALS = {"scorpion": 5}  # The first that can be won, where that is not deal 1.
# Both give milliseconds, up to the end of the first frame that shows the change.
PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
FIRST_POSITION = f"""async () => {{
    while (!document.querySelector(".board")) await new Promise((done) => setTimeout(done, 2));
    {PAINTED}
    return performance.now();
}}"""
MOVE = f"""async (text) => {{
    const box = document.querySelector("#entry");
    const watched = {{attributeFilter: ["data-position"], attributeOldValue: true}};
    const changed = new Promise((done) => new MutationObserver((changes) => {{
        if (changes.some((change) => change.oldValue !== change.target.dataset.position)) done();
    }}).observe(document.querySelector(".table"), watched));
    box.value = text;
    const began = performance.now();
    box.form.requestSubmit();
    await changed;
    {PAINTED}
    return performance.now() - began;
}}"""


def measure(name: str) -> tuple[float, list[float]]:
    """With a new server, a new browser and nothing stored."""
    game, number = CATALOG[name].rules(), DEALS.get(name, 1)
    analyst = analyst_for(game)
    line = analyst.solve(game.start(analyst.deal(number)), Budget()).line or ()
    command = [sys.executable, "-m", "fourplay", "web", "--port", "0", "--no-open"]
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        page = visitor(browser, PHONE, reduced_motion="no-preference")
        environment = os.environ | {"FOURPLAY_HOME": home}
        with Popen(command, stdout=PIPE, stderr=DEVNULL, env=environment, text=True) as server:
            assert server.stdout
            try:
                page.goto(f"{server.stdout.readline().strip()}#/{name}/{number}", wait_until="commit")
                first = page.evaluate(FIRST_POSITION)
                moves = [page.evaluate(MOVE, str(move)) for move in line if move.action != "take"]
            finally:
                server.terminate()
    return first, moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(CATALOG))
    print(f"{'':10}{'first position':>16}{'moves':>7}{'median':>9}{'95%':>9}{'slowest':>9}")
    for name in parser.parse_args().games:
        first, moves = measure(name)
        slow = statistics.quantiles(moves, n=20, method="inclusive")[-1]
        figures = statistics.median(moves), slow, max(moves)
        print(f"{name:10}{first:13.0f} ms{len(moves):7}" + "".join(f"{each:6.0f} ms" for each in figures))


if __name__ == "__main__":
    main()
