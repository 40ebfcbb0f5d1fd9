"""Which commands would make the game assisted, so that the player hears of it before they run one."""

from collections.abc import Collection, Sequence

from fourplay.errors import Remedy
from fourplay.midend.context import Context
from fourplay.play.real_session import RealSession

STILL_COUNTS = "a win still counts, and its result says that it had help."
WARNING = f"This makes the game assisted: {STILL_COUNTS}"
LABEL = "(it counts as assistance)"
LABEL_FOR_GOING_BACK = "(it counts as assistance, except in Scorpion and endgames)"
LABEL_FOR_LATER = "(a later game with these cards is then assisted)"
ALWAYS = ("follow", "solve", "rescue", "review", "retry", "plans", "hand")
GOING_BACK = ("undo", "restart", "replay")


def assisting(context: Context) -> list[str]:
    """Their names. In a lost game, those that would play on with assistance."""
    current, session = context.current, context.session
    if session.game.is_puzzle and session.resigned and not (session.help.assisted or context.mode.on_screen):
        return ["undo", "again"]  # The shell could not ask before it showed the solutions.
    if session.all_help.assisted or session.status == "won" or current.second_try:
        return []
    names = ["rescue"] if session.is_finished else [*ALWAYS]
    if session.game.undo_assists and session.cursor:
        undoes_no_move = session.resigned or (isinstance(session, RealSession) and session.just_named())
        names += [name for name in GOING_BACK if not (name == "undo" and undoes_no_move)]
    if session.game.is_puzzle:
        names.append("resign")  # It shows the solutions.
    advice = context.findings.advice
    next_is_the_move = advice.next_rung == "move" if advice else context.state.aids.viable_words
    if next_is_the_move and not session.is_finished:
        names.append("hint")
    return names


def tell_if_newly_assisted(context: Context) -> None:
    """A line that is typed cannot ask first, so its reply says what it did. A screen has a heading."""
    current, mode = context.current, context.mode
    is_new = current.session.all_help.assisted and not current.was_assisted
    if not (is_new and mode.interactive and mode.saving) or mode.on_screen or current.lesson:
        return
    if current.session.help.assisted:
        context.tell(f"This game is now assisted: {STILL_COUNTS}", kind="tip")
    else:
        context.tell("A later game with these cards will be assisted.", kind="tip")


def labelled(remedies: Sequence[Remedy], names: Collection[str]) -> tuple[Remedy, ...]:
    """The remedies, each saying so if it would make the game assisted."""

    def assists(remedy: Remedy) -> bool:
        shows_the_move = remedy.command == "hint" and "move" in remedy.options
        return bool(names) and (shows_the_move or (remedy.command in names and remedy.command != "hint"))

    return tuple(
        each._replace(advice=f"{each.advice} {LABEL}") if assists(each) else each for each in remedies
    )
