/* An array and a height for each cell, and a branch for each colour. */
#include <stdio.h>

int N, K, board[12][12], pile[12][12][10], height[12][12];
int row[10], col[10], way[10];
const int DR[4] = {0, 0, -1, 1}, DC[4] = {1, -1, 0, 0};

int inside(int r, int c) { return 0 <= r && r < N && 0 <= c && c < N; }

void put(int p, int r, int c) {
    pile[r][c][height[r][c]++] = p;
    row[p] = r;
    col[p] = c;
}

void flip(int *a, int length) {
    for (int i = 0, j = length - 1; i < j; i++, j--) {
        int t = a[i];
        a[i] = a[j];
        a[j] = t;
    }
}

void white(int r, int c, int nr, int nc) {
    for (int h = 0; h < height[r][c]; h++) put(pile[r][c][h], nr, nc);
    height[r][c] = 0;
}

void red(int r, int c, int nr, int nc) {
    flip(pile[r][c], height[r][c]);
    white(r, c, nr, nc);
}

int solve(void) {
    for (int t = 1; t <= 1000; t++) {
        for (int p = 0; p < K; p++) {
            int r = row[p], c = col[p];
            if (pile[r][c][0] != p) continue;
            int nr = r + DR[way[p]], nc = c + DC[way[p]];
            if (!inside(nr, nc) || board[nr][nc] == 2) {
                way[p] ^= 1;
                int br = r + DR[way[p]], bc = c + DC[way[p]];
                if (!inside(br, bc) || board[br][bc] == 2) continue;
                if (board[br][bc] == 1) red(r, c, br, bc);
                else white(r, c, br, bc);
            } else if (board[nr][nc] == 1) {
                red(r, c, nr, nc);
            } else {
                white(r, c, nr, nc);
            }
            if (height[row[p]][col[p]] >= 4) return t;
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &N, &K);
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) scanf("%d", &board[i][j]);
    for (int i = 0; i < K; i++) {
        int r, c, d;
        scanf("%d %d %d", &r, &c, &d);
        way[i] = d - 1;
        put(i, r - 1, c - 1);
    }
    printf("%d\n", solve());
    return 0;
}
