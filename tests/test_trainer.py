"""The trainer's C code against the coach's NumPy, and each of its commands on a tiny scale."""

import json
import shutil
from itertools import combinations

import numpy as np
import pytest

from fourplay.analysis.four_play.coach import calibration
from fourplay.analysis.four_play.coach.inputs import Counts
from fourplay.analysis.four_play.coach.lookahead import Strategy
from fourplay.analysis.four_play.coach.network import WEIGHTS, load_network, network_for, sigmoid
from fourplay.analysis.four_play.coach.positions import draws_of, moves_of
from fourplay.analysis.search import Budget
from fourplay.games.four_play import FourPlay
from trainer import bench, calibrate, compiled, learner, self_play, train, weights

pytestmark = pytest.mark.skipif(not shutil.which(compiled.COMPILER), reason="the trainer needs a C compiler")


def some_games(game, name, count):
    """The tables, the coach's network, its compiled twin, and the examples of a few games."""
    tables = train.bundled_tables(game, name)
    network = network_for(tables.fragments)
    twin = compiled.CompiledNetwork(network.names, network.layers, network.traits)
    return (
        tables,
        network,
        twin,
        self_play.play(Strategy(tables, twin, 0.02), count, np.random.default_rng(1)),
    )


@pytest.mark.parametrize(("game", "name"), [("hot", "standard"), ("four-play", "common")])
def test_the_trainer_has_the_coachs_inputs_and_forecasts(game, name):
    tables, network, twin, examples = some_games(game, name, 4)
    # Every move after some of the next cards, good or bad, all through the games.
    turns = draws_of(tables.fragments, examples.positions).after.pick(slice(None, None, 13))
    positions = moves_of(tables.fragments, turns).after
    counts = Counts(tables, positions, Budget())
    expected, names = network.inputs(counts), np.array(network.names)

    inputs, in_sight, dead = compiled.describe(tables, positions, network)
    compiled.pool_traits(network, inputs, in_sight)
    assert compiled.input_names() == [name for name in names if not name.startswith("traits")]
    assert np.array_equal(dead, counts.is_dead()) and 0 < dead.mean() < 1
    assert not set(names[abs(inputs.T - expected)[:, ~dead].max(1) > 1e-4])
    forecasts = (each.forecast(tables, positions, Budget()) for each in (network, twin))
    np.testing.assert_allclose(*forecasts, atol=1e-4)

    if game == "hot":  # Every input varies, and no two agree, so any slip would show.
        rows = [expected[names == name] for name in set(names)]
        assert all(each.std() for each in rows)
        assert not any(np.array_equal(a, b) for a, b in combinations(rows, 2))


def test_the_gradients_are_the_slopes_of_the_loss():
    tables, network, _, examples = some_games("hot", "standard", 2)
    network = learner.Learner(network).moving
    batch = learner.batch_of(examples, tables, network)
    # The error in a pair's difference is no loss's slope, so each position is paired with itself.
    batch = learner.Batch(*(field[:, [0, 0]] for field in batch))
    inputs, in_sight, targets, weight = (np.ascontiguousarray(field[:, 0]) for field in batch)

    def loss():
        compiled.pool_traits(network, inputs, in_sight)
        log_odds, rare_words = network.outputs(inputs.T).astype(float)
        of_chance = np.logaddexp(0, log_odds) - targets[:, 0] * log_odds
        return np.mean(weight[:, 0] * of_chance + weight[:, 1] * (rare_words - targets[:, 1]) ** 2 / 2)

    for values, gradient in zip(
        learner.weights_of(network), learner.gradients_of(network, batch), strict=True
    ):
        step = 1e-3 * gradient / np.linalg.norm(gradient)
        values += step
        higher = loss()
        values -= 2 * step
        assert (higher - loss()) / 2 == pytest.approx((step * gradient).sum(), rel=0.1)
        values += step


def test_learning_mends_a_network_that_is_too_gloomy(monkeypatch):
    monkeypatch.setattr(learner, "WARM_UP", 1)
    tables, network, _, examples = some_games("four-play", "common", 4)
    pupil = learner.Learner(learner.Learner(network).moving)
    pupil.network.layers[-1][0, -1] -= 1
    pupil.moving.layers[-1][0, -1] -= 1

    def error():
        chances = pupil.network.forecast(tables, examples.positions, Budget()).chance
        return abs(chances.mean() - examples.targets[:, 0].mean())

    before, batch = error(), learner.batch_of(examples, tables, network)
    for _ in range(8):
        pupil.learn([batch], 0.001, np.random.default_rng(1))
    assert error() < before / 2


def test_a_training_that_is_stopped_carries_on_to_the_same_weights(tmp_path, monkeypatch, capsys):
    def run(out, *more):
        files = [str(WEIGHTS / "four-play.npz"), str(tmp_path / out)]
        train.main(["four-play", *files, "--by-heart", "--rate", "1", "--rounds", "2", *more])

    monkeypatch.setattr(train, "GAMES_A_ROUND", 2)
    run("whole.npz")
    run("resumed.npz", "--rounds", "1")
    with pytest.raises(SystemExit, match="another command"):
        run("resumed.npz", "--seed", "2")
    capsys.readouterr()
    run("resumed.npz")
    assert len(capsys.readouterr().out.splitlines()) == 1

    fragments = train.bundled_tables("four-play", "standard").fragments
    whole, resumed = (load_network(tmp_path / name, fragments) for name in ("whole.npz", "resumed.npz"))
    assert all(map(np.array_equal, learner.weights_of(whole), learner.weights_of(resumed)))
    assert not np.array_equal(whole.layers[1], load_network(WEIGHTS / "four-play.npz", fragments).layers[1])
    assert weights.history_of(tmp_path / "resumed.npz")[-1].endswith("--seed 1 --rounds 2")


def test_a_saved_network_loads_as_it_was(tmp_path):
    fragments = train.bundled_tables("hot", "standard").fragments
    network = network_for(fragments)
    weights.save(tmp_path / "copy.npz", network, fragments, [])
    copy = load_network(tmp_path / "copy.npz", fragments)
    assert copy.names == network.names
    assert all(map(np.array_equal, learner.weights_of(copy), learner.weights_of(network)))


def test_the_luck_of_the_next_card_averages_nothing():
    game = FourPlay()
    state = game.start(game.shuffle(3))
    view = game.view(state)
    moves = bench.weigh(game, view, bench.Coaching(), Budget(), bench.QUICK).moves
    before = bench.before_the_turn(view, next(move for move, *_ in moves if move.action == "play"))
    lucks = [
        bench.luck_of(
            bench.Trial(game, False, False),
            before,
            before._replace(tops=tuple(top or card for top in before.tops)),
        )
        for card in game.unseen(before)
    ]
    assert sum(lucks) == pytest.approx(0, abs=1e-6) and min(lucks) < 0 < max(lucks)


def test_the_fit_finds_a_known_correction():
    rng, true = np.random.default_rng(1), calibration.Calibration([0.8, 0.3])
    games = [
        bench.Played(0, rng.random() < true.chance(raw, 30), [], [bench.Choice(raw, 30, 0, None)])
        for raw in sigmoid(rng.normal(0, 2, 5000))
    ]
    assert calibrate.fit(games) == pytest.approx(true.weights, abs=0.1)
    won_despite_bad_luck = bench.Played(0, True, [], [bench.Choice(0.999, 30, -0.02, None)])
    assert calibrate.fit(games + [won_despite_bad_luck] * 5000) == pytest.approx(true.weights, abs=0.1)


def test_calibrating_records_its_command_and_plays_no_deal_twice(tmp_path, monkeypatch):
    monkeypatch.setattr(calibration, "FILE", shutil.copyfile(calibration.FILE, tmp_path / "calibration.json"))
    for _ in range(2):
        calibrate.main(["four-play", "common", "--deals", "1", "--records", str(tmp_path)])
    assert json.loads(calibration.FILE.read_text())["four-play common"]["command"].endswith("--deals 1")
    assert len((tmp_path / "four-play common troubled.jsonl").read_text().splitlines()) == 1
