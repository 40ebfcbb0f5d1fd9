"""`solve` for one deal or a range of them, and `plan` for the order of a Baseball stack."""

import math
import re
from collections import Counter
from contextlib import closing
from typing import Annotated

import typer

from fourplay.analysis.search import Budget, OutOfBudget, Solution
from fourplay.cards.shuffle import check_number
from fourplay.cli import old_output as output
from fourplay.cli import solutions
from fourplay.cli.options import AsJson, Save, grouped
from fourplay.cli.setup import ListOptions, Setup, check_saved
from fourplay.cli.solutions import SECONDS, checked_goal
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.games.baseball import RESULT_TITLES, RESULTS, Baseball
from fourplay.session.keeper import Keeper
from fourplay.session.referee import Referee
from fourplay.session.saves import SaveFile
from fourplay.session.settings import Settings
from fourplay.text import capitals, counted, quoted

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
    setup: Setup,
    deals: Annotated[str | None, typer.Option(metavar="A-B", help="Survey a range of deal numbers.")] = None,
    goal: Goal = None,
    timeout: Annotated[
        float | None,
        typer.Option(
            metavar="SECONDS", help=f"For each deal: {SECONDS:g}, or {SURVEY_SECONDS:g} with --deals."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=256, help="Cores for --deals. All by default.")
    ] = None,
    lists: ListOptions,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Can it be won? The solver sees the hidden cards."""
    seconds = _checked_seconds(timeout, SECONDS if deals is None else SURVEY_SECONDS)
    if deals is not None:
        if setup.given:
            raise BadInput(f"--deals and {setup.given[0]} each choose the deal. Give only one of them.")
        if setup.practice or setup.difficulty:
            raise BadInput("--deals surveys ordinary deals. Leave out --practice and --difficulty.")
        numbers, game = _numbers(deals), lists.game(setup.rules)
        _survey(game, numbers, seconds, jobs, checked_goal(game, goal), as_json)
        return
    keeper = None if setup.given or setup.practice or setup.difficulty else Keeper(SaveFile(save))
    if keeper is None:
        session = lists.deal(setup.request(save))
    else:
        session = keeper.load()
        check_saved(session, setup.game, lists, "To solve another deal, name it with --deal.")
    goal = checked_goal(session.game, goal)
    referee = Referee(session, keeper, Settings())
    solution, taken, timed_out = solutions.solved(referee, seconds, goal)
    for _, warning in referee.news():
        output.message(warning)
    if keeper and (lost := keeper.lost_step(session)):
        raise BadInput(f"{lost} The help could not be recorded, so it is not given. Try --deal or --cards.")
    if as_json:
        _print_json(session.deal.number, solution, taken)
    else:
        after = f", after move {session.cursor}" if session.cursor else ""
        style = output.style()
        heading = style.paint(f"{session.game.title}, {session.deal.name}{after}", "bold")
        output.result(heading, *map(style.showable, solutions.for_people(session, solution, goal)))
    if solution.verdict == "unknown" and timed_out:
        output.message(f"A --timeout longer than {seconds:g} seconds may decide it.")
    raise typer.Exit(EXIT_CODES[solution.verdict])


def _print_json(deal: int | None, solution: Solution, seconds: float) -> None:
    output.json_line({"deal": deal, **solutions.as_json(solution), "seconds": round(seconds, 4)})


def _survey(
    game: AnyGame, numbers: range, seconds: float, jobs: int | None, goal: str | None, as_json: bool
) -> None:
    from fourplay.analysis.survey import survey

    verdicts: Counter[str] = Counter()
    total = numbers.stop - numbers.start  # Too many for len(), perhaps.
    results = survey(game, numbers, seconds, jobs, goal)  # Closing it stops the workers.
    try:
        with output.progress("Solving") as advance, closing(results):
            advance(0, total)
            for deal, solution, taken in results:
                verdicts[solution.verdict] += 1
                advance(0, 0)
                if as_json:
                    _print_json(deal, solution, taken)
                else:
                    output.result(
                        f"Deal {deal:<{len(str(numbers.stop))}}  {solution.verdict:10} {taken:6.2f} s"
                    )
                advance(verdicts.total(), total)
    finally:  # A survey that is interrupted still has something to say.
        if verdicts:
            (output.message if as_json else output.result)(_summary(verdicts))


def _summary(verdicts: Counter[str]) -> str:
    from fourplay.analysis.survey import wilson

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
    given: Annotated[list[str], typer.Argument(metavar="WORD...", help="13 words, in any order.")],
    goal: Goal = None,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="How long to look.")] = SECONDS,
    lists: ListOptions,
    as_json: AsJson = False,
) -> None:
    """Put 13 words in an order from which Baseball can be won."""
    from fourplay.analysis.baseball.planning import plan_stack

    listed = lists.game(Baseball)
    game = Baseball(listed.lexicon, listed.deck)
    goal, budget = checked_goal(game, goal), Budget(seconds=_checked_seconds(timeout, SECONDS))
    try:
        stack = plan_stack(game, game.read_deal(" ".join(given)), budget, goal)
        verdict = "winnable" if stack else "unwinnable"
    except OutOfBudget:
        stack, verdict = None, "unknown"
    aim = RESULT_TITLES[goal or "home"]
    if as_json:
        output.json_line({"verdict": verdict, "stack": stack})
    elif stack:
        places = {
            "Field": stack[:1],
            "First Base": stack[1:5],
            "Second Base": stack[5:9],
            "Third Base": stack[9:],
        }
        output.result(
            f"This order, top first, allows the result {aim}:",
            *(f"  {place:13}{capitals(' '.join(words))}" for place, words in places.items()),
            f'fourplay play baseball --stack "{" ".join(stack)}"',
        )
    elif verdict == "unwinnable":
        output.result(f"No order of these words allows the result {aim}.")
    else:
        output.result("Undecided in the time allowed. A longer --timeout may find an order.")
    raise typer.Exit(EXIT_CODES[verdict])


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
