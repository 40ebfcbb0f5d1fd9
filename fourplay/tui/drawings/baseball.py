"""Baseball: the diamond and the field above, and the hand and the walked row below."""

from collections import Counter

from textual.geometry import Offset, Region, Size

from fourplay.games.base import Move
from fourplay.games.baseball import LAST_ROUND, WALK_LIMIT, BaseballView
from fourplay.games.four_play_moves import SPOTS
from fourplay.session.scene import Scene
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Place
from fourplay.tui.cards import Mark
from fourplay.tui.drawings.base import Drawing, Intent, begin, make
from fourplay.words.lexicon import WORD_LENGTH

CORNERS = (Offset(0, 1), Offset(2, 0), Offset(0, -1), Offset(-2, 0), Offset(0, 1))  # From Home to Home.
FULL_HAND = 16
LAYING = {**{spot: f"play {spot}" for spot in SPOTS}, "walk": "walk"}  # The move to each place.


class BaseballDrawing(Drawing[BaseballView]):
    """A pending move is "s" and the digits typed after it, or "@3" for the hand's card under the cursor."""

    controls = (
        ("← →", "point at a card of the hand"),
        ("enter", "slide to that card and turn it (or click it); at first, hide the words"),
        ("s 3", "slide three cards"),
        ("1 to 4", "play the card to that spot (or click the spot)"),
        ("w ↓", "walk the card (or click the walked row)"),
        ("o", "open the hand, or close it; this makes the game assisted"),
    )

    def __init__(self, scene: Scene[BaseballView], pending: str = "", advised: Move = "") -> None:
        super().__init__(scene, pending, advised)
        self.known = self.view.known
        self.cursor = int(pending[1:] or 0) if pending.startswith("@") else 0
        # Beginning a move hides the words, so that the first enter or click turns no card.
        self.studying = scene.game.is_studied(self.view) and not pending

    def press(self, key: str) -> Intent:
        pending, hand = self.pending, len(self.known.hand)
        if pending.startswith("s") and (key.isdecimal() or key in ("enter", "space")):
            count = pending[1:] + key if key.isdecimal() else pending[1:]
            unfinished = not count or (count == key and 0 < int(count) * 10 < hand)
            return begin(f"s{count}") if unfinished else make(f"slide {count}")
        if key in ("left", "right") and not self.known.turned:
            return begin(f"@{(self.cursor + (1 if key == 'right' else -1)) % hand}")
        if key in ("enter", "space") and self.studying:
            return begin("@0")
        if key in ("enter", "space", "t"):
            return self._reach(self.cursor, "turn")
        if move := LAYING.get("walk" if key in ("w", "down") else key):
            return self._reach(self.cursor, move)
        return {"s": begin("s"), "o": Intent(open_hand=True)}.get(key, Intent())

    def click(self, place: Place) -> Intent:
        if place in LAYING:
            return make(LAYING[place]) if self.known.turned else Intent()
        return begin(place) if self.studying else self._reach(int(place[1:]), "turn")

    def _reach(self, depth: int, move: str) -> Intent:
        return make(f"slide {depth}", move) if depth else make(move)

    def prompt(self) -> str:
        known, pending = self.known, self.pending
        if known.turned:
            walk = ", or walk it (w)" if "walk" in self.scene.moves else ""
            return f"Play the {known.turned} to a marked spot (click it, or press its number){walk}."
        if pending.startswith("s"):
            more = "   Type another digit, or enter." if pending[1:] else ""
            return f"Slide how many? {pending[1:]}_{more}"
        if self.studying:
            return "Study the words. Enter, or a click on the hand, turns them face down."
        return "Click a card of the hand to slide to it and turn it, or use ← → and enter."

    def mark(self, place: Place) -> Mark:
        advised = self.advised
        if place == self.pending:
            return "picked"
        if advised == LAYING.get(place) or place == advised.replace("turn", "@0").replace("slide ", "@"):
            return "advised"
        return "target" if LAYING.get(place) in self.scene.moves else ""

    def draw(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 124 and canvas.height >= 27
        card = cards.MEDIUM if roomy else cards.SMALL
        width, height = min(canvas.width - 1, 134 if roomy else 90), min(canvas.height, 35 if roomy else 21)
        table = Region((canvas.width - width + 1) // 2, (canvas.height - height) // 2, width, height)
        upper, lower = table.split_horizontal(-card.height - 2)
        radius = min(10 if roomy else 4, (upper.height - 3) // 2)
        park, field = upper.split_vertical(4 * radius + (16 if roomy else 11))
        self._draw_diamond(
            canvas, Offset(park.x + park.width // 2 - (1 if roomy else 0), park.y + radius + 2), radius
        )
        self._draw_field(canvas, field)
        step = 5 if roomy else 3
        turned, rest = lower.split_vertical(card.width + 2)
        hand, walked = rest.split_vertical(-card.width - (WALK_LIMIT - 1) * step - 1)
        self._draw_turned(canvas, turned, card)
        self._draw_hand(canvas, hand.shrink((0, 2, 0, 0)), card, step)
        self._draw_walked(canvas, walked.shrink((0, 1, 0, 0)), card, step)

    def _draw_field(self, canvas: Canvas, field: Region) -> None:
        """The spots, two by two. The way Home has only the first."""
        width = min((field.width - 2) // 8, cards.NARROW.width)
        heights = (
            (cards.NARROW.height, cards.SMALL.height)
            if width == cards.NARROW.width
            else (cards.SMALL.height,)
        )
        height = next(
            (rows for rows in heights if 1 + rows + self.help_rows <= field.height // 2), cards.FLAT.height
        )
        arrays = self.known.field[:1] if self.known.round == LAST_ROUND else self.known.field
        for index, array in enumerate(arrays):
            row, column = divmod(index, 2)
            x, y = field.x + column * (field.width // 2), field.y + 1 + row * (field.height // 2)
            self.draw_spot(canvas, Region(x, y, WORD_LENGTH * width, height), index + 1, array)

    def _draw_diamond(self, canvas: Canvas, mound: Offset, radius: int) -> None:
        for row in range(-radius, radius + 1):
            half, y = 2 * (radius - abs(row)), mound.y + row
            canvas.centre(mound.x, y, ("▄" if row < 0 else "▀") * (2 * half + 3), "verge")
            canvas.centre(mound.x, y, f"{'·'.ljust(2 * half)}·" if half else "", "dirt")
        canvas.centre(
            *mound, " HOME " if self.known.round == LAST_ROUND else f"Round {self.known.round}", "dirt bold"
        )
        home, first, second, third, _ = corners = [mound + corner * radius for corner in CORNERS]
        for corner in (first, second, third):
            canvas.centre(*corner, " ◆ ", "face")
        canvas.centre(*home, " ⌂ ", "face")
        drop = min(2, radius - 2)
        self._draw_base(canvas, 1, first + Offset(1, drop), Offset(0, 1))
        self._draw_base(canvas, 2, second + Offset(-9, -1), Offset(5, 0))
        self._draw_base(canvas, 3, third + Offset(-4, drop), Offset(0, 1))
        canvas.centre(*self._runner(corners, radius), " ☻ ", "runner")

    def _runner(self, corners: list[Offset], radius: int) -> Offset:
        """Each card played takes the runner a little nearer the next base."""
        if self.view.status == "won":
            return corners[-1]
        laid = sum(map(len, self.known.field))
        share = laid / WORD_LENGTH if self.known.round == LAST_ROUND else (laid - 4) / (FULL_HAND - 4)
        start, end = corners[self.known.round - 1 :][:2]
        return start + Offset((end.x - start.x) // radius, (end.y - start.y) // radius) * int(share * radius)

    def _draw_base(self, canvas: Canvas, number: int, at: Offset, step: Offset) -> None:
        """A base's words: to study, then face down, then in the hand, then the new ones made."""
        known = self.known
        title = ("1st", "2nd", "3rd")[number - 1]
        canvas.write(
            *at + (Offset(0, -1) if step.y else Offset(8, -1)),
            title,
            "accent" if number == known.round else "quiet",
        )
        for index in range(4):
            x, y = at + step * index
            place_in_stack = 4 * (number - 1) + index
            if place_in_stack < len(known.made):
                canvas.word(x, y, known.made[place_in_stack], capitals(known.made[place_in_stack]), "good")
            elif self.studying or (self.scene.open_hand and number > known.round):
                word = known.stack[1 + place_in_stack]
                canvas.word(x, y, word, capitals(word), "face bold")
            elif number > known.round:
                canvas.write(x, y, "▒▒▒▒", "back")
            else:
                canvas.write(x, y, "····", "slot")

    def _draw_turned(self, canvas: Canvas, box: Region, card: Size) -> None:
        canvas.write(box.x, box.y, "Turned", "bold")
        if self.known.turned:
            cards.letter(canvas, Region(box.x, box.y + 1, *card), self.known.turned, "picked")
        else:
            cards.slot(canvas, Region(box.x, box.y + 1, *card))

    def _draw_hand(self, canvas: Canvas, box: Region, card: Size, step: int) -> None:
        """Fanned to the right from its top card, with the slide that reaches each card beneath it."""
        hand = self.known.hand
        counts = " ".join(
            f"{letter}{count if count > 1 else ''}" for letter, count in sorted(Counter(hand).items())
        )
        canvas.heading(box, f"Hand {len(hand)}", counts if self.scene.shown.unseen_cards else "")
        for depth, letter in enumerate(hand):
            place, at = f"@{depth}", Region(box.x + depth * step, box.y + 1, *card)
            mark = self.mark(place)
            if self.scene.open_hand or self.studying:
                cards.letter(canvas, at, letter, mark, covered=depth < len(hand) - 1)
            else:
                cards.back(canvas, at, mark)
            canvas.write(at.x + min(depth, 1), at.bottom, str(depth or "top"), cards.LABEL_INKS[mark])
            canvas.places[place] = at.grow((0, 0, 1, 0))

    def _draw_walked(self, canvas: Canvas, box: Region, card: Size, step: int) -> None:
        walked, mark = self.known.walked, self.mark("walk")
        canvas.heading(box, "Walked", f"{len(walked)} of {WALK_LIMIT}")
        canvas.places["walk"] = box
        for index, letter in enumerate(walked):
            cards.letter(canvas, Region(box.x + index * step, box.y + 1, *card), letter, covered=True)
        if len(walked) < WALK_LIMIT:
            cards.slot(canvas, Region(box.x + len(walked) * step, box.y + 1, *card), mark, "w")
