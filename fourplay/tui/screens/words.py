"""The panels about words: meanings, what the arrays can become, Baseball's plans, and the word book."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from fourplay.analysis.analyst import Outlook
from fourplay.analysis.hint import WordHelp
from fourplay.cards.letters import letters
from fourplay.session.news import meaning_of
from fourplay.session.referee import Referee
from fourplay.session.scene import AnyScene
from fourplay.session.word_book import WordBook
from fourplay.session.word_looks import fits_anywhere, outs_of
from fourplay.text import capitals
from fourplay.tui.clickable import sentence, word_list
from fourplay.tui.screens.dialogs import Dialog, Reading, text_box
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import meanings

WIDTH = 74
WORDS_SHOWN = 28  # For one array: two lines.


class MeaningScreen(Dialog):
    def __init__(self, word: str, lexicon: Lexicon) -> None:
        super().__init__("Meaning")
        self._word, self._lexicon = word, lexicon

    def body(self) -> ComposeResult:
        yield text_box(capitals(self._word), "Type a four-letter word")
        yield Static(self._meanings(self._word), id="answer")

    def on_input_changed(self, event: Input.Changed) -> None:
        typed = event.value.strip()
        word = self._word if typed == capitals(self._word) else self._lexicon.typed(typed)
        self.query_one("#answer", Static).update(self._meanings(word))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.input.select_all()  # So that typing starts the next word.

    def _meanings(self, word: str) -> Content:
        if len(word) != WORD_LENGTH:
            return Content.styled("A click on any word shows its meaning too.", "$quiet")
        lexicon, lines = self._lexicon, []
        for meaning in meanings(word, lexicon):
            credit = " (model-written)" if meaning.source == "model" else ""
            part = f"{meaning.part or lexicon.name}  "
            lines.append(Content.assemble((part, "italic $quiet"), str(meaning), (credit, "$quiet")))
        if not lines:
            lines.append(Content("No meaning is known for it."))
        if word not in lexicon:
            lines.append(Content.styled(f"It is not in the word list ({lexicon.name}).", "$warning"))
        return Content("\n").join(lines)


class PlansScreen(Dialog):
    """Ways through the round: the coach's, or those that hold the player's own words."""

    def __init__(self, referee: Referee) -> None:
        super().__init__("Plans for this round")
        self.referee = referee

    def body(self) -> ComposeResult:
        yield text_box(placeholder="Type words that you have in mind, then enter, to try them")
        yield Static("One moment…", id="answer")

    def on_mount(self) -> None:
        self.start(self.referee.adviser.outlook().then(self._show))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.say("")
        self.start(self.referee.adviser.outlook(event.value.split()).then(self._show))

    def _show(self, outlook: Outlook) -> None:
        self.referee.save()
        lines = [sentence(outlook.summary)]
        for plan in outlook.plans:
            lines += [Content("\n") + sentence(plan.text, "bold"), sentence(plan.why, "$quiet")]
        self.query_one("#answer", Static).update(Content("\n").join(lines))


def viable_words(scene: AnyScene, found: WordHelp) -> Reading:
    lexicon = scene.game.lexicon
    lines: list[Content | str] = []
    if found.ready:
        lines += [Content.styled("Ready now", "bold $success"), word_list(found.ready[:WORDS_SHOWN], lexicon)]
    for array in found.arrays:
        spelled = letters(scene.game.arrays(scene.view)[array.spot - 1])
        heading = f"{array.spot} {spelled:5}"
        about = outs_of(array, WIDTH - len(heading)) if array.viable else "dead: no word is left for it"
        if fits_anywhere(array, len(spelled)):
            about = "nearly any card carries it on"
        lines.append(Content.assemble((heading, "bold $accent"), (about, "$quiet")))
        if shown := array.for_people[:WORDS_SHOWN]:
            more = len(array.words) - len(shown)
            lines.append(word_list(shown, lexicon) + (f" +{more}" if more > 0 else ""))
    for letter, words in found.hard_letters:
        lines.append(Content.assemble((f"Hard {letter} ", "bold $accent"), word_list(words[:13], lexicon)))
    key = "\nOuts are unseen cards that carry an array on. Rare words are in lower case."
    return Reading("Viable words", [*lines, Content.styled(key, "$quiet")])


def word_book_panel(book: WordBook) -> Reading:
    lines: list[Content | str] = [book.summary()]
    if book.new_today:
        lines.append(Content.styled("\nNew today", "bold $accent"))
        lines += [sentence(meaning_of(word, book.lexicon) or capitals(word)) for word in book.new_today]
    if book.words:
        heading = ("\nAll your words", "bold $accent"), ("  click one for its meaning", "$quiet")
        lines += [Content.assemble(*heading), word_list(book.words, book.lexicon)]
    return Reading("Word book", lines)
