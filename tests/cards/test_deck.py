from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourplay.cards import deck as deck_module
from fourplay.cards.deck import default_deck, load_deck
from fourplay.cards.shuffle import LAST_DEAL, shuffled
from fourplay.errors import BadInput

CLEAN = Path(deck_module.__file__).with_name("default.toml").read_text()


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "deck.toml").write_bytes(text.encode(encoding))
    return load_deck(tmp_path / "deck.toml")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n"), "utf-16"),
        (CLEAN, "utf-16-le"),
        (CLEAN.lower(), "utf-8"),
        (CLEAN.replace("CHZ", "ＣＨ\u200bＺ").replace(" = ", "\u00a0= "), "utf-8"),
        (CLEAN.replace('= "', "= “").replace('"', "”"), "cp1252"),
        (CLEAN.upper(), "utf-8"),
        (f"```toml\n{CLEAN}\n```", "utf-8"),
        (CLEAN.replace("AEIOUSTLRNCHZ", "A E I O U  S T L R N C H Z"), "utf-8"),
    ],
)
def test_a_deck_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    assert load(tmp_path, text, encoding).cards == default_deck().cards


@pytest.mark.parametrize(
    ("letter", "encoding", "card"),
    [("å", "cp1252", "Å*"), ("A\u030a", "utf-8", "Å*"), ("ж", "utf-8", "Ж*"), ("ß", "utf-8", "ß*")],
)
def test_any_letter_may_be_on_a_card(tmp_path, letter, encoding, card):
    assert load(tmp_path, CLEAN.replace("CHZ", "CH" + letter), encoding).cards[12] == card


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("CHZ", "CH", '"chili" has 12 letters, and needs 13'),
        ("CHZ", "CH7", '"7", which is not a letter'),
        ("chili", "pepper", "one suit must be named chili"),
        ("wave", "# wave", "3 suits, and needs 4"),
        ("[suits]", "[suits", "not TOML"),
        ("[suits]", "#" * 70_000, "limit is 64 KiB"),
    ],
    ids=range(6),
)
def test_a_bad_deck_is_refused_with_the_cause(tmp_path, old, new, why):
    with pytest.raises(BadInput, match=why):
        load(tmp_path, CLEAN.replace(old, new))


@settings(max_examples=200)
@given(
    st.integers(0, len(CLEAN)), st.integers(0, 9), st.text(max_size=5) | st.sampled_from(["[" * 999, "\x1b"])
)
def test_a_damaged_deck_is_a_deck_or_a_safe_refusal(tmp_path, at, cut, insert):
    try:
        deck = load(tmp_path, CLEAN[:at] + insert + CLEAN[at + cut :])
    except BadInput as refusal:
        assert str(refusal).isprintable()
    else:
        assert len(deck.cards) == 52 and deck.name.isprintable()


def test_deal_numbers_have_limits():
    cards = default_deck().cards
    assert Counter(shuffled(cards, LAST_DEAL)) == Counter(cards)
    for number in (0, LAST_DEAL + 1):
        with pytest.raises(BadInput, match="runs from 1"):
            shuffled(cards, number)
