"""Letters and suits three rows tall, for large cards."""

import unicodedata
from string import ascii_uppercase

WIDTH = 5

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
_BE_TO_EF = (
    "█▀▀▀▀ █▀▀▀▀  █▀█  █ █ █ ▀▀▀▀▄ █  ▄█  █▀▀█ █▀▀▀█ █   █ ▄▀█▀▄",
    "█▀▀▀▄ █     ▄█▄█▄ ▄▀█▀▄  ▀▀▀▄ █▄▀ █  █  █ █   █  ▀▀▀█ ▀▄█▄▀",
    "▀▀▀▀  ▀     ▀   ▀ ▀ ▀ ▀ ▀▀▀▀  ▀   ▀ ▀   ▀ ▀   ▀ ▀▀▀▀    ▀  ",
)
_TSE_TO_YA = (
    "█  █  █   █ █ █ █ █ █ █ ▀█    █   █ █     ▀▀▀▀▄ █ ▄▀▄ ▄▀▀▀█",
    "█▄▄█▄  ▀▀▀█ █ █ █ █▄█▄█  █▀▀▄ █▀▄ █ █▀▀▀▄  ▀▀▀█ █▀█ █  ▀█▀█",
    "    ▀     ▀ ▀▀▀▀▀     ▀  ▀▀▀  ▀▀  ▀ ▀▀▀▀  ▀▀▀▀  ▀  ▀  ▀▀  ▀",
)
_DRAWN = ascii_uppercase + "БГДЖЗИЛПУФЦЧШЩЪЫЬЭЮЯ"
_ROWS = [" ".join(parts) for parts in zip(_A_TO_M, _N_TO_Z, _BE_TO_EF, _TSE_TO_YA, strict=True)]
_LOOK_ALIKES = str.maketrans("АВЕКМНОРСТХІ", "ABEKMHOPCTXI")
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0306\u0307\u0308\u030a\u030c", "╲╱^~◡•‥ov", strict=True))

BIG_PIPS = {
    "C": ("  ███  ", "██▄█▄██", "▀▀▄█▄▀▀"),
    "D": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "H": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "S": ("  ▄█▄  ", "▄█████▄", "▀▀▄█▄▀▀"),
}


def big(letter: str) -> tuple[str, list[str]]:
    """An accent to go above, and the rows of a letter. One that has no drawing stays small."""
    parts = unicodedata.normalize("NFD", letter)
    base, marks = parts[0], parts[1:]
    index, accent = _DRAWN.find(base.translate(_LOOK_ALIKES)), _ACCENTS.get(marks, "")
    if index < 0 or (marks and not accent):
        return "", ["", letter, ""]
    return accent, [row[index * (WIDTH + 1) :][:WIDTH] for row in _ROWS]
