"""All that a player has stored, as one file, and adding such a file to what is stored here.

Each stored file goes in whole, with its own version, so an old export is upgraded as an old folder would be.
"""

import json
import os
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from fourplay import storage
from fourplay.cards import kept_decks
from fourplay.errors import BadInput, Note, Remedy
from fourplay.games.base import UNKNOWN
from fourplay.play.assistance import HelpGiven
from fourplay.records import earlier_games, record_store, save_format, settings
from fourplay.records.record_store import Record
from fourplay.records.save_format import SavedGame
from fourplay.storage import Json, M, Model, Store
from fourplay.text import counted, series
from fourplay.words import added_lists, rulings


class Export(Model, kw_only=True):
    games: list[Json]  # Oldest first. A game's "list" is an index into `game_lists`, since most share one.
    game_lists: list[Json | None]
    records: dict[str, Record]
    help: list[tuple[str, str, HelpGiven]]
    last_played: str | None
    lists: dict[str, Json]
    decks: Json | None
    rulings: Json | None
    settings: Json | None


STORE = Store("export", 1, Export, "fourplay export", 64 << 20, Remedy("Choose a file that Export made"))


class Amounts(NamedTuple):
    games: int
    lists: int
    decks: int

    def __str__(self) -> str:
        nouns = zip(self, ("game", "word list", "deck"), strict=True)
        return series(counted(count, noun) for count, noun in nouns if count) or "no games or word lists"


def exported(save: Path | None = None) -> tuple[Export, Amounts, list[Note]]:
    """A file that cannot be read is left out, with a warning."""
    warnings: list[Note] = []

    def content(store: Store[M], path: Path) -> Json | None:
        try:
            return json.loads(store.encode(store.read(path))) if os.path.lexists(path) else None
        except BadInput as error:
            warnings.append(Note(f"{error.problem} It is not in the export.", kind="warning"))
            return None

    with storage.locked():
        paths = [earlier_games.path_of(number, save) for number in reversed(earlier_games.numbers(save))]
        indexes: dict[str, int] = {}
        games = [
            game | {"list": indexes.setdefault(json.dumps(game["list"]), len(indexes))}
            for game in filter(None, (content(save_format.STORE, path) for path in paths))
        ]
        lists = {
            name: content(added_lists.STORE, added_lists.list_path(name))
            for name in added_lists.added_names()
        }
        export = Export(
            games=games,
            game_lists=list(map(json.loads, indexes)),
            records=record_store.every_record(),
            help=record_store.every_help(),
            last_played=record_store.last_played(),
            lists={name: listed for name, listed in lists.items() if listed},
            decks=content(kept_decks.STORE, kept_decks.path()),
            rulings=content(rulings.STORE, rulings.path()),
            settings=content(settings.STORE, settings.path()),
        )
    return (
        export,
        Amounts(len(games), len(export.lists), len((export.decks or {}).get("decks", ()))),
        warnings,
    )


def write(export: Export, path: Path) -> bytes:
    """An earlier export is written over only if this one has its games and lists too. Raises BadInput."""
    if os.path.lexists(path) and not (path.is_file() and _is_outdated_by(export, path)):
        problem = f"{storage.shown(path)} exists, and holds things that this export does not."
        raise BadInput(problem, Remedy("Name a new file"))
    return STORE.write(path, export)


def _is_outdated_by(export: Export, path: Path) -> bool:
    try:
        old = STORE.read(path)
    except BadInput:
        return path.stat().st_size == 0
    return old.records.keys() <= export.records.keys() and old.lists.keys() <= export.lists.keys()


def add(data: bytes, source: Path, save: Path | None = None) -> tuple[Amounts, list[Note]]:
    """Add what is new here. All of the file is checked before anything is written. Raises BadInput."""
    export = STORE.decode(data, source)

    def checked(store: Store[M], content: Json) -> M:
        return store._replace(if_damaged=STORE.if_damaged).decode(json.dumps(content).encode(), source)

    def with_its_list(game: Json) -> Json:
        if game.get("list") not in range(len(export.game_lists)):
            raise STORE.damaged(source, "a game has no list")
        return game | {"list": export.game_lists[int(game["list"])]}

    if not all(map(kept_decks.is_name, export.lists)):
        raise STORE.damaged(source, "a word list has a name that cannot be used")
    lists = [checked(added_lists.STORE, file).named(name) for name, file in export.lists.items()]
    decks = export.decks and checked(kept_decks.STORE, export.decks)
    ruled = export.rulings and checked(rulings.STORE, export.rulings)
    chosen = export.settings and checked(settings.STORE, export.settings)
    with storage.locked():
        games = (checked(save_format.STORE, with_its_list(game)) for game in export.games)
        ids, new_games = _sort_out(games, source, save)
        # If a file here is damaged, that is found before anything is written.
        decks_before, lists_before = len(kept_decks.deck_names()), len(added_lists.added_names())
        rulings.rulings_by_language()

        records = {ids.get(game_id, game_id): record for game_id, record in export.records.items()}
        record_store.add_all(records, export.help, export.last_played)
        _write_games(new_games, save)
        names = {listed.name: added_lists.add_beside(listed) for listed in lists}
        notes = [_renamed("word list", old, new) for old, new in names.items() if old != new]
        if decks:
            notes += [_renamed("deck", old, new) for old, new in kept_decks.add_beside(decks) if old != new]
        if ruled:
            rulings.add_undecided(ruled)
        if chosen and not os.path.lexists(settings.path()):
            word_list = names.get(chosen.word_list, chosen.word_list)
            settings.STORE.write(settings.path(), replace(chosen, word_list=word_list))
        new_lists = len(added_lists.added_names()) - lists_before
        return Amounts(len(new_games), new_lists, len(kept_decks.deck_names()) - decks_before), notes


def _renamed(noun: str, old: str, new: str) -> Note:
    return Note(f"Another {noun} here is called {old}, so the one from the export is kept as {new}.")


class _Placed(NamedTuple):
    game: SavedGame
    path: Path | None  # None if it needs a file of its own.


def _sort_out(
    games: Iterable[SavedGame], source: Path, save: Path | None
) -> tuple[dict[str, str], list[_Placed]]:
    """Returns the id that each game has here, and the games to write.

    A game that went on elsewhere gains its later moves. One that went two ways becomes two games.
    """
    versions: dict[str, list[_Placed]] = defaultdict(list)  # By the id that they began with.
    for placed in _stored(save):
        versions[placed.game.id.partition("-")[0]].append(placed)
    ids, new_games = {}, []
    for game in games:
        first_id = game.id.partition("-")[0]
        here = versions[first_id]
        same = next((each for each in here if _goes_as_far(each.game, game)), None)
        if same is None:
            try:
                save_format.replayed(game, source)
            except BadInput as error:
                raise BadInput(error.problem, STORE.if_damaged) from None
            behind = next((each for each in here if each.path and _goes_as_far(game, each.game)), None)
            if behind:
                here.remove(behind)
                same = _Placed(replace(game, id=behind.game.id), behind.path)
            elif here:
                way = zlib.crc32(repr((game.moves, game.resigned, game.cards)).encode())
                same = _Placed(replace(game, id=f"{first_id}-{way:08x}"), None)
            else:
                same = _Placed(game, None)
            here.append(same)
            new_games.append(same)
        ids[game.id] = same.game.id
    return ids, new_games


def _stored(save: Path | None) -> Iterator[_Placed]:
    for number in earlier_games.numbers(save):
        path = earlier_games.path_of(number, save)
        try:
            yield _Placed(save_format.STORE.decode(save_format.read(path), path), path)
        except BadInput:
            continue


def _goes_as_far(game: SavedGame, other: SavedGame) -> bool:
    """Does it hold all the play of the other?"""
    if other.resigned and not (game.resigned and game.moves == other.moves):
        return False
    cards_agree = all(
        theirs in (ours, UNKNOWN) for ours, theirs in zip(game.cards, other.cards, strict=False)
    )
    return cards_agree and game.moves[: len(other.moves)] == other.moves


def _write_games(games: list[_Placed], save: Path | None) -> None:
    """Where there is no saved game yet, the latest becomes it."""
    saved_game, number = earlier_games.path_of(None, save), int(earlier_games.next_path().stem)
    for placed in games:
        if placed.path is None and placed is games[-1] and not os.path.lexists(saved_game):
            save_format.STORE.write(saved_game, placed.game)
        else:
            save_format.STORE.write(placed.path or earlier_games.path_of(number), placed.game)
            number += 1
