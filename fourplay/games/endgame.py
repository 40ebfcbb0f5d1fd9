"""Endgame: the last three to five words of Four Play as a puzzle, with every card face up.

A deal is what lies at each place: the piles, top first, and then the spots. `endgames.txt` has a line for
each puzzle, in weeks from Monday to Sunday. Those before the empty line are for days, and the rest
for deal numbers. Both come round again when they run out.

Some of them need a word such as PIXY. `endgame_replacements.txt` has another puzzle for each such day from
REPLACED_FROM on, after the place of the one that it replaces.
"""

from collections import ChainMap
from collections.abc import Sequence
from datetime import date
from functools import cache
from pathlib import Path

from fourplay.cards.letters import Card, letters
from fourplay.cards.shuffle import candidates, check_number, day_of
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Layout, Move, Paragraph, Progress, Status
from fourplay.games.four_play import BASES, MOVES_EXPLAINED, FourPlay, FourPlayState, FourPlayView
from fourplay.games.four_play_moves import PILES
from fourplay.words.lexicon import WORD_LENGTH

EMPTY = "-"
REPLACED_FROM = date(2027, 2, 1)


class EndgamePuzzle(FourPlay):
    name = "endgame"
    title = "Endgame"
    summary = "The last few words of Four Play, all face up."
    how_to_play = (
        Paragraph(
            "Turn the last 12 to 20 cards of a game of Four Play into four-letter words. Every card is face "
            "up, and there is always a way. But at least one word that is ready at the start loses."
        ),
        Paragraph(
            "There are four piles (a to d), and you build words at four spots (1 to 4). A spot's cards are "
            "an array. Only the top card of a pile can move."
        ),
        *MOVES_EXPLAINED,
        Paragraph("Cards lie in spelling order, and a fourth card must complete a word."),
        Paragraph(
            "You win when no card is left. If a move loses you are told why. Undo it and try again: that is "
            "not assistance, and your result counts the tries."
        ),
    )
    examples = FourPlay.examples[:-1]
    is_puzzle = True
    undo_assists = False
    sequel = None

    def shuffle(self, number: int) -> tuple[str, ...]:
        """Only a day's own number gives that day's puzzle."""
        check_number(number)
        days, numbered = map(list, first_edition())
        if (day := day_of(number)) and number == candidates(day)[0]:
            place = (day.toordinal() - 1) % len(days)  # The first day of the calendar was a Monday.
            if day >= REPLACED_FROM and place in _replacements():
                return _replacements()[place][0]
            return days[place]
        return numbered[(number - 1) % len(numbered)]

    def numbers(self, grade: str | None = None) -> list[int]:
        """The lowest number of each puzzle that is no day's, or of each that has a grade."""
        _, numbered = first_edition()
        return [number for number, its in enumerate(numbered.values(), 1) if grade in (None, its)]

    def grade(self, deal: Sequence[str]) -> str:
        return ChainMap(*first_edition(), dict(_replacements().values())).get(tuple(deal), "")

    def read_deal(self, text: str) -> tuple[str, ...]:
        by_number = Remedy("Choose one by number", options={"deal": "N"})
        raise BadInput("An endgame is a set puzzle, so its cards cannot be typed in.", by_number)

    def restore_deal(self, cards: Sequence[str]) -> tuple[str, ...]:
        if not self.grade(cards):
            raise BadInput("its cards are not an endgame")
        return tuple(cards)

    def start(self, deal: Sequence[str]) -> FourPlayState:
        places = [tuple(cards.strip(EMPTY)) for cards in deal]
        return FourPlayState(tuple(pile[::-1] for pile in places[: len(PILES)]), tuple(places[len(PILES) :]))

    def status(self, state: FourPlayState) -> Status:
        return super().status(state) if any(state.piles + state.field) else "won"

    def view(self, state: FourPlayState) -> FourPlayView:
        return super().view(state)._replace(beneath=tuple(pile[:-1] for pile in state.piles))

    def unseen(self, view: FourPlayView) -> list[Card]:
        return []

    def progress(self, view: FourPlayView) -> Progress:
        made = tuple(map(letters, view.taken))
        total = len(made) + sum(map(len, view.piles + view.field)) // WORD_LENGTH
        return Progress(made, total, f"{len(made)} of {total} words", tuple(view.words))

    def ending(self, view: FourPlayView) -> str:
        return "Solved! Every card is in a word." if view.status == "won" else "No moves left."

    def layout(self, view: FourPlayView, *, open_hand: bool = False) -> Layout:
        return {place: cards for place, cards in super().layout(view).items() if place not in BASES}

    # No Baseball follows, so neither the base of a word nor which is taken last is the player's concern.

    def offered_moves(self, state: FourPlayState) -> list[Move]:
        return self.moves(state)

    def chore(self, state: FourPlayState) -> Move | None:
        return next(iter(self._takes(state)), None)


@cache
def first_edition() -> list[dict[tuple[str, ...], str]]:
    """The days' deals and then the numbered ones, in the order of the file, each with its grade."""
    parts = Path(__file__).with_name("endgames.txt").read_text(encoding="utf-8").split("\n\n")
    return [{tuple(deal): grade for grade, *deal in map(str.split, part.splitlines())} for part in parts]


@cache
def _replacements() -> dict[int, tuple[tuple[str, ...], str]]:
    """Each deal and its grade, by the place among the days of the puzzle that it replaces."""
    lines = Path(__file__).with_name("endgame_replacements.txt").read_text(encoding="utf-8").splitlines()
    return {int(place): (tuple(deal), grade) for place, grade, *deal in map(str.split, lines)}
