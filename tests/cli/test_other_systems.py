"""What Windows, macOS and odd file systems do differently, acted out here."""

import errno
import io
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from cli_support import run, view

from fourplay import cli, storage
from fourplay.cli import output
from fourplay.errors import Note, Remedy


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


@pytest.mark.parametrize(
    ("platform", "argument", "typed"),
    [
        ("linux", "lists/week-1.txt", "lists/week-1.txt"),
        ("linux", "my list.txt", '"my list.txt"'),
        ("linux", "$5 words.txt", "'$5 words.txt'"),
        ("win32", "my list.txt", '"my list.txt"'),
        ("win32", r"C:\A & B\words.txt", r'"C:\A & B\words.txt"'),
        ("win32", "C:\\lists\\", r'"C:\lists\\"'),
    ],
)
def test_a_suggested_command_has_its_own_line_and_can_be_pasted(monkeypatch, platform, argument, typed):
    monkeypatch.setattr(output, "sys", SimpleNamespace(platform=platform))
    note = Note("No", (Remedy("Check it", "words check", (argument,)), Remedy("Or give up")))
    assert output.worded(note).splitlines() == [
        "No. Check it:",
        f"  fourplay words check {typed}",
        "Or give up.",
    ]


def test_redirected_output_is_utf_8_on_windows(monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(
        cli, "sys", SimpleNamespace(platform="win32", stdin=stream, stdout=stream, stderr=stream)
    )
    monkeypatch.setattr(cli, "gc", Mock())
    monkeypatch.setattr("fourplay.cli.app.app", lambda **_: print("Ж", file=stream, end="", flush=True))
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    cli.main()
    assert stream.buffer.getvalue() == "Ж".encode()
