"""A move's point in a player's words. Every figure is counted from the position itself."""

from collections.abc import Iterable

from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.four_play.unused import Unused
from fourplay.analysis.four_play.unused import before_the_turn as before_the_turn
from fourplay.analysis.four_play.viable import is_hard
from fourplay.analysis.spellings import Spellings
from fourplay.cards.letters import Cards, letters
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlayView
from fourplay.games.spell import PILES, SPOTS
from fourplay.text import capitals, series
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH

NAMED = 3


def reason_for(move: Move, view: FourPlayView, spellings: Spellings) -> str:
    """Explain a play or a join, naming only the words of `spellings`."""
    spot, after = SPOTS.index(move[1]), before_the_turn(view, move)
    head, array = view.field[spot], after.field[spot]
    moved = array[len(head) :]

    def shown(cards: Cards) -> str:
        return "".join(map(spellings.game.kind, cards))

    if move[0] in SPOTS:
        action = f"Join {shown(moved)} to {shown(head)}"
    else:
        place = f"on {shown(head)}" if head else f"to free spot {move[1]}"
        action = f"Play the {shown(moved)} from pile {move[0]} {place}"
        if not head and view.heights[PILES.index(move[0])] > 1:
            action += ", to see the next card before choosing its word"
    if len(array) < WORD_LENGTH:
        return f"{action}: {_prospects(Unused(spellings.game, after), spot)}."
    hard = [letter for letter in dict.fromkeys(letters(array)) if is_hard(letter, spellings.game.lexicon)]
    gain = f"uses up the hard {series(hard)}" if hard else "frees its spot once taken"
    return f"{action} to make {letters(array)}, which {gain}."


def _prospects(unused: Unused, spot: int) -> str:
    def naming(words: Iterable[str], count_them: bool = True) -> str:
        ranked = familiar_first(words, unused.game.lexicon)
        examples = series(map(capitals, ranked[:NAMED]), "or")
        return f"{len(ranked)} words, such as {examples}" if count_them and ranked[NAMED:] else examples

    words = set(unused.words_at(spot))
    if ready := words & ready_words(unused.game, unused.view).keys():
        return f"the face-up cards then make {naming(ready, count_them=False)}"
    return f"it can still become {naming(words)}" if words else "no other move does better"
