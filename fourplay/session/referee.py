"""The referee runs one game for a front end, which only passes input on and draws the answer.

A front end acts (`move`, `undo`, `climb`...), then calls `news` and `scene`. Both save the game first, so
nothing reaches the screen that is not yet on record.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from fourplay.analysis.analyst import AnyAnalyst
from fourplay.errors import BadInput, IllegalMove, NotInList
from fourplay.games.base import Move
from fourplay.session import news, settings
from fourplay.session.adviser import Adviser
from fourplay.session.job import Job
from fourplay.session.keeper import Keeper
from fourplay.session.levels import Level
from fourplay.session.news import News
from fourplay.session.scene import Advice, AnyScene, Scene
from fourplay.session.session import AnySession
from fourplay.session.settings import Settings
from fourplay.text import capitals, counted, quoted, series
from fourplay.words.lexicon import Lexicon, is_word

NextStep = Literal["undo", "restart", "rescue", "review", "new", "sequel"]


class Refused(NamedTuple):
    word: str
    state: object
    retry: Callable[[], None]  # Makes the move again.


class Referee:
    def __init__(
        self,
        session: AnySession,
        keeper: Keeper | None,
        options: Settings,
        *,
        for_people: bool = True,
        suggest: Lexicon | None = None,
    ) -> None:
        """With no keeper nothing is saved. Scripts are not `for_people`: no move is made for them."""
        self.session, self.keeper, self.for_people = session, keeper, for_people
        self.adviser = Adviser(session, options, suggest)
        self._refused: Refused | None = None
        self._news: list[News] = []
        self._told = session.cursor  # The moves before this one have had their news.

    @property
    def analyst(self) -> AnyAnalyst:
        return self.adviser.analyst

    def for_game(self, session: AnySession) -> "Referee":
        """A referee for the same player's next game."""
        adviser, same_list = self.adviser, session.game.lexicon == self.session.game.lexicon
        suggest = adviser.suggest if same_list else None
        return Referee(session, self.keeper, adviser.settings, for_people=self.for_people, suggest=suggest)

    # Playing. These raise MoveError.

    def move(self, text: str) -> None:
        """A move or a shorthand, or with real cards the cards that were asked for."""
        if self.session.asks and not self.session.is_take(text):
            with self._noticing_the_deck():
                self.session.tell(text, for_people=self.for_people)
            return
        with self._noticing_a_refused_word(partial(self.move, text)):
            self.session.move(text, for_people=self.for_people)

    def play(self, moves: Sequence[Move]) -> None:
        """Several moves as one, such as a choice that an AmbiguousMove offered."""
        self.session.check_told()
        with self._noticing_a_refused_word(partial(self.play, moves[-1:])):
            self.session.play(moves, for_people=self.for_people)

    @contextmanager
    def _noticing_a_refused_word(self, retry: Callable[[], None]) -> Iterator[None]:
        try:
            yield
        except NotInList as refusal:
            self._refused = Refused(refusal.word, self.session.state, retry)
            raise news.kindly(refusal, self.session.game.lexicon) from None

    @property
    def refused(self) -> str | None:
        """The word that the list lacked, if a move was refused for that in this very position."""
        return self._refused.word if self._refused and self._refused.state is self.session.state else None

    def follow_coach(self) -> Job[None]:
        """Make the coach's move."""

        def follow(advice: Advice) -> None:
            if not (advice.hint and advice.hint.move):
                raise IllegalMove(advice.text)
            self.play([advice.hint.move])
            self.tell(f"Played the coach's move, {advice.hint.move}.")

        return self.adviser.climb("move").then(follow)

    def undo(self) -> None:
        undone = self.session.undo()
        self.went_back(f"Undid {', '.join(undone)}." if undone else "You play on after all.")

    def redo(self) -> None:
        self.tell(f"Redid {', '.join(self.session.redo())}.")

    def restart(self) -> None:
        self.session.rewind()
        self.went_back("Back at the deal. Redo steps through your moves again.")

    def replay(self, number: int) -> None:
        """Go back to just before a move, counted from 1. Raises BadInput."""
        if not 1 <= number <= self.session.cursor:
            made = counted(self.session.cursor, "move")
            raise BadInput(f"There is no move {number} to go back to: this game has had {made}.")
        self.went_back(f"Back before move {number}, where you played {self.session.rewind(number - 1)[0]}.")

    def resign(self) -> None:
        self.session.resign()

    def correct(self, place: str, cards: str) -> None:
        """With real cards, mend a mistyped card."""
        with self._noticing_the_deck():
            self.went_back(self.session.correct(place, cards))

    def allow(self, typed: str = "", *, for_good: bool = False) -> None:
        """Accept a word as a house rule. By default it is the one just refused, which is then played."""
        lexicon = self.session.game.lexicon
        if not self.session.game.uses_words:
            raise IllegalMove(f"{self.session.game.title} has no words to allow")
        if not is_word(word := lexicon.typed(typed) or self.refused or ""):
            problem = f"{quoted(typed)} is not four letters" if typed else "No word has just been refused"
            raise IllegalMove(f"{problem}. Name the word, as in `allow qats`")
        if for_good:
            from fourplay.words.rulings import allow

            allow(lexicon.written(word), lexicon.language)
        if word not in lexicon:
            self.session.allow(word)
            self.adviser.forget_hint()
        self.tell(f"{capitals(word)} is allowed {'from now on' if for_good else 'in this game'}.")
        if self._refused and word == self.refused:
            self._refused.retry()

    # The manner of play.

    def toggle_hand(self) -> None:
        """Show Baseball's hand, or hide it again. Raises BadInput."""
        manner = self.session.manner
        self.session.change_manner(manner._replace(open_hand=not manner.open_hand))

    def set_level(self, level: Level) -> None:
        """For this game and those to come."""
        self.session.manner = self.session.manner._replace(level=None)
        self.change_settings(self.adviser.settings.at_level(level))

    def change_settings(self, changed: Settings) -> None:
        """A setting that the player changes now overrules what this game was started with."""
        old, self.adviser.settings, manner = self.adviser.settings, changed, self.session.manner
        if changed.auto_take != old.auto_take:
            manner = manner._replace(auto_take=changed.auto_take)
        if changed.shown != old.shown:
            manner = manner._replace(level=None)
        if changed.all_out != old.all_out:
            manner = manner._replace(all_out=False)
            self.adviser.forget_hint()
        self.session.manner = manner
        self._news += [News("warning", warning) for warning in settings.save(changed)]

    # What to tell and draw.

    def tell(self, text: str) -> None:
        self._news.append(News("note", text))

    def went_back(self, text: str) -> None:
        self._told = min(self._told, self.session.cursor)
        self.tell(text)

    def welcome(self) -> None:
        """Gather what the player should know before their first move."""
        if self.session.deal.position is not None and not self.session.steps:
            self._notice_the_deck(was_known=True, was_whole=False)
        if self.for_people:
            self._news += news.about_the_deal(self.session, self.analyst)

    def news(self) -> list[News]:
        """Save the game, and say what has happened since this was last called."""
        session, before = self.session, self._told
        self._told = session.cursor
        if self.for_people and session.cursor > before:
            self._news += self._news_of_moves(before)
        self.save()
        told, self._news = self._news, []
        return told

    def _news_of_moves(self, before: int) -> Iterator[News]:
        session, game = self.session, self.session.game
        earlier = game.view(session.states[before])
        if session.status == "won":
            return
        yield from news.gains(game, game.progress(earlier), session.progress)
        if session.status != "playing":
            return
        if (dead := set(self.adviser.dead_spots())) and (
            killed := dead - set(self.analyst.dead_spots(earlier))
        ):
            yield news.deaths(game, session.view, killed)
        elif reminder := game.reminder(session.state):
            yield News("reminder", reminder)

    def scene(self) -> AnyScene:
        """What to draw. Whatever is in it counts as shown."""
        session, shown = self.session, self.adviser.shown
        scene = Scene(
            session.game,
            session.view,
            session.moves,
            session.deal.name,
            session.progress,
            session.cursor,
            session.help.assisted,
            shown,
            session.manner.open_hand,
            tuple(session.asks),
            news.question(session.game, session.asks) if session.asks else "",
        )
        scene = scene._replace(for_baseball=session.manner.for_baseball)
        if session.status == "playing" and not session.asks:
            scene = self.adviser.with_aids(scene)
        self.save()
        return scene._replace(assisted=session.help.assisted)

    def ending(self) -> str:
        """A sentence for a game that is over."""
        return "You resigned." if self.session.resigned else self.session.game.ending(self.session.view)

    def next_steps(self) -> list[NextStep]:
        """What can follow a game that is over."""
        session = self.session
        if session.status == "won":
            return ["sequel", "review", "new"] if session.game.sequel else ["review", "new"]
        if not session.all_known:
            return ["undo", "restart", "new"]
        return ["undo", "restart", "rescue", "review", "new"]

    def save(self) -> None:
        if self.keeper:
            self._news += [News("warning", warning) for warning in self.keeper.keep(self.session)]

    @contextmanager
    def _noticing_the_deck(self) -> Iterator[None]:
        """Say once that real cards differ from our deck, and offer theirs when it is complete."""
        session = self.session
        was_known, was_whole = session.game.deck_is_known, session.all_known
        yield
        self._notice_the_deck(was_known=was_known, was_whole=was_whole)

    def _notice_the_deck(self, *, was_known: bool, was_whole: bool) -> None:
        session = self.session
        if was_known and not session.game.deck_is_known:
            extra = series(session.as_dealt.lacking(session.seen))
            self.tell(
                f"Your deck differs from ours, which has no more {extra}. If that was a slip, correct it. "
                "Otherwise play on: the hints now guess at the unseen cards."
            )
        if session.own_deck and not was_whole:
            self._news.append(News("deck", "All 52 cards have been seen, and they can be kept as your deck."))

    def remember_deck(self, name: str) -> None:
        """Keep the real cards as the player's default deck. Raises BadInput."""
        from fourplay.cards.keeping import is_name
        from fourplay.cards.kept_decks import add_deck, set_default

        if (deck := self.session.own_deck) is None:
            raise BadInput("There is no deck to keep until all 52 real cards are seen, and differ from ours.")
        if not is_name(name):
            raise BadInput(f"{quoted(name)} cannot name a deck. Use letters, digits and dashes.")
        add_deck(name, replace(deck, name=name))
        set_default(name)
        self.tell(
            f"Your deck is kept as {quoted(name)}, and new games now use it. `fourplay deck` shows its suits."
        )
