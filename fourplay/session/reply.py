"""What every command returns: the scene, what happened, what can be done next, and any error."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from fourplay.cards.letters import letters
from fourplay.errors import AmbiguousMove, BadInput, FourplayError, Note, Remedy
from fourplay.games import GAMES
from fourplay.games.base import Json
from fourplay.session import hints, play, real_cards, real_deck, records
from fourplay.session.address import address_of
from fourplay.session.answers import Answer, rare_meaning
from fourplay.session.midend import Midend
from fourplay.session.result import Result, result_of
from fourplay.session.review import can_retry
from fourplay.session.scene import WAYS_BACK, AnyScene, Scene
from fourplay.session.session import AnySession
from fourplay.text import series

A = TypeVar("A", bound=Answer)


@dataclass(frozen=True, kw_only=True)
class Reply:
    """The game is saved before a reply is made, so nothing reaches the screen that is not yet on record."""

    serial: int = 0  # Counts up. Replies from several threads may reach a front end out of order.
    scene: AnyScene | None = None  # None while no game is open.
    changed: bool = False  # The cards, or the way to draw them, differ from the last reply's.
    notes: Sequence[Note] = ()
    answers: Sequence[Answer] = ()
    actions: Sequence[str] = ()  # The names of the commands that would do something now.
    error: FourplayError | None = None
    stopped_at: str = ""  # Which of a line's several moves or commands the error is about.
    question: str = ""  # What to ask when a shorthand has several meanings,
    choices: Sequence[str] = ()  # and the answers, for the `choose` command.
    refused: str = ""  # The word that the `allow` command would accept.
    setback: str = ""  # Why the moves just made lose a puzzle. People have it among the notes.
    unsaved: BadInput | None = None  # Why the disk lacks a move of this game, if it does.
    deal_number: int | None = None
    address: str = ""  # For the `visit` command.
    position: str = ""  # As `Midend.position`.
    aside: bool = False  # The command was not about the cards, so the scene lacks its aids.
    # For a game that is over:
    result: Result | None = None
    next_steps: Sequence[Remedy] = ()
    invitation: str = ""
    daily: bool = False  # It was the first try at a day's deal.
    settled: bool = False  # It was won or resigned. A game that ran out of moves is often undone at once.

    def answer(self, kind: type[A]) -> A | None:
        """The last answer of a kind, if there is one."""
        return next((answer for answer in reversed(self.answers) if isinstance(answer, kind)), None)

    def to_json(self, worded: Callable[[Note], str] = str) -> Json:
        """For scripts, as docs/reference.md describes it. `worded` spells the remedies."""
        content: Json = {"ok": self.error is None}
        if self.error:
            content["error"] = worded(self.error.note)
        if isinstance(self.error, AmbiguousMove):
            content["choices"] = self.error.choices
        if self.scene:
            content |= {"view": self.scene.view.to_json(), "deal": self.deal_number}
        if self.scene and self.scene.real:
            notes = [worded(note) for note in self.notes if note.kind != "warning"]
            content |= {"asks": list(self.scene.asks), "notes": notes}
        if self.setback:
            content["setback"] = self.setback
        if self.result and self.daily:
            content["share"] = self.result.share
        for answer in self.answers:
            content |= answer.data
        if warnings := [worded(note) for note in self.notes if note.kind == "warning"]:
            content["warnings"] = warnings
        return content


def gather(midend: Midend, *, with_aids: bool) -> Reply:
    """Save the game, and say all that has happened since the last reply."""
    reply, session = Reply(), midend.current
    if session:
        if midend.for_people and session.cursor > midend.told and not midend.lesson:
            midend.notes += _news(midend, session)
        setback = _setback(midend, session) if session.cursor > midend.told else ""
        midend.told, scene = session.cursor, _scene(midend, session)
        if midend.lesson:
            scene = midend.lesson.taught(scene)
        elif midend.second_try:
            session = midend.second_try.copy
            scene = _second_try_scene(midend, session)
        elif with_aids and midend.for_people and session.status == "playing" and not session.asks:
            scene = hints.with_aids(midend, scene)
        midend.save()
        reply = Reply(
            scene=replace(scene, assisted=midend.session.help.assisted),
            changed=midend.picture != midend.pictured,
            unsaved=midend.file.loss,
            deal_number=session.deal.number,
            setback=setback,
            refused=midend.findings.refused or "",
            address=address_of(session),
            position=midend.position,
            aside=not with_aids,
        )
        if ways := midend.findings.choices:
            question, choices = session.game.choice_labels(session.state, ways)
            reply = replace(reply, question=question, choices=choices)
        if session.status != "playing":
            settled = session.status == "won" or session.resigned
            daily = bool(session.deal.daily) and (settled or not session.game.is_puzzle)
            reply = replace(
                reply,
                result=result_of(session, to_share=daily),
                daily=daily,
                settled=settled,
            )
        if session.status != "playing" and midend.for_people:
            reply = replace(
                reply,
                next_steps=_next_steps(midend, session),
                invitation=records.invitation(type(session.game)),
            )
    midend.replies += 1
    reply = replace(reply, serial=midend.replies, notes=midend.notes, answers=midend.answers)
    midend.notes, midend.answers, midend.pictured = [], [], midend.picture
    return reply


def _scene(midend: Midend, session: AnySession) -> AnyScene:
    game, view, playing = session.game, session.view, session.status == "playing"
    scene = Scene(
        game=game,
        view=view,
        layout=game.layout(view, open_hand=session.options.open_hand),
        deal=session.deal_name,
        progress=session.progress,
        played=session.cursor,
        moves=tuple(game.offered_moves(session.state)) if session.moves else (),
        real=session.deal.real,
        open_hand=session.options.open_hand,
        may_type_words=play.may_type_words(midend),
        for_baseball=session.options.for_baseball,
        ending="" if playing else "You resigned." if session.resigned else game.ending(view),
        asks=tuple(session.asks),
        question=real_cards.question(game, session.asks) if session.asks and not session.resigned else "",
        aids=midend.aids,
        lost=playing and midend.analyst.is_lost(view),
    )
    if so_far := midend.deck_answers:
        answers = () if so_far.suits else real_deck.SHORT_ANSWERS
        return replace(scene, asks=("deck",), question=real_deck.question(so_far), answers=answers, moves=())
    return scene


def _second_try_scene(midend: Midend, copy: AnySession) -> AnyScene:
    shows_unseen = midend.aids.unseen_cards and copy.game.deck_is_known
    return replace(
        _scene(midend, copy),
        deal=f"move {copy.cursor + 1} again",
        second_try=True,
        unseen=tuple(copy.game.unseen(copy.view)) if shows_unseen else (),
    )


def _news(midend: Midend, session: AnySession) -> Iterator[Note]:
    """What the moves since the last reply have made, and have spoiled."""
    game, view = session.game, session.view
    if session.status == "won":
        yield from filter(None, [play.sequel_warning(midend)])
        return
    earlier = game.view(session.states[midend.told])
    before, after = game.progress(earlier), session.progress
    if made := after.gains[len(before.gains) :]:
        yield Note(f"{game.gain_verb} {series(made)}.", kind="gain")
    for word in after.words[len(before.words) :]:
        if meaning := rare_meaning(word, game.lexicon):
            yield Note(meaning, kind="meaning")
    if session.status != "playing":
        return
    dead = [] if game.is_puzzle else hints.dead_spots(midend, view)  # A puzzle's setback says more.
    if killed := dead and sorted(set(dead) - set(hints.dead_spots(midend, earlier))):
        arrays = series(f"{letters(game.layout(view)[spot])} at spot {spot}" for spot in killed)
        verdict = "is dead: no word is left for it" if len(killed) == 1 else "are dead: no words are left"
        yield Note(f"{arrays} {verdict}.", (Remedy("Take the move back", "undo"),), "dead")
    elif reminder := game.reminder(session.state):
        yield Note(reminder, kind="reminder")


def _setback(midend: Midend, session: AnySession) -> str:
    """Tell what the moves since the last reply have done to a puzzle. If they lost it, count the try."""
    if not session.game.is_puzzle:
        return ""
    found = midend.analyst.setback(session.game.view(session.states[midend.told]), session.view)
    if found is None:
        return ""
    session.failed_tries += found.lost and found.is_new
    if midend.for_people:
        midend.tell(found.text, *WAYS_BACK, kind="dead" if found.lost else "plain")
    return found.text if found.lost else ""


def _next_steps(midend: Midend, session: AnySession) -> list[Remedy]:
    steps = []
    if session.status != "won":
        steps += [Remedy("Undo", "undo"), Remedy("Restart", "restart")]
    elif sequel := session.game.sequel:
        onward = f"On to {GAMES[sequel].title}"
        if play.sequel_warning(midend):
            steps += [Remedy(f"{onward}, reordered", "reorder"), Remedy(f"{onward} as it lies", sequel)]
        else:
            steps.append(Remedy(onward, sequel))
    if session.all_known and session.status != "won":
        steps.append(Remedy("Rescue", "rescue"))
    if session.all_known and session.cursor:
        steps.append(Remedy("Review", "review"))
        if can_retry(session) and not (session.rating and session.rating.accuracy in (1, None)):
            steps.append(Remedy("Try a mistake again", "retry"))
    return [*steps, Remedy("New deal", "new", (session.game.name,)), Remedy("Daily deal", "daily")]
