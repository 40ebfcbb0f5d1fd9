"""A move's point in a player's words. Every figure is counted from the position itself."""

from collections import Counter
from collections.abc import Iterable

from fourplay.analysis.four_play.viable import Unused, is_hard
from fourplay.analysis.spellings import Spellings
from fourplay.cards.letters import Cards, letters
from fourplay.games.base import Move, replaced
from fourplay.games.four_play import FourPlayView
from fourplay.games.spell import PILES, SPOTS
from fourplay.text import capitals, counted, series
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH

NAMED = 3


def before_the_turn(view: FourPlayView, move: Move) -> FourPlayView:
    """The view after a play or a join, but before the next card turns up."""
    source, spot = move[0], SPOTS.index(move[1])
    if source in SPOTS:
        moved = view.field[SPOTS.index(source)]
        view = view._replace(field=replaced(view.field, SPOTS.index(source), ()))
    else:
        moved = tuple(filter(None, [view.tops[PILES.index(source)]]))
        view = view._replace(tops=replaced(view.tops, PILES.index(source), None))
    return view._replace(field=replaced(view.field, spot, view.field[spot] + moved))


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
        return f"{action}: {_prospects(Unused(spellings, after), spot)}."
    hard = [letter for letter in dict.fromkeys(letters(array)) if is_hard(letter, spellings.game.lexicon)]
    gain = f"uses up the hard {series(hard)}" if hard else "frees its spot once taken"
    return f"{action} to make {letters(array)}, which {gain}."


def _prospects(unused: Unused, spot: int) -> str:
    array = unused.arrays[spot]

    def naming(words: Iterable[str], count_them: bool = True) -> str:
        ranked = familiar_first(words, unused.spellings.game.lexicon)
        examples = series(map(capitals, ranked[:NAMED]), "or")
        return f"{len(ranked)} words, such as {examples}" if count_them and ranked[NAMED:] else examples

    words = unused.words_for(array, [spot])
    if ready := unused.ready(words, spot):
        return f"the face-up cards then make {naming(ready, count_them=False)}"
    outs, reached = 0, set()
    for card, copies in Counter(unused.hidden).items() if len(array) > 1 else ():
        if found := unused.words_for(array + card, [spot], card) | unused.words_for(
            card + array, [spot], card
        ):
            outs += copies
            reached |= found
    if outs:
        unseen = counted(len(unused.hidden), "unseen card")
        return f"{outs} of the {unseen} then lead{'s' * (outs == 1)} to {naming(reached)}"
    return f"it can still become {naming(words)}" if words else "no other move does better"
