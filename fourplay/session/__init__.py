"""A game in progress, and what is stored about it: written once for all games."""
