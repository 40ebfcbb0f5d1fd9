"""`words check` and `words clean`: the commands that look at a list as it stands."""

import io
import sys
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from fourplay.cli import output
from fourplay.cli.options import AsJson, DeckOption
from fourplay.cli.reading import Offensive, ReadFlags, Source, list_argument
from fourplay.dictionary import lists
from fourplay.errors import BadInput, Note, Remedy
from fourplay.text import capitals, quoted, shortened

if TYPE_CHECKING:
    from fourplay.dictionary.audit import LetterShare
    from fourplay.dictionary.reading import Reading
    from fourplay.dictionary.report import Report

BARE_WORDS_SHOWN = 24


def check(
    source: Source,
    flags: ReadFlags,
    deck: DeckOption = None,
    practice: Annotated[bool, typer.Option("--practice", help="Judge it for practice deals.")] = False,
    strict: Annotated[bool, typer.Option("--strict", help="Also fail if any entry is set aside.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Also show its first lines, letters and splits.")
    ] = False,
    why: Annotated[str | None, typer.Option(metavar="WORD", help="Say what became of this word.")] = None,
    show_offensive: Offensive = False,
    timeout: Annotated[float, typer.Option(metavar="SECONDS", help="The longest search for a split.")] = 0.5,
    as_json: AsJson = False,
) -> None:
    """Show what is read from a list, and whether it can be played.

    Exits 0 if Four Play can be won with it, 1 if not, and 3 if that is undecided.
    With `--practice` it exits 0 if the list has 13 words.
    """
    from fourplay.dictionary import report_text
    from fourplay.dictionary.explain import Trace
    from fourplay.dictionary.report import Report

    if not 0 <= timeout < float("inf"):
        raise BadInput("--timeout must be a number of seconds, such as 10.")
    if practice and deck is not None:
        raise BadInput("Practice makes its own deck.", Remedy("Name no other"))
    cards, is_explained = lists.deck_for(source, deck), explain or why is not None
    trace = Trace(why or "") if as_json or is_explained else None
    # Scripts count the words of one deck. People are shown a list in its own letters.
    letters = cards if deck is not None or (as_json and not practice) else None
    with flags.reading(source) as options:
        options = options._replace(observer=trace)
        [reading] = lists.read_in_their_language([source], letters, options, any_letter=practice)
    report = Report(reading, cards, trace, timeout, show_offensive)
    for_practice = practice or (report.is_short and deck is None)
    if as_json:
        more = report.explanation_json(trace, explain, why or "") if trace and is_explained else {}
        output.json_line(report.to_json() | more)
    else:
        steps = _next_steps(report, source, deck, for_practice)
        parts = [*_laid_out(report_text.headline(report, for_practice), steps[:1]), *_first_words(report)]
        sections = report_text.sections(report, for_practice)
        sections += [report_text.Section("Other ways to make it play", steps[1:])] if steps[1:] else []
        if explain and not for_practice:
            sections.append(report_text.games(report))
        sections += report_text.explanation(report, trace) if explain and trace else []
        parts += [part for section in sections for part in _laid_out(*section)]
        parts += _chart(report.audit.letters) if explain and report.lexicon and not for_practice else []
        if trace and why is not None:  # The user named the word, so it is shown even if it is offensive.
            parts += _laid_out("", trace.notes(why) or [Note(f"{quoted(why)} is not in {reading.source}.")])
        output.result(*parts[1:])

    set_aside = sum(aside.entries for aside in reading.set_aside.values())
    set_aside += 0 if practice else len(report.whole) - len(report.lexicon)
    if strict and set_aside:
        output.message(f"--strict allows nothing to be set aside, and {set_aside:,} of the entries were.")
        raise typer.Exit(output.NO)
    verdict = report.suits_practice if practice else report.possible
    if strict and not verdict and for_practice and report.suits_practice:
        judge = Remedy("For exit code 0, judge it as a practice list", options={"practice": ""})
        output.message(Note("", (judge,)))
    if not verdict:
        raise typer.Exit(output.UNDECIDED if verdict is None else output.NO)


def clean(
    sources: Annotated[list[str], list_argument("FILE...")],
    flags: ReadFlags,
    deck: DeckOption = None,
    meanings: Annotated[bool, typer.Option("--meanings", help="Keep each meaning, after a tab.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print the playable words of one or more lists, sorted, one a line."""
    readings = []
    for source in dict.fromkeys(sources):
        with flags.reading(source) as options:
            readings.append(lists.read_list(source, lists.search_deck(source, deck), options))
        output.message(readings[-1].summary())
        if deck is None and source != "-" and not lists.kept_list(source) and _seems_foreign(readings[-1]):
            keep = Remedy(
                "For a list in its own letters, keep it and clean it by name", "words add", (source,)
            )
            output.message(Note("", (keep._replace(options=readings[-1].options.given()),)))
    merged = lists.list_of("", readings)
    kept = merged.definitions if meanings else {}
    if as_json:
        about = {"format": readings[0].format, "encoding": readings[0].encoding, "words": merged.words}
        output.json_line(about | ({"meanings": dict(sorted(kept.items()))} if meanings else {}))
    elif merged.words:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            # Escapes for the letters that a locale lacks would spoil it.
            sys.stdout.reconfigure(encoding="utf-8")
        output.verbatim("\n".join(f"{word}\t{kept[word]}" if word in kept else word for word in merged.words))
    if not merged.words:
        raise typer.Exit(output.NO)


def _seems_foreign(reading: "Reading") -> bool:
    lacking = sum(aside.entries for why, aside in reading.set_aside.items() if why in ("accent", "letter"))
    return lacking > len(reading.words) / 20


def _next_steps(report: "Report", source: str, deck: str | None, for_practice: bool) -> list[Note]:
    """The best first. A command that reads the list again has the options that it was read with."""
    from fourplay.dictionary.remedies import Remedies

    if report.why_no_list:
        return []
    if for_practice:
        ways = Remedies(practice=True).ways_out(source) if report.suits_practice else ()
    elif report.remedies:
        ways = report.remedies.ways_out(source)
    elif report.possible:
        ways = (Remedy("Play it", "play", options={"words": source} | ({"deck": deck} if deck else {})),)
    else:
        ways = (Remedy("Search for longer", options={"timeout": "10"}),)
    given, language = report.reading.options.given(), report.reading.language
    if language and not lists.kept_list(source):
        given["language"] = language
    if given.get("language") == "en":
        del given["language"]
    steps = []
    for way in ways:
        reads_it = source in (*way.arguments, *way.options.values())
        steps.append(Note("", (way._replace(options={**way.options, **given}) if reads_it else way,)))
    return steps


def _first_words(report: "Report") -> Iterator[RenderableType]:
    size, defined = len(report.reading.words), len(report.reading.definitions)
    first = report.first_words() if defined else report.first_words(BARE_WORDS_SHOWN)
    if not first:
        return
    rest = [f"and {size - len(first):,} more"] if size > len(first) else []
    if defined:
        rows = [f"{word}  {shortened(meaning, 70) or '(no meaning)'}" for word, meaning in first.items()]
        share = "each" if defined == size else f"{defined:,} of the {size:,}"
        yield from _laid_out(f"Words, {share} with a meaning", [Note(row) for row in rows + rest])
    else:
        yield from _laid_out("Words, with no meanings of their own", [Note(" ".join([*first, *rest]))])


def _laid_out(heading: str, notes: Sequence[Note]) -> Iterator[RenderableType]:
    yield ""
    if heading:
        yield Text(heading, "bold")
    for note in notes:
        if note.text:
            yield Padding(Text(note.text, "yellow" if note.kind == "warning" else ""), (0, 0, 0, 2))
        # Only bare text is kept from breaking inside a command, so a way out gets a first-line indent.
        indent = "    " if note.text else "  "
        yield from (Text(indent + output.worded(Note("", (way,)))) for way in note.remedies)


def _chart(letters: Sequence["LetterShare"]) -> list[RenderableType]:
    """Each letter's share of the list above its share of the deck, on one scale."""
    top = max(max(each.in_list, each.in_deck) for each in letters)
    gap = " " if len(letters) <= 36 else ""
    lines: list[RenderableType] = ["", Text("Each letter's share of the list and of the deck", "bold")]
    for label, ink in (("list", "cyan"), ("deck", "dim")):
        heights = [ceil((each.in_list if label == "list" else each.in_deck) / top * 16) for each in letters]
        for floor in (8, 0):
            bars = gap.join(" ▁▂▃▄▅▆▇█"[min(max(height - floor, 0), 8)] for height in heights)
            lines.append(Text.assemble(f"{'' if floor else label:>6} ", (bars, ink)))
    return [*lines, " " * 7 + gap.join(capitals(each.letter) for each in letters)]
