"""Scorpion: seven columns, with the stock, the foundations and the unseen cards beside."""

import re
from itertools import groupby, takewhile

from textual.geometry import Region, Size

from fourplay.games.base import Place
from fourplay.games.scorpion import (
    COLUMNS,
    DEAL,
    DECK,
    FACE_DOWN,
    RANKS,
    SUITS,
    Column,
    ScorpionView,
    card_name,
    move_card,
    target,
)
from fourplay.tui import cards
from fourplay.tui.big_letters import BIG_PIPS
from fourplay.tui.canvas import Canvas
from fourplay.tui.cards import Mark
from fourplay.tui.drawings.base import Drawing, MoveInput, begin, make

PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))
INKS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
NUMBERS = tuple(str(number) for number in range(1, COLUMNS + 1))
RUN = "⋮"  # Stands for the middle of a run, whose cards never move alone.

Tier = tuple[str, ...]  # The cards that share one row of a column.


def label(card: str) -> str:
    return card_name(card[0]) + PIPS[card[1]]


def tiers(column: Column, rows: int) -> list[Tier]:
    """A column in at most so many rows. Each way of squeezing it is used only if the last was not enough."""
    if len(column) <= rows:
        return [(card,) for card in column]
    down = tuple(takewhile(FACE_DOWN.__eq__, column))
    hidden = [down] if down else []
    shown, rows = list(column[len(down) :]), max(1, rows - len(hidden))
    if len(shown) > rows:
        inner = {
            card
            for under, card, over in zip(shown, shown[1:], shown[2:], strict=False)
            if FACE_DOWN not in (card, over) and (target(card), target(over)) == (under, card)
        }
        shown = [card for card, _ in groupby(RUN if card in inner else card for card in shown)]
    squeezed: list[Tier] = []
    while shown:
        abreast = -(-len(shown) // (rows - len(squeezed)))
        squeezed.append(tuple(shown[:abreast]))
        del shown[:abreast]
    return hidden + squeezed


class ScorpionDrawing(Drawing[ScorpionView]):
    controls = (
        ("7 h", "move the 7 of hearts to where it fits (or click it); t is 10"),
        ("k h 3", "a King asks for its column when the choice matters"),
        ("space", "deal the stock (or click it)"),
        ("enter", "take a finished run, if runs are not taken for you"),
    )

    @staticmethod
    def with_pips(text: str) -> str:
        return re.sub(
            r"\b(10|[2-9TJQKA])([CDHS])\b", lambda found: card_name(found[1]) + PIPS[found[2]], text
        )

    def press(self, key: str) -> MoveInput:
        pending = self.pending
        if key == "space":
            return make(DEAL)
        if key == "enter":
            return make(*self.waiting[:1])
        if pending in DECK and key in NUMBERS:
            return self.click(key)
        if pending in list(RANKS) and key.upper() in PIPS:
            return self._move(pending + key.upper())
        rank = "T" if key in ("1", "0") else key.upper()
        return begin(rank if rank in list(RANKS) else "")

    def pick(self, place: Place) -> MoveInput:
        if place == DEAL.source:
            return make(DEAL)
        if place in NUMBERS:  # The picked card cannot go there, and the rules say why.
            return make(move_card(self.pending, int(place))) if self.pending in DECK else MoveInput()
        for take in self.waiting:
            if place in self.layout[take.source][-len(RANKS) :]:
                return make(take)
        return self._move(place)

    def _move(self, card: str) -> MoveInput:
        # Empty columns differ only while the stock has yet to fall on the first three.
        must_choose = len(self.scene.targets(card)) > 1 and self.layout["stock"]
        return begin(card) if must_choose else MoveInput(shorthand=card)

    def is_picked(self, place: Place) -> bool:
        """A rank alone picks all four of its cards."""
        return place in DECK and self.pending in (place, place[0])

    @property
    def source(self) -> Place:
        return self.pending if self.pending in DECK else ""

    def prompt(self) -> str:
        pending = self.pending
        if pending in DECK:
            return f"Move {label(pending)} to which empty column? The stock will fall on 1, 2 and 3."
        if pending:
            return f"{card_name(pending)} of which suit? c ♣   d ♦   h ♥   s ♠"
        if self.waiting:
            return "A run is finished: press enter, or click it, to take it."
        stock = " Space deals the stock." if self.view.stock else ""
        return f"Click a card to move it, or type it (7h).{stock}"

    def draw(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 114 and canvas.height >= 26
        card, side = (Size(11, 7), 25) if roomy else (Size(8, 5), 15)
        pitch = min(card.width + 4, (canvas.width - side - 2) // COLUMNS)
        left, top = (canvas.width - COLUMNS * pitch - side + 1) // 2, 1 if roomy else 0
        for index, number in enumerate(NUMBERS):
            box, mark = Region(left + index * pitch, top + 1, *card), self.mark(number)
            canvas.centre(cards.middle(box)[0], top, number, f"{cards.LABEL_INKS[mark]} bold")
            canvas.places[number] = Region(box.x, top, box.width, canvas.height - top)
            if column := self.layout[number]:
                self._draw_column(canvas, box, column, mark)
            else:
                cards.slot(canvas, box, mark, "K")
        self._draw_side(canvas, Region(left + COLUMNS * pitch, top, side, canvas.height), card)

    def _draw_column(self, canvas: Canvas, box: Region, column: Column, mark: Mark) -> None:
        rows = canvas.height - box.y
        stack = tiers(column, rows)
        spare = rows - len(stack) - box.height + 1
        face_up = max(1, len(stack) - column.count(FACE_DOWN))
        step = 1 + max(0, min(spare // face_up, 2)) if box.height > cards.SMALL.height else 1
        y = box.y
        for index, tier in enumerate(stack):
            tier_box = Region(box.x, y, box.width, min(box.height, canvas.height - y))
            if set(tier) == {FACE_DOWN}:
                cards.back(canvas, tier_box, mark if self.scene.asks else "")
                canvas.write(box.x + 1, y, f" ×{len(tier)} " if len(tier) > 1 else " ▒▒ ", "back back-edge")
                y += 1
            else:
                is_top = index == len(stack) - 1
                self._draw_tier(canvas, tier_box, tier, mark if is_top else "", is_top=is_top)
                y += step

    def _draw_tier(self, canvas: Canvas, box: Region, tier: Tier, mark: Mark, *, is_top: bool) -> None:
        mark, tint = (mark or self.mark(tier[0]), self._tint(tier[0])) if len(tier) == 1 else ("", "")
        face = f"face {mark or tint}"
        cards.frame(canvas, box, mark, mark or f"{face} edge", face)
        card = tier[0]
        if len(tier) > 1:
            self._draw_abreast(canvas, box, tier)
        elif card == RUN:
            canvas.write(box.x + 1, box.y, f" {RUN} ", face)
        else:
            ink = f"{face} {INKS[card[1]]} bold"
            canvas.write(box.x + 1, box.y, f"{'▸' if self._tint(card) else ' '}{label(card)} ", ink)
            canvas.places[card] = box
            if is_top and box.height >= cards.SMALL.height:
                pip = BIG_PIPS[card[1]] if box.height >= cards.MEDIUM.height else (PIPS[card[1]],)
                x, y = cards.middle(box)
                for row, line in enumerate(pip, y - len(pip) // 2):
                    canvas.centre(x, row, line, ink)
                canvas.write(box.right - len(label(card)) - 3, box.bottom - 1, f" {label(card)} ", ink)

    def _draw_abreast(self, canvas: Canvas, box: Region, tier: Tier) -> None:
        """Several cards in one row, to be read from the left."""
        width = box.width // len(tier)
        for index, card in enumerate(tier):
            x = box.x + index * width
            if card in (RUN, FACE_DOWN):
                canvas.write(x, box.y, card.center(width), "face")
                continue
            name = label(card) if width > 2 else card[0] + PIPS[card[1]]
            ink = f"face {self.mark(card) or self._tint(card)} {INKS[card[1]]} bold"
            if self._tint(card):
                name = f"▸{name}"
            canvas.write(x, box.y, name.rjust(width)[-width:], ink)
            canvas.places[card] = Region(x, box.y, width, 1)

    def _tint(self, card: str) -> str:
        movable = self.scene.aids.viable_words and self.scene.targets(card)
        return "movable" if movable else ""

    def _draw_side(self, canvas: Canvas, box: Region, card: Size) -> None:
        canvas.heading(box, "Stock", str(self.view.stock))
        for index in range(self.view.stock):
            cards.back(canvas, Region(box.x + 2 * index, box.y + 1, *card), self.mark("stock"))
        if not self.view.stock:
            cards.slot(canvas, Region(box.x, box.y + 1, *card))
        canvas.places["stock"] = Region(box.x, box.y + 1, card.width + 4, card.height)

        box = box.translate((0, card.height + 2))
        canvas.heading(box, "Runs", f"{len(self.view.foundations)} of {len(SUITS)}")
        pitch = (box.width + 1) // len(SUITS)
        for index, suit in enumerate(SUITS):
            home = Region(box.x + index * pitch, box.y + 1, pitch - 1, 3)
            cards.slot(canvas, home, label=PIPS[suit])
            if suit in self.view.foundations:
                cards.frame(canvas, home, "picked", "face edge", "face")
                canvas.centre(*cards.middle(home), PIPS[suit], f"face {INKS[suit]} bold")
        if self.scene.unseen:
            self._draw_unseen(canvas, box.translate((0, 5)))

    def _draw_unseen(self, canvas: Canvas, box: Region) -> None:
        unseen = self.scene.unseen
        canvas.heading(box, "Unseen", str(len(unseen)))
        for y, suit in enumerate(SUITS, box.y + 1):
            ranks = [card[0] for card in reversed(unseen) if card[1] == suit]
            spaced = " ".join(map(card_name, ranks))
            x = canvas.write(box.x, y, f"{PIPS[suit]} ", "bold")
            canvas.write(x, y, spaced if len(spaced) <= box.width - 2 else "".join(ranks), "quiet")
