"""Letter decks, and the shuffle behind deal numbers."""
