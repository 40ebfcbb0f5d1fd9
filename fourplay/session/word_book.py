"""The words that the player has made."""

from typing import NamedTuple

from fourplay.session import clock, history
from fourplay.session.stats import records
from fourplay.text import counted
from fourplay.words.lexicon import Lexicon


class WordBook(NamedTuple):
    """The part of the book that belongs to one list."""

    lexicon: Lexicon
    words: tuple[str, ...]  # In alphabetical order.
    new_today: tuple[str, ...]  # In the order made.

    def summary(self) -> str:
        if not self.words:
            return "Your word book is empty. Each word that you make goes in it."
        share = len(self.words) / len(self.lexicon)
        return (
            f"You have made {counted(len(self.words), 'word')}: {share:.1%} of the {len(self.lexicon):,} in "
            f"{self.lexicon.name}. New today: {len(self.new_today) or 'none'}."
        )


def word_book(lexicon: Lexicon) -> WordBook:
    """Raises BadInput."""
    first_made: dict[str, str] = {}
    games = records()
    for game in games.values():
        for word, day in (game.words or {}).items():
            first_made[word] = min(day, first_made.get(word, day))
    # Release 1 kept a game's words only in its save.
    wanted = {id_ for id_, game in games.items() if game.words is None}
    for _, session, _ in history.entries() if wanted else ():
        if session and session.id in wanted:
            first_made |= dict.fromkeys(session.progress.words, "")
    listed = [word for word in first_made if word in lexicon]
    today = clock.today().isoformat()
    return WordBook(lexicon, tuple(sorted(listed)), tuple(w for w in listed if first_made[w] == today))
