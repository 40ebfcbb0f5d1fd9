"""Which words a line had better use."""

from contextlib import suppress
from functools import lru_cache

from fourplay.analysis.four_play.solver.beam import Beam, Charges, Node
from fourplay.analysis.four_play.solver.moves import Field, Piles
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Spellings
from fourplay.words.bundled import bundled_words, never_suggested
from fourplay.words.familiarity import familiarity

UNCOMMON_CHARGE = 150
VULGAR_CHARGE = 600
FAMILIAR = 3.5  # A Zipf frequency: about three times in a million words.
CHARGE_PER_ZIPF = 200
REWORDINGS = ((6, 90), (20, 150))  # A beam's width, and the mean charge for a word that calls for it.


@lru_cache(maxsize=4)
def plain_charges(spellings: Spellings) -> Charges:
    """A nudge towards the `common` list. It is the same on every machine, so verdicts may rest on it."""
    english = spellings.game.lexicon.language == "en"
    common, uncommon = (set(bundled_words("common")), UNCOMMON_CHARGE) if english else (set(), 0)
    return {
        code: VULGAR_CHARGE if word in never_suggested() else uncommon
        for code, word in spellings.words.items()
        if word not in common or word in never_suggested()
    }


@lru_cache(maxsize=4)
def familiar_charges(spellings: Spellings) -> Charges:
    """A firmer push by wordfreq, whose numbers can change: only for rewording a line that has won."""
    scores, plain = familiarity(spellings.game.lexicon), plain_charges(spellings)
    return {
        code: plain[code] + round(CHARGE_PER_ZIPF * max(FAMILIAR - scores[spellings.words[code]], 0))
        for code in plain
    }


def reworded(win: Node, spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> Node:
    """A win in more familiar words, if one is soon found."""
    words = win.words()
    if plain_charges(spellings).keys().isdisjoint(words):
        return win
    charges = familiar_charges(spellings)
    charged = sum(charges.get(word, 0) for word in words)
    with suppress(OutOfBudget):
        for width, tolerated in REWORDINGS:
            if charged <= tolerated * len(words):
                break
            other = Beam(spellings, charges, budget).search(piles, field, width).win
            if other and other.charged < charged:
                win, charged = other, other.charged
    return win
