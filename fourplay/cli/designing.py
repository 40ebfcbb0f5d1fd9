"""Designing a deck in front of the user, for `deck design` and `words add`. All that it says is a message."""

from contextlib import suppress

from fourplay.analysis.search import Budget, OutOfBudget
from fourplay.cards.deck import Deck
from fourplay.cli import old_output as output
from fourplay.dictionary.deck_design import Design, design
from fourplay.dictionary.fit import POOR, Score, coach_wins, game_for, sample_of
from fourplay.dictionary.playable import GAMES
from fourplay.games.four_play import FourPlay
from fourplay.text import counted, percent, series
from fourplay.words.lexicon import Lexicon

MOST_LETTERS_NAMED = 10


def designed_deck(lexicon: Lexicon) -> Deck:
    """`lexicon` must have all the list's letters. Raises BadInput."""
    output.message(f"Designing a deck for {lexicon.name}, by counting its letters and then by play.")
    with output.progress("Trying decks") as progress:
        made = design(lexicon, Budget(), progress)
    output.message(_letters(made, len(lexicon)))
    rates = series(f"{percent(score.share)} of {rules.title}" for rules, score in made.scores.items())
    output.message(f"Quick play, with no look ahead, won {rates} ({made.scores[FourPlay].deals} deals each).")
    if made.scores[FourPlay].share < POOR:
        output.message("The list is short for shuffled cards. With --practice, every deal can be won.")
    return made.deck


def report_coach(lexicon: Lexicon, deck: Deck, deals: int, budget: Budget) -> None:
    """Let the coach play the first deals of each game, while the budget lasts, and give the score."""
    words = sample_of(lexicon)
    games = [game_for(rules, words, deck) for rules in GAMES]
    results: list[list[bool]] = [[] for _ in games]
    with output.progress("The coach is playing") as progress, suppress(OutOfBudget):
        for number in range(1, deals + 1):
            for game, wins in zip(games, results, strict=True):
                progress(sum(map(len, results)), deals * len(games))
                wins.append(coach_wins(game, number, budget))
    scores = [
        f"{Score(sum(wins), len(wins))} deals of {game.title}"
        for game, wins in zip(games, results, strict=True)
        if wins
    ]
    if scores:
        output.message(f"The coach won {series(scores)}.")


def _letters(made: Design, size: int) -> str:
    said = f"The deck spells {made.words:,} of the {counted(size, 'word')}. "
    said += f"Its hard letters are {series(made.hard)}."
    if not made.left_out:
        return said
    named = list(made.left_out[:MOST_LETTERS_NAMED])
    if len(made.left_out) > len(named):
        named.append(counted(len(made.left_out) - len(named), "other letter"))
    return f"{said} Too rare for a card: {series(named)}."
