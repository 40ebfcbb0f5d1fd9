"""Baseball.

A *stack* of 13 words gives the *field* and the three *bases*. Each round, a base's 16 cards are the *hand*:
the player *slides* to a card, *turns* it, and *plays* it to an array or *walks* it aside.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from fourplay.cards.letters import Card, Cards, letters, word_of
from fourplay.cards.shuffle import shuffled
from fourplay.errors import AmbiguousMove, BadInput, IllegalMove, MalformedMove, NotInList, Remedy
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
    replaced,
)
from fourplay.text import capitals, counted, quoted, series, small_letters, written
from fourplay.words.lexicon import WORD_LENGTH

RESULT_TITLES = {
    "first": "First Base",
    "second": "Second Base",
    "third": "Third Base",
    "home": "Home",
    "homerun": "Home run",
    "grand-slam": "Grand slam",
}
RESULTS = tuple(RESULT_TITLES)
WINS = RESULTS[3:]
STACK_SIZE = 13
WALK_LIMIT = 4
LAST_ROUND = 4
EMPTY_FIELD: tuple[Cards, ...] = ((), (), (), ())

_CHEERS = {
    "home": "Safe at Home. You win!",
    "homerun": "Home run! The four cards that you walked spell a word. You win!",
    "grand-slam": "Grand slam! Home, with no card walked. You win!",
}


class BaseballMove(Move):
    def __str__(self) -> str:
        if self.action == "slide":
            return f"slide {self.count}"
        return f"play {self.target}" if self.action == "play" else self.action


TURN = BaseballMove("turn", "hand", "turned")
WALK = BaseballMove("walk", "turned", "walked")


def slide(count: int) -> Move:
    return BaseballMove("slide", "hand", "hand", count)


def play(spot: int) -> Move:
    """Play the turned card to a spot, 1 to 4."""
    return BaseballMove("play", "turned", str(spot))


KEY_MOVES = {str(spot): play(spot) for spot in (1, 2, 3, 4)} | {"w": WALK, "t": TURN}


class BaseballState(NamedTuple):
    stack: tuple[str, ...]  # Top first.
    round: int
    field: tuple[Cards, ...]
    hand: Cards  # Top first.
    turned: Card | None = None
    walked: Cards = ()
    made: tuple[str, ...] = ()  # The words of the rounds that are over.
    reached: str | None = None
    ever_walked: bool = False
    started: bool = False


class BaseballView(NamedTuple):
    """The player studied the stack, so the whole position counts as known."""

    game: str
    status: Status
    known: BaseballState
    dotless: bool = False  # As in the lexicon, for spelling the words out.

    def to_json(self) -> Json:
        known = self.known
        return {
            "game": self.game,
            "status": self.status,
            "stack": [written(word, self.dotless) for word in known.stack],
            "round": known.round,
            "field": [list(array) for array in known.field],
            "hand": len(known.hand),
            "turned": known.turned,
            "walked": list(known.walked),
            "reached": known.reached,
        }


def base_words(stack: Sequence[str], round_: int) -> Sequence[str]:
    """The four words of the hand that round 1, 2 or 3 starts with."""
    return stack[4 * round_ - 3 : 4 * round_ + 1]


def base_cards(stack: Sequence[str], round_: int) -> Cards:
    return tuple(capitals("".join(base_words(stack, round_))))


def barred(state: BaseballState, move: Move) -> IllegalMove | None:
    """Why no card at all may be played or walked in this way, if none may."""
    if move == WALK and state.round == LAST_ROUND:
        return IllegalMove("No card may be walked on the way Home")
    if move == WALK:
        return IllegalMove("Four cards have been walked already") if len(state.walked) == WALK_LIMIT else None
    if state.round == LAST_ROUND and move != play(1):
        return IllegalMove("The last word is built at spot 1")
    array = state.field[int(move.target) - 1]
    if len(array) == WORD_LENGTH:
        return IllegalMove(f"{letters(array)} at spot {move.target} is finished")
    return None


def _fetch(state: BaseballState, wanted: str, spot: int) -> list[Move]:
    """The moves that bring each wanted letter in turn to a spot. There are none if one is lacking."""
    hand, moves = state.hand, []
    if state.turned:
        if not wanted.startswith(state.turned):
            return []
        wanted, moves = wanted[1:], [play(spot)]
    for letter in wanted:
        if letter not in hand:
            return []
        depth = hand.index(letter)
        moves += [slide(depth), TURN, play(spot)] if depth else [TURN, play(spot)]
        hand = hand[depth + 1 :] + hand[:depth]
    return moves


class Baseball(Game[BaseballState, BaseballView]):
    name = "baseball"
    title = "Baseball"
    summary = "Remember 13 words, and respell them round the bases."
    how_to_play = (
        Paragraph("Study 13 words, then spell new ones from their letters, held face down."),
        Paragraph(
            "Each letter of the first word begins a new word, at spots 1 to 4. The next four words are the "
            "hand for round 1, then four for round 2 and four for round 3. Each lies with its first letter "
            "on top."
        ),
        Paragraph("cards, unseen, from the top of the hand to the bottom.", "Slide"),
        Paragraph("the top card. You must then play it or walk it.", "Turn"),
        Paragraph("it on the end of a spot's cards. A fourth card must complete a word.", "Play"),
        Paragraph("it aside, out of this round. Four cards at most.", "Walk"),
        Paragraph(
            "Finish all four words to reach a base. First Base is a good result at first. The four cards "
            "left over, walked ones first, begin the next round's words. After Third Base, make one word of "
            "them at spot 1, with no walking, to come Home and win."
        ),
        Paragraph("the four cards walked in round 3 already spell a word.", "Home run"),
        Paragraph("Home, with no card walked in any round.", "Grand slam"),
        Paragraph("You lose when a turned card can be neither played nor walked."),
    )
    examples = (
        ("slide 3", "bring card 3 to the top of the hand"),
        ("turn", "turn the top card face up"),
        ("play 2", "put the top card on the end of spot 2"),
        ("walk", "put the top card aside for the next round, four at most"),
        ("s3, 2", "the short way to type: slide 3, turn, play 2"),
    )
    gain_verb = "Reached"
    results = RESULT_TITLES
    dealt_as_words = True
    has_hand = True

    def shuffle(self, number: int) -> Cards:
        """The shuffled deck, from which `analysis` makes the number's stack."""
        return shuffled([card[0] for card in self.deck.cards], number)

    def read_deal(self, text: str) -> tuple[str, ...]:
        stack = tuple(self.lexicon.typed(text).replace(",", " ").split())
        if len(stack) != STACK_SIZE:
            raise BadInput(f"A stack is {STACK_SIZE} words, top first, and this one has {len(stack)}.")
        if unknown := [quoted(capitals(word)) for word in dict.fromkeys(stack) if word not in self.lexicon]:
            raise BadInput(
                f"{series(unknown)} {'is' if len(unknown) == 1 else 'are'} not in the word list.",
                Remedy("Check the spelling, or choose another list", options={"words": "NAME"}),
            )
        return stack

    def restore_deal(self, cards: Sequence[str]) -> tuple[str, ...]:
        # A numbered stack never changes, so it may hold a word that the player has banned.
        if len(cards) != STACK_SIZE or not all(len(word) == WORD_LENGTH and word.isalpha() for word in cards):
            raise BadInput(f"its stack is not {STACK_SIZE} four-letter words")
        return tuple(map(small_letters, cards))

    def start(self, deal: Sequence[str]) -> BaseballState:
        field = tuple((card,) for card in capitals(deal[0]))
        return BaseballState(tuple(deal), 1, field, base_cards(deal, 1))

    def parse(self, text: str) -> Move:
        typed = " ".join(text.lower().split())
        if typed in ("turn", "walk"):
            return TURN if typed == "turn" else WALK
        if found := re.fullmatch("play ?([1-4])", typed):
            return play(int(found[1]))
        if found := re.fullmatch("slide ?0*([0-9]{1,3})", typed):
            return slide(int(found[1]))
        raise MalformedMove(f"{quoted(text.strip())} is not a move. Try slide 3, turn, play 2 or walk")

    def status(self, state: BaseballState) -> Status:
        if state.reached in WINS:
            return "won"
        return "playing" if state.turned is None or self._moves(state) else "lost"

    def view(self, state: BaseballState) -> BaseballView:
        return BaseballView(self.name, self.status(state), state, self.lexicon.dotless)

    def result(self, state: BaseballState) -> str | None:
        return state.reached

    def progress(self, view: BaseballView) -> Progress:
        known = view.known
        if not known.reached:
            bases: tuple[str, ...] = ()
        else:
            passed = RESULTS[: min(RESULTS.index(known.reached), LAST_ROUND - 1)]
            bases = tuple(RESULT_TITLES[result] for result in (*passed, known.reached))
        if view.status == "playing":
            standing = ", ".join([*bases[-1:], f"round {known.round} of {LAST_ROUND}"])
        else:
            standing = bases[-1] if bases else "no base reached"
        return Progress(bases, LAST_ROUND, standing, known.made)

    def ending(self, view: BaseballView) -> str:
        known = view.known
        if view.status == "won":
            return _CHEERS[str(known.reached)]
        reached = RESULT_TITLES[known.reached] if known.reached else "no base"
        return f"Out: the {known.turned} can be neither played nor walked. You reached {reached}."

    def layout(self, view: BaseballView, *, open_hand: bool = False) -> Layout:
        """The hand and the stack are listed top first."""
        known, studied = view.known, self.is_studied(view)
        spots = known.field[:1] if known.round == LAST_ROUND else known.field
        return {str(spot): array for spot, array in enumerate(spots, 1)} | {
            "hand": known.hand if open_hand or studied else (UNKNOWN,) * len(known.hand),
            "turned": (known.turned,) if known.turned else (),
            "walked": known.walked,
            "stack": tuple(map(capitals, known.stack)) if studied else (),
        }

    def unseen(self, view: BaseballView) -> list[Card]:
        return sorted(view.known.hand)

    def is_studied(self, view: BaseballView) -> bool:
        return not view.known.started

    def round_words(self, view: BaseballView) -> tuple[str, ...]:
        known = view.known
        if not 1 < known.round < LAST_ROUND or known.hand != base_cards(known.stack, known.round):
            return ()
        return tuple(map(capitals, base_words(known.stack, known.round)))

    def expand(self, state: BaseballState, text: str) -> list[Move]:
        if word := self.typed_word(text):
            self.check_playing(state)
            return self._spell(state, capitals(word))
        key = text.strip().lower()
        if found := re.fullmatch("s ?([0-9]+)", key):
            return [self.parse(f"slide {found[1]}")]
        return [KEY_MOVES.get(key) or self.parse(text)]

    def typed_word(self, text: str) -> str | None:
        match self.lexicon.typed(text).split():
            case ["turn" | "walk" | "play"]:
                return None
            case ["spell", word] | [word] if len(word) == WORD_LENGTH and word.isalpha():
                return word
        return None

    def choice_labels(self, state: BaseballState, ways: Sequence[Sequence[Move]]) -> tuple[str, list[str]]:
        spots = [moves[-1].target for moves in ways]
        return "Which array?", [f"the {letters(state.field[int(spot) - 1])} at spot {spot}" for spot in spots]

    def _spell(self, state: BaseballState, word: str) -> list[Move]:
        """The moves that finish a word, on any array that begins it."""
        if small_letters(word) not in self.lexicon:
            raise NotInList(f"{word} is not in the word list", small_letters(word))
        ways: dict[Cards, list[Move]] = {}
        for spot, array in enumerate(state.field[:1] if state.round == LAST_ROUND else state.field, 1):
            if word.startswith(letters(array)) and (moves := _fetch(state, word[len(array) :], spot)):
                ways.setdefault(array, moves)
        if not ways:
            turned = f", starting with the turned {state.turned}" if state.turned else ""
            raise IllegalMove(f"No array can become {word} with the cards of the hand{turned}")
        if len(ways) > 1:
            raise AmbiguousMove(f"{word} can be made on more than one array. Which is meant?", ways.values())
        return next(iter(ways.values()))

    def pointed(self, state: BaseballState, source: Place, target: Place, depth: int = 0) -> list[Move]:
        if source == TURN.source:
            return [slide(depth), TURN] if depth else [TURN]
        return [WALK if target == WALK.target else self.parse(f"play {target}")]

    def place_name(self, place: Place) -> str:
        return f"spot {place}"

    def lead_in(self, state: BaseballState, move: Move) -> Move | None:
        if state.turned or move.source != "turned" or state.reached in WINS:
            return None
        if refusal := barred(state, move):
            raise refusal
        return TURN

    def _moves(self, state: BaseballState) -> list[Move]:
        if state.turned is None:
            return [*map(slide, range(1, len(state.hand))), TURN]
        placings = [*map(play, (1, 2, 3, 4)), WALK]
        return [move for move in placings if not self._fault(state, move, state.turned)]

    def _fault(self, state: BaseballState, move: Move, card: Card) -> IllegalMove | None:
        """Why this card may not be played or walked in this way, if it may not."""
        if (refusal := barred(state, move)) or move == WALK:
            return refusal
        array = (*state.field[int(move.target) - 1], card)
        if len(array) == WORD_LENGTH and word_of(array) not in self.lexicon:
            return NotInList(f"{letters(array)} is not in the word list", word_of(array))
        return None

    def _apply(self, state: BaseballState, move: Move) -> BaseballState:
        hand, card, count = state.hand, state.turned, move.count
        if move.source == "hand":
            if card:
                raise IllegalMove(f"The {card} is turned: it must be played or walked")
            if move == TURN:
                return state._replace(hand=hand[1:], turned=hand[0], started=True)
            if not 1 <= count < len(hand):
                advice = f"slide from 1 to {len(hand) - 1}" if hand[1:] else "turn it"
                raise IllegalMove(f"The hand holds {counted(len(hand), 'card')}: {advice}")
            return state._replace(hand=hand[count:] + hand[:count], started=True)
        if card is None:
            raise IllegalMove("No card is turned: turn one first")
        if refusal := self._fault(state, move, card):
            raise refusal
        if move == WALK:
            return state._replace(turned=None, walked=(*state.walked, card), ever_walked=True)
        spot = int(move.target) - 1
        field = replaced(state.field, spot, (*state.field[spot], card))
        return self._advance(state._replace(turned=None, field=field))

    def _advance(self, state: BaseballState) -> BaseballState:
        """Move the runner on, if the round's words are made."""
        arrays = state.field[:1] if state.round == LAST_ROUND else state.field
        if any(len(array) < WORD_LENGTH for array in arrays):
            return state
        state = state._replace(made=(*state.made, *map(word_of, arrays)))
        if state.round == LAST_ROUND:
            return state._replace(reached="home" if state.ever_walked else "grand-slam")
        left_over = state.walked + state.hand
        onward = state._replace(round=state.round + 1, walked=(), reached=RESULTS[state.round - 1])
        if onward.round < LAST_ROUND:
            field = tuple((card,) for card in left_over)
            return onward._replace(field=field, hand=base_cards(state.stack, onward.round))
        if (word := word_of(state.walked)) in self.lexicon:
            return state._replace(field=EMPTY_FIELD, made=(*state.made, word), reached="homerun")
        return onward._replace(field=EMPTY_FIELD, hand=left_over)
