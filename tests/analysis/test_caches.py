"""However many word lists are played with, only the last few stay in memory."""

import gc
import random
from itertools import product

import pytest

from fourplay.analysis import memo
from fourplay.analysis.four_play.coach.tables import WordTables
from fourplay.analysis.hint import Coaching
from fourplay.analysis.search import Budget
from fourplay.catalog import analyst_for
from fourplay.games.baseball import Baseball
from fourplay.games.endgame import EndgamePuzzle
from fourplay.games.four_play import FourPlay
from fourplay.words import familiarity
from fourplay.words.lexicon import Lexicon, bundled
from fourplay.words.list_cache import KEPT

LISTS = 2 * KEPT + 1
MARKERS = ["zz" + "".join(pair) for pair in product("wxyz", repeat=2)][:LISTS]


@pytest.fixture(autouse=True)
def no_wordfreq(monkeypatch):
    """Looking a new list up is slow."""
    monkeypatch.setattr(familiarity, "_look_up", lambda lexicon, check: [3.0] * len(lexicon))


def marked_list(marker):
    """Whatever is made from this list hides the same word, and so can be traced to it."""
    words = random.Random(marker).sample(bundled("common").words, 1_200)
    return Lexicon([*words, "quit", "quiz", "jinx"], hidden=[marker])


def alive(kind):
    gc.collect()
    return [each for each in gc.get_objects() if type(each) is kind]


def markers_alive():
    return {marker for lexicon in alive(Lexicon) for marker in lexicon.hidden if marker in MARKERS}


def ask_for_help(game, cards, suggest=None):
    analyst, state = analyst_for(game), game.start(cards)
    analyst.word_help(game.view(state), suggest)
    analyst.hint(game.view(state), Coaching(suggest))
    analyst.solve(state, Budget(100))


def test_only_the_last_few_lists_stay_alive():
    for marker in MARKERS:
        lexicon = marked_list(marker)
        ask_for_help(FourPlay(lexicon), FourPlay().shuffle(1))
        ask_for_help(EndgamePuzzle(lexicon), EndgamePuzzle().shuffle(1))
        ask_for_help(Baseball(lexicon), analyst_for(Baseball(lexicon)).deal(1))
        ask_for_help(*analyst_for(FourPlay(lexicon)).practice(1)[:2])
    assert MARKERS[-1] in markers_alive()
    assert markers_alive() <= set(MARKERS[-KEPT:])


def test_only_the_last_few_lists_of_words_to_suggest_stay_alive():
    game = FourPlay(bundled("common"))
    tables_before = len(alive(WordTables))
    for marker in MARKERS:
        ask_for_help(game, game.shuffle(1), marked_list(marker))
    assert len(markers_alive() & set(MARKERS[:-KEPT])) == 0
    assert 0 < len(alive(WordTables)) <= tables_before + KEPT


def test_a_search_forgets_the_position_that_was_wanted_longest_ago(monkeypatch):
    monkeypatch.setattr(memo, "POSITIONS_KEPT", 2)
    game, searched = FourPlay(), []
    search = memo.remembered(lambda game, budget, position: searched.append(position))
    for position in "abacab":
        search(game, Budget(), position)
    assert searched == list("abcb")
