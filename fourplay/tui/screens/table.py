"""The table: the saved game, and all that can be done to it besides a move."""

from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content

from fourplay.errors import FourplayError, NotInList
from fourplay.session import hindsight
from fourplay.session.news import News
from fourplay.text import capitals
from fourplay.tui.clickable import offer
from fourplay.tui.screens.coached import CoachedBoard
from fourplay.tui.screens.dealing import following
from fourplay.tui.screens.dialogs import Ask, Choice, Choose, Waiting
from fourplay.tui.screens.new_game import NewGameScreen
from fourplay.tui.screens.options import OptionsScreen
from fourplay.tui.screens.result import ResultScreen
from fourplay.tui.screens.review import open_review
from fourplay.tui.screens.words import PlansScreen, viable_words

CORRECTION_QUESTIONS = {
    "place": "Which pile, spot, column or stack word is wrong? Leave it empty for the last card typed.",
    "cards": "What should it be?",
}


class TableScreen(CoachedBoard):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "hint", "Hint"),
        Binding("full_stop", "follow_coach", show=False),
        Binding("ctrl+z,minus", "undo", "Undo"),
        Binding("slash", "define", "Meaning"),
        Binding("ctrl+g", "more", "More"),
        Binding("ctrl+n", "new", "New"),
        Binding("ctrl+o", "options", "Options"),
        Binding("escape", "menu", "Menu"),
        Binding("ctrl+y,plus,equals_sign", "redo", show=False),
        Binding("ctrl+r", "restart", show=False),
        Binding("ctrl+e", "rescue", show=False),
        Binding("ctrl+w", "words", show=False),
        Binding("ctrl+p", "plans", show=False),
        Binding("ctrl+k", "correct", show=False),
        Binding("ctrl+d", "keep_deck", show=False),
        Binding("exclamation_mark", "allow", show=False),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...] = ()) -> bool:
        """Which actions this game has. The keys and the `more` list both go by it."""
        session, playing = self.referee.session, not self.finished()
        possible = {
            "define": session.game.uses_words,
            "words": session.game.uses_words and playing,
            "plans": session.game.has_hand and playing,
            "allow": self.referee.refused is not None,
            "rescue": session.all_known,
            "review": session.all_known,
            "resign": playing,
            "follow_coach": session.deal.real,
            "correct": session.deal.real,
            "keep_deck": session.own_deck is not None,
        }
        return possible.get(action, True) and super().check_action(action)

    def action_more(self) -> None:
        actions = (
            ("w", "words", "Viable words", "ctrl+w  with each array's outs"),
            ("p", "plans", "Plans", "ctrl+p  ways through the round; makes the game assisted"),
            ("k", "correct", "Correct a card", "ctrl+k  one that was mistyped"),
            ("d", "keep_deck", "Keep the deck", "ctrl+d  for the games to come"),
            ("y", "redo", "Redo", "ctrl+y"),
            ("s", "restart", "Restart", "ctrl+r"),
            ("e", "rescue", "Rescue", "ctrl+e  back to the last position that can be won"),
            ("r", "review", "Review", "        chances, mistakes and missed words"),
            ("x", "resign", "Resign", "        count the game as lost, and see the result"),
        )
        choices = [
            Choice(key, label, getattr(self, f"action_{name}"), detail)
            for key, name, label, detail in actions
            if self.check_action(name)
        ]
        self.app.push_screen(Choose("This game", choices))

    # What the note says.

    def guidance(self) -> list[Content]:
        if self.finished():
            won = self.referee.session.status == "won"
            ending = self.worded(self.referee.ending(), "bold $success" if won else "bold $error")
            return [
                ending,
                offer("enter", "the result", "move_on") + (Content() if won else self._ways_back()),
            ]
        if self.scene.asks:
            typed = Content.assemble(
                (f"{capitals(self.pending)}_", "bold $accent"), ("   then enter", "$quiet")
            )
            return [
                Content.styled(self.scene.question, "bold"),
                typed + offer("ctrl+k", "correct", "correct"),
            ]
        if self.scene.dead and not (self.pending or self.scene.advice):
            return [Content.styled("A dead array bars the way to a win.", "$error") + self._ways_back()]
        lines = super().guidance()
        if self.referee.session.deal.real and not (self.pending or self.scene.advice):
            lines[-1] = Content.styled("Enter each move that you make.", "$quiet")
            lines[-1] += offer(".", "I made the coach's move", "follow_coach")
        return lines

    def _ways_back(self) -> Content:
        undo = offer("ctrl+z", "undo", "undo")
        return undo + offer("ctrl+e", "rescue", "rescue") if self.referee.session.all_known else undo

    def news_line(self, news: News) -> Content:
        line = super().news_line(news)
        return line + offer("ctrl+d", "keep them", "keep_deck") if news.kind == "deck" else line

    def failed(self, error: FourplayError) -> None:
        super().failed(error)
        if isinstance(error, NotInList) and self.referee.refused:
            self.said.append(offer("!", "allow it", "allow"))

    def changed(self) -> None:
        session, before = self.referee.session, self.scene
        super().changed()
        if session.status == "won" or session.resigned:
            self.action_move_on()
        elif session.manner.for_baseball and (waiting := self.drawing.newly_waiting(before)):
            self.pending = waiting  # So that the drawing asks for its base.
            self.show()

    # Real cards.

    def press(self, event: events.Key) -> bool:
        """While real cards are asked for, keys spell them out."""
        if not self.scene.asks or self.finished():
            return super().press(event)
        typed, character = self.pending, event.character or ""
        if event.key == "enter":
            self._tell(typed)
            return True
        if event.key == "backspace":
            typed = typed[:-1]
        elif event.key == "escape" and typed:
            typed = ""
        elif character.isalnum() or character in (" ", ",", "*"):
            typed += self.lexicon.typed(character)
        else:
            return False
        self.pending, self.said = typed, []
        self.show()
        return True

    def _tell(self, typed: str) -> None:
        before = self.referee.session.line
        self.attempt(partial(self.referee.move, capitals(typed)))
        if self.referee.session.line == before:  # They were refused, and can be mended.
            self.pending = typed
            self.show()

    def action_follow_coach(self) -> None:
        self.attempt(lambda: self.start(self.referee.follow_coach()))

    def action_correct(self) -> None:
        def correct(answers: dict[str, str]) -> None:
            self.referee.correct(answers["place"].lower(), answers["cards"])
            self.pending = ""
            self.app.pop_screen()

        self.app.push_screen(Ask("Correct a card", CORRECTION_QUESTIONS, correct))

    def action_keep_deck(self) -> None:
        def keep(answers: dict[str, str]) -> None:
            self.referee.remember_deck(answers["name"] or "mine")
            self.app.pop_screen()

        self.app.push_screen(
            Ask("Keep your deck", {"name": 'What is it called? Enter alone calls it "mine".'}, keep)
        )

    # Words.

    def action_define(self) -> None:
        """It opens at the word that was last named or made."""
        advice, made = self.scene.advice, self.scene.progress.words
        named = advice.hint.word if advice and advice.hint else None
        self.app.define(named or (made[-1] if made else ""), self.lexicon)

    def action_words(self) -> None:
        self.attempt(lambda: self.app.push_screen(viable_words(self.scene, self.referee.adviser.word_help())))

    def action_plans(self) -> None:
        self.app.push_screen(PlansScreen(self.referee))

    def action_allow(self) -> None:
        def allow(*, for_good: bool) -> None:
            self.attempt(partial(self.referee.allow, for_good=for_good))

        word = self.referee.refused or ""
        choices = [
            Choice("g", "In this game", partial(allow, for_good=False)),
            Choice("a", "Always", partial(allow, for_good=True), "but not in daily deals"),
        ]
        self.app.push_screen(Choose(f"Allow {capitals(word)}", choices, "The result notes a house rule."))

    # Going back, and going on.

    def action_undo(self) -> None:
        self.attempt(self.referee.undo)

    def action_redo(self) -> None:
        self.attempt(self.referee.redo)

    def action_restart(self) -> None:
        self.attempt(self.referee.restart)

    def action_resign(self) -> None:
        self.attempt(self.referee.resign)

    def action_rescue(self) -> None:
        self.pending = ""
        self.app.push_screen(Waiting("Looking for a way to win", lambda _: hindsight.rescue(self.referee)))

    def action_review(self) -> None:
        self.attempt(partial(open_review, self.app))

    def action_new(self) -> None:
        self.app.push_screen(NewGameScreen(following(self.app, self.referee.session)))

    def action_options(self) -> None:
        self.app.push_screen(OptionsScreen())

    def action_move_on(self) -> None:
        steps = {"undo": self.action_undo, "rescue": self.action_rescue, "keep": self.action_keep_deck}
        self.app.push_screen(ResultScreen(self.referee, steps))
