"""Looking back over a game: its chances move by move, its mistakes, and each position in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fourplay.analysis.review import Decision, Review
from fourplay.analysis.search import Budget, ReportProgress
from fourplay.errors import IllegalMove, Remedy
from fourplay.games.base import Move
from fourplay.session import stats
from fourplay.session.answers import Answer, Line, meaning_of
from fourplay.session.midend import Midend
from fourplay.session.scene import AnyScene, Scene
from fourplay.session.session import AnySession
from fourplay.text import capitals, percent, series

MISTAKES_NAMED = 3
MISSED_NAMED = 6


class Frame(NamedTuple):
    """One position of a reviewed game."""

    scene: AnyScene
    marked: Move | None  # The move that was played next, or the better one.
    standing: str  # As in "win chance 93%".
    lines: Sequence[Line]
    offers: Sequence[Remedy] = ()


class Moment(NamedTuple):
    """A position that is worth going to."""

    position: int
    sign: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Reviewed(Answer):
    review: Review
    frames: Sequence[Frame]
    moments: Sequence[Moment]  # The mistakes, worst first, then the missed words, then what was achieved.


def decisions(session: AnySession) -> list[Decision]:
    """What the player has done so far, each time with the moves that it implied."""
    found: list[Decision] = []
    for position, (move, origin) in enumerate(session.steps[: session.cursor]):
        if origin == "typed" or not found:
            found.append(Decision(position, (move,), session.game_at(position)))
        elif origin == "implied":
            found[-1] = found[-1]._replace(moves=(*found[-1].moves, move))
    return found


def can_retry(session: AnySession) -> bool:
    """Can its mistakes be tried again by themselves? In a puzzle, that is the game itself."""
    return session.game.gains_are_words and not session.game.is_puzzle


def review_search(midend: Midend, progress: ReportProgress) -> Callable[[Budget], Review]:
    """The search for the review of the moves so far. It reads nothing that a later move can change."""
    session, analyst, coaching = midend.session, midend.analyst, midend.coaching
    states, made = session.states[: session.cursor + 1], decisions(session)
    return lambda budget: analyst.review(states, made, coaching, budget, progress)


def seen_review(midend: Midend) -> Review:
    """The review, for the player to see. It names better moves, so it is help to a game that is not won."""
    session = midend.session
    if not session.cursor:
        raise IllegalMove("There is no move to review yet")
    session.check_all_known("A review")
    found = midend.search(review_search(midend, midend.progress))
    session.note_assistance()
    named = {word for mistake in found.mistakes for word in mistake.named}
    if shown := named.union(word for _, word in found.missed_words).difference(session.progress.words):
        session.note_help("word", sorted(shown))
    keep_missed(midend, (word for _, word in found.missed_words))
    return found


def keep_missed(midend: Midend, words: Iterable[str]) -> None:
    """Hand the word book some words that the player has been shown, and did not make."""
    midend.session.missed_words |= set(words)
    if midend.saving and not midend.lesson:
        midend.notes += stats.record(midend.session)


def review(midend: Midend) -> Reviewed:
    session, found = midend.session, seen_review(midend)
    worst = found.mistakes[:MISTAKES_NAMED]
    lines = [Line(found.summary), *(Line(f"{each.headline} {each.reason}") for each in worst)]
    if missed := [f"{capitals(word)} before move {position + 1}" for position, word in found.missed_words]:
        lines.append(Line(f"Words missed: {series(missed[:MISSED_NAMED])}."))
    numbers = [str(mistake.position + 1) for mistake in worst[:1]]
    frames = [_frame(session, found, position) for position in range(session.cursor + 1)]
    ways = {"retry": "Try move {} again"} if can_retry(session) else {}
    ways["replay"] = "Go back to just before move {}"
    return Reviewed(
        lines=lines,
        data={"review": found.to_json(session.game.lexicon)},
        offers=[
            Remedy(way.format(number), name, (number,)) for number in numbers for name, way in ways.items()
        ],
        review=found,
        frames=frames,
        moments=list(_moments(session, found, frames)),
    )


def _frame(session: AnySession, found: Review, position: int) -> Frame:
    game, chance = session.game, found.chances[position]
    view = game.view(session.states[position])
    scene = Scene(
        game=game,
        view=view,
        layout=game.layout(view),
        deal=session.deal.name,
        progress=game.progress(view),
        played=position,
    )
    if chance is None:
        standing = "deck not known"
    elif found.skill is None:  # A solver judged, with every card known.
        standing = "winnable" if chance else "no win found"
    else:
        standing = f"win chance {'' if found.calibrated else 'roughly '}{percent(chance)}"
    if position == session.cursor:
        return Frame(scene, None, standing, [Line(found.summary)])
    marked = session.steps[position].move
    lines = [Line(f"You played {marked}.")]
    offers = [Remedy("Play from here", "replay", (str(position + 1),))]
    for mistake in found.mistakes:
        if mistake.position == position:
            marked = mistake.better or marked
            lines = [Line(mistake.headline, tone="bad"), Line(mistake.reason)]
            if can_retry(session):
                offers.insert(0, Remedy("Try this move again", "retry", (str(position + 1),)))
    lines += [
        Line(f"{capitals(word)} was there to be made.", tone="good")
        for at, word in found.missed_words
        if at == position
    ]
    return Frame(scene, marked, standing, lines, offers)


def _moments(session: AnySession, found: Review, frames: Sequence[Frame]) -> Iterator[Moment]:
    for mistake in found.mistakes:
        yield Moment(mistake.position, "▲", mistake.headline)
    for position, word in found.missed_words:
        yield Moment(
            position,
            "○",
            f"Move {position + 1} missed {meaning_of(word, session.game.lexicon) or capitals(word)}",
        )
    for position in range(1, len(frames)):
        before, after = (frames[at].scene.progress.gains for at in (position - 1, position))
        for gain in after[len(before) :]:
            yield Moment(position, "·", f"Move {position} {session.game.gain_verb.lower()} {gain}")
