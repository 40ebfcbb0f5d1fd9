"""Word help: what each array can still become, and the cards that would carry it on."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import islice

from fourplay.analysis.four_play.likely import likely_first, nearly_there
from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.four_play.unused import Unused, as_far_as_known
from fourplay.analysis.hint import ArrayWords, HardLetter, Outs, WordHelp
from fourplay.cards.letters import Card, word_of
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import SPOTS
from fourplay.text import capitals
from fourplay.words.familiarity import familiar_first, is_rare
from fourplay.words.lexicon import Lexicon

HARD_SHARE = 0.04  # A letter is hard if fewer of the list's words than this hold it.
FEW_WORDS = 5  # So is any letter with no more words left than this.
MANY_WORDS = 40  # A lone letter with more words than this needs no list of them.


def dead_spots(game: FourPlay, view: FourPlayView) -> list[int]:
    """The spots (1 to 4) whose arrays no word can finish."""
    unused = as_far_as_known(game, view)
    return [spot + 1 for spot in unused.arrays if not unused.is_viable(spot)]


def suggestions(game: FourPlay, suggest: Lexicon | None) -> Lexicon:
    """The words that hints may name."""
    allowed = game.lexicon.suggestible
    if suggest is None:
        return allowed
    return allowed.replaced(set(allowed) & set(suggest), name=suggest.name)


def word_help(game: FourPlay, view: FourPlayView, suggest: Lexicon | None = None) -> WordHelp:
    unused, named = Unused(game, view), set(suggestions(game, suggest))
    ready = ready_words(game, view)
    polite = set(game.lexicon.suggestible)

    def ranked(words: Iterable[str]) -> tuple[str, ...]:
        return tuple(familiar_first(named.intersection(words), game.lexicon))

    arrays = []
    for spot in unused.arrays:
        # Where a guessed deck has nothing for an array, the real one still may.
        cards = unused if unused.is_viable(spot) else as_far_as_known(game, view)
        words = ranked(cards.words_at(spot))
        its_ready = ranked(word for word, ways in ready.items() if any(SPOTS[spot] in way for way in ways))
        # A move that leads only to words that are never suggested is not suggested either.
        moves = [move for move, then in cards.carrying_on(spot).items() if not polite.isdisjoint(then)]
        arrays.append(
            ArrayWords(
                spot=spot + 1,
                viable=cards.is_viable(spot),
                words=words,
                ready=its_ready,
                moves=tuple(moves),
                outs=_most_first(cards.outs(spot)),
                fronts=_most_first(cards.fronts(spot)),
                unseen=unused.unseen.total() if cards is unused else 0,
                likely=_for_people(cards, spot, words, its_ready),
            )
        )
    hard = [HardLetter(letter, ranked(words)) for letter, words in words_for_hard_letters(unused).items()]
    if not game.deck_is_known:
        hard = [letter for letter in hard if letter.words]
    return WordHelp(tuple(arrays), tuple(hard), ranked(ready))


@lru_cache(maxsize=8)
def letter_counts(lexicon: Lexicon) -> Counter[str]:
    return Counter(capitals("".join(lexicon)))


def is_hard(letter: str, lexicon: Lexicon) -> bool:
    """Is this capital letter in few of the list's words?"""
    return letter_counts(lexicon)[letter] < HARD_SHARE * len(lexicon)


def words_for_hard_letters(unused: Unused) -> dict[str, set[str]]:
    """The hard letters still in the piles, each with the words left for it, fewest first."""
    lexicon = unused.game.lexicon
    by_letter: dict[str, set[str]] = {}
    for card in sorted(unused.in_piles):
        enough = None if is_hard(card[0], lexicon) else FEW_WORDS + 1
        by_letter.setdefault(card[0], set()).update(islice(unused.words_with(card), enough))
    hard = [
        letter for letter, words in by_letter.items() if len(words) <= FEW_WORDS or is_hard(letter, lexicon)
    ]
    hard.sort(key=lambda letter: len(by_letter[letter]))
    return {letter: by_letter[letter] for letter in hard}


def _most_first(cards: Counter[Card]) -> Outs:
    return tuple(cards.most_common())


def _for_people(unused: Unused, spot: int, words: tuple[str, ...], ready: Container[str]) -> tuple[str, ...]:
    lexicon, array = unused.game.lexicon, unused.arrays[spot]
    if len(array) > 1 or len(words) <= MANY_WORDS or is_hard(array[0][0], lexicon):
        return tuple(likely_first(unused, spot, words, ready))
    # A common letter fits almost anything. What is worth saying is how it could get rid of a hard one.
    hard = set(word_of(letter for letter in letter_counts(lexicon) if is_hard(letter, lexicon)))
    useful = [word for word in words if not hard.isdisjoint(word) and not is_rare(word, lexicon)]
    return tuple(likely_first(unused, spot, nearly_there(unused, spot, useful), ready))
