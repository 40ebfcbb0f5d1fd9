"""What Windows, macOS and odd file systems do differently, acted out here."""

import errno
import io
import sys
from types import SimpleNamespace

import pytest
from cli_support import run, view

from fourplay import storage, stored
from fourplay.cli import old_output as output


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_on_windows_rich_decides_whether_colour_codes_are_written(monkeypatch):
    monkeypatch.setattr(output, "ON_WINDOWS", True)
    monkeypatch.setattr(sys, "stdout", screen := Terminal())
    monkeypatch.setenv("TERM", "dumb")  # Rich takes this, like an old console, to have no use for them.
    output.result(output.Style(colour=True).paint("[b]QUIZ", "green"), "x" * 100)
    assert screen.getvalue() == f"[b]QUIZ\n{'x' * 100}\n"


@pytest.mark.parametrize(("on_windows", "is_closed_pipe"), [(True, True), (False, False)])
def test_einval_is_a_closed_pipe_only_on_windows(monkeypatch, on_windows, is_closed_pipe):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(output, "ON_WINDOWS", on_windows)
    monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=write, isatty=lambda: False))
    with pytest.raises(OSError) as raised:
        output.result("QUIZ")
    assert isinstance(raised.value, BrokenPipeError) == is_closed_pipe


def test_on_macos_the_drive_is_told_to_write_its_cache(monkeypatch, tmp_path):
    asked = []
    monkeypatch.setattr(storage, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(
        sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, what: asked.append(what))
    )
    storage.write_atomically(tmp_path / "file", b"safe")
    assert (asked, (tmp_path / "file").read_bytes()) == ([51], b"safe")


def test_a_file_system_with_no_locks_still_plays(monkeypatch):
    def no_lock(_):
        raise NotImplementedError("FileSystem does not appear to support flock")

    monkeypatch.setattr(stored, "_lock", no_lock)
    run("play", "--deal", 1, lines=["14"])
    assert view()["field"][3] == ["M", "B"]
