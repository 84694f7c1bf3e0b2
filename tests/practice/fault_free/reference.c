/* A narrow board is counted directly: the state holds the lines that have been crossed. For a wide
 * one that is too large. It gets a signed sum over all sets of faults, where the solution looks for
 * the first fault, and its rectangles are counted a row at a time, by sums over subsets. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 15, LINES = MAX_SIDE + 1, NARROW = 6, MOD = 19901013 };

static int rows, cols; /* turned so that cols <= rows */
static int free_cells[MAX_SIDE];
static int64_t rectangle[LINES][LINES][LINES][LINES]; /* by its top, bottom, left and right lines */

/* ways[crossed][mask]: bit i of the mask says that the cell i places on is covered. */
static int64_t count_directly(void)
{
    static int64_t ways[1 << (NARROW - 1)][1 << NARROW], next[1 << (NARROW - 1)][1 << NARROW];
    const int all_lines = (1 << (cols - 1)) - 1;
    ways[0][0] = 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        const int col = cell % cols;
        const int is_free = free_cells[cell / cols] >> col & 1;
        const int must_be_crossed = cell > 0 && col == 0; /* the line above this row */
        memset(next, 0, sizeof next);
        for (int crossed = 0; crossed <= all_lines; crossed++)
            for (int mask = must_be_crossed; mask < 1 << cols; mask++) {
                const int64_t count = ways[crossed][mask] % MOD;
                if (is_free || !(mask & 1))
                    next[crossed][mask >> 1] += count;
                if (is_free && !(mask & 1))
                    next[crossed][mask >> 1 | 1 << (cols - 1)] += count;
                if (is_free && !(mask & 3) && col < cols - 1)
                    next[crossed | 1 << col][mask >> 1 | 1] += count;
            }
        memcpy(ways, next, sizeof ways);
    }
    return ways[all_lines][0] % MOD;
}

/* Takes ways by the cells covered from above, and leaves them by the dominoes that stick down. */
static void fill_row(uint64_t *ways, int all, int usable)
{
    static uint64_t taken[1 << MAX_SIDE];
    for (int mask = 0; mask <= all; mask++)
        taken[mask] = mask & ~usable ? 0 : ways[mask];
    for (int pair = 3; pair <= all; pair *= 2)
        for (int mask = pair; mask <= all && !(pair & ~usable); mask = (mask + 1) | pair)
            taken[mask] += taken[mask ^ pair];
    for (int bit = 1; bit <= all; bit *= 2)
        for (int mask = bit; mask <= all; mask = (mask + 1) | bit)
            taken[mask] += taken[mask ^ bit];
    for (int mask = 0; mask <= all; mask++)
        ways[mask] = mask & ~usable ? 0 : taken[all ^ mask] % MOD;
}

static void count_rectangles(int left, int right)
{
    static uint64_t ways[1 << MAX_SIDE];
    for (int top = 0; top < rows; top++) {
        memset(ways, 0, sizeof *ways << (right - left));
        ways[0] = 1;
        for (int row = top; row < rows; row++) {
            fill_row(ways, (1 << (right - left)) - 1, free_cells[row] >> left);
            rectangle[top][row + 1][left][right] = (int64_t)ways[0];
        }
    }
}

/* Bit i of cuts is a fault below row i. Sums over the sets of faults between columns. Each band
 * and each strip brings a factor of -1, which is one too many of both. */
static int64_t signed_sum(int cuts)
{
    int64_t sum[LINES] = {1};
    int64_t sign = 1;
    for (int right = 1; right <= cols; right++)
        for (int left = 0; left < right; left++) {
            int64_t term = sum[left];
            for (int top = 0, bottom = 1; bottom <= rows; bottom++)
                if (cuts >> (bottom - 1) & 1) {
                    term = term * rectangle[top][bottom][left][right] % MOD;
                    top = bottom;
                }
            sum[right] = (sum[right] - term) % MOD;
        }
    for (; cuts != 0; cuts &= cuts - 1)
        sign = -sign;
    return sign * sum[cols];
}

static int64_t count_by_faults(void)
{
    for (int left = 0; left < cols; left++)
        for (int right = left + 1; right <= cols; right++)
            count_rectangles(left, right);
    int64_t total = 0;
    for (int cuts = 1 << (rows - 1); cuts < 1 << rows; cuts++)
        total += signed_sum(cuts);
    return (total % MOD + MOD) % MOD;
}

int main(void)
{
    int n, m;
    if (scanf("%d %d", &n, &m) != 2 || n < 1 || m < 1)
        return 1;
    rows = n < m ? m : n;
    cols = n < m ? n : m;
    for (int cell = 0; cell < n * m; cell++) {
        char letter;
        if (scanf(" %c", &letter) != 1)
            return 1;
        const int row = n < m ? cell % m : cell / m;
        const int col = n < m ? cell / m : cell % m;
        free_cells[row] |= (letter == '.') << col;
    }
    printf("%d\n", (int)(cols <= NARROW ? count_directly() : count_by_faults()));
    return 0;
}
