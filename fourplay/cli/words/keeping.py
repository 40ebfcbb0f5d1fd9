"""The commands that show and remove what the user keeps, and that rule on single words."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any, NamedTuple

import typer

from fourplay.cli import old_output as output
from fourplay.cli.options import AsJson
from fourplay.dictionary.language_guess import language_name
from fourplay.dictionary.lists import kept_list, list_names
from fourplay.errors import BadInput
from fourplay.text import capitals, counted, fold, quoted, series
from fourplay.words import added_lists
from fourplay.words.added_lists import WordList
from fourplay.words.alphabet import has_dotless_i
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import check_language
from fourplay.words.rulings import EVERY_LANGUAGE, Ruling, rule, rulings, rulings_by_language

Typed = Annotated[list[str], typer.Argument(metavar="WORD...")]


class Scope(NamedTuple):
    """Which language a ruling is for."""

    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Their language, such as sv. By default, English.")
    ] = None
    words: Annotated[
        str | None,
        typer.Option(metavar="NAME", autocompletion=list_names, help="Or a list in that language."),
    ] = None

    def code(self, typed: list[str]) -> str:
        if self.language is not None and self.words is not None:
            raise BadInput("--language and --words each choose the language. Give only one of them.")
        if self.words is None:
            return _language_of_letters(typed) if self.language is None else check_language(self.language)
        if (listed := kept_list(self.words)) is None:
            raise BadInput(
                f"{quoted(self.words)} is not one of the lists in `fourplay words list`. "
                "For a file, give its --language."
            )
        return listed.language


def list_all(as_json: AsJson = False) -> None:
    """Show the lists, and the words that you allowed, banned or hid."""
    lists = [_about_name(name) for name in list_names()]
    if as_json:
        languages = {code: ruled.to_json() for code, ruled in rulings_by_language().items()}
        output.json_line({"lists": lists, **_allowed_and_banned("en"), "languages": languages})
    else:
        width = max(len(each["name"]) for each in lists)
        output.result(*(f"{each['name']:{width}}  {_described(each)}" for each in lists), *_ruling_lines())
    if problems := [each["error"] for each in lists if "error" in each]:
        raise BadInput("\n".join(problems))


def remove(
    name: Annotated[str, typer.Argument(metavar="NAME", autocompletion=added_lists.added_names)],
    as_json: AsJson = False,
) -> None:
    """Delete a list that you added. Saved games keep their words."""
    added_lists.remove_list(name)
    if as_json:
        output.json_line({"removed": fold(name)})
    else:
        output.result(f"Removed {fold(name)}.")


def allow(typed: Typed, scope: Scope, as_json: AsJson = False) -> None:
    """Accept words in new games, whatever the list says."""
    _rule(typed, "allowed", scope, "New games in {language} will accept {words}.", as_json)


def ban(typed: Typed, scope: Scope, as_json: AsJson = False) -> None:
    """Refuse words in new games, whatever the list says."""
    _rule(typed, "banned", scope, "New games in {language} will refuse {words}.", as_json)


def hide(typed: Typed, scope: Scope, as_json: AsJson = False) -> None:
    """Never suggest words. They can still be played."""
    _rule(typed, "hidden", scope, "New games in {language} will never suggest {words}.", as_json)


def forget(typed: Typed, scope: Scope, as_json: AsJson = False) -> None:
    """Undo allow, ban or hide."""
    _rule(typed, None, scope, "Each list in {language} now decides on {words}.", as_json)


def about(listed: WordList) -> dict[str, Any]:
    """A list's JSON object."""
    return {
        "name": listed.name,
        "bundled": not added_lists.is_added(listed.name),
        "words": len(listed.words),
        "language": listed.language,
        "deck": listed.deck.name if listed.deck else None,
        "fold_accents": listed.fold_accents,
        "definitions": len(listed.definitions),
    }


def _rule(typed: list[str], ruling: Ruling | None, scope: Scope, sentence: str, as_json: bool) -> None:
    language = scope.code(typed)
    words = rule(typed, ruling, language)
    if not any(scope) and language == "en" and (others := _other_languages()):
        output.message(f"This is for English lists. For others, add {series(others, 'or')}.")
    if as_json:
        output.json_line(rulings(language).to_json() if ruling == "hidden" else _allowed_and_banned(language))
    else:
        shown = series(capitals(fold(word, has_dotless_i(language))) for word in words)
        output.result(*output.wrapped(sentence.format(language=language_name(language), words=shown)))


def _language_of_letters(typed: list[str]) -> str:
    """English, unless the words have other letters, and the user's lists use those in just one language."""
    letters = {letter for letter in fold("".join(typed)) if not letter.isascii()}
    languages = set()
    if letters:
        for name in added_lists.added_names():
            with suppress(BadInput):  # A damaged list is no reason to refuse a ruling.
                listed = added_lists.added_list(name)
                if letters.issubset(fold("".join(listed.words))):
                    languages.add(listed.language)
    return languages.pop() if len(languages) == 1 else "en"


def _other_languages() -> list[str]:
    """The option for each language but English that the user has a list in."""
    codes = {_about_name(name)["language"] for name in added_lists.added_names()} - {"en", None}
    return [f"`--language {code}`" for code in sorted(codes)]


def _allowed_and_banned(language: str) -> dict[str, list[str]]:
    ruled = rulings(language)
    return {"allowed": sorted(ruled.allowed), "banned": sorted(ruled.banned)}


def _ruling_lines() -> Iterator[str]:
    for code, ruled in rulings_by_language().items():
        language = "every language" if code == EVERY_LANGUAGE else language_name(code)
        for ruling, words in ruled.to_json().items():
            if words:
                yield from output.wrapped(f"{ruling.title()} in {language}: {' '.join(words)}", "  ")


def _about_name(name: str) -> dict[str, Any]:
    """One list that cannot be opened should not hide the others."""
    if not added_lists.is_added(name):
        return about(WordList(name, bundled_words(name)))
    try:
        return about(added_lists.added_list(name))
    except BadInput as error:
        return about(WordList(name, ())) | {"words": None, "language": None, "error": str(error)}


def _described(facts: dict[str, Any]) -> str:
    if "error" in facts:
        return "cannot be opened"
    notes = ["bundled" if facts["bundled"] else "added"]
    if facts["deck"] is not None:
        notes.append("own deck")
    if facts["fold_accents"]:
        notes.append("accents folded")
    if facts["definitions"]:
        notes.append("definitions")
    return f"{counted(facts['words'], 'word'):>13}  {facts['language']:3} {', '.join(notes)}"
