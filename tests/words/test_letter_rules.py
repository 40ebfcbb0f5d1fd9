"""Turkish and Greek, from a deck and a list to the words of a game."""

import pickle
import tomllib

import pytest
from msgspec import to_builtins
from support import restored

from fourplay.cards.deck import deck_from, default_deck, typed_deck
from fourplay.cards.letters import read_cards, word_of
from fourplay.errors import IllegalMove
from fourplay.games.baseball import Baseball
from fourplay.games.four_play import FourPlay
from fourplay.games.four_play_moves import take
from fourplay.text import capitals, fold, lower_case, written
from fourplay.words.added_lists import WordList

TURKISH_SUITS = ["abcçdefgğhıij", "klmnoöprsştuü", "vyzabcçdefgğh", "ıijklmnoöprsş"]
GREEK_SUITS = ["αβγδεζηθικλμν", "ξοπρστυφχψωαβ", "γδεζηθικλμνξο", "πρστυφχψωαβγδ"]


def deck_of(suits):
    return typed_deck({"suits": dict(zip(["chili", "acorn", "moon", "wave"], suits, strict=True))})


TURKISH_DECK, GREEK_DECK = deck_of(TURKISH_SUITS), deck_of(GREEK_SUITS)
TURKISH = WordList("tr", ("kapı", "kedi", "kira", "sıra", "ılık"), "tr").lexicon(TURKISH_DECK)
GREEK = WordList("el", ("λαος", "νερο", "σοφα"), "el", fold_accents=True).lexicon(GREEK_DECK)


def spelled(lexicon, deck, field, typed):
    """The words made by typing a word, when these cards are on the field."""
    rest = sorted((card[0] for card in deck.cards), key=lambda card: card not in field + "Iİ")
    for card in field:
        rest.remove(card)
    game = FourPlay(lexicon, deck)
    state = game.start(game.read_deal(" ".join([*rest, *field])))
    for move in [*game.expand(state, typed), take("1")]:
        state = game.apply(state, move)
    view = game.view(state).to_json()
    assert view["bases"]["third"] == view["words"]
    return view["words"]


@pytest.mark.parametrize(
    ("text", "dotless", "cards", "word"),
    [
        ("KAPI", True, "KAPI", "kapı"),
        ("kapı", True, "KAPI", "kapı"),
        ("İnci", True, "İNCİ", "inci"),
        ("KEDI\u0307", True, "KEDİ", "kedi"),
        ("KAPI", False, "KAPI", "kapi"),
        ("ΣΑΟΣ", False, "ΣΑΟΣ", "σαος"),
        ("λαοσ", False, "ΛΑΟΣ", "λαος"),
        ("שלום", False, "שלומ", "שלום"),
        ("Fuße", False, "FUßE", "fuße"),
    ],
)
def test_text_cards_and_words_agree(text, dotless, cards, word):
    assert capitals(fold(text, dotless)) == "".join(read_cards(text, dotless)) == cards
    assert written(word_of(cards), dotless) == lower_case(text, dotless) == word


@pytest.mark.parametrize("dotless_and_dotted", ["ıi", "Iİ", "ıİ", "ıI"])
def test_a_turkish_deck_has_both_letters_however_it_is_written(dotless_and_dotted):
    deck = deck_of([suit.replace("ıi", dotless_and_dotted) for suit in TURKISH_SUITS])
    assert deck.cards[10:12] == ("I*", "İ*")
    assert deck == TURKISH_DECK == deck_from(deck.to_json()) == typed_deck(tomllib.loads(deck.to_toml()))


def test_i_is_one_letter_in_other_decks():
    deck = deck_of([letters.replace("I", "i", 1) for _, letters in default_deck().suits[:2]] * 2)
    assert not deck.dotless
    assert deck.cards.count("I*") == 1


@pytest.mark.parametrize(
    ("field", "typed", "word"),
    [
        ("KAPI", "KAPI", "kapı"),
        ("KAPI", "spell kapı", "kapı"),
        ("KEDİ", "kedi", "kedi"),
        ("KEDİ", "KEDİ", "kedi"),
    ],
)
def test_turkish_moves(field, typed, word):
    assert spelled(TURKISH, TURKISH_DECK, field, typed) == [word]


@pytest.mark.parametrize(("field", "typed"), [("KAPİ", "kapi"), ("KAPI", "kapi"), ("KEDI", "KEDI")])
def test_the_wrong_i_makes_no_word(field, typed):
    with pytest.raises(IllegalMove):
        spelled(TURKISH, TURKISH_DECK, field, typed)


@pytest.mark.parametrize("typed", ["λαός", "ΛΑΟΣ", "λαοσ"])
def test_a_greek_word_ends_in_the_final_sigma(typed):
    assert spelled(GREEK, GREEK_DECK, "ΛΑΟΣ", typed) == ["λαος"]


def test_a_turkish_stack_survives_a_save():
    game = Baseball(TURKISH, TURKISH_DECK)
    stack = game.read_deal("KAPI kedi " * 6 + "ılık")
    assert game.restore_deal(stack) == stack
    view = game.view(game.start(stack)).to_json()
    assert view["stack"][:2] == ["kapı", "kedi"]
    assert view["field"][3] == ["I"]


def test_a_game_saved_with_a_small_dotless_card_keeps_its_letters():
    """Saves of version 1 have the card I for the dotted letter, and a small card for the dotless one."""
    saved = {suit: letters.replace("I", "ı").replace("İ", "I") for suit, letters in TURKISH_DECK.suits}
    lexicon = restored({"name": "tr", "language": "tr", "words": "kapı kedi"})
    assert spelled(lexicon, deck_from({"suits": saved}), "KAPı", "kapı") == ["kapı"]
    assert spelled(lexicon, deck_from({"suits": saved}), "KEDI", "kedi") == ["kedi"]


def test_accents_are_folded_only_where_the_list_says_so():
    spanish = WordList("es", ("mamá", "niño"), "es", definitions={"mamá": "madre"})
    deck = deck_of([letters.replace("W", "Ñ") for _, letters in default_deck().suits])
    folded = spanish._replace(fold_accents=True).lexicon(deck)
    assert (folded.words, folded.definitions) == (("mama", "niño"), {"mama": "madre"})
    assert [folded.typed("MAMÁ"), folded.typed("NIÑO")] == ["mama", "niño"]
    assert spelled(folded, deck, "MAMA", "mamá") == ["mama"]
    assert spanish.lexicon(deck).typed("MAMÁ") == "mamá"


def test_a_lexicon_keeps_its_settings_wherever_it_goes():
    full = TURKISH.replaced(TURKISH, fold_accents=True, definitions={"kapi": "door"}, hidden=["sira"])
    for copy in (
        restored(to_builtins(full.saved)),
        pickle.loads(pickle.dumps(full)),
        full.with_words([]),
    ):
        assert (copy, copy.name, copy.definitions) == (full, "tr", {"kapi": "door"})
    assert full != full.replaced(full, hidden=())
    assert [*map(full.written, full.suggestible)] == ["ılık", "kapı", "kedi", "kira"]


def test_a_game_saved_with_hebrew_final_cards_still_plays():
    """Before version 2.0.0, the final letters had cards of their own."""
    suits = {
        "chili": "אבגדהוזחטיכלם",
        "acorn": "נסעפצקרשתאבמן",
        "moon": "הויוילמנרתשםך",
        "wave": "ייוהמרתאלבדעף",
    }
    saved = {
        "name": "he",
        "language": "he",
        "words": "מלון שלום",
        "hidden": ["מלון"],
        "definitions": {"שלום": "peace"},
    }
    lexicon = restored(saved)
    assert spelled(lexicon, deck_from({"suits": suits}), "שלומ", "שלום") == ["שלום"]
    assert (list(lexicon.suggestible), lexicon.definitions) == (["שלומ"], {"שלומ": "peace"})
