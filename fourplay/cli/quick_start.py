"""Typer checks each value with pydantic, whose import would add a quarter to a quick command's time.

It has no setting for that, so this wraps a method that it does not document. If a later Typer has no such
method, commands only start more slowly, and the test of what a quick command imports fails.
"""

import inspect
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

TEXT_TYPES = (str, str | None, list[str], list[str] | None)


def skip_needless_checks(command: Any, ctx: Any) -> None:
    """A value that is absent, a flag, text or a path needs no check."""
    declared = inspect.signature(command.callback).parameters if command.callback else {}
    kinds = {name: getattr(each.annotation, "__origin__", None) for name, each in declared.items()}
    for param in command.get_params(ctx):
        if hasattr(param, "process_value"):
            param.process_value = partial(_process, param, kinds.get(param.name), param.process_value)


def _process(param: Any, kind: object, check: Callable[[Any, Any], Any], ctx: Any, value: Any) -> Any:
    if param.required and not value:
        return check(ctx, value)
    if value is None or isinstance(value, bool):
        return param.callback(ctx, param, value) if param.callback else value
    if kind == Path | None:
        return Path(value)
    return value if kind in TEXT_TYPES else check(ctx, value)
