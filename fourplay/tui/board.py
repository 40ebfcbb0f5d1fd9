"""The screen of a game or a lesson: the cards, the note under them, and the keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Footer, Static

from fourplay.commands import dealing, hints, history, lessons, moving, reference, retry
from fourplay.errors import Note, Remedy
from fourplay.midend.answers import Line
from fourplay.midend.assisting import LABEL, WARNING, labelled
from fourplay.midend.command import COMMANDS, Call, Command, listed_in, offer
from fourplay.midend.reply import Reply
from fourplay.midend.scene import Advice, AnyScene, Light, Teaching
from fourplay.records.save_file import not_saved
from fourplay.text import capitals, counted, sentence
from fourplay.tui.canvas import Picture
from fourplay.tui.dialogs import Ask, Choice, Choose
from fourplay.tui.drawings import drawing_of
from fourplay.tui.drawings.base import LEAST_FELT, NAMED_KEYS, Drawing, MoveInput
from fourplay.tui.forms import NewGameScreen, OptionsScreen
from fourplay.tui.lines import KEYS, key_offer, linked, offers, styled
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
# The key for a command in the menu of a game. One that has none is chosen with the arrows or the mouse.
MENU_KEYS = {
    "words": "w", "plans": "p", "hand": "h", "correct": "k", "remember": "d", "redo": "y", "restart": "s",
    "rescue": "e", "review": "r", "retry": "t", "reorder": "o", "resign": "x",
}  # fmt: skip
CONTROLS = (
    ("tab", "help, a step at a time; after the coach's move, tab makes it"),
    ("- +", "undo and redo (also ctrl+z and ctrl+y)"),
    ("/", "what a word means (or click the word)"),
    ("ctrl+g", "everything else: rescue, review, resign and more"),
    ("ctrl+q", "quit"),
)


def _binding(command: str, label: str = "", also: str = "") -> Binding:
    return Binding(f"{KEYS[command]},{also}".rstrip(","), f"key({command!r})", label, show=bool(label))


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
        self._awaited = ""  # What to say while a search that the player asked for is running.
        self._aids_are_sought = False
        self._warned: object = None  # The command that was said to be assistance, where, and in what words.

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
        reply = self.app.call(call)
        self._follow_up(reply)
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
        elif self.scene.for_baseball and self.drawing.newly_waiting(before):
            self._begin(self.drawing.newly_waiting(before))  # So that the drawing asks for its base.

    def tell(self, reply: Reply) -> None:
        self._said += self._news(reply)
        self.show()

    def on_screen_resume(self) -> None:
        """Also the first showing. The options may have changed meanwhile."""
        if self.on_top and self.app.reply.skips_aids:
            self.tell(self.app.call(moving.show()))
        else:
            self.show()

    def on_screen_suspend(self) -> None:
        self._said = []

    def show(self) -> None:
        latest = self.app.reply
        if not (self.on_top and self.is_mounted and latest.scene):
            return
        self.scene = scene = latest.scene
        self.app.seen = latest.position
        if scene.lesson:
            steps = Content(("●" * scene.lesson.steps_done).ljust(scene.lesson.steps, "○"))
            self.query_one(TitleBar).show(scene.lesson.title, scene.lesson.teaches, steps)
        else:
            self.query_one(TitleBar).show(scene.game.title, scene.deal, *self._gauges())
        said = [Content(" ").join(self._said)] if self._said else []
        if latest.unsaved:
            said.insert(0, self._worded(not_saved(latest.unsaved).text, NOTE_STYLES["warning"]))
        self.query_one("#note", Static).update(Content("\n").join([*said, *self._guidance()]))
        self.query_one(Picture).redraw()
        if scene.awaits_aid and not self._aids_are_sought:
            self._aids_are_sought = True
            self.search(hints.think(), self._aid_found)

    def _aid_found(self, reply: Reply) -> None:
        self._aids_are_sought = False
        self.tell(reply)

    def _await(self, call: Call, meanwhile: str, then: Callable[[Reply], None]) -> None:
        """Keys go on working, and a move or esc cancels the search. To ask again does not start it afresh."""

        def finished(reply: Reply) -> None:
            self._awaited = ""
            if reply.changed:
                self.pending = ""
            then(reply)

        if not self._awaited:
            self._awaited = meanwhile
            self.search(call, finished)
        self._begin("")

    def _ask_coach(self, call: Call) -> None:
        self._await(call, hints.THINKING, self._follow_up)

    # The title bar and the note.

    def _gauges(self) -> Iterator[Content]:
        scene, settings = self.scene, self.app.reply.settings
        if settings.win_chance and not scene.ending:
            yield Content.assemble(("win ", "$quiet"), (scene.win_chance or "-", "bold"))
        if settings.winnable_light and (scene.light or (scene.awaits_aid and not scene.real)):
            sign, style = LIGHTS[scene.light]
            yield Content.styled(f"{sign} {scene.light or 'thinking'}", style)
        standing = f"{scene.aids.level}, {counted(scene.played, 'move')}"
        yield Content.styled(f"{standing}, assisted" if scene.assisted else standing, "$quiet")

    def _worded(self, text: str, style: str = "") -> Content:
        return linked(text if self.scene.asks else self.drawing.with_pips(text), style)

    def _news(self, reply: Reply) -> Iterator[Content]:
        def worded(note: Note, style: str) -> Content:
            # While an array is dead, the guidance offers the ways back.
            remedies = () if note.kind == "dead" else note.remedies
            return self._worded(sentence(note.text) if remedies else note.text, style) + offers(*remedies)

        for note in reply.notes:
            is_about_saving = reply.unsaved and note == not_saved(reply.unsaved)
            stays_on_show = is_about_saving or (reply.lost_try and note.text == reply.lost_try.text)
            # A drawing reminds of a waiting move by its own keys.
            if note.kind != "reminder" and not stays_on_show:
                yield worded(note, NOTE_STYLES.get(note.kind, ""))
        if reply.error and not reply.choices:
            yield worded(reply.error.note._replace(text=f"✗ {reply.error.problem}"), "bold $error")

    def _guidance(self) -> list[Content]:
        """The lines that say what to do next."""
        scene, prompt = self.scene, linked(self.drawing.prompt(), "$quiet")
        reply, lost_try = self.app.reply, self.app.reply.lost_try
        back = [offer(name) for name in ("undo", "rescue") if name in reply.actions]
        ways_back = offers(*labelled(back, reply.assisting))
        if scene.lesson:
            return [self._lesson_line(scene.lesson)]
        if scene.second_try:
            return [prompt if self.pending else offers(*retry.WAYS_ON)]
        if scene.ending and not (self._awaited or lost_try):
            result = offers(Remedy("The result", "result"))
            if scene.view.status == "won":
                return [self._worded(scene.ending, "bold $success"), result]
            return [self._worded(scene.ending, "bold $error"), result + ways_back]
        if scene.asks:
            typed = Content.assemble(
                (f"{capitals(self.pending)}_", "bold $accent"), ("   then enter", "$quiet")
            )
            if scene.asks == ("deck",):
                ways = key_offer("same", "as ours", "answer('same')") + key_offer(
                    "skip", "this", "answer('skip')"
                )
            else:
                ways = offers(Remedy("Correct", "correct"))
            return [Content.styled(scene.question, "bold"), typed + ways]
        if self._awaited:
            thinking = Content.styled(self._awaited, "bold $secondary")
            return [thinking, prompt] if self.pending else [thinking]
        if scene.advice:  # It stays in sight while its word is typed.
            advice = self._advice_line(scene.advice)
            return [advice, prompt] if self.pending else [advice]
        if lost_try and not self.pending:
            again = key_offer(KEYS["retry"], "try again", "try_again") + offers(*lost_try.remedies[1:])
            return [self._worded(lost_try.text, NOTE_STYLES["dead"]) + again]
        if scene.dead and not self.pending:
            return [Content.styled("A dead array bars the way to a win.", "$error") + ways_back]
        if scene.real and not self.pending:
            followed = offers(Remedy("You made the coach's move", "follow"))
            prompt = Content.styled("Enter each move that you make.", "$quiet") + followed
        ready = scene.ready
        if ready and ready.words:
            return [Content.styled(f"● {ready.label}: ", "bold $success") + styled(ready), prompt]
        if ready:
            return [
                Content.styled("● ", "$success") + styled(ready) + offers(Remedy("Get a nudge", "hint")),
                prompt,
            ]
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
            return linked(lesson.text) + key_offer("enter", "play on", "play_on")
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
        elif self._awaited and event.key == "escape":
            self.app.worker.cancel()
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
            self.action_key("hand")
        elif key.isalnum():
            self._enter(self.drawing.press(key))
        else:
            return False
        return True

    def _spell_cards(self, key: str) -> bool:
        """While real cards are asked for, keys spell them out."""
        typed = self.pending
        if key == "enter":
            if self.do(moving.enter(capitals(typed))).error:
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
            self.do(moving.make(*entered.moves))
        elif entered.shorthand:
            self.do(moving.enter(entered.shorthand))
        else:
            self._begin(entered.pending)

    def _begin(self, pending: str) -> None:
        self.pending, self._said = pending, []
        self.show()

    def _ask_which(self, reply: Reply) -> None:
        def choose(number: int) -> None:
            self.do(moving.choose(number))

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
        applies: dict[object, bool] = {("define",): self.scene.game.uses_words, ("follow",): self.scene.real}
        return applies.get(parameters, True) and super().check_action(action)

    def action_key(self, name: str) -> None:
        """A key has no label to say that it makes the game assisted, so the first press only says that."""
        reply = self.app.reply
        is_on_show = self._warned == (name, reply.position, self._said)
        is_announced = is_on_show or (name == "hint" and self.scene.advice)
        if name == "retry" and reply.lost_try:
            self.action_try_again()
        elif name in reply.assisting and not is_announced:
            self._said = [Content.styled(f"{WARNING} Press the key again to go on.", NOTE_STYLES["warning"])]
            self._warned = name, reply.position, [*self._said]
            self.show()
        else:
            self.action_command(name)

    def action_try_again(self) -> None:
        """In a puzzle, go back to the last position that can win."""
        if self.app.reply.lost_try:
            way_back = self.app.reply.lost_try.remedies[0]
            self.do(COMMANDS[way_back.command].with_words(way_back.arguments))

    def action_command(self, name: str) -> None:
        """Do what a command of the mid-end comes to at the table, if it would do anything now."""
        app, scene, show = self.app, self.scene, self.app.push_screen
        advised = scene.advised
        own_ways: dict[str, Callable[[], object]] = {
            "hint": lambda: self._enter(MoveInput((advised,))) if advised else self._ask_coach(hints.hint()),
            "follow": lambda: self._ask_coach(hints.follow()),
            "review": lambda: open_review(app),
            "retry": lambda: open_retry(app),
            "result": lambda: show(ResultScreen(app.reply, self.action_command)),
            "plans": lambda: show(PlansPanel()),
            "define": self._define,
            "allow": self._allow,
            "new": self._ask_for_a_deal,
            "games": lambda: show(HistoryScreen()),
        }
        if self.on_top and name in app.reply.actions:
            own_ways.get(name, partial(self._run, COMMANDS[name]))()

    def _run(self, command: Command[...]) -> None:
        """Any command: with a form if it has questions, and with a panel if it has an answer."""

        def show_answer(reply: Reply) -> None:
            if self.on_top and any(answer.lines for answer in reply.answers):
                self.app.push_screen(TextPanel(command.label, lines_of(reply)))

        def searched(reply: Reply) -> None:
            self._follow_up(reply)
            show_answer(reply)

        def submit(texts: dict[str, str]) -> None:
            reply = self.app.call(command.with_texts(texts))
            if reply.error and reply.position == self.app.seen:  # The form stays open, to mend a slip.
                raise reply.error
            self.app.pop_screen()
            self.pending = ""
            searched(reply)

        if command.questions:
            self.app.push_screen(Ask(command.label, command.questions, submit))
        elif command.searches:
            self._await(command.with_texts({}), f"{command.label}: one moment… (esc cancels)", searched)
        else:
            show_answer(self.do(command.with_texts({})))

    def action_answer(self, text: str) -> None:
        self.do(moving.enter(text))

    def action_more(self) -> None:
        def choice(command: Command[...]) -> Choice:
            name = command.name
            key = KEYS.get(name, "") if self.check_action("command", (name,)) else ""
            run = partial(self.action_command, name)
            detail = f"{key:10}{LABEL if name in self.app.reply.assisting else ''}"
            return Choice(MENU_KEYS.get(name, ""), command.label, run, detail, command.help)

        ready = (each for each in listed_in("menu").values() if each.name in self.app.reply.actions)
        self.app.push_screen(Choose("This game", list(map(choice, ready))))

    def action_rules(self) -> None:
        controls = (Line(meaning, keys) for keys, meaning in (*self.drawing.controls, *CONTROLS))
        lines = [*lines_of(self.app.call(reference.rules())), Line(), *controls]
        self.app.push_screen(TextPanel(f"{self.scene.game.title}: rules and keys", lines))

    def action_options(self) -> None:
        self.app.push_screen(OptionsScreen())

    def action_menu(self) -> None:
        if self.scene.second_try:
            self.do(history.resume())
        else:
            self.app.show_menu()

    def action_play_on(self) -> None:
        self.app.show_board(self.app.call(lessons.play_on()))

    def _ask_for_a_deal(self) -> None:
        like_this = self.app.call(dealing.next_deal()).answer(dealing.NextDeal)
        if like_this:
            self.app.push_screen(NewGameScreen(like_this.request))

    def _define(self) -> None:
        """It opens at the word that was last named or made."""
        advice, made = self.scene.advice, self.scene.progress.words
        named = advice.hint.word if advice and advice.hint else None
        self.define(capitals(named or (made[-1] if made else "")))

    def _allow(self) -> None:
        word = self.app.reply.refused
        choices = [Choice("g", "In this game", partial(self.do, moving.allow(word)))]
        if not self.scene.practice:
            always = partial(self.do, moving.allow(word, True))
            choices.append(Choice("a", "Always", always, "but not in daily deals"))
        self.app.push_screen(Choose(f"Allow {capitals(word)}", choices, "The result notes a house rule."))
