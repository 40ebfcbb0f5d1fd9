"""Watching the coach play. It saves nothing and counts in no statistics."""

import sys
import time
from collections.abc import Iterator
from typing import Annotated

import typer

from fourplay.analysis.hint import Hint
from fourplay.cli import drawing, output
from fourplay.cli.hints import advice_lines
from fourplay.cli.options import AsJson, Suggest, grouped
from fourplay.cli.setup import Materials, Setup, new_session, suggested_words
from fourplay.errors import BadInput
from fourplay.session.session import Session
from fourplay.words.lexicon import Lexicon

LONGEST_DELAY = 600


@grouped
def demo(
    *,
    setup: Setup,
    delay: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The pause at each move: 1.5 on a terminal.")
    ] = None,
    suggest: Suggest = None,
    materials: Materials,
    as_json: AsJson = False,
) -> None:
    """Watch the coach play."""
    if delay is None:
        delay = 1.5 if sys.stdout.isatty() and not as_json else 0
    if not 0 <= delay <= LONGEST_DELAY:
        raise BadInput(f"--delay is a number of seconds from 0 to {LONGEST_DELAY}.")
    session, style = new_session(setup, materials, None), output.style()
    session.show_hand()
    for advice in _advised(session, suggested_words(suggest, session.game), for_people=not as_json):
        if as_json:
            content = {"view": session.view.to_json(), "deal": session.deal.number, "hint": advice.to_json()}
            output.json_line({"ok": True, **content})
        else:
            said = (
                advice_lines(advice, session.game.name, style)
                if session.status != "won"
                else ["The coach wins."]
            )
            output.clear_screen()
            output.result("", *drawing.draw(session, style), *said)
        if advice.move:
            time.sleep(delay)


def _advised(session: Session, suggest: Lexicon | None, *, for_people: bool) -> Iterator[Hint]:
    """The hint for each position in turn. It is followed when the next is asked for."""
    while session.state not in session.states[: session.cursor]:
        yield (advice := session.hint(suggest))
        if advice.move is None:
            return
        session.play([advice.move], for_people=for_people)
    yield Hint(None, "The coach is back where it was, and gives up.")
