"""Using the page as a player does, and judging what it draws."""

from pathlib import Path

from playwright.sync_api import expect

from scripts.browser import PHONE

expect.set_options(timeout=20_000)  # A busy machine must not fail a test.
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"


def settle(page):
    page.wait_for_function("() => document.querySelector('body:not([data-busy]) main :focus, main .table')")
    page.wait_for_function("() => !('busy' in document.body.dataset)")


def tap(page, *selectors):
    """With a finger or the mouse, near the top, where even a covered card shows."""
    for selector in selectors:
        x, y = page.evaluate(
            """async (selector) => {
                while ("busy" in document.body.dataset) await new Promise((done) => setTimeout(done, 2));
                const box = document.querySelector(selector).getBoundingClientRect();
                return [box.x + box.width / 2, box.y + Math.min(box.height / 2, 20)];
            }""",
            selector,
        )
        (page.touchscreen.tap if page.viewport_size == PHONE else page.mouse.click)(x, y)


def enter(page, text):
    page.keyboard.type(text)
    page.keyboard.press("Enter")
    settle(page)


def misfits(page):
    """Whatever on the table lies outside the window or the felt, or makes the page scroll."""
    return page.evaluate(
        """() => {
            const felt = document.querySelector(".felt").getBoundingClientRect();
            const outside = (box, room) => box.left < room.left - 1 || box.right > room.right + 1
                || box.top < room.top - 1 || box.bottom > room.bottom + 1;
            const found = (selector, room) => [...document.querySelectorAll(selector)]
                .filter((each) => outside(each.getBoundingClientRect(), room)).map((each) => each.className);
            const view = new DOMRect(0, 0, innerWidth, innerHeight);
            return [...found(".board .card, .board button, .unseen", felt), ...found("html, .tools", view)];
        }"""
    )


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((result) => result.violations)")
    return [
        (each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")
    ]
