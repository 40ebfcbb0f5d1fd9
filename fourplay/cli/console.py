"""A referee's answers as text or JSON. The prompt and the one-step commands both speak through here."""

import re
import shlex
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from fourplay import storage
from fourplay.cli import drawing, results
from fourplay.cli import old_output as output
from fourplay.errors import AmbiguousMove, BadInput, MalformedMove, MoveError, NotInList
from fourplay.games import GAMES
from fourplay.games.base import Json, Move
from fourplay.session import hindsight, settings
from fourplay.session.keeper import Keeper
from fourplay.session.news import News
from fourplay.session.referee import Referee
from fourplay.session.result import Result, result_of
from fourplay.session.session import AnySession
from fourplay.text import capitals, quoted, series
from fourplay.words.lexicon import Lexicon

LINE_LIMIT = 10_000


@dataclass
class Reply:
    """The answer to one line or command, gathered so that the game is saved before any of it is printed."""

    error: str | None = None
    stopped_at: str | None = None  # Which of a line's several moves the error is about.
    data: Json = field(default_factory=dict)  # For scripts.
    lines: list[str] = field(default_factory=list)  # For people, under the cards.
    warnings: list[str] = field(default_factory=list)
    redraw: bool = False
    lost: bool = False  # The step could not be saved, so there is nothing true to draw.


def _pieces(line: str) -> list[str]:
    """The moves or commands of a line. Commas separate them, and # starts a comment."""
    if len(line) > LINE_LIMIT:
        raise MalformedMove(f"The line is too long: the limit is {LINE_LIMIT:,} characters")
    found = [piece.strip() for piece in re.sub("#.*", "", line).split(",") if piece.strip()]
    if not found:
        raise MalformedMove("There is no move here: type one, or several with commas between them")
    return found


class Console:
    def __init__(
        self,
        session: AnySession,
        keeper: Keeper,
        *,
        as_json: bool,
        at_prompt: bool = False,
        suggest: Lexicon | None = None,
    ) -> None:
        self.keeper, self.as_json, self.at_prompt = keeper, as_json, at_prompt
        self.style = output.style()
        options, warnings = settings.load()
        self.referee = Referee(session, keeper, options, for_people=not as_json, suggest=suggest)
        self.reply = Reply(warnings=[] if as_json else warnings)
        self.choices: list[list[Move]] = []  # Of a shorthand that had several meanings.
        self._drawn = self._picture()
        self._studying = session.game.is_studied(session.view)

    @property
    def session(self) -> AnySession:
        return self.referee.session

    @property
    def save_option(self) -> str:
        """What a suggested command must end with to reach this game."""
        file = self.keeper.file
        return "" if file.is_default else f" --save {shlex.quote(storage.shown(file.path))}"

    def command(self, text: str) -> str:
        """A command as this player would type it."""
        return f"`{text}`" if self.at_prompt else f"`fourplay {text}{self.save_option}`"

    def tell(self, text: str, *inks: str) -> None:
        self.reply.lines += self.style.painted_lines(text, *inks)

    def switch(self, session: AnySession) -> None:
        self.reply.warnings += [text for kind, text in self.referee.news() if kind == "warning"]
        self.referee = self.referee.for_game(session)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Turn a refusal into the reply's error. At the prompt, nothing that is typed ends the game."""
        try:
            yield
        except MoveError as error:
            self.reply.error = str(error)
            if isinstance(error, AmbiguousMove):
                self.choices = self.reply.data["choices"] = error.choices
            if isinstance(error, NotInList) and not self.as_json:
                allow = "allow" if self.at_prompt else f"allow {capitals(error.word)}"
                for_good = f"{allow} {'always' if self.at_prompt else '--always'}"
                self.reply.error += f". {self.command(allow)} accepts it in this game, `{for_good}` for good"
        except BadInput as error:
            if not self.at_prompt:
                raise
            self.reply.error = str(error)

    def each_of(self, line: str, obey: Callable[[str], None]) -> None:
        pieces = _pieces(line)
        for piece in pieces:
            self.reply.stopped_at = piece if len(pieces) > 1 else None
            obey(piece)

    def rescue(self) -> None:
        undone, better = hindsight.rescue(self.referee).run()
        self.reply.data |= {"undone": undone, "better": better}

    def rated_result(self) -> Result:
        with output.progress("Reviewing") as advance:
            return hindsight.result(self.referee, advance).run()

    def show_result(self) -> None:
        result = self.rated_result()
        self.reply.data["result"] = self.written(result.to_json())
        self.reply.lines += results.in_full(result, self.session.game.lexicon, self.style, to_share=True)

    def written(self, content: Json) -> Json:
        return dict(output.as_written(content, self.session.game.lexicon))

    def answer(self) -> bool:
        """Save, print the reply, and say whether all was accepted."""
        news = self.referee.news()
        lines = [] if self.as_json or self.reply.lost else self._for_people(news)
        reply, self.reply = self.reply, Reply()
        reply.warnings += [text for kind, text in (*news, *self.referee.news()) if kind == "warning"]
        if self.as_json:
            output.json_line(self._as_json(reply, news))
        elif lines:
            output.result(*map(self.style.showable, lines))
        self._drawn = self._picture()
        for warning in reply.warnings:
            output.message(warning)
        if reply.error and not self.as_json:
            output.message(self._refusal(reply))
        return reply.error is None

    def _as_json(self, reply: Reply, news: list[News]) -> Json:
        session = self.session
        content: Json = {"ok": reply.error is None}
        if reply.error:
            content["error"] = reply.error
        content |= {"view": session.view.to_json(), "deal": session.deal.number} | reply.data
        if session.deal.real:
            content |= {"asks": session.asks, "notes": [text for kind, text in news if kind != "warning"]}
        if session.deal.daily and session.status != "playing":
            content["share"] = result_of(session).share()
        if reply.warnings:
            content["warnings"] = reply.warnings
        return content

    def _for_people(self, news: list[News]) -> list[str]:
        session, reply = self.session, self.reply
        said = [line for each in news for line in self._news_lines(each)] + reply.lines
        if not reply.redraw and self._drawn == self._picture():
            return said
        scene = self.referee.scene()
        was_studying, self._studying = self._studying, session.game.is_studied(scene.view)
        if was_studying and not (self._studying or scene.open_hand):
            output.clear_screen()  # The words to study would still be in sight above the cards.
        lines = [*drawing.draw(scene, self.style), *said]
        if scene.question:
            lines += self.style.painted_lines(scene.question, "bold", "cyan")
        elif session.status != "playing":
            lines += self._ending()
        return ["", *lines] if self.at_prompt else lines

    def _news_lines(self, news: News) -> list[str]:
        match news.kind:
            case "gain":
                return self.style.painted_lines(news.text, "green")
            case "meaning" | "note" | "reminder":
                return self.style.painted_lines(news.text)
            case "deck":
                return self.style.painted_lines(f"{news.text} At the prompt, type `remember NAME`.", "yellow")
            case "fatal":
                self.reply.warnings.append(f"{news.text} {self.command('undo')} takes the move back.")
        return []

    def _ending(self) -> list[str]:
        session, won = self.session, self.session.status == "won"
        # A lost game is often undone at once, so it is not worth the wait for its rating.
        result = self.rated_result() if won or session.resigned else result_of(session)
        lines = self.style.painted_lines(self.referee.ending(), "bold", "green" if won else "yellow")
        if won or session.resigned or session.deal.daily:
            lines += results.in_full(
                result, session.game.lexicon, self.style, to_share=bool(session.deal.daily)
            )
        steps: list[str] = [*self.referee.next_steps()]
        if sequel := "sequel" in steps and session.game.sequel:
            steps.remove("sequel")
            onward = sequel if self.at_prompt else f"new {sequel} --from current"
            lines.append(f"{self.command(onward)} takes these 13 words on to {GAMES[sequel].title}.")
        if self.at_prompt:
            from fourplay.session.totals import invitation

            offer = f"Type {series((f'`{name}`' for name in [*steps, 'daily']), 'or')}."
            return [*lines, *output.wrapped(f"{invitation(session.game.name)} {offer}".lstrip())]
        return [*lines, f"Next: fourplay {' | '.join(steps)} {session.game.name}"]

    def _refusal(self, reply: Reply) -> str:
        error = str(reply.error)
        if self.at_prompt and self.choices:
            question, answers = self.session.game.choice_labels(self.session.state, self.choices)
            numbered = (f"  {number}) {answer}" for number, answer in enumerate(answers, 1))
            return "\n".join([f"{question} Type its number.", *numbered])
        if reply.stopped_at:
            error = f"Stopped at {quoted(reply.stopped_at)}. {error}"
        return error if error.endswith((".", "?")) else f"{error}."

    def _picture(self) -> object:
        session = self.session
        return session.id, session.state, session.resigned, session.manner, self.referee.adviser.shown
