"""Following real cards: naming them, correcting them, and asking for the deck and keeping it.

Our deck is a stand-in. Until the player has named or confirmed a deck, theirs is only guessed at.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated

from fourplay.cards import kept_decks
from fourplay.cards.deck import (
    SUIT_QUESTIONS,
    SUIT_SIZE,
    Deck,
    deck_of,
    deck_of_suits,
    default_deck,
    read_suit,
)
from fourplay.cards.letters import letters
from fourplay.errors import BadInput, Remedy
from fourplay.games.move_words import card_in_words
from fourplay.midend.command import PLAYING, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Typed, Words
from fourplay.midend.state import DeckAnswers
from fourplay.play.deal_request import Request, following
from fourplay.play.real_session import RealSession
from fourplay.play.session import AnySession
from fourplay.text import quoted, series

NAME = "mine"
OPENING_CARDS = 8  # A line with more letters than these is a suit.

PLACE = Typed(
    "PLACE", question="Which pile, spot, column or stack word? Leave it empty for the last card named."
)
CARDS = Typed("CARD", question="What should it be?", many=True)
DECK_NAME = Typed("NAME", question=f'What is it called? Leave it empty for "{NAME}".')
CHILIES = Typed(
    "CHILIES",
    question="Which 13 letters are its Chili Peppers? Leave it empty if you marked them.",
    many=True,
)


def _is_real(session: AnySession) -> bool:
    return session.deal.real


@PLAYING.command(
    "Correct a card",
    changes_game=True,
    applies_to=_is_real,
    ready=lambda context: not context.current.deck_answers,
)
def correct(
    context: Context, *, place: Annotated[str, PLACE] = "", cards: Annotated[Sequence[str], CARDS]
) -> None:
    """Correct a real card that you mistyped."""
    with _telling_of_the_deck(context):
        context.tell(context.session.correct(place, " ".join(cards)))


@PLAYING.command(
    "Keep your deck", applies_to=_is_real, ready=lambda context: context.session.deck_can_be_kept
)
def remember(
    context: Context, name: Annotated[str, DECK_NAME] = NAME, chilies: Annotated[Sequence[str], CHILIES] = ()
) -> None:
    """Save the deck of your real cards for next time."""
    session = context.session
    if not session.deck_can_be_kept:
        why = "you have named this one already" if session.all_known else "not all 52 cards are seen"
        raise BadInput(f"There is no deck to keep: {why}.")
    if chilies:
        others, marked = list(letters(session.seen)), session.game.read_cards(read_suit("".join(chilies)))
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
    _keep(context, replace(deck, name=name))


@PLAYING.command("Ask for the deck", applies_to=_is_real, listed=UNLISTED)
def ask_for_deck(context: Context, suits: Words = ()) -> None:
    """Go on asking for the deck of a game that has not begun, after these suits."""
    session = context.session
    if not session.steps and len(suits) < len(SUIT_QUESTIONS):
        request = following(session, type(session.game), session)._replace(position=session.deal.position)
        context.current.deck_answers = DeckAnswers(request, tuple(map(read_suit, suits)))


def can_undo_an_answer(context: Context) -> bool:
    """Was the last thing that a person typed a suit of their deck, or cards that turned up?"""
    answers, session = context.current.deck_answers, context.session
    if answers:
        return bool(answers.suits)
    return context.mode.interactive and isinstance(session, RealSession) and bool(session.just_named())


def undo_an_answer(context: Context) -> None:
    """Ask again, so that a mistyped card cannot come back unnoticed."""
    answers, session = context.current.deck_answers, context.session
    if answers:
        context.current.deck_answers = answers._replace(suits=answers.suits[:-1])
    elif isinstance(session, RealSession):
        cards = (card_in_words(session.game, card) for card in session.forget_just_named())
        context.tell(f"Undid naming the {series(cards)}.")


def take_as_answer(context: Context, text: str) -> bool:
    """Take a line as the answer to a question about the deck or the cards, if one is open."""
    current, session = context.current, context.current.on_table
    if current.deck_answers and _answer_about_the_deck(context, current.deck_answers, text):
        return True
    if not session.asks or session.is_take(text):
        return False
    with _telling_of_the_deck(context):
        session.name_cards(text, interactive=context.mode.interactive)
    return True


def _answer_about_the_deck(context: Context, answers: DeckAnswers, text: str) -> bool:
    """A player who goes straight on to the game has skipped the question."""
    typed = text.strip().lower()
    if typed == "same":
        _play_with(context, answers.request, default_deck())
        return True
    if typed == "skip" or not (answers.suits or is_suit(text)):
        context.current.deck_answers = None
        context.tell("Your deck is not known, so the hints guess at the unseen cards, and state no chance.")
        return typed == "skip"
    suits = (*answers.suits, read_suit(text))
    if len(suits) < len(SUIT_QUESTIONS):
        context.current.deck_answers = answers._replace(suits=suits)
    else:
        _play_with(context, answers.request, deck_of_suits(NAME, suits))
    return True


def is_suit(text: str) -> bool:
    """Is this line meant as a suit, with any commas between its letters?"""
    return len(list(filter(str.isalpha, text))) > OPENING_CARDS and not any(map(str.isdigit, text))


def _play_with(context: Context, request: Request, deck: Deck) -> None:
    """Deal the game again with a deck, and keep that."""
    from fourplay.dictionary.lists import list_names

    taken = kept_decks.deck_names()
    names = (NAME, *(f"{NAME}-{number}" for number in range(2, len(taken) + 2)))
    name = next(name for name in names if name not in taken)
    deck, listed = replace(deck, name=name), context.session.game.lexicon.name
    # A list is loaded by its name again, since it holds only the words that the last deck could spell.
    words = listed if listed in list_names() else request.words
    session = context.dealer().deal(request._replace(deck=deck, other_deck=False, words=words))
    session.id = context.session.id  # It takes the place of the game that asked.
    context.switch(session)
    try:
        _keep(context, deck)
    except BadInput as error:
        context.notes.append(error.warning("Your deck serves for this game, but is not kept."))


def _keep(context: Context, deck: Deck) -> None:
    kept_decks.add_deck(deck.name, deck)
    kept_decks.set_default(deck.name)
    context.tell(f"Your deck is kept as {quoted(deck.name)}, and new games use it.", Remedy("See it", "deck"))


@contextmanager
def _telling_of_the_deck(context: Context) -> Iterator[None]:
    """Say what the cards that are typed meanwhile show of the deck."""
    was_known, was_whole = context.session.game.deck_is_known, context.session.all_known
    yield
    tell_of_the_deck(context, was_known=was_known, was_whole=was_whole)


def tell_of_the_deck(context: Context, *, was_known: bool, was_whole: bool) -> None:
    """Say once that real cards differ from the deck that was named, and offer to keep them once complete."""
    session = context.session
    if was_known and not session.game.deck_is_known:
        lacking = series(session.as_dealt.lacking(session.seen))
        context.tell(
            f"These cards differ from the deck ({session.as_dealt.deck.name}), which has no more {lacking}. "
            "If that was a slip, correct it. Otherwise play on: the hints now guess at the unseen cards."
        )
    if session.deck_can_be_kept and not was_whole:
        context.tell("All 52 cards have been seen.", Remedy("Keep them as your deck", "remember", (NAME,)))
