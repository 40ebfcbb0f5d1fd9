"""The player's calendar day."""

from datetime import date

from fourplay.errors import BadInput
from fourplay.text import quoted


def today() -> date:
    return date.today()


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date. Write it as in {today()}.") from None
