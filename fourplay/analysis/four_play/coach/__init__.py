"""The Four Play coach: a learned value function and a look ahead. It is given a view, never a state."""

from fourplay.analysis.baseball.planning import last_word_advice
from fourplay.analysis.four_play.coach.calibration import win_chance
from fourplay.analysis.four_play.coach.reasons import reason_for
from fourplay.analysis.four_play.coach.weighing import Weighing, weigh
from fourplay.analysis.four_play.viable import dead_spots, suggestions
from fourplay.analysis.hint import Choice, Hint
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import Spellings, spellings_of
from fourplay.analysis.split import split
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.spell import PILES, SPOTS
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

RUNNERS_UP = 3
PROOF_WORK = 2_000
LOST = "The game can no longer be won"


def hint(game: FourPlay, view: FourPlayView, suggest: Lexicon | None, budget: Budget) -> Hint:
    def chance(value: float | None) -> float | None:
        # Keeping to fewer words is a different player from the one that was calibrated.
        if value is None or (suggest is not None and suggest != game.lexicon):
            return None
        return win_chance(game, view, value)

    raw = advise(game, view, suggest, budget)
    runners_up = tuple(Choice(move, chance(value)) for move, value in raw.runners_up)
    return raw._replace(win_chance=chance(raw.win_chance), runners_up=runners_up)


def advise(game: FourPlay, view: FourPlayView, suggest: Lexicon | None, budget: Budget) -> Hint:
    """The hint, with the search's own values in place of calibrated chances."""
    if proof := proof_of_loss(game, view):
        return Hint(None, f"{LOST}: {proof}.", 0)
    if advice := last_word_advice(game, view, budget):
        return advice._replace(win_chance=1)
    plan, weighing = _plan(game, view, suggest, budget)
    if chore := _chore(view, weighing):
        return chore._replace(win_chance=weighing.value)
    if weighing.moves:
        best, *others = weighing.moves[: 1 + RUNNERS_UP]
        return Hint(best.move, reason_for(best.move, view, plan), best.win_chance, tuple(others))
    if weigh(spellings_of(game), view, budget).value:
        return Hint(None, "Only a word that the coach never suggests can save this game.")
    return Hint(None, f"{LOST}: every move leads to a dead end, whatever turns up.", 0)


def proof_of_loss(game: FourPlay, view: FourPlayView) -> str | None:
    """Why the unused cards cannot become words of the whole list, if a short search shows it."""
    for spot in dead_spots(game, view):
        return f"no word can finish {''.join(map(game.kind, view.field[spot - 1]))} at spot {spot}"
    spellings = spellings_of(game)
    in_piles = spellings.code([*game.unseen(view), *(top for top in view.tops if top)])
    arrays = [spellings.code(array) for array in view.field if 0 < len(array) < WORD_LENGTH]
    found = split(spellings, in_piles, arrays, Budget(PROOF_WORK))
    return found.reason if found.possible is False else None


def _plan(
    game: FourPlay, view: FourPlayView, suggest: Lexicon | None, budget: Budget
) -> tuple[Spellings, Weighing]:
    """Plan with the words asked for while they can win, and with all that may be suggested after that."""
    for lexicon in dict.fromkeys([suggestions(game, suggest), game.lexicon.suggestible]):
        if (weighing := weigh(plan := spellings_of(game, lexicon), view, budget)).value:
            break
    return plan, weighing


def _chore(view: FourPlayView, weighing: Weighing) -> Hint | None:
    """A take or a shift, which never costs anything."""
    waiting = [spot for spot, array in zip(SPOTS, view.field, strict=True) if len(array) == WORD_LENGTH]
    # With the piles gone, words wait until the joins are done, so that the last can be chosen for Baseball.
    if waiting and (any(view.heights) or not weighing.moves):
        gain = "to free the spot" if any(view.heights) else "off the field"
        return Hint(f"take {waiting[0]}", f"Take the word at spot {waiting[0]} {gain}.")
    if not all(view.heights) and max(view.heights) > 1:
        source, target = (PILES[view.heights.index(height)] for height in (max(view.heights), 0))
        reason = f"Shift the top of pile {source} to empty pile {target}: one more card turns up, at no cost."
        return Hint(source + target, reason)
    return None
