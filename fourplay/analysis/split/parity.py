"""The one argument that fractions of words cannot see: an odd number of cards that only go in pairs."""

from fourplay.analysis.split.options import Options, Piece, Pieces
from fourplay.analysis.word_index import WordSet


def odd_group(options: Options, pieces: Pieces, left: WordSet) -> list[Piece]:
    """A group such as 19 vowels, when every word takes two or four of them. Empty if there is none."""
    # For each piece, take the words that hold it an odd number of times. We want a group of pieces whose
    # sets cancel out, which Gaussian elimination modulo 2 finds. `reduced` is keyed by a set's highest bit.
    reduced: dict[int, tuple[WordSet, set[Piece]]] = {}
    for piece in dict.fromkeys(pieces):
        one, two, three, four = options.index.over[piece]
        odd, group = (one ^ two ^ three ^ four) & left, {piece}
        while earlier := reduced.get(odd.bit_length()):
            odd, group = odd ^ earlier[0], group ^ earlier[1]
        if odd:
            reduced[odd.bit_length()] = odd, group
        elif sum(map(pieces.count, group)) % 2:
            return sorted(group)
    return []
