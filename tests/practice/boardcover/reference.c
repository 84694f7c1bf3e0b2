/* By 2 x 2 boxes, with no search for a free cell. A tile is a box less one corner, so each box in
 * turn holds one of four tiles, or none. Sets of free cells are bits of a word. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_SIDE = 20, CORNERS = 4 };

typedef struct {
    uint64_t corner[CORNERS]; /* each cell's bit, or 0 if it is not free; the top left is first */
} Box;

static Box boxes[MAX_SIDE * MAX_SIDE];
static int box_count;

static int64_t tilings(int index, uint64_t uncovered)
{
    if (index == box_count)
        return uncovered == 0;
    const uint64_t *const corner = boxes[index].corner;
    const uint64_t whole = corner[0] | corner[1] | corner[2] | corner[3];
    int open_corners = 0;
    for (int i = 0; i < CORNERS; i++)
        open_corners += (uncovered & corner[i]) != 0;

    /* No later box holds the top left cell, so that has to be covered by now. */
    int64_t ways = uncovered & corner[0] ? 0 : tilings(index + 1, uncovered);
    for (int left_out = 0; left_out < CORNERS; left_out++) {
        const int cells = open_corners - ((uncovered & corner[left_out]) != 0);
        const uint64_t rest = uncovered & ~(whole ^ corner[left_out]);
        if (cells == 3 && !(rest & corner[0]))
            ways += tilings(index + 1, rest);
    }
    return ways;
}

/* Lists the boxes that have a free cell, and returns the set of free cells. */
static uint64_t read_board(void)
{
    int rows = 0;
    int cols = 0;
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    uint64_t bit[MAX_SIDE + 1][MAX_SIDE + 1] = {{0}};
    uint64_t next_bit = 1;
    for (int cell = 0; cell < rows * cols; cell++) {
        char mark;
        if (scanf(" %c", &mark) == 1 && mark == '.') {
            bit[cell / cols][cell % cols] = next_bit;
            next_bit *= 2;
        }
    }
    box_count = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            const Box box = {{bit[r][c], bit[r][c + 1], bit[r + 1][c], bit[r + 1][c + 1]}};
            if (box.corner[0] | box.corner[1] | box.corner[2] | box.corner[3])
                boxes[box_count++] = box;
        }
    return next_bit - 1;
}

int main(void)
{
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (; cases > 0; cases--) {
        const uint64_t free_cells = read_board();
        printf("%" PRId64 "\n", tilings(0, free_cells));
    }
    return 0;
}
