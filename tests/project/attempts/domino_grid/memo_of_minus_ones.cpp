#include <bits/stdc++.h>
using namespace std;

int N, M;
int dp[14 * 14][1 << 14];

int solve(int idx, int state) {
    if (idx >= N * M) return idx == N * M && state == 0;
    if (dp[idx][state] != -1) return dp[idx][state];
    int sum = 0;
    if (state & 1) {
        sum = solve(idx + 1, state >> 1);
    } else {
        sum += solve(idx + 1, (state >> 1) | (1 << (M - 1)));
        if (idx % M != M - 1 && (state & 2) == 0) sum += solve(idx + 2, state >> 2);
    }
    return dp[idx][state] = sum % 9901;
}

int main() {
    cin >> N >> M;
    memset(dp, -1, sizeof(dp));
    cout << solve(0, 0) << '\n';
}
