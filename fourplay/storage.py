"""How anything is kept on disk: a declared model in a versioned JSON file, replaced whole, under one lock."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from fourplay.errors import BadInput, FourplayError, Remedy
from fourplay.text import printable

Json = dict[str, Any]

LOCK_SECONDS = 5.0
SILENT_SECONDS = 0.5  # A longer wait for the lock is announced.
REPLACE_TRIES = 20
DRAFT_SECONDS = 3  # A younger draft may belong to a writer that holds no lock.


class Model(msgspec.Struct):
    """The content of a stored file, or a part of it. Its `__post_init__` may raise ValueError or BadInput."""


M = TypeVar("M", bound=Model)


class Store(NamedTuple, Generic[M]):
    """One kind of stored file. A file that is damaged, or from a newer version, is refused as BadInput."""

    kind: str  # The file's "format" is fourplay-KIND.
    version: int
    model: type[M]
    noun: str  # What messages call it: "saved game".
    limit: int  # In bytes.
    if_damaged: Remedy
    upgrade: Callable[[int, Json], Json] | None = None  # From an earlier version's content to this one's.

    def read(self, path: Path) -> M:
        return self.decode(self.bytes_of(path), path)

    def bytes_of(self, path: Path) -> bytes:
        return read_bytes(path, self.noun, self.limit)

    def read_or_default(self, path: Path) -> M:
        """For a model whose fields all have defaults: those, if there is no file yet."""
        return self.read(path) if os.path.lexists(path) else self.model()

    def write(self, path: Path, content: M | Json) -> bytes:
        """Replace the file, and return its bytes. Whoever read it first should hold `locked()` throughout."""
        data = self.encode(content)
        with writing(path):
            write_atomically(path, data)
        return data

    def decode(self, data: bytes, path: Path) -> M:
        content = self.unchecked(data, path)
        try:
            return msgspec.convert(content, self.model, str_keys=True)
        except msgspec.ValidationError as error:
            raise self.damaged(path, str(error).replace("`", "")[:200]) from None
        except FourplayError as error:
            raise self.damaged(path, error.problem) from None

    def unchecked(self, data: bytes, path: Path) -> Json:
        """A file's content in the form of this version, with any keys that the model lacks."""
        try:
            content = json.loads(data)
        except (ValueError, RecursionError):
            raise self.damaged(path, "it is not whole JSON") from None
        if not isinstance(content, dict) or content.pop("format", None) != f"fourplay-{self.kind}":
            raise self.damaged(path, f"it is not a fourplay {self.kind} file")
        version = content.pop("version", None)
        if type(version) is not int or version < 1:
            raise self.damaged(path, "its version is not one that exists")
        if version > self.version:
            raise too_new(path)
        return self.upgrade(version, content) if version < self.version and self.upgrade else content

    def encode(self, content: M | Json) -> bytes:
        header = {"format": f"fourplay-{self.kind}", "version": self.version}
        data = (json.dumps(header | msgspec.to_builtins(content)) + "\n").encode()
        if len(data) > self.limit:
            problem = f"The {self.noun} would pass its limit of {_size(self.limit)}. Nothing was changed."
            raise BadInput(problem, Remedy("Keep less in it"))
        return data

    def damaged(self, path: Path, reason: str) -> BadInput:
        problem = f"{shown(path)} is damaged ({printable(reason).rstrip('.')}), and is left untouched."
        return BadInput(problem, self.if_damaged)


def too_new(path: Path) -> BadInput:
    problem = f"{shown(path)} was written by a newer version of fourplay, and is left untouched."
    return BadInput(problem, Remedy("Upgrade fourplay to open it"))


def home() -> Path:
    """The folder for saves, statistics, settings, decks and added word lists."""
    if moved := os.environ.get("FOURPLAY_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path

    return user_data_path("fourplay", appauthor=False)


def cache_folder() -> Path:
    """The folder for what can be worked out again."""
    if os.environ.get("FOURPLAY_HOME"):
        return home() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("fourplay", appauthor=False)


def shown(path: Path | str) -> str:
    """A path as a message may hold it."""
    return printable(str(path))


def cause(error: OSError) -> str:
    """The system's reason, to follow a colon."""
    return printable(error.strerror or str(error)).lower()


def read_bytes(path: Path, noun: str, limit: int) -> bytes:
    """A file of at most `limit` bytes. `noun` names it in messages. Raises BadInput."""
    remedy = Remedy("Check the path")
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else cause(error)  # noqa: PTH112 (never raises)
        raise BadInput(f"Cannot read the {noun} {shown(path)}: {reason}.", remedy) from error
    if len(data) > limit:
        raise BadInput(f"{shown(path)} is too large to be a {noun} (the limit is {_size(limit)}).", remedy)
    return data


def _size(limit: int) -> str:
    return f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write or delete a file into BadInput."""
    try:
        yield
    except OSError as error:
        remedy = Remedy("Mend that, or set FOURPLAY_HOME to another folder")
        raise BadInput(f"Cannot write {shown(path)}: {cause(error)}.", remedy) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file whole or not at all, even if the power fails. Raises OSError."""
    path = Path(os.path.realpath(path))  # Write through a link rather than over it.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".fourplay-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def _sync(descriptor: int) -> None:
    """Wait until a file is really on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Some file systems can do no more than that.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open. That soon passes."""
    for _ in range(REPLACE_TRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)


def remove_drafts(folder: Path) -> None:
    """Remove what copies of the program left behind when they were killed as they wrote."""
    with suppress(OSError):
        for draft in folder.glob(".fourplay-*.tmp"):
            if time.time() - draft.stat().st_mtime > DRAFT_SECONDS:
                draft.unlink()


@contextmanager
def locked() -> Iterator[None]:
    """Keep other copies of the program from writing. It may be nested."""
    with ExitStack() as stack:
        # A read-only folder, a stuck copy or a file system with no locks must not stop play.
        # Saves also check for changes themselves.
        with suppress(OSError, NotImplementedError):
            home().mkdir(parents=True, exist_ok=True)
            stack.enter_context(_lock(home() / "lock").acquired())
        yield


class _Lock:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self._file = FileLock(path)
        self._stuck = False  # One wait has run out, so later calls do not wait for the same holder again.

    def acquired(self) -> Any:
        """Raises TimeoutError."""
        try:
            held = self._file.acquire(timeout=0 if self._stuck else SILENT_SECONDS)
        except TimeoutError:
            if self._stuck:
                raise
            import logging

            logging.getLogger("fourplay").warning(
                "Another copy of fourplay is writing. Waiting up to %g seconds for it.", LOCK_SECONDS
            )
            self._stuck = True
            held = self._file.acquire(timeout=LOCK_SECONDS)
        self._stuck = False
        return held


_lock = cache(_Lock)
