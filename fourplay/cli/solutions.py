"""The solver's answer for one position, as the prompt and `fourplay solve` both give it."""

import re
from collections.abc import Sequence

from fourplay.analysis.search import Solution
from fourplay.cli import old_output as output
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Json, Move
from fourplay.session import hindsight
from fourplay.session.hindsight import Solved
from fourplay.session.news import rare_meaning
from fourplay.session.referee import Referee
from fourplay.session.session import AnySession
from fourplay.text import counted, quoted, series, shortened

SECONDS = 30.0


def solved(referee: Referee, seconds: float, goal: str | None) -> Solved:
    """It warns of a vulgar line."""
    found = hindsight.solve(referee, seconds, goal).run()
    if found.solution.vulgar:
        output.message("Warning: this line makes a vulgar or offensive word, as no other line was found.")
    return found


def as_json(solution: Solution) -> Json:
    found = {"verdict": solution.verdict, "line": solution.line, "reason": solution.reason or None}
    return found | {"vulgar": solution.vulgar, "best": solution.best, "best_line": solution.best_line}


def for_people(session: AnySession, solution: Solution, goal: str | None) -> list[str]:
    if session.status == "won":
        return ["The game is won already."]
    aim = f"The goal ({session.game.results[goal]})" if goal else ""
    verdict = {
        "winnable": f"{aim} can be reached" if goal else "Winnable",
        "unwinnable": f"{aim} is out of reach" if goal else "Not winnable",
        "unknown": "Undecided in the time allowed",
    }[solution.verdict]
    lines = output.wrapped(f"{verdict}, says the solver, which sees the hidden cards. {solution.reason}")
    if solution.best:
        lines.append(f"The best result from here: {session.game.results[solution.best]}.")
    if line := solution.line or solution.best_line:
        lines += [f"These {counted(len(line), 'move')} can be pasted at the prompt:"]
        lines += _annotated(session, line, named=not solution.vulgar)
    return lines


def _annotated(session: AnySession, line: Sequence[Move], *, named: bool) -> list[str]:
    """The line in rows, each ending where it makes a word, a base or a run, with a comment that names it."""
    game, state, rows, start = session.game, session.state, [], 0
    progress = session.progress
    for end, move in enumerate(line, 1):
        state = game.apply(state, move)
        before, progress = progress, game.progress(game.view(state))
        if (made := progress.gains[len(before.gains) :]) or end == len(line):
            rows += in_rows(line[start:end], 62, more=end < len(line))
            rows[-1] = f"{rows[-1]:62} # {series(made)}" if made and named else rows[-1]
            for word in progress.words[len(before.words) :] if named else ():
                if meaning := rare_meaning(word, game.lexicon):
                    rows.append(shortened(f"    # {meaning}", output.WIDTH))
            start = end
    return rows


def in_rows(moves: Sequence[Move], width: int = output.WIDTH, *, more: bool = False) -> list[str]:
    """Moves with commas between them, in rows that never break inside a move."""
    rows: list[str] = []
    for place, move in enumerate(moves, 1):
        text = f"{move}," if more or place < len(moves) else move
        if rows and len(rows[-1]) + 1 + len(text) <= width:
            rows[-1] += f" {text}"
        else:
            rows.append(f"  {text}")
    return rows


def checked_goal(game: AnyGame, goal: str | None) -> str | None:
    if goal is None:
        return None
    if not game.results:
        raise BadInput(f"{game.title} has no goal but to win. Leave the goal out.")
    for result in game.results:
        if re.sub("[ _-]", "", goal.lower()) == result.replace("-", ""):
            return result
    raise BadInput(f"{quoted(goal)} is not a goal. Choose {series(game.results, 'or')}.")
