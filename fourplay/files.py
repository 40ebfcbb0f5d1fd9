"""Where the program keeps things, and how it reads and writes them without losing any."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from fourplay.errors import BadInput
from fourplay.text import printable


def home() -> Path:
    """The folder for saves, statistics, settings and added word lists."""
    if moved := os.environ.get("FOURPLAY_HOME"):
        return Path(moved).expanduser()
    from platformdirs import user_data_path

    return user_data_path("fourplay", appauthor=False)


def cache() -> Path:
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


def read_small(path: Path, kind: str, limit: int) -> bytes:
    """The bytes of a file that should be small. `kind` names it in messages: "deck", "saved game"."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else cause(error)  # noqa: PTH112 (never raises)
        raise BadInput(f"Cannot read the {kind} {shown(path)}: {reason}. Check the path.") from error
    if len(data) > limit:
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        raise BadInput(f"{shown(path)} is too large to be a {kind} (the limit is {size}). Check the path.")
    return data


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
        draft.replace(path)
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
