"""Four Play and Hot Four Play.

Cards go from four *piles* to four *spots* on the *field*. The cards at a spot are an *array*; an array of
four is a word, and is *taken* to a *base*.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar, NamedTuple, Self

from fourplay.cards.guess import best_guess, lacking
from fourplay.cards.letters import MARKS, Card, Cards, is_chili, letters, read_cards, word_of
from fourplay.cards.shuffle import shuffled
from fourplay.errors import IllegalMove, MalformedMove, Note, NotInList, Remedy
from fourplay.games.base import (
    UNKNOWN,
    Game,
    Json,
    Layout,
    Move,
    Paragraph,
    Place,
    Progress,
    Status,
    check_whole_deck,
    replaced,
)
from fourplay.games.four_play_moves import PILES, SPOTS, assemble, carry, face_up, spell, take
from fourplay.text import capitals, quoted, series, written
from fourplay.words.lexicon import WORD_LENGTH

BASES = ("first", "second", "third")
BASE_SIZE = 4
WORDS_TO_WIN = 13

MOVES_EXPLAINED = (
    Paragraph("the top card of any pile to an empty spot or the end of an array.", "Play"),
    Paragraph("a whole array onto the end of another. Arrays never split.", "Join"),
    Paragraph("the top card of a pile to an empty pile, to reach the card beneath.", "Shift"),
    Paragraph("a finished word off the field, which frees its spot.", "Take"),
)

_CARRY = re.compile(r"[a-d][a-d1-4]|[1-4][1-4]")
_TAKE = re.compile(r"take ?([1-4])(?: (first|second|third))?")


class FourPlayState(NamedTuple):
    piles: tuple[Cards, ...]  # Each from the bottom up.
    field: tuple[Cards, ...]
    taken: tuple[Cards, ...] = ()
    bases: tuple[tuple[str, ...], ...] = ((), (), ())  # First, Second and Third, each from the bottom up.

    @property
    def tops(self) -> tuple[Card | None, ...]:
        return tuple(pile[-1] if pile else None for pile in self.piles)


class FourPlayView(NamedTuple):
    game: str
    status: Status
    tops: tuple[Card | None, ...]
    heights: tuple[int, ...]
    field: tuple[Cards, ...]
    taken: tuple[Cards, ...] = ()
    bases: tuple[tuple[str, ...], ...] = ((), (), ())
    dotless: bool = False  # As in the lexicon, for spelling the words out.
    beneath: tuple[Cards, ...] = ()  # In an endgame, the face-up cards under each top, from the bottom up.

    @property
    def piles(self) -> tuple[Cards, ...]:
        """Each from the bottom up, with UNKNOWN for a face-down card."""
        beneath = self.beneath or [(UNKNOWN,) * (height - 1) for height in self.heights]
        return tuple((*cards, top) if top else () for cards, top in zip(beneath, self.tops, strict=True))

    @property
    def words(self) -> list[str]:
        """The words made, in the order taken."""
        return [word_of(cards) for cards in self.taken]

    @property
    def stack(self) -> tuple[str, ...]:
        """The Baseball stack of a won game, top first."""
        return (self.words[-1], *(word for base in self.bases for word in reversed(base)))

    def to_json(self) -> Json:
        piles: list[Json] = [{"top": top, "count": n} for top, n in zip(self.tops, self.heights, strict=True)]
        if self.beneath:
            piles = [
                pile | {"cards": [*reversed(cards)]} for pile, cards in zip(piles, self.piles, strict=True)
            ]
        return {
            "game": self.game,
            "status": self.status,
            "piles": piles,
            "field": [list(array) for array in self.field],
            "words": [written(word, self.dotless) for word in self.words],
            "bases": {
                name: [written(word, self.dotless) for word in base]
                for name, base in zip(BASES, self.bases, strict=True)
            },
        }


class FourPlay(Game[FourPlayState, FourPlayView]):
    name = "four-play"
    title = "Four Play"
    summary = "Turn the 52 cards into 13 four-letter words."
    how_to_play: ClassVar[tuple[Paragraph, ...]] = (
        Paragraph("Turn all 52 cards into 13 four-letter words."),
        Paragraph(
            "Four piles (a to d) show their top cards. In front of them are four spots (1 to 4), where you "
            "build words. The cards at a spot are an array."
        ),
        *MOVES_EXPLAINED,
        Paragraph(
            "Cards lie in spelling order, and a fourth card must complete a word. A shorter array may be "
            "anything, but one that leads nowhere (QZ) is fatal. Thanks to joins, an array can be the start, "
            "middle or end of its word."
        ),
        Paragraph(
            "You win when 13 words are taken, and lose when no useful move is left. Use Q, Z, J and X early, "
            "while there are still many words for them."
        ),
        Paragraph(
            "If you mean to play Baseball with your words, you may name a base for each as you take it. "
            "Otherwise they go to Third, Second, then First Base."
        ),
    )
    examples: ClassVar[tuple[tuple[str, str], ...]] = (
        ("a1", "play the top of pile a to spot 1"),
        ("12", "join spot 1 onto the end of spot 2"),
        ("ab", "shift the top of pile a to empty pile b"),
        ("quiz", "build QUIZ from the face-up cards (or: spell quiz)"),
        ("take 1", "take the finished word at spot 1 (usually done for you)"),
    )
    gains_are_words = True
    sequel: ClassVar[str | None] = "baseball"

    def kind(self, card: Card) -> Card:
        """The card with all that no rule looks at left off: here, its suit."""
        return card[0]

    def unseen(self, view: FourPlayView) -> list[Card]:
        """The kinds of the face-down cards, sorted: the deck less every card that has been shown."""
        shown = [card for cards in (*view.field, *view.taken, view.tops) for card in cards if card]
        left = Counter(map(self.kind, self.deck.cards)) - Counter(map(self.kind, shown))
        return sorted(left.elements())

    def shuffle(self, number: int) -> Cards:
        return shuffled(self.deck.cards, number)

    def read_deal(self, text: str) -> Cards:
        cards = read_cards(text, self.lexicon.dotless)
        # Where suits do not matter the player may leave them out.
        marked = any(map(is_chili, cards))
        check_whole_deck(cards, [card if marked else self.kind(card) for card in self.deck.cards])
        return cards

    def start(self, deal: Sequence[Card]) -> FourPlayState:
        piles = [tuple(deal[pile :: len(PILES)]) for pile in range(len(PILES))]
        return FourPlayState(tuple(pile[:-1] for pile in piles), tuple(pile[-1:] for pile in piles))

    def parse(self, text: str) -> Move:
        words = text.lower().split()
        places = "".join(words)
        if _CARRY.fullmatch(places):
            return carry(*places)
        if found := _TAKE.fullmatch(" ".join(words)):
            return take(*found.groups(default=""))
        raise MalformedMove(
            f"{quoted(text.strip())} is not a move. Try a1 (pile to spot), 12 (join), ab (shift) or take 1"
        )

    def status(self, state: FourPlayState) -> Status:
        if len(state.taken) == WORDS_TO_WIN:
            return "won"
        if not all(state.piles) and any(len(pile) > 1 for pile in state.piles):
            return "playing"
        return "playing" if self._builds(state) else "lost"

    def view(self, state: FourPlayState) -> FourPlayView:
        heights = tuple(map(len, state.piles))
        return FourPlayView(
            self.name, self.status(state), state.tops, heights, *state[1:], self.lexicon.dotless
        )

    def progress(self, view: FourPlayView) -> Progress:
        made = tuple(map(letters, view.taken))
        return Progress(made, WORDS_TO_WIN, f"{len(made)} of {WORDS_TO_WIN} words", tuple(view.words))

    def ending(self, view: FourPlayView) -> str:
        return "You win! All 52 cards are words." if view.status == "won" else "No moves left."

    def sequel_deal(self, view: FourPlayView) -> tuple[str, ...]:
        return view.stack

    def layout(self, view: FourPlayView, *, open_hand: bool = False) -> Layout:
        def faces(cards: Cards) -> Cards:
            return tuple(card if card == UNKNOWN else self.kind(card) for card in cards)

        places = zip((*PILES, *SPOTS), map(faces, (*view.piles, *view.field)), strict=True)
        bases = {name: tuple(map(capitals, words)) for name, words in zip(BASES, view.bases, strict=True)}
        return dict(places) | bases

    def offered_moves(self, state: FourPlayState) -> list[Move]:
        with_room = [name for name, held in zip(BASES, state.bases, strict=True) if len(held) < BASE_SIZE]
        return self.moves(state) + [
            take(move.source, base) for move in self._takes(state) for base in with_room
        ]

    def reminder(self, state: FourPlayState) -> Note | None:
        waiting = {move: letters(state.field[SPOTS.index(move.source)]) for move in self._takes(state)}
        if not waiting:
            return None
        text = f"{series(waiting.values())} {'wait' if len(waiting) > 1 else 'waits'} to be taken."
        if len(waiting) > 1 and self.sequel and not any(state.piles):
            text += " The order matters only if you go on to Baseball, which starts from the last word."
        takes = (Remedy(f"Take {word}", "enter", (str(move),)) for move, word in waiting.items())
        return Note(text, tuple(takes), "reminder")

    def choice_labels(self, state: FourPlayState, ways: Sequence[Sequence[Move]]) -> tuple[str, list[str]]:
        """Ask "Which E?", and name only the cards that the ways do not share."""
        pieces = face_up(state.field, state.tops)
        used = [{at for move in moves for at in (move.source, move.target) if at in pieces} for moves in ways]
        own = [sorted(places - set.intersection(*used)) for places in used]

        def named(place: str) -> str:
            return f"the {''.join(map(self.kind, pieces[place]))} on {self.place_name(place)}"

        doubtful = sorted({letters(pieces[place]) for places in own for place in places})
        question = f"Which {doubtful[0]}?" if len(doubtful) == 1 else "Which cards?"
        return question, [series(map(named, places)) for places in own]

    def expand(self, state: FourPlayState, text: str) -> list[Move]:
        match self.lexicon.typed(text).split():
            case ["take"] if len(self._takes(state)) == 1:
                return self._takes(state)
            case ["take"]:
                raise MalformedMove("Say which word to take, as in take 1. To build TAKE, type spell take")
            case ["spell", word] | [word] if len(word) == WORD_LENGTH and word.isalpha():
                self.check_playing(state)
                return spell(capitals(word), state.field, state.tops, self.fault, self.kind)
            case ["spell", *_]:
                raise MalformedMove("Spell one word of four letters, as in spell quiz")
        return [self.parse(text)]

    def pointed(self, state: FourPlayState, source: Place, target: Place, depth: int = 0) -> list[Move]:
        if source in list(PILES) and target in ("", *BASES):
            raise IllegalMove("A card goes to a spot first. Only a finished word can be taken")
        if source in list(SPOTS) and target in list(PILES):
            raise IllegalMove("Cards never go back from a spot to a pile")
        return [self.parse(f"take {source} {target}" if target in ("", *BASES) else source + target)]

    def spelled(self, state: FourPlayState, places: Sequence[Place]) -> list[Move]:
        pieces = face_up(state.field, state.tops)
        if len(set(places) & pieces.keys()) < len(places):
            raise IllegalMove("A word takes its cards from each pile or spot only once")
        cards = tuple(card for place in places for card in pieces[place])
        if len(cards) < WORD_LENGTH:
            raise IllegalMove(f"{letters(cards)} is shorter than four cards")
        if fault := self.fault(cards):
            # Whoever points at a T and then at CAR means CART.
            if len(places) == 2 and carry(*places) in self._builds(state):
                return [carry(*places)]
            raise fault
        if (moves := assemble("".join(places), state.field)) is None:
            raise IllegalMove(f"{letters(cards)} needs a free spot to start on")
        return moves

    def chore(self, state: FourPlayState) -> Move | None:
        # With the piles gone no spot is needed, and which word goes last matters to Baseball.
        choosing = not any(state.piles) and len(state.taken) < WORDS_TO_WIN - 1
        return None if choosing else next(iter(self._takes(state)), None)

    def face_up(self, state: FourPlayState) -> list[tuple[str, Card]]:
        return [(place, card) for place, cards in face_up(state.field, state.tops).items() for card in cards]

    def place_name(self, place: str) -> str:
        return f"pile {place}" if place in PILES else f"spot {place}"

    def read_cards(self, text: str) -> Cards:
        return read_cards(text, self.lexicon.dotless)

    def with_real_cards(self, seen: Sequence[Card]) -> Self:
        deck = best_guess(self.deck, seen, self.kind)
        return type(self)(self.lexicon, deck, deck_is_known=self.deck_is_known and deck == self.deck)

    def lacking(self, seen: Sequence[Card]) -> list[Card]:
        return lacking(self.deck, seen, self.kind)

    def state_behind(self, view: FourPlayView, placed: Callable[[Card], Card]) -> FourPlayState:
        piles = tuple(tuple(map(placed, pile)) for pile in view.piles)
        empty: tuple[Cards, ...] = ((),) * len(SPOTS)
        state = FourPlayState(piles, empty)
        for word in view.taken:  # Taking each word again puts it on its base.
            state = self._take(state._replace(field=replaced(empty, 0, tuple(map(placed, word)))), 0)
        return state._replace(field=tuple(tuple(map(placed, array)) for array in view.field))

    def fault(self, array: Cards) -> IllegalMove | None:
        """Why these cards may not lie at one spot, if they may not."""
        if len(array) > WORD_LENGTH:
            return IllegalMove(f"{letters(array)} would be longer than four cards")
        if len(array) < WORD_LENGTH:
            return None
        if word_of(array) not in self.lexicon:
            return NotInList(f"{letters(array)} is not in the word list", word_of(array))
        if suits := self.suit_fault(array):
            return IllegalMove(suits)
        return None

    def suit_fault(self, word: Cards) -> str | None:
        """Why the suits of these four cards do not make a word, if they do not.

        The answer may depend on how many Chili Peppers there are and where, but not on the letters.
        """
        return None

    @cached_property
    def suit_patterns(self) -> list[tuple[str, ...]]:
        """The marks that the kinds of a word may have. In Hot, ("", "*", "", "") is one of four."""
        patterns = []
        for marks in product(MARKS, repeat=WORD_LENGTH):
            cards = tuple("A" + mark for mark in marks)
            if tuple(map(self.kind, cards)) == cards and not self.suit_fault(cards):
                patterns.append(marks)
        return patterns

    def _moves(self, state: FourPlayState) -> list[Move]:
        piles = list(zip(PILES, state.piles, strict=True))
        empty = [pile for pile, cards in piles if not cards]
        shifts = [carry(source, target) for source, cards in piles if cards for target in empty]
        return self._builds(state) + shifts

    def _builds(self, state: FourPlayState) -> list[Move]:
        """The plays, joins and takes."""
        spots = list(zip(SPOTS, state.field, strict=True))
        plays = [
            carry(pile, spot)
            for pile, top in zip(PILES, state.tops, strict=True)
            for spot, array in spots
            if top and not self.fault((*array, top))
        ]
        joins = [
            carry(source, target)
            for source, tail in spots
            for target, head in spots
            if source != target and head and tail and not self.fault(head + tail)
        ]
        return plays + joins + self._takes(state)

    def _takes(self, state: FourPlayState) -> list[Move]:
        spots = zip(SPOTS, state.field, strict=True)
        return [take(spot) for spot, array in spots if len(array) == WORD_LENGTH]

    def _apply(self, state: FourPlayState, move: Move) -> FourPlayState:
        source, target = move.source, move.target
        if move.action == "take":
            return self._take(state, SPOTS.index(source), target)
        if move.action == "join":
            return self._join(state, SPOTS.index(source), SPOTS.index(target))
        pile = state.piles[PILES.index(source)]
        if not pile:
            raise IllegalMove(f"Pile {source} is empty")
        lifted = state._replace(piles=replaced(state.piles, PILES.index(source), pile[:-1]))
        if move.action == "play":
            return self._lay(lifted, SPOTS.index(target), pile[-1:])
        if state.piles[PILES.index(target)]:
            raise IllegalMove(f"Pile {target} is not empty: a card can shift only to an empty pile")
        return lifted._replace(piles=replaced(lifted.piles, PILES.index(target), pile[-1:]))

    def _lay(self, state: FourPlayState, spot: int, cards: Cards) -> FourPlayState:
        array = state.field[spot] + cards
        if fault := self.fault(array):
            raise fault
        return state._replace(field=replaced(state.field, spot, array))

    def _join(self, state: FourPlayState, source: int, target: int) -> FourPlayState:
        if source == target:
            raise IllegalMove("An array cannot join itself")
        if not state.field[source]:
            raise IllegalMove(f"Spot {SPOTS[source]} is empty")
        if not state.field[target]:
            raise IllegalMove(f"Spot {SPOTS[target]} is empty: an array can only move onto another array")
        return self._lay(state._replace(field=replaced(state.field, source, ())), target, state.field[source])

    def _take(self, state: FourPlayState, spot: int, base: str = "") -> FourPlayState:
        array, bases = state.field[spot], state.bases
        if len(array) < WORD_LENGTH:
            holds = f"holds only {letters(array)}" if array else "is empty"
            raise IllegalMove(f"Spot {SPOTS[spot]} {holds}: only a four-letter word can be taken")
        if len(state.taken) < WORDS_TO_WIN - 1:
            with_room = [name for name, held in zip(BASES, bases, strict=True) if len(held) < BASE_SIZE]
            if base and base not in with_room:
                raise IllegalMove(f"{base.title()} Base is full: it holds four words")
            index = BASES.index(base or with_room[-1])
            bases = replaced(bases, index, (*bases[index], word_of(array)))
        elif base:
            raise IllegalMove("The 13th word goes to no base: it becomes the field in Baseball")
        return FourPlayState(state.piles, replaced(state.field, spot, ()), (*state.taken, array), bases)


class HotFourPlay(FourPlay):
    name = "hot"
    title = "Hot Four Play"
    summary = "Four Play with exactly one Chili Pepper in every word."
    how_to_play = (
        Paragraph(
            "Turn all 52 cards into 13 four-letter words, each with exactly one Chili Pepper. There are 13 "
            "Chili Peppers, and each is marked."
        ),
        Paragraph(
            "The moves are those of Four Play. Four piles (a to d) show their top cards, and you build words "
            "at four spots (1 to 4). A spot's cards are an array."
        ),
        *MOVES_EXPLAINED,
        Paragraph(
            "Cards lie in spelling order. A fourth card must complete a word that holds one Chili Pepper. A "
            "shorter array may hold two, but can never be finished."
        ),
        Paragraph("You win when 13 words are taken, and lose when no useful move is left."),
    )

    def kind(self, card: Card) -> Card:
        return card

    def suit_fault(self, word: Cards) -> str | None:
        if sum(map(is_chili, word)) == 1:
            return None
        return f"{letters(word)} would hold {chili_peppers(word)}"


def chili_peppers(cards: Cards) -> str:
    """As in "two Chili Peppers"."""
    count = sum(map(is_chili, cards))
    return f"{('no', 'one', 'two', 'three', 'four')[count]} Chili Pepper{'s' if count > 1 else ''}"
