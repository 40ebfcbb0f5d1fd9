"""Which of the player's words closed the way Home."""

from collections.abc import Sequence

from fourplay.analysis.baseball.line import best_line
from fourplay.analysis.baseball.outlook import round_plan
from fourplay.analysis.baseball.viable import possible_words
from fourplay.analysis.baseball.vocabulary import vocabularies
from fourplay.analysis.review import Review
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters
from fourplay.games.base import Move
from fourplay.games.baseball import WALK, WINS, Baseball, BaseballState
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH


def in_words(
    game: Baseball, review: Review, states: Sequence[BaseballState], moves: Sequence[Move], budget: Budget
) -> Review:
    """The solver's review, told in the words that the player made and could have made."""
    if not review.mistakes or not review.calibrated:
        return review
    mistake = review.mistakes[0]
    place, before = mistake.position, states[mistake.position]
    summary = f"{_culprit(game, states[place:], moves[place])} closed the way Home, at move {place + 1}."
    line = best_line(game, before, vocabularies(game.lexicon).clean, budget)
    if line.result in WINS and (plan := round_plan(game, before, line)):
        reason = f"Until then Home could be reached with {plan.text}. {plan.why}".rstrip()
        mistake = mistake._replace(better=line.moves[0], reason=reason)
    else:
        mistake = mistake._replace(
            reason="Until then Home could be reached, by a word that hints never suggest."
        )
    return review._replace(summary=summary, mistakes=(mistake,))


def _culprit(game: Baseball, states: Sequence[BaseballState], move: Move) -> str:
    """What the move from the first of these positions did, as the subject of a sentence."""
    before, after = states[:2]
    if before.turned is None:
        return f"Turning the {after.turned}, which had no good place to go,"
    if move == WALK:
        return f"Walking the {before.turned}"
    spot = int(move.target) - 1
    array = (*before.field[spot], before.turned)
    if len(array) == WORD_LENGTH:
        return letters(array)
    if word := _finished_as(states, spot):
        return f"{word}, begun as {letters(array)} at spot {spot + 1},"
    if not possible_words(game.lexicon, after, array):
        return f"{letters(array)} at spot {spot + 1}, which the cards left could not finish,"
    return f"{letters(array)} at spot {spot + 1}"


def _finished_as(states: Sequence[BaseballState], spot: int) -> str | None:
    """The word that the player went on to make at a spot, in the round of the first position."""
    first, last = states[0], states[-1]
    if len(last.made) > len(first.made):
        return capitals(last.made[len(first.made) + spot])
    array = last.field[spot]
    return letters(array) if len(array) == WORD_LENGTH else None
