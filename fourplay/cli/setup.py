"""From the SETUP options to a request for the dealer."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from fourplay.catalog import all_games, game_named
from fourplay.cli.options import AllOut, AutoTake, DeckOption, ForBaseball, GameName, list_option
from fourplay.cli.reading import ReadFlags
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.play import clock
from fourplay.play.deal_request import Request
from fourplay.play.levels import LEVELS, level_named
from fourplay.play.session import GameOptions
from fourplay.records.save_file import SaveFile
from fourplay.text import series

THE_DEAL = "Choosing the deal"


def _deal(*names: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, metavar=metavar, help=help, rich_help_panel=THE_DEAL)


def _real(help: str) -> Any:
    return typer.Option(metavar="TEXT", help=help, rich_help_panel="A position of real cards")


Stack = Annotated[str | None, _deal(metavar="TEXT", help="For Baseball: your own 13 words, top first.")]
WonSave = Annotated[
    str | None,
    _deal("--from", metavar="SAVE", help="For Baseball: a won game's words (a file, or current)."),
]


class ListFlags(NamedTuple):
    """What a word game is played with."""

    words: Annotated[str | None, list_option("The words allowed: standard, common, large or your own.")] = (
        None
    )
    deck: DeckOption = None
    read: ReadFlags = ReadFlags()

    @property
    def given(self) -> bool:
        return self.words is not None or self.deck is not None or any(self.read)

    @contextmanager
    def added_to(self, request: Request) -> Iterator[Request]:
        """The request with this list and deck. A file that is read meanwhile gets a progress bar."""
        with self.read.reading(self.words) as reading:
            yield request._replace(words=self.words, deck=self.deck, reading=reading)


class DealFlags(NamedTuple):
    """Which game, and which deal."""

    game: GameName = None
    deal: Annotated[
        int | None, _deal(metavar="N", help="A deal by number. The same number gives the same cards.")
    ] = None
    cards: Annotated[str | None, _deal(metavar="TEXT", help="Your own 52 cards, in the order dealt.")] = None
    stack: Stack = None
    won_save: WonSave = None
    daily: Annotated[bool, _deal("--daily", help="Today's deal, the same for everyone.")] = False
    date: Annotated[str | None, _deal(metavar="YYYY-MM-DD", help="The daily deal of another day.")] = None
    practice: Annotated[
        bool, _deal("--practice", help="Cards made from 13 words of your list, to practise them.")
    ] = False
    difficulty: Annotated[
        str | None, _deal(metavar="GRADE", help="For Baseball and endgames: easy, medium or hard.")
    ] = None

    @property
    def given(self) -> list[str]:
        """The options that name the deal."""
        values = (self.deal, self.cards, self.stack, self.won_save, self.daily or None, self.date)
        names = ("--deal", "--cards", "--stack", "--from", "--daily", "--date")
        return [name for name, value in zip(names, values, strict=True) if value is not None]

    @property
    def rules(self) -> type[AnyGame]:
        if len(self.given) > 1:
            raise BadInput(f"{series(self.given)} each choose the deal. Give only one of them.")
        from_words = self.stack is not None or self.won_save is not None
        if self.game is None:  # The first game that such a deal suits.
            return next(rules for rules in all_games() if rules.dealt_as_words == from_words)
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


class OptionFlags(NamedTuple):
    """The options of one game. The save remembers them."""

    level: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            autocompletion=lambda: list(LEVELS),
            help="How much help is shown: learner, player or expert.",
        ),
    ] = None
    auto_take: AutoTake = None
    open_hand: Annotated[
        bool, typer.Option("--open-hand", help="For Baseball: keep the hand face up (it is assistance).")
    ] = False
    all_out: AllOut = False
    for_baseball: ForBaseball = False

    def options(self) -> GameOptions:
        level = None if self.level is None else level_named(self.level)
        return GameOptions(self.auto_take, self.open_hand, level, self.all_out, self.for_baseball)


class PositionFlags(NamedTuple):
    """A position typed in by someone with real cards."""

    field: Annotated[str | None, _real('The spots: "QU,S,,ING".')] = None
    tops: Annotated[str | None, _real('The top cards: "I,T,E,A".')] = None
    used: Annotated[str | None, _real('The words or suits taken: "cave jolt".')] = None
    heights: Annotated[str | None, _real('The cards in each pile: "9,10,9,10".')] = None
    columns: Annotated[str | None, _real('Scorpion\'s columns: "?? ?? AS 3H, KD, ...".')] = None

    def answers(self) -> dict[str, str]:
        return {key: text for key, text in self._asdict().items() if text is not None}


def check_saved(game: AnyGame, name: str | None, lists: ListFlags, way_out: str) -> None:
    """Refuse options that contradict the saved game, since ignoring them would answer another question."""
    if name is not None and game_named(name).name != game.name:
        raise BadInput(f"The saved game is {game.title}, not {game_named(name).title}. {way_out}")
    if lists.given:
        raise BadInput(f"The saved game has its own word list and deck. Leave those options out. {way_out}")
