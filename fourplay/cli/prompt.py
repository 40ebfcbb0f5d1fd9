"""The prompt for people and the JSON dialogue for scripts: one command a line, one answer a line."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from fourplay.cli import hints, records, reviews, solutions, typed_lines
from fourplay.cli import old_output as output
from fourplay.cli.console import Console
from fourplay.cli.define import definition_json, definition_lines
from fourplay.errors import MalformedMove, MoveError
from fourplay.games import game_named
from fourplay.session import clock, dealer
from fourplay.session.dealer import Listener, Materials, Request
from fourplay.session.help import RUNGS
from fourplay.session.levels import SUMMARIES, level_named
from fourplay.session.session import AnySession
from fourplay.text import quoted, series

ANY_NUMBER = "..."  # In a command's argument: it takes as many words as are typed.


class Command(NamedTuple):
    run: Callable[..., object]
    meaning: str = ""  # For `help`, which leaves out the commands that have none.
    argument: str = ""  # What may follow the name.


class Prompt:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._leaving = False
        self._usual = Materials()  # The list and deck to go back to after a daily deal or Scorpion.

    def run(self) -> None:
        console = self.console
        editing = typed_lines.on_terminal() and not console.as_json
        with suppress(KeyboardInterrupt):
            self._welcome()
            console.answer()
            for line in typed_lines.edited_lines(self._options) if editing else typed_lines.piped_lines():
                try:
                    self._take_in(line)
                except KeyboardInterrupt:
                    if not editing:
                        raise
                    console.reply.error = "Stopped"
                console.answer()
                if self._leaving:
                    break
        console.referee.save()
        if lost := console.keeper.close():
            output.message(lost)
        elif not console.as_json:
            output.message(f"Saved. `fourplay resume{console.save_option}` carries on.")

    def _take_in(self, line: str) -> None:
        console = self.console
        if not (console.as_json or line.partition("#")[0].strip()):
            return
        choices, console.choices = console.choices, []
        with console.trying():
            numbers = {str(number): moves for number, moves in enumerate(choices, 1)}
            if line.strip() in numbers:
                console.referee.play(numbers[line.strip()])
            else:
                console.each_of(line, self._obey)

    def _obey(self, piece: str) -> None:
        if self._leaving:
            return
        console, (first, *rest) = self.console, piece.split()
        name = first.lower()
        if not (command := self._commands().get(name)):
            try:
                console.referee.move(piece)
            except MalformedMove as error:
                if console.as_json:
                    raise
                raise MalformedMove(f"{error}. `help` lists the commands") from None
        elif len(rest) > len(command.argument.split()) and ANY_NUMBER not in command.argument:
            raise MalformedMove(f"Type just `{f'{name} {command.argument}'.strip()}`")
        else:
            self._mention_word(name)
            command.run(*rest)

    def _commands(self) -> dict[str, Command]:
        """A new name must not have four letters, or it would stand in the way of a word."""
        console, referee, game = self.console, self.console.referee, self.console.session.game
        commands = {
            "hint": Command(self._hint, "nudge; again for more", "[move]"),
            ".": Command(lambda: referee.follow_coach().run(), "make the coach's move"),
            "moves": Command(self._moves, "every legal move"),
            "undo": Command(referee.undo, "take a move back"),
            "redo": Command(referee.redo, "make it again"),
            "restart": Command(self._restart, "back to the deal"),
            "rescue": Command(console.rescue, "back to a possible win"),
            "solve": Command(self._solve, "a win, seeing all cards", "[GOAL]" if game.results else ""),
            "review": Command(partial(reviews.look_back, console), "chances and mistakes"),
            "replay": Command(self._replay, "back to before move N", "N"),
            "resign": Command(referee.resign, "give the game up"),
            "result": Command(console.show_result, "a result to share"),
            "new": Command(self._new, "another deal", "[GAME] [N]"),
            "daily": Command(self._daily, "the deal of the day", "[DATE]"),
            "level": Command(self._level, "how much is shown", "[NAME]"),
            "stats": Command(lambda: self._say(records.stats_lines(console.style)), "wins and streaks"),
            "calendar": Command(self._calendar, "the daily deals", "[Y-M]"),
            "history": Command(
                lambda: self._say(records.history_lines(console.keeper.file)), "earlier games"
            ),
            "resume": Command(self._resume, "go back to game N", "N"),
            "show": Command(self._show, "draw the cards"),
            "rules": Command(self._rules, "how to play"),
            "help": Command(self._help),
            "?": Command(self._help),
        }
        if game.uses_words:
            commands["words"] = Command(self._words, "viable words, by spot", "[N]")
            commands["define"] = Command(self._define, "what it means", "WORD...")
            commands["allow"] = Command(self._allow, "accept a refused word", "WORD...")
            commands["wordbook"] = Command(self._word_book, "the words you have made")
        if game.has_hand:
            commands["hand"] = Command(referee.toggle_hand, "show it, for practice")
            commands["plans"] = Command(
                partial(hints.list_plans, console), "ways through the round", "WORD..."
            )
        if game.sequel:
            commands[game.sequel] = Command(lambda: self._deal(dealer.sequel(console.session)), "after a win")
        if console.session.deal.real:
            commands["correct"] = Command(self._correct, "mend a mistyped card", "c E...")
            commands["remember"] = Command(
                lambda name="mine": referee.remember_deck(name), "keep your deck", "NAME"
            )
        return commands | {"quit": Command(self._quit, "leave, with it saved"), "exit": Command(self._quit)}

    def _options(self) -> list[str]:
        return [*self.console.session.moves, *filter(str.isalpha, self._commands())]

    def _say(self, lines: list[str]) -> None:
        self.console.reply.lines += lines

    def _mention_word(self, name: str) -> None:
        """The player who types QUIT or UNDO may have meant the word that lies there."""
        session = self.console.session
        with suppress(MoveError):
            session.game.expand(session.state, f"spell {name}")
            self.console.tell(f"To build the word {name.upper()} instead, type `spell {name}`.")

    def _hint(self, typed: str = "") -> None:
        rung = next((rung for rung in RUNGS if rung == typed.lower()), None)
        if typed and not rung:
            raise MalformedMove(f"Type `hint` for the next step of help, or add {series(RUNGS, 'or')}")
        hints.climb(self.console, "move" if self.console.as_json and not rung else rung)

    def _words(self, spot: str = "") -> None:
        if spot not in ("", "1", "2", "3", "4"):
            raise MalformedMove("Type `words`, or name a spot from 1 to 4, as in `words 2`")
        hints.list_words(self.console, int(spot) if spot else None)

    def _define(self, *typed: str) -> None:
        if not typed:
            raise MalformedMove("Name the word, as in `define ibex`")
        lexicon = self.console.session.game.lexicon
        words = [lexicon.typed(word) for word in typed]
        self.console.reply.data["definitions"] = [definition_json(word, lexicon) for word in words]
        self._say([line for word in words for line in definition_lines(word, lexicon)])

    def _allow(self, *typed: str) -> None:
        words = [word for word in typed if word.lower() != "always"]
        self.console.referee.allow(" ".join(words), for_good=len(words) < len(typed))

    def _correct(self, *typed: str) -> None:
        """`correct c E` names a place. `correct E` mends the card that was typed last."""
        place = typed[0] if len(typed) > 1 else ""
        self.console.referee.correct(place, " ".join(typed[1:] if place else typed))

    def _moves(self) -> None:
        session = self.console.session
        self.console.reply.data["moves"] = session.moves
        self._say(solutions.in_rows(session.moves) or ["There is no move to make."])

    def _solve(self, goal: str | None = None) -> None:
        console = self.console
        goal = solutions.checked_goal(console.session.game, goal)
        solution = solutions.solved(console.referee, solutions.SECONDS, goal).solution
        console.reply.data |= solutions.as_json(solution)
        self._say(solutions.for_people(console.session, solution, goal))

    def _restart(self) -> None:
        self.console.referee.restart()
        self._show()

    def _replay(self, number: str = "") -> None:
        self.console.referee.replay(_number(number, "replay 12"))

    def _new(self, *wanted: str) -> None:
        names = [word for word in wanted if word[0].isalpha()]
        numbers = [_number(word, "new 12") for word in wanted if word not in names]
        request = dealer.following(
            self.console.session, game_named(names[-1]) if names else None, self._usual
        )
        self._deal(request._replace(number=numbers[-1], real=False) if numbers else request)

    def _daily(self, day: str = "") -> None:
        console, session = self.console, self.console.session
        when = clock.read_date(day) if day else clock.today()
        request = Request(type(session.game), day=when, manner=dealer.following(session).manner)
        console.referee.save()
        if not (begun := dealer.unfinished_first_try(request, console.keeper.file)):
            self._deal(request)
        elif begun.session and begun.session.id != session.id:
            self._go_to(console.keeper.open(begun.number))
        else:
            console.tell("This is today's deal. `resign` gives it up.")

    def _resume(self, number: str = "") -> None:
        self._go_to(self.console.keeper.open(_number(number, "resume 3")))

    def _deal(self, request: Request) -> None:
        self._go_to(dealer.deal(request, Listener(self.console.reply.warnings.append)))

    def _go_to(self, session: AnySession) -> None:
        if (materials := dealer.following(self.console.session).materials).given:
            self._usual = materials
        self.console.switch(session)
        self._welcome()

    def _level(self, name: str = "") -> None:
        referee = self.console.referee
        if name:
            referee.set_level(level_named(name))
        for level, summary in SUMMARIES.items():
            chosen = level == referee.adviser.shown.level
            self.console.tell(f"{'>' if chosen else ' '} {level:9}{summary}", "bold" if chosen else "dim")

    def _calendar(self, month: str | None = None) -> None:
        game, first = self.console.session.game, records.read_month(month)
        self._say(records.calendar_lines(type(game), first, self.console.style, "`daily DATE`"))

    def _word_book(self) -> None:
        self._say(records.word_book_lines(self.console.session.game.lexicon, self.console.style))

    def _show(self) -> None:
        self.console.reply.redraw = True

    def _rules(self) -> None:
        self.console.reply.data["rules"] = rules = self.console.session.game.rules()
        self._say(rules.splitlines())

    def _help(self) -> None:
        console, commands = self.console, self._commands()

        def entry(typed: str, meaning: str) -> str:
            return f" {console.style.paint(f'{typed:15}', 'cyan')}{meaning:24}"

        entries = [
            entry(f"{name} {each.argument}", each.meaning) for name, each in commands.items() if each.meaning
        ]
        half = (len(entries) + 1) // 2
        console.reply.data["commands"] = list(commands)
        self._say(["Moves (commas separate several):"])
        self._say([entry(*example).rstrip() for example in console.session.game.examples])
        self._say(["Commands:"])
        self._say([(a + b).rstrip() for a, b in zip_longest(entries[:half], entries[half:], fillvalue="")])

    def _quit(self) -> None:
        if self.console.as_json:
            raise MalformedMove("The dialogue ends when its input ends. To build a word, type spell first")
        self._leaving = True

    def _welcome(self) -> None:
        console, session = self.console, self.console.session
        self._show()
        console.referee.welcome()
        if session.deal.real and session.status == "playing":
            console.tell("Type cards when asked, and each move (`.` for the coach's). See `help`.", "dim")
        elif session.status == "playing":
            example, meaning = session.game.examples[0]
            console.tell(f"`{example}`: {meaning}.", "dim")
            console.tell("`help` lists the moves and commands; try `rules` and `hint` too.", "dim")


def _number(text: str, example: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 100):
        problem = f"{quoted(text)} is not a number. " if text else ""
        raise MalformedMove(f"{problem}Give a number, as in {example}")
    return int(text)
