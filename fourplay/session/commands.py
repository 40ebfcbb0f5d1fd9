"""The table of commands. Calling one on a `Midend` gives a `Reply`, and never raises a FourplayError.

>>> midend = Midend(saving=False)
>>> deal(midend, Request(GAMES["four-play"], number=1)).scene.layout["1"]
('B',)
>>> print(obey(midend, "14, c2, tomb").notes[0])
Took TOMB.

A command's positional parameters are words as a player types them. A cancelled search raises OutOfBudget.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any, Concatenate, Generic, Literal, ParamSpec

from fourplay import storage
from fourplay.errors import BadInput, FourplayError, IllegalMove, MalformedMove, MoveError, Remedy
from fourplay.games import GAMES, game_named
from fourplay.games.base import AnyGame, Json, Move, Place, notation
from fourplay.session import address as addresses
from fourplay.session import clock, dealer, hints, play, rating, real_deck, records, solving
from fourplay.session import result as results
from fourplay.session import retry as retries
from fourplay.session import review as reviews
from fourplay.session.answers import Answer, Line, definitions
from fourplay.session.dealer import Request
from fourplay.session.help import LEVEL_AIDS, LEVEL_SUMMARIES, RUNGS, Rung, level_named
from fourplay.session.lessons import Lesson
from fourplay.session.lobby import lobby
from fourplay.session.midend import Midend
from fourplay.session.reply import Reply, gather
from fourplay.session.session import AnySession, GameOptions
from fourplay.text import counted, quoted, series
from fourplay.words.lexicon import Lexicon

P = ParamSpec("P")
Body = Callable[Concatenate[Midend, P], Answer | None]

LINE_LIMIT = 10_000
GAMES_LISTED = 16
DURING_A_RETRY = ("retry", "hint", "show", "moves", "help", "quit")
NO_OPTIONS = GameOptions()


@dataclass(frozen=True)
class Command(Generic[P]):
    body: Body[P]
    usage: str  # What may follow the name: "N", "[GAME]", or "WORD..." for any number.
    # "step" is quick, and keeps other copies from writing meanwhile. "search" may be slow. "look" is neither.
    pace: Literal["step", "search", "look"]
    suits: Callable[[AnySession], bool] | None  # Which games have it. With None it needs no game.
    ready: Callable[[Midend], object]  # Whether it would do anything now.
    aside: bool  # It is not about the cards. Its scene has no aids, so nothing counts as help given.

    @property
    def name(self) -> str:
        return self.body.__name__

    @property
    def meaning(self) -> str:
        return (self.body.__doc__ or "").splitlines()[0]

    def __call__(self, midend: Midend, /, *args: P.args, **kwargs: P.kwargs) -> Reply:
        with midend.mutex, storage.locked() if self.pace == "step" and midend.saving else nullcontext():
            error = None
            try:
                self.run(midend, *args, **kwargs)
            except FourplayError as raised:
                error = raised
            reply = gather(midend, with_aids=not self.aside)
            actions = [name for name, command in COMMANDS.items() if command.is_ready(midend)]
            return replace(reply, error=error, actions=actions)

    def run(self, midend: Midend, /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Do it as a part of another command."""
        if self.suits and not self.suits(session := midend.session):
            raise IllegalMove(
                f"This game ({session.game.title}, {session.deal.name}) has no use for {self.name}"
            )
        if self._must_wait(midend):
            raise IllegalMove(f"A mistake is being tried again, so {self.name} must wait", retries.BACK)
        if answer := self.body(midend, *args, **kwargs):
            midend.answers.append(answer)
        if midend.lesson:
            midend.lesson.keep_to(midend.session)
        midend.told = min(midend.told, midend.current.cursor) if midend.current else 0

    def is_ready(self, midend: Midend) -> bool:
        return self.suits is None or bool(
            midend.current
            and self.suits(midend.current)
            and not self._must_wait(midend)
            and self.ready(midend)
        )

    def _must_wait(self, midend: Midend) -> bool:
        """Would it act on the game behind a second try?"""
        about_the_game = self.suits and self.name in COMMANDS
        return bool(midend.second_try and about_the_game and self.name not in DURING_A_RETRY)

    def checked(self, words: Sequence[str]) -> Sequence[str]:
        """Refuse words that do not fit the usage."""
        parts = self.usage.split()
        least, most = (
            sum(not part.startswith("[") for part in parts),
            len(words) if "..." in self.usage else len(parts),
        )
        if not least <= len(words) <= most:
            raise BadInput("", Remedy("Type it like this", self.name, tuple(parts)))
        return words


COMMANDS: dict[str, Command[...]] = {}  # Those that can be typed, by name.
ALIASES = {".": "follow", "?": "help", "exit": "quit", "history": "games"}


def _any_game(session: AnySession) -> bool:
    return True


def _with_words(session: AnySession) -> bool:
    return session.game.uses_words


def _with_a_hand(session: AnySession) -> bool:
    return session.game.has_hand


def _with_real_cards(session: AnySession) -> bool:
    return session.deal.real


def _playing(midend: Midend) -> bool:
    return midend.on_table.status == "playing"


def _can_undo(midend: Midend) -> object:
    """A move, a resignation, or a suit of the deck that is being typed."""
    return (
        midend.session.cursor
        or midend.session.resigned
        or (midend.deck_answers and midend.deck_answers.suits)
    )


def _can_look_back(midend: Midend) -> bool:
    return midend.session.all_known and midend.session.cursor > 0


def command(
    usage: str = "",
    pace: Literal["step", "search", "look"] = "step",
    suits: Callable[[AnySession], bool] | None = _any_game,
    ready: Callable[[Midend], object] = bool,
    *,
    typed: bool = True,
    aside: bool = False,
) -> Callable[[Body[P]], Command[P]]:
    """Make a command of a function. One that is not `typed` takes values, and only code can call it.

    A new name must not have four letters, or it would stand in the way of a word at the prompt.
    """

    def register(body: Body[P]) -> Command[P]:
        made = Command(body, usage, pace, suits, ready, aside)
        if typed:
            COMMANDS[made.name] = made
        return made

    return register


# Reading a line.


@dataclass(frozen=True, kw_only=True)
class Farewell(Answer):
    """The player wants to leave."""


def obey(midend: Midend, line: str, *, moves_only: bool = False, auto_take: bool | None = None) -> Reply:
    """Do a line of moves and commands, with commas between. When one is refused, those before it stand."""
    reached: list[str] = []
    reply = (_obey_moves if moves_only else _obey_line)(midend, line, reached, auto_take)
    return replace(reply, stopped_at=reached[-1]) if reply.error and reached and "," in line else reply


def _obey(
    midend: Midend, line: str, reached: list[str], auto_take: bool | None, each: Callable[[Midend, str], None]
) -> None:
    if len(line) > LINE_LIMIT:
        raise MalformedMove(f"The line is too long: the limit is {LINE_LIMIT:,} characters")
    if not (pieces := [piece.strip() for piece in re.sub("#.*", "", line).split(",") if piece.strip()]):
        raise MalformedMove("There is no move here: type one, or several with commas between them")
    midend.session.set_options(GameOptions(auto_take).over(midend.session.options))
    if midend.deck_answers and real_deck.is_suit(line) and line.split()[0].lower() not in COMMANDS:
        pieces = [line]
    for piece in pieces:
        reached.append(piece)
        each(midend, piece)
        if any(isinstance(answer, Farewell) for answer in midend.answers):
            return


@command(typed=False)
def _obey_moves(midend: Midend, line: str, reached: list[str], auto_take: bool | None) -> None:
    _obey(midend, line, reached, auto_take, play.move)


@command(pace="search", typed=False)
def _obey_line(midend: Midend, line: str, reached: list[str], auto_take: bool | None) -> None:
    _obey(midend, line, reached, auto_take, _obey_piece)


def _obey_piece(midend: Midend, piece: str) -> None:
    session, (first, *words) = midend.session, piece.split()
    found = COMMANDS.get(ALIASES.get(name := first.lower(), name))
    if piece in map(str, range(1, len(midend.findings.choices) + 1)):
        choose.run(midend, int(piece))
    elif found and (found.suits is None or found.suits(session)):
        with suppress(MoveError):  # Whoever types QUIT or UNDO may have meant the word that lies there.
            session.game.expand(session.state, f"spell {name}")
            if play.may_type_words(midend):
                midend.tell(f"To build the word {name.upper()} instead, type `spell {name}`.")
        found.run(midend, *found.checked(words))
    else:
        try:
            play.move(midend, piece)
        except MalformedMove as error:
            if found:
                found.run(midend)  # It raises the error that this game has no use for it.
            more = [Remedy("See the commands", "help")] if midend.for_people else []
            raise MalformedMove(error.problem, *error.remedies, *more) from None


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 100):
        raise BadInput(f"{quoted(text)} is not a number.", Remedy("Give one such as 12"))
    return int(text)


def _game_and_rest(midend: Midend, words: Sequence[str]) -> tuple[type[AnyGame], str]:
    """Split words such as "hot 12". The game is by default the one in play, or else the first."""
    names, rest = (
        [word for word in words if word[:1].isalpha()],
        [word for word in words if not word[:1].isalpha()],
    )
    rules = type(midend.current.game) if midend.current else next(iter(GAMES.values()))
    return game_named(names[-1]) if names else rules, rest[-1] if rest else ""


# Moving.


@command(typed=False)
def move(midend: Midend, text: str) -> None:
    """One move or shorthand, or the real cards that were asked for."""
    play.move(midend, text)


@command(typed=False)
def make(midend: Midend, *moves: Move) -> None:
    """Moves of the scene, made as one."""
    play.make(midend, moves)


@command(typed=False)
def point(midend: Midend, source: Place, target: Place, depth: int = 0) -> None:
    """Carry the cards at one place to another, or say why they cannot go there."""
    session = midend.on_table
    play.make(midend, session.game.pointed(session.state, source, target, depth))


@command(typed=False)
def spell(midend: Midend, *places: Place) -> None:
    """Make a word of the cards at these places, in this order."""
    play.spell(midend, places)


@command(typed=False)
def choose(midend: Midend, number: int) -> None:
    """One of the last reply's choices, counted from 1."""
    if not 1 <= number <= len(ways := midend.findings.choices):
        raise IllegalMove(f"There is no choice {number}")
    play.make(midend, ways[number - 1])


@command(pace="look")
def show(midend: Midend) -> Answer:
    """Draw the cards."""
    return Answer(with_cards=True)


@command(pace="look", ready=_playing)
def moves(midend: Midend) -> Answer:
    """Every legal move."""
    legal = midend.on_table.moves
    lines = [Line(row, tone="verbatim") for row in solving.in_rows(legal)]
    return Answer(lines=lines or [Line("There is no move to make.")], data={"moves": list(map(str, legal))})


@command(ready=_can_undo)
def undo(midend: Midend) -> None:
    """Take a move back."""
    if (answers := midend.deck_answers) and answers.suits:
        midend.deck_answers = answers._replace(suits=answers.suits[:-1])
        return
    undone = midend.session.undo()
    midend.tell(f"Undid {notation(undone)}." if undone else "You play on after all.")


@command(ready=lambda midend: midend.session.steps[midend.session.cursor :])
def redo(midend: Midend) -> None:
    """Make it again."""
    midend.tell(f"Redid {notation(midend.session.redo())}.")


@command(ready=lambda midend: midend.session.cursor)
def restart(midend: Midend) -> Answer:
    """Back to the deal."""
    midend.session.rewind()
    midend.tell("Back at the deal.", Remedy("Step through your moves again", "redo"))
    return Answer(with_cards=True)


@command("N", ready=lambda midend: midend.session.cursor)
def replay(midend: Midend, move_number: str) -> None:
    """Back to before move N."""
    session, number = midend.session, _number(move_number)
    if not 1 <= number <= session.cursor:
        raise BadInput(
            f"There is no move {number} to go back to: this game has had {counted(session.cursor, 'move')}."
        )
    midend.tell(f"Back before move {number}, where you played {session.rewind(number - 1)[0]}.")


@command(pace="search", ready=_can_look_back)
def rescue(midend: Midend) -> Answer:
    """Back to a possible win."""
    return solving.rescue(midend)


@command(ready=_playing)
def resign(midend: Midend) -> None:
    """Give the game up."""
    session = midend.session
    session.resign()
    midend.deck_answers = None
    solutions = midend.analyst.solutions(session.states[0])  # The result of a puzzle shows them.
    if missed := set(chain(*solutions)).difference(session.progress.words):
        session.note_help("word", sorted(missed))
        reviews.keep_missed(midend, missed)


@command("[WORD] [always]", suits=_with_words, ready=lambda midend: midend.findings.refused)
def allow(midend: Midend, *words: str) -> None:
    """Accept a refused word."""
    named = [word for word in words if word.lower() != "always"]
    play.allow(midend, " ".join(named), for_good=len(named) < len(words))


@command(suits=_with_a_hand, ready=_playing)
def hand(midend: Midend) -> None:
    """Show or hide the hand."""
    options = midend.session.options
    midend.session.set_options(options._replace(open_hand=not options.open_hand))


@command("[PLACE] CARD...", suits=_with_real_cards, ready=lambda midend: not midend.deck_answers)
def correct(midend: Midend, *words: str) -> None:
    """Mend a mistyped card."""
    place = words[0] if len(words) > 1 else ""
    play.correct(midend, place, " ".join(words[1:] if place else words))


@command("[NAME] [CHILIES...]", suits=_with_real_cards, ready=lambda midend: midend.session.deck_can_be_kept)
def remember(midend: Midend, name: str = real_deck.NAME, *chilies: str) -> None:
    """Keep your real deck."""
    real_deck.remember(midend, name, "".join(chilies))


# Help.


@command("[STEP]", "search", ready=_playing)
def hint(midend: Midend, step: str = "") -> Answer | None:
    """A nudge; again for more."""
    if midend.second_try:
        retries.reveal(midend, midend.second_try)
        return None
    rung = next((rung for rung in RUNGS if rung == step.lower()), None)
    if step and not rung:
        raise MalformedMove(f"The steps of help are {series(RUNGS)}", Remedy("Take the next one", "hint"))
    return hints.advise(midend, rung)


@command(pace="search", ready=lambda midend: _playing(midend) and not midend.session.asks)
def follow(midend: Midend) -> None:
    """Make the coach's move."""
    advice = hints.climb(midend, "move")
    if advice.move is None:
        midend.findings.advice = None  # The error says it, so the scene need not.
        raise IllegalMove(advice.text)
    play.make(midend, [advice.move])
    midend.tell(f"Played the coach's move, {advice.move}.")


@command("[N]", "search", ready=lambda midend: _playing(midend) and _with_words(midend.session))
def words(midend: Midend, spot: str = "") -> Answer:
    """Viable words, by spot."""
    if spot not in ("", "1", "2", "3", "4"):
        raise MalformedMove("", Remedy("Name a spot from 1 to 4", "words", ("2",)))
    return hints.list_words(midend, int(spot) if spot else None)


@command("[WORD...]", "search", _with_a_hand, _playing)
def plans(midend: Midend, *words: str) -> Answer:
    """Ways through the round."""
    return hints.list_plans(midend, words)


@command("WORD...", "look", suits=None, aside=True)
def define(midend: Midend, *words: str, request: Request | None = None) -> Answer:
    """What it means."""
    midend.session_if_any()
    return definitions(words, _lexicon(midend, request))


@command("[GOAL]", "search", ready=lambda midend: midend.session.all_known)
def solve(midend: Midend, goal: str | None = None, *, seconds: float = solving.SOLVE_SECONDS) -> Answer:
    """Search for a win."""
    return solving.solve(midend, goal, seconds)


@command(pace="search", ready=_can_look_back)
def review(midend: Midend) -> Answer:
    """Chances and mistakes."""
    return reviews.review(midend)


@command("[N] [MOVE...]", "search", reviews.can_retry, _can_look_back)
def retry(midend: Midend, move_number: str = "", *move: str) -> None:
    """Try a mistake again."""
    tried = retries.begin(midend, _number(move_number) if move_number else None)
    if move:
        play.move(midend, " ".join(move))
    else:
        retries.ask(midend, tried)


@command(pace="search")
def result(midend: Midend) -> Answer:
    """A result to share."""
    return results.rated_result(midend)


@command(pace="search", typed=False)
def think(midend: Midend) -> None:
    """Work out one more aid, or else the rating so far.

    A front end calls it, in the background, while its scene is `thinking`.
    """
    if search := hints.next_aid(midend):
        midend.search(search)
    else:
        rating.rate_so_far(midend)


@command(pace="search", suits=None, typed=False)
def hint_for(midend: Midend, request: Request, rung: Rung | None, spot: int | None) -> Answer:
    """Help with the position in a request. No game is saved."""
    return hints.for_position(
        midend, midend.dealer().game(request._replace(real=True)), request.position or {}, rung, spot
    )


@command(pace="search", suits=None, typed=False)
def plan(midend: Midend, request: Request, goal: str | None, seconds: float) -> Answer:
    """Order the words that a request has `typed`, or else the saved game's, so that Baseball can be won."""
    request = request if request.typed else play.stack_request(midend.session)
    return solving.plan(midend, midend.dealer().game(request), request.typed or "", goal, seconds)


# Other games.


@command(pace="search", suits=None, typed=False)
def deal(midend: Midend, request: Request) -> None:
    """A new game."""
    play.deal(midend, request)


@command(pace="search", suits=None, typed=False)
def watch(midend: Midend, request: Request) -> None:
    """A game for the solver or the coach to play. Its help counts for any game of the same cards."""
    play.deal(midend, request)
    midend.watched = True


@command(pace="search", suits=None, typed=False)
def watch_line(midend: Midend, game: AnyGame, number: int, line: Sequence[Move]) -> None:
    """Count a winning line that a survey prints as help, in the same way."""
    watch.run(
        midend,
        Request(
            type(game),
            number,
            words=game.lexicon if game.uses_words else None,
            deck=game.deck if game.uses_words else None,
        ),
    )
    solving.note_line(midend.session, line)


@command(pace="look", suits=None, typed=False)
def begin(midend: Midend, session: AnySession) -> None:
    """Play a game that is made already."""
    play.begin(midend, session)


def next_request(midend: Midend, rules: type[AnyGame]) -> Request:
    """What `new` would deal: a random deal, like the game in play."""
    return dealer.following(midend.current, rules, midend.word_game) if midend.current else Request(rules)


@command("[GAME] [N]", "search", suits=None)
def new(midend: Midend, *words: str) -> None:
    """Another deal."""
    rules, number = _game_and_rest(midend, words)
    request = next_request(midend, rules)
    play.deal(midend, request._replace(number=_number(number), real=False) if number else request)


@command("[GAME] [DATE]", "search", suits=None)
def daily(midend: Midend, *words: str, options: GameOptions = NO_OPTIONS) -> Answer:
    """The deal of the day."""
    rules, day = _game_and_rest(midend, words)
    options = options.over(next_request(midend, rules).options)
    play.deal_daily(midend, rules, clock.read_date(day) if day else clock.today(), options)
    return Answer(with_cards=True)


@command(pace="look", suits=lambda session: not session.deal.real)
def again(midend: Midend) -> None:
    """The same cards afresh."""
    play.begin(midend, dealer.again(midend.session))


@command(
    pace="search",
    suits=lambda session: bool(session.game.sequel),
    ready=lambda midend: midend.session.status == "won",
)
def baseball(midend: Midend) -> None:
    """Go on after a win."""
    play.deal(midend, dealer.sequel(midend.session))


@command(
    pace="search",
    suits=lambda session: session.game.dealt_as_words or bool(session.game.sequel),
    ready=lambda midend: midend.session.game.dealt_as_words or midend.session.status == "won",
)
def reorder(midend: Midend) -> None:
    """Winnable Baseball."""
    play.reorder(midend)


@command("[N]", "look", suits=None)
def resume(midend: Midend, number: str = "", *, options: GameOptions = NO_OPTIONS) -> Answer:
    """Go back to game N."""
    play.resume(midend, _number(number) if number else None, options)
    return Answer(with_cards=True)


@command(pace="search", suits=None, typed=False)
def visit(midend: Midend, address: str) -> None:
    """The game of a deal's address, such as "hot/7": the one that was begun, or else a new one."""
    addresses.visit(midend, address)


@command(pace="look", suits=None, typed=False, aside=True)
def first_screen(midend: Midend) -> Answer:
    """Today's deals and the game in play. It ends a lesson."""
    return lobby(midend)


# Lessons.


@command(pace="look", suits=None, typed=False)
def learn(midend: Midend, lesson: Lesson) -> None:
    """Set the game aside for one of the LESSONS. Any move but the scene's `advised` one is then refused."""
    midend.start_lesson(lesson)


@command(pace="look", suits=None, typed=False, aside=True)
def leave_lesson(midend: Midend) -> None:
    """Go back to the game that was set aside. Nothing of the lesson is kept."""
    midend.end_lesson()


@command(typed=False)
def play_on(midend: Midend) -> None:
    """Make the lesson's game the saved game."""
    midend.session.set_options(GameOptions(auto_take=midend.settings.auto_take))
    play.begin(midend, midend.session)


# Settings and records.


@command("[NAME]", "look", suits=None)
def level(midend: Midend, name: str = "") -> Answer:
    """How much is shown."""
    midend.session_if_any()
    if name:
        play.change_settings(midend, LEVEL_AIDS[level_named(name)]._asdict())
    now = midend.aids.level
    lines = [
        Line(summary, f"{'>' if each == now else ' '} {each}", "heading" if each == now else "quiet")
        for each, summary in LEVEL_SUMMARIES.items()
    ]
    return Answer(lines=lines, data={"level": now})


@command(pace="look", suits=None, typed=False, aside=True)
def configure(midend: Midend, /, **changes: Any) -> None:
    """Change some of the settings."""
    play.change_settings(midend, changes)


@command("[all]", "look", suits=None, aside=True)
def games(midend: Midend, every: str = "", *, first: int = 0, count: int = GAMES_LISTED) -> Answer:
    """Your earlier games."""
    return records.game_list(
        midend.file.first_path, first, count if midend.for_people and not every else None
    )


@command(pace="look", suits=None, aside=True)
def stats(midend: Midend) -> Answer:
    """Wins and streaks."""
    return records.statistics()


@command("[GAME] [Y-M]", "look", suits=None, aside=True)
def calendar(midend: Midend, *words: str) -> Answer:
    """The daily deals."""
    rules, month = _game_and_rest(midend, words)
    return records.month(rules, clock.read_month(month) if month else clock.today().replace(day=1))


@command("[all]", "search", suits=None, aside=True)
def wordbook(midend: Midend, every: str = "", *, request: Request | None = None) -> Answer:
    """The words you have made."""
    lexicon = _lexicon(midend, request)
    return midend.search(lambda _: records.word_book(lexicon, every_meaning=bool(every)))


def _lexicon(midend: Midend, request: Request | None) -> Lexicon:
    """The list that a request names, or else that of the game in play, or else the player's usual one."""
    if request is None and midend.current and midend.current.game.uses_words:
        return midend.current.game.lexicon
    return midend.dealer().game((request or Request(GAMES["four-play"]))._replace(practice=True)).lexicon


@dataclass(frozen=True, kw_only=True)
class Rules(Answer):
    """The lines are wrapped for a terminal. An indented one starts with a term, and two spaces follow it."""


@command("[GAME]", "look", suits=None, aside=True)
def rules(midend: Midend, *name: str) -> Answer:
    """How to play."""
    game = game_named(name[0]) if name else _game_and_rest(midend, ())[0]
    text = game.rules()
    lines = [Line(row, tone="verbatim") for row in text.splitlines()]
    if midend.current is None:  # In a game, `help` gives the moves.
        lines += [Line(""), *(Line(meaning, typed) for typed, meaning in game.examples)]
    data: Json = {"game": game.name, "title": game.title, "rules": text, "notation": dict(game.examples)}
    return Rules(lines=lines, data=data)


@dataclass(frozen=True, kw_only=True)
class CommandList(Answer):
    """The lines give the moves."""

    commands: Mapping[str, str]  # What to type, and what it does.


@command(pace="look")
def help(midend: Midend) -> Answer:
    """This list."""
    session = midend.session
    found = [each for each in COMMANDS.values() if each.suits is None or each.suits(session)]
    moves = (Line(meaning, typed) for typed, meaning in session.game.examples)
    return CommandList(
        lines=[Line("Moves (commas separate several):", tone="heading"), *moves],
        data={"commands": [*(each.name for each in found), *ALIASES]},
        commands={" ".join([each.name, *each.usage.split()[:1]]): each.meaning.rstrip(".") for each in found},
    )


@command(pace="look")
def quit(midend: Midend) -> Answer:
    """Leave, with it saved."""
    if not midend.for_people:
        raise MalformedMove("The dialogue ends when its input ends. To build a word, type spell first")
    return Farewell()
