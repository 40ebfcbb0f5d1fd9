"""The first games: a prepared deal, and a few moves with a word on each."""

from collections.abc import Callable
from typing import NamedTuple

from fourplay.games.base import AnyGame, Move
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.session import clock
from fourplay.session.help import Help
from fourplay.session.session import AnySession, Deal, Manner, Session


class Lesson(NamedTuple):
    title: str
    teaches: str
    game: Callable[[], AnyGame]
    deal: str
    steps: tuple[tuple[Move, str], ...]  # A move with no words is made for the player.
    farewell: str

    def session(self) -> AnySession:
        game = self.game()
        deal = Deal(game.read_deal(self.deal), head_start=len(self.steps))
        return Session(game, deal, Manner(auto_take=False), Help(assisted=True), dealt_on=clock.today())


_THREE_MORE_WORDS = "a4, a4, a4, take 4, a1, a1, a1, a1, take 1, a1, a1, a1, b1, take 1"

FOUR_PLAY = Lesson(
    "Four Play",
    "play, join, take and shift",
    FourPlay,
    "TROMULEPGLABEPOOVANSIAYFDTAWHTEXSIRKELJEZSONADUICRQM",
    (
        (
            "a1",
            "Turn all 52 cards into four-letter words. First, PLAY the A after the C: press a then 1, or "
            "click pile a and then spot 1.",
        ),
        (
            "b2",
            "A card always goes on the end of an array, and the next one turns up. Now play the D after "
            "the R: b then 2.",
        ),
        (
            "21",
            "CA and RD make a word. JOIN them: a whole array moves onto the end of another. Press 2 then "
            "1, or click one and then the other.",
        ),
        (
            "take 1 first",
            "CARD! TAKE it to a base, which frees its spot: press 1, then f for First. The three bases hold "
            "four words each. Which base matters only if you go on to play Baseball with these words.",
        ),
        (
            "c3",
            "Spend hard letters early. U, I and Z are face up, so just type quiz, and the cards will find "
            "their way to the Q.",
        ),
        ("d3", "Now the I: d then 3."),
        ("a3", "And the Z: a then 3."),
        ("take 3", "QUIZ! Press 3 twice to take it to any base. In a real game this is done for you."),
        *((move, "") for move in _THREE_MORE_WORDS.split(", ")),
        (
            "ba",
            "Three words later, pile a has run out. SHIFT a top card to an empty pile to see the card "
            "beneath: press b then a, or click pile b and then pile a.",
        ),
    ),
    "That is the game. Only a fourth card must make a word, so beware of arrays that lead nowhere. "
    "Now finish this one. If you are stuck, tab gives a nudge.",
)

BASEBALL = Lesson(
    "Baseball",
    "slide, turn and walk",
    Baseball,
    "bats away tall home runs note ride mean clap word fine gate sold",
    (
        (
            "turn",
            "Make four words to reach a base. The hand is AWAY, TALL, HOME, RUNS, letter by letter: "
            "remember it! Press enter to hide it, and enter again to TURN its top card.",
        ),
        (
            "play 1",
            "A turned card must be used. PLAY the A after the B: press 1, or click spot 1.",
        ),
        ("turn", "What follows the A of AWAY? Turn the top card and see: enter."),
        (
            "walk",
            "No need for a W just now. WALK it aside: press w, or click the walked row. Four cards a "
            "round may walk, and they start the next round.",
        ),
        (
            "slide 4",
            "BALL needs an L. The hand runs A Y T A L L, so SLIDE four cards to the bottom: press s then "
            "4, or click the card marked 4.",
        ),
        ("turn", "The L should be on top now. Turn it: enter."),
        ("play 1", "There it is. Play it to spot 1."),
        ("turn", "The other L is next. Pressing 1 turns it and plays it in one go."),
        ("play 1", "Play it to spot 1."),
    ),
    "BALL! Three more words reach First Base. Round all three bases, then make one word to come Home.",
)

LESSONS = (FOUR_PLAY, BASEBALL)
