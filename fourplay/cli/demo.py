"""Watching the coach play. It saves nothing and counts in no statistics."""

import sys
import time
from collections.abc import Iterator
from typing import Annotated

import typer

from fourplay.analysis.hint import Hint
from fourplay.cli import drawing
from fourplay.cli import old_output as output
from fourplay.cli.hints import advice_lines
from fourplay.cli.options import AllOut, AsJson, ForBaseball, Suggest, grouped
from fourplay.cli.setup import ListOptions, Setup, suggested_words
from fourplay.errors import BadInput
from fourplay.session.referee import Referee
from fourplay.session.scene import Advice
from fourplay.session.session import Manner
from fourplay.session.settings import Settings

LONGEST_DELAY = 600


@grouped
def demo(
    *,
    setup: Setup,
    delay: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The pause at each move: 1.5 on a terminal.")
    ] = None,
    suggest: Suggest = None,
    all_out: AllOut = False,
    for_baseball: ForBaseball = False,
    lists: ListOptions,
    as_json: AsJson = False,
) -> None:
    """Watch the coach play."""
    if delay is None:
        delay = 1.5 if sys.stdout.isatty() and not as_json else 0
    if not 0 <= delay <= LONGEST_DELAY:
        raise BadInput(f"--delay is a number of seconds from 0 to {LONGEST_DELAY}.")
    manner = Manner(open_hand=setup.rules.has_hand, all_out=all_out, for_baseball=for_baseball)
    session, style = lists.deal(setup.request(None)._replace(manner=manner)), output.style()
    words = suggested_words(suggest, session.game)
    referee = Referee(session, None, Settings(), for_people=not as_json, suggest=words)
    for advice, hint in _advised(referee):
        if as_json:
            content = {"view": session.view.to_json(), "deal": session.deal.number, "hint": hint.to_json()}
            output.json_line(output.as_written({"ok": True, **content}, session.game.lexicon))
        else:
            said = (
                ["The coach wins."] if session.status == "won" else advice_lines(advice, session.game, style)
            )
            output.clear_screen()
            output.result("", *drawing.draw(referee.scene(), style), *map(style.showable, said))
        if hint.move:
            time.sleep(delay)


def _advised(referee: Referee) -> Iterator[tuple[Advice, Hint]]:
    """The advice for each position in turn. It is followed when the next is asked for."""
    session = referee.session
    while session.state not in session.states[: session.cursor]:
        advice = referee.adviser.climb("move").run()
        assert advice.hint
        yield advice, advice.hint
        if advice.hint.move is None:
            return
        referee.play([advice.hint.move])
    stuck = Hint(None, "The coach is back where it was, and gives up.")
    yield Advice("move", stuck.reason, hint=stuck), stuck
