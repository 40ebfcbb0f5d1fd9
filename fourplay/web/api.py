"""The one function that the page calls: a request in, and all that it draws out.

A request names a command, and the position that the player had `seen` when they acted. Its arguments are
text by parameter, as in `{"command": "point", "source": "a", "target": "1"}`, or else the `words` that would
be typed. The few commands that take more than text have a form here.
"""

from importlib import import_module
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert

from fourplay.analysis.search import Cancelled
from fourplay.cards.kept_decks import STANDARD, KeptName, kept_decks
from fourplay.catalog import game_named
from fourplay.commands import dealing, history, lessons, settings, shared_lists, transfer
from fourplay.commands.typed_lines import LINE_LIMIT
from fourplay.dictionary.lists import list_names
from fourplay.dictionary.own_lists import Way
from fourplay.dictionary.read_options import Upload
from fourplay.errors import BadInput, FourplayError
from fourplay.games.base import Json
from fourplay.midend import state
from fourplay.midend.command import COMMANDS, Call
from fourplay.midend.midend import Midend
from fourplay.midend.parameters import read_number
from fourplay.play.deal_request import Request
from fourplay.play.session import GameOptions
from fourplay.records.settings import SWITCHES
from fourplay.text import printable, quoted
from fourplay.web import display

Text = Annotated[str, Meta(max_length=LINE_LIMIT)]
LESSON_MODE = state.Mode(saving=False, on_screen=True)


class Form(Struct, forbid_unknown_fields=True):
    """The arguments of a command that takes more than text."""

    def call(self) -> Call:
        raise NotImplementedError


class CatalogForm(Form):
    """What the forms offer is added to its reply."""

    def call(self) -> Call:
        return settings.configure()


class HistoryForm(Form):
    first: Annotated[int, Meta(ge=0)] = 0

    def call(self) -> Call:
        return history.games(first=self.first)


class DealForm(Form):
    """A list or a deck can only be a kept one."""

    game: Text
    number: Text | int = ""
    typed: Text | None = None
    difficulty: Text | None = None
    words: Text = ""
    deck: Text = ""
    other_deck: bool = False
    practice: bool = False
    real: bool = False
    position: dict[Text, Text] | None = None
    for_baseball: bool = False

    def call(self) -> Call:
        request = Request(
            game_named(self.game),
            None if self.number == "" else read_number(str(self.number).strip()),
            self.typed,
            difficulty=self.difficulty,
            practice=self.practice,
            real=self.real,
            position=self.position,
            words=KeptName(self.words) if self.words else None,
            deck=self._deck(),
            other_deck=self.other_deck,
            options=GameOptions(for_baseball=self.for_baseball),
        )
        return dealing.deal(request)

    def _deck(self) -> KeptName | None:
        """Real cards are the player's own deck, even with a list that has a deck of its own."""
        if self.deck:
            return KeptName(self.deck)
        usual = kept_decks().default
        is_of_letters = game_named(self.game).uses_words
        return KeptName(usual) if self.real and is_of_letters and usual != STANDARD else None


class SettingForm(Form):
    name: Text
    value: bool | Text

    def call(self) -> Call:
        is_a_switch = self.name in SWITCHES and isinstance(self.value, bool)
        is_a_list = self.name == "word_list" and self.value in list_names()
        if not (is_a_switch or is_a_list):
            raise BadInput(f"{quoted(self.name)} cannot be set to that.")
        return settings.configure(**{self.name: self.value})


class UploadForm(Form):
    """It asks for a report on a list, or with a `way` to keep it."""

    data: bytes  # It comes as Base64.
    name: Text
    options: dict[Text, Text] = {}
    way: Way | None = None
    keep_as: Text = ""
    replaces: Text = ""

    def call(self) -> Call:
        from fourplay.commands import uploads
        from fourplay.web import lists

        if len(self.data) > display.UPLOAD_LIMIT:
            raise BadInput(display.TOO_LARGE)
        upload, options = Upload(self.data, self.name), lists.read_options(self.options)
        if self.way is None:
            return uploads.check_list(upload, options)
        return uploads.keep_list(upload, options, self.way, self.keep_as, self.replaces)


class ImportForm(Form):
    data: bytes
    name: Text

    def call(self) -> Call:
        return transfer.import_all(self.data, Path(self.name))


class SharedListForm(Form):
    packed: str  # It may be longer than a line of text.

    def call(self) -> Call:
        return shared_lists.open_shared(self.packed)


FORMS: dict[str, type[Form]] = {
    "catalog": CatalogForm,
    "games": HistoryForm,
    "deal": DealForm,
    "configure": SettingForm,
    "upload": UploadForm,
    "import": ImportForm,
    "open_shared": SharedListForm,
}


def answer(request: object, midend: Midend, cancelled: Cancelled | None = None) -> Json:
    given = dict(request) if isinstance(request, dict) else {}
    name = str(given.pop("command", ""))
    try:
        seen: str | None = convert(given.pop("seen", None), Text | None)
        call = convert(given, FORMS[name], strict=False).call() if name in FORMS else _by_text(name, given)
        if call.changes_game and seen is None:
            raise BadInput(f"{name} changes the game, so it must name the position that was seen.")
        reply = _midend_for(name, seen or "", midend).run(call, seen, cancelled)
        return display.reply(reply) | ({"catalog": display.catalog(reply)} if name == "catalog" else {})
    except (ValidationError, UnicodeError) as error:
        return display.refusal(BadInput(f"That request cannot be used: {printable(str(error)[:200])}."))
    except FourplayError as error:
        return display.refusal(error)


def _midend_for(command: str, seen: str, shared: Midend) -> Midend:
    """A lesson is played again from its position for each request, so each tab has its own."""
    match seen.split():
        case [state.LESSON, "learn", game, *made]:
            lesson = lessons.learn(game, made)
        case _:
            return Midend(mode=LESSON_MODE) if command == "learn" else shared
    midend = shared if command == "play_on" else Midend(mode=LESSON_MODE)
    midend.run(lesson)
    return midend


def is_background(request: object) -> bool:
    """Would it be wrong for this request to cancel a search?"""
    command = COMMANDS.get(str(request.get("command"))) if isinstance(request, dict) else None
    return command is not None and command.background


def _by_text(name: str, given: Json) -> Call:
    if name not in COMMANDS:
        import_module("fourplay.web.lists")  # Its commands wait until now, since they bring in NumPy.
    if name not in COMMANDS or not COMMANDS[name].takes_text:
        raise BadInput(f"The page has no command {quoted(name)}.")
    words = convert(given.pop("words", []), Annotated[list[Text], Meta(max_length=20)])
    texts = {key: str(value) for key, value in convert(given, dict[str, Text | int]).items()}
    return COMMANDS[name].with_words(words, texts)
