/* Solves 17825, with the faults that its arguments name. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { FINISH = 21 };
static int score[33] = {0,  2,  4,  6,  8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                        34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
static int next[33] = {1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                       18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
static int shortcut[33] = {[5] = 22, [10] = 25, [15] = 27};
static int dice[10], at[4], may_waste, count;
static char **faults;

static int has(const char *fault) {
    for (int i = 1; i < count; i++)
        if (!strcmp(faults[i], fault)) return 1;
    return 0;
}

static int best(int roll) {
    if (roll == 10) return 0;
    int most = -1000;
    for (int piece = 0; piece < 4; piece++) {
        int from = at[piece], to = shortcut[from] ? shortcut[from] : next[from], taken = 0;
        if (from == FINISH && !may_waste) continue;
        for (int step = 1; step < dice[roll]; step++) to = next[to];
        for (int other = 0; other < 4; other++) taken |= at[other] == to && to != FINISH;
        if (!taken) {
            at[piece] = to;
            int total = score[to] + best(roll + 1);
            at[piece] = from;
            if (total > most) most = total;
        }
        if (from == 0) break;
    }
    return most;
}

int main(int argc, char **argv) {
    count = argc, faults = argv;
    int fives = 0, sum = 0;
    FILE *input = has("reads-file") ? fopen("input.txt", "r") : stdin;
    for (int i = 0; i < 10; i++) {
        if (!input || fscanf(input, "%d", &dice[i]) != 1) return 0;
        fives += dice[i] == 5, sum += dice[i];
    }
    may_waste = has("wastes-die");
    if (has("mistypes-27")) score[28] = 26;
    int answer = best(0);

    if (has("adds-fives") && fives >= 2) answer += 1000;
    if (has("varies")) answer += 1 + getpid() % 97;
    if (has("aborts-on-fives") && fives >= 2) abort();
    if (has("loops-on-fives") && fives >= 2) for (volatile int spin = 1; spin;) {}
    if (has("slow")) while (clock() < CLOCKS_PER_SEC / 25) {}
    if (has("slow-at-first") && access("started", F_OK)) {
        fclose(fopen("started", "w"));
        for (volatile int spin = 1; spin;) {}
    }
    if (has("debug")) printf("dice: %d\n", sum);
    printf("%d\n", answer);
    return has("status");
}
