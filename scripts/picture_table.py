"""Make docs/table.svg, or the file named, by playing the real table.

Textual's own export fetches a font from the web and leaves seams in block letters, so this draws the cells.
"""

import asyncio
import os
import re
import sys
from collections.abc import Iterator
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.style import Style
from textual.app import App

from fourplay.catalog import game_named
from fourplay.commands import dealing
from fourplay.midend.midend import Midend
from fourplay.tui import make_app

SIZE = (120, 34)
GAME, DEAL = "four-play", 1
MOVES = "c4 21 b4 a4 d2 c4 41 31 b1 c2 c3 a1 c4 31 d1 d1 d3 34 41 d1 d2 d1 a3 13 a1"

WIDTH, HEIGHT, FONT_SIZE = 9, 17, 15  # Of a cell, in pixels.
FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace"
# The part of a cell that each block fills: from the top, and its height, in eighths.
BLOCKS = {"▀": (0, 4)} | {block: (8 - size, size) for size, block in enumerate("▁▂▃▄▅▆▇█", 1)}


def shapes(x: int, y: int, text: str, style: Style) -> Iterator[tuple[str, str]]:
    """A run of cells in one style, as pairs of a layer and an SVG element."""
    ink = style.color.get_truecolor().hex if style.color else "#ffffff"
    paper = style.bgcolor.get_truecolor(foreground=False).hex if style.bgcolor else "#000000"
    if style.reverse:
        ink, paper = paper, ink

    def box(column: int, cells: int, top: int, size: int, fill: str) -> str:
        place = f'x="{(x + column) * WIDTH}" y="{(y + top / 8) * HEIGHT:g}"'
        return f'<rect {place} width="{cells * WIDTH}" height="{size / 8 * HEIGHT:g}" fill="{fill}"/>'

    yield "boxes", box(0, len(text), 0, 8, paper)
    for run in re.finditer(r"[!-~]+|(\S)\1*", text):
        if run[1] in BLOCKS:
            yield "boxes", box(run.start(), len(run[0]), *BLOCKS[run[1]], ink)
        else:
            place = (
                f'x="{(x + run.start()) * WIDTH}" y="{y * HEIGHT + 13}" textLength="{len(run[0]) * WIDTH}"'
            )
            weight = ' font-weight="bold"' if style.bold else ""
            yield "words", f'<text {place} fill="{ink}"{weight}>{escape(run[0])}</text>'


def picture(app: App[None]) -> str:
    """What the app is showing, as SVG."""
    layers: dict[str, list[str]] = {"boxes": [], "words": []}
    for y, strip in enumerate(app.screen._compositor.render_strips()):
        x = 0
        for segment in strip.simplify():
            for layer, element in shapes(x, y, segment.text, segment.style or Style()):
                layers[layer].append(element)
            x += segment.cell_length
    width, height = app.size.width * WIDTH, app.size.height * HEIGHT
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}">',
        f'<clipPath id="window"><rect width="{width}" height="{height}" rx="8"/></clipPath>',
        '<g clip-path="url(#window)" shape-rendering="crispEdges">',
        *layers["boxes"],
        f'</g><g font-family="{FONTS}" font-size="{FONT_SIZE}">',
        *layers["words"],
        "</g></svg>\n",
    ]
    return "\n".join(lines)


async def play() -> str:
    Midend().run(dealing.new(game_named(GAME), DEAL))
    app = make_app()
    async with app.run_test(size=SIZE) as pilot:
        await pilot.press(*MOVES.replace(" ", ""))
        for _ in ("nudge", "clue"):
            await pilot.press("tab")
            while not all(worker.is_finished for worker in app.workers):
                await pilot.pause(0.1)
        await pilot.pause()
        return picture(app)


def main() -> None:
    target = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent / "docs" / "table.svg"
    os.environ.pop("NO_COLOR", None)
    with TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        target.write_text(asyncio.run(play()), encoding="utf-8")


if __name__ == "__main__":
    main()
