"""Looking back over a game: the chance of winning move by move, and the moves that cost most."""

from fourplay.cli import old_output as output
from fourplay.cli.console import Console
from fourplay.cli.options import AsJson, Save
from fourplay.cli.steps import looking
from fourplay.session import hindsight
from fourplay.session.chart import chance_chart

CHART_HEIGHT = 6
CHART_WIDTH = 72
MISTAKES_SHOWN = 3


def review(save: Save = None, as_json: AsJson = False) -> None:
    """Chart your chances, and find the moves that cost most."""
    with looking(save, as_json) as console:
        look_back(console)


def look_back(console: Console) -> None:
    with output.progress("Reviewing") as advance:
        found = hindsight.review(console.referee, advance).run()
    console.reply.data["review"] = console.written(found.to_json())
    worst = found.mistakes[:MISTAKES_SHOWN]
    chart = chance_chart(found, CHART_WIDTH, CHART_HEIGHT, [each.position + 1 for each in worst])
    console.tell(chart.title, "bold")
    console.reply.lines += [f"{label:>4} {console.style.paint(row, 'cyan')}" for label, row in chart.rows]
    console.tell(found.summary)
    for each in worst:
        better = f" Better: {each.better}." if each.better else ""
        console.reply.lines += output.wrapped(f"{each.headline}{better} {each.reason}", "    ")
    if missed := hindsight.missed_words(found):
        console.tell(missed)
    if worst:
        number = worst[0].position + 1
        console.tell(f"{console.command(f'replay {number}')} goes back to just before move {number}.", "dim")
