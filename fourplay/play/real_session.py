"""A game played with real cards. Its deal starts unknown, and fills in as the player names each card."""

from collections.abc import Sequence
from itertools import count, groupby
from typing import Self

from fourplay.catalog import analyst_for
from fourplay.errors import BadInput, IllegalMove, MalformedMove, MoveError, Remedy
from fourplay.games.base import UNKNOWN, AnyGame, Game, Move, S, Status, V
from fourplay.play.session import Deal, Session, Step
from fourplay.text import capitals, counted, quoted, series
from fourplay.words.lexicon import is_word


class DealtCard(str):
    """A card that knows its index in the deal, wherever the rules have carried it."""

    index_in_deal: int

    @classmethod
    def at(cls, index: int, card: str) -> Self:
        dealt = cls(card)
        dealt.index_in_deal = index
        return dealt


def unknown_deal(game: Game[S, V], position: dict[str, str] | None = None) -> Deal:
    """The deal of a real game, from its start or from the position that the player has typed."""
    if position is None:
        return Deal((UNKNOWN,) * len(game.deck.cards), real=True)
    typed = analyst_for(game).typed_position(position, whole=True)
    cards: list[str] = []

    def collect(card: str) -> str:
        cards.append(card)
        return card

    game.state_behind(typed.view, collect)
    return Deal(tuple(cards), real=True, position=position)


def cards_question(game: AnyGame, asks: Sequence[str]) -> str:
    """How to ask for the cards at these places. A whole column of cards is asked for by itself."""
    cards = asks.count(asks[0])
    if cards == 1 and len(set(asks)) < len(asks):
        return f"What is the last card of {game.place_name(asks[0])}?"
    if cards > 1:
        return f"What are the {cards} face-up cards of {game.place_name(asks[0])}, from the one dealt first?"
    groups = []
    for noun, same in groupby(asks, key=lambda place: game.place_name(place).split()[0]):
        places = list(same)
        groups.append(f"{noun}s {series(places)}" if places[1:] else f"{noun} {places[0]}")
    return f"What is on {', and on '.join(groups)} now?"


class RealSession(Session[S, V]):
    """It holds no card that the player has not typed, so nothing can be claimed about a hidden one."""

    def _opening(self) -> S:
        cards = [DealtCard.at(index, card) for index, card in enumerate(self.deal.cards)]
        if self.deal.position is None:
            return self.game.start(cards)
        view, indexes = analyst_for(self.as_dealt).typed_position(self.deal.position).view, count()
        return self.game.state_behind(view, lambda _: cards[next(indexes)])

    @property
    def asks(self) -> list[str]:
        return [place for place, _ in self._wanted()]

    @property
    def status(self) -> Status:
        return "playing" if self.asks and not self.resigned else super().status

    @property
    def moves(self) -> list[Move]:
        return [] if self.asks else super().moves

    def game_at(self, position: int) -> Game[S, V]:
        """The guess at the deck changes card by card, too."""
        seen = self._shown_up_to(position)
        if self.deal.position is not None:  # Words taken before the game was joined were typed in with it.
            seen |= {
                at
                for at, card in enumerate(unknown_deal(self.as_dealt, self.deal.position).cards)
                if card != UNKNOWN
            }
        cards = [self.deal.cards[index] for index in sorted(seen)]
        game = self.as_dealt.with_lexicon(super().game_at(position).lexicon)
        return game.with_real_cards([card for card in cards if card != UNKNOWN])

    def move(self, text: str, *, interactive: bool = True) -> list[Move]:
        if not self.is_take(text):  # That may follow an automatic take at once, to name its base.
            self.check_cards_named()
        return super().move(text, interactive=interactive)

    def name_cards(self, text: str, *, interactive: bool = True) -> None:
        """Name the cards that are asked for. People may give the first few now, and the rest later."""
        wanted, cards = self._wanted(), self._read(text)
        fewest = 1 if interactive else len(wanted)
        if not fewest <= len(cards) <= len(wanted):
            places = series(dict.fromkeys(self.game.place_name(place) for place in self.asks))
            asked = counted(len(wanted), "card")
            raise MalformedMove(f"That is {counted(len(cards), 'card')}. Give {asked}, for {places}")
        named = dict(zip((index for _, index in wanted), cards, strict=False))
        self._change(named)
        self.last_named = tuple(named)
        if interactive:
            self.do_chores()

    def just_named(self) -> list[int]:
        """Where in the deal the named cards are that the last decision turned up."""
        if self.resigned or self.game.dealt_as_words:
            return []
        if not self.cursor:
            if self.steps or self.deal.position:
                return []
            named = [card.index_in_deal for _, card in self._showing() if card != UNKNOWN]
            return list(self.last_named) or named[-1:]
        typed = (index for index, step in enumerate(self.steps[: self.cursor]) if step.origin == "typed")
        earlier = self._shown_up_to(max(typed, default=0))
        turned_up = self._shown_up_to(self.cursor) - earlier
        return [index for index in sorted(turned_up) if self.deal.cards[index] != UNKNOWN]

    def forget_just_named(self) -> list[str]:
        """Take those cards back, so that they are asked for again. Returns them."""
        indexes = self.just_named()
        cards = [self.deal.cards[index] for index in indexes]
        del self.steps[self.cursor :]  # The moves to redo may have used them.
        self._change(dict.fromkeys(indexes, UNKNOWN))
        self.last_named = ()
        return cards

    def _shown_up_to(self, position: int) -> set[int]:
        shown = (self.game.face_up(state) for state in self.states[: position + 1])
        return {card.index_in_deal for cards in shown for _, card in cards if isinstance(card, DealtCard)}

    def correct(self, place: str, text: str) -> str:
        """Correct mistyped cards at a place, or with no place those typed last. Returns what has changed."""
        if self.game.dealt_as_words:
            return self._correct(self._stack_changes(place, text))
        return self._correct(self._card_changes(place, text))

    def correct_card(self, place: str, beneath: int, text: str) -> str:
        """Correct the face-up card at a place that lies `beneath` so many others."""
        indexes, cards = self._face_up_at(place), self._read(text)
        if beneath >= len(indexes) or len(cards) != 1:
            raise MalformedMove("Point at one face-up card, and name one card")
        return self._correct({indexes[-1 - beneath]: cards[0]})

    def _correct(self, changes: dict[int, str]) -> str:
        old, new = (
            " ".join(map(capitals, cards))
            for cards in ([self.deal.cards[at] for at in changes], changes.values())
        )
        words = self.words_at(-1)
        lapsed = self._change(changes)
        self.mistyped_words = self.mistyped_words.union(words).difference(self.words_at(-1))
        said = f"{old} is now {new}."
        if not self.game.dealt_as_words and changes.keys().isdisjoint(
            card.index_in_deal for _, card in self._showing()
        ):
            said += " That is the last that you named, which is not face up now."
        return f"{said} That takes back {counted(len(lapsed), 'move')}." if lapsed else said

    def _showing(self) -> list[tuple[str, DealtCard]]:
        return [(place, card) for place, card in self.game.face_up(self.state) if isinstance(card, DealtCard)]

    def _face_up_at(self, place: str) -> list[int]:
        named = place.lower()
        return [card.index_in_deal for at, card in self._showing() if named in (at, self.game.place_name(at))]

    def _card_changes(self, place: str, text: str) -> dict[int, str]:
        indexes, cards = self._face_up_at(place), self._read(text)
        usage = Remedy("Name a place and its face-up cards", "correct", ("2", self.game.shuffle(1)[0]))
        if not place:
            indexes = list(self.last_named)
        elif not indexes:
            # It may be the first of the cards that were named last, but only if all of those are given.
            if len(cards) + 1 != len(self.last_named):
                raise MalformedMove(f"No face-up card lies at {quoted(place)}", usage)
            indexes, cards = list(self.last_named), self._read(f"{place} {text}")
        if not 0 < len(cards) <= len(indexes):
            raise MalformedMove("", usage)
        # Fewer cards than lie there stand for the last ones.
        return dict(zip(indexes[-len(cards) :], cards, strict=True))

    def _stack_changes(self, wrong: str, right: str) -> dict[int, str]:
        wrong, right = self.game.lexicon.typed(wrong), self.game.lexicon.typed(right)
        if wrong not in self.deal.cards or not is_word(right):
            advice = "Name the mistyped word of the stack and then the right one"
            problem = f"The stack has no {quoted(capitals(wrong))}" if wrong and is_word(right) else ""
            raise MalformedMove(problem, Remedy(advice, "correct", ("tomb", "comb")))
        return {self.deal.cards.index(wrong): right}

    def _wanted(self) -> list[tuple[str, int]]:
        """Each face-up card that has not been named: its place, and its index in the deal."""
        return [(place, card.index_in_deal) for place, card in self._showing() if card == UNKNOWN]

    def _read(self, text: str) -> tuple[str, ...]:
        try:
            return self.game.read_cards(text)
        except BadInput as error:
            raise MalformedMove(error.problem, *error.remedies) from None

    def _change(self, changes: dict[int, str]) -> list[Move]:
        """Put cards in the deal, and play the game again with them for as long as its moves are legal."""
        cards = tuple(changes.get(index, card) for index, card in enumerate(self.deal.cards))
        try:
            self.game = self.as_dealt.with_real_cards([card for card in cards if card != UNKNOWN])
        except BadInput as error:
            raise IllegalMove(
                error.problem, *error.remedies, Remedy("Correct an earlier card", "correct")
            ) from None
        steps, cursor, resigned = self.steps, self.cursor, self.resigned
        self.deal, self.resigned = self.deal._replace(cards=cards), False
        self.steps, self.states, self.cursor = [], [self._opening()], 0
        self._replay(steps)
        self.cursor, self.resigned = min(cursor, self.cursor), resigned
        return [step.move for step in steps[self.cursor : cursor]]

    def _replay(self, steps: Sequence[Step]) -> None:
        for step in steps:
            try:
                self.push(step)
            except MoveError:
                return
