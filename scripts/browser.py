"""Chromium and servers on loopback, for the tests, the benchmarks and the picture of the page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec
from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from fourplay.midend.midend import Midend
from fourplay.web.server import LOOPBACK, Server
from fourplay.worker import Worker

PHONE = ViewportSize(width=360, height=640)
DESKTOP = ViewportSize(width=1280, height=800)


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one that CHROMIUM names, or else the one on the PATH."""
    if not (program := shutil.which(os.environ.get("CHROMIUM", "chromium"))):
        raise FileNotFoundError("Install chromium, or set CHROMIUM to the path of Chrome or Chromium.")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser


def visitor(browser: Browser, size: ViewportSize, **options: Any) -> Page:
    """A blank page with nothing stored. At a phone's size it has a touch screen."""
    usual: dict[str, Any] = {
        "has_touch": size != DESKTOP,
        "is_mobile": size != DESKTOP,
        "reduced_motion": "reduce",
    }
    return browser.new_context(viewport=size, **usual | options).new_page()


@contextmanager
def serving(midend: Midend, *, lan: bool = False) -> Iterator[Server]:
    worker = Worker(midend)
    server = Server(worker, 0, lan=lan)
    thread = Thread(target=server.run)
    thread.start()
    try:
        yield server
    finally:
        server.stop()
        thread.join()
        worker.close()


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def hosting(site: Path) -> Iterator[str]:
    """A plain file server. The site's address has its folder's name as a sub-path."""
    with ThreadingHTTPServer((LOOPBACK, 0), partial(_Files, directory=str(site.parent))) as server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/{site.name}/"
        finally:
            server.shutdown()


def ask_the_engine(page: Page, waits: bool = True, **request: object) -> Any:
    """Send a request past the screens. Bytes go as Base64. The reply is also left in `window.answered`."""
    script = """async ([request, waits]) => {
        const {call} = await import(new URL("engine.js", document.querySelector("script").src));
        window.answered = call(request);
        return waits ? window.answered : null;
    }"""
    return page.evaluate(script, [msgspec.to_builtins(request), waits])
