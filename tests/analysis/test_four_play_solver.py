import json
import os
import random
import runpy
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import permutations, product
from pathlib import Path

import pytest
from support import replay, texts

from fourplay.analysis.four_play import solver
from fourplay.analysis.four_play.solver import solve
from fourplay.analysis.four_play.solver.judge import JudgeWeights
from fourplay.analysis.four_play.solver.moves import Joiner
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import spellings_of
from fourplay.cards.deck import Deck
from fourplay.cards.letters import read_cards, word_of
from fourplay.catalog import analyst_for
from fourplay.games.base import replaced
from fourplay.games.four_play import FourPlay, FourPlayState, HotFourPlay
from fourplay.words.lexicon import Lexicon, bundled

# Few letters, so that words are dense, and not one vowel.
CONSONANTS = Deck("consonants", tuple((suit, "БВГДЖБВГДЖБВГ") for suit in ("chili", "x", "y", "z")))


def endgame(piles, field):
    """A position from its piles (bottom card first) and arrays, as if all other cards were in words."""
    piles, field = ([read_cards(cards) for cards in row.split(",")] for row in (piles, field))
    return position(piles, field)


def position(piles, field):
    done = 13 - sum(map(len, [*piles, *field])) // 4
    bases = tuple(("done",) * min(max(done - below, 0), 4) for below in (8, 4, 0))
    padded = (tuple([*map(tuple, row), (), (), (), ()][:4]) for row in (piles, field))
    return FourPlayState(*padded, (tuple("DONE"),) * done, bases)


def words_of(game, state, solution):
    end = replay(game, state, solution.line)
    assert game.status(end) == "won"
    return [word_of(cards) for cards in end.taken[len(state.taken) :]]


def can_win(game, state, limit=10**5):
    """Every play, join, shift and take, with no pruning. None if there are too many positions."""
    allowed = cache(lambda array: not game.fault(array))

    def steps(piles, field):
        for spot, array in enumerate(field):
            if len(array) == 4:
                yield piles, replaced(field, spot, ())
        for (source, tail), (target, head) in permutations(enumerate(field), 2):
            if head and tail and allowed(head + tail):
                yield piles, replaced(replaced(field, source, ()), target, head + tail)
        for source, pile in enumerate(piles):
            lifted = replaced(piles, source, pile[:-1])
            for target in range(4 if pile else 0):
                if allowed(field[target] + pile[-1:]):
                    yield lifted, replaced(field, target, field[target] + pile[-1:])
                if not piles[target]:
                    yield replaced(lifted, target, pile[-1:]), field

    seen, waiting = set(), [state[:2]]
    while waiting:
        piles, field = waiting.pop()
        if not any(piles + field):
            return True
        new = {(tuple(sorted(piles)), tuple(sorted(field))) for piles, field in steps(piles, field)} - seen
        seen |= new
        if len(seen) > limit:
            return None
        waiting += sorted(new)
    return False


def random_endgame(game, dice):
    """Some words cut into arrays and buried cards, so that it is mostly the order that decides."""
    while True:
        left, field, loose = list(game.deck.cards), [], []
        dice.shuffle(left)
        for word in dice.sample(game.lexicon.words, dice.choice([2, 3, 3, 3])):
            cards = []
            for place, letter in enumerate(word.upper()):
                chili = place == sum(map(ord, word)) % 4
                like = [card for card in left if card[0] == letter]
                cards += sorted(like, key=lambda card: ("*" in card) != chili)[:1]
                left = [*left[: left.index(cards[-1])], *left[left.index(cards[-1]) + 1 :]] if like else left
            cuts = sorted(dice.sample([1, 2, 3], dice.choice([1, 1, 2, 3])))
            for start, end in zip([0, *cuts], [*cuts, 4], strict=True):
                if len(field) < 4 and dice.random() < (0.9 if end - start > 1 else 0.3):
                    field.append(cards[start:end] if dice.random() < 0.9 else cards[start:end][::-1])
                else:
                    loose += cards[start:end]
        if len(loose) > 5 or (len(loose) + sum(map(len, field))) % 4:
            continue
        dice.shuffle(loose)
        piles = [[] for _ in range(dice.randint(1, 4))]
        for place, card in enumerate(loose):
            piles[min(place, len(piles) - 1)].append(card)
        return position(piles, field)


def consonant_list(size):
    words = random.Random(size).sample(["".join(word) for word in product("бвгдж", repeat=4)], size)
    return Lexicon(words, language="ru")


@pytest.mark.parametrize(
    "game",
    [
        FourPlay(bundled("common")),
        HotFourPlay(),
        FourPlay(consonant_list(12), CONSONANTS),
        HotFourPlay(consonant_list(60), CONSONANTS),
    ],
    ids=["common", "hot", "no vowels", "hot, no vowels"],
)
def test_verdicts_agree_with_unpruned_search(game, monkeypatch):
    # Beams this narrow often drop the win, and must then not claim a proof.
    monkeypatch.setattr(solver, "WIDTHS", (1, 2, solver.SPLIT_WIDTH, 10_000))
    dice, verdicts = random.Random(1), Counter()
    for _ in range(int(os.environ.get("ENDGAMES", 150))):
        state = random_endgame(game, dice)
        if (winnable := can_win(game, state, limit=1_000)) is None:
            continue
        solution = solve(game, state, Budget())
        assert solution.verdict == ("winnable" if winnable else "unwinnable"), state
        assert words_of(game, state, solution) if solution.line else solution.reason
        verdicts[solution.verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5


@pytest.mark.parametrize(
    ("words", "piles", "field", "winnable"),
    [
        ("king cave jolt", "TJEK", "ING,CA,V,OL", True),  # A join makes room for K to go in front of ING.
        ("king cave jolt", "EVK,J,T", "ING,CA,OL", True),
        ("king cave jolt", "VTJEK", "ING,C,A,OL", True),
        ("king cave jolt", "OCK", "ING,AVE,J,LT", True),  # K shifts out of the way.
        ("king cave jolt", "KE,C", "ING,AV,J,OLT", True),  # JOLT is there to be made before any card.
        ("king cave jolt mush", "KCJM", "ING,AVE,OLT,USH", False),
        ("cwms psst", "TSSP,SMWC", "", True),
        ("king cave", "", "KING,CAVE", True),
        ("king cave", "", "KI,NG,CA,VE", True),
    ],
)
def test_tight_corners(words, piles, field, winnable):
    deck = Deck(
        "wide", (("chili", "KINGCAVEJOLTM"), ("x", "USHWPSSSTAAAA"), ("y", "A" * 13), ("z", "A" * 13))
    )
    game, state = FourPlay(Lexicon(words.split()), deck), endgame(piles, field)
    solution = solve(game, state, Budget())
    assert (solution.verdict == "winnable") == can_win(game, state)
    assert solution.verdict == ("winnable" if winnable else "unwinnable")
    assert not winnable or sorted(words_of(game, state, solution)) == sorted(words.split())


@pytest.mark.parametrize("pair", ["KI", "IN", "NG"])
def test_any_two_cards_of_a_word_may_join_to_make_room(pair):
    spellings = spellings_of(FourPlay(Lexicon(["king"])))
    field = tuple(sorted(spellings.code(pair + "EE")))
    join = tuple(spellings.code(pair))
    assert Joiner(spellings, Budget()).placings(field, spellings.code("E")) == [(join,)]


def test_a_line_has_no_pointless_move():
    game = FourPlay(Lexicon(["king", "cave", "jolt"]))
    line = solve(game, endgame("OCK", "ING,AVE,J,LT"), Budget()).line
    assert texts(line[:4]) == ["ab", "ac", "a3", "43"]
    assert len(line) == 11
    assert texts(solve(game, endgame("GNIK", ""), Budget()).line) == ["a1", "a1", "a1", "a1", "take 1"]


@pytest.mark.parametrize("rules", [FourPlay, HotFourPlay])
@pytest.mark.parametrize("name", ["standard", "common"])
def test_whole_deals_are_won_by_lines_that_paste_back(rules, name):
    game = rules(bundled(name))
    for number in range(100_001, 100_004):
        state = game.start(game.shuffle(number))
        solution = solve(game, state, Budget(work=100_000))
        assert not solution.vulgar
        assert game.lexicon.never_suggested.isdisjoint(words_of(game, state, solution))
        assert len(solution.line) <= 85
        for move in solution.line:
            finished = [f"take {spot}" for spot, array in enumerate(state.field, 1) if len(array) == 4]
            assert finished == ([str(move)] if move.action == "take" else [])
            state = game.apply(state, move)


def test_every_position_on_a_line_is_winnable():
    game = FourPlay()
    state = game.start(game.shuffle(100_004))
    for index, move in enumerate(solve(game, state, Budget()).line):
        state = game.apply(state, move)
        if index % 7 == 0 or game.status(state) == "won":
            assert len(words_of(game, state, solve(game, state, Budget()))) == 13 - len(state.taken)


def test_the_familiar_anagram_is_chosen():
    game, state = FourPlay(), endgame("T,E,A,M", "")
    assert words_of(game, state, solve(game, state, Budget()))[0] in bundled("common")
    game, state = FourPlay(Lexicon(["aslo", "sola", "losa"], language="es")), endgame("S,O,L,A", "")
    assert words_of(game, state, solve(game, state, Budget())) == ["sola"]


def test_a_vulgar_word_is_the_last_resort():
    game = FourPlay(Lexicon(["shit", "this", "cave"]))
    for piles, field, made, vulgar in [
        ("TIHS", "", ["this"], False),
        ("TI", "SH", ["shit"], True),
        ("EVAC", "SHIT", ["shit", "cave"], False),  # The player made it, not the line.
    ]:
        state = endgame(piles, field)
        solution = solve(game, state, Budget())
        assert (words_of(game, state, solution), solution.vulgar) == (made, vulgar)


def test_a_word_that_the_user_hid_is_the_last_resort_too():
    game = FourPlay(Lexicon(["meat", "team"], hidden=["meat"]))
    for piles, field, made, vulgar in [("M,E,A,T", "", ["team"], False), ("TA", "ME", ["meat"], True)]:
        state = endgame(piles, field)
        solution = solve(game, state, Budget())
        assert (words_of(game, state, solution), solution.vulgar) == (made, vulgar)


def test_a_loss_is_explained():
    game = FourPlay()
    assert "no word with QZ in it" in solve(game, endgame("IU,EVAC", "QZ"), Budget()).reason
    short = FourPlay(Lexicon(word for word in bundled() if "q" not in word))
    assert "Q" in solve(short, short.start(short.shuffle(1)), Budget()).reason


@pytest.mark.parametrize("words", [[], ["cave"], ["åska"]])
def test_a_tiny_list_loses_at_once(words):
    game = HotFourPlay(Lexicon(words))
    assert analyst_for(game).solve(game.start(game.shuffle(1)), Budget(work=10)).verdict == "unwinnable"


def test_a_search_that_left_positions_out_claims_nothing(monkeypatch):
    monkeypatch.setattr(solver, "WIDTHS", (1,))
    game = HotFourPlay(bundled("common"))
    verdicts = {
        analyst_for(game).solve(game.start(game.shuffle(n)), Budget()).verdict
        for n in range(100_001, 100_006)
    }
    assert "unknown" in verdicts
    assert "unwinnable" not in verdicts


def test_the_search_stops_when_cancelled():
    game = FourPlay()
    state = game.start(game.shuffle(1))
    budget = Budget(cancelled=lambda: budget.spent >= 100)
    with pytest.raises(OutOfBudget):
        solve(game, state, budget)
    assert budget.spent == 100
    assert analyst_for(game).solve(state, Budget(work=50)).verdict == "unknown"


def test_wordfreq_has_no_say_in_the_verdict(monkeypatch):
    game = FourPlay()
    state = game.start(game.shuffle(100_001))
    monkeypatch.setattr(solver, "REWORDINGS", ())
    solve(game, state, needed := Budget())
    monkeypatch.undo()
    assert analyst_for(game).solve(state, Budget(work=needed.spent)).verdict == "winnable"
    assert analyst_for(game).solve(state, Budget(work=needed.spent - 1)).verdict == "unknown"


def test_the_fitting_script_makes_weights_that_the_judge_reads(tmp_path):
    script, made = Path(__file__).parents[2] / "scripts" / "fit_solver.py", tmp_path / "weights.json"
    subprocess.run([sys.executable, script, "--steps", "1", "--output", made], check=True)
    content = json.loads(made.read_text())
    assert content["made_by"].endswith("fit_solver.py --seed 1 --steps 1")
    assert JudgeWeights.from_json(content["weights"]) != JudgeWeights.from_json(
        runpy.run_path(script)["START"]
    )


def test_hash_order_has_no_say():
    script = (
        "from fourplay.catalog import analyst_for; from fourplay.analysis.search import Budget;"
        "from fourplay.games.four_play import HotFourPlay;"
        "from fourplay.words.lexicon import bundled; game = HotFourPlay(bundled('common'));"
        "state = game.start(game.shuffle(100002));"
        "print(analyst_for(game).solve(state, budget := Budget()).line, budget.spent)"
    )
    environments = (os.environ | {"PYTHONHASHSEED": seed} for seed in "12")
    first, second = (subprocess.check_output([sys.executable, "-c", script], env=env) for env in environments)
    assert first == second
    assert b"take" in first
