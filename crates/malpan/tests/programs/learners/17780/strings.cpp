// A stack is a string of digits, on a flat board with a blue rim.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int W = 14;
int tile[W * W], at[10], step[10];
string pile[W * W];

int main() {
    int n, k;
    cin >> n >> k;
    fill(tile, tile + W * W, 2);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> tile[r * W + c];
    int steps[] = {0, 1, -1, -W, W};
    for (int i = 0; i < k; i++) {
        int r, c, d;
        cin >> r >> c >> d;
        at[i] = r * W + c;
        step[i] = steps[d];
        pile[at[i]] += char('0' + i);
    }

    int turn = 1;
    bool over = false;
    for (; turn <= 1000; turn++) {
        for (int i = 0; i < k && !over; i++) {
            int here = at[i];
            if (pile[here][0] != '0' + i) continue;
            if (tile[here + step[i]] == 2) step[i] = -step[i];
            int there = here + step[i];
            if (tile[there] == 2) continue;
            string group = pile[here];
            pile[here].clear();
            if (tile[there] == 1) reverse(group.begin(), group.end());
            pile[there] += group;
            for (char p : group) at[p - '0'] = there;
            over = pile[there].size() >= 4;
        }
        if (over) break;
    }
    cout << (over ? turn : -1) << endl;
}
