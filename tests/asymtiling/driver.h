/* Plain I/O for the test programs. Each defines answer. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static int64_t modulus = 1000000007; /* or the argument */

static int64_t answer(int64_t n);

int main(int argc, char **argv)
{
    if (argc > 1)
        modulus = strtoll(argv[1], NULL, 10);
    int64_t cases, n;
    if (scanf("%" SCNd64, &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%" SCNd64, &n) == 1)
        printf("%" PRId64 "\n", answer(n));
    return 0;
}
