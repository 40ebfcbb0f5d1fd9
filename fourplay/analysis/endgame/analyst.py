"""The analyst of endgames. Every card is face up, so the coach is the solver, and its help is exact."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.endgame.solver import CardsLeft, Win, homes, splits, wins
from fourplay.analysis.four_play.analyst import FourPlayAnalyst
from fourplay.analysis.four_play.ladder import clue_to
from fourplay.analysis.four_play.viable import is_hard, letter_counts
from fourplay.analysis.hint import Coaching, Hint, Ladder, Setback, WordHelp
from fourplay.analysis.memo import remembered
from fourplay.analysis.search import Budget, Solution
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Move
from fourplay.games.endgame import EndgamePuzzle
from fourplay.games.four_play import FourPlayState, FourPlayView
from fourplay.games.four_play_moves import face_up
from fourplay.text import capitals, counted, quoted, series
from fourplay.words.familiarity import everyday
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

VOWELS = "aeiouy"
RARE_ONLY = "You can still win, but no longer with everyday words alone."


class EndgameAnalyst(Analyst[EndgamePuzzle, FourPlayState, FourPlayView]):
    difficulties = ("easy", "medium", "hard")

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        if not (numbers := self.game.numbers(difficulty.strip().lower() if difficulty else None)):
            choose = Remedy(f"Choose {series(self.difficulties, 'or')}")
            raise BadInput(f"{quoted(difficulty or '')} is not a difficulty.", choose)
        drawn = iter(lambda: random.choice(numbers), None)
        return (number for number in drawn if self._needs_no_rare_word(self.game.shuffle(number)))

    def _needs_no_rare_word(self, deal: Sequence[str]) -> bool:
        return bool(_everyday_wins(self.game, Budget(), CardsLeft.of(self.game.start(deal))))

    def describe_deal(self, cards: Sequence[str], budget: Budget | None = None) -> str | None:
        return None if self._needs_no_rare_word(cards) else "This puzzle needs a rare word."

    def first_moves(self, view: FourPlayView) -> Sequence[tuple[str, str]]:
        """A move that does no harm would be a part of the answer, so this names none."""
        return [("MOVE", "move one card (a1 is the top of pile a to spot 1)")]

    def word_help(
        self, view: FourPlayView, suggest: Lexicon | None = None, budget: Budget | None = None
    ) -> WordHelp:
        return FourPlayAnalyst(self.game).word_help(view, suggest, budget)

    def dead_spots(self, view: FourPlayView) -> list[int]:
        return FourPlayAnalyst(self.game).dead_spots(view)

    def why_dead(self, view: FourPlayView, spot: int) -> str:
        return FourPlayAnalyst(self.game).why_dead(view, spot)

    def ready_words(self, view: FourPlayView, suggest: Lexicon | None = None) -> tuple[str, ...]:
        return FourPlayAnalyst(self.game).ready_words(view, suggest)

    def solutions(self, state: FourPlayState) -> list[tuple[str, ...]]:
        cards = CardsLeft.of(state)
        best = _best_win(self.game, Budget(), cards)
        return [win.words for win in _everyday_wins(self.game, Budget(), cards) or [best]] if best else []

    def is_lost(self, view: FourPlayView) -> bool:
        return not _best_win(self.game, Budget(), CardsLeft.of(view))

    def setback(self, before: FourPlayView, after: FourPlayView) -> Setback | None:
        game, budget = self.game, Budget()
        was, now = CardsLeft.of(before), CardsLeft.of(after)
        if _everyday_wins(game, budget, now):
            return None
        if _best_win(game, budget, now):
            return Setback(RARE_ONLY, lost=False) if _everyday_wins(game, budget, was) else None
        if _best_win(game, budget, was):
            return Setback(f"That leaves {_flaw(now, game.lexicon, budget)}.", lost=True)
        return Setback(_lost(now, game.lexicon, budget), lost=True)

    def ladder(self, view: FourPlayView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        """Every rung is about the word for the hardest letter. A win ends with a take, so there is one."""
        lexicon, word = self.game.lexicon, hint.key_word
        win = _best_win(self.game, Budget(), CardsLeft.of(view))
        assert win and word and hint.move
        if hint.move.action == "take":
            return Ladder("A finished word is still on the field.")
        letter = _hardest(word, lexicon)
        nudge = f"Begin with the {letter}: what can take it, and leave cards that the rest can use?"
        if len(win.words) == 1:
            nudge = "All that is left is a single anagram."
        when = ("first", "second", "third", "fourth", "fifth")[win.words.index(word)]
        named = f"The {letter} goes in {capitals(word)}. Of the words still to make, it comes {when}."
        return Ladder(
            nudge,
            f"For the {letter}. {clue_to(self.game, word)}",
            named if win.words[1:] else f"The last word is {capitals(word)}.",
        )

    def _solve(self, state: FourPlayState, budget: Budget, goal: str | None) -> Solution:
        lexicon, cards = self.game.lexicon, CardsLeft.of(state)
        if win := _best_win(self.game, budget, cards):
            return Solution("winnable", win.line, vulgar=not lexicon.never_suggested.isdisjoint(win.words))
        return Solution("unwinnable", reason=_lost(cards, lexicon, budget))

    def _hint(self, view: FourPlayView, coaching: Coaching, budget: Budget) -> Hint:
        lexicon, cards = self.game.lexicon, CardsLeft.of(view)
        back = (Remedy("Go back", "undo"),)
        if not (win := _best_win(self.game, budget, cards)):
            return Hint(None, _lost(cards, lexicon, budget), 0.0, remedies=back)
        if not lexicon.never_suggested.isdisjoint(win.words):
            return Hint(None, "Every win from here needs a word that hints never name.", remedies=back)
        letter = _hardest(cards.letters, lexicon)
        key_word = next(word for word in win.words if letter in capitals(word))
        if not is_hard(letter, lexicon):
            key_word = win.words[0]
        move, word = win.line[0], win.words[0]
        return Hint(
            move, _reason(view, move, capitals(word)), 1.0, word=word, named=(word,), key_word=key_word
        )


@remembered
def _everyday_wins(game: EndgamePuzzle, budget: Budget, cards: CardsLeft) -> list[Win]:
    """One for each set of everyday words that wins, the plainest first."""
    words = everyday(game.lexicon) - game.lexicon.never_suggested
    return sorted(wins(cards, splits(cards, words, budget), budget))


@remembered
def _best_win(game: EndgamePuzzle, budget: Budget, cards: CardsLeft) -> Win | None:
    """With everyday words, or else with as few rare ones as will do. None means that the whole list loses."""
    if found := _everyday_wins(game, budget, cards):
        return found[0]
    known, unsaid = everyday(game.lexicon), game.lexicon.never_suggested
    sets = sorted(
        splits(cards, game.lexicon, budget),
        key=lambda words: (not unsaid.isdisjoint(words), sum(word not in known for word in words), words),
    )
    return next(wins(cards, sets, budget), None)


def _hardest(letters: str, lexicon: Lexicon) -> str:
    """The letter that the list has fewest of, as a capital."""
    return min(sorted(capitals(letters)), key=letter_counts(lexicon).__getitem__)


def _lost(cards: CardsLeft, lexicon: Lexicon, budget: Budget) -> str:
    return f"There is no win from here. You are left with {_flaw(cards, lexicon, budget)}."


def _flaw(cards: CardsLeft, lexicon: Lexicon, budget: Budget) -> str:
    """What a player would point at in a lost position. It names no word, since that may be in a solution."""
    left = cards.letters
    words, vowels = len(left) // WORD_LENGTH, sum(map(left.count, VOWELS))
    if next(splits(cards, lexicon, budget), None):
        if all(cards.field):
            return "letters that still make words, but no free spot to put them in order"
        return "letters that still make words, but too few spots to dig them out in order"
    if "q" in left and "u" not in left:
        return "Q with no U"
    if vowels < words:
        few = f"only {counted(vowels, 'vowel')}" if vowels else "no vowel"
        return f"{few} for {counted(words, 'word')}"
    if words == 1:
        pieces = series(map(capitals, chain(filter(None, cards.field), *cards.piles)))
        return f"{pieces}, which make no word"
    found = homes(cards, lexicon)
    piece = min(found, key=lambda piece: (len(found[piece]), len(piece)))
    named = capitals(piece) if piece[1:] else f"the {capitals(piece)}"
    if not found[piece]:
        return f"no word for {named}"
    return f"no way to use every card: whichever word takes {named}, the rest cannot all make words"


def _reason(view: FourPlayView, move: Move, word: str) -> str:
    if move.action == "take":
        return f"Take {word}."
    pieces = {place: "".join(cards) for place, cards in face_up(view.field, view.tops).items()}
    cards, onto = pieces[move.source], pieces.get(move.target, "")
    if move.action == "shift":
        return f"Shift the {cards} out of the way, to make {word} next."
    if onto + cards == word:
        return f"That makes {word}."
    if onto + cards in word:
        return (
            f"Build {onto + cards}, to make {word} next."
            if onto
            else f"Play the {cards} to a free spot, to make {word} next."
        )
    return f"Put {onto + cards} by for a later word, which clears the way to {word}."
