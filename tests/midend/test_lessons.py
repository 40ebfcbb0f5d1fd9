"""The lessons, as any front end steps through them."""

import pytest
from cli_support import do, typed

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.midend.midend import Midend
from fourplay.play.lessons import LESSONS
from fourplay.records import record_store
from fourplay.records.save_file import SaveFile


@pytest.mark.parametrize(("lesson", "stray"), list(zip(LESSONS.values(), ["a2", "slide 2"], strict=True)))
def test_a_lesson_keeps_to_its_moves_and_is_saved_only_to_play_on(lesson, stray):
    midend = Midend()
    do(midend, "learn", lesson.rules.name)
    reply = do(midend, "enter", stray)
    assert ("Not that one" in str(reply.error), reply.scene.played) == (True, 0)
    for done in range(reply.scene.lesson.steps):
        assert reply.scene.lesson.steps_done == done
        reply = do(midend, "make", reply.scene.advised)
        assert not (reply.error or reply.notes)
    assert (reply.scene.lesson.text, reply.scene.advised) == (lesson.farewell, None)
    assert not SaveFile().exists()
    assert do(midend, "play_on").scene.lesson is None
    saved = SaveFile().load()
    assert list(map(str, saved.played)) == [step.move for step in lesson.steps]
    assert not record_store.any_game_started(), "a lesson is not a game played"
    assert analyst_for(saved.game).solve(saved.state, Budget()).verdict == "winnable"


def test_leaving_a_lesson_goes_back_to_the_game():
    midend = Midend()
    do(midend, "new", number=1)
    typed(midend, "14, c2, tomb")
    do(midend, "learn", "four-play")
    do(midend, "enter", "a1")
    reply = do(midend, "first_screen")
    assert (reply.scene.progress.words, reply.notes) == (("tomb",), [])
    assert SaveFile().load().deal.number == 1
