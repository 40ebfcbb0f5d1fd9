"""Starting a game, and going back to one."""

from typing import Annotated, NamedTuple

import typer

from fourplay.cli import drawing, output
from fourplay.cli.options import AsJson, AutoTake, OpenHand, Save, Suggest, grouped
from fourplay.cli.remarks import check_stack
from fourplay.cli.seat import Seat
from fourplay.cli.setup import Materials, Setup, new_session, suggested_words
from fourplay.errors import BadInput
from fourplay.games.base import Json
from fourplay.games.baseball import Baseball
from fourplay.session.saves import SaveFile, earlier_games
from fourplay.session.session import Session
from fourplay.session.share import deal_name

LISTED = 15

AnyDeal = Annotated[bool, typer.Option("--any-deal", help="Do not check that a random deal can be won.")]


class Manner(NamedTuple):
    """How the player likes to play. The save remembers it."""

    auto_take: AutoTake = None
    open_hand: OpenHand = False

    def applied(self, session: Session) -> Session:
        if self.auto_take is not None:
            session.auto_take = self.auto_take
        if self.open_hand:
            if not isinstance(session.game, Baseball):
                raise BadInput(f"{session.game.title} has no hand to open. --open-hand is for Baseball.")
            session.show_hand()
        return session


def _fresh(setup: Setup, materials: Materials, manner: Manner, any_deal: bool, save: Save) -> Session:
    SaveFile(save).check_replaceable()
    return manner.applied(new_session(setup, materials, save, any_deal=any_deal))


@grouped
def new(
    setup: Setup,
    materials: Materials,
    manner: Manner,
    any_deal: AnyDeal = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game, save it and show it."""
    seat = Seat(_fresh(setup, materials, manner, any_deal, save), SaveFile(save), as_json=as_json)
    seat.reply.table = True
    check_stack(seat)
    example = seat.session.game.notation[0][0]
    seat.tell(
        f"Moves look like `fourplay move {example}`. See `fourplay rules {seat.session.game.name}`.", "dim"
    )
    seat.answer()


@grouped
def play(
    setup: Setup,
    materials: Materials,
    manner: Manner,
    any_deal: AnyDeal = False,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Start a game at the prompt."""
    _sit_down(_fresh(setup, materials, manner, any_deal, save), SaveFile(save), suggest, as_json)


@grouped
def resume(
    manner: Manner,
    number: Annotated[int | None, typer.Argument(metavar="N", help="From `fourplay games`.")] = None,
    suggest: Suggest = None,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Carry on at the prompt with the saved game, or an earlier one."""
    file = SaveFile(save)
    _sit_down(manner.applied(file.load() if number is None else file.resume(number)), file, suggest, as_json)


def _sit_down(session: Session, file: SaveFile, suggest: str | None, as_json: bool) -> None:
    from fourplay.cli.prompt import Prompt

    Prompt(Seat(session, file, as_json=as_json, at_prompt=True), suggested_words(suggest, session.game)).run()


def games(
    every: Annotated[bool, typer.Option("--all", help=f"List more than the latest {LISTED}.")] = False,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """List the saved game and the earlier ones."""
    found: list[tuple[int | None, Session | None, str]] = []
    if (file := SaveFile(save)).exists():
        try:
            found.append((None, file.load(), ""))
        except BadInput as error:
            found.append((None, None, str(error)))
    more = False
    for shelved in earlier_games():
        if more := len(found) > LISTED and not (every or as_json):
            break
        found.append(shelved)
    if as_json:
        output.json_line({"games": [_as_json(*each) for each in found]})
    elif not found:
        output.result("There are no games yet. `fourplay play` starts one.")
    else:
        output.result(
            *(line for each in found for line in _row(*each)),
            *["`fourplay games --all` lists the older ones too."] * more,
            "`fourplay resume` carries on with the current game, `fourplay resume N` with N.",
        )


def _as_json(number: int | None, session: Session | None, problem: str) -> Json:
    if session is None:
        return {"number": number, "error": problem}
    return {
        "number": number,
        "game": session.game.name,
        "deal": session.deal.number,
        "daily": session.deal.daily,
        "status": session.status,
        "moves": session.cursor,
        "assisted": session.assisted,
    }


def _row(number: int | None, session: Session | None, problem: str) -> list[str]:
    label = f"{number or 'current':>7}  "
    if session is None:
        return output.wrapped(label + problem, " " * len(label))
    status = "unfinished" if session.status == "playing" else session.status
    return [f"{label}{session.game.title:15}{deal_name(session):22}  {status:12}{drawing.standing(session)}"]
