"""Baseball: the diamond, the hand, the field, and before the first move the words to study."""

from collections.abc import Sequence

from rich.text import Text

from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.games.baseball import LAST_ROUND, RESULT_TITLES, RESULTS, WALK_LIMIT, BaseballView
from fourplay.midend.scene import STUDY, Scene
from fourplay.text import capitals, counted


def draw(scene: Scene[BaseballView]) -> Block:
    hand, turned, walked, stack = (scene.layout[place] for place in ("hand", "turned", "walked", "stack"))
    top = [
        _diamond(len(scene.progress.gains)),
        _titled(
            f"Hand: {counted(len(hand), 'card')}",
            cards.stacked(cards.face_down(), len(hand)) if hand else cards.fan(()),
        ),
        _titled("Turned", cards.fan(turned)),
        _titled(f"Walked: {len(walked)} of {WALK_LIMIT}", cards.fan(walked)),
    ]
    lines = [*cards.beside(top, cards.SPOT_WIDTH), *cards.field(scene), *(_study(stack) if stack else ())]
    if scene.progress.words and scene.view.status != "won":
        lines.append(cards.captioned("Made", capitals(" ".join(scene.progress.words)), "green"))
    if scene.open_hand and scene.view.status == "playing":
        lines.append(cards.captioned("Hand", "".join(cards.padded(Text(card), 3).plain for card in hand)))
        lines.append(
            cards.captioned("Slide", "".join(f"{count or '':<3}" for count in range(len(hand))), "dim")
        )
    elif scene.unseen and not stack:
        lines.append(cards.captioned("Hand", " ".join(scene.unseen)).append(" (sorted)", "dim"))
    return lines + cards.ready(scene)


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


def _study(stack: Sequence[str]) -> Block:
    rows = {"On the field": stack[:1]} | {
        f"Round {number}, to {RESULT_TITLES[result]}": stack[4 * number - 3 : 4 * number + 1]
        for number, result in enumerate(RESULTS[: LAST_ROUND - 1], 1)
    }
    lines = [Text.assemble(f"  {label:25}", ("  ".join(words), "bold")) for label, words in rows.items()]
    return [Text(STUDY, "yellow"), *lines]
