"""The solver's answer for one position, as the prompt and `fourplay solve` both give it."""

import re
import time
from collections.abc import Sequence

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Solution
from fourplay.cli import output
from fourplay.cli.remarks import gains
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Json, Move
from fourplay.games.baseball import RESULTS, Baseball
from fourplay.session.session import Session
from fourplay.session.share import RESULT_TITLES
from fourplay.text import counted, quoted, series

SECONDS = 30.0


def timed(session: Session, seconds: float, goal: str | None) -> tuple[Solution, float]:
    """The solution, and the seconds of the search alone. It warns of a vulgar line."""
    analyst_for(session.game).prepare()
    began = time.perf_counter()
    solution = session.solve(Budget(seconds=seconds), goal)
    taken = time.perf_counter() - began
    if solution.vulgar:
        output.message("Warning: this line makes a vulgar or offensive word, as no other line was found.")
    return solution, taken


def as_json(solution: Solution) -> Json:
    found = {"verdict": solution.verdict, "line": solution.line, "reason": solution.reason or None}
    return found | {"vulgar": solution.vulgar, "best": solution.best, "best_line": solution.best_line}


def for_people(session: Session, solution: Solution, goal: str | None) -> list[str]:
    if session.status == "won":
        return ["The game is won already."]
    aim = f"The goal ({RESULT_TITLES[goal]})" if goal else ""
    verdict = {
        "winnable": f"{aim} can be reached" if goal else "Winnable",
        "unwinnable": f"{aim} is out of reach" if goal else "Not winnable",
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


def checked_goal(game: AnyGame, goal: str | None) -> str | None:
    if goal is None:
        return None
    if not isinstance(game, Baseball):
        raise BadInput(f"Only Baseball has goals. Leave it out for {game.title}.")
    for result in RESULTS:
        if re.sub("[ _-]", "", goal.lower()) == result.replace("-", ""):
            return result
    raise BadInput(f"{quoted(goal)} is not a goal. Choose {series(RESULTS, 'or')}.")
