// Four lists of scores. A piece is a route and an index into it.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> route[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};

struct Mal { int road, idx; } mal[4];
int dice[10];

int toGo(Mal m) { return (int)route[m.road].size() - m.idx; }
bool done(Mal m) { return toGo(m) <= 0; }
int value(Mal m) { return done(m) ? 0 : route[m.road][m.idx]; }

bool same(Mal a, Mal b) {
    if (done(a) || done(b)) return false;
    if (a.road == b.road) return a.idx == b.idx;
    if (value(a) == 40 && value(b) == 40) return true;
    return a.road != 0 && b.road != 0 && toGo(a) == toGo(b) && toGo(a) <= 4;
}

int answer = 0;

void pick(int turn, int used, int score) {
    if (turn == 10) {
        answer = max(answer, score);
        return;
    }
    for (int i = 0; i < min(used + 1, 4); i++) {
        Mal before = mal[i], after = before;
        if (done(before)) continue;
        after.idx += dice[turn];
        if (after.road == 0 && after.idx % 5 == 0 && after.idx <= 15) after = {after.idx / 5, 0};
        bool clash = false;
        for (int j = 0; j < 4; j++)
            if (j != i && same(after, mal[j])) clash = true;
        if (clash) continue;
        mal[i] = after;
        pick(turn + 1, max(used, i + 1), score + value(after));
        mal[i] = before;
    }
}

int main() {
    for (int i = 0; i < 10; i++) scanf("%d", dice + i);
    pick(0, 0, 0);
    printf("%d\n", answer);
}
