"""Each part of the package imports only from the rows below its own. docs/architecture.md has the picture."""

import ast
from pathlib import Path

import pytest

import fourplay

LAYERS = [
    {"__init__", "__main__"},
    {"cli", "_library"},
    {"tui"},
    {"session"},
    {"analysis"},
    {"games"},
    {"words"},
    {"cards"},
    {"stored"},
    {"files"},
    {"text", "errors", "__version__"},
]
DEPTH = {part: depth for depth, row in enumerate(LAYERS) for part in row}
PACKAGE = Path(fourplay.__file__).parent


def imported_parts(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert not getattr(node, "level", 0), "imports are absolute"
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            paths = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (path[1] for path in paths if path[0] == "fourplay" and path[1:])


def upward_imports(part, source):
    return {other for other in imported_parts(source) if other != part and DEPTH[other] <= DEPTH[part]}


def test_imports_only_go_down():
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        assert not upward_imports(part, path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("line", ["from fourplay import session", "def f(): import fourplay.session.saves"])
def test_an_upward_import_is_caught(line):
    assert upward_imports("games", line) == {"session"}
