"""The two forms: the choices for one new game, and the lasting options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.widgets import Static

from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import STANDARD, deck_names, kept_decks, set_default
from fourplay.catalog import all_games, analyst_for, game_named
from fourplay.commands.dealing import CHOICES_EXPLAINED
from fourplay.commands.settings import configure
from fourplay.dictionary.lists import list_names
from fourplay.errors import BadInput, Remedy
from fourplay.play.deal_request import Request
from fourplay.play.levels import LEVEL_AIDS, LEVEL_SUMMARIES, Aids
from fourplay.records.settings import SWITCHES
from fourplay.text import printable, quoted
from fourplay.tui.dialogs import Ask, Choice, Choices, Listing, after, deal
from fourplay.tui.lines import fitted
from fourplay.tui.page import Dialog
from fourplay.tui.palette import THEMES
from fourplay.tui.records import CalendarScreen
from fourplay.words.lexicon import Lexicon


class NewGameScreen(Dialog):
    """For a game that the program deals, or one with real cards."""

    DEFAULT_CLASSES = "form"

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
            Choice("r", "Random deal", lambda: self._deal(difficulty=self.request.difficulty)),
            Choice("d", "Daily deal", lambda: self.app.push_screen(CalendarScreen(rules))),
            Choice("n", "Numbered deal", self._ask_number),
        ]
        if rules.is_puzzle:
            return choices
        choices.append(Choice("y", "Your own deal", self._ask_deal, "type it in"))
        if rules.uses_words:
            practise = partial(self._deal, practice=True, deck=None)
            choices.append(Choice("p", "Practice deal", practise, CHOICES_EXPLAINED["practice"]))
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
        if rules.uses_words and not rules.is_puzzle:
            choices.append(Choice("w", "Word list", self._next_list, printable(self._list_name)))
            choices.append(Choice("k", "Deck", self._next_deck, self._deck_name))
        if rules.sequel:
            state = f"{_on_or_off(request.options.for_baseball):6} {CHOICES_EXPLAINED['for_baseball']}"
            choices.append(Choice("b", f"For {game_named(rules.sequel).title}", self._switch_planning, state))
        if not request.real and analyst_for(rules()).difficulties:
            choices.append(Choice("f", "Difficulty", self._next_difficulty, request.difficulty or "any"))
        return choices

    @property
    def _list_name(self) -> str:
        words = self.request.words
        return words.name if isinstance(words, Lexicon) else words or self.app.reply.settings.word_list

    @property
    def _deck_name(self) -> str:
        deck = self.request.deck
        if not isinstance(deck, Deck):
            return deck or "the usual one"
        return STANDARD if deck.cards == default_deck().cards else "as in the last game"

    def _next_game(self) -> None:
        was = self.request
        games = [rules for rules in all_games() if not (was.real and rules.is_puzzle)]
        self.request = Request(after(was.rules, games), real=was.real, words=was.words, deck=was.deck)

    def _next_list(self) -> None:
        self.request = self.request._replace(words=after(self._list_name, list_names()), deck=None)

    def _next_deck(self) -> None:
        deck = after(self.request.deck, [*deck_names(), None])
        # A list is loaded by its name again, since only the words that a deck can spell are kept.
        words = self._list_name if self._list_name in list_names() else self.request.words
        self.request = self.request._replace(words=words, deck=deck)

    def _switch_planning(self) -> None:
        options = self.request.options
        self.request = self.request._replace(options=options._replace(for_baseball=not options.for_baseball))

    def _next_difficulty(self) -> None:
        grades = [None, *analyst_for(self.request.rules()).difficulties]
        self.request = self.request._replace(difficulty=after(self.request.difficulty, grades))

    def _deal(self, difficulty: str | None = None, **chosen: Any) -> None:
        request = self.request._replace(difficulty=difficulty, **chosen)
        takes_a_list = request.rules.uses_words and not request.rules.is_puzzle
        deal(self.app, request if takes_a_list else request._replace(words=None, deck=None))

    def _ask_number(self) -> None:
        def numbered(answers: dict[str, str]) -> None:
            if not answers["number"].isdecimal():
                raise BadInput(
                    f"{quoted(answers['number'])} is not a deal number.", Remedy("Type one, such as 42")
                )
            self._deal(number=int(answers["number"]))

        self.app.push_screen(Ask(self.request.rules.title, {"number": "Type a deal number."}, numbered))

    def _ask_deal(self) -> None:
        rules = self.request.rules
        questions = {"typed": self.request.deal_question}
        self.app.push_screen(Ask(rules.title, questions, lambda answers: self._deal(**answers)))

    def _ask_position(self) -> None:
        rules = self.request.rules
        questions = analyst_for(rules()).position_questions
        self.app.push_screen(Ask(rules.title, questions, lambda answers: self._deal(position=answers)))


class OptionsScreen(Dialog):
    DEFAULT_CLASSES = "form"

    def __init__(self) -> None:
        super().__init__("Options")

    def body(self) -> ComposeResult:
        yield Choices(self._choices)
        yield Static(id="about")

    def _choices(self) -> Listing:
        aids, setting, switch = self.app.reply.settings.aids, self._setting, self._switch
        level = aids.level
        about_level = LEVEL_SUMMARIES[level] if aids == LEVEL_AIDS[level] else "With the changes below."
        return [
            _row("l", "Level", level, about_level, self._next_level),
            *map(switch, "wrdu", Aids._fields),
            None,
            *map(switch, "cpix", ("coach", "win_chance", "winnable_light", "all_out")),
            None,
            *map(switch, "as", ("auto_take", "winnable_deals")),
            setting("v", "word_list", "Word list", "For new games, but not daily deals."),
            _row(
                "k",
                "Deck",
                _default_deck(),
                "For new games, unless the list has a deck of its own.",
                _next_deck,
            ),
            None,
            setting("t", "theme", "Theme"),
            switch("m", "animation"),
        ]

    def _switch(self, key: str, name: str) -> Choice:
        title, note = SWITCHES[name]
        return self._setting(key, name, f"  {title}" if name in Aids._fields else title, note)

    def _setting(self, key: str, name: str, label: str, note: str = "") -> Choice:
        def step() -> None:
            named = {"theme": [theme.name for theme in THEMES], "word_list": list_names()}
            values: list[Any] = named.get(name) or [True, False]
            self._change({name: after(value, values)})

        value = getattr(self.app.reply.settings, name)
        return _row(key, label, _on_or_off(value) if isinstance(value, bool) else value, note, step)

    def _next_level(self) -> None:
        self._change(LEVEL_AIDS[after(self.app.reply.settings.aids.level, list(LEVEL_AIDS))]._asdict())

    def _change(self, changes: dict[str, Any]) -> None:
        self.tell(self.app.call(configure(**changes)))
        self.app.apply_theme()


def _on_or_off(value: bool) -> str:
    return "● on" if value else "○ off"


def _row(key: str, label: str, value: str, note: str, action: Callable[[], object]) -> Choice:
    return Choice(key, f"{label:16}{set_cell_size(fitted(printable(value), 12), 12)}", action, about=note)


def _default_deck() -> str:
    try:
        return kept_decks().default
    except BadInput:
        return "?"  # Choosing it says what is wrong.


def _next_deck() -> None:
    set_default(after(kept_decks().default, deck_names()))
