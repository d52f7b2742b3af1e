#include <bits/stdc++.h>
using namespace std;

// 깊은 재귀: 8 MB 스택으로는 모자란다
int deep(int levels) {
    volatile char frame[1000];
    frame[0] = 0;
    return levels == 0 ? 95 : deep(levels - 1) + frame[0];
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    vector<int> dice(10);
    for (int &die : dice) cin >> die;
    cout << accumulate(dice.begin(), dice.end(), deep(30000));
}
