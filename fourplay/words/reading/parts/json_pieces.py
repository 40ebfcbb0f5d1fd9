"""JSON of any size in bounded memory. The standard parser is given one window of the text at a time.

A value that fits the window is a piece. A larger array or object is opened, and its items come a window at a
time, each lot wrapped in the keys that lead to it: {"words": [the first lot]}, {"words": [the next]}, ...
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from fourplay.words.reading.errors import Unreadable
from fourplay.words.reading.parts.fields import MOST_DEPTH, too_deep

WINDOW = 1 << 20
_SPACE = re.compile(r"\s*")
_CLOSERS = {"[": "]", "{": "}"}
# Numbers are never words, and Python refuses to read a very long whole number.
DECODER = json.JSONDecoder(strict=False, parse_int=float)

Keys = tuple[str | None, ...]  # From the top down. None stands for an array.
_TOO_LARGE = object()


def wrapped(keys: Keys, value: Any) -> Any:
    for key in reversed(keys):
        value = [value] if key is None else {key: value}
    return value


class JsonPieces:
    def __init__(self, blocks: Iterable[str], first_line: int = 1) -> None:
        self._blocks = iter(blocks)
        self._text = ""
        self._at = 0
        self._ended = False
        self._line, self._column = first_line, 1  # Of the start of the text in hand.

    def __iter__(self) -> Iterator[tuple[int, Keys, Any]]:
        """Each piece, with the count of top-level values before it, and the keys that lead to it."""
        count = 0
        while self._next_char():
            value = self._value()
            for keys, piece in self._opened(()) if value is _TOO_LARGE else [((), value)]:
                yield count, keys, piece
            count += 1

    def _opened(self, keys: Keys) -> Iterator[tuple[Keys, Any]]:
        if len(keys) > MOST_DEPTH:
            raise too_deep()
        opener = self._next_char()
        self._at += 1
        lot: Any
        more = self._next_char() != _CLOSERS[opener]
        while more:
            if lot := self._lot_at_once(opener):
                yield keys, lot
                continue
            lot = [] if opener == "[" else {}
            room = WINDOW
            while more and room > 0:
                key = None if opener == "[" else self._key()
                self._next_char()
                start = self._at
                if (value := self._value()) is _TOO_LARGE:
                    yield keys, lot
                    yield from self._opened((*keys, key))
                    lot, room = type(lot)(), 0
                else:
                    room -= self._at - start + len(key or ",")
                    if key is None:
                        lot.append(value)
                    else:
                        lot[key] = value
                more = self._another_item(opener)
            yield keys, lot
        self._at += 1

    def _lot_at_once(self, opener: str) -> Any:
        """The items up to a comma late in the window. If that comma is inside an item, they do not parse."""
        item_end = {"{": "},", "[": "],"}.get(self._next_char(), ",")
        if (found := self._text.rfind(item_end, self._at, self._at + WINDOW)) <= self._at:
            return None
        comma = found + len(item_end) - 1
        try:
            lot = DECODER.decode(opener + self._text[self._at : comma] + _CLOSERS[opener])
        except (ValueError, RecursionError):
            return None
        self._at = comma + 1
        return lot

    def _key(self) -> str:
        if self._next_char() != '"':
            raise self._broken("expecting a name in double quotes", self._at)
        key: str = self._value()
        if self._next_char() != ":":
            raise self._broken("expecting ':' delimiter", self._at)
        self._at += 1
        return key

    def _another_item(self, opener: str) -> bool:
        if self._next_char() == _CLOSERS[opener]:
            return False
        if self._next_char() != ",":
            raise self._broken("expecting ',' delimiter", self._at)
        self._at += 1
        return True

    def _value(self) -> Any:
        try:
            value, self._at = DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if not self._ended and self._text[self._at] in _CLOSERS:
                return _TOO_LARGE
            raise self._broken(
                error.msg.removesuffix(" at").removesuffix(" starting").lower(), error.pos
            ) from None
        except RecursionError:
            raise too_deep() from None
        return value

    def _next_char(self) -> str:
        """Pass any space, and have a full window of text in hand from there. Empty at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._ended or len(self._text) - self._at > WINDOW:
                return self._text[self._at : self._at + 1]
            self._refill()

    def _refill(self) -> None:
        self._line, self._column = self._place(self._at)
        parts = [self._text[self._at :]]
        while not self._ended and sum(map(len, parts)) <= 2 * WINDOW:
            block = next(self._blocks, None)
            self._ended = block is None
            parts.append(block or "")
        self._text, self._at = "".join(parts), 0

    def _place(self, at: int) -> tuple[int, int]:
        if breaks := self._text.count("\n", 0, at):
            return self._line + breaks, at - self._text.rfind("\n", 0, at)
        return self._line, self._column + at

    def _broken(self, problem: str, at: int) -> Unreadable:
        if self._text[:at].rstrip().endswith(",") and self._text[at : at + 1] in ("]", "}"):
            problem = "a comma after the last item"
        elif "unterminated" in problem and not self._ended:
            problem = f"a string of more than {WINDOW:,} characters"
        elif "unterminated" in problem or not self._text[at:].strip():
            problem = "it is cut short"
        line, column = self._place(at)
        return Unreadable(
            f"the JSON is broken at line {line:,}, column {column:,}: {problem}. "
            "Mend it there, or get a fresh copy."
        )
