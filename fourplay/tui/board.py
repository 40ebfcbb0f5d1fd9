"""The screen of a game or a lesson: the cards, the note under them, and the keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from fourplay.errors import Note, Remedy
from fourplay.session import commands, retry
from fourplay.session.answers import Line, some_words
from fourplay.session.hints import THINKING, WORDS_IN_A_LINE
from fourplay.session.reply import Reply
from fourplay.session.scene import LOST_TRY, Advice, AnyScene, Light, Teaching
from fourplay.text import capitals, counted, sentence
from fourplay.tui.app import Call
from fourplay.tui.canvas import Picture
from fourplay.tui.dialogs import Ask, Choice, Choose, Waiting, open_game
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import LEAST_FELT, NAMED_KEYS, Drawing, MoveInput
from fourplay.tui.forms import NewGameScreen, OptionsScreen
from fourplay.tui.lines import KEYS, linked, offer, offers
from fourplay.tui.page import Page, PlansPanel, TextPanel, TitleBar, lines_of
from fourplay.tui.records import HistoryScreen
from fourplay.tui.result import ResultScreen
from fourplay.tui.review import open_retry, open_review

NOTE_STYLES = {"gain": "bold $success", "dead": "bold $error", "warning": "$warning"}
LIGHTS: dict[Light | None, tuple[str, str]] = {
    None: ("◌", "$quiet"),
    "winnable": ("●", "bold $success"),
    "no longer winnable": ("✗", "bold $error"),
    "never winnable": ("■", "bold $warning"),
    "cannot be won": ("✗", "bold $error"),
    "unknown": ("?", "$quiet"),
}
MORE = (
    ("w", "words", "Viable words", "with each array's outs"),
    ("p", "plans", "Plans", "ways through the round; makes the game assisted"),
    ("h", "hand", "Open the hand", "or close it; makes the game assisted"),
    ("k", "correct", "Correct a card", "one that was mistyped"),
    ("d", "remember", "Keep the deck", "for the games to come"),
    ("y", "redo", "Redo", ""),
    ("s", "restart", "Restart", ""),
    ("e", "rescue", "Rescue", "back to the last position that can be won"),
    ("r", "review", "Review", "chances, mistakes and missed words"),
    ("t", "retry", "Try again", "look for a better move where you went wrong"),
    ("o", "reorder", "Reorder", "Baseball with these words, so that it can be won"),
    ("x", "resign", "Resign", "count the game as lost, and see the result"),
)
CONTROLS = (
    ("tab", "help, a step at a time; after the coach's move, tab makes it"),
    ("- +", "undo and redo (also ctrl+z and ctrl+y)"),
    ("/", "what a word means (or click the word)"),
    ("ctrl+g", "everything else: rescue, review, resign and more"),
    ("ctrl+q", "quit; the game is saved after every move"),
)
CORRECTION_QUESTIONS = {
    "place": "Which pile, spot, column or stack word is wrong? Leave it empty for the last card typed.",
    "cards": "What should it be?",
}
DECK_QUESTIONS = {
    "name": 'What is it called? Enter alone calls it "mine".',
    "chilies": "Which 13 letters are its Chili Peppers? Leave it empty if you marked them all.",
}
UNDO, RESTART, RESCUE = Remedy("Undo", "undo"), Remedy("Restart", "restart"), Remedy("Rescue", "rescue")


def _binding(command: str, label: str = "", also: str = "") -> Binding:
    return Binding(f"{KEYS[command]},{also}".rstrip(","), f"command({command!r})", label, show=bool(label))


class BoardScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1", "rules", "Rules"),
        _binding("hint", "Hint"),
        _binding("undo", "Undo", also="minus"),
        _binding("define", "Meaning"),
        Binding("ctrl+g", "more", "More"),
        _binding("new", "New"),
        Binding("ctrl+o", "options", "Options"),
        Binding("escape", "menu", "Menu"),
        _binding("redo", also="plus,equals_sign"),
        *map(
            _binding,
            ("follow", "restart", "rescue", "words", "plans", "retry", "allow", "correct", "remember"),
        ),
    ]

    def __init__(self, opening: Reply) -> None:
        super().__init__()
        assert opening.scene
        self.scene: AnyScene = opening.scene
        self.pending = ""  # A move that is begun: the keys typed, or the place clicked.
        self._said = list(self._news(opening))  # It lasts until the next key or click.
        self._coach_is_asked = self._aids_are_sought = False

    def parts(self) -> ComposeResult:
        yield TitleBar()
        yield Picture(lambda canvas: self.drawing.draw(canvas), "felt", LEAST_FELT)
        yield Static(id="note")
        yield Footer(compact=True)

    @property
    def drawing(self) -> Drawing[Any]:
        return drawing_of(self.scene, self.pending, self.scene.advised)

    # Running commands, and showing their replies.

    def do(self, call: Call) -> Reply:
        """Run a quick command."""
        self.pending, self._said = "", []
        self._follow_up(reply := self.app.call(call))
        return reply

    def _follow_up(self, reply: Reply) -> None:
        """Show a reply, and open what it calls for."""
        before = self.scene
        self.tell(reply)
        if not self.on_top:
            return
        if reply.error and reply.choices:
            self._ask_which(reply)
        elif reply.changed and reply.settled:
            self.action_command("result")
        elif self.scene.for_baseball and (waiting := self.drawing.newly_waiting(before)):
            self._begin(waiting)  # So that the drawing asks for its base.

    def tell(self, reply: Reply) -> None:
        self._said += self._news(reply)
        self.show()

    def on_screen_resume(self) -> None:
        """Also the first showing. The options may have changed meanwhile."""
        if self.on_top:
            self.tell(self.app.call(commands.show))

    def on_screen_suspend(self) -> None:
        self._said = []

    def show(self) -> None:
        if not (self.on_top and self.is_mounted and self.app.reply.scene):
            return
        self.scene = scene = self.app.reply.scene
        if scene.lesson:
            steps = Content(("●" * scene.lesson.steps_done).ljust(scene.lesson.steps, "○"))
            self.query_one(TitleBar).show(scene.lesson.title, scene.lesson.teaches, steps)
        else:
            self.query_one(TitleBar).show(scene.game.title, scene.deal, *self._gauges())
        said = [Content(" ").join(self._said)] if self._said else []
        self.query_one("#note", Static).update(Content("\n").join([*said, *self._guidance()]))
        self.query_one(Picture).redraw()
        if scene.thinking and not self._aids_are_sought:
            self._aids_are_sought = True
            self.search(commands.think, self._aid_found)

    def _aid_found(self, reply: Reply | None) -> None:
        self._aids_are_sought = False
        self.tell(reply or Reply())

    def _ask_coach(self, call: Call) -> None:
        """One search at a time: to press again is neither to start afresh nor to ask for more."""
        if not self._coach_is_asked:
            self._coach_is_asked = True
            self.search(call, self._coach_answered)
        self._begin("")

    def _coach_answered(self, reply: Reply | None) -> None:
        self._coach_is_asked = False
        self._follow_up(reply or Reply())

    # The title bar and the note.

    def _gauges(self) -> Iterator[Content]:
        scene, settings = self.scene, self.app.midend.settings
        if settings.win_chance and not scene.ending:
            yield Content.assemble(("win ", "$quiet"), (scene.win_chance or "-", "bold"))
        if settings.winnable_light and (scene.light or (scene.thinking and not scene.real)):
            sign, style = LIGHTS[scene.light]
            yield Content.styled(f"{sign} {scene.light or 'thinking'}", style)
        standing = f"{scene.aids.level}, {counted(scene.played, 'move')}"
        yield Content.styled(f"{standing}, assisted" if scene.assisted else standing, "$quiet")

    def _worded(self, text: str, style: str = "") -> Content:
        return linked(text if self.scene.asks else self.drawing.with_pips(text), style)

    def _news(self, reply: Reply) -> Iterator[Content]:
        def told(note: Note, style: str) -> Content:
            # While an array is dead, the guidance offers the ways back.
            remedies = () if note.kind == "dead" else note.remedies
            return self._worded(sentence(note.text) if remedies else note.text, style) + offers(*remedies)

        for note in reply.notes:
            if note.kind != "reminder":  # A drawing reminds of a waiting move by its own keys.
                yield told(note, NOTE_STYLES.get(note.kind, ""))
        if reply.error and not reply.choices:
            yield told(reply.error.note._replace(text=f"✗ {reply.error.problem}"), "bold $error")

    def _guidance(self) -> list[Content]:
        """The lines that say what to do next."""
        scene, prompt = self.scene, linked(self.drawing.prompt(), "$quiet")
        back = (UNDO, RESTART if scene.game.is_puzzle else RESCUE)
        ways_back = offers(*(way for way in back if way.command in self.app.reply.actions))
        if scene.lesson:
            return [self._lesson_line(scene.lesson)]
        if scene.second_try:
            return [prompt if self.pending else offers(*retry.WAYS_ON)]
        if scene.ending:
            result = offers(Remedy("The result", "result"))
            if scene.view.status == "won":
                return [self._worded(scene.ending, "bold $success"), result]
            return [self._worded(scene.ending, "bold $error"), result + ways_back]
        if scene.asks:
            typed = Content.assemble(
                (f"{capitals(self.pending)}_", "bold $accent"), ("   then enter", "$quiet")
            )
            if scene.asks == ("deck",):
                ways = offer("same", "as ours", "answer('same')") + offer("skip", "this", "answer('skip')")
            else:
                ways = offers(Remedy("Correct", "correct"))
            return [Content.styled(scene.question, "bold"), typed + ways]
        if self._coach_is_asked or scene.advice:  # Advice stays in sight while its word is typed.
            thinking = Content.styled(THINKING, "bold $secondary")
            advice = (
                self._advice_line(scene.advice) if scene.advice and not self._coach_is_asked else thinking
            )
            return [advice, prompt] if self.pending else [advice]
        if scene.lost and not self.pending:
            return [Content.styled(LOST_TRY, "$error") + ways_back]
        if scene.dead and not self.pending:
            return [Content.styled("A dead array bars the way to a win.", "$error") + ways_back]
        if scene.real and not self.pending:
            followed = offers(Remedy("You made the coach's move", "follow"))
            prompt = Content.styled("Enter each move that you make.", "$quiet") + followed
        if scene.ready:
            words = some_words(scene.words.ready or scene.ready, scene.game.lexicon, WORDS_IN_A_LINE)
            return [Content.styled("● Ready: ", "bold $success") + linked(words, is_list=True), prompt]
        if scene.word_ready:
            ready = Content.styled("● The cards make a word.", "bold $success")
            return [ready + offers(Remedy("Get a nudge", "hint")), prompt]
        return [prompt]

    def _advice_line(self, advice: Advice) -> Content:
        first, *rest = advice.lines()
        label = first.label if advice.move else f"{first.label or 'Coach'}:"  # "Move a1: ...", "Clue: ..."
        parts = [Content.styled(label, "bold $secondary"), self._worded(first.text)]
        parts += [self._worded(sentence(line.text), "$quiet") for line in rest]
        make = Remedy("Once you have made it" if self.scene.real else "Make it", "hint")
        onward = make if advice.move else advice.offer
        return Content(" ").join(parts) + (offers(onward) if onward else "")

    def _lesson_line(self, lesson: Teaching) -> Content:
        if lesson.move is None:
            return linked(lesson.text) + offer("enter", "play on", "play_on")
        how = f"Type {lesson.shorthand}." if lesson.shorthand else self.drawing.how_to_make(lesson.move)
        return linked(f"{lesson.text} ") + Content.styled(how, "bold $accent")

    # Moves.

    def on_key(self, event: events.Key) -> None:
        if self.on_top and not self.covered and self._press(event):
            event.stop()

    def _press(self, event: events.Key) -> bool:
        """False leaves the key to the bindings."""
        scene, pending = self.scene, self.pending
        key = event.key if event.key in NAMED_KEYS else scene.game.lexicon.typed(event.character or "")
        if pending and event.key == "escape":
            self._begin("")
        elif pending and event.key == "backspace":
            self._begin(pending[:-1] if pending.isalpha() or scene.asks else "")
        elif self._is_over:
            if key == "enter":
                self._move_on()
            return key.isalnum()
        elif scene.asks:
            return self._spell_cards(" " if key == "space" else key)
        elif (
            key == "o" and "hand" in self.app.reply.actions and not (scene.lesson or self.drawing.spells(key))
        ):
            self.do(commands.hand)
        elif key.isalnum():
            self._enter(self.drawing.press(key))
        else:
            return False
        return True

    def _spell_cards(self, key: str) -> bool:
        """While real cards are asked for, keys spell them out."""
        typed = self.pending
        if key == "enter":
            if self.do(lambda midend: commands.move(midend, capitals(typed))).error:
                self.pending = typed  # So that a slip can be mended.
                self.show()
        elif key not in NAMED_KEYS and (key.isalnum() or key in (" ", ",", "*")):
            self._begin(typed + key)
        else:
            return False
        return True

    def on_picture_clicked(self, event: Picture.Clicked) -> None:
        if not self.on_top or self.scene.asks:
            return
        if event.dragged and not (event.place and self.drawing.mark(event.place) in ("target", "advised")):
            return
        if self._is_over:
            self._move_on()
        else:
            self._enter(self.drawing.click(event.place) if event.place else MoveInput())

    def _enter(self, entered: MoveInput) -> None:
        if entered.moves:
            self.do(lambda midend: commands.make(midend, *entered.moves))
        elif entered.shorthand:
            self.do(lambda midend: commands.move(midend, entered.shorthand))
        else:
            self._begin(entered.pending)

    def _begin(self, pending: str) -> None:
        self.pending, self._said = pending, []
        self.show()

    def _ask_which(self, reply: Reply) -> None:
        def choose(number: int) -> None:
            self.do(lambda midend: commands.choose(midend, number))

        choices = [
            Choice(str(number) if number < 10 else "", label, partial(choose, number))
            for number, label in enumerate(reply.choices, 1)
        ]
        self.app.push_screen(Choose(reply.question, choices))

    @property
    def _is_over(self) -> bool:
        return self.scene.lesson.move is None if self.scene.lesson else bool(self.scene.ending)

    def _move_on(self) -> None:
        if self.scene.lesson:
            self.action_play_on()
        else:
            self.action_command("result")

    # The other keys.

    def check_action(self, action: str, parameters: tuple[object, ...] = ()) -> bool:
        """The keys that this kind of game has at all."""
        if self.scene.lesson and action not in ("rules", "menu", "play_on"):
            return False
        suits: dict[object, bool] = {("define",): self.scene.game.uses_words, ("follow",): self.scene.real}
        return suits.get(parameters, True) and super().check_action(action)

    def action_command(self, name: str) -> None:
        """Do what a command of the mid-end comes to at the table, if it would do anything now."""
        app, scene, show = self.app, self.scene, self.app.push_screen
        advised = scene.advised
        actions: dict[str, Callable[[], object]] = {
            "hint": lambda: self._enter(MoveInput((advised,))) if advised else self._ask_coach(commands.hint),
            "follow": lambda: self._ask_coach(commands.follow),
            "rescue": lambda: show(Waiting("Looking for a way to win", commands.rescue, self._follow_up)),
            "review": lambda: open_review(app),
            "retry": lambda: open_retry(app),
            "result": lambda: show(ResultScreen(app.reply, self.action_command)),
            "words": lambda: show(Waiting("Viable words", commands.words, self._show_words)),
            "plans": lambda: show(PlansPanel()),
            "define": self._define,
            "allow": self._allow,
            "correct": self._correct,
            "remember": self._remember,
            "new": lambda: show(NewGameScreen(commands.next_request(app.midend, app.rules))),
            "reorder": lambda: open_game(app, commands.reorder),
            "games": lambda: show(HistoryScreen()),
        }
        if self.on_top and name in app.reply.actions:
            actions.get(name, lambda: self.do(commands.COMMANDS[name]))()

    def action_answer(self, text: str) -> None:
        self.do(lambda midend: commands.move(midend, text))

    def action_more(self) -> None:
        choices = [
            Choice(key, label, partial(self.action_command, name), f"{KEYS[name]:10}{about}")
            for key, name, label, about in MORE
            if name in self.app.reply.actions
        ]
        self.app.push_screen(Choose("This game", choices))

    def action_rules(self) -> None:
        controls = (Line(meaning, keys) for keys, meaning in (*self.drawing.controls, *CONTROLS))
        lines = [*lines_of(self.app.call(commands.rules)), Line(""), *controls]
        self.app.push_screen(TextPanel(f"{self.scene.game.title}: rules and keys", lines))

    def action_options(self) -> None:
        self.app.push_screen(OptionsScreen())

    def action_menu(self) -> None:
        if self.scene.second_try:
            self.do(commands.resume)
            return
        self.app.call(commands.leave_lesson)
        self.app.show_menu()

    def action_play_on(self) -> None:
        self.app.show_board(self.app.call(commands.play_on))

    def _show_words(self, reply: Reply) -> None:
        self.app.push_screen(TextPanel("Viable words", lines_of(reply)))

    def _define(self) -> None:
        """It opens at the word that was last named or made."""
        advice, made = self.scene.advice, self.scene.progress.words
        named = advice.hint.word if advice and advice.hint else None
        self.define(capitals(named or (made[-1] if made else "")))

    def _allow(self) -> None:
        def allow(*how_long: str) -> None:
            self.do(lambda midend: commands.allow(midend, *how_long))

        choices = [
            Choice("g", "In this game", allow),
            Choice("a", "Always", partial(allow, "always"), "but not in daily deals"),
        ]
        heading = f"Allow {capitals(self.app.reply.refused)}"
        self.app.push_screen(Choose(heading, choices, "The result notes a house rule."))

    def _correct(self) -> None:
        def correct(answers: dict[str, str]) -> None:
            self._submit(lambda midend: commands.correct(midend, answers["place"].lower(), answers["cards"]))

        self.app.push_screen(Ask("Correct a card", CORRECTION_QUESTIONS, correct))

    def _remember(self) -> None:
        def remember(answers: dict[str, str]) -> None:
            self._submit(
                lambda midend: commands.remember(midend, answers["name"] or "mine", answers["chilies"])
            )

        self.app.push_screen(Ask("Keep your deck", DECK_QUESTIONS, remember))

    def _submit(self, call: Call) -> None:
        """Run the command for a form that is open. The form closes unless it is refused."""
        if (reply := self.app.call(call)).error:
            raise reply.error
        self.app.pop_screen()
        self.pending = ""
        self._follow_up(reply)
