"""How a game went: for the player to read, and as a few lines to share that name no card and no word."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from fourplay.analysis import analyst_for
from fourplay.games.base import Json
from fourplay.session.answers import Answer, Line
from fourplay.session.help import Rung, highest
from fourplay.session.midend import Midend
from fourplay.session.rating import rating_search
from fourplay.session.session import AnySession
from fourplay.text import capitals, counted, series, shortened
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
MEANING_WIDTH = 71
SOLUTIONS = "Solutions"


class MadeWord(NamedTuple):
    word: str
    mark: str  # A space in Baseball, whose marks are for bases, and for a word of a solution not found.
    meaning: str


@dataclass(frozen=True, kw_only=True)
class Result(Answer):
    heading: str  # "Four Play, daily deal 2027-01-01"
    outcome: str  # "Won in 72 moves"
    marks: str
    gains: Sequence[tuple[str, str]]  # Each word, base or run, after its mark.
    glossary: Sequence[MadeWord]
    best_word: str | None
    facts: dict[str, str]  # What stands beside the outcome, under its label.
    share: str
    awaits_rating: bool  # The `result` command would add the accuracy, and how the coach did.


def rated_result(midend: Midend) -> Result:
    """The result with its rating, if the game is over. A rating names no move, so it is no help."""
    session = midend.session
    if _awaits_rating(session):
        line = session.line
        # The accuracy still reaches the statistics if the player goes straight on to another game.
        found = midend.search(rating_search(midend), lasting=session.status == "won")
        if session.line == line:
            session.rating = found
            if midend.saving and session is not midend.current:
                midend.notes += midend.file.save_earlier(session)
    return result_of(session, to_share=True)


def _awaits_rating(session: AnySession) -> bool:
    if session.game.is_puzzle:  # Its measure is the tries, and the coach always wins.
        return False
    return session.status != "playing" and session.all_known and session.rating is None


def result_of(session: AnySession, *, to_share: bool) -> Result:
    """The result as far as it is known. With `to_share`, its lines give the figures as a block to copy."""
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
    result = Result(
        data={"result": data},
        heading=heading,
        outcome=outcome,
        marks=marks,
        gains=gains,
        glossary=glossary,
        best_word=best,
        facts={label: fact for label, fact in facts.items() if fact},
        share="\n".join(share),
        awaits_rating=_awaits_rating(session),
    )
    return replace(result, lines=list(_lines(result, to_share=to_share)))


def _outcome(session: AnySession) -> str:
    verb = {"won": "Won in", "lost": "Lost after", "playing": "Unfinished after"}[session.status]
    effort = counted(session.cursor, "move")
    if session.game.is_puzzle:
        effort = "1 try" if (tries := _tries(session)) == 1 else f"{tries} tries"
    return f"{'Resigned after' if session.resigned else verb} {effort}"


def _tries(session: AnySession) -> int:
    """The tries that have failed, and this one unless it is the last of those."""
    lost = analyst_for(session.game).is_lost(session.view)
    return max(session.failed_tries + (not lost), 1)


def _solutions(session: AnySession) -> list[tuple[str, ...]]:
    """A puzzle's answers, once it is solved or given up."""
    settled = session.status == "won" or session.resigned
    return analyst_for(session.game).solutions(session.states[0]) if settled else []


def _lines(result: Result, *, to_share: bool) -> Iterator[Line]:
    for word, mark, meaning in result.glossary:
        yield Line(shortened(meaning, MEANING_WIDTH), f"{mark} {capitals(word)}")
    if to_share:
        if solutions := result.facts.get(SOLUTIONS):
            yield Line(f"{SOLUTIONS}: {solutions}.")
        best = f"Your best word was {capitals(result.best_word)}. " if result.best_word else ""
        yield Line(f"{best}To share:", tone="quiet")
        yield from (Line(row, tone="verbatim") for row in result.share.splitlines())
    else:
        yield Line(f"{result.marks}  {LEGEND}", tone="verbatim")
        yield from (Line(fact, label) for label, fact in result.facts.items())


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
    if (rating := session.rating) is None:
        return ""
    if not rating.coach_won:
        return f"lost ({rating.coach_standing})"
    return "won too" if session.status == "won" else "won"


def _best_word(words: Sequence[str], lexicon: Lexicon) -> str | None:
    """The word whose letters are hardest to place: the fewer words hold a letter, the more it is worth."""
    counts = Counter("".join(lexicon))
    return min(words, key=lambda word: math.prod(counts[letter] for letter in word), default=None)
