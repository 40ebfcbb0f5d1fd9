"""Going to a game that must first be made or found, which is done in the background."""

from datetime import date

from fourplay.analysis.review import ReportProgress
from fourplay.analysis.search import Cancelled
from fourplay.games.base import AnyGame
from fourplay.session import dealer, history
from fourplay.session.dealer import Listener, Request
from fourplay.session.history import Entry
from fourplay.session.job import Job
from fourplay.session.session import AnySession
from fourplay.tui.host import Host
from fourplay.tui.screens.dialogs import Waiting


def deal(app: Host, request: Request) -> None:
    notes: list[str] = []

    def dealing(progress: ReportProgress) -> Job[None]:
        def make(cancelled: Cancelled) -> AnySession:
            return dealer.deal(request, Listener(notes.append, progress, cancelled))

        return Job(make).then(lambda session: app.play(session, notes))

    app.push_screen(Waiting("Dealing", dealing))


def following(app: Host, session: AnySession) -> Request:
    """Another deal like this one, as the options have it."""
    usual = dealer.by_settings(type(session.game), app.settings)
    return dealer.following(session, usual=usual.materials)._replace(winnable=usual.winnable)


def play_day(app: Host, rules: type[AnyGame], day: date) -> None:
    """A day's deal, or the game of it that is already begun."""

    def go_to(begun: Entry | None) -> None:
        if begun:
            resume(app, begun.number)
        else:
            deal(app, Request(rules, day=day, manner=dealer.by_settings(rules, app.settings).manner))

    search = Job(lambda _: history.game_of_the_day(rules.name, day, app.keeper.file))
    app.push_screen(Waiting("Dealing", lambda _: search.then(go_to)))


def resume(app: Host, number: int | None) -> None:
    """An earlier game, or with None the saved one. Raises BadInput."""
    app.play(app.referee.session if number is None and app.referee else app.keeper.open(number))
