"""An endgame: Four Play's keys, with each pile spread out under its top card."""

from textual.geometry import Region

from fourplay.games.base import Place
from fourplay.games.four_play_moves import PILES, SPOTS
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas
from fourplay.tui.drawings.four_play import FourPlayDrawing
from fourplay.words.lexicon import WORD_LENGTH

MOST_BENEATH = 4  # No pile is dealt more than five cards.
GAP, SIDE = 3, 14


class EndgameDrawing(FourPlayDrawing):
    controls = (*FourPlayDrawing.controls[:-1], ("1 1", "take the word at spot 1"))

    def _taking_prompt(self, word: str) -> str:
        return f"Take {word}: press {self.pending} or click it again."

    def draw(self, canvas: Canvas) -> None:
        """The piles in a row, under them the spots, two by two, and the words beside."""
        for pile, card in (
            *((size, size) for size in (cards.LARGE, cards.MEDIUM, cards.NARROW, cards.SMALL)),
            (cards.SMALL, cards.FLAT),
            (cards.FLAT, cards.FLAT),
        ):
            tray, above = WORD_LENGTH * card.width, 1 + pile.height + MOST_BENEATH
            width, pitch = 2 * (tray + GAP) + SIDE, 1 + card.height + self.help_rows
            if width <= canvas.width and above + 2 * pitch <= canvas.height:
                break
        left, top = (canvas.width - width) // 2, (canvas.height - above - 2 * pitch) // 2
        for index, spot in enumerate(SPOTS):
            row, column = divmod(index, 2)
            x = left + row * (tray + GAP) + column * 2 * card.width + card.width // 2
            self._draw_pile(canvas, Region(x, top + 1, *pile), PILES[index])
            y = top + above + 1 + row * pitch
            self.draw_spot(canvas, Region(left + column * (tray + GAP), y, tray, card.height), spot)
        made, total, x = self.scene.progress.gains, self.scene.progress.total, left + width - SIDE
        canvas.heading(Region(x, top, SIDE, 1), "Words", f"{len(made)} of {total}")
        for index in range(total):
            canvas.write(x, top + 2 + 2 * index, " ···· ", "slot")
        for index, word in enumerate(made):
            canvas.word(x, top + 2 + 2 * index, f" {word} ", "face bold")

    @property
    def help_rows(self) -> int:
        """No card is unseen, so there are no outs to show."""
        return min(super().help_rows, 1)

    def _draw_pile(self, canvas: Canvas, box: Region, place: Place) -> None:
        """The top card is whole. The foot of each card beneath shows below it."""
        pile, mark = self.layout[place], self.mark(place)
        canvas.centre(cards.middle(box)[0], box.y - 1, place, f"{cards.LABEL_INKS[mark]} bold")
        canvas.places[place] = box.grow((1, 0, len(pile[1:]), 0))
        if pile:
            cards.letter(canvas, box, pile[-1], mark)
        else:
            cards.slot(canvas, box, mark)
        for y, card in enumerate(reversed(pile[:-1]), box.bottom):
            canvas.write(box.x, y, f"╰{'─' * (box.width - 2)}╯", "face edge")
            canvas.centre(cards.middle(box)[0], y, f" {card} ", "face bold")
