"""The rules of each game, with no I/O and no randomness. `fourplay.catalog` lists the games."""
