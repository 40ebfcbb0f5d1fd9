"""What the user says about a file of words. It stands apart so that a named list need not load the reader."""

from typing import NamedTuple


class Overrides(NamedTuple):
    """Each field that is given takes the place of what the reader would work out."""

    format: str | None = None
    encoding: str | None = None
    column: str | None = None
    fold_accents: bool = False
    keep_capitals: bool = False
    sheet: str | None = None
    language: str | None = None
