def search(cells, turn, total):
    if turn == 10:
        return total
    return max(search(after, turn + 1, total + gain) for after, gain in moves(cells, dice[turn]))


print(search([0] * 4, 0, 0))
