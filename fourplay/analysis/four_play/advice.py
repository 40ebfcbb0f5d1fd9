"""The coach's opinion of a position, put as a hint."""

from functools import reduce
from itertools import islice
from math import prod

from fourplay.analysis.four_play.coach.intention import everyday_chance, intention
from fourplay.analysis.four_play.coach.lookahead import Effort
from fourplay.analysis.four_play.coach.weighing import (
    BRIEF,
    FULL,
    Weighing,
    chore,
    proof_of_loss,
    weigh,
    weigh_with,
)
from fourplay.analysis.four_play.reasons import Reasons, chore_reason
from fourplay.analysis.four_play.viable import (
    AnyCards,
    before_the_turn,
    dead_spots,
    is_hard,
    ready_words,
    suggestions,
)
from fourplay.analysis.hint import RUNNERS_UP, Coaching, Hint, RunnerUp
from fourplay.analysis.memo import remembered
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.four_play_moves import SPOTS, assemble, carry, face_up
from fourplay.text import capitals, percent
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

WORTH_SAYING = 0.03  # The least that a rare word must add to the chance for the hint to say so.
PLENTY = 200  # An array with this many words is as safe as one with more.
LOST = "The game can no longer be won"


@remembered
def weighed(
    game: FourPlay, budget: Budget, view: FourPlayView, coaching: Coaching, effort: Effort
) -> Weighing:
    return weigh(game, view, coaching, budget, effort)


def is_guessing(game: FourPlay, view: FourPlayView) -> bool:
    """Are there unseen cards of a deck that is not known?"""
    return not game.deck_is_known and bool(game.unseen(view))


def plain_move(game: FourPlay, view: FourPlayView, coaching: Coaching, budget: Budget) -> Move | None:
    """The move that `advise` gives while the piles last and the game can be won. Otherwise None."""
    if not any(view.heights) or proof_of_loss(game, view, budget):
        return None
    return chore(view) or next(
        (each.move for each in weighed(game, budget, view, coaching, FULL).moves), None
    )


def advise(game: FourPlay, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
    guessing = is_guessing(game, view)
    if proof := proof_of_loss(game, view, budget):
        if guessing and not dead_spots(game, view, budget):
            return _without_a_plan(game, view, coaching, budget)
        return Hint(None, f"{LOST}: {proof}.", 0)
    if not any(view.heights):
        from fourplay.analysis.baseball.planning import last_word_advice

        if advice := last_word_advice(game, view, budget):
            return advice._replace(win_chance=1)
    weighing = weighed(game, budget, view, coaching, BRIEF if chore(view) else FULL)
    if advice := _explain(game, view, weighing, coaching, budget):
        return advice._replace(win_chance=None, runners_up=()) if guessing else advice
    if guessing:
        return _without_a_plan(game, view, coaching, budget)
    if weigh_with(game.lexicon, game, view, all_out=True, budget=budget, effort=FULL).chance:
        return Hint(None, "Only a word that the coach never suggests can save this game.")
    return Hint(None, f"{LOST}: every move leads to a dead end, whatever turns up.", 0)


def _explain(
    game: FourPlay, view: FourPlayView, weighing: Weighing, coaching: Coaching, budget: Budget
) -> Hint | None:
    """The hint for a position that has been weighed. None if it has no move that can win."""
    if move := chore(view, weighing):
        return Hint(move, chore_reason(view, move), weighing.chance, rough=weighing.rough)
    if not weighing.moves:
        return None
    best, *others = weighing.moves[: 1 + RUNNERS_UP]
    reasons = Reasons(game, view, weighing.words, budget)
    line, word = intention(game, view, weighing, budget)
    waits = not (word and _commits(game, view, coaching, word, len(line), budget))
    if word:
        reason = reasons.for_word(word, line)
    else:
        reason, word = reasons.for_building(best.move), reasons.aim_of(best.move)
    if rescue := _rare_word_note(weighing, everyday_chance(game, view, weighing, budget)):
        reason += f" {rescue}"
    runners_up = tuple(RunnerUp(other.move, other.chance) for other in others)
    return Hint(
        best.move,
        reason,
        weighing.chance,
        runners_up,
        word,
        weighing.rough,
        waits,
        named=tuple(reasons.named),
    )


def _commits(
    game: FourPlay, view: FourPlayView, coaching: Coaching, word: str, moves: int, budget: Budget
) -> bool:
    """Is the coach sure to make the word with its next few moves? It thinks afresh after each of them."""
    if moves == 1 or game.unseen(view):
        return moves == 1
    state = game.state_behind(view, str)  # Every card is face up, so the coach can simply be followed.
    for _ in range(moves):
        if not (ranked := weighed(game, budget, game.view(state), coaching, FULL).moves):
            break
        state = game.apply(state, ranked[0].move)
        built = state.field[SPOTS.index(ranked[0].move.target)]
        if len(built) == WORD_LENGTH:
            return word_of(built) == word
    return False


def _rare_word_note(weighing: Weighing, without: float | None) -> str:
    if without == 0:
        return "Only a rare word can save the game."
    if without is None or weighing.chance - without < WORTH_SAYING:
        return ""
    if weighing.rough:
        return "A rare word is needed: the moves that avoid one win less often."
    return f"A rare word is needed: the best move that avoids one has a chance of {percent(without)}."


def _without_a_plan(game: FourPlay, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
    """For a guessed deck that cannot be won. The real one may be, so the advice is to keep going."""
    if move := chore(view):
        return Hint(move, chore_reason(view, move))
    words = suggestions(game.lexicon, coaching.suggest)
    line, word = _safe_line(game, view, words, budget)
    if not line:
        return Hint(None, "Every move would leave an array that no word of the list can finish.")
    reasons = Reasons(game, view, words, budget)
    if word:
        reason, waits = reasons.for_word(word, line), len(line) > 1
    else:
        reason, word, waits = reasons.for_building(line[0]), reasons.aim_of(line[0]), True
    return Hint(line[0], reason, word=word, waits=waits, named=tuple(reasons.named))


def _safe_line(
    game: FourPlay, view: FourPlayView, words: Lexicon, budget: Budget
) -> tuple[list[Move], str | None]:
    """The moves of a ready word, and the word; or else the one move that leaves the most words open."""
    ready = ready_words(game, view)
    named = familiar_first(ready.keys() & set(words), game.lexicon)
    named.sort(key=lambda word: -sum(is_hard(letter, game.lexicon) for letter in capitals(word)))
    for word in named:
        for sources in ready[word]:
            line = assemble(sources, view.field)
            if line and _openness(game, reduce(before_the_turn, line, view), budget):
                return line, word
    moves = [
        carry(place, spot)
        for place in face_up(view.field, view.tops)
        for spot, array in zip(SPOTS, view.field, strict=True)
        if place != spot and (array or place not in SPOTS)
    ]
    openness = {move: _openness(game, before_the_turn(view, move), budget) for move in moves}
    if not any(openness.values()):
        return [], None
    return [max(moves, key=openness.__getitem__)], None


def _openness(game: FourPlay, view: FourPlayView, budget: Budget) -> int:
    """Larger when each spot has more words open to it, and 0 if an array is dead."""
    cards = AnyCards(game, view, budget)
    counts = [len(list(islice(cards.words_at(spot), PLENTY))) for spot in cards.arrays]
    return prod(counts, start=PLENTY ** view.field.count(()))
