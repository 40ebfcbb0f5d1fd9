"""From a path or an upload to plain bytes. The limits on size are here."""

import bz2
import gzip
import lzma
import re
import sys
import tarfile
from collections.abc import Callable, Collection
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from zipfile import ZipFile

from fourplay.dictionary.read_options import Upload
from fourplay.errors import BadInput, Remedy
from fourplay.storage import cause
from fourplay.text import quoted, series

# In MiB, after unpacking. scripts/bench_words.py reads a file at each limit.
LIMITS = {
    "a file": 96, "a line": 8, "JSON": 32, "YAML": 8, "TOML": 4, "source code": 8, "Markdown": 8,
    "an Office file": 64, "a .dic file": 32, "an .aff file": 16,
}  # fmt: skip
MOST_ENTRIES = 6_000_000  # Also of lines.
MOST_UNTIDY, UNTIDY = 600_000, "lines or cells that hold more than a word"
MOST_CELLS = 12_000_000  # With the empty ones.
MOST_LAYERS = 4

SAVE_AS_TEXT = Remedy("Save the words as plain text or CSV")
FRESH_COPY = Remedy("Get a fresh copy")
SPLIT_IT = Remedy("Cut it down, or split it")

_PACKINGS = {
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\0",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "tar": rb"(?s).{257}ustar(\x0000|  \0)",
}
_STREAMS: dict[str, Callable[[BytesIO], Any]] = {"gzip": gzip.open, "bzip2": bz2.open, "xz": lzma.open}
_OFFICE_MEMBERS = {"xl/workbook.xml": "xlsx", "word/": "docx"}
_OPEN_DOCUMENTS = {b"opendocument.spreadsheet": "ods", b"opendocument.text": "odt"}
_PAPERWORK = r"(?i)read.?me|licen[cs]e|copying|copyright|notice|change|authors|thumbs\.db|desktop\.ini"


class Unreadable(BadInput):
    """Why a list cannot be read, as a clause that follows "Cannot read FILE:"."""


class File(NamedTuple):
    data: bytes
    name: str
    packing: tuple[str, ...] = ()  # From the outside in.
    affixes: bytes = b""  # The Hunspell .aff file of the same name.
    office: str | None = None  # The kind of workbook or document that it is, such as xlsx.


def check_size(size: int, kind: str = "a file") -> None:
    if size > LIMITS[kind] << 20:
        raise Unreadable(f"it is too large: the limit for {kind} is {LIMITS[kind]} MiB, unpacked", SPLIT_IT)


def check_count(count: int, things: str, limit: int = MOST_ENTRIES) -> None:
    if count > limit:
        raise Unreadable(f"it is past the limit of {limit:,} {things}", SPLIT_IT)


def opened(path: str | Upload) -> File:
    """The unpacked content of a file, or of standard input for "-"."""
    if isinstance(path, Upload):
        return unpacked(File(path.data, path.name))
    file = unpacked(File(_bytes_at(path), path))
    stem = re.sub(r"(?i)(\.dic|\.txt)?(\.gz|\.bz2|\.xz)?$", "", path, count=1)
    for ending in (".aff", ".AFF", ".aff.gz", ".aff.bz2", ".aff.xz") if path != "-" else ():
        if Path(stem + ending).expanduser().is_file():
            return file._replace(affixes=unpacked(File(_bytes_at(stem + ending), stem + ending)).data)
    return file


def _bytes_at(path: str) -> bytes:
    if path == "-" and sys.stdin is None:
        raise Unreadable("it is closed", Remedy("Name a file instead"))
    try:
        if path == "-":
            return _content(sys.stdin.buffer)
        if Path(path).is_dir():
            raise Unreadable("it is a folder", Remedy("Name one of the files in it"))
        with Path(path).expanduser().open("rb") as stream:
            return _content(stream)
    except (OSError, ValueError, RuntimeError) as error:
        reason = cause(error) if isinstance(error, OSError) else "no file can have that name"
        raise Unreadable(reason, Remedy("Check the path, or see the names of lists", "words list")) from None


def _content(stream: Any) -> bytes:
    return bytes(stream.read((LIMITS["a file"] << 20) + 1))  # One byte more than `unpacked` allows.


def unpacked(file: File) -> File:
    check_size(len(file.data))
    kind = next((kind for kind, start in _PACKINGS.items() if re.match(start, file.data)), None)
    if kind is None or file.office:
        return file._replace(office="xls") if file.data.startswith(b"\xd0\xcf\x11\xe0") else file
    if len(file.packing) == MOST_LAYERS:
        raise Unreadable(f"it is packed more than {MOST_LAYERS} times over", Remedy("Unpack it first"))
    try:
        return unpacked(_without_layer(file, kind))
    except Unreadable:
        raise
    except Exception as error:  # Each unpacker has its own kinds, and damage brings out others.
        if "encrypted" in str(error):
            raise Unreadable("the archive is locked by a password", Remedy("Unpack it first")) from None
        raise Unreadable(f"the {kind} archive is broken or cut short", FRESH_COPY) from None


def _without_layer(file: File, kind: str) -> File:
    packing = (*file.packing, kind)
    if kind in _STREAMS:
        name = re.sub(r"(?i)\.(gz|bz2|xz)$", "", file.name)
        return File(_content(_STREAMS[kind](BytesIO(file.data))), name, packing, file.affixes)
    if kind == "tar":
        tar = tarfile.TarFile(fileobj=BytesIO(file.data))
        return _member([item.name for item in tar if item.isfile()], tar.extractfile, packing)
    archive = ZipFile(BytesIO(file.data))
    names = [name for name in archive.namelist() if not name.endswith("/")]
    if {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}.isdisjoint(names):
        return _member(names, archive.open, packing)
    declared = _content(archive.open("mimetype")) if "mimetype" in names else b""
    kinds = [kind for sign, kind in _OPEN_DOCUMENTS.items() if sign in declared]
    kinds += [kind for start, kind in _OFFICE_MEMBERS.items() if any(n.startswith(start) for n in names)]
    if not kinds:
        raise Unreadable("it is a kind of document that fourplay cannot open", SAVE_AS_TEXT)
    return file._replace(office=kinds[0])


def _member(names: Collection[str], open_member: Callable[[str], Any], packing: tuple[str, ...]) -> File:
    """The one file of an archive that is not paperwork."""
    names = [name for name in names if not re.search(r"(^|/)(__MACOSX/|\.[^./])", name)]
    affixes = {name[:-4].lower() + ".dic": name for name in names if name.lower().endswith(".aff")}
    lists = [name for name in names if name.lower() in affixes]
    lists = lists or [name for name in names if not re.match(_PAPERWORK, PurePosixPath(name).name)] or names
    if not lists:
        raise Unreadable("the archive is empty", FRESH_COPY)
    if len(lists) > 1:
        some = series(map(quoted, lists[:4])) + (", among others" if len(lists) > 4 else "")
        raise Unreadable(f"the archive holds several files: {some}", Remedy("Unpack it, and name one"))
    rules = _content(open_member(affixes[lists[0].lower()])) if lists[0].lower() in affixes else b""
    return File(_content(open_member(lists[0])), lists[0], packing, rules)
