/* By w(n) = 2 w(n - 1) - w(n - 4). */
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    const long long m = argc > 1 ? atoll(argv[1]) : 1000000007;
    static long long w[1001] = {1, 1, 2, 4};
    for (int n = 4; n <= 1000; n++) w[n] = (2 * w[n - 1] - w[n - 4] + 2 * m) % m;
    for (int n, first = scanf("%d", &n); first && scanf("%d", &n) == 1;) printf("%lld\n", w[n] % m);
    return 0;
}
