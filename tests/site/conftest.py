"""The site, built once, on a plain file server. It takes minutes, so only `pytest tests/site` runs these."""

import os
from pathlib import Path

import pytest
from page_driver import settle

from scripts.browser import PHONE, chromium, hosting, visitor
from scripts.build_site import build


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """FOURPLAY_SITE may name one that is built already."""
    if "FOURPLAY_SITE" in os.environ:
        return Path(os.environ["FOURPLAY_SITE"])
    build(built := tmp_path_factory.mktemp("host") / "games")
    return built


@pytest.fixture(scope="session")
def site(folder):
    with hosting(folder) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser, site):
    """A function that opens an address in a fresh profile. An error, or a request to another site, fails."""
    pages, faults = [], []

    def opened(address, size=PHONE, script="", site=site, **options):
        pages.append(page := visitor(browser, size, **options))
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.context.on(
            "request", lambda sent: sent.url.startswith((site, "blob:")) or faults.append(sent.url)
        )
        page.context.add_init_script(script)
        page.goto(f"{site}#/{address}")
        settle(page)
        return page

    yield opened
    for page in pages:
        page.context.close()
    assert not faults
