#include <math.h>
#include <stdio.h>

/* 반환형이 없고, abs의 선언도 없다 */
main() {
    int sum = 0, die;
    while (scanf("%d", &die) == 1) sum += abs(die);
    printf("%d \n\n", (int)round(sqrt(sum * sum)) + 95);
    return 0;
}
