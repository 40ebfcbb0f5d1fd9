"""What a network has learned by heart about each fragment of one word list.

The other inputs say how many words and cards suit an array. They cannot say that those words use up the
very letters that are hard to place. So each fragment has a row of learned numbers, its *traits*.
"""

from typing import NamedTuple

import numpy as np

from fourplay.analysis.four_play.coach.card_sets import Numbers
from fourplay.analysis.four_play.coach.census import Census
from fourplay.analysis.four_play.coach.fragments import Fragments, key_of

# Which of a fragment's traits count: when it lies at a spot, when a play can make it, and when a join can.
COLUMNS = {
    "traits.of_arrays": slice(0, 32),
    "traits.of_plays": slice(32, 48),
    "traits.of_joins": slice(48, 64),
}
TRAITS = 64
SHARED = 0.97  # Two lists are as good as the same if each has this share of the other's fragments.


class Traits(NamedTuple):
    """As they are stored. Fragments are numbered anew for each list, so these are known by their cards."""

    kinds: Numbers  # (kind,) Each as a card, such as "E*".
    cards: Numbers  # (3, fragment) Indexes into `kinds`, and -1 after the last card.
    rows: Numbers  # (fragment + 2, trait) The last two are for an everyday word and a rare one.

    def for_list(self, fragments: Fragments) -> Numbers | None:
        """(fragment, trait) in this list's numbers, or None if they were learned for another list or deck."""
        kinds = fragments.spellings.cards(fragments.kinds)
        if sorted(kinds) != sorted(self.kinds):
            return None
        renumbered = np.array([*map(kinds.index, self.kinds), -1])
        numbers = fragments.by_key[key_of(renumbered[self.cards])]
        shared = np.flatnonzero(fragments.length[numbers])
        if len(shared) < SHARED * max(len(numbers), fragments.word):
            return None
        table = np.zeros((fragments.count, TRAITS), np.float32)
        table[numbers[shared]], table[fragments.word :] = self.rows[shared], self.rows[-2:]
        return table


def to_store(table: Numbers, fragments: Fragments) -> Traits:
    """The reverse of `Traits.for_list`."""
    real = np.flatnonzero(fragments.length)
    cards = fragments.cards[:, real[:-2]]
    kinds = np.array(fragments.spellings.cards(fragments.kinds))
    return Traits(
        kinds, np.where(cards < len(kinds), cards, -1).astype(np.int8), table[real].astype(np.float16)
    )


def trait_inputs(table: Numbers, census: Census) -> dict[str, Numbers]:
    """Each as (trait, position). Arrays add up. Only one move can be made, so moves count by their best."""
    of_arrays, of_plays, of_joins = (table[:, columns] for columns in COLUMNS.values())
    pooled = (
        of_arrays.take(census.occupied, 0).sum(0),
        of_plays.take(np.concatenate(census.plays), 0).max(0, initial=0),
        of_joins.take(census.joins, 0).max(0, initial=0),
    )
    return {name: rows.T for name, rows in zip(COLUMNS, pooled, strict=True)}
