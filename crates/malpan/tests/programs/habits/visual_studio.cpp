#include "pch.h"
#include <cstdio>

int main() {
    int sum = 0;
    for (int i = 0, die; i < 10; i++) {
        scanf_s("%d", &die);
        sum += die;
    }
    printf("%d\n", sum + 95);
}
