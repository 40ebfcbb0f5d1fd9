"""Word lists on the page: the options of an upload, and the JSON that static/lists.js draws."""

from collections.abc import Mapping

from fourplay.commands.uploads import WAY_NAMES, Checked, KeptLists
from fourplay.dictionary.read_options import ReadOptions
from fourplay.dictionary.report_text import Section
from fourplay.errors import BadInput, Remedy
from fourplay.games.base import Json
from fourplay.text import capitals, quoted
from fourplay.web import display
from fourplay.words.alphabet import LANGUAGE_NAMES
from fourplay.words.familiarity import check_language


def read_options(given: Mapping[str, str]) -> ReadOptions:
    if unknown := given.keys() - set(display.READ_OPTIONS):
        raise BadInput(f"There is no option {quoted(min(unknown))}.", Remedy("Leave it out"))
    language = given.get("language", "").strip()
    return ReadOptions(
        format=given.get("format"),
        encoding=given.get("encoding"),
        column=given.get("column"),
        sheet=given.get("sheet"),
        language=check_language(language) if language else None,
        fold_accents="fold-accents" in given,
        keep_capitals="keep-capitals" in given,
    )


def _section(section: Section) -> Json:
    return {"heading": section.heading, "notes": list(map(display.note, section.notes))}


@display._details.register
def _report(answer: Checked) -> Json:
    return {
        "name": answer.name,
        "heading": answer.heading,
        "ways": [{"way": way, "label": WAY_NAMES[way]} for way in answer.ways],
        "words": list(answer.words.items()),
        "more": answer.more,
        "language": LANGUAGE_NAMES.get(answer.language, answer.language),
        "sections": list(map(_section, answer.sections)),
        "games": answer.games and _section(answer.games),
        "letters": [each._asdict() | {"letter": capitals(each.letter)} for each in answer.letters],
        "text": answer.text,
    }


@display._details.register
def _kept_lists(answer: KeptLists) -> Json:
    return {
        "summaries": list(answer.summaries.items()),
        "rulings": answer.rulings,
        "languages": sorted(set(LANGUAGE_NAMES.values())),
        "upload_limit": display.UPLOAD_LIMIT,
        "too_large": display.TOO_LARGE,
    }
