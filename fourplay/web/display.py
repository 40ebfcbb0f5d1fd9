"""A reply as the JSON that the page draws. static/types.js has its shape.

Each field is named here, and cards come only from a scene's layout. A view or an answer's `data` may hold
Baseball's stack, so neither is ever sent.
"""

import time
import unicodedata
from collections.abc import Iterable
from functools import singledispatch
from itertools import count, groupby

from fourplay.cards.kept_decks import deck_names
from fourplay.cards.letters import is_chili
from fourplay.catalog import all_games, analyst_for, game_named
from fourplay.commands.dealing import CHOICES_EXPLAINED
from fourplay.commands.first_screen import FirstScreen
from fourplay.commands.history import GameList
from fourplay.commands.retry import WAYS_ON
from fourplay.commands.review import Reviewed
from fourplay.commands.review_chart import chart_scale
from fourplay.commands.statistics import ACCURACY_CAPTION, DAY_LEGEND, DAY_SIGNS, Month, Statistics, WordBook
from fourplay.dictionary.lists import list_names
from fourplay.errors import FourplayError, Note, Remedy, with_advice
from fourplay.games.base import UNKNOWN, Json, Move
from fourplay.games.four_play import FourPlay
from fourplay.games.move_words import CHILI, card_in_words
from fourplay.games.scorpion import RANKS, SUIT_NAMES, SUITS, card_name, target
from fourplay.midend import screen_reader
from fourplay.midend.answers import Answer, Line, WordGroup
from fourplay.midend.command import COMMANDS, listed_in, offer
from fourplay.midend.reply import Reply
from fourplay.midend.result import LEGEND, Result
from fourplay.midend.scene import LOST_TRY, WAYS_BACK, AnyScene
from fourplay.play.deal_request import Request
from fourplay.play.lessons import LESSONS
from fourplay.play.levels import LEVEL_SUMMARIES
from fourplay.records.save_file import not_saved
from fourplay.records.settings import SWITCHES
from fourplay.text import capitals, sentence, written

UPLOAD_LIMIT = 16 << 20
TOO_LARGE = (
    f"The page takes a list of up to {UPLOAD_LIMIT >> 20} MiB. Add a larger one with `fourplay words add`."
)
READ_OPTIONS = ("column", "sheet", "format", "encoding", "language", "fold-accents", "keep-capitals")
SHELL_OPTIONS = {"save", "show-offensive", "timeout", "toml"}  # A remedy with one is of no use here.
PLACEHOLDERS = {"N", "NAME", "CODE", "WORDS", "WORD..."}  # In a remedy, for the player to fill in.

# Replies may reach the page out of order. A restarted server numbers its own above those that a page has had.
_serials = count(time.time_ns() // 1000)


def reply(found: Reply) -> Json:
    choices = enumerate(found.choices if found.error else (), 1)
    return refusal(found.error) | {
        "table": _table(found, found.scene) if found.scene and not found.skips_aids else None,
        "notes": list(map(note, found.notes)),
        "choices": _offers(Remedy(label, "choose", (str(number),)) for number, label in choices),
        "answer": _answer(found.answers[-1]) if found.answers else None,
        "address": found.address,
        "cancelled": found.cancelled,
        "animation": found.settings.animation,
        **({"error": note(Note(found.question))} if found.error and found.choices else {}),
    }


def refusal(error: FourplayError | None) -> Json:
    """A reply with nothing but an error."""
    said = error and note(error.note._replace(text=error.problem and sentence(error.problem)))
    return {
        "serial": next(_serials),
        "table": None,
        "notes": [],
        "error": said,
        "choices": [],
        "answer": None,
    }


def catalog(found: Reply) -> Json:
    """What the forms offer."""
    games = [
        {
            "name": rules.name,
            "title": rules.title,
            "summary": rules.summary,
            "uses_words": rules.uses_words,
            "sequel": rules.sequel and game_named(rules.sequel).title,
            "difficulties": analyst_for(rules()).difficulties,
            "deal_question": Request(rules).deal_question if rules.dealt_as_words else "",
            "position_questions": analyst_for(rules()).position_questions,
        }
        for rules in all_games()
    ]
    switches = [
        {"name": name, "title": title, "about": about, "on": getattr(found.settings, name)}
        for name, (title, about) in SWITCHES.items()
    ]
    return {
        "games": games,
        "lists": list_names(),
        "decks": deck_names(),
        "word_list": found.settings.word_list,
        "level": found.settings.aids.level,
        "levels": LEVEL_SUMMARIES,
        "switches": switches,
        "about": CHOICES_EXPLAINED,
        "upload_limit": UPLOAD_LIMIT,
        "too_large": TOO_LARGE,
    }


def note(told: Note) -> Json:
    """A remedy that the page can take is a button. One for the shell is left out, and the rest are text."""
    advice = (way.advice for way in told.remedies if not (_request(way) or _needs_the_shell(way)))
    return {"text": with_advice(told.text, advice), "kind": told.kind, "offers": _offers(told.remedies)}


def _needs_the_shell(way: Remedy) -> bool:
    return bool(way.command and not _is_a_command(way)) or not SHELL_OPTIONS.isdisjoint(way.options)


def _is_a_command(way: Remedy) -> bool:
    return way.command in COMMANDS and COMMANDS[way.command].takes_text


def _offers(remedies: Iterable[Remedy]) -> list[Json]:
    requests = ((way.advice, _request(way)) for way in remedies)
    return [{"label": label, "request": request} for label, request in requests if request]


def _request(way: Remedy) -> Json | None:
    """One with `questions` opens a form, which gives its arguments."""
    command, options = way.command, way.options
    if _is_a_command(way) and COMMANDS[command].questions:
        return {
            "command": command,
            "title": COMMANDS[command].label,
            "questions": COMMANDS[command].questions,
        }
    if not PLACEHOLDERS.isdisjoint([*way.arguments, *options.values()]):
        return None
    if _is_a_command(way) and not any(options.values()):
        return {"command": command, "words": [*way.arguments, *options]}
    if command == "play" and "practice" in options and options["words"] in list_names():
        return {"command": "deal", "game": FourPlay.name, "words": options["words"], "practice": True}
    if command == "deck design" and way.arguments[0] in list_names():
        return {"command": "play_list", "name": way.arguments[0], "way": "design"}
    if not command and options and options.keys() <= set(READ_OPTIONS):
        return {"command": "upload", "options": dict(options)}
    return None


def _lines(lines: Iterable[Line]) -> list[Json]:
    return [line._asdict() | {"words": list(map(_words, line.words))} for line in lines if line != Line()]


def _words(group: WordGroup) -> Json:
    return {"before": group.before, "words": group.words, "after": group.after}


def _table(found: Reply, scene: AnyScene) -> Json:
    advice, lesson = scene.advice, scene.lesson
    typed = [Remedy(label, "move", (text,)) for text, label in scene.answers]
    return {
        "scene": _scene(scene),
        "address": found.address,
        "position": found.position,
        "actions": found.actions,
        "labels": {name: command.label for name, command in COMMANDS.items()},
        "menu": _offers(offer(name) for name in listed_in("menu") if name in found.actions),
        "advice": _lines(advice.lines()) if advice else [],
        "aids": _lines(_aids(scene)),
        "awaits_aid": scene.awaits_aid,
        "lost": note(Note(LOST_TRY, WAYS_BACK, "dead")) if scene.lost else None,
        "question": scene.question,
        "cards_asked": len([place for place in scene.asks if place in scene.layout]),
        "answers": _offers(WAYS_ON if scene.second_try else typed),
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
        "unsaved": found.unsaved and not_saved(found.unsaved).text,
    }


def _guide(scene: AnyScene) -> str:
    """How to move by touch."""
    if scene.layout.get("turned"):
        return "Tap a marked place for the turned card, or drag it there."
    return {
        "baseball": "Tap a card of the hand to slide to it and turn it.",
        "scorpion": "Tap a card and then a marked place. Or tap it twice, and it goes where it fits.",
    }.get(scene.board, "Tap a card and then a marked place, or tap letters in order to spell a word.")


def _scene(scene: AnyScene) -> Json:
    game, lexicon = scene.game, scene.game.lexicon
    shown = {card for cards in scene.layout.values() for card in cards}
    return {
        "game": game.name,
        "board": scene.board,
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
        "titles": {place: screen_reader.place_title(game, place) for place in scene.layout},
        "spoken": {place: screen_reader.place_in_words(scene, place) for place in scene.layout},
        "card_names": {card: card_in_words(game, card) for card in shown},
        "tucked": _inside_runs(scene) if scene.board == "scorpion" else [],
        "moves": list(map(_move, scene.moves)),
        "advised": scene.advised and _move(scene.advised),
        "learner": scene.aids.viable_words,
        "may_type_words": game.uses_words and scene.may_type_words,
        "dead": scene.dead,
        "unseen": [(card, len(list(same))) for card, same in groupby(sorted(scene.unseen, key=is_chili))],
        "words": {
            spot: str(each.few.group(lexicon)) for spot, each in scene.choice.spots.items() if each.few.words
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


def _aids(scene: AnyScene) -> Iterable[Line]:
    if scene.study:
        yield Line(scene.study)
    yield from filter(None, [scene.ready])
    gauges = {"Win chance": scene.win_chance, "Position": scene.light}
    yield from (Line(text, label) for label, text in gauges.items() if text)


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
    return [*letters, {"text": "*", "name": CHILI, "ends": True}] if hot else letters


def _answer(answer: Answer) -> Json:
    shared = {"lines": _lines(answer.lines), "offers": _offers(answer.offers), "in_scene": answer.in_scene}
    return shared | _details(answer)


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
def _first_screen(answer: FirstScreen) -> Json:
    dailies = [
        {"game": rules.name, "title": rules.title, "summary": rules.summary}
        | {"sign": DAY_SIGNS[mark] if mark else "", "standing": standing, "streak": streak}
        for rules, mark, standing, streak in answer.dailies
    ]
    lessons = [
        {"game": game, "title": each.rules.title, "teaches": each.teaches} for game, each in LESSONS.items()
    ]
    plain = {"today": str(answer.today), "in_play": answer.in_play, "newcomer": answer.newcomer}
    return plain | {"dailies": dailies, "lessons": lessons}


@_details.register
def _month(answer: Month) -> Json:
    marks = {str(day): {"mark": mark, "sign": DAY_SIGNS[mark]} for day, mark in answer.marks.items()}
    plain = {"game": answer.game.name, "first": str(answer.first), "today": str(answer.today)}
    return plain | {"days": marks, "streak": answer.streak, "legend": DAY_LEGEND}


@_details.register
def _game_list(answer: GameList) -> Json:
    return {"rows": [row._asdict() for row in answer.rows], "total": answer.total}


@_details.register
def _statistics(answer: Statistics) -> Json:
    accuracy = [totals["accuracy"] for totals in answer.data.values()]
    figures = [figure._asdict() for figure in answer.figures]
    plain = {"titles": answer.titles, "bars": answer.bars, "caption": ACCURACY_CAPTION}
    return plain | {"figures": figures, "accuracy": accuracy}


@_details.register
def _word_book(answer: WordBook) -> Json:
    return {"summary": answer.summary}
