"""The commands that add, show and remove lists, and that rule on single words."""

import sys
from typing import Annotated, NamedTuple

import typer
from rich.table import Column, Table

from fourplay.cards.deck import Deck
from fourplay.cards.kept_decks import find_deck
from fourplay.cli import output
from fourplay.cli.decks import designed_deck
from fourplay.cli.options import AsJson, DeckOption
from fourplay.cli.reading import ReadFlags, list_argument
from fourplay.dictionary import own_lists
from fourplay.dictionary.lists import list_names
from fourplay.errors import BadInput, Note
from fourplay.storage import Json
from fourplay.text import counted, fold
from fourplay.words import added_lists
from fourplay.words.rulings import Ruling, rulings, rulings_by_language


def add(
    sources: Annotated[list[str], list_argument("FILE...")],
    flags: ReadFlags,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="By default, the file's. It makes several files one list."
        ),
    ] = None,
    deck: DeckOption = None,
    design: Annotated[
        bool | None,
        typer.Option("--design/--no-design", help="Design a deck for it. By default, ask if need be."),
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a list of the same name.")] = False,
    as_json: AsJson = False,
) -> None:
    """Keep a list, to play with `--words NAME`.

    It remembers its language, `--deck` and `--fold-accents`. Add it again by its name for another deck.
    """
    if design and deck is not None:
        raise BadInput("--deck and --design each choose the list's deck. Give only one of them.")
    cards = None if deck is None else find_deck(deck)
    groups = own_lists.list_sources(sources, name)
    try:  # All are read and checked first, so that one bad file leaves nothing half done.
        lists = [_checked_list(each, group, cards, flags, replace) for each, group in groups.items()]
    except BadInput:
        if len(groups) > 1:
            output.message("None of these lists was kept.")
        raise

    may_ask = (
        design is None and not as_json and "-" not in sources and sys.stdin.isatty() and sys.stderr.isatty()
    )
    question = "Design a deck for this list? It takes under a minute."
    for listed in lists:
        # It is kept before a deck is designed, which takes a while and may be interrupted.
        added_lists.add_list(listed, replace=replace)
        needs_deck = not design and own_lists.needs_own_deck(listed, output.message)
        if design or (needs_deck and may_ask and typer.confirm(question, default=True, err=True)):
            added_lists.add_list(listed._replace(deck=designed_deck(listed.lexicon(None))), replace=True)
            needs_deck = False
        for note in own_lists.language_notes(listed):
            output.message(note)
        if as_json:
            output.json_line(own_lists.about(listed.name))
        else:
            output.result(output.worded(own_lists.added_note(listed, needs_deck)))


def _checked_list(
    name: str, sources: list[str], deck: Deck | None, flags: ReadFlags, replace: bool
) -> added_lists.WordList:
    with flags.reading(sources[0]) as options:
        listed = own_lists.gathered(name, sources, deck, options, output.message)
    changes: list[Note] = []
    if added_lists.is_added(name):
        earlier = added_lists.added_list(name)
        listed = own_lists.as_new_edition(listed, earlier, options, changes.append, replace=replace)
    added_lists.check_addition(listed, replace=replace)
    for note in changes:
        output.message(note)
    return listed


def list_all(as_json: AsJson = False) -> None:
    """Show the lists, and the words that you allowed, banned or hid."""
    lists = [own_lists.about(name) for name in list_names()]
    languages = {code: ruled.to_json() for code, ruled in rulings_by_language().items()}
    if as_json:
        output.json_line({"lists": lists, **rulings().to_json(with_hidden=False), "languages": languages})
    else:
        output.result(_table(lists))
        for code, ruled in languages.items():
            for ruling in filter(ruled.get, ruled):
                output.result(f"{own_lists.ruling_title(ruling, code)}: {' '.join(ruled[ruling])}")
    if problems := [each["error"] for each in lists if "error" in each]:
        raise BadInput("\n".join(problems))


def _table(lists: list[Json]) -> Table:
    table = Table.grid(Column(no_wrap=True), Column(justify="right", no_wrap=True), padding=(0, 2))
    marks = {"deck": "own deck", "fold_accents": "accents folded", "definitions": "definitions"}
    for each in lists:
        if "error" in each:
            table.add_row(each["name"], "", "", "cannot be opened")
        else:
            notes = ["bundled" if each["bundled"] else "added", *(marks[key] for key in marks if each[key])]
            table.add_row(each["name"], counted(each["words"], "word"), each["language"], ", ".join(notes))
    return table


def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", autocompletion=added_lists.added_names)],
    as_json: AsJson = False,
) -> None:
    """Delete a list that you added. Saved games keep their words."""
    added_lists.remove_list(name)
    if as_json:
        output.json_line({"removed": fold(name)})
    else:
        output.result(f"Removed {fold(name)}.")


class RulingArguments(NamedTuple):
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")]
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Their language, such as sv. By default, English.")
    ] = None
    words: Annotated[
        str | None,
        typer.Option(metavar="NAME", autocompletion=list_names, help="Or a list in that language."),
    ] = None
    as_json: AsJson = False


def allow(given: RulingArguments) -> None:
    """Accept words in new games, whatever the list says."""
    _rule(given, "allowed")


def ban(given: RulingArguments) -> None:
    """Refuse words in new games, whatever the list says."""
    _rule(given, "banned")


def hide(given: RulingArguments) -> None:
    """Never suggest words. They can still be played."""
    _rule(given, "hidden")


def forget(given: RulingArguments) -> None:
    """Undo allow, ban or hide."""
    _rule(given, None)


def _rule(given: RulingArguments, ruling: Ruling | None) -> None:
    if given.language is not None and given.words is not None:
        raise BadInput("--language and --words each choose the language. Give only one of them.")
    language = own_lists.ruling_language(given.typed, given.language, given.words, output.message)
    effect = own_lists.rule_on(given.typed, ruling, language)
    if given.as_json:
        output.json_line(rulings(language).to_json(with_hidden=ruling == "hidden"))
    else:
        output.result(effect)
