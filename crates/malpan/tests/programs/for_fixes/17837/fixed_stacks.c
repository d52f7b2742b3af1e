#include <stdio.h>

int size, count, paint[14][14], height[14][14], pile[14][14][10];
int row[10], column[10], way[10];
const int down[] = {0, 0, -1, 1}, right[] = {1, -1, 0, 0};

int is_blocked(int r, int c) { return r < 1 || c < 1 || r > size || c > size || paint[r][c] == 2; }

int play(int piece) {
    int r = row[piece], c = column[piece], level = 0;
    if (is_blocked(r + down[way[piece]], c + right[way[piece]])) way[piece] ^= 1;
    int nr = r + down[way[piece]], nc = c + right[way[piece]];
    if (is_blocked(nr, nc)) return 0;
    while (level < height[r][c] && pile[r][c][level] != piece) level++;
    for (int i = level; i < height[r][c]; i++) {
        int rider = pile[r][c][paint[nr][nc] ? height[r][c] - 1 - i + level : i];
        pile[nr][nc][height[nr][nc]++] = rider;
        row[rider] = nr;
        column[rider] = nc;
    }
    height[r][c] = level;
    return height[nr][nc] >= 4;
}

int main(void) {
    scanf("%d %d", &size, &count);
    for (int r = 1; r <= size; r++)
        for (int c = 1; c <= size; c++) scanf("%d", &paint[r][c]);
    for (int i = 0; i < count; i++) {
        scanf("%d %d %d", &row[i], &column[i], &way[i]);
        way[i]--;
        pile[row[i]][column[i]][height[row[i]][column[i]]++] = i;
    }
    for (int turn = 1; turn <= 1000; turn++)
        for (int i = 0; i < count; i++)
            if (play(i)) return printf("%d\n", turn), 0;
    puts("-1");
}
