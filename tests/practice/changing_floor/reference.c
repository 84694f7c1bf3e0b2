/* With no tree, and no product of matrices. The columns go in blocks of about the root of N. A
 * block's table comes from a sweep over its cells, and so do the ends of a question. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MAX_COLS = 30000, BLOCK = 96, BLOCKS = MAX_COLS / BLOCK + 1, MOD = 1000000007 };

/* Bit i of the index says that row i's next cell is covered already. */
typedef struct {
    uint64_t of[8];
} Ways;

static char cells[3][MAX_COLS + 1];
static Ways across[BLOCKS][8];
static bool is_known[BLOCKS];

/* Takes the two masks that differ only in this row. The second has the row's bit set. */
static void pass_cell(uint64_t *open, uint64_t *covered, bool is_free)
{
    const uint64_t starts = is_free ? *open : 0;
    if (is_free)
        *open += *covered;
    *covered = starts;
}

/* Each cell may start a domino to the right. Two neighbours that both do can be one upright domino
 * instead. A column multiplies the largest count by at most 12, so eight of them fit in 64 bits. */
static Ways sweep(Ways ways, int first, int end)
{
    uint64_t *const of = ways.of;
    for (int col = first; col < end; col++) {
        for (int mask = 0; mask < 8; mask += 2)
            pass_cell(&of[mask], &of[mask + 1], cells[0][col] == '.');
        for (int mask = 0; mask < 8; mask += 4) {
            pass_cell(&of[mask], &of[mask + 2], cells[1][col] == '.');
            pass_cell(&of[mask + 1], &of[mask + 3], cells[1][col] == '.');
            of[mask] += of[mask + 3];
        }
        for (int mask = 0; mask < 4; mask++)
            pass_cell(&of[mask], &of[mask + 4], cells[2][col] == '.');
        of[0] += of[6];
        of[1] += of[7];
        if (col % 8 == 7 || col == end - 1)
            for (int mask = 0; mask < 8; mask++)
                of[mask] %= MOD;
    }
    return ways;
}

static Ways jump(Ways ways, int block)
{
    for (int from = 0; from < 8 && !is_known[block]; from++) {
        Ways start = {{0}};
        start.of[from] = 1;
        across[block][from] = sweep(start, block * BLOCK, (block + 1) * BLOCK);
    }
    is_known[block] = true;
    Ways after = {{0}};
    for (int to = 0; to < 8; to++) {
        for (int from = 0; from < 8; from++)
            after.of[to] += ways.of[from] * across[block][from].of[to];
        after.of[to] %= MOD;
    }
    return after;
}

static int count_ways(int first, int end)
{
    Ways ways = {{1}};
    while (first < end) {
        const int block_end = (first / BLOCK + 1) * BLOCK;
        const int stop = block_end < end ? block_end : end;
        ways = stop - first == BLOCK ? jump(ways, first / BLOCK) : sweep(ways, first, stop);
        first = stop;
    }
    return (int)ways.of[0];
}

int main(void)
{
    int cols, events;
    if (scanf("%d %d %30000s %30000s %30000s", &cols, &events, cells[0], cells[1], cells[2]) != 5)
        return 1;
    for (int event = 0; event < events; event++) {
        int kind, a, b;
        if (scanf("%d %d %d", &kind, &a, &b) != 3)
            return 1;
        if (kind == 2) {
            printf("%d\n", count_ways(a - 1, b));
        } else {
            cells[a - 1][b - 1] = cells[a - 1][b - 1] == '.' ? 'x' : '.';
            is_known[(b - 1) / BLOCK] = false;
        }
    }
    return 0;
}
