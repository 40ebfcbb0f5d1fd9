"""The one-step commands: open the saved game, run one command of the mid-end, and print the reply.

`derived` makes one of any command. Those that are written out here have options that only the shell has.
"""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from fourplay.catalog import DEFAULT_GAME
from fourplay.cli import output
from fourplay.cli.options import AllOut, AsJson, AutoTake, GameName, Save, Suggest, grouped
from fourplay.cli.printer import MAKE_A_WORD, printer
from fourplay.cli.setup import DealFlags, ListFlags, PositionFlags, check_saved
from fourplay.commands import hints, reference, statistics, typed_lines
from fourplay.commands import retry as retrying
from fourplay.errors import BadInput, Remedy
from fourplay.midend.command import Call, Command
from fourplay.midend.reply import Reply
from fourplay.play.assistance import RUNGS, Rung
from fourplay.play.deal_request import Request
from fourplay.text import series


def step(call: Call, save: Path | None, as_json: bool) -> Reply:
    """A command that is not about the cards saves nothing, and its JSON is the answer's alone."""
    about_the_cards = call.changes_game or not call.command.skips_aids
    with printer(save, as_json, saving=about_the_cards) as out:
        reply = out.run(call)
        if as_json and not about_the_cards and not reply.error:
            out.warn(reply)
            data = reply.answers[-1].data
            for content in data.get("definitions", [data]):
                output.json_line(content)
        else:
            out.finish(reply)
        return reply


def derived(command: Command[...]) -> Callable[..., None]:
    """It takes the same words as at the prompt. A switch or an option among them can be given by name."""

    def run(save: Path | None, as_json: bool, words: list[str] | None = None, **named: Any) -> None:
        given = {name: str(value) for name, value in named.items() if value}
        step(command.with_words(words or [], given), save, as_json)

    def parameter(name: str, annotation: object, default: object = None) -> inspect.Parameter:
        return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)

    options, usage = [], []
    for each in command.parameters:
        if each.is_switch:
            switch = typer.Option(f"--{each.typed.placeholder}", help=each.typed.help)
            options.append(parameter(each.name, Annotated[bool, switch], False))
        elif each.typed.is_option:
            option = typer.Option(metavar=each.typed.placeholder, help=each.typed.help)
            options.append(parameter(each.name, Annotated[str | None, option]))
        else:
            usage.append(each.usage)
    if usage:
        argument = typer.Argument(metavar=" ".join(usage), show_default=False)
        options.insert(0, parameter("words", Annotated[list[str] | None, argument]))
    options += [parameter("save", Save), parameter("as_json", AsJson, False)]
    run.__signature__, run.__annotations__ = inspect.Signature(options), {}  # type: ignore[attr-defined]
    return run


def move(
    moves: Annotated[
        list[str],
        typer.Argument(metavar="MOVE...", help="One move or word, or several with commas between them."),
    ],
    auto_take: AutoTake = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    step(typed_lines.move(" ".join(moves), auto_take), save, as_json)


def retry(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[N] [MOVE]", help="By default the worst; a move to judge.")
    ] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    with printer(save, as_json) as out:
        reply = out.run(retrying.retry.with_words(words or []))
        tried = reply.answer(retrying.Retried)
        if tried:  # The position lasts only as long as this command.
            again = Remedy("To try a move", "retry", (str(tried.move_number), "MOVE"))
            offers = [again, Remedy("For the coach's choice", "review")]
            reply = reply._replace(answers=[replace(tried, offers=offers)])
        out.finish(reply)


@grouped
def hint(
    *,
    game: GameName = None,
    nudge: Annotated[bool, typer.Option("--nudge", help="Say only where to look.")] = False,
    clue: Annotated[bool, typer.Option("--clue", help="Give the meaning of a good word.")] = False,
    word: Annotated[bool, typer.Option("--word", help="Name that word.")] = False,
    with_move: Annotated[
        bool | None, typer.Option("--move/--no-move", help="Name the best move. It counts as assistance.")
    ] = None,
    spot: Annotated[int | None, typer.Option(metavar="N", help="List all of a spot's words.")] = None,
    detail: Annotated[
        bool, typer.Option("--detail", help="Add the cards and moves that would carry each spot on.")
    ] = False,
    suggest: Suggest = None,
    all_out: AllOut = False,
    position: PositionFlags,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """See which words the cards can make, or get a clue or a move.

    With `--json` it also names the move, which counts as assistance, unless you give `--no-move`.
    """
    asked: dict[Rung, bool | None] = {"nudge": nudge, "clue": clue, "word": word, "move": with_move}
    rungs = [rung for rung in RUNGS if asked[rung] or rung == game]  # `hint clue` is as at the prompt.
    if len(rungs) > 1:
        raise BadInput(f"{series(f'--{rung}' for rung in rungs)} are steps of help. Give only one of them.")
    if spot not in (None, 1, 2, 3, 4):
        raise BadInput(
            f"There is no spot {spot}.", Remedy("Name one from 1 to 4", "hint", options={"spot": "2"})
        )
    name, typed = None if game in RUNGS else game, position.answers()

    def rung(usual: Rung | None) -> Rung | None:
        """None stands for the words."""
        if rungs:
            return rungs[0]
        if with_move is False or detail:
            return None
        return "move" if as_json else usual

    with printer(save, as_json, suggest=suggest, all_out=all_out) as out:
        if typed:
            rules = DealFlags(name).rules
            with lists.added_to(Request(rules, position=typed)) as request:
                wanted = rung(None if rules.uses_words else "move")
                reply = out.run(hints.hint_for(request, wanted, spot, detail))
        else:
            scene = out.saved_scene()
            check_saved(scene.game, name, lists, "For real cards, give --field and --tops.")
            wanted = rung(None if scene.game.uses_words and scene.view.status == "playing" else "nudge")
            words = hints.detail() if detail and not spot else hints.words(spot)
            reply = _with_an_example(out.run(hints.hint(wanted) if wanted else words))
        out.finish(reply)


def _with_an_example(reply: Reply) -> Reply:
    """A word hint shows how to make a word. It picks none, since a word that is ready may well lose."""
    answer, scene = reply.answer(hints.WordHint), reply.scene
    if not (answer and answer.choice.ready.words and scene and scene.may_type_words):
        return reply
    if any(words.dead for words in answer.choice.spots.values()):
        return reply
    return reply._replace(answers=[replace(answer, offers=[MAKE_A_WORD, *answer.offers])])


@grouped
def define(
    *,
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")],
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    with lists.added_to(Request(DEFAULT_GAME)) as request:
        reply = step(reference.define(typed, request if lists.given else None), save, as_json)
    if not all(each["meanings"] for each in reply.answers[-1].data["definitions"]):
        raise typer.Exit(output.NO)


@grouped
def wordbook(
    *,
    every: Annotated[
        bool, typer.Option("--all", help="Give every word's meaning, not just today's.")
    ] = False,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    with lists.added_to(Request(DEFAULT_GAME)) as request:
        step(statistics.wordbook(every, request._replace(words=request.words or "standard")), save, as_json)


WRITTEN_OUT: dict[str, Callable[..., None]] = {
    each.__name__: each for each in (move, retry, hint, define, wordbook)
}
