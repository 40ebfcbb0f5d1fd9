"""Every claim that a reason or a rung makes is checked against a plain count of the true cards."""

import re
from collections import Counter
from functools import cache, partial, reduce
from itertools import permutations

import pytest
from support import PLAYTHROUGHS, positions_of

from fourplay.analysis.four_play.ladder import ladder
from fourplay.analysis.four_play.reasons import Reasons
from fourplay.analysis.four_play.typed_position import typed_position
from fourplay.analysis.four_play.viable import dead_spots, ready_words
from fourplay.analysis.hint import Hint
from fourplay.analysis.search import Budget
from fourplay.cards.letters import letters, read_cards, word_of
from fourplay.games.four_play import FourPlay, HotFourPlay
from fourplay.games.four_play_moves import assemble, carry
from fourplay.text import capitals
from fourplay.words.familiarity import everyday

ARRAY = r"((?:[A-Z]\*?)+)"
ODDS = r"(\d+|none) of the (\d+) unseen cards(?: \([^)]*\))? can"


class Cards:
    """What is left of a game: the loose cards of the piles, and the arrays."""

    def __init__(self, game, loose, arrays):
        self.game, self.loose, self.arrays = game, Counter(loose), [array for array in arrays if array]
        self.letters = letters([*self.loose.elements(), *sum(self.arrays, ())])

    @classmethod
    def of(cls, game, state):
        field = [tuple(map(game.kind, array)) for array in state.field if len(array) < 4]
        return cls(game, map(game.kind, sum(state.piles, ())), field)

    def pieces(self):
        return Counter(self.arrays) + Counter((card,) for card in self.loose.elements())

    def spell(self, word, pieces):
        if not word:
            yield ()
        for piece in +pieces:
            if word.startswith(letters(piece)):
                yield from (
                    (piece, *rest) for rest in self.spell(word[len(piece) :], pieces - Counter([piece]))
                )

    def words(self, part, pieces, needed=None):
        return {
            word
            for word in self.game.lexicon
            if part.lower() in word
            for way in self.spell(capitals(word), pieces)
            if not self.game.fault(sum(way, ())) and (needed is None or needed in way)
        }

    def fits(self, array, card, in_front):
        grown = (card, *array) if in_front else (*array, card)
        pieces = self.pieces() - Counter([array, (card,)]) + Counter([grown])
        return bool(self.words(letters(grown), pieces, grown))

    def words_with(self, letter):
        return self.words(letter, self.pieces())

    def vowels(self):
        return sum(letter in "AEIOU" for letter in self.letters)


class Case:
    def __init__(self, game, state, line, reason, named):
        self.named = named
        self.game, self.state, self.reason = game, state, reason
        self.moved = game.apply(state, line[0])
        self.before, self.after = Cards.of(game, state), Cards.of(game, reduce(game.apply, line, state))
        self.hidden = [game.kind(card) for pile in state.piles for card in pile[:-1]]
        self.pile = "abcd".find(line[0].source)

    def instead(self):
        """The cards left if the word that the reason warns of were made."""
        word = re.search(r"([A-Z]{4}) is ready", self.reason)[1].lower()
        line = assemble(ready_words(self.game, self.game.view(self.state))[word][0], self.state.field)
        return Cards.of(self.game, reduce(self.game.apply, line, self.state))

    def odds(self, test):
        return sum(copies for card, copies in Counter(self.hidden).items() if test(card)), len(self.hidden)

    def completes(self, card, letter):
        tops = [top for pile, top in enumerate(self.state.tops) if top and pile != self.pile]
        field = [array for array in self.moved.field if array]
        pieces = field + [(top,) for top in tops] + [(card,)]
        for count in range(2, 5):
            for order in permutations(range(len(pieces)), count):
                cards = sum((pieces[index] for index in order), ())
                word = word_of(cards)
                if word in everyday(self.game.lexicon.suggestible) and len(pieces) - 1 in order:
                    # A word that starts with a pile's card needs a free spot, which a join may give.
                    on_field = [index < len(field) for index in order]
                    room = (
                        on_field[0]
                        or len(field) < 4
                        or any(on_field[on_field.index(True) + 1 :] if any(on_field) else [])
                    )
                    if room and letter.lower() in word and not self.game.fault(cards):
                        return True
        return False


def fitting(case, cards, array, sides):
    return case.odds(lambda card: any(cards.fits(read_cards(array), card, side) for side in sides))


CLAIMS = {
    rf"{ODDS} (?:follow|finish) {ARRAY}": lambda c, n, of, array: (
        fitting(c, c.after, array, [False]) == (n, of)
    ),
    rf"{ODDS} go in front of {ARRAY}": lambda c, n, of, array: fitting(c, c.after, array, [True]) == (n, of),
    rf"{ODDS} fit {ARRAY}": lambda c, n, of, array: fitting(c, c.before, array, [False, True]) == (n, of),
    rf"{ODDS} complete an everyday word(?: for the )?([A-Z]?)": lambda c, n, of, letter: (
        c.odds(lambda card: c.completes(card, letter)) == (n, of)
    ),
    r"the hard (.), which is in only (\d+) word": lambda c, letter, n: (
        sum(letter.lower() in word for word in c.game.lexicon) == n
    ),
    r"words left for the (.) from (\d+) to (\d+)": lambda c, letter, old, new: (
        (len(c.before.words_with(letter)), len(c.instead().words_with(letter))) == (old, new)
    ),
    r"takes (\d) vowels, and there are only (\d+) for (\d+) words": lambda c, spent, n, words: (
        (c.before.vowels() - c.instead().vowels(), c.before.vowels(), len(c.before.letters) // 4)
        == (spent, n, words)
    ),
    r"(\d+) remain for (\d+) word": lambda c, n, words: (
        (c.after.vowels(), len(c.after.letters)) == (n, 4 * words)
    ),
    r"remain can spell ([A-Z]{4})(?: and )?([A-Z]*)": lambda c, a, b: (
        sorted(a + b) == sorted(c.after.letters)
    ),
    r"leaves (\d) spots? free": lambda c, n: len(c.after.arrays) == 4 - n,
    r"(?=.... (?:can wait|will still be))([A-Z]{4})": lambda c, word: (
        word.lower() in ready_words(c.game, c.game.view(c.moved))
    ),
}


@cache
def cases():
    """Reasons for good and bad moves alike, from along a game of each kind."""
    found = []
    for name in ("four-play", "hot"):
        game, states = positions_of(next(record for record in PLAYTHROUGHS if record["game"] == name))
        for state in states[2::3]:
            view = game.view(state)
            if 4 in map(len, state.field):
                continue
            fresh = partial(Reasons, game, view, game.lexicon.suggestible, Budget())
            for word, ways in list(ready_words(game, view).items())[:2]:
                line = assemble(ways[0], view.field)
                found.append(
                    Case(game, state, line, (reasons := fresh()).for_word(word, line), reasons.named)
                )
            for move in [move for move in game.moves(state) if move.action in ("play", "join")][::4]:
                after = game.apply(state, move)
                if 4 not in map(len, after.field) and not dead_spots(game, game.view(after)):
                    found.append(
                        Case(game, state, [move], (reasons := fresh()).for_building(move), reasons.named)
                    )
    return found


@pytest.mark.parametrize("claim", CLAIMS)
def test_every_figure_is_true(claim):
    found = [(case, said) for case in cases() if (said := re.search(claim, case.reason))]
    assert found
    for case, said in found[:: 1 + len(found) // 4]:
        details = [0 if part == "none" else int(part) if part.isdigit() else part for part in said.groups()]
        assert CLAIMS[claim](case, *details), case.reason


def reasons_for(field, tops, used=""):
    game, view, *_ = typed_position(FourPlay(), field, tops, used)
    return Reasons(game, view, game.lexicon.suggestible, Budget())


def test_a_join_is_compared_with_its_reverse():
    assert re.search(
        r"can follow TR\. Only \d+ could follow RT\.",
        reasons_for("T,R,,", "B,D,G,P").for_building(carry("2", "1")),
    )


def test_the_last_u_is_kept_for_the_q():
    assert (
        reasons_for("B,,,", "U,D,G,P", "junk")
        .for_building(carry("b", "2"))
        .endswith("Keep the last U for the Q.")
    )


def test_a_word_that_strands_a_letter_is_warned_of():
    reason = reasons_for("Q,,,", "U,S,E,D", "junk chip grid milt").for_building(carry("d", "2"))
    assert reason.endswith("USED is ready, but it would leave no word for the Q.")


@pytest.mark.parametrize("word", ["quit", "word", "spot", "pile", "good", "tops", "clue", "rare"])
def test_the_nudge_and_clue_give_away_neither_word_nor_move(word):
    game, view, *_ = typed_position(FourPlay(), f"{word[:2]},,,", f"{word[2]},{word[3]},X,Z")
    for cards in (view, view._replace(tops=(view.tops[0], "J", "X", "Z"))):
        rungs = ladder(game, cards, Hint(carry("a", "1"), "", word=word))
        assert rungs.nudge and rungs.clue and word.upper() in rungs.word
        assert not re.search(rf"\b{word}|\b[a-d1-4][a-d1-4]\b", f"{rungs.nudge} {rungs.clue}".lower())
    assert f"needs {word[3].upper()} to turn up" in rungs.word


def test_a_second_chili_does_not_count_towards_a_word():
    game, view, *_ = typed_position(HotFourPlay(), "H*,,,", "E,L*,B,D")
    assert ladder(game, view, Hint(carry("a", "1"), "", word="heal")).word.endswith(
        "needs A and L to turn up."
    )


def test_the_ladder_does_not_say_to_make_a_word_that_the_coach_leaves_for_later():
    game, view, *_ = typed_position(FourPlay(), "QU,,,", "I,T,B,D")
    assert ladder(game, view, Hint(carry("a", "1"), "", word="quit")).word == "Make QUIT."
    rungs = ladder(game, view, Hint(carry("a", "1"), "", word="quit", waits=True))
    assert rungs.word.startswith("Head for QUIT. Play just the I of pile ")
    assert "one move at a time" in rungs.nudge and "aim for" in rungs.clue


def test_a_word_with_two_ways_to_it_is_given_with_its_cards():
    game, view, *_ = typed_position(FourPlay(), "QUI,,,", "T,T,B,D")
    assert (
        ladder(game, view, Hint(carry("b", "1"), "", word="quit")).word
        == "Make QUIT, from spot 1 and pile b."
    )


def test_a_clue_to_a_card_narrows_it_down_without_naming_it():
    game, view, *_ = typed_position(FourPlay(), "QU,,,", "X,T,A,D")
    assert (
        ladder(game, view, Hint(carry("c", "2"), "")).clue == "The card to play is a vowel, on pile c or d."
    )


def test_a_sentence_with_a_gap_is_not_called_a_meaning():
    words = FourPlay().lexicon.replaced(FourPlay().lexicon, definitions={"quit": "Do not quit now!"})
    game, view, *_ = typed_position(FourPlay(words), "QUI,,,", "X,T,A,D")
    assert (
        ladder(game, view, Hint(carry("b", "1"), "", word="quit")).clue == "It fills the gap: Do not ___ now!"
    )


def test_the_words_that_a_reason_names_come_with_it():
    for case in cases():
        said = set(re.findall(r"\b[A-Z]{4}\b", case.reason))
        assert said == set(map(capitals, case.named)), case.reason
