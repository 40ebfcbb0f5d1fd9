"""Kill fourplay at random moments while it saves, and check that nothing it acknowledged is lost."""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from fourplay.records import earlier_games, record_store, save_format
from fourplay.records.save_file import SaveFile

# Every line changes the save, so the program does little but write.
# `new` puts a game among the earlier ones, and a game's first move changes the statistics.
LINES = [line for number in range(2, 200) for line in ("a1", "b2", "c3", f"new {number}")]
LONGEST_WAIT = 0.04


def kill_once(rng: random.Random) -> int:
    """Run one dialogue in FOURPLAY_HOME, kill it and check what is left. Returns the lines acknowledged."""
    command = [sys.executable, "-m", "fourplay", "play", "--deal", "1", "--json"]
    games_before, records_before = _games(), len(record_store.every_record())
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdin and process.stdout
        process.stdout.readline()
        process.stdin.write("\n".join([*LINES, ""]).encode())
        process.stdin.flush()
        answers = [process.stdout.readline() for _ in range(rng.randrange(9))]
        time.sleep(rng.uniform(0, LONGEST_WAIT))
        process.kill()
        replies = [json.loads(line) for line in (*answers, *process.stdout) if line.endswith(b"\n")]
        with suppress(OSError):
            process.stdin.close()

    done = len(replies)
    session = SaveFile().load()
    saved = 4 * ((session.deal.number or 0) - 1) + session.cursor
    assert all(reply["ok"] for reply in replies)
    assert saved in (done, done + 1), f"{done} lines were acknowledged, and the save holds {saved}"
    assert len(_games() - games_before) == saved // 4 + 1, "a game is missing from the earlier games"
    assert len(record_store.every_record()) - records_before >= (done + 3) // 4, (
        "a game is missing from the statistics"
    )
    return done


def _games() -> set[str]:
    """The ids of the saved game and the earlier ones, all of which must open."""
    sessions = [save_format.opened(earlier_games.path_of(number)) for number in earlier_games.numbers()]
    assert all(sessions), "a stored game does not open"
    return {session.id for session in sessions if session}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng, acknowledged, drafts = random.Random(options.seed), 0, set[str]()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FOURPLAY_HOME"] = folder
        for _ in range(options.kills):
            acknowledged += kill_once(rng)
            drafts |= (left := {path.name for path in Path(folder).rglob("*.tmp")})
            # Checked already; a long history only slows the rest.
            for path in Path(folder).glob("games/*.json"):
                path.unlink()
    print(f"{options.kills} kills, {acknowledged} lines acknowledged, none lost.")
    print(
        f"{len(drafts)} kills came in the middle of a write; {len(left)} of their drafts are not yet swept."
    )


if __name__ == "__main__":
    main()
