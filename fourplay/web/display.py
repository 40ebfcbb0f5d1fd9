"""A reply as the JSON that the page draws. static/types.js has its shape.

Each field is named here, and cards come only from a scene's layout. A view or an answer's `data` may hold
Baseball's stack, so neither is ever sent.
"""

import re
import time
import unicodedata
from collections.abc import Iterable
from functools import singledispatch
from itertools import groupby

from fourplay.cards.letters import is_chili
from fourplay.dictionary.lists import list_names
from fourplay.errors import Note, Remedy, with_advice
from fourplay.games.base import UNKNOWN, Json, Move
from fourplay.games.four_play import FourPlay
from fourplay.games.scorpion import RANKS, SUIT_NAMES, SUITS, card_name, target
from fourplay.session import records, spoken
from fourplay.session.answers import Answer, Line, some_words
from fourplay.session.chart import chart_scale
from fourplay.session.commands import Rules
from fourplay.session.lessons import LESSONS
from fourplay.session.lobby import Lobby
from fourplay.session.reply import Reply
from fourplay.session.result import LEGEND, Result
from fourplay.session.retry import WAYS_ON
from fourplay.session.review import Reviewed
from fourplay.session.scene import LOST_TRY, WAYS_BACK, AnyScene
from fourplay.session.uploads import WAY_NAMES, Checked
from fourplay.text import capitals, sentence, written

# The commands of the table that the page may send, with words as a player would type them.
TYPED = (
    "show", "undo", "redo", "restart", "replay", "rescue", "resign", "allow", "hand", "correct", "remember",
    "hint", "follow", "words", "plans", "define", "review", "result", "new", "daily", "again", "baseball",
    "reorder", "retry", "resume", "level", "stats", "calendar", "wordbook", "rules",
)  # fmt: skip
READ_OPTIONS = ("column", "sheet", "format", "language", "fold-accents", "keep-capitals")
SHELL_OPTIONS = {"save", "show-offensive", "timeout", "toml"}  # A remedy with one is of no use here.
PLACEHOLDERS = ("N", "NAME", "CODE", "WORDS", "LETTERS")  # In a remedy, for the player to fill in.
WORDS_AT_A_SPOT = 4
# A restarted server numbers its replies above those that an open page has had.
FIRST_SERIAL = time.time_ns() // 1000


def reply(found: Reply) -> Json:
    error = found.error.note if found.error else None
    if error and found.choices:
        error = Note(found.question)
    return {
        "serial": FIRST_SERIAL + found.serial,
        "table": _table(found, found.scene) if found.scene and not found.aside else None,
        "notes": list(map(note, found.notes)),
        "error": error and note(error._replace(text=sentence(error.text) if error.text else "")),
        "choices": [
            {"label": label, "request": {"command": "choose", "number": number}}
            for number, label in enumerate(found.choices if error else (), 1)
        ],
        "answer": _answer(found.answers[-1]) if found.answers else None,
    }


def note(told: Note) -> Json:
    """A remedy that the page can take is a button. One for the shell is left out, and the rest are text."""
    advice = (way.advice for way in told.remedies if not (_request(way) or _needs_the_shell(way)))
    return {"text": with_advice(told.text, advice), "kind": told.kind, "offers": _offers(told.remedies)}


def _needs_the_shell(way: Remedy) -> bool:
    return bool(way.command and way.command not in TYPED) or not SHELL_OPTIONS.isdisjoint(way.options)


def _offers(remedies: Iterable[Remedy]) -> list[Json]:
    return [{"label": way.advice, "request": request} for way in remedies if (request := _request(way))]


def _request(way: Remedy) -> Json | None:
    command, options = way.command, way.options
    if command == "correct" or set(PLACEHOLDERS) & {*way.arguments, *options.values()}:
        return None
    if command in TYPED and not any(options.values()):
        return {"command": command, "words": [*way.arguments, *options]}
    if command == "play" and "practice" in options and options["words"] in list_names():
        return {"command": "deal", "game": FourPlay.name, "words": options["words"], "practice": True}
    if not command and options and options.keys() <= set(READ_OPTIONS):
        return {"command": "upload", "options": dict(options)}
    return None


def _lines(lines: Iterable[Line]) -> list[Json]:
    return [line._asdict() for line in lines]


def _table(found: Reply, scene: AnyScene) -> Json:
    advice, lesson = scene.advice, scene.lesson
    typed = [{"label": label, "request": {"command": "move", "text": text}} for text, label in scene.answers]
    return {
        "scene": _scene(scene),
        "address": found.address,
        "position": found.position,
        "actions": [name for name in found.actions if name in TYPED],
        "advice": _lines(advice.lines()) if advice else [],
        "aids": list(_aids(scene)),
        "thinking": scene.thinking,
        "awaits_aid": scene.awaits_aid,
        "lost": note(Note(LOST_TRY, WAYS_BACK, "dead")) if scene.lost else None,
        "question": scene.question,
        "cards_asked": sum(place in scene.layout for place in scene.asks),
        "answers": typed + _offers(WAYS_ON if scene.second_try else ()),
        "keys": _keys(scene) if scene.question else [],
        "lesson": lesson
        and {"title": lesson.title, "text": lesson.text, "steps": lesson.steps, "done": lesson.steps_done},
        "guide": _guide(scene),
        "notation": scene.game.examples,
        "ending": scene.ending,
        "settled": found.settled,
        "result": found.result and _answer(found.result),
        "next_steps": _offers(found.next_steps),
        "invitation": found.invitation,
        "unsaved": found.unsaved and f"Not saved. {found.unsaved.problem} Each move tries again.",
    }


def _guide(scene: AnyScene) -> str:
    """How to move by touch."""
    if scene.layout.get("turned"):
        return "Tap a marked place for the turned card, or drag it there."
    if scene.game.has_hand:
        return "Tap a card of the hand to slide to it and turn it."
    if scene.game.uses_words:
        return "Tap a card and then a marked place, or tap letters in order to spell a word."
    return "Tap a card and then a marked place. Or tap it twice, and it goes where it fits."


def _scene(scene: AnyScene) -> Json:
    game, lexicon = scene.game, scene.game.lexicon
    shown = {card for cards in scene.layout.values() for card in cards}
    return {
        "game": game.name,
        "title": game.title,
        "deal": scene.deal,
        "status": scene.view.status,
        "standing": scene.progress.standing,
        "gains": len(scene.progress.gains),
        "total": scene.progress.total,
        "made": list(map(_word, scene.progress.words)),
        "milestones": list(game.results.values()),
        "language": lexicon.language,
        "right_to_left": game.uses_words and unicodedata.bidirectional(game.deck.cards[0][0]) in ("R", "AL"),
        "layout": {place: list(map(written, held)) for place, held in scene.layout.items()},
        "titles": {place: spoken.place_title(game, place) for place in scene.layout},
        "spoken": {place: spoken.place_in_words(scene, place) for place in scene.layout},
        "card_names": {card: spoken.card_in_words(game, card) for card in shown},
        "tucked": [] if game.uses_words else _inside_runs(scene),
        "moves": list(map(_move, scene.moves)),
        "advised": scene.advised and _move(scene.advised),
        "learner": scene.aids.viable_words,
        "may_type_words": game.uses_words and scene.may_type_words,
        "dead": scene.dead,
        "unseen": [(card, len(list(same))) for card, same in groupby(sorted(scene.unseen, key=is_chili))],
        "words": {
            array.spot: some_words(array.for_people, lexicon, WORDS_AT_A_SPOT) for array in scene.words.arrays
        },
    }


def _word(word: str) -> str:
    """In capitals. Hebrew has none, and keeps its final letters."""
    return written(capitals(word))


def _move(move: Move) -> Json:
    return {"action": move.action, "source": move.source, "target": move.target, "count": move.count}


def _inside_runs(scene: AnyScene) -> list[str]:
    """Cards in the middle of a run need little room: they cannot move, and their neighbours name them."""
    threes = (
        three for cards in scene.layout.values() for three in zip(cards, cards[1:], cards[2:], strict=False)
    )
    return [
        card
        for under, card, over in threes
        if UNKNOWN not in (card, over) and (target(over), target(card)) == (card, under)
    ]


def _aids(scene: AnyScene) -> Iterable[Json]:
    if scene.layout.get("stack"):
        yield Line("Study the words: your first move hides them.")._asdict()
    if scene.ready:
        yield Line(some_words(scene.ready, scene.game.lexicon, WORDS_AT_A_SPOT), "Ready", "words")._asdict()
    elif scene.word_ready:
        yield Line(spoken.WORD_READY, tone="good")._asdict()
    gauges = {"Win chance": scene.win_chance, "Position": scene.light}
    yield from (Line(text, label)._asdict() for label, text in gauges.items() if text)


def _keys(scene: AnyScene) -> list[Json]:
    """The pad for naming real cards. A key that `ends` a card lets one card be sent with no Enter."""
    game = scene.game
    if not game.uses_words:
        ranks = [{"text": card_name(rank), "name": card_name(rank), "ends": False} for rank in RANKS]
        signs = zip(SUITS, "♣♦♥♠", strict=True)
        return ranks + [{"text": sign, "name": SUIT_NAMES[suit], "ends": True} for suit, sign in signs]
    hot = any(map(is_chili, game.unseen(scene.view)))
    letters = [
        {"text": letter, "name": letter, "ends": not hot}
        for letter in sorted(capitals("".join(game.deck.alphabet)))
    ]
    return letters + [{"text": "*", "name": spoken.CHILI, "ends": True}] * hot


def _answer(answer: Answer) -> Json:
    return {"lines": _lines(answer.lines), "offers": _offers(answer.offers)} | _details(answer)


@singledispatch
def _details(answer: Answer) -> Json:
    """What the page draws beyond the lines."""
    return {}


@_details.register
def _result(answer: Result) -> Json:
    plain = ("heading", "outcome", "marks", "facts", "share", "awaits_rating")
    words = [made._asdict() | {"word": _word(made.word)} for made in answer.glossary]
    return {name: getattr(answer, name) for name in plain} | {"words": words, "legend": LEGEND}


@_details.register
def _rules(answer: Rules) -> Json:
    """Whole paragraphs, for the page to wrap."""
    lines = []
    for paragraph in re.split(r"\n\n|\n(?=  \S)", answer.data["rules"]):
        term, text = paragraph.strip().split("  ", 1) if paragraph.startswith(" ") else ("", paragraph)
        lines.append(Line(" ".join(text.split()), term))
    return {"lines": _lines(lines)}


@_details.register
def _review(answer: Reviewed) -> Json:
    frames = [
        {
            "scene": _scene(frame.scene) | {"advised": frame.marked and _move(frame.marked)},
            "standing": frame.standing,
            "lines": _lines(frame.lines),
            "offers": _offers(frame.offers),
        }
        for frame in answer.frames
    ]
    return {
        "scale": chart_scale(answer.review)._asdict(),
        "chances": answer.review.chances,
        "mistakes": [mistake.position for mistake in answer.review.mistakes],
        "frames": frames,
        "moments": [moment._asdict() for moment in answer.moments],
    }


@_details.register
def _lobby(answer: Lobby) -> Json:
    dailies = [
        {"game": rules.name, "title": rules.title, "summary": rules.summary}
        | {"sign": records.DAY_SIGNS[mark] if mark else "", "standing": standing, "streak": streak}
        for rules, mark, standing, streak in answer.dailies
    ]
    lessons = [
        {"game": each.rules.name, "title": each.rules.title, "teaches": each.teaches} for each in LESSONS
    ]
    plain = {"today": str(answer.today), "in_play": answer.in_play, "newcomer": answer.newcomer}
    return plain | {"dailies": dailies, "lessons": lessons}


@_details.register
def _month(answer: records.Month) -> Json:
    marks = {str(day): {"mark": mark, "sign": records.DAY_SIGNS[mark]} for day, mark in answer.marks.items()}
    plain = {"game": answer.game.name, "first": str(answer.first), "today": str(answer.today)}
    return plain | {"days": marks, "streak": answer.streak, "caption": answer.caption(answer.today)}


@_details.register
def _game_list(answer: records.GameList) -> Json:
    return {"rows": [row._asdict() for row in answer.rows], "total": answer.total}


@_details.register
def _statistics(answer: records.Statistics) -> Json:
    return {"table": answer.table, "accuracy": [totals["accuracy"] for totals in answer.data.values()]}


@_details.register
def _report(answer: Checked) -> Json:
    return {
        "heading": answer.heading,
        "ways": [{"way": way, "label": WAY_NAMES[way]} for way in answer.ways],
        "sections": [
            {"heading": heading, "notes": list(map(note, notes))} for heading, notes in answer.sections
        ],
        "letters": [each._asdict() | {"letter": capitals(each.letter)} for each in answer.letters],
    }
