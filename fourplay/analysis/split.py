"""Can these cards be split into words? An exact-cover search, which ignores the order they come in."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import COUNT_BITS, Code, Spellings, Supply


class Split(NamedTuple):
    possible: bool | None  # None when the budget ran out.
    spellings: tuple[Code, ...] = ()
    reason: str = ""  # Why it is not possible, as a clause: "Q and Z both need QUIZ".


def split(spellings: Spellings, loose: Code, arrays: Sequence[Code], budget: Budget) -> Split:
    """Split the loose cards and the arrays, each kept whole, into words."""
    loose += "".join(array for array in arrays if len(array) == 1)
    arrays = [array for array in arrays if len(array) > 1]
    # Each array counts as one card of a kind of its own.
    first = COUNT_BITS * len(spellings.kinds)
    pieces = {array: 1 << first + COUNT_BITS * index for index, array in enumerate(dict.fromkeys(arrays))}
    units = {**spellings.units, **pieces}
    guard = sum(units.values()) << COUNT_BITS - 1
    full = (1 << COUNT_BITS) - 1

    def needs(spelling: Code) -> Iterator[Supply]:
        if not spelling:
            yield 0
        for piece in (spelling[:1], *pieces):
            if piece and spelling.startswith(piece):
                yield from (units[piece] + rest for rest in needs(spelling[len(piece) :]))

    options = {need: spelling for spelling, need in spellings.needs.items()}
    for array in pieces:
        options.update((need, word) for word in spellings.holding.get(array, ()) for need in needs(word))
    failed: set[Supply] = set()

    def search(supply: Supply, open_: list[Supply]) -> tuple[Code, ...] | None:
        if not supply:
            return ()
        if supply in failed:
            return None
        budget.spend()
        open_ = [need for need in open_ if (supply + guard - need) & guard == guard]
        masks = [unit * full for unit in units.values() if supply & unit * full]
        for need in min(([need for need in open_ if need & mask] for mask in masks), key=len):
            if (rest := search(supply - need, open_)) is not None:
                return (options[need], *rest)
        failed.add(supply)
        return None

    try:
        found = search(sum(units[piece] for piece in (*loose, *arrays)), list(options))
    except OutOfBudget:
        return Split(None)
    return (
        Split(False, reason="the cards cannot be split into words") if found is None else Split(True, found)
    )
