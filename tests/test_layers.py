"""Each part of the package imports only from the rows below its own. docs/architecture.md has the picture."""

import ast
import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import fourplay

LAYERS = [
    {"__init__", "__main__"},
    {"cli", "_library"},
    {"tui", "web"},
    {"worker"},
    {"commands"},
    {"midend"},
    {"records"},
    {"play"},
    {"dictionary", "catalog"},
    {"analysis"},
    {"games"},
    {"words"},
    {"cards"},
    {"storage"},
    {"errors"},
    {"text", "__version__"},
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


@pytest.mark.parametrize(
    "line", ["from fourplay import records", "def f(): import fourplay.records.settings"]
)
def test_an_upward_import_is_caught(line):
    assert upward_imports("games", line) == {"records"}


def module_name(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")


SOURCES = {module_name(path): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}


def imported_modules(source, modules):
    """Wherever the import stands: in a function, or only for type checking, it is part of a circle too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in modules else node.module


def check_no_circle(sources):
    # The package's own __init__ only hands out the public names, when they are first asked for.
    graph = {name: set(imported_modules(source, sources)) - {"fourplay"} for name, source in sources.items()}
    TopologicalSorter(graph).prepare()


def test_there_is_no_import_circle():
    check_no_circle(SOURCES)


def test_an_import_circle_is_caught():
    with pytest.raises(CycleError):
        check_no_circle({"p.a": "from p.b import f", "p.b": "def f(): from p import a"})


def strings_in(source):
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def is_front_end(name):
    return name.partition(".")[2].partition(".")[0] in ("cli", "tui", "web")


def test_nothing_below_the_front_ends_names_a_flag_or_a_shell_command():
    shell = re.compile(r"(?<![\w-])--[a-z]{2}|`fourplay")
    below = [
        text for name, source in SOURCES.items() if not is_front_end(name) for text in strings_in(source)
    ]
    assert list(filter(shell.search, below)) == []
    assert shell.search(strings_in('x = f"Try --words {name}"')[0])


def test_no_front_end_reaches_into_the_mid_end():
    for name, source in SOURCES.items():
        attributes = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
        assert name == "fourplay.midend.midend" or "_state" not in attributes, name


def test_there_is_no_thread_below_the_front_ends():
    def has_threads(source):
        modules = {module.partition(".")[0] for module in imported_modules(source, SOURCES)}
        return not modules.isdisjoint({"threading", "_thread", "concurrent", "queue", "asyncio"})

    assert {name for name, source in SOURCES.items() if has_threads(source) and not is_front_end(name)} == {
        "fourplay.worker"
    }


def test_no_type_name_is_defined_twice():
    # Its names are public.
    inside = (source for name, source in SOURCES.items() if not name.startswith("fourplay._library"))
    names = Counter(
        node.name for source in inside for node in ast.parse(source).body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1] == []
