"""Compiling inputs.c, and calling it with the coach's tables."""

import ctypes
import os
import subprocess
import tempfile
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.endgame import endgame_of
from fourplay.analysis.four_play.coach.fragments import NEVER, Numbers
from fourplay.analysis.four_play.coach.network import TRAITS, Network
from fourplay.analysis.four_play.coach.positions import Positions
from fourplay.analysis.four_play.coach.tables import Continuations, WordTables
from fourplay.analysis.search import Budget

COMPILER = os.environ.get("CC", "cc")
FLAGS = (
    "-O3",
    "-march=native",
    "-fno-math-errno",
    "-ffinite-math-only",
    "-fno-signed-zeros",
    "-shared",
    "-fPIC",
)
IN_SIGHT = 32  # The fragments whose traits count: 4 arrays, and what 16 plays and 12 joins make.
MOST_SPELLINGS = 30_000  # So that the fixed arrays of the C code have room.


class Described(NamedTuple):
    inputs: Numbers  # (position, input), with room at the end for traits if the network has them.
    in_sight: Numbers  # (position, IN_SIGHT)
    dead: Numbers  # (position,)


class CompiledNetwork(Network):
    """The same forecasts as the coach's network, with the inputs worked out in C."""

    def evaluate(self, tables: WordTables, positions: Positions, budget: Budget) -> tuple[Numbers, Numbers]:
        inputs, in_sight, dead = describe(tables, positions, self)
        pool_traits(self, inputs, in_sight)
        return self.outputs(inputs.T), dead


def describe(tables: WordTables, positions: Positions, network: Network) -> Described:
    _use(tables)
    size, width = positions.size, len(network.names)
    inputs, in_sight = np.empty((size, width), np.float32), np.empty((size, IN_SIGHT), np.int32)
    dead = np.empty(size, bool)
    arrays, tops = (np.ascontiguousarray(rows.T, np.int32) for rows in (positions.arrays, positions.tops))
    _call("describe_all", size, arrays, tops, positions.hidden.copy(), inputs, width, in_sight, dead)
    return Described(inputs, in_sight, dead)


def input_names() -> list[str]:
    """The name of each value that `describe` has written."""
    count = ctypes.c_int.in_dll(_library(), "input_count").value
    names = (ctypes.c_size_t * count).in_dll(_library(), "input_names")
    return [ctypes.string_at(name).decode() for name in names]


def pool_traits(network: Network, inputs: Numbers, in_sight: Numbers) -> None:
    """Fill in the last columns of `inputs`, if the network has traits."""
    if network.traits is not None:
        _call("pool_traits", len(inputs), in_sight, network.traits, inputs, inputs.shape[1])


def trait_gradients(traits: Numbers, in_sight: Numbers, of_pooled: Numbers) -> Numbers:
    """From the gradient of the pooled traits, (position, trait), to that of the table, (fragment, trait)."""
    assert of_pooled.shape == (len(in_sight), TRAITS)
    gradients = np.zeros_like(traits)
    _call("add_trait_gradients", len(in_sight), in_sight, traits, of_pooled, gradients)
    return gradients


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "inputs.so")
        subprocess.run(
            [COMPILER, *FLAGS, Path(__file__).with_name("inputs.c"), "-o", built, "-lm"], check=True
        )
        return ctypes.CDLL(str(built))


def _call(function: str, *arguments: int | Numbers) -> None:
    _library()[function](*(each if isinstance(each, int) else _pointer(each) for each in arguments))


def _pointer(array: Numbers) -> ctypes.c_void_p:
    assert array.flags.c_contiguous
    return ctypes.c_void_p(array.ctypes.data)


@lru_cache(maxsize=1)
def _use(tables: WordTables) -> list[Numbers]:
    """Point the C code at these tables. The cache keeps the result alive for as long as they are in use."""
    library, fragments, endgame = _library(), tables.fragments, endgame_of(tables.fragments, budget=Budget())
    fillings, group_needs = endgame.fillings, tables.groups.sieve.needs
    if max(len(fragments.is_rare), fragments.count) > MOST_SPELLINGS:
        raise ValueError("This word list is too long to train with.")
    is_everyday = np.unpackbits(tables.groups.everyday.view(np.uint8), bitorder="little")

    def card_sets(of: Continuations) -> Numbers:
        return np.stack([of.follow, of.follow_as_start, of.follow_well, of.precede, of.extend], 1)

    numbers = {
        "no_card": fragments.no_card,
        "word": fragments.word,
        "most_loose": endgame.most_loose,
        "groups_per_kind": len(group_needs) // fragments.no_card,
        "pair_count": len(tables.pairs.sieve.needs),
    }
    for name, number in numbers.items():
        ctypes.c_int.in_dll(library, name).value = number
    for name, cards in {"vowel_cards": tables.vowel_cards, "hard_cards": tables.hard_cards}.items():
        ctypes.c_uint64.in_dll(library, name).value = int(cards)

    by_type = {
        "int32": {
            "letter": tables.letter,
            "kind_of_bit": tables.sets.kind_of_bit,
            "after": fragments.after,
            "before": fragments.before,
            "length": fragments.length,
            "cards_of": fragments.cards.T,
            "first_filling": np.searchsorted(fillings.owner, np.arange(fragments.count + 1)),
            "filling_cards": fillings.cards.T,
        },
        "uint64": {
            "owned": tables.sets.owned,
            "lowest": tables.sets.lowest,
            "any": card_sets(tables.any),
            "everyday": card_sets(tables.everyday),
            "group_needs": group_needs,
            "everyday_group_needs": np.where(is_everyday, group_needs, NEVER),
            "pair_needs": tables.pairs.sieve.needs,
            "pairs_as_start": tables.pairs.as_start,
            "pairs_anywhere": tables.pairs.anywhere,
            "pairs_everyday": tables.pairs.everyday,
            "filling_needs": fillings.needs,
        },
        "float32": {"facts": tables.facts.T},
        "float64": {"filling_weights": fillings.weights.T},
    }
    in_use = []
    for dtype, arrays in by_type.items():
        for name, array in arrays.items():
            in_use.append(np.ascontiguousarray(array, dtype))
            ctypes.c_void_p.in_dll(library, name).value = in_use[-1].ctypes.data
    library.forget()
    return in_use
