"""Designing a deck for a list, with as many of its letters as leave a game that can be won.

The cards are shared out by the list's letters, changed while their fit improves, and tried by quick play.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count, product
from typing import NamedTuple

from fourplay.analysis.search import Budget, OutOfBudget, ReportProgress
from fourplay.cards.deck import SUIT_SIZE, Deck, deck_of
from fourplay.cards.letters import Cards, word_of
from fourplay.dictionary.fit import POOR, Fitter, Score, coach_wins, game_for, quick_score, sample_of
from fourplay.dictionary.remedies import some_of, why_no_split
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay, HotFourPlay
from fourplay.text import capitals, counted, percent, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.lexicon import Lexicon

EXTRA_LETTERS = 3  # Hard letters to try, beyond those that earn a card by their share of the list.
RAREST = 0.01  # The share of the words that such a letter must be in.
MOST_LETTERS = 36
MOST_ALPHABETS = 8
MOST_PLAYED = 4  # Of those. Playing is what takes the time.
LEAST_COVERAGE = 0.7  # The share of the list that an alphabet must spell, unless it is the first one tried.

# Quick play must win this much. The coach, which looks ahead, then wins clearly more.
GOALS = {FourPlay: 0.8, HotFourPlay: 0.55}
WORTH_PLAYING = 0.004  # A deck with a lower fit in Hot falls far short of that.
HEAT_DEALS = 64  # To choose among the decks of one alphabet,
FINAL_DEALS = 128  # and to test the winner, on other shuffles.
TRIALS_AN_ALPHABET = 5  # Three heats, and a final in each game.

COACH_DEALS = 10  # Of each game, for the report on a finished deck.

DECK_SIZE = 4 * SUIT_SIZE
LEEWAY = 2  # Cards that a letter may have beyond its share, so that the deck still looks like the language.
WORTHWHILE = 1.004  # A change must multiply the fit by this much.


class Design(NamedTuple):
    deck: Deck
    words: int  # How many of the list's words it has the letters for.
    left_out: Sequence[str]  # The list's letters that have no card, the commonest first.
    hard: Sequence[str]  # The rarest letters that have one.
    scores: Mapping[type[FourPlay], Score]  # Of quick play.

    def notes(self, lexicon: Lexicon) -> Iterator[Note]:
        """How the deck suits the list that it was made for."""
        spelled = f"The deck spells {self.words:,} of the {counted(len(lexicon), 'word')}."
        too_rare = f" Too rare for a card: {some_of(self.left_out, 'others')}." if self.left_out else ""
        yield Note(f"{spelled} Its hard letters are {series(self.hard)}.{too_rare}")
        rates = series(f"{percent(score.share)} of {rules.title}" for rules, score in self.scores.items())
        yield Note(f"Quick play, with no look ahead, won {rates} ({FINAL_DEALS} deals each).")
        if self.scores[FourPlay].share < POOR:
            practice = Remedy("Every practice deal can be won", options={"practice": ""})
            yield Note("The list is short for shuffled cards.", (practice,))


def design(lexicon: Lexicon, budget: Budget, progress: ReportProgress = lambda done, total: None) -> Design:
    """Design a deck. The work is fixed, so a list always gets the same one. `budget` is for cancelling."""
    words = sample_of(lexicon)
    alphabets = list(_alphabets(words))
    if not alphabets:
        raise _no_deck(lexicon)
    tried: list[tuple[Deck, dict[type[FourPlay], Score]]] = []
    trials, most_trials = count(1), min(len(alphabets), MOST_PLAYED) * TRIALS_AN_ALPHABET
    progress(0, most_trials)

    def play(rules: type[FourPlay], deck: Deck, deals: int, seed: int) -> Score:
        score = quick_score(game_for(rules, words, deck), deals, budget, seed)
        progress(next(trials), most_trials)
        return score

    for alphabet in alphabets:
        decks = _counted_decks(words, alphabet, budget)
        if max(decks.values()) < WORTH_PLAYING and alphabet != alphabets[-1]:
            continue
        deck = max(decks, key=lambda deck: play(HotFourPlay, deck, HEAT_DEALS, seed=1).wins)
        scores = {rules: play(rules, deck, FINAL_DEALS, seed=2) for rules in GOALS}
        if tried and _shortfall(scores) >= _shortfall(tried[-1][1]):
            break  # The rarest letter was not what held the deck back.
        tried.append((deck, scores))
        if _shortfall(scores) == 0 or len(tried) == MOST_PLAYED:
            break
    deck, scores = tried[-1]
    letters = list(letter_counts(lexicon))
    kept = [letter for letter in letters if word_of(letter) in deck.alphabet]
    left_out = [letter for letter in letters if letter not in kept]
    spelled = sum(map(deck.alphabet.issuperset, lexicon))
    return Design(deck, spelled, left_out, kept[-EXTRA_LETTERS:], scores)


def why_unwinnable(lexicon: Lexicon, deck: Deck) -> str | None:
    """A sentence, if even a designed deck cannot be split into words of its list."""
    reason = why_no_split(game_for(FourPlay, lexicon, deck), Budget())
    return reason and f"No deal can be won even with this deck: {reason}."


def coach_report(lexicon: Lexicon, deck: Deck, budget: Budget, progress: ReportProgress) -> str | None:
    """Let the coach play the first deals of each game while the budget lasts, and say how it fared."""
    games = [game_for(rules, sample_of(lexicon), deck) for rules in GOALS]
    results: dict[str, list[bool]] = {}
    with suppress(OutOfBudget):
        for done, (number, game) in enumerate(product(range(1, COACH_DEALS + 1), games)):
            progress(done, COACH_DEALS * len(games))
            won = coach_wins(game, number, budget)
            results.setdefault(game.title, []).append(won)
    scores = [f"{sum(wins)} of {len(wins)} deals of {title}" for title, wins in results.items()]
    return f"The coach won {series(scores)}." if scores else None


def _alphabets(words: Lexicon) -> Iterator[list[str]]:
    """The letters to try for the cards: a generous choice first, and then without the rarest, one by one."""
    if len(words) < WORDS_TO_WIN:
        return
    uses = letter_counts(words)
    earned = len(shared_out(uses, DECK_SIZE))
    common = sum(times >= RAREST * len(words) for times in uses.values())
    most = min(max(earned, min(earned + EXTRA_LETTERS, common)), MOST_LETTERS)
    for size in range(most, max(most - MOST_ALPHABETS, 0), -1):
        alphabet = list(uses)[:size]
        spelled = len(_spelled_with(alphabet, words))
        if spelled < WORDS_TO_WIN or (size < most and spelled < LEAST_COVERAGE * len(words)):
            return
        yield alphabet


def _spelled_with(alphabet: Sequence[str], words: Lexicon) -> list[str]:
    return list(filter(set(word_of(alphabet)).issuperset, words))


def _counted_decks(words: Lexicon, alphabet: Sequence[str], budget: Budget) -> dict[Deck, float]:
    """A few good decks with these letters, each with its fit in Hot, the best first.

    A Chili Pepper suit works best when most words have just one of its letters. That may be the vowels or the
    consonants, and no run of small changes leads from one to the other, so the search starts from each.
    """
    spelled = _spelled_with(alphabet, words)
    uses = letter_counts(spelled)
    shares = shared_out(uses, DECK_SIZE, certain=uses)
    vowels = [letter for letter in uses if is_vowel(word_of(letter))]
    consonants = [letter for letter in uses if letter not in vowels]
    fitter = Fitter(HotFourPlay(words), spelled)
    fits = {}
    for favoured in ([], vowels, consonants):
        cards = improved(with_chilies(shares, favoured), fitter, budget)
        fits[deck_of(f"Made for {words.name}"[:60], cards)] = fitter.fit(cards).chance
    return dict(sorted(fits.items(), key=lambda item: -item[1]))


def _shortfall(scores: Mapping[type[FourPlay], Score]) -> float:
    return sum(max(goal - scores[rules].share, 0) for rules, goal in GOALS.items())


def _no_deck(lexicon: Lexicon) -> BadInput:
    if len(lexicon.suggestible) < WORDS_TO_WIN:
        words = counted(len(lexicon.suggestible), "four-letter word")
        problem = f"{lexicon.name} has only {words} to make a deck from, and a game takes {WORDS_TO_WIN}."
        return BadInput(problem, Remedy("Add some"))
    problem = f"{lexicon.name} has {len(letter_counts(lexicon)):,} different letters, too many for one deck."
    return BadInput(
        problem, Remedy("Play practice deals, which have new cards each time", options={"practice": ""})
    )


def letter_counts(words: Iterable[str]) -> Counter[str]:
    """How often each letter is used, the commonest first."""
    counts = Counter("".join(map(capitals, words)))
    return Counter(dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))))


def shared_out(uses: Mapping[str, int], cards: int, certain: Iterable[str] = ()) -> Counter[str]:
    """Cards for each letter in proportion to its use (Sainte-Laguë), with at least one for the `certain`."""
    shares = Counter(dict.fromkeys(certain, 1))
    while shares.total() < cards:
        shares[max(uses, key=lambda letter: uses[letter] / (2 * shares[letter] + 1))] += 1
    return shares


def with_chilies(shares: Counter[str], favoured: Sequence[str] = ()) -> Cards:
    """The Chili Peppers are the cards of the favoured letters, and then a cross-section of the rest."""
    chilies = Counter([letter for letter in favoured for _ in range(shares[letter])][:SUIT_SIZE])
    chilies += shared_out(shares - chilies, SUIT_SIZE - chilies.total())
    return (*(letter + "*" for letter in chilies.elements()), *(shares - chilies).elements())


def improved(cards: Cards, fitter: Fitter, budget: Budget) -> Cards:
    """Make every change that improves the fit, until there is none. No letter loses its last card."""
    shares = Counter(card[0] for card in cards)
    best = fitter.fit(cards)
    changed = True
    while changed:
        changed = False
        for taken, given in _changes(sorted(shares)):
            deck = Counter(cards)
            deck.subtract(taken)
            if min(deck.values()) < 0:
                continue
            trial = (*deck.elements(), *given)
            counts = Counter(card[0] for card in trial)
            if not all(1 <= counts[letter] <= shares[letter] + LEEWAY for letter in shares):
                continue
            budget.spend()
            to_beat = best._replace(chance=best.chance * WORTHWHILE)
            fit = fitter.fit(trial, to_beat)
            if fit.chance > to_beat.chance:
                cards, best, changed = trial, fit, True
    return tuple(sorted(cards))


def _changes(alphabet: Sequence[str]) -> Iterator[tuple[Cards, Cards]]:
    """Cards to take out and cards to put in, such that there are still 13 Chili Peppers."""
    for old, new in product(alphabet, repeat=2):
        if old != new:
            yield (old,), (new,)
            yield (old + "*",), (new + "*",)
            yield (old + "*", new), (old, new + "*")
