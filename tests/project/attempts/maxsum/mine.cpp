#include <algorithm>
#include <cstdio>

int main() {
    int n;
    long long best = 0, run = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        long long a;
        scanf("%lld", &a);
        run = std::max(run + a, a);
        best = std::max(best, run);
    }
    printf("%lld\n", best);
}
