"""The prompt for people and the JSON dialogue for scripts: one command a line, one answer a line."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from fourplay.cli import hints, output, reviews, solutions, typed_lines
from fourplay.cli.remarks import check_stack, remarking
from fourplay.cli.seat import Seat
from fourplay.cli.setup import Materials, random_deal
from fourplay.errors import BadInput, MalformedMove, MoveError
from fourplay.games import game_named
from fourplay.games.base import AnyGame
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.session import dealer
from fourplay.session.session import Deal, Session
from fourplay.text import quoted
from fourplay.words.lexicon import Lexicon


class Command(NamedTuple):
    run: Callable[..., None]
    meaning: str = ""  # For `help`, which leaves out the commands that have none.
    argument: str = ""  # What may follow the name.


class Prompt:
    def __init__(self, seat: Seat, suggest: Lexicon | None = None) -> None:
        self.seat, self.suggest = seat, suggest
        self._nudged: object = None  # The position whose words have been listed.
        self._leaving = False

    def run(self) -> None:
        seat = self.seat
        editing = typed_lines.on_terminal() and not seat.as_json
        with suppress(KeyboardInterrupt):
            self._welcome()
            seat.answer()
            for line in typed_lines.edited_lines(self._options) if editing else typed_lines.piped_lines():
                try:
                    self._take_in(line)
                except KeyboardInterrupt:
                    if not editing:
                        raise
                    seat.reply.error = "Stopped"
                seat.answer()
                if self._leaving:
                    break
        self._farewell()

    def _take_in(self, line: str) -> None:
        seat = self.seat
        if not (seat.as_json or line.partition("#")[0].strip()):
            return
        choices, seat.choices = seat.choices, []
        with remarking(seat), seat.trying():
            numbers = {str(number): moves for number, moves in enumerate(choices, 1)}
            if line.strip() in numbers:
                seat.session.play(numbers[line.strip()], for_people=not seat.as_json)
            else:
                seat.each_of(line, self._obey)

    def _obey(self, piece: str) -> None:
        if self._leaving:
            return
        name, *rest = piece.lower().split()
        if not (command := self._commands().get(name)):
            try:
                self.seat.move(piece)
            except MalformedMove as error:
                raise MalformedMove(
                    f"{error}{'' if self.seat.as_json else '. `help` lists the commands'}"
                ) from None
        elif len(rest) > len(command.argument.split()):
            raise MalformedMove(f"Type just `{f'{name} {command.argument}'.strip()}`")
        else:
            self._mention_word(name)
            command.run(*rest)

    def _commands(self) -> dict[str, Command]:
        seat, game = self.seat, self.seat.session.game
        stepped = "viable words; again for the move" if game.uses_words else "the coach's move"
        commands = {
            "hint": Command(self._hint, stepped, "[move]"),
            "moves": Command(self._moves, "every legal move"),
            "undo": Command(seat.undo, "take a move back"),
            "redo": Command(seat.redo, "make it again"),
            "restart": Command(seat.restart, "back to the deal"),
            "rescue": Command(seat.rescue, "back to where you can win"),
            "solve": Command(
                self._solve, "a win, seeing hidden cards", "[GOAL]" * isinstance(game, Baseball)
            ),
            "review": Command(lambda: reviews.look_back(seat), "your chances and mistakes"),
            "replay": Command(self._replay, "back to before move N", "N"),
            "new": Command(self._new, "another deal, or deal N", "[GAME] [N]"),
            "show": Command(self._show, "draw the table"),
            "rules": Command(self._rules, "how to play"),
            "help": Command(self._help),
            "?": Command(self._help),
        }
        if game.uses_words:
            commands["words"] = Command(self._words, "viable words, or all for spot N", "[N]")
        if isinstance(game, Baseball):
            commands["hand"] = Command(self._hand, "show the hand, for practice")
        if isinstance(game, FourPlay):
            commands["baseball"] = Command(self._baseball, "play on after a win")
        return commands | {
            "quit": Command(self._quit, "leave, with the game saved"),
            "exit": Command(self._quit),
        }

    def _options(self) -> list[str]:
        session = self.seat.session
        return [*session.game.moves(session.state), *filter(str.isalpha, self._commands())]

    def _mention_word(self, name: str) -> None:
        """The player who types QUIT or UNDO may have meant the word that lies there."""
        session = self.seat.session
        with suppress(MoveError):
            session.game.expand(session.state, f"spell {name}")
            self.seat.tell(f"To build the word {name.upper()} instead, type `spell {name}`.")

    def _hint(self, step: str = "") -> None:
        if step not in ("", "move"):
            raise MalformedMove("Type `hint`, or `hint move` to go straight to the move")
        seat, position = self.seat, self.seat.session.state
        listed, self._nudged = self._nudged is position, position
        hints.advise(
            seat, self.suggest, with_move=seat.as_json or listed or bool(step), with_words=not listed
        )

    def _words(self, spot: str = "") -> None:
        if spot not in ("", "1", "2", "3", "4"):
            raise MalformedMove("Type `words`, or name a spot from 1 to 4, as in `words 2`")
        hints.advise(self.seat, self.suggest, with_move=False, spot=int(spot) if spot else None)
        self._nudged = self.seat.session.state

    def _moves(self) -> None:
        session = self.seat.session
        self.seat.reply.data["moves"] = moves = session.game.moves(session.state)
        self.seat.reply.lines += solutions.in_rows(moves) or [f"The game is {session.status}."]

    def _solve(self, goal: str | None = None) -> None:
        session, reply = self.seat.session, self.seat.reply
        goal = solutions.checked_goal(session.game, goal)
        solution, _ = solutions.timed(session, solutions.SECONDS, goal)
        reply.data |= solutions.as_json(solution)
        reply.lines += solutions.for_people(session, solution, goal)

    def _replay(self, number: str = "") -> None:
        self.seat.replay(_number(number, "replay 12"))

    def _new(self, *wanted: str) -> None:
        game, number = self.seat.session.game, ""
        for word in wanted:
            if not word[0].isalpha():
                number = word
            elif (rules := game_named(word)).uses_words and game.uses_words:
                game = rules(game.lexicon, game.deck)
            else:
                game = Materials().game(rules)
        self._switch(game, dealer.numbered(game, _number(number, "new 12")) if number else random_deal(game))

    def _baseball(self) -> None:
        if self.seat.session.status != "won":
            raise BadInput("Baseball is played with the 13 words of a won game. Win this one first.")
        self._switch(*dealer.baseball_after(self.seat.session))

    def _switch(self, game: AnyGame, deal: Deal) -> None:
        self.seat.store()
        self.seat.session = Session(game, deal, auto_take=self.seat.session.auto_take)
        self._welcome()

    def _hand(self) -> None:
        session = self.seat.session
        if session.open_hand:
            session.open_hand = False
        else:
            session.show_hand()

    def _show(self) -> None:
        self.seat.reply.table = True

    def _rules(self) -> None:
        self.seat.reply.data["rules"] = rules = self.seat.session.game.rules()
        self.seat.reply.lines += rules.splitlines()

    def _help(self) -> None:
        seat = self.seat
        commands = [
            (f"{name} {each.argument}".strip(), each.meaning) for name, each in self._commands().items()
        ]
        seat.reply.data["commands"] = list(self._commands())
        seat.reply.lines += [
            "Moves (commas separate several):",
            *(_entry(seat, *example) for example in seat.session.game.notation),
            "Commands:",
            *(_entry(seat, *command) for command in commands if command[1]),
        ]

    def _quit(self) -> None:
        if self.seat.as_json:
            raise MalformedMove("The dialogue ends when its input ends. To build a word, type spell first")
        self._leaving = True

    def _welcome(self) -> None:
        self._show()
        check_stack(self.seat)
        if self.seat.session.status == "playing":
            example, meaning = self.seat.session.game.notation[0]
            self.seat.tell(f"`{example}`: {meaning}.", "dim")
            self.seat.tell("`help` lists the moves and commands; try `rules` and `hint` too.", "dim")

    def _farewell(self) -> None:
        seat = self.seat
        saved = seat.store()
        for warning in seat.reply.warnings:
            output.message(warning)
        if not saved:
            output.message("The latest moves are not saved.")
        elif not seat.as_json:
            output.message(f"Saved. `fourplay resume{seat.save_option}` carries on.")


def _entry(seat: Seat, typed: str, meaning: str) -> str:
    return f"  {seat.style.paint(f'{typed:16}', 'cyan')}{meaning}"


def _number(text: str, example: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 100):
        raise MalformedMove(
            f"{f'{quoted(text)} is not a number. ' * bool(text)}Give a number, as in {example}"
        )
    return int(text)
