# 칸마다 리스트를 두고 슬라이스로 옮긴다.
import sys

input = sys.stdin.readline
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
BACK = {1: 2, 2: 1, 3: 4, 4: 3}

n, k = map(int, input().split())
colors = [list(map(int, input().split())) for _ in range(n)]
piles = [[[] for _ in range(n)] for _ in range(n)]
where, facing = [], []
for number in range(k):
    r, c, d = map(int, input().split())
    where.append((r - 1, c - 1))
    facing.append(d)
    piles[r - 1][c - 1].append(number)


def ahead(number):
    (r, c), (dr, dc) = where[number], STEP[facing[number]]
    if 0 <= r + dr < n and 0 <= c + dc < n and colors[r + dr][c + dc] != 2:
        return r + dr, c + dc
    return None


for turn in range(1, 1001):
    for number in range(k):
        if ahead(number) is None:
            facing[number] = BACK[facing[number]]
        if ahead(number) is None:
            continue
        (r, c), (nr, nc) = where[number], ahead(number)
        cut = piles[r][c].index(number)
        piles[r][c], moving = piles[r][c][:cut], piles[r][c][cut:]
        piles[nr][nc] += moving[::-1] if colors[nr][nc] == 1 else moving
        for rider in moving:
            where[rider] = (nr, nc)
        if len(piles[nr][nc]) >= 4:
            print(turn)
            exit()
print(-1)
