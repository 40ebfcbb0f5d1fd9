"""A board with help: the ladder that one key climbs, and the aids that arrive from the background."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from fourplay.session.help import Rung
from fourplay.session.scene import Advice, Light
from fourplay.text import counted, percent
from fourplay.tui.background import in_thread, worker_cancelled
from fourplay.tui.clickable import offer, sentence, word_list
from fourplay.tui.screens.board import Board
from fourplay.tui.screens.page import TitleBar

READY_SHOWN = 12
NEXT_RUNGS: dict[Rung | None, str] = {"clue": "a clue", "word": "the word", "move": "the move"}
LIGHTS: dict[Light | None, tuple[str, str]] = {
    None: ("◌ thinking", "$quiet"),
    "winnable": ("● winnable", "bold $success"),
    "no longer winnable": ("✗ no longer winnable", "bold $error"),
    "never winnable": ("■ never winnable", "bold $warning"),
    "cannot be won": ("✗ cannot be won", "bold $error"),
    "unknown": ("? unknown", "$quiet"),
}


class CoachedBoard(Board):
    def on_screen_resume(self) -> None:
        """Also the first showing. The options may have changed meanwhile."""
        if self.on_top:
            self.show()
            self.in_background(self._seek_aids, "aids")

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def changed(self) -> None:
        self.workers.cancel_node(self)  # At once, so that the old search does not slow the save.
        self.show()
        self.in_background(self._seek_aids, "aids")

    async def _seek_aids(self) -> None:
        adviser = self.referee.adviser
        search = adviser.seek_aids()(worker_cancelled())
        while aids := await in_thread(lambda: next(search, None)):
            adviser.take_aids(aids)
            self.show()

    def finish(self, last_step: Callable[[], object]) -> None:
        before = self.referee.session.line
        last_step()
        if self.referee.session.line == before:
            self.show()
        else:
            self.changed()

    def action_hint(self) -> None:
        if self.advised:
            self.attempt(partial(self.referee.move, self.advised))
        else:
            self.attempt(lambda: self.start(self.referee.adviser.climb()))

    def show(self) -> None:
        super().show()
        scene, options, gauges = self.scene, self.app.settings, []
        if options.win_chance and not self.finished():
            chance = "-" if scene.win_chance is None else _chance(scene.win_chance, rough=scene.rough)
            gauges.append(Content.assemble(("win ", "$quiet"), (chance, "bold")))
        if options.winnable_light and not self.finished() and self.referee.session.all_known:
            gauges.append(Content.styled(*LIGHTS[scene.light]))
        standing = f"{scene.shown.level}, {counted(scene.played, 'move')}"
        gauges.append(Content.styled(f"{standing}, assisted" if scene.assisted else standing, "$quiet"))
        self.query_one(TitleBar).show(scene.game.title, scene.deal, *gauges)

    def guidance(self) -> list[Content]:
        scene, prompt = self.scene, super().guidance()
        if scene.advice:  # It stays in sight while the player types the word that it leads to.
            return [self._advice_line(scene.advice), *(prompt if self.pending else ())]
        if scene.ready:
            ready = word_list((scene.words.ready or scene.ready)[:READY_SHOWN], self.lexicon)
            more = f" +{len(scene.ready) - READY_SHOWN}" if scene.ready[READY_SHOWN:] else ""
            return [Content.assemble(("● Ready: ", "bold $success"), ready, more), *prompt]
        if scene.word_ready:
            ready = Content.styled("● The cards make a word.", "bold $success")
            return [ready + offer("tab", "a nudge", "hint"), *prompt]
        return prompt

    def _advice_line(self, advice: Advice) -> Content:
        label = f"Coach: {self.advised}".strip() if advice.hint else f"{advice.rung.title()}:"
        parts = [self.worded(f"{label} ", "bold $secondary"), self.worded(advice.text)]
        if advice.meaning:
            parts.append(sentence(f"({advice.meaning})", "$quiet"))
        if self.advised and advice.hint and advice.hint.win_chance is not None:
            chance = _chance(advice.hint.win_chance, rough=advice.hint.rough)
            parts.append(Content.styled(f"Win chance {chance}.", "$quiet"))
        line = Content(" ").join(parts)
        if self.advised:
            return line + offer("tab", "I made it" if self.referee.session.deal.real else "make it", "hint")
        if advice.next_rung == "move" and not self.scene.assisted:
            return line + offer("tab", "the move (assisted)", "hint")
        return line + offer("tab", NEXT_RUNGS[advice.next_rung], "hint") if advice.next_rung else line


def _chance(chance: float, *, rough: bool) -> str:
    return f"roughly {percent(chance)}" if rough else percent(chance)
