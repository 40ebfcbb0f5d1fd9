"""Rules of thumb for a real deck that differs from ours, once our guess at it has no win left."""

from functools import reduce
from itertools import islice
from math import prod

from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.four_play.unused import AnyCards, before_the_turn
from fourplay.analysis.four_play.viable import is_hard
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import SPOTS, assemble, carry, face_up
from fourplay.text import capitals
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import Lexicon

PLENTY = 200  # An array with this many words is as safe as one with more.


def safe_line(game: FourPlay, view: FourPlayView, words: Lexicon) -> tuple[list[Move], str | None]:
    """The moves of a ready word, and the word; or else the one move that leaves the most words open."""
    ready = ready_words(game, view)
    named = familiar_first(ready.keys() & set(words), game.lexicon)
    named.sort(key=lambda word: -sum(is_hard(letter, game.lexicon) for letter in capitals(word)))
    for word in named:
        for sources in ready[word]:
            line = assemble(sources, view.field)
            if line and _openness(game, reduce(before_the_turn, line, view)):
                return line, word
    moves = [
        carry(place, spot)
        for place in face_up(view.field, view.tops)
        for spot, array in zip(SPOTS, view.field, strict=True)
        if place != spot and (array or place not in SPOTS)
    ]
    openness = {move: _openness(game, before_the_turn(view, move)) for move in moves}
    if not any(openness.values()):
        return [], None
    return [max(moves, key=openness.__getitem__)], None


def _openness(game: FourPlay, view: FourPlayView) -> int:
    """Larger when each spot has more words open to it, and 0 if an array is dead."""
    cards = AnyCards(game, view)
    counts = [len(list(islice(cards.words_at(spot), PLENTY))) for spot in cards.arrays]
    return prod(counts, start=PLENTY ** view.field.count(()))
