"""How memory grows as the page's server is given many word lists. Only Linux reports it.

Each list is a random part of `standard`. It is checked and kept, and gets a deal, word help and a hint
in each word game. The requests go to the function that the server calls.
"""

import argparse
import base64
import gc
import os
import random
import tempfile
from pathlib import Path

from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.web import api
from fourplay.words.lexicon import Lexicon, bundled

WORDS = 3_000


def play_with(number: int, midend: Midend) -> None:
    def ask(command: str, **arguments: object) -> None:
        table = api.answer({"command": "show"}, midend)["table"]
        reply = api.answer({"command": command, "seen": table and table["position"], **arguments}, midend)
        assert not reply["error"], reply["error"]

    name, words = f"list-{number}", random.Random(number).sample(bundled().words, WORDS)
    data = base64.b64encode("\n".join(words).encode()).decode()
    ask("upload", data=data, name=name)
    ask("upload", data=data, name=name, way="play")
    for game in ("four-play", "hot", "baseball"):
        ask("deal", game=game, number=1, words=name)
        ask("words")
        ask("hint", words=["move"])


def report(lists: int) -> None:
    gc.collect()
    lexicons = sum(type(each) is Lexicon for each in gc.get_objects())
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    kib = int(status.partition("VmRSS:")[2].split()[0])
    print(f"{lists:4} lists: {kib >> 10:4} MiB, {lexicons:3} lexicons alive", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=int, default=130)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        midend = Midend(mode=Mode(on_screen=True))
        for number in range(1, options.lists + 1):
            play_with(number, midend)
            if number in (1, 10, options.lists // 2, options.lists):
                report(number)


if __name__ == "__main__":
    main()
