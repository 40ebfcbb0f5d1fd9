"""Baseball: the diamond, the hand, the field, and before the first move the words to study."""

from collections.abc import Sequence

from rich.text import Text

from fourplay.cards.letters import Card
from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.games.base import UNKNOWN
from fourplay.games.baseball import LAST_ROUND, RESULT_TITLES, RESULTS, WALK_LIMIT, BaseballView, base_words
from fourplay.midend.scene import Scene
from fourplay.text import capitals


def draw(scene: Scene[BaseballView]) -> Block:
    hand, turned, walked, stack = (scene.layout[place] for place in ("hand", "turned", "walked", "stack"))
    top = [
        _diamond(len(scene.progress.gains)),
        _titled("Turned", cards.fan(turned)),
        _titled(f"Walked: {len(walked)} of {WALK_LIMIT}", cards.fan(walked)),
    ]
    lines = [*cards.beside(top, cards.SPOT_WIDTH), *cards.field(scene)]
    if scene.view.status == "playing":
        lines += _hand(hand)
    if scene.unseen and UNKNOWN in hand:
        lines.append(cards.captioned("Letters", " ".join(scene.unseen)).append(" (not in order)", "dim"))
    if scene.progress.words and scene.view.status != "won":
        lines.append(cards.captioned("Made", capitals(" ".join(scene.progress.words)), "green"))
    if scene.study:
        lines += [Text(scene.study, "yellow"), *(_stack(stack) if stack else ())]
    return lines + cards.ready(scene)


def _hand(hand: Sequence[Card]) -> Block:
    """Under each card is the slide that brings it to the top."""
    faces = ["[░]" if card == UNKNOWN else f"[{card}]" for card in hand]
    numbers = (f"{depth or 'top':^4}" for depth in range(len(hand)))
    return [
        cards.captioned("Hand", "".join(cards.padded(Text(face), 4).plain for face in faces)),
        cards.captioned("Slide", "".join(numbers), "dim"),
    ]


def _titled(title: str, block: Block) -> Block:
    return [Text(f" {title}", "dim"), *block]


def _diamond(reached: int) -> Block:
    """The runner stands at Home before the first base is reached, and again after the fourth."""

    def base(number: int, name: str) -> tuple[str, str]:
        if number % LAST_ROUND == reached % LAST_ROUND:
            return "(●)", "bold yellow"
        return f"[{name}]", "green" if number < reached else "dim"

    return [
        Text.assemble("     ", base(2, "2")),
        Text("   ╱     ╲", "green"),
        Text.assemble(base(3, "3"), "       ", base(1, "1")),
        Text("   ╲     ╱", "green"),
        Text.assemble("     ", base(4, "H")),
    ]


def _stack(stack: Sequence[str]) -> Block:
    rows = {"On the field": stack[:1]} | {
        f"Round {number}, to {RESULT_TITLES[result]}": base_words(stack, number)
        for number, result in enumerate(RESULTS[: LAST_ROUND - 1], 1)
    }
    return [Text.assemble(f"  {label:25}", ("  ".join(words), "bold")) for label, words in rows.items()]
