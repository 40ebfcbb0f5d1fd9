"""A game's result as a few lines to copy. They name no card and no word, so they spoil nothing."""

from fourplay.games.baseball import LAST_ROUND, RESULTS, BaseballView
from fourplay.games.four_play import WORDS_TO_WIN, FourPlayView
from fourplay.games.scorpion import SUITS, ScorpionView
from fourplay.session.session import Session
from fourplay.text import counted

_TITLES = ("First Base", "Second Base", "Third Base", "Home", "Home run", "Grand slam")
RESULT_TITLES = dict(zip(RESULTS, _TITLES, strict=True))


def share_text(session: Session) -> str:
    outcome = {"won": "Won in", "lost": "Lost after", "playing": "Unfinished after"}[session.status]
    help_taken = "assisted" if session.assisted else "unassisted"
    lines = [
        f"fourplay: {session.game.title}, {deal_name(session)}",
        _progress(session.view),
        f"{outcome} {counted(session.cursor, 'move')}, {help_taken}",
    ]
    return "\n".join(filter(None, lines))


def deal_name(session: Session) -> str:
    """Enough for a friend to find the same deal."""
    deal = session.deal
    if deal.daily:
        return f"daily deal {deal.daily}"
    return f"deal {deal.number}" if deal.number else "own deal"


def _progress(view: object) -> str:
    match view:
        case FourPlayView(taken=taken):
            return f"{_bar(len(taken), WORDS_TO_WIN)} {len(taken)}/{WORDS_TO_WIN} words"
        case ScorpionView(foundations=runs):
            return f"{_bar(len(runs), len(SUITS))} {len(runs)}/{len(SUITS)} runs"
        case BaseballView(known=known) if known.reached:
            bases = min(RESULTS.index(known.reached) + 1, LAST_ROUND)
            return f"{_bar(bases, LAST_ROUND)} {RESULT_TITLES[known.reached]}"
        case BaseballView():
            return f"{_bar(0, LAST_ROUND)} no base reached"
    return ""


def _bar(done: int, total: int) -> str:
    return "■" * done + "□" * (total - done)
