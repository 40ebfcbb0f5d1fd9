"""The user's own lists and rulings: what is decided, and what is said, when they are added or shown."""

import os
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck, default_deck
from fourplay.cards.kept_decks import ANOTHER_NAME, find_deck, name_from
from fourplay.dictionary.language_guess import language_name
from fourplay.dictionary.lists import Notify, kept_list, list_of, read_in_their_language, read_list
from fourplay.dictionary.read_options import ReadOptions
from fourplay.dictionary.reading import FEWEST_TO_MEND
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.storage import Json
from fourplay.text import capitals, counted, fold, quoted, series, shortened
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList, added_list, added_names, is_added
from fourplay.words.alphabet import has_dotless_i
from fourplay.words.bundled import bundled_words, obscenities
from fourplay.words.familiarity import check_language, has_frequencies
from fourplay.words.lexicon import WORD_LENGTH
from fourplay.words.rulings import EVERY_LANGUAGE, Ruling, rule, rulings

Way = Literal["play", "design", "practice", "keep"]  # What to do with a list that is added on the page.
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
    from fourplay.dictionary.report import Report

    named = [listed for listed in map(kept_list, sources) if listed]
    options = options._replace(language=options.language or next((it.language for it in named), None))
    if not options.fold_accents and is_added(name) and added_list(name).fold_accents:
        notify(Note(f"Accented letters are read as plain ones, as in {name} before."))
        options = options._replace(fold_accents=True)
    files = read_in_their_language([source for source in sources if not kept_list(source)], deck, options)
    for each in files:
        notify(each.summary())
        if first := Report(each, default_deck()).first_words(3):
            shown = (f"{word} ({shortened(text, 40)})" if text else word for word, text in first.items())
            notify(Note(f"It starts with {series(shown)}."))
    for note in files[0].guesses if files else ():
        notify(note)
    # A list that is kept loses no word to a deck that cannot spell it.
    whole = [read_list(source, None, options) for source in sources if kept_list(source)]
    # The files come first, so that their meanings correct those that were kept.
    listed = list_of(name, [*files, *whole], deck or next((each.deck for each in named), None))
    if not listed.words:
        see_why = Remedy("See why", "words check", (sources[0],))
        raise BadInput("There is no playable word to keep.", see_why)
    listed = listed._replace(fold_accents=options.fold_accents or any(each.fold_accents for each in named))
    typed = listed.lexicon(None).typed
    if longer := [word for word in listed.words if len(typed(word)) != WORD_LENGTH]:  # As Œ becomes OE.
        notify(Note(f"Left out, as too long in plain letters: {series(longer[:12])}."))
    return listed._replace(words=tuple(sorted(set(listed.words).difference(longer))))


def is_much_the_same(words: Collection[str], earlier: WordList) -> bool:
    return 2 * len(set(words).intersection(earlier.words)) > len(words)


def as_new_edition(
    listed: WordList, earlier: WordList, options: ReadOptions, notify: Notify, *, replace: bool = False
) -> WordList:
    """A list that takes the place of an earlier one keeps what was settled for that, or says what changes.

    The same words brought again keep their meanings, unless the owner asked to `replace` the list.
    """
    much_the_same = is_much_the_same(listed.words, earlier)
    was, now = language_name(earlier.language), language_name(listed.language)
    if was != now and much_the_same and not options.language:
        notify(Note(f"But it is a new edition of {earlier.name}, so it stays in {was}."))
        listed = listed._replace(language=earlier.language)
    elif was != now:
        notify(Note(f"Its language changes from {was} to {now}."))
    if much_the_same or was == now:
        folds = listed.fold_accents or earlier.fold_accents
        listed = listed._replace(deck=listed.deck or earlier.deck, fold_accents=folds)
    if earlier.fold_accents and not listed.fold_accents:
        again = Remedy("Read them as plain letters again", options={"fold-accents": ""})
        notify(Note("Its accented letters are no longer read as plain ones.", (again,)))
    if earlier.deck and listed.deck != earlier.deck:
        notify(Note(f"It no longer has the deck that {earlier.name} had."))
    lexicon = listed.lexicon(None)
    if replace and (gone := [word for word in earlier.words if lexicon.typed(word) not in lexicon]):
        may_name = earlier.lexicon(None).suggestible
        some = series([word for word in gone if word in may_name][:8])
        lost = f"It no longer has {counted(len(gone), 'word')} that {earlier.name} had"
        notify(Note(f"{lost}{', such as' if len(gone) > 8 else ':'} {some}." if some else f"{lost}."))
    if listed.words == earlier.words and not replace:
        if earlier.definitions and not listed.definitions:
            notify(Note(f"You keep these words as {earlier.name} already, and their meanings stay."))
            listed = listed._replace(definitions=earlier.definitions)
    elif bare := set(listed.words).intersection(earlier.definitions).difference(listed.definitions):
        notify(Note(f"It no longer has {counted(len(bare), 'meaning')} that {earlier.name} had."))
    return listed._replace(no_suggest=listed.no_suggest | earlier.no_suggest.intersection(listed.words))


def needs_own_deck(listed: WordList, notify: Notify) -> bool:
    """Whether the list plays badly with the deck that it would get, and is long enough for one of its own."""
    from fourplay.dictionary.remedies import FEWEST_TO_DESIGN, some_of, why_hopeless

    if len(listed.words) < FEWEST_TO_MEND:  # It is for practice deals, which make their own cards.
        return False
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
        step = Remedy(f"Add {WORDS_TO_WIN - size} more: practice deals need {WORDS_TO_WIN}")
    elif size < FEWEST_TO_DESIGN:
        step = Remedy("A list this short is for practice deals", "play", (), {"words": name, "practice": ""})
    elif needs_deck:
        step = Remedy("Give it a deck of its own", "words add", (name,), {"design": ""})
    else:
        step = Remedy("Play it", "play", (), {"words": name})
    return Note(f"Kept {name}, with {counted(size, 'word')}.", (step,))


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
            by_code = Remedy("For a file, give its language", options={"language": "CODE"})
            ways = Remedy("See the lists", "words list"), by_code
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
        options = tuple(Remedy(f"For {language_name(code)}", options={"language": code}) for code in others)
        notify(Note("This is for English lists.", options))
    return "en"


def ruling_title(ruling: str, code: str) -> str:
    return f"{ruling.title()} in {'every language' if code == EVERY_LANGUAGE else language_name(code)}"


def rule_on(typed: Sequence[str], ruling: Ruling | None, language: str) -> str:
    """Keep a ruling, and say what it does."""
    words = [capitals(fold(word, has_dotless_i(language))) for word in rule(typed, ruling, language)]
    return _EFFECTS[ruling].format(language=language_name(language), words=series(words))
