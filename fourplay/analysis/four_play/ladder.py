"""Help that stops short of the coach's move, so that the player still has the pleasure of finding it.

The nudge and the clue hold no count: "12 words" could be read as the move 12.
"""

from math import inf

from fourplay.analysis.four_play.viable import before_the_turn, ready_words, still_needed
from fourplay.analysis.hint import Hint, Ladder
from fourplay.cards.letters import letters
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, Sources, face_up
from fourplay.text import capitals, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.familiarity import is_rare
from fourplay.words.meanings import BLANK, clue, gives_away


def ladder(game: FourPlay, view: FourPlayView, hint: Hint) -> Ladder:
    move, word = hint.move, hint.word
    if move is None:
        return Ladder("The coach has no move to offer here.")
    if move.action == "take":
        where = f"It would do most good on {move.target.title()} Base." if move.target else ""
        return Ladder("A finished word is still on the field.", where)
    if move.action == "shift":
        return Ladder(
            "An empty pile is a chance to see one more card.",
            "The top card of a taller pile can shift to it, which costs nothing.",
        )
    ready = ready_words(game, view)
    if word in ready and not hint.waits:
        return _to_make(game, view, move, word, ready[word])
    if word and not still_needed(game, before_the_turn(view, move), move.target, word):
        return _to_a_word_in_sight(game, view, move, word)
    any_known = not all(is_rare(word, game.lexicon) for word in ready)
    state = "A word is ready, but the coach would wait." if any_known else "No everyday word is ready yet."
    return _to_a_word_to_come(game, view, move, word, state) if word else _to_a_card(state, view, move)


def _to_make(game: FourPlay, view: FourPlayView, move: Move, word: str, ways: list[Sources]) -> Ladder:
    def fit(way: Sources) -> tuple[bool, bool, float]:
        """The way that the move begins. In a practice deal, one that leaves the next row's cards alone."""
        heights = (view.heights[PILES.index(place)] for place in way if place in PILES)
        return move.target + move.source in way, move.source in way, min(heights, default=inf)

    way = max(ways, key=fit)
    kind = "rare" if is_rare(word, game.lexicon) else "good"
    nudge = _first_safe(
        word,
        f"A {kind} word is ready. It starts with {_place(way[0])}.",
        f"Search the table: the answer begins at {way[0]}.",
        "It can be built now.",
    )
    # The same word from other cards may well be a mistake.
    which = f", from {series(map(game.place_name, way))}" if len(set(map(frozenset, ways))) > 1 else ""
    return Ladder(nudge, clue_to(game, word), f"Make {capitals(word)}{which}.")


def _to_a_word_in_sight(game: FourPlay, view: FourPlayView, move: Move, word: str) -> Ladder:
    """The letters are face up, but the coach looks again after each move, and may end up elsewhere."""
    first = f"{_piece(view, move.source)} of pile {move.source}"
    if move.source in PILES and view.heights[PILES.index(move.source)] > 1:
        step = f"Play just the {first} for now: that turns up a card, which may offer something better."
    elif move.source in PILES:
        step = f"Start with the {first}, and then look again: the other words need their cards too."
    else:
        join = f"{_piece(view, move.source)} to spot {move.target}"
        step = f"Start by joining {join}, and then look again: a free spot may offer something better."
    begun = bool(view.field[SPOTS.index(move.target)])
    nudge = _first_safe(
        word,
        "The letters of a word are face up, but it is best to go one move at a time. "
        + (f"Add to spot {move.target}." if begun else "Start on a free spot."),
        "Go by single steps: there is no hurry to finish.",
    )
    return Ladder(nudge, _aim(game, word), f"Head for {capitals(word)}. {step}")


def _to_a_word_to_come(game: FourPlay, view: FourPlayView, move: Move, word: str, state: str) -> Ladder:
    nudge = _first_safe(
        word,
        f"{state} Add to spot {move.target}.",
        f"Nothing to finish yet: add to array {move.target}.",
    )
    needed = series(still_needed(game, before_the_turn(view, move), move.target, word))
    return Ladder(nudge, _aim(game, word), f"Head for {capitals(word)}. It still needs {needed} to turn up.")


def _to_a_card(state: str, view: FourPlayView, move: Move) -> Ladder:
    """For a move that has no word in view."""
    if view.field[SPOTS.index(move.target)]:
        return Ladder(f"{state} Add to spot {move.target}.", f"Look at {_place(move.source)}.")
    turns_up = view.heights[PILES.index(move.source)] > 1
    use = "can hold a card while you see the next" if turns_up else "can start the next one"
    kind = "vowel" if is_vowel(_piece(view, move.source)) else "consonant"
    piles = series(PILES[:2] if move.source in PILES[:2] else PILES[2:], "or")
    return Ladder(f"{state} A free spot {use}.", f"The card to play is a {kind}, on pile {piles}.")


def _piece(view: FourPlayView, place: str) -> str:
    return letters(face_up(view.field, view.tops)[place])


def _place(place: str) -> str:
    return f"the array at spot {place}" if place in SPOTS else f"the top of pile {place}"


def _aim(game: FourPlay, word: str) -> str:
    return f"{_first_safe(word, 'There is a word to aim for.', 'Aim for this.')} {clue_to(game, word)}"


def clue_to(game: FourPlay, word: str) -> str:
    """The word's meaning or a sentence that lacks it, or for want of those its first and last letters."""
    if not (text := clue(word, game.lexicon)):
        return f"Its pattern is {capitals(word[0])} _ _ {capitals(word[-1])}."
    wordings = ("It fills the gap", "Complete") if BLANK in text else ("It means", "Definition")
    return f"{_first_safe(word, *wordings)}: {text}{'' if text.endswith(('.', '!', '?')) else '.'}"


def _first_safe(word: str, *wordings: str) -> str:
    """The first wording that does not happen to hold the word, which may well be WORD, SPOT or PILE."""
    return next((text for text in wordings if not gives_away(text, word)), wordings[-1])
