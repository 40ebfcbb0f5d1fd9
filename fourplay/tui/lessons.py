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
    steps: tuple[tuple[Move, str], ...]
    farewell: str

    def session(self) -> AnySession:
        game = self.game()
        deal = Deal(game.read_deal(self.deal), head_start=len(self.steps))
        return Session(game, deal, Manner(auto_take=False), Help(assisted=True), dealt_on=clock.today())


FOUR_PLAY = Lesson(
    "Four Play",
    "play, join and take",
    FourPlay,
    "NIJSGPETKLXLYOIROARAAAEHEVUOWPSODNEFBLTMZESTADUICRQM",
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
            "take 1",
            "CARD! TAKE it off the field to free its spot: press 1 twice, or click it twice. In a real "
            "game this is done for you.",
        ),
        (
            "c3",
            "Spend hard letters early. U, I and Z are face up, so just type quiz, and the cards will find "
            "their way to the Q.",
        ),
        ("d3", "Now the I: d then 3."),
        ("a3", "And the Z: a then 3."),
        ("take 3", "QUIZ! Take it: 3 twice."),
    ),
    "That is the game. Only a fourth card must make a word, so beware of arrays that lead nowhere.",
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
            "remember it! TURN its top card: press enter, or click it.",
        ),
        (
            "play 1",
            "The hand is now face down. A turned card must be used. PLAY the A after the B: press 1, or "
            "click spot 1.",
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
