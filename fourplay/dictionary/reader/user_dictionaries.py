"""The dictionaries of office suites, spelling checkers and phone keyboards. The first line names each."""

import re

from fourplay.dictionary.reader.entries import plain
from fourplay.dictionary.reader.files import Unreadable
from fourplay.dictionary.reader.plain import blocks_of
from fourplay.dictionary.reader.tally import Tally
from fourplay.errors import Remedy

# Whose it is, how it starts, and where a line has its word.
_KINDS = (
    ("LibreOffice", r"OOoUserDict1", r"^(?!OOoUserDict1|\w+: |---)(.+)"),
    ("Aspell", r"personal_ws-", r"^(?!personal_ws-)(.+)"),
    ("Gboard", r"# Gboard Dictionary", r"^(?!#)[^\t]*\t([^\t]+)"),
    ("Android", r"dictionary=\w+:", r"^ *word=([^,]+)(?!.*not_a_word=true)"),
    ("Android", r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--(?s:.*?)-->\s*)?<wordlist", r"<w\b[^<>]*>([^<>]+)</w>"),
)


def read_user_dictionary(text: str, tally: Tally) -> bool:
    """False if the text is none."""
    for owner, start, entry in _KINDS:
        if not re.match(start, text):
            continue
        if re.search(r"(?m)^type: negative$", text[:200]):
            raise Unreadable("it is a list of words to avoid", Remedy("Name a dictionary of words to accept"))
        for block in blocks_of(text, 1, tally):
            found = [(at, word) for at, line in zip(*block, strict=True) for word in re.findall(entry, line)]
            # In LibreOffice, = shows where a word may be hyphenated.
            tally.add([at for at, _ in found], [plain(word).replace("=", "") for _, word in found])
        tally.read_as("dictionary", f"a user dictionary of {owner}")
        return True
    return False
