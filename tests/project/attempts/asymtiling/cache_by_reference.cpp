#include <cstring>
#include <iostream>
using namespace std;

const int MOD = 1000000007;
int cache[101], cache2[101];

int tiling(int width) {
    if (width <= 1) return 1;
    int& ret = cache[width];
    if (ret != -1) return ret;
    return ret = (tiling(width - 2) + tiling(width - 1)) % MOD;
}

// By the two ends: alike, with the inside asymmetric, or unlike.
int uneven(int width) {
    if (width <= 2) return 0;
    int& ret = cache2[width];
    if (ret != -1) return ret;
    ret = uneven(width - 2);
    ret = (ret + uneven(width - 4)) % MOD;
    ret = (ret + tiling(width - 3)) % MOD;
    ret = (ret + tiling(width - 3)) % MOD;
    return ret;
}

int main() {
    memset(cache, -1, sizeof(cache));
    memset(cache2, -1, sizeof(cache2));
    int cases;
    cin >> cases;
    while (cases--) {
        int n;
        cin >> n;
        cout << uneven(n) << endl;
    }
    return 0;
}
