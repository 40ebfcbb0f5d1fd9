"""To be deleted once session/ imports these from review.py."""

from fourplay.analysis.review import LastChance, last_winnable

__all__ = ["LastChance", "last_winnable"]
