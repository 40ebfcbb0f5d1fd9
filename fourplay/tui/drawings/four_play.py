"""Four Play and Hot Four Play: four piles over four spots, with the words and the unseen letters beside."""

from collections import Counter
from functools import cached_property
from typing import cast

from textual.geometry import Region, Size

from fourplay.cards.letters import Card, is_chili, letters
from fourplay.games.base import Move
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.spell import PILES, SPOTS, face_up, sources_of
from fourplay.session.scene import Scene
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Place
from fourplay.tui.cards import Mark
from fourplay.tui.drawings.base import Drawing, Intent, begin, make
from fourplay.words.lexicon import WORD_LENGTH

BASE_KEYS = {base[0]: base for base in BASES}

# The least canvas for each size of card.
LAYOUTS = ((Size(124, 34), cards.LARGE), (Size(104, 24), cards.MEDIUM), (Size(0, 0), cards.SMALL))


class FourPlayDrawing(Drawing[FourPlayView]):
    controls = (
        ("a 1", "play pile a to spot 1 (or click one, then the other)"),
        ("1 2", "join spot 1 onto the end of spot 2"),
        ("a b", "shift to an empty pile (then enter, if AB could begin a word)"),
        ("quiz", "type a word to build it from the face-up cards"),
        ("1 1", "take the word at spot 1; 1 f, 1 s or 1 t names its base"),
    )

    def __init__(self, scene: Scene[FourPlayView], pending: str = "", advised: Move = "") -> None:
        super().__init__(scene, pending, advised)
        self.game = cast(FourPlay, scene.game)
        self._pieces = face_up(self.view.field, self.view.tops)
        self._taking = f"take {pending}" in scene.moves

    def press(self, key: str) -> Intent:
        pending = self.pending
        if self._taking and key in (pending, "enter", "space", *BASE_KEYS):
            return make(f"take {pending} {BASE_KEYS.get(key, '')}")
        if key in ("enter", "space") and len(pending) == 2 and set(pending) <= set(PILES):
            return make(pending)
        if len(key) > 1:
            return begin(pending)
        if key.isalpha():
            return self._type(pending + key if pending.isalpha() else key)
        if key not in SPOTS or key == pending:
            return Intent()
        return make(pending + key) if pending in (*PILES, *SPOTS) and not self._taking else self._pick(key)

    def _type(self, typed: str) -> Intent:
        if len(typed) == WORD_LENGTH:
            return make(f"spell {typed}")
        if typed in self.scene.moves and not self._begins_word(typed):
            return make(typed)
        return begin(typed)

    def _begins_word(self, typed: str) -> bool:
        words = self.game.lexicon.containing(typed, "start")
        return any(any(sources_of(capitals(word), self._pieces)) for word in words)

    def _pick(self, place: Place) -> Intent:
        return begin(place if place in self._pieces else "")

    def click(self, place: Place) -> Intent:
        pending = self.pending
        if place in BASES:
            return make(f"take {pending} {place}") if self._taking else Intent()
        if place in SPOTS:
            return self.press(place)
        if pending + place in self.scene.moves:
            return make(pending + place)
        return Intent() if place == pending else self._pick(place)

    def prompt(self) -> str:
        pending = self.pending
        if self._taking:
            word = letters(self._pieces[pending])
            return f"Take {word}: press {pending} or click it again. Or choose its base: f, s, t or a click."
        if pending in self._pieces and pending in SPOTS:
            return f"Join {letters(self._pieces[pending])} onto the end of which spot?"
        if pending in self._pieces:
            card = self._pieces[pending][0]
            return f"{capitals(pending)}_ _ _   Play the {card} to which spot? Or type on, to spell a word."
        if pending:
            shift = (
                "Press enter to shift, or type on." if pending in self.scene.moves else "Backspace corrects."
            )
            return f"{capitals(pending)}{'_ ' * (WORD_LENGTH - len(pending))}  {shift}"
        if waiting := [move[-1] for move in self.scene.moves if move.startswith("take")]:
            return f"A word is waiting: press {waiting[0]} twice, or click it twice, to take it."
        return "Type a word, a pile and a spot (a1), or two spots (12); or click two places."

    def mark(self, place: Place) -> Mark:
        pending, advised = self.pending, self.advised.split()
        if place == pending or place in self._spelling:
            return "picked"
        if place in BASES and self._taking:
            return "target" if len(self.view.bases[BASES.index(place)]) < BASE_SIZE else ""
        if pending:
            return "target" if pending + place in self.scene.moves else ""
        return "advised" if advised and place in (advised[1:] or list(advised[0])) else ""

    @cached_property
    def _spelling(self) -> list[Place]:
        """The places that would give the letters typed so far."""
        typed = self.pending
        return [] if typed in self._pieces else list(next(sources_of(capitals(typed), self._pieces), ""))

    def draw(self, canvas: Canvas) -> None:
        card = next(
            card for least, card in LAYOUTS if least.width <= canvas.width and least.height <= canvas.height
        )
        side = 22 if card == cards.SMALL else 28
        pitch = min(card.width + 14, (canvas.width - side - 2) // 4)
        left = (canvas.width - 4 * pitch - side + 1) // 2
        top = max(0, (canvas.height - 2 * card.height - (10 if card == cards.SMALL else 16)) // 2)
        field = top + card.height + 3
        for index, array in enumerate(self.view.field):
            x = left + index * pitch
            self._draw_pile(canvas, Region(x, top + 1, *card), index)
            area = Region(x, field, pitch - 1, canvas.height - field)
            self.draw_spot(canvas, area, Region(x, field, *card), index + 1, array)
        self._draw_bases(canvas, Region(left + 4 * pitch, top, side, 7))
        if self.scene.shown.unseen_cards:
            self._draw_unseen(canvas, Region(left + 4 * pitch, field - 1, side, canvas.height - field + 1))

    def _draw_pile(self, canvas: Canvas, box: Region, index: int) -> None:
        place, top, height = PILES[index], self.view.tops[index], self.view.heights[index]
        mark = self.mark(place)
        canvas.centre(cards.middle(box)[0], box.y - 1, place, f"{cards.LABEL_INKS[mark]} bold")
        canvas.places[place] = box.grow((1, 1, 0, 0))
        if not top:
            cards.slot(canvas, box, mark)
            return
        depth = (height + 2) // 4  # The cards beneath show as an edge that thins as they go.
        if depth:
            cards.back(canvas, box.translate((min(depth, 2), 0)))
        cards.letter(canvas, box, top, mark)
        canvas.write(box.right - 1, box.y - 1, f"×{height}", "quiet")

    def _draw_bases(self, canvas: Canvas, box: Region) -> None:
        canvas.heading(box, "Words", f"{len(self.view.taken)} of {WORDS_TO_WIN}")
        latest = self.view.words[-1:]
        pitch = (box.width + 2) // len(BASES)
        for index, (base, words) in enumerate(zip(BASES, self.view.bases, strict=True)):
            x, mark = box.x + index * pitch, self.mark(base)
            canvas.write(x, box.y + 1, f"{'▸' * bool(mark)}{base.title()}", cards.LABEL_INKS[mark])
            canvas.places[base] = Region(x, box.y + 1, pitch - 1, BASE_SIZE + 1)
            for level in range(BASE_SIZE):
                y = box.y + BASE_SIZE + 1 - level
                if level < len(words):
                    ink = "picked bold" if words[level] in latest else "face"
                    canvas.write(x, y, f" {capitals(words[level])} ", ink)
                else:
                    canvas.write(x, y, " ···· ", "slot")
        if len(self.view.taken) == WORDS_TO_WIN:
            canvas.write(box.x + pitch, box.y + BASE_SIZE + 2, f" {capitals(latest[0])} ", "picked bold")

    def _draw_unseen(self, canvas: Canvas, box: Region) -> None:
        """Every letter of the deck keeps its place, so that the eye learns where to look."""
        unseen = self.game.unseen(self.view)
        canvas.heading(box, "Unseen", str(len(unseen)))
        counts = Counter(card[0] for card in unseen)
        alphabet = sorted({card[0] for card in self.game.deck.cards})
        columns, leading = (box.width + 2) // 4, 2 if box.height >= 18 else 1
        for index, letter in enumerate(alphabet):
            x, y, count = (
                box.x + index % columns * 4,
                box.y + (1 + index // columns) * leading,
                counts[letter],
            )
            x = canvas.write(x, y, letter if count else "·", "bold" if count else "slot")
            canvas.write(x, y, str(count or ""), "quiet")
        y = box.y + (2 + (len(alphabet) - 1) // columns) * leading
        if chilies := [card for card in unseen if is_chili(card)]:
            self._draw_chilies(canvas, box.x, y, chilies)
            y += 1
        hard_letters = self.scene.words.hard_letters if self.scene.shown.viable_words else ()
        for row, (letter, words) in enumerate(hard_letters, y + 1):
            x = canvas.write(box.x, row, capitals(letter), "accent")
            canvas.write(x + 1, row, " ".join(words[: (box.width - 1) // 5]) or "no word", "quiet")

    def _draw_chilies(self, canvas: Canvas, x: int, y: int, chilies: list[Card]) -> None:
        x = canvas.write(x, y, "Chili* ", "bad")
        canvas.write(x, y, f" {letters(chilies)} ", "chili bold")
