"""The examples in the README and docs run, and their links lead somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def fenced(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def pages_with(language):
    return pytest.mark.parametrize(
        "page", [page for page in PAGES if fenced(page, language)], ids=lambda p: p.name
    )


@pages_with("python")
def test_python_examples_run(page, capsys):
    for example in fenced(page, "python"):
        exec(compile(example, page.name, "exec"), {})
        assert capsys.readouterr().out


@pages_with("console")
def test_commands_run(page, tmp_path):
    commands = re.findall(
        r"^\$ fourplay (.*)\n((?:[^$].*\n)*)", "$\n".join(fenced(page, "console")), re.MULTILINE
    )
    assert commands
    if (examples := ROOT / "docs" / "examples").is_dir():
        shutil.copytree(examples, tmp_path, dirs_exist_ok=True)
        shutil.copytree(examples, tmp_path / "docs" / "examples")  # As the README names them.
    for command, printed in commands:
        arguments = [sys.executable, "-m", "fourplay", *shlex.split(command, comments=True)]
        done = subprocess.run(arguments, cwd=tmp_path, input="", capture_output=True, encoding="utf-8")
        expected = re.search(r"#.*exits ([0-9])", command)  # Any other answer than "done" must be announced.
        assert done.returncode == (int(expected[1]) if expected else 0), (command, done.stderr)
        assert "Traceback" not in done.stderr
        assert shows(printed, done.stdout + done.stderr), (command, done.stdout)


def shows(printed, output):
    """Is what the page prints the whole output? A line of three dots stands for any lines."""
    parts = [re.escape(part) for part in re.split(r"^\.\.\.\n", printed, flags=re.MULTILINE)]
    return not printed or bool(re.fullmatch(r"(?:.*\n)*".join(parts), output))


def test_output_that_is_not_real_is_noticed():
    assert shows("a\n...\nd\n", "a\nb\nc\nd\n")
    assert not shows("a\nd\n", "a\nb\nd\n")
    assert not shows("...\nx\n", "a\nb\n")


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8")
        ):
            path = page.parent / target if target else page
            assert path.exists(), (page.name, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
