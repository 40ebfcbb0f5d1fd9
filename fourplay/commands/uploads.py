"""A word list that comes as bytes, dropped or pasted: its report, and the ways to play with it."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, NamedTuple

from fourplay.cards.deck import default_deck
from fourplay.cards.kept_decks import KeptName, find_deck, name_from
from fourplay.commands import dealing
from fourplay.dictionary import own_lists
from fourplay.dictionary.audit import LetterShare
from fourplay.dictionary.deck_design import design
from fourplay.dictionary.explain import Trace
from fourplay.dictionary.lists import kept_list, list_names
from fourplay.dictionary.read_options import ReadOptions
from fourplay.dictionary.reader import Reading, read_bytes
from fourplay.dictionary.remedies import FEWEST_TO_DESIGN
from fourplay.dictionary.report import Report, Section
from fourplay.errors import Note
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.midend.answers import Answer, WordGroup
from fourplay.midend.command import REFERENCE, UNLISTED
from fourplay.midend.context import Context
from fourplay.play.deal_request import Request
from fourplay.text import counted
from fourplay.words.added_lists import WordList, add_list

Way = Literal["play", "design", "practice"]
WAY_NAMES: dict[Way, str] = {"play": "Play", "design": "Make a deck and play", "practice": "Practise"}
WORDS_SHOWN = 60
NAME_ROOM = 36  # A number may have to follow.


class Upload(NamedTuple):
    data: bytes
    name: str  # Of the file. Its suffix chooses the parser, and it is never opened.
    options: ReadOptions


class Checked(Answer):
    heading: str
    ways: Sequence[Way]  # The best first.
    taken: WordGroup
    sections: Sequence[Section]
    letters: Sequence[LetterShare]


@REFERENCE.command("Play with a list", searches=True, applies_to=None, listed=UNLISTED)
def keep_and_deal(context: Context, upload: Upload, way: Way) -> None:
    """Keep a list, under a name that no other list has, and deal Four Play with it."""
    reading = _read(context, upload, None, [])
    listed = WordList(
        _free_name(upload.name, reading),
        tuple(reading.words),
        reading.language or "en",
        fold_accents=upload.options.fold_accents,
        definitions=reading.definitions,
        no_suggest=reading.no_suggest,
    )
    if way == "design":
        listed = listed._replace(deck=design(listed.lexicon(None), context.budget).deck)
    if way == "design" or listed.name not in list_names():
        add_list(listed)
        context.tell(f"Your list is kept as {listed.name}.")
    dealing.deal.body(context, Request(FourPlay, words=KeptName(listed.name), practice=way == "practice"))


def _read(context: Context, upload: Upload, trace: Trace | None, notes: list[Note]) -> Reading:
    """In its own alphabet, by the rules of the language that a first reading shows."""
    data, name, options = upload
    options = options._replace(progress=lambda done, total: context.budget.check())
    first = read_bytes(data, name, None, options)
    language = first.language or own_lists.guessed_language(first.source, [first], notes.append)
    deck = default_deck() if language == "en" else None
    return read_bytes(data, name, deck, options._replace(language=language), trace)


@REFERENCE.command("Check a list", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def check_list(context: Context, upload: Upload) -> Answer:
    """Report on a list, and keep nothing."""
    trace, notes = Trace(None), list[Note]()
    reading = _read(context, upload, trace, notes)
    report, size = Report(reading.source, reading, find_deck(), trace), len(reading.words)
    heading = report.answer().heading
    plays = report.possible is not False and not report.remedies
    foreign = size - len(report.lexicon) > own_lists.MOST_LEFT_OUT * size
    if foreign:
        heading = f"{counted(size, 'word')}. The usual deck lacks letters for {size - len(report.lexicon):,}."
    possible: dict[Way, bool] = {
        "play": plays,
        "design": size >= FEWEST_TO_DESIGN and (foreign or not plays),
        "practice": size >= WORDS_TO_WIN,
    }
    taken = [word for word in reading.words if word not in report.lexicon.never_suggested][:WORDS_SHOWN]
    sections = [Section("", [*reading.warnings, *notes]), *report.sections()]
    return Checked(
        heading=heading if possible["practice"] else f"{heading} A game needs at least {WORDS_TO_WIN} words.",
        ways=[way for way in WAY_NAMES if possible[way]],
        taken=WordGroup(taken, size - len(taken), "Words taken"),
        sections=[section for section in sections if section.notes],
        letters=report.audit.letters if report.lexicon else (),
    )


def _free_name(file: str, reading: Reading) -> str:
    """The file's name, with a number if another list has that. The same list gets the same name again."""
    stem, taken = name_from(file)[:NAME_ROOM] or "list", list_names()
    for number in count(1):
        name = f"{stem}-{number}" if number > 1 else stem
        kept = kept_list(KeptName(name)) if name in taken else None
        if not kept or (kept.words, kept.definitions) == (tuple(reading.words), reading.definitions):
            break
    return name
