"""The player's lasting choices."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult

from fourplay.cards.kept_decks import deck_names, kept_decks, set_default
from fourplay.errors import BadInput
from fourplay.session.levels import SHOWN, SUMMARIES, Shown
from fourplay.text import printable, shortened
from fourplay.tui.palette import THEMES
from fourplay.tui.screens.dialogs import Choice, Choices, Dialog, Listing, after, on_or_off
from fourplay.words.lists import list_names

ASSISTS = "makes the game assisted"


class OptionsScreen(Dialog):
    def __init__(self) -> None:
        super().__init__("Options")

    def body(self) -> ComposeResult:
        yield Choices(self._choices)

    @property
    def _shown(self) -> Shown:
        """A game may have been started at a level of its own."""
        return self.app.referee.adviser.shown if self.app.referee else self.app.settings.shown

    def _choices(self) -> Listing:
        level, setting = self._shown.level, self._setting
        about_level = SUMMARIES[level] if self._shown == SHOWN[level] else "with the changes below"
        return [
            _row("l", "Level", level, about_level, self._next_level),
            setting("w", "viable_words", "  Viable words", "in Scorpion, the cards that can move"),
            setting("r", "word_ready", "  Word ready", "say that there is a word, but not which"),
            setting("d", "dead_arrays", "  Dead arrays", "mark those that no word can finish"),
            setting("u", "unseen_cards", "  Unseen cards", "in Baseball, the letters of the hand"),
            None,
            setting("c", "coach", "Coach's move", ASSISTS),
            setting("p", "win_chance", "Win chance", ASSISTS),
            setting("i", "winnable_light", "Winnable light", ASSISTS),
            setting("x", "all_out", "All-out coach", "it uses rare words whenever they help"),
            None,
            setting("a", "auto_take", "Take for me", "when off, you choose the bases"),
            setting("s", "winnable_deals", "Winnable deals", "deal only games that can be won"),
            setting("v", "word_list", "Word list", "for new games, but not daily deals"),
            _row("k", "Deck", _default_deck(), "unless the list has a deck of its own", _next_deck),
            None,
            setting("t", "theme", "Theme"),
            setting("m", "animation", "Animation"),
        ]

    def _value(self, name: str) -> Any:
        return getattr(self._shown if name in Shown._fields else self.app.settings, name)

    def _setting(self, key: str, name: str, label: str, note: str = "") -> Choice:
        value = self._value(name)
        shown = on_or_off(value) if isinstance(value, bool) else value
        return _row(key, label, shown, note, partial(self._step, name))

    def _step(self, name: str) -> None:
        named = {"theme": [theme.name for theme in THEMES], "word_list": list_names()}
        values: list[Any] = named.get(name) or [True, False]
        changes = {name: after(self._value(name), values)}
        if name in Shown._fields:
            self._show_only(self._shown._replace(**changes))
        else:
            self.app.change(self.app.settings._replace(**changes))

    def _next_level(self) -> None:
        self._show_only(SHOWN[after(self._shown.level, list(SHOWN))])

    def _show_only(self, shown: Shown) -> None:
        if self.app.referee:
            self.app.referee.set_level(shown.level)  # It overrules the game's own level.
        self.app.change(self.app.settings._replace(**shown._asdict()))


def _row(key: str, label: str, value: str, note: str, action: Callable[[], object]) -> Choice:
    return Choice(key, f"{label:16}{shortened(printable(value), 12):12}", action, note)


def _default_deck() -> str:
    try:
        return kept_decks().default
    except BadInput:
        return "?"  # Choosing it says what is wrong.


def _next_deck() -> None:
    set_default(after(kept_decks().default, deck_names()))
