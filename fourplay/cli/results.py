"""A game's result as text."""

from fourplay.cli.old_output import WIDTH, Style
from fourplay.session.result import LEGEND, MARKS, Result
from fourplay.text import capitals, shortened
from fourplay.words.lexicon import Lexicon


def in_full(result: Result, lexicon: Lexicon, style: Style, *, to_share: bool) -> list[str]:
    """Each word with its meaning, then the figures: as a block to copy, or as a table."""
    marks = {gain: MARKS[rung] for gain, rung in result.gains}
    lines = []
    for word, meaning in result.glossary(lexicon):
        label = f"{marks.get(capitals(word), ' ')} {style.paint(capitals(word), 'bold', 'green')}"
        lines.append(f"{label}  {shortened(meaning, WIDTH - 8)}".rstrip())
    if to_share:
        best = f"Your best word was {capitals(result.best_word)}. " if result.best_word else ""
        return [*lines, style.paint(f"{best}To share:", "dim"), *result.share().splitlines()]
    lines.append(f"{result.marks}  {style.paint(LEGEND, 'dim')}")
    return lines + [f"{style.paint(f'{label:11}', 'dim')}{fact}" for label, fact in result.facts().items()]
