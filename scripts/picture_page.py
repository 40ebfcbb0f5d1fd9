"""Make docs/browser.png by playing the real page in Chromium, at a phone's size."""

import os
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

from browser import PHONE, chromium, serving, visitor
from playwright.sync_api import Browser

from fourplay.midend.midend import Midend
from fourplay.midend.state import Mode

TARGET = Path(__file__).parent.parent / "docs" / "browser.png"
# Each phone's address, its theme, and what is typed into it.
PHONES = (
    ("hot/2", "light", "13,d1,13,a3,a1,c3,31,a3,c2,12,c1,a2,12,a1,41,b4\n??"),
    ("endgame/406", "dark", ""),
    ("scorpion/5", "light", ""),
)
GAP = 24
STYLE = f"""body {{ display: flex; gap: {GAP}px; margin: 0 }}
img {{ width: {PHONE["width"]}px; border-radius: 20px; outline: 1px solid #8886; outline-offset: -1px }}"""


def phone(browser: Browser, address: str, theme: str, typed: str) -> str:
    """Returns the picture as an HTML element."""
    page = visitor(browser, PHONE, color_scheme=theme, device_scale_factor=2)
    page.goto(address)
    page.wait_for_selector(".board")
    for key in typed:
        page.keyboard.type(key)
        page.wait_for_function("() => !('busy' in document.body.dataset)")
    page.evaluate("document.activeElement.blur()")
    with page.context:
        return f'<img src="data:image/png;base64,{b64encode(page.screenshot()).decode()}">'


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["FOURPLAY_HOME"] = home
        with chromium() as browser, serving(Midend(mode=Mode(on_screen=True))) as server:
            phones = [phone(browser, f"{server.address}#/{deal}", *rest) for deal, *rest in PHONES]
            width = len(phones) * (PHONE["width"] + GAP) - GAP
            page = browser.new_page(viewport={**PHONE, "width": width}, device_scale_factor=1.5)
            page.set_content(f"<style>{STYLE}</style>{''.join(phones)}")
            page.screenshot(path=TARGET, omit_background=True)


if __name__ == "__main__":
    main()
