"""Searching a list: for one word, by pattern, by letters in hand, and for words that are one slip away."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.cards.letters import word_of
from fourplay.errors import BadInput, Note, Remedy
from fourplay.text import capitals, counted, fold, quoted, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import familiar_first
from fourplay.words.lexicon import WORD_LENGTH, Lexicon
from fourplay.words.rulings import rulings

LONGEST_QUERY = 200
MOST_NEAR_MISSES = 6
BLANKS = "?._"
PATTERN_HELP = (
    "Use letters, ? for any one, * for any run, [abc], [^abc], @ for a vowel and # for a consonant."
)

Slot = Callable[[str], bool]  # The letters that one place in a word may hold.


class WordAnswer(NamedTuple):
    word: str  # As the lexicon would have it.
    valid: bool
    reason: Note  # Its text is a clause: "you banned it".
    near: list[str]  # As a dictionary spells them, the likeliest first.


class ShownWords(NamedTuple):
    words: list[str]  # As a dictionary spells them, the most familiar first.
    hidden: int  # How many were left out as offensive.


class Pattern(NamedTuple):
    runs: list[list[Slot]]  # What lies between the stars.

    def misfit(self) -> str | None:
        """Why no four-letter word could match, whatever the list."""
        size = sum(map(len, self.runs))
        if size > WORD_LENGTH or (size < WORD_LENGTH and len(self.runs) == 1):
            return f"The pattern stands for {counted(size, 'letter')}, and every word has four."
        return None


def look_up(typed: str, lexicon: Lexicon, deck: Deck | None, in_file: Sequence[Note] = ()) -> WordAnswer:
    """Whether a game accepts a word, and why. `in_file` says what became of it in the list's file."""
    word, ruled = lexicon.typed(typed.strip()), rulings(lexicon.language)
    alphabet = deck.alphabet if deck else set("".join(lexicon))
    if word in lexicon:
        text = "you allowed it" if word in lexicon.allowed else f"it is in {lexicon.name}"
        return WordAnswer(word, True, Note(text + (_too_few_cards(word, deck) if deck else "")), [])
    if word in map(lexicon.typed, ruled.banned):
        reason = Note("you banned it")
    elif len(word) != WORD_LENGTH or not word.isalpha():
        reason = Note("it is not four letters")
    elif in_file:
        reason = in_file[0]._replace(text=f"{lexicon.name} has {in_file[0].text.removesuffix('.')}")
    elif deck and (lacking := sorted(set(word) - alphabet)):
        reason = Note(f"the deck has no {series(map(capitals, lacking), 'or')}")
    elif lexicon.language == "en" and lexicon.name != "large" and word in bundled_words("large"):
        admit = Remedy("Admit it", "words allow", (word,))
        reason = Note(f"it is not in {lexicon.name}, though large has it", (admit,))
    else:
        reason = Note(f"it is not in {lexicon.name}")
    near = familiar_first(near_misses(word, lexicon.suggestible, alphabet), lexicon)
    # Two letters that changed places are the likeliest slip.
    near.sort(key=lambda other: sorted(other) != sorted(word))
    return WordAnswer(word, False, reason, [lexicon.written(other) for other in near[:MOST_NEAR_MISSES]])


def _too_few_cards(word: str, deck: Deck) -> str:
    """The end of a sentence, if the word needs more cards of a letter than the deck has."""
    cards = Counter(word_of(deck.cards))
    few = [(f"only {cards[it]} " if cards[it] else "no ") + capitals(it) for it in Counter(word) - cards]
    return f", but the deck cannot spell it, as it has {series(few)}" if few else ""


def to_show(
    found: Collection[str], lexicon: Lexicon, offensive: bool, notify: Callable[[Note], None] | None = None
) -> ShownWords:
    """The result of a search. Unless `offensive` words are asked for, they are only counted."""
    shown = [word for word in found if offensive or word not in lexicon.never_suggested]
    hidden = len(found) - len(shown)
    if hidden and notify:
        show_all = Remedy("Show all", options={"show-offensive": ""})
        notify(Note(f"{counted(hidden, 'offensive word')} left out.", (show_all,)))
    return ShownWords([lexicon.written(word) for word in familiar_first(shown, lexicon)], hidden)


def read_pattern(text: str, lexicon: Lexicon | None = None) -> Pattern:
    """With a lexicon, the letters are read by its rules."""
    runs: list[list[Slot]] = [[]]
    for token in re.findall(r"\[[^\[\]]*\]|\*+|.", re.sub(r"\*+", "*", _query(text, "pattern", lexicon))):
        if token == "*":
            runs.append([])
        else:
            runs[-1].append(_letter_set(token, text) if len(token) > 1 else _slot(token, text))
    return Pattern(runs)


def matching(pattern: Pattern, lexicon: Lexicon) -> list[str]:
    if pattern.misfit():
        return []
    letters = set("".join(lexicon))

    def choices(slot: Slot) -> str:
        fitting = re.escape("".join(filter(slot, letters)))
        return f"[{fitting}\n]"  # The line end keeps a set from being empty.

    expression = re.compile(".*".join("".join(map(choices, run)) for run in pattern.runs))
    return list(filter(expression.fullmatch, lexicon))


def anagrams(text: str, lexicon: Lexicon) -> list[str]:
    """The words that these letters can make, each used at most once. A blank stands for any letter."""
    # People type cards as the table shows them, with a * after a Chili Pepper.
    hand = re.sub(r"(?<=[^\W\d_])\*|,", "", _query(text, "set of letters", lexicon))
    if wrong := [char for char in hand if not (char.isalpha() or char in BLANKS)]:
        raise BadInput(
            f"{quoted(wrong[0])} in {quoted(text)} is not a letter. Use letters, and ? for a blank."
        )
    if len(hand) < WORD_LENGTH:
        raise BadInput(
            f"{quoted(text)} is only {counted(len(hand), 'letter')}. Give four or more, with ? for a blank."
        )
    held, blanks = Counter(hand), sum(map(hand.count, BLANKS))
    return [
        word for word in lexicon if sum(max(word.count(char) - held[char], 0) for char in set(word)) <= blanks
    ]


def near_misses(word: str, words: Collection[str], alphabet: Collection[str]) -> set[str]:
    """The words that differ by one letter changed, added or dropped, or by two that changed places."""
    if abs(len(word) - WORD_LENGTH) > 1:
        return set()
    return {other for other in _slips(word, alphabet) if other != word and other in words}


def _slips(word: str, alphabet: Collection[str]) -> Iterator[str]:
    for place in range(len(word) + 1):
        before, after = word[:place], word[place:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        rest = after if len(word) < WORD_LENGTH else after[1:]
        yield from (before + letter + rest for letter in alphabet)


def _query(text: str, kind: str, lexicon: Lexicon | None) -> str:
    if len(text) > LONGEST_QUERY:
        raise BadInput(f"That {kind} is too long: the limit is {LONGEST_QUERY} characters.")
    folded = fold(text) if lexicon is None else lexicon.typed(text)
    if not (query := "".join(folded.split())):
        raise BadInput(f"The {kind} is empty. Try one such as q??z.")
    return query


def _slot(char: str, text: str) -> Slot:
    if char.isalpha():
        return char.__eq__
    if char in BLANKS:
        return str.isalpha
    if char in "@#":
        return lambda letter: is_vowel(letter) == (char == "@")
    problem = "has no partner" if char in "[]" else "means nothing"
    raise BadInput(f"{quoted(char)} in the pattern {quoted(text)} {problem}. {PATTERN_HELP}")


def _letter_set(token: str, text: str) -> Slot:
    barred = token[1] in "^!"
    inside = token[2:-1] if barred else token[1:-1]
    slots = [
        _span(first, last, text) if last else _slot(first, text)
        for first, last in re.findall(r"([^,])(?:-(.))?", inside)
    ]
    if not slots:
        raise BadInput(f"The pattern {quoted(text)} has an empty set. {PATTERN_HELP}")
    return lambda letter: any(slot(letter) for slot in slots) != barred


def _span(first: str, last: str, text: str) -> Slot:
    if not (first.isalpha() and last.isalpha() and first <= last):
        raise BadInput(
            f"{quoted(f'{first}-{last}')} in the pattern {quoted(text)} is not a range such as a-f."
        )
    return lambda letter: first <= letter <= last
