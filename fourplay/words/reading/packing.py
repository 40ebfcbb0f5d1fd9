"""From a path or standard input to plain bytes that can be read more than once.

Packed data is unpacked into a temporary file before any of it is parsed. That keeps memory flat, and finds a
broken or oversized archive in the time that it takes to unpack.
"""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from fourplay.storage import cause
from fourplay.text import quoted, series
from fourplay.words.reading.errors import Unreadable

SIZE_LIMIT = 256 << 20
AFFIX_LIMIT = 16 << 20
MOST_LAYERS = 4
_CHUNK = 1 << 20
_FILES_NAMED = 4

_PACKINGS = {
    "gzip": rb"\x1f\x8b",
    "bzip2": rb"BZh[1-9](1AY&SY|\x17rE8P)",
    "xz": rb"\xfd7zXZ\0",
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "tar": rb"(?s).{257}ustar(\x0000|  \0)",
}
# The member that shows what a zip archive really is.
_OFFICE_MEMBERS = {"xl/workbook.xml": "xlsx", "xl/workbook.bin": "xlsb", "word/document.xml": "docx"}
_OPEN_DOCUMENTS = {b"spreadsheet": "ods", b"text": "odt"}
_OTHER_OFFICE_MEMBERS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}
_OLD_OFFICE_MAGIC = b"\xd0\xcf\x11\xe0"
_PAPERWORK = r"(?i)(read.?me|licen[cs]e|copying|copyright|notice|change|authors|thumbs\.db|desktop\.ini)"


class Unpacked(NamedTuple):
    file: IO[bytes]
    size: int
    packing: tuple[str, ...]  # From the outside in.
    affixes: bytes | None  # A Hunspell .aff file from the same archive.
    office: str | None  # The kind of workbook or document that it is, such as xlsx.


@contextmanager
def unpacked(source: str) -> Iterator[Unpacked]:
    with ExitStack() as stack:
        file = _opened(source, stack)
        layers: list[str] = []
        affixes = None
        while not (office := _office_kind(file)) and (packing := _packing_of(file)):
            if len(layers) == MOST_LAYERS:
                raise Unreadable(f"it is packed more than {MOST_LAYERS} times over. Unpack it first.")
            layers.append(packing)
            file, affixes = _unpack(packing, file, stack)
        yield Unpacked(file, file.seek(0, os.SEEK_END), tuple(layers), affixes, office)


def affixes_beside(source: str) -> bytes | None:
    """The content of the .aff file that has the same name as a dictionary."""
    stem = re.sub(r"(?i)(\.(dic|txt))?(\.(gz|bz2|xz|zip))?$", "", source, count=1)
    for ending in (".aff", ".AFF", ".aff.gz", ".aff.bz2", ".aff.xz") if source != "-" else ():
        if os.path.isfile(stem + ending):  # noqa: PTH113 (never raises)
            try:
                with unpacked(stem + ending) as found:
                    found.file.seek(0)
                    return _small(found.file)
            except Unreadable as error:
                raise Unreadable(f"there is a problem with its .aff file: {error}") from None
    return None


def _opened(source: str, stack: ExitStack) -> IO[bytes]:
    try:
        if source == "-":
            if sys.stdin is None:
                raise Unreadable("it is closed. Name a file instead.")
            return _copied(sys.stdin.buffer, stack)
        file = stack.enter_context(Path(source).expanduser().open("rb"))
        status = os.fstat(file.fileno())
        if not stat.S_ISREG(status.st_mode):
            return _copied(file, stack)
    except (OSError, ValueError, RuntimeError) as error:
        if os.path.isdir(source):  # noqa: PTH112 (never raises)
            raise Unreadable("it is a folder. Name one of the files in it.") from None
        reason = cause(error) if isinstance(error, OSError) else "no file can have that name"
        raise Unreadable(f"{reason}. Check the path, or see `fourplay words list` for names.") from None
    _check_size(status.st_size)
    return file


def _packing_of(file: IO[bytes]) -> str | None:
    file.seek(0)
    head = file.read(512)
    file.seek(0)
    return next((name for name, magic in _PACKINGS.items() if re.match(magic, head)), None)


def _office_kind(file: IO[bytes]) -> str | None:
    """Its library unpacks such a file, so its size and soundness are checked here first."""
    file.seek(0)
    if file.read(len(_OLD_OFFICE_MAGIC)) == _OLD_OFFICE_MAGIC:
        return "xls"
    if _packing_of(file) != "zip":
        return None
    from zipfile import ZipFile

    with _damage_reported("zip"):
        archive = ZipFile(file)
        names = archive.namelist()
        kind = next((kind for name, kind in _OFFICE_MEMBERS.items() if name in names), None)
        if "mimetype" in names:
            declared = re.search(rb"opendocument\.([a-z]+)", archive.open("mimetype").read(_CHUNK))
            kind = _OPEN_DOCUMENTS.get(declared[1]) if declared else None
        if kind:
            _check_size(sum(item.file_size for item in archive.infolist()))
            if archive.testzip():  # This also finds a member that is larger than it claims.
                raise ValueError
        return kind


@contextmanager
def _damage_reported(packing: str) -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except Exception as error:  # Each unpacker has its own kinds, and damage brings out others.
        if "encrypted" in str(error):
            raise Unreadable("the zip archive has a password. Unpack it first.") from None
        detail = "cut short" if isinstance(error, EOFError) else "damaged or cut short"
        raise Unreadable(f"the {packing} archive is broken ({detail}). Get a fresh copy.") from None


def _unpack(packing: str, file: IO[bytes], stack: ExitStack) -> tuple[IO[bytes], bytes | None]:
    with _damage_reported(packing):
        if packing == "zip":
            from zipfile import ZipFile

            archive = ZipFile(file)
            sizes = {item.filename: item.file_size for item in archive.infolist() if not item.is_dir()}
            return _from_archive(sizes, archive.open, stack)
        if packing == "tar":
            from tarfile import TarFile

            tar = TarFile(fileobj=file)
            return _from_archive(
                {item.name: item.size for item in tar if item.isfile()}, tar.extractfile, stack
            )
        from importlib import import_module

        module = import_module({"gzip": "gzip", "bzip2": "bz2", "xz": "lzma"}[packing])
        return _copied(module.open(file), stack), None


def _from_archive(
    sizes: dict[str, int], open_member: Callable[[str], Any], stack: ExitStack
) -> tuple[IO[bytes], bytes | None]:
    if _OTHER_OFFICE_MEMBERS & sizes.keys():
        raise Unreadable("it is a kind of document that fourplay cannot open. Save it as CSV or plain text.")
    name = _the_list(list(sizes))
    _check_size(sizes[name])
    wanted = str(PurePosixPath(name).with_suffix(".aff")).lower()
    beside = [other for other in sizes if str(PurePosixPath(other)).lower() == wanted and other != name]
    return _copied(open_member(name), stack), _small(open_member(beside[0])) if beside else None


def _the_list(names: Sequence[str]) -> str:
    """The one file of an archive that is not paperwork."""
    names = [name for name in names if not re.search(r"(^|/)(__MACOSX/|\.[^./])", name)]
    affixed = {name[:-4].lower() + ".dic" for name in names if name.lower().endswith(".aff")}
    lists = (
        [name for name in names if name.lower() in affixed]
        or [name for name in names if not re.match(_PAPERWORK, PurePosixPath(name).name)]
        or names
    )
    if not lists:
        raise Unreadable("the archive is empty. Get a fresh copy.")
    if len(lists) > 1:
        some = [quoted(name) for name in lists[:_FILES_NAMED]]
        if len(lists) > _FILES_NAMED:
            some.append(f"{len(lists) - _FILES_NAMED:,} more")
        raise Unreadable(f"the archive holds several files: {series(some)}. Unpack it, and name one of them.")
    return lists[0]


def _copied(stream: IO[bytes], stack: ExitStack) -> IO[bytes]:
    from tempfile import SpooledTemporaryFile

    copy = stack.enter_context(SpooledTemporaryFile(max_size=_CHUNK))  # noqa: SIM115 (the stack closes it)
    while chunk := stream.read(_CHUNK):
        _check_size(copy.tell() + len(chunk))
        try:
            copy.write(chunk)
            copy.flush()
        except OSError as error:
            raise Unreadable(
                f"it needs a temporary file, and that failed: {cause(error)}. "
                "Free some space, or name a plain file."
            ) from None
    return copy


def _small(file: IO[bytes]) -> bytes:
    if len(data := file.read(AFFIX_LIMIT + 1)) > AFFIX_LIMIT:
        raise Unreadable(
            f"an .aff file may be {AFFIX_LIMIT >> 20} MiB at most. Check that it is the right one."
        )
    return data


def _check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise too_large()


def too_large() -> Unreadable:
    return Unreadable(
        f"it is too large: the limit is {SIZE_LIMIT >> 20} MiB after unpacking. Cut it down, or split it."
    )
