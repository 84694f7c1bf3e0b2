/* The ways up n stairs in steps of 1, 2 or 3, modulo 1000000007. */
#include <stdio.h>
#ifndef MODULUS
#define MODULUS 1000000007
#endif
#if MODULUS < 2 || MODULUS > 2147483647
#error "MODULUS must be 2..2147483647"
#endif

int main(void)
{
    int cases = 0, n;
    for (n = scanf("%d", &cases); cases-- > 0 && scanf("%d", &n) == 1;) {
        long long a = 0, b = 0, ways = 1;
        while (n-- > 0) {
            const long long next = (a + b + ways) % MODULUS;
            a = b, b = ways, ways = next;
        }
        printf("%lld\n", ways);
    }
    return 0;
}
