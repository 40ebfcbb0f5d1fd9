"""The hints that need no hidden card: the words, the ladder, and Baseball's plans. Each is recorded."""

from collections.abc import Sequence
from itertools import chain
from typing import Annotated

from msgspec.structs import replace

from fourplay.analysis.hint import Hint, WordHelp
from fourplay.catalog import analyst_for
from fourplay.commands import moving, retry
from fourplay.errors import IllegalMove, MalformedMove, Remedy
from fourplay.games.base import AnyGame, Json, View
from fourplay.midend import advice, aids, word_lines
from fourplay.midend.answers import Answer, Line, WordGroup, as_listed
from fourplay.midend.command import HELP, PLAYING, TYPED, UNLISTED, while_playing
from fourplay.midend.context import Context
from fourplay.midend.parameters import Typed, Words
from fourplay.midend.scene import Advice
from fourplay.play.assistance import RUNGS, Rung
from fourplay.play.deal_request import Request
from fourplay.play.session import AnySession
from fourplay.text import series

NO_MOVE = Hint(None, "No move was asked for.")
THINKING = "The coach is thinking."


def _read_spot(text: str) -> int:
    if text not in ("1", "2", "3", "4"):
        raise MalformedMove("", Remedy("Name a spot from 1 to 4", "words", ("2",)))
    return int(text)


def _read_rung(text: str) -> Rung:
    for rung in RUNGS:
        if rung == text.lower():
            return rung
    raise MalformedMove(f"The steps of help are {series(RUNGS)}", Remedy("Take the next one", "hint"))


def _has_hand(session: AnySession) -> bool:
    return session.game.has_hand


@HELP.command("Hint", searches=True, ready=while_playing, listed=TYPED, in_second_try=True)
def hint(context: Context, rung: Annotated[Rung | None, Typed("STEP", _read_rung)] = None) -> Answer:
    """Get a nudge, then more."""
    tried, interactive = context.current.second_try, context.mode.interactive
    if tried:
        return retry.reveal(context, tried)
    # A script gets the top rung by default, and the words with it.
    given = _climb(context, rung or (None if interactive else "move"))
    words = _words_for_a_script(context) if given.hint and not interactive else WordHelp()
    return _advice_answer(context.session.game, given, words)


@HELP.command(
    "Coach's move",
    changes_game=True,
    searches=True,
    ready=lambda context: while_playing(context) and not context.session.asks,
)
def follow(context: Context) -> None:
    """Make the coach's move."""
    given = _climb(context, "move")
    if given.move is None:
        context.findings.advice = None  # The error says it, so the scene need not.
        raise IllegalMove(given.text)
    moving.make.body(context, given.move)
    context.tell(f"Played the coach's move, {given.move}.")


@HELP.command(
    "Words",
    searches=True,
    listed=["prompt", "menu"],
    ready=lambda context: while_playing(context) and context.session.game.uses_words,
)
def words(context: Context, spot: Annotated[int | None, Typed("N", _read_spot)] = None) -> Answer:
    """List each array's words."""
    session = context.session
    session.check_cards_named()
    if context.mode.interactive:
        found = word_lines.word_help(context)
        session.note_help("word", _spot_words(found, spot) if spot else word_lines.words_named(found))
    else:
        found = _words_for_a_script(context)
    answer = _words_answer(session.game, session.view, found, spot)
    return replace(answer, with_cards=not spot)  # One spot's words would push the cards off the screen.


@HELP.command("Plans", searches=True, applies_to=_has_hand, ready=while_playing)
def plans(context: Context, words: Words = ()) -> Answer:
    """Plan a round (assisted)."""
    session = context.session
    outlook = context.analyst.outlook(session.view, words, context.coaching, context.budget)
    context.budget.check()  # Plans that are never seen must not make the game assisted.
    session.note_help("word")
    session.note_assistance()
    found = (Line(f"{plan.text}. {plan.why}", f"{number}.") for number, plan in enumerate(outlook.plans, 1))
    return Answer(lines=[Line(outlook.summary, tone="heading"), *found], data={"outlook": outlook.to_json()})


@PLAYING.command("Show or hide the hand", changes_game=True, applies_to=_has_hand, ready=while_playing)
def hand(context: Context) -> None:
    """See the hand (assisted)."""
    options = context.session.options
    context.session.set_options(options._replace(open_hand=not options.open_hand))


@HELP.command("Think", searches=True, listed=UNLISTED, in_second_try=True, background=True)
def think(context: Context) -> None:
    """Work out one more aid, if the scene awaits one."""
    search = aids.next_search(context)
    if search:
        search(context)


@HELP.command("Hint for real cards", searches=True, applies_to=None, listed=UNLISTED)
def hint_for(context: Context, request: Request, rung: Rung | None, spot: int | None) -> Answer:
    """Give a hint for the position that a request describes. No game is saved."""
    game = context.dealer().game(request._replace(real=True))
    typed = analyst_for(game).typed_position(request.position or {})
    if typed.notice:
        context.tell(typed.notice.text, *typed.notice.remedies, kind="warning")
    elif not game.deck_is_known:
        guess = "Your deck is not known, so this guesses at the unseen cards, and states no chance."
        same = Remedy("If it is the same as ours", options={"deck": "standard"})
        context.tell(guess, Remedy("Type it in once", "deck add"), same, kind="warning")
    analyst, view = analyst_for(typed.game), typed.view
    coaching = context.coaching._replace(suggest=context.suggested_words(game))
    found = (
        analyst.word_help(view, coaching.suggest, context.budget) if rung in (None, "move") else WordHelp()
    )
    answer = _words_answer(game, view, found, spot)
    if rung:
        checked = typed.checked(analyst.hint(view, coaching, context.budget))
        given = advice.at_rung(rung, analyst, view, checked, coaching, exactly=True)
        advised = _advice_answer(game, given, found)
        answer = replace(advised, lines=[*answer.lines, *advised.lines])
    else:
        answer = replace(answer, offers=[offer._replace(command="") for offer in answer.offers])
    return replace(answer, data={"view": view.to_json(), "deal": None} | answer.data)


def _climb(context: Context, rung: Rung | None) -> Advice:
    """Give that rung of the ladder, or by default the next one."""
    session, findings = context.session, context.findings
    session.check_cards_named()
    if findings.advice:
        following = findings.advice.next_rung or "move"
    else:  # A learner has the words in sight.
        following = "move" if context.state.aids.viable_words else "nudge"
    found = advice.coachs_hint(context)
    context.budget.check()  # A hint that is never seen is no help.
    given = advice.at_rung(
        rung or following, context.analyst, session.view, found, context.coaching, exactly=rung is not None
    )
    if given.next_rung:
        given = given._replace(offer=_offer(given.next_rung, session))
    if session.game.is_puzzle and found.move is None:  # It only repeats what the losing move was told.
        findings.advice = given
    elif session.status == "playing":
        findings.advice = given
        advice.note_given(session, given.rung, found)
        if found.win_chance == 0 and session.cursor:  # Even a nudge then gives a verdict.
            session.note_assistance()
    return given


def _offer(rung: Rung, session: AnySession) -> Remedy:
    labels = {
        "clue": "Get a clue",
        "word": "Show the word" if session.game.uses_words else "Show the card",
        "move": "Show the move" if session.help.assisted else "Show the move (it counts as assistance)",
    }
    return Remedy(labels[rung], "hint", options={rung: ""})


def _words_for_a_script(context: Context) -> WordHelp:
    """A script is given every word."""
    found = word_lines.word_help(context)
    if context.session.game.uses_words:
        by_array = (array.words for array in found.arrays)
        by_letter = (each.words for each in found.hard_letters)
        context.session.note_help("word", chain(*by_array, found.ready, *by_letter))
    return found


def _spot_words(words: WordHelp, spot: int) -> Sequence[str]:
    return next((array.words for array in words.arrays if array.spot == spot), ())


def _words_answer(game: AnyGame, view: View, words: WordHelp, spot: int | None) -> Answer:
    data = {"hint": _hint_json(game, NO_MOVE, words)}
    if spot is None:
        offer = Remedy("Show the coach's move", "hint", options={"move": ""})
        return Answer(lines=list(word_lines.lines_of(game, view, words)), data=data, offers=[offer])
    found = as_listed(_spot_words(words, spot), game.lexicon)
    line = Line(words=[WordGroup(found)]) if found else Line(f"There is no word for spot {spot}.")
    return Answer(lines=[line], data=data)


def _advice_answer(game: AnyGame, given: Advice, words: WordHelp) -> Answer:
    hint = given.hint or Hint(None, given.text)
    return Answer(
        lines=given.lines(),
        data={"hint": _hint_json(game, hint, words) | {"rung": given.rung}},
        offers=[given.offer] if given.offer else hint.remedies,
        with_cards=True,
        in_scene=True,
    )


def _hint_json(game: AnyGame, hint: Hint, words: WordHelp) -> Json:
    return hint.to_json(game.lexicon) | words.to_json(game.lexicon)
