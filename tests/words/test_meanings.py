import re

import pytest
from cli_support import one, run

from fourplay.dictionary.lists import all_words
from fourplay.words.bundled import bundled_words, never_suggested
from fourplay.words.lexicon import Lexicon, bundled
from fourplay.words.meanings import clue, gives_away, meaning_line, meanings


@pytest.fixture(scope="module")
def everything():
    return {word: meanings(word) for word in bundled("large")}


@pytest.mark.parametrize(
    ("word", "phrase"),
    [
        ("ibex", "goat"),
        ("bank", "money"),
        ("tuna", "fish"),
        ("kite", "wind"),
        ("zarf", "cup"),
        ("with", "by"),
    ],
)
def test_the_ordinary_sense_comes_first(word, phrase):
    assert phrase in meaning_line(word)


@pytest.mark.parametrize(
    ("word", "base", "form"),
    [
        ("mice", "mouse", "plural"),
        ("axed", "axe", "past tense"),
        ("seen", "see", "past participle"),
        ("asks", "ask", "third person"),
        ("cats", "cat", "plural"),
    ],
)
def test_an_inflection_leads_to_its_base(word, base, form):
    assert meaning_line(word).startswith(f"{form} of {base}: ")
    assert clue(word).endswith(f" ({form})")


def test_the_lists_are_covered(everything):
    assert all(everything[word] for word in bundled("common"))
    assert sum(bool(everything[word]) for word in bundled()) > 0.99 * len(bundled())


@pytest.mark.parametrize(
    ("word", "senses"),
    [
        ("cool", ["fairly cold", "marked by calm self-control"]),
        ("last", ["coming after all the others", "persist for a specified period of time"]),
        ("used", ["past tense of use: put to a purpose", "second-hand", "accustomed"]),
        ("size", ["how big something is"]),
    ],
)
def test_a_word_has_its_distinct_senses_and_no_more(word, senses):
    assert list(map(str, meanings(word))) == senses


def test_no_sense_is_markup_a_usage_label_or_the_word_again(everything):
    for word, found in everything.items():
        assert len({meaning.text for meaning in found}) == len(found), word
        for meaning in found:
            assert not re.search(r"_|^used (of|as|to)\b|^of \w+$", meaning.text), word
            assert meaning.source == "model" or not gives_away(meaning.text, meaning.base or word), word


def test_a_first_meaning_fits_a_line(everything):
    assert [word for word in bundled() if everything[word] and len(everything[word][0].text) > 80] == []


@pytest.mark.parametrize(
    ("word", "name"),
    [("john", "apostle|king"), ("mars", "planet|god"), ("ford", "president"), ("nice", "city")],
)
def test_no_name_is_given_as_a_sense(word, name):
    assert not re.search(name, str(meanings(word)), re.IGNORECASE)


def test_an_innocent_word_has_no_offensive_sense(everything):
    rude = "|".join(["offensive (term|name)", "derogatory", "sexual", "prostitute", *bundled_words("slurs")])
    for word in everything.keys() - never_suggested():
        for meaning in everything[word]:
            assert not re.search(rf"\b({rude})\b", meaning.text), word


def test_every_everyday_word_has_a_clue_that_does_not_hold_it(everything):
    for word in bundled("common"):
        text, base = clue(word), everything[word][0].base or word
        assert word not in text and not re.search(rf"\b{base}\b", text) and "___" not in text, word


@pytest.mark.parametrize(
    ("text", "word", "given"),
    [
        ("used in baking", "bake", True),
        ("a Goldfish, say", "fish", True),
        ("full of fog", "foggy", True),
        ("more lazily", "lazy", True),
        ("a running race", "run", True),
        ("a plant", "ant", False),
        ("to ban", "band", False),
    ],
)
def test_giveaways(text, word, given):
    assert gives_away(text, word) == given


def test_a_lists_own_definition_comes_first_and_is_safe():
    club = Lexicon(["bank"], definitions={"bank": "where the\nriver's \x1b[31mBanks are"})
    assert [meaning.source for meaning in meanings("bank", club)][:2] == ["list", "model"]
    assert meaning_line("bank", club) == "where the river's \\x1b[31mBanks are"
    assert "bank" not in clue("bank", club).lower()


@pytest.mark.parametrize(
    ("word", "sentence", "blanked"),
    [
        ("boat", "The boat is red.", "The ___ is red."),
        ("coat", "Put on your coat.", "Put on your ___."),
        ("wait", "Wait for me!", "___ for me!"),
        ("rain", "It is raining.", "It is ___ing."),
        ("hope", "I am hoping for snow.", "I am ___ing for snow."),
        ("wind", "The wind shut the window.", "The ___ shut the ___ow."),
        ("toad", "Far, " * 25 + "far off sat a toad.", "Far, " * 25 + "far off sat a ___."),
    ],
)
def test_a_teachers_sentence_is_her_clue(tmp_path, word, sentence, blanked):
    (path := tmp_path / "week.txt").write_text(f"leaf\tA leaf fell.\n{word}\t{sentence}\n")
    assert clue(word, all_words(str(path))) == blanked


def test_a_definition_that_only_repeats_the_word_is_no_clue():
    club = Lexicon(["ibex", "zzzz"], definitions={"ibex": "Ibex.", "zzzz": "ZZZZ!"})
    assert clue("ibex", club) == clue("ibex")
    assert clue("zzzz", club) is None


def test_a_long_definition_is_cut_to_a_line():
    line = meaning_line("zzzz", Lexicon(["zzzz"], definitions={"zzzz": "sound asleep " * 50}))
    assert len(line) <= 100 and line.endswith("...")


def test_another_language_gets_no_english_meaning():
    spanish = Lexicon(["mama", "once"], language="es", definitions={"mama": "mamá, dicho con cariño"})
    assert meanings("once", spanish) == () and clue("once", spanish) is None
    assert clue("mama", spanish) == "___, dicho con cariño"


def test_words_is_gives_a_meaning_or_points_to_large():
    said = run("words", "is", "ibex", "qats", code=1).stdout
    assert meaning_line("ibex") in said and "large has it" in said
    assert one("words", "is", "qats", "--words", "large")["valid"]
