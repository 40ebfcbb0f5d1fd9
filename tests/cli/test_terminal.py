"""The command as a process: terminals, pipes, locales and signals."""

import os
import select
import subprocess
import sys

import pytest
from cli_support import COMMAND, run, spawn, view

posix = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or POSIX locales")


class Terminal:
    def __init__(self, *args, **env):
        import pty

        self.keys, screen = pty.openpty()
        kept = {name: value for name, value in os.environ.items() if not name.endswith("_COLOR")}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen)
        self.process = subprocess.Popen([*COMMAND, *args], env=kept | {"TERM": "xterm"} | env, **streams)
        self.screen = screen

    def type(self, keys, until):
        os.write(self.keys, keys.encode())
        seen = b""
        while until.encode() not in seen:
            assert select.select([self.keys], [], [], 30)[0], seen
            seen += os.read(self.keys, 65536)
        return seen.decode(errors="replace")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)
        os.close(self.screen)


READY = "\x1b[?2004h"  # The line editor turns bracketed paste on when it starts to read.


@posix
@pytest.mark.parametrize("leave", ["\x03", "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_the_prompt_has_history_and_completion_and_leaves_cleanly(leave):
    with Terminal("play", "hot", "--deal", "1") as terminal:
        assert "\x1b[31m" in terminal.type("", READY)
        terminal.type("a1\r", READY)
        terminal.type("\x1b[A\r", READY)
        assert "Undid putting" in terminal.type("und\t\r", READY)
        assert "Traceback" not in terminal.type(leave, "Saved.")
        assert terminal.process.wait(30) == 0
    assert view()["field"][0] == ["B", "D"]


@posix
def test_no_color_is_respected():
    with Terminal("new", "hot", "--deal", "1", NO_COLOR="1") as terminal:
        drawn = terminal.type("", "fourplay rules")
    assert "N*" in drawn
    assert "\x1b" not in drawn


@posix
def test_ctrl_c_ends_a_dialogue_cleanly():
    import signal

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "play", "--deal", "1", "--json"], **pipes) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (0, b"")


@posix
@pytest.mark.parametrize("env", [{}, {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}])
def test_an_ascii_locale_gets_ascii_and_still_opens_any_path(env, tmp_path):
    words, save = tmp_path / "ord å.txt", tmp_path / "игра.json"
    words.write_text("quiz\n")
    args = ("play", "--deal", 1, "--words", words, "--save", save)
    done = spawn(*args, input="åäöü\n".encode(), env={"LC_ALL": "C"} | env)
    assert done.returncode == 0, done.stderr
    assert done.stdout.replace(words.name.encode(), b"").isascii()  # The heading names the list.
    assert save.exists()


@pytest.mark.parametrize("args", [("rules",), ("play", "--deal", "1", "--json"), ("--help",)])
def test_a_closed_pipe_ends_quietly(args):
    reader, writer = os.pipe()
    os.close(reader)
    done = spawn(*args, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("fourplay res", "rescue resign restart result resume"), ("fourplay play sc", "scorpion")],
)
def test_shell_completion(typed, offered):
    env = {"_FOURPLAY_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert sorted(spawn(env=env).stdout.decode().split()) == offered.split()


@pytest.mark.parametrize("command", ["show", "move 14", "hint"])
def test_a_quick_command_imports_nothing_heavy(command):
    run("new", "--deal", 1)
    spawn("hint")  # It looks the words up once, and keeps what it finds.
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], *command.split()], capture_output=True, check=True
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "wordfreq", "textual", "prompt_toolkit", "pydantic"}
    assert ("filelock" in imported) == (command == "move 14")
