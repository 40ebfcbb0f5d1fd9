"""The daily streak, the calendar and the word book."""

from datetime import date

import pytest
from cli_support import FOUR_PLAY, dealt, objects, one, run


def finish():
    objects("resume", lines=[", ".join(one("solve")["line"])])


def win(*setup):
    run("new", "scorpion", *setup)
    finish()


def streak():
    return one("stats")["scorpion"]["daily_streak"]


def test_a_week_of_daily_deals_with_a_missed_day_and_a_midnight(set_today):
    streaks = []
    for day in ("2027-03-01", "2027-03-02"):
        set_today(day)
        win("--daily")
        streaks.append(streak())
    set_today("2027-03-03")  # Missed, but it breaks nothing until it is over.
    streaks.append(streak())
    set_today("2027-03-04")
    streaks.append(streak())
    win("--date", "2027-03-03")  # Too late to count.
    streaks.append(streak())
    run("new", "scorpion", "--daily")
    set_today("2027-03-05")  # Midnight passes in the middle of the game.
    finish()
    streaks.append(streak())
    for day in ("2027-03-05", "2027-03-06", "2027-03-07"):
        set_today(day)
        win("--date", day)
        streaks.append(streak())
    set_today("2027-03-06")  # A journey west.
    streaks.append(streak())
    assert streaks == [1, 2, 2, 0, 0, 1, 2, 3, 4, 4]
    marks = one("calendar", "scorpion")["days"]
    assert list(marks.values()) == ["won", "won", "won later", "won", "won", "won", "won"]
    assert "streak: 4 days" in run("calendar", "scorpion").stdout


def test_the_end_of_a_game_invites_the_next(set_today):
    set_today("2027-03-01")
    win("--daily")
    assert "Daily streak: 1 day. There is a new deal tomorrow." in run("resume").stdout
    set_today("2027-03-02")
    assert "to keep your streak of 1 day" in run("resume").stdout


def test_a_day_that_was_resigned_can_still_be_won(set_today):
    set_today("2027-03-01")
    win("--daily")
    set_today("2027-03-02")
    said = run("play", "scorpion", "--daily", lines=["deal", "resign"]).stdout
    assert ("You can still win today's deal" in said, streak()) == (True, 1)
    win("--daily")
    assert streak() == 2


@pytest.mark.parametrize("named_by", ["--date", "--deal", "--cards"])
def test_the_days_cards_count_however_they_are_named_and_though_they_were_rehearsed(set_today, named_by):
    deal = dealt("scorpion", None, day=date(2027, 3, 2)).deal
    setup = named_by, {"--date": deal.day, "--deal": deal.number, "--cards": " ".join(deal.cards)}[named_by]
    set_today("2027-03-01")
    win(*setup)
    set_today("2027-03-02")
    assert streak() == 0
    win(*setup)
    assert streak() == 1
    assert one("calendar", "scorpion")["wins"] == {
        "2027-03-02": {"help": "move", "assisted": True, "replay": True}
    }
    assert "Help: moves were shown (assisted). It was a replay." in run("calendar", "scorpion").stdout


def test_the_word_book_knows_what_is_new_today(set_today):
    set_today("2027-03-01")
    run("play", "--deal", 1, lines=["14, c2, tomb"])
    set_today("2027-03-02")
    objects("play", "--deal", 1, lines=[", ".join(FOUR_PLAY["moves"])])
    book = one("wordbook")
    assert book["words"] == sorted(FOUR_PLAY["words"])
    assert book["new_today"] == [word for word in FOUR_PLAY["words"] if word != "tomb"]
    assert "13 words: 0.4%" in run("wordbook").stdout
