"""Word help: what each array can still become, and the cards that would carry it on."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import islice

from fourplay.analysis.four_play.viable import (
    Unused,
    as_far_as_known,
    is_hard,
    ready_words,
    suggestions,
    suits_agree,
)
from fourplay.analysis.hint import ArrayWords, HardLetter, WordHelp
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters, word_of
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import SPOTS
from fourplay.words.familiarity import everyday, familiar_first, familiarity
from fourplay.words.lexicon import Lexicon

FEW_WORDS = 5  # Any letter with no more words left than this is listed as hard.
NEXT_CARDS = 4  # An array can wait for about this many cards before its spot is needed.
NEEDS_A_SPOT = 0.5  # A word that starts ahead of the array must be begun on a free spot.


def word_help(
    game: FourPlay, view: FourPlayView, suggest: Lexicon | None = None, budget: Budget | None = None
) -> WordHelp:
    familiarity(game.lexicon, budget=budget)
    unused, named = Unused(game, view, budget), set(suggestions(game.lexicon, suggest))
    ready = ready_words(game, view)
    polite = set(game.lexicon.suggestible)

    def ranked(words: Iterable[str]) -> tuple[str, ...]:
        return tuple(familiar_first(named.intersection(words), game.lexicon))

    arrays = []
    for spot in unused.arrays:
        # Where a guessed deck has nothing for an array, the real one still may.
        cards = unused if unused.is_viable(spot) else as_far_as_known(game, view, budget)
        possible = set(cards.words_at(spot))
        words = ranked(possible)
        its_ready = ranked(word for word, ways in ready.items() if any(SPOTS[spot] in way for way in ways))
        # A move that leads only to words that are never suggested is not suggested either.
        moves = [move for move, then in cards.carrying_on(spot).items() if not polite.isdisjoint(then)]
        arrays.append(
            ArrayWords(
                spot=spot + 1,
                total=len(possible),
                words=words,
                ready=its_ready,
                moves=tuple(moves),
                outs=tuple(cards.outs(spot).most_common()),
                fronts=tuple(cards.fronts(spot).most_common()),
                unseen=unused.unseen.total() if game.deck_is_known else 0,
                likely=tuple(likely_first(cards, spot, words, its_ready)),
            )
        )
    pile_of = {letters([top]): pile for pile, top in unused.tops.items()}
    hard = [
        HardLetter(letter, len(words), ranked(words), pile_of.get(letter, ""))
        for letter, words in _hard_letters(unused).items()
    ]
    if not game.deck_is_known:
        hard = [letter for letter in hard if letter.words]
    return WordHelp(tuple(arrays), tuple(hard), ranked(ready))


def _hard_letters(unused: Unused) -> dict[str, set[str]]:
    """The hard letters still in the piles, each with the words left for it, fewest first."""
    found = {}
    for letter in sorted(set(letters(unused.in_piles))):
        hard = is_hard(letter, unused.game.lexicon)
        words = set(islice(unused.words_with(letter), None if hard else 2 * FEW_WORDS + 1))
        if hard or len(words) <= FEW_WORDS:
            found[letter] = words
    return dict(sorted(found.items(), key=lambda entry: len(entry[1])))


def likely_first(unused: Unused, spot: int, words: Sequence[str], ready: Container[str]) -> list[str]:
    """Everyday words before rare ones, the likeliest to be finished first. Ties keep their order."""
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

    known = everyday(unused.game.lexicon)
    ranks = {word: (word not in known, -promise(word)) for word in unused.budget.paced(words)}
    return sorted(words, key=ranks.__getitem__)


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
    spelled = [word_of(piece) for piece in pieces if suits_agree(unused.game, unused.arrays[spot] + piece)]
    return sorted(spelled, key=len, reverse=True)


def _chances_of_turning_up(unused: Unused, spot: int) -> dict[str, float]:
    """For each letter, roughly the chance that it is among the next few cards."""
    array = unused.arrays[spot]
    usable = (card for card in unused.unseen.elements() if suits_agree(unused.game, (*array, card)))
    copies, unseen = Counter(word_of(usable)), unused.unseen.total()
    return {letter: 1 - (1 - count / unseen) ** NEXT_CARDS for letter, count in copies.items()}
