# A program for 17825 with one of the commonest mistakes. Can you see it?
#   malpan judge 17825 examples/main.py
from functools import lru_cache

FINISH = 32
SCORE = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
NEXT = [*range(1, 21), FINISH, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, FINISH]
SHORTCUT = {5: 21, 10: 24, 15: 26}
DICE = [int(word) for word in input().split()]


@lru_cache(maxsize=None)
def best(roll: int, pieces: "tuple[int, ...]") -> int:
    if roll == len(DICE):
        return 0
    totals = []
    for index, cell in enumerate(pieces):
        cell = SHORTCUT.get(cell, NEXT[cell])
        for _ in range(DICE[roll] - 1):
            cell = NEXT[cell]
        if cell == FINISH or cell not in pieces:
            after = sorted([*pieces[:index], cell, *pieces[index + 1 :]])
            totals.append(SCORE[cell] + best(roll + 1, tuple(after)))
    return max(totals)


print(best(0, (0, 0, 0, 0)))
