"""Making a game from a request. Every front end deals through here."""

from collections.abc import Callable, Iterable
from datetime import date
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget, Cancelled
from fourplay.cards.deck import Deck
from fourplay.cards.shuffle import check_number
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock, daily, history, stats
from fourplay.session.real_cards import RealSession, unknown_deal
from fourplay.session.saves import SaveFile
from fourplay.session.session import AnySession, Deal, Manner, Session
from fourplay.session.settings import Settings
from fourplay.text import capitals, series
from fourplay.words.lexicon import Lexicon, is_word

if TYPE_CHECKING:
    from fourplay.words.reading import Overrides

TRIES = 200
WORK_PER_TRY = 100_000
RANDOM_SECONDS = 4.0
STACK_QUESTION = "What are the 13 words of the stack, from the top? The first of them starts the field."


class Materials(NamedTuple):
    """What a word game is played with. What is left out is the player's default."""

    words: str | Lexicon | None = None  # A list's name or file, or the list of an earlier game.
    deck: str | Deck | None = None
    language: str | None = None
    overrides: "Overrides | None" = None

    @property
    def given(self) -> bool:
        return any(part is not None for part in self)


class Request(NamedTuple):
    """A game to make. At most one of `number`, `typed`, `day` and `after` chooses the deal."""

    rules: type[AnyGame]
    number: int | None = None
    typed: str | None = None  # The cards in dealing order, or a stack's words.
    day: date | None = None
    after: AnySession | None = None  # A won game, of which this is the sequel.
    winnable: bool = True  # For a random deal.
    difficulty: str | None = None  # For a random deal.
    practice: bool = False
    real: bool = False  # Follow a game of real cards,
    position: dict[str, str] | None = None  # perhaps from part-way.
    materials: Materials = Materials()
    manner: Manner = Manner()


class Listener(NamedTuple):
    """What a front end wants to hear while a game is made."""

    notify: Callable[[str], None] | None = None
    reading: Callable[[int, int], None] | None = None  # Told the bytes of a list read so far, and in all.
    cancelled: Cancelled | None = None  # Cancelling raises OutOfBudget.

    def tell(self, note: str) -> None:
        if self.notify:
            self.notify(note)

    def budget(self, seconds: float | None = None) -> Budget:
        return Budget(seconds=seconds, cancelled=self.cancelled)


SILENT = Listener()


def deal(request: Request, listener: Listener = SILENT) -> AnySession:
    """Raises BadInput."""
    _check(request)
    game = _game(request, listener)
    if request.practice:
        number = history.next_practice_number(game) if request.number is None else request.number
        check_number(number)
        game, cards, note = analyst_for(game).practice(number)
        listener.tell(note)
        return _session(game, Deal(cards, number, practice=True), request)
    if request.real and not game.dealt_as_words:
        return _session(game, unknown_deal(game, request.position), request)
    if request.position is not None:
        raise BadInput(f"{game.title} cannot be joined part-way. Give its 13 words, and then its moves.")
    if request.real and request.typed is not None:
        return _with_real_words(game, request.typed, request)
    return _session(game, _deal(game, request, listener), request)


def game_for(rules: type[AnyGame], materials: Materials, listener: Listener = SILENT) -> AnyGame:
    """The rules with their list and deck. Raises BadInput."""
    if not rules.uses_words:
        return rules()
    words, deck, language, overrides = materials
    if isinstance(words, Lexicon):
        return rules(words, deck if isinstance(deck, Deck) else None)
    from fourplay.words.lists import words_and_deck

    return rules(*words_and_deck(words, deck, language, overrides, listener.notify, listener.reading))


def by_settings(rules: type[AnyGame], settings: Settings) -> Request:
    """A random deal, as the table's options have it."""
    return Request(
        rules,
        winnable=settings.winnable_deals,
        materials=Materials(settings.word_list),
        manner=Manner(auto_take=settings.auto_take),
    )


def following(
    session: AnySession, rules: type[AnyGame] | None = None, usual: Materials | None = None
) -> Request:
    """Another deal in the manner of this one, and with its list and deck where they suit.

    Where they do not, or were a daily deal's, it takes the player's `usual` ones.
    """
    game, was = session.as_dealt, session.deal
    rules = rules or type(game)
    manner = session.manner._replace(open_hand=False)
    if rules.sequel is None:
        manner = manner._replace(for_baseball=False)
    real = was.real
    if was.day or not (rules.uses_words and game.uses_words):
        return Request(rules, real=real, materials=usual or Materials(), manner=manner)
    # A word that was allowed for one game is not allowed in the next, unless it was for good.
    dropped = session.house_words - _allowed_for_good(game.lexicon)
    words = game.lexicon.replaced(set(game.lexicon) - dropped) if dropped else game.lexicon
    number = was.number + 1 if was.practice and was.number else None
    materials = Materials(words, session.own_deck or game.deck)
    return Request(rules, number, practice=was.practice, real=real, materials=materials, manner=manner)


def unfinished_first_try(request: Request, file: SaveFile) -> history.Entry | None:
    """Someone who asks for today's deal again, and has not finished it, means to carry on."""
    if request.day != clock.today() or request.materials.given:
        return None
    found = history.game_of_the_day(request.rules.name, clock.today(), file)
    return (
        found
        if found and found.session and found.session.deal.daily and found.session.status == "playing"
        else None
    )


def sequel(won: AnySession) -> Request:
    """Raises BadInput."""
    if won.game.sequel is None:
        raise BadInput(f"No game follows on from {won.game.title}.")
    request = following(won, GAMES[won.game.sequel])
    return Request(request.rules, after=won, real=won.deal.real, manner=request.manner)


def again(session: AnySession) -> AnySession:
    """The same cards, as a new game."""
    deal = session.deal._replace(first_try=False, head_start=0)
    repeat = type(session)(session.as_dealt, deal, session.manner, dealt_on=clock.today())
    repeat.house_words = session.house_words
    return repeat


def _check(request: Request) -> None:
    rules = request.rules
    chosen = [request.typed, request.day, request.after]
    if request.practice and any(choice is not None for choice in chosen):
        raise BadInput("--practice makes its own cards. Only --deal N can choose among its deals.")
    if request.practice and isinstance(request.materials.deck, str):
        raise BadInput("--practice makes its own deck. Leave out --deck.")
    if request.difficulty and (
        request.practice or any(part is not None for part in [*chosen, request.number])
    ):
        raise BadInput("--difficulty picks a random deal. Leave it out, or the option that names the deal.")
    if won := request.after:
        if won.game.sequel != rules.name:
            earlier = series((game.title for game in GAMES.values() if game.sequel == rules.name), "or")
            raise BadInput(
                f"{rules.title} starts from a won game of {earlier}, and this is {won.game.title}."
            )
        if won.status != "won":
            raise BadInput(
                f"{rules.title} is played with the 13 words of a won game, and that game of "
                f"{won.game.title} is not won. Win it first."
            )


def _game(request: Request, listener: Listener) -> AnyGame:
    rules, materials = request.rules, request.materials
    if request.after and not materials.given:
        return rules(request.after.game.lexicon, request.after.game.deck)
    if request.day and not materials.given:
        return rules()  # Without the player's own rulings and deck, it is the same for everyone.
    words, _, language, overrides = materials
    if request.practice and rules.uses_words and not isinstance(words, Lexicon):
        from fourplay.words.lists import all_words

        return rules(all_words(words, language, overrides, listener.notify, listener.reading))
    return game_for(rules, materials, listener)


def _deal(game: AnyGame, request: Request, listener: Listener) -> Deal:
    if request.after:
        stack = request.after.game.sequel_deal(request.after.view)
        if request.materials.given:  # Its words must be in the other list too.
            stack = game.read_deal(capitals(" ".join(stack)))
        return Deal(stack, real=request.real)
    if request.real:
        raise BadInput(
            f"{game.title} with real cards needs its 13 words: see `fourplay companion {game.name}`."
        )
    standard = not game.uses_words or _is_standard(game)
    source = request.materials.words if isinstance(request.materials.words, str) else game.lexicon.name
    hopeless = (
        analyst_for(game).hopeless(source, listener.budget()) if listener.notify and not standard else None
    )
    if hopeless:
        listener.tell(hopeless)
    if request.typed is not None:
        return Deal(game.read_deal(request.typed))
    if request.number is not None:
        return _numbered(game, request.number, listener)
    if request.day:
        return _of_the_day(game, request.day, listener, standard=standard)
    numbers = analyst_for(game).numbers(request.difficulty, listener.budget())
    if request.winnable and not hopeless:
        if found := _first_winnable(game, islice(numbers, TRIES), listener, RANDOM_SECONDS):
            return found
        listener.tell("The solver found no winnable deal in time, so this one may have no win.")
    return _numbered(game, next(numbers), listener)


def _of_the_day(game: AnyGame, day: date, listener: Listener, *, standard: bool) -> Deal:
    if not standard:
        found = _first_winnable(game, daily.candidates(day), listener)
        if not found:
            raise BadInput("No daily deal can be won with this list and deck. Leave out --words and --deck.")
        listener.tell("With your own list or deck this is an ordinary game, and the daily deal still waits.")
        return found
    first_try = day == clock.today()
    if first_try and stats.tried_daily(game.name, day):
        listener.tell(
            "You have played today's deal, so this try is practice. `fourplay games` lists the first."
        )
        first_try = False
    return _numbered(game, daily.daily_number(game, day, listener.cancelled), listener)._replace(
        day=day, first_try=first_try
    )


def _is_standard(game: AnyGame) -> bool:
    shipped = type(game)()
    return (game.lexicon, game.deck.cards) == (shipped.lexicon, shipped.deck.cards)


def _numbered(game: AnyGame, number: int, listener: Listener) -> Deal:
    check_number(number)
    return Deal(analyst_for(game).deal(number, listener.budget()), number)


def _first_winnable(
    game: AnyGame, numbers: Iterable[int], listener: Listener, seconds: float | None = None
) -> Deal | None:
    overall = listener.budget(seconds)
    for number in numbers:
        deal = _numbered(game, number, listener)
        budget = Budget(WORK_PER_TRY, cancelled=overall.exhausted)
        if analyst_for(game).solve(game.start(deal.cards), budget).verdict == "winnable":
            return deal
        listener.budget().check()
        if overall.exhausted():
            break
    return None


def _with_real_words(game: AnyGame, typed: str, request: Request) -> AnySession:
    """A real table has its own dictionary, so the words that lie on it stand."""
    words = set(filter(is_word, game.lexicon.typed(typed).replace(",", " ").split())) - set(game.lexicon)
    game = game.with_lexicon(game.lexicon.with_words(words))
    session = _session(game, Deal(game.read_deal(typed), real=True), request)
    session.house_words |= words
    return session


def _session(game: AnyGame, deal: Deal, request: Request) -> AnySession:
    session = (RealSession if deal.real else Session)(game, deal, request.manner, dealt_on=clock.today())
    if request.after:
        session.house_words = request.after.house_words
    elif game.uses_words and not deal.day:
        session.house_words = _allowed_for_good(game.lexicon)
    return session


def _allowed_for_good(lexicon: Lexicon) -> frozenset[str]:
    from fourplay.words.rulings import rulings

    return frozenset(map(lexicon.typed, rulings(lexicon.language).allowed))
