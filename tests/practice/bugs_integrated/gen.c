/* gen SEED
 * Plates with few enough bad cells that chips still fit. Most are small, as the usual solution
 * takes a second on the largest input. Some are long and narrow, and some short and wide. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_PLATES = 5, MAX_ROWS = 150, MAX_COLS = 10 };

static uint64_t state;

/* By the high bits of Knuth's linear congruential generator. */
static int between(int min, int max)
{
    state = state * 6364136223846793005U + 1442695040888963407U;
    return min + (int)(state >> 33) % (max - min + 1);
}

static void print_plate(int rows, int cols)
{
    bool is_bad[MAX_ROWS * MAX_COLS] = {false};
    const int cells = rows * cols;
    const int bad_cells = between(0, cells / between(3, 15) + 1);
    printf("%d %d %d\n", rows, cols, bad_cells < cells ? bad_cells : cells);
    for (int printed = 0; printed < bad_cells && printed < cells;) {
        const int cell = between(0, cells - 1);
        if (is_bad[cell])
            continue;
        is_bad[cell] = true;
        printf("%d %d\n", cell / cols + 1, cell % cols + 1);
        printed++;
    }
}

int main(int argc, char **argv)
{
    const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    state = seed;
    if (seed % 500 == 25) {
        puts("1");
        print_plate(MAX_ROWS, MAX_COLS);
        return 0;
    }
    int most_rows = 10;
    int most_cols = 7;
    if (seed % 20 == 0) {
        most_rows = MAX_ROWS;
        most_cols = 5;
    } else if (seed % 20 == 10) {
        most_cols = MAX_COLS;
    }
    const int least_side = seed % 10 == 1 ? 1 : 3;
    const int plates = between(1, MAX_PLATES);
    printf("%d\n", plates);
    for (int plate = 0; plate < plates; plate++) {
        const int rows = between(least_side, most_rows);
        const int cols = between(least_side, most_cols);
        print_plate(rows, cols);
    }
    return 0;
}
