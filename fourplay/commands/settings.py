"""Changing the level and the other lasting choices."""

from typing import Annotated, Any

from msgspec.structs import replace

from fourplay.errors import BadInput
from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import RECORDS, TYPED, UNLISTED
from fourplay.midend.context import Context
from fourplay.midend.parameters import Typed
from fourplay.play.levels import LEVEL_AIDS, LEVEL_SUMMARIES, Aids, Level, level_named
from fourplay.records import settings


@RECORDS.command("Level", applies_to=None, listed=TYPED)
def level(context: Context, name: Annotated[Level | None, Typed("NAME", level_named)] = None) -> Answer:
    """Choose how much help you see: learner, player or expert."""
    context.session_if_any()
    if name:
        configure.body(context, **LEVEL_AIDS[name]._asdict())
    now = context.state.aids.level
    lines = [
        Line(summary, f"> {each}", "heading") if each == now else Line(summary, f"  {each}", "quiet")
        for each, summary in LEVEL_SUMMARIES.items()
    ]
    return Answer(lines=lines, data={"level": now})


@RECORDS.command("Settings", applies_to=None, listed=UNLISTED, skips_aids=True)
def configure(context: Context, /, **changes: Any) -> None:
    """Change some of the settings. They then overrule what the open game was started with."""
    if not changes:
        return
    state = context.state
    if not changes.keys().isdisjoint(Aids._fields):
        changes = state.aids._asdict() | changes
    state.settings = replace(state.settings, **changes)
    if state.current:
        session = state.current.session
        options = session.options._replace(auto_take=changes.get("auto_take", session.options.auto_take))
        if "viable_words" in changes:
            options = options._replace(level=None)
        if "all_out" in changes:
            options = options._replace(all_out=False)
        session.set_options(options)
    state.unsaved_settings |= changes
    try:
        settings.save(state.unsaved_settings)
    except BadInput as error:
        until = " They hold until you quit." if context.mode.on_screen else ""
        raise BadInput(error.problem + until, *error.remedies) from None
    state.unsaved_settings = {}
