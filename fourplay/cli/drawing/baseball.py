"""Baseball: the diamond, the hand, the field, and before the first move the words to study."""

from fourplay.cli.drawing import cards
from fourplay.cli.drawing.cards import Block
from fourplay.cli.old_output import Style
from fourplay.games.baseball import (
    LAST_ROUND,
    RESULT_TITLES,
    RESULTS,
    WALK_LIMIT,
    BaseballState,
    BaseballView,
)
from fourplay.session.scene import Scene
from fourplay.text import capitals, counted


def draw(scene: Scene[BaseballView], style: Style) -> Block:
    known = scene.view.known
    hand = cards.stacked(cards.face_down(style), len(known.hand), style) if known.hand else cards.gap(style)
    turned = cards.fan([known.turned] if known.turned else [], style)
    top = [
        _diamond(known, style),
        [style.paint(f" Hand: {counted(len(known.hand), 'card')}", "dim"), *hand],
        [style.paint(" Turned", "dim"), *turned],
        [
            style.paint(f" Walked: {len(known.walked)} of {WALK_LIMIT}", "dim"),
            *cards.fan(known.walked, style),
        ],
    ]
    spots = known.field[:1] if known.round == LAST_ROUND else known.field
    lines = [*cards.beside(top, cards.SPOT_WIDTH), *cards.field(spots, scene.dead, style)]
    if not known.started:
        lines += _study(known, style)
    if known.made and scene.view.status != "won":
        lines += [f"{style.paint('Made', 'dim')}   {style.paint(capitals(' '.join(known.made)), 'green')}"]
    if scene.open_hand and scene.view.status == "playing":
        lines += _open_hand(known, style)
    elif scene.shown.unseen_cards and known.started and known.hand and scene.view.status == "playing":
        lines += [
            f"{style.paint('Hand', 'dim')}   {' '.join(sorted(known.hand))} {style.paint('(sorted)', 'dim')}"
        ]
    return lines + cards.ready(scene, style)


def _diamond(known: BaseballState, style: Style) -> Block:
    reached = min(RESULTS.index(known.reached) + 1, LAST_ROUND) if known.reached else 0

    def base(number: int, name: str) -> str:
        if number % LAST_ROUND == reached % LAST_ROUND:
            return style.paint(style.pick("(●)", "(@)"), "bold", "yellow")
        return style.paint(f"[{name}]", "green" if number < reached else "dim")

    up, down = (style.paint(line, "green") for line in style.pick("╱╲", "/\\"))
    return [
        f"     {base(2, '2')}",
        f"   {up}     {down}",
        f"{base(3, '3')}       {base(1, '1')}",
        f"   {down}     {up}",
        f"     {base(4, 'H')}",
    ]


def _study(known: BaseballState, style: Style) -> Block:
    lines = [style.paint("Study these words, top first. Your first move hides them.", "yellow")]
    for round_ in range(1, LAST_ROUND):
        words = capitals("  ".join(known.stack[4 * round_ - 3 : 4 * round_ + 1]))
        label = f"Round {round_}, to {RESULT_TITLES[RESULTS[round_ - 1]]}"
        lines.append(f"  {label:25}{style.paint(words, 'bold')}")
    lines.insert(1, f"  {'On the field':25}{style.paint(capitals(known.stack[0]), 'bold')}")
    return lines


def _open_hand(known: BaseballState, style: Style) -> Block:
    slides = "".join(f"{count:<3}" for count in range(1, len(known.hand)))
    return [
        f"{style.paint('Hand', 'dim')}   {''.join(cards.padded(card, 3) for card in known.hand)}",
        style.paint(f"Slide     {slides}", "dim"),
    ]
