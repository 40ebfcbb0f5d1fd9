"""What a player can ask to be dealt, and what they get by asking for another game like the last."""

from datetime import date
from typing import NamedTuple

from fourplay.cards.deck import Deck
from fourplay.catalog import game_named
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput
from fourplay.games.base import AnyGame
from fourplay.play.session import AnySession, GameOptions
from fourplay.words.lexicon import Lexicon


class Request(NamedTuple):
    """A game to make. At most one of `number`, `typed`, `day` and `after` chooses the deal.

    Whatever is left as None follows the player's settings and default deck.
    """

    rules: type[AnyGame]
    number: int | None = None
    typed: str | None = None  # The cards in dealing order, or a stack's words.
    day: date | None = None
    after: AnySession | None = None  # A won game, of which this is the sequel.
    winnable: bool | None = None  # For a random deal.
    difficulty: str | None = None  # For a random deal.
    practice: bool = False
    real: bool = False  # Follow a game of real cards,
    position: dict[str, str] | None = None  # perhaps from part-way.
    words: str | Lexicon | None = None  # A list's name or file, or the list of an earlier game.
    deck: str | Deck | None = None
    other_deck: bool = False  # The real cards are not a deck that is known, so the player is asked for it.
    reading: ReadOptions = ReadOptions()
    options: GameOptions = GameOptions()

    @property
    def names_list_or_deck(self) -> bool:
        return self.words is not None or self.deck is not None or bool(self.reading.given())

    @property
    def deal_question(self) -> str:
        """How to ask a person for `typed`."""
        if self.rules.dealt_as_words:
            return "What are the 13 words of the stack, from the top? The first of them starts the field."
        return "What are the 52 cards, in the order in which they are dealt?"


def following(session: AnySession, rules: type[AnyGame], words_from: AnySession | None) -> Request:
    """Another deal with this game's options, and with the list and deck of `words_from` where they suit."""
    was = session.deal
    options = session.options._replace(
        open_hand=False, for_baseball=session.options.for_baseball and bool(rules.sequel)
    )
    request = Request(rules, real=was.real, options=options)
    if rules.is_puzzle:
        return request._replace(real=False)
    if words_from is None or not rules.uses_words or (was.real and words_from.deal.practice):
        return request
    lexicon = words_from.as_dealt.lexicon
    # A word that was allowed for one game is not allowed in the next, unless it was for good.
    if house_words := words_from.house_words:
        kept = house_words.intersection(_allowed_for_good(lexicon), lexicon)
        lexicon = lexicon.replaced(set(lexicon) - house_words | kept, allowed=kept)
    request = request._replace(words=lexicon, deck=words_from.own_deck or words_from.as_dealt.deck)
    if words_from.deal.practice:
        return request._replace(practice=True, number=(words_from.deal.number or 0) + 1)
    return request


def sequel(won: AnySession) -> Request:
    """The game that a win carries on into. Raises BadInput if there is none."""
    if won.game.sequel is None:
        raise BadInput(f"No game follows on from {won.game.title}.")
    return following(won, game_named(won.game.sequel), None)._replace(after=won)


def _allowed_for_good(lexicon: Lexicon) -> frozenset[str]:
    from fourplay.words.rulings import rulings

    return frozenset(map(lexicon.typed, rulings(lexicon.language).allowed))
