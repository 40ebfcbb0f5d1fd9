"""Using the page as a player does, and judging what it draws."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from scripts.browser import DESKTOP

expect.set_options(timeout=20_000)  # A busy machine must not fail a test.
AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"


def settle(page):
    page.wait_for_function("() => document.querySelector('body:not([data-busy]) main :focus, main .table')")
    page.wait_for_function("() => !('busy' in document.body.dataset)")


def point_at(page, selector):
    """Near the top, where even a covered card shows. The page's clock moves on, as between two taps."""
    return page.evaluate(
        """async (selector) => {
            while ("busy" in document.body.dataset) await new Promise((done) => setTimeout(done, 2));
            await new Promise(requestAnimationFrame);
            const element = document.querySelector(selector);
            element.scrollIntoViewIfNeeded();
            const box = element.getBoundingClientRect();
            const [x, y] = [box.x + box.width / 2, box.y + Math.min(box.height / 2, 20)];
            const clock = performance.now.bind(performance);
            performance.now = () => clock() + 1000;
            return [x, y];
        }""",
        selector,
    )


def tap(page, *selectors):
    """With a finger or the mouse."""
    touch = page.mouse.click if page.viewport_size == DESKTOP else page.touchscreen.tap
    for selector in selectors:
        touch(*point_at(page, selector))


def press(page, name):
    """Tap a button or a link by its name."""
    page.wait_for_function("() => !('busy' in document.body.dataset)")
    control = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name))
    control.evaluate("(element) => element.dataset.pressed = ''")
    tap(page, "[data-pressed]")
    page.evaluate("document.querySelector('[data-pressed]')?.removeAttribute('data-pressed')")


def double_tap(page, selector):
    """The second tap comes as soon as the reply to the first is drawn, which is when it can do harm."""
    x, y = point_at(page, selector)
    with page.expect_request_finished():
        page.touchscreen.tap(x, y)
    page.evaluate(
        """async ([x, y]) => {
            while ("busy" in document.body.dataset) await new Promise((done) => setTimeout(done));
            const second = {bubbles: true, detail: 1, clientX: x + 3, clientY: y - 3};
            document.elementFromPoint(x + 3, y - 3).dispatchEvent(new MouseEvent("click", second));
        }""",
        [x, y],
    )
    settle(page)


def drag(page, source, target):
    """With a finger."""
    (x, y), (to_x, to_y) = point_at(page, source), point_at(page, target)
    browser = page.context.new_cdp_session(page)
    for kind, points in [
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": (x + to_x) / 2, "y": (y + to_y) / 2}]),
        ("touchMove", [{"x": to_x, "y": to_y}]),
        ("touchEnd", []),
    ]:
        browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    settle(page)


@contextmanager
def slow_replies(page):
    """Whatever is sent meanwhile is answered at the end."""
    page.evaluate(
        """() => {
            const [usual, gate] = [fetch, Promise.withResolvers()];
            window.fetch = (...request) => gate.promise.then(() => usual(...request));
            window.release = () => { window.fetch = usual; gate.resolve(); };
        }"""
    )
    yield
    page.evaluate("release()")
    settle(page)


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
                .filter((each) => each.checkVisibility() && outside(each.getBoundingClientRect(), room))
                .map((each) => each.className);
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
