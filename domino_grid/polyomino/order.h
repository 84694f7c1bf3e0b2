/* The order in which the cells are covered. They lie in lines, and a cell's position is its line
 * times the stride, plus its offset along the line. Some positions have no cell.
 * Under a group of symmetries, the first cell of each orbit stands for them all. */
#ifndef ORDER_H
#define ORDER_H
#include "puzzle.h"

enum { MAX_PROFILE = 4096 }; /* positions: the stride, times the lines that a shape spans */

typedef struct {
    Board board;
    Motions group;
    bool is_transposed; /* columns take the place of rows in what follows */
    int slope;          /* the lines are rows if it is 0, and diagonals if it is 1 or -1 */
    bool is_folded;     /* joined rows go first, last, second, ..., to keep neighbours near */
    int64_t lines, stride;
    int frontier; /* the most cells that lie just ahead of the lines that are done */
} Order;

/* By rows or by columns, whatever that costs. */
Order straight_order(const Puzzle *puzzle, bool is_transposed);

/* The order that promises the fewest states. */
Order best_order(const Puzzle *puzzle, bool may_slope);

int64_t position_of(const Order *order, Cell cell);

/* The cell at a position, or one that is not open. */
Cell cell_at(const Order *order, int64_t position);

/* Whether a shape that lies elsewhere has all its positions changed by one amount. */
bool is_linear(const Order *order);

/* In a linear order: how much later than (0, 0) a cell of a shape comes. */
int64_t distance_to(const Order *order, Cell cell);

/* The most lines that a shape spans. */
int64_t depth_of(const Order *order, const Puzzle *puzzle);

/* The motion that reverses each line. */
int mirror_of(const Order *order);

/* Whether a state and its mirror image have equally many ways to finish, between two lines. */
bool has_mirror(const Order *order, const Puzzle *puzzle);

#endif
