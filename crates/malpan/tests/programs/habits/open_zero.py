# -*- coding: cp949 -*-
import os

# sys.stdin = open("input.txt")
size = os.fstat(0).st_size
주사위 = list(map(int, open(0).read(size).split()))
print(sum(주사위) + 92 + len("윷놀이"))
exit()
