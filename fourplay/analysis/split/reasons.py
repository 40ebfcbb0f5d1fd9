"""Why there is no split, in words that a player can check. No reason names a never-suggested word."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from fourplay.analysis.split.options import Options, Piece, Pieces, members
from fourplay.analysis.split.parity import odd_group
from fourplay.analysis.word_index import WordSet, tally
from fourplay.cards.letters import is_chili
from fourplay.text import capitals, counted, fold, series
from fourplay.words.alphabet import is_vowel
from fourplay.words.lexicon import WORD_LENGTH

MOST_WORDS_NAMED = 3
MOST_FORCED_WORDS = 2


class _Group(NamedTuple):
    """Loose cards that an argument counts together."""

    noun: str
    pieces: Pieces


def counted_out(options: Options, pieces: Pieces) -> str:
    """A reason that is a proof in itself, or nothing."""
    left = options.index.within(pieces)
    cards = sum(len(options.code[piece]) for piece in pieces)
    if cards % WORD_LENGTH:
        return f"{counted(cards, 'card')} cannot be shared out in fours"
    if stranded := [piece for piece in dict.fromkeys(pieces) if not left & options.holding[piece]]:
        if not left and len(stranded) > WORD_LENGTH:
            return "the cards make no word at all"
        return f"{_names(options, stranded)} {'fits' if len(stranded) == 1 else 'fit'} no word"
    groups = list(_groups(options, pieces))
    for group in groups:
        if reason := _rivals(options, pieces, left, group):
            return reason
    for group in groups:
        if reason := _wrong_number(options, pieces, left, group, cards // WORD_LENGTH):
            return reason
    if odd := odd_group(options, pieces, left):
        count = sum(map(pieces.count, odd))
        return f"every word uses an even number of the cards {_names(options, odd)}, and they come to {count}"
    return ""


def searched_out(options: Options, pieces: Pieces, forced: int = MOST_FORCED_WORDS) -> str:
    """What to say once a search has shown that there is no split."""
    left = options.index.within(pieces)
    piece = min(dict.fromkeys(pieces), key=lambda piece: (left & options.holding[piece]).bit_count())
    name, homes = _names(options, piece), left & options.holding[piece]
    words = _words(options, homes)
    if words and homes.bit_count() == 1 and forced:
        rest, _ = options.after(homes.bit_length() - 1, pieces, left)
        then = counted_out(options, rest) or searched_out(options, rest, forced - 1)
        return f"{name} needs {words}, and then {then}"
    if words:
        return f"{name} needs {words}, which would leave cards that cannot be split into words"
    return f"every word for {name} leaves cards that cannot be split into words"


def _groups(options: Options, pieces: Pieces) -> Iterator[_Group]:
    """Each card, each letter, the vowels and the Chili Peppers."""
    singles = [piece for piece in dict.fromkeys(pieces) if len(options.code[piece]) == 1]
    cards = {piece: options.spellings.cards(piece)[0] for piece in singles}
    loose = "" if len(singles) == len(set(pieces)) else "loose "
    letters = {piece: card[0] for piece, card in cards.items()}
    for letter in dict.fromkeys(letters.values()):
        yield _Group(loose + letter, "".join(piece for piece in singles if letters[piece] == letter))
    vowels = "".join(piece for piece in singles if is_vowel(fold(letters[piece])))
    yield _Group(f"{loose}vowel", vowels)
    if chilies := "".join(piece for piece in singles if is_chili(cards[piece])):
        yield from (_Group(loose + cards[piece], piece) for piece in chilies)
        yield _Group(f"{loose}Chili Pepper", chilies)
    # Where a few letters stand in for vowels, the argument has to count them too.
    spare = [piece for piece in singles if letters[piece] == "Y"]
    if spare:
        yield _Group(f"{loose}vowel or Y card", vowels + "".join(spare))


def _rivals(options: Options, pieces: Pieces, left: WordSet, group: _Group) -> str:
    """Q, J and X all need a U, no two can share one, and there are only two."""
    helped = _over(options, group.pieces)[0]
    if not helped:
        return ""
    rivals: list[Piece] = []
    homes = 0
    for piece in options.by_scarcity(pieces, left):
        own = left & options.holding[piece]
        shares = own & (homes | options.index.over[piece][1])
        if piece not in group.pieces and own & helped == own and not shares:
            rivals.append(piece)
            homes |= own
            if sum(map(pieces.count, rivals)) > (supply := sum(map(pieces.count, group.pieces))):
                every_copy = [piece for piece in pieces if piece in rivals]
                return _rivalry(options, every_copy, homes, group.noun, supply)
    return ""


def _rivalry(options: Options, rivals: Sequence[Piece], homes: WordSet, noun: str, supply: int) -> str:
    names, words = _names(options, rivals), _words(options, homes, "and")
    example = f" (for {words})" if words else ""
    if supply == 1:
        return f"{names} {'both' if len(rivals) == 2 else 'all'} need the only {noun}{example}"
    return f"{names} need {_number(len(rivals), noun)} between them{example}, and there are only {supply}"


def _wrong_number(options: Options, pieces: Pieces, left: WordSet, group: _Group, words: int) -> str:
    """Too few vowels, or too many Es."""
    supply = sum(map(pieces.count, group.pieces))
    over = [left & some for some in _over(options, group.pieces)]
    least = over.count(left)  # Every word that is left uses at least this many of the group.
    most = sum(1 for some in over if some)
    there = f"there {'is' if supply == 1 else 'are'}"
    if least * words > supply:
        need = f"{counted(words, 'word')} would need at least {_number(least * words, group.noun)}"
        return f"{need}, and {there} only {supply}"
    if most * words < supply:
        room = f"{counted(words, 'word')} could hold at most {_number(most * words, group.noun)}"
        return f"{room}, and {there} {supply}"
    if supply < words and 2 * over[0].bit_count() > left.bit_count():
        gates = _gates(options, pieces, left ^ over[0])
        if supply + (without := sum(map(pieces.count, gates))) < words:
            return (
                f"{there} only {_number(supply, group.noun)} for {words} words, and at most {without} can do "
                f"without (each needs {_names(options, gates, 'or')})"
            )
    return ""


def _gates(options: Options, pieces: Pieces, left: WordSet) -> list[Piece]:
    """A few pieces, such that each of these options needs one of them."""
    gates = []
    while left:
        gates.append(options.by_scarcity(pieces, left)[-1])
        left &= ~options.holding[gates[-1]]
    return gates


def _over(options: Options, group: Pieces) -> list[WordSet]:
    """The options that use more than 0, 1, 2 and 3 cards of the group."""
    return tally(words for piece in group for words in options.index.over[piece])


def _number(count: int, noun: str) -> str:
    return counted(count, f"{noun} card" if noun[-1].isupper() or noun.endswith("*") else noun)


def _names(options: Options, pieces: Iterable[Piece], last: str = "and") -> str:
    return series(("".join(options.spellings.cards(options.code[piece])) for piece in pieces), last)


def _words(options: Options, left: WordSet, last: str = "or") -> str:
    """Every word that the options make, if they are few and each can be named."""
    if left.bit_count() > MOST_WORDS_NAMED:
        return ""
    words = sorted({word for option in members(left) for word in options.anagrams(option)})
    never_suggested = options.spellings.game.lexicon.never_suggested
    nameable = len(words) <= MOST_WORDS_NAMED and never_suggested.isdisjoint(words)
    return series(map(capitals, words), last) if nameable else ""
