"""A command's answer as text: its lines, and for some kinds a chart or a table."""

from calendar import Calendar
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from fourplay.session.answers import Answer, Line, Tone
from fourplay.session.chart import chance_chart
from fourplay.session.commands import CommandList
from fourplay.session.records import DAY_SIGNS, Month, Statistics
from fourplay.session.review import MISTAKES_NAMED, Reviewed

STYLES: dict[Tone, str] = {"heading": "bold", "quiet": "dim", "good": "green", "bad": "red"}
CHART_WIDTH, CHART_HEIGHT = 72, 6


def draw(answer: Answer) -> Iterator[RenderableType]:
    match answer:
        case Reviewed(review=review):
            worst = [mistake.position + 1 for mistake in review.mistakes[:MISTAKES_NAMED]]
            chart = chance_chart(review, CHART_WIDTH, CHART_HEIGHT, worst)
            yield Text(chart.title, "bold")
            yield from (Text.assemble(f"{label:>4} ", (row, "cyan")) for label, row in chart.rows)
        case Statistics(table=[games, *figures]):
            table = Table(
                "", *(Column(game, justify="right") for game in games[1:]), box=None, pad_edge=False
            )
            for row in figures:
                table.add_row(*row)
            yield table
        case Month():
            yield from _month(answer)
    yield from _lines(answer.lines)
    if isinstance(answer, CommandList):
        yield from (Text("Commands:", "bold"), _in_two_columns(list(answer.commands.items())))


def _lines(lines: Iterable[Line]) -> Iterator[RenderableType]:
    """Neighbours with labels make one table, so that their texts line up."""
    for labelled, group in groupby(lines, key=lambda line: bool(line.label)):
        if not labelled:
            yield from map(_text, group)
            continue
        table = Table.grid(
            Column(style="bold cyan", min_width=6, no_wrap=True), Column(overflow="fold"), padding=(0, 2)
        )
        for line in group:
            table.add_row(Text(line.label), _text(line))
        yield table


def _text(line: Line) -> Text:
    if line.tone == "verbatim":
        return Text(line.text, no_wrap=True, overflow="ignore")
    return Text(line.text, STYLES.get(line.tone, ""))


def _in_two_columns(entries: list[tuple[str, str]]) -> Table:
    half, table = (
        (len(entries) + 1) // 2,
        Table.grid(*(Column(style=style) for style in ("cyan", "") * 2), padding=(0, 1)),
    )
    for left, right in zip_longest(entries[:half], entries[half:], fillvalue=("", "")):
        table.add_row(*left, *right)
    return table


def _month(month: Month) -> Iterator[Text]:
    def cell(number: int) -> Text:
        if not number:
            return Text(" " * 5)
        mark = month.marks.get(day := month.first.replace(day=number))
        text = f"{number:2}{DAY_SIGNS[mark] if mark else ' '}"
        return (
            Text(f"[{text}]", "bold")
            if day == month.today
            else Text(f" {text} ", "dim" if day > month.today else "")
        )

    yield Text.assemble((f"{month.game.title}, {month.first:%B %Y}", "bold"), f"   {month.streak}")
    yield Text(" Mo   Tu   We   Th   Fr   Sa   Su", "dim")
    for week in Calendar().monthdayscalendar(month.first.year, month.first.month):
        yield Text.assemble(*map(cell, week))
