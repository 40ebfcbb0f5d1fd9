"""A line as it is typed: moves and commands, with commas between. When one is refused, those before stand."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

from fourplay.commands import moving, real_deck
from fourplay.errors import AmbiguousMove, MalformedMove, MoveError, Remedy
from fourplay.midend.aids import may_type_words
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import PLAYING, REFERENCE, UNLISTED, Call, Command, listed_in
from fourplay.midend.context import Context
from fourplay.midend.parameters import Text, Typed
from fourplay.play.session import GameOptions
from fourplay.text import quoted

LINE_LIMIT = 10_000
ALIASES = {".": "follow", "?": "help", "exit": "quit", "history": "games"}
FIRST_COMMANDS = "hint", "words", "hand", "undo", "show", "rules", "define", "new", "help", "quit"


@PLAYING.command("Move", changes_game=True, listed=["shell"], in_second_try=True)
def move(context: Context, text: Text, auto_take: bool | None = None) -> None:
    """Move a card, or type a word to make it from the cards."""
    session = context.session
    session.set_options(GameOptions(auto_take).over(session.options))
    _do_each(context, text, lambda piece: _make(context, piece))


def _make(context: Context, piece: str) -> None:
    """A piece that is no move may be a command that was typed in the wrong place."""
    try:
        moving.enter(piece).run(context)
    except AmbiguousMove:
        raise
    except MoveError:
        command = _command_in(piece)
        if command is None or command.name not in listed_in("shell"):
            raise
        by_itself = Remedy("Give it by itself", command.name, tuple(piece.split()[1:]))
        raise MalformedMove(f"{quoted(command.name)} is a command, not a move", by_itself) from None


@PLAYING.command("Line", changes_game=True, searches=True, listed=UNLISTED, in_second_try=True)
def _line(context: Context, text: str) -> None:
    _do_each(context, text, lambda piece: _do(context, piece))


def line(text: str) -> Call:
    """The call for a line of the prompt. One that only looks or searches keeps no other copy waiting."""
    commands = (_command_in(piece) for piece in _pieces(text))
    return _line(text)._replace(changes_game=any(each is None or each.changes_game for each in commands))


def _pieces(text: str) -> list[str]:
    text = re.sub(r"^\s*(?:fourplay +)?(?:move +(?=\S))?|#.*", "", text)  # As it is typed in the shell.
    return [piece.strip() for piece in text.split(",") if piece.strip()]


def _command_in(piece: str) -> Command[...] | None:
    name = piece.split()[0].lower()
    return listed_in("prompt").get(ALIASES.get(name, name))


def _do_each(context: Context, text: str, do: Callable[[str], None]) -> None:
    if len(text) > LINE_LIMIT:
        raise MalformedMove(f"The line is too long: the limit is {LINE_LIMIT:,} characters")
    pieces = _pieces(text)
    if not pieces:
        raise MalformedMove("There is no move here: type one, or several with commas between them")
    if context.current.deck_answers and real_deck.is_suit(text) and not _command_in(text):
        pieces = [text]
    for piece in pieces:
        context.piece = piece if "," in text else ""
        do(piece)
        if any(isinstance(answer, Farewell) for answer in context.answers):
            return


def _do(context: Context, piece: str) -> None:
    session, command = context.session, _command_in(piece)
    name, *words = piece.split()
    if piece in map(str, range(1, len(context.findings.choices) + 1)):
        moving.choose(int(piece)).run(context)
    elif command and (command.applies_to is None or command.applies_to(session)):
        with suppress(MoveError):  # Whoever types QUIT or UNDO may have meant the word that lies there.
            session.game.expand(session.state, f"spell {name}")
            if may_type_words(context):
                context.tell(f"To build the word {name.upper()} instead, type `spell {name.lower()}`.")
        command.with_words(words).run(context)
    else:
        try:
            moving.enter(piece).run(context)
        except MalformedMove as error:
            if command:
                raise command.no_use_in(session) from None
            more = [Remedy("See the commands", "help")] if context.mode.interactive else []
            raise MalformedMove(error.problem, *error.remedies, *more) from None


@REFERENCE.command("Help", listed=["prompt"], in_second_try=True)
def help(context: Context, topic: Annotated[str, Typed("NAME")] = "") -> Answer:
    """Say what a command does. `help all` explains every one."""
    session = context.session
    usable = {
        name: command
        for name, command in listed_in("prompt").items()
        if command.applies_to is None or command.applies_to(session)
    }
    data = {"commands": [*usable, *ALIASES]}
    if topic.lower() == "all":
        return Answer(lines=list(map(_explained, usable.values())), data=data)
    if topic:
        command = _command_in(topic)
        if command is None:
            raise MalformedMove(
                f"There is no command called {quoted(topic)}", Remedy("See them all", "help", ("all",))
            )
        return Answer(lines=[_explained(command)], data=data)
    first = [name for name in FIRST_COMMANDS if name in usable]
    if not session.game.uses_words:
        first = [name for name in first if name not in ("words", "define")]
    others = ", ".join(name for name in usable if name not in first)
    lines = [
        Line("Moves (put commas between several):", tone="heading"),
        *(Line(meaning, example) for example, meaning in session.game.examples),
        Line("Commands:", tone="heading"),
        *(_explained(usable[name]) for name in first),
        Line(f"Other commands: {others}.", tone="quiet"),
    ]
    return Answer(lines=lines, data=data)


def _explained(command: Command[...]) -> Line:
    return Line(
        command.warned_help, " ".join([command.name, *(first.usage for first in command.parameters[:1])])
    )


class Farewell(Answer):
    """The player wants to leave."""


@PLAYING.command("Quit", listed=["prompt"], in_second_try=True)
def quit(context: Context) -> Answer:
    """Stop playing. The game is saved."""
    if not context.mode.interactive:
        raise MalformedMove("The dialogue ends when its input ends. To build a word, type spell first")
    return Farewell()
