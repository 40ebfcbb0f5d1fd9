"""The hints that need no hidden card: the words, the ladder, and Baseball's plans. Each is recorded."""

from collections.abc import Sequence
from typing import Annotated

from msgspec.structs import replace

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import Hint, WordHelp
from fourplay.catalog import analyst_for
from fourplay.commands import moving, retry
from fourplay.errors import IllegalMove, MalformedMove, Remedy
from fourplay.games.base import AnyGame, Json, View
from fourplay.games.move_words import in_words
from fourplay.midend import advice, aids, word_lines
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import HELP, PLAYING, TYPED, UNLISTED, while_playing
from fourplay.midend.context import Context
from fourplay.midend.parameters import Typed, Words
from fourplay.midend.scene import Advice
from fourplay.midend.word_lines import Few, WordChoice
from fourplay.play.assistance import RUNGS, Rung, words_in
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


def _has_words(context: Context) -> bool:
    return while_playing(context) and context.session.game.uses_words


class WordHint(Answer):
    """The lines say all that `choice` holds."""

    choice: WordChoice


@HELP.command("Hint", searches=True, ready=while_playing, listed=TYPED, in_second_try=True)
def hint(
    context: Context,
    rung: Annotated[Rung | None, Typed("STEP", _read_rung)] = None,
    in_detail: Annotated[bool, Typed("detail")] = False,
) -> Answer | None:
    """Get a nudge. Ask again for a clue, the word, and the move."""
    tried, interactive = context.current.second_try, context.mode.interactive
    if tried:
        return retry.reveal(context, tried)
    if in_detail:
        return detail.body(context)
    # A script gets the top rung by default, and the words with it.
    given = _climb(context, rung or (None if interactive else "move"))
    found = aids.word_help(context) if given.hint and not interactive else WordHelp()
    context.session.note_words_shown(found.named)
    return _advice_answer(context.session.game, given, found)


@HELP.command(
    "Coach's move",
    changes_game=True,
    searches=True,
    ready=lambda context: while_playing(context) and not context.session.asks,
)
def follow(context: Context) -> None:
    """Let the coach make one move."""
    given = _climb(context, "move")
    if given.move is None:
        context.findings.advice = None  # The error says it, so the scene need not.
        raise IllegalMove(given.text)
    before = context.session.state
    moving.make.body(context, given.move)
    context.tell(f"Played the coach's move: {in_words(context.session.game, before, [given.move])}.")


@HELP.command("Words", searches=True, listed=["prompt", "menu"], ready=_has_words)
def words(context: Context, spot: Annotated[int | None, Typed("N", _read_spot)] = None) -> Answer:
    """List some words for each spot, or all of them for spot N."""
    answer = _words_in_play(context, spot)
    return answer if spot else replace(answer, offers=[_way_on(context)])


def _way_on(context: Context) -> Remedy:
    session = context.session
    if session.cursor and not all(array.viable for array in aids.word_help(context).arrays):
        return Remedy("Take a move back", "undo")
    if session.game.has_hand:  # Each spot's words are listed as if no other spot needed the cards.
        return Remedy("Show how to finish the round", "hint", options={"word": ""})
    return _offer("move", session)


@HELP.command("Cards to wait for", searches=True, ready=_has_words)
def detail(context: Context) -> Answer:
    """List the cards that would carry each spot on."""
    return _words_in_play(context, None, in_detail=True)


def _words_in_play(context: Context, spot: int | None, *, in_detail: bool = False) -> Answer:
    session = context.session
    session.check_cards_named()
    found = aids.word_help(context)
    if context.mode.on_screen:  # Whoever taps the cards has not learned the notation.
        found = found._replace(arrays=tuple(array._replace(moves=()) for array in found.arrays))
    answer, shown = _words_answer(context.analyst, session.view, found, spot, in_detail=in_detail)
    session.note_words_shown(shown if context.mode.interactive else found.named)
    return answer


@HELP.command("Plans", searches=True, applies_to=_has_hand, ready=while_playing)
def plans(context: Context, words: Words = ()) -> Answer:
    """Show ways to finish this round."""
    session = context.session
    outlook = context.analyst.outlook(session.view, words, context.coaching, context.budget)
    context.budget.check()  # Plans that are never seen must not make the game assisted.
    session.note_assistance("plans")
    found = [Line(f"{plan.text}. {plan.why}", f"{number}.") for number, plan in enumerate(outlook.plans, 1)]
    session.note_words_shown(words_in(" ".join(map(str, found)), session.game.lexicon))
    return Answer(lines=[Line(outlook.summary, tone="heading"), *found], data={"outlook": outlook.to_json()})


@PLAYING.command("Show or hide the hand", changes_game=True, applies_to=_has_hand, ready=while_playing)
def hand(context: Context) -> None:
    """Show or hide the hand's letters."""
    options = context.session.options
    context.session.set_options(options._replace(open_hand=not options.open_hand))


@HELP.command("Think", searches=True, listed=UNLISTED, in_second_try=True, background=True)
def think(context: Context) -> None:
    """Work out one more aid, if the scene awaits one."""
    search = aids.next_search(context)
    if search:
        search(context)


@HELP.command("Hint for real cards", searches=True, applies_to=None, listed=UNLISTED)
def hint_for(
    context: Context, request: Request, rung: Rung | None, spot: int | None, in_detail: bool = False
) -> Answer:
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
    if rung:
        checked = typed.checked(analyst.hint(view, coaching, context.budget))
        given = advice.at_rung(rung, analyst, view, checked, coaching, exactly=True)
        answer = _advice_answer(game, given, found)
    else:
        answer, _ = _words_answer(analyst, view, found, spot, in_detail=in_detail)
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
        advice.note_given(session, given, found)
    return given


def _offer(rung: Rung, session: AnySession) -> Remedy:
    labels = {
        "clue": "Get a clue",
        "word": "Show the word" if session.game.uses_words else "Show the card",
        "move": "Show the move",
    }
    return Remedy(labels[rung], "hint", options={rung: ""})


def _words_answer(
    analyst: AnyAnalyst, view: View, found: WordHelp, spot: int | None, *, in_detail: bool
) -> tuple[Answer, Sequence[str]]:
    """The answer, and the words that its lines name."""
    game, choice = analyst.game, word_lines.choose(analyst, view, found)
    data = {"hint": _hint_json(game, NO_MOVE, found)}
    if not game.uses_words:
        return Answer(lines=[Line(f"{game.title} has no words.")], data=data), ()
    if in_detail and not spot:
        return Answer(lines=list(word_lines.detail_lines(game, found, choice)), data=data), choice.named
    if not spot:
        return WordHint(lines=list(choice.lines(game.lexicon)), data=data, choice=choice), choice.named
    array = next((array for array in found.arrays if array.spot == spot), None)
    if array is None:
        return Answer(lines=[Line(f"Spot {spot} is empty.")], data=data), ()
    every = choice.spots[str(spot)]._replace(few=Few(array.words, 0 if array.words else array.total))
    lines = [word_lines.spot_line(str(spot), every, game.lexicon)]
    if 0 < len(array.words) < array.total:
        lines.append(Line(f"and {array.total - len(array.words)} more, which hints never name", " ", "quiet"))
    return Answer(lines=lines, data=data), array.words


def _advice_answer(game: AnyGame, given: Advice, words: WordHelp) -> Answer:
    hint = given.hint or Hint(None, given.text)
    return Answer(
        lines=given.lines(),
        data={"hint": _hint_json(game, hint, words) | {"rung": given.rung}},
        offers=[given.offer] if given.offer else hint.remedies,
        in_scene=True,
    )


def _hint_json(game: AnyGame, hint: Hint, words: WordHelp) -> Json:
    return hint.to_json(game.lexicon) | words.to_json(game.lexicon)
