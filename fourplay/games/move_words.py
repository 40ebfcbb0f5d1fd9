"""Moves in words, by their cards: "putting the T after QU". A player who taps has never seen the notation."""

from collections.abc import Sequence
from functools import reduce

from fourplay.cards.letters import is_chili, letters
from fourplay.games.base import UNKNOWN, AnyGame, Layout, Move
from fourplay.games.scorpion import SUIT_NAMES
from fourplay.text import counted
from fourplay.words.lexicon import WORD_LENGTH

CHILI = "Chili Pepper"
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def card_in_words(game: AnyGame, card: str) -> str:
    if card == UNKNOWN:
        return "face down"
    if game.uses_words:
        return f"{card[0]} {CHILI}" if is_chili(card) else card
    return f"{_RANK_NAMES.get(card[0], card[0])} of {SUIT_NAMES[card[1]]}"


def in_words(game: AnyGame, state: object, moves: Sequence[Move]) -> str:
    """What one decision does from a position. It names only the cards that it moves, and those beneath them.

    Several moves are named by the last one that is not a take, as in "making TOMB".
    """
    last = max((index for index, move in enumerate(moves) if move.action != "take"), default=0)
    move, layout = moves[last], game.layout(game.view(reduce(game.apply, moves[:last], state)))
    match move.action:
        case "play" | "join":
            return _building(game, layout, move)
        case "shift":
            return f"shifting the {card_in_words(game, layout[move.source][-1])} to an empty pile"
        case "take" if game.uses_words:
            return f"taking {letters(layout[move.source])}"
        case "take":
            return f"taking the {SUIT_NAMES[layout[move.source][-1][1]]}"
        case "slide":
            return f"sliding {counted(move.count, 'card')}"
        case "turn":
            slid = sum(each.count for each in moves)
            return f"turning card {slid} of the hand" if slid else "turning the top card"
        case "walk":
            return f"walking the {layout[move.source][-1]}"
        case "deal":
            return "dealing the stock"
        case "move":
            column = layout[move.target]
            where = f"onto the {card_in_words(game, column[-1])}" if column else "to an empty column"
            return f"moving the {card_in_words(game, move.source)} {where}"


def _building(game: AnyGame, layout: Layout, move: Move) -> str:
    moved = layout[move.source] if move.action == "join" else layout[move.source][-1:]
    array = layout[move.target]
    if len(array + moved) == WORD_LENGTH:
        return f"making {letters(array + moved)}"
    if move.action == "join":
        return f"joining {letters(moved)} onto {letters(array)}"
    where = f"after {letters(array)}" if array else "on a free spot"
    return f"putting the {card_in_words(game, moved[0])} {where}"
