"""Setting the game aside for a lesson."""

from typing import Annotated

from fourplay.commands.opening import open_game
from fourplay.errors import BadInput
from fourplay.midend.command import PLAYING, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Text, Typed
from fourplay.play.lessons import LESSONS
from fourplay.play.session import GameOptions
from fourplay.text import quoted


@PLAYING.command("Learn", applies_to=None, listed=UNLISTED)
def learn(
    context: Context, game: Text, made: Annotated[list[str] | None, Typed("MOVE", many=True)] = None
) -> None:
    """Begin a lesson, after any moves `made`. Any move but the scene's `advised` one is then refused."""
    if game not in LESSONS:
        raise BadInput(f"There is no lesson for {quoted(game)}.")
    context.start_lesson(LESSONS[game])
    if made:
        session = context.session
        for move in " ".join(made).split(","):
            session.move(move)


@PLAYING.command("Play on", changes_game=True, listed=UNLISTED)
def play_on(context: Context) -> None:
    """Make the lesson's game the saved game."""
    context.session.set_options(GameOptions(auto_take=context.state.settings.auto_take))
    open_game.body(context, context.session)
