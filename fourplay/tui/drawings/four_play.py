"""Four Play and Hot Four Play: four piles over four spots, with the words and the unseen letters beside."""

from collections import Counter
from functools import cached_property, partial
from typing import cast
from unicodedata import normalize

from textual.geometry import Region, Size

from fourplay.cards.letters import is_chili, letters
from fourplay.games.base import UNKNOWN, Move
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, face_up, sources_of
from fourplay.session.scene import Scene
from fourplay.text import capitals
from fourplay.tui import cards
from fourplay.tui.canvas import Canvas, Place
from fourplay.tui.cards import Mark
from fourplay.tui.drawings.base import NAMED_KEYS, Drawing, Intent, begin, make
from fourplay.words.lexicon import WORD_LENGTH

BASE_KEYS = {base[0]: base for base in BASES}

CARD_SIZES = (cards.LARGE, cards.MEDIUM, cards.NARROW)
LEAST_SIDE = 20


class FourPlayDrawing(Drawing[FourPlayView]):
    controls = (
        ("a 1", "play pile a to spot 1 (or click one, then the other)"),
        ("e 1", "play the E to spot 1: any letter but a to d, in any alphabet"),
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
        if key in NAMED_KEYS:
            return begin(pending)
        if key.isalpha():
            return self._type(pending + key if pending.isalpha() else key)
        if key not in SPOTS or key == pending:
            return Intent()
        if len(self._spelling) == 1 and len(pending) == 1 and pending not in PILES:
            pending = self._spelling[0]  # A keyboard in another alphabet has no a, b, c or d.
        return make(pending + key) if pending in (*PILES, *SPOTS) and not self._taking else self._pick(key)

    def _type(self, typed: str) -> Intent:
        if len(typed) == WORD_LENGTH:
            return make(f"spell {capitals(typed)}")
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
            return self._taking_prompt(letters(self._pieces[pending]))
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

    def _taking_prompt(self, word: str) -> str:
        held = dict(zip(BASES, self.view.bases, strict=True))
        with_room = [f"{base[0]} {base.title()}" for base in BASES if len(held[base]) < BASE_SIZE]
        if self.scene.for_baseball and with_room:
            return f"Which base for {word}?   {'   '.join(with_room)}   esc holds it back"
        return f"Take {word}: press {self.pending} or click it again. Or choose its base: f, s, t or a click."

    def newly_waiting(self, before: Scene[FourPlayView]) -> str:
        takes = (move for move in self.scene.moves if move.startswith("take") and move not in before.moves)
        return next(takes, "")[-1:]

    def mark(self, place: Place) -> Mark:
        pending, advised = self.pending, self.advised.split()
        if self.scene.asks:
            return "picked" if place == self.scene.asks[0] else ""
        if place == pending or place in self._spelling:
            return "picked"
        if place in BASES and self._taking and place not in advised:
            return "target" if len(self.view.bases[BASES.index(place)]) < BASE_SIZE else ""
        if pending and not self._taking:
            return "target" if pending + place in self.scene.moves else ""
        return "advised" if advised and place in (advised[1:] or list(advised[0])) else ""

    @cached_property
    def _spelling(self) -> list[Place]:
        """The places that would give the letters typed so far."""
        typed = self.pending
        return [] if typed in self._pieces else list(next(sources_of(capitals(typed), self._pieces), ""))

    def draw(self, canvas: Canvas) -> None:
        """The piles in a row, and under them the spots, two by two."""
        help_rows = self.help_rows

        def rows_for(pile: Size, card: Size) -> int:
            return 1 + pile.height + 2 * (1 + card.height + help_rows)

        fitting = (
            size
            for size in CARD_SIZES
            if 8 * size.width + LEAST_SIDE + 8 <= canvas.width and rows_for(size, size) <= canvas.height
        )
        pile = card = next(fitting, cards.SMALL)
        if rows_for(pile, card) > canvas.height:
            card = cards.FLAT
        tray, spare_rows = WORD_LENGTH * card.width, canvas.height - rows_for(pile, card)
        gap, leading = min((canvas.width - 2 * tray - LEAST_SIDE) // 4, 4), min(spare_rows // 2, 2)
        side = min(canvas.width - 2 * tray - 2 * gap - 2, 28)
        left, top = (canvas.width - 2 * tray - 2 * gap - side) // 2, (spare_rows - 2 * leading) // 2
        for index, array in enumerate(self.view.field):
            row, column = divmod(index, 2)
            x = left + row * (tray + gap) + column * 2 * card.width + card.width // 2
            self._draw_pile(canvas, Region(x, top + 1, *pile), index)
            y = top + pile.height + 2 + leading + row * (card.height + 1 + help_rows + leading)
            faces = [self._face(each) for each in array]
            self.draw_spot(
                canvas, Region(left + column * (tray + gap), y, tray, card.height), index + 1, faces
            )
        beside = Region(canvas.width - left - side, top, side, canvas.height - top)
        bases, unseen = beside.split_horizontal(max(pile.height + 1 + leading, 7))
        self._draw_bases(canvas, bases)
        if self.scene.shown.unseen_cards:
            self._draw_unseen(canvas, unseen)

    def _face(self, card: str) -> str:
        """A Chili Pepper is shown only in a game where it matters."""
        return card if card == UNKNOWN else self.game.kind(card)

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
        cards.letter(canvas, box, self._face(top), mark)
        canvas.write(box.right - 1, box.y - 1, f"×{height}", "quiet")

    def _draw_bases(self, canvas: Canvas, box: Region) -> None:
        canvas.heading(box, "Words", f"{len(self.view.taken)} of {WORDS_TO_WIN}")
        pitch, leading = (box.width + 2) // len(BASES), 2 if box.height >= 12 else 1
        for index, (base, words) in enumerate(zip(BASES, self.view.bases, strict=True)):
            x, mark = box.x + index * pitch, self.mark(base)
            canvas.write(x - 1, box.y + 1, f"{'▸' if mark else ' '}{base.title()}", cards.LABEL_INKS[mark])
            canvas.places[base] = Region(x, box.y + 1, pitch - 1, BASE_SIZE * leading + 1)
            for level in range(BASE_SIZE):
                y = box.y + 1 + (BASE_SIZE - level) * leading
                canvas.write(x, y, " ···· ", "slot")
                if level < len(words):
                    self._draw_taken(canvas, x, y, words[level])
        if len(self.view.taken) == WORDS_TO_WIN:
            self._draw_taken(canvas, box.x + pitch, box.y + BASE_SIZE * leading + 2, self.view.words[-1])

    def _draw_taken(self, canvas: Canvas, x: int, y: int, word: str) -> None:
        ink = "picked bold" if word == self.view.words[-1] else "face"
        if self._taking:  # A click chooses the base.
            canvas.write(x, y, f" {capitals(word)} ", ink)
        else:
            canvas.word(x, y, word, f" {capitals(word)} ", ink)

    def _draw_unseen(self, canvas: Canvas, box: Region) -> None:
        """Every letter of the deck keeps its place, so that the eye learns where to look."""
        unseen = self.game.unseen(self.view)
        canvas.heading(box, "Unseen", str(len(unseen)))
        counts = Counter(card[0] for card in unseen)
        alphabet = sorted({card[0] for card in self.game.deck.cards}, key=partial(normalize, "NFD"))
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
            canvas.write(x + 1, y, letters(chilies), "chili bold")
            y += leading
        for row, (letter, words) in enumerate(self.scene.words.hard_letters, y):
            x = canvas.write(box.x, row, capitals(letter), "accent") + 1
            self.draw_words(canvas, Region(x, row, box.right - x + 1, 1), words)
