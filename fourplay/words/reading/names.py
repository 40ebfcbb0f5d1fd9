"""Whether a capital marks a name."""

from fourplay.words.alphabet import capitalises_nouns
from fourplay.words.overrides import Overrides
from fourplay.words.reading.account import has_many_names
from fourplay.words.reading.letters import ANY_CASE
from fourplay.words.reading.shape import Shape
from fourplay.words.reading.tally import Tally

# Asking which language a list is in takes a second, so it is done only for a list with one of these.
_GERMAN_SIGNS = frozenset(["aber", "auch", "doch", "ganz", "gern", "mehr", "noch", "oder", "sehr", "viel"])


def cases_kept(tally: Tally, shape: Shape, overrides: Overrides) -> tuple[str, ...]:
    """The case classes whose entries are words. The rest are names and abbreviations."""
    if overrides.keep_capitals or shape.capitals == "mean nothing":
        return ANY_CASE
    if shape.capitals != "mark names" and not tally.mostly_lower_case():
        return ANY_CASE
    return ("lower", "title") if capitalises_nouns(overrides.language) else ("lower",)


def language_of_nouns(tally: Tally, shape: Shape, overrides: Overrides) -> str | None:
    """German, if many entries would go as names and the rest are surely in that language."""
    if cases_kept(tally, shape, overrides) == ANY_CASE:
        return None
    words, set_aside, _ = tally.result(("lower",))
    if not has_many_names(set_aside, len(words)) or _GERMAN_SIGNS.isdisjoint(words):
        return None
    from fourplay.dictionary.language_guess import guess_language

    guess = guess_language(words)
    return "de" if guess and guess.sure and guess.language == "de" else None
