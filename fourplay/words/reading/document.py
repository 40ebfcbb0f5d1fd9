"""A list's text as a stream of tidy blocks: one kind of line end, and nothing invisible."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import IO

from fourplay.words.reading import thresholds
from fourplay.words.reading.encodings import HEAD, decoder
from fourplay.words.reading.errors import Mismatch, Unreadable, not_a_list

Progress = Callable[[int, int], None]

BLOCK = 1 << 16
LINE_LIMIT = 1 << 20
WHOLE_LIMIT = 8 << 20  # For a format whose parser needs all of the text in memory.
_LONGEST_SAMPLE = 1 << 18
_STRAY_CONTROLS = 2  # Even a very short text may have these.

_ORDINARY = bytes([9, 10, *range(32, 127)])
_CONTROL = "[\x01-\x08\x0e-\x19\x1c-\x1e]"
_COLOUR_CODE = "\x1b\\[[0-9;]*[A-Za-z]"
BLOCK_COMMENT = re.compile(r"(?ms)^[ \t]*(?:/\*(?:(?!/\*).)*?\*/|<!--(?:(?!<!--).)*?-->)")


class _Tidied(dict[int, str]):
    """What each character becomes, worked out when it is first met."""

    def __missing__(self, point: int) -> str:
        char = chr(point)
        category = unicodedata.category(char)
        if char in "\n\r\v\f\x1e\x85\u2028\u2029":
            char = "\n"
        elif char in "\t\x1f":
            char = "\t"
        elif category == "Zs":
            char = " "
        elif category == "Cf" or 0xFE00 <= point <= 0xFE0F or point in (0x7F, 0x34F) or point < 0x20:
            char = ""
        elif 0xFB00 <= point <= 0xFB06 or 0xFF01 <= point <= 0xFF5E or 0x1D400 <= point <= 0x1D7FF:
            # Ligatures, and wide or bold letters. Full NFKC would also make letters of signs such as ™.
            char = unicodedata.normalize("NFKC", char)
        self[point] = char
        return char


_TIDIED = _Tidied()


def tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not (unusual := text.encode("utf-8", "surrogatepass").translate(None, _ORDINARY)):
        return text
    if "\x1b" in text:
        text = re.sub(_COLOUR_CODE, "", text)
    chars = set(unusual.decode("utf-8", "surrogatepass"))
    if any(_TIDIED[ord(char)] != char for char in chars):
        text = text.translate(_TIDIED)
    # Normalising takes the square of the length of a run of accents, and no word has more than a few.
    if accents := "".join(sorted(char for char in chars if unicodedata.category(char) == "Mn")):
        text = re.sub(f"([{accents}]{{8}})[{accents}]+", r"\1", text)
    return unicodedata.normalize("NFC", text)


class Document:
    def __init__(self, file: IO[bytes], size: int, encoding: str, progress: Progress | None = None) -> None:
        self.encoding = encoding
        self.size = size
        self._file = file
        self._progress = progress
        self._last_hidden = 0
        self.hidden: list[tuple[int, str]] = []  # The lines at the top that readers are not shown.
        self.sample = self._sample()  # The first lines, from which the shape is judged.

    @classmethod
    def of_text(cls, text: str) -> "Document":
        data = tidy(text).encode("utf-8", "replace")
        return cls(io.BytesIO(data), len(data), "utf-8")

    def hide_top(self, lines: int) -> None:
        """From now on the first lines read as blank."""
        self._last_hidden = lines
        self.hidden += [line for line in enumerate(self.sample[:lines], 1) if any(map(str.isalnum, line[1]))]
        self.sample[:lines] = [""] * lines

    def blocks(self, *, whole_lines: bool = True) -> Iterator[tuple[int, str]]:
        """Runs of lines, each with the number of its first. A very long line may be cut between words."""
        for first, block in self.blocks_as_written(whole_lines=whole_lines):
            if first <= self._last_hidden:
                lines = block.split("\n")
                block = "\n".join(
                    "" if at <= self._last_hidden else line for at, line in enumerate(lines, first)
                )
            yield first, _uncommented(block)

    def blocks_as_written(self, *, whole_lines: bool) -> Iterator[tuple[int, str]]:
        """The same, with the hidden lines and the block comments."""
        line, held = 1, ""
        for text in self.decoded():
            held += text
            # A carriage return at the very end may be half of a line end.
            cut = max(held.rfind("\n"), held.rfind("\r", 0, -1), held.rfind("\u2028")) + 1
            if not cut and not whole_lines and len(held) > BLOCK:
                cut = max(map(held.rfind, ",;|\t")) + 1 or held.rfind(" ") + 1
            if cut:
                block, held = tidy(held[:cut]), held[cut:]
                yield line, block
                line += block.count("\n")
            elif len(held) > LINE_LIMIT:
                raise line_too_long(line)
        yield line, tidy(held)

    def lines(self) -> Iterator[tuple[int, str]]:
        for first, block in self.blocks():
            if block:
                yield from enumerate(block.removesuffix("\n").split("\n"), first)

    def whole(self, kind: str) -> str:
        if self.size > WHOLE_LIMIT:
            raise Mismatch(f"{kind} may be {WHOLE_LIMIT >> 20} MiB at most. Save the words as JSON or CSV.")
        return "".join(block for _, block in self.blocks(whole_lines=False))

    def decoded(self, *, keep_stray_bytes: bool = False) -> Iterator[str]:
        """The text in pieces, not yet tidied."""
        reader, done = decoder(self.encoding), 0
        if keep_stray_bytes:
            reader.errors = "surrogateescape"
        while True:
            self._file.seek(done)
            chunk = self._file.read(BLOCK)
            try:
                yield reader.decode(chunk, final=not chunk)
            except UnicodeError as error:
                raise Unreadable(
                    f"it is not sound {self.encoding} text, near byte {done + getattr(error, 'start', 0):,}. "
                    "It may be damaged, or need another --encoding."
                ) from None
            if not chunk:
                return
            done += len(chunk)
            if self._progress:
                self._progress(done, self.size)

    def _sample(self) -> list[str]:
        text, pieces = "", self.decoded()
        for piece in pieces:
            text += piece
            filled = text.count("\n") - text.count("\n#") - text.count("\n\n")
            if filled > thresholds.SAMPLE_LINES or len(text) > _LONGEST_SAMPLE:
                break
        head = text[:HEAD]
        controls = len(re.findall(_CONTROL, head)) - _STRAY_CONTROLS
        if controls > thresholds.CONTROL_SHARE * len(head) or head.count("\0") > thresholds.SOME * len(head):
            raise not_a_list("a binary file")
        lines = _uncommented(tidy(text)).split("\n")
        if next(pieces, "") and len(lines) > 1:
            lines.pop()  # It may be cut short.
        return lines


def line_too_long(line: int) -> Unreadable:
    return Unreadable(
        f"line {line:,} is longer than {LINE_LIMIT:,} characters. "
        "If it is many words with spaces or commas between them, give --format words."
    )


def _uncommented(text: str) -> str:
    if "*" not in text and "!" not in text:  # One character is found much faster than two.
        return text
    return BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
