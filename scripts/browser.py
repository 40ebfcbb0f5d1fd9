"""Chromium and a server on loopback, for the tests, the benchmark and the picture of the page."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from fourplay.midend.midend import Midend
from fourplay.web.server import Server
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
