"""Making a game from a request. Every front end deals through here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import islice
from typing import NamedTuple

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import STANDARD, KeptName, find_deck
from fourplay.cards.shuffle import candidates, check_number
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games import GAMES
from fourplay.games.base import AnyGame
from fourplay.session import clock, daily, history, stats
from fourplay.session.real_cards import RealSession, unknown_deal
from fourplay.session.session import AnySession, Deal, GameOptions, Session
from fourplay.session.settings import Settings
from fourplay.text import capitals, series
from fourplay.words.lexicon import Lexicon, is_word

TRIES = 200
WORK_PER_TRY = 100_000
RANDOM_SECONDS = 4.0


class Request(NamedTuple):
    """A game to make. At most one of `number`, `typed`, `day` and `after` chooses the deal.

    Whatever is left as None follows the player's settings and default deck.
    """

    rules: type[AnyGame]
    number: int | None = None
    typed: str | None = None  # The cards in dealing order, or a stack's words.
    day: date | None = None
    after: AnySession | None = None  # A won game, of which this is the sequel.
    winnable: bool | None = None  # For a random deal.
    difficulty: str | None = None  # For a random deal.
    practice: bool = False
    real: bool = False  # Follow a game of real cards,
    position: dict[str, str] | None = None  # perhaps from part-way.
    words: str | Lexicon | None = None  # A list's name or file, or the list of an earlier game.
    deck: str | Deck | None = None
    other_deck: bool = False  # The real cards are not a deck that is known, so the player is asked for it.
    reading: ReadOptions = ReadOptions()
    options: GameOptions = GameOptions()

    @property
    def names_list_or_deck(self) -> bool:
        reading = self.reading._replace(progress=None, ask=None)
        return self.words is not None or self.deck is not None or any(reading)

    @property
    def deal_question(self) -> str:
        """How to ask a person for `typed`."""
        if self.rules.dealt_as_words:
            return "What are the 13 words of the stack, from the top? The first of them starts the field."
        return "What are the 52 cards, in the order in which they are dealt?"


@dataclass
class Dealer:
    """Each method raises BadInput for a request that cannot be met, and OutOfBudget if it is cancelled."""

    settings: Settings = field(default_factory=Settings)
    # With no one to tell, a list is not checked for hopelessness.
    notify: Callable[[Note], None] | None = None
    budget: Budget = field(default_factory=Budget)

    def deal(self, request: Request) -> AnySession:
        _check(request)
        game, words = self.game(request), frozenset[str]()
        if request.practice:
            number = history.next_practice_number(game) if request.number is None else request.number
            check_number(number)
            game, cards, how_to_play = analyst_for(game).practice(number)
            self._tell(Note(how_to_play))
            deal = Deal(cards, number, practice=True)
        elif request.real and not game.dealt_as_words:
            deal = unknown_deal(game, request.position)
        elif request.real and request.typed is not None:
            # A real table has its own dictionary, so the words that lie on it stand.
            typed = game.lexicon.typed(request.typed).replace(",", " ").split()
            words = frozenset(filter(is_word, typed)).difference(game.lexicon)
            game = game.with_lexicon(game.lexicon.with_words(words))
            if words:
                lacking = series(map(capitals, sorted(words)), "or")
                mend = Remedy("If that is a slip, mend it", "correct", (capitals(min(words)), "WORD"))
                self._warn(f"The list does not have {lacking}, but the words on your table stand.", mend)
            deal = Deal(game.read_deal(request.typed), real=True)
        elif request.after:
            stack = request.after.game.sequel_deal(request.after.view)
            if request.names_list_or_deck:  # Its words must be in the other list too.
                stack = game.read_deal(capitals(" ".join(stack)))
            deal = Deal(stack, real=request.real)
        else:
            deal = self._deal(game, request)
        if request.after:
            words |= request.after.house_words
        elif game.uses_words and not (deal.day or game.is_puzzle):
            words |= _allowed_for_good(game.lexicon)
        options = request.options.over(GameOptions(auto_take=self.settings.auto_take))
        return (RealSession if deal.real else Session)(
            game, deal, options, dealt_on=clock.today(), house_words=words
        )

    def game(self, request: Request) -> AnyGame:
        """The rules with their list and deck."""
        if not (request.real and request.rules.uses_words) or request.rules.dealt_as_words:
            return self._game(request)
        # Real cards are taken to be our stand-in deck only if the player says so.
        if request.deck == default_deck():
            request = request._replace(deck=find_deck())
        game = self._game(request)
        named = isinstance(request.deck, str) or game.deck != default_deck()
        return request.rules(game.lexicon, game.deck, deck_is_known=named and not request.other_deck)

    def _game(self, request: Request) -> AnyGame:
        rules, words, deck = request.rules, request.words, request.deck
        if not rules.uses_words:
            if request.names_list_or_deck:
                self._warn(f"{rules.title} has no word list or letter deck, so those options do nothing.")
            return rules()
        if rules.is_puzzle:
            name = words.name if isinstance(words, Lexicon) else words
            if name not in (None, "standard") or deck not in (None, STANDARD, default_deck()):
                problem = f"{rules.title} puzzles are made for the standard list and deck."
                raise BadInput(problem, Remedy("Name no other"))
            return rules()
        if request.after and not request.names_list_or_deck:
            return rules(request.after.game.lexicon, request.after.game.deck)
        if request.day and not request.names_list_or_deck:
            return rules()  # Without the player's own list, rulings and deck, it is the same for everyone.
        if isinstance(words, Lexicon):
            return rules(words, deck if isinstance(deck, Deck) else None)
        from fourplay.dictionary.lists import all_words, words_and_deck

        def notify(note: Note) -> None:
            self._warn(note.text, *note.remedies)

        source = self.usual_list() if words is None else words
        if request.practice:
            return rules(all_words(source, request.reading, notify))
        return rules(*words_and_deck(source, deck, request.reading, notify))

    def usual_list(self) -> str:
        """The list that the settings name, unless it has been removed since."""
        from fourplay.dictionary.lists import list_names

        if (name := self.settings.word_list) == "standard" or name in list_names():
            return KeptName(name)
        self._warn(f"The list that your options name ({name}) is gone, so the standard one is used.")
        return "standard"

    def _deal(self, game: AnyGame, request: Request) -> Deal:
        standard, hopeless = _is_standard(game), None
        if self.notify and not standard:
            from fourplay.dictionary import lists

            source = request.words if isinstance(request.words, str) else game.lexicon.name
            if hopeless := lists.hopeless(game, source, self.budget):
                self._warn(hopeless.text, *hopeless.remedies)
        if request.typed is not None:
            return Deal(game.read_deal(request.typed))
        if request.number is not None:
            return self._numbered(game, request.number)
        if request.day:
            return self._daily(game, request.day) if standard else self._like_daily(game, request.day)
        numbers = analyst_for(game).numbers(request.difficulty, self.budget)
        if (self.settings.winnable_deals if request.winnable is None else request.winnable) and not hopeless:
            if found := self._first_winnable(game, islice(numbers, TRIES), RANDOM_SECONDS):
                return found
            self._warn("The solver found no winnable deal in time, so this one may have no win.")
        return self._numbered(game, next(numbers))

    def _daily(self, game: AnyGame, day: date) -> Deal:
        deal = self._numbered(game, daily.daily_number(game, day, self.budget.exhausted))._replace(day=day)
        if day > clock.today():
            self._warn("That day is yet to come. If you play its deal now, it will not count on the day.")
        elif day == clock.today():
            if not stats.tried_daily(game.name, day, deal):
                return deal._replace(first_try=True)
            self._warn("You have played today's cards, so this try is practice.", Remedy("See when", "games"))
        return deal

    def _like_daily(self, game: AnyGame, day: date) -> Deal:
        """The first of a day's numbers that can be won with the player's own list or deck."""
        if not (found := self._first_winnable(game, candidates(day))):
            raise BadInput(
                "No daily deal can be won with this list and deck.", Remedy("Use the standard ones")
            )
        self._warn(
            "With your own list or deck this is an ordinary game. It may have the daily deal's cards, "
            "so play that first if it is to count for your streak."
        )
        return found

    def _numbered(self, game: AnyGame, number: int) -> Deal:
        check_number(number)
        return Deal(analyst_for(game).deal(number, self.budget), number)

    def _first_winnable(
        self, game: AnyGame, numbers: Iterable[int], seconds: float | None = None
    ) -> Deal | None:
        overall = Budget(seconds=seconds, cancelled=self.budget.exhausted)
        for number in numbers:
            deal, budget = self._numbered(game, number), Budget(WORK_PER_TRY, cancelled=overall.exhausted)
            if analyst_for(game).solve(game.start(deal.cards), budget).verdict == "winnable":
                return deal._replace(checked=True)
            self.budget.check()
            if overall.exhausted():
                break
        return None

    def _tell(self, note: Note) -> None:
        if self.notify:
            self.notify(note)

    def _warn(self, text: str, *remedies: Remedy) -> None:
        self._tell(Note(text, remedies, "warning"))


def following(session: AnySession, rules: type[AnyGame], words_from: AnySession | None) -> Request:
    """Another deal with this game's options, and with the list and deck of `words_from` where they suit."""
    was = session.deal
    options = session.options._replace(
        open_hand=False, for_baseball=session.options.for_baseball and bool(rules.sequel)
    )
    request = Request(rules, real=was.real, options=options)
    if rules.is_puzzle:
        return request._replace(real=False)
    if words_from is None or not rules.uses_words or (was.real and words_from.deal.practice):
        return request
    lexicon = words_from.as_dealt.lexicon
    # A word that was allowed for one game is not allowed in the next, unless it was for good.
    if dropped := words_from.house_words - _allowed_for_good(lexicon):
        lexicon = lexicon.replaced(set(lexicon) - dropped)
    request = request._replace(words=lexicon, deck=words_from.own_deck or words_from.as_dealt.deck)
    if (earlier := words_from.deal).practice:
        return request._replace(practice=True, number=(earlier.number or 0) + 1)
    return request


def sequel(won: AnySession) -> Request:
    """The game that a win carries on into. Raises BadInput if there is none."""
    if won.game.sequel is None:
        raise BadInput(f"No game follows on from {won.game.title}.")
    return following(won, GAMES[won.game.sequel], None)._replace(after=won)


def again(session: AnySession) -> AnySession:
    """The same cards, as a new game. It starts with the help that they have had."""
    deal = session.deal._replace(first_try=False, head_start=0)
    fresh = type(session)(
        session.as_dealt, deal, session.options, dealt_on=clock.today(), house_words=session.house_words
    )
    fresh.help.add(session.help)
    return fresh


def _check(request: Request) -> None:
    rules, won = request.rules, request.after
    named = any(choice is not None for choice in (request.typed, request.day, won))
    if request.practice and named:
        raise BadInput(
            "Practice makes its own cards.", Remedy("Choose its deal by number", options={"deal": "N"})
        )
    if request.practice and isinstance(request.deck, str):
        raise BadInput("Practice makes its own deck.", Remedy("Name no other"))
    if request.difficulty and (named or request.practice or request.number is not None):
        raise BadInput(
            "A difficulty picks a random deal.", Remedy("Leave it out, or whatever names the deal")
        )
    if request.real and rules.is_puzzle:
        follow = Remedy("Join your own game of Four Play part-way", "companion", options={"midway": ""})
        raise BadInput(f"{rules.title} is a set puzzle, with no real cards to follow.", follow)
    if request.real and rules.dealt_as_words and (request.position is not None or not named):
        stack = Remedy("Give its 13 words, and then its moves", options={"stack": "WORDS"})
        raise BadInput(f"{rules.title} with real cards is followed from its start.", stack)
    if won and won.game.sequel != rules.name:
        earlier = series((game.title for game in GAMES.values() if game.sequel == rules.name), "or")
        raise BadInput(f"{rules.title} starts from a won game of {earlier}, and this is {won.game.title}.")
    if won and won.status != "won":
        problem = (
            f"{rules.title} is played with the 13 words of a won game, and this {won.game.title} is not won."
        )
        raise BadInput(problem, Remedy("Win it first"))


def _is_standard(game: AnyGame) -> bool:
    shipped = type(game)()
    return (game.lexicon, game.deck.cards) == (shipped.lexicon, shipped.deck.cards)


def _allowed_for_good(lexicon: Lexicon) -> frozenset[str]:
    from fourplay.words.rulings import rulings

    return frozenset(map(lexicon.typed, rulings(lexicon.language).allowed))
