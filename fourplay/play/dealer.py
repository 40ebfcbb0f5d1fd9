"""Making a game from a request. Every front end deals through here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import STANDARD, KeptName, find_deck
from fourplay.cards.shuffle import candidates, check_number, day_of
from fourplay.catalog import all_games, analyst_for
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.base import AnyGame
from fourplay.play import clock, daily
from fourplay.play.deal_request import Request
from fourplay.play.real_session import RealSession, unknown_deal
from fourplay.play.session import AnySession, Deal, GameOptions, Session
from fourplay.text import capitals, series
from fourplay.words.lexicon import Lexicon, is_word

TRIES = 200
WORK_PER_TRY = 100_000
RANDOM_SECONDS = 4.0


@dataclass
class Dealer:
    """Each method raises BadInput for a request that cannot be met, and OutOfBudget if it is cancelled."""

    # What a request leaves open follows these three.
    word_list: str = "standard"
    auto_take: bool = True
    winnable_deals: bool = True
    next_practice_number: Callable[[AnyGame], int] = lambda game: 1
    # With no one to tell, a list is not checked for hopelessness.
    notify: Callable[[Note], None] | None = None
    budget: Budget = field(default_factory=Budget)

    def deal(self, request: Request) -> AnySession:
        _check(request)
        game, words = self.game(request), frozenset[str]()
        if request.practice:
            if game.uses_words and game.lexicon.allowed:  # A word that was allowed is no spelling word.
                own_words = set(game.lexicon) - game.lexicon.allowed
                game = game.with_lexicon(game.lexicon.replaced(own_words, allowed=()))
            number = self.next_practice_number(game) if request.number is None else request.number
            check_number(number)
            game, cards, how_to_play = analyst_for(game).practice(number, self.budget)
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
                correct = Remedy("If that is a slip, correct it", "correct", (capitals(min(words)), "WORD"))
                self._warn(f"The list does not have {lacking}, but the words on your table stand.", correct)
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
        elif game.uses_words:
            words |= game.lexicon.allowed
        options = request.options.over(GameOptions(auto_take=self.auto_take))
        session = (RealSession if deal.real else Session)(
            game, deal, options, dealt_on=clock.today(), house_words=words
        )
        had_no_choice = deal.day or game.is_puzzle or (request.after and not request.after.usual_list)
        session.usual_list = "" if had_no_choice else self.word_list
        return session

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

        name = self.word_list
        if name == "standard" or name in list_names():
            return KeptName(name)
        self._warn(f"The list that your options name ({name}) is gone, so the standard one is used.")
        return "standard"

    def _deal(self, game: AnyGame, request: Request) -> Deal:
        standard, hopeless = _is_standard(game), None
        if self.notify and not standard:
            from fourplay.dictionary import lists

            source = request.words if isinstance(request.words, str) else game.lexicon.name
            hopeless = lists.hopeless(game, source, self.budget)
            if hopeless:
                self._warn(hopeless.text, *hopeless.remedies)
        if request.typed is not None:
            deal = Deal(game.read_deal(request.typed))
            return self._with_its_day(game, deal, clock.today()) if standard else deal
        if request.number is not None:
            deal = self._numbered(game, request.number)
            return self._with_its_day(game, deal, day_of(request.number)) if standard else deal
        if request.day:
            return self._daily(game, request.day) if standard else self._like_daily(game, request.day)
        numbers = analyst_for(game).numbers(request.difficulty, self.budget)
        must_be_winnable = self.winnable_deals if request.winnable is None else request.winnable
        if must_be_winnable and not hopeless:
            if found := self._first_winnable(game, islice(numbers, TRIES), RANDOM_SECONDS):
                return found
            self._warn("The solver found no winnable deal in time, so this one may have no win.")
        return self._numbered(game, next(numbers))

    def _daily(self, game: AnyGame, day: date) -> Deal:
        deal = self._numbered(game, daily.daily_number(game, day, self.budget.exhausted))._replace(day=day)
        return deal._replace(on_the_day=day == clock.today())

    def _with_its_day(self, game: AnyGame, deal: Deal, day: date | None) -> Deal:
        """A day's cards are its daily deal, however they were asked for."""
        days_deal = self._daily(game, day) if day else None
        return days_deal if days_deal and days_deal.cards == deal.cards else deal

    def _like_daily(self, game: AnyGame, day: date) -> Deal:
        """The first of a day's numbers that can be won with the player's own list or deck."""
        found = self._first_winnable(game, candidates(day))
        if not found:
            raise BadInput(
                "No daily deal can be won with this list and deck.", Remedy("Use the standard ones")
            )
        self._warn("With your own list or deck this is an ordinary game, which counts for no daily streak.")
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


def again(session: AnySession) -> AnySession:
    """The same cards, as a new game."""
    today = clock.today()
    deal = session.deal._replace(on_the_day=session.deal.day == today, head_start=0)
    fresh = type(session)(session.as_dealt, deal, session.options, session.all_help, dealt_on=today)
    fresh.help.level = None
    fresh.house_words, fresh.usual_list = session.house_words, session.usual_list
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
        earlier = series((game.title for game in all_games() if game.sequel == rules.name), "or")
        raise BadInput(f"{rules.title} starts from a won game of {earlier}, and this is {won.game.title}.")
    if won and won.status != "won":
        problem = (
            f"{rules.title} is played with the 13 words of a won game, and this {won.game.title} is not won."
        )
        raise BadInput(problem, Remedy("Win it first"))


def _is_standard(game: AnyGame) -> bool:
    shipped = type(game)()
    return (game.lexicon, game.deck.cards) == (shipped.lexicon, shipped.deck.cards)
