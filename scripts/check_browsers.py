"""Play a few moves on the page in Firefox and in WebKit, which is Safari's engine.

It needs Debian's firefox-esr and webkit2gtk-driver, and a screen, which `xvfb-run` can give it. Name a built
site's folder to play on that too.
"""

import json
import os
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from subprocess import DEVNULL, Popen
from tempfile import TemporaryDirectory
from typing import Any

from browser import hosting, serving

from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from fourplay.web.server import LOOPBACK

PATIENCE = 60  # Seconds.
Driver = Callable[[str, dict[str, Any]], Any]  # Sends a WebDriver command, by the end of its address.

# Each game's address, what to click, and then an element that must appear.
STEPS = (
    ("four-play/1", ["[data-pick='1']", "[data-drop='4']"], "[aria-label='Spot 4: M, B']"),
    ("four-play/1", ["[data-pick=c]", "[data-drop='2']"], "[aria-label='Spot 2: L, E']"),
    ("four-play/1", ["[data-pick='3']", "[data-pick=c]", "[data-pick='4']"], ".made [data-gain]"),
    ("baseball/1", ["[data-depth='2']"], ".turned .card"),
    ("scorpion/5", ["[data-movable]", "[data-target]"], "[data-key=undo][aria-disabled=false]"),
    ("scorpion/5", ["[data-key=more]"], "dialog[open]"),
)
CENTRE = """const box = document.querySelector(arguments[0])?.getBoundingClientRect();
const isStill = !("busy" in document.body.dataset || document.getAnimations().length);
return box && isStill ? [box.x + box.width / 2, box.y + Math.min(box.height / 2, 10)] : null;"""
PAINTS = """return [...document.querySelectorAll(".felt, dialog")].map((each) => {
    return getComputedStyle(each).backgroundImage + getComputedStyle(each).backgroundColor;
});"""


def eventually(attempt: Callable[[], Any], what: str) -> Any:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := attempt():
                return found
        except ConnectionRefusedError:
            pass
        time.sleep(0.1)
    raise SystemExit(f"Gave up waiting for {what}.")


@contextmanager
def running(command: list[str], port: int) -> Iterator[socket.socket]:
    with Popen(command, stdout=DEVNULL, stderr=DEVNULL) as program:
        try:
            with eventually(lambda: socket.create_connection((LOOPBACK, port)), command[0]) as connection:
                yield connection
        finally:
            program.terminate()


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


@contextmanager
def firefox() -> Iterator[Driver]:
    """Debian has no geckodriver, so this speaks Firefox's own protocol: a length, a colon, and JSON."""
    names = {"url": "Navigate", "execute/sync": "ExecuteScript", "actions": "PerformActions"}
    with TemporaryDirectory() as profile, ExitStack() as stack:
        port = free_port()
        Path(profile, "user.js").write_text(f'user_pref("marionette.port", {port});')
        command = ["firefox-esr", "--headless", "--marionette", "--profile", profile]
        stream = stack.enter_context(running(command, port)).makefile("rwb", buffering=0)

        def receive() -> Any:
            length = int(b"".join(iter(lambda: stream.read(1), b":")))
            return json.loads(b"".join(stream.read(1) for _ in range(length)))

        def send(name: str, arguments: dict[str, Any]) -> Any:
            message = json.dumps([0, 1, f"WebDriver:{names.get(name, name)}", arguments])
            stream.write(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            if error:
                raise SystemExit(f"Firefox: {error['message']}")
            return result.get("value")

        receive()  # Its greeting.
        send("NewSession", {})
        yield send


@contextmanager
def webkit() -> Iterator[Driver]:
    port = free_port()

    def request(method: str, path: str, content: object) -> Any:
        with closing(HTTPConnection(LOOPBACK, port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(content))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise SystemExit(f"WebKit: {value}")
        return value

    with running(["WebKitWebDriver", f"--port={port}"], port):
        session = f"/session/{request('POST', '/session', {'capabilities': {}})['sessionId']}"
        try:
            yield lambda name, arguments: request("POST", f"{session}/{name}", arguments)
        finally:
            request("DELETE", session, {})


def centre(send: Driver, selector: str) -> list[float]:
    return list(eventually(lambda: send("execute/sync", {"script": CENTRE, "args": [selector]}), selector))


def click(send: Driver, selector: str) -> None:
    x, y = map(round, centre(send, selector))
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    actions = [{"type": "pointerMove", "x": x, "y": y}, *press, {"type": "pause", "duration": 450}]
    send("actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": actions}]})


def play(send: Driver, page: str) -> None:
    for address, clicks, outcome in STEPS:
        send("url", {"url": f"{page}#/{address}"})
        for selector in clicks:
            click(send, selector)
        centre(send, outcome)
    if "nonergba(0, 0, 0, 0)" in send("execute/sync", {"script": PAINTS, "args": []}):
        raise SystemExit("The felt or a sheet has no colour.")


def come_back(send: Driver, site: str) -> None:
    """The site has stored the game, and its coach works."""
    send("url", {"url": "about:blank"})
    send("url", {"url": f"{site}#/four-play/1"})
    centre(send, ".made [data-gain]")
    click(send, "[data-key=hint]")
    centre(send, "#trouble:empty ~ main .talk .line b")


def main() -> None:
    for browser in (firefox, webkit):
        with TemporaryDirectory() as home:
            os.environ["FOURPLAY_HOME"] = home
            with serving(Midend(mode=Mode(on_screen=True))) as server, browser() as send:
                play(send, server.address)
        print(f"{browser.__name__}: played")
        for folder in sys.argv[1:]:
            with hosting(Path(folder).resolve()) as site, browser() as send:
                play(send, site)
                come_back(send, site)
            print(f"{browser.__name__}: played on the site")


if __name__ == "__main__":
    main()
