"""The word hint: which words people are shown, and the lines that show them. Every front end draws these."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.hint import ArrayWords, HardLetter, Outs, WordHelp
from fourplay.cards.letters import letters
from fourplay.games.base import AnyGame, Place, View, notation
from fourplay.midend.answers import Line, WordGroup, as_listed
from fourplay.text import counted, percent
from fourplay.words.familiarity import is_rare
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

WORDS_AT_A_SPOT = 5
READY_WORDS = 8
FEW_LEFT = 5  # A letter with no more words than this is worth a warning before it turns up.


class Few(NamedTuple):
    """The best few of some words. They are everyday ones, unless there is none."""

    words: tuple[str, ...] = ()
    more: int = 0  # How many others there are.
    rare: bool = False

    def group(self, lexicon: Lexicon) -> WordGroup:
        return WordGroup(as_listed(self.words, lexicon), self.more, "rare words only" if self.rare else "")

    def line(self, label: str, lexicon: Lexicon) -> Line:
        if self.words:
            return Line(label=label, words=[self.group(lexicon)])
        return Line(f"{counted(self.more, 'word')}, which hints never name", label)


class SpotWords(NamedTuple):
    letters: str  # Of its array.
    few: Few
    dead: str = ""  # Why no word can finish the array, if none can.


class WordChoice(NamedTuple):
    """All that the word hint shows."""

    ready: Few = Few()  # The words that can be made now.
    spots: Mapping[Place, SpotWords] = {}
    hard_letter: str = ""  # A sentence, if a hard letter matters now. It names no word.

    @property
    def named(self) -> list[str]:
        return [*self.ready.words, *(word for spot in self.spots.values() for word in spot.few.words)]

    def lines(self, lexicon: Lexicon) -> Iterator[Line]:
        if self.ready.words:
            yield ready_line(self.ready, lexicon)
        for spot, words in self.spots.items():
            yield spot_line(spot, words, lexicon)
        if self.hard_letter:
            yield Line(self.hard_letter)
        if not (self.ready.words or self.spots):
            yield Line("No word has been begun: play a card to a spot.")


def best_few(ranked: Sequence[str], total: int, most: int, lexicon: Lexicon) -> Few:
    """`total` counts the words that hints never name too."""
    known = [word for word in ranked if not is_rare(word, lexicon)]
    words = tuple((known or ranked)[:most])
    return Few(words, total - len(words), rare=bool(words) and not known)


def ready_few(ranked: Sequence[str], lexicon: Lexicon) -> Few:
    return best_few(ranked, len(ranked), READY_WORDS, lexicon)


def ready_line(ready: Few, lexicon: Lexicon) -> Line:
    return Line(label="Ready now", tone="good", words=[ready.group(lexicon)])


def choose(analyst: AnyAnalyst, view: View, found: WordHelp) -> WordChoice:
    game = analyst.game
    layout = game.layout(view)
    spots = {
        str(array.spot): SpotWords(
            letters(layout[str(array.spot)]),
            best_few(array.for_people, array.total, WORDS_AT_A_SPOT, game.lexicon),
            "" if array.viable else analyst.why_dead(view, array.spot),
        )
        for array in found.arrays
    }
    return WordChoice(ready_few(found.ready, game.lexicon), spots, _warning(game, found.hard_letters))


def spot_line(spot: Place, words: SpotWords, lexicon: Lexicon) -> Line:
    label = f"{words.letters} at spot {spot}" if words.letters else f"Spot {spot}"
    if len(words.letters) == WORD_LENGTH:
        return Line("finished", label, "quiet")
    return Line(f"dead: {words.dead}", label, "bad") if words.dead else words.few.line(label, lexicon)


def _warning(game: AnyGame, hardest_first: Iterable[HardLetter]) -> str:
    """A hard letter matters once it can be played, or when its words have nearly run out."""
    hard = next((each for each in hardest_first if each.pile or each.total <= FEW_LEFT), None)
    if hard is None:
        return ""
    if not hard.total:
        return f"No word is left for the {hard.letter}."
    words = f"{counted(hard.total, 'word')} can take it"
    if hard.pile:
        return f"The {hard.letter} on {game.place_name(hard.pile)} is hard to use: {words}."
    return f"The {hard.letter} is still to come, and only {words}."


def detail_lines(game: AnyGame, found: WordHelp, choice: WordChoice) -> Iterator[Line]:
    """The hint's words, with what would carry each array on, and the count for each hard letter."""
    if choice.ready.words:
        yield ready_line(choice.ready, game.lexicon)
    for array in found.arrays:
        spot = str(array.spot)
        yield spot_line(spot, choice.spots[spot], game.lexicon)
        yield from (Line(text, " ", "quiet") for text in _ways_on(array, game.has_hand))
    for hard in found.hard_letters:
        yield Line(f"{counted(hard.total, 'word')} can take it", f"The {hard.letter}")


def _ways_on(array: ArrayWords, from_a_hand: bool) -> Iterator[str]:
    if array.moves:
        yield f"Moves that carry it on: {notation(array.moves)}"
    if array.outs:
        yield f"Cards {'in the hand' if from_a_hand else 'to come'} that can follow it: {_cards(array.outs)}"
    if array.outs and array.out_chance is not None:
        yield f"Chance that the next card is one of those: {percent(array.out_chance)}"
    if array.fronts:
        yield f"Cards to come that can go in front: {_cards(array.fronts)}"


def _cards(outs: Outs) -> str:
    """As in "AAA EE K"."""
    return " ".join(card * copies for card, copies in sorted(outs))
