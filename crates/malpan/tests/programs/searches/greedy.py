cells, total = [0] * 4, 0
for die in dice:
    cells, gain = max(moves(cells, die), key=lambda move: move[1])
    total += gain
print(total)
