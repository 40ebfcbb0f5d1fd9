"""The words that each Baseball array can make from this round's cards."""

from collections import Counter

from fourplay.analysis.hint import ArrayWords, WordHelp
from fourplay.cards.letters import Card, Cards, word_of
from fourplay.games.baseball import Baseball, BaseballState, BaseballView, play
from fourplay.text import capitals
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon


def word_help(game: Baseball, view: BaseballView, suggest: Lexicon | None = None) -> WordHelp:
    state = view.known
    arrays = tuple(
        _array_words(game, state, spot, suggest) for spot, cards in enumerate(state.field, 1) if cards
    )
    return WordHelp(arrays, ready=tuple(dict.fromkeys(word for array in arrays for word in array.ready)))


def possible_words(lexicon: Lexicon, state: BaseballState, array: Cards) -> list[str]:
    """The words that the hand and the turned card could make of an array, if no other array needed them."""
    supply = word_of(in_play(state))
    held = set(supply)
    return [
        word
        for word in lexicon.containing(word_of(array), "start")
        if held.issuperset(rest := word[len(array) :])
        and all(rest.count(letter) <= supply.count(letter) for letter in rest)
    ]


def in_play(state: BaseballState) -> Cards:
    """The cards that can still be played in this round."""
    return (state.turned, *state.hand) if state.turned else state.hand


def _array_words(game: Baseball, state: BaseballState, spot: int, suggest: Lexicon | None) -> ArrayWords:
    array, lexicon = state.field[spot - 1], game.lexicon
    possible = possible_words(lexicon, state, array)
    named = [word for word in possible if word not in lexicon.never_suggested]
    words = tuple(familiar_first((word for word in named if suggest is None or word in suggest), lexicon))
    found = ArrayWords(spot, bool(possible), words, outs=_outs(state, array, possible))
    if not state.turned:
        return found
    # Only the turned card is face up, so only it can carry an array on.
    carried_on = tuple(word for word in words if word.startswith(word_of((*array, state.turned))))
    if not carried_on:
        return found
    return found._replace(moves=(play(spot),), ready=carried_on if len(array) == WORD_LENGTH - 1 else ())


def _outs(state: BaseballState, array: Cards, possible: list[str]) -> tuple[tuple[Card, int], ...]:
    """The face-down cards that could go on the array next, with how many there are: the most first."""
    wanted = {capitals(word[len(array) : len(array) + 1]) for word in possible}
    return tuple(Counter(sorted(card for card in state.hand if card in wanted)).most_common())
