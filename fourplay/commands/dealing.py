"""Starting a game: a new deal, the deal of a day, or one that follows from the open game."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Annotated

from fourplay.catalog import game_named
from fourplay.commands import solver
from fourplay.commands.opening import open_game, open_stored
from fourplay.errors import BadInput, IllegalMove, Remedy
from fourplay.games.base import AnyGame, Move
from fourplay.midend.answers import Answer
from fourplay.midend.command import HELP, PLAYING, TYPED, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import GameName, OptionalNumber, Typed
from fourplay.midend.state import DeckAnswers
from fourplay.play import clock, deal_request, dealer
from fourplay.play.deal_request import Request
from fourplay.play.session import AnySession, GameOptions
from fourplay.records import earlier_games, statistics
from fourplay.records.statistics import Day
from fourplay.text import capitals

# What to say beside some choices of a form for a new game.
CHOICES_EXPLAINED = {
    "practice": "cards made from 13 words of the list",
    "other_deck": "type its letters first, and it becomes your usual one",
    "for_baseball": "you name each base, and hints plan ahead",
}


@PLAYING.command("Deal", searches=True, applies_to=None, listed=UNLISTED)
def deal(context: Context, request: Request) -> None:
    """Start the game that a request describes. If nothing is saved, it is one to watch."""
    if context.mode.saving:
        context.state.file.check_replaceable()
    session = context.dealer().deal(request)
    open_game.body(context, session)
    context.current.watched = not context.mode.saving
    if context.mode.saving and session.deal.day and session.deal.day > clock.today():
        context.tell(
            "That day is yet to come. To count for your streak, its deal must be won on the day.",
            kind="warning",
        )
    if context.mode.interactive and not session.as_dealt.deck_is_known:
        context.current.deck_answers = DeckAnswers(request)


@PLAYING.command("The same cards afresh", applies_to=lambda session: not session.deal.real)
def again(context: Context) -> None:
    """Start a new game with the same cards."""
    open_game.body(context, dealer.again(context.session))


@PLAYING.command("New deal", searches=True, applies_to=None)
def new(context: Context, game: GameName = None, number: OptionalNumber = None) -> None:
    """Start a game with other cards."""
    request = next_request(context, game)
    deal.body(context, request if number is None else request._replace(number=number, real=False))


class NextDeal(Answer):
    """For a form to start from."""

    request: Request


@PLAYING.command("Next deal", applies_to=None, listed=UNLISTED, skips_aids=True)
def next_deal(context: Context) -> Answer:
    """Say what `new` would deal."""
    return NextDeal(request=next_request(context, None))


def next_request(context: Context, game: type[AnyGame] | None) -> Request:
    """A random deal, like the open game. A list that the settings have named since is the later choice."""
    rules, state = game or context.usual_game, context.state
    if state.current is None:
        return Request(rules)
    words_from = state.last_word_game
    if words_from and words_from.usual_list != state.settings.word_list:
        words_from = None
    return deal_request.following(state.current.session, rules, words_from)


@PLAYING.command("Daily deal", searches=True, applies_to=None, listed=TYPED)
def daily(
    context: Context,
    game: GameName = None,
    day: Annotated[date | None, Typed("DATE", clock.read_date)] = None,
    options: GameOptions = GameOptions(),
) -> Answer:
    """Play today's deal, which is the same for everyone."""
    request = next_request(context, game)
    deal_daily(context, request.rules, day or clock.today(), options.over(request.options))
    return Answer(with_cards=True)


def deal_daily(context: Context, rules: type[AnyGame], day: date, options: GameOptions) -> None:
    """A day opens as won if it is, or else at its unfinished game, or else is dealt."""
    context.end_detour()
    context.save()
    played = day_played(rules, day)
    is_won = played is not None and not played.to_be_won
    stored = None
    if played and (is_won or played.record.status == "playing"):
        stored = earlier_games.by_id(played.game_id, context.state.file.path)
    if stored is None:
        deal.body(context, Request(rules, day=day, options=options))
        if is_won:
            context.tell("You have won this deal, but that game is not among your saves. This is a replay.")
        elif played and played.win:
            context.tell("You won this deal before its day. Win it today, and it counts for your streak.")
        _remind_of_yesterday(context, rules)
        return
    open_stored(context, stored.number, GameOptions() if is_won else options)
    if is_won and context.mode.interactive and not context.mode.on_screen:
        context.tell("You have won this deal.", Remedy("Play it afresh", "again"))


def day_played(rules: type[AnyGame], day: date) -> Day | None:
    with suppress(BadInput):  # The statistics say what is wrong with them when they are asked for.
        return statistics.days_played(rules.name, day, day).get(day)
    return None


def _remind_of_yesterday(context: Context, rules: type[AnyGame]) -> None:
    yesterday = clock.today() - clock.ONE_DAY
    played = day_played(rules, yesterday)
    if played and played.record.status == "playing" and played.record.daily:
        finish = Remedy("Finish it", "daily", (rules.name, str(yesterday)))
        context.tell("Yesterday's deal is unfinished, and a win still counts for your streak.", finish)


def _is_won(context: Context) -> bool:
    return context.session.status == "won"


@PLAYING.command(
    "On to Baseball",
    searches=True,
    applies_to=lambda session: bool(session.game.sequel),
    ready=_is_won,
    listed=TYPED,
)
def baseball(context: Context) -> None:
    """Start Baseball with the 13 words that you just made."""
    deal.body(context, deal_request.sequel(context.session))


@PLAYING.command(
    "Reorder for Baseball",
    searches=True,
    applies_to=lambda session: session.game.dealt_as_words or bool(session.game.sequel),
    ready=lambda context: context.session.game.dealt_as_words or _is_won(context),
)
def reorder(context: Context) -> None:
    """Reorder your 13 words so that Baseball can be won."""
    request = _stack_request(context.session)
    planned = solver.plan_stack(context, request, None, solver.SOLVE_SECONDS)
    if not planned.data["stack"]:
        raise IllegalMove(planned.lines[0].text)
    session = context.dealer().deal(request._replace(typed=" ".join(planned.data["stack"])))
    session.house_words, session.usual_list = context.session.house_words, context.session.usual_list
    open_game.body(context, session)


@HELP.command("Plan", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def plan(context: Context, request: Request, goal: str | None, seconds: float) -> Answer:
    """Put 13 words in an order from which Baseball can be won."""
    return solver.plan_stack(
        context, request if request.typed else _stack_request(context.session), goal, seconds
    )


def _stack_request(session: AnySession) -> Request:
    """Baseball with the 13 words of a won game, or of a game of Baseball. Raises BadInput."""
    game = session.game
    if game.dealt_as_words:
        rules, stack = type(game), session.deal.cards
    elif game.sequel and session.status == "won":
        rules, stack = game_named(game.sequel), game.sequel_deal(session.view)
    else:
        problem = f"This game of {game.title} has not made 13 words to put in order."
        raise BadInput(problem, Remedy("Name the words", "plan", ("WORD...",)))
    request = deal_request.following(session, rules, None)
    return request._replace(typed=capitals(" ".join(stack)), words=game.lexicon, deck=game.deck)


@HELP.command("Watch a line", searches=True, applies_to=None, listed=UNLISTED)
def watch_line(context: Context, game: AnyGame, number: int, line: Sequence[Move]) -> None:
    """Count a winning line that a survey prints as help for its cards."""
    request = Request(type(game), number)
    deal.body(context, request._replace(words=game.lexicon, deck=game.deck) if game.uses_words else request)
    solver.note_line(context.session, line)
