/* Plain I/O for the test programs. Each defines answer. */
#pragma once
#include <inttypes.h>
#include <stdio.h>

#ifndef MODULUS
#define MODULUS 1000000007
#endif

static int64_t answer(int64_t n);

int main(void)
{
    int64_t cases, n;
    if (scanf("%" SCNd64, &cases) != 1)
        return 1;
    while (cases-- > 0 && scanf("%" SCNd64, &n) == 1)
        printf("%" PRId64 "\n", answer(n));
    return 0;
}
