"""The commands that search lists: is, find, anagram and diff."""

import sys
from typing import Annotated, NamedTuple

import typer
from rich.padding import Padding
from rich.text import Text

from fourplay.cards.deck import Deck
from fourplay.cli import output
from fourplay.cli.options import AsJson, DeckOption, list_option
from fourplay.cli.reading import Offensive, ReadFlags, list_argument
from fourplay.dictionary import lists, lookup
from fourplay.dictionary.read_options import Observer
from fourplay.errors import BadInput
from fourplay.text import capitals, counted, printable
from fourplay.words.lexicon import Lexicon
from fourplay.words.meanings import meaning_line


class Searched(NamedTuple):
    """The options that choose the list to search."""

    flags: ReadFlags
    words: Annotated[str, list_option("The list to search.")] = "standard"
    deck: DeckOption = None

    def load(self, query: str, observer: Observer | None = None) -> tuple[Lexicon, Deck | None]:
        with self.flags.reading(self.words) as options:
            options = options._replace(observer=observer)
            listed = lists.kept_list(self.words)
            if not (listed or self.deck or query.isascii()):  # The usual deck would lack these letters.
                return lists.words_as_checked(self.words, options, output.message), None
            if (deck := lists.search_deck(self.words, self.deck)) is None:
                return lists.all_words(self.words, options), listed.deck if listed else None
            return lists.words_and_deck(self.words, deck, options, output.message)


def is_word(
    typed: Annotated[list[str], typer.Argument(metavar="WORD...")],
    searched: Searched,
    as_json: AsJson = False,
) -> None:
    """Say whether words are in a list, with a meaning if so and near misses if not."""
    trace = None
    if not lists.kept_list(searched.words):
        from fourplay.dictionary.explain import Trace

        trace = Trace(*typed)
    lexicon, deck = searched.load("".join(typed), trace)
    answers = [lookup.look_up(word, lexicon, deck, trace.notes(word) if trace else ()) for word in typed]
    for word, valid, reason, near in answers:
        if as_json:
            output.json_line(
                {"word": lexicon.written(word), "valid": valid, "reason": reason.text, "near": near}
            )
            continue
        verdict = ("yes", "green") if valid else ("no", "red")
        nearby = f" Near it: {', '.join(near)}." if near else ""
        rest = output.worded(reason._replace(text=f"{reason.text}.{nearby}"))
        output.result(Text.assemble(f"{printable(capitals(word[:40]))}: ", verdict, f", {rest}"))
        meaning = valid and meaning_line(word, lexicon)
        if meaning:
            output.result(Padding.indent(meaning, 2))
    if not all(answer.valid for answer in answers):
        raise typer.Exit(output.NO)


def find(
    pattern: Annotated[
        str, typer.Argument(metavar="PATTERN", help="Such as `'q??z'` or `'*ing'`, in quotes.")
    ],
    searched: Searched,
    show_offensive: Offensive = False,
    as_json: AsJson = False,
) -> None:
    """List the words that match a pattern, most familiar first.

    `?` is any letter, `*` any letters or none, `[abc]` or `[a-f]` one of these, `[^abc]` any other,
    `@` a vowel, and `#` a consonant (Y is one).
    """
    lexicon, _ = searched.load(pattern)
    wanted = lookup.read_pattern(pattern, lexicon)
    _show(lookup.matching(wanted, lexicon), lexicon, show_offensive, as_json, wanted.misfit())


def anagram(
    letters: Annotated[
        list[str], typer.Argument(metavar="LETTERS", help="Four or more, with ? for a blank.")
    ],
    searched: Searched,
    show_offensive: Offensive = False,
    as_json: AsJson = False,
) -> None:
    """List the words that some letters make, most familiar first."""
    lexicon, _ = searched.load("".join(letters))
    _show(lookup.anagrams("".join(letters), lexicon), lexicon, show_offensive, as_json)


def _show(words: list[str], lexicon: Lexicon, offensive: bool, as_json: bool, why: str | None = None) -> None:
    found = lookup.to_show(words, lexicon, offensive, output.message)
    if as_json:
        output.json_line(found._asdict())
    elif found.words and sys.stdout.isatty():
        output.result("  ".join(found.words))
    elif found.words:
        output.verbatim("\n".join(found.words))
    if not words:
        output.message(why or f"No word of {lexicon.name} fits.")
        raise typer.Exit(output.NO)


def diff(
    first: Annotated[str, list_argument("A")],
    second: Annotated[str, list_argument("B")],
    flags: ReadFlags,
    deck: DeckOption = None,
    show_offensive: Offensive = False,
    as_json: AsJson = False,
) -> None:
    """Show the playable words that only one of two lists has."""
    if first == second == "-":
        raise BadInput("Standard input can be read only once. Name a file for one of the lists.")
    readings = []
    for source in (first, second):
        with flags.reading(source) as options:
            readings.append(lists.read_list(source, lists.search_deck(source, deck), options))
        if not lists.kept_list(source):
            output.message(readings[-1].summary())
    shared = set(readings[0].words).intersection(readings[1].words)
    only = []
    for reading in readings:
        lexicon = lists.lexicon_of(reading)
        own = [lexicon.typed(word) for word in reading.words if word not in shared]
        only.append(lookup.to_show(own, lexicon, show_offensive or as_json, output.message))
    if as_json:
        output.json_line({"only_a": only[0].words, "only_b": only[1].words, "shared": len(shared)})
        return
    for reading, (words, hidden) in zip(readings, only, strict=True):
        output.result(Text(f"Only in {reading.source}: {counted(len(words) + hidden, 'word')}", "bold"))
        if words:
            output.result(Padding.indent(" ".join(words), 2))
    output.result(f"In both: {counted(len(shared), 'word')}")
