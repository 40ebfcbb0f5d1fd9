"""What a list's keeper would want to know: offensive words, likely typos, gaps, and its mix of letters."""

from collections import Counter
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.cards.letters import word_of
from fourplay.dictionary.lookup import near_misses
from fourplay.words.familiarity import familiar_first, familiarity, has_frequencies
from fourplay.words.lexicon import WORD_LENGTH, Lexicon, bundled

# On the Zipf scale: once in ten million words, and ten times in a million.
RARE = 2.0
EVERYDAY = 4.0
MOST_RARE_EXPLAINED = 500


class Rare(NamedTuple):
    word: str
    nearest: str | None


class LetterShare(NamedTuple):
    letter: str
    cards: int
    in_deck: float
    in_list: float


class Audit(NamedTuple):
    """Its words are spelled as in a dictionary."""

    offensive: list[str]
    rare_count: int
    rare: list[Rare]  # The likeliest typos first.
    missing: list[str]  # The most familiar first.
    letters: list[LetterShare]


def audit(lexicon: Lexicon, deck: Deck) -> Audit:
    # There is a standard list only for English. Another language's own familiar words stand in for one.
    english = lexicon.language == "en"
    scores = familiarity(lexicon)
    trusted = (
        familiarity(bundled()) if english else {word: zipf for word, zipf in scores.items() if zipf >= RARE}
    )
    trusted = {word: zipf for word, zipf in trusted.items() if word not in lexicon.never_suggested}
    rare = []
    if has_frequencies(lexicon.language):  # Without them, every word would look like a typo.
        rare = [word for word in lexicon.suggestible if scores[word] < RARE and word not in trusted]
        rare.sort(key=scores.__getitem__)

    def explained(word: str) -> Rare:
        near = sorted(near_misses(word, trusted, deck.alphabet))
        # Two letters that changed places are the surest sign of what was meant.
        return Rare(
            word, max(near, key=lambda other: (sorted(other) == sorted(word), trusted[other]), default=None)
        )

    likeliest = sorted(
        map(explained, rare[:MOST_RARE_EXPLAINED]),
        key=lambda each: (scores[each.word] > 0, -trusted.get(each.nearest or "", 0)),
    )
    everyday = (word for word in bundled("common") if english and trusted.get(word, 0) >= EVERYDAY)
    missing = (word for word in everyday if word not in scores and deck.alphabet.issuperset(word))
    return Audit(
        offensive=sorted(map(lexicon.written, lexicon.never_suggested.intersection(lexicon))),
        rare_count=len(rare),
        rare=[Rare(lexicon.written(word), near and lexicon.written(near)) for word, near in likeliest],
        missing=familiar_first(missing, bundled()) if english else [],
        letters=_letter_shares(lexicon, deck),
    )


def _letter_shares(lexicon: Lexicon, deck: Deck) -> list[LetterShare]:
    cards, used = Counter(word_of(deck.cards)), Counter("".join(lexicon))
    total = max(WORD_LENGTH * len(lexicon), 1)
    return [
        LetterShare(letter, count, count / len(deck.cards), used[letter] / total)
        for letter, count in sorted(cards.items())
    ]
