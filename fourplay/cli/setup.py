"""From the SETUP options to a game and a deal."""

import os
from datetime import date
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fourplay.cards.deck import Deck, load_deck
from fourplay.cli import options, output
from fourplay.errors import BadInput
from fourplay.games import game_named
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.session import dealer, stats
from fourplay.session.saves import SaveFile
from fourplay.session.session import Deal, Session
from fourplay.text import series
from fourplay.words.lexicon import Lexicon


class Materials(NamedTuple):
    """What a word game is played with."""

    words: options.Words = None
    deck: options.DeckFile = None
    language: options.Language = None
    format: options.Format = None
    encoding: options.Encoding = None
    column: options.Column = None
    fold_accents: options.FoldAccents = False

    def game(self, rules: type[AnyGame]) -> AnyGame:
        if not rules.uses_words:
            if any(self):
                output.message(f"{rules.title} has no word list or letter deck, so those options do nothing.")
            return rules()
        deck = load_deck(self.deck)
        return rules(self.lexicon(deck), deck)

    def lexicon(self, deck: Deck) -> Lexicon:
        from fourplay.words.lists import load_words

        source = "standard" if self.words is None else self.words
        with output.reading(source) as progress:
            return load_words(
                source,
                deck,
                self.language,
                format=self.format,
                encoding=self.encoding,
                column=self.column,
                fold_accents=self.fold_accents,
                notify=output.message,
                progress=progress,
            )


class Setup(NamedTuple):
    """Which game, and which deal."""

    game: options.GameName = None
    deal: Annotated[int | None, typer.Option(metavar="N", help="A deal number.")] = None
    cards: Annotated[str | None, typer.Option(metavar="TEXT", help="52 cards in dealing order.")] = None
    stack: Annotated[str | None, typer.Option(metavar="TEXT", help="Baseball: 13 words, top first.")] = None
    won_save: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="SAVE", help="Baseball: the words of a won game (a file, or current)."
        ),
    ] = None
    daily: Annotated[bool, typer.Option("--daily", help="Today's deal, the same for everyone.")] = False

    @property
    def given(self) -> list[str]:
        """The options that choose the deal."""
        values = (self.deal, self.cards, self.stack, self.won_save, self.daily or None)
        names = ("--deal", "--cards", "--stack", "--from", "--daily")
        return [name for name, value in zip(names, values, strict=True) if value is not None]

    @property
    def rules(self) -> type[AnyGame]:
        if len(self.given) > 1:
            raise BadInput(f"{series(self.given)} each choose the deal. Give only one of them.")
        from_words = self.stack is not None or self.won_save is not None
        rules = game_named(("baseball" if from_words else "four-play") if self.game is None else self.game)
        if from_words and rules is not Baseball:
            raise BadInput(f"{self.given[0]} is for Baseball. {rules.title} takes --deal or --cards.")
        if self.cards is not None and rules is Baseball:
            raise BadInput("Baseball starts from words, not cards. Use --stack, --from or --deal.")
        return rules


def new_session(setup: Setup, materials: Materials, save: Path | None, *, any_deal: bool = False) -> Session:
    """`save` is what `--from current` stands for."""
    rules = setup.rules
    if setup.won_save is not None:
        current = setup.won_save == "current" and not os.path.lexists(setup.won_save)
        baseball, deal = dealer.baseball_after(SaveFile(save if current else Path(setup.won_save)).load())
        if not any(materials):
            return Session(baseball, deal)
        setup = setup._replace(stack=" ".join(deal.cards))
    # Without the player's allowed and banned words, the daily deal is the same for everyone.
    game = rules() if setup.daily and not any(materials) else materials.game(rules)
    if problem := (materials.words or materials.deck) and dealer.list_problem(game):
        output.message(problem)
    return Session(game, _deal(game, setup, any_deal or bool(problem)))


def _deal(game: AnyGame, setup: Setup, any_deal: bool) -> Deal:
    if setup.deal is not None:
        return dealer.numbered(game, setup.deal)
    if (text := setup.stack if setup.cards is None else setup.cards) is not None:
        return dealer.typed(game, text)
    if setup.daily:
        return _daily(game)
    return dealer.at_random(game) if any_deal else random_deal(game)


def _daily(game: AnyGame) -> Deal:
    deal = dealer.daily(game, date.today())
    if not stats.tried_daily(game.name, date.today()):
        return deal
    output.message("You have played today's deal, so this try is practice. `fourplay games` lists the first.")
    return deal._replace(daily=None)


def random_deal(game: AnyGame) -> Deal:
    if deal := dealer.winnable_at_random(game):
        return deal
    output.message("The solver found no winnable deal in time, so this one may have no win.")
    return dealer.at_random(game)


def check_saved(session: Session, name: str | None, materials: Materials, way_out: str) -> None:
    """Refuse options that contradict the saved game, since ignoring them would answer another question."""
    if name is not None and (rules := game_named(name)).name != session.game.name:
        raise BadInput(f"The saved game is {session.game.title}, not {rules.title}. {way_out}")
    if any(materials):
        raise BadInput(f"The saved game has its own word list and deck. Leave those options out. {way_out}")


def suggested_words(source: str | None, game: AnyGame) -> Lexicon | None:
    """The words of `--suggest` that the game accepts."""
    if source is None or not game.uses_words:
        return None
    from fourplay.words.lists import load_words

    wanted = load_words(source, game.deck, game.lexicon.language, notify=output.message)
    if not (words := set(wanted) & set(game.lexicon)):
        raise BadInput("The --suggest list shares no word with the game's list. Choose another.")
    return Lexicon(words, wanted.name, game.lexicon.language)
