"""The deck of the player's real cards: asking for it, keeping it, and dealing again with it.

Our deck is a stand-in. Until the player has named or confirmed a deck, theirs is only guessed at.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from fourplay.cards import kept_decks
from fourplay.cards.deck import SUIT_QUESTIONS, Deck, deck_of_suits, default_deck, read_suit
from fourplay.cards.letters import letters
from fourplay.errors import BadInput, Remedy
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import PLAYING, REFERENCE, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Text, Words
from fourplay.midend.state import DeckAnswers
from fourplay.play.deal_request import Request, following
from fourplay.play.session import AnySession
from fourplay.text import quoted, series

NAME = "mine"
OPENING_CARDS = 8  # A line with more letters than these is a suit.


def is_real(session: AnySession) -> bool:
    return session.deal.real


# At a prompt, the deck is typed a suit at a time.


@PLAYING.command("Ask for the deck", applies_to=is_real, listed=UNLISTED)
def ask_for_deck(context: Context, suits: Words = ()) -> None:
    """Go on asking for the deck of a game that has not begun, after these suits."""
    if not context.session.steps and len(suits) < len(SUIT_QUESTIONS):
        context.current.deck_answers = DeckAnswers(_request(context), tuple(map(read_suit, suits)))


def take_as_answer(context: Context, answers: DeckAnswers, text: str) -> bool:
    """A player who goes straight on to the game has skipped the question."""
    typed = text.strip().lower()
    if typed == "same":
        _play_with(context, default_deck())
        return True
    if typed == "skip" or not (answers.suits or is_suit(text)):
        skip_deck.body(context)
        return typed == "skip"
    suits = (*answers.suits, read_suit(text))
    if len(suits) < len(SUIT_QUESTIONS):
        context.current.deck_answers = answers._replace(suits=suits)
    else:
        _play_with(context, deck_of_suits(NAME, suits))
    return True


def is_suit(text: str) -> bool:
    """Is this line meant as a suit, with any commas between its letters?"""
    return len(list(filter(str.isalpha, text))) > OPENING_CARDS and not any(map(str.isdigit, text))


@PLAYING.command("Skip", applies_to=is_real, listed=UNLISTED)
def skip_deck(context: Context) -> None:
    """Play without naming the deck."""
    context.current.deck_answers = None
    context.tell("Your deck is not known, so the hints guess at the unseen cards, and state no chance.")


# A form gives all four suits at once.


@REFERENCE.command("Check the deck", applies_to=None, listed=UNLISTED, skips_aids=True)
def check_deck(context: Context, suits: Words) -> Answer:
    """Say how a deck differs from ours, which shows up a slip of the finger."""
    theirs, ours = (Counter(letters(deck.cards)) for deck in (_deck_of(suits), default_deck()))
    if theirs == ours:
        return Answer(lines=[Line("It has the same letters as ours.")])
    more, fewer = (series(sorted(extra.elements())) for extra in (theirs - ours, ours - theirs))
    return Answer(lines=[Line(f"Where our deck has {fewer}, yours has {more}.")])


@REFERENCE.command("Keep this deck", applies_to=None, listed=UNLISTED, skips_aids=True)
def keep_deck(context: Context, suits: Words, name: Text = "") -> None:
    """Keep a new deck as the usual one, or change the one that has this name."""
    if name:
        kept_decks.add_deck(name, replace(_deck_of(suits), name=name), replace=True)
    else:
        keep(context, replace(_deck_of(suits), name=_free_name()))


@PLAYING.command("Play with this deck", applies_to=is_real, listed=UNLISTED)
def play_with_deck(context: Context, suits: Words) -> None:
    """Keep a deck, and use it for the open game of real cards, which has not begun."""
    if context.session.steps:
        raise BadInput("That game has begun, so its deck cannot change.", Remedy("Start another", "new"))
    _play_with(context, _deck_of(suits))


@REFERENCE.command("Use a deck", applies_to=None, listed=UNLISTED, skips_aids=True)
def choose_deck(context: Context, name: Text) -> None:
    """Make a kept deck the usual one."""
    kept_decks.set_default(name)


@REFERENCE.command("Remove a deck", applies_to=None, listed=UNLISTED, skips_aids=True)
def remove_deck(context: Context, name: Text) -> None:
    """Delete a kept deck."""
    kept_decks.remove_deck(name)


def keep(context: Context, deck: Deck) -> None:
    kept_decks.add_deck(deck.name, deck)
    kept_decks.set_default(deck.name)
    context.tell(f"Your deck is kept as {quoted(deck.name)}, and new games use it.", Remedy("See it", "deck"))


def _deck_of(suits: Sequence[str]) -> Deck:
    if len(suits) != len(SUIT_QUESTIONS):
        raise BadInput(f"A deck has {len(SUIT_QUESTIONS)} suits.", Remedy("Type the letters of each"))
    return deck_of_suits(NAME, list(map(read_suit, suits)))


def _free_name() -> str:
    taken = kept_decks.deck_names()
    return next(name for name in kept_decks.names_like(NAME) if name not in taken)


def _request(context: Context) -> Request:
    """What dealt the open game."""
    session, answers = context.session, context.current.deck_answers
    if answers:
        return answers.request
    return following(session, type(session.game), session)._replace(position=session.deal.position)


def _play_with(context: Context, deck: Deck) -> None:
    """Deal the game again with a deck, and keep that."""
    from fourplay.dictionary.lists import list_names

    request, deck = _request(context), replace(deck, name=_free_name())
    # A list is loaded by its name again, since it holds only the words that the last deck could spell.
    listed = context.session.game.lexicon.name
    words = listed if listed in list_names() else request.words
    session = context.dealer().deal(request._replace(deck=deck, other_deck=False, words=words))
    session.id = context.session.id  # It takes the place of the game that asked.
    context.switch(session)
    try:
        keep(context, deck)
    except BadInput as error:
        context.notes.append(error.warning("Your deck serves for this game, but is not kept."))
