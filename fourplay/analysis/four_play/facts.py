"""What can be counted in one position, for a reason to quote. Counts go by the whole list, as outs do."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property, reduce

from fourplay.analysis.four_play.ready import ready_words
from fourplay.analysis.four_play.unused import Unused, before_the_turn
from fourplay.analysis.four_play.viable import is_hard, words_for_hard_letters
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import Split, split
from fourplay.cards.letters import letters
from fourplay.games.base import Move
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.four_play_moves import Sources
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

SPLIT_WORK = 500
VOWELS = "AEIOUÆØАЕИОУЫЭЮЯІЄΑΕΗΙΟΥΩ"  # Latin, Cyrillic and Greek, without their accents.


class Facts(Unused):
    def __init__(self, game: FourPlay, view: FourPlayView, budget: Budget) -> None:
        budget.spend(0)  # A chance to notice a cancel.
        super().__init__(game, view)
        self.budget = budget

    def after(self, line: Sequence[Move]) -> "Facts":
        """The position after some plays and joins, with finished words taken and no new card turned up."""
        view = reduce(before_the_turn, line, self.view)
        made = tuple(array for array in view.field if len(array) == WORD_LENGTH)
        field = tuple(() if array in made else array for array in view.field)
        return Facts(self.game, view._replace(field=field, taken=view.taken + made), self.budget)

    @property
    def words_to_go(self) -> int:
        return WORDS_TO_WIN - len(self.view.taken)

    @cached_property
    def showing(self) -> str:
        """The letters that are face up."""
        return letters(self.tops.values()) + "".join(map(letters, self.arrays.values()))

    @cached_property
    def letters_left(self) -> str:
        return self.showing + letters(self.unseen.elements())

    @cached_property
    def vowels(self) -> int:
        return sum(unicodedata.normalize("NFD", letter)[0] in VOWELS for letter in self.letters_left)

    @cached_property
    def ready(self) -> dict[str, list[Sources]]:
        return ready_words(self.game, self.view)

    @cached_property
    def hard(self) -> dict[str, set[str]]:
        """Each hard letter still to be placed, on the field too, with the words left for it. Fewest first."""
        lexicon = self.game.lexicon
        found = {
            letter: words
            for letter, words in words_for_hard_letters(self).items()
            if is_hard(letter, lexicon)
        }
        for spot, array in self.arrays.items():
            for letter in letters(array):
                if is_hard(letter, lexicon):
                    found.setdefault(letter, set()).update(self.words_at(spot))
        return dict(sorted(found.items(), key=lambda entry: len(entry[1])))

    def ending(self, words: Lexicon) -> list[str]:
        """Some of `words` that would use up every card, if a short search finds them."""
        return [spellings_of(self.game, words).words[spelling] for spelling in self._split(words).spellings]

    def cannot_end(self) -> bool:
        """Does a short search prove that the cards cannot all go into words?"""
        return self._split(self.game.lexicon).possible is False

    def _split(self, words: Lexicon) -> Split:
        spellings = spellings_of(self.game, words, self.budget)
        arrays = [spellings.code(array) for array in self.arrays.values()]
        effort = Budget(SPLIT_WORK, cancelled=self.budget.exhausted)
        return split(spellings, spellings.code(self.in_piles.elements()), arrays, effort)
