"""The commands that start a game, or go back to one."""

import sys
import time
from collections.abc import Callable
from typing import Annotated

import typer

from fourplay.catalog import analyst_for
from fourplay.cli import lines, output
from fourplay.cli.options import AllOut, AsJson, ForBaseball, GameName, Save, Suggest, grouped
from fourplay.cli.printer import Printer, printer
from fourplay.cli.prompt import converse
from fourplay.cli.setup import THE_DEAL, DealFlags, ListFlags, OptionFlags, PositionFlags, Stack, WonSave
from fourplay.commands import dealing, hints, history
from fourplay.errors import BadInput, Remedy
from fourplay.midend.parameters import read_number
from fourplay.midend.reply import Reply
from fourplay.play.deal_request import Request
from fourplay.play.session import GameOptions
from fourplay.records import earlier_games, save_format
from fourplay.records.save_file import SaveFile
from fourplay.text import quoted

LONGEST_DELAY = 600

AnyDeal = Annotated[
    bool,
    typer.Option(
        "--any-deal", help="Skip the check that a random deal can be won.", rich_help_panel=THE_DEAL
    ),
]


def deal(out: Printer, request: Request, lists: ListFlags) -> Reply:
    with lists.added_to(request) as whole:
        return out.run(dealing.deal(whole))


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
    """Deal a new game and show its cards."""
    request = _request(setup, flags, any_deal, save)
    with printer(save, as_json) as out:
        reply = deal(out, request, lists)
        out.finish(reply)
        if reply.scene and not as_json:
            offers = out.ways_to_begin(reply.scene)
            if reply.scene.game.uses_words:
                offers.append(Remedy("To see the words that you can make", "hint"))
            output.result(out.tip("", *offers, Remedy("For the rules", "rules", (request.rules.name,))))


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
    """Play a new game here, typing one move a line."""
    request = _request(setup, flags, any_deal, save)
    with printer(save, as_json, at_prompt=True, suggest=suggest) as out:
        if request.day and not (as_json or lists.given or request.practice or request.difficulty):
            converse(out, out.run(dealing.daily(request.rules, request.day, request.options)))
        else:
            converse(out, deal(out, request, lists))


@grouped
def resume(
    flags: OptionFlags,
    number: Annotated[
        str,
        typer.Argument(
            metavar="N", help="An earlier game, as numbered by `fourplay games`.", show_default=False
        ),
    ] = "",
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Carry on with a saved game, typing one move a line."""
    with printer(save, as_json, at_prompt=True, suggest=suggest) as out:
        converse(out, out.run(history.resume(read_number(number) if number else None, flags.options())))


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
    """Get hints while you play with real cards."""
    request = DealFlags(game, stack=stack, won_save=won_save).request(save)
    request = request._replace(real=True, position=position.answers() or None, options=flags.options())
    needs_stack = request.rules.dealt_as_words and not (stack or won_save)
    saved = save_format.opened(earlier_games.path_of(None, save)) if needs_stack else None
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
    SaveFile(out.save).check_replaceable()
    questions = (
        {"stack": request.deal_question} if needs_stack else analyst_for(request.rules()).position_questions
    )
    answers = dict(request.position or {})
    while True:
        for key, question in questions.items():
            output.result(f"{question} Enter keeps {quoted(answers[key])}." if answers.get(key) else question)
            line = next(lines.piped_lines(), None)
            if line is None:
                raise BadInput("The input ended before the game was described. Start again.")
            answers[key] = line.strip() or answers.get(key, "")
        described = (
            request._replace(typed=answers["stack"]) if needs_stack else request._replace(position=answers)
        )
        reply = deal(out, described, lists)
        if not reply.error or not questions:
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
    """Watch the computer play a game, and explain each move (it counts as assistance for those cards)."""
    if delay is None:
        delay = 1.5 if sys.stdout.isatty() and not as_json else 0
    if not 0 <= delay <= LONGEST_DELAY:
        raise BadInput(f"--delay is a number of seconds from 0 to {LONGEST_DELAY}.")
    options = GameOptions(True, setup.rules.has_hand, all_out=all_out, for_baseball=for_baseball)
    with printer(save, as_json, saving=False, suggest=suggest) as out:
        reply = deal(out, setup.request(save)._replace(options=options), lists)
        out.check(reply)
        out.warn(reply)
        seen = []
        while True:
            reply = out.run(hints.hint("move"))
            if not reply.scene or reply.scene.view in seen:
                break
            seen.append(reply.scene.view)
            if not as_json:
                output.console().clear()
            out.finish(reply._replace(result=None))
            if out.run(hints.follow()).error:
                return
            time.sleep(delay)
        output.message("The coach is back where it was, and gives up.")


BY_NAME: dict[str, Callable[..., None]] = {
    each.__name__: each for each in (new, play, resume, companion, demo)
}
