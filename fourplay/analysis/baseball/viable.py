"""The words that each Baseball array can make from this round's cards."""

from collections import Counter

from fourplay.analysis.hint import ArrayWords, WordHelp
from fourplay.cards.letters import word_of
from fourplay.games.baseball import Baseball, BaseballView
from fourplay.words.bundled import never_suggested
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon


def word_help(game: Baseball, view: BaseballView, suggest: Lexicon | None = None) -> WordHelp:
    state = view.known
    turned = word_of([state.turned] if state.turned else [])
    supply = Counter(word_of(state.hand) + turned)
    arrays = []
    for spot, cards in enumerate(state.field, 1):
        if not (array := word_of(cards)):
            continue
        starting = game.lexicon.containing(array, "start")
        possible = [word for word in starting if Counter(word[len(array) :]) <= supply]
        named = (w for w in possible if w not in never_suggested() and (suggest is None or w in suggest))
        words = tuple(familiar_first(named, game.lexicon))
        # Only the turned card is face up, so only it can carry an array on.
        next_ = [word for word in words if turned and word.startswith(array + turned)]
        ready = tuple(next_) if len(array) == WORD_LENGTH - 1 else ()
        arrays.append(ArrayWords(spot, bool(possible), words, ready, (f"play {spot}",) if next_ else ()))
    ready = tuple(dict.fromkeys(word for entry in arrays for word in entry.ready))
    return WordHelp(tuple(arrays), ready=ready)
