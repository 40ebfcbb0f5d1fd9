"""Tools for word lists: read, check, clean and search one, choose one for a game, and design its deck."""
