"""Solvers, which see every card, and coaches, which see only a view. An analyst gives both."""
