"""`fourplay words add`: from a file to a list that plays by name, in its language and with its deck."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from fourplay.analysis.search import Budget
from fourplay.cards.deck import Deck
from fourplay.cards.keeping import name_from
from fourplay.cards.kept_decks import find_deck
from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson
from fourplay.cli.words.gathering import gathered
from fourplay.cli.words.keeping import about
from fourplay.cli.words.sources import Reader, list_argument
from fourplay.dictionary.language_guess import language_name
from fourplay.errors import BadInput
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.text import capitals, counted, fold, series
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList
from fourplay.words.familiarity import has_frequencies
from fourplay.words.lexicon import check_size
from fourplay.words.rulings import rulings

# A deck that cannot spell more than this share of a list was made for another alphabet.
MOST_LEFT_OUT = 0.05
MOST_LETTERS_NAMED = 8


def add(
    sources: Annotated[list[str], list_argument("FILE...")],
    reader: Reader,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="By default, the file's. It makes several files one list."
        ),
    ] = None,
    design: Annotated[
        bool | None,
        typer.Option("--design/--no-design", help="Design a deck for it. By default, ask if need be."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a list of the same name.")] = False,
    as_json: AsJson = False,
) -> None:
    """Keep a list, to play with --words NAME.

    It remembers its language, --deck and --fold-accents. Add it again by its name for another deck.
    """
    if design and reader.deck is not None:
        raise BadInput("--deck and --design each choose the list's deck. Give only one of them.")
    sources = list(dict.fromkeys(sources))
    groups = _by_file_name(sources) if name is None else {fold(name): sources}
    for each in groups:
        _check_name(each, sources)
    # All are read and checked first, so that one bad file leaves nothing half done.
    lists = []
    for each, group in groups.items():
        listed = _as_new_edition(gathered(each, group, reader), language_given=bool(reader.language))
        check_size(listed.name, len(listed.words))
        if not replace:
            added_lists.check_no_other(listed)
        lists.append(listed)

    may_ask = not as_json and "-" not in sources and sys.stdin.isatty() and sys.stderr.isatty()
    for listed in lists:
        # It is kept before a deck is designed, which takes a while and may be interrupted.
        added_lists.add_list(listed, replace=replace)
        fits = design or _deck_fits(listed)
        worth_a_deck = not fits and not _is_short(listed)
        if design or (design is None and worth_a_deck and may_ask and _wants_design()):
            listed, fits = listed._replace(deck=_designed(listed)), True
            added_lists.remember_deck(listed.name, listed.deck)
        _report(listed, fits, as_json)


def _by_file_name(sources: Sequence[str]) -> dict[str, list[str]]:
    if "-" in sources:
        raise BadInput("A list from standard input needs a name. Give one with --name.")
    groups = {name_from(source): [source] for source in sources}
    if len(groups) < len(sources):
        raise BadInput(
            "Two of these files would give their lists the same name. "
            "Add them one at a time with --name, or give --name now to make them one list."
        )
    return groups


def _check_name(name: str, sources: Sequence[str]) -> None:
    added_lists.check_list_name(name)
    if os.path.realpath(added_lists.list_path(name)) in map(os.path.realpath, sources):
        raise BadInput(f"That file is where the list {name} is kept. Give another --name.")


def _as_new_edition(listed: WordList, language_given: bool) -> WordList:
    """A list that takes the place of an earlier one keeps what was settled for that, where it still suits."""
    if not added_lists.is_added(listed.name):
        return listed
    earlier = added_lists.added_list(listed.name)
    much_the_same = 2 * len(set(listed.words).intersection(earlier.words)) > len(listed.words)
    if much_the_same and not language_given and earlier.language != listed.language:
        output.message(f"It stays in {language_name(earlier.language)}, as {listed.name} was before.")
        listed = listed._replace(language=earlier.language)
    if much_the_same or earlier.language == listed.language:
        listed = listed._replace(deck=listed.deck or earlier.deck)
    if listed.words == earlier.words:
        listed = listed._replace(definitions=listed.definitions or earlier.definitions)
    return listed


def _deck_fits(listed: WordList) -> bool:
    """Whether the list plays with the deck that it would get. Anything amiss is said."""
    from fourplay.dictionary.remedies import why_hopeless

    deck = listed.deck or find_deck()
    playable = listed.lexicon(deck)
    left_out = [word for word in listed.words if playable.typed(word) not in playable]
    if left_out:
        how_many = f"{len(left_out):,}" if playable else "any"
        output.message(
            f"The deck has no {_letters_lacking(left_out, deck)}, "
            f"so it cannot spell {how_many} of the {counted(len(listed.words), 'word')} of {listed.name}."
        )
    if playable and (found := why_hopeless(FourPlay(playable, deck), Budget())):
        output.message(found)
        return False
    return len(left_out) <= MOST_LEFT_OUT * len(listed.words)


def _letters_lacking(words: Sequence[str], deck: Deck) -> str:
    """Å, Ä or Ö: the most used first."""
    uses = Counter(letter for word in words for letter in fold(word) if letter not in deck.written_alphabet)
    named = [capitals(letter) for letter, _ in uses.most_common(MOST_LETTERS_NAMED)]
    if len(uses) > len(named):
        named.append(counted(len(uses) - len(named), "other letter"))
    return series(named, "or")


def _is_short(listed: WordList) -> bool:
    from fourplay.dictionary.remedies import FEWEST_TO_DESIGN

    return len(listed.words) < FEWEST_TO_DESIGN


def _wants_design() -> bool:
    return typer.confirm("Design a deck for this list? It takes under a minute.", default=True, err=True)


def _designed(listed: WordList) -> Deck:
    from fourplay.cli.designing import designed_deck

    return designed_deck(listed.lexicon(None))


def _report(listed: WordList, fits: bool, as_json: bool) -> None:
    name, language = listed.name, language_name(listed.language)
    if not has_frequencies(listed.language):
        output.message(
            f"There are no word frequencies for {language}, so hints cannot put familiar words first."
        )
    if listed.language != "en" and not rulings(listed.language).hidden:
        output.message(
            f"fourplay has no list of offensive words in {language}, so a hint may name one. "
            f"`fourplay words hide WORD --words {name}` keeps a word out of hints."
        )
    if as_json:
        output.json_line(about(listed))
        return
    if len(listed.words) < WORDS_TO_WIN:
        next_step = f"A game needs at least {WORDS_TO_WIN}."
    elif _is_short(listed):
        next_step = f"For a list this short, play `fourplay play --words {name} --practice`."
    elif not fits:
        next_step = f"`fourplay words add {name} --design` gives it a deck of its own."
    else:
        next_step = f"Play it with `fourplay play --words {name}`."
    output.result(*output.wrapped(f"Added {name}, with {counted(len(listed.words), 'word')}. {next_step}"))
