"""A reply as the JSON that the page draws. static/types.js has its shape.

Each field is named here, and cards come only from a scene's layout. A view or an answer's `data` may hold
Baseball's stack, so neither is ever sent.
"""

import time
import unicodedata
from collections.abc import Iterable
from functools import singledispatch
from itertools import count, groupby
from string import ascii_uppercase

from fourplay.cards.deck import CHILI as CHILI_SUIT
from fourplay.cards.deck import SUIT_QUESTIONS, SUIT_SIZE, SUITS_INSTRUCTION, Deck
from fourplay.cards.kept_decks import kept_decks
from fourplay.cards.letters import is_chili
from fourplay.catalog import all_games, analyst_for, game_named
from fourplay.commands.dealing import CHOICES_EXPLAINED
from fourplay.commands.first_screen import FirstScreen
from fourplay.commands.history import GameList
from fourplay.commands.retry import ANSWER, NEXT
from fourplay.commands.review import Reviewed
from fourplay.commands.review_chart import chart_scale
from fourplay.commands.shared_lists import Link
from fourplay.commands.statistics import ACCURACY_CAPTION, DAY_LEGEND, DAY_SIGNS, Month, Statistics, WordBook
from fourplay.commands.transfer import Exported
from fourplay.dictionary.lists import list_names, list_summaries
from fourplay.errors import FourplayError, Note, Remedy, with_advice
from fourplay.games.base import UNKNOWN, Json, Move
from fourplay.games.four_play import FourPlay
from fourplay.games.move_words import CHILI, card_in_words
from fourplay.games.scorpion import RANKS, SUIT_NAMES, SUITS, card_name, target
from fourplay.midend import screen_reader
from fourplay.midend.answers import Answer, Line, WordGroup, as_listed
from fourplay.midend.assisting import LABEL, WARNING
from fourplay.midend.command import COMMANDS, listed_in, offer
from fourplay.midend.reply import Reply
from fourplay.midend.result import LEGEND, Result
from fourplay.midend.scene import Advice, AnyScene, Teaching
from fourplay.play.deal_request import Request
from fourplay.play.lessons import LESSONS
from fourplay.play.levels import LEVEL_SUMMARIES
from fourplay.records import transfer
from fourplay.records.save_file import not_saved
from fourplay.records.settings import SWITCHES
from fourplay.text import capitals, sentence, written
from fourplay.web import guide, prose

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
    scene = None if found.skips_aids else found.scene
    content = refusal(found.error) | {
        "table": _table(found, scene) if scene else None,
        "notes": list(map(note, found.notes)),
        "choices": _offers(Remedy(label, "choose", (str(number),)) for number, label in choices),
        "answer": _answer(found.answers[-1]) if found.answers else None,
        "cancelled": found.cancelled,
        "animation": found.settings.animation,
        **({"error": note(Note(found.question))} if found.error and found.choices else {}),
    }
    prose.add_parts(content, playing_cards=scene is not None and not scene.game.uses_words)
    return content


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
    decks = kept_decks()
    return {
        "games": games,
        "lists": list_names(),
        "list_summaries": list_summaries(),
        "decks": {name: [letters for _, letters in _chili_first(decks.named(name))] for name in decks.names},
        "usual_deck": decks.default,
        "suits": {"titles": SUIT_QUESTIONS, "size": SUIT_SIZE, "instruction": SUITS_INSTRUCTION},
        "word_list": found.settings.word_list,
        "level": found.settings.aids.level,
        "levels": LEVEL_SUMMARIES,
        "switches": switches,
        "about": CHOICES_EXPLAINED,
        "export_limit": transfer.STORE.limit,
        "export_too_large": f"That is no export: those have at most {transfer.STORE.limit >> 20} MiB.",
    }


def _chili_first(deck: Deck) -> list[tuple[str, str]]:
    return sorted(deck.suits, key=lambda suit: suit[0] != CHILI_SUIT)


def note(told: Note) -> Json:
    """A remedy that the page can take is a button. One for the shell is left out, and the rest are text."""
    advice = (way.advice for way in told.remedies if not (_request(way) or _needs_the_shell(way)))
    return {"text": with_advice(told.text, advice), "kind": told.kind, "offers": _offers(told.remedies)}


def _needs_the_shell(way: Remedy) -> bool:
    return bool(way.command and not _is_a_command(way)) or not SHELL_OPTIONS.isdisjoint(way.options)


def _is_a_command(way: Remedy) -> bool:
    return way.command in COMMANDS and COMMANDS[way.command].takes_text


def _offers(remedies: Iterable[Remedy]) -> list[Json]:
    return [
        {"label": way.advice.removesuffix(f" {LABEL}"), "assists": LABEL in way.advice, "request": request}
        for way in remedies
        if (request := _request(way))
    ]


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
    return [line._asdict() | {"words": list(map(_words, line.words))} for line in lines if str(line)]


def _words(group: WordGroup) -> Json:
    return {"before": group.before, "words": group.words, "after": group.after}


def _table(found: Reply, scene: AnyScene) -> Json:
    asks_deck = scene.asks == ("deck",)
    return {
        "scene": _scene(scene),
        "address": found.address,
        "deal_address": found.deal_address,
        "position": found.position,
        "actions": found.actions,
        "warnings": dict.fromkeys(found.assisting, WARNING),
        "labels": {name: command.label for name, command in COMMANDS.items()},
        "menu": _offers(offer(name) for name in listed_in("menu") if name in found.actions),
        "advice": scene.advice and _advice(scene.advice),
        "aids": _lines(_aids(scene)),
        "gauges": _gauges(found, scene),
        "awaits_aid": scene.awaits_aid,
        "lost": found.lost_try and note(found.lost_try),
        "asks_deck": asks_deck,
        "question": "" if asks_deck else scene.question,
        "pad": _pad(scene) if scene.real and not scene.game.dealt_as_words else None,
        "second_try": _second_try(found) if scene.second_try else None,
        "lesson": scene.lesson and _lesson(scene, scene.lesson),
        "guide": guide.guide(scene),
        "needs_guide": guide.is_needed(scene),
        "notation": scene.game.examples,
        "ending": {"text": scene.ending} if scene.ending else None,
        "settled": found.settled,
        "result": found.result and _answer(found.result),
        "next_steps": _offers(found.next_steps),
        "invitation": found.invitation,
        "unsaved": found.unsaved and not_saved(found.unsaved).text,
    }


def _advice(advice: Advice) -> Json:
    """The move itself is marked on the board."""
    asides = [{"text": text} for text in (advice.meaning, advice.odds) if text]
    return {"rung": advice.rung.title(), "text": advice.text, "asides": asides}


def _gauges(found: Reply, scene: AnyScene) -> dict[str, str]:
    """One that is switched on keeps its place while it is worked out, so that the cards do not jump."""
    if scene.ending or scene.lesson or scene.second_try:
        return {}
    waiting = "…" if scene.awaits_aid else "not known"
    gauges = {"Win chance": scene.win_chance or waiting} if found.settings.win_chance else {}
    return gauges | ({"Position": scene.light or waiting} if found.settings.winnable_light else {})


def _second_try(found: Reply) -> Json:
    """`reviewed` is the position of the game behind it."""
    return {"offers": _offers([ANSWER, NEXT]), "reviewed": found.position.split()[0]}


def _lesson(scene: AnyScene, lesson: Teaching) -> Json:
    progress = {"steps": lesson.steps, "done": lesson.steps_done}
    return {"title": lesson.title, "text": lesson.text, "taps": guide.lesson_taps(scene)} | progress


def _scene(scene: AnyScene) -> Json:
    game, lexicon = scene.game, scene.game.lexicon
    may_take = any(move.action == "take" and move.target for move in scene.moves)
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
        "to_spell": guide.places_to_spell(scene),
        "shows_bases": scene.shows_bases or (may_take and not scene.lesson),
        "learner": scene.aids.viable_words,
        "may_type_words": game.uses_words and scene.may_type_words,
        "dead": scene.dead,
        "asks": scene.asks,
        "uses_words": game.uses_words,
        "unseen": [(card, len(list(same))) for card, same in groupby(sorted(scene.unseen, key=is_chili))],
        "words": {spot: as_listed(each.few.words, lexicon) for spot, each in scene.choice.spots.items()},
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


def _pad(scene: AnyScene) -> Json:
    """The keys for naming a real card: perhaps one of `first`, and then one of `last`, which ends it.

    A first key's `card` has a _ where the last key's goes.
    """
    game = scene.game
    if not game.uses_words:
        ranks = [{"face": card_name(rank), "card": f"{rank}_", "name": card_name(rank)} for rank in RANKS]
        suits = [{"face": prose.SUIT_SIGNS[suit], "card": suit, "name": SUIT_NAMES[suit]} for suit in SUITS]
        return {"first": ranks, "last": suits, "needs_first": True, "tip": "Tap its rank, then its suit."}
    # The deck may be only a guess, so no letter is left out for being used up.
    known = capitals("".join([*game.deck.alphabet, *game.lexicon]))
    letters = [{"face": each, "card": each, "name": each} for each in sorted({*ascii_uppercase, *known})]
    pad = {"first": [], "last": letters, "needs_first": False, "tip": ""}
    if isinstance(game, FourPlay) and is_chili(game.kind("A*")):
        pepper = {"face": "*", "card": "_*", "name": CHILI}
        return pad | {"first": [pepper], "tip": "For a Chili Pepper, tap the pepper first."}
    return pad


def _answer(answer: Answer) -> Json:
    shared = {"lines": _lines(answer.lines), "offers": _offers(answer.offers), "in_scene": answer.in_scene}
    return shared | _details(answer)


@singledispatch
def _details(answer: Answer) -> Json:
    """What the page draws beyond the lines."""
    return {}


@_details.register
def _result(answer: Result) -> Json:
    plain = ("heading", "outcome", "marks", "facts", "solutions", "share", "awaits_rating")
    words = [made._asdict() | {"word": _word(made.word)} for made in answer.glossary]
    return {name: getattr(answer, name) for name in plain} | {"words": words, "legend": LEGEND}


@_details.register
def _review(answer: Reviewed) -> Json:
    frames = [
        {
            "scene": _scene(frame.scene) | {"advised": frame.marked and _move(frame.marked)},
            "title": answer.title(position),
            "standing": frame.standing,
            "lines": _lines(frame.lines),
            "offers": _offers(frame.offers),
        }
        for position, frame in enumerate(answer.frames)
    ]
    return {
        "scale": chart_scale(answer.review)._asdict(),
        "summary": {"text": answer.review.summary},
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
    plain = {
        "today": str(answer.today),
        "in_play": answer.in_play,
        "in_play_address": answer.in_play_address,
        "newcomer": answer.newcomer,
    }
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


@_details.register
def _exported(answer: Exported) -> Json:
    return {"content": answer.content.decode(), "file_name": answer.file_name}


@_details.register
def _link(answer: Link) -> Json:
    return {"address": answer.address, "squares": answer.squares}
