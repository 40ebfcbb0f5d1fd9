"""Making and saving weight files. `load_network`, in the coach, reads them."""

import hashlib
from pathlib import Path

import numpy as np

from fourplay.analysis.four_play.coach.fragments import FIRST_SINGLE, Fragments
from fourplay.analysis.four_play.coach.network import TRAIT_COLUMNS, TRAITS, Network


def with_traits(network: Network, fragments: Fragments, rng: np.random.Generator) -> Network:
    """The same network with random traits, which it gives no weight as yet."""
    traits = rng.normal(0, 0.1, (fragments.count, TRAITS)).astype(np.float32)
    traits[:FIRST_SINGLE] = 0
    names = [name for name, columns in TRAIT_COLUMNS.items() for _ in range(TRAITS)[columns]]
    first = np.insert(network.layers[0], [len(network.names)] * TRAITS, 0, axis=1)
    return Network(network.names + names, [first, *network.layers[1:]], traits)


def history_of(path: Path) -> list[str]:
    """The commands that made a weight file, oldest first. A file that has none is known by its checksum."""
    with np.load(path) as stored:
        if "history" in stored:
            return list(map(str, stored["history"]))
    return [f"{path.name} with SHA-256 {hashlib.sha256(path.read_bytes()).hexdigest()}"]


def save(path: Path, network: Network, fragments: Fragments, history: list[str]) -> None:
    stored = {"names": np.array(network.names), "history": np.array(history)}
    stored |= {f"arr_{index}": layer.astype(np.float16) for index, layer in enumerate(network.layers)}
    if network.traits is not None:
        cards = fragments.cards[:, FIRST_SINGLE : fragments.word]
        stored["kinds"] = np.array(fragments.spellings.cards(fragments.kinds))
        stored["cards"] = np.where(cards < fragments.no_card, cards, -1).astype(np.int8)
        stored["rows"] = network.traits[FIRST_SINGLE:].astype(np.float16)
    np.savez(path, **stored)  # type: ignore[arg-type]
