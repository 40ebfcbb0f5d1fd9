"""Make `endgames.txt`, or with `--replacements` `endgame_replacements.txt`, for `fourplay/games/`.

Both are fixed for ever, since deal numbers and days stand for their lines. With the same word lists this
script makes the same files. With others it makes other puzzles, which must not replace those released.
docs/methods.md has the method.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import reduce
from itertools import islice
from pathlib import Path

from fourplay.analysis.endgame.solver import CardsLeft, Words, splits, wins
from fourplay.analysis.four_play.viable import ready_words
from fourplay.analysis.search import Budget
from fourplay.cards.letters import word_of
from fourplay.games.endgame import EMPTY, EndgamePuzzle, first_edition
from fourplay.games.four_play import FourPlay, FourPlayState
from fourplay.games.four_play_moves import PILES, SPOTS, Sources, assemble
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import everyday
from fourplay.words.meanings import clue

# From Monday to Sunday: the grade, how many words a puzzle may have, and its score.
WEEK = (
    ("easy", (3,), range(1, 3)),
    ("easy", (3,), range(3, 5)),
    ("medium", (3, 4), range(5, 7)),
    ("medium", (3, 4), range(7, 8)),
    ("medium", (4,), range(8, 10)),
    ("hard", (4, 4, 5), range(10, 12)),
    ("hard", (4, 5), range(12, 99)),
)
MOST_SOLUTIONS = 3
MOST_SPLITS = 4  # Into everyday words. Nearly all can be played, so more would seldom make a puzzle.
SHUFFLES = 12  # Of one set of letters, before another is drawn.
HARD_LETTERS = "jjjqxxxzzz"

GAME = FourPlay()
DECK = Counter(word_of(GAME.deck.cards))
UNSAID = GAME.lexicon.never_suggested


class Vocabulary:
    """The words that puzzles are made of."""

    def __init__(self, known: Iterable[str]) -> None:
        self.everyday = sorted(known)
        self.tempting = set(self.everyday) - UNSAID
        self.clued = set(filter(clue, self.tempting))
        self.seeds = [word for word in sorted(self.clued) if not word.endswith("s") or word.endswith("ss")]
        self.holding = {letter: [word for word in self.seeds if letter in word] for letter in "jqxzvkw"}


def draw_cards(dice: random.Random, count: int, known: Vocabulary) -> tuple[list[str], list[str]]:
    """Begun arrays and loose letters, from words that the deck can spell. Longer puzzles are more awkward."""
    while True:
        hard = [dice.choice(HARD_LETTERS), *dice.sample("jxzvvkw", count - 3)]
        words = [dice.choice(known.holding[letter]) for letter in hard] + dice.sample(known.seeds, 2)
        if Counter("".join(words)) <= DECK:
            break
    arrays: list[str] = []
    loose: list[str] = []
    for word in dice.sample(words, count):
        # An array of three nearly names its word, so only the first may be one.
        length = dice.choice((2, 2, 3) if not arrays else (2, 2, 0)) if len(arrays) < count - 1 else 0
        start = dice.choice((0, dice.randint(0, 4 - length)))
        arrays += [word[start : start + length]] if length else []
        loose += word[:start] + word[start + length :]
    dice.shuffle(loose)
    while len(arrays) < dice.choice((3, 3, 4)):
        arrays.append(loose.pop())
    return arrays + [""] * (len(SPOTS) - len(arrays)), loose


def lay_out(dice: random.Random, arrays: list[str], loose: list[str]) -> CardsLeft | None:
    """The cards in uneven piles, unless they happen to spell something offensive."""
    piles = [""] * len(PILES)
    for letter in dice.sample(loose, len(loose)):
        piles[dice.randrange(len(PILES))] += letter
    heights, field = sorted(map(len, piles)), dice.sample(arrays, len(arrays))
    if not heights[1] or heights[-1] - heights[0] < 2 or heights[-1] > 5:
        return None
    tops = "".join(pile[-1:] for pile in piles)
    in_sight = " ".join([*piles, *(pile[::-1] for pile in piles), tops, "".join(field)])
    if any(word in in_sight or word[:3] in field for word in UNSAID):
        return None
    return CardsLeft(tuple(piles), tuple(field))


def state_of(puzzle: CardsLeft) -> FourPlayState:
    return FourPlayState(*(tuple(tuple(cards.upper()) for cards in row) for row in puzzle))


def can_win(
    state: FourPlayState, ways: list[Sources], sets_for: Callable[[CardsLeft], Iterable[Words]]
) -> bool:
    """Does one of these ways to make a word leave a win with one of the sets?"""
    made = (CardsLeft.of(reduce(GAME.apply, assemble(way, state.field) or [], state)) for way in ways)
    return any(any(wins(after, sets_for(after), Budget())) for after in made)


def score(puzzle: CardsLeft, sets: list[Words], known: Vocabulary) -> int | None:
    """How much a person must see, or None if this is no puzzle. `sets` are its splits into everyday words."""
    ready = ready_words(GAME, GAME.view(state := state_of(puzzle)))
    if not (tempting := known.tempting.intersection(ready)) or not UNSAID.isdisjoint(ready):
        return None
    found = list(islice(wins(puzzle, sets, Budget()), MOST_SOLUTIONS + 1))
    used = {word for win in found for word in win.words}
    if not (1 <= len(found) <= MOST_SOLUTIONS and used <= known.clued):
        return None
    winning = [tuple(sorted(win.words)) for win in found]
    good = {word for word in tempting & used if can_win(state, ready[word], lambda _: winning)}
    waiting = min(win.waiting for win in found)
    return 4 * (len(sets[0]) - 3) + min(len(tempting - good), 3) + 2 * (not good) + min(waiting, 8)


def has_trap(puzzle: CardsLeft, known: Vocabulary) -> bool:
    """Does some ready everyday word lose however it is made, even for a player who knows the whole list?"""
    ready = ready_words(GAME, GAME.view(state := state_of(puzzle)))
    return not all(
        can_win(state, ready[word], lambda after: splits(after, GAME.lexicon, Budget()))
        for word in sorted(known.tempting.intersection(ready))
    )


def puzzles(
    dice: random.Random, wanted: list[int], known: Vocabulary, seen: set[str]
) -> list[list[CardsLeft]]:
    """So many for each day of the week. No two have the same letters, and none has those of `seen`."""
    days: list[list[CardsLeft]] = [[] for _ in WEEK]
    while short := [day for day, made in enumerate(days) if len(made) < wanted[day]]:
        arrays, loose = draw_cards(dice, dice.choice(WEEK[dice.choice(short)][1]), known)
        cards = CardsLeft(("".join(loose),), tuple(arrays))
        if (letters := "".join(sorted(cards.letters))) in seen:
            continue
        if len(sets := list(islice(splits(cards, known.everyday, Budget()), MOST_SPLITS + 1))) > MOST_SPLITS:
            continue
        for puzzle in filter(None, (lay_out(dice, arrays, loose) for _ in range(SHUFFLES))):
            points = score(puzzle, sets, known)
            if (suited := [day for day in short if points in WEEK[day][2]]) and has_trap(puzzle, known):
                days[suited[0]].append(puzzle)
                seen.add(letters)
                break
    return days


def line(grade: str, puzzle: CardsLeft) -> str:
    places = (*(pile[::-1] for pile in puzzle.piles), *puzzle.field)
    return " ".join([grade, *(cards.upper() or EMPTY for cards in places)]) + "\n"


def all_puzzles(daily_weeks: int, numbered_weeks: int) -> str:
    """These were made while the oddities still counted as everyday words."""
    dice, known = random.Random(1), Vocabulary(everyday(GAME.lexicon).union(bundled_words("oddities")))
    days = puzzles(dice, [daily_weeks + numbered_weeks] * len(WEEK), known, set())
    for made in days:
        dice.shuffle(made)
    grades = [grade for grade, _, _ in WEEK]
    weeks = ["".join(map(line, grades, week)) for week in zip(*days, strict=True)]
    weeks.insert(daily_weeks, "\n")
    return "".join(weeks)


def replacements() -> str:
    """A puzzle of the same weekday for each day's that needs an oddity, after that one's place."""
    dice, known = random.Random(2), Vocabulary(everyday(GAME.lexicon))
    days, numbered = (
        [CardsLeft.of(EndgamePuzzle().start(deal)) for deal in part] for part in first_edition()
    )
    odd = [
        place
        for place, puzzle in enumerate(days)
        if not any(wins(puzzle, splits(puzzle, known.tempting, Budget()), Budget()))
    ]
    weekdays = [place % len(WEEK) for place in odd]
    seen = {"".join(sorted(puzzle.letters)) for puzzle in days + numbered}
    made = puzzles(dice, [weekdays.count(day) for day in range(len(WEEK))], known, seen)
    for each in made:
        dice.shuffle(each)
    pairs = zip(odd, weekdays, strict=True)
    return "".join(f"{place} {line(WEEK[day][0], made[day].pop())}" for place, day in pairs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--daily", type=int, default=522, metavar="WEEKS", help="ten years by default")
    parser.add_argument("--numbered", type=int, default=150, metavar="WEEKS")
    parser.add_argument("--replacements", action="store_true", help="for the days that need an oddity")
    given = parser.parse_args()
    text = replacements() if given.replacements else all_puzzles(given.daily, given.numbered)
    given.output.write_text(text, encoding="utf-8", newline="\n")
    print(f"{len(text.splitlines()):,} lines in {time.process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
