"""The commands for what the user keeps: added lists, and allowed and banned words."""

import os
from typing import Annotated, Any

import typer

from fourplay.cards.deck import load_deck
from fourplay.cards.keeping import name_from
from fourplay.cli import output
from fourplay.cli.options import AsJson
from fourplay.cli.words.sources import Reader, Source, lexicon_of
from fourplay.errors import BadInput
from fourplay.text import capitals, counted, fold, series
from fourplay.words import added_lists
from fourplay.words import rulings as ruled
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import bundled
from fourplay.words.lists import list_names

Typed = Annotated[list[str], typer.Argument(metavar="WORD...")]


def add(
    source: Source,
    reader: Reader,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="By default, the file's.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a list of the same name.")] = False,
    as_json: AsJson = False,
) -> None:
    """Keep a list, to play with --words NAME."""
    from fourplay.games.four_play import FourPlay
    from fourplay.session.dealer import list_problem

    name = name_from(source) if name is None else fold(name)
    reading = reader.read(source)
    if added_lists.is_added(name) and os.path.realpath(source) == os.path.realpath(
        added_lists.list_path(name)
    ):
        raise BadInput(f"That file is where the list {name} is kept. Give another --name.")
    output.message(reading.summary())
    if not reading.words:
        raise BadInput("There is no playable word to keep. `fourplay words check` says more.")
    lexicon = lexicon_of(reading, name)
    added_lists.add_list(added_lists.WordList(name, tuple(reading.words), lexicon.language), replace=replace)
    if problem := list_problem(FourPlay(lexicon, load_deck(reader.deck))):
        output.message(problem)
    if as_json:
        output.json_line(_about(name))
    else:
        output.result(f"Added {name}, with {counted(len(lexicon), 'word')}. Play it with --words {name}.")


def list_all(as_json: AsJson = False) -> None:
    """Show the lists, and the words that you allowed or banned."""
    lists, rulings = [_about(name) for name in list_names()], ruled.rulings()
    if as_json:
        output.json_line({"lists": lists, **_sorted(rulings)})
    else:
        width = max(len(each["name"]) for each in lists)
        output.result(*(f"{each['name']:{width}}  {_described(each)}" for each in lists))
        for ruling, words in _sorted(rulings).items():
            if words:
                output.result(*output.wrapped(f"{ruling.title()}: {' '.join(words)}", "  "))
    if problems := [each["error"] for each in lists if "error" in each]:
        raise BadInput("\n".join(problems))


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


def allow(typed: Typed, as_json: AsJson = False) -> None:
    """Accept words in new games, whatever the list says."""
    _rule(typed, "allowed", "New games will accept {}.", as_json)


def ban(typed: Typed, as_json: AsJson = False) -> None:
    """Refuse words in new games, whatever the list says."""
    _rule(typed, "banned", "New games will refuse {}.", as_json)


def forget(typed: Typed, as_json: AsJson = False) -> None:
    """Undo allow or ban."""
    _rule(typed, None, "Each list now decides on {}.", as_json)


def _rule(typed: list[str], ruling: ruled.Ruling | None, sentence: str, as_json: bool) -> None:
    ruled.rule(typed, ruling)
    rulings = ruled.rulings()
    if as_json:
        output.json_line(_sorted(rulings))
    else:
        output.result(
            *output.wrapped(sentence.format(series(capitals(fold(word.strip())) for word in typed)))
        )


def _sorted(rulings: ruled.Rulings) -> dict[str, list[str]]:
    return {ruling: sorted(words) for ruling, words in rulings._asdict().items() if ruling != "hidden"}


def _about(name: str) -> dict[str, Any]:
    """One list that cannot be opened should not hide the others."""
    about = {"name": name, "bundled": name in BUNDLED}
    try:
        lexicon = bundled(name) if name in BUNDLED else added_lists.added_list(name)
    except BadInput as error:
        return about | {"words": None, "language": None, "error": str(error)}
    return about | {"words": len(lexicon.words), "language": lexicon.language}


def _described(about: dict[str, Any]) -> str:
    if "error" in about:
        return "cannot be opened"
    origin = "bundled" if about["bundled"] else "added"
    return f"{counted(about['words'], 'word'):>13}  {about['language']}  {origin}"
