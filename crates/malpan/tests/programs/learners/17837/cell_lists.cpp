// A list of piece numbers for each cell, bottom first.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

struct Piece { int r, c, d; };

int N, K;
int color[13][13];
vector<int> cell[13][13];
Piece piece[10];
int dr[5] = {0, 0, 0, -1, 1};
int dc[5] = {0, 1, -1, 0, 0};
int opposite[5] = {0, 2, 1, 4, 3};

bool outside(int r, int c) { return r < 1 || r > N || c < 1 || c > N; }
bool blocked(int r, int c) { return outside(r, c) || color[r][c] == 2; }

// True when the move ends the game.
bool go(int i) {
    int r = piece[i].r, c = piece[i].c;
    vector<int> &from = cell[r][c];
    auto me = find(from.begin(), from.end(), i);
    int nr = r + dr[piece[i].d], nc = c + dc[piece[i].d];
    if (blocked(nr, nc)) {
        piece[i].d = opposite[piece[i].d];
        nr = r + dr[piece[i].d];
        nc = c + dc[piece[i].d];
    }
    if (blocked(nr, nc)) return false;

    vector<int> group(me, from.end());
    from.erase(me, from.end());
    vector<int> &to = cell[nr][nc];
    bool red = color[nr][nc] == 1;
    if (red) reverse(group.begin(), group.end());
    to.insert(to.end(), group.begin(), group.end());
    for (int p : group) piece[p].r = nr, piece[p].c = nc;
    return to.size() >= 4;
}

int play() {
    for (int turn = 1; turn <= 1000; turn++) {
        for (int i = 0; i < K; i++) {
            if (go(i)) return turn;
        }
    }
    return -1;
}

int main() {
    scanf("%d %d", &N, &K);
    for (int r = 1; r <= N; r++)
        for (int c = 1; c <= N; c++) scanf("%d", &color[r][c]);
    for (int i = 0; i < K; i++) {
        scanf("%d %d %d", &piece[i].r, &piece[i].c, &piece[i].d);
        cell[piece[i].r][piece[i].c].push_back(i);
    }
    printf("%d\n", play());
}
