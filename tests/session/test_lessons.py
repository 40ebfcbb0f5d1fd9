"""The lessons, as any front end steps through them."""

import pytest

from fourplay.analysis import analyst_for
from fourplay.analysis.search import Budget
from fourplay.session import commands
from fourplay.session.lessons import LESSONS
from fourplay.session.midend import Midend
from fourplay.session.saves import SaveFile


@pytest.mark.parametrize(("lesson", "stray"), list(zip(LESSONS, ["a2", "slide 2"], strict=True)))
def test_a_lesson_keeps_to_its_moves_and_is_saved_only_to_play_on(lesson, stray):
    midend = Midend()
    commands.learn(midend, lesson)
    reply = commands.move(midend, stray)
    assert ("Not that one" in str(reply.error), reply.scene.played) == (True, 0)
    for done in range(reply.scene.lesson.steps):
        assert reply.scene.lesson.steps_done == done
        reply = commands.make(midend, reply.scene.advised)
        assert not (reply.error or reply.notes)
    assert (reply.scene.lesson.text, reply.scene.advised) == (lesson.farewell, None)
    assert not SaveFile().exists()
    assert commands.play_on(midend).scene.lesson is None
    saved = SaveFile().load()
    assert list(map(str, saved.played)) == [step.move for step in lesson.steps]
    assert not saved.started, "a lesson is not a game played"
    assert analyst_for(saved.game).solve(saved.state, Budget()).verdict == "winnable"


def test_leaving_a_lesson_goes_back_to_the_game():
    midend = Midend()
    commands.new(midend, "1")
    commands.obey(midend, "14, c2, tomb")
    commands.learn(midend, LESSONS[0])
    commands.move(midend, "a1")
    reply = commands.leave_lesson(midend)
    assert (reply.scene.progress.words, reply.notes) == (("tomb",), [])
    assert SaveFile().load().deal.number == 1
