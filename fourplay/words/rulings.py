"""The user's rulings on single words, which stand on top of every list in their language."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from fourplay import stored
from fourplay.cards.keeping import Format, changing
from fourplay.errors import BadInput
from fourplay.text import lower_case, quoted
from fourplay.words.added_lists import LANGUAGE_CODE, folder, stored_words
from fourplay.words.alphabet import has_dotless_i
from fourplay.words.lexicon import is_word

FORMAT = Format("word-rulings", version=2, limit=64 << 20)
# Rulings from a file of version 1 name no language, so they hold in all.
EVERY_LANGUAGE = "*"

Ruling = Literal["allowed", "banned", "hidden"]


class Rulings(NamedTuple):
    """Words as a dictionary spells them. A hidden word can still be played, but is never suggested."""

    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()

    def to_json(self) -> dict[str, list[str]]:
        return {ruling: sorted(words) for ruling, words in self._asdict().items()}


def path() -> Path:
    return folder() / "rulings.json"


def rulings(language: str = "en") -> Rulings:
    """Those that hold for lists in this language."""
    kept = rulings_by_language()
    own, general = kept.get(language, Rulings()), kept.get(EVERY_LANGUAGE, Rulings())
    return Rulings(
        allowed=own.allowed | (general.allowed - own.banned),
        banned=own.banned | (general.banned - own.allowed),
        hidden=own.hidden | general.hidden,
    )


def rulings_by_language() -> dict[str, Rulings]:
    if not os.path.lexists(path()):
        return {}
    way_out = "Mend it, or delete it to start again with no allowed, banned or hidden words."
    with FORMAT.opened(path(), way_out) as content:
        if content["version"] == 1:
            return {EVERY_LANGUAGE: _read(content | {"hidden": []})}
        languages = stored.entry(content, "languages", dict)
        if not all(code == EVERY_LANGUAGE or LANGUAGE_CODE.fullmatch(code) for code in languages):
            raise stored.Damaged('"languages" holds something that is not a language code')
        return {code: _read(languages[code]) for code in sorted(languages)}


def rule(typed: Iterable[str], ruling: Ruling | None, language: str = "en") -> list[str]:
    """Allow, ban or hide words, or with None leave them to each list again. Returns them as they are kept."""
    if not LANGUAGE_CODE.fullmatch(language):
        raise BadInput(f"{quoted(language)} is not a language code. Give one such as sv.")
    words = [lower_case(word.strip(), has_dotless_i(language)) for word in typed]
    if wrong := [word for word in words if not is_word(word)]:
        raise BadInput(
            f"{quoted(wrong[0])} is not four letters, so no game could use it. Nothing was changed."
        )
    with changing(folder()):
        kept = rulings_by_language()
        kept[language] = _changed(kept.get(language, Rulings()), frozenset(words), ruling)
        if ruling is None and EVERY_LANGUAGE in kept:
            kept[EVERY_LANGUAGE] = _changed(kept[EVERY_LANGUAGE], frozenset(words), None)
        _store(kept)
    return list(dict.fromkeys(words))


def allow(word: str, language: str) -> None:
    """Accept a word in every new game in this language. Give it as typed, or as `Lexicon.written` has it."""
    rule([word], "allowed", language)


def _changed(old: Rulings, words: frozenset[str], ruling: Ruling | None) -> Rulings:
    match ruling:
        case "allowed":
            return Rulings(old.allowed | words, old.banned - words, old.hidden)
        case "banned":
            return Rulings(old.allowed - words, old.banned | words, old.hidden)
        case "hidden":
            return Rulings(old.allowed, old.banned, old.hidden | words)
    return Rulings(old.allowed - words, old.banned - words, old.hidden - words)


def _read(content: stored.Json) -> Rulings:
    return Rulings(*(frozenset(stored_words(content, key)) for key in Rulings._fields))


def _store(kept: Mapping[str, Rulings]) -> None:
    languages = {code: kept[code].to_json() for code in sorted(kept) if any(kept[code])}
    FORMAT.write(path(), {"languages": languages})
