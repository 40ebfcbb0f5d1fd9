"""The commands that search the list in play: is, find and anagram."""

import sys
from collections.abc import Sequence
from typing import Annotated, NamedTuple

import typer

from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson
from fourplay.cli.words.sources import Offensive, Reader, Words
from fourplay.dictionary import lookup
from fourplay.dictionary.lists import deck_for
from fourplay.text import capitals, counted, printable, series
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import meaning_line
from fourplay.words.rulings import rulings

MOST_NEAR_MISSES = 6


class _Answer(NamedTuple):
    word: str
    valid: bool
    reason: str
    near: list[str]  # As a dictionary spells them.


def is_word(
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")],
    reader: Reader,
    words: Words = "standard",
    as_json: AsJson = False,
) -> None:
    """Say whether words are in a list, with a meaning if so and near misses if not."""
    lexicon, alphabet = reader.load(words), deck_for(words, reader.deck).alphabet
    answers = [_answer(lexicon.typed(word.strip()), lexicon, alphabet) for word in typed]
    for answer in answers:
        if as_json:
            output.json_line(answer._replace(word=lexicon.written(answer.word))._asdict())
        else:
            output.result(*_answer_lines(answer, lexicon))
    if not all(answer.valid for answer in answers):
        raise typer.Exit(output.NO)


def find(
    pattern: Annotated[str, typer.Argument(metavar="PATTERN", help="Such as 'q??z' or '*ing', in quotes.")],
    reader: Reader,
    words: Words = "standard",
    show_offensive: Offensive = False,
    as_json: AsJson = False,
) -> None:
    """List the words that match a pattern, most familiar first.

    \b
    ?       any letter        [abc]   one of these ([a-f] is a range)
    *       any letters       [^abc]  any other
    @       a vowel           #       a consonant (Y is one)
    """
    lexicon = reader.load(words)
    wanted = lookup.read_pattern(pattern, lexicon)
    _show(lookup.matching(wanted, lexicon), lexicon, show_offensive, as_json, wanted.misfit())


def anagram(
    letters: Annotated[
        list[str], typer.Argument(metavar="LETTERS", help="Four or more, with ? for a blank.")
    ],
    reader: Reader,
    words: Words = "standard",
    show_offensive: Offensive = False,
    as_json: AsJson = False,
) -> None:
    """List the words that some letters make, most familiar first."""
    lexicon = reader.load(words)
    _show(lookup.anagrams("".join(letters), lexicon), lexicon, show_offensive, as_json)


def without_offensive(words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """The words that may be volunteered, with a message if that is not all of them."""
    shown = [word for word in words if word not in lexicon.never_suggested]
    if hidden := len(words) - len(shown):
        output.message(f"{counted(hidden, 'offensive word')} left out; --show-offensive shows all.")
    return shown


def _show(
    found: list[str], lexicon: Lexicon, show_offensive: bool, as_json: bool, why: str | None = None
) -> None:
    shown = found if show_offensive else without_offensive(found, lexicon)
    shown = familiar_first(shown, lexicon) if len(shown) > 1 else shown
    shown = [lexicon.written(word) for word in shown]
    if as_json:
        output.json_line({"words": shown, "hidden": len(found) - len(shown)})
    elif shown:
        output.result(*(output.wrapped("  ".join(shown)) if sys.stdout.isatty() else shown))
    if not found:
        output.message(why or f"No word of {lexicon.name} fits.")
        raise typer.Exit(output.NO)


def _answer(word: str, lexicon: Lexicon, alphabet: frozenset[str]) -> _Answer:
    ruled = rulings(lexicon.language)
    if word in lexicon:
        allowed = word in map(lexicon.typed, ruled.allowed)
        return _Answer(word, True, "you allowed it" if allowed else f"it is in {lexicon.name}", [])
    if word in map(lexicon.typed, ruled.banned):
        reason = "you banned it"
    elif len(word) != WORD_LENGTH or not word.isalpha():
        reason = "it is not four letters"
    elif lacking := sorted(set(word) - alphabet):
        reason = f"the deck has no {series(map(capitals, lacking), 'or')}"
    elif lexicon.language == "en" and lexicon.name != "large" and word in bundled_words("large"):
        reason = f"it is not in {lexicon.name}, though large has it (`fourplay words allow {word}` admits it)"
    else:
        reason = f"it is not in {lexicon.name}"
    near = lookup.near_misses(word, lexicon.suggestible, alphabet)
    ranked = familiar_first(near, lexicon) if len(near) > 1 else list(near)
    # Two letters that changed places are the likeliest slip.
    ranked.sort(key=lambda other: sorted(other) != sorted(word))
    return _Answer(word, False, reason, [lexicon.written(other) for other in ranked[:MOST_NEAR_MISSES]])


def _answer_lines(answer: _Answer, lexicon: Lexicon) -> list[str]:
    paint = output.style().paint
    verdict = paint("yes", "green") if answer.valid else paint("no", "red")
    lines = [f"{printable(capitals(answer.word[:40]))}: {verdict}, {answer.reason}."]
    if answer.near:
        lines[0] += f" Near it: {', '.join(answer.near)}."
    if answer.valid and (meaning := meaning_line(answer.word, lexicon)):
        lines += output.wrapped(f"  {meaning}", indent="  ")
    return lines
