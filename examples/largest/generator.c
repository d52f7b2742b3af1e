#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    unsigned long long state = atoi(words[count - 1]);
    int length = 5 + state % 8, top = state % 5 * 25;
    printf("%d\n", length);
    while (length--) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        printf("%d%c", top - 1 - (int) (state >> 33) % 99, length ? ' ' : '\n');
    }
}
