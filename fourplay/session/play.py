"""What the commands that change a game do: opening one, moving in it, house rules and settings."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from fourplay.analysis.search import Budget
from fourplay.errors import AmbiguousMove, BadInput, IllegalMove, NotInList, Remedy
from fourplay.games.base import AnyGame, Json, Move
from fourplay.session import history, settings
from fourplay.session.dealer import Request
from fourplay.session.help import Aids
from fourplay.session.midend import Midend
from fourplay.session.session import AnySession, GameOptions
from fourplay.text import capitals, quoted, series
from fourplay.words.bundled import bundled_words
from fourplay.words.lexicon import is_word

STACK_SECONDS = 1


def deal(midend: Midend, request: Request) -> None:
    if midend.saving:
        midend.file.check_replaceable()
    begin(midend, midend.search(lambda budget: midend.dealer(budget).deal(request)))


def deal_daily(midend: Midend, rules: type[AnyGame], day: date, options: GameOptions) -> None:
    """A day's deal. Someone who has begun it and not finished means to carry on."""
    midend.save()
    begun = history.unfinished_daily(rules.name, day, midend.file.path)
    if begun is None or begun.session is None:
        deal(midend, Request(rules, day=day, options=options))
        return
    midend.tell("You have begun this deal, so this carries on with it.", Remedy("To give it up", "resign"))
    if not (midend.current and midend.current.id == begun.session.id):
        resume(midend, begun.number, options)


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
        _tell_of_the_deck(midend, was_known=True, was_whole=False)
    if midend.for_people and midend.saving and session.game.dealt_as_words and not session.cursor:
        # A verdict on the deal is not help.
        found = midend.analyst.solve(session.state, Budget(seconds=STACK_SECONDS))
        if found.verdict == "unwinnable":
            best = f"reaches {session.game.results[found.best]} at best" if found.best else "reaches no base"
            words = tuple(map(session.game.lexicon.written, session.deal.cards))
            midend.tell(f"This order {best}.", Remedy("Look for a better one", "plan", words), kind="warning")
        elif found.verdict == "winnable" and (
            description := midend.analyst.describe_deal(session.deal.cards)
        ):
            midend.tell(description)


def move(midend: Midend, text: str) -> None:
    """A move or a shorthand, or with real cards the cards that were asked for."""
    session = midend.session
    if session.asks and not session.is_take(text):
        with _watching_the_deck(midend):
            session.tell(text, for_people=midend.for_people)
        return
    try:
        with _watching_for_refused_words(midend, retry=lambda: move(midend, text)):
            session.move(text, for_people=midend.for_people)
    except AmbiguousMove as error:
        midend.findings.choices = [list(map(session.game.parse, way)) for way in error.choices]
        raise


def make(midend: Midend, moves: Sequence[Move]) -> None:
    """Several moves as one, so that one undo takes them back."""
    midend.session.check_told()
    with _watching_for_refused_words(midend, retry=lambda: make(midend, moves[-1:])):
        midend.session.play(moves, for_people=midend.for_people)


@contextmanager
def _watching_for_refused_words(midend: Midend, retry: Callable[[], None]) -> Iterator[None]:
    """Say why the list lacks a word, if that is known, and get ready to allow it."""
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
        raise NotInList(problem, word, *ways) from None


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
    with _watching_the_deck(midend):
        midend.tell(midend.session.correct(place, cards))


def remember_deck(midend: Midend, name: str) -> None:
    """Keep the real cards as the player's default deck."""
    from fourplay.cards.kept_decks import add_deck, set_default

    if (deck := midend.session.own_deck) is None:
        raise BadInput("There is no deck to keep until all 52 real cards are seen, and differ from ours.")
    add_deck(name, replace(deck, name=name))
    set_default(name)
    midend.tell(
        f"Your deck is kept as {quoted(name)}, and new games now use it.", Remedy("See its suits", "deck")
    )


@contextmanager
def _watching_the_deck(midend: Midend) -> Iterator[None]:
    was_known, was_whole = midend.session.game.deck_is_known, midend.session.all_known
    yield
    _tell_of_the_deck(midend, was_known=was_known, was_whole=was_whole)


def _tell_of_the_deck(midend: Midend, *, was_known: bool, was_whole: bool) -> None:
    """Say once that real cards differ from our deck, and offer to keep theirs when it is complete."""
    session = midend.session
    if was_known and not session.game.deck_is_known:
        lacking = session.as_dealt.lacking(session.seen)
        midend.tell(
            f"Your deck differs from ours, which has no more {series(lacking)}. "
            "If that was a slip, correct it. Otherwise play on: the hints now guess at the unseen cards."
        )
    if session.own_deck and not was_whole:
        midend.tell("All 52 cards have been seen.", Remedy("Keep them as your deck", "remember", ("NAME",)))
