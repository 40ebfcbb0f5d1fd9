"""How words and outs are put to people, in every front end."""

from collections.abc import Iterable

from fourplay.analysis.hint import ArrayWords, Outs
from fourplay.text import capitals, percent
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import Lexicon

MANY_WORDS = 40


def fits_anywhere(array: ArrayWords, cards: int) -> bool:
    """Is it a lone letter that nearly any card or move carries on? Naming those helps no choice."""
    return cards == 1 and len(array.words) > MANY_WORDS


def as_listed(words: Iterable[str], lexicon: Lexicon) -> list[str]:
    """Everyday words in capitals, and rare ones in lower case."""
    return [lexicon.written(word) if is_rare(word, lexicon) else capitals(word) for word in words]


def outs_of(array: ArrayWords, width: int) -> str:
    """As in "outs A5 I3: 8 of 30 unseen (27%); in front S3 B1", with as many cards as fit the width."""
    text = ""
    for most in range(max(len(array.outs), len(array.fronts)), 0, -1):
        parts = []
        if array.outs:
            parts.append(f"outs {_cards(array.outs, most)}")
        if array.outs and array.out_chance is not None:
            count = sum(copies for _, copies in array.outs)
            parts[0] += f": {count} of {array.unseen} unseen ({percent(array.out_chance)})"
        if array.fronts:
            parts.append(f"in front {_cards(array.fronts, most)}")
        if len(text := "; ".join(parts)) <= width:
            break
    return text


def _cards(outs: Outs, most: int) -> str:
    named = " ".join(f"{card}{copies}" for card, copies in outs[:most])
    return f"{named} ..." if outs[most:] else named
