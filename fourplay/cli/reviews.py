"""Looking back over a game: the chance of winning move by move, and the moves that cost most."""

from collections.abc import Sequence

import typer

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget
from fourplay.cli import output
from fourplay.cli.options import AsJson, Save
from fourplay.cli.output import Style
from fourplay.cli.seat import Seat
from fourplay.cli.steps import record_help, seated
from fourplay.errors import IllegalMove

CHART_HEIGHT = 6
CHART_WIDTH = 72
MISTAKES_SHOWN = 3


def review(save: Save = None, as_json: AsJson = False) -> None:
    """Chart your chances, and find the moves that cost most."""
    seat = seated(save, as_json)
    with seat.trying():
        look_back(seat)
    seat.reply.warnings += record_help(seat.session, save)
    if not seat.answer(save=False):
        raise typer.Exit(output.NO)


def look_back(seat: Seat) -> None:
    session, style = seat.session, seat.style
    if not session.cursor:
        raise IllegalMove("There is no move to review yet")
    with output.progress("Reviewing") as advance:
        states = session.states[: session.cursor + 1]
        found = analyst_for(session.game).review(states, session.played, Budget(), advance)
    if session.status == "playing":
        session.note_help()
    seat.reply.data["review"] = found.to_json()
    worst = found.mistakes[:MISTAKES_SHOWN]
    seat.tell(
        "Chance of winning, move by move" if found.calibrated else "How the game stood, move by move", "bold"
    )
    seat.reply.lines += chart(found.chances, [each.position + 1 for each in worst], style, found.calibrated)
    seat.tell(found.summary)
    for each in worst:
        better = f" Better: {each.better}." if each.better else ""
        text = f"Move {each.position + 1}, {each.move}: {each.grade} (-{100 * each.cost:.0f}).{better}"
        seat.reply.lines += output.wrapped(f"{text} {each.reason}", "    ")
    if worst:
        number = worst[0].position + 1
        seat.tell(f"{seat.command(f'replay {number}')} goes back to just before move {number}.", "dim")


def chart(
    chances: Sequence[float], marked: Sequence[int], style: Style, calibrated: bool = True
) -> list[str]:
    """A bar for each position, widened or merged to fit. `marked` positions get a pointer."""
    count = len(chances)
    width = CHART_WIDTH if count > CHART_WIDTH else count * min(CHART_WIDTH // count, 4)
    spans = [
        range(x * count // width, max((x + 1) * count // width, x * count // width + 1)) for x in range(width)
    ]
    bars = [CHART_HEIGHT * min(chances[position] for position in span) for span in spans]
    ramp = style.pick(" ▁▂▃▄▅▆▇█", " ...:::##")
    labels = {CHART_HEIGHT - 1: "100%" if calibrated else "good", 0: "0%" if calibrated else "bad"}
    rows = []
    for level in reversed(range(CHART_HEIGHT)):
        row = "".join(ramp[round(8 * min(max(bar - level, 0), 1))] for bar in bars).rstrip()
        rows.append(f"{labels.get(level, ''):>4} {style.pick('│', '|')}{style.paint(row, 'cyan')}")
    pointer = style.paint(style.pick("▲", "^"), "red")
    pointed = {next(x for x, span in enumerate(spans) if position in span) for position in marked}
    axis = "".join(pointer if x in pointed else style.pick("─", "-") for x in range(width))
    return [*rows, f"     {style.pick('└', '+')}{axis}", f"      {'deal':<{width - 8}} move {count - 1}"]
