"""The user's own lists and rulings: what is decided, and what is said, when they are added or shown."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import ANOTHER_NAME, find_deck, name_from
from fourplay.dictionary.language_guess import guess_language, language_name
from fourplay.dictionary.lists import Notify, kept_list
from fourplay.dictionary.read_options import Candidate, Question, ReadOptions
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.storage import Json
from fourplay.text import capitals, counted, fold, quoted, series
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList, added_list, added_names, is_added
from fourplay.words.alphabet import capitalises_nouns, has_dotless_i
from fourplay.words.bundled import bundled_words, obscenities
from fourplay.words.familiarity import check_language, has_frequencies
from fourplay.words.rulings import Ruling, rule, rulings

if TYPE_CHECKING:
    from fourplay.dictionary.reader import Reading

# A deck that cannot spell more than this share of a list was made for another alphabet.
MOST_LEFT_OUT = 0.05

_EFFECTS: dict[Ruling | None, str] = {
    "allowed": "New games in {language} will accept {words}.",
    "banned": "New games in {language} will refuse {words}.",
    "hidden": "New games in {language} will never suggest {words}.",
    None: "Each list in {language} now decides on {words}.",
}


def list_sources(sources: Sequence[str], name: str | None) -> dict[str, list[str]]:
    """The lists to add, each with its sources: one list with this name, or else one for each source."""
    sources = list(dict.fromkeys(sources))
    if name is not None:
        groups = {fold(name): sources}
    elif "-" in sources:
        raise BadInput("A list from standard input needs a name.", ANOTHER_NAME._replace(advice="Give one"))
    else:
        groups = {name_from(source): [source] for source in sources}
    if name is None and len(groups) < len(sources):
        remedy = ANOTHER_NAME._replace(advice="Add them one at a time, or together as one list, with a name")
        raise BadInput("Two of these files would give their lists the same name.", remedy)
    for each in groups:
        added_lists.check_list_name(each)
        if os.path.realpath(added_lists.list_path(each)) in map(os.path.realpath, sources):
            raise BadInput(f"That file is where the list {each} is kept.", ANOTHER_NAME)
    return groups


def gathered(
    name: str, sources: Sequence[str], deck: Deck | None, options: ReadOptions, notify: Notify
) -> WordList:
    """One list from files and named lists. What is not given, a named list among them settles, or a guess."""
    found = {source: kept_list(source) for source in sources}
    named = [listed for listed in found.values() if listed]
    language = options.language or next((listed.language for listed in named), None)
    files = {path: _asking_once(options) for path in sources if not found[path]}
    readings = {path: _read(path, deck, files[path], language) for path in files}
    language = language or next((each.language for each in readings.values()), None)
    if language is None and (language := guessed_language(name, list(readings.values()), notify)):
        for path, first in readings.items():
            readings[path] = _read_again(path, first, deck, files[path], language, notify)
    for reading in readings.values():
        notify(reading.summary())

    parts: list[WordList | Reading] = [*named, *readings.values()]
    if not (words := {word for part in parts for word in part.words}):
        remedy = Remedy("See why", "words check", (sources[0],))
        raise BadInput("There is no playable word to keep.", remedy)
    return WordList(
        name,
        tuple(sorted(words)),
        language or "en",
        deck or next((listed.deck for listed in named), None),
        options.fold_accents or any(listed.fold_accents for listed in named),
        {word: meaning for part in reversed(parts) for word, meaning in part.definitions.items()},
        frozenset(word for part in parts for word in part.no_suggest),
    )


def _asking_once(options: ReadOptions) -> ReadOptions:
    """A file that is read twice should not put the same question to the user twice."""
    if (ask := options.ask) is None:
        return options
    answers: dict[str, Candidate] = {}

    def remembered(question: Question) -> Candidate:
        if question.option not in answers:
            answers[question.option] = ask(question)
        return answers[question.option]

    return options._replace(ask=remembered)


def _read(path: str, deck: Deck | None, options: ReadOptions, language: str | None) -> "Reading":
    """With no deck any letter counts, except in English, which has no use for a deck with É."""
    from fourplay.dictionary.reader import read_file

    deck = deck or (default_deck() if language == "en" else None)
    return read_file(path, deck, options._replace(language=language))


def _read_again(
    path: str, first: "Reading", deck: Deck | None, options: ReadOptions, language: str, notify: Notify
) -> "Reading":
    """By the rules of the language that the first reading showed, if they could change anything."""
    own_capitals = capitalises_nouns(language) or has_dotless_i(language)
    stray_accents = language == "en" and deck is None and not "".join(first.words).isascii()
    if path != "-" and os.path.isfile(path):  # noqa: PTH113 (never raises)
        return _read(path, deck, options, language) if own_capitals or stray_accents else first
    if own_capitals:  # A pipe can be read only once.
        notify(Note("", (_in_language("Have its capitals read by that language's rules", language),)))
    return first


def guessed_language(name: str, readings: Sequence["Reading"], notify: Notify) -> str | None:
    """The language of the words that were read, if it is clear."""
    if not (words := {word for reading in readings for word in reading.words}):
        return None
    another = (_in_language("If not, give its language"),)
    if (guess := guess_language(words)) is None:
        notify(Note(f"The language of {name} is unclear, so it is taken as English.", another))
        return None
    code, title = guess.language, language_name(guess.language)
    if guess.sure or code == "en":
        notify(Note(f"The list {name} seems to be in {title} ({code}).", another))
        return code
    notify(Note(f"The list {name} is taken as English.", (_in_language(f"If it is {title}, say so", code),)))
    return None


def _in_language(advice: str, code: str = "CODE") -> Remedy:
    return Remedy(advice, options={"language": code})


def as_new_edition(listed: WordList, options: ReadOptions, notify: Notify) -> WordList:
    """A list that takes the place of an earlier one keeps what was settled for that, where it still suits."""
    if not is_added(listed.name):
        return listed
    earlier = added_list(listed.name)
    much_the_same = 2 * len(set(listed.words).intersection(earlier.words)) > len(listed.words)
    if much_the_same and not options.language and earlier.language != listed.language:
        notify(Note(f"It stays in {language_name(earlier.language)}, as {listed.name} was before."))
        listed = listed._replace(language=earlier.language)
    if much_the_same or earlier.language == listed.language:
        listed = listed._replace(deck=listed.deck or earlier.deck)
    if listed.words == earlier.words:
        listed = listed._replace(definitions=listed.definitions or earlier.definitions)
    return listed._replace(no_suggest=listed.no_suggest | earlier.no_suggest.intersection(listed.words))


def needs_own_deck(listed: WordList, notify: Notify) -> bool:
    """Whether the list plays badly with the deck that it would get, and is long enough for one of its own."""
    from fourplay.dictionary.remedies import FEWEST_TO_DESIGN, some_of, why_hopeless

    deck = listed.deck or find_deck()
    playable = listed.lexicon(deck)
    if left_out := [word for word in listed.words if playable.typed(word) not in playable]:
        uses = Counter(letter for letter in fold("".join(left_out)) if letter not in deck.written_alphabet)
        lacking = some_of([capitals(letter) for letter, _ in uses.most_common()], "others", "or")
        share = f"{f'{len(left_out):,}' if playable else 'any'} of the {counted(len(listed.words), 'word')}"
        notify(Note(f"The deck has no {lacking}, so it cannot spell {share} of {listed.name}."))
    if problem := playable and why_hopeless(FourPlay(playable, deck), Budget()):
        notify(Note(problem, kind="warning"))
    plays_badly = bool(problem) or len(left_out) > MOST_LEFT_OUT * len(listed.words)
    return plays_badly and len(listed.words) >= FEWEST_TO_DESIGN


def language_notes(listed: WordList) -> list[Note]:
    """What hints cannot do in the list's language."""
    language, notes = language_name(listed.language), []
    if not has_frequencies(listed.language):
        notes.append(
            Note(f"There are no word frequencies for {language}, so hints cannot put familiar words first.")
        )
    if listed.language not in ("en", *obscenities()) and not rulings(listed.language).hidden:
        hide = Remedy("Keep a word out of hints", "words hide", ("WORD",), {"words": listed.name})
        notes.append(
            Note(f"fourplay has no list of offensive words in {language}, so a hint may name one.", (hide,))
        )
    return notes


def added_note(listed: WordList, needs_deck: bool) -> Note:
    """That the list is kept, and what to do next."""
    from fourplay.dictionary.remedies import FEWEST_TO_DESIGN

    name, size = listed.name, len(listed.words)
    if size < WORDS_TO_WIN:
        step = Remedy(f"A game needs at least {WORDS_TO_WIN}")
    elif size < FEWEST_TO_DESIGN:
        step = Remedy("A list this short is for practice deals", "play", (), {"words": name, "practice": ""})
    elif needs_deck:
        step = Remedy("Give it a deck of its own", "words add", (name,), {"design": ""})
    else:
        step = Remedy("Play it", "play", (), {"words": name})
    return Note(f"Added {name}, with {counted(size, 'word')}.", (step,))


def about(name: str) -> Json:
    """A named list in figures. One that cannot be opened has an "error", so that it hides no other."""
    try:
        listed = added_list(name) if is_added(name) else WordList(name, bundled_words(name))
        problem = {}
    except BadInput as error:
        listed, problem = WordList(name, ()), {"words": None, "language": None, "error": str(error)}
    return {
        "name": name,
        "bundled": not is_added(name),
        "words": len(listed.words),
        "language": listed.language,
        "deck": listed.deck.name if listed.deck else None,
        "fold_accents": listed.fold_accents,
        "definitions": len(listed.definitions),
        **problem,
    }


def ruling_language(typed: Sequence[str], language: str | None, list_name: str | None, notify: Notify) -> str:
    """The language that a ruling is for: the one given, or the named list's.

    With neither it is English, unless the words have letters that the user's lists use in just one language.
    """
    if language is not None:
        return check_language(language)
    if list_name is not None:
        if (listed := kept_list(list_name)) is None:
            ways = Remedy("See the lists", "words list"), _in_language("For a file, give its language")
            raise BadInput(f"{quoted(list_name)} is not the name of a list.", *ways)
        return listed.language
    lists = []
    for name in added_names():
        with suppress(BadInput):  # A damaged list is no reason to refuse a ruling.
            lists.append(added_list(name))
    if letters := {letter for letter in fold("".join(typed)) if not letter.isascii()}:
        fitting = {each.language for each in lists if letters.issubset(fold("".join(each.words)))}
        if len(fitting) == 1:
            return fitting.pop()
    if others := sorted({each.language for each in lists} - {"en"}):
        options = tuple(_in_language(f"For {language_name(code)}", code) for code in others)
        notify(Note("This is for English lists.", options))
    return "en"


def rule_on(typed: Sequence[str], ruling: Ruling | None, language: str) -> str:
    """Keep a ruling, and say what it does."""
    words = [capitals(fold(word, has_dotless_i(language))) for word in rule(typed, ruling, language)]
    return _EFFECTS[ruling].format(language=language_name(language), words=series(words))
