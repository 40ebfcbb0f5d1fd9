"""Hints as text: the viable words, and the rungs of the ladder."""

from collections.abc import Sequence
from typing import Annotated

import typer

from fourplay.analysis import analyst_for
from fourplay.analysis.hint import ArrayWords, Coaching, Hint, WordHelp
from fourplay.cards.letters import letters
from fourplay.cli import old_output as output
from fourplay.cli.console import Console
from fourplay.cli.old_output import WIDTH, Style
from fourplay.cli.options import AllOut, AsJson, GameName, RealTable, Save, Suggest, grouped
from fourplay.cli.setup import ListOptions, check_saved, suggested_words
from fourplay.cli.steps import looking
from fourplay.errors import BadInput
from fourplay.games import game_named
from fourplay.games.base import AnyGame, Json, View
from fourplay.session import ladder
from fourplay.session.help import Rung
from fourplay.session.scene import Advice
from fourplay.session.word_looks import as_listed, fits_anywhere, outs_of
from fourplay.text import percent, series
from fourplay.words.lexicon import Lexicon

NO_MOVE = Hint(None, "No move was asked for.")
INDENT = " " * 8
OFFERS: dict[Rung, str] = {"clue": "gives a clue", "word": "names the {}", "move": "names the move"}


@grouped
def hint(
    *,
    game: GameName = None,
    nudge: Annotated[bool, typer.Option("--nudge", help="Say only where to look.")] = False,
    clue: Annotated[bool, typer.Option("--clue", help="Give the meaning of a good word.")] = False,
    word: Annotated[bool, typer.Option("--word", help="Name that word.")] = False,
    with_move: Annotated[
        bool | None, typer.Option("--move/--no-move", help="Name the move too. The game is then assisted.")
    ] = None,
    spot: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=4, help="List every word for this spot.")
    ] = None,
    suggest: Suggest = None,
    all_out: AllOut = False,
    table: RealTable,
    lists: ListOptions,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Viable words, a nudge, a clue or a move."""
    asked: dict[Rung, bool | None] = {"nudge": nudge, "clue": clue, "word": word, "move": with_move}
    rungs = [rung for rung, wanted in asked.items() if wanted]
    if len(rungs) > 1:
        raise BadInput(f"{series(f'--{rung}' for rung in rungs)} are steps of help. Give only one of them.")
    rung = rungs[0] if rungs else "move" if as_json and with_move is None else None
    if table.answers():
        rules = lists.game(game_named(game or "four-play"))
        if not rules.uses_words:
            rung = rung or "move"
        _one_position(rules, table, Coaching(suggested_words(suggest, rules), all_out), rung, spot, as_json)
        return
    with looking(save, as_json) as console:
        session, adviser = console.session, console.referee.adviser
        check_saved(session, game, lists, "For real cards, give --field and --tops.")
        adviser.suggest = suggested_words(suggest, session.game)
        adviser.settings = adviser.settings._replace(all_out=adviser.settings.all_out or all_out)
        if not rung and not (session.game.uses_words and session.status == "playing"):
            rung = "move"
        if rung in (None, "move") and session.game.uses_words and session.status == "playing":
            list_words(console, spot, brief=bool(rung))
        if rung:
            climb(console, rung)


def list_words(console: Console, spot: int | None, *, brief: bool = False) -> None:
    session, words = console.session, console.referee.adviser.word_help()
    console.reply.data["hint"] = console.written(NO_MOVE.to_json() | words.to_json())
    console.reply.redraw = not spot  # Or the words would push the cards that they speak of off the screen.
    console.reply.lines += _word_lines(session.game, session.view, words, spot, console.style, brief=brief)
    if not (spot or brief):
        again = console.command("hint move" if console.at_prompt else "hint --move")
        console.tell(f"Rare words are in lower case. {again} names the move.", "dim")


def climb(console: Console, rung: Rung | None) -> None:
    session, adviser = console.session, console.referee.adviser
    advice = adviser.climb(rung).run()
    words = adviser.word_help() if console.as_json and advice.hint else WordHelp()
    console.reply.data["hint"] = console.written(_as_json(advice, words))
    console.reply.redraw = True
    console.reply.lines += advice_lines(advice, session.game, console.style)
    if advice.next_rung:
        again = "`hint` again" if console.at_prompt else console.command(f"hint --{advice.next_rung}")
        offer = OFFERS[advice.next_rung].format("word" if session.game.uses_words else "card")
        assists = advice.next_rung == "move" and not session.help.assisted
        console.tell(f"{again} {offer}{', and counts as assistance' if assists else ''}.", "dim")


def list_plans(console: Console, *words: str) -> None:
    outlook = console.referee.adviser.outlook(words).run()
    console.reply.data["outlook"] = outlook.to_json()
    console.tell(outlook.summary, "bold")
    for number, plan in enumerate(outlook.plans, 1):
        console.reply.lines += output.wrapped(f"{number}. {plan.text}. {plan.why}", "   ")


def _as_json(advice: Advice, words: WordHelp) -> Json:
    found = (advice.hint or Hint(None, advice.text)).to_json() | words.to_json()
    return found | {"rung": advice.rung}


def _one_position(
    game: AnyGame, table: RealTable, coaching: Coaching, rung: Rung | None, spot: int | None, as_json: bool
) -> None:
    typed = analyst_for(game).typed_position(table.answers())
    if typed.notice:
        output.message(typed.notice)
    analyst, view, style, advice = analyst_for(typed.game), typed.view, output.style(), None
    if rung:
        found = typed.checked(analyst.hint(view, coaching))
        advice = ladder.advice_at(rung, analyst, view, found, coaching, exactly=True)
    words = analyst.word_help(view, coaching.suggest) if rung in (None, "move") else WordHelp()
    if as_json:
        given = _as_json(advice, words) if advice else NO_MOVE.to_json() | words.to_json()
        content = {"ok": True, "view": view.to_json(), "deal": None, "hint": given}
        output.json_line(output.as_written(content, game.lexicon))
        return
    lines = _word_lines(game, view, words, spot, style, brief=False)
    lines += (
        advice_lines(advice, game, style)
        if advice
        else [style.paint("Add --move for the coach's move.", "dim")]
    )
    output.result(*map(style.showable, lines))


def _word_lines(
    game: AnyGame, view: View, words: WordHelp, spot: int | None, style: Style, *, brief: bool
) -> list[str]:
    lexicon = game.lexicon
    if spot:
        found = next((array.words for array in words.arrays if array.spot == spot), ())
        return output.wrapped(" ".join(as_listed(found, lexicon)) or f"There is no word for spot {spot}.")
    lines = []
    for array in words.arrays:
        cards = game.arrays(view)[array.spot - 1]
        if fits_anywhere(array, len(cards)):
            array = array._replace(outs=(), fronts=(), moves=())
        lines.append(_array_line(letters(cards), array, lexicon, style))
        if array.viable and not brief and (outs := outs_of(array, WIDTH - len(INDENT))):
            lines.append(INDENT + style.paint(outs, "dim"))
    if words.ready:
        lines.append(f"Ready   {style.paint(_some(words.ready, lexicon, WIDTH - 8), 'bold', 'green')}")
    hard = [
        f"{style.paint(letter, 'bold', 'yellow')}: {_some(found, lexicon, 13) or 'none'}"
        for letter, found in words.hard_letters
    ]
    for start in range(0, 0 if brief else len(hard), 4):
        lines.append(f"{'' if start else 'Hard':8}{'  '.join(hard[start : start + 4])}")
    return lines


def _array_line(spelled: str, array: ArrayWords, lexicon: Lexicon, style: Style) -> str:
    label = f"{style.paint(str(array.spot), 'bold', 'cyan')} {style.paint(f'{spelled:6}', 'bold')}"
    if not array.viable:
        return label + style.paint("dead: the cards left make no word of it", "red")
    moves = f"  next: {' '.join(array.moves)}" if array.moves else ""
    otherwise = "fits too many words to name" if array.words else "viable, but with no word to suggest"
    named = _some(array.for_people, lexicon, WIDTH - 8 - len(moves)) or otherwise
    return label + named + style.paint(moves, "dim")


def _some(words: Sequence[str], lexicon: Lexicon, width: int) -> str:
    """As many words as fit, and a count of the rest."""
    if 5 * len(words) - 1 <= width:
        return " ".join(as_listed(words, lexicon))
    count = (width - len(f"+{len(words)}")) // 5
    return f"{' '.join(as_listed(words[:count], lexicon))} +{len(words) - count}"


def advice_lines(advice: Advice, game: AnyGame, style: Style) -> list[str]:
    found = advice.hint
    if found and not found.move:
        return output.wrapped(advice.text)
    move = f"{found.move}: " if found else ""
    first, *rest = output.wrapped(f"{advice.rung.title():8}{move}{advice.text}", INDENT)
    lines = [first.replace(move, style.paint(move, "bold", "green"), 1), *rest]
    if advice.meaning:
        lines += output.wrapped(INDENT + advice.meaning, INDENT)
    if found:
        lines += [style.paint(line, "dim") for line in output.wrapped(INDENT + _odds(found, game), INDENT)]
    return lines


def _odds(found: Hint, game: AnyGame) -> str:
    sentences = []
    if found.win_chance is not None:
        given = game.chance_assumes if 0 < found.win_chance < 1 else ""
        about = "roughly " if found.rough else ""
        sentences.append(f"Chance of winning{given}: {about}{percent(found.win_chance)}.")
    others = [move if chance is None else f"{move} ({percent(chance)})" for move, chance in found.runners_up]
    if others:
        sentences.append(f"Next best: {', '.join(others[:3])}.")
    return " ".join(sentences)
