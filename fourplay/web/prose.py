"""Setting cards and words apart in a sentence, so that a browser neither translates nor reorders them."""

import re
import unicodedata
from collections.abc import Iterator

from fourplay.games.scorpion import SUITS, card_name

SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))

_LEFTWARD = r"[\u0590-\u06ff]+"  # Hebrew and Arabic.
_PIECE = re.compile(
    rf"`[^`]+`|(?:___ ?)?{_LEFTWARD}(?:[ _,]+{_LEFTWARD})*(?: ?___)?|\w+\*?"
)  # What is typed; a right-to-left phrase with its gaps; a word or a card.
_PLAYING_CARD = re.compile(f"(10|[2-9TAJQK])([{SUITS}])")


def add_parts(content: object, *, playing_cards: bool) -> None:
    """Beside each `text` of some JSON, put its `parts`: pairs of a kind and a piece of it."""
    if isinstance(content, list):
        for item in content:
            add_parts(item, playing_cards=playing_cards)
    elif isinstance(content, dict):
        add_parts(list(content.values()), playing_cards=playing_cards)
        if isinstance(content.get("text"), str):
            content["parts"] = list(_parts(content["text"], playing_cards))


def _parts(text: str, playing_cards: bool) -> Iterator[tuple[str, str]]:
    done = 0
    for found in _PIECE.finditer(text):
        part = _set_apart(found, playing_cards)
        if part:
            yield "prose", text[done : found.start()]
            yield part
            done = found.end()
    yield "prose", text[done:]


def _set_apart(found: re.Match[str], playing_cards: bool) -> tuple[str, str] | None:
    piece = found[0]
    if piece.startswith("`"):
        return "typed", piece.strip("`")
    if playing_cards and (card := _PLAYING_CARD.fullmatch(piece)):
        return "letters", f"{card_name(card[1])}{SUIT_SIGNS[card[2]]}\ufe0e"  # Never as an emoji.
    if piece.endswith("*") and piece[:-1].isupper():
        return "chili", piece[:-1]
    begins_a_sentence = found.string[: found.start()].rstrip()[-1:] in ("", ".", ":", "!", "?")
    if piece == "A" and begins_a_sentence:
        return None
    has_no_case = any(unicodedata.category(char) == "Lo" for char in piece)
    return ("letters", piece) if piece.isupper() or has_no_case else None
