"""What each array can still become, as the lines that people are shown."""

from collections.abc import Iterator

from fourplay.analysis.hint import ArrayWords, Outs, WordHelp
from fourplay.cards.letters import letters
from fourplay.games.base import AnyGame, View
from fourplay.midend.answers import Line, first_few, some_words
from fourplay.midend.context import Context
from fourplay.text import percent

MANY_WORDS = 40
WORDS_IN_A_LINE = 12
WORDS_FOR_A_LETTER = 3
OUTS_IN_A_LINE = 10


def word_help(context: Context) -> WordHelp:
    """It is worked out once in each position."""
    findings = context.findings
    if findings.words is None:
        findings.words = context.analyst.word_help(
            context.session.view, context.coaching.suggest, context.budget
        )
    return findings.words


def words_named(words: WordHelp) -> Iterator[str]:
    """The words that `lines_of` shows."""
    for listed in (*(array.for_people for array in words.arrays), words.ready):
        yield from first_few(listed, WORDS_IN_A_LINE)
    for _, listed in words.hard_letters:
        yield from first_few(listed, WORDS_FOR_A_LETTER)


def lines_of(game: AnyGame, view: View, words: WordHelp) -> Iterator[Line]:
    lexicon, layout = game.lexicon, game.layout(view)
    for array in words.arrays:
        cards = layout[str(array.spot)]
        label = f"{array.spot} {letters(cards)}"
        if not array.viable:
            yield Line("dead: the cards left make no word of it", label, "bad")
            continue
        if array.for_people:
            yield Line(label=label, words=[some_words(array.for_people, lexicon, WORDS_IN_A_LINE)])
        elif array.words:
            yield Line("fits too many words to name", label)
        else:
            yield Line("viable, with no word to suggest", label)
        onward = f"next: {' '.join(map(str, array.moves))}" if array.moves else ""
        about = "; ".join(filter(None, (onward, outs_of(array))))
        if about and not fits_anywhere(array, len(cards)):
            yield Line(about, " ", "quiet")
    if words.ready:
        yield Line(label="Ready", words=[some_words(words.ready, lexicon, WORDS_IN_A_LINE)])
    if words.hard_letters:
        hard = [
            some_words(found, lexicon, WORDS_FOR_A_LETTER, letter) for letter, found in words.hard_letters
        ]
        yield Line(label="Hard", words=hard)
    common = [fits_anywhere(array, len(layout[str(array.spot)])) for array in words.arrays]
    if any(common):
        yield Line("A lone letter with many words is given only a few of them.", tone="quiet")
    if words.arrays:
        outs = "" if all(common) else "Outs are unseen cards that carry an array on. "
        yield Line(f"{outs}Rare words are in lower case.", tone="quiet")


def fits_anywhere(array: ArrayWords, cards: int) -> bool:
    """Is it a lone letter that nearly any card or move carries on? Naming those helps no choice."""
    return cards == 1 and len(array.words) > MANY_WORDS


def outs_of(array: ArrayWords, most: int = OUTS_IN_A_LINE) -> str:
    """As in "outs A5 I3: 8 of 30 unseen (27%); in front S3 B1"."""

    def named(outs: Outs) -> str:
        return " ".join(
            [*(f"{card}{copies}" for card, copies in outs[:most]), *(["..."] if outs[most:] else [])]
        )

    parts = [f"outs {named(array.outs)}"] if array.outs else []
    if array.outs and array.out_chance is not None:
        count = sum(copies for _, copies in array.outs)
        parts[0] += f": {count} of {array.unseen} unseen ({percent(array.out_chance)})"
    if array.fronts:
        parts.append(f"in front {named(array.fronts)}")
    return "; ".join(parts)
