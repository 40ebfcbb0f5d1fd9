import pytest
from support import PLAYTHROUGHS, SCORPION_DEALS, opening, records, replay


@pytest.mark.parametrize("record", PLAYTHROUGHS, ids=lambda record: record["game"])
def test_playthroughs_reach_their_result(record):
    game, state = opening(record)
    view = game.view(replay(game, state, record["moves"])).to_json()
    assert view["status"] == "won"
    assert (view.get("words"), view.get("reached")) == (record.get("words"), record.get("reached"))


def test_scorpion_layouts_are_those_of_pysolfc():
    for record in SCORPION_DEALS + records("scorpion-large-numbers.jsonl"):
        _, state = opening(record)
        assert [list(column) for column in state.columns] == record["columns"]
        assert list(state.stock) == record["stock"]


def test_scorpion_lines_win():
    won = [record for record in SCORPION_DEALS if record.get("line")]
    assert won
    for record in won:
        game, state = opening(record)
        assert game.status(replay(game, state, record["line"])) == "won"
