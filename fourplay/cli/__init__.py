"""The command line: it parses input, calls one thing below, and draws the result."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path


def main() -> None:
    # The coach's matrices are small: more threads only spin, and make hints slow on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Most of a short command's objects are modules that live to the end, so looking for garbage among them,
    # while they load and again at exit, only takes time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    try:
        from fourplay.cli.app import app
    except KeyboardInterrupt:
        raise SystemExit(130) from None

    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in a code page that lacks most letters.
            to_utf_8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if to_utf_8 else None, errors="backslashreplace")
    # Left on, Windows would read the Chili Pepper in "E*" as a file pattern.
    app(prog_name="fourplay", windows_expand_args=False)
