"""`fourplay words add`: from a file to a list that plays by name, in its language and with its deck."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from fourplay.cards.deck import Deck
from fourplay.cards.keeping import name_from
from fourplay.cards.kept_decks import find_deck
from fourplay.cli import output
from fourplay.cli.options import AsJson
from fourplay.cli.words.gathering import gathered
from fourplay.cli.words.keeping import about
from fourplay.cli.words.sources import Reader, list_argument
from fourplay.errors import BadInput
from fourplay.text import capitals, counted, fold, series
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList
from fourplay.words.familiarity import has_frequencies
from fourplay.words.language_guess import language_name
from fourplay.words.lexicon import check_size
from fourplay.words.lists import lexicon_for
from fourplay.words.rulings import rulings

# A deck that cannot spell more than this share of a list was made for another alphabet.
MOST_LEFT_OUT = 0.05
# With fewer words than this, no deck makes a dependable game.
SHORT_LIST = 300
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
    replace: Annotated[bool, typer.Option("--replace", help="Replace a list of the same name.")] = False,
    as_json: AsJson = False,
) -> None:
    """Keep a list, to play with --words NAME.

    It remembers its language, --deck and --fold-accents. To change those, add it again by its name.
    """
    sources = list(dict.fromkeys(sources))
    groups = _by_file_name(sources) if name is None else {fold(name): sources}
    for each in groups:
        _check_name(each, sources)
    # All are read and checked first, so that one bad file leaves nothing half done.
    lists = [_with_earlier_deck(gathered(each, group, reader)) for each, group in groups.items()]
    for listed in lists:
        check_size(listed.name, len(listed.words))
        if not replace:
            added_lists.check_no_other(listed)

    for listed in lists:
        added_lists.add_list(listed, replace=replace)
        _report(listed, _deck_fits(listed), as_json)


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


def _with_earlier_deck(listed: WordList) -> WordList:
    """A new edition of a list keeps its deck."""
    if listed.deck is None and added_lists.is_added(listed.name):
        earlier = added_lists.added_list(listed.name)
        if earlier.language == listed.language:
            return listed._replace(deck=earlier.deck)
    return listed


def _deck_fits(listed: WordList) -> bool:
    """Whether the list plays with the deck that it would get. Anything amiss is said."""
    from fourplay.games.four_play import FourPlay
    from fourplay.session.dealer import list_problem

    deck = listed.deck or find_deck()
    playable = lexicon_for(listed, deck)
    left_out = [word for word in listed.words if playable.typed(word) not in playable]
    if left_out:
        output.message(
            f"The deck has no {_letters_lacking(left_out, deck)}, "
            f"so it cannot spell {len(left_out):,} of the list's {counted(len(listed.words), 'word')}."
        )
    if playable and (problem := list_problem(FourPlay(playable, deck))):
        output.message(problem)
        return False
    return len(left_out) <= MOST_LEFT_OUT * len(listed.words)


def _letters_lacking(words: Sequence[str], deck: Deck) -> str:
    """Å, Ä or Ö: the most used first."""
    uses = Counter(letter for word in words for letter in fold(word) if letter not in deck.written_alphabet)
    named = [capitals(letter) for letter, _ in uses.most_common(MOST_LETTERS_NAMED)]
    if len(uses) > len(named):
        named.append(counted(len(uses) - len(named), "other letter"))
    return series(named, "or")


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
    if len(listed.words) < SHORT_LIST:
        next_step = f"For a list this short, play `fourplay play --words {name} --practice`."
    elif not fits:
        next_step = f"`fourplay words add {name} --deck FILE` gives it a deck of its own."
    else:
        next_step = f"Play it with `fourplay play --words {name}`."
    output.result(*output.wrapped(f"Added {name}, with {counted(len(listed.words), 'word')}. {next_step}"))
