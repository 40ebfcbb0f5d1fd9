"""Obscenities outside English, and the words that a Hunspell dictionary marks NOSUGGEST."""

import re

import pytest
from cli_support import one, run

from fourplay.analysis.baseball.stacks import numbered_stack
from fourplay.analysis.practice import deals_in_a_round, practice_words
from fourplay.analysis.search import Budget
from fourplay.dictionary.lists import all_words
from fourplay.games.baseball import Baseball
from fourplay.words.added_lists import WordList
from fourplay.words.bundled import BUNDLED, never_suggested
from fourplay.words.lexicon import Lexicon, bundled

SPANISH = re.findall(
    r"\w+",
    "alto amor boca cama casa dedo gato hoja lobo luna mano mesa nube pala pata pelo pera piso puma puta "
    "rana rata rojo ropa rosa ruta sapo seda sopa taza tela toro vaca vaso vela vida",
)


@pytest.fixture
def spanish(tmp_path):
    (path := tmp_path / "palabras.txt").write_text("\n".join(SPANISH))
    return path


@pytest.fixture
def hunspell(tmp_path):
    (tmp_path / "es.aff").write_text("SET UTF-8\nNOSUGGEST !\n")
    entries = [f"{word}/!" if word == "rata" else word for word in SPANISH]
    (path := tmp_path / "es.dic").write_text("\n".join([str(len(entries)), *entries]))
    return path


@pytest.mark.parametrize("language", [["--language", "es"], ["--language", "gl"], []])
def test_no_word_command_volunteers_an_obscenity(spanish, language):
    options = ["--words", spanish, *language]
    assert one("words", "find", "?uta", *options)["words"] == ["ruta"]
    assert sorted(one("words", "anagram", "putaa", *options)["words"]) == ["pata"]
    assert "puta" not in run("words", "is", "pute", *options, code=1).output.lower()
    report = run("words", "check", spanish, *language, code=1).output.lower()
    assert "1 offensive word" in report and "puta" not in report
    assert one("words", "is", "puta", *options)["valid"]
    assert "puta" in one("words", "find", "?uta", "--show-offensive", *options)["words"]


@pytest.mark.parametrize(
    ("language", "rude", "decent"),
    [("es", "coño", "cono"), ("fr", "pédé", "dick"), ("ru", "жопа", "вода"), ("tr", "sike", "sıra")],
)
def test_an_obscenity_is_matched_as_the_list_spells_it(language, rude, decent):
    lexicon = WordList("mine", (rude, decent), language).lexicon(None)
    assert list(map(lexicon.written, lexicon.suggestible)) == [decent]


def test_an_obscenity_is_matched_without_its_accents():
    folded = WordList("mine", ("coño", "mamá"), "es", fold_accents=True).lexicon(None)
    assert (folded.words, folded.suggestible.words) == (("cono", "mama"), ("mama",))
    assert Lexicon(["pede", "pied"], language="fr").suggestible.words == ("pied",)


def test_a_word_is_judged_in_its_own_language():
    assert Lexicon(["bite", "slut"], language="sv").suggestible.words == ("bite", "slut")
    assert Lexicon(["bite", "slut"], language="fr").suggestible.words == ("slut",)
    assert Lexicon(["kuka", "pikk"], language="nb").suggestible.words == ("kuka",)
    assert all(bundled(name).never_suggested == never_suggested() for name in BUNDLED)


def test_only_a_language_with_no_obscenities_on_file_is_warned_of(spanish):
    for language, warned in [("es", False), ("gl", True)]:
        said = run("words", "add", spanish, "--language", language).stderr
        assert ("no list of offensive words" in said) == warned


def test_nosuggest_holds_for_a_file_and_for_a_kept_list(hunspell, spanish):
    run("words", "add", hunspell, "--name", "kept", "--language", "es")
    run("words", "add", "kept", "--name", "copy")
    run("words", "add", spanish, "--name", "kept", "--replace")
    run("words", "hide", "pata", "--language", "es")
    for source in (hunspell, "kept", "copy"):
        options = ["--language", "es"]
        assert one("words", "find", "?ata", "--words", source, *options)["words"] == []
        assert one("words", "is", "rata", "--words", source, *options)["valid"]
        assert "3 offensive words" in run("words", "check", source, *options, code=1).stdout
        assert "rata" not in all_words(str(source)).suggestible


def test_an_obscenity_changes_only_the_practice_deals_that_held_it():
    lexicon = Lexicon(SPANISH, language="es")
    deals = [" ".join(practice_words(lexicon, number)) for number in range(1, deals_in_a_round(lexicon) + 1)]
    assert deals == [
        "boca ropa rata alto toro rosa dedo hoja vaca casa vela pelo rojo",  # As in version 1.0.0.
        "luna tela seda amor mano puma vida pala pera vaso rana lobo pata",
        "pata mesa taza ruta gato piso sapo nube sopa cama boca ropa rata",  # As in version 1.0.0.
    ]
    assert set(" ".join(deals).split()) == set(SPANISH) - {"puta"}


def test_a_numbered_stack_is_made_again_only_if_it_holds_a_hidden_word():
    words = Lexicon(bundled("common"))
    first, second = (numbered_stack(Baseball(words), number, Budget()) for number in (1, 2))
    hidden = min(set(first) - set(second))
    game = Baseball(words.replaced(words, hidden=[hidden]))
    assert hidden not in numbered_stack(game, 1, Budget())
    assert numbered_stack(game, 2, Budget()) == second
    standard = Baseball(bundled().replaced(bundled(), hidden=numbered_stack(Baseball(), 1, Budget())))
    assert set(numbered_stack(standard, 1, Budget())) == standard.lexicon.hidden
