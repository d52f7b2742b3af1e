waiting = [([0] * 4, 0)]
for die in dice:
    waiting = [(after, total + gain) for cells, total in waiting for after, gain in moves(cells, die)]
print(max(total for _, total in waiting))
