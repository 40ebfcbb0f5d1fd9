"""Following a game that is played with real cards."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from fourplay.analysis import analyst_for
from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson, GameName, RealTable, Save, Stack, Suggest, WonSave, grouped
from fourplay.cli.setup import ListOptions, MannerOptions, Setup
from fourplay.cli.start import sit_down
from fourplay.cli.typed_lines import piped_lines
from fourplay.errors import BadInput
from fourplay.session.dealer import STACK_QUESTION, Request
from fourplay.session.keeper import Keeper
from fourplay.session.saves import SaveFile
from fourplay.session.session import AnySession, Manner
from fourplay.text import quoted


@grouped
def companion(
    *,
    game: GameName = None,
    midway: Annotated[
        bool, typer.Option("--midway", help="Join a game part-way: it asks what lies there.")
    ] = False,
    table: RealTable,
    stack: Stack = None,
    won_save: WonSave = None,
    manner: MannerOptions,
    lists: ListOptions,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Follow a game of real cards, typing each card once."""
    keeper = Keeper(SaveFile(save))
    keeper.file.check_replaceable()
    request = Setup(game, stack=stack, won_save=won_save).request(save)
    request = request._replace(real=True, position=table.answers() or None, manner=manner.over(Manner()))
    if request.rules.dealt_as_words and not (stack or won_save):
        request = request._replace(after=_just_won(request, save))
    needs_stack = request.rules.dealt_as_words and not (stack or request.after)
    if as_json and midway and request.position is None:
        raise BadInput("--midway asks questions of a person. With --json, give the position as options.")
    if as_json or not (midway or needs_stack):
        session = lists.deal(request)
    else:
        session = _by_asking(request, lists, needs_stack=needs_stack)
    sit_down(session, keeper, suggest, as_json)


def _just_won(request: Request, save: Path | None) -> AnySession | None:
    """The saved game, if it was followed to a win that this game carries on from."""
    with suppress(BadInput):
        saved = SaveFile(save).load()
        if saved.deal.real and saved.status == "won" and saved.game.sequel == request.rules.name:
            return saved
    return None


def _by_asking(request: Request, lists: ListOptions, *, needs_stack: bool) -> AnySession:
    """Ask until the answers make sense. Enter keeps an earlier answer, so that a slip costs one line."""
    questions = {"stack": STACK_QUESTION} if needs_stack else analyst_for(request.rules()).position_questions
    answers = dict(request.position or {})
    while True:
        for key, question in questions.items():
            kept = f" Enter keeps {quoted(answers[key])}." if answers.get(key) else ""
            output.result(*output.wrapped(question + kept))
            if (line := next(piped_lines(), None)) is None:
                raise BadInput("The input ended before the game was described. Start again.")
            answers[key] = line.strip() or answers.get(key, "")
        try:
            if needs_stack:
                return lists.deal(request._replace(typed=answers["stack"]))
            return lists.deal(request._replace(position=answers))
        except BadInput as error:
            output.message(str(error))
