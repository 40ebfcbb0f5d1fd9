"""Looking back over a game: its result, its chances move by move, its mistakes, and each position in turn."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fourplay.analysis.review import Review
from fourplay.errors import IllegalMove, Remedy
from fourplay.games.base import Move
from fourplay.games.move_words import in_words
from fourplay.midend.answers import Answer, Line, meaning_of
from fourplay.midend.command import HELP, RECORDS, TYPED, offer
from fourplay.midend.context import Context
from fourplay.midend.result import result_of
from fourplay.midend.scene import AnyScene, bare_scene
from fourplay.play.rating import awaits_rating
from fourplay.play.session import AnySession
from fourplay.records import game_records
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


class Reviewed(Answer):
    """The lines give the summary, the worst mistakes and the missed words."""

    review: Review
    frames: Sequence[Frame]
    moments: Sequence[Moment]  # The mistakes, worst first, then the missed words, then what was achieved.

    def title(self, position: int) -> str:
        """A position is named by the move that was chosen in it."""
        moves = len(self.frames) - 1
        return f"Move {position + 1} of {moves}" if position < moves else "After the last move"


@RECORDS.command("Result", searches=True, listed=TYPED)
def result(context: Context) -> Answer:
    """Show how well you played, in lines that you can share."""
    session = context.session
    if awaits_rating(session):  # A rating names no move, so it is no help.
        session.rating = context.current.rater(context.coaching).rate(context.budget, context.progress)
    return result_of(session, to_share=True)


def can_look_back(context: Context) -> bool:
    return context.session.all_known and context.session.cursor > 0


def can_retry(session: AnySession) -> bool:
    """Can its mistakes be tried again by themselves? In a puzzle, that is the game itself."""
    return session.game.gains_are_words and not session.game.is_puzzle


def seen_review(context: Context) -> Review:
    """The review, for the player to see. It names better moves, so it is help to a game that is not won."""
    session = context.session
    if not session.cursor:
        raise IllegalMove("There is no move to review yet")
    session.check_all_known("A review")
    states = session.states[: session.cursor + 1]
    found = context.analyst.review(
        states, session.decisions, context.coaching, context.budget, context.progress
    )
    context.budget.check()  # A review that is never seen is no help.
    session.note_assistance("review")
    named = {word for mistake in found.mistakes for word in mistake.named}
    shown = named.union(word for _, word in found.missed_words)
    session.note_words_shown(shown.difference(session.progress.words))
    keep_missed(context, (word for _, word in found.missed_words))
    return found


def keep_missed(context: Context, words: Iterable[str]) -> None:
    """Hand the word book some words that the player has been shown, and did not make."""
    context.session.missed_words |= set(words)
    if context.mode.saving and not context.current.lesson:
        context.notes += game_records.record(context.session)


@HELP.command("Review", searches=True, ready=can_look_back)
def review(context: Context) -> Answer:
    """Look back over the game, and see which moves cost most."""
    session, found = context.session, seen_review(context)
    worst = found.mistakes[:MISTAKES_NAMED]
    lines = [Line(found.summary), *(Line(f"{each.headline} {each.reason}") for each in worst)]
    missed = [f"{capitals(word)} before move {position + 1}" for position, word in found.missed_words]
    if missed:
        lines.append(Line(f"Words missed: {series(missed[:MISSED_NAMED])}."))
    frames = [_frame(session, found, position) for position in range(session.cursor + 1)]
    offers = []
    if worst:
        number = str(worst[0].position + 1)
        if can_retry(session):
            offers.append(Remedy(f"Try move {number} again", "retry", (number,)))
        offers.append(Remedy(f"Go back to just before move {number}", "replay", (number,)))
    return Reviewed(
        lines=lines,
        data={"review": found.to_json(session.game.lexicon)},
        offers=offers,
        review=found,
        frames=frames,
        moments=list(_moments(session, found, frames)),
    )


def _frame(session: AnySession, found: Review, position: int) -> Frame:
    game, chance = session.game, found.chances[position]
    scene = bare_scene(game, game.view(session.states[position]), session.deal.name, position)
    if chance is None:
        standing = "deck not known"
    elif found.skill is None:  # A solver judged, with every card known.
        standing = "winnable" if chance else "no win found"
    else:
        standing = f"win chance {'' if found.calibrated else 'roughly '}{percent(chance)}"
    if position == session.cursor:
        return Frame(scene, None, standing, [Line(found.summary)])
    marked = session.steps[position].move
    lines = [Line(f"Your move was {in_words(game, session.states[position], [marked])}.")]
    offers = [offer("replay", str(position + 1))]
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
            yield Moment(position - 1, "·", f"Move {position} {session.game.gain_verb.lower()} {gain}")
