"""What the commands that change a game do: opening one, moving in it, house rules and settings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Solution
from fourplay.errors import AmbiguousMove, BadInput, IllegalMove, Note, NotInList, Remedy
from fourplay.games import GAMES
from fourplay.games.base import AnyGame, Json, Move, Place
from fourplay.session import clock, dealer, history, real_deck, settings, solving
from fourplay.session import retry as retries
from fourplay.session.dealer import Request
from fourplay.session.help import Aids
from fourplay.session.midend import DeckAnswers, Midend
from fourplay.session.session import AnySession, GameOptions, spoils_a_daily
from fourplay.session.stats import ONE_DAY
from fourplay.text import capitals, quoted
from fourplay.words.bundled import bundled_words
from fourplay.words.lexicon import is_word

STACK_SECONDS = 1


def deal(midend: Midend, request: Request) -> None:
    if midend.saving:
        midend.file.check_replaceable()
    begin(midend, session := midend.search(lambda budget: midend.dealer(budget).deal(request)))
    if midend.for_people and not session.as_dealt.deck_is_known:
        midend.deck_answers = DeckAnswers(request)


def deal_daily(midend: Midend, rules: type[AnyGame], day: date, options: GameOptions) -> None:
    """A day's deal. Someone who has begun it and not finished means to carry on."""
    midend.save()
    begun = history.unfinished_daily(rules.name, day, midend.file.path)
    if begun is None or begun.session is None:
        deal(midend, Request(rules, day=day, options=options))
        _remind_of_yesterday(midend, rules)
        return
    midend.tell("You have begun this deal, so this carries on with it.", Remedy("Give it up", "resign"))
    if not (midend.current and midend.current.id == begun.session.id):
        resume(midend, begun.number, options)


def _remind_of_yesterday(midend: Midend, rules: type[AnyGame]) -> None:
    yesterday = clock.today() - ONE_DAY
    begun = history.unfinished_daily(rules.name, yesterday, midend.file.path)
    if begun and begun.session and begun.session.deal.daily:
        finish = Remedy("Finish it", "daily", (rules.name, str(yesterday)))
        midend.tell("Yesterday's deal is unfinished, and a win still counts for your streak.", finish)


def resume(midend: Midend, number: int | None, options: GameOptions) -> None:
    """Go to an earlier game, or with None to the saved one."""
    midend.save()
    session = midend.current if number is None and midend.current else midend.file.load(number)
    session.set_options(options.over(session.options))
    begin(midend, session)


def begin(midend: Midend, session: AnySession) -> None:
    """Play this game, and say what the player should know before their first move."""
    midend.switch(session)
    if session.deal.position is not None and not session.steps:
        real_deck.tell_of_it(midend, was_known=session.as_dealt.deck_is_known, was_whole=False)
    if midend.for_people and midend.saving and session.game.dealt_as_words and not session.cursor:
        found = midend.analyst.decide(session.state, Budget(seconds=STACK_SECONDS))  # That is not help.
        if warning := _no_way_home(session.game, found):
            midend.notes.append(warning._replace(kind="warning"))
        elif found.verdict == "winnable" and (
            description := midend.analyst.describe_deal(session.deal.cards)
        ):
            midend.tell(description)


def sequel_warning(midend: Midend) -> Note | None:
    """For a won game: that its words, in the order taken, cannot win the game that follows, if so."""
    won = midend.session
    if not won.game.sequel:
        return None
    game = GAMES[won.game.sequel](won.game.lexicon, won.game.deck)
    opening = game.start(won.game.sequel_deal(won.view))
    found = midend.findings.sequel.get(
        lambda: analyst_for(game).decide(opening, Budget(seconds=STACK_SECONDS))
    )
    return _no_way_home(game, found)


def _no_way_home(game: AnyGame, found: Solution) -> Note | None:
    if found.verdict != "unwinnable":
        return None
    best = f"reaches {game.results[found.best]} at best" if found.best else "reaches no base"
    reorder = Remedy("Play the same words in an order that can be won", "reorder")
    return Note(f"In {game.title}, this order of the words {best}.", (reorder,))


def stack_request(session: AnySession) -> Request:
    """Baseball with the 13 words of a won game, or of a game of Baseball. Raises BadInput."""
    if session.game.dealt_as_words:
        rules, stack = type(session.game), session.deal.cards
    elif session.game.sequel and session.status == "won":
        rules, stack = GAMES[session.game.sequel], session.game.sequel_deal(session.view)
    else:
        problem = f"This game of {session.game.title} has not made 13 words to put in order."
        raise BadInput(problem, Remedy("Name the words", "plan", ("WORD...",)))
    request = dealer.following(session, rules, None)
    return request._replace(
        typed=capitals(" ".join(stack)), words=session.game.lexicon, deck=session.game.deck
    )


def reorder(midend: Midend) -> None:
    """Deal Baseball with this game's words, in an order from which it can be won."""
    earlier, request = midend.session, stack_request(midend.session)
    planned = solving.plan(
        midend, midend.dealer().game(request), request.typed or "", None, solving.SOLVE_SECONDS
    )
    if not planned.data["stack"]:
        raise IllegalMove(planned.lines[0].text)
    session = midend.dealer().deal(request._replace(typed=" ".join(planned.data["stack"])))
    session.house_words = earlier.house_words
    begin(midend, session)


def move(midend: Midend, text: str) -> None:
    """A move or a shorthand, or with real cards the cards that were asked for."""
    session = midend.on_table
    if midend.deck_answers and real_deck.answer(midend, midend.deck_answers, text):
        return
    if session.asks and not session.is_take(text):
        with real_deck.watched(midend):
            session.tell(text, for_people=midend.for_people)
        return
    if session.game.typed_word(text) and not may_type_words(midend):
        problem = "Remembering where each letter lies is the game, so a word cannot be typed"
        raise IllegalMove(problem, Remedy("Practise with the hand open", "hand"))
    try:
        with _making_moves(midend, retry=lambda: move(midend, text)):
            session.move(text, for_people=midend.for_people)
    except AmbiguousMove as error:
        midend.findings.choices = [list(map(session.game.parse, way)) for way in error.choices]
        raise


def may_type_words(midend: Midend) -> bool:
    """Does typing a word make it? In a game of memory, only when the player has chosen not to remember."""
    session = midend.session
    return (
        not session.game.has_hand
        or session.options.open_hand
        or (midend.for_people and midend.aids.viable_words)
    )


def make(midend: Midend, moves: Sequence[Move]) -> None:
    """Several moves as one, so that one undo takes them back."""
    midend.session.check_told()
    midend.deck_answers = None
    with _making_moves(midend, retry=lambda: make(midend, moves[-1:])):
        midend.on_table.play(moves, for_people=midend.for_people)


def spell(midend: Midend, places: Sequence[Place]) -> None:
    """Make a word of the cards at these places."""
    session = midend.on_table
    session.check_told()
    with _making_moves(midend, retry=lambda: spell(midend, places)):
        session.play(session.game.spelled(session.state, places), for_people=midend.for_people)


@contextmanager
def _making_moves(midend: Midend, retry: Callable[[], None]) -> Iterator[None]:
    """Judge a second try. If the list lacks a word, say why if that is known, and get ready to allow it."""
    try:
        yield
    except NotInList as refusal:
        from fourplay.words.rulings import rulings

        word, lexicon, problem = refusal.word, midend.session.game.lexicon, refusal.problem
        midend.findings.refused, midend.findings.retry = word, retry
        if lexicon.written(word) in rulings(lexicon.language).banned:
            problem += ", since you banned it"
        elif lexicon.language == "en" and word in bundled_words("large"):
            problem += f" ({lexicon.name}), but it is a real word: the large list has it"
        once = Remedy("Accept it in this game", "allow", (capitals(word),))
        ways = (
            (once, once._replace(advice="Or for good", options={"always": ""})) if midend.for_people else ()
        )
        raise NotInList(problem, word, *(() if midend.second_try else ways)) from None
    if midend.second_try:
        retries.judge(midend, midend.second_try)


def allow(midend: Midend, typed: str, *, for_good: bool) -> None:
    """Accept a word as a house rule. By default it is the one just refused, which is then played."""
    session, lexicon, findings = midend.session, midend.session.game.lexicon, midend.findings
    if not is_word(word := lexicon.typed(typed) or findings.refused or ""):
        problem = f"{quoted(typed)} is not four letters" if typed else "No word has just been refused"
        raise IllegalMove(problem, Remedy("Name the word", "allow", ("qats",)))
    if for_good:
        from fourplay.words.rulings import allow

        allow(lexicon.written(word), lexicon.language)
    if word not in lexicon:
        session.allow(word)
    midend.tell(f"{capitals(word)} is allowed {'from now on' if for_good else 'in this game'}.")
    if session.deal.first_try and spoils_a_daily(word):
        midend.tell("No bundled list has it, so a win with it will not count for the daily streak.")
    if findings.retry and word == findings.refused:
        findings.retry()


def change_settings(midend: Midend, changes: Json) -> None:
    """A setting that the player changes now overrules what the game in play was started with."""
    if not changes.keys().isdisjoint(Aids._fields):
        changes = midend.aids._asdict() | changes
    midend.settings = midend.settings.model_copy(update=changes)
    midend.notes += settings.save(changes)
    if session := midend.current:
        options = session.options._replace(auto_take=changes.get("auto_take", session.options.auto_take))
        options = options._replace(level=None) if "viable_words" in changes else options
        session.set_options(options._replace(all_out=False) if "all_out" in changes else options)


def correct(midend: Midend, place: str, cards: str) -> None:
    with real_deck.watched(midend):
        midend.tell(midend.session.correct(place, cards))
