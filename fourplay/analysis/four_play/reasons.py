"""A move's point in a player's words: what it gains, then what the obvious other move would cost.

Each list of sentences below has the most telling first, and a reason uses the first that applies.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, reduce

from fourplay.analysis.four_play.viable import (
    Unused,
    before_the_turn,
    finishers,
    is_hard,
    letter_counts,
    ready_words,
    with_words_taken,
)
from fourplay.analysis.four_play.word_help import likely_first
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import Split, short_split
from fourplay.cards.letters import Card, letters, word_of
from fourplay.games.base import Move
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, Sources, assemble, carry
from fourplay.text import capitals, counted, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.familiarity import everyday, familiar_first, familiarity
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

SPLIT_WORK = 500
WORDS_NAMED = 2
CARDS_NAMED = 4
OBVIOUS_WORDS = 3  # How many of the best-known ready words a player is taken to have noticed.
LAST_WORDS = 2  # With this few words to go, a reason spells out how the game could end.
ENDGAME = 5  # With this few, it is quick to prove that the cards cannot end well.
AWKWARD_SHARE = 0.15  # A letter in fewer of the list's words than this is worth getting rid of.
WORTH_HOPING = 0.1  # Longer odds than this are no reason for a move.
CLEARLY_FEWER = 0.7
VOWELS_A_WORD = 1.5  # Fewer than this is a shortage.


def chore_reason(view: FourPlayView, move: Move) -> str:
    """For a take or a shift, which never costs anything."""
    if move.action == "shift":
        return (
            f"Shift the top of pile {move.source} to empty pile {move.target}: "
            "one more card turns up, at no cost."
        )
    word = capitals(word_of(view.field[SPOTS.index(move.source)]))
    return f"Take {word} to free its spot." if any(view.heights) else f"Take {word} off the field."


class Facts(Unused):
    """What can be counted in one position, for a reason to quote. Counts go by the whole list."""

    def after(self, line: Sequence[Move]) -> "Facts":
        """The position after some plays and joins, with finished words taken and no new card turned up."""
        return Facts(self.game, with_words_taken(reduce(before_the_turn, line, self.view)), self.budget)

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
        return sum(is_vowel(letter) for letter in self.letters_left)

    @cached_property
    def ready(self) -> dict[str, list[Sources]]:
        return ready_words(self.game, self.view)

    @cached_property
    def hard(self) -> dict[str, set[str]]:
        """Each hard letter still to be placed, on the field too, with the words left for it. Fewest first."""
        hard = sorted(letter for letter in set(self.letters_left) if is_hard(letter, self.game.lexicon))
        found = {letter: set(self.words_with(letter)) for letter in hard}
        for spot, array in self.arrays.items():
            for letter in found.keys() & letters(array):
                found[letter].update(self.words_at(spot))
        return dict(sorted(found.items(), key=lambda entry: len(entry[1])))

    def ending(self, words: Lexicon) -> list[str]:
        """Some of `words` that would use up every card, if a short search finds them."""
        return [spellings_of(self.game, words).words[spelling] for spelling in self._split(words).spellings]

    def cannot_end(self) -> bool:
        """Does a short search prove that the cards cannot all go into words?"""
        return self._split(self.game.lexicon).possible is False

    def _split(self, words: Lexicon) -> Split:
        spellings = spellings_of(self.game, words, self.budget)
        return short_split(spellings, self.in_piles.elements(), self.arrays.values(), SPLIT_WORK, self.budget)


class Reasons:
    """Explains the plays and joins of one position, naming only `words`."""

    def __init__(self, game: FourPlay, view: FourPlayView, words: Lexicon, budget: Budget) -> None:
        self.game, self.words = game, words
        familiarity(game.lexicon, budget=budget)
        self.now = Facts(game, view, budget)
        self.known = everyday(game.lexicon).intersection(words)
        self.sure_of_cards = game.deck_is_known or not self.now.unseen
        self.named: list[str] = []  # The words in the reasons that have been given.

    def for_word(self, word: str, line: Sequence[Move]) -> str:
        """The first move of a line that makes a word from the face-up cards."""
        move, after = line[0], self.now.after(line)
        if SPOTS.index(move.target) not in self.now.arrays and self._turns_up(move):
            return (
                f"{self._action(move)}. {self._name(word)} will still be there, "
                "and you see one more card before you commit to it."
            )
        aim = " to make" if len(line) == 1 else ", heading for"
        return f"{self._action(move)}{aim} {self._name(word)}. {next(self._merits(word, after))}"

    def for_building(self, move: Move) -> str:
        """A play or a join after which the coach wants to see another card."""
        after = self.now.after([move])
        alone = SPOTS.index(move.target) not in self.now.arrays
        gain = self._gain_of_waiting(move, after) if alone else self._prospects(move, after)
        reason = f"{self._action(move)}{gain}."
        warning = next(self._warnings(move, after), None)
        return f"{reason} {warning}" if warning else reason

    def aim_of(self, move: Move) -> str | None:
        """The likeliest word for the array that a move builds. A lone card has no aim yet."""
        spot = SPOTS.index(move.target)
        if spot not in self.now.arrays:
            return None
        return next(iter(self._likely(self.now.after([move]), spot)), None)

    def _name(self, word: str) -> str:
        """The word for a sentence. Only the sentence that is used is ever worded, so this is exact."""
        self.named.append(word)
        return capitals(word)

    def _turns_up(self, move: Move) -> bool:
        return move.source in PILES and self.now.view.heights[PILES.index(move.source)] > 1

    def _action(self, move: Move) -> str:
        head = "".join(self.now.arrays.get(SPOTS.index(move.target), ()))
        if move.action == "join":
            return f"Join {''.join(self.now.arrays[SPOTS.index(move.source)])} onto {head}"
        card = self.now.tops[move.source]
        return f"Put the {card} after {head}" if head else f"Put the {card} on a free spot"

    def _merits(self, word: str, after: Facts) -> Iterator[str]:
        """What is good about making a word. There is always something."""
        now, to_go = self.now, after.words_to_go
        if not to_go:
            yield "It uses the last cards, and wins."
        if to_go <= LAST_WORDS and (ending := self._ending(after)):
            yield f"The cards that remain can spell {series(map(self._name, ending))}."
        for letter in now.hard:
            if letter in capitals(word):
                holding = counted(len(self.game.lexicon.containing(word_of([letter]))), "word")
                yield f"It gets rid of the hard {letter}, which is in only {holding} of the whole list."
        for other, theirs in self._obvious_words():
            if sorted(other) != sorted(word) and (cost := self._cost(theirs, after)):
                yield f"{self._name(other)} is ready too, but {cost}."
        for spot, array in now.arrays.items():
            if len(array) > 1 and word_of(array) in word and after.arrays.get(spot) != array and now.unseen:
                fitting = now.outs(spot) | now.fronts(spot)
                if 2 * fitting.total() < now.unseen.total():
                    odds = self._odds(fitting, "fit")
                    yield f"Holding out for another word is a risk: {odds} {''.join(array)}."
        counts = letter_counts(self.game.lexicon)
        awkward = min(now.showing, key=counts.__getitem__)
        if awkward in capitals(word) and counts[awkward] < AWKWARD_SHARE * len(self.game.lexicon):
            yield f"It places the {awkward}, the most awkward letter showing."
        spent, supply = now.vowels - after.vowels, f"{after.vowels} remain for {counted(to_go, 'word')}"
        if spent == 1 and 1 < after.vowels <= VOWELS_A_WORD * to_go:
            yield f"Vowels are short, and it spends only one: {supply}."
        if spent > 1 and after.vowels > VOWELS_A_WORD * to_go:
            yield f"It uses up spare vowels: {supply}."
        free = counted(len(SPOTS) - len(after.arrays), "spot")
        if now.unseen:
            yield f"It leaves {free} free, and each free spot lets you see one more card."
        yield f"It leaves {free} free for the next word."

    def _gain_of_waiting(self, move: Move, after: Facts) -> str:
        if not self._turns_up(move):
            return ", where a word can start with it"
        for letter in after.hard:
            words = {word for word in self.known if letter in capitals(word)}
            if letter not in after.showing or not words.isdisjoint(after.ready):
                continue
            cards = finishers(self.game, after.view, move.source, words)
            if cards.total() >= WORTH_HOPING * after.unseen.total():
                odds = self._odds(cards, "complete")
                return f" to see a new card: {odds} an everyday word for the {letter}"
        if not self.known.isdisjoint(after.ready):
            return " to see one more card before you choose a word"
        if cards := finishers(self.game, after.view, move.source, self.known):
            return f" to see a new card: {self._odds(cards, 'complete')} an everyday word"
        return " to see a new card: alone, it can still go anywhere in a word"

    def _prospects(self, move: Move, after: Facts) -> str:
        spot = SPOTS.index(move.target)
        array = "".join(after.arrays[spot])
        examples = series(map(self._name, self._likely(after, spot)[:WORDS_NAMED]), "or")
        heading = f", heading for {examples}" if examples else ""
        if self._grows_at_the_end(after, spot):
            verb = "finish" if len(after.arrays[spot]) == WORD_LENGTH - 1 else "follow"
            return f"{heading}: {self._odds(after.outs(spot), verb)} {array}"
        if fronts := after.fronts(spot):
            return f"{heading}: {self._odds(fronts, 'go')} in front of {array}"
        return heading

    def _grows_at_the_end(self, facts: Facts, spot: int) -> bool:
        """Are an array's outs the figure to quote? Not if it is the end of its likeliest word."""
        spelled = word_of(facts.arrays[spot])
        ends_its_word = any(word.endswith(spelled) for word in self._likely(facts, spot)[:1])
        return bool(facts.outs(spot)) and not (ends_its_word and facts.fronts(spot))

    def _warnings(self, move: Move, after: Facts) -> Iterator[str]:
        """Why not to do the obvious thing instead."""
        obvious = self._obvious_words()
        for word, theirs in obvious:
            if cost := self._cost(theirs, after):
                yield f"{self._name(word)} is ready, but {cost}."
        for word, _ in obvious:
            if word in after.ready:
                yield f"{self._name(word)} can wait: it will still be there."
        for word, _ in obvious:
            if after.hard and after.hard.keys().isdisjoint(capitals(word)):
                hard = series(list(after.hard)[:CARDS_NAMED])
                yield f"{self._name(word)} is ready, but its easy letters are better kept for the {hard}."
        yield from self._cards_to_keep(after)
        yield from self._other_places(move, after)

    def _cost(self, theirs: Facts, ours: Facts) -> str | None:
        """What would be wrong with one position, beside the one that the coach prefers."""
        if not self.sure_of_cards:
            return None
        for letter, words in theirs.hard.items():
            if not words:
                return f"it would leave no word for the {letter}"
        for spot, array in theirs.arrays.items():
            if not theirs.is_viable(spot):
                return f"it would leave nothing to finish {''.join(array)}"
        if theirs.words_to_go <= ENDGAME and theirs.cannot_end():
            return "the cards left over could not all make words"
        for letter, words in theirs.hard.items():
            before = self.now.hard[letter]
            if 2 * len(words) <= len(ours.hard.get(letter, before)) and len(words) < len(before):
                return f"it would cut the words left for the {letter} from {len(before)} to {len(words)}"
        spent, to_go = self.now.vowels - theirs.vowels, self.now.words_to_go
        short = to_go > ENDGAME and self.now.vowels < VOWELS_A_WORD * to_go
        if short and spent > 1 and theirs.vowels < ours.vowels:
            return f"it takes {spent} vowels, and there are only {self.now.vowels} for {to_go} words"
        return None

    def _cards_to_keep(self, after: Facts) -> Iterator[str]:
        if not self.sure_of_cards:
            return
        for top in after.tops.values():
            for letter, words in after.hard.items():
                known = words & self.known
                needed = top[0] != letter and known and all(word_of([top]) in word for word in known)
                if needed and after.letters_left.count(top[0]) == 1:
                    yield f"Keep the last {top[0]} for the {letter}."

    def _other_places(self, move: Move, after: Facts) -> Iterator[str]:
        """The same card on another array, or the join the other way round, if fewer cards would follow."""
        spot = SPOTS.index(move.target)
        outs = after.outs(spot).total()
        if spot not in self.now.arrays or not self._grows_at_the_end(after, spot):
            return
        if move.action == "play":
            alike = [at for at, array in self.now.arrays.items() if len(array) == len(self.now.arrays[spot])]
            others = [carry(move.source, SPOTS[at]) for at in alike]
        else:
            others = [carry(move.target, move.source)]
        for other in others:
            theirs, at = self.now.after([other]), SPOTS.index(other.target)
            if theirs.is_viable(at) and (fewer := theirs.outs(at).total()) < CLEARLY_FEWER * outs:
                count = f"Only {fewer}" if fewer else "None"
                yield f"{count} could follow {''.join(theirs.arrays[at])}."

    def _obvious_words(self) -> list[tuple[str, Facts]]:
        """The ready words that a player is likeliest to see, each with the position that it would leave."""
        found = []
        for word in familiar_first(self.known.intersection(self.now.ready), self.game.lexicon)[
            :OBVIOUS_WORDS
        ]:
            ways = self.now.ready[word]
            # Where a word can be made from different cards, what is said of one way may be false of another.
            one_way = len({self._cards_of(way) for way in ways}) == 1
            if one_way and (line := assemble(ways[0], self.now.view.field)):
                found.append((word, self.now.after(line)))
        return found

    def _cards_of(self, way: str) -> tuple[tuple[Card, ...], ...]:
        arrays, tops = self.now.arrays, self.now.tops
        return tuple(
            sorted((tops[place],) if place in PILES else arrays[SPOTS.index(place)] for place in way)
        )

    def _likely(self, facts: Facts, spot: int) -> list[str]:
        words = familiar_first(
            (word for word in facts.words_at(spot) if word in self.words), self.game.lexicon
        )
        ranked = likely_first(facts, spot, words, ())
        # Near the end, most words would take a card that another word needs.
        ending = self._ending(facts) if facts.words_to_go <= ENDGAME else []
        fitting = [word for word in ranked if word in ending]
        return fitting[:1] or [word for word in ranked if word in self.known] or ranked

    def _ending(self, facts: Facts) -> list[str]:
        """Words that would use up all the cards: everyday ones, if they can."""
        if not self.sure_of_cards:
            return []
        return facts.ending(self.words.replaced(self.known)) or facts.ending(self.words)

    def _odds(self, cards: Counter[Card], verb: str) -> str:
        """As in: 9 of the 30 unseen cards (D, E or T) can finish."""
        unseen = self.now.unseen.total()
        which = f" ({series(sorted(cards), 'or')})" if 0 < len(cards) <= CARDS_NAMED else ""
        if unseen == 1 and cards:
            return f"the last unseen card{which} can {verb}"
        return f"{cards.total() or 'none'} of the {counted(unseen, 'unseen card')}{which} can {verb}"
