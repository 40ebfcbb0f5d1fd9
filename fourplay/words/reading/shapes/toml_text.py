"""TOML."""

import re
import tomllib

from fourplay.words.reading.errors import Mismatch
from fourplay.words.reading.parts.fields import too_deep
from fourplay.words.reading.parts.trees import tree_shape
from fourplay.words.reading.shape import Shape, Source


def read(source: Source) -> Shape:
    try:
        tree = tomllib.loads(source.document.whole("TOML"))
    except ValueError as error:
        place = re.search(r"at line \d+", str(error))
        where = f" {place[0]}" if place else ""
        raise Mismatch(f"the TOML is broken{where}. Mend it there, or get a fresh copy.") from None
    except RecursionError:
        raise too_deep() from None
    return tree_shape("toml", "TOML", [tree], source.overrides.column)
