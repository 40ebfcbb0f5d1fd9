"""Coaching Four Play with Baseball in mind. Like the coach that it builds on, it is given only a view.

It risks nothing for Baseball's sake. Choosing a base is free. A word is held back only until its spot is
needed. And the last words are changed only when every card is face up, for others that are sure to be made.
"""

from collections.abc import Callable

from fourplay.analysis.baseball.bases import Habits, choose_base, habits_of
from fourplay.analysis.baseball.endings import Ending, best_ending
from fourplay.analysis.baseball.outlook import base_name
from fourplay.analysis.baseball.vocabulary import vocabularies
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, carry, take
from fourplay.text import capitals, series
from fourplay.words.lexicon import WORD_LENGTH

HELD_FROM = WORDS_TO_WIN - len(
    SPOTS
)  # With this many words taken, the field has a spot for each of the rest.


def advise_for_baseball(
    game: FourPlay,
    view: FourPlayView,
    coaching: Coaching,
    ordinary: Callable[[FourPlayView], Hint],
    budget: Budget,
) -> Hint:
    """The hint for a game in play. `ordinary` gives the usual hint for any view. A take names a base."""
    # A position that was typed in from a real table does not say where its words lie.
    if len(view.taken) >= WORDS_TO_WIN - 1 or sum(map(len, view.bases)) != len(view.taken):
        return ordinary(view)
    habits = habits_of(game.lexicon.suggestible)
    late = len(view.taken) >= HELD_FROM
    if late and max(view.heights) <= 1:
        vocabulary = vocabularies(game.lexicon, coaching.suggest).clean
        if found := best_ending(game, view, vocabulary, habits, budget):
            return _steer(view, *found)
    finished = {spot: word_of(array) for spot, array in _arrays(view) if len(array) == WORD_LENGTH}
    if not finished:
        return ordinary(view)

    # The word that would do least good as the last word is the first to go.
    spot = min(finished, key=lambda spot: _worth_holding(finished[spot], habits))
    usual = ordinary(_without_words(view))
    if usual.move is None:
        return usual
    lead_in = ""
    if late and _worth_holding(finished[spot], habits):
        if holding := _hold(view, finished, usual, usual.move, habits):
            return holding
        lead_in = "The next card needs a spot. "
    elif late and (dud := next((letter for letter in finished[spot] if not habits.starts[letter]), None)):
        lead_in = f"No word starts with {capitals(dud)}, so {capitals(finished[spot])} must not be the last. "
    base, why = choose_base(finished[spot], view.bases, game.deck, habits)
    reason = f"{lead_in}Take {capitals(finished[spot])} to {base.title()} Base. {why}"
    return Hint(take(spot, base), reason, usual.win_chance, rough=usual.rough)


def _arrays(view: FourPlayView) -> list[tuple[str, tuple[str, ...]]]:
    return list(zip(SPOTS, view.field, strict=True))


def _worth_holding(word: str, habits: Habits) -> float:
    return 0 if habits.needs_third(word) else habits.as_top_word(word)


def _without_words(view: FourPlayView) -> FourPlayView:
    """The view as it would be with the finished words taken."""
    words = [array for array in view.field if len(array) == WORD_LENGTH]
    field = tuple(() if len(array) == WORD_LENGTH else array for array in view.field)
    return view._replace(field=field, taken=(*view.taken, *words))


def _hold(
    view: FourPlayView, finished: dict[str, str], usual: Hint, move: Move, habits: Habits
) -> Hint | None:
    """The usual coach's move with the finished words left where they are, unless it needs one's spot."""
    source, target = move.source, move.target
    reason = usual.reason
    if target in finished:
        free = next((spot for spot, array in _arrays(view) if not array), None)
        if free is None:
            return None
        move = carry(source, free)
        reason = f"{_described(view, move)}."
    best = max(finished.values(), key=habits.as_top_word)
    held = series(map(capitals, finished.values()))
    favourite = capitals(best) if len(finished) > 1 else "it"
    why = f"Hold {held} back while there is room: {favourite} may make the best last word for Baseball."
    # The other moves were weighed with the words gone, so some may not be legal.
    return usual._replace(move=move, reason=f"{reason} {why}", runners_up=())


def _steer(view: FourPlayView, ending: Ending, rounds: int) -> Hint:
    top = capitals(ending.top)
    if rounds == LAST_ROUND:
        outcome = "Baseball can then reach Home"
    elif rounds:
        outcome = f"Baseball can then reach {base_name(rounds)}, and no way Home was found"
    else:
        outcome = "even so, no way was found to reach a base in Baseball"
    last = f"{top} goes last, so that its letters start round 1: {outcome}."
    if ending.build and ending.building:
        reason = (
            f"{_described(view, ending.build)}, for {capitals(ending.building)}. Take no word yet. {last}"
        )
        return Hint(ending.build, reason, 1.0, word=ending.building)
    base = next(index for index, words in enumerate(view.bases) if len(words) < BASE_SIZE)
    word = ending.bases[base][len(view.bases[base])]
    spot = next(spot for spot, array in _arrays(view) if word_of(array) == word)
    reason = f"Take {capitals(word)} to {BASES[base].title()} Base. {last}"
    return Hint(take(spot, BASES[base]), reason, 1.0)


def _described(view: FourPlayView, move: Move) -> str:
    source, target = move.source, move.target
    if source in PILES:
        top = view.tops[PILES.index(source)] or ""
        return f"Play the {top[0]} from pile {source} to spot {target}"
    return f"Join {letters(view.field[SPOTS.index(source)])} at spot {source} onto spot {target}"
