"""Baseball: the diamond and the field above, and the hand and the walked row below."""

from collections import Counter
from string import digits

from textual.geometry import Offset, Region, Size

from fourplay.games import baseball
from fourplay.games.base import Move, Place
from fourplay.games.baseball import LAST_ROUND, TURN, WALK, WALK_LIMIT, BaseballView, barred, slide
from fourplay.games.four_play_moves import SPOTS
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas
from fourplay.tui.cards import Mark
from fourplay.tui.drawings.base import NAMED_KEYS, Drawing, MoveInput, begin, make, spelled_so_far
from fourplay.words.lexicon import WORD_LENGTH

CORNERS = (Offset(0, 1), Offset(2, 0), Offset(0, -1), Offset(-2, 0), Offset(0, 1))  # From Home to Home.
FULL_HAND = 16
KEY_MOVES = baseball.KEY_MOVES | {"down": WALK}


class BaseballDrawing(Drawing[BaseballView]):
    """A pending move is "s" and its digits, the start of a word, or "@3" for the card under the cursor."""

    controls = (
        ("← →", "point at a card of the hand"),
        ("enter", "slide to that card and turn it (or click it); at first, hide the words"),
        ("s 3", "slide three cards"),
        ("1 to 4", "play the card to that spot (or click the spot)"),
        ("w ↓", "walk the card (or click the walked row)"),
        ("o", "open the hand, or close it; this makes the game assisted"),
        ("cozy", "type a word to finish it, with the hand open or at learner level"),
    )

    @property
    def source(self) -> Place:
        return "turned"

    @property
    def _studying(self) -> bool:
        """Beginning a move hides the words, so that the first enter or click turns no card."""
        return bool(self.scene.study) and not self.pending

    @property
    def _sliding(self) -> bool:
        return self.pending.rstrip(digits) == "s"

    def spells(self, key: str) -> bool:
        """A letter that is also a key, such as w, begins a word only if an unfinished array could."""
        if not (self.scene.may_type_words and key.isalpha()) or key in NAMED_KEYS:
            return False
        arrays = (self.layout[spot] for spot in SPOTS if spot in self.layout)
        firsts = {array[0][0] if array else capitals(key) for array in arrays if len(array) < WORD_LENGTH}
        return self.pending.isalpha() or capitals(key) in firsts

    def press(self, key: str) -> MoveInput:
        pending, hand = self.pending, len(self.layout["hand"])
        cursor = int(pending[1:]) if pending.startswith("@") else 0
        if self.spells(key):
            word = pending + key if pending.isalpha() else key
            return MoveInput(shorthand=f"spell {capitals(word)}") if len(word) == WORD_LENGTH else begin(word)
        if pending.isalpha() and not self._sliding and key == "enter":
            return make(KEY_MOVES[pending]) if pending in KEY_MOVES else begin(pending)
        if self._sliding and (key.isdecimal() or key in ("enter", "space")):
            count = pending[1:] + key if key.isdecimal() else pending[1:]
            unfinished = not count or (count == key and 0 < int(count) * 10 < hand)
            return begin(f"s{count}") if unfinished else make(slide(int(count)))
        if key in ("left", "right") and not self.layout["turned"]:
            return begin(f"@{(cursor + (1 if key == 'right' else -1)) % hand}")
        if key in ("enter", "space"):
            return self.pick(f"@{cursor}")
        if key in KEY_MOVES:
            return self._reach(cursor, KEY_MOVES[key])
        return begin("s" if key == "s" else "")

    def pick(self, place: Place) -> MoveInput:
        if place.startswith("@"):
            return begin(place) if self._studying else self._reach(int(place[1:]), TURN)
        # A turned card cannot go there, and the rules say why.
        return make(KEY_MOVES.get(place, WALK)) if self.layout["turned"] else MoveInput()

    def _reach(self, depth: int, move: Move) -> MoveInput:
        """Slide to a card of the hand, and make a move with it. A move that no card allows needs no slide."""
        is_barred = move != TURN and barred(self.view.known, move)
        return make(slide(depth), move) if depth and not is_barred else make(move)

    def places_of(self, move: Move) -> tuple[Place, ...]:
        return (f"@{move.count}" if move.source == "hand" else move.target,)

    def mark(self, place: Place) -> Mark:
        """The advised card of the hand stays marked while the cursor goes to it."""
        advised = self.advised and place in self.places_of(self.advised)
        return "advised" if advised and not self.is_picked(place) else super().mark(place)

    def prompt(self) -> str:
        if self.pending.isalpha() and not self._sliding:
            how = (
                f"Press enter to {KEY_MOVES[self.pending]}, or type on." if self.pending in KEY_MOVES else ""
            )
            return spelled_so_far(self.pending, how)
        if turned := self.layout["turned"]:
            walk = ", or walk it (w)" if WALK in self.scene.moves else ""
            return f"Play the {turned[0]} to a marked spot (click it, or press its number){walk}."
        if self._sliding:
            more = "   Type another digit, or enter." if self.pending[1:] else ""
            return f"Slide how many? {self.pending[1:]}_{more}"
        if self._studying:
            return f"{self.scene.study} So does enter, or a click."
        return "Click a card of the hand to slide to it and turn it, or use ← → and enter."

    def how_to_make(self, move: Move) -> str:
        return {
            "turn": f"Press enter{' twice' if self._studying else ''}.",
            "slide": f"Press s then {move.count}, or click the card marked {move.count}.",
            "play": f"Press {move.target}, or click spot {move.target}.",
            "walk": "Press w, or click the walked row.",
        }[move.action]

    def draw(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 124 and canvas.height >= 27
        card = cards.MEDIUM if roomy else cards.SMALL
        width, height = min(canvas.width - 1, 134 if roomy else 90), min(canvas.height, 35 if roomy else 21)
        table = Region((canvas.width - width + 1) // 2, (canvas.height - height) // 2, width, height)
        upper, lower = table.split_horizontal(-card.height - 2)
        radius = min(10 if roomy else 4, (upper.height - 3) // 2)
        park, field = upper.split_vertical(4 * radius + (16 if roomy else 11))
        self._draw_diamond(
            canvas, park, Offset(park.x + park.width // 2 - (1 if roomy else 0), park.y + radius + 2), radius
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
        for index, spot in enumerate(spot for spot in SPOTS if spot in self.layout):
            row, column = divmod(index, 2)
            x, y = field.x + column * (field.width // 2), field.y + 1 + row * (field.height // 2)
            self.draw_spot(canvas, Region(x, y, WORD_LENGTH * width, height), spot)

    def _draw_diamond(self, canvas: Canvas, park: Region, mound: Offset, radius: int) -> None:
        for row in range(-radius, radius + 1):
            half, y = 2 * (radius - abs(row)), mound.y + row
            canvas.centre(mound.x, y, ("▄" if row < 0 else "▀") * (2 * half + 3), "verge")
            canvas.centre(mound.x, y, f"{'·'.ljust(2 * half)}·" if half else "", "dirt")
        canvas.centre(
            *mound,
            " HOME " if self.view.known.round == LAST_ROUND else f"Round {self.view.known.round}",
            "dirt bold",
        )
        home, first, second, third, _ = corners = [mound + corner * radius for corner in CORNERS]
        for corner in (first, second, third):
            canvas.centre(*corner, " ◆ ", "face")
        canvas.centre(*home, " ⌂ ", "face")
        y, width = first.y + min(2, radius - 2), self.word_width
        right, left = min(first.x + 1, park.right - width), max(third.x - width, park.x)
        across = 4 if 4 * (width + 1) < park.width else 2  # Wide letters may need two rows behind Second.
        x, top = second.x - (across * (width + 1) - 1) // 2, second.y - 4 // across
        behind = [Offset(x + index % across * (width + 1), top + index // across) for index in range(4)]
        self._draw_base(canvas, 1, Offset(first.x + 1, y - 1), [Offset(right, y + row) for row in range(4)])
        self._draw_base(canvas, 2, second - (1, 2) if across == 4 else Offset(x - 4, top), behind)
        self._draw_base(canvas, 3, Offset(third.x - 4, y - 1), [Offset(left, y + row) for row in range(4)])
        canvas.centre(*self._runner(corners, radius), " ☻ ", "runner")

    def _runner(self, corners: list[Offset], radius: int) -> Offset:
        """Each card played takes the runner a little nearer the next base."""
        if self.view.status == "won":
            return corners[-1]
        laid = sum(map(len, self.view.known.field))
        share = laid / WORD_LENGTH if self.view.known.round == LAST_ROUND else (laid - 4) / (FULL_HAND - 4)
        start, end = corners[self.view.known.round - 1 :][:2]
        return start + Offset((end.x - start.x) // radius, (end.y - start.y) // radius) * int(share * radius)

    def _draw_base(self, canvas: Canvas, number: int, title: Offset, places: list[Offset]) -> None:
        """A base's words: to study, then face down, then in the hand, then the new ones made."""
        known = self.view.known
        canvas.write(
            *title, ("1st", "2nd", "3rd")[number - 1], "accent" if number == known.round else "quiet"
        )
        for index, (x, y) in enumerate(places):
            place_in_stack = 4 * (number - 1) + index
            if place_in_stack < len(known.made):
                canvas.word(x, y, capitals(known.made[place_in_stack]), "good")
            elif self._shows_words_of(number):
                canvas.word(x, y, capitals(known.stack[1 + place_in_stack]), "face bold")
            elif number > known.round:
                canvas.write(x, y, "▒▒▒▒", "back")
            else:
                canvas.write(x, y, "····", "slot")

    def _shows_words_of(self, base: int) -> bool:
        round_ = self.view.known.round
        if self._studying:
            return bool(self.layout["stack"]) or base == round_
        return self.scene.open_hand and base > round_

    def _draw_turned(self, canvas: Canvas, box: Region, card: Size) -> None:
        canvas.write(box.x, box.y, "Turned", "bold")
        if turned := self.layout["turned"]:
            cards.letter(canvas, Region(box.x, box.y + 1, *card), turned[0], "picked")
        else:
            cards.slot(canvas, Region(box.x, box.y + 1, *card))

    def _draw_hand(self, canvas: Canvas, box: Region, card: Size, step: int) -> None:
        """Fanned to the right from its top card, with the slide that reaches each card beneath it."""
        hand, unseen = self.layout["hand"], Counter(self.scene.unseen)
        counts = [f"{letter}{count if count > 1 else ''}" for letter, count in unseen.items()]
        canvas.heading(box, f"Hand {len(hand)}", (" " if self.word_width == WORD_LENGTH else "").join(counts))
        for depth, letter in enumerate(hand):
            place, at = f"@{depth}", Region(box.x + depth * step, box.y + 1, *card)
            mark = self.mark(place)
            if self.scene.open_hand or self._studying:
                cards.letter(canvas, at, letter, mark, covered=depth < len(hand) - 1)
            else:
                cards.back(canvas, at, mark)
            canvas.write(at.x + min(depth, 1), at.bottom, str(depth or "top"), cards.LABEL_INKS[mark])
            canvas.places[place] = at.grow((0, 0, 1, 0))

    def _draw_walked(self, canvas: Canvas, box: Region, card: Size, step: int) -> None:
        walked, mark = self.layout["walked"], self.mark("walked")
        canvas.heading(box, "Walked", f"{len(walked)} of {WALK_LIMIT}")
        canvas.places["walked"] = box
        for index, letter in enumerate(walked):
            cards.letter(canvas, Region(box.x + index * step, box.y + 1, *card), letter, covered=True)
        if len(walked) < WALK_LIMIT:
            cards.slot(canvas, Region(box.x + len(walked) * step, box.y + 1, *card), mark, "w")
