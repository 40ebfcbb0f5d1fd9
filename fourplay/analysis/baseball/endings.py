"""The ways to end a Four Play game once every card is face up, and the one that suits Baseball best."""

from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import groupby, islice, permutations
from typing import NamedTuple

from fourplay.analysis.baseball.bases import Bases, Habits, imbalance
from fourplay.analysis.baseball.route import Routes
from fourplay.analysis.baseball.vocabulary import Vocabulary
from fourplay.analysis.search import Budget
from fourplay.cards.letters import Cards, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND, Baseball
from fourplay.games.four_play import BASE_SIZE, FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import Sources, assemble, face_up
from fourplay.words.lexicon import WORD_LENGTH

MOST_STACKS = 24  # Of each number of avoided words, the endings that are put to the solver.


class Ending(NamedTuple):
    build: Move | None  # The next play or join. There is none once every word is made.
    building: str | None  # The word that it is for.
    top: str
    bases: Bases  # When all the other words are on them.
    avoided: int  # How many of the words still to be made the coach would rather not use.

    @property
    def stack(self) -> tuple[str, ...]:
        return (self.top, *(word for base in self.bases for word in reversed(base)))


def best_ending(
    game: FourPlay, view: FourPlayView, vocabulary: Vocabulary, habits: Habits, budget: Budget
) -> tuple[Ending, int] | None:
    """The best way to make the last words with none taken until all are made, and the rounds that it wins.

    Reaching Home comes first, then making everyday words here, and then needing only those in Baseball.
    """

    def promise(ending: Ending) -> tuple[int, bool, float]:
        unfit = not habits.as_top_word(ending.top) or bool(habits.needs_third(ending.top))
        cost = imbalance(ending.bases, game.deck) - habits.as_top_word(ending.top)
        return ending.avoided, unfit, cost

    baseball = Baseball(game.lexicon, game.deck)
    best = None
    endings = sorted(_endings(game, view, vocabulary, budget), key=promise)
    for _, group in groupby(endings, key=lambda ending: ending.avoided):
        tried = [(e, Routes(baseball.start(e.stack), vocabulary, budget)) for e in islice(group, MOST_STACKS)]
        for ending, routes in tried:
            if routes.completes(LAST_ROUND, allowed=0):
                return ending, LAST_ROUND
        for ending, routes in tried:
            rounds = routes.furthest_round()
            if rounds == LAST_ROUND:
                return ending, rounds
            if best is None or rounds > best[1]:
                best = ending, rounds
    return best


def _endings(game: FourPlay, view: FourPlayView, vocabulary: Vocabulary, budget: Budget) -> Iterator[Ending]:
    pieces = face_up(view.field, view.tops)
    finished = [word_of(cards) for cards in pieces.values() if len(cards) == WORD_LENGTH]
    loose = {place: cards for place, cards in pieces.items() if len(cards) < WORD_LENGTH}
    spelled = _spelled(game, loose, vocabulary)
    seen = set()
    # Words with the same letters make the same stack, so only the most familiar of them is kept.
    splits = _splits(spelled, "".join(loose), budget)
    for split in sorted(splits, key=lambda split: sum(vocabulary.cost(spelled[each]) for each in split)):
        budget.spend()
        new = [spelled[sources] for sources in split]
        anagrams = tuple(sorted("".join(sorted(word)) for word in new))
        if anagrams in seen or (builds := _builds(game, view, split)) is None:
            continue
        seen.add(anagrams)
        build, building = (builds[0][0], spelled[builds[0][1]]) if builds else (None, None)
        for top, bases in _layouts([*finished, *new], view.bases):
            yield Ending(build, building, top, bases, sum(map(vocabulary.avoids, new)))


def _spelled(game: FourPlay, pieces: Mapping[str, Cards], vocabulary: Vocabulary) -> dict[Sources, str]:
    """Each line-up of the pieces that makes a word."""
    found = {}
    for count in range(2, WORD_LENGTH + 1):
        for places in permutations(pieces, count):
            cards = tuple(card for place in places for card in pieces[place])
            if len(cards) == WORD_LENGTH and word_of(cards) in vocabulary and not game.suit_fault(cards):
                found["".join(places)] = word_of(cards)
    return found


def _splits(spelled: Mapping[Sources, str], places: str, budget: Budget) -> Iterator[tuple[Sources, ...]]:
    """Each choice of line-ups that uses every place once."""
    budget.spend()
    if not places:
        yield ()
        return
    for sources in spelled:
        if places[0] in sources and all(place in places for place in sources):
            rest = "".join(place for place in places if place not in sources)
            yield from ((sources, *others) for others in _splits(spelled, rest, budget))


def _builds(
    game: FourPlay, view: FourPlayView, split: Sequence[Sources]
) -> list[tuple[Move, Sources]] | None:
    """The moves that make the words, each with its line-up, or None if there are not the spots for it."""
    state = FourPlayState(
        tuple((top,) if top else () for top in view.tops), view.field, view.taken, view.bases
    )
    builds = []
    waiting = list(split)
    while waiting:
        ready = [(sources, moves) for sources in waiting if (moves := assemble(sources, state.field))]
        if not ready:
            return None
        sources, moves = ready[0]
        state = reduce(game.apply, moves, state)
        builds += [(move, sources) for move in moves]
        waiting.remove(sources)
    return builds


def _layouts(words: Sequence[str], bases: Bases) -> Iterator[tuple[str, Bases]]:
    """Each choice of the top word, and of a base for each of the others."""
    found = set()
    for top, *others in permutations(words):
        filled = []
        for base in bases:
            room = BASE_SIZE - len(base)
            filled.append((*base, *sorted(others[:room])))
            others = others[room:]
        found.add((top, tuple(filled)))
    yield from sorted(found)
