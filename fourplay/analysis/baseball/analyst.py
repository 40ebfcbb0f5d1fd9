"""The analyst of Baseball. Hints may use the solver, since the player was shown the order of the cards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fourplay.analysis.analyst import Analyst
from fourplay.analysis.baseball import stacks
from fourplay.analysis.baseball.hand import legal_words, suggestible_words, unranked_words
from fourplay.analysis.baseball.round_plans import in_play, plan_of, round_plans
from fourplay.analysis.baseball.solver import RESULT_NAMES, BaseballLine, base_name, best_line, rank, solve
from fourplay.analysis.hint import (
    ArrayWords,
    Coaching,
    Hint,
    Ladder,
    Practice,
    RoundPlan,
    RoundPlans,
    WordHelp,
)
from fourplay.analysis.review import Decision, Review
from fourplay.analysis.search import Budget, OutOfBudget, ReportProgress, Solution
from fourplay.cards.letters import Cards, letters, word_of
from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND, WALK, WINS, Baseball, BaseballState, BaseballView, play
from fourplay.text import capitals, counted, series
from fourplay.words.familiarity import familiar_first, familiarity
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import clue


class BaseballAnalyst(Analyst[Baseball, BaseballState, BaseballView]):
    difficulties = tuple(stacks.LEVELS)

    def deal(self, number: int, budget: Budget | None = None) -> tuple[str, ...]:
        return stacks.numbered_stack(self.game, number, budget or Budget())

    def numbers(self, difficulty: str | None = None, budget: Budget | None = None) -> Iterator[int]:
        """Random deal numbers for a new game: "easy", "medium", "hard" or any. Raises BadInput."""
        return stacks.suitable_numbers(self.game, difficulty, super().numbers(), budget or Budget())

    def describe_deal(self, cards: Sequence[str], budget: Budget | None = None) -> str:
        level, ways = stacks.difficulty(self.game, cards, budget or Budget())
        if not ways:
            return "Hard: no way Home uses only everyday words."
        count = f"at least {ways:,} ways" if level == "easy" else counted(ways, "way")
        return f"{level.title()}: {count} {'leads' if ways == 1 else 'lead'} Home in everyday words."

    def practice(self, number: int, budget: Budget | None = None) -> Practice:
        from fourplay.analysis.practice import practice_words

        budget = budget or Budget()
        stack = stacks.practice_stack(
            self.game, number, practice_words(self.game.lexicon, number, budget), budget
        )
        note = f"Practice deal {number}. Home can be reached with words of your list alone."
        if len(set(stack)) < len(stack):
            note += " Some of them come up more than once."
        return Practice(self.game, stack, note)

    def first_moves(self, view: BaseballView) -> Sequence[tuple[str, str]]:
        return [self.game.examples[0], ("play N", "put the top card on the end of spot N")]

    def prepare(self, budget: Budget | None = None) -> None:
        suggestible_words(self.game.lexicon, None, budget=budget)
        legal_words(self.game.lexicon)

    def word_help(
        self, view: BaseballView, suggest: Lexicon | None = None, budget: Budget | None = None
    ) -> WordHelp:
        """The words that each array can make from this round's cards."""
        state, lexicon = view.known, self.game.lexicon
        familiarity(lexicon, budget=budget)
        spots = [spot for spot, array in enumerate(state.field, 1) if array]
        spots = spots or [1]  # The last round begins with an empty field.
        arrays = tuple(_array_words(lexicon, state, spot, suggest) for spot in spots)
        return WordHelp(arrays, ready=tuple(dict.fromkeys(word for array in arrays for word in array.ready)))

    def dead_spots(self, view: BaseballView) -> list[int]:
        state, lexicon = view.known, self.game.lexicon
        arrays = enumerate(state.field, 1)
        return [spot for spot, array in arrays if array and not possible_words(lexicon, state, array)]

    def why_dead(self, view: BaseballView, spot: int) -> str:
        array = view.known.field[spot - 1]
        if self.game.lexicon.containing(word_of(array), "start"):
            return "the cards left in the hand cannot finish it"
        return f"no word begins with {letters(array)}"

    def outlook(
        self,
        view: BaseballView,
        words: Sequence[str] = (),
        coaching: Coaching | None = None,
        budget: Budget | None = None,
    ) -> RoundPlans:
        """The round's plans, and whether it and Home can be reached. Raises BadInput.

        `words` are any that the player has in mind for this round, as typed. Every plan then includes them.
        """
        return round_plans(self.game, view.known, words, (coaching or Coaching()).suggest, budget or Budget())

    def ladder(self, view: BaseballView, hint: Hint, coaching: Coaching | None = None) -> Ladder:
        """A nudge towards one word of the plan, a clue to that word, and then the round's whole plan."""
        game, state, suggest = self.game, view.known, (coaching or Coaching()).suggest
        plan = plan_of(state, best_line(game, state, suggestible_words(game.lexicon, suggest), Budget()))
        if plan is None:
            return Ladder(round_plans(game, state, (), suggest, Budget()).summary)
        spots = [spot for spot in range(len(plan.words)) if len(state.field[spot]) < WORD_LENGTH]
        # The word that the hint's card is for comes first, unless it has no clue and another has.
        spots.sort(key=lambda spot: plan.words[spot] != hint.word)
        clues = {spot: text for spot in spots if (text := _clue(game, plan, spot))}
        spot = next(iter(clues), spots[0])
        return Ladder(
            _nudge(game, state, spot),
            f"The word for spot {spot + 1}: {clues[spot]}." if clues else "",
            f"Make {plan.text}. {plan.why}".rstrip(),
        )

    def review(
        self,
        states: Sequence[BaseballState],
        decisions: Sequence[Decision],
        coaching: Coaching,
        budget: Budget,
        progress: ReportProgress,
    ) -> Review:
        """The solver's review, told in the words that the player made and could have made."""
        review = super().review(states, decisions, coaching, budget, progress)
        if not review.mistakes or not review.calibrated:
            return review
        mistake = review.mistakes[0]
        place, moves, rules = next(each for each in decisions if each.position == mistake.position)
        fatal = _fatal_move(self.game, states[place + len(moves) - 1 :], moves[-1])
        summary = f"{fatal} closed the way Home, at move {place + 1}."
        mistake = mistake._replace(headline=f"Move {place + 1} gave the win away.")
        line = best_line(rules, states[place], suggestible_words(rules.lexicon, None, budget=budget), budget)
        if line.result in WINS and (plan := plan_of(states[place], line)):
            reason = f"Until then Home could be reached with {plan.text}. {plan.why}".rstrip()
            mistake = mistake._replace(better=line.moves[0], reason=reason)
        return review._replace(summary=summary, mistakes=(mistake,))

    def decide(self, state: BaseballState, budget: Budget) -> Solution:
        """Any words will do, so there is no wait for their frequencies."""
        try:
            best = best_line(self.game, state, unranked_words(self.game.lexicon), budget).result
        except OutOfBudget:
            return Solution("unknown")
        return Solution("winnable" if best in WINS else "unwinnable", best=best)

    def _solve(self, state: BaseballState, budget: Budget, goal: str | None) -> Solution:
        return solve(self.game, state, budget, goal)

    def _hint(self, view: BaseballView, coaching: Coaching, budget: Budget) -> Hint:
        """The first move of the line that goes furthest in words that may be suggested."""
        game, state = self.game, view.known
        ranked = suggestible_words(game.lexicon, coaching.suggest, budget=budget)
        line = best_line(game, state, ranked, budget)
        sentences, word = [], None
        if line.moves:
            advice, word = _next_card(state, line)
            sentences.append(advice)
        if state.round < LAST_ROUND and (plan := plan_of(state, line)):
            sentences.append(f"The plan: {plan.text}.")
        furthest = line.result
        if furthest not in WINS:
            furthest = best_line(game, state, legal_words(game.lexicon), budget).result
            if furthest and rank(furthest) > rank(line.result):
                sentences.append(f"Reaching {RESULT_NAMES[furthest]} takes a word that hints never suggest.")
            elif line.result and rank(line.result) >= state.round:
                sentences.append(f"Home is out of reach, but {RESULT_NAMES[line.result]} is not.")
            else:
                sentences.append("No further base can be reached from here.")
        return Hint(next(iter(line.moves), None), " ".join(sentences), float(furthest in WINS), word=word)


def possible_words(lexicon: Lexicon, state: BaseballState, array: Cards) -> list[str]:
    """The words that the hand and the turned card could make of an array, if no other array needed them."""
    supply = word_of(in_play(state))
    held = set(supply)
    return [
        word
        for word in lexicon.containing(word_of(array), "start")
        if held.issuperset(rest := word[len(array) :])
        and all(rest.count(letter) <= supply.count(letter) for letter in rest)
    ]


def _array_words(lexicon: Lexicon, state: BaseballState, spot: int, suggest: Lexicon | None) -> ArrayWords:
    array = state.field[spot - 1]
    possible = possible_words(lexicon, state, array)
    named = [word for word in possible if word not in lexicon.never_suggested]
    words = tuple(familiar_first((word for word in named if suggest is None or word in suggest), lexicon))
    wanted = {capitals(word[len(array) : len(array) + 1]) for word in possible}
    outs = Counter(sorted(card for card in state.hand if card in wanted)).most_common()
    # Only the turned card is face up, so only it can carry an array on.
    onward = tuple(
        word for word in words if state.turned and word.startswith(word_of((*array, state.turned)))
    )
    ready = onward if len(array) == WORD_LENGTH - 1 else ()
    return ArrayWords(
        spot, len(possible), words, ready, (play(spot),) if onward else (), tuple(outs), begun=bool(array)
    )


def _next_card(state: BaseballState, line: BaseballLine) -> tuple[str, str | None]:
    """A sentence such as "Slide 5 and play the R on spot 2, for PORT.", and the word that it names."""
    first, placing = line.moves[0], next(move for move in line.moves if move.source == "turned")
    card = state.turned or state.hand[first.count]
    if placing == WALK:
        text = f"walk the {card}"
        word = line.end.made[-1] if state.round == LAST_ROUND - 1 and line.result == "homerun" else None
    else:
        text = f"play the {card} on spot {placing.target}"
        word = line.end.made[len(state.made) + int(placing.target) - 1]
    text = text if first == placing else f"{first} and {text}"
    return text[0].upper() + text[1:] + (f", for {capitals(word)}." if word else "."), word


def _clue(game: Baseball, plan: RoundPlan, spot: int) -> str | None:
    """A clue to one word of the plan that gives none of the others away."""
    text = clue(plan.words[spot], game.lexicon)
    if text is None or any(game.lexicon.written(word) in text.lower() for word in plan.words):
        return None
    return text.rstrip(".")


def _nudge(game: Baseball, state: BaseballState, spot: int) -> str:
    """Where to look. It gives no verdict on the position, which would make the game assisted."""
    if state.round == LAST_ROUND:
        return "Try each of the four cards as the first letter of the last word."
    rests = (
        word[len(array) :] for array in state.field for word in possible_words(game.lexicon, state, array)
    )
    if unplayable := sorted(set(in_play(state)) - set(capitals("".join(rests)))):
        advice = f"No word of this round can take {series((f'the {card}' for card in unplayable), 'or')}"
        if state.round == LAST_ROUND - 1:
            advice += ": think what the last word could be."
        else:
            advice += f", so see what {base_name(state.round + 1)} offers for what you carry on."
    elif state.round == LAST_ROUND - 1:
        advice = "The four cards that you leave must spell the last word, so choose it first."
    else:
        advice = "Each card that you leave must start a word in the next round."
    return f"{advice} Look at spot {spot + 1}."


def _fatal_move(game: Baseball, states: Sequence[BaseballState], move: Move) -> str:
    """What the move from the first of these positions did, as the subject of a sentence."""
    before, after = states[:2]
    if before.turned is None:
        return f"Turning the {after.turned}, which had no good place to go,"
    if move == WALK:
        return f"Walking the {before.turned}"
    spot = int(move.target) - 1
    array = (*before.field[spot], before.turned)
    if len(array) == WORD_LENGTH:
        return letters(array)
    if word := _finished_as(states, spot):
        return f"{word}, begun as {letters(array)} at spot {spot + 1},"
    if not possible_words(game.lexicon, after, array):
        return f"{letters(array)} at spot {spot + 1}, which the cards left could not finish,"
    return f"{letters(array)} at spot {spot + 1}"


def _finished_as(states: Sequence[BaseballState], spot: int) -> str | None:
    """The word that the player went on to make at a spot, in the round of the first position."""
    first, last = states[0], states[-1]
    if len(last.made) > len(first.made):
        return capitals(last.made[len(first.made) + spot])
    array = last.field[spot]
    return letters(array) if len(array) == WORD_LENGTH else None
