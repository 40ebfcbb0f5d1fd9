"""Looking things up: the meaning of a word, and the rules of a game."""

from itertools import groupby
from textwrap import fill

from fourplay.catalog import DEFAULT_GAME
from fourplay.games.base import Json
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import HELP, REFERENCE, TYPED
from fourplay.midend.context import Context
from fourplay.midend.parameters import GameName, Words
from fourplay.play.deal_request import Request
from fourplay.text import capitals, printable
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.meanings import meanings

RULES_WIDTH = 76  # For scripts, which get the rules as one text.


@REFERENCE.command("Rules", applies_to=None, listed=TYPED, skips_aids=True)
def rules(context: Context, game: GameName = None) -> Answer:
    """Explain how a game is played."""
    game = game or context.usual_game
    blocks: list[list[Line]] = []  # Each is one paragraph, or a list of terms.
    for has_terms, paragraphs in groupby(game.how_to_play, lambda paragraph: bool(paragraph.term)):
        lines = [Line(text, term) for text, term in paragraphs]
        blocks += [lines] if has_terms else [[line] for line in lines]
    text = "\n\n".join(fill(f"{term} {text}".strip(), RULES_WIDTH) for text, term in game.how_to_play)
    data: Json = {"game": game.name, "title": game.title, "rules": text, "notation": dict(game.examples)}
    if context.state.current is None:  # In a game, `help` gives the moves.
        blocks.append([Line(meaning, typed) for typed, meaning in game.examples])
    return Answer(lines=[line for block in blocks for line in (Line(), *block)][1:], data=data)


def lexicon_for(context: Context, request: Request | None) -> Lexicon:
    """The list that a request names, or else that of the open game, or else the player's usual one."""
    current = context.state.current
    if request is None and current and current.session.game.uses_words:
        return current.session.game.lexicon
    return context.dealer().game((request or Request(DEFAULT_GAME))._replace(practice=True)).lexicon


@HELP.command("Look up a word", applies_to=None, listed=TYPED, skips_aids=True)
def define(context: Context, words: Words, request: Request | None = None) -> Answer:
    """Say what a word means."""
    context.session_if_any()
    lexicon = lexicon_for(context, request)
    lines, data = [], []
    for word in (lexicon.typed(each.strip()) for each in words):
        found = meanings(word, lexicon)
        lines.append(Line(printable(capitals(word[:40])), tone="heading"))
        for meaning in found:
            credit = " [model-written]" if meaning.source == "model" else ""
            lines.append(Line(f"{meaning}{credit}", meaning.part or lexicon.name))
        remark = _remark(word, lexicon, has_meaning=bool(found))
        if remark:
            lines.append(Line(remark, tone="quiet"))
        senses = [
            {"part": one.part, "text": str(one), "base": one.base, "source": one.source} for one in found
        ]
        data.append({"word": lexicon.written(word), "meanings": senses})
    return Answer(lines=lines, data={"definitions": data})


def _remark(word: str, lexicon: Lexicon, *, has_meaning: bool) -> str:
    if len(word) != WORD_LENGTH or not word.isalpha():
        return "Only four-letter words have meanings here."
    if word not in lexicon:
        return f"{'It' if has_meaning else 'No meaning is known, and it'} is not in {lexicon.name}."
    if has_meaning:
        return ""
    if lexicon.language != "en":
        return f"{lexicon.name} has no definition of it, and the bundled meanings are for English."
    return f"It is in {lexicon.name}, but no meaning is known for it."
