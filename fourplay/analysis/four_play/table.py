"""The old name of `typed_position`."""

from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.games.four_play import FourPlay, FourPlayView


def typed_view(
    game: FourPlay, field: str, tops: str, used: str = "", heights: str | None = None
) -> FourPlayView:
    return typed_position(game, field, tops, used, heights).view
