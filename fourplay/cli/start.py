"""Starting a game, and going back to one."""

from typing import Annotated

import typer

from fourplay.cli import old_output as output
from fourplay.cli.console import Console
from fourplay.cli.options import AsJson, Save, Suggest, grouped
from fourplay.cli.setup import ListOptions, MannerOptions, Setup, suggested_words
from fourplay.cli.steps import finish
from fourplay.session import dealer
from fourplay.session.keeper import Keeper
from fourplay.session.saves import SaveFile
from fourplay.session.session import AnySession, Manner

AnyDeal = Annotated[bool, typer.Option("--any-deal", help="Do not check that a random deal can be won.")]


def _fresh(setup: Setup, lists: ListOptions, manner: MannerOptions, any_deal: bool, save: Save) -> AnySession:
    SaveFile(save).check_replaceable()
    return lists.deal(setup.request(save)._replace(winnable=not any_deal, manner=manner.over(Manner())))


@grouped
def new(
    setup: Setup,
    manner: MannerOptions,
    lists: ListOptions,
    any_deal: AnyDeal = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game, save it and show it."""
    console = Console(_fresh(setup, lists, manner, any_deal, save), Keeper(SaveFile(save)), as_json=as_json)
    console.reply.redraw = True
    console.referee.welcome()
    game = console.session.game
    console.tell(
        f"Moves look like `fourplay move {game.examples[0][0]}`. See `fourplay rules {game.name}`.", "dim"
    )
    finish(console)


@grouped
def play(
    setup: Setup,
    manner: MannerOptions,
    lists: ListOptions,
    any_deal: AnyDeal = False,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game at the prompt."""
    keeper = Keeper(SaveFile(save))
    for_people = not (as_json or lists.given)
    if begun := for_people and dealer.unfinished_first_try(setup.request(save), keeper.file):
        output.message("You have begun today's deal, so this carries on with it.")
        session = keeper.open(begun.number)
        session.change_manner(manner.over(session.manner))
    else:
        session = _fresh(setup, lists, manner, any_deal, save)
    sit_down(session, keeper, suggest, as_json)


@grouped
def resume(
    manner: MannerOptions,
    number: Annotated[int | None, typer.Argument(metavar="N", help="From `fourplay games`.")] = None,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Carry on at the prompt with the saved game, or an earlier one."""
    keeper = Keeper(SaveFile(save))
    session = keeper.open(number)
    session.change_manner(manner.over(session.manner))
    sit_down(session, keeper, suggest, as_json)


def sit_down(session: AnySession, keeper: Keeper, suggest: str | None, as_json: bool) -> None:
    from fourplay.cli.prompt import Prompt

    words = suggested_words(suggest, session.game)
    Prompt(Console(session, keeper, as_json=as_json, at_prompt=True, suggest=words)).run()
