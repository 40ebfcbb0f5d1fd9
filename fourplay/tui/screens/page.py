"""What all screens share: the least size of window, and the bar along the top."""

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from fourplay.tui.host import Host

LEAST = Size(80, 24)


class TooSmall(Widget):
    def render(self) -> Content:
        width, height = self.app.size
        return Content.assemble(
            (f"fourplay needs {LEAST.width}x{LEAST.height}", "bold $accent"),
            f"\nThis window is {width}x{height}.\nEnlarge it, or quit with ctrl+q and use `fourplay resume`.",
        )


class Page(Screen[None]):
    app: Host

    def __init__(self) -> None:
        super().__init__()
        self.HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (LEAST.width, "-normal"), (110, "-wide")]
        self.VERTICAL_BREAKPOINTS = [(0, "-short"), (LEAST.height, "-regular"), (36, "-tall")]

    def compose(self) -> ComposeResult:
        yield from self.parts()
        yield TooSmall(id="too-small")

    def parts(self) -> ComposeResult:
        yield from ()

    @property
    def covered(self) -> bool:
        return self.has_class("-narrow") or self.has_class("-short")


class TitleBar(Widget):
    """A title and a note on the left, which gives way to the news on the right."""

    _left = _right = Content()

    def show(self, title: str, note: str, *news: Content) -> None:
        self._left = Content.assemble((title, "bold $accent"), (f"  {note}", "$quiet"))
        self._right = Content("   ").join(news)
        self.refresh()

    def render(self) -> Content:
        room = max(1, self.size.width - self._right.cell_length - 1)
        return self._left.truncate(room, ellipsis=True, pad=True) + " " + self._right
