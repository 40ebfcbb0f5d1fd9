"""Small files that would expand into gigabytes are refused, by a process that may use only one."""

import base64
import io
import json
import string
import subprocess
import sys
import zipfile
from itertools import product
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from cli_support import COMMAND, spawn
from word_files import ENTRIES, OFFICE_SHAPES, edited, read, word_file, xlsx, zipped

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def shared_text(length, cells):
    """A workbook whose cells all show one text."""
    rows = "".join(f'<row r="{n}"><c r="A{n}" t="s"><v>0</v></c></row>' for n in range(1, cells + 1))
    sheet = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    book = io.BytesIO(edited(xlsx(One=[]), "xl/worksheets/sheet1.xml", lambda _: sheet))
    with zipfile.ZipFile(book, "a") as archive:
        archive.writestr("xl/sharedStrings.xml", f"<sst><si><t>{'a' * length}</t></si></sst>")
    return book.getvalue()


def old_workbook():
    """Only what the check looks at: the signature, a long text, and the records of the cells."""
    return b"\xd0\xcf\x11\xe0\0\0" + b"a" * 8200 + (b"\xfd\0\x0a\0" + bytes(10)) * 50_000


def repeated_cells():
    cell = f'<t:table-cell t:number-columns-repeated="64"><t:p>{"able " * 100_000}</t:p></t:table-cell>'
    row = f'<t:table-row t:number-rows-repeated="64">{cell}</t:table-row>'
    content = f'<t:body xmlns:t="urn:opendocument"><t:table>{row * 4}</t:table></t:body>'
    return edited(OFFICE_SHAPES["ods"](ENTRIES), "content.xml", lambda _: content)


def entities():
    start = f'<!DOCTYPE d [<!ENTITY a "{"able " * 200_000}">]><w:document'
    return edited(word_file("&a;" * 2000), "word/document.xml", lambda xml: xml.replace("<w:document", start))


def multiplying_rules():
    """Each of three affixes can be any of 200."""
    tables = [("SFX", "A", "/B"), ("SFX", "B", ""), ("PFX", "P", "")]
    rules = "".join(
        f"{kind} {flag} Y 200\n" + f"{kind} {flag} 0 s{more} .\n" * 200 for kind, flag, more in tables
    )
    return zipped({"x.aff": rules, "x.dic": "26\n" + "/AP\n".join(string.ascii_lowercase)})


def sparse_records():
    return json.dumps([{f"field{number}": 1 for number in range(60)}] * 400 + [{}] * 900_000)


def many_dotted_keys():
    return "".join(f"{''.join(name)}{'.a' * 39}=1\n" for name in product(string.ascii_letters[:35], repeat=3))


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.xlsx", lambda: shared_text(30_000, 50_000), "32,000,000 characters in its cells"),
        ("a.xls", old_workbook, "counting its longest text for each cell"),
        ("a.ods", repeated_cells, "32,000,000 characters in its cells"),
        ("a.docx", entities, "its XML defines entities"),
        ("a.toml", lambda: "a." * 30_000 + "a = 1", "40 dots in one key"),
        ("b.toml", lambda: "[" + '"a" . ' * 30_000 + "a]", "40 dots in one key"),
        ("c.toml", many_dotted_keys, "200,000 dots in its keys"),
        ("a.json", sparse_records, "12,000,000 cells"),
        ("a.zip", multiplying_rules, "tries of an affix"),
    ],
)
def test_a_file_that_expands_is_refused(tmp_path, name, make, cause):
    content = make()
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    done = spawn("words", "clean", tmp_path / name, preexec_fn=cap)
    assert (done.returncode, b"Traceback" in done.stderr) == (2, False)
    assert cause in " ".join(done.stderr.decode().split())


def test_an_upload_that_expands_leaves_the_server_standing():
    uploads = [
        ("a.xlsx", shared_text(30_000, 50_000), "characters in its cells"),
        ("a.toml", b"a." * 30_000 + b"a = 1", "dots in one key"),
        ("a.zip", multiplying_rules(), "tries of an affix"),
        ("a.txt", b"able\nbake", "2 playable words"),
    ]
    command = [*COMMAND, "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=cap) as server:
        try:
            address = server.stdout.readline().strip()
            for name, data, answer in uploads:
                body = json.dumps(
                    {"command": "upload", "name": name, "data": base64.b64encode(data).decode()}
                )
                request = Request(f"{address}api", body.encode(), {"Content-Type": "application/json"})
                with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                    assert answer in response.read().decode()
        finally:
            server.kill()


def test_what_stays_within_the_limits_is_read():
    assert read(shared_text(4, 1000)).words == ["aaaa"]
    assert read('list.easy.words = ["able", "bake"]\nabout = "a.b.c"', "a.toml").words == ["able", "bake"]


def test_conversions_cannot_lengthen_a_word_without_limit():
    steps = zip(string.ascii_uppercase, string.ascii_uppercase[1:], strict=False)
    rules = "OCONV 25\n" + "".join(f"OCONV {letter} {following * 2}\n" for letter, following in steps)
    reading = read(zipped({"x.aff": rules, "x.dic": "2\nA\nable\n"}))
    assert (reading.words, reading.set_aside["length"].examples[0].entry) == (["able"], "Z" * 20)
