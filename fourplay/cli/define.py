"""`fourplay define`: what words mean."""

from typing import Annotated

import typer

from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson, list_option
from fourplay.text import capitals, printable
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.lists import load_words, named_list
from fourplay.words.meanings import Meaning, meanings


def define(
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")],
    words: Annotated[str, list_option("A list whose own definitions come first.")] = "standard",
    as_json: AsJson = False,
) -> None:
    """Say what words mean, the ordinary sense first."""
    lexicon = named_list(words) or load_words(words, notify=output.message)
    asked = [lexicon.typed(word.strip()) for word in typed]
    for word in asked:
        if as_json:
            output.json_line(definition_json(word, lexicon))
        else:
            output.result(*definition_lines(word, lexicon))
    if not all(meanings(word, lexicon) for word in asked):
        raise typer.Exit(output.NO)


def definition_lines(word: str, lexicon: Lexicon) -> list[str]:
    """The word and each of its meanings, or why there is none, ready for standard output."""
    heading = output.style().paint(printable(capitals(word[:40])), "bold")
    found = meanings(word, lexicon)
    if not found:
        return output.wrapped(f"{heading}: {_why_none(word, lexicon)}")
    lines = [heading]
    for meaning in found:
        line = f"  ({meaning.part or lexicon.name}) {meaning}"
        if meaning.source == "model":
            line += " [model-written]"
        lines += output.wrapped(line, indent="    ")
    return lines


def definition_json(word: str, lexicon: Lexicon) -> dict[str, object]:
    return {"word": lexicon.written(word), "meanings": [_as_json(each) for each in meanings(word, lexicon)]}


def _as_json(meaning: Meaning) -> dict[str, str | None]:
    return {"part": meaning.part, "text": str(meaning), "base": meaning.base, "source": meaning.source}


def _why_none(word: str, lexicon: Lexicon) -> str:
    if len(word) != WORD_LENGTH or not word.isalpha():
        return "only four-letter words have meanings here."
    if lexicon.language != "en":
        return f"{lexicon.name} has no definition of it, and the bundled meanings are for English."
    if word in lexicon:
        return f"it is in {lexicon.name}, but no meaning is known for it."
    return f"no meaning is known, and it is not in {lexicon.name}. `fourplay words is` finds near misses."
