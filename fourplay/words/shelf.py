"""The old name of `rulings`."""

from fourplay.words.rulings import rulings

__all__ = ["rulings"]
