"""The slow first use of a word list, done ahead of a search so that it can be cancelled."""

from fourplay.analysis.search import Budget
from fourplay.words.familiarity import everyday, familiarity
from fourplay.words.lexicon import Lexicon

LARGE_LIST = 10_000  # A smaller list builds its trie of word endings too quickly to hold up a cancel.


def load_frequencies(lexicon: Lexicon, budget: Budget) -> None:
    """Raises OutOfBudget."""
    budget.wait_for(lambda: (familiarity(lexicon), everyday(lexicon), lexicon.suggestible))


def load_endings(lexicon: Lexicon, budget: Budget) -> None:
    """Build the trie behind `lexicon.containing`. Raises OutOfBudget."""
    if len(lexicon) > LARGE_LIST:
        budget.wait_for(lambda: lexicon.containing(lexicon.words[0]))
