"""The user's rulings on single words, which stand on top of every list in their language."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from fourplay import storage
from fourplay.errors import BadInput, Remedy
from fourplay.text import lower_case, quoted
from fourplay.words.added_lists import checked_words, folder
from fourplay.words.alphabet import has_dotless_i
from fourplay.words.lexicon import is_word

# Rulings from a file of version 1 name no language, so they hold in all.
EVERY_LANGUAGE = "*"

Ruling = Literal["allowed", "banned", "hidden"]


class Rulings(storage.Model, forbid_unknown_fields=True):
    """Words as a dictionary spells them. A hidden word can still be played, but is never suggested."""

    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()
    hidden: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        self.allowed, self.banned, self.hidden = map(checked_words, (self.allowed, self.banned, self.hidden))

    def to_json(self, *, with_hidden: bool = True) -> storage.Json:
        content = {"allowed": sorted(self.allowed), "banned": sorted(self.banned)}
        return content | {"hidden": sorted(self.hidden)} if with_hidden else content

    def __bool__(self) -> bool:
        return bool(self.allowed or self.banned or self.hidden)

    def over(self, other: "Rulings") -> "Rulings":
        """Both. Where they disagree, this one decides."""
        return Rulings(
            allowed=self.allowed | (other.allowed - self.banned),
            banned=self.banned | (other.banned - self.allowed),
            hidden=self.hidden | other.hidden,
        )

    def changed(self, words: frozenset[str], ruling: Ruling | None) -> "Rulings":
        """Allowing and banning undo each other, and None undoes all three."""
        if ruling == "hidden":
            return Rulings(allowed=self.allowed, banned=self.banned, hidden=self.hidden | words)
        return Rulings(
            allowed=self.allowed | words if ruling == "allowed" else self.allowed - words,
            banned=self.banned | words if ruling == "banned" else self.banned - words,
            hidden=self.hidden if ruling else self.hidden - words,
        )


class RulingsFile(storage.Model, forbid_unknown_fields=True):
    languages: dict[Annotated[str, Meta(pattern=r"^([a-z]{2,3}|\*)\Z")], Rulings] = {}


STORE = storage.Store(
    kind="word-rulings",
    version=2,
    model=RulingsFile,
    noun="file of allowed, banned and hidden words",
    limit=64 << 20,
    if_damaged=Remedy("Mend it, or delete it to start again with no allowed, banned or hidden words"),
    upgrade=lambda version, content: {"languages": {EVERY_LANGUAGE: content}},
)


def path() -> Path:
    return folder() / "rulings.json"


def rulings_by_language() -> dict[str, Rulings]:
    return dict(STORE.read_or_default(path()).languages)


def rulings(language: str = "en") -> Rulings:
    """Those that hold for lists in this language."""
    kept = rulings_by_language()
    own = kept.get(language, Rulings())
    general = kept.get(EVERY_LANGUAGE)
    return own.over(general) if general else own


def rule(typed: Iterable[str], ruling: Ruling | None, language: str = "en") -> list[str]:
    """Allow, ban or hide words, or with None leave them to each list again. Returns them as they are kept."""
    words = [lower_case(word.strip(), has_dotless_i(language)) for word in typed]
    if wrong := [word for word in words if not is_word(word)]:
        raise BadInput(
            f"{quoted(wrong[0])} is not four letters, so no game could use it. Nothing was changed."
        )
    with storage.locked():
        kept = rulings_by_language()
        for code in [language] if ruling else [language, EVERY_LANGUAGE]:
            kept[code] = kept.get(code, Rulings()).changed(frozenset(words), ruling)
        _write(kept)
    return list(dict.fromkeys(words))


def add_undecided(others: RulingsFile) -> None:
    """Take another device's rulings, except where one here says otherwise."""
    with storage.locked():
        kept = rulings_by_language()
        for code, theirs in others.languages.items():
            kept[code] = kept.get(code, Rulings()).over(theirs)
        _write(kept)


def _write(kept: dict[str, Rulings]) -> None:
    STORE.write(path(), {"languages": {code: kept[code].to_json() for code in sorted(kept) if kept[code]}})


def allow(word: str, language: str) -> None:
    """Accept a word in every new game in this language. Give it as typed, or as `Lexicon.written` has it."""
    rule([word], "allowed", language)
