// The first line has N, from 1 to 20. The second has N numbers, from -100 to 100.
#include <cstdio>

int main() {
    int count, number;
    if (scanf("%d", &count) != 1 || count < 1 || count > 20 || getchar() != '\n') return 1;
    while (count--) {
        if (scanf("%d", &number) != 1 || number < -100 || number > 100) return 1;
        if (getchar() != (count ? ' ' : '\n')) return 1;
    }
    return getchar() != EOF;
}
