/* From a hole to its tile counts: the inverse of tromino.c, whose input it writes.
 * Cost:   O(K) a case.
 * Tested: against tiles laid one by one up to K = 6, and by the round trip through tromino.
 * Build:  cc -O2 tromino_forward.c */
#include "../../tests/tromino/recursion.h"
#include "../common/reader.h"

int main(int argc, char **argv)
{
    start(argc, argv, "tromino_forward",
          "Reads T (0..10^9), then T holes K x y (K 1..30, x and y 0..2^K - 1). Prints T, then\n"
          "the tile counts K vA vB vC vD of each, which is what tromino reads.");
    uint64_t cases = read_number("T", 0, 1000000000, "");
    printf("%" PRIu64 "\n", cases);
    for (; cases > 0; cases--) {
        const int k = (int)read_number("K", 1, MAX_K, "");
        const uint64_t last = (UINT64_C(1) << k) - 1;
        const uint32_t x = (uint32_t)read_number("x", 0, last, "");
        const uint32_t y = (uint32_t)read_number("y", 0, last, "");
        const Counts v = count_tiles(k, x, y);
        printf("%d %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", k, v.of[0], v.of[1], v.of[2],
               v.of[3]);
        check_output(false);
    }
    finish();
    return 0;
}
