"""The solver's answers, for one position, for a range of deals, and for the order of a Baseball stack."""

import math
import re
import time
from collections.abc import Sequence
from typing import Annotated

import typer

from fourplay.analysis.search import Budget, Solution
from fourplay.cards.shuffle import check_number
from fourplay.cli import output
from fourplay.cli.options import AsJson, Save, grouped
from fourplay.cli.remarks import gains
from fourplay.cli.seat import Seat
from fourplay.cli.setup import Materials, Setup, check_saved, new_session
from fourplay.cli.steps import record_help, seated
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Json, Move
from fourplay.games.baseball import RESULTS, Baseball
from fourplay.session.session import Session
from fourplay.session.share import RESULT_TITLES, deal_name
from fourplay.text import counted, quoted, series

SECONDS = 30.0
SURVEY_SECONDS = 5.0
EXIT_CODES = {"winnable": 0, "unwinnable": output.NO, "unknown": output.UNDECIDED}
VULGAR = "Warning: this line makes a word that fourplay never suggests, as it found no other way."

Goal = Annotated[
    str | None,
    typer.Option(
        metavar="RESULT", autocompletion=lambda: list(RESULTS), help="Baseball: home, homerun, grand-slam..."
    ),
]
Timeout = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS", help=f"For each deal: {SECONDS:.0f}, or {SURVEY_SECONDS:.0f} with --deals."
    ),
]


@grouped
def solve(
    *,
    setup: Setup,
    deals: Annotated[str | None, typer.Option(metavar="A-B", help="Survey a range of deal numbers.")] = None,
    goal: Goal = None,
    timeout: Timeout = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="Cores for --deals. All by default.")
    ] = None,
    materials: Materials,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Can it be won? The solver sees the hidden cards."""
    seconds = _checked_seconds(timeout, SECONDS if deals is None else SURVEY_SECONDS)
    if deals is not None:
        if setup.given:
            raise BadInput(f"--deals and {setup.given[0]} each choose the deal. Give only one of them.")
        numbers, game = _numbers(deals), materials.game(setup.rules)
        _survey(game, numbers, seconds, jobs, _checked_goal(game, goal), as_json)
        return
    if setup.given:
        session = new_session(setup, materials, save)
    else:
        session = seated(save, as_json).session
        check_saved(session, setup.game, materials, "Name a deal to solve with --deal.")
    solution, taken = _timed(session, seconds, goal)
    warnings = [] if setup.given else record_help(session, save)
    for warning in warnings + [VULGAR] * solution.vulgar:
        output.message(warning)
    if as_json:
        output.json_line({"deal": session.deal.number, **_as_json(solution), "seconds": round(taken, 4)})
    else:
        output.result(f"{session.game.title}, {deal_name(session)}", *_for_people(session, solution, goal))
    if solution.verdict == "unknown":
        output.message(f"A --timeout longer than {seconds:g} seconds may decide it.")
    raise typer.Exit(EXIT_CODES[solution.verdict])


def solve_position(seat: Seat, seconds: float, goal: str | None) -> None:
    """`solve` at the prompt."""
    solution, _ = _timed(seat.session, seconds, goal)
    if solution.vulgar:
        output.message(VULGAR)
    seat.reply.data |= _as_json(solution)
    seat.reply.lines += _for_people(seat.session, solution, goal)


@grouped
def plan(
    *,
    given: Annotated[list[str], typer.Argument(metavar="WORD...", help="13 words, in any order.")],
    goal: Goal = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="How long to look.")] = SECONDS,
    materials: Materials,
    as_json: AsJson = False,
) -> None:
    """Put 13 words in an order from which Baseball can be won."""
    from fourplay.analysis.baseball.planning import plan_stack

    game = materials.game(Baseball)
    assert isinstance(game, Baseball)
    budget = Budget(seconds=_checked_seconds(timeout, SECONDS))
    found = plan_stack(game, game.read_deal(" ".join(given)), budget, _checked_goal(game, goal))
    raise NotImplementedError(found)


def _timed(session: Session, seconds: float, goal: str | None) -> tuple[Solution, float]:
    from fourplay.analysis.survey import prepare

    goal = _checked_goal(session.game, goal)
    prepare(session.game)
    began = time.perf_counter()
    return session.solve(Budget(seconds=seconds), goal), time.perf_counter() - began


def _survey(
    game: AnyGame, numbers: range, seconds: float, jobs: int | None, goal: str | None, as_json: bool
) -> None:
    raise NotImplementedError


def _as_json(solution: Solution) -> Json:
    found = {"verdict": solution.verdict, "line": solution.line, "reason": solution.reason or None}
    return found | {"vulgar": solution.vulgar, "best": solution.best, "best_line": solution.best_line}


def _for_people(session: Session, solution: Solution, goal: str | None) -> list[str]:
    if session.status == "won":
        return ["The game is won already."]
    aim = RESULT_TITLES[str(_checked_goal(session.game, goal))] if goal else "A win"
    verdict = {
        "winnable": f"{aim} is possible" if goal else "Winnable",
        "unwinnable": f"{aim} is not possible" if goal else "Not winnable",
        "unknown": "Undecided in the time allowed",
    }[solution.verdict]
    lines = output.wrapped(f"{verdict}, says the solver, which sees the hidden cards. {solution.reason}")
    if solution.best:
        lines.append(f"The best result from here: {RESULT_TITLES[solution.best]}.")
    if line := solution.line or solution.best_line:
        lines += [f"These {counted(len(line), 'move')} can be pasted at the prompt:"]
        lines += _annotated(session, line, named=not solution.vulgar)
    return lines


def _annotated(session: Session, line: Sequence[Move], *, named: bool) -> list[str]:
    """The line in rows, each ending where it makes a word, a base or a run, with a remark that names it."""
    game, state, rows, start = session.game, session.state, [], 0
    for end, move in enumerate(line, 1):
        before, state = state, game.apply(state, move)
        if (made := gains(game.view(before), game.view(state))) or end == len(line):
            rows += in_rows(line[start:end], 62, more=end < len(line))
            rows[-1] = f"{rows[-1]:62} # {series(made)}" if made and named else rows[-1]
            start = end
    return rows


def in_rows(moves: Sequence[Move], width: int = output.WIDTH, *, more: bool = False) -> list[str]:
    """Moves with commas between them, in rows that never break inside a move."""
    rows: list[str] = []
    for place, move in enumerate(moves, 1):
        text = move + "," * (more or place < len(moves))
        if rows and len(rows[-1]) + 1 + len(text) <= width:
            rows[-1] += f" {text}"
        else:
            rows.append(f"  {text}")
    return rows


def _checked_goal(game: AnyGame, goal: str | None) -> str | None:
    if goal is None:
        return None
    if not isinstance(game, Baseball):
        raise BadInput(f"Only Baseball has goals. Leave it out for {game.title}.")
    for result in RESULTS:
        if re.sub("[ _-]", "", goal.lower()) == result.replace("-", ""):
            return result
    raise BadInput(f"{quoted(goal)} is not a goal. Choose {series(RESULTS, 'or')}.")


def _checked_seconds(timeout: float | None, default: float) -> float:
    if timeout is not None and (math.isnan(timeout) or timeout < 0):
        raise BadInput("--timeout is a number of seconds, such as 10 or 0.5.")
    return default if timeout is None else timeout


def _numbers(text: str) -> range:
    if not (found := re.fullmatch(r"\s*([0-9]{1,30})\s*(?:-\s*([0-9]{1,30})\s*)?", text)):
        raise BadInput(f"{quoted(text)} is not a range of deals. Write it as in --deals 1-100.")
    first, last = int(found[1]), int(found[2] or found[1])
    check_number(first)
    check_number(last)
    if last < first:
        raise BadInput(f"The range runs backwards. Write --deals {last}-{first}.")
    return range(first, last + 1)
