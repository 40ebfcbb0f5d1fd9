"""How well a game was played, and how the coach does with its cards. Both can be worked out as it goes."""

from collections.abc import Callable

from fourplay.analysis import analyst_for
from fourplay.analysis.hint import Coaching
from fourplay.analysis.memo import remembered
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.games.base import AnyGame, Move, Progress, View
from fourplay.session.midend import Midend
from fourplay.session.review import review_search
from fourplay.session.session import Rating


def rating_search(midend: Midend) -> Callable[[Budget], Rating]:
    """The search for the rating of a game whose cards are all known."""
    game, opening, coaching = midend.session.game, midend.session.states[0], midend.coaching

    def half(before: int) -> ReportProgress:
        return lambda done, total: midend.progress(before * total + done, 2 * total)

    reviewing = review_search(midend, half(0)) if midend.session.cursor else None

    def search(budget: Budget) -> Rating:
        accuracy = reviewing(budget).accuracy if reviewing else None
        won, progress = coachs_game(game, opening, coaching, budget, half(1))
        return Rating(accuracy=accuracy, coach_won=won, coach_standing=progress.standing)

    return search


def coachs_game(
    game: AnyGame, opening: object, coaching: Coaching, budget: Budget, report: ReportProgress
) -> tuple[bool, Progress]:
    """Whether the coach wins with the same cards, and how far it comes. It sees only views, as ever."""
    state, seen, coaching = opening, set(), coaching._replace(for_baseball=False)
    while state not in seen and (move := _coachs_move(game, budget, game.view(state), coaching)):
        seen.add(state)
        state = game.apply(state, move)
        progress = game.progress(game.view(state))
        report(len(progress.gains), progress.total)
    return game.status(state) == "won", game.progress(game.view(state))


@remembered
def _coachs_move(game: AnyGame, budget: Budget, view: View, coaching: Coaching) -> Move | None:
    return analyst_for(game).best_move(view, coaching, budget)


def is_behind(midend: Midend) -> bool:
    """Would `rate_so_far` do anything?"""
    session = midend.current
    if session is None or midend.lesson or midend.watched or midend.deck_answers:
        return False
    return session.status == "playing" and not session.asks and not midend.findings.caught_up


def rate_so_far(midend: Midend) -> None:
    """Rate the moves so far and play the coach's game, so that the result finds each position worked out.

    It shows nothing, so it is no help. It gives way to any command by raising OutOfBudget.
    """
    midend.wait_for_searches()
    if not is_behind(midend):
        return
    session, findings, coaching = midend.session, midend.findings, midend.coaching
    game, opening, all_known = session.game, session.states[0], session.all_known
    reviewing = review_search(midend, _unreported) if session.cursor and midend.analyst.judges_views else None

    def work(budget: Budget) -> None:
        if reviewing:
            reviewing(budget)
        if all_known:
            coachs_game(game, opening, coaching, budget, _unreported)

    midend.search(work, spare=True)
    findings.caught_up = True


def _unreported(done: int, total: int) -> None:
    """Work in the background has no progress bar."""
