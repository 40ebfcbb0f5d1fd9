"""What Windows, macOS and odd file systems do differently, acted out here."""

import errno
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from cli_support import run, view

from fourplay import storage
from fourplay.cli import output


@pytest.mark.parametrize(("platform", "is_closed_pipe"), [("win32", True), ("linux", False)])
def test_einval_is_a_closed_pipe_only_on_windows(monkeypatch, platform, is_closed_pipe):
    def write(_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", SimpleNamespace(write=write))
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(OSError) as raised:
        output.verbatim("QUIZ")
    assert isinstance(raised.value, BrokenPipeError) == is_closed_pipe


def test_on_windows_a_file_that_another_program_has_open_is_replaced_once_it_lets_go(monkeypatch, tmp_path):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def when_closed(draft, path):
        if refusals:
            raise refusals.pop()
        replace(draft, path)

    monkeypatch.setattr(Path, "replace", when_closed)
    storage.write_atomically(tmp_path / "file", b"safe")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"safe"]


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

    monkeypatch.setattr(storage, "_lock", no_lock)
    run("play", "--deal", 1, lines=["14"])
    assert view()["field"][3] == ["M", "B"]
