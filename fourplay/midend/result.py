"""How a game went: for the player to read, and as a few lines to share that name no card and no word."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, repeat
from typing import NamedTuple

from fourplay.catalog import analyst_for
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame, Json, notation
from fourplay.midend.answers import Answer
from fourplay.play.assistance import Cause, Rung, highest
from fourplay.play.rating import awaits_rating
from fourplay.play.session import AnySession
from fourplay.records import record_store
from fourplay.records.game_records import best_result
from fourplay.text import capitals, counted, series
from fourplay.words.lexicon import Lexicon
from fourplay.words.meanings import meaning_line

# For each word, base or run, by the most help that it took. They differ in shape, so they need no colour.
MARKS: dict[Rung | None, str] = {None: "■", "nudge": "▣", "clue": "▣", "word": "□", "move": "□"}
NOT_REACHED = "·"
LEGEND = "■ found alone  ▣ after a nudge or clue  □ shown"
HELP_NAMES: dict[Rung, str] = {
    "nudge": "a nudge",
    "clue": "a clue",
    "word": "some words were shown",
    "move": "moves were shown",
}
CAUSE_NAMES: dict[Cause, str] = {
    "undo": "an undo",
    "chance": "a win chance",
    "verdict": "the solver's verdict",
    "rescue": "a rescue",
    "review": "a review",
    "hand": "the open hand",
    "plans": "plans for a round",
    "solutions": "the solutions",
}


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
    solutions: Sequence[Sequence[str]]  # Of a puzzle, each as its words.
    share: str
    to_share: bool  # The player is likely to want `share`.
    awaits_rating: bool  # The `result` command would add the accuracy, and how the coach did.


def result_of(session: AnySession, *, to_share: bool) -> Result:
    """The result as far as it is known."""
    progress, lexicon, rating = session.progress, session.game.lexicon, session.rating
    rungs, had = list(_help_for_gains(session)), session.help
    gains = [(MARKS[rung], gain) for gain, rung in zip(progress.gains, rungs, strict=True)]
    mark_of = {gain: mark for mark, gain in gains}
    glossary = [
        MadeWord(word, mark_of.get(capitals(word), " "), meaning_line(word, lexicon) or "")
        for word in progress.words
    ]
    found = [made.word for made in glossary if made.mark != MARKS["word"]]
    best = _best_word([word for word in found if word not in lexicon.never_suggested], lexicon)
    house_words, outcome, solutions = session.house_words_made, _outcome(session), solutions_of(session)
    unmade = (word for word in dict.fromkeys(chain(*solutions)) if word not in progress.words)
    glossary += [MadeWord(word, " ", meaning_line(word, lexicon) or "") for word in unmade]

    heading = f"{session.game.title}, {session.deal_name}"
    marks = "".join(mark for mark, _ in gains).ljust(progress.total, NOT_REACHED)
    accuracy = f"{rating.accuracy:.0%}" if rating and rating.accuracy is not None else ""
    public = {
        "Help": help_in_words(type(session.game), had.most, had.causes, assisted=had.assisted),
        "Level": session.help.level or "",
        "Replay": "these cards were played before" if session.replay else "",
        "The coach": _coach_result(session),
    }
    shared = public | {"House rule": f"{counted(len(house_words), 'word')} allowed" if house_words else ""}
    share = [
        f"fourplay: {heading}",
        f"{marks} {progress.standing}",
        f"{outcome}, {accuracy} accurate" if accuracy else outcome,
    ]
    share += [f"{label}: {fact}" for label, fact in shared.items() if fact]
    facts = {
        "Your best": _best_result(session),
        "Accuracy": accuracy,
        "Best word": capitals(best or ""),
        **public,
    }
    facts["House rule"] = f"{series(map(capitals, house_words))} allowed" if house_words else ""
    data: Json = {
        "accuracy": rating.accuracy if rating else None,
        "coach_won": rating.coach_won if rating else None,
        "help": rungs,
        "assisted": session.help.assisted,
        "replay": session.replay,
        "words": list(map(lexicon.written, progress.words)),
        "best_word": best and lexicon.written(best),
        "house_words": list(map(lexicon.written, house_words)),
        "share": "\n".join(share),
    }
    if session.game.is_puzzle:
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
        solutions=[list(map(capitals, words)) for words in solutions],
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
    reached = session.game.result(session.state)
    if reached and session.status == "lost":  # Each base is something to be proud of.
        return f"Reached {session.game.results[reached]} in a game of {effort}"
    return f"{'Resigned after' if session.resigned else verb} {effort}"


def _best_result(session: AnySession) -> str:
    """The furthest that the player has come, in a game that has more results than won and lost."""
    game = session.game
    if not game.results:
        return ""
    results = [game.result(session.state)]
    with suppress(BadInput):
        results += record_store.results_reached(game.name)
    return game.results.get(best_result(type(game), results) or "", "")


def failed_try(session: AnySession) -> str | None:
    """A name for this try at a puzzle, if it has failed. The same losing moves have the same name."""
    game, analyst = session.game, analyst_for(session.game)
    if not analyst.is_lost(session.view):
        return session.id if session.resigned else None
    losing = next(at for at, state in enumerate(session.states) if analyst.is_lost(game.view(state)))
    return notation(session.played[:losing])


def _tries(session: AnySession) -> int:
    """The tries that have failed, and this one."""
    return len({*session.help.failed_tries, failed_try(session)})


def solutions_of(session: AnySession) -> list[tuple[str, ...]]:
    """A puzzle's answers, once it is solved or given up."""
    return analyst_for(session.game).solutions(session.states[0]) if session.is_settled else []


def _help_for_gains(session: AnySession) -> Iterator[Rung | None]:
    """The most help that each word, base or run took. Two bases that one move reaches share theirs."""
    game, had, given = session.game, session.help, session.given
    steps = [game.progress(game.view(state)) for state in session.states[: session.cursor + 1]]
    before = steps[0]
    # Nothing is known of how a word was found before a real game was joined, so it earns no credit.
    yield from repeat("word", len(before.gains))
    for now in steps:
        gains = range(len(before.gains), len(now.gains))
        if gains:
            words = now.words[len(before.words) :]
            rungs = [*map(had.by_gain.get, gains), *map(had.by_word.get, words)]
            yield from repeat(highest(*rungs) if set(given.words).isdisjoint(words) else "word", len(gains))
            before = now


def help_in_words(rules: type[AnyGame], most: Rung | None, causes: Sequence[Cause], *, assisted: bool) -> str:
    names = HELP_NAMES if rules.uses_words else HELP_NAMES | {"word": "a card was named"}
    had = [names[most]] if most else []
    had += [CAUSE_NAMES[cause] for cause in causes]
    if not assisted:
        return "; ".join(had) or "none"
    return f"{'; '.join(had)} (assisted)" if had else "assisted"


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
