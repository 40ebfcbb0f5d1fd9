"""A command's answer as text: its lines, and for some kinds a chart or a table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from rich.console import RenderableType
from rich.table import Column, Table
from rich.text import Text

from fourplay.commands.history import GameList, GameRow
from fourplay.commands.moving import LegalMoves
from fourplay.commands.review import MISTAKES_NAMED, Reviewed
from fourplay.commands.solver import Solved, Stage
from fourplay.commands.statistics import DAY_LEGEND, DAY_SIGNS, Month, Statistics, WordBook
from fourplay.games.base import Move
from fourplay.midend.answers import Answer, Line, Tone
from fourplay.midend.result import LEGEND, Result
from fourplay.text import capitals, series, shortened

STYLES: dict[Tone, str] = {"heading": "bold", "quiet": "dim", "good": "green", "bad": "red"}
CHART_WIDTH, CHART_HEIGHT = 72, 6
ROW_WIDTH = 62  # Of a row of moves, leaving room for a comment.
TEXT_WIDTH = 70  # Of a text that must keep to one line, after its label.


def draw(answer: Answer) -> Iterator[RenderableType]:
    match answer:
        case Reviewed():
            yield from _chart(answer)
        case Statistics():
            yield _statistics(answer)
        case Month():
            yield from _month(answer)
    yield from lines(answer.lines)
    match answer:
        case LegalMoves(moves=moves):
            yield from map(_unwrapped, _in_rows(moves))
        case Solved(stages=stages):
            yield from map(_unwrapped, _winning_line(stages))
        case Result():
            yield from _result(answer)
        case GameList(rows=rows):
            yield from lines(_games(rows))
        case WordBook(summary=summary):
            yield Text(summary, "bold")


def lines(given: Iterable[Line]) -> Iterator[RenderableType]:
    """Neighbours with labels make one table, so that their texts line up."""
    for labelled, group in groupby(given, key=lambda line: bool(line.label)):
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
    return Text(str(line), STYLES.get(line.tone, ""))


def _unwrapped(text: str) -> Text:
    """For what is laid out already, or is meant to be copied."""
    return Text(text, no_wrap=True, overflow="ignore")


def _chart(answer: Reviewed) -> Iterator[Text]:
    from fourplay.commands.review_chart import chance_chart

    worst = [mistake.position + 1 for mistake in answer.review.mistakes[:MISTAKES_NAMED]]
    chart = chance_chart(answer.review, CHART_WIDTH, CHART_HEIGHT, worst)
    yield Text(chart.title, "bold")
    yield from (Text.assemble(f"{label:>4} ", (row, "cyan")) for label, row in chart.rows)


def _statistics(answer: Statistics) -> Table:
    table = Table("", *(Column(title, justify="right") for title in answer.titles), box=None, pad_edge=False)
    for label, values, is_detail in answer.figures:
        table.add_row(f"  {label}" if is_detail else label, *values)
    return table


def _winning_line(stages: Sequence[Stage]) -> Iterator[str]:
    """Each stage ends a row, with a comment that names what it makes."""
    for number, (moves, gains, meanings) in enumerate(stages, 1):
        *rows, last = _in_rows(moves, more=number < len(stages))
        yield from rows
        yield f"{last:{ROW_WIDTH}} # {series(gains)}" if gains else last
        yield from (f"    # {shortened(meaning, TEXT_WIDTH)}" for meaning in meanings)


def _in_rows(moves: Sequence[Move], *, more: bool = False) -> list[str]:
    """Moves with commas between them, in rows that never break inside a move."""
    rows: list[str] = []
    for place, move in enumerate(moves, 1):
        text = f"{move}," if more or place < len(moves) else f"{move}"
        if rows and len(rows[-1]) + 1 + len(text) <= ROW_WIDTH:
            rows[-1] += f" {text}"
        else:
            rows.append(f"  {text}")
    return rows


def _result(result: Result) -> Iterator[RenderableType]:
    glossary = result.glossary
    yield from lines(
        Line(shortened(text, TEXT_WIDTH), f"{mark} {capitals(word)}") for word, mark, text in glossary
    )
    yield from lines(Line(" ".join(words), "Solution") for words in result.solutions)
    if not result.to_share:
        yield _unwrapped(f"{result.marks}  {LEGEND}")
        yield from lines(Line(fact, label) for label, fact in result.facts.items())
        return
    best = f"Your best word was {capitals(result.best_word)}. " if result.best_word else ""
    yield Text(f"{best}To share:", "dim")
    yield _unwrapped(result.share)


def _games(rows: Sequence[GameRow]) -> Iterator[Line]:
    names = [f"{row.game}, {row.deal}" for row in rows]
    width = max(map(len, names), default=0)
    for row, name in zip(rows, names, strict=True):
        text = f"{row.day:11}{name:{width}} {row.outcome}"
        yield Line(text if row.status else row.outcome, f"{row.number or 'current':>7}")


def _month(month: Month) -> Iterator[Text]:
    from calendar import Calendar

    def cell(number: int) -> Text:
        if not number:
            return Text(" " * 5)
        day = month.first.replace(day=number)
        text = f"{number:2}{DAY_SIGNS[month.marks[day]] if day in month.marks else ' '}"
        if day == month.today:
            return Text(f"[{text}]", "bold")
        return Text(f" {text} ", "dim" if day > month.today else "")

    yield Text.assemble((f"{month.game.title}, {month.first:%B %Y}", "bold"), f"   {month.streak}")
    yield Text(" Mo   Tu   We   Th   Fr   Sa   Su", "dim")
    for week in Calendar().monthdayscalendar(month.first.year, month.first.month):
        yield Text.assemble(*map(cell, week))
    yield Text(DAY_LEGEND)
