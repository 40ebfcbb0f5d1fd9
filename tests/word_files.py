"""Word lists written as people have them, for the reader's tests."""

import bz2
import codecs
import csv
import gzip
import io
import json
import lzma
import tarfile
import zipfile

import docx
import odfdo
import openpyxl
import yaml
from support import DATA

from fourplay.cards.deck import default_deck
from fourplay.dictionary.lists import read_list
from fourplay.dictionary.read_options import ReadOptions, Upload

SAMPLES = DATA / "wordlists"
ENTRIES = ["able", "at", "bake", "calm", "dock", "ember", "envy", "fizz", "glow", "hint", "lantern", "quiz"]
WORDS = [entry for entry in ENTRIES if len(entry) == 4]

# Every one has four-letter words of its own, which a misreading would pick up.
MEANINGS = [
    "to move with a slow step",
    "a kind of tree, with soft wood",
    "the part of a boat; also, its mast",
    "having more than one side",
    'one who says "well" a lot',
    "to make or mend (as a coat)",
    "a small bird",
]
TAGS = ["noun", "verb", "adjective"]


def read_bytes(data, name, deck, options):
    return read_list(Upload(data, name), deck, options)


def read(content, name="list.txt", deck=None, **options):
    data = content.encode() if isinstance(content, str) else content
    return read_bytes(data, name, deck or default_deck(), ReadOptions(**options))


def each(pattern, top="", bottom=""):
    """A line for each entry: {w} is the entry, {W} in capitals, {T} capitalised."""

    def write(entries):
        lines = (
            pattern.format(
                w=entry,
                W=entry.upper(),
                T=entry.title(),
                n=number,
                count=90000 // number,
                score=20 + number % 7 * 10,
                meaning=MEANINGS[number % len(MEANINGS)],
                tag=TAGS[number % len(TAGS)],
                mark=" %!+*"[number % 5],
            )
            for number, entry in enumerate(entries, 1)
        )
        return top + "\n".join(lines) + "\n" + bottom

    return write


def across(separator, width, case=str.lower, top="", end="\n"):
    def write(entries):
        rows = (entries[start : start + width] for start in range(0, len(entries), width))
        return top + end.join(case(separator.join(row)) for row in rows) + "\n"

    return write


def table(columns, header=None, top="", **dialect):
    def write(entries):
        text = io.StringIO()
        cells = [each(column)(entries).splitlines() for column in columns]
        writer = csv.writer(text, lineterminator="\n", **dialect)
        writer.writerows([*([header] if header else []), *zip(*cells, strict=True)])
        return top + text.getvalue()

    return write


def as_json(build, **layout):
    return lambda entries: json.dumps(build(entries), **layout)


def records(entries, key="word"):
    return [
        {"id": number, "kind": TAGS[number % 3], key: entry, "meaning": MEANINGS[number % 7]}
        for number, entry in enumerate(entries)
    ]


def as_yaml(build, **layout):
    return lambda entries: yaml.safe_dump(build(entries), sort_keys=False, **layout)


def groups(entries, names=("food", "animals", "time")):
    return {name: entries[start :: len(names)] for start, name in enumerate(names)}


def grouped(pattern, separator):
    def write(entries):
        lines = (pattern.format(name.title(), separator.join(some)) for name, some in groups(entries).items())
        return "\n".join(lines) + "\n"

    return write


def joined(*writers):
    """One file in several shapes, each with a share of the entries."""

    def write(entries):
        size = -(-len(entries) // len(writers))
        return "".join(writer(entries[size * n : size * (n + 1)]) for n, writer in enumerate(writers))

    return write


def cards(between_sides, between_cards):
    backs = [meaning for meaning in MEANINGS if not set(meaning) & set(",;")]
    return lambda entries: between_cards.join(
        entry + between_sides + backs[number % len(backs)] for number, entry in enumerate(entries)
    )


TITLE = "Club Word List, 2026 edition\n\n"
SHAPES = {
    "plain": each("{w}"),
    "capitals": each("{W}", TITLE),
    "capitalised": each("{T}", "Good game words\n"),
    "underlined title": each("{W}", "Food\n====\n"),
    "export details": each("{W}", "Date: 2026-01-05\nUser: someone\n\n", "\nPage 2\n"),
    "one column": each("{w}", "word\n"),
    "one column, capitals": each('"{W}"', '"Word"\n'),
    "count on top": each("{w}", "1234\n"),
    "spaced out": each("  {w} \n"),
    "double quotes": each('"{w}"'),
    "single quotes": each("'{w}',"),
    "curly quotes": each("“{w}”"),
    "numbered": each("{n}. {w}", "My list\n"),
    "numbered in brackets": each("({n}) {T}"),
    "numbered with a hash": each("#{n} {w}"),
    "bullets": each("• {w}"),
    "dashes": each("- {w}", "list:\n"),
    "tight dashes": each("-{w}"),
    "markdown": each("* **{w}**: {meaning}", "# Good words\n\n"),
    "tick boxes": each("- [ ] {w}"),
    "list items": each("<li>{w}</li>", "<ul>\n", "</ul>\n"),
    "code fence": each("{w}", "```text\n", "```\n"),
    "comments": each("{w} # very good", "// made with care\n; from home\n/*\nsome\nmore\n*/\n"),
    "marks": each("{w}{mark}"),
    "full stops": each("{T}."),
    "count after": each("{w} {count}"),
    "count before": each("{count:7} {w}"),
    "count in brackets": each("{w} ({count})"),
    "count after a colon": each("{w}:{count}"),
    "score stuck on": each("{W}{score}"),
    "count and tag": each("{count} {w} {tag} {n}"),
    "tag after": each("{w} {tag}"),
    "tag in brackets": each("{w} ({tag})"),
    "tag before": each("{tag} {w}"),
    "definitions": each("{W} {meaning} [n -S]", TITLE),
    "definitions in lower case": each("{w} {meaning}"),
    "definitions, capitalised": each("{T} {meaning}"),
    "definitions after a dash": each("{w} - {meaning}"),
    "definitions after a long dash": each("{T}—{meaning}", TITLE),
    "definitions after a colon": each("{w}: {meaning}"),
    "definitions after an equals sign": each("{w}={meaning}"),
    "definitions after a tab": each("{W}\t{meaning}", TITLE),
    "definitions after a comma": each("{w}, {meaning}"),
    "definitions lined up": each("{w:20}{meaning}"),
    "definitions that run on": each("{W} {meaning}\n    with more text here"),
    "definitions below": each("{W}\n    {meaning}"),
    "definitions, numbered": each("{n}) {w} n. {meaning}"),
    "definitions first": each("{meaning}\t{W}"),
    "crossword": each("{T};{score}"),
    "crossword with clues": each("{W};{score};{meaning}"),
    "spaces": across(" ", 5),
    "spaces under a title": across(" ", 6, str.upper, TITLE),
    "spaces under a heading": across("  ", 4, top="Here are some good words:\n"),
    "one line": across(" ", 10**6),
    "commas": across(", ", 10**6),
    "bare commas": across(",", 10**6),
    "commas, wrapped": across(", ", 5, end=",\n"),
    "commas under a title": across(", ", 5, str.title, "Four letter words\n"),
    "semicolons": across("; ", 7),
    "tabs": across("\t", 5),
    "dots": across(" · ", 5),
    "python": lambda entries: f"WORDS = {entries!r}\n",
    "numbered across": lambda entries: " ".join(f"{n}. {entry}" for n, entry in enumerate(entries, 1)),
    "csv": table(["{n}", "{w}", "{tag}", "{count}"], ["Rank", "Word", "Part of speech", "Count"]),
    "csv without a header": table(["{n}", "{tag}", "{w}", "{meaning}"]),
    "csv with other names": table(["{tag}", "{W}", "{score}"], ["Sort", "Item", "Worth"]),
    "csv with a name column": table(["{w}", "{count}"], ["name", "uses"]),
    "csv with terms": table(["{meaning}", "{T}"], ["Definition", "Term"], quoting=csv.QUOTE_ALL),
    "csv with titles": table(["{T}", "{score}"], ["Word", "Score"], "Week four;\n;\n", delimiter=";"),
    "csv with export details": table(["{W}", "{count}"], top="Date,2026-01-05\nUser,Anna\n\n"),
    "csv for Excel": table(["{count}", "{w}"], ["freq", "word"], "sep=;\n", delimiter=";"),
    "tsv": table(["{w}", "{count}"], delimiter="\t"),
    "tsv with a header": table(["{w}", "{meaning}"], ["word", "what it means"], delimiter="\t"),
    "bars": table(["{n}", "{meaning}", "{w}"], delimiter="|"),
    "tildes": table(["{tag}", "{w}", "{n}"], delimiter="~"),
    "markdown table": each("| {n} | {w} | {meaning} |", "| No | Word | Meaning |\n|---|---|---|\n"),
    "lined-up table": each("{tag:16}{w:16}{count}", "Part of speech  Word            Count\n"),
    "json": as_json(list),
    "json under a key": as_json(
        lambda entries: {"name": "mine", "tags": ["easy"], "words": entries}, indent=2
    ),
    "json under any key": as_json(lambda entries: {"name": "mine", "version": 2, "stuff": entries}),
    "json records": as_json(records, indent=1),
    "json records by any name": as_json(lambda entries: {"data": {"rows": records(entries, "w")}}),
    "json keys": as_json(lambda entries: dict.fromkeys(entries, 1)),
    "json keys and meanings": as_json(lambda entries: {w: MEANINGS[n % 7] for n, w in enumerate(entries)}),
    "json keys and records": as_json(lambda entries: {w: {"kind": "noun", "uses": 3} for w in entries}),
    "json values": as_json(lambda entries: dict(enumerate(entries))),
    "json groups": as_json(lambda entries: {w[0]: [x for x in entries if x[0] == w[0]] for w in entries}),
    "json rows": as_json(lambda entries: [["rank", "word"], *enumerate(entries)]),
    "json with a comment": lambda entries: "// from home\n" + json.dumps(entries, indent=1),
    "json lines": lambda entries: "".join(json.dumps(record) + "\n" for record in records(entries)),
    "json lines of rows": each('["{w}", {count}]'),
    "json arrays side by side": as_json(lambda entries: {"name": "mine", **groups(entries)}),
    "header fields": each("{w}", "name: mine\nlang: none\n\n"),
    "front matter": each("{w}\t{count}", "---\nname: mine\nsort: none\n...\n"),
    "sections": joined(each("{w}", "[food]\n"), each("{w}", "time:\n")),
    "numbered, then bare": joined(each("{n}.\t{w}", "Week 1\n"), each("{n}.\t{w}"), each("{w}", "More\n")),
    "bare, then numbered": joined(each("{w}"), each("{n}. {w}")),
    "bare, then a row": joined(each("{w}"), each("{w}"), across(", ", 10**6, top="Food: ")),
    "categories": grouped("{}: {}", ", "),
    "categories after a dash": grouped("{} - {}", "; "),
    "cards on a line": cards(",", ";"),
    "cards with dashes": cards(" - ", " | "),
    "cards with commas alone": cards(",", ","),
    "cards on two lines": cards("\n", "\n\n"),
    "yaml": as_yaml(lambda entries: {"name": "mine", "tags": ["game"], "words": entries}),
    "yaml groups": as_yaml(groups),
    "yaml on few lines": as_yaml(groups, default_flow_style=None),
    "yaml records": as_yaml(records),
    "yaml keys and records": as_yaml(lambda entries: {w: {"kind": "noun", "uses": 3} for w in entries}),
    "named fields": each("word: {w}\nkind: {tag}\n"),
    "toml": each('  "{w}",  # very good', 'name = "mine"\nwords = [\n', "]\n"),
    "toml records": each('[[entry]]\nword = "{w}"\nkind = "{tag}"\n', 'name = "mine"\n'),
    "python with more": each(
        '    "{w}",', '"""Some good ones."""\nPICK = (\n', ")\n\ndef pick(self):\n    pass\n"
    ),
    "python split": each("{w}", 'import sys\nWORDS = """\n', '""".split()\nprint("done")\n'),
    "python dict": lambda entries: repr(dict.fromkeys(entries, "note")),
    "javascript": each(
        "  '{w}', // good", "export const list: string[] = [\n", "];\nshow('done', 'okay');\n"
    ),
    "javascript records": each('{{ word: "{w}", kind: "{tag}" }},', "const data = [\n", "];\n"),
    "c": each('"{w}",', "#include <math.h>\nconst char *list[] = {\n", "NULL };\nint main(void) {}\n"),
    "go": each('"{w}",', "package main\n\nvar list = []string{\n", "}\n"),
    "ruby": each("  {w}", "LIST = %w[\n", "]\ndef pick\nend\n"),
    "markdown, mixed": joined(
        each("| {w} | {tag} |", "# Food\n\nPlease learn them at home.\n\n| Word | Kind |\n|---|---|\n"),
        each("- [{w}](more/info.html)", "\n## Time\n\n", "- ~~gone~~\n"),
        across(", ", 10**6, top="\n```sh\nmake test\n```\n\n"),
    ),
    "libreoffice": each("{w}", "OOoUserDict1\nlang: <none>\ntype: positive\n---\n"),
    "aspell": each("{w}", "personal_ws-1.1 en 12\n"),
    "gboard": each("abbr\t{w}\ten-US", "# Gboard Dictionary version:1\n"),
    "android": each(
        " word={w},f={n}\n  bigram=next,f=1", "dictionary=main:en\n word=nope,f=0,not_a_word=true\n"
    ),
    "android xml": each('<w f="{n}">{w}</w>', '<?xml version="1.0"?>\n<wordlist>\n', "</wordlist>\n"),
}


def saved(document):
    data = io.BytesIO()
    document.save(data)
    return data.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def ods(rows):
    document, sheet = odfdo.Document("spreadsheet"), odfdo.Table("Words")
    sheet.set_values(rows)
    document.body.clear()
    document.body.append(sheet)
    return saved(document)


def word_document(paragraphs, style=None, rows=()):
    document = docx.Document()
    document.add_heading("Food")
    for text in paragraphs:
        document.add_paragraph(text, style)
    if rows:
        document.add_paragraph("Please learn them at home.")
        for row, texts in zip(document.add_table(len(rows), len(rows[0])).rows, rows, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = str(text)
    return saved(document)


def odt(items, rows):
    document, sheet = odfdo.Document("text"), odfdo.Table("Words")
    sheet.set_values(rows)
    noted = odfdo.Paragraph(items[0])
    noted.insert_note(after=items[0], note_id="n", citation="1", body="foot")
    document.body.clear()
    document.body.extend([odfdo.Header(1, "Food"), noted, odfdo.List(items[1:]), sheet])
    return saved(document)


def rows(entries):
    return [["No.", "Word", "Meaning"], *([n, entry, MEANINGS[n % 7]] for n, entry in enumerate(entries, 1))]


OFFICE_SHAPES = {
    "xlsx": lambda entries: xlsx(Notes=[["Bring a pen"]], Words=[["Club list"], [], *rows(entries)]),
    "xlsx, one column": lambda entries: xlsx(Words=[[], *([None, None, entry] for entry in entries)]),
    "xlsx, a grid": lambda entries: xlsx(Words=[entries[at : at + 5] for at in range(0, len(entries), 5)]),
    "ods": lambda entries: ods(rows(entries)),
    "docx": word_document,
    "docx, a list and a table": lambda entries: word_document(entries[:4], "List Bullet", rows(entries[4:])),
    "docx, columns": lambda entries: word_document(
        [], rows=[["\n".join(entries[:6]), "\n".join(entries[6:])]]
    ),
    "odt": lambda entries: odt(entries[:4], rows(entries[4:])),
}

ENCODINGS = {
    "utf-8": str.encode,
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: text.encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-16-le with a mark": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be with a mark": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: text.encode("cp1252"),
}


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(content):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        member = tarfile.TarInfo("lists/mine")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


PACKINGS = {
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lambda content: lzma.compress(content, preset=0),
    "zip": lambda content: zipped({"README.md": "read this", "a/mine": content, "__MACOSX/._mine": "\0"}),
    "tar": tarred,
}


def edited(content, member, change):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    return zipped(members | {member: change(members[member].decode())})


def word_file(body):
    def change(xml):
        return f"{xml[: xml.index('<w:body>')]}<w:body>{body}</w:body></w:document>"

    return edited(OFFICE_SHAPES["docx"](["able"]), "word/document.xml", change)
