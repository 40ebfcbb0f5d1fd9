"""Kept for the review."""

from fourplay.analysis.four_play.unused import before_the_turn as before_the_turn
