# 주사위마다 "말들의 위치 -> 최고 점수"를 갱신한다. 안쪽 칸은 점수에 100을 더해 구별한다.
GOAL = 200
OUTER = list(range(0, 41, 2))
CENTER = [125, 130, 135, 40]
ahead = {cell: OUTER[i + 1:] for i, cell in enumerate(OUTER)}
for path in ([10, 113, 116, 119], [20, 122, 124], [30, 128, 127, 126]):
    path += CENTER
    for i, cell in enumerate(path):
        ahead[cell] = path[i + 1:]

states = {(0, 0, 0, 0): 0}
for die in map(int, input().split()):
    following = {}
    for pieces, score in states.items():
        for i, cell in enumerate(pieces):
            if cell == GOAL:
                continue
            rest = ahead.get(cell, [])
            target = rest[die - 1] if die <= len(rest) else GOAL
            if target != GOAL and target in pieces:
                continue
            key = tuple(sorted(pieces[:i] + (target,) + pieces[i + 1:]))
            following[key] = max(following.get(key, 0), score + target % 100)
    states = following
print(max(states.values(), default=0))
