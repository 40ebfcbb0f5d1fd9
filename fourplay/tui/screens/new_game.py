"""The form for a new game: dealt by the program, or played with real cards."""

from functools import partial
from typing import Any

from textual.app import ComposeResult

from fourplay.analysis import analyst_for
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import STANDARD, deck_names
from fourplay.errors import BadInput
from fourplay.games import GAMES
from fourplay.session import dealer
from fourplay.session.dealer import STACK_QUESTION, Materials, Request
from fourplay.text import printable, quoted, shortened
from fourplay.tui.screens.calendar import CalendarScreen
from fourplay.tui.screens.dealing import deal
from fourplay.tui.screens.dialogs import Ask, Choice, Choices, Dialog, Listing, after, on_or_off
from fourplay.words.lexicon import Lexicon
from fourplay.words.lists import list_names

CARDS_QUESTION = "What are the 52 cards, in the order in which they are dealt?"


class NewGameScreen(Dialog):
    """Its choices hold for one game. The options have the lasting ones."""

    def __init__(self, request: Request) -> None:
        super().__init__("With real cards" if request.real else "New game")
        self.request = request._replace(number=None, practice=False)

    def body(self) -> ComposeResult:
        yield Choices(
            lambda: [*(self._real_starts() if self.request.real else self._deals()), *self._terms()]
        )

    def _deals(self) -> Listing:
        rules = self.request.rules
        choices = [
            Choice("r", "Random deal", lambda: deal(self.app, self.request)),
            Choice("d", "Daily deal", lambda: self.app.push_screen(CalendarScreen(rules))),
            Choice("n", "Numbered deal", self._ask_number),
            Choice("y", "Your own deal", self._ask_deal, "type it in"),
        ]
        if rules.uses_words:
            practise = partial(self._deal, practice=True)
            choices.append(Choice("p", "Practice deal", practise, "cards made from 13 words of the list"))
        return choices

    def _real_starts(self) -> Listing:
        if self.request.rules.dealt_as_words:
            return [Choice("s", "Start", self._ask_deal, "type the 13 words, or carry on from a won game")]
        return [
            Choice("s", "Start", self._deal, "deal your cards, and type each one as it turns up"),
            Choice("j", "Join part-way", self._ask_position, "type in what lies there now"),
        ]

    def _terms(self) -> Listing:
        request, rules = self.request, self.request.rules
        choices = [None, Choice("g", "Game", self._next_game, rules.title)]
        if rules.uses_words:
            choices.append(
                Choice("w", "Word list", self._next_list, shortened(printable(self._list_name), 40))
            )
            choices.append(Choice("k", "Deck", self._next_deck, self._deck_name))
        if rules.sequel:
            state = (
                f"{on_or_off(request.manner.for_baseball):6} you name each word's base, and hints plan ahead"
            )
            choices.append(Choice("b", f"For {GAMES[rules.sequel].title}", self._switch_planning, state))
        if not request.real and analyst_for(rules()).difficulties:
            choices.append(Choice("f", "Difficulty", self._next_difficulty, request.difficulty or "any"))
        return choices

    @property
    def _list_name(self) -> str:
        words = self.request.materials.words
        return words.name if isinstance(words, Lexicon) else words or self.app.settings.word_list

    @property
    def _deck_name(self) -> str:
        deck = self.request.materials.deck
        if not isinstance(deck, Deck):
            return deck or "the usual one"
        return STANDARD if deck.cards == default_deck().cards else "as in the last game"

    def _next_game(self) -> None:
        was = self.request
        fresh = dealer.by_settings(after(was.rules, list(GAMES.values())), self.app.settings)
        self.request = fresh._replace(real=was.real, materials=was.materials)

    def _next_list(self) -> None:
        self.request = self.request._replace(materials=Materials(after(self._list_name, list_names())))

    def _next_deck(self) -> None:
        materials = self.request.materials
        deck = after(materials.deck, [*deck_names(), None])
        # A list is loaded by its name again, since only the words that a deck can spell are kept.
        words = self._list_name if self._list_name in list_names() else materials.words
        self.request = self.request._replace(materials=Materials(words, deck))

    def _switch_planning(self) -> None:
        manner = self.request.manner
        self.request = self.request._replace(manner=manner._replace(for_baseball=not manner.for_baseball))

    def _next_difficulty(self) -> None:
        grades = [None, *analyst_for(self.request.rules()).difficulties]
        self.request = self.request._replace(difficulty=after(self.request.difficulty, grades))

    def _deal(self, **chosen: Any) -> None:
        deal(self.app, self.request._replace(difficulty=None, **chosen))

    def _ask_number(self) -> None:
        def numbered(answers: dict[str, str]) -> None:
            if not answers["number"].isdecimal():
                raise BadInput(f"{quoted(answers['number'])} is not a deal number. Type one, such as 42.")
            self._deal(number=int(answers["number"]))

        self.app.push_screen(Ask(self.request.rules.title, {"number": "Type a deal number."}, numbered))

    def _ask_deal(self) -> None:
        rules = self.request.rules
        questions = {"typed": STACK_QUESTION if rules.dealt_as_words else CARDS_QUESTION}
        self.app.push_screen(Ask(rules.title, questions, lambda answers: self._deal(**answers)))

    def _ask_position(self) -> None:
        rules = self.request.rules
        questions = analyst_for(rules()).position_questions
        self.app.push_screen(Ask(rules.title, questions, lambda answers: self._deal(position=answers)))
