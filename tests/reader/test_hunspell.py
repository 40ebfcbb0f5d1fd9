import gzip
import random

import pytest
from word_files import zipped

from fourplay.cards.deck import Deck, default_deck
from fourplay.dictionary.lists import read_list
from fourplay.dictionary.read_options import ReadOptions
from fourplay.errors import BadInput

AFFIXES = """SET UTF-8
NEEDAFFIX N
ONLYINCOMPOUND C
FORBIDDENWORD F
PFX R Y 1
PFX R 0 re .
PFX U N 1
PFX U 0 u .
SFX S Y 2
SFX S y ies [^aeiou]y
SFX S 0 s [^y]
SFX E Y 1
SFX E 0 e/S .
SFX X Y 1
SFX X ing 0 ing
"""
STEMS = (
    "9\ncat/S\ndo/R\nable\nfly/S\nbak/NE\nkilo/C\nrat/S\nrats/F\nOslo\nax/E\nsinging/X\na/RS\nse/US po:noun\n"
)
WORDS = ["able", "axes", "bake", "cats", "reas", "redo", "sing"]


def read(folder, content, deck=None, **options):
    (folder / "list").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_list(str(folder / "list"), deck or default_deck(), ReadOptions(**options))


def test_words_that_are_not_to_be_suggested_are_known(tmp_path):
    (tmp_path / "list.aff").write_text("NOSUGGEST !\nSFX S Y 1\nSFX S 0 s .\n")
    reading = read(tmp_path, "4\ndarn/!\ncad/S!\nrat/S!\nrats\n")
    assert (reading.words, reading.no_suggest) == (["cads", "darn", "rats"], {"cads", "darn"})


def test_stems_are_expanded(tmp_path):
    (tmp_path / "list.aff").write_text(AFFIXES)
    reading = read(tmp_path, STEMS)
    assert (reading.format, reading.words) == ("hunspell", WORDS)


def test_packed_dictionaries(tmp_path):
    members = {"en/x.dic": STEMS, "en/x.aff": AFFIXES, "en/hyph_x.dic": "a1b", "description.xml": "<a/>"}
    assert read(tmp_path, zipped(members)).words == WORDS
    (tmp_path / "list.aff.gz").write_bytes(gzip.compress(AFFIXES.encode()))
    assert read(tmp_path, gzip.compress(STEMS.encode("utf-16"))).words == WORDS


@pytest.mark.parametrize(
    ("header", "flag", "written"),
    [("FLAG long", "Sx", "AaSx"), ("FLAG num", "12", "7,12"), ("AF 2\nAF A\nAF S", "S", "2")],
)
def test_other_ways_to_write_flags(tmp_path, header, flag, written):
    (tmp_path / "list.aff").write_text(f"{header}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n")
    assert read(tmp_path, f"2\ncat/{written}\ndog\n").words == ["cats"]


@pytest.mark.parametrize(
    ("rules", "stems", "words"),
    [
        ("SFX A Y 1\nSFX A 0 s .\nSFX A Y 1\nSFX A 0 e .", "pin/A", "pine pins"),  # One flag, in two tables.
        ("SFX A Y 2\n# a comment\nSFX A 0 s .\n\nSFX A 0 (e +", "pin/A", "pins"),
        ("REP 1\nREP ( [\nCOMPOUNDRULE 1\nCOMPOUNDRULE *", "able", "able"),
        ("SFX A Y 1\nSFX A 0 0 .\nSFX B Y 1\nSFX B ington 0 .", "washington/B", "wash"),
        ("SFX A Y 1\nSFX A 0 ing/B .\nSFX B Y 1\nSFX B ing e ing", "bak/A", "bake"),
        ("PFX P Y 1\nPFX P 0 a/S .\nSFX S Y 1\nSFX S 0 s .", "ce/P\nxyz", "aces"),
        ("COMPLEXPREFIXES\nPFX A Y 1\nPFX A 0 r/B .\nPFX B Y 1\nPFX B 0 t .", "ap/A", "trap"),
        ("PFX A Y 1\nPFX A 0 r/B .\nPFX B Y 1\nPFX B 0 t .", "ap/A\nable", "able"),
        ("CIRCUMFIX X\nPFX G Y 1\nPFX G 0 g/X .\nSFX T Y 1\nSFX T 0 t/X .", "oa/GT\nboa/T", "goat"),
        ("SFX A Y 1\nSFX A go went go", "go/A\nable", "able"),
        ("FULLSTRIP\nSFX A Y 1\nSFX A go went go", "go/A", "went"),
        ("IGNORE x\nSFX A Y 1\nSFX A 0 xs .", "caxt/A", "cats"),
        ("FORBIDDENWORD F\nSFX S Y 1\nSFX S 0 s .", "len/FS\nlens\ncat/FS", "lens"),
        ("SET UTF-8\nFLAG UTF-8\nSFX \xad Y 1\nSFX \xad 0 s .", "cat/\xad", "cats"),  # An invisible flag.
    ],
)
def test_rules(tmp_path, rules, stems, words):
    (tmp_path / "list.aff").write_text(rules, "utf-8")
    assert read(tmp_path, f"9 # about\n{stems}\n").words == words.split()


def test_flags_are_bytes_even_among_utf_8(tmp_path):
    (tmp_path / "list.aff").write_bytes(b"SET UTF-8\nAF 1\nAF \xc3\xa9 # 1\nSFX \xa9 Y 1\nSFX \xa9 0 s .\n")
    assert read(tmp_path, "1\ncat/1\t7\n").words == ["cats"]


def test_the_affix_file_names_the_code_page(tmp_path):
    (tmp_path / "list.aff").write_bytes("SET KOI8-R\nSFX A Y 1\nSFX A 0 а .\n".encode("koi8-r"))
    assert read(tmp_path, "1\nдом/A\n".encode("koi8-r"), Deck("ru", (("chili", "ДОМА"),))).words == ["дома"]


def test_a_missing_affix_file_is_never_passed_over(tmp_path):
    with pytest.raises(BadInput, match=r"\.aff file is missing"):
        read(tmp_path, STEMS)
    (tmp_path / "list.aff").touch()
    with pytest.raises(BadInput, match=r"\.aff file is missing or empty"):
        read(tmp_path, STEMS)
    assert read(tmp_path, "2\nbake/DG\ncat/S\n", format="lines").words == ["bake"]


def test_spoiled_affix_files_give_words_or_a_message(tmp_path):
    chance, outcomes = random.Random(1), set()
    for _ in range(150):
        start = chance.randrange(len(AFFIXES))
        scrap = chance.choice(["", "[", "(", "\n", " ", "/", "99", "\nFLAG x\n", "\nAF 1\nAF S\n", "*", "\\"])
        (tmp_path / "list.aff").write_text(
            AFFIXES[:start] + scrap + AFFIXES[start + chance.choice([0, 2, 400]) :]
        )
        try:
            outcomes.add("able" in read(tmp_path, STEMS).words)
        except BadInput as error:
            outcomes.add("message" if ".aff" in str(error) or "encoding" in str(error) else str(error))
    assert outcomes == {True, "message"}
