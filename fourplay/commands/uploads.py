"""Word lists on the page: checking one that is dropped or pasted, and looking after those that are kept."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated

from fourplay.cards.kept_decks import KeptName, find_deck, name_from, names_like
from fourplay.commands import dealing, settings
from fourplay.dictionary import lists, own_lists, report_text
from fourplay.dictionary.audit import LetterShare
from fourplay.dictionary.deck_design import design
from fourplay.dictionary.own_lists import Way
from fourplay.dictionary.read_options import ReadOptions, Upload
from fourplay.dictionary.reading import FEWEST_TO_MEND, Reading
from fourplay.dictionary.remedies import FEWEST_TO_DESIGN, Remedies, why_hopeless
from fourplay.dictionary.report import Report
from fourplay.dictionary.report_text import Section
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.midend.answers import Answer
from fourplay.midend.command import REFERENCE, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Text, Typed, Words
from fourplay.play.deal_request import Request
from fourplay.text import counted, fold, quoted
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList
from fourplay.words.familiarity import check_language
from fourplay.words.rulings import EVERY_LANGUAGE, Ruling, rulings_by_language

WAY_NAMES: dict[Way, str] = {"play": "Play", "design": "Make a deck and play", "practice": "Practise"}


class Checked(Answer):
    name: str  # That of a kept list, or the one to offer for a new list.
    heading: str
    ways: Sequence[Way]  # The best first.
    words: Mapping[str, str]  # The first, each with its meaning.
    more: int
    language: str
    sections: Sequence[Section]
    games: Section | None
    letters: Sequence[LetterShare]
    text: str | None = None  # The whole of a list that was added, for its owner to correct.


class KeptLists(Answer):
    summaries: Mapping[str, str]
    rulings: Sequence[tuple[str, str, Sequence[str]]]  # A title, the language's code, and the words.


@REFERENCE.command("Word lists", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def check_list(context: Context, upload: Upload, options: ReadOptions) -> Answer:
    """Report on a list, and keep nothing."""
    reading = _read(context, upload, options)
    earlier = _earlier_edition(upload, reading)
    if earlier is None:
        return _checked(_free_name(upload), reading, None)
    alike = "the same" if earlier.words == tuple(reading.words) else "many of these"
    deck = ", and its own deck" if earlier.deck else ""
    notes = [Note(f"Your list {earlier.name} has {alike} words{deck}.")]
    listed = own_lists.as_new_edition(lists.list_of(earlier.name, [reading]), earlier, options, notes.append)
    guesses = [*reading.guesses, *notes]
    return _checked(earlier.name, reading._replace(language=listed.language, guesses=guesses), listed)


@REFERENCE.command("Play with a list", searches=True, applies_to=None, listed=UNLISTED)
def keep_list(
    context: Context, upload: Upload, options: ReadOptions, way: Way, name: str = "", replaces: str = ""
) -> None:
    """Keep a list, and perhaps play with it. No list loses a word or a meaning, but the one it `replaces`."""
    replaces = fold(replaces)
    has_accents = added_lists.is_added(replaces) and not "".join(_kept(replaces).words).isascii()
    reading = _read(context, upload, options, any_letter=has_accents)
    if not reading.words:
        raise BadInput("There is no playable word to keep.")
    if not name.strip():
        earlier = _earlier_edition(upload, reading)
        name = earlier.name if earlier else _free_name(upload)
    name = "-".join(fold(name).split())
    listed = lists.list_of(name, [reading])._replace(fold_accents=options.fold_accents)
    added_lists.check_list_name(name)
    if added_lists.is_added(name) and replaces not in ("", name):
        raise BadInput(f"There is already a list called {name}.", Remedy("Give this one another name"))
    if added_lists.is_added(replaces or name):
        earlier = added_lists.added_list(replaces or name)
        listed = own_lists.as_new_edition(
            listed, earlier, options, context.notes.append, replace=bool(replaces)
        )
        if not (replaces or added_lists.loses_nothing(listed, earlier)):
            problem = f"You keep a list called {name}, with other words or meanings."
            raise BadInput(problem, Remedy("To have both, give this one another name"))
    added_lists.add_list(listed, replace=name == replaces)
    if replaces != name and added_lists.is_added(replaces):
        added_lists.remove_list(replaces)
        if context.state.settings.word_list == replaces:
            settings.configure.body(context, word_list=name)
    context.tell(f"Your list is kept as {name}, with {counted(len(listed.words), 'word')}.")
    if way == "keep":
        set_aside = report_text.set_aside(Report(reading, find_deck())).notes
        context.notes += [Note(f"Set aside: {note.text}") for note in set_aside]
    else:
        play_list.body(context, name, way)


@REFERENCE.command("Play with a list", searches=True, applies_to=None, listed=UNLISTED)
def play_list(context: Context, name: Text, way: Text) -> None:
    """Deal Four Play with a kept list, first making it a deck if that is the way."""
    listed, request = _kept(name), Request(FourPlay, words=KeptName(name), practice=way == "practice")
    if way == "design":
        deck = design(listed.lexicon(None), context.budget).deck
        request = request._replace(deck=deck)
        if added_lists.is_added(name):
            added_lists.add_list(listed._replace(deck=deck))
            context.tell(f"{listed.name} now has a deck of its own.")
    elif way == "play" and added_lists.is_added(name):
        deck, size = listed.deck or find_deck(), len(listed.words)
        lexicon = listed.lexicon(deck)
        if not lexicon or why_hopeless(FourPlay(lexicon, deck), context.budget):
            ways = Remedies(design=size >= FEWEST_TO_DESIGN, practice=size >= WORDS_TO_WIN).ways_out(name)
            raise BadInput(f"The shuffled deck seldom or never gives a win with {listed.name}.", *ways)
    dealing.deal.body(context, request)


@REFERENCE.command("Word lists", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def kept_lists(context: Context) -> Answer:
    """Name the lists, and the words that were allowed, banned or hidden."""
    rulings = [
        (own_lists.ruling_title(ruling, code), code, words)
        for code, ruled in rulings_by_language().items()
        for ruling, words in ruled.to_json().items()
        if words
    ]
    return KeptLists(summaries=lists.list_summaries(), rulings=rulings)


@REFERENCE.command("Word lists", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def show_list(context: Context, name: Text) -> Answer:
    """Report on a kept list."""
    listed = _kept(name)
    checked = _checked(listed.name, lists.read_list(KeptName(name), None, ReadOptions()), listed)
    checked.sections = checked.sections[1:]  # There is no telling how a kept list was read.
    if added_lists.is_added(name):
        meanings = listed.definitions
        checked.text = "\n".join(f"{it} - {meanings[it]}" if it in meanings else it for it in listed.words)
    return checked


@REFERENCE.command("Word lists", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def delete_list(context: Context, name: Text) -> None:
    """Delete a list that was added. Saved games keep their words."""
    added_lists.remove_list(name)
    if context.state.settings.word_list == fold(name):
        settings.configure.body(context, word_list="standard")
    context.tell(f"Deleted {fold(name)}.")


def _ruling(text: str) -> Ruling | None:
    choices: dict[str, Ruling | None] = {"allow": "allowed", "ban": "banned", "forget": None}
    if text not in choices:
        raise BadInput(f"{quoted(text)} is no ruling.", Remedy("Choose allow, ban or forget"))
    return choices[text]


@REFERENCE.command("Word lists", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def rule_on_words(
    context: Context,
    ruling: Annotated[Ruling | None, Typed("RULING", _ruling)],
    typed: Words,
    language: Text = "en",
) -> None:
    """Allow or ban words in new games, or leave them to each list again."""
    code = "en" if language == EVERY_LANGUAGE else check_language(language)
    context.tell(own_lists.rule_on(" ".join(typed).replace(",", " ").split(), ruling, code))


def _kept(name: str) -> WordList:
    listed = lists.kept_list(KeptName(name))
    assert listed  # A KeptName that names no list is refused.
    return listed


def _read(context: Context, upload: Upload, options: ReadOptions, *, any_letter: bool = False) -> Reading:
    options = options._replace(progress=lambda done, total: context.budget.check())
    return lists.read_in_their_language([upload], None, options, any_letter=any_letter)[0]


def _checked(name: str, reading: Reading, listed: WordList | None) -> Checked:
    report = Report(reading, (listed and listed.deck) or find_deck())
    size, is_short = len(reading.words), report.is_short
    plays = not is_short and report.possible is not False and not report.remedies
    lacks_letters = size - len(report.lexicon) > own_lists.MOST_LEFT_OUT * size
    possible: dict[Way, bool] = {
        "play": plays,
        "design": size >= FEWEST_TO_DESIGN and (lacks_letters or not plays),
        "practice": report.suits_practice,
    }
    words = report.first_words(FEWEST_TO_MEND)
    return Checked(
        name=name,
        heading=report_text.headline(report, is_short),
        ways=[way for way, is_possible in possible.items() if is_possible],
        words=words,
        more=size - len(words),
        language=reading.language or "en",
        sections=report_text.sections(report, is_short),
        games=None if is_short else report_text.games(report),
        letters=report.audit.letters if report.lexicon and not is_short else (),
    )


def _earlier_edition(upload: Upload, reading: Reading) -> WordList | None:
    """The kept list with the same words, or with the file's name and much the same words."""
    stem = name_from(upload.name)
    for name in sorted(added_lists.added_names(), key=lambda name: name != stem):
        with suppress(BadInput):  # A damaged list is no edition of this one.
            kept = added_lists.added_list(name)
            if kept.words == tuple(reading.words) or (
                name == stem and own_lists.is_much_the_same(reading.words, kept)
            ):
                return kept
    return None


def _free_name(upload: Upload) -> str:
    """The file's name, with a number if a list has that."""
    taken = lists.list_names()
    return next(name for name in names_like(name_from(upload.name) or "list") if name not in taken)
