"""The list's language, given or guessed, decides on its articles and its code page."""

import pytest
from word_files import read, read_bytes

from fourplay.cli.output import worded
from fourplay.dictionary.read_options import Ambiguous, ReadOptions

SPANISH = "filo azul mira reza foca sopa casa nave bala taza isla neta niña mesa lago"


def in_any_letters(words, page, **options):
    return read_bytes(words.replace(" ", "\n").encode(page), "list", None, ReadOptions(**options))


@pytest.mark.parametrize("given", [True, False])
@pytest.mark.parametrize(
    ("language", "encoding", "words"),
    [
        ("es", "cp1252", SPANISH),
        ("fr", "cp1252", "pain main mère père lune chat"),
        ("it", "cp1252", "casa però sarà mare sole cane così"),
        ("pl", "cp1250", "mąka ręka kość żaba ktoś dziś"),
        ("pl", "cp1250", "żaba ręka woda koło łąka mąka ryba noga okno góra róża"),
        ("pl", "iso8859-2", "żaba ręka woda koło łąka mąka ryba noga okno góra róża"),
        ("tr", "cp1254", "kapı kedi ateş ağaç elma"),
        ("el", "cp1253", "νερό λαός ναός γάλα ψωμί"),
    ],
)
def test_the_code_page_is_one_of_the_language(language, encoding, words, given):
    reading = in_any_letters(words, encoding, language=language if given else None)
    assert sorted(reading.words) == sorted(words.split())


def test_spellings_in_doubt_are_shown():
    with pytest.raises(Ambiguous) as doubt:
        in_any_letters("zuño qaña", "cp1252")
    assert "(zuño, qaña): `--encoding cp1252`" in worded(doubt.value.note)
    assert "zuńo, qańa" in worded(doubt.value.note)
    assert in_any_letters("zuño qaña", "cp1252", encoding="cp1252").words == ["qaña", "zuño"]


def test_a_curly_apostrophe_is_no_letter():
    text = "bake - it’s hot\ncalm - he’s still\ndock - I’ll moor\n"
    reading = read_bytes(text.encode("cp1252"), "list", None, ReadOptions())
    assert reading.definitions["bake"] == "it’s hot"


def test_nothing_is_asked_if_the_deck_could_play_neither_spelling():
    assert read("zuño\nqaña\nable".encode("cp1252")).words == ["able"]


@pytest.mark.parametrize("language", [None, "en", "es"])
@pytest.mark.parametrize(
    ("encoding", "meanings"),
    [
        ("cp932", ["焼く", "穏やかな", "波止場", "シダ植物"]),
        ("cp949", ["굽다", "차분한", "부두", "양치식물"]),
        ("gbk", ["烘烤面包", "平静的", "码头", "羊齿植物"]),
        ("cp1251", ["печь хлеб", "спокойный", "пристань", "папоротник"]),
    ],
)
def test_meanings_may_be_in_another_script(encoding, meanings, language):
    cards = dict(zip(["bake", "calm", "dock", "fern"], meanings, strict=True))
    text = "".join(f"{word} - {meaning}\r\n" for word, meaning in cards.items())
    assert read(text.encode(encoding), language=language).definitions == cards


@pytest.mark.parametrize(
    ("entries", "language", "words"),
    [
        ("courir,bleu,la lune,lire,le chat,manger,vite,parler,chanter", "fr", "bleu chat lire lune vite"),
        ("laufen,gelb,der Hund,gern,das Haus,essen,kalt,lesen,klein", "de", "gelb gern haus hund kalt"),
        ("able,bake,at home,die cast,calm,dock,fern,glow,hint", None, "able bake calm dock fern glow hint"),
    ],
)
def test_a_few_articles_come_off_in_the_language_that_is_guessed(entries, language, words):
    reading = read(entries.replace(",", "\n"))
    assert (reading.language, reading.words) == (language, words.split())
    assert ("--language" in worded(reading.summary())) == bool(language)
