from copy import deepcopy
from itertools import product

START = [[0], [0], [0], [0]]


def play(order):
    pieces, total = deepcopy(START), 0
    for piece, die in zip(order, dice):
        if pieces[piece] == [32]:
            return 0
        to = landing(pieces[piece][0], die)
        pieces[piece] = [to]
        if pieces.count([to]) > 1 and to != 32:
            return 0
        total += points[to]
    return total


print(max(play(order) for order in product(range(4), repeat=10)))
