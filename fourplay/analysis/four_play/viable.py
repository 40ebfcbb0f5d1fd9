"""What each array can still become, by the cards that are not yet used."""

from collections.abc import Iterable, Iterator, Sequence

from fourplay.analysis.hint import ArrayWords, HardLetter, WordHelp
from fourplay.analysis.spellings import Code, Spellings, Supply, spellings_of
from fourplay.cards.letters import word_of
from fourplay.games.base import Move
from fourplay.games.four_play import FourPlay, FourPlayView
from fourplay.games.spell import PILES, SPOTS, Sources, assemble, face_up, sources_of
from fourplay.text import capitals, fold
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

HARD_SHARE = 0.04  # A letter is hard if fewer of the list's words than this hold it.
FEW_WORDS = 5  # So is any letter with no more words left than this.


class Unused:
    """The cards not yet taken in words: those in the piles, and the arrays."""

    def __init__(self, spellings: Spellings, view: FourPlayView) -> None:
        self.spellings, self.view = spellings, view
        self.hidden = spellings.code(spellings.game.unseen(view))
        self.in_piles = self.hidden + spellings.code(filter(None, view.tops))
        self.arrays = {spot: spellings.code(array) for spot, array in enumerate(view.field) if array}
        self._supply = spellings.supply(self.in_piles)
        self._face_up = face_up(view.field, view.tops)
        self._showing = set("".join(map(word_of, self._face_up.values())))

    def spellings_for(self, run: Code, spots: Sequence[int], drawn: Code = "") -> Iterator[Code]:
        """The words that could hold a run, which is made of the arrays at `spots` and the `drawn` cards."""
        others = [array for spot, array in self.arrays.items() if spot not in spots]
        supply = self._supply - self.spellings.supply(drawn)
        with_run = supply + self.spellings.supply(run)
        for spelling in self.spellings.holding.get(run, ()):
            starts = (at for at in range(WORD_LENGTH) if spelling.startswith(run, at))
            # The space keeps another array from straddling the run.
            if self.spellings.covers(with_run, self.spellings.needs[spelling]) or any(
                self._fills(f"{spelling[:at]} {spelling[at + len(run) :]}", supply, others) for at in starts
            ):
                yield spelling

    def is_viable(self, run: Code, spots: Sequence[int], drawn: Code = "") -> bool:
        return any(self.spellings_for(run, spots, drawn))

    def words_for(self, run: Code, spots: Sequence[int], drawn: Code = "") -> set[str]:
        return {self.spellings.words[spelling] for spelling in self.spellings_for(run, spots, drawn)}

    def words_with(self, kind: Code) -> set[str]:
        """The words that could take a card that is in the piles, or alone at a spot."""
        if kind in self.in_piles:
            return self.words_for(kind, (), kind)
        return self.words_for(kind, [next(spot for spot, array in self.arrays.items() if array == kind)])

    def ways_to_spell(self, word: str) -> Iterator[Sources]:
        """How the face-up cards can make a word right now."""
        for sources in sources_of(capitals(word), self._face_up) if self._showing.issuperset(word) else ():
            cards = tuple(card for place in sources for card in self._face_up[place])
            if not self.spellings.game.suit_fault(cards) and assemble(sources, self.view.field) is not None:
                yield sources

    def ready(self, words: Iterable[str], spot: int) -> set[str]:
        """Those of the words that the face-up cards can make of one array."""
        return {word for word in words if any(SPOTS[spot] in way for way in self.ways_to_spell(word))}

    def carrying_on(self, spot: int) -> Iterator[Move]:
        """The plays onto an array, and its joins, that leave it viable."""
        array = self.arrays[spot]
        for pile, top in zip(PILES, self.view.tops, strict=True):
            if top and self.is_viable(array + (card := self.spellings.code([top])), [spot], card):
                yield pile + SPOTS[spot]
        for other in sorted(self.arrays.keys() - {spot}):
            for head, tail in ((spot, other), (other, spot)):
                if self.is_viable(self.arrays[head] + self.arrays[tail], [head, tail]):
                    yield SPOTS[tail] + SPOTS[head]

    def _fills(self, gaps: Code, supply: Supply, arrays: list[Code]) -> bool:
        if self.spellings.covers(supply, self.spellings.supply(gaps.replace(" ", ""))):
            return True
        return any(
            self._fills(f"{gaps[:at]} {gaps[at + len(array) :]}", supply, arrays[index + 1 :])
            for index, array in enumerate(arrays)
            for at in range(len(gaps))
            if gaps.startswith(array, at)
        )


def dead_spots(game: FourPlay, view: FourPlayView) -> list[int]:
    """The spots (1 to 4) whose arrays no word can finish."""
    unused = Unused(spellings_of(game), view)
    return [spot + 1 for spot, array in unused.arrays.items() if not unused.is_viable(array, [spot])]


def suggestions(game: FourPlay, suggest: Lexicon | None) -> Lexicon:
    """The words that hints may name."""
    allowed = game.lexicon.suggestible
    if suggest is None:
        return allowed
    return Lexicon(set(allowed) & set(suggest), suggest.name, allowed.language)


def word_help(game: FourPlay, view: FourPlayView, suggest: Lexicon | None = None) -> WordHelp:
    whole, named = Unused(spellings_of(game), view), set(suggestions(game, suggest))

    def ranked(words: set[str]) -> tuple[str, ...]:
        return tuple(familiar_first(words & named, game.lexicon))

    # A move that leads only to words that are never suggested is not suggested either.
    polite = Unused(spellings_of(game, game.lexicon.suggestible), view)
    arrays = []
    for spot, array in whole.arrays.items():
        words = whole.words_for(array, [spot])
        ready = whole.ready(words, spot)
        arrays.append(
            ArrayWords(spot + 1, bool(words), ranked(words), ranked(ready), (*polite.carrying_on(spot),))
        )
    hard = [HardLetter(letter, ranked(words)) for letter, words in _hard_letters(whole)]
    return WordHelp(
        tuple(arrays), tuple(hard), ranked({word for word in named if any(whole.ways_to_spell(word))})
    )


def is_hard(letter: str, lexicon: Lexicon) -> bool:
    return "".join(lexicon).count(fold(letter)) < HARD_SHARE * len(lexicon)


def _hard_letters(unused: Unused) -> list[tuple[str, set[str]]]:
    """The hard letters still in the piles, each with the words left for it, fewest first."""
    spellings, lexicon = unused.spellings, unused.spellings.game.lexicon
    by_letter: dict[str, set[str]] = {}
    for kind in sorted(set(unused.in_piles)):
        by_letter.setdefault(spellings.cards(kind)[0][0], set()).update(unused.words_with(kind))
    hard = [
        (letter, words)
        for letter, words in by_letter.items()
        if len(words) <= FEW_WORDS or is_hard(letter, lexicon)
    ]
    return sorted(hard, key=lambda entry: len(entry[1]))
