"""A game in progress: its deal, its moves, undo, and the help that it has had. Nothing here is stored."""
