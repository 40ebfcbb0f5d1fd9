"""The first games: a prepared deal, and a few moves with a word on each. No step names a key or a click."""

from dataclasses import replace
from typing import NamedTuple

from fourplay.errors import IllegalMove
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.play import clock
from fourplay.play.assistance import HelpGiven
from fourplay.play.session import AnySession, Deal, GameOptions, Session


class LessonStep(NamedTuple):
    move: str
    text: str = ""  # A move with no text is made for the player.
    shorthand: str = ""


class Lesson(NamedTuple):
    rules: type[AnyGame]
    teaches: str
    deal: str
    steps: tuple[LessonStep, ...]
    farewell: str

    def session(self) -> AnySession:
        game = self.rules()
        deal = Deal(game.read_deal(self.deal), head_start=len(self.steps))
        return Session(
            game, deal, GameOptions(auto_take=False), HelpGiven(assisted=True), dealt_on=clock.today()
        )

    def keep_to(self, session: AnySession) -> None:
        """Take back a stray move and raise IllegalMove. Or else make the moves that need no teaching."""
        script = [session.game.parse(step.move) for step in self.steps]
        for index, move in enumerate(session.played):
            # A take that names no base may go to any.
            if index >= len(script) or script[index] not in (move, replace(move, target="")):
                session.rewind(index)
                raise IllegalMove("Not that one yet." if index < len(script) else "First choose to play on.")
        while session.cursor < len(script) and not self.steps[session.cursor].text:
            session.play([script[session.cursor]])


_THREE_MORE_WORDS = "a4, a4, a4, take 4, a1, a1, a1, a1, take 1, a1, a1, a1, b1, take 1"

FOUR_PLAY = Lesson(
    FourPlay,
    "play, join, take and shift",
    "TROMULEPGLABEPOOVANSIAYFDTAWHTEXSIRKELJEZSONADUICRQM",
    (
        LessonStep("a1", "Turn all 52 cards into four-letter words. First, PLAY the A after the C."),
        LessonStep(
            "b2",
            "A card always goes on the end of an array, and the next one turns up. "
            "Now play the D after the R.",
        ),
        LessonStep("21", "CA and RD make a word. JOIN them: a whole array moves onto the end of another."),
        LessonStep("take 1", "CARD! TAKE it off the field, which frees its spot."),
        LessonStep(
            "c3",
            "Spend hard letters early. U, I and Z are face up, so spell QUIZ, and the cards will find "
            "their way to the Q.",
            shorthand="quiz",
        ),
        LessonStep("d3", "Now the I."),
        LessonStep("a3", "And the Z."),
        LessonStep("take 3", "QUIZ! Take it. In a real game this is done for you."),
        *map(LessonStep, _THREE_MORE_WORDS.split(", ")),
        LessonStep(
            "ba",
            "Three words later, pile a has run out. SHIFT a top card to an empty pile to see the card "
            "beneath.",
        ),
    ),
    "That is the game. Only a fourth card must make a word, so beware of arrays that lead nowhere. "
    "Play on to finish this one, with a hint whenever you are stuck.",
)

BASEBALL = Lesson(
    Baseball,
    "slide, turn and walk",
    "bats away tall home runs note ride mean clap word fine gate sold",
    (
        LessonStep(
            "turn",
            "Make four words to reach a base. The hand is AWAY, TALL, HOME, RUNS, letter by letter: "
            "remember it! Then hide it, and TURN its top card.",
        ),
        LessonStep("play 1", "A turned card must be used. PLAY the A after the B."),
        LessonStep("turn", "What follows the A of AWAY? Turn the top card and see."),
        LessonStep(
            "walk",
            "No need for a W just now. WALK it aside. Four cards a round may walk, and they start the "
            "next round.",
        ),
        LessonStep(
            "slide 4", "BALL needs an L. The hand runs A Y T A L L, so SLIDE four cards to the bottom."
        ),
        LessonStep("turn", "The L should be on top now. Turn it."),
        LessonStep("play 1", "There it is. Play it to spot 1."),
        LessonStep("turn", "The other L is next. Turn it."),
        LessonStep("play 1", "Play it to spot 1."),
    ),
    "BALL! Three more words reach First Base. Round all three bases, then make one word to come Home.",
)

LESSONS = {lesson.rules.name: lesson for lesson in (FOUR_PLAY, BASEBALL)}
