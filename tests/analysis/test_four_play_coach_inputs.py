"""Each row that the network is fed, checked against the plain statement of the input it was trained on."""

from collections import defaultdict
from itertools import combinations

import numpy as np
import pytest
from plain_inputs import PlainInputs, Words, plain_traits
from support import PLAYTHROUGHS, positions_of

from fourplay.analysis.four_play.coach import census, vocabulary
from fourplay.analysis.four_play.coach.card_sets import flags_of
from fourplay.analysis.four_play.coach.inputs import inputs_of
from fourplay.analysis.four_play.coach.network import network_for
from fourplay.analysis.four_play.coach.positions import joined, moves_of
from fourplay.analysis.four_play.coach.traits import COLUMNS
from fourplay.analysis.four_play.coach.weighing import position_of
from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.words.familiarity import everyday

MOST_LOOSE = 14  # The plain count of splits is too slow for more.


def some_positions(fragments, game, states):
    """A few of the moves from every third position of a won game, good and bad."""
    views = [game.view(state) for state in states[1::3]]
    views.append(
        typed_position(game, "S,P,,AR*K", "M,N,L,B").view
    )  # Here a top card finishes a word from in front.
    views.insert(
        0, typed_position(game, "S,P,,", "M,N,L,E", "JU*GS BUC*K").view
    )  # Here the Q needs a rare word.
    laid_out = joined([position_of(fragments, view) for view in views])
    ordered = laid_out._replace(arrays=np.sort(laid_out.arrays, 0), tops=np.sort(laid_out.tops, 0))
    after = moves_of(fragments, ordered).after
    return after.pick(np.linspace(0, after.size - 1, 24 if game.name == "hot" else 6).astype(int))


@pytest.mark.parametrize("name", ["four-play", "hot"])
def test_every_input_is_what_its_plain_statement_says(name, monkeypatch):
    # The plain statement counts every group, and not just each kind's likeliest.
    for module in (census, vocabulary):
        monkeypatch.setattr(module, "GROUPS_PER_KIND", 2048)
    game, states = positions_of(next(record for record in PLAYTHROUGHS if record["game"] == name))
    spellings, rare = spellings_of(game), set(game.lexicon) - everyday(game.lexicon)
    built = vocabulary.Vocabulary(spellings, rare, Budget())
    fragments, network = built.fragments, network_for(built.fragments)
    positions = some_positions(fragments, game, states)
    built.endgame(Budget()).most_loose = MOST_LOOSE
    counted = census.Census(built, positions, Budget())
    assert (network.traits is not None) == (name == "hot")
    assert set(inputs_of(counted)) == set(network.names) - set(COLUMNS)

    deck = spellings.code(game.deck.cards)
    words = Words(list(spellings.words), deck)
    known = Words([code for code, word in spellings.words.items() if word not in rare], deck)
    shown = dict(zip(fragments.kinds, spellings.cards(fragments.kinds), strict=True))

    def traits_of(code):
        if code in words.spellings:
            return network.traits[fragments.word if code in known.spellings else fragments.rare_word]
        return network.traits[fragments.number(code)] if code in words.places else [0] * 64

    seen = defaultdict(list)
    for index, fed in enumerate(network.read(counted).T):
        arrays = [fragments.code(array) for array in positions.arrays[:, index]]
        tops = [fragments.kinds[top : top + 1] for top in positions.tops[:, index]]
        hidden = fragments.sets.kind_of_bit[flags_of(positions.hidden)[index] > 0]
        plain = PlainInputs(
            words, known, shown, MOST_LOOSE, arrays, tops, [fragments.kinds[k] for k in hidden]
        ).all()
        if network.traits is not None:
            plain |= plain_traits(traits_of, arrays, tops)
        for input_name in dict.fromkeys(network.names):
            rows = fed[np.array(network.names) == input_name]
            assert rows == pytest.approx(np.array(plain[input_name], float), abs=1e-4), input_name
            seen[input_name].extend(rows)

    # No two inputs agree on all these positions, so the test would see any two swapped.
    if name == "hot":
        assert not [(a, b) for a, b in combinations(seen, 2) if seen[a] == seen[b]]
