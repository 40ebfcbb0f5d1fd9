"""What the terminal adds to the reader: the question, and the commands that the report suggests."""

import shlex

import pytest
import typer
from cli_support import run

from fourplay.cli import reading
from fourplay.dictionary.read_options import Candidate, Question
from fourplay.words.lexicon import bundled


def test_the_picker_asks_until_it_gets_a_number(monkeypatch, capsys):
    ways = [Candidate("1", "column 1", ["casa"]), Candidate("3", "column 3", ["home"])]
    answers = iter(["x", "3", " 2 "])
    monkeypatch.setattr(typer, "prompt", lambda *_, **__: next(answers))
    assert reading._pick(Question("Which column?", "column", ways)) == ways[1]
    said = capsys.readouterr().err
    assert "2. column 3 (home)" in said
    assert "`--column 3`" in said


@pytest.mark.parametrize("size", [20, 2000])
def test_the_next_command_works_as_it_is_printed(tmp_path, size):
    words = bundled("common").words[:size]
    path = tmp_path / "two lists.csv"
    path.write_text("".join(f"{word}s,{word}\n" for word in words))
    assert "`--column 2`" in run("words", "check", path, code=2).stderr
    said = run("words", "check", path, "--column", 2, code=None).stdout
    command = next(line for line in said.splitlines() if line.startswith("  fourplay "))
    assert f"{len(words):,} playable words" in run(*shlex.split(command)[1:]).stderr
