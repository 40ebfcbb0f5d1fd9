"""Design a deck for each of six languages, and follow the coach with it. Or do the same for practice deals.

The lists are Debian's: apt install wspanish wswedish wngerman wfrench witalian hunspell-ru
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import random
import time

from fourplay.analysis.practice import practice_deal
from fourplay.analysis.search import Budget
from fourplay.analysis.survey import wilson
from fourplay.catalog import analyst_for
from fourplay.dictionary.deck_design import design
from fourplay.dictionary.fit import coach_wins, game_for
from fourplay.dictionary.lists import all_words
from fourplay.dictionary.playable import GAMES
from fourplay.dictionary.read_options import ReadOptions
from fourplay.words.lexicon import bundled

LISTS = {
    "es": "/usr/share/dict/spanish",
    "sv": "/usr/share/dict/swedish",
    "de": "/usr/share/dict/ngerman",
    "fr": "/usr/share/dict/french",
    "it": "/usr/share/dict/italian",
    "ru": "/usr/share/hunspell/ru_RU.dic",
}
PRACTICE_SIZES = (13, 20, 108, 500)


def share(wins: list[bool]) -> str:
    low, high = wilson(sum(wins), len(wins))
    return f"{sum(wins)} of {len(wins)}, {sum(wins) / len(wins):.0%} ({low:.0%} to {high:.0%})"


def designed(language: str, numbers: range) -> None:
    """The design plays shuffles of its own, never numbered deals, so none of these has shaped the deck."""
    lexicon = all_words(LISTS[language], ReadOptions(language=language))
    started = time.process_time()
    made = design(lexicon, Budget())
    print(
        f"{language}: {made.words} of {len(lexicon)} words, designed in {time.process_time() - started:.0f} s"
    )
    print("  " + " ".join(letters for _, letters in made.deck.suits))
    for rules in GAMES:
        game = game_for(rules, lexicon, made.deck)
        wins = [coach_wins(game, number, Budget()) for number in numbers]
        print(f"  {rules.title}: {share(wins)}; quick play {made.scores[rules].share:.0%}", flush=True)


def practised(size: int, numbers: range) -> None:
    """Each deal has a list of its own, drawn from the common list."""
    common = bundled("common").suggestible
    for rules in GAMES:
        wins = []
        for number in numbers:
            lexicon = common.replaced(random.Random(number).sample(common.words, size))
            game, cards, _ = practice_deal(rules, lexicon, number)
            analyst, state = analyst_for(game), game.start(cards)
            while move := analyst.hint(game.view(state)).move:
                state = game.apply(state, move)
            wins.append(game.status(state) == "won")
        print(f"practice, {size} words, {rules.title}: {share(wins)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(LISTS)} or practice; by default all"
    )
    parser.add_argument("--first", type=int, default=1, help="the first deal number")
    parser.add_argument("--deals", type=int, default=50, help="how many deals of each game")
    given = parser.parse_args()
    if unknown := set(given.parts) - {*LISTS, "practice"}:
        parser.error(f"there is no part called {min(unknown)}")
    numbers = range(given.first, given.first + given.deals)
    for part in given.parts or [*LISTS, "practice"]:
        if part == "practice":
            for size in PRACTICE_SIZES:
                practised(size, numbers)
        else:
            designed(part, numbers)


if __name__ == "__main__":
    main()
