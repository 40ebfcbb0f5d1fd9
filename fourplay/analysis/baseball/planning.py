"""Ordering Four Play's words so that Baseball can be won with them.

The advice for a game in play is given only a view, and risks nothing for Baseball's sake. Choosing a base is
free. A word is held back only until its spot is needed. The last words are changed only when every card is
face up, for others that are sure to be made.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations, groupby, islice, permutations
from math import comb
from typing import NamedTuple

from fourplay.analysis.baseball.bases import Bases, LetterStats, choose_base, imbalance, letter_stats
from fourplay.analysis.baseball.hand import RankedWords, suggestible_words, unranked_words
from fourplay.analysis.baseball.solver import Routes, base_name, rounds_for
from fourplay.analysis.four_play.viable import with_words_taken, words_made
from fourplay.analysis.hint import Coaching, Hint
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND, Baseball
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import SPOTS, Sources, assemble, carry, face_up, take
from fourplay.text import capitals, series
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

WordOrder = tuple[str, ...]

STRIDE = 2_477  # Shares no factor with the 6,435 openings, so stepping by it visits each once.
# With this many words taken, the field has a spot for each of the rest.
HELD_FROM = WORDS_TO_WIN - len(SPOTS)
MOST_ENDINGS = 24  # How many are put to the solver, for each number of avoided words.


def plan_stack(
    game: Baseball, words: Sequence[str], budget: Budget, goal: str | None = None
) -> WordOrder | None:
    """An order of 13 words, top first, that allows the goal (Home, if none is named). None if none does.

    The order given is kept if it will do. A fresh stack that allows one kind of win allows all three.
    """
    rounds, given = rounds_for(goal), game.read_deal(" ".join(words))
    # An opening is the top word and First Base. The order within a base does not matter.
    every = [
        (top + first, rest) for top, others in _choose(given, 1) for first, rest in _choose(others, BASE_SIZE)
    ]
    for lexicon in dict.fromkeys([game.lexicon.suggestible, game.lexicon]):
        openings = [every[index * STRIDE % len(every)] for index in range(len(every))]
        # Every opening gets one try at the other two bases before any gets a second.
        for attempt in range(comb(2 * BASE_SIZE, BASE_SIZE)):
            reach_first = []
            for opening, rest in openings:
                second, third = list(_choose(rest, BASE_SIZE))[attempt]
                stack = opening + second + third
                won = Routes(game.start(stack), unranked_words(lexicon), budget).furthest_round()
                if won >= rounds:
                    return stack
                if won:
                    reach_first.append((opening, rest))
            openings = reach_first
    return None


def _choose(words: WordOrder, count: int) -> Iterator[tuple[WordOrder, WordOrder]]:
    """Each choice of that many words, with the words that it leaves."""
    for places in combinations(range(len(words)), count):
        rest = tuple(word for place, word in enumerate(words) if place not in places)
        yield tuple(words[place] for place in places), rest


def last_word_advice(game: FourPlay, view: FourPlayView, budget: Budget) -> Hint | None:
    """Which word to take now and which last, when two or more finished words are all that is left."""
    waiting = len(_finished(view))
    # A position typed in from a real table does not say where its words lie, and fails the second test.
    if waiting < 2 or sum(map(len, view.bases)) + waiting != WORDS_TO_WIN:
        return None
    if not (ending := _best_ending(game, view, None, budget)):
        return None
    spot, word, _ = _next_take(view, ending)
    reason = f"Take {capitals(word)} now and {capitals(ending.top)} last: {ending.outcome}."
    return Hint(take(spot), reason, 1.0)


def advise_for_baseball(
    game: FourPlay,
    view: FourPlayView,
    coaching: Coaching,
    ordinary: Callable[[FourPlayView], Hint],
    budget: Budget,
) -> Hint:
    """The hint for a game in play. `ordinary` gives the usual hint for any view. A take names a base."""
    # A position that was typed in from a real table does not say where its words lie.
    if len(view.taken) >= WORDS_TO_WIN - 1 or sum(map(len, view.bases)) != len(view.taken):
        return ordinary(view)
    stats = letter_stats(game.lexicon.suggestible)
    late = len(view.taken) >= HELD_FROM
    if late and max(view.heights) <= 1 and (ending := _best_ending(game, view, coaching.suggest, budget)):
        return _ending_hint(view, ending)
    if not (finished := _finished(view)):
        return ordinary(view)

    # The word that would do least good as the last word is the first to go.
    spot = min(finished, key=lambda spot: _worth_holding(finished[spot], stats))
    usual = ordinary(with_words_taken(view))
    if usual.move is None:
        return usual
    lead_in = ""
    lone = [capitals(letter) for letter in finished[spot] if not stats.starts[letter]]
    if late and _worth_holding(finished[spot], stats):
        if holding := _hold(view, finished, usual, usual.move, stats):
            return holding
        lead_in = "The next card needs a spot. "
    elif late and lone:
        lead_in = f"No word starts with {lone[0]}, so {capitals(finished[spot])} must not be the last. "
    base, why = choose_base(finished[spot], view.bases, game.deck, stats)
    reason = f"{lead_in}Take {capitals(finished[spot])} to {base.title()} Base. {why}"
    return Hint(take(spot, base), reason, usual.win_chance, rough=usual.rough)


def _finished(view: FourPlayView) -> dict[str, str]:
    """The words that wait on the field, by their spots."""
    arrays = zip(SPOTS, view.field, strict=True)
    return {spot: word_of(array) for spot, array in arrays if len(array) == WORD_LENGTH}


def _worth_holding(word: str, stats: LetterStats) -> float:
    return 0 if stats.needs_third(word) else stats.as_top_word(word)


def _hold(
    view: FourPlayView, finished: dict[str, str], usual: Hint, move: Move, stats: LetterStats
) -> Hint | None:
    """The usual coach's move with the finished words left where they are, unless it needs one's spot."""
    reason, named = usual.reason, usual.named
    if move.target in finished:
        if all(view.field):
            return None
        move = carry(move.source, SPOTS[view.field.index(())])
        reason, named = f"{_described(view, move)}.", ()
    best = max(finished.values(), key=stats.as_top_word)
    held = series(map(capitals, finished.values()))
    favourite = capitals(best) if len(finished) > 1 else "it"
    why = f"Hold {held} back while there is room: {favourite} may make the best last word for Baseball."
    # The other moves were weighed with the words gone, so some may not be legal.
    return usual._replace(move=move, reason=f"{reason} {why}", runners_up=(), named=named)


def _described(view: FourPlayView, move: Move) -> str:
    cards = letters(face_up(view.field, view.tops)[move.source])
    if move.action == "join":
        return f"Join {cards} at spot {move.source} onto spot {move.target}"
    return f"Play the {cards} from pile {move.source} to spot {move.target}"


class Ending(NamedTuple):
    """A way to make the last words of Four Play, with none taken until all are made, and to stack them."""

    build: tuple[Move, str] | None  # The next play or join, and its word. None once every word is made.
    top: str
    bases: Bases  # When all the other words are on them.
    avoided: int  # How many of the words still to be made the coach would rather not use.
    rounds: int = 0  # How many rounds of Baseball its stack can complete, once that is known.

    @property
    def stack(self) -> WordOrder:
        return (self.top, *(word for base in self.bases for word in reversed(base)))

    @property
    def outcome(self) -> str:
        if not self.rounds:
            return "even so, no way was found to reach a base in Baseball"
        limit = "" if self.rounds == LAST_ROUND else ", and no way Home was found"
        return f"Baseball can then reach {base_name(self.rounds)}{limit}"


def _ending_hint(view: FourPlayView, ending: Ending) -> Hint:
    last = f"{capitals(ending.top)} goes last, so that its letters start round 1: {ending.outcome}."
    if ending.build:
        move, word = ending.build
        reason = f"{_described(view, move)}, for {capitals(word)}. Take no word yet. {last}"
        return Hint(move, reason, 1.0, word=word, named=(word, ending.top))
    spot, word, base = _next_take(view, ending)
    return Hint(take(spot, base), f"Take {capitals(word)} to {base.title()} Base. {last}", 1.0)


def _next_take(view: FourPlayView, ending: Ending) -> tuple[str, str, str]:
    """A spot, its word and its base. The furthest base is filled first, as when a take names no base."""
    base = max(index for index, words in enumerate(view.bases) if len(words) < BASE_SIZE)
    word = ending.bases[base][len(view.bases[base])]
    return next(spot for spot, each in _finished(view).items() if each == word), word, BASES[base]


def _best_ending(
    game: FourPlay, view: FourPlayView, suggest: Lexicon | None, budget: Budget
) -> Ending | None:
    """Reaching Home comes first, then making everyday words here, and then needing only those in Baseball."""
    ranked = suggestible_words(game.lexicon, suggest, budget=budget)
    stats = letter_stats(game.lexicon.suggestible)

    def estimate(ending: Ending) -> tuple[int, bool, float]:
        unfit = not stats.as_top_word(ending.top) or bool(stats.needs_third(ending.top))
        cost = imbalance(ending.bases, game.deck) - stats.as_top_word(ending.top)
        return ending.avoided, unfit, cost

    baseball, best = Baseball(game.lexicon, game.deck), None
    endings = sorted(_endings(game, view, ranked, budget), key=estimate)
    for _, group in groupby(endings, key=lambda ending: ending.avoided):
        tried = {
            each: Routes(baseball.start(each.stack), ranked, budget) for each in islice(group, MOST_ENDINGS)
        }
        for ending, routes in tried.items():
            if routes.completes(LAST_ROUND, allowed=0):
                return ending._replace(rounds=LAST_ROUND)
        for ending, routes in tried.items():
            rounds = routes.furthest_round()
            if best is None or rounds > best.rounds:
                best = ending._replace(rounds=rounds)
            if rounds == LAST_ROUND:
                return best
    return best


def _endings(game: FourPlay, view: FourPlayView, ranked: RankedWords, budget: Budget) -> Iterator[Ending]:
    pieces = face_up(view.field, view.tops)
    loose = {place: cards for place, cards in pieces.items() if len(cards) < WORD_LENGTH}
    spelled = {sources: word for sources, word in words_made(game, loose).items() if word in ranked}
    seen = set()
    # Words with the same letters make the same stack, so only the most familiar of them is kept.
    splits = _splits(spelled, "".join(loose), budget)
    for split in sorted(splits, key=lambda split: sum(ranked.cost(spelled[each]) for each in split)):
        budget.spend()
        new = [spelled[sources] for sources in split]
        anagrams = tuple(sorted("".join(sorted(word)) for word in new))
        if anagrams in seen or (builds := _builds(game, view, split)) is None:
            continue
        seen.add(anagrams)
        build = (builds[0][0], spelled[builds[0][1]]) if builds else None
        for top, bases in _stackings([*_finished(view).values(), *new], view.bases):
            yield Ending(build, top, bases, sum(map(ranked.avoids, new)))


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
    state = FourPlayState(tuple((top,) if top else () for top in view.tops), view.field)
    builds, waiting = [], list(split)
    while waiting:
        ready = [(sources, moves) for sources in waiting if (moves := assemble(sources, state.field))]
        if not ready:
            return None
        sources, moves = ready[0]
        state = reduce(game.apply, moves, state)
        builds += [(move, sources) for move in moves]
        waiting.remove(sources)
    return builds


def _stackings(words: Sequence[str], bases: Bases) -> list[tuple[str, Bases]]:
    """Each choice of the top word, and of a base for each of the others."""
    found = set()
    for top, *others in permutations(words):
        filled = []
        for base in bases:
            room = BASE_SIZE - len(base)
            filled.append((*base, *sorted(others[:room])))
            others = others[room:]
        found.add((top, tuple(filled)))
    return sorted(found)
