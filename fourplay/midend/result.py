"""How a game went: for the player to read, and as a few lines to share that name no card and no word."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from fourplay.catalog import analyst_for
from fourplay.games.base import Json
from fourplay.midend.answers import Answer
from fourplay.play.assistance import Rung, highest
from fourplay.play.rating import awaits_rating
from fourplay.play.session import AnySession
from fourplay.text import capitals, counted, series
from fourplay.words.lexicon import Lexicon
from fourplay.words.meanings import meaning_line

# For each word, base or run, by the most help that it took. They differ in shape, so they need no colour.
MARKS: dict[Rung | None, str] = {None: "■", "nudge": "▣", "clue": "▣", "word": "□", "move": "□"}
NOT_REACHED = "·"
LEGEND = "■ found alone  ▣ after a nudge or clue  □ shown"
HELP_NAMES: dict[Rung, str] = {
    "nudge": "with nudges",
    "clue": "with clues",
    "word": "with words shown",
    "move": "with moves shown",
}
SOLUTIONS = "Solutions"


class MadeWord(NamedTuple):
    word: str
    mark: str  # A space in Baseball, whose marks are for bases, and for a word of a solution not found.
    meaning: str


class Result(Answer):
    """It has no lines: each front end has its own way to show it."""

    heading: str  # "Four Play, daily deal 2027-01-01"
    outcome: str  # "Won in 72 moves"
    marks: str
    gains: Sequence[tuple[str, str]]  # Each word, base or run, after its mark.
    glossary: Sequence[MadeWord]
    best_word: str | None
    facts: dict[str, str]  # What stands beside the outcome, under its label.
    share: str
    to_share: bool  # The player is likely to want `share`.
    awaits_rating: bool  # The `result` command would add the accuracy, and how the coach did.


def result_of(session: AnySession, *, to_share: bool) -> Result:
    """The result as far as it is known."""
    progress, lexicon, rating = session.progress, session.game.lexicon, session.rating
    rungs = list(_help_for_gains(session))
    gains = [(MARKS[rung], gain) for gain, rung in zip(progress.gains, rungs, strict=True)]
    mark_of = {gain: mark for mark, gain in gains}
    glossary = [
        MadeWord(word, mark_of.get(capitals(word), " "), meaning_line(word, lexicon) or "")
        for word in progress.words
    ]
    found = [made.word for made in glossary if made.mark != MARKS["word"]]
    best = _best_word([word for word in found if word not in lexicon.never_suggested], lexicon)
    house_words, outcome, solutions = session.house_words_made, _outcome(session), _solutions(session)
    unmade = (word for word in dict.fromkeys(chain(*solutions)) if word not in progress.words)
    glossary += [MadeWord(word, " ", meaning_line(word, lexicon) or "") for word in unmade]

    heading = f"{session.game.title}, {session.deal_name}"
    marks = "".join(mark for mark, _ in gains).ljust(progress.total, NOT_REACHED)
    accuracy = f"{rating.accuracy:.0%}" if rating and rating.accuracy is not None else ""
    public = {"Help": _help_taken(session), "The coach": _coach_result(session)}
    shared = public | {"House rule": f"{counted(len(house_words), 'word')} allowed" if house_words else ""}
    share = [
        f"fourplay: {heading}",
        f"{marks} {progress.standing}",
        f"{outcome}, {accuracy} accurate" if accuracy else outcome,
    ]
    share += [f"{label}: {fact}" for label, fact in shared.items() if fact]
    facts = {"Accuracy": accuracy, "Best word": capitals(best or ""), **public}
    facts["House rule"] = f"{series(map(capitals, house_words))} allowed" if house_words else ""
    data: Json = {
        "accuracy": rating.accuracy if rating else None,
        "coach_won": rating.coach_won if rating else None,
        "help": rungs,
        "words": list(map(lexicon.written, progress.words)),
        "best_word": best and lexicon.written(best),
        "house_words": list(map(lexicon.written, house_words)),
        "share": "\n".join(share),
    }
    if session.game.is_puzzle:
        facts[SOLUTIONS] = "; ".join(capitals(" ".join(words)) for words in solutions)
        grade = session.game.grade(session.deal.cards)
        data |= {"grade": grade, "tries": _tries(session), "solutions": list(map(list, solutions))}
    return Result(
        data={"result": data},
        heading=heading,
        outcome=outcome,
        marks=marks,
        gains=gains,
        glossary=glossary,
        best_word=best,
        facts={label: fact for label, fact in facts.items() if fact},
        share="\n".join(share),
        to_share=to_share,
        awaits_rating=awaits_rating(session),
    )


def _outcome(session: AnySession) -> str:
    verb = {"won": "Won in", "lost": "Lost after", "playing": "Unfinished after"}[session.status]
    effort = counted(session.cursor, "move")
    if session.game.is_puzzle:
        tries = _tries(session)
        effort = "1 try" if tries == 1 else f"{tries} tries"
    return f"{'Resigned after' if session.resigned else verb} {effort}"


def _tries(session: AnySession) -> int:
    """The tries that have failed, and this one unless it is the last of those."""
    if analyst_for(session.game).is_lost(session.view):
        return max(session.failed_tries, 1)
    return session.failed_tries + 1


def _solutions(session: AnySession) -> list[tuple[str, ...]]:
    """A puzzle's answers, once it is solved or given up."""
    return analyst_for(session.game).solutions(session.states[0]) if session.is_settled else []


def _help_for_gains(session: AnySession) -> Iterator[Rung | None]:
    """The most help that each word, base or run took."""
    game, progress, had = session.game, session.progress, session.help
    before_joining = len(game.progress(game.view(session.states[0])).gains)
    for index, gain in enumerate(progress.gains):
        word = next((word for word in progress.words if capitals(word) == gain), "")
        # Nothing is known of how a word was found before a real game was joined, so it earns no credit.
        yield "word" if index < before_joining else highest(had.by_gain.get(index), had.by_word.get(word))


def _help_taken(session: AnySession) -> str:
    """The most that the game had, as in "player level, with clues, unassisted"."""
    had = session.help
    parts = [f"{had.level} level"] if had.level else []
    if had.most and (had.level, had.most) != ("learner", "word"):  # That level shows words all the time.
        parts.append(HELP_NAMES[had.most])
    return ", ".join([*parts, "assisted" if had.assisted else "unassisted"])


def _coach_result(session: AnySession) -> str:
    rating = session.rating
    if rating is None:
        return ""
    if not rating.coach_won:
        return f"lost ({rating.coach_standing})"
    return "won too" if session.status == "won" else "won"


def _best_word(words: Sequence[str], lexicon: Lexicon) -> str | None:
    """The word whose letters are hardest to place: the fewer words hold a letter, the more it is worth."""
    counts = Counter("".join(lexicon))
    return min(words, key=lambda word: math.prod(counts[letter] for letter in word), default=None)
