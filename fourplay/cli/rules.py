"""`fourplay rules`: how to play."""

from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson, GameName
from fourplay.games import game_named


def rules(game: GameName = None, as_json: AsJson = False) -> None:
    """How to play a game."""
    chosen, style = game_named("four-play" if game is None else game), output.style()
    if as_json:
        content = {"game": chosen.name, "title": chosen.title, "rules": chosen.rules()}
        output.json_line(content | {"notation": dict(chosen.examples)})
        return
    moves = (f"  {style.paint(f'{typed:10}', 'cyan')}{meaning}" for typed, meaning in chosen.examples)
    output.result(style.paint(chosen.title, "bold"), "", chosen.rules(), *moves)
