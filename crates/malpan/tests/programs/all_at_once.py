# For 17780. Each turn builds a new board from the old one, so no piece sees another's move.
n, k = map(int, input().split())
colour = [list(map(int, input().split())) for _ in range(n)]
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
stacks, facing = {}, []
for number in range(k):
    r, c, d = map(int, input().split())
    stacks[r - 1, c - 1] = [number]
    facing.append(d)


def ahead(r, c, piece):
    r, c = r + STEP[facing[piece]][0], c + STEP[facing[piece]][1]
    return (r, c) if 0 <= r < n and 0 <= c < n and colour[r][c] != 2 else None


def play():
    global stacks
    for turn in range(1, 1001):
        after = {}
        for (r, c), stack in sorted(stacks.items()):
            if not ahead(r, c, stack[0]):
                facing[stack[0]] += 1 if facing[stack[0]] % 2 else -1
            to = ahead(r, c, stack[0])
            landed = stack[::-1] if to and colour[to[0]][to[1]] == 1 else stack
            after[to or (r, c)] = after.get(to or (r, c), []) + landed
        stacks = after
        if max(map(len, stacks.values())) >= 4:
            return turn
    return -1


print(play())
