"""A deal, its moves and a cursor. Undo, redo and saving all follow from these three."""

import os
import re
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from hashlib import sha256
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self

from msgspec import Meta

from fourplay.analysis.review import Decision
from fourplay.cards.deck import SUIT_SIZE, Deck, deck_of
from fourplay.cards.letters import is_chili, word_of
from fourplay.errors import BadInput, IllegalMove, Remedy
from fourplay.games.base import UNKNOWN, Game, Move, Progress, S, Status, V
from fourplay.play import clock
from fourplay.play.assistance import Cause, HelpGiven, Rung, combined
from fourplay.play.levels import Level
from fourplay.storage import Model
from fourplay.text import printable
from fourplay.words.bundled import BUNDLED, bundled_words
from fourplay.words.lexicon import Lexicon

Origin = Literal["typed", "implied", "automatic"]
Share = Annotated[float, Meta(ge=0, le=1)]


class Deal(NamedTuple):
    cards: tuple[str, ...]  # In dealing order. For Baseball, the stack's words.
    number: int | None = None
    day: date | None = None  # Whose daily deal these cards are.
    on_the_day: bool = False  # They were dealt on that day, or had a move on it.
    practice: bool = False  # The number is a practice deal's.
    head_start: int = 0  # In a lesson, how many moves it teaches.
    real: bool = False  # Played with real cards. Those that have not turned up are UNKNOWN.
    position: dict[str, str] | None = None  # What the player typed, to join a real game part-way.
    checked: bool = False  # A random deal that was picked because the solver could win it.

    @property
    def daily(self) -> date | None:
        return self.day if self.on_the_day else None

    @property
    def promised_winnable(self) -> bool:
        return self.checked or self.day is not None

    @property
    def fingerprint(self) -> str:
        """Short, and the same for the same cards in the same order, whatever the suits of letter cards."""
        return sha256(" ".join(self.cards).replace("*", "").encode()).hexdigest()[:16]

    @property
    def name(self) -> str:
        """Enough for a friend to find the same deal."""
        if self.real:
            return "real cards"
        if self.day:
            return f"daily deal {self.day}"
        if self.number:
            return f"practice deal {self.number}" if self.practice else f"deal {self.number}"
        return "own deal"


class GameOptions(NamedTuple):
    """The options of one game. None follows the settings."""

    auto_take: bool | None = None
    open_hand: bool = False
    level: Level | None = None
    all_out: bool = False
    for_baseball: bool = False

    def over(self, earlier: "GameOptions") -> "GameOptions":
        """These options where they are set, and elsewhere the earlier ones."""
        defaults = self._field_defaults
        return earlier._replace(
            **{key: value for key, value in self._asdict().items() if value != defaults[key]}
        )


class Step(NamedTuple):
    """A move, and how it came about. One undo takes back a `typed` step and those that follow from it."""

    move: Move
    origin: Origin = "typed"


class Rating(Model):
    """What takes a search to know about a finished game."""

    accuracy: Share | None  # None if no move could have made a difference.
    coach_won: bool
    coach_standing: str  # How far the coach came with the same cards.

    def __post_init__(self) -> None:
        self.coach_standing = printable(self.coach_standing)


def _new_id() -> str:
    return os.urandom(8).hex()


@dataclass(eq=False)
class Session(Generic[S, V]):
    game: Game[S, V]
    deal: Deal
    options: GameOptions = field(default_factory=GameOptions)
    help: HelpGiven = field(default_factory=HelpGiven)  # What its cards have had, up to the end of the game.
    id: str = field(default_factory=_new_id)
    dealt_on: date | None = None
    house_words: frozenset[str] = frozenset()  # In the game's list only because the player allowed them.
    losing_moves: frozenset[Move] = frozenset()  # Those that a rescue has taken back.
    resigned: bool = False
    rating: Rating | None = None
    started: bool = False  # The player has moved or resigned in it.
    replay: bool = False  # Its cards were played in an earlier game.
    continues: str | None = None  # The id of the game that its first moves come from.
    # The list that the settings named when the player chose this game's list. Empty if they had no choice.
    usual_list: str = "standard"

    def __post_init__(self) -> None:
        self.as_dealt = self.game  # With the deck that was expected. Real cards can change `game`'s deck.
        if self.deal.real:
            self.game = self.as_dealt.with_real_cards(self.seen)
        self.steps: list[Step] = []  # Those past the cursor can be redone.
        self.states: list[S] = [self._opening()]
        self.cursor = 0
        self.later_help = HelpGiven()  # What its cards have had since the game ended.
        self.has_moved = False  # Since it was last saved.
        self.allowed_at: dict[str, int] = {}  # The position from which each word allowed in play counts.
        self.last_named: tuple[int, ...] = ()  # With real cards, where in the deal the last ones typed are.
        self.missed_words: frozenset[str] = frozenset()  # Shown as missed. Only its record keeps them.
        self.old_words: frozenset[str] = frozenset()  # Made before this copy of the program opened the game.
        # Words undone by correcting a mistyped card.
        self.mistyped_words: frozenset[str] = frozenset()
        self.set_options(self.options)

    def _opening(self) -> S:
        return self.game.start(self.deal.cards)

    @property
    def deal_name(self) -> str:
        """With any grade, and any list but the standard one: "deal 7, hard", or "deal 7, large list"."""
        parts = [self.deal.name, self.game.grade(self.deal.cards)]
        if self.game.uses_words and self.game.lexicon.name != "standard":
            parts.append(f"{self.game.lexicon.name} list")
        return ", ".join(filter(None, parts))

    @property
    def state(self) -> S:
        return self.states[self.cursor]

    @property
    def status(self) -> Status:
        return "lost" if self.resigned else self.game.status(self.state)

    @property
    def is_settled(self) -> bool:
        """Is it won or resigned? A game that ran out of moves still shows its cards."""
        return self.status == "won" or self.resigned

    @property
    def is_finished(self) -> bool:
        """To run out of moves in a puzzle is only a failed try."""
        return self.is_settled if self.game.is_puzzle else self.status != "playing"

    @property
    def view(self) -> V:
        return self.game.view(self.state)._replace(status=self.status)

    @property
    def progress(self) -> Progress:
        return self.game.progress(self.view)

    @property
    def moves(self) -> list[Move]:
        """Every legal move."""
        return [] if self.resigned else self.game.moves(self.state)

    @property
    def played(self) -> list[Move]:
        """The moves that led to this position."""
        return [step.move for step in self.steps[: self.cursor]]

    @property
    def decisions(self) -> list[Decision]:
        """What the player has done so far, each time with the moves that it implied."""
        found: list[Decision] = []
        for position, (move, origin) in enumerate(self.steps[: self.cursor]):
            if origin == "typed" or not found:
                found.append(Decision(position, (move,), self.game_at(position)))
            elif origin == "implied":
                found[-1] = found[-1]._replace(moves=(*found[-1].moves, move))
        return found

    @property
    def line(self) -> tuple[object, ...]:
        """All that playing can change. Two copies of a game with equal lines have lost no move."""
        return self.deal.cards, tuple(self.steps), self.cursor, self.resigned

    @property
    def given(self) -> Progress:
        """What a lesson made, or what was made before a real game was joined."""
        return self.game.progress(self.game.view(self.states[min(self.deal.head_start, len(self.steps))]))

    def words_at(self, position: int) -> tuple[str, ...]:
        """The words that had been made after some moves. -1 includes those that could be redone."""
        return self.game.progress(self.game.view(self.states[position])).words

    def game_at(self, position: int) -> Game[S, V]:
        """The rules as they were known after some moves: without the words that were allowed later."""
        later = frozenset(word for word, since in self.allowed_at.items() if since > position)
        return self.game.with_lexicon(_without(self.game.lexicon, later)) if later else self.game

    def copy_at(self, position: int) -> Self:
        """The game as it stood after some moves, to try other moves in."""
        other = self.copy()
        other.game = self.game_at(position)
        other.steps, other.states = self.steps[:position], self.states[: position + 1]
        other.cursor, other.resigned, other.rating = position, False, None
        return other

    def copy(self) -> Self:
        other = copy(self)
        other.steps, other.states, other.allowed_at = [*self.steps], [*self.states], {**self.allowed_at}
        other.help, other.later_help = combined(self.help), combined(self.later_help)
        return other

    def become_another_game(self) -> None:
        """Go on from here as a new game, and leave the one that this was as it is stored."""
        self.continues, self.id, self.replay, self.dealt_on = self.id, _new_id(), True, clock.today()
        self.help, self.later_help = self.all_help, HelpGiven()

    @property
    def seen(self) -> list[str]:
        """The cards of the deal that are known to the program."""
        return [card for card in self.deal.cards if card != UNKNOWN]

    @property
    def all_known(self) -> bool:
        return UNKNOWN not in self.deal.cards

    @property
    def asks(self) -> list[str]:
        """The place of each real card that has turned up, and that the player has yet to name."""
        return []

    @property
    def deck_can_be_kept(self) -> bool:
        """Have real cards been seen whole that are not a deck which the player named?"""
        return self.all_known and not self.game.deck_is_known

    @property
    def own_deck(self) -> Deck | None:
        """That deck, if the player marked all its Chili Peppers."""
        if self.deck_can_be_kept and sum(map(is_chili, self.deal.cards)) == SUIT_SIZE:
            return deck_of("your cards", self.deal.cards)
        return None

    def set_options(self, options: GameOptions) -> None:
        """Play on with these options. Raises BadInput if one does not suit the game."""
        if options.open_hand and not self.game.has_hand:
            raise BadInput(f"{self.game.title} has no hand to open.", Remedy("Keep that for Baseball"))
        if options.for_baseball and not self.game.sequel:
            leave_out = Remedy("Leave this out", options={"for-baseball": ""})
            raise BadInput(f"Baseball does not follow on from {self.game.title}.", leave_out)
        self.options = options
        if options.open_hand:
            self.note_assistance("hand")

    @property
    def open_help(self) -> HelpGiven:
        """Where help is noted. That of a finished game no longer changes."""
        return self.later_help if self.is_finished else self.help

    @property
    def all_help(self) -> HelpGiven:
        """What another game with these cards starts with."""
        lesson = HelpGiven(by_word=dict.fromkeys(self.given.words, "word"))
        return combined(self.help, self.later_help, lesson)

    def note_help(self, rung: Rung, words: Iterable[str] = (), *, to_the_end: bool = False) -> None:
        """Record a rung of help, and the words that it was about.

        Bases and runs have no names to go by, so the help counts for the next one, or for all that are left.
        """
        done, total = len(self.progress.gains), self.progress.total
        gains = () if self.game.gains_are_words else range(done, total if to_the_end else done + 1)
        self.open_help.note(rung, gains, words)

    def note_assistance(self, cause: Cause) -> None:
        self.open_help.note_assistance(cause)

    def note_words_shown(self, words: Iterable[str]) -> None:
        """Record a list of words. It is no help with a word that lies finished on the field."""
        finished = {word_of(cards) for place, cards in self.game.layout(self.view).items() if place.isdigit()}
        new = sorted(set(words) - finished)
        if new:
            self.open_help.note("word", words=new)

    def check_cards_named(self) -> None:
        """Refuse to go on while a real card waits to be named."""
        if self.asks:
            raise IllegalMove(f"First type the card that is face up at {self.game.place_name(self.asks[0])}")

    def check_all_known(self, who: str) -> None:
        if not self.all_known:
            hidden = self.deal.cards.count(UNKNOWN)
            raise IllegalMove(f"{who} needs every card, and {hidden} of your real cards have not been seen")

    def name_cards(self, text: str, *, interactive: bool = True) -> None:
        raise IllegalMove("No card is asked for")

    def correct(self, place: str, text: str) -> str:
        raise IllegalMove("Only real cards can be mistyped, and this game dealt its own")

    def allow(self, word: str) -> None:
        """Add a word to this game's list, as a house rule."""
        lexicon = self.game.lexicon.with_words([word])
        self.game, self.as_dealt = self.game.with_lexicon(lexicon), self.as_dealt.with_lexicon(lexicon)
        self.house_words |= {word}
        self.allowed_at[word] = self.cursor

    def push(self, step: Step) -> None:
        """Make one move, with no shorthand and nothing automatic."""
        if self.resigned:
            raise IllegalMove("You resigned this game: undo that, or start a new one")
        state = self.game.apply(self.state, step.move)
        self.steps[self.cursor :] = [step]
        self.states[self.cursor + 1 :] = [state]
        self.cursor += 1
        self.rating, self.started = None, True

    def move(self, text: str, *, interactive: bool = True) -> list[Move]:
        """Make a move or a shorthand, and return the moves made. Raises MoveError.

        For people, a card is turned before it is played, and stays turned if the play is refused; finished
        words and runs are taken.
        """
        retaken = self._retake(text) if interactive else []
        return retaken or self.play(self.game.expand(self.state, text), interactive=interactive)

    def play(self, moves: Iterable[Move], *, interactive: bool = True) -> list[Move]:
        """Make several moves as one, such as a choice that an AmbiguousMove offered."""
        start = self.cursor
        # After an undo, a word counts from the earlier position.
        self.allowed_at = {word: min(since, start) for word, since in self.allowed_at.items()}
        for move in moves:
            lead_in = self.game.lead_in(self.state, move) if interactive else None
            for needed in [lead_in, move] if lead_in else [move]:
                self.push(Step(needed, "typed" if self.cursor == start else "implied"))
        if interactive:
            self.do_chores()
        self.has_moved = True
        if self.deal.day == clock.today():
            self.deal = self.deal._replace(on_the_day=True)
        return self.played[start:]

    @property
    def house_words_made(self) -> list[str]:
        return [word for word in dict.fromkeys(self.progress.words) if word in self.house_words]

    def do_chores(self) -> None:
        # Someone who is planning for Baseball chooses when to take each word, and to which base.
        if self.options.auto_take is not False and not self.options.for_baseball:
            while chore := self.game.chore(self.state):
                self.push(Step(chore, "automatic"))

    @staticmethod
    def is_take(text: str) -> bool:
        """Does it name a word or run to take? TAKE alone may be a word to build."""
        return bool(re.match(r"\s*take\s*[0-9]", text, re.IGNORECASE))

    def _retake(self, text: str) -> list[Move]:
        """Accept a `take` that was just made automatically, perhaps now naming its base."""
        if not self.is_take(text) or self.resigned:
            return []
        move = self.game.parse(text)
        start = self.cursor
        while start and self.steps[start - 1].origin == "automatic":
            start -= 1
        chores = self.steps[start : self.cursor]
        others = [step for step in chores if step.move.source != move.source]
        if len(others) == len(chores):
            return []
        steps, state = [Step(move, "implied"), *others], self.states[start]
        for step in steps:  # Try it first, so that a refused base changes nothing.
            state = self.game.apply(state, step.move)
        if not self.is_finished:
            self.cursor = start
            for step in steps:
                self.push(step)
        return [move]

    def undo(self) -> list[Move]:
        """Take back the last thing typed, and return its moves. There are none if that was to resign."""
        if self.resigned:
            return self.rewind(self.cursor)
        if not self.cursor:
            raise IllegalMove("There is no move to undo")
        start = self.cursor - 1
        while start and self.steps[start].origin != "typed":
            start -= 1
        return self.rewind(start)

    def redo(self) -> list[Move]:
        if self.cursor == len(self.steps) or self.resigned:
            raise IllegalMove("There is no move to redo")
        start = self.cursor
        self.cursor += 1
        while self.cursor < len(self.steps) and self.steps[self.cursor].origin != "typed":
            self.cursor += 1
        self.rating = None
        return self.played[start:]

    def rewind(self, cursor: int = 0) -> list[Move]:
        """Go back to an earlier position (by default, restart), and return the moves undone."""
        undone = self.played[cursor:]
        if undone and self.game.undo_assists:
            self.help.note_assistance("undo")
        self.cursor -= len(undone)
        self.resigned, self.rating = False, None
        return undone

    def resign(self) -> None:
        if self.status != "playing":
            raise IllegalMove(f"The game is {self.status} already")
        self.resigned = self.started = True


@lru_cache(maxsize=8)
def _without(lexicon: Lexicon, words: frozenset[str]) -> Lexicon:
    return lexicon.replaced(set(lexicon) - words)


def spoils_a_daily(house_word: str) -> bool:
    """A win with a word that no bundled list has is an ordinary game."""
    return not any(house_word in bundled_words(name) for name in BUNDLED)


AnySession = Session[Any, Any]
