"""Making a game the open one, and saying what the player should know before their first move."""

from fourplay.analysis.search import Budget
from fourplay.commands.real_cards import tell_of_the_deck
from fourplay.midend import news
from fourplay.midend.command import PLAYING, UNLISTED
from fourplay.midend.context import Context
from fourplay.play.session import AnySession, GameOptions
from fourplay.records import game_records


@PLAYING.command("Open", applies_to=None, listed=UNLISTED)
def open_game(context: Context, session: AnySession) -> None:
    """Play a game that is made already."""
    if context.mode.saving and not session.started:
        session.replay = session.replay or game_records.was_played(session)
    context.switch(session)
    if session.deal.position is not None and not session.steps:
        tell_of_the_deck(context, was_known=session.as_dealt.deck_is_known, was_whole=False)
    is_players_own = context.mode.interactive and context.mode.saving
    if not is_players_own or session.cursor:
        return
    if session.game.dealt_as_words:
        _tell_of_the_stack(context)
    elif description := context.analyst.describe_deal(session.deal.cards):
        context.tell(description)
    if session.help.assisted and not session.started:
        cause = "The hand is open" if session.options.open_hand else "These cards have had help before"
        context.tell(f"{cause}, so this game is assisted.")


def open_stored(context: Context, number: int | None, options: GameOptions = GameOptions()) -> None:
    """Go to an earlier game, or with None to the saved one."""
    context.end_detour()
    context.save()
    session = context.session if number is None else context.state.file.load(number)
    session.set_options(options.over(session.options))
    open_game.body(context, session)


def _tell_of_the_stack(context: Context) -> None:
    """Whether a stack can be won is no help: it names no move."""
    session, analyst = context.session, context.analyst
    found = analyst.decide(session.state, Budget(seconds=news.STACK_SECONDS))
    warning = news.no_way_home(session.game, found)
    description = analyst.describe_deal(session.deal.cards) if found.verdict == "winnable" else None
    if warning:
        context.notes.append(warning._replace(kind="warning"))
    elif description:
        context.tell(description)
