"""The themes. A drawing names its *inks*, and a palette says what each one looks like.

Colour never carries a meaning alone: each also has a mark or a border, so the plain palette loses nothing.
"""

from functools import cache
from typing import Any

from rich.style import Style
from textual.theme import Theme

Ink = str  # One name, or several with the later laid over the earlier: "face hearts".

_CARDS = {
    "face": "#20242a on #fbf6e9",
    "edge": "#a9a18c",
    "bold": "bold",
    "chili": "#ffffff on #c9281c",
    "chili-edge": "#ffb9a3",
    "faded": "#55524b on #c3bfb4",
    "back": "#6f93d6 on #24438a",
    "back-edge": "#c9d7f2",
    "spades": "#16191d",
    "hearts": "#cc1f2f",
    "diamonds": "#b85400",
    "clubs": "#0d6670",
    "picked": "#4d3800 on #ffd75e",
    "target": "#06455c on #a5e6f7",
    "advised": "#4b1d80 on #dfc4ff",
    "chili-picked": "bold #ffd75e",
    "chili-target": "bold #a5e6f7",
    "chili-advised": "bold #ecdbff",
    "won": "bold #0b4a1f on #b9f0bf",
    "movable": "on #fff0b3",
}
_DARK = {
    "felt": "#e9f1e6 on #14452f",
    "quiet": "#93bba2",
    "slot": "#4b8166",
    "accent": "bold #ffd75e",
    "good": "bold #9df0a8",
    "bad": "bold #ff9c8c",
    "cool": "bold #a5e6f7",
    "violet": "bold #dfc4ff",
    "dirt": "#f3e3c3 on #7d5433",
    "verge": "#7d5433",
    "runner": "bold #ffffff on #c9281c",
    "bar": "#5fae83",
}
_LIGHT = {
    "felt": "#17301f on #c0dfc0",
    "quiet": "#44644f",
    "slot": "#7fa587",
    "accent": "bold #7a4a00",
    "good": "bold #0b6327",
    "bad": "bold #b01e12",
    "cool": "bold #075a78",
    "violet": "bold #6327a8",
    "dirt": "#5a3a1c on #e2c08f",
    "verge": "#e2c08f",
    "runner": "bold #ffffff on #c9281c",
    "bar": "#4c9468",
    "face": "#20242a on #fffdf7",
    "edge": "#857e6c",
}
_PLAIN = {
    **dict.fromkeys(
        ("bold", "accent", "good", "bad", "cool", "violet", "picked", "target", "advised"), "bold"
    ),
    **dict.fromkeys(("slot", "faded", "verge"), "dim"),
    **dict.fromkeys(("chili", "runner"), "reverse"),
}
_PALETTES = {"dark": _CARDS | _DARK, "light": _CARDS | _LIGHT, "plain": _PLAIN}
_THEME_COLOURS = "primary secondary accent warning error success foreground background surface panel boost"
_THEME_VARIABLES = "quiet ansi-background ansi-foreground block-cursor-background block-cursor-foreground"


@cache
def style(theme: str, ink: Ink) -> Style:
    palette = _PALETTES[theme]
    return Style.combine(Style.parse(palette.get(name, "none")) for name in ("felt", *ink.split()))


def _theme(name: str, *, panel: str, surface: str, cursor: str) -> Theme:
    """The colours of Textual's own widgets, to match a palette."""

    def colour(ink: Ink) -> str:
        return _PALETTES[name][ink].removeprefix("bold ")

    text, felt = colour("felt").split(" on ")
    return Theme(
        name,
        primary=colour("bar"),
        secondary=colour("violet"),
        accent=colour("accent"),
        warning=colour("accent"),
        success=colour("good"),
        error=colour("bad"),
        foreground=text,
        background=felt,
        panel=panel,
        surface=surface,
        dark=name == "dark",
        variables={
            "quiet": colour("quiet"),
            "block-cursor-background": cursor,
            "block-cursor-foreground": text,
        },
    )


def _plain_theme() -> Theme:
    """The terminal's own two colours, for NO_COLOR."""
    default = "ansi_default"
    variables = dict.fromkeys(_THEME_VARIABLES.split(), default)
    colours: dict[str, Any] = dict.fromkeys(_THEME_COLOURS.split(), default)
    return Theme("plain", **colours, variables=variables, ansi=True)


THEMES = (
    _theme("dark", panel="#0a2418", surface="#0e3222", cursor="#27684a"),
    _theme("light", panel="#eef5e9", surface="#f8fbf3", cursor="#a3cda6"),
    _plain_theme(),
)
