"""Text that answers a click. `Page` acts on what these put in it."""

import re
from collections.abc import Iterable

from textual.content import Content
from textual.style import Style

from fourplay.session.word_looks import as_listed
from fourplay.text import capitals, small_letters
from fourplay.words.lexicon import Lexicon

_FOUR_LETTERS = re.compile(r"\b[^\W\d_]{4}\b")


def sentence(text: str, style: str = "") -> Content:
    """A click on a word in capitals gives its meaning."""
    content = Content.styled(text, style) if style else Content(text)
    for found in _FOUR_LETTERS.finditer(text):
        if capitals(word := small_letters(found[0])) == found[0]:
            content = content.stylize(Style.from_meta({"word": word}), *found.span())
    return content


def word_list(words: Iterable[str], lexicon: Lexicon) -> Content:
    """Everyday words in capitals, and rare ones faint and in lower case."""
    words = list(words)
    return Content(" ").join(
        Content.styled(shown, "bold" if shown == capitals(word) else "$quiet").stylize(
            Style.from_meta({"word": word})
        )
        for word, shown in zip(words, as_listed(words, lexicon), strict=True)
    )


def offer(key: str, label: str, action: str) -> Content:
    """A key and what it does. A click does the same, by the name of the screen's action."""
    text = Content.assemble("  ", (key, "bold $accent"), f" {label}")
    return text.stylize(Style.from_meta({"action": action}))
