"""The one argument that fractions of words cannot see: an odd number of cards that only go in pairs."""

from fourplay.analysis.split.options import Choice, Options, Piece, Pieces


def odd_group(options: Options, pieces: Pieces, choice: Choice) -> list[Piece]:
    """Pieces that are odd in number though every word holds an even number of them, or none."""
    # Gaussian elimination modulo 2, on each piece's set of the words that hold it once or three times.
    reduced: dict[int, tuple[Choice, set[Piece]]] = {}
    for piece in dict.fromkeys(pieces):
        one, two, three, four = options.over[piece]
        odd, group = (one ^ two ^ three ^ four) & choice, {piece}
        while earlier := reduced.get(odd.bit_length()):
            odd, group = odd ^ earlier[0], group ^ earlier[1]
        if odd:
            reduced[odd.bit_length()] = odd, group
        elif sum(map(pieces.count, group)) % 2:
            return sorted(group)
    return []
