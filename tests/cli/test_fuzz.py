"""Whatever is typed, the answer is a result or a message: no traceback, and no terminal escape."""

import json

from cli_support import STACK, run
from hypothesis import given, settings
from hypothesis import strategies as st

junk = st.text(st.characters(exclude_characters="\n\r/\\\0", exclude_categories=["Cs"]), max_size=8)
odd = st.sampled_from(
    ["", " ", "-1", "0", "9" * 5000, "²", "٣", "1e999", "\x1b[31m", "[b]x[/b]", "*", ",", "%s"]
)
value = junk | odd
# The coach and the solvers are left to their own tests, which keeps this one quick.
token = value | st.sampled_from(
    "a1 b2 12 ab 1 2 take spell quiz first slide turn play walk 7h 10d KS deal undo redo moves show restart "  # noqa: SIM905
    "replay words help rules hand baseball # , allow always define level expert calendar "
    "correct stats".split()
)
line = st.lists(token, max_size=4).map(" ".join)
setups = st.sampled_from([("--deal", 1), ("hot", "--deal", 1), ("--stack", STACK), ("scorpion", "--deal", 1)])


@settings(max_examples=25)
@given(setups, st.lists(line, max_size=20))
def test_any_lines_at_the_prompt(setup, lines):
    replies = run("play", *setup, "--json", lines=lines).stdout.splitlines()
    assert len(replies) == len(lines) + 1
    assert all(("error" in reply) != reply["ok"] for reply in map(json.loads, replies))
    assert "\x1b" not in run("play", *setup, lines=lines).output


templates = st.sampled_from(
    [
        "{}",
        "show {}",
        "show --{}",
        "show --save {}",
        "move {}",
        "replay {}",
        "resume {}",
        "rules {}",
        "deck --deck {}",
        "plan {}",
        "allow {}",
        "calendar --month {}",
        "new scorpion --date {}",
        "new --deal 1 --level {}",
        "new baseball --difficulty {}",
        "companion scorpion --columns {}",
        "new {} --deal 1",
        "new --deal {}",
        "new --cards {}",
        "new scorpion --cards {}",
        "new --stack {}",
        "new --from {}",
        "new --deal 1 --words {}",
        "new --deal 1 --language {}",
        "solve --deal 1 --goal {}",
        "solve --deals 2-1{}x --timeout {}",
        "hint --field {} --tops {}",
        "hint --field QU,,, --tops I,T,E,A --used {} --heights {}",
    ]
)


@settings(max_examples=120)
@given(templates, value)
def test_any_arguments(tmp_path, monkeypatch, template, text):
    monkeypatch.chdir(tmp_path)
    result = run(*(part.format(text) for part in template.split()), code=None)
    assert result.exit_code in (0, 1, 2)
    assert result.exit_code == 0 or result.stderr
    assert "\x1b" not in result.output


@settings(max_examples=25)
@given(
    st.sampled_from(["four-play", "hot", "scorpion"]),
    st.lists(line | st.just("e t a s r n i o"), max_size=12),
)
def test_any_lines_for_the_companion(game, lines):
    assert "\x1b" not in run("companion", game, lines=lines).output
    run("show")
