/* With no brackets and no ring. Each plug holds the place of its path's other end, so nothing rests
 * on paths not crossing. Places 1 to M are the edges below the columns, and SIDE is the edge to the
 * left of the next cell. A state has four bits for each place, and 0 is no plug. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 12, SIDE = MAX_SIDE + 1, MAX_STATES = 1 << 16, BUCKETS = 30011 };

/* A hash table with chains. Its entries count from 1. */
typedef struct {
    uint64_t state[MAX_STATES], ways[MAX_STATES];
    int first[BUCKETS], after[MAX_STATES];
    int count;
} Table;

static char board[MAX_SIDE + 1][MAX_SIDE + 1];

static void add(Table *table, uint64_t state, uint64_t ways)
{
    int entry = table->first[state % BUCKETS];
    while (entry != 0 && table->state[entry] != state)
        entry = table->after[entry];
    if (entry == 0) {
        entry = ++table->count;
        table->state[entry] = state;
        table->ways[entry] = 0;
        table->after[entry] = table->first[state % BUCKETS];
        table->first[state % BUCKETS] = entry;
    }
    table->ways[entry] += ways;
}

static uint64_t without(uint64_t state, int a, int b)
{
    return state & ~((uint64_t)15 << 4 * a | (uint64_t)15 << 4 * b);
}

static uint64_t with_path(uint64_t state, int a, int b)
{
    return without(state, a, b) | (uint64_t)b << 4 * a | (uint64_t)a << 4 * b;
}

/* Gives the ways in which a loop closes at this open cell and leaves no path. */
static uint64_t pass_cell(const Table *now, Table *next, int row, int col)
{
    const int below = col + 1;
    const int can_go_down = board[row + 1][col] == '.';
    const int can_go_right = board[row][col + 1] == '.';
    uint64_t closed = 0;
    for (int entry = 1; entry <= now->count; entry++) {
        const uint64_t ways = now->ways[entry];
        const uint64_t rest = without(now->state[entry], SIDE, below);
        const int left_end = (int)(now->state[entry] >> 4 * SIDE & 15);
        const int top_end = (int)(now->state[entry] >> 4 * below & 15);
        if (top_end == SIDE) {
            closed += rest == 0 ? ways : 0;
        } else if (left_end != 0 && top_end != 0) {
            add(next, with_path(rest, left_end, top_end), ways);
        } else if (left_end != 0 || top_end != 0) {
            if (can_go_down)
                add(next, with_path(rest, left_end + top_end, below), ways);
            if (can_go_right)
                add(next, with_path(rest, left_end + top_end, SIDE), ways);
        } else if (can_go_down && can_go_right) {
            add(next, with_path(rest, below, SIDE), ways);
        }
    }
    return closed;
}

int main(void)
{
    static Table tables[2];
    int rows, cols;
    if (scanf("%d %d", &rows, &cols) != 2)
        return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%12s", board[row]) != 1)
            return 1;
    add(&tables[0], 0, 1);
    int passed = 0;
    uint64_t loops = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        if (board[cell / cols][cell % cols] != '.')
            continue;
        Table *const next = &tables[(passed + 1) % 2];
        memset(next->first, 0, sizeof next->first);
        next->count = 0;
        loops = pass_cell(&tables[passed % 2], next, cell / cols, cell % cols);
        passed++;
    }
    printf("%" PRIu64 "\n", loops);
    return 0;
}
