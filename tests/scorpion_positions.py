"""Scorpion positions for tests: written out, or made at random, and judged with no pruning at all."""

from support import SCORPION_DEALS

from fourplay.games.scorpion import COLUMNS, RANKS, SUITS, Scorpion, ScorpionState, full_run

GAME = Scorpion()
WINNABLE = [record["deal"] for record in SCORPION_DEALS if record["verdict"] == "winnable"]


def opening(deal):
    return GAME.start(GAME.shuffle(deal))


def cards(text):
    """Read "KH-9H 2S": a dash stands for the run between two cards."""
    found = []
    for item in text.split():
        run = full_run(item[1])
        found += run[run.index(item[:2]) : run.index(item[-2:]) + 1]
    return tuple(found)


def table(*columns, stock=""):
    """A position whose missing suits are on the foundation. Cards before a "|" are face down."""
    columns = [*columns, *[""] * (COLUMNS - len(columns))]
    piles = tuple(cards(column.replace("|", " ")) for column in columns)
    hidden = tuple(len(cards(column.rpartition("|")[0])) for column in columns)
    used = sorted(card for pile in (*piles, cards(stock)) for card in pile)
    suits = {card[1] for card in used}
    assert used == sorted(rank + suit for rank in RANKS for suit in suits)
    return ScorpionState(piles, hidden, cards(stock), tuple(suit for suit in SUITS if suit not in suits))


def endgame(chance, suits, cuts, width):
    """Runs cut in a few places and piled in `width` columns, often with a stock and face-down cards."""
    deck = [card for suit in suits for card in full_run(suit)]
    stock = tuple(chance.sample(deck, 3)) if chance.random() < 0.5 else ()
    starts = set(chance.sample(deck, cuts - len(stock)))
    pieces = []
    for before, card in zip([None, *deck], deck, strict=False):
        if card not in stock:
            if card in starts or card[0] == "K" or before in stock:
                pieces.append([])
            pieces[-1].append(card)
    chance.shuffle(pieces)
    columns, hidden = [()] * COLUMNS, [0] * COLUMNS
    filled = chance.sample(range(COLUMNS), width)
    for piece in pieces:
        index = filled.pop() if filled else chance.choice([i for i in range(COLUMNS) if columns[i]])
        if len(columns[index]) == 1 and chance.random() < 0.7:
            hidden[index] = 1
        columns[index] += tuple(piece)
    return ScorpionState(tuple(columns), tuple(hidden), stock, tuple(sorted(set(SUITS) - set(suits))))


def can_win(state, most):
    """Try every move that the rules allow. None if that leads to more than `most` positions."""
    seen, waiting = {state}, [state]
    while waiting:
        state = waiting.pop()
        if len(state.foundations) == len(SUITS):
            return True
        if len(seen) > most:
            return None
        following = [GAME._apply(state, move) for move in GAME.moves(state)]
        waiting += [each for each in following if each not in seen]
        seen.update(following)
    return False
