"""The sentences of the report on a word list. A front end only lays them out."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fourplay.cards.letters import word_of
from fourplay.dictionary.explain import ROLES, Trace
from fourplay.dictionary.fit import POOR
from fourplay.dictionary.reading import REASONS, WAYS_BACK, Example
from fourplay.dictionary.report import FEW, HIDDEN, Report
from fourplay.errors import Note, Remedy
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay
from fourplay.text import counted, quoted, series, shortened
from fourplay.words.lexicon import WORD_LENGTH

WELL = 0.8
MOST_NAMED = 100  # Of a short list's entries, for each reason.


class Section(NamedTuple):
    heading: str
    notes: Sequence[Note]


def headline(report: Report, for_practice: bool) -> str:
    """How many words there are, and whether they play."""
    if report.why_no_list:
        return f"This does not look like a word list: {report.why_no_list}."
    size, banned = len(report.whole), len(report.banned)
    words, lacking = counted(size, "playable word"), WORDS_TO_WIN - size + banned
    if for_practice and lacking > 0:
        words += f", of which you banned {banned}" if banned else ""
        return f"{words}. Practice needs {WORDS_TO_WIN} of four letters, so add {lacking} more."
    if for_practice:
        verdict = "That is enough for practice deals" if report.suits_practice else "All are hidden"
        return f"{words}. {verdict}."
    if len(report.lexicon) < size:
        words = f"{size:,} words, of which the deck has the letters for {len(report.lexicon):,}"
    return f"{words}. Four Play {_verdict(report, FourPlay)}."


def sections(report: Report, for_practice: bool) -> list[Section]:
    """How the list was read, what was set aside, and what its owner may want to mend."""
    reading = report.reading
    found = [
        Section("How it was read", [Note(f"{reading.how()}."), *reading.warnings, *reading.guesses]),
        set_aside(report),
        Section("Worth a look", list(_worth_a_look(report, for_practice))),
    ]
    return [section for section in found if section.notes]


def set_aside(report: Report) -> Section:
    reading, notes = report.reading, []
    if reading.skipped:
        notes.append(Note(_counted(report, len(reading.skipped), "as a title or header", reading.skipped)))
    if labels := list(filter(report.may_show, reading.labels[:MOST_NAMED])):
        text = f"{len(reading.labels):,} as the name of a row: {_some(report, labels, len(reading.labels))}"
        notes.append(Note(text, (Remedy("To count such a word, put a comma after it"),)))
    for why, (count, examples) in reading.set_aside.items():
        ways = (WAYS_BACK[why],) if why in WAYS_BACK else ()
        if why == "phrase" and reading.format == "lines" and report.is_short:
            ways = (Remedy("Count each word of a line", options={"format": "words"}),)
        notes.append(Note(_counted(report, count, REASONS[why], examples), ways))
    return Section("Set aside", notes)


def games(report: Report) -> Section:
    notes = []
    for rules, found in report.games.items():
        text = f"{rules.title} {_verdict(report, rules)}."
        if found.possible:
            words = ["".join(cards) if report.may_show(word_of(cards)) else HIDDEN for cards in found.split]
            text += f" Quick play won {report.score(rules)} deals. The deck splits into {' '.join(words)}."
            if HIDDEN in words:
                text += f" Every split found has an offensive word, shown as {HIDDEN}."
        notes.append(Note(text))
    if any(found.possible for found in report.games.values()):
        notes.append(Note("Quick play sees only face-up cards and never looks ahead. The coach wins more."))
    return Section("With the shuffled deck", notes)


def explanation(report: Report, trace: Trace) -> list[Section]:
    """The words that were not taken, and what became of the first lines."""
    others = [
        Note(_counted(report, len(examples), ROLES[role], examples, trace.unit(role)))
        for role, examples in trace.not_taken().items()
    ]
    lines, marked = trace.first_lines(report.reading.skipped), []
    width = max((len(str(line.number)) for line in lines), default=0)
    for line in lines:
        text = line if report.may_show(line.text) else "(a line with an offensive word)"
        marked.append(Note(f"{line.number:{width}}  {text}"))
    found = [
        Section("Other four-letter words in the file, not taken", others),
        Section("The first lines, with [taken] and {set aside} marked", marked),
    ]
    return [section for section in found if section.notes]


def _verdict(report: Report, rules: type[FourPlay]) -> str:
    found = report.games[rules]
    if not found.possible:
        return "is undecided" if found.possible is None else f"cannot be won with this deck: {found.reason}"
    share = report.score(rules).share
    return "plays well" if share >= WELL else "plays, with care" if share >= POOR else "is seldom won"


def _worth_a_look(report: Report, for_practice: bool) -> Iterator[Note]:
    audit = report.audit
    if audit.offensive:
        text = f"{counted(len(audit.offensive), 'offensive word')}, never suggested or dealt"
        show = Remedy("List them", options={"show-offensive": ""})
        yield Note(f"{text}: {' '.join(audit.offensive)}") if report.show_offensive else Note(text, (show,))
    if banned := list(filter(report.may_show, report.banned)):
        lift = Remedy(
            "Lift the ban", "words forget", tuple(banned[:MOST_NAMED]), {"language": report.whole.language}
        )
        yield Note(f"Banned by you, so in no new game: {_some(report, banned, len(banned))}", (lift,))
    reading = report.reading
    parts = [part for text in islice(reading.definitions.values(), 500) for part in re.findall(r"\w+", text)]
    fours = [part for part in parts if len(part) == WORD_LENGTH]
    are_words = 2 * len(fours) > max(len(parts), min(len(reading.words), 500))  # As in "fast - slow".
    if report.why_no_list:
        yield Note("Write one word a line. To give a meaning, put it after a dash: boat - a small ship")
    if reading.format == "definitions" and not reading.words:
        each = Remedy("Count each word of a line", options={"format": "words"})
        yield Note("What follows the first word of each line was taken as its meaning.", (each,))
    elif reading.format == "definitions" and are_words:
        both = Remedy("Count them too", options={"format": "words"})
        yield Note("Most of the meanings are four-letter words.", (both,))
    bare = [word for word in reading.in_order if word not in reading.definitions and report.may_show(word)]
    if bare and len(bare) <= len(reading.words) / 4:
        yield Note(
            f"With no meaning, so perhaps a heading or the end of a line: {_some(report, bare, len(bare))}"
        )
    if 0 < len(reading.definitions) <= len(reading.words) / 4:
        pairs = [f"{word} ({shortened(text, 30)})" for word, text in reading.definitions.items()]
        if pairs := list(filter(report.may_show, pairs[:MOST_NAMED])):
            some = _some(report, pairs, len(reading.definitions))
            yield Note(f"Only these have a meaning, which may be a second word on the line: {some}")
    if not reading.language:
        return  # English is no measure of a list whose language is unclear.
    if audit.rare:
        rare = [f"{word} ({nearest}?)" if nearest else word for word, nearest in audit.rare]
        count = counted(audit.rare_count, "very rare or unknown word")
        yield Note(f"{count}, perhaps mistyped: {_some(report, rare, audit.rare_count)}")
    if audit.missing and not for_practice:
        count = counted(len(audit.missing), "everyday word")
        yield Note(f"{count} missing: {_some(report, audit.missing, len(audit.missing))}")


def _counted(report: Report, count: int, reason: str, examples: Sequence[Example], unit: str = "") -> str:
    some = [
        f"{quoted(example.entry.expandtabs(1))} ({example.place(unit or report.reading.unit)})"
        for example in report.shown(examples)
    ]
    return f"{count:,} {reason}" + (f": {_some(report, some, count)}" if some else "")


def _some(report: Report, items: Sequence[str], total: int) -> str:
    """A short list's items are all named, unless they would fill pages."""
    shown = list(items[: total if report.is_short and total <= MOST_NAMED else FEW])
    return series([*shown, f"{total - len(shown):,} more"] if total > len(shown) else shown)
