/* No stacks: each piece records its cell and its floor. */
#include <stdio.h>

int n, k, map[14][14];
int y[11], x[11], dir[11], floor_of[11];
int dy[] = {0, 0, -1, 1}, dx[] = {1, -1, 0, 0};

int count(int cy, int cx) {
    int total = 0;
    for (int j = 1; j <= k; j++) total += y[j] == cy && x[j] == cx;
    return total;
}

void carry(int i, int ny, int nx, int flip) {
    int cy = y[i], cx = x[i], low = floor_of[i];
    int top = count(cy, cx) - 1, below = count(ny, nx);
    for (int j = 1; j <= k; j++) {
        if (y[j] != cy || x[j] != cx || floor_of[j] < low) continue;
        floor_of[j] = below + (flip ? top - floor_of[j] : floor_of[j] - low);
        y[j] = ny;
        x[j] = nx;
    }
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 0; i <= n + 1; i++)
        for (int j = 0; j <= n + 1; j++) map[i][j] = 2;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &map[i][j]);
    for (int i = 1; i <= k; i++) {
        scanf("%d %d %d", &y[i], &x[i], &dir[i]);
        dir[i]--;
    }

    int turn = 0;
    while (turn < 1000) {
        turn++;
        for (int i = 1; i <= k; i++) {
            int d = dir[i];
            if (map[y[i] + dy[d]][x[i] + dx[d]] == 2) d ^= 1;
            dir[i] = d;
            int ny = y[i] + dy[d], nx = x[i] + dx[d];
            if (map[ny][nx] == 2) continue;
            carry(i, ny, nx, map[ny][nx] == 1);
            if (count(ny, nx) >= 4) {
                printf("%d\n", turn);
                return 0;
            }
        }
    }
    puts("-1");
    return 0;
}
