"""Starting a game, which is made in the background."""

from fourplay.analysis.search import Cancelled
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.session import clock, dealer, history
from fourplay.session.dealer import Listener, Request
from fourplay.session.job import Job
from fourplay.session.session import AnySession
from fourplay.tui.host import Host
from fourplay.tui.screens.dialogs import Waiting


def deal(app: Host, request: Request) -> None:
    notes: list[str] = []

    def make(cancelled: Cancelled) -> AnySession:
        return dealer.deal(request, Listener(notes.append, cancelled=cancelled))

    def start(session: AnySession) -> None:
        app.play(session)
        app.warn(notes)

    app.push_screen(Waiting("Dealing", Job(make).then(start)))


def play_daily(app: Host, rules: type[AnyGame]) -> None:
    """Today's deal, or the game of it that is already begun."""
    if begun := history.game_of_the_day(rules.name, clock.today(), app.keeper.file):
        resume(app, begun.number)
    else:
        deal(app, Request(rules, day=clock.today(), manner=dealer.by_settings(rules, app.settings).manner))


def resume(app: Host, number: int | None) -> None:
    """An earlier game, or with None the saved one."""
    try:
        if number is not None:
            app.play(app.keeper.file.resume(number))
        else:
            app.play(app.referee.session if app.referee else app.keeper.load())
    except BadInput as error:
        app.warn([str(error)])
