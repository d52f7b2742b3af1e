// Numbered cells with a next[] arrow each, walked one step at a time.
// 0-20 outer path, 21-23 from 10, 24-25 from 20, 26-28 from 30, 29-31 centre line.
#include <cstdio>

const int GOAL = 32;
int nxt[33], shortcut[33], point[33];
int dice[10], horse[4], best;

void line(int first, int last, int then) {
    for (int i = first; i < last; i++) nxt[i] = i + 1;
    nxt[last] = then;
}

int walk(int at, int die) {
    for (int s = 0; s < die; s++) {
        if (s == 0 && shortcut[at]) at = shortcut[at];
        else at = nxt[at];
    }
    return at;
}

bool taken(int me, int to) {
    if (to == GOAL) return false;
    for (int j = 0; j < 4; j++) {
        int other = horse[j];
        if (j == me) continue;
        if (other == to) return true;
    }
    return false;
}

void dfs(int depth, int sum) {
    if (depth == 10) {
        if (sum > best) best = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = horse[i];
        if (from == GOAL) continue;
        int to = walk(from, dice[depth]);
        if (!taken(i, to)) {
            horse[i] = to;
            dfs(depth + 1, sum + point[to]);
            horse[i] = from;
        }
        if (from == 0) break;  // the pieces still on Start are all alike
    }
}

int main() {
    for (int &die : dice) scanf("%d", &die);
    line(0, 20, GOAL);
    line(21, 23, 29);
    line(24, 25, 29);
    line(26, 28, 29);
    line(29, 31, 20);
    nxt[GOAL] = GOAL;
    shortcut[5] = 21, shortcut[10] = 24, shortcut[15] = 26;
    int inner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
    for (int i = 0; i <= 20; i++) point[i] = 2 * i;
    for (int i = 0; i < 11; i++) point[21 + i] = inner[i];
    dfs(0, 0);
    printf("%d\n", best);
}
