"""The player's calendar day, and dates as they type them."""

from datetime import date, timedelta

from fourplay.errors import BadInput, Remedy
from fourplay.text import quoted

ONE_DAY = timedelta(days=1)


def today() -> date:
    return date.today()


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date.", Remedy(f"Write it as in {today()}")) from None


def read_month(text: str) -> date:
    """The first day of a month such as 2027-03."""
    try:
        return date.fromisoformat(f"{text.strip()}-01")
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a month.", Remedy(f"Write it as in {today():%Y-%m}")) from None


def last_of_month(day: date) -> date:
    from calendar import monthrange

    return day.replace(day=monthrange(day.year, day.month)[1])
