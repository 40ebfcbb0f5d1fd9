"""What the player is told unasked. Each front end gives each kind of news its own look."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters
from fourplay.errors import MoveError, NotInList
from fourplay.games.base import AnyGame, Progress, View
from fourplay.session.session import AnySession
from fourplay.text import capitals, series
from fourplay.words.lexicon import Lexicon

STACK_SECONDS = 1

Kind = Literal[
    "gain",  # A word made, a base reached or a run taken.
    "meaning",  # Of a rare word.
    "fatal",  # The move killed an array. The front end adds its way to undo.
    "deck",  # Real cards can be kept as the player's deck. The front end adds its way to do so.
    "reminder",  # Of a move that waits, in the notation of the prompt.
    "note",
    "warning",
]


class News(NamedTuple):
    kind: Kind
    text: str


def meaning_of(word: str, lexicon: Lexicon) -> str | None:
    """As in "IBEX: a wild goat"."""
    from fourplay.words.meanings import meaning_line

    return f"{capitals(word)}: {line}" if (line := meaning_line(word, lexicon)) else None


def rare_meaning(word: str | None, lexicon: Lexicon) -> str | None:
    """The meaning of a word that the player may well not know."""
    from fourplay.words.familiarity import is_rare

    if word and word not in lexicon.never_suggested and is_rare(word, lexicon):
        return meaning_of(word, lexicon)
    return None


def gains(game: AnyGame, before: Progress, after: Progress) -> Iterator[News]:
    if made := after.gains[len(before.gains) :]:
        yield News("gain", f"{game.gain_verb} {series(made)}.")
    for word in after.words[len(before.words) :]:
        if meaning := rare_meaning(word, game.lexicon):
            yield News("meaning", meaning)


def deaths(game: AnyGame, view: View, spots: Collection[int]) -> News:
    arrays = series(f"{letters(game.arrays(view)[spot - 1])} at spot {spot}" for spot in sorted(spots))
    verdict = "is dead: no word is left for it" if len(spots) == 1 else "are dead: no words are left"
    return News("fatal", f"{arrays} {verdict}.")


def about_the_deal(session: AnySession, analyst: AnyAnalyst) -> Iterator[News]:
    """Say before play how hard a stack is, or that it has no win. A verdict on the deal is not help."""
    game = session.game
    if session.cursor or not game.dealt_as_words:
        return
    found = analyst.solve(session.state, Budget(seconds=STACK_SECONDS))
    if found.verdict == "unwinnable":
        best = f"reaches {game.results[found.best]} at best" if found.best else "reaches no base"
        yield News("warning", f"This order {best}. `fourplay plan` looks for a better one.")
    elif found.verdict == "winnable" and (description := analyst.describe_deal(session.deal.cards)):
        yield News("note", description)


def kindly(refusal: NotInList, lexicon: Lexicon) -> MoveError:
    """Tell a player whose word is real that it is the list that falls short."""
    from fourplay.words.bundled import bundled_words
    from fourplay.words.rulings import rulings

    word = refusal.word
    if lexicon.written(word) in rulings(lexicon.language).banned:
        return NotInList(f"{capitals(word)} is not in the word list, since you banned it", word)
    if lexicon.language != "en" or word not in bundled_words("large"):
        return refusal
    return NotInList(
        f"{capitals(word)} is not in the word list ({lexicon.name}), "
        "but it is a real word: the large list has it",
        word,
    )


def question(game: AnyGame, asks: Sequence[str]) -> str:
    """What to ask someone with real cards. A whole column of cards is asked for by itself."""
    count = asks.count(asks[0])
    if count == 1 and len(set(asks)) < len(asks):
        return f"What is the last card of {game.place_name(asks[0])}?"
    if count > 1:
        return f"What are the {count} face-up cards of {game.place_name(asks[0])}, from the one dealt first?"
    groups = []
    for noun, same in groupby(asks, key=lambda place: game.place_name(place).split()[0]):
        places = list(same)
        groups.append(f"{noun}s {series(places)}" if places[1:] else f"{noun} {places[0]}")
    return f"What is on {', and on '.join(groups)} now?"
