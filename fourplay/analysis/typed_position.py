"""A position of real cards, as the player typed it in."""

from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from fourplay.analysis.hint import Hint
from fourplay.games.base import AnyGame, Move, View

G = TypeVar("G", bound=AnyGame)
V = TypeVar("V", bound=View)


class TypedPosition(NamedTuple, Generic[G, V]):
    game: G  # With a guess at the real deck, if the cards are not ours.
    view: V
    notice: str = ""  # That the decks differ, if they do.
    doubts: Mapping[Move, str] = {}  # Moves that rest on something not typed in, each with the question.

    def checked(self, hint: Hint) -> Hint:
        """The hint, or a question in its place if its move rests on a guess."""
        if hint.move and hint.move in self.doubts:
            return Hint(None, self.doubts[hint.move], hint.win_chance, rough=hint.rough)
        return hint
