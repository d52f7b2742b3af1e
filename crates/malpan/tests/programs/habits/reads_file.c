#include <stdio.h>

int main(void) {
    int sum = 0, die;
    freopen("input.txt", "r", stdin);
    while (scanf("%d", &die) == 1) sum += die;
    printf("%d\n", sum + 95);
    return 0;
}
