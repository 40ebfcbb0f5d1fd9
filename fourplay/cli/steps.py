"""The one-step commands: open the saved game, run one command of the table, and print the reply."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from fourplay.cli import output
from fourplay.cli.options import AllOut, AsJson, AutoTake, GameName, Save, Suggest, grouped
from fourplay.cli.printer import printer
from fourplay.cli.setup import DealFlags, ListFlags, PositionFlags, check_saved
from fourplay.errors import BadInput, Remedy
from fourplay.session import clock, commands
from fourplay.session.commands import Command
from fourplay.session.dealer import Request
from fourplay.session.help import RUNGS, Rung
from fourplay.session.midend import Midend
from fourplay.session.reply import Reply
from fourplay.session.retry import Retried
from fourplay.text import series


def step(save: Path | None, as_json: bool, command: Callable[[Midend], Reply]) -> None:
    with printer(save, as_json) as out:
        out.finish(command(out.midend))


def report(save: Path | None, as_json: bool, command: Callable[[Midend], Reply]) -> Reply:
    """Like `step`, for a command that is not about the saved game. Its JSON is the answer's alone."""
    with printer(save, as_json, saving=False) as out:
        out.check(reply := command(out.midend))
        if as_json:
            out.warn(reply)
            data = reply.answers[-1].data
            for content in data.get("definitions", [data]):
                output.json_line(content)
        else:
            out.print(reply)
        return reply


def from_table(command: Command[...]) -> Callable[..., None]:
    """A command that needs no options of its own. It takes the same words as at the prompt."""
    run = report if command in (commands.stats, commands.rules) else step

    def bare(save: Save = None, as_json: AsJson = False) -> None:
        run(save, as_json, command)

    def with_words(words: list[str] | None = None, save: Save = None, as_json: AsJson = False) -> None:
        run(save, as_json, lambda midend: command(midend, *command.checked(words or [])))

    argument = typer.Argument(metavar=command.usage, show_default=False)
    with_words.__annotations__["words"] = Annotated[list[str] | None, argument]
    bare.__doc__ = with_words.__doc__ = command.meaning
    return with_words if command.usage else bare


def move(
    moves: Annotated[list[str], typer.Argument(metavar="MOVE...", help="Such as: a1, 12, take 2")],
    auto_take: AutoTake = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Make a move, or several with commas between them."""
    step(
        save,
        as_json,
        lambda midend: commands.obey(midend, " ".join(moves), moves_only=True, auto_take=auto_take),
    )


def allow(
    word: Annotated[str, typer.Argument(metavar="WORD")],
    always: Annotated[bool, typer.Option("--always", help="In every new game too.")] = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Accept a word in the saved game, as a house rule."""
    step(save, as_json, lambda midend: commands.allow(midend, word, *["always"] * always))


def retry(
    number: Annotated[
        str, typer.Argument(metavar="[N]", help="By default, the worst.", show_default=False)
    ] = "",
    moves: Annotated[list[str] | None, typer.Argument(metavar="[MOVE]", help="The move to judge.")] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """See the position before a mistake, or have another move judged there."""
    with printer(save, as_json) as out:
        reply = commands.retry(out.midend, number, *moves or ())
        if tried := reply.answer(Retried):  # The position lasts only as long as this command.
            again = Remedy("To try a move", "retry", (str(tried.move_number), "MOVE"))
            offers = [again, Remedy("For the coach's choice", "review")]
            reply = replace(reply, answers=[replace(tried, offers=offers)])
        out.finish(reply)


@grouped
def hint(
    *,
    game: GameName = None,
    nudge: Annotated[bool, typer.Option("--nudge", help="Say only where to look.")] = False,
    clue: Annotated[bool, typer.Option("--clue", help="Give the meaning of a good word.")] = False,
    word: Annotated[bool, typer.Option("--word", help="Name that word.")] = False,
    with_move: Annotated[
        bool | None, typer.Option("--move/--no-move", help="Name the move. The game is then assisted.")
    ] = None,
    spot: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=4, help="List all of a spot's words.")
    ] = None,
    suggest: Suggest = None,
    all_out: AllOut = False,
    position: PositionFlags,
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Viable words, a nudge, a clue or a move."""
    asked: dict[Rung, bool | None] = {"nudge": nudge, "clue": clue, "word": word, "move": with_move}
    if named := next((rung for rung in RUNGS if rung == game), None):  # `hint clue`, as at the prompt.
        asked[named], game = True, None
    if len(rungs := [rung for rung, wanted in asked.items() if wanted]) > 1:
        raise BadInput(f"{series(f'--{rung}' for rung in rungs)} are steps of help. Give only one of them.")
    with printer(save, as_json, suggest=suggest, all_out=all_out) as out:
        midend, typed = out.midend, position.answers()
        rules = DealFlags(game).rules if typed else type(midend.session.game)
        has_words = rules.uses_words and (typed or midend.session.status == "playing")
        rung = rungs[0] if rungs else "move" if with_move is None and (as_json or not has_words) else None
        if typed:
            with lists.added_to(Request(rules, position=typed)) as request:
                reply = commands.hint_for(midend, request, rung, spot)
        else:
            check_saved(midend.session, game, lists, "For real cards, give --field and --tops.")
            reply = commands.hint(midend, rung) if rung else commands.words(midend, str(spot or ""))
        out.finish(reply)


@grouped
def define(
    *,
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")],
    lists: ListFlags,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Say what words mean, the ordinary sense first."""
    with lists.added_to(Request(DealFlags().rules)) as request:
        reply = report(
            save,
            as_json,
            lambda midend: commands.define(midend, *typed, request=request if lists.given else None),
        )
    if not all(each["meanings"] for each in reply.answers[-1].data["definitions"]):
        raise typer.Exit(output.NO)


def games(
    every: Annotated[bool, typer.Option("--all", help="List the older ones too.")] = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """List the saved game and the earlier ones, with their results."""
    report(save, as_json, lambda midend: commands.games(midend, "all" * every))


def calendar(
    game: GameName = None,
    month: Annotated[str | None, typer.Option(metavar="YYYY-MM", help="By default, this one.")] = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """A month of daily deals, and how yours went."""
    if month:
        clock.read_month(month)  # Or a wrong one would be taken for a game's name.
    report(save, as_json, lambda midend: commands.calendar(midend, *filter(None, (game, month))))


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
    """The words that you have made, and those new today."""
    with lists.added_to(Request(DealFlags().rules)) as request:
        listed = request._replace(words=request.words or "standard")
        report(save, as_json, lambda midend: commands.wordbook(midend, "all" * every, request=listed))


BY_NAME: dict[str, Callable[..., None]] = {
    each.__name__: each for each in (move, allow, retry, hint, define, games, calendar, wordbook)
}
