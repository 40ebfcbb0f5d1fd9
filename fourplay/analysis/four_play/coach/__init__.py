"""The Four Play coach: a learned network and a look ahead. It is given a view, never a state.

It finds facts, and leaves the wording to its callers. Read the files in this order:

    fragments.py     sets of cards, and parts of words, as numbers
    tables.py        all else that follows from the word list and the deck
    positions.py     moves, draws and chains, for many positions at once
    endgame.py       the exact count of the ways to split the last cards into words
    inputs.py        what the network is told about a position
    network.py       its forecast
    lookahead.py     the search over the cards to come
    calibration.py   from the search's own chance to the one that is stated
    weighing.py      from a view to ranked moves
    intention.py     the word behind the best move
"""
