"""The one reader of word lists. It goes by content, never by a file's name, and says what it decided.

`packing` gives plain bytes, and `encodings` and `document` give tidy text. `detect` picks one of the readers
in `shapes` to find the entries, and `tally` sorts those into playable words and the rest. `left_out` then
searches the text for what was missed, and `account` holds the result.
"""

from functools import cache

from fourplay.cards.deck import Deck
from fourplay.errors import BadInput
from fourplay.storage import cause, shown
from fourplay.words.bundled import BUNDLED
from fourplay.words.lexicon import Lexicon
from fourplay.words.overrides import Overrides
from fourplay.words.reading.account import Reading
from fourplay.words.reading.detect import shape_of, shape_of_part
from fourplay.words.reading.document import Document, Progress
from fourplay.words.reading.encodings import checked, encoding_of
from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.left_out import Roles, left_out_of
from fourplay.words.reading.letters import ANY_CASE, Letters
from fourplay.words.reading.names import cases_kept, language_of_nouns
from fourplay.words.reading.packing import Unpacked, affixes_beside, unpacked
from fourplay.words.reading.shape import Batch, Shape, Source
from fourplay.words.reading.suspicion import suspicion
from fourplay.words.reading.tally import Tally
from fourplay.words.reading.tracing import Questions, Trace

__all__ = ["Overrides", "Questions", "Reading", "read_file", "read_lexicon"]

SMALL_FILE = (
    256 << 10
)  # It is searched for words left out, and read again in other ways, without being asked.


def read_file(
    source: str,
    deck: Deck | None,
    overrides: Overrides,
    progress: Progress | None = None,
    questions: Questions | None = None,
) -> Reading:
    """Read a path, or standard input for "-". With no deck, any letter counts. Raises BadInput."""
    name = "standard input" if source == "-" else shown(source)
    try:
        with unpacked(source) as data:
            return _File(name, source, data, deck, progress).read(overrides, questions)
    except Unreadable as error:
        raise BadInput(f"Cannot read {name}: {error}") from None
    except OSError as error:
        raise BadInput(f"Cannot read {name}: {cause(error)}. Check the disk that it is on.") from None
    except MemoryError:
        raise BadInput(f"Cannot read {name}: there is not enough memory. Try one word a line.") from None


def read_lexicon(listed: Lexicon, deck: Deck | None) -> Reading:
    """The same account, of a bundled or added list."""
    tally = Tally(Letters(deck, Overrides(language=listed.language)))
    tally.add(Batch(list(listed), range(1, len(listed) + 1)))
    words, set_aside, _ = tally.result(ANY_CASE)
    format, description = (
        ("bundled", "a bundled list") if listed.name in BUNDLED else ("added", "an added list")
    )
    return Reading(
        listed.name,
        sorted(words),
        len(listed),
        set_aside,
        format,
        description,
        unit="item",
        language=listed.language,
    )


class _File:
    """An unpacked file, which may be read in more than one way."""

    def __init__(
        self, name: str, path: str, data: Unpacked, deck: Deck | None, progress: Progress | None
    ) -> None:
        self._name, self._data, self._deck, self._progress = name, data, deck, progress
        self._affixes = cache(lambda: affixes_beside(path) if data.affixes is None else data.affixes)

    def read(self, overrides: Overrides, questions: Questions | None) -> Reading:
        document, shape = self._shape(overrides)
        text = shape.text or document
        if questions is None and text.size <= SMALL_FILE:
            questions = Questions()
        tally = Tally(Letters(self._deck, overrides))
        trace = Trace(questions, shape, text, tally.letters) if questions else None
        for batch in shape.batches:
            tally.add(batch)
            if trace:
                trace.add(batch)
        if not tally.lettered:
            blank = not tally.entries and not any(map(str.strip, text.sample))
            problem = "the file is empty" if blank else f"read as {shape.description}, it is empty of words"
            raise Unreadable(f"{problem}. Check that it is the right file, and that it was saved whole.")
        language = overrides.language or language_of_nouns(tally, shape, overrides)
        cases = cases_kept(tally, shape, overrides._replace(language=language))
        words, set_aside, definitions = tally.result(cases)
        doubts = list(shape.doubts)
        if language != overrides.language:
            doubts.append(
                "It seems to be German, so capitalised nouns were kept. If it is not, give --language."
            )
        reading = Reading(
            self._name,
            sorted(words),
            tally.entries,
            set_aside,
            shape.format,
            shape.description,
            document.encoding,
            self._data.packing,
            shape.column,
            [*document.hidden, *shape.skipped],
            shape.unit,
            language,
            definitions,
            doubts=doubts,
            sheets=[stretch for stretch in shape.stretches if stretch.sheet],
        )
        if trace is None:
            return reading
        title_lines = {line for line, _ in reading.skipped}
        roles = Roles(shape, title_lines, trace.inside_entries)
        reading = reading._replace(
            first_lines=trace.first_lines(cases, title_lines), fates=trace.fates(cases, roles)
        )
        if shape.rest == "stem":
            return reading  # Stems and flags are not words that were missed.
        reading = reading._replace(left_out=left_out_of(text, roles, tally.letters, tally.seen()))
        return reading._replace(doubts=[*doubts, *suspicion(reading, shape, overrides, self._words_with)])

    def _shape(self, overrides: Overrides) -> tuple[Document, Shape]:
        data = self._data
        if data.office:
            document = Document.of_text("")
        else:
            named = overrides.encoding
            encoding = (
                checked(named, data.file) if named else encoding_of(data.file, self._deck, self._declared)
            )
            document = Document(data.file, data.size, encoding, self._progress)
        return document, shape_of(
            Source(document, overrides, data.file, self._affixes, shape_of_part), data.office
        )

    def _declared(self) -> str | None:
        if (affixes := self._affixes()) is None:
            return None
        from fourplay.words.reading.parts.affix_file import declared_encoding

        declared = declared_encoding(affixes)
        return None if declared == "utf-8" else declared

    def _words_with(self, overrides: Overrides) -> set[str]:
        tally = Tally(Letters(self._deck, overrides))
        try:
            _, shape = self._shape(overrides)
            for batch in shape.batches:
                tally.add(batch)
            return tally.result(cases_kept(tally, shape, overrides)).words
        except Unreadable:
            return set()
