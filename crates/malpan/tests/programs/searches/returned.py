from functools import lru_cache


@lru_cache(None)
def rest(cells, turn):
    if turn == 10:
        return 0
    return max(gain + rest(tuple(sorted(after)), turn + 1) for after, gain in moves(cells, dice[turn]))


print(rest((0,) * 4, 0))
