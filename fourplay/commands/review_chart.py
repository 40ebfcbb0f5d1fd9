"""The review's chart: its scale for any front end, and rows of characters for a terminal."""

from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from fourplay.analysis.review import Review

MISTAKE = "▲"
WIDEST_STEP = 4  # Columns for one position.
FLOORS = (0.95, 0.9, 0.75, 0.5, 0.0)  # Where the scale may start. A game that went well still shows its dips.


class Chart(NamedTuple):
    title: str
    # Each with its label on the scale. The last two are the axis and its caption.
    rows: list[tuple[str, str]]
    spans: list[range]  # The positions that each column stands for.


class Scale(NamedTuple):
    title: str
    floor: float  # The chance at the foot of the chart.
    top: str  # The labels at its two ends.
    bottom: str


def chart_scale(review: Review) -> Scale:
    floor = next(floor for floor in FLOORS if min(plotted(review).values(), default=0) >= floor)
    if review.skill is None:
        return Scale("Whether there was still a win, with every card known", floor, "yes", "no")
    if review.calibrated:
        return Scale("Chance of winning, move by move", floor, "100%", f"{floor:.0%}")
    return Scale("How the game stood, move by move", floor, "good", "bad")


def chance_chart(review: Review, width: int, height: int, marked: Collection[int] = ()) -> Chart:
    """A line through the chance at each position. `marked` positions get a pointer."""
    chances, count = plotted(review), len(review.chances)
    width = min(width, count * WIDEST_STEP)
    starts = [column * count // width for column in range(width + 1)]
    spans = [range(start, max(end, start + 1)) for start, end in pairwise(starts)]
    title, floor, top, bottom = chart_scale(review)
    top_level = height - 1
    # A column that stands for several positions shows the worst of them.
    worst = (min((chances[at] for at in span if at in chances), default=None) for span in spans)
    levels = [
        None if chance is None else round(top_level * (chance - floor) / (1 - floor)) for chance in worst
    ]
    labels = {top_level: top, 0: bottom}
    rows = []
    for row in reversed(range(height)):
        cells = (
            _cell(row, level, before) for level, before in zip(levels, [levels[0], *levels], strict=False)
        )
        rows.append((labels.get(row, ""), f"│{''.join(cells)}".rstrip()))
    pointed = {next(x for x, span in enumerate(spans) if position in span) for position in marked}
    rows.append(("", "└" + "".join(MISTAKE if x in pointed else "─" for x in range(width))))
    rows.append(("", f" {'deal':<{max(width - 8, 4)}} move {count - 1}"))
    return Chart(title, rows, spans)


def plotted(review: Review) -> dict[int, float]:
    """The known chances by position. A mistake shows its whole fall, even if a lucky card made up for it."""
    chances = {position: chance for position, chance in enumerate(review.chances) if chance is not None}
    for mistake in review.mistakes:
        fallen, following = max(chances[mistake.position] - mistake.cost, 0), mistake.position + 1
        chances[following] = min(fallen, chances.get(following, fallen))
    return chances


def _cell(row: int, level: int | None, before: int | None) -> str:
    """The piece of line in a row, where it goes from the level `before` to this column's."""
    if level is None:
        return " "
    before = level if before is None else before
    if row == level == before:
        return "─"
    if row == level:
        return "╭" if level > before else "╰"
    if row == before:
        return "╯" if level > before else "╮"
    return "│" if min(level, before) < row < max(level, before) else " "
