"""The plain-text files of `wordlists/`."""

from functools import cache
from pathlib import Path

BUNDLED = ("standard", "common", "large")
ANY_LANGUAGE = "*"

# A checkout keeps the folder beside the package; a wheel has it inside.
_PACKAGE = Path(__file__).parent.parent
_BESIDE = _PACKAGE.parent / "wordlists"
FOLDER = _PACKAGE / "wordlists" if (_PACKAGE / "wordlists").is_dir() else _BESIDE


@cache
def bundled_words(name: str) -> tuple[str, ...]:
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines for word in line.partition("#")[0].split())


@cache
def never_suggested() -> frozenset[str]:
    """Slurs, and vulgar or racy words. A list may accept them, but nothing volunteers one."""
    return frozenset(bundled_words("slurs") + bundled_words("vulgar") + bundled_words("racy"))


@cache
def obscenities() -> dict[str, list[str]]:
    """The like in other languages, by code. ANY_LANGUAGE has those of them all that are no English word."""
    lines = (FOLDER / "obscenities.txt").read_text(encoding="utf-8").splitlines()
    return {language: words for language, *words in map(str.split, lines[1:])}


@cache
def namesakes() -> dict[str, int]:
    """Words that are also names or abbreviations (JOHN), each with the SCOWL size of the plain word."""
    sizes = {}
    for entry in bundled_words("namesakes"):
        word, _, size = entry.partition(":")
        sizes[word] = int(size)
    return sizes
