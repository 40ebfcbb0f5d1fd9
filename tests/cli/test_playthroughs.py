import pytest
from cli_support import objects, run, setup_of, view
from support import PLAYTHROUGHS, SCORPION_DEALS

WINS = PLAYTHROUGHS + [deal | {"moves": deal["line"]} for deal in SCORPION_DEALS if deal.get("line")]
every_win = pytest.mark.parametrize(
    "record", WINS, ids=lambda record: "-".join(map(str, setup_of(record)))[:30]
)


def check_result(found, record):
    assert found["status"] == "won"
    assert (found.get("words"), found.get("reached")) == (record.get("words"), record.get("reached"))


@every_win
def test_the_dialogue_replays_a_win(record):
    replies = objects("play", *setup_of(record), lines=record["moves"])
    assert [reply["ok"] for reply in replies] == [True] * (len(record["moves"]) + 1)
    check_result(replies[-1]["view"], record)


@pytest.mark.parametrize("record", {each.get("game"): each for each in reversed(WINS)}.values())
def test_the_prompt_replays_a_win_on_an_80_by_24_screen(record):
    result = run("play", *setup_of(record), lines=record["moves"])
    assert result.stderr == "Saved. To carry on:\n  fourplay resume\n"
    assert "You win!" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80
    check_result(view(), record)
