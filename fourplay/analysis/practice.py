"""Practice deals: cards made from 13 words of the list, in an order that needs no luck.

Each word lies across the four piles in a *row*, with its letters jumbled. The field starts with one row and
the tops show the next, so finishing a word always turns up the whole of another.

What a practice number stands for is a promise. It goes by the list's words and SHA-256 alone.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import combinations, cycle, islice, permutations

from fourplay.analysis.four_play.viable import words_made
from fourplay.analysis.hint import Hint, Practice
from fourplay.analysis.search import Budget
from fourplay.analysis.spellings import spellings_of
from fourplay.analysis.split import short_split
from fourplay.cards.deck import Deck, deck_of
from fourplay.cards.letters import Card, Cards, word_of
from fourplay.cards.shuffle import check_number
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Move
from fourplay.games.four_play import WORDS_TO_WIN, FourPlay, FourPlayView
from fourplay.games.four_play_moves import PILES, SPOTS, Sources, assemble, face_up, take
from fourplay.text import capitals, counted
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

DECK_NAME = "Practice: 13 words of the list"  # Saves keep it, and the coach knows a practice deal by it.
HOW_TO_PLAY = (
    "The four cards on the field spell a word of your list. "
    "So do the four on top of the piles, and each four under those."
)
SPLIT_WORK = 500


def practice_words(lexicon: Lexicon, number: int, budget: Budget | None = None) -> tuple[str, ...]:
    """The next 13 words of the list, which is gone through in a fixed order and then begun again.

    Never-suggested words are passed over. Raises BadInput.
    """
    check_number(number)
    if len(lexicon) < WORDS_TO_WIN or not lexicon.suggestible:
        usable = len(lexicon.suggestible)
        raise BadInput(
            f"Practice takes {WORDS_TO_WIN} four-letter words, and {lexicon.name} has {usable} to deal.",
            Remedy(f"Add {counted(WORDS_TO_WIN - usable, 'more word')}, such as some from earlier weeks"),
        )
    order = _jumbled((budget or Budget()).paced(_counted_words(lexicon)), "list")
    onwards = islice(cycle(order), (number - 1) * WORDS_TO_WIN % len(order), None)
    return tuple(islice((word for word in onwards if word not in lexicon.never_suggested), WORDS_TO_WIN))


def deals_in_a_round(lexicon: Lexicon) -> int:
    """How many practice deals in a row it takes to meet every word."""
    return -(-len(_counted_words(lexicon)) // WORDS_TO_WIN)


def _counted_words(lexicon: Lexicon) -> set[str]:
    """Another language's obscenity is not dealt, but keeps its place, so that no other deal's words shift."""
    return {*lexicon.suggestible, *lexicon.foreign_obscenities.intersection(lexicon) - lexicon.hidden}


def practice_deal(
    rules: type[FourPlay], lexicon: Lexicon, number: int, budget: Budget | None = None
) -> Practice:
    """Each row holds one Chili Pepper, so Four Play and Hot get the same cards. Raises BadInput."""
    budget = budget or Budget()
    due = practice_words(lexicon, number, budget)
    words = _safest_two_first(_jumbled(due, f"rows {number}"), budget.paced(lexicon))
    rows = [_row(rules(lexicon), word, number) for word in words]
    # The last four cards dealt become the field.
    cards = tuple(card for row in reversed(rows) for card in row)
    note = f"Practice deal {number}. {HOW_TO_PLAY}"
    if (deals := deals_in_a_round(lexicon)) > 1:
        note += f" It takes {deals:,} deals to meet all {len(lexicon.suggestible):,} words."
    return Practice(rules(lexicon, deck_of(DECK_NAME, cards)), cards, note)


def is_practice(deck: Deck) -> bool:
    return deck.name == DECK_NAME


def practice_hint(game: FourPlay, view: FourPlayView, budget: Budget | None = None) -> Hint | None:
    """The next move towards the word of the top row. None in other deals, and once the rows are mixed up."""
    if not is_practice(game.deck):
        return None
    for spot, array in zip(SPOTS, view.field, strict=True):
        if len(array) == WORD_LENGTH:
            return Hint(take(spot), f"Take the word at spot {spot} off the field.")
    on_field = "".join(spot for spot, array in zip(SPOTS, view.field, strict=True) if array)
    tallest = max(view.heights)
    top_row = "".join(pile for pile, n in zip(PILES, view.heights, strict=True) if n and n == tallest)
    # A word that lies wholly on the field comes from an earlier row than the tops do.
    for piles in ("", top_row):
        ways = dict(_ways(game, view, on_field, piles, budget or Budget()))
        if ways:
            word = familiar_first(ways, game.lexicon)[0] if len(ways) > 1 else next(iter(ways))
            reason = f"These cards came up together, and they spell {capitals(word)}."
            return Hint(ways[word], reason, word=word, named=(word,))
    return None


def _ways(
    game: FourPlay, view: FourPlayView, spots: Sources, piles: Sources, budget: Budget
) -> Iterator[tuple[str, Move]]:
    """The words that take the top of each of these piles and any of these arrays, each with a first move."""
    pieces = face_up(view.field, view.tops)
    made = words_made(game, {place: pieces[place] for place in spots + piles})
    for sources in sorted(made, key=lambda sources: (len(sources), sorted(sources))):
        moves = assemble(sources, view.field)
        if moves and set(piles).issubset(sources) and made[sources] in game.lexicon.suggestible:
            others = [cards for place, cards in pieces.items() if place not in sources]
            rest = short_split(
                spellings_of(game, budget=budget), game.unseen(view), others, SPLIT_WORK, budget
            )
            if rest.possible is not False:
                yield made[sources], moves[0]


def _jumbled(texts: Iterable[str], seed: str) -> list[str]:
    hashed = [(sha256(f"{seed} {text}".encode()).digest(), text) for text in texts]
    return [text for _, text in sorted(hashed)]


def _safest_two_first(words: list[str], whole_list: Iterable[str]) -> list[str]:
    """The opening shows two rows at once. Pick the two from which the fewest mixed words can be made."""
    anagrams = {tuple(sorted(word)) for word in whole_list}

    def words_among(pair: tuple[int, int]) -> int:
        eight = sorted(words[pair[0]] + words[pair[1]])
        return sum(four in anagrams for four in combinations(eight, WORD_LENGTH))

    pair = min(combinations(range(len(words)), 2), key=words_among)
    return [words[index] for index in pair] + [word for index, word in enumerate(words) if index not in pair]


def _row(game: FourPlay, word: str, number: int) -> Cards:
    """The word's cards, in an order that spells no word if there is one."""
    for chili in map(int, _jumbled("0123", f"chili {number} {word}")):
        cards: list[Card] = list(capitals(word))
        cards[chili] += "*"
        if not game.suit_fault(tuple(cards)):
            break
    else:
        raise BadInput(f"{game.title} has no practice deals, as they put one Chili Pepper in every word.")
    orders = _jumbled(map("".join, permutations("0123")), f"row {number} {word}")
    rows = [tuple(cards[int(place)] for place in order) for order in orders]
    return next((row for row in rows if word_of(row) not in game.lexicon), rows[0])
