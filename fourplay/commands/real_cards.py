"""Following real cards: naming them, correcting them, and keeping them once all have been seen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from fourplay.cards.deck import (
    SUIT_SIZE,
    deck_of,
    read_suit,
)
from fourplay.cards.letters import letters
from fourplay.commands import real_deck
from fourplay.commands.real_deck import NAME, is_real
from fourplay.errors import BadInput, Remedy
from fourplay.games.move_words import card_in_words
from fourplay.midend.command import PLAYING, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Number, Text, Typed
from fourplay.play.real_session import RealSession
from fourplay.text import series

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


@PLAYING.command(
    "Correct a card",
    changes_game=True,
    applies_to=is_real,
    ready=lambda context: not context.current.deck_answers,
)
def correct(
    context: Context, *, place: Annotated[str, PLACE] = "", cards: Annotated[Sequence[str], CARDS]
) -> None:
    """Correct a real card that you mistyped."""
    with _telling_of_the_deck(context):
        context.tell(context.session.correct(place, " ".join(cards)))


@PLAYING.command("Correct this card", changes_game=True, applies_to=is_real, listed=UNLISTED)
def correct_card(context: Context, place: Text, card: Text, beneath: Number = 0) -> None:
    """Correct the card that the player points at: the one at a place that lies `beneath` so many others."""
    with _telling_of_the_deck(context):
        context.tell(_real(context).correct_card(place, beneath, card))


@PLAYING.command("Keep your deck", applies_to=is_real, ready=lambda context: context.session.deck_can_be_kept)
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
    real_deck.keep(context, replace(deck, name=name))


def _real(context: Context) -> RealSession[Any, Any]:
    assert isinstance(context.session, RealSession)
    return context.session


def can_undo_an_answer(context: Context) -> bool:
    """Was the last thing that a person typed a suit of their deck, or cards that turned up?"""
    answers = context.current.deck_answers
    if answers:
        return bool(answers.suits)
    return context.mode.interactive and is_real(context.session) and bool(_real(context).just_named())


def undo_an_answer(context: Context) -> None:
    """Ask again, so that a mistyped card cannot come back unnoticed."""
    answers, session = context.current.deck_answers, context.session
    if answers:
        context.current.deck_answers = answers._replace(suits=answers.suits[:-1])
    else:
        cards = (card_in_words(session.game, card) for card in _real(context).forget_just_named())
        context.tell(f"Undid naming the {series(cards)}.")


def take_as_answer(context: Context, text: str) -> bool:
    """Take a line as the answer to a question about the deck or the cards, if one is open."""
    current, session = context.current, context.current.on_table
    if current.deck_answers and real_deck.take_as_answer(context, current.deck_answers, text):
        return True
    if not session.asks or session.is_take(text):
        return False
    with _telling_of_the_deck(context):
        session.name_cards(text, interactive=context.mode.interactive)
    return True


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
