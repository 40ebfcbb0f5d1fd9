"""Making moves, seeing which there are, and the house rules that change them."""

from collections.abc import Callable, Sequence
from typing import Annotated

from fourplay.commands import real_cards, retry
from fourplay.errors import AmbiguousMove, BadInput, IllegalMove, NotInList, Remedy
from fourplay.games.base import Move
from fourplay.midend.aids import may_type_words
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import HELP, PLAYING, TYPED, UNLISTED, while_playing
from fourplay.midend.context import Context
from fourplay.midend.parameters import Number, Text, Typed, Words
from fourplay.midend.state import Refusal
from fourplay.play.session import AnySession, spoils_a_daily
from fourplay.text import capitals, quoted
from fourplay.words.bundled import bundled_words
from fourplay.words.lexicon import Lexicon, is_word


@PLAYING.command("Show", listed=TYPED, in_second_try=True)
def show(context: Context) -> Answer:
    """Show the cards as they lie now."""
    return Answer(with_cards=True)


@PLAYING.command("Peek", listed=UNLISTED, skips_aids=True, in_second_try=True)
def peek(context: Context) -> None:
    """Open the saved game, and give no help with it."""


class LegalMoves(Answer):
    """It has a line only if there is no move."""

    moves: Sequence[Move]


@HELP.command("Legal moves", ready=while_playing, listed=TYPED, in_second_try=True)
def moves(context: Context) -> Answer:
    """List every move that the rules allow now."""
    legal = context.current.on_table.moves
    lines = [] if legal else [Line("There is no move to make.")]
    return LegalMoves(lines=lines, data={"moves": list(map(str, legal))}, moves=legal)


@PLAYING.command("Enter", changes_game=True, listed=UNLISTED, in_second_try=True)
def enter(context: Context, text: Text) -> None:
    """Make one move or shorthand, or name the real cards that were asked for."""
    session, interactive = context.current.on_table, context.mode.interactive
    if real_cards.take_as_answer(context, text):
        return
    if session.game.typed_word(text) and not may_type_words(context):
        problem = "Remembering where each letter lies is the game, so a word cannot be typed"
        raise IllegalMove(problem, Remedy("Practise with the hand open", "hand"))
    try:
        _attempt(context, lambda game: game.move(text, interactive=interactive))
    except AmbiguousMove as error:
        context.findings.choices = [list(map(session.game.parse, way)) for way in error.choices]
        raise


@PLAYING.command("Make", changes_game=True, listed=UNLISTED, in_second_try=True)
def make(context: Context, *moves: Move) -> None:
    """Make moves of the scene as one, so that one undo takes them back."""
    context.session.check_cards_named()
    context.current.deck_answers = None
    interactive = context.mode.interactive
    _attempt(
        context,
        lambda game: game.play(moves, interactive=interactive),
        again=lambda game: game.play(moves[-1:], interactive=interactive),  # The others have been made.
    )


@PLAYING.command("Point", changes_game=True, listed=UNLISTED, in_second_try=True)
def point(context: Context, source: Text, target: Text = "", depth: Number = 0) -> None:
    """Carry the cards at one place to another, or say why they cannot go there."""
    session = context.current.on_table
    make.body(context, *session.game.pointed(session.state, source, target, depth))


@PLAYING.command("Spell", changes_game=True, listed=UNLISTED, in_second_try=True)
def spell(context: Context, places: Words) -> None:
    """Make a word of the cards at these places, in this order."""
    context.current.on_table.check_cards_named()
    interactive = context.mode.interactive
    _attempt(context, lambda game: game.play(game.game.spelled(game.state, places), interactive=interactive))


@PLAYING.command("Choose", changes_game=True, listed=UNLISTED, in_second_try=True)
def choose(context: Context, number: Number) -> None:
    """Take one of the last reply's choices, counted from 1."""
    ways = context.findings.choices
    if not 1 <= number <= len(ways):
        raise IllegalMove(f"There is no choice {number}")
    make.body(context, *ways[number - 1])


def _attempt(
    context: Context,
    attempt: Callable[[AnySession], object],
    again: Callable[[AnySession], object] | None = None,
) -> None:
    """Make the moves, and judge a second try. If the list lacks a word, get ready to allow it."""
    current = context.current
    try:
        attempt(current.on_table)
    except NotInList as refusal:
        word = refusal.word
        if _has_house_rules(current.session):
            context.findings.refusal = Refusal(word, again or attempt)
        once = Remedy("Accept it in this game", "allow", (capitals(word),))
        for_good = once._replace(advice="Accept it for good", options={"always": ""})
        ways = [once] if current.session.deal.practice else [once, for_good]
        is_an_exercise = current.second_try or current.lesson
        if is_an_exercise or not (context.mode.interactive and _has_house_rules(current.session)):
            ways = []
        raise NotInList(
            refusal.problem + _why_lacking(word, current.session.game.lexicon), word, *ways
        ) from None
    if current.second_try:
        retry.judge(context, current.second_try)


def _has_house_rules(session: AnySession) -> bool:
    """A puzzle is made for its list."""
    return session.game.uses_words and not session.game.is_puzzle


def _why_lacking(word: str, lexicon: Lexicon) -> str:
    from fourplay.words.rulings import rulings

    if lexicon.written(word) in rulings(lexicon.language).banned:
        return ", since you banned it"
    if lexicon.language == "en" and word in bundled_words("large"):
        return f" ({lexicon.name}), but it is a real word: the large list has it"
    return ""


@PLAYING.command(
    "Allow a word",
    changes_game=True,
    applies_to=_has_house_rules,
    ready=lambda context: context.findings.refusal,
    listed=TYPED,
)
def allow(
    context: Context,
    typed: Annotated[str, Typed("WORD")] = "",
    always: Annotated[bool, Typed("always", help="In every new game too.")] = False,
) -> None:
    """Accept a word that the word list lacks."""
    session, refusal = context.session, context.findings.refusal
    lexicon, name_it = session.game.lexicon, Remedy("Name the word", "allow", ("qats",))
    word = lexicon.typed(typed) or (refusal.word if refusal else "")
    if not word:
        raise BadInput("No word has just been refused", name_it)
    if not is_word(word):
        raise IllegalMove(f"{quoted(typed)} is not four letters", name_it)
    if always:
        from fourplay.words import rulings

        rulings.allow(lexicon.written(word), lexicon.language)
    if word not in lexicon:
        session.allow(word)
    context.tell(f"{capitals(word)} is allowed {'from now on' if always else 'in this game'}.")
    if session.deal.day and spoils_a_daily(word):
        context.tell("No bundled list has it, so a win with it will not count for the daily streak.")
    if refusal and word == refusal.word:
        _attempt(context, refusal.attempt)
