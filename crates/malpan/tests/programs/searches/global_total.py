total = best = 0


def search(cells, turn):
    global total, best
    if turn == 10:
        best = max(best, total)
        return
    for after, gain in moves(cells, dice[turn]):
        total += gain
        search(after, turn + 1)
        total -= gain


search([0] * 4, 0)
print(best)
