"""The help that sees every card: solving a position, rescuing a game, and ordering a Baseball stack."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from typing import Annotated, NamedTuple

from fourplay.analysis.review import last_winnable
from fourplay.analysis.search import OutOfBudget, Solution, Verdict
from fourplay.commands.review import can_look_back
from fourplay.errors import BadInput, IllegalMove, Remedy
from fourplay.games.base import AnyGame, Move
from fourplay.games.baseball import RESULT_TITLES, Baseball
from fourplay.games.move_words import in_words
from fourplay.midend.answers import Answer, Line, WordGroup, rare_meaning
from fourplay.midend.command import HELP, PLAYING, TYPED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Typed
from fourplay.play.deal_request import Request
from fourplay.play.session import AnySession
from fourplay.text import capitals, counted, quoted, series

SOLVE_SECONDS = 30.0
RESCUE_SECONDS = 3.0  # For each position tried.


class Stage(NamedTuple):
    """The moves of a line up to its next word, base or run."""

    moves: Sequence[Move]
    gains: Sequence[str] = ()
    meanings: Sequence[str] = ()  # Of the rare words that they make.


class Solved(Answer):
    """The stages follow the lines."""

    verdict: Verdict
    stages: Sequence[Stage] = ()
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


@HELP.command("Solve", searches=True, ready=lambda context: context.session.all_known, listed=TYPED)
def solve(
    context: Context, goal: Annotated[str | None, Typed("GOAL")] = None, seconds: float = SOLVE_SECONDS
) -> Answer:
    """Search for a win, looking at the hidden cards too."""
    from fourplay.analysis.survey import timed_solve

    session, budget = context.session, context.within(seconds)
    goal = goal_named(session.game, goal)
    session.check_all_known("The solver")
    solution, taken = timed_solve(context.analyst, session.state, budget, goal)
    context.budget.check()
    line = solution.line or solution.best_line or ()
    if line:
        note_line(session, line)
    elif session.cursor and solution.verdict != "unknown" and session.status != "won":
        # A verdict on the deal itself, or on a win, is not help.
        session.note_assistance("verdict")
    stages = list(_stages(session, line))
    if solution.vulgar:
        stages = [Stage(stage.moves) for stage in stages]
        warning = "Warning: this line makes a vulgar or offensive word, as no other was found."
        context.tell(warning, kind="warning")
    return Solved(
        lines=list(_solution_lines(session, solution, goal)),
        data=solution.to_json(),
        verdict=solution.verdict,
        stages=stages,
        seconds=taken,
        timed_out=budget.exhausted(),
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
    line = solution.line or solution.best_line
    if line:
        yield Line(f"These {counted(len(line), 'move')} can be pasted at the prompt:")


def _stages(session: AnySession, line: Sequence[Move]) -> Iterator[Stage]:
    game, state, progress, start = session.game, session.state, session.progress, 0
    for end, move in enumerate(line, 1):
        state = game.apply(state, move)
        before, progress = progress, game.progress(game.view(state))
        gains = progress.gains[len(before.gains) :]
        if gains or end == len(line):
            meanings = (rare_meaning(word, game.lexicon) for word in progress.words[len(before.words) :])
            yield Stage(line[start:end], gains, list(filter(None, meanings)))
            start = end


@PLAYING.command("Rescue", changes_game=True, searches=True, ready=can_look_back)
def rescue(context: Context) -> Answer:
    """Go back to the last position that can still be won."""
    session, analyst = context.session, context.analyst
    session.check_all_known("A rescue")
    decisions = session.decisions
    states = [*(session.states[each.position] for each in decisions), session.state]
    last, certain = last_winnable(analyst.solve, states, lambda: context.within(RESCUE_SECONDS))
    line: Sequence[Move] = ()
    if last is not None and last < len(decisions):
        line = analyst.solve(states[last], context.within(RESCUE_SECONDS)).line or ()
    better = line[0] if line else None
    context.budget.check()
    if last is None:
        cause = "could never be won" if certain else "has no win that the solver could find in time"
        raise IllegalMove(f"This deal {cause}", Remedy("Start another", "new", (session.game.name,)))
    undone = []
    if last < len(decisions):
        position, moves, _ = decisions[last]
        undone = session.rewind(position)
        session.losing_moves |= {undone[0]}
        verdict = "lost the game" if certain else "left no win that the solver could find"
        mistake = in_words(session.game, session.state, moves)
        said = f"Undid {counted(len(undone), 'move')}. It was {mistake} that {verdict}."
        if better:
            session.note_help("move")
            # Turning a card says nothing until it is played or walked.
            winning = in_words(session.game, session.state, line[: 2 if better.action == "turn" else 1])
            said += f" The solver, which sees the hidden cards, wins by {winning}."
        context.tell(said)
    else:
        context.tell("The game is won." if session.status == "won" else "This position can still be won.")
    if session.status != "won":
        session.note_assistance("rescue")
    return Answer(data={"undone": list(map(str, undone)), "better": str(better) if better else None})


def plan_stack(context: Context, request: Request, goal: str | None, seconds: float) -> Solved:
    """Put the 13 words that a request has `typed` in an order from which Baseball can be won."""
    from fourplay.analysis.baseball import planning

    listed = context.dealer().game(request)
    game = Baseball(listed.lexicon, listed.deck)
    given, goal = game.read_deal(request.typed or ""), goal_named(game, goal)
    try:
        stack = planning.plan_stack(game, given, context.within(seconds), goal)
        verdict: Verdict = "winnable" if stack else "unwinnable"
    except OutOfBudget:
        context.budget.check()
        stack, verdict = None, "unknown"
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
    lines += [
        Line(label=place, words=[WordGroup(list(map(capitals, words)))]) for place, words in places.items()
    ]
    offer = Remedy("Play it", "play", (game.name,), {"stack": " ".join(spelled)})
    return Solved(lines=lines, data=data, offers=[offer], verdict=verdict)
