"""Four Play and Hot Four Play: four piles over four spots, with the words and the unseen letters beside."""

from collections import Counter
from functools import cached_property, partial
from unicodedata import normalize

from textual.geometry import Region, Size

from fourplay.cards.letters import is_chili, letters
from fourplay.games.base import Move, Place
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, carry, face_up, sources_of, take
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas
from fourplay.tui.drawings.base import NAMED_KEYS, Drawing, MoveInput, begin, make, spelled_so_far
from fourplay.tui.lines import fitted
from fourplay.words.lexicon import WORD_LENGTH

BASE_KEYS = {base[0]: base for base in BASES}

CARD_SIZES = (cards.LARGE, cards.MEDIUM, cards.NARROW)
LEAST_SIDE, MOST_SIDE = 20, 28


class FourPlayDrawing(Drawing[FourPlayView]):
    controls = (
        ("a 1", "play pile a to spot 1 (or click one, then the other)"),
        ("e 1", "play the E to spot 1: any letter but a to d, in any alphabet"),
        ("1 2", "join spot 1 onto the end of spot 2"),
        ("a b", "shift to an empty pile (then enter, if AB could begin a word)"),
        ("quiz", "type a word to build it from the face-up cards"),
        ("1 1", "take the word at spot 1; 1 f, 1 s or 1 t names its base"),
    )

    @cached_property
    def _pieces(self) -> dict[Place, tuple[str, ...]]:
        return face_up(self.view.field, self.view.tops)

    @property
    def _taking(self) -> bool:
        return take(self.pending) in self.scene.moves

    def _shift(self, typed: str) -> Move | None:
        """The legal shift that two typed letters would be."""
        return self.scene.targets(typed[0]).get(typed[1:])

    @cached_property
    def _spelling(self) -> list[Place]:
        """The places that would give the letters typed so far."""
        typed = self.pending
        return [] if typed in self._pieces else list(next(sources_of(capitals(typed), self._pieces), ""))

    def press(self, key: str) -> MoveInput:
        pending = self.pending
        if self._taking and key in (pending, "enter", "space", *BASE_KEYS):
            return make(take(pending, BASE_KEYS.get(key, "")))
        if key in ("enter", "space") and len(pending) == 2 and set(pending) <= set(PILES):
            return make(carry(*pending))
        if key in NAMED_KEYS:
            return begin(pending)
        if key.isalpha():
            return self._type(pending + key if pending.isalpha() else key)
        if key not in SPOTS or key == pending:
            return MoveInput()
        if len(self._spelling) == 1 and len(pending) == 1 and pending not in PILES:
            pending = self._spelling[0]  # A keyboard in another alphabet has no a, b, c or d.
        if pending in (*PILES, *SPOTS) and not self._taking:
            return make(carry(pending, key))  # If it is illegal, the rules say why.
        return begin(key if key in self._pieces else "")

    def _type(self, typed: str) -> MoveInput:
        if len(typed) == WORD_LENGTH:
            return MoveInput(shorthand=f"spell {capitals(typed)}")
        shift = self._shift(typed)
        if shift and not self._begins_word(typed):
            return make(shift)
        return begin(typed)

    def _begins_word(self, typed: str) -> bool:
        words = self.scene.game.lexicon.containing(typed, "start")
        return any(any(sources_of(capitals(word), self._pieces)) for word in words)

    def pick(self, place: Place) -> MoveInput:
        if place in SPOTS:
            return self.press(place)
        return begin(place if place in self._pieces and place != self.pending else "")

    def is_picked(self, place: Place) -> bool:
        return place == self.pending or place in self._spelling

    def prompt(self) -> str:
        pending = self.pending
        if self._taking:
            return self._taking_prompt(letters(self._pieces[pending]))
        if pending in self._pieces and pending in SPOTS:
            return f"Join {letters(self._pieces[pending])} onto the end of which spot?"
        if pending in self._pieces:
            card = self._pieces[pending][0][0]
            return f"{capitals(pending)}_ _ _   Play the {card} to which spot? Or type on, to spell a word."
        if pending:
            return spelled_so_far(
                pending, "Press enter to shift, or type on." if self._shift(pending) else ""
            )
        if self.waiting:
            return f"A word is waiting: press {self.waiting[0].source} twice, or click it twice, to take it."
        return "Type a word, a pile and a spot (a1), or two spots (12); or click two places."

    def _taking_prompt(self, word: str) -> str:
        with_room = [f"{base[0]} {base.title()}" for base in BASES if base in self.targets]
        if self.scene.for_baseball and with_room:
            return f"Which base for {word}?   {'   '.join(with_room)}   esc holds it back"
        return f"Take {word}: press {self.pending} or click it again. Or choose its base: f, s, t or a click."

    def how_to_make(self, move: Move) -> str:
        if not move.target:
            return f"Press {move.source} twice, or click it twice."
        return f"Press {move.source} then {move.target[0]}, or click one and then the other."

    def draw(self, canvas: Canvas) -> None:
        """The piles in a row, and under them the spots, two by two."""
        help_rows, wide = self.help_rows, self.word_width > WORD_LENGTH
        least_side = MOST_SIDE if wide else LEAST_SIDE

        def rows_for(pile: Size, card: Size) -> int:
            return 1 + pile.height + 2 * (1 + card.height + help_rows)

        fitting = (
            size
            for size in CARD_SIZES
            if 8 * size.width + least_side + 8 <= canvas.width and rows_for(size, size) <= canvas.height
        )
        pile = card = next(fitting, cards.SMALL)
        if rows_for(pile, card) > canvas.height:
            card = cards.FLAT
        if wide and pile == cards.SMALL:  # The words beside need the room.
            pile, card = (size.with_width(size.width - 1) for size in (pile, card))
        tray, spare_rows = WORD_LENGTH * card.width, canvas.height - rows_for(pile, card)
        gap, leading = min((canvas.width - 2 * tray - least_side) // 4, 4), min(spare_rows // 2, 2)
        side = min(canvas.width - 2 * tray - 2 * gap - 2, MOST_SIDE)
        left, top = (canvas.width - 2 * tray - 2 * gap - side) // 2, (spare_rows - 2 * leading) // 2
        for index, spot in enumerate(SPOTS):
            row, column = divmod(index, 2)
            x = left + row * (tray + gap) + column * 2 * card.width + card.width // 2
            self._draw_pile(canvas, Region(x, top + 1, *pile), PILES[index])
            y = top + pile.height + 2 + leading + row * (card.height + 1 + help_rows + leading)
            self.draw_spot(canvas, Region(left + column * (tray + gap), y, tray, card.height), spot)
        beside = Region(canvas.width - left - side, top, side, canvas.height - top)
        bases, unseen = beside.split_horizontal(max(pile.height + 1 + leading, 7))
        self._draw_words_made(canvas, bases)
        if self.scene.unseen:
            self._draw_unseen(canvas, unseen)

    def _draw_pile(self, canvas: Canvas, box: Region, place: Place) -> None:
        pile, mark = self.layout[place], self.mark(place)
        canvas.centre(cards.middle(box)[0], box.y - 1, place, f"{cards.LABEL_INKS[mark]} bold")
        canvas.places[place] = box.grow((1, 1, 0, 0))
        if not pile:
            cards.slot(canvas, box, mark)
            return
        depth = (len(pile) + 2) // 4  # The cards beneath show as an edge that thins as they go.
        if depth:
            cards.back(canvas, box.translate((min(depth, 2), 0)))
        cards.letter(canvas, box, pile[-1], mark)
        canvas.write(box.right - 1, box.y - 1, f"×{len(pile)}", "quiet")

    def _draw_words_made(self, canvas: Canvas, box: Region) -> None:
        made = self.scene.progress.gains
        canvas.heading(box, "Words", f"{len(made)} of {WORDS_TO_WIN}")
        pitch, leading = (box.width + 2) // len(BASES), 2 if box.height >= 12 else 1
        margin = " " if self.word_width + 2 < pitch else ""
        write = canvas.write if self._taking else canvas.word  # While taking, a click chooses the base.

        def draw_word(x: int, y: int, word: str) -> None:
            write(x, y, f"{margin}{word}{margin}", "picked bold" if word == made[-1] else "face")

        if not (self.scene.shows_bases or self._taking):
            for index in range(WORDS_TO_WIN):
                row, column = divmod(index, len(BASES))
                x, y = box.x + column * pitch, box.y + 1 + row * leading
                canvas.write(x, y, " ···· ", "slot")
                if index < len(made):
                    draw_word(x, y, made[index])
            return
        for index, base in enumerate(BASES):
            x, mark, words = box.x + index * pitch, self.mark(base), self.layout[base]
            canvas.write(x - 1, box.y + 1, f"{'▸' if mark else ' '}{base.title()}", cards.LABEL_INKS[mark])
            canvas.places[base] = Region(x, box.y + 1, pitch - 1, BASE_SIZE * leading + 1)
            for level in range(BASE_SIZE):
                y = box.y + 1 + (BASE_SIZE - level) * leading
                canvas.write(x, y, " ···· ", "slot")
                if level < len(words):
                    draw_word(x, y, words[level])
        if len(made) == WORDS_TO_WIN:
            draw_word(box.x + pitch, box.y + BASE_SIZE * leading + 2, made[-1])

    def _draw_unseen(self, canvas: Canvas, box: Region) -> None:
        """Every letter of the deck keeps its place, so that the eye learns where to look."""
        unseen = self.scene.unseen
        canvas.heading(box, "Unseen", str(len(unseen)))
        counts = Counter(card[0] for card in unseen)
        alphabet = sorted({card[0] for card in self.scene.game.deck.cards}, key=partial(normalize, "NFD"))
        columns, leading = (box.width + 2) // 4, 2 if box.height >= 18 else 1
        for index, letter in enumerate(alphabet):
            x, y = box.x + index % columns * 4, box.y + (1 + index // columns) * leading
            if counts[letter]:
                canvas.write(canvas.write(x, y, letter, "bold"), y, str(counts[letter]), "quiet")
            else:
                canvas.write(x, y, "·", "slot")
        y = box.y + (2 + (len(alphabet) - 1) // columns) * leading
        if chilies := [card for card in unseen if is_chili(card)]:
            x = canvas.write(box.x, y, "Chili*", "bad")
            canvas.write(x + 1, y, fitted(letters(chilies), box.right - x), "chili bold")
