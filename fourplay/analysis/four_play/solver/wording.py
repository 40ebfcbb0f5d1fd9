"""Which words a line had better use."""

from contextlib import suppress

from fourplay.analysis.four_play.solver.beam import Beam, Charges, Node
from fourplay.analysis.four_play.solver.moves import Field, Piles
from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.analysis.spellings import Spellings, built_once
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import familiarity

UNCOMMON_CHARGE = 150
VULGAR_CHARGE = 600
FAMILIAR = 3.5  # A Zipf frequency: about three times in a million words.
CHARGE_PER_ZIPF = 200
REWORDINGS = ((6, 90), (20, 150))  # A beam's width, tried if the mean charge for a word is above this.


_plain: dict[Spellings, Charges] = {}
_familiar: dict[Spellings, Charges] = {}


def plain_charges(spellings: Spellings, budget: Budget) -> Charges:
    """A nudge towards the `common` list. It is the same on every machine, so verdicts may rest on it."""

    def build() -> Charges:
        lexicon, charges = spellings.game.lexicon, {}
        common = set(bundled_words("common"))
        for code, word in budget.paced(spellings.words.items()):
            if word in lexicon.never_suggested:
                charges[code] = VULGAR_CHARGE
            elif lexicon.language != "en":
                charges[code] = 0  # Only wordfreq can tell whether it is rare.
            elif word not in common:
                charges[code] = UNCOMMON_CHARGE
        return charges

    return built_once(_plain, spellings, build)


def familiar_charges(spellings: Spellings, budget: Budget) -> Charges:
    """A firmer push by wordfreq, whose numbers can change: only for rewording a line that has won."""

    def build() -> Charges:
        zipf = budget.wait_for(lambda: familiarity(spellings.game.lexicon))
        return {
            code: charge + round(CHARGE_PER_ZIPF * max(FAMILIAR - zipf[spellings.words[code]], 0))
            for code, charge in budget.paced(plain_charges(spellings, budget).items())
        }

    return built_once(_familiar, spellings, build)


def reworded(win: Node, spellings: Spellings, piles: Piles, field: Field, budget: Budget) -> Node:
    """A win in more familiar words, if one is soon found."""
    words = win.words()
    with suppress(OutOfBudget):
        if plain_charges(spellings, budget).keys().isdisjoint(words):
            return win
        charges = familiar_charges(spellings, budget)
        charged = sum(charges.get(word, 0) for word in words)
        for width, tolerated in REWORDINGS:
            if charged <= tolerated * len(words):
                break
            other = Beam(spellings, charges, budget).search(piles, field, width).win
            if other and other.charged < charged:
                win, charged = other, other.charged
    return win
