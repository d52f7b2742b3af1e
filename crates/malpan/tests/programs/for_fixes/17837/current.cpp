#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;
#define REP(i, n) for (int i = 0; i < (n); ++i)
#define WHOLE(v) (v).begin(), (v).end()
constexpr int down[] = {0, 0, -1, 1}, across[] = {1, -1, 0, 0};

int main() {
    int size, count;
    cin >> size >> count;
    vector paint(size + 2, vector<int>(size + 2, 2));
    vector piles(size, vector(size, vector<int>()));
    vector<array<int, 3>> pieces(count);
    REP(r, size) REP(c, size) cin >> paint[r][c];
    REP(i, count) {
        for (int &number : pieces[i]) cin >> number, --number;
        piles[pieces[i][0]][pieces[i][1]].push_back(i);
    }
    auto blocked = [&](int r, int c) { return min(r, c) < 0 || paint[r][c] == 2; };
    auto play = [&](int i) {
        auto [r, c, way] = pieces[i];
        if (int ahead = r + down[way]; blocked(ahead, c + across[way])) pieces[i][2] = way ^= 1;
        int nr = r + down[way], nc = c + across[way];
        if (blocked(nr, nc)) return false;
        auto first = find(WHOLE(piles[r][c]), i);
        vector<int> group(first, piles[r][c].end());
        piles[r][c].erase(first, piles[r][c].end());
        if (paint[nr][nc] == 1) reverse(WHOLE(group));
        for_each(WHOLE(group), [&](int rider) {
            pieces[rider][0] = nr;
            pieces[rider][1] = nc;
            piles[nr][nc].push_back(rider);
        });
        return piles[nr][nc].size() >= 4;
    };
    REP(turn, 1000) REP(i, count) if (play(i)) return cout << turn + 1, 0;
    cout << -1;
}
