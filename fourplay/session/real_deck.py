"""The deck of someone with real cards: asking for it, noticing that it differs, and keeping it.

Our deck is a stand-in. Until the player has named or confirmed a deck, theirs is only guessed at.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from fourplay.cards import kept_decks
from fourplay.cards.deck import (
    SUIT_QUESTIONS,
    SUIT_SIZE,
    SUITS_INSTRUCTION,
    Deck,
    deck_of,
    deck_of_suits,
    default_deck,
    read_suit,
)
from fourplay.cards.letters import letters
from fourplay.errors import BadInput, Remedy
from fourplay.session.dealer import Request
from fourplay.session.midend import DeckAnswers, Midend
from fourplay.text import quoted, series

NAME = "mine"
OPENING_CARDS = 8  # A line with more letters than these is a suit.
SHORT_ANSWERS = (("same", "The same as ours"), ("skip", "Skip"))  # To the first question.


def question(answers: DeckAnswers) -> str:
    asked = f"What are the letters of your {SUIT_QUESTIONS[len(answers.suits)]}?"
    if answers.suits:
        return asked
    return (
        f"Hints need to know your deck, and it is kept for next time. {SUITS_INSTRUCTION} "
        f"Or type `same` if your deck is the same as ours, or `skip` to let the hints guess. {asked}"
    )


def answer(midend: Midend, answers: DeckAnswers, text: str) -> bool:
    """Take a line as an answer about the deck. A player who goes straight on to the game has skipped it."""
    typed = text.strip().lower()
    if typed == "same":
        _play_with(midend, answers.request, default_deck())
    elif typed == "skip" or not (answers.suits or is_suit(text)):
        midend.deck_answers = None
        midend.tell("Your deck is not known, so the hints guess at the unseen cards, and state no chance.")
        return typed == "skip"
    elif len(suits := (*answers.suits, read_suit(text))) < len(SUIT_QUESTIONS):
        midend.deck_answers = answers._replace(suits=suits)
    else:
        _play_with(midend, answers.request, deck_of_suits(NAME, suits))
    return True


def is_suit(text: str) -> bool:
    """Is this line meant as a suit, with any commas between its letters?"""
    return sum(map(str.isalpha, text)) > OPENING_CARDS and not any(map(str.isdigit, text))


def _play_with(midend: Midend, request: Request, deck: Deck) -> None:
    """Deal the game again with a deck, and keep that."""
    from fourplay.dictionary.lists import list_names

    taken = kept_decks.deck_names()
    name = next(
        name for name in (NAME, *(f"{NAME}-{n}" for n in range(2, len(taken) + 2))) if name not in taken
    )
    deck, listed = replace(deck, name=name), midend.session.game.lexicon.name
    # A list is loaded by its name again, since it holds only the words that the last deck could spell.
    words = listed if listed in list_names() else request.words
    session = midend.dealer().deal(request._replace(deck=deck, other_deck=False, words=words))
    session.id = midend.session.id  # It takes the place of the game that asked.
    midend.switch(session)
    try:
        _keep(midend, deck)
    except BadInput as error:
        midend.notes.append(error.warning("Your deck serves for this game, but is not kept."))


def remember(midend: Midend, name: str, chilies: str) -> None:
    """Keep real cards that have all been seen as the player's default deck."""
    session = midend.session
    if not session.deck_can_be_kept:
        why = "you have named this one already" if session.all_known else "not all 52 cards are seen"
        raise BadInput(f"There is no deck to keep: {why}.")
    if chilies:
        others, marked = list(letters(session.seen)), session.game.read_cards(read_suit(chilies))
        for letter in marked:
            if letter not in others:
                raise BadInput(f"Your cards have no more {letter}.", Remedy("Type the suit again"))
            others.remove(letter)
        deck = deck_of(name, (*(f"{letter}*" for letter in marked), *others))
    elif session.own_deck:
        deck = session.own_deck
    else:
        add_them = Remedy(f"Add their {SUIT_SIZE} letters", "remember", (name, "LETTERS"))
        raise BadInput("Which cards are Chili Peppers?", add_them)
    _keep(midend, replace(deck, name=name))


def _keep(midend: Midend, deck: Deck) -> None:
    kept_decks.add_deck(deck.name, deck)
    kept_decks.set_default(deck.name)
    midend.tell(f"Your deck is kept as {quoted(deck.name)}, and new games use it.", Remedy("See it", "deck"))


@contextmanager
def watched(midend: Midend) -> Iterator[None]:
    """Say what the cards that are typed meanwhile show of the deck."""
    was_known, was_whole = midend.session.game.deck_is_known, midend.session.all_known
    yield
    tell_of_it(midend, was_known=was_known, was_whole=was_whole)


def tell_of_it(midend: Midend, *, was_known: bool, was_whole: bool) -> None:
    """Say once that real cards differ from the deck that was named, and offer to keep them once complete."""
    session = midend.session
    if was_known and not session.game.deck_is_known:
        lacking = series(session.as_dealt.lacking(session.seen))
        midend.tell(
            f"These cards differ from the deck ({session.as_dealt.deck.name}), which has no more {lacking}. "
            "If that was a slip, correct it. Otherwise play on: the hints now guess at the unseen cards."
        )
    if session.deck_can_be_kept and not was_whole:
        midend.tell("All 52 cards have been seen.", Remedy("Keep them as your deck", "remember", (NAME,)))
