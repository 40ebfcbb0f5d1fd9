"""How a command is declared. The shell, the prompt, the table and the page take their lists from COMMANDS."""

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any, Concatenate, Generic, Literal, NamedTuple, ParamSpec

from fourplay.errors import BadInput, IllegalMove, Remedy
from fourplay.midend.answers import Answer
from fourplay.midend.assisting import ALWAYS, GOING_BACK, LABEL, LABEL_FOR_GOING_BACK
from fourplay.midend.context import Context
from fourplay.midend.parameters import Parameter, assigned, parameters_of, values_of
from fourplay.play.session import AnySession
from fourplay.text import quoted

P = ParamSpec("P")
Body = Callable[Concatenate[Context, P], Answer | None]

Listing = Literal["shell", "prompt", "menu"]  # The table and the page each have a menu in a game.
EVERYWHERE: tuple[Listing, ...] = ("shell", "prompt", "menu")
TYPED: tuple[Listing, ...] = ("shell", "prompt")
UNLISTED: tuple[Listing, ...] = ()  # A front end runs it for a tap, a key or a screen of its own.

BACK_TO_THE_GAME = Remedy("Back to the game", "resume")
COMMANDS: dict[str, "Command[...]"] = {}


def any_game(session: AnySession) -> bool:
    return True


def always(context: Context) -> bool:
    return True


def while_playing(context: Context) -> bool:
    return context.current.on_table.status == "playing"


@dataclass(eq=False)
class Command(Generic[P]):
    """Calling one with its arguments gives a `Call`, which `Midend.run` runs."""

    body: Body[P]
    label: str  # For a button or a menu.
    topic: str  # For a page of help.
    changes_game: bool  # It moves in the open game, or changes its rules. Giving help is no such change.
    searches: bool  # It may be slow, so a front end stays responsive while it runs.
    applies_to: Callable[[AnySession], bool] | None  # Which games have it. With None it needs no game.
    ready: Callable[[Context], object]  # Whether it would do anything now.
    listed: Collection[Listing]
    skips_aids: bool  # It is not about the cards. Its scene has no aids, so nothing counts as help given.
    in_second_try: bool  # It may run while a mistake is being tried again.
    background: bool  # The player did not ask for it, so it cancels no search and is never refused.

    def __call__(self, /, *args: P.args, **kwargs: P.kwargs) -> "Call":
        return Call(self, args, kwargs, self.changes_game)

    @property
    def name(self) -> str:
        return self.body.__name__

    @property
    def help(self) -> str:
        return (self.body.__doc__ or "").splitlines()[0]

    @property
    def warned_help(self) -> str:
        """For a page of help, which cannot know whether the game is assisted already."""
        if self.name not in (*ALWAYS, *GOING_BACK):
            return self.help
        return f"{self.help.rstrip('.')} {LABEL if self.name in ALWAYS else LABEL_FOR_GOING_BACK}."

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(parameters_of(self.body))

    @property
    def takes_text(self) -> bool:
        """Can a player give all that it needs? If not, only code can call it."""
        _, *own = inspect.signature(self.body).parameters.values()
        needed = {each.name for each in own if each.default is each.empty}
        return needed <= {each.name for each in self.parameters}

    @property
    def questions(self) -> dict[str, str]:
        """What a form asks before it runs the command, by parameter."""
        return {each.name: each.typed.question for each in self.parameters if each.typed.question}

    def with_words(self, words: Sequence[str], named: Mapping[str, str] = {}) -> "Call":
        """The call for what a player typed after its name. Raises BadInput or MoveError."""
        texts = assigned(self.parameters, words)
        if texts is None:
            raise self._wrong_usage()
        return self.with_texts({**texts, **named})

    def with_texts(self, texts: Mapping[str, str]) -> "Call":
        """The call for a form, which has text by each parameter's name. Raises BadInput or MoveError."""
        unknown = texts.keys() - {each.name for each in self.parameters}
        if unknown:
            raise BadInput(f"{self.name} has no parameter called {quoted(min(unknown))}.")
        values = values_of(self.parameters, texts)
        if any(each.required and each.name not in values for each in self.parameters):
            raise self._wrong_usage()
        return Call(self, (), values, self.changes_game)

    def is_ready(self, context: Context) -> bool:
        if self.applies_to is None:
            return True
        if context.state.current is None or self.must_wait(context):
            return False
        return self.applies_to(context.session) and bool(self.ready(context))

    def must_wait(self, context: Context) -> bool:
        """Would it act on the game behind a second try?"""
        return context.current.second_try is not None and not self.in_second_try

    def no_use_in(self, session: AnySession) -> IllegalMove:
        return IllegalMove(
            f"This game ({session.game.title}, {session.deal.name}) has no use for {self.name}"
        )

    def _wrong_usage(self) -> BadInput:
        usage = tuple(each.usage for each in self.parameters)
        return BadInput(f"That does not fit {self.name}.", Remedy("Type it like this", self.name, usage))


class Call(NamedTuple):
    """A command with its arguments."""

    command: Command[...]
    args: tuple[Any, ...]
    kwargs: Mapping[str, Any]
    changes_game: bool

    def run(self, context: Context) -> None:
        """Do it, by itself or as a part of another command."""
        command = self.command
        if command.applies_to:
            session = context.session
            if not command.applies_to(session):
                raise command.no_use_in(session)
            if command.must_wait(context):
                raise IllegalMove(
                    f"A mistake is being tried again, so {command.name} must wait", BACK_TO_THE_GAME
                )
        with context.keeping_a_finished_game() if self.changes_game else nullcontext():
            answer = command.body(context, *self.args, **self.kwargs)
        if answer:
            context.answers.append(answer)
        current = context.state.current
        if current:
            current.last_reported_move = min(current.last_reported_move, current.session.cursor)
        if current and current.lesson:
            current.lesson.keep_to(current.session)


class Topic(NamedTuple):
    """Commands that belong together on a page of help."""

    title: str

    def command(
        self,
        label: str,
        *,
        changes_game: bool = False,
        searches: bool = False,
        applies_to: Callable[[AnySession], bool] | None = any_game,
        ready: Callable[[Context], object] = always,
        listed: Collection[Listing] = EVERYWHERE,
        skips_aids: bool = False,
        in_second_try: bool = False,
        background: bool = False,
    ) -> Callable[[Body[P]], Command[P]]:
        """Declare a function as a command. The first line of its docstring is its line of help.

        A new name must not have four letters, or it would stand in the way of a word at the prompt.
        """

        def declare(body: Body[P]) -> Command[P]:
            traits = changes_game, searches, applies_to, ready, listed, skips_aids, in_second_try, background
            command = Command(body, label, self.title, *traits)
            COMMANDS[command.name] = command
            return command

        return declare


PLAYING = Topic("Playing")
HELP = Topic("Help")
RECORDS = Topic("Your games")
REFERENCE = Topic("Reference")
TOPICS = PLAYING, HELP, RECORDS, REFERENCE


def listed_in(listing: Listing) -> dict[str, Command[...]]:
    return {name: command for name, command in COMMANDS.items() if listing in command.listed}


def put_first(*files: ModuleType) -> None:
    """Lists and menus begin with the commands of these files, in this order."""
    place_of = {file.__name__: place for place, file in enumerate(files)}
    for command in sorted(COMMANDS.values(), key=lambda each: place_of.get(each.body.__module__, len(files))):
        COMMANDS[command.name] = COMMANDS.pop(command.name)


def offer(name: str, *arguments: str) -> Remedy:
    """A command as a next step, under its own label."""
    return Remedy(COMMANDS[name].label, name, arguments)
