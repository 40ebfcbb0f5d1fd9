"""Four Play and Hot Four Play: the piles, the field, the words made and the letters to come."""

from collections.abc import Sequence
from itertools import groupby

from fourplay.cards.letters import Card, is_chili
from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.cli.output import WIDTH, Style
from fourplay.games.four_play import BASE_SIZE, BASES, WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.spell import PILES
from fourplay.session.session import Session
from fourplay.text import capitals, counted


def table(session: Session, style: Style) -> Block:
    game, view = session.game, session.view
    assert isinstance(game, FourPlay)
    if view.status == "won":
        return ["", *_trophy(view, style)]
    piles = [_pile(*pile, style) for pile in zip(PILES, view.tops, view.heights, strict=True)]
    return [
        *cards.beside(piles, cards.SPOT_WIDTH),
        *cards.field(view.field, style),
        "",
        *_bases(view, style),
        *_unseen(game.unseen(view), style),
    ]


def standing(view: FourPlayView) -> str:
    return f"{len(view.taken)} of {WORDS_TO_WIN} words"


def ending(view: FourPlayView) -> str:
    return "You win! All 52 cards are words." if view.status == "won" else "No moves left."


def _pile(name: str, top: Card | None, height: int, style: Style) -> Block:
    if top is None:
        return cards.labelled(name, "empty", cards.gap(style), style)
    pile = cards.stacked(cards.face_up(top, style), height, style)
    return cards.labelled(name, counted(height, "card"), pile, style)


def _bases(view: FourPlayView, style: Style) -> Block:
    blank = style.paint(style.pick("····", "...."), "dim")
    blocks = []
    for name, base in reversed(list(zip(BASES, view.bases, strict=True))):
        words = [style.paint(capitals(word), "green") for word in base] + [blank] * (BASE_SIZE - len(base))
        blocks.append([style.paint(f"{name.title()} Base", "dim"), " ".join(words)])
    return cards.beside([*blocks, [style.paint("Last", "dim"), blank]], 24)


def _unseen(unseen: Sequence[Card], style: Style) -> Block:
    """The deck less what has been shown, in alphabetical order. Only Hot tells Chili Peppers apart."""
    lines = []
    for label, chili in (("Unseen", False), ("   hot", True)):
        kinds = [card for card in unseen if is_chili(card) == chili]
        groups = ["".join(same) for _, same in groupby(kinds)]
        if text := (" " if len(groups) + len("".join(kinds)) <= WIDTH - 7 else "").join(groups):
            lines.append(f"{style.paint(label, 'dim')}  {style.paint(text, *['red'] * chili)}")
    return lines


def _trophy(view: FourPlayView, style: Style) -> Block:
    """The 13 words as cards, four to a row."""
    words = [cards.fan(word, style) for word in view.taken]
    rows = [cards.beside(words[start : start + 4], cards.SPOT_WIDTH) for start in range(0, len(words), 4)]
    listed = style.paint(" ".join(map(capitals, view.words)), "green")
    return [*(line for top, face, _, bottom in rows for line in (top, face, bottom)), listed]
