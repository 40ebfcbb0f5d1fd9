"""Letters and suits three rows tall, for large cards."""

from string import ascii_uppercase

WIDTH, HEIGHT = 5, 3

_A_TO_M = (
    "▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀    ▀▀█ █  ▄▀ █     █▄ ▄█",
    "█▀▀▀█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █   ▄   █ █▀▀▄  █     █ ▀ █",
    "▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀  ▀   ▀  ▀▀▀   ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀",
)
_N_TO_Z = (
    "█▄  █ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ ▀▄ ▄▀ ▀▀▀█▀",
    "█ ▀▄█ █   █ █▀▀▀  █ ▀▄▀ █▀▀█   ▀▀▀▄   █   █   █ ▀▄ ▄▀ █▄▀▄█  ▄▀▄    █    ▄▀  ",
    "▀   ▀  ▀▀▀  ▀      ▀▀ ▀ ▀   ▀ ▀▀▀▀    ▀    ▀▀▀    ▀   ▀   ▀ ▀   ▀   ▀   ▀▀▀▀▀",
)
_ROWS = [f"{left} {right}" for left, right in zip(_A_TO_M, _N_TO_Z, strict=True)]

BIG_PIPS = {
    "C": ("  ███  ", "██▄█▄██", "▀▀▄█▄▀▀"),
    "D": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "H": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "S": ("  ▄█▄  ", "▄█████▄", "▀▀▄█▄▀▀"),
}


def big(letter: str) -> list[str]:
    """The rows of a letter. One from another alphabet stays small."""
    if (index := ascii_uppercase.find(letter)) < 0:
        return ["", letter, ""]
    return [row[index * (WIDTH + 1) :][:WIDTH] for row in _ROWS]
