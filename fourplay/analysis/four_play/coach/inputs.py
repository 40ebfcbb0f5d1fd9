"""What the network is told about a position. All of this is worked out from the word list in play.

Each input has a name, and one row or several, with a column for each position. The weights are stored with
these names. tests/plain_inputs.py says what each input means in plain code, and is checked against
this file. To add one, write it in both places and train with `--start`. `traits.py` has the inputs that
are learned for one list.
"""

from collections.abc import Iterator

import numpy as np
from numpy import bitwise_count as count

from fourplay.analysis.four_play.coach.card_sets import Numbers, flags_of
from fourplay.analysis.four_play.coach.census import FLOAT, Census, best_as_head, best_as_tail
from fourplay.analysis.four_play.coach.chains import PIECES, SPOTS, chains_of, pieces_of
from fourplay.analysis.four_play.coach.fragments import DEAD
from fourplay.analysis.four_play.coach.positions import HEADS, TAILS, awaits_card
from fourplay.analysis.four_play.coach.vocabulary import Vocabulary

Inputs = Iterator[tuple[str, Numbers]]

HIDDEN_AT_FIRST = 44
VOWELS_IN_A_WORD = 1.45  # On average.


def inputs_of(census: Census) -> dict[str, Numbers]:
    """Each input by name, as (row, position)."""
    groups = _of_arrays, _of_joins, _of_tops, _of_plays, _of_chains, _of_letters, _of_outs, _of_progress
    size = census.positions.size
    return {name: rows.reshape(-1, size) for group in groups for name, rows in group(census)}


def _plenty(amount: Numbers) -> Numbers:
    """0 for none, then ever smaller steps: the first few words or cards matter most."""
    scaled: Numbers = np.sqrt(np.sqrt(amount.astype(FLOAT, copy=False))) / 2
    return scaled


def _scarcity(ways: Numbers) -> Numbers:
    """1 for a card or array with no way to be finished, falling towards 0 for one with many."""
    scarce: Numbers = 1 / np.sqrt(1 + ways)
    return scarce


def _facts(name: str, vocabulary: Vocabulary, fragments: Numbers) -> Inputs:
    """What is true of these fragments in any position."""
    yield f"{name}.vowels", vocabulary.vowels.take(fragments)
    yield f"{name}.chilies", vocabulary.chilies.take(fragments)
    yield f"{name}.hardness", vocabulary.hardness.take(fragments)
    for fact, ease in (
        ("ease_as_start", vocabulary.any.ease_as_start),
        ("ease", vocabulary.any.ease),
        ("everyday_ease_as_start", vocabulary.everyday.ease_as_start),
        ("everyday_ease", vocabulary.everyday.ease),
    ):
        yield f"{name}.{fact}", np.log1p(ease.take(fragments) * 2000) / 4


def _promise(census: Census, made: Numbers) -> Numbers:
    """For what a move could make: 1 if any loose card can go beside it, plus 1 for each that follows well."""
    words = census.vocabulary.any
    can_go_on = words.extend.take(made) & census.loose != 0
    promise: Numbers = can_go_on + count(words.follow_well.take(made) & census.loose)
    return promise


def _followed_well(census: Census, made: Numbers, by: Numbers) -> Numbers:
    found: Numbers = census.vocabulary.any.follow_well.take(made) & by != 0
    return found


def _of_arrays(census: Census) -> Inputs:
    """A row for each spot."""
    vocabulary, arrays = census.vocabulary, census.occupied
    for length in (1, 2, 3):
        yield f"array.has_{length}", census.lengths == length
    yield from _facts("array", vocabulary, arrays)
    for name, cards in (
        ("follow", vocabulary.any.follow),
        ("follow_as_start", vocabulary.any.follow_as_start),
        ("follow_well", vocabulary.any.follow_well),
        ("precede", vocabulary.any.precede),
        ("everyday_follow_as_start", vocabulary.everyday.follow_as_start),
    ):
        yield f"array.{name}", np.sqrt(census.share_of_hidden(cards.take(arrays)))
    yield "array.endings_as_start", _plenty(census.endings.as_start)
    yield "array.endings", _plenty(census.endings.anywhere)
    yield "array.everyday_endings", _plenty(census.endings.everyday)
    beside = vocabulary.any.extend.take(arrays) & census.loose
    yield "array.takes_hard", _plenty(count(beside & vocabulary.hard_cards))


def _of_joins(census: Census) -> Inputs:
    """A row for each spot: the best join onto its array, and the best of its array onto another."""
    promise = _promise(census, census.joins)
    finishes = census.joins >= census.fragments.word
    goes_on = _followed_well(census, census.joins, census.on_top)
    for name, best in (("head", best_as_head), ("tail", best_as_tail)):
        yield f"{name}.promise", _plenty(best(promise))
        yield f"{name}.finishes", best(finishes)
        yield f"{name}.goes_on", best(goes_on)


def _of_tops(census: Census) -> Inputs:
    """A row for each pile."""
    fragments, tops = census.fragments, census.tops
    yield "top.present", tops != fragments.no_card
    yield from _facts("top", census.vocabulary, fragments.single(tops))
    yield "top.groups", _plenty(census.with_kind(census.groups, tops))
    yield "top.everyday_groups", _plenty(census.with_kind(census.everyday_groups, tops))


def _of_plays(census: Census) -> Inputs:
    """What each top card does after each array, or before it, summed up for each pile and for each spot."""
    fragments, tops = census.fragments, census.tops
    other_cards = fragments.sets.minus(census.in_reach, tops)  # (pile, position)
    in_front = fragments.prepend(census.occupied[:, None], tops)
    for place, made in (("after", census.plays), ("before", in_front)):  # Each (spot, pile, position).
        promise, goes_on = _promise(census, made), _followed_well(census, made, other_cards)
        for name, axis in ((f"top.{place}", 0), (f"array.{place}", 1)):
            yield f"{name}.promise", _plenty(promise.max(axis))
            yield f"{name}.fits", (promise > 0).sum(axis, dtype=np.uint8) * FLOAT(0.4)
            yield f"{name}.finishes", (made >= fragments.word).max(axis)
            yield f"{name}.goes_on", goes_on.max(axis)

    # Two top cards may also start a word together, once a spot is free.
    made = fragments.append(fragments.single(tops)[HEADS], tops[TAILS])  # (pair of piles, position)
    third_cards = fragments.sets.minus(other_cards[HEADS], tops[TAILS])
    yield "top.leads.promise", _plenty(best_as_head(_promise(census, made)))
    yield "top.leads.goes_on", best_as_head(_followed_well(census, made, third_cards))


def _burdens(census: Census) -> Numbers:
    """(piece, position): how welcome it would be to get it into a word. A vowel is better kept."""
    vocabulary, pieces = census.vocabulary, pieces_of(census.fragments, census.positions)
    ways = np.concatenate([census.endings.anywhere, census.with_kind(census.groups, census.tops)])
    burdens: Numbers = vocabulary.hardness.take(pieces) + 2 * _scarcity(ways)
    burdens -= vocabulary.vowels.take(pieces) / 2
    burdens[:SPOTS] += 0.4  # An array also holds up a spot.
    return burdens


def _of_chains(census: Census) -> Inputs:
    """The best chains of two cards, of three and of four: for each piece, and by the arrays that they use.

    A chain's *prospect* is 1 for a word, and otherwise grows with the hidden cards that follow it well. Its
    *gain* is its prospect times the burden that it lifts.
    """
    size, burdens, vocabulary = census.positions.size, _burdens(census), census.vocabulary
    outlooks = {"chain": vocabulary.any, "everyday_chain": vocabulary.everyday}
    # (outlook, length x piece x position), and then the same with the number of arrays in place of the piece.
    gain_by_piece = np.zeros((len(outlooks), 3 * PIECES * size), FLOAT)
    gain_by_arrays, prospect_by_arrays = np.zeros((2, len(outlooks), 3 * 3 * size), FLOAT)

    for chains in chains_of(census.fragments, census.positions):
        # Most chains have no prospect, and need not be looked at again.
        is_word = chains.made >= census.fragments.word
        has_prospect = is_word | _followed_well(census, chains.made, census.hidden.take(chains.position))
        position, made, pieces = chains.pick(np.flatnonzero(has_prospect))
        length = census.fragments.length.take(made).astype(int)
        piece_cells = pieces * size + position  # (place in the chain, chain)
        lifted = np.maximum(1 + burdens.take(piece_cells).sum(0), 0.2) / 2
        piece_cells += (length - 2) * (PIECES * size)
        arrays_used = np.minimum((pieces < SPOTS).sum(0), 2)
        arrays_cell = ((length - 2) * 3 + arrays_used) * size + position
        hidden, per_hidden_card = census.hidden.take(position), census.per_hidden_card.take(position)
        for row, outlook in enumerate(outlooks.values()):
            prospect = np.sqrt(count(outlook.follow_well.take(made) & hidden) * per_hidden_card)
            prospect = np.where(length == 4, outlook.ease.take(made), prospect)
            gain = prospect * lifted
            np.maximum.at(prospect_by_arrays[row], arrays_cell, prospect)
            np.maximum.at(gain_by_arrays[row], arrays_cell, gain)
            for cell in piece_cells:
                np.maximum.at(gain_by_piece[row], cell, gain)

    for row, name in enumerate(outlooks):
        yield f"{name}.gain_by_piece", gain_by_piece[row]
        yield f"{name}.gain_by_arrays", gain_by_arrays[row]
        yield f"{name}.prospect_by_arrays", prospect_by_arrays[row]


def _of_letters(census: Census) -> Inputs:
    """A row for each English letter, then the scarcest loose card and the average one."""
    vocabulary, kind_of_bit = census.vocabulary, census.fragments.sets.kind_of_bit
    loose = flags_of(census.pools).T.astype(FLOAT)  # (card, pool), as is each `scarcity`.
    scarcity = loose * _scarcity(census.groups.T[kind_of_bit])
    everyday_scarcity = loose * _scarcity(census.everyday_groups.T[kind_of_bit])
    cards = np.maximum(loose.sum(0), 1)
    by_pool = {
        "letter.loose": vocabulary.letter_cards @ loose / 2,
        "letter.scarcity": vocabulary.letter_cards @ scarcity,
        "letter.chilies": vocabulary.letter_chilies @ loose,
        "loose.worst_scarcity": scarcity.max(0),
        "loose.mean_scarcity": scarcity.sum(0) / cards,
        "loose.worst_everyday_scarcity": everyday_scarcity.max(0),
        "loose.mean_everyday_scarcity": everyday_scarcity.sum(0) / cards,
        "loose.without_everyday_group": _plenty((everyday_scarcity == 1).sum(0)),
    }
    for name, rows in by_pool.items():
        yield name, rows.take(census.pool_of, -1)
    yield "letter.on_top", vocabulary.letter_cards @ flags_of(census.on_top).T.astype(FLOAT)


def _of_outs(census: Census) -> Inputs:
    """How the cards to come suit the field as a whole."""
    vocabulary, words = census.vocabulary, census.vocabulary.any

    def for_any_array(cards: Numbers, shortest: int) -> Numbers:
        arrays = np.where(census.lengths >= shortest, census.arrays, DEAD)
        union: Numbers = np.bitwise_or.reduce(cards.take(arrays))
        return union

    follow = for_any_array(words.follow, 1)
    yield "next.follows", census.share_of_hidden(follow)
    yield "next.follows_well", census.share_of_hidden(for_any_array(words.follow_well, 1))
    yield "next.finishes", census.share_of_hidden(for_any_array(words.follow, 3))
    yield "next.finishes_everyday", census.share_of_hidden(for_any_array(vocabulary.everyday.follow, 3))
    yield "next.is_hard", 2 * census.share_of_hidden(vocabulary.hard_cards)
    yield "next.is_hard_and_follows_none", 2 * census.share_of_hidden(vocabulary.hard_cards & ~follow)
    yield "next.is_vowel", 2 * census.share_of_hidden(vocabulary.vowel_cards)
    in_no_group = vocabulary.sets.every(census.groups[:, :-1] == 0).take(census.pool_of)
    yield "loose.stranded", _plenty(count(census.loose & in_no_group & ~for_any_array(words.extend, 2)))


def _of_progress(census: Census) -> Inputs:
    hidden = count(census.hidden).astype(FLOAT)
    longer = np.where(census.lengths > 1, census.arrays, DEAD)  # The arrays whose cards are not loose.
    words_left = (count(census.loose) + census.fragments.length.take(longer).sum(0, dtype=FLOAT)) / 4
    vowels = count(census.loose & census.vocabulary.vowel_cards) + census.vocabulary.vowels.take(longer).sum(
        0
    )
    spare_vowels = vowels - VOWELS_IN_A_WORD * words_left
    splits, mostly_everyday_splits = census.splits
    yield "awaits_card", awaits_card(census.fragments, census.positions)
    yield "hidden", hidden / HIDDEN_AT_FIRST
    yield "few_hidden", _scarcity(hidden)
    yield "few_words_left", 1 / (1 + words_left)
    yield "spare_vowels", spare_vowels / 3
    yield "spare_vowels_a_word", spare_vowels / (1 + words_left)
    yield "field_is_full", census.lengths[0] > 0
    yield "in_endgame", census.in_endgame
    yield "splits", np.log1p(splits) / 3
    yield "few_splits", census.in_endgame / (1 + splits)
    yield "everyday_splits", np.log1p(mostly_everyday_splits * 100) / 6
    yield "splits_need_rare_words", np.log((splits + 1e-9) / (mostly_everyday_splits + 1e-9)) / 4
