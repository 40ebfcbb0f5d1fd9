"""The form of a coach's advice."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from fourplay.cards.letters import Cards
from fourplay.errors import Note, Remedy
from fourplay.games.base import AnyGame, Json, Move, Place, V
from fourplay.text import capitals, series
from fourplay.words.lexicon import Lexicon

G = TypeVar("G", bound=AnyGame)
RUNNERS_UP = 3  # How many a script is given.
Outs = tuple[tuple[str, int], ...]  # Cards, each with how many of it are unseen, the most plentiful first.


class Coaching(NamedTuple):
    """How the player wants to be coached, and what they were promised."""

    suggest: Lexicon | None = None  # Plan with these words only, while they can win.
    all_out: bool = False  # Use a rare word whenever it helps at all.
    for_baseball: bool = False  # Take the words so that Baseball can be won with them afterwards.
    winnable_deal: bool = False  # The deal was picked because it can be won.


class ArrayWords(NamedTuple):
    """What one array can still become."""

    spot: int  # 1 to 4.
    total: int  # How many words of the whole list.
    words: tuple[str, ...]  # Those that may be suggested, most familiar first.
    ready: tuple[str, ...] = ()  # The words that face-up cards can finish now.
    moves: tuple[Move, ...] = ()  # The plays and joins that carry the array on.
    outs: Outs = ()  # The unseen cards that could go on its end and leave it viable.
    fronts: Outs = ()  # Those that could go in front of it.
    unseen: int = 0  # How many face-down cards the next one is drawn from; 0 if it is no matter of chance.
    likely: tuple[str, ...] = ()  # The words in order of promise, where that can be judged.
    begun: bool = True  # Scripts are told only of spots that have a card.

    @property
    def viable(self) -> bool:
        return self.total > 0

    @property
    def for_people(self) -> tuple[str, ...]:
        return self.likely or self.words

    @property
    def out_chance(self) -> float | None:
        """The chance that the next card to turn up is one of its outs."""
        return sum(copies for _, copies in self.outs) / self.unseen if self.unseen else None

    def to_json(self, lexicon: Lexicon) -> Json:
        return {
            "spot": self.spot,
            "viable": self.viable,
            "words": [*map(lexicon.written, self.words)],
            "ready": [*map(lexicon.written, self.ready)],
            "moves": [*map(str, self.moves)],
            "outs": dict(self.outs),
            "fronts": dict(self.fronts),
        }


class HardLetter(NamedTuple):
    """A letter still to be placed that few words can take."""

    letter: str
    total: int  # How many words of the whole list.
    words: tuple[str, ...]  # Those that may be suggested, most familiar first.
    pile: Place = ""  # The one that it is on top of, if any.


class WordHelp(NamedTuple):
    """The first step of a hint: words, but no move. It does not make a game assisted."""

    arrays: tuple[ArrayWords, ...] = ()
    hard_letters: tuple[HardLetter, ...] = ()  # The one with fewest words first.
    ready: tuple[str, ...] = ()  # Every word that face-up cards can finish now, with or without an array.

    @property
    def named(self) -> set[str]:
        """Every word of its JSON."""
        lists = [array.words for array in self.arrays if array.begun] + [
            hard.words for hard in self.hard_letters
        ]
        return set(self.ready).union(*lists)

    def to_json(self, lexicon: Lexicon) -> Json:
        return {
            "arrays": [array.to_json(lexicon) for array in self.arrays if array.begun],
            "hard_letters": [
                {"letter": hard.letter, "words": [*map(lexicon.written, hard.words)]}
                for hard in self.hard_letters
            ],
            "ready": [*map(lexicon.written, self.ready)],
        }


class RunnerUp(NamedTuple):
    move: Move
    win_chance: float | None = None


class Hint(NamedTuple):
    """The coach's move, or None when it has none to offer."""

    move: Move | None
    reason: str
    win_chance: float | None = None  # None where it has not been calibrated.
    runners_up: tuple[RunnerUp, ...] = ()  # Best first.
    word: str | None = None  # The word that the move makes, or works towards.
    rough: bool = False  # The chance has not been checked for this list and deck.
    waits: bool = False  # The coach will look again before it finishes `word`, and may then change its mind.
    remedies: tuple[Remedy, ...] = ()  # How to get a move, where the reason is a question.
    named: tuple[str, ...] = ()  # The unmade words that the reason names. `word` may be among them.
    key_word: str | None = None  # What the rungs below the move are about, if that is not `word`.

    def to_json(self, lexicon: Lexicon) -> Json:
        return {
            "move": self.move and str(self.move),
            "reason": str(Note(self.reason, self.remedies)),
            "win_chance": self.win_chance,
            "runners_up": [
                {"move": str(move), "win_chance": chance} for move, chance in self.runners_up[:RUNNERS_UP]
            ],
            "word": self.word and lexicon.written(self.word),
            "rough": self.rough,
        }


class Ladder(NamedTuple):
    """The rungs of help below the coach's move, each a sentence or two. An empty one is stepped over."""

    nudge: str  # Where to look. It names no word and no move.
    clue: str = ""  # What a good word means. It names no word and no move.
    word: str = ""  # The word, but not the way to make it.


class Setback(NamedTuple):
    """What moves have done to a puzzle: lost it, or left only a poor way to win."""

    text: str
    lost: bool


class RoundPlan(NamedTuple):
    """One way to complete the round."""

    words: tuple[str, ...]  # Spot by spot, with those that are made already.
    left_over: Cards  # In alphabetical order.
    reaches: str  # The furthest base that it leads to: "first", "second", "third" or "home".
    why: str  # What becomes of the cards left over. It is empty in the last round, which leaves none.

    @property
    def text(self) -> str:
        """PORT, CAVE, JOLT and KING, leaving I Q U Z."""
        words = series(map(capitals, self.words))
        return f"{words}, leaving {' '.join(self.left_over)}" if self.left_over else words


class RoundPlans(NamedTuple):
    """What can still be reached, by any word of the list, and plans in words that may be suggested."""

    lexicon: Lexicon
    round_open: bool
    home_open: bool
    summary: str  # The two answers in a sentence. It gives no word away.
    plans: tuple[RoundPlan, ...] = ()  # The coach's first.

    def to_json(self) -> Json:
        plans = [
            plan._asdict()
            | {"words": [*map(self.lexicon.written, plan.words)], "left_over": [*plan.left_over]}
            for plan in self.plans
        ]
        return {
            "round_open": self.round_open,
            "home_open": self.home_open,
            "summary": self.summary,
            "plans": plans,
        }


class Practice(NamedTuple):
    game: AnyGame  # With the whole list, and any deck that was made for this deal.
    cards: Cards  # In dealing order. For Baseball, the words of the stack.
    note: str  # For the player, before the first move.


class TypedPosition(NamedTuple, Generic[G, V]):
    """A position of real cards, as the player typed it in."""

    game: G  # With a guess at the real deck, if the cards are not ours.
    view: V
    notice: Note | None = None  # That the decks differ.
    doubts: Mapping[Move, Note] = {}  # Moves that rest on something not typed in, each with the question.

    def checked(self, hint: Hint) -> Hint:
        """The hint, or a question in its place if its move rests on a guess."""
        if hint.move and (question := self.doubts.get(hint.move)):
            return Hint(None, question.text, hint.win_chance, rough=hint.rough, remedies=question.remedies)
        return hint
