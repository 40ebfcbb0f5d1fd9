import json
import shutil

import pytest
from support import DATA
from word_files import SAMPLES

from fourplay.cards import kept_decks as kept
from fourplay.cards.deck import default_deck, load_deck
from fourplay.errors import BadInput

SWEDISH = load_deck(SAMPLES / "swedish-deck.toml")
FROZEN = DATA / "stored" / "decks-1.json"


@pytest.fixture
def frozen(home):
    home.mkdir()
    return shutil.copy(FROZEN, home / "decks.json")


def test_version_1_opens(frozen):
    assert kept.deck_names() == ["standard", "svenska"]
    assert kept.find_deck() == kept.find_deck("Svenska") == SWEDISH
    assert kept.find_deck("standard") == default_deck()


def test_the_decks_of_release_2_outlast_a_new_one(home):
    shutil.copytree(DATA / "release-2" / "home", home)
    before = json.loads(kept.path().read_bytes())
    kept.add_deck("svenska", SWEDISH)
    before["decks"]["svenska"] = SWEDISH.to_json()
    assert json.loads(kept.path().read_bytes()) == before
    assert kept.deck_names() == ["standard", "kitchen", "svenska"]


def test_version_1_is_what_is_written():
    kept.add_deck("Svenska", SWEDISH)
    assert kept.find_deck() == default_deck()
    kept.set_default("svenska")
    assert json.loads(kept.path().read_bytes()) == json.loads(FROZEN.read_bytes())


def test_a_deck_is_replaced_only_on_request(frozen):
    with pytest.raises(BadInput, match="already a deck"):
        kept.add_deck("svenska", default_deck())
    assert kept.find_deck("svenska") == SWEDISH
    kept.add_deck("svenska", default_deck(), replace=True)
    assert kept.find_deck("svenska") == default_deck()


def test_removing_the_default_brings_back_the_standard_deck(frozen):
    kept.remove_deck("svenska")
    assert kept.find_deck() == default_deck()
    for refused in (kept.remove_deck, kept.set_default, kept.find_deck):
        with pytest.raises(BadInput, match="There is no deck"):
            refused("svenska")


@pytest.mark.parametrize("name", ["Standard", "../up", "", "a\x1b[2J"])
def test_names_that_cannot_be_used(name):
    with pytest.raises(BadInput) as refusal:
        kept.add_deck(name, SWEDISH)
    assert str(refusal.value).isprintable()
    assert "name" in refusal.value.remedies[0].options
    assert not kept.path().exists()


def test_a_file_comes_before_a_name(frozen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "svenska").write_text(default_deck().to_toml())
    assert kept.find_deck("svenska") == default_deck()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"default": "gone"}, "damaged"),
        ({"decks": {"svenska": {"suits": {"chili": "ABC"}}}}, "damaged"),
        ({"decks": {"svenska": 4}}, "damaged"),
        ({"decks": {"\x1b": SWEDISH.to_json()}, "default": "standard"}, "damaged"),
        ({"version": 2}, "newer version"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_and_untouched(frozen, change, cause):
    frozen.write_text(text := json.dumps(json.loads(FROZEN.read_bytes()) | change))
    with pytest.raises(BadInput, match=cause):
        kept.add_deck("other", SWEDISH)
    assert frozen.read_text() == text
    assert kept.find_deck("standard") == default_deck()


def test_a_file_too_large_to_read_back_is_not_written(frozen, monkeypatch):
    monkeypatch.setattr(kept, "STORE", kept.STORE._replace(limit=frozen.stat().st_size + 10))
    with pytest.raises(BadInput, match="Nothing was changed"):
        kept.add_deck("other", SWEDISH)
    assert kept.deck_names() == ["standard", "svenska"]
