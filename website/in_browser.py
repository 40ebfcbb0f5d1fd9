"""The engine as worker.js sees it. Each part of it is unpacked when one of its files is first opened."""

import io
import json
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from stand_ins import MODULES

from fourplay.analysis.search import Cancelled
from fourplay.errors import BadInput, Remedy
from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.web import api

midend = Midend(mode=Mode(on_screen=True))


def start(parts: str, download: Callable[[str], Any]) -> None:
    """`parts` is JSON: by each part's address, the files that stand for it. They are empty until then."""
    sys.modules.update(MODULES)  # type: ignore[arg-type]
    waiting = {path: address for address, paths in json.loads(parts).items() for path in paths}
    for path in map(Path, waiting):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()

    def unpack_before_opening(event: str, arguments: tuple[Any, ...]) -> None:
        address = waiting.get(str(arguments[0])) if event == "open" else None
        if address is None:
            return
        data = download(address)
        if not data:
            problem = "That needs a part of fourplay that has not been downloaded yet."
            raise BadInput(problem, Remedy("Go online, reload the page, and try again"))
        with zipfile.ZipFile(io.BytesIO(data.to_bytes())) as part:
            for name in part.namelist():
                waiting.pop(f"/{name}", None)
            part.extractall("/")

    sys.addaudithook(unpack_before_opening)


def answer(request: str, cancelled: Cancelled) -> str:
    return json.dumps(api.answer(json.loads(request), midend, cancelled))
