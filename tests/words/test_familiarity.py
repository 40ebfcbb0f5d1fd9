import sys

import pytest

from fourplay.errors import BadInput
from fourplay.words import familiarity as module
from fourplay.words.bundled import bundled_words
from fourplay.words.familiarity import check_language, everyday, familiar_first, familiarity, is_rare
from fourplay.words.lexicon import Lexicon, bundled

unremembered = familiarity.__wrapped__


def test_a_word_does_not_borrow_a_names_fame():
    best = familiar_first(bundled().containing("j", "start"), bundled())
    assert best[0] == "just" and "john" not in best[:20]


def test_nothing_racy_is_suggested():
    assert all(word in bundled() and word not in bundled().suggestible for word in ("sexy", "putz"))


def test_each_bundled_list_holds_the_one_before():
    common, standard, large = (set(bundled(name)) for name in ("common", "standard", "large"))
    assert common < standard < large
    assert {"udon", "dosa"} <= standard and {"qats", "qaid", "oner", "xyst"} <= large - standard
    assert not large & {"sean", "kbar", *bundled_words("slurs")}
    assert bundled("large").words == bundled_words("large")


@pytest.mark.parametrize(
    ("language", "word"),
    [("sr", "вода"), ("hr", "voda"), ("ro", "ţară"), ("no", "ikke"), ("tl", "ako"), ("el", "τουσ")],
)
def test_wordfreq_is_asked_in_its_own_way(language, word, caplog):
    assert familiarity(Lexicon([word], language=check_language(language)))[word] > 5
    assert not caplog.records


def test_a_folded_word_has_the_frequency_of_its_accented_form():
    assert familiarity(Lexicon(["tara"], language="ro"))["tara"] > 5
    assert familiarity(Lexicon(["țară", "tara"], language="ro"))["tara"] < 5.4


def test_a_language_that_wordfreq_lacks_is_unranked():
    welsh = Lexicon(["that", "mawr"], language=check_language("cy"))
    assert familiarity(welsh) == {"that": 0, "mawr": 0}
    assert not module.has_frequencies("cy") and module.has_frequencies("sr")


def test_language_codes():
    assert [check_language(code) for code in ("pt_BR", "por", " EN-gb", "swedish")] == [
        "pt",
        "pt",
        "en",
        "sv",
    ]
    for wrong in ("xx", "", "swedsh", "../x"):
        with pytest.raises(BadInput, match="not a language code"):
            check_language(wrong)


def test_a_warm_cache_needs_no_wordfreq_until_its_version_changes(monkeypatch):
    lexicon = Lexicon(["that", "quiz"])
    scores = unremembered(lexicon)
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    assert unremembered(lexicon) == scores
    monkeypatch.setattr(module, "_wordfreq_version", lambda: "99")
    with pytest.raises(ImportError):
        unremembered(lexicon)


def test_everyday_english_is_common_and_the_newer_words_that_everyone_knows():
    assert everyday(bundled("large")) == everyday(bundled()) > everyday(bundled("common"))
    assert {"jeep", "expo", "aqua", "yeah", "tofu", "oats", "apps"} <= everyday(bundled())
    odd = {
        "homy",
        "pixy",
        "tzar",
        "fuze",
        "nett",
        "ikon",
        "wive",
        "weer",
        "lept",
        "swob",
        "yock",
        "gybe",
        "bani",
    }
    assert odd <= set(bundled("common")) - everyday(bundled("common"))
    assert is_rare("zarf", bundled()) and not is_rare("quiz", bundled())
    assert not is_rare("zarf", Lexicon(["zarf", "quiz"]))


def test_everyday_words_of_another_language_go_by_frequency():
    made_up = [f"x{word[1:]}" for word in bundled()]
    danish = Lexicon(["ikke", "have", *made_up], language="da")
    assert not is_rare("ikke", danish) and is_rare("xuiz", danish)
    assert not is_rare("xuiz", danish.replaced(danish, language="cy"))
