"""Time a built site in Chromium, beside the server of `fourplay web`, and compare their coaches."""

import argparse
import gzip
import os
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bench_web import FIRST_POSITION, MOVE
from browser import PHONE, ask_the_engine, chromium, hosting, serving, visitor
from playwright.sync_api import Page

from fourplay.analysis.search import Budget
from fourplay.catalog import CATALOG, analyst_for
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode

THINKING = 450  # Milliseconds after a move. By then the engine is at work on the rating.


def spread(milliseconds: list[float]) -> str:
    slow = statistics.quantiles(milliseconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(milliseconds):.0f} ms, 95% {slow:.0f}, slowest {max(milliseconds):.0f}"


def first_download(site: Path) -> str:
    """All that the first position waits for, as a host that compresses would send it."""
    files = [*site.glob("runtime-*/*"), *site.glob("engine-*/*"), *site.glob("page-*/*"), site / "index.html"]
    return f"{sum(len(gzip.compress(file.read_bytes())) for file in files) / 1e6:.1f} MB"


def visits(page: Page, address: str) -> str:
    page.goto(f"{address}#/four-play/1", wait_until="commit")
    first = page.evaluate(FIRST_POSITION)
    page.wait_for_timeout(8_000)  # For the rest of the site to arrive.
    page.reload(wait_until="commit")
    screen = page.evaluate(FIRST_POSITION)
    ask_the_engine(page, command="peek")
    playable = page.evaluate("performance.now()")
    return f"first {first:.0f} ms; on return the screen in {screen:.0f} ms, playable in {playable:.0f} ms"


def moves(page: Page, address: str, name: str, pause: int) -> str:
    game, number = CATALOG[name].rules(), 2 if pause else 1
    analyst = analyst_for(game)
    line = analyst.solve(game.start(analyst.deal(number)), Budget()).line or ()
    page.goto(f"{address}#/{name}/{number}")
    page.wait_for_selector(f"h1:has-text('{game.title}'):has-text('deal {number}')")
    times = []
    for move in [move for move in line if move.action != "take"][:50]:
        page.wait_for_timeout(pause)
        times.append(page.evaluate(MOVE, str(move)))
    return spread(times)


def coached(page: Page, name: str, number: int, times: list[float]) -> Iterator[Any]:
    """Each position as the coach plays a deal. The time of each hint is added to `times`."""
    table = ask_the_engine(page, command="visit", address=f"{name}/{number}")["table"]
    while table["scene"]["status"] == "playing":
        began = time.perf_counter()
        reply = ask_the_engine(page, command="follow", seen=table["position"])
        times.append(1000 * (time.perf_counter() - began))
        if reply["error"]:
            break
        table = reply["table"]
        yield table["scene"]["status"], table["scene"]["layout"]


def measure(page: Page, address: str, deals: range) -> dict[tuple[str, int], list[Any]]:
    print(f"  visits: {visits(page, address)}", flush=True)
    played: dict[tuple[str, int], list[Any]] = {}
    for name in ("four-play", "hot"):
        print(f"  {name}, a move: {moves(page, address, name, 0)}")
        print(f"  {name}, a move while the coach thinks: {moves(page, address, name, THINKING)}", flush=True)
    page.goto(f"{address}#/statistics")
    for name in ("four-play", "hot") if deals else ():
        times: list[float] = []
        games = {(name, number): list(coached(page, name, number, times)) for number in deals}
        won = sum(positions[-1][0] == "won" for positions in games.values())
        print(f"  {name}, a hint: {spread(times)}; won {won} of {len(deals)}", flush=True)
        played |= games
    return played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a folder that scripts/build-site wrote")
    parser.add_argument("--deals", type=int, default=10, help="how many the coach plays, from deal 5001")
    options = parser.parse_args()
    deals = range(5001, 5001 + options.deals)
    with chromium() as browser, TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        print("fourplay web")
        with serving(Midend(mode=Mode(on_screen=True))) as server, (page := visitor(browser, PHONE)).context:
            installed = measure(page, server.address, deals)
        print(f"The site: {first_download(options.site)} before the first position")
        with hosting(options.site.resolve()) as address:
            on_the_site = measure(visitor(browser, PHONE), address, deals)
    same = sum(on_the_site[deal] == positions for deal, positions in installed.items())
    print(f"The two coaches made the same moves throughout in {same} of {len(installed)} games.")


if __name__ == "__main__":
    main()
