"""The words that arrays can still become, and those that the face-up cards make now.

The lexicon's trie gives the words that hold an array's letters. A word counts if the piles, and the other
arrays taken whole, can supply the rest of it. An array with such a word is *viable*.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, product

from fourplay.analysis.search import Budget
from fourplay.cards.letters import MARKS, Card, Cards, is_chili, letters, word_of
from fourplay.games.base import Move, replaced
from fourplay.games.four_play import FourPlay, FourPlayView, chili_peppers
from fourplay.games.four_play_moves import PILES, SPOTS, Sources, assemble, carry, face_up, sources_of
from fourplay.text import capitals
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.list_cache import kept

NEXT_CARD = "?"  # The card that is about to turn up.
UNSEEN_PLACES = 0x100
HARD_SHARE = 0.04  # A letter is hard if fewer of the list's words than this hold it.
GAPS: Cards = ("",) * WORD_LENGTH  # A word on which no card is laid yet. With UI laid, QUIT is "", U, I, "".


class Unused:
    """The cards not yet taken in words. Spots count from 0 here, and every card is its kind."""

    def __init__(self, game: FourPlay, view: FourPlayView, budget: Budget | None = None) -> None:
        self.game, self.view = game, view
        self.budget = budget or Budget()
        self.budget.check()
        self.unseen = Counter(game.unseen(view))
        self.arrays = {spot: tuple(map(game.kind, cards)) for spot, cards in enumerate(view.field) if cards}
        self.tops = {pile: game.kind(top) for pile, top in zip(PILES, view.tops, strict=True) if top}
        self.in_piles = self._face_down() + Counter(chain(self.tops.values(), *view.beneath))
        self._kinds_of: dict[str, list[Card]] = defaultdict(list)
        for card in self.in_piles:
            self._kinds_of[word_of([card])].append(card)

    def words_at(self, spot: int) -> Iterator[str]:
        """The words that the array at a spot can still become."""
        return self.words_for(self.arrays[spot], [spot])

    def words_for(
        self, array: Cards, spots: Sequence[int], drawn: Cards = (), among: Iterable[str] | None = None
    ) -> Iterator[str]:
        """The words that could hold `array`, which is made of the arrays at `spots` and the `drawn` cards."""
        self.budget.check()
        if len(array) > WORD_LENGTH or not suits_agree(self.game, array):
            return  # This only saves time: no word would pass the tests below.
        spelled = word_of(array)
        others = [(word_of(cards), cards) for spot, cards in self.arrays.items() if spot not in spots]
        letters_left = set(word_of(chain(self.in_piles, *(cards for _, cards in others))))
        for word in self._holding(spelled) if among is None else self.budget.paced(among):
            if spelled not in word or not letters_left.issuperset(word.replace(spelled, "", 1)):
                continue
            for laid in _placings(word, GAPS, spelled, array):
                if self._can_fill(word, laid, drawn, others):
                    yield word
                    break

    def is_viable(self, spot: int) -> bool:
        return any(self.words_at(spot))

    def outs(self, spot: int) -> Counter[Card]:
        """The unseen cards that could go on the end of an array and leave it viable."""
        array = self.arrays[spot]
        return self._unseen_of(c for c in self.unseen if any(self.words_for((*array, c), [spot], (c,))))

    def fronts(self, spot: int) -> Counter[Card]:
        """The unseen cards that could go in front of an array and leave it viable."""
        array = self.arrays[spot]
        # The trie is asked only once, since a question that starts with each card would be slow.
        words = self.game.lexicon.containing(word_of(array))
        fitting = (c for c in self.unseen if any(self.words_for((c, *array), [spot], (c,), among=words)))
        return self._unseen_of(fitting)

    def carrying_on(self, spot: int) -> dict[Move, Iterator[str]]:
        """The plays onto an array, and its joins, each with the words that it could then become."""
        array = self.arrays[spot]
        moves = {
            carry(pile, SPOTS[spot]): self.words_for((*array, top), [spot], (top,))
            for pile, top in self.tops.items()
        }
        for other in sorted(self.arrays.keys() - {spot}):
            for head, tail in ((spot, other), (other, spot)):
                joined = self.arrays[head] + self.arrays[tail]
                moves[carry(SPOTS[tail], SPOTS[head])] = self.words_for(joined, [head, tail])
        return moves

    def words_with(self, letter: str) -> Iterator[str]:
        """The words that could take a letter that is in the piles. Where suits count, one may come twice."""
        for card in self._kinds_of[word_of([letter])]:
            yield from self.words_for((card,), [], (card,))

    def _face_down(self) -> Counter[Card]:
        return self.unseen

    def _unseen_of(self, cards: Iterable[Card]) -> Counter[Card]:
        return Counter({card: self.unseen[card] for card in cards})

    def _holding(self, spelled: str) -> Iterator[str]:
        # Most callers want only one word, and those that start with the letters are the quickest to find.
        yield from self.budget.paced(self.game.lexicon.containing(spelled, "start"))
        holding = self.budget.paced(self.game.lexicon.containing(spelled))
        yield from (word for word in holding if not word.startswith(spelled))

    def _can_fill(self, word: str, laid: Cards, drawn: Cards, arrays: list[tuple[str, Cards]]) -> bool:
        """Can the piles and these arrays fill the gaps between the cards that are `laid`?"""
        choices = [
            [card] if card else self._kinds_of[letter] for letter, card in zip(word, laid, strict=True)
        ]
        for cards in product(*choices):
            if self.game.suit_fault(cards):
                continue
            # Each is known to be there at least once, so only a card that is wanted twice needs counting.
            if len(set(cards)) == WORD_LENGTH:
                return True
            wanted = [*drawn, *(card for card, before in zip(cards, laid, strict=True) if not before)]
            if all(wanted.count(card) <= self.in_piles[card] for card in wanted):
                return True
        for index, (spelled, cards) in enumerate(arrays):
            for fuller in _placings(word, laid, spelled, cards):
                if self._can_fill(word, fuller, drawn, arrays[index + 1 :]):
                    return True
        return False


class AnyCards(Unused):
    """For real cards that differ from our deck: each face-down card might be any card at all."""

    def _face_down(self) -> Counter[Card]:
        alphabet = letter_counts(self.game.lexicon)
        kinds = {self.game.kind(letter + mark) for letter in alphabet for mark in MARKS}
        return +Counter(dict.fromkeys(sorted(kinds), self.unseen.total()))


def as_far_as_known(game: FourPlay, view: FourPlayView, budget: Budget | None = None) -> Unused:
    """The cards by which something may be called dead. A guessed deck proves nothing."""
    return Unused(game, view, budget) if game.deck_is_known else AnyCards(game, view, budget)


def dead_spots(game: FourPlay, view: FourPlayView, budget: Budget | None = None) -> list[int]:
    """The spots (1 to 4) whose arrays no word can finish."""
    unused = as_far_as_known(game, view, budget)
    return [spot + 1 for spot in unused.arrays if not unused.is_viable(spot)]


def why_dead(game: FourPlay, array: Cards) -> str:
    """Why no word can finish an array that is not viable."""
    if not suits_agree(game, tuple(map(game.kind, array))):
        return f"it holds {chili_peppers(array)}"
    if not game.lexicon.containing(word_of(array)):
        return f"no word has {letters(array)} in it"
    return "the cards left cannot finish it"


@kept
def suggestions(lexicon: Lexicon, suggest: Lexicon | None) -> Lexicon:
    """The words that hints may name."""
    allowed = lexicon.suggestible
    if suggest is None:
        return allowed
    return allowed.replaced(set(allowed) & set(suggest), name=suggest.name)


@kept
def letter_counts(lexicon: Lexicon) -> Counter[str]:
    return Counter(capitals("".join(lexicon)))


def is_hard(letter: str, lexicon: Lexicon) -> bool:
    """Is this capital letter in few of the list's words?"""
    return letter_counts(lexicon)[letter] < HARD_SHARE * len(lexicon)


def suits_agree(game: FourPlay, kinds: Cards) -> bool:
    """May one word hold as many Chili Peppers as these cards do?"""
    chilies = sum(map(is_chili, kinds))
    return any(chilies <= marks.count("*") for marks in game.suit_patterns)


def before_the_turn(view: FourPlayView, move: Move) -> FourPlayView:
    """The view after a play or a join, but before the next card turns up."""
    source, spot = move.source, SPOTS.index(move.target)
    if source in SPOTS:
        moved = view.field[SPOTS.index(source)]
        view = view._replace(field=replaced(view.field, SPOTS.index(source), ()))
    else:
        top = view.tops[PILES.index(source)]
        moved = (top,) if top else ()
        view = view._replace(tops=replaced(view.tops, PILES.index(source), None))
    return view._replace(field=replaced(view.field, spot, view.field[spot] + moved))


def with_words_taken(view: FourPlayView) -> FourPlayView:
    """The view as it would be with the finished words taken."""
    words = tuple(array for array in view.field if len(array) == WORD_LENGTH)
    field = tuple(() if array in words else array for array in view.field)
    return view._replace(field=field, taken=view.taken + words)


def _placings(word: str, laid: Cards, spelled: str, array: Cards) -> Iterator[Cards]:
    """The cards `laid` with an array added, once for each gap of the word that the array spells."""
    start = word.find(spelled)
    while start >= 0:
        end = start + len(array)
        if not any(laid[start:end]):
            yield laid[:start] + array + laid[end:]
        start = word.find(spelled, start + 1)


def words_made(game: FourPlay, pieces: Mapping[str, Cards]) -> dict[Sources, str]:
    """Each line-up of the pieces that makes a word, whether or not there is a spot to build it on."""
    return {
        sources: spelled
        for sources, spelled in _line_ups(pieces, game.lexicon)
        if spelled in game.lexicon and not game.suit_fault(_cards(sources, pieces))
    }


def ready_words(game: FourPlay, view: FourPlayView) -> dict[str, list[Sources]]:
    """Each word that can be made now, with the ways to make it."""
    found: dict[str, list[Sources]] = {}
    for sources, word in words_made(game, face_up(view.field, view.tops)).items():
        if assemble(sources, view.field) is not None:
            found.setdefault(word, []).append(sources)
    return found


def finishers(game: FourPlay, view: FourPlayView, pile: str, words: Container[str]) -> Counter[Card]:
    """The unseen cards that would complete one of `words`, if they turned up on a pile."""
    pieces = face_up(view.field, view.tops) | {pile: (NEXT_CARD,)}
    line_ups = [(sources, spelled) for sources, spelled in _line_ups(pieces, game.lexicon) if pile in sources]
    found: Counter[Card] = Counter()
    for card, copies in Counter(game.unseen(view)).items():
        letter = word_of([card])
        if any(
            spelled.replace(NEXT_CARD, letter) in words
            and not game.suit_fault(_cards(sources, pieces | {pile: (card,)}))
            and assemble(sources, view.field) is not None
            for sources, spelled in line_ups
        ):
            found[card] = copies
    return found


def still_needed(game: FourPlay, view: FourPlayView, spot: str, word: str) -> str:
    """The fewest letters that must turn up before the array at a spot can become a word."""
    # Each unseen card is given a place of its own, named by a character that no pile or spot has.
    unseen = {chr(UNSEEN_PLACES + index): (card,) for index, card in enumerate(game.unseen(view))}
    pieces = face_up(view.field, view.tops) | unseen
    needs = [
        "".join(letters(unseen[place]) for place in sources if place in unseen)
        for sources in sources_of(capitals(word), pieces)
        if spot in sources and not game.suit_fault(_cards(sources, pieces))
    ]
    return min(needs, key=len, default="")


def _line_ups(pieces: Mapping[str, Cards], lexicon: Lexicon) -> Iterator[tuple[Sources, str]]:
    """Every order of pieces that comes to four letters and might be a word, with what it spells."""
    spellings = [(place, word_of(cards)) for place, cards in pieces.items()]
    growing = [("", "")]
    while growing:
        growing = [
            (sources + place, spelled + more)
            for sources, spelled in growing
            if len(spelled) < WORD_LENGTH and _may_start_a_word(spelled, lexicon)
            for place, more in spellings
            if place not in sources
        ]
        yield from (line_up for line_up in growing if len(line_up[1]) == WORD_LENGTH)


def _may_start_a_word(spelled: str, lexicon: Lexicon) -> bool:
    return len(spelled) < 2 or NEXT_CARD in spelled or bool(lexicon.containing(spelled, "start"))


def _cards(sources: Sources, pieces: Mapping[str, Cards]) -> Cards:
    return tuple(card for place in sources for card in pieces[place])
