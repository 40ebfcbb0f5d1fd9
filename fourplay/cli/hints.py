"""Hints in two steps: the viable words, which leave a game unassisted, and then the coach's move."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

import typer

from fourplay import analysis
from fourplay.analysis.hint import ArrayWords, Hint, WordHelp
from fourplay.cards.letters import letters
from fourplay.cli import output
from fourplay.cli.options import AsJson, GameName, Save, Suggest, grouped
from fourplay.cli.output import WIDTH, Style
from fourplay.cli.seat import Seat
from fourplay.cli.setup import Materials, check_saved, suggested_words
from fourplay.cli.steps import record_help, seated
from fourplay.errors import BadInput
from fourplay.games import game_named
from fourplay.games.base import Json
from fourplay.games.four_play import FourPlay
from fourplay.text import capitals, percent
from fourplay.words.lexicon import Lexicon


class RealTable(NamedTuple):
    """A position typed in by someone with real cards."""

    field: Annotated[str | None, typer.Option(metavar="TEXT", help='Real cards: the spots, "QU,S,,ING".')] = (
        None
    )
    tops: Annotated[str | None, typer.Option(metavar="TEXT", help='The top cards, "I,T,E,A".')] = None
    used: Annotated[str | None, typer.Option(metavar="TEXT", help='The words taken, "cave jolt".')] = None
    heights: Annotated[str | None, typer.Option(metavar="TEXT", help='The piles\' sizes, "9,10,9,10".')] = (
        None
    )


@grouped
def hint(
    *,
    game: GameName = None,
    with_move: Annotated[
        bool | None, typer.Option("--move/--no-move", help="Name the move too. The game is then assisted.")
    ] = None,
    spot: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=4, help="List every word for this spot.")
    ] = None,
    suggest: Suggest = None,
    table: RealTable,
    materials: Materials,
    save: Save = None,
    as_json: AsJson = False,
) -> None:
    """Viable words, then a move: for the saved game or real cards."""
    with_move = as_json if with_move is None else with_move
    if any(option is not None for option in table):
        _real_cards(game, table, materials, suggest, _Wanted(with_move, True, spot), as_json)
        return
    seat = seated(save, as_json)
    check_saved(seat.session, game, materials, "For real cards, give --field and --tops.")
    advise(seat, suggested_words(suggest, seat.session.game), with_move=with_move, spot=spot)
    seat.reply.warnings += record_help(seat.session, save)
    seat.answer(save=False)


class _Wanted(NamedTuple):
    move: bool
    words: bool
    spot: int | None


def advise(
    seat: Seat, suggest: Lexicon | None, *, with_move: bool, with_words: bool = True, spot: int | None = None
) -> None:
    session = seat.session
    playing = session.status == "playing"
    wanted = _Wanted(with_move or not (session.game.uses_words and playing), with_words and playing, spot)
    words = analysis.word_help(session.game, session.view, suggest)
    advice = session.hint(suggest) if wanted.move else None
    seat.reply.data["hint"] = _as_json(advice, words)
    seat.reply.table = not spot  # Or the advice would push the cards that it speaks of off the screen.
    again = "`hint` again" if seat.at_prompt else "`fourplay hint --move`"
    seat.reply.lines += _for_people(session.view, words, advice, wanted, seat.style)
    if not (advice or spot):
        seat.tell(f"{again} names the move{'' if session.assisted else ', and counts as assistance'}.", "dim")


def _real_cards(
    name: str | None,
    table: RealTable,
    materials: Materials,
    suggest: str | None,
    wanted: _Wanted,
    as_json: bool,
) -> None:
    from fourplay.analysis.four_play.table import typed_view

    if not issubclass(rules := game_named(name or "four-play"), FourPlay):
        raise BadInput(f"A position can be typed in for four-play or hot, but not for {rules.title}.")
    if table.field is None or table.tops is None:
        raise BadInput('Real cards need both --field and --tops, as in --field "QU,S,,ING" --tops "I,T,E,A".')
    game = materials.game(rules)
    assert isinstance(game, FourPlay)
    view = typed_view(game, table.field, table.tops, table.used or "", table.heights)
    lexicon = suggested_words(suggest, game)
    words = analysis.word_help(game, view, lexicon)
    advice = analysis.hint(game, view, lexicon) if wanted.move else None
    if as_json:
        output.json_line({"ok": True, "view": view.to_json(), "deal": None, "hint": _as_json(advice, words)})
        return
    style = output.style()
    tops = "   ".join(f"{pile} {top or '-'}" for pile, top in zip("abcd", view.tops, strict=True))
    more = [] if advice else [style.paint("Add --move for the coach's move.", "dim")]
    output.result(f"Piles   {tops}", *_for_people(view, words, advice, wanted, style), *more)


def _as_json(advice: Hint | None, words: WordHelp) -> Json:
    return (advice or Hint(None, "No move was asked for.")).to_json() | words.to_json()


def _for_people(view: Any, words: WordHelp, advice: Hint | None, wanted: _Wanted, style: Style) -> list[str]:
    lines = []
    if wanted.spot:
        found = next((array.words for array in words.arrays if array.spot == wanted.spot), ())
        lines += output.wrapped(capitals(" ".join(found)) or f"There is no word for spot {wanted.spot}.")
    elif wanted.words:
        lines += _word_lines(view.to_json().get("field", ()), words, style)
    return lines + (advice_lines(advice, view.game, style) if advice else [])


def _word_lines(field: Sequence[Sequence[str]], words: WordHelp, style: Style) -> list[str]:
    lines = [_array_line(letters(field[array.spot - 1]), array, style) for array in words.arrays]
    if words.ready:
        lines.append(f"Ready   {style.paint(_some(words.ready, WIDTH - 8), 'bold', 'green')}")
    hard = [
        f"{style.paint(letter, 'bold', 'yellow')}: {_some(found, 13) or 'none'}"
        for letter, found in words.hard_letters
    ]
    for start in range(0, len(hard), 4):
        lines.append(f"{'' if start else 'Hard':8}{'  '.join(hard[start : start + 4])}")
    return lines


def _array_line(spelled: str, array: ArrayWords, style: Style) -> str:
    label = f"{style.paint(str(array.spot), 'bold', 'cyan')} {style.paint(f'{spelled:6}', 'bold')}"
    if not array.viable:
        return label + style.paint("dead: the cards left make no word of it", "red")
    moves = f"  next: {' '.join(array.moves)}" if array.moves else ""
    named = _some(array.words, WIDTH - 8 - len(moves)) or "viable, but with no word to suggest"
    return label + named + style.paint(moves, "dim")


def _some(words: Sequence[str], width: int) -> str:
    """As many words as fit, and a count of the rest."""
    if 5 * len(words) - 1 <= width:
        return capitals(" ".join(words))
    count = (width - len(f"+{len(words)}")) // 5
    return f"{capitals(' '.join(words[:count]))} +{len(words) - count}"


def advice_lines(advice: Hint, game: str, style: Style) -> list[str]:
    if advice.move is None:
        return output.wrapped(advice.reason)
    first, *rest = output.wrapped(f"Move    {advice.move}: {advice.reason}", " " * 8)
    lines = [first.replace(advice.move, style.paint(advice.move, "bold", "green"), 1), *rest]
    # Most Scorpion deals are lost from the start, and the coach cannot see whether this one was.
    given = ", if the deal had a win" * (game == "scorpion" and advice.win_chance not in (0, 1))
    odds = [] if advice.win_chance is None else [f"Chance of winning{given}: {percent(advice.win_chance)}."]
    others = [
        move + ("" if chance is None else f" ({percent(chance)})") for move, chance in advice.runners_up
    ]
    odds += [f"Next best: {', '.join(others[:3])}."] * bool(others)
    return lines + [style.paint(line, "dim") for line in output.wrapped(" " * 8 + " ".join(odds), " " * 8)]
