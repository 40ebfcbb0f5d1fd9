"""The coach's opinion of a position, put as a hint."""

from fourplay.analysis.four_play import coach
from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.four_play.reasons import Reasons
from fourplay.analysis.four_play.unused import before_the_turn
from fourplay.analysis.four_play.viable import suggestions
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.spell import SPOTS, assemble
from fourplay.words.familiarity import familiar_first


def advise(game: FourPlay, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
    advice = coach.hint(game, view, coaching.suggest, budget)
    move = advice.move
    if move is None or move[1] not in SPOTS:
        return advice
    words, after = suggestions(game, coaching.suggest), before_the_turn(view, move)
    reasons, ready = Reasons(game, view, words), ready_words(game, after)
    for word in familiar_first(ready.keys() & set(game.lexicon.suggestible), game.lexicon):
        for way in ready[word]:
            if move[1] in way and view.field[SPOTS.index(move[1])]:
                line = [move, *(assemble(way, after.field) or ())]
                return advice._replace(reason=reasons.for_word(word, line), word=word)
    return advice._replace(reason=reasons.for_building(move), word=reasons.aim_of(move))
