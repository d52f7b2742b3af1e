dice = list(map(int, input().split()))
points = [*range(0, 42, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
onward = [*range(1, 21), 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
shortcut = {5: 21, 10: 24, 15: 26}


def landing(cell, die):
    cell = shortcut.get(cell, onward[cell])
    for _ in range(die - 1):
        cell = onward[cell]
    return cell


def moves(cells, die):
    for cell in set(cells):
        if cell == 32:
            continue
        to = landing(cell, die)
        if to in cells and to != 32:
            continue
        after = list(cells)
        after[cells.index(cell)] = to
        yield after, points[to]


