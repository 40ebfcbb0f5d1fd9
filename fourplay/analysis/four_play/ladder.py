"""Help that stops short of the coach's move, so that the player still has the pleasure of finding it.

The nudge and the clue hold no count: "12 words" could be read as the move 12.
"""

from fourplay.analysis.four_play.viable import before_the_turn, ready_words, still_needed
from fourplay.analysis.hint import Hint, Ladder
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import SPOTS, Sources
from fourplay.text import capitals, series
from fourplay.words.familiarity import is_rare
from fourplay.words.meanings import clue, gives_away


def ladder(game: FourPlay, view: FourPlayView, hint: Hint) -> Ladder:
    move = hint.move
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
    if hint.word in ready and not hint.waits:
        return _to_a_ready_word(game, hint.word, _way_of(move, ready[hint.word]))
    any_known = any(not is_rare(word, game.lexicon) and word in game.lexicon.suggestible for word in ready)
    state = "A word is ready, but the coach would wait." if any_known else "No everyday word is ready yet."
    if hint.word is None:
        return _to_a_new_card(state, view, move)
    return _to_a_word_to_come(game, view, move, hint.word, state)


def _way_of(move: Move, ways: list[Sources]) -> Sources:
    """The way to make a word that the move begins."""
    return max(ways, key=lambda way: (move.target + move.source in way, move.source in way))


def _to_a_ready_word(game: FourPlay, word: str, way: Sources) -> Ladder:
    kind = "rare" if is_rare(word, game.lexicon) else "good"
    nudge = _first_safe(
        word,
        f"A {kind} word is ready. It starts with {_place(way[0])}.",
        f"Search the table: the answer begins at {way[0]}.",
        "It can be built now.",
    )
    return Ladder(nudge, _clue(game, word), f"Make {capitals(word)}.")


def _to_a_word_to_come(game: FourPlay, view: FourPlayView, move: Move, word: str, state: str) -> Ladder:
    nudge = _first_safe(
        word,
        f"{state} Build on the array at spot {move.target}.",
        f"Nothing to finish yet: add to array {move.target}.",
    )
    aim = _first_safe(word, "Aim for a word, to finish later.", "Aim for it now, and finish it later.")
    needed = series(still_needed(game, before_the_turn(view, move), move.target, word))
    lacking = (
        f"It still needs {needed} to turn up."
        if needed
        else "Its letters are all here, but do not finish it yet."
    )
    return Ladder(
        nudge,
        f"{aim} {_clue(game, word)}",
        f"Build towards {capitals(word)}. {lacking}",
    )


def _to_a_new_card(state: str, view: FourPlayView, move: Move) -> Ladder:
    if view.field[SPOTS.index(move.target)]:
        return Ladder(f"{state} Build on the array at spot {move.target}.", f"Look at {_place(move.source)}.")
    return Ladder(
        f"{state} A free spot can hold a card while you see the next.",
        f"A lone card commits you to nothing. The best to set out is {_place(move.source)}.",
    )


def _place(place: str) -> str:
    return f"the array at spot {place}" if place in SPOTS else f"the top of pile {place}"


def _clue(game: FourPlay, word: str) -> str:
    """The word's meaning, or for want of one its first and last letters."""
    if meaning := clue(word, game.lexicon):
        return f"{_first_safe(word, 'It means', 'Definition')}: {meaning.rstrip('.')}."
    return f"Its pattern is {capitals(word[0])} _ _ {capitals(word[-1])}."


def _first_safe(word: str, *wordings: str) -> str:
    """The first wording that does not happen to hold the word, which may well be WORD, SPOT or PILE."""
    return next((text for text in wordings if not gives_away(text, word)), wordings[-1])
