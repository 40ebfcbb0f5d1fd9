"""What a word means: by the list's own definition, or else by `wordlists/meanings.tsv`."""

import re
from bisect import bisect_left, bisect_right
from functools import cache
from operator import itemgetter
from typing import Literal, NamedTuple, cast

from fourplay.text import fold, printable
from fourplay.words.alphabet import unaccented
from fourplay.words.bundled import FOLDER
from fourplay.words.lexicon import WORD_LENGTH, Lexicon

Source = Literal["list", "wordnet", "model"]

LONGEST_LINE = 100
BLANK = "___"
_WORD = re.compile(r"[^\W\d_]+")
_ENDINGS = "(s|es|d|ed|n|en|r|rs|er|ers|est|ing|ings|y|ly|ish|ful|less|ness|like|al|ic|ous|age|ment|able)?"


class Meaning(NamedTuple):
    part: str  # Of speech. It is empty for a list's own definition.
    text: str  # For an inflection, the meaning of its base.
    source: Source
    base: str | None = None  # "mouse", for MICE,
    form: str | None = None  # and "plural".

    def __str__(self) -> str:
        return f"{self.form} of {self.base}: {self.text}" if self.base else self.text


def meanings(word: str, lexicon: Lexicon | None = None) -> tuple[Meaning, ...]:
    """The list's own definition, then for English the ordinary sense and a few others. All are printable.

    The word is as `Lexicon.typed` gives it, and need not be in the list. With no list, it is English.
    """
    if lexicon is None:
        return _bundled(word)
    found: tuple[Meaning, ...] = ()
    if own := " ".join(lexicon.definitions.get(word, "").split()):
        found += (Meaning("", printable(own), "list"),)
    if lexicon.language == "en":
        found += _bundled(word)
    return found


def meaning_line(word: str, lexicon: Lexicon | None = None) -> str | None:
    """The first meaning, short enough to follow the word: "plural of mouse: a small rodent"."""
    found = meanings(word, lexicon)
    return _clipped(str(found[0])) if found else None


def clue(word: str, lexicon: Lexicon | None = None) -> str | None:
    """The first meaning as a crossword would put it, "a small rodent (plural)", with giveaways blanked.

    A list's own text, which may be an example sentence, is the clue unless it is nothing but the word. A
    bundled meaning gives way to a later one if the blanks leave too little of it.
    """
    for meaning in meanings(word, lexicon):
        text = _blanked(_blanked(meaning.text, word), meaning.base or word)
        kept = _WORD.findall(re.sub(rf"\w*{BLANK}\w*", "", text))
        if BLANK in text and meaning.source == "list" and kept:
            return text  # Clipping might cut off the blank.
        if kept and (BLANK not in text or sum(len(each) > 3 for each in kept) > 1):
            return f"{_clipped(text)} ({meaning.form})" if meaning.form else _clipped(text)
    return None


def gives_away(text: str, word: str) -> bool:
    """Whether the text holds the word, or one that is plainly made from it."""
    return _blanked(text, word) != text


def _blanked(text: str, word: str) -> str:
    """BAKE is given away by "baking" and "bakery", ICY by "ice", and FISH by "goldfish".

    What stands around the word's own letters is kept, as in "___ing", so that the word fits the gap.
    """
    word = _bare(word)
    root = re.sub("(?<=..)[eiy]$", "", word)
    stems = {word, word + word[-1]}
    if word.endswith("y"):
        stems |= {root + "i"}
    if word.endswith("ie"):
        stems |= {word[:-2] + "y"}
    patterns = [f"(un|re)?({'|'.join(map(re.escape, stems))}){_ENDINGS}"]
    if root != word:
        patterns.append(f"{re.escape(root)}(e|es|ed|er|ers|ing|y|al)")
    if word.endswith("y") and len(root) > 2:
        patterns.append(f"{re.escape(root)}?s?" if root[-1] == root[-2] else f"{re.escape(root)}s?")
    if len(word) > 3:
        patterns.append(f".*{re.escape(word)}.*")
    else:
        patterns.append(f"{re.escape(word)}.{{4,}}|.{{4,}}{re.escape(word)}s?")
    giveaway = re.compile("|".join(patterns))

    def hidden(found: re.Match[str]) -> str:
        bare = _bare(found[0])
        if not giveaway.fullmatch(bare):
            return found[0]
        own = re.search(re.escape(word), bare) or re.search(re.escape(root), bare)
        if not own or len(bare) != len(found[0]):
            return BLANK
        return found[0][: own.start()] + BLANK + found[0][own.end() :]

    return _WORD.sub(hidden, text)


def _bare(word: str) -> str:
    """A list may have folded the accents of its words, and not of its definitions."""
    return word.lower() if word.isascii() else "".join(map(unaccented, fold(word)))


def _clipped(text: str) -> str:
    if len(text) <= LONGEST_LINE:
        return text
    return text[: LONGEST_LINE - 3].rsplit(" ", 1)[0].rstrip(",;:.") + "..."


def _bundled(word: str) -> tuple[Meaning, ...]:
    # The file is sorted by word, and bisecting its lines is far quicker than parsing them all.
    if len(word) != WORD_LENGTH or not (word.isascii() and word.isalpha()):
        return ()
    lines, wanted = _lines(), word.lower()
    headword = itemgetter(slice(WORD_LENGTH))
    found = []
    for line in lines[bisect_left(lines, wanted, key=headword) : bisect_right(lines, wanted, key=headword)]:
        _, part, text, source, *inflection = line.split("\t")
        found.append(Meaning(part, text, cast(Source, source), *inflection))
    return tuple(found)


@cache
def _lines() -> list[str]:
    return (FOLDER / "meanings.tsv").read_text(encoding="utf-8").splitlines()
