"""Chromium, and a server on loopback for each test."""

import pytest
from page_driver import settle

from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode
from scripts.browser import PHONE, chromium, serving, visitor


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def midend():
    return Midend(mode=Mode(on_screen=True))


@pytest.fixture
def server(midend):
    with serving(midend) as running:
        yield running


@pytest.fixture
def open_page(browser, server):
    """A function that opens an address after the #. An error in the page's scripts fails the test."""
    pages, errors = [], []

    def opened(address, size=PHONE, **options):
        pages.append(page := visitor(browser, size, **options))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{server.address}#/{address}")
        settle(page)
        return page

    yield opened
    for page in pages:
        page.context.close()
    assert not errors
