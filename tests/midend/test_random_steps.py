"""Random steps with two copies open and the clock moving on. What the replies showed is the yardstick."""

import random
import re
from collections import defaultdict
from datetime import date, timedelta

import pytest
from cli_support import FOUR_PLAY, do, game_in, typed
from support import GAMES

from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.commands.review import Reviewed
from fourplay.commands.solver import Solved
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.records import earlier_games, record_store, statistics

LINES = [
    *["undo", "undo", "redo", "restart", "replay 2", "resign", "again", "result", "resume 1", "resume 2"],
    *["hint", "hint word", "words", "daily endgame", "daily endgame", "new endgame 7", "new four-play 1"],
]
PUZZLE_LINES = ["hint move", "follow", "solve", "review", "rescue"]  # The coach of Four Play is slow.


class Witness:
    """All that the player has seen happen."""

    def __init__(self):
        self.finished = {}  # By id: the moves, the status, and whether it was assisted.
        self.words, self.days_begun, self.days_won = set(), set(), set()
        self.assisted, self.shown = set(), defaultdict(set)  # By the game and its cards.

    def see(self, reply, session, today, has_moved):
        cards, day = (session.game.name, session.deal.cards), session.deal.day
        self.words.update(session.progress.words)
        if has_moved and day == today:
            self.days_begun.add(day)
        if session.is_finished and session.id not in self.finished:
            self._check_result(reply.result.data["result"], cards)
            self.finished[session.id] = session.played, session.status, session.help.assisted
            if session.status == "won" and day in self.days_begun:
                self.days_won.add(day)
        solved, advice = reply.answer(Solved), reply.scene.advice
        solutions = reply.result.solutions if reply.result else []
        if (advice and advice.move) or (solved and solved.stages) or reply.answer(Reviewed) or solutions:
            self.assisted.add(cards)
        said = [advice.text if advice else "", *map(" ".join, solutions)]
        if not reply.answer(Reviewed):  # That names the player's own words too.
            said += [str(line) for answer in reply.answers for line in answer.lines]
        self.shown[cards] |= set(re.findall(r"\b[A-Z]{4}\b", " ".join(said)))

    def _check_result(self, result, cards):
        assert result["assisted"] or cards not in self.assisted
        for word, rung in zip(result["words"], result["help"], strict=True):
            assert rung or word.upper() not in self.shown[cards]

    def check_the_records(self):
        stored = {each.session.id: each.session for each in earlier_games.find(lambda save: True)}
        for game_id, was in self.finished.items():
            game, record = stored[game_id], record_store.record_of(game_id)
            assert (game.played, game.status, game.help.assisted) == was
            assert (record.status, record.assisted) == was[1:]
        assert self.words <= statistics.words_known().made.keys()
        assert self.days_won <= record_store.days_won("endgame")


def a_move(session, dice):
    """Any legal move, or some moves of a line that the player has found alone."""
    if session.game.is_puzzle:
        line = analyst_for(session.game).solve(session.state, Budget()).line
    else:
        is_on_the_way = list(map(str, session.played)) == FOUR_PLAY["moves"][: session.cursor]
        line = FOUR_PLAY["moves"][session.cursor :] if is_on_the_way else None
    if line and dice.random() < 0.8:
        return ", ".join(map(str, line[: dice.choice([4, 99])]))
    return str(dice.choice(session.moves))


@pytest.mark.parametrize("seed", [0, 1, 2, 12])
def test_nothing_that_was_achieved_disappears_and_no_help_is_forgotten(seed, set_today):
    dice, today, witness = random.Random(seed), date(2027, 3, 1), Witness()
    copies = [Midend(), Midend(mode=Mode(on_screen=True))]
    for _ in range(120):
        today += timedelta(dice.random() < 0.06)
        set_today(str(today))
        midend, kind = dice.choice(copies), dice.random()
        session = game_in(midend)
        moves = session is not None and session.moves and kind < 0.4
        if moves:
            reply = typed(midend, a_move(session, dice))
        elif session is None or kind > 0.85:
            reply = do(midend, "visit", f"endgame/{today + timedelta(dice.choice([-1, 0, 0, 1]))}")
        else:
            reply = typed(midend, dice.choice(LINES + PUZZLE_LINES * session.game.is_puzzle))
        witness.see(reply, game_in(midend), today, has_moved=moves and not reply.error)
        witness.check_the_records()
    assert witness.days_won and witness.assisted and len(witness.finished) > 3
    for day in witness.days_won:
        assert do(Midend(), "daily", GAMES["endgame"], day).scene.view.status == "won"
