"""`solve` for one deal or a range of them, and `plan` for the order of a Baseball stack."""

import math
import re
from collections import Counter
from contextlib import closing
from typing import Annotated

import typer

from fourplay.analysis.survey import survey, wilson
from fourplay.cards.shuffle import check_number
from fourplay.catalog import analyst_for
from fourplay.cli import output
from fourplay.cli.options import AsJson, Save, grouped
from fourplay.cli.printer import Printer, printer
from fourplay.cli.setup import DealFlags, ListFlags, check_saved
from fourplay.cli.start import deal
from fourplay.cli.steps import step
from fourplay.commands import dealing, solver
from fourplay.commands.solver import SOLVE_SECONDS, Solved, goal_named
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.games.baseball import RESULTS, Baseball
from fourplay.midend.reply import Reply
from fourplay.play.deal_request import Request
from fourplay.play.dealer import Dealer
from fourplay.records import settings
from fourplay.text import counted, quoted

SURVEY_SECONDS = 5.0
EXIT_CODES = {"winnable": 0, "unwinnable": output.NO, "unknown": output.UNDECIDED}

Goal = Annotated[
    str | None,
    typer.Option(
        metavar="RESULT", autocompletion=lambda: list(RESULTS), help="Baseball: home, homerun, grand-slam..."
    ),
]


@grouped
def solve(
    *,
    setup: DealFlags,
    deals: Annotated[str | None, typer.Option(metavar="A-B", help="Survey a range of deal numbers.")] = None,
    goal: Goal = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help=f"For each deal: {SOLVE_SECONDS:g}, or {SURVEY_SECONDS:g} with --deals."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="Cores for --deals. All by default.")
    ] = None,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Search for a way to win, looking at the hidden cards too (it counts as assistance)."""
    seconds = _checked_seconds(timeout, SOLVE_SECONDS if deals is None else SURVEY_SECONDS)
    named = bool(setup.given or setup.practice or setup.difficulty)
    with printer(save, as_json, saving=not named and deals is None) as out:
        if deals is not None:
            if named:
                raise BadInput(
                    "--deals surveys ordinary deals by number. Leave out any other choice of deal."
                )
            numbers = _numbers(deals)
            with lists.added_to(Request(setup.rules)) as request:
                game = Dealer(settings.load()[0].word_list, notify=output.message).game(request)
            _survey(out, game, numbers, seconds, jobs, goal_named(game, goal))
            return
        if named:
            dealt = deal(out, setup.request(save), lists)
            out.check(dealt)
            out.warn(dealt)
        else:
            check_saved(
                out.saved_scene().game, setup.game, lists, "To solve another deal, name it with --deal."
            )
        reply = out.run(solver.solve(goal, seconds))
        _print_solution(out, reply)
    _exit(reply, seconds)


def _print_solution(out: Printer, reply: Reply) -> None:
    solved = reply.answer(Solved)
    if out.interactive or reply.unsaved or not solved:
        out.finish(reply)
    else:
        out.warn(reply)
        output.json_line({"deal": reply.deal_number, **solved.data, "seconds": round(solved.seconds, 4)})


def _exit(reply: Reply, seconds: float) -> None:
    solved = reply.answer(Solved)
    if solved:
        if solved.verdict == "unknown" and solved.timed_out:
            output.message(f"A --timeout longer than {seconds:g} seconds may decide it.")
        raise typer.Exit(EXIT_CODES[solved.verdict])


def _survey(
    out: Printer, game: AnyGame, numbers: range, seconds: float, jobs: int | None, goal: str | None
) -> None:
    as_json = not out.interactive
    verdicts: Counter[str] = Counter()
    total = numbers.stop - numbers.start  # Too many for len(), perhaps.
    results = survey(analyst_for(game), numbers, seconds, jobs, goal)  # Closing it stops the workers.
    try:
        with output.progress("Solving") as advance, closing(results):
            for number, solution, taken in results:
                verdicts[solution.verdict] += 1
                if as_json and solution.line:
                    out.warn(out.run(dealing.watch_line(game, number, solution.line)))
                if as_json:
                    output.json_line({"deal": number, **solution.to_json(), "seconds": round(taken, 4)})
                else:
                    output.verbatim(
                        f"Deal {number:<{len(str(numbers.stop))}}  {solution.verdict:10} {taken:6.2f} s"
                    )
                if not output.console().is_terminal:  # On a terminal the lines themselves show the progress.
                    advance(verdicts.total(), total)
    finally:  # A survey that is interrupted still has something to say.
        if verdicts:
            (output.message if as_json else output.verbatim)(_summary(verdicts))


def _summary(verdicts: Counter[str]) -> str:
    won, total = verdicts["winnable"], verdicts.total()
    low, high = wilson(won, total)
    interval = f"95% interval {low:.1%} to {high:.1%}"
    share = f"{won:,} of {counted(total, 'deal')} winnable: {won / total:.1%} ({interval})."
    if undecided := verdicts["unknown"]:
        return f"{share}\n{undecided:,} undecided, so the true share may be higher. Try a longer --timeout."
    return share


@grouped
def plan(
    *,
    given: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD...]", help="13 words. By default, the won game's.")
    ] = None,
    goal: Goal = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="How long to look.")] = SOLVE_SECONDS,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    seconds = _checked_seconds(timeout, SOLVE_SECONDS)
    with lists.added_to(Request(Baseball, typed=" ".join(given or ()))) as request:
        _exit(step(dealing.plan(request, goal, seconds), save, as_json), seconds)


def _checked_seconds(timeout: float | None, default: float) -> float:
    if timeout is not None and (math.isnan(timeout) or timeout < 0):
        raise BadInput("--timeout is a number of seconds, such as 10 or 0.5.")
    return default if timeout is None else timeout


def _numbers(text: str) -> range:
    found = re.fullmatch(r"\s*([0-9]{1,30})\s*(?:-\s*([0-9]{1,30})\s*)?", text)
    if not found:
        raise BadInput(f"{quoted(text)} is not a range of deals. Write it as in --deals 1-100.")
    first, last = int(found[1]), int(found[2] or found[1])
    check_number(first)
    check_number(last)
    if last < first:
        raise BadInput(f"The range runs backwards. Write --deals {last}-{first}.")
    return range(first, last + 1)
