"""Moving all that the player has stored to another device."""

from pathlib import Path

from fourplay.midend.answers import Answer, Line
from fourplay.midend.command import RECORDS, UNLISTED
from fourplay.midend.context import Context
from fourplay.play import clock
from fourplay.records import transfer


class Exported(Answer):
    content: bytes
    file_name: str  # One to offer.


@RECORDS.command("Export", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def export_all(context: Context, file: Path | None = None) -> Answer:
    """Put your games, streaks, word lists and settings in one file."""
    context.save()
    export, counts, warnings = transfer.exported(context.state.file.path)
    context.notes += warnings
    content = transfer.write(export, file) if file else transfer.STORE.encode(export)
    return Exported(
        lines=[Line(f"Exported {counts}, with your statistics and settings.")],
        data={"exported": counts._asdict()},
        content=content,
        file_name=f"fourplay-{clock.today()}.json",
    )


@RECORDS.command("Import", searches=True, applies_to=None, listed=UNLISTED, skips_aids=True)
def import_all(context: Context, data: bytes, source: Path) -> Answer:
    """Add the games, streaks and word lists of an export. Nothing here is replaced."""
    context.save()
    counts, notes = transfer.add(data, source, context.state.file.path)
    context.notes += notes
    said = f"Imported {counts}." if any(counts) else "All of its games and word lists are here already."
    return Answer(lines=[Line(said)], data={"imported": counts._asdict()})
