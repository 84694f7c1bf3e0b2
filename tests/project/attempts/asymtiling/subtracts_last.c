#include <stdio.h>
#define MOD 1000000007
int all[101] = {1, 1};

int main(void)
{
    int cases, n;
    for (n = 2; n <= 100; n++)
        all[n] = (all[n - 1] + all[n - 2]) % MOD;
    for (scanf("%d", &cases); cases > 0; cases--) {
        scanf("%d", &n);
        int symmetric = all[n / 2];
        if (n % 2 == 0)
            symmetric = (symmetric + all[n / 2 - 1]) % MOD;
        printf("%d\n", (all[n] - symmetric) % MOD);
    }
    return 0;
}
