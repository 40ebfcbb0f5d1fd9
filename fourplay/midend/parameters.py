"""A command's parameters, as a player types them. Every front end hands over text, which is read here."""

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from fourplay.catalog import game_named
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import AnyGame
from fourplay.text import quoted


class Typed(NamedTuple):
    """In a parameter's annotation, it lets players give that parameter. Only code can give any other."""

    placeholder: str  # As in "N". For a `bool`, it is the word that switches it on.
    read: Callable[[str], object] = str  # It raises BadInput or MoveError.
    help: str = ""
    question: str = ""  # For a form to ask. A command with none is run from a menu with no form.
    fits: Callable[[str], object] = bool  # Whether a word can be meant for it, so that order need not matter.
    many: bool = False  # It takes all the words that are left, as a list.
    is_option: bool = False  # In the shell it is given by name.


class Parameter(NamedTuple):
    name: str
    typed: Typed
    required: bool
    is_switch: bool

    @property
    def usage(self) -> str:
        """As in "N", "[GAME]" or "WORD..."."""
        shown = f"{self.typed.placeholder}..." if self.typed.many else self.typed.placeholder
        return shown if self.required else f"[{shown}]"


def parameters_of(function: Callable[..., object]) -> Iterator[Parameter]:
    for name, each in inspect.signature(function).parameters.items():
        for typed in getattr(each.annotation, "__metadata__", ()):
            yield Parameter(name, typed, each.default is each.empty, each.annotation.__origin__ is bool)


def assigned(parameters: Sequence[Parameter], words: Sequence[str]) -> dict[str, str] | None:
    """Each word of a line under the name of its parameter, or None if there are too many."""
    switches = {each.typed.placeholder: each.name for each in parameters if each.is_switch}
    texts = {switches[word.lower()]: word for word in words if word.lower() in switches}
    words = [word for word in words if word.lower() not in switches]
    waiting = [each for each in parameters if not each.is_switch]
    for index, word in enumerate(words):
        required = [each for each in waiting if each.required]
        candidates = required if len(words) - index <= len(required) else waiting
        if not candidates:
            return None
        taker = next((each for each in candidates if each.typed.fits(word)), candidates[0])
        if taker.typed.many:
            return texts | {taker.name: " ".join(words[index:])}
        texts[taker.name] = word
        waiting.remove(taker)
    return texts


def values_of(parameters: Sequence[Parameter], texts: Mapping[str, str]) -> dict[str, Any]:
    """The values of the parameters that have some text. Raises BadInput or MoveError."""
    values: dict[str, Any] = {}
    for name, typed, _, is_switch in parameters:
        text = texts.get(name, "").strip()
        if text and typed.many:
            values[name] = [typed.read(word) for word in text.split()]
        elif text:
            values[name] = True if is_switch else typed.read(text)
    return values


def read_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 100):
        raise BadInput(f"{quoted(text)} is not a number.", Remedy("Give one such as 12"))
    return int(text)


Number = Annotated[int, Typed("N", read_number)]
OptionalNumber = Annotated[int | None, Typed("N", read_number)]
GameName = Annotated[type[AnyGame] | None, Typed("GAME", game_named, fits=lambda word: word[:1].isalpha())]
Text = Annotated[str, Typed("TEXT")]
Words = Annotated[Sequence[str], Typed("WORD", many=True)]
