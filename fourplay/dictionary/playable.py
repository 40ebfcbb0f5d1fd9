"""Can a list be played with a deck? It can if the 52 cards split into 13 of its words."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import split
from fourplay.cards.deck import Deck
from fourplay.cards.letters import Card, Cards
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.words.familiarity import familiarity
from fourplay.words.lexicon import Lexicon

GAMES = (FourPlay, HotFourPlay)
# How many of the best-known words to try first, and how many more for each letter so that Q has some.
SHORTLISTS = ((300, 6), (1200, 25), (5000, 200))
SHORTLIST_WORK = 2000
MOST_ANAGRAMS = 4  # One more than a reason ever names, so leaving the rest out cannot make one false.


class Playable(NamedTuple):
    possible: bool | None  # None when time ran out.
    split: Sequence[Cards] = ()
    reason: str = ""
    stranded: Sequence[Card] = ()  # Cards that fit no word.


def playable(lexicon: Lexicon, deck: Deck, seconds: float) -> dict[type[FourPlay], Playable]:
    """The answer for each game, with familiar words if it can. `seconds` limits each game's full search."""
    shortlists = list(dict.fromkeys(_shortlists(lexicon)))
    return {rules: _decide(rules(lexicon, deck), shortlists, seconds) for rules in GAMES}


def _decide(game: FourPlay, shortlists: Sequence[Lexicon], seconds: float) -> Playable:
    for words in shortlists:
        if (found := _attempt(game, words, SHORTLIST_WORK, seconds)).possible:
            return found
    return _attempt(game, _without_spare_anagrams(game.lexicon), None, seconds)


def _attempt(game: FourPlay, words: Lexicon, work: int | None, seconds: float) -> Playable:
    spellings = spellings_of(game, words)
    found = split(spellings, spellings.code(game.deck.cards), (), Budget(work, seconds))
    if not found.possible:
        used = set(spellings.cards("".join(set("".join(spellings.words)))))
        return Playable(
            found.possible, (), found.reason, [kind for kind in spellings.kinds if kind not in used]
        )
    # The search takes any one anagram of each word's cards.
    scores = familiarity(game.lexicon)
    ranked = sorted(spellings.words, key=lambda spelling: scores[spellings.words[spelling]])
    best = {"".join(sorted(spelling)): spelling for spelling in ranked}
    return Playable(True, sorted(spellings.cards(best["".join(sorted(each))]) for each in found.spellings))


def _shortlists(lexicon: Lexicon) -> Iterator[Lexicon]:
    scores = familiarity(lexicon)
    # Ties are scattered, or a list of unknown words would offer only those that start with A.
    ranked = sorted(lexicon.suggestible, key=lambda word: (-scores[word], zlib.crc32(word.encode())))
    for best, each_letter in SHORTLISTS:
        chosen, seen = ranked[:best], Counter[str]()
        for word in ranked[: 4 * SHORTLISTS[-1][0]]:
            if any(seen[letter] < each_letter for letter in word):
                chosen.append(word)
                seen.update(word)
        yield lexicon.replaced(chosen)


def _without_spare_anagrams(lexicon: Lexicon) -> Lexicon:
    """This bounds the work on a huge list, and changes no verdict."""
    seen: Counter[str] = Counter()
    kept = []
    for word in lexicon:
        key = "".join(sorted(word))
        seen[key] += 1
        if seen[key] <= MOST_ANAGRAMS:
            kept.append(word)
    return lexicon.replaced(kept)
