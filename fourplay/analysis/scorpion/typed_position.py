"""A position of real cards, typed in one line."""

from collections import Counter

from fourplay.analysis.hint import TypedPosition
from fourplay.errors import BadInput, Remedy
from fourplay.games import scorpion
from fourplay.games.scorpion import COLUMNS, FACE_DOWN, SUIT_NAMES, Column, Scorpion, ScorpionView, card_name
from fourplay.text import counted, quoted, series

STOCK_SIZE = 3
MOST_FACE_DOWN = (3, 3, 3, 3, 0, 0, 0)
EXAMPLE = "?? ?? AS 3H, KD 10C, , ..."


def typed_position(game: Scorpion, columns: str, used: str = "") -> TypedPosition[Scorpion, ScorpionView]:
    """Read the columns, first card dealt first and with ?? for a face-down one, and the suits taken."""
    typed, taken = _columns(game, columns), _suits(used)
    face_up = [card for column in typed for card in column if card != FACE_DOWN]
    for card, copies in Counter(face_up).items():
        if copies > 1:
            raise BadInput(f"The columns show {card_name(card)} {copies} times. Check the cards again.")
        if card[1] in taken:
            raise BadInput(f"The columns show {card_name(card)}, but the {SUIT_NAMES[card[1]]} were taken.")
    unseen = [card for card in scorpion.DECK if card not in face_up and card[1] not in taken]
    hidden = tuple(column.count(FACE_DOWN) for column in typed)
    if len(unseen) - sum(hidden) not in (0, STOCK_SIZE):
        raise BadInput(_miscount(unseen, sum(hidden)))
    # The view shows no face-down card, so the unseen ones may lie in any order.
    cards = iter(unseen)
    filled = tuple(tuple(next(cards) if card == FACE_DOWN else card for card in column) for column in typed)
    return TypedPosition(game, game.view(scorpion.ScorpionState(filled, hidden, tuple(cards), taken)))


def _columns(game: Scorpion, text: str) -> tuple[Column, ...]:
    parts = text.split(",")
    if any(part.strip() for part in parts[COLUMNS:]) or len(parts) < 2:
        raise BadInput(
            f"Give the {COLUMNS} columns with commas between them, and spaces between cards: {EXAMPLE}"
        )
    parts = (parts + [""] * COLUMNS)[:COLUMNS]
    columns = tuple(tuple(_card(game, card) for card in part.split() if card != "-") for part in parts)
    for number, (column, most) in enumerate(zip(columns, MOST_FACE_DOWN, strict=True), 1):
        hidden = column.count(FACE_DOWN)
        if hidden > most:
            limit = f"at most {most}" if most else "none"
            raise BadInput(f"Column {number} has {counted(hidden, 'face-down card')}, and can have {limit}.")
        if hidden and (FACE_DOWN in column[hidden:] or hidden == len(column)):
            raise BadInput(f"In column {number}, give the face-down cards first, then the face-up ones.")
    return columns


def _card(game: Scorpion, text: str) -> str:
    if text in ("?", FACE_DOWN):
        return FACE_DOWN
    try:
        return game.read_cards(text)[0]
    except BadInput as error:
        raise BadInput(error.problem, Remedy("Write ?? for a face-down card")) from None


def _suits(text: str) -> tuple[str, ...]:
    suits = []
    for word in text.replace(",", " ").split():
        start = word.lower().translate(str.maketrans("♣♦♥♠", "cdhs"))
        if not (named := [suit for suit, name in SUIT_NAMES.items() if name.startswith(start)]):
            raise BadInput(f'{quoted(word)} is not a suit. Name the runs taken, as in "hearts spades".')
        suits += named
    return tuple(dict.fromkeys(suits))


def _miscount(unseen: list[str], face_down: int) -> str:
    named = series(map(card_name, unseen)) if 0 < len(unseen) <= 20 else "the rest of the deck"
    return (
        f"The cards do not add up. Not shown: {counted(len(unseen), 'card')} ({named}). Face down: "
        f"{face_down}, and {STOCK_SIZE} more if the stock is still there. Check the columns and the suits."
    )
