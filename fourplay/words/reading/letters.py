"""How an entry is spelled as a word, and whether a deck can play it."""

from fourplay.cards.deck import Deck
from fourplay.text import capitals, fold, lower_case
from fourplay.words.alphabet import has_dotless_i, without_accents
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.overrides import Overrides

ANY_CASE = ("lower", "title", "other")


def case_class(entry: str) -> str:
    """One of ANY_CASE, as for able, Oslo and NASA."""
    if entry == entry.lower():
        return "lower"
    return "title" if entry.istitle() else "other"


class Letters:
    """With no deck, any letter will do."""

    def __init__(self, deck: Deck | None, overrides: Overrides) -> None:
        self._alphabet = deck.written_alphabet if deck else None
        self._dotless = bool(deck and deck.dotless) or has_dotless_i(overrides.language)
        self.folds_accents = overrides.fold_accents

    def word(self, entry: str) -> str:
        return entry.lower() if entry.isascii() and not self._dotless else lower_case(entry, self._dotless)

    def folded(self, entry: str) -> str:
        """Without the accents that the deck lacks, if the user asked for that. The case class stays."""
        if not self.folds_accents or entry.isascii() or not entry.isalpha():
            return entry
        word = self.word(entry)
        plain = without_accents(word, self._alphabet or ())
        if plain == word:
            return entry
        raised = {"lower": 0, "title": 1, "other": len(plain)}[case_class(entry)]
        return capitals(fold(plain[:raised], self._dotless)) + plain[raised:]

    def fault(self, entry: str) -> str | None:
        """Why the entry cannot be played, whatever its case: one of `tally.REASONS`."""
        if not entry.isalpha():
            return "phrase" if " " in entry or "\t" in entry else "symbol"
        if len(entry) != WORD_LENGTH:
            return "length"
        if self._alphabet is None or self._alphabet.issuperset(word := self.word(entry)):
            return None
        return "accent" if self._alphabet.issuperset(without_accents(word, self._alphabet)) else "letter"
