"""The order in which people want an array's words: known ones that stand a chance of being finished."""

from collections import Counter
from collections.abc import Container, Sequence

from fourplay.analysis.four_play.unused import Unused, suits_agree
from fourplay.cards.letters import word_of
from fourplay.words.familiarity import is_rare

NEXT_CARDS = 4  # An array can wait for about this many cards before its spot is needed.
NEEDS_A_SPOT = 0.5  # A word that starts ahead of the array must be begun on a free spot.


def likely_first(unused: Unused, spot: int, words: Sequence[str], ready: Container[str]) -> list[str]:
    """Everyday words before rare ones, each by its promise. Ties keep their order in `words`."""
    spelled = word_of(unused.arrays[spot])
    showing = _showing(unused, spot)
    turning_up = _chances_of_turning_up(unused, spot)

    def promise(word: str) -> float:
        if word in ready:
            return 2
        score = 1.0
        for letter in _missing(word, spelled, showing):
            score *= turning_up.get(letter, 0)
        return score if word.startswith(spelled) else score * NEEDS_A_SPOT

    return sorted(words, key=lambda word: (is_rare(word, unused.game.lexicon), -promise(word)))


def nearly_there(unused: Unused, spot: int, words: Sequence[str]) -> list[str]:
    """Those of an array's words that lack at most one card."""
    spelled, showing = word_of(unused.arrays[spot]), _showing(unused, spot)
    return [word for word in words if len(_missing(word, spelled, showing)) <= 1]


def _missing(word: str, spelled: str, showing: Sequence[str]) -> str:
    """The letters of a word that neither its array nor the face-up pieces supply."""
    gaps = word.replace(spelled, " ", 1)
    for piece in showing:
        gaps = gaps.replace(piece, " ", 1)
    return gaps.replace(" ", "")


def _showing(unused: Unused, spot: int) -> list[str]:
    """What the other arrays and the top cards spell, longest first."""
    pieces = [array for other, array in unused.arrays.items() if other != spot]
    pieces += [(top,) for top in unused.tops.values()]
    spelled = [word_of(piece) for piece in pieces if suits_agree(unused.arrays[spot] + piece)]
    return sorted(spelled, key=len, reverse=True)


def _chances_of_turning_up(unused: Unused, spot: int) -> dict[str, float]:
    """For each letter, roughly the chance that it is among the next few cards."""
    usable = (card for card in unused.unseen.elements() if suits_agree((*unused.arrays[spot], card)))
    copies, unseen = Counter(word_of(usable)), unused.unseen.total()
    return {letter: 1 - (1 - count / unseen) ** NEXT_CARDS for letter, count in copies.items()}
