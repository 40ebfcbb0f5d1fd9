"""A player's seat at one saved game. The prompt and the one-step commands both act through it."""

import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fourplay import files
from fourplay.cli import drawing, output
from fourplay.errors import AmbiguousMove, BadInput, MalformedMove, MoveError
from fourplay.games.base import Json, Move
from fourplay.games.four_play import FourPlay
from fourplay.session.saves import SaveFile
from fourplay.session.session import Session
from fourplay.session.share import share_text
from fourplay.text import counted, quoted, series

LINE_LIMIT = 10_000


@dataclass
class Reply:
    """The answer to one line or command, gathered so that the game is saved before any of it is printed."""

    error: str | None = None
    stopped_at: str | None = None  # Which of a line's several moves the error is about.
    data: Json = field(default_factory=dict)  # For scripts.
    lines: list[str] = field(default_factory=list)  # For people, under the table.
    warnings: list[str] = field(default_factory=list)
    table: bool = False


def _pieces(line: str) -> list[str]:
    """The moves or commands of a line. Commas separate them, and # starts a remark."""
    if len(line) > LINE_LIMIT:
        raise MalformedMove(f"The line is too long: the limit is {LINE_LIMIT:,} characters")
    found = [piece.strip() for piece in re.sub("#.*", "", line).split(",") if piece.strip()]
    if not found:
        raise MalformedMove("There is no move here: type one, or several with commas between them")
    return found


class Seat:
    def __init__(self, session: Session, file: SaveFile, *, as_json: bool, at_prompt: bool = False) -> None:
        self.session, self.file = session, file
        self.as_json, self.at_prompt = as_json, at_prompt
        self.style = output.style()
        self.reply = Reply()
        self.choices: list[list[Move]] = []  # Of a shorthand that had several meanings.
        self._drawn = self._picture()
        self._stored = self._snapshot() if file.holds(session) else None
        self._warned: list[str] = []

    def command(self, text: str) -> str:
        """A command as this player would type it."""
        return f"`{text}`" if self.at_prompt else f"`fourplay {text}`"

    def tell(self, text: str, *inks: str) -> None:
        self.reply.lines += [self.style.paint(line, *inks) for line in output.wrapped(text)]

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Turn a refusal into the reply's error. At the prompt, nothing that is typed ends the game."""
        try:
            yield
        except MoveError as error:
            self.reply.error = str(error)
            if isinstance(error, AmbiguousMove):
                self.choices = self.reply.data["choices"] = error.choices
        except BadInput as error:
            if not self.at_prompt:
                raise
            self.reply.error = str(error)

    def each_of(self, line: str, obey: Callable[[str], None]) -> None:
        pieces = _pieces(line)
        for piece in pieces:
            self.reply.stopped_at = piece if len(pieces) > 1 else None
            obey(piece)

    def move(self, text: str) -> None:
        self.session.move(text, for_people=not self.as_json)

    def undo(self) -> None:
        self.tell(f"Undid {', '.join(self.session.undo())}.")

    def redo(self) -> None:
        self.tell(f"Redid {', '.join(self.session.redo())}.")

    def restart(self) -> None:
        self.session.rewind()
        self.reply.table = True
        self.tell(f"Back at the deal. {self.command('redo')} steps through your moves again.")

    def replay(self, number: int) -> None:
        """Go back to just before a move, counted from 1."""
        if not 1 <= number <= self.session.cursor:
            made = counted(self.session.cursor, "move")
            raise BadInput(f"There is no move {number} to go back to: this game has had {made}.")
        self.tell(f"Back before move {number}, where you played {self.session.rewind(number - 1)[0]}.")

    def rescue(self) -> None:
        self.reply.data["undone"] = undone = self.session.rescue()
        if undone:
            self.tell(
                f"Undid {counted(len(undone), 'move')}, back to the last position known to be winnable."
            )
        else:
            self.tell(
                "The game is won." if self.session.status == "won" else "This position can still be won."
            )

    def store(self) -> bool:
        """Save the game if it has changed, and say whether it is now safe."""
        if self._stored != self._snapshot():
            warnings = self.file.save(self.session)
            self.reply.warnings += [warning for warning in warnings if warning not in self._warned]
            self._warned = warnings
            if self.file.holds(self.session):
                self._stored = self._snapshot()
        return self._stored == self._snapshot()

    def answer(self, *, save: bool = True) -> bool:
        """Save, print the reply, and say whether all was accepted."""
        if save and not self.store() and not self.at_prompt:
            self.reply.warnings.append(
                "The next command will not know of this one. `fourplay play` needs no save."
            )
        reply, self.reply = self.reply, Reply()
        if self.as_json:
            output.json_line(self._as_json(reply))
        elif lines := self._for_people(reply):
            output.result(*lines)
        self._drawn = self._picture()
        for warning in reply.warnings:
            output.message(warning)
        if reply.error and not self.as_json:
            output.message(self._refusal(reply))
        return reply.error is None

    def _as_json(self, reply: Reply) -> Json:
        session = self.session
        content: Json = {"ok": reply.error is None} | ({"error": reply.error} if reply.error else {})
        content |= {"view": session.view.to_json(), "deal": session.deal.number} | reply.data
        if session.deal.daily and session.status != "playing":
            content["share"] = share_text(session)
        return content | ({"warnings": reply.warnings} if reply.warnings else {})

    def _for_people(self, reply: Reply) -> list[str]:
        if not reply.table and self._drawn == self._picture():
            return reply.lines
        over = self._ending() if self.session.status != "playing" else []
        return [*[""] * self.at_prompt, *drawing.draw(self.session, self.style), *reply.lines, *over]

    @property
    def save_option(self) -> str:
        """What a suggested command must end with to reach this game."""
        return "" if self.file.is_default else f" --save {shlex.quote(files.shown(self.file.path))}"

    def _ending(self) -> list[str]:
        session, won = self.session, self.session.status == "won"
        offers = ["review", "new"] if won else ["undo", "restart", "rescue", "review", "new"]
        offer = f"Type {series((f'`{name}`' for name in offers), 'or')}."
        if not self.at_prompt:
            offer = f"Next: fourplay {' | '.join(offers)} {session.game.name}"
        lines = [self.style.paint(drawing.ending(session), "bold", "green" if won else "yellow")]
        if session.deal.daily:
            result = share_text(session)
            lines += self.style.pick(result, result.replace("■", "#").replace("□", "-")).splitlines()
        if won and isinstance(session.game, FourPlay):
            from_here = f"new baseball --from current{self.save_option}"
            onward = self.command("baseball" if self.at_prompt else from_here)
            lines.append(f"{onward} takes these 13 words on to Baseball.")
        return [*lines, offer]

    def _refusal(self, reply: Reply) -> str:
        error = str(reply.error)
        if self.at_prompt and self.choices:
            numbered = (f"{number}) {', '.join(moves)}" for number, moves in enumerate(self.choices, 1))
            return f"{error.partition(':')[0]}? Type its number.\n  {'   '.join(numbered)}"
        where = f"Stopped at {quoted(reply.stopped_at)}. " if reply.stopped_at else ""
        return where + error + "." * (not error.endswith((".", "?")))

    def _picture(self) -> object:
        return self.session.state, self.session.open_hand

    def _snapshot(self) -> object:
        session = self.session
        flags = (session.assisted, session.open_hand, session.auto_take)
        return session.id, session.cursor, tuple(session.steps), flags
