"""From the SETUP options to a request for the dealer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fourplay.cli import old_output as output
from fourplay.cli import options
from fourplay.cli.words.sources import Reader
from fourplay.errors import BadInput
from fourplay.games import GAMES, game_named
from fourplay.games.base import AnyGame
from fourplay.session import clock, dealer
from fourplay.session.dealer import Listener, Materials, Request
from fourplay.session.levels import LEVELS, level_named
from fourplay.session.saves import SaveFile
from fourplay.session.session import AnySession, Manner
from fourplay.text import series
from fourplay.words.lexicon import Lexicon


class ListOptions(NamedTuple):
    """What a word game is played with."""

    words: options.Words = None
    reader: Reader = Reader()

    @property
    def given(self) -> bool:
        return self.words is not None or any(self.reader)

    def materials(self, rules: type[AnyGame]) -> Materials:
        if self.given and not rules.uses_words:
            output.message(f"{rules.title} has no word list or letter deck, so those options do nothing.")
            return Materials()
        reader = self.reader
        overrides = reader.overrides() if any(reader._replace(deck=None, language=None)) else None
        return Materials(self.words, str(reader.deck) if reader.deck else None, reader.language, overrides)

    @contextmanager
    def listener(self) -> Iterator[Listener]:
        with output.reading(self.words or "") as progress:
            yield Listener(output.message, progress)

    def game(self, rules: type[AnyGame]) -> AnyGame:
        with self.listener() as listener:
            return dealer.game_for(rules, self.materials(rules), listener)

    def deal(self, request: Request) -> AnySession:
        with self.listener() as listener:
            return dealer.deal(request._replace(materials=self.materials(request.rules)), listener)


class Setup(NamedTuple):
    """Which game, and which deal."""

    game: options.GameName = None
    deal: Annotated[int | None, typer.Option(metavar="N", help="A deal number.")] = None
    cards: Annotated[str | None, typer.Option(metavar="TEXT", help="52 cards in dealing order.")] = None
    stack: options.Stack = None
    won_save: options.WonSave = None
    daily: Annotated[bool, typer.Option("--daily", help="Today's deal, the same for everyone.")] = False
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="That day's daily deal.")] = None
    practice: Annotated[bool, typer.Option("--practice", help="Cards made from 13 words of the list.")] = (
        False
    )
    difficulty: Annotated[str | None, typer.Option(metavar="easy|hard", help="Baseball: the stack's.")] = None

    @property
    def given(self) -> list[str]:
        """The options that choose the deal."""
        values = (self.deal, self.cards, self.stack, self.won_save, self.daily or None, self.date)
        names = ("--deal", "--cards", "--stack", "--from", "--daily", "--date")
        return [name for name, value in zip(names, values, strict=True) if value is not None]

    @property
    def rules(self) -> type[AnyGame]:
        if len(self.given) > 1:
            raise BadInput(f"{series(self.given)} each choose the deal. Give only one of them.")
        from_words = self.stack is not None or self.won_save is not None
        if self.game is None:  # The first game that such a deal suits.
            return next(rules for rules in GAMES.values() if rules.dealt_as_words == from_words)
        rules = game_named(self.game)
        if from_words and not rules.dealt_as_words:
            raise BadInput(f"{self.given[0]} is for Baseball. {rules.title} takes --deal or --cards.")
        if self.cards is not None and rules.dealt_as_words:
            raise BadInput(f"{rules.title} starts from words, not cards. Use --stack, --from or --deal.")
        return rules

    def request(self, save: Path | None) -> Request:
        """`save` is what `--from current` stands for."""
        rules, after, day = self.rules, None, None
        if self.won_save is not None:
            current = self.won_save == "current" and not os.path.lexists(self.won_save)
            after = SaveFile(save if current else Path(self.won_save)).load()
        if self.daily or self.date is not None:
            day = clock.today() if self.date is None else clock.read_date(self.date)
        typed = self.stack if self.cards is None else self.cards
        return Request(
            rules, self.deal, typed, day, after, difficulty=self.difficulty, practice=self.practice
        )


class MannerOptions(NamedTuple):
    """How the player likes to play. The save remembers it."""

    level: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=lambda: list(LEVELS),
            help="learner, player or expert: how much is shown.",
        ),
    ] = None
    auto_take: options.AutoTake = None
    open_hand: Annotated[bool, typer.Option("--open-hand", help="Baseball practice: show the hand.")] = False
    all_out: options.AllOut = False
    for_baseball: options.ForBaseball = False

    def over(self, manner: Manner) -> Manner:
        """What is not given stays as it was."""
        return Manner(
            manner.auto_take if self.auto_take is None else self.auto_take,
            manner.open_hand or self.open_hand,
            manner.level if self.level is None else level_named(self.level),
            manner.all_out or self.all_out,
            manner.for_baseball or self.for_baseball,
        )


def check_saved(session: AnySession, name: str | None, lists: ListOptions, way_out: str) -> None:
    """Refuse options that contradict the saved game, since ignoring them would answer another question."""
    if name is not None and (rules := game_named(name)).name != session.game.name:
        raise BadInput(f"The saved game is {session.game.title}, not {rules.title}. {way_out}")
    if lists.given:
        raise BadInput(f"The saved game has its own word list and deck. Leave those options out. {way_out}")


def suggested_words(source: str | None, game: AnyGame) -> Lexicon | None:
    """The words of `--suggest` that the game accepts."""
    if source is None or not game.uses_words:
        return None
    from fourplay.words.lists import words_and_deck

    wanted, _ = words_and_deck(source, game.deck, game.lexicon.language, notify=output.message)
    if not (words := set(wanted) & set(game.lexicon)):
        raise BadInput("The --suggest list shares no word with the game's list. Choose another.")
    return game.lexicon.replaced(words, name=wanted.name)
