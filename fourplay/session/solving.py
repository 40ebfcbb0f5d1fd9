"""The help that sees every card: solving a position, rescuing a game, and ordering a Baseball stack."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce

from fourplay.analysis.review import LastChance, last_winnable
from fourplay.analysis.search import Budget, OutOfBudget, Solution, Verdict
from fourplay.errors import BadInput, IllegalMove, Remedy
from fourplay.games.base import AnyGame, Move
from fourplay.games.baseball import RESULT_TITLES, Baseball
from fourplay.session.answers import Answer, Line, rare_meaning
from fourplay.session.midend import Midend
from fourplay.session.session import AnySession
from fourplay.text import capitals, counted, quoted, series, shortened

SOLVE_SECONDS = 30.0
RESCUE_SECONDS = 3.0  # For each position tried.
ROW_WIDTH = 62  # Of the moves in a winning line, leaving room for a comment.


@dataclass(frozen=True, kw_only=True)
class Solved(Answer):
    verdict: Verdict
    seconds: float = 0  # Of the search alone.
    timed_out: bool = False  # An undecided search may have stopped at its memory limit instead.


def goal_named(game: AnyGame, goal: str | None) -> str | None:
    if not goal:
        return None
    if not game.results:
        raise BadInput(f"{game.title} has no goal but to win.", Remedy("Leave the goal out"))
    for result in game.results:
        if re.sub("[ _-]", "", goal.lower()) == result.replace("-", ""):
            return result
    raise BadInput(f"{quoted(goal)} is not a goal.", Remedy(f"Choose {series(game.results, 'or')}"))


def solve(midend: Midend, goal: str | None, seconds: float) -> Solved:
    from fourplay.analysis.survey import timed_solve

    session, game, state = midend.session, midend.session.game, midend.session.state
    goal = goal_named(game, goal)
    session.check_all_known("The solver")

    def search(budget: Budget) -> tuple[Solution, float, bool]:
        timed = Budget(seconds=seconds, cancelled=budget.exhausted)
        return *timed_solve(game, state, timed, goal), timed.exhausted()

    solution, taken, timed_out = midend.search(search)
    if line := solution.line or solution.best_line:
        note_line(session, line)
    elif session.cursor and solution.verdict != "unknown":  # A verdict on the deal itself is not help.
        session.note_assistance()
    lines = list(_solution_lines(session, solution, goal))
    if solution.vulgar:
        midend.tell(
            "Warning: this line makes a vulgar or offensive word, as no other was found.", kind="warning"
        )
    return Solved(
        lines=lines, data=solution.to_json(), verdict=solution.verdict, seconds=taken, timed_out=timed_out
    )


def note_line(session: AnySession, line: Sequence[Move]) -> None:
    """Record that the player has been shown these moves from here, and the words that they make."""
    game = session.game
    words = game.progress(game.view(reduce(game.apply, line, session.state))).words
    session.note_help("move", words[len(session.progress.words) :], to_the_end=True)


def _solution_lines(session: AnySession, solution: Solution, goal: str | None) -> Iterator[Line]:
    after = f", after move {session.cursor}" if session.cursor else ""
    yield Line(f"{session.game.title}, {session.deal_name}{after}", tone="heading")
    if session.status == "won":
        yield Line("The game is won already.")
        return
    aim = f"The goal ({session.game.results[goal]})" if goal else ""
    verdict = {
        "winnable": f"{aim} can be reached" if goal else "Winnable",
        "unwinnable": f"{aim} is out of reach" if goal else "Not winnable",
        "unknown": "Undecided in the time allowed",
    }[solution.verdict]
    sees = "" if session.game.is_puzzle else ", which sees the hidden cards"
    yield Line(f"{verdict}, says the solver{sees}. {solution.reason}".rstrip())
    if solution.best:
        yield Line(f"The best result from here: {session.game.results[solution.best]}.")
    if line := solution.line or solution.best_line:
        yield Line(f"These {counted(len(line), 'move')} can be pasted at the prompt:")
        yield from (
            Line(row, tone="verbatim") for row in _annotated(session, line, named=not solution.vulgar)
        )


def _annotated(session: AnySession, line: Sequence[Move], *, named: bool) -> list[str]:
    """The line in rows, each ending where it makes a word, a base or a run, with a comment that names it."""
    game, state, progress, rows, start = session.game, session.state, session.progress, [], 0
    for end, move in enumerate(line, 1):
        state = game.apply(state, move)
        before, progress = progress, game.progress(game.view(state))
        if (made := progress.gains[len(before.gains) :]) or end == len(line):
            rows += in_rows(line[start:end], more=end < len(line))
            rows[-1] = f"{rows[-1]:{ROW_WIDTH}} # {series(made)}" if made and named else rows[-1]
            for word in progress.words[len(before.words) :] if named else ():
                if meaning := rare_meaning(word, game.lexicon):
                    rows.append(f"    # {shortened(meaning, ROW_WIDTH + 10)}")
            start = end
    return rows


def in_rows(moves: Sequence[Move], *, more: bool = False) -> list[str]:
    """Moves with commas between them, in rows that never break inside a move."""
    rows: list[str] = []
    for place, move in enumerate(moves, 1):
        text = f"{move}," if more or place < len(moves) else f"{move}"
        if rows and len(rows[-1]) + 1 + len(text) <= ROW_WIDTH:
            rows[-1] += f" {text}"
        else:
            rows.append(f"  {text}")
    return rows


def rescue(midend: Midend) -> Answer:
    """Undo to the last position that can still be won."""
    session, analyst = midend.session, midend.analyst
    session.check_all_known("A rescue")
    states = session.states[: session.cursor + 1]

    def search(budget: Budget) -> tuple[LastChance, Move | None]:
        def brief() -> Budget:
            return Budget(seconds=RESCUE_SECONDS, cancelled=budget.exhausted)

        last = last_winnable(analyst.solve, states, brief)
        lost = last.position is not None and last.position < len(states) - 1
        line = analyst.solve(states[last.position or 0], brief()).line if lost else None
        return last, line[0] if line else None

    (position, certain), better = midend.search(search)
    if position is None:
        cause = "could never be won" if certain else "has no win that the solver could find in time"
        raise IllegalMove(f"This deal {cause}", Remedy("Start another", "new"))
    if undone := session.rewind(position):
        session.losing_moves |= {undone[0]}
        session.note_help("move")
        verdict = "lost the game" if certain else "left no win that the solver could find"
        said = f"Undid {counted(len(undone), 'move')}. It was {_named(midend, undone[0])} that {verdict}."
        if better:
            said += f" The solver, which sees the hidden cards, plays {_named(midend, better)} here."
        midend.tell(said)
    else:
        session.note_assistance()
        midend.tell("The game is won." if session.status == "won" else "This position can still be won.")
    return Answer(data={"undone": list(map(str, undone)), "better": str(better) if better else None})


def _named(midend: Midend, move: Move) -> str:
    """A move of the position in play: "c2 (putting the M after BL)"."""
    what = midend.analyst.described(midend.session.view, [move])
    return what if what == str(move) else f"{move} ({what})"


def plan(midend: Midend, listed: AnyGame, words: str, goal: str | None, seconds: float) -> Solved:
    """Put 13 words in an order from which Baseball can be won."""
    from fourplay.analysis.baseball.planning import plan_stack

    game = Baseball(listed.lexicon, listed.deck)
    given, goal = game.read_deal(words), goal_named(game, goal)

    def search(budget: Budget) -> tuple[Verdict, Sequence[str] | None]:
        try:
            stack = plan_stack(game, given, Budget(seconds=seconds, cancelled=budget.exhausted), goal)
        except OutOfBudget:
            return "unknown", None
        return "winnable" if stack else "unwinnable", stack

    verdict, stack = midend.search(search)
    aim, spelled = RESULT_TITLES[goal or "home"], stack and [game.lexicon.written(word) for word in stack]
    data = {"verdict": verdict, "stack": spelled}
    if not (stack and spelled):
        said = (
            f"No order of these words allows the result {aim}."
            if verdict == "unwinnable"
            else "Undecided in the time allowed."
        )
        return Solved(lines=[Line(said)], data=data, verdict=verdict, timed_out=verdict == "unknown")
    places = {
        "Field": stack[:1],
        "First Base": stack[1:5],
        "Second Base": stack[5:9],
        "Third Base": stack[9:],
    }
    lines = [Line(f"This order, top first, allows the result {aim}:")]
    lines += [Line(capitals(" ".join(words)), place, "words") for place, words in places.items()]
    offer = Remedy("Play it", "play", (game.name,), {"stack": " ".join(spelled)})
    return Solved(lines=lines, data=data, offers=[offer], verdict=verdict)
