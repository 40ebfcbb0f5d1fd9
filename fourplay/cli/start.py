"""The commands that start a game, or go back to one."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated

import typer

from fourplay.analysis import analyst_for
from fourplay.cli import lines, output
from fourplay.cli.options import AllOut, AsJson, ForBaseball, GameName, Save, Suggest, grouped
from fourplay.cli.printer import Printer, printer
from fourplay.cli.prompt import converse
from fourplay.cli.setup import DealFlags, ListFlags, OptionFlags, PositionFlags, Stack, WonSave
from fourplay.errors import BadInput, Remedy
from fourplay.session import commands
from fourplay.session.dealer import Request
from fourplay.session.history import past_game
from fourplay.session.reply import Reply
from fourplay.session.session import GameOptions
from fourplay.text import quoted

LONGEST_DELAY = 600

AnyDeal = Annotated[bool, typer.Option("--any-deal", help="Do not check that a random deal can be won.")]


def deal(out: Printer, request: Request, lists: ListFlags) -> Reply:
    """A game that is not saved is one to watch."""
    with lists.added_to(request) as whole:
        return (commands.deal if out.midend.saving else commands.watch)(out.midend, whole)


def _request(setup: DealFlags, flags: OptionFlags, any_deal: bool, save: Save) -> Request:
    return setup.request(save)._replace(winnable=False if any_deal else None, options=flags.options())


@grouped
def new(
    setup: DealFlags,
    flags: OptionFlags,
    lists: ListFlags,
    any_deal: AnyDeal = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game, save it and show it."""
    with printer(save, as_json) as out:
        out.finish(deal(out, request := _request(setup, flags, any_deal, save), lists))
        if not as_json:
            example = Remedy("To move", "move", (request.rules.examples[0][0],))
            output.result(out.tip("", example, Remedy("For the rules", "rules", (request.rules.name,))))


@grouped
def play(
    setup: DealFlags,
    flags: OptionFlags,
    lists: ListFlags,
    any_deal: AnyDeal = False,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game at the prompt."""
    request = _request(setup, flags, any_deal, save)
    with printer(save, as_json, at_prompt=True, suggest=suggest) as out:
        if request.day and not (as_json or lists.given or request.practice or request.difficulty):
            converse(
                out, commands.daily(out.midend, request.rules.name, str(request.day), options=request.options)
            )
        else:
            converse(out, deal(out, request, lists))


@grouped
def resume(
    flags: OptionFlags,
    number: Annotated[
        str, typer.Argument(metavar="N", help="From `fourplay games`.", show_default=False)
    ] = "",
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Carry on at the prompt with the saved game, or an earlier one."""
    with printer(save, as_json, at_prompt=True, suggest=suggest) as out:
        converse(out, commands.resume(out.midend, number, options=flags.options()))


@grouped
def companion(
    *,
    game: GameName = None,
    midway: Annotated[
        bool, typer.Option("--midway", help="Join a game part-way: it asks what lies there.")
    ] = False,
    position: PositionFlags,
    stack: Stack = None,
    won_save: WonSave = None,
    flags: OptionFlags,
    lists: ListFlags,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Follow a game of real cards, typing each card once."""
    request = DealFlags(game, stack=stack, won_save=won_save).request(save)
    request = request._replace(real=True, position=position.answers() or None, options=flags.options())
    needs_stack = request.rules.dealt_as_words and not (stack or won_save)
    saved = past_game(None, save).session if needs_stack else None
    if saved and saved.deal.real and saved.status == "won" and saved.game.sequel == request.rules.name:
        request, needs_stack = request._replace(after=saved), False
    if as_json and midway and request.position is None:
        raise BadInput("--midway asks questions of a person. With --json, give the position as options.")
    with printer(save, as_json, at_prompt=True, suggest=suggest) as out:
        asking = not as_json and (midway or needs_stack)
        converse(
            out, _deal_by_asking(out, request, lists, needs_stack) if asking else deal(out, request, lists)
        )


def _deal_by_asking(out: Printer, request: Request, lists: ListFlags, needs_stack: bool) -> Reply:
    """Ask until the answers make sense. Enter keeps an earlier answer, so that a slip costs one line."""
    out.midend.file.check_replaceable()
    questions = (
        {"stack": request.deal_question} if needs_stack else analyst_for(request.rules()).position_questions
    )
    answers = dict(request.position or {})
    while True:
        for key, question in questions.items():
            output.result(f"{question} Enter keeps {quoted(answers[key])}." if answers.get(key) else question)
            if (line := next(lines.piped_lines(), None)) is None:
                raise BadInput("The input ended before the game was described. Start again.")
            answers[key] = line.strip() or answers.get(key, "")
        told = request._replace(typed=answers["stack"]) if needs_stack else request._replace(position=answers)
        if not (reply := deal(out, told, lists)).error or not questions:
            return reply
        output.message(str(reply.error))


@grouped
def demo(
    *,
    setup: DealFlags,
    delay: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The pause at each move: 1.5 on a terminal.")
    ] = None,
    suggest: Suggest = None,
    all_out: AllOut = False,
    for_baseball: ForBaseball = False,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Watch the coach play."""
    if delay is None:
        delay = 1.5 if sys.stdout.isatty() and not as_json else 0
    if not 0 <= delay <= LONGEST_DELAY:
        raise BadInput(f"--delay is a number of seconds from 0 to {LONGEST_DELAY}.")
    options = GameOptions(True, setup.rules.has_hand, all_out=all_out, for_baseball=for_baseball)
    with printer(save, as_json, saving=False, suggest=suggest) as out:
        out.check(reply := deal(out, setup.request(save)._replace(options=options), lists))
        out.warn(reply)
        seen = []
        while (reply := commands.hint(out.midend, "move")).scene and reply.scene.view not in seen:
            seen.append(reply.scene.view)
            if not as_json:
                output.console().clear()
            out.finish(replace(reply, result=None))
            if commands.follow(out.midend).error:
                return
            time.sleep(delay)
        output.message("The coach is back where it was, and gives up.")


BY_NAME: dict[str, Callable[..., None]] = {
    each.__name__: each for each in (new, play, resume, companion, demo)
}
