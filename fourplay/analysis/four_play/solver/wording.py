"""Which words a line had better use."""

from collections.abc import Iterator
from functools import lru_cache

from fourplay.analysis.four_play.solver.beam import Charges, Node
from fourplay.analysis.spellings import Code, Spellings
from fourplay.words.bundled import bundled_words, never_suggested
from fourplay.words.familiarity import familiarity
from fourplay.words.lexicon import WORD_LENGTH

UNCOMMON_CHARGE = 150
VULGAR_CHARGE = 600
FAMILIAR = 3.5  # A Zipf frequency: about three times in a million words.
CHARGE_PER_ZIPF = 200


@lru_cache(maxsize=4)
def plain_charges(spellings: Spellings) -> Charges:
    """A nudge towards the `common` list. It is the same on every machine, so verdicts may rest on it."""
    common = set(bundled_words("common"))
    uncommon = UNCOMMON_CHARGE if spellings.game.lexicon.language == "en" else 0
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


def words_made(node: Node) -> Iterator[Code]:
    if node.draw:
        yield from words_made(node.draw.node)
    yield from (word for word in map("".join, node.joins) if len(word) == WORD_LENGTH)
