#include "order.h"
#include "memory.h"
#include <stdlib.h>

/* A wider rectangle goes by its shorter side, with no look at its cells. */
enum { MAX_COMPARED = 64 };

typedef struct {
    int64_t line, offset;
} Place;

static Cell as_swept(const Order *order, Cell cell)
{
    return order->is_transposed ? (Cell){cell.col, cell.row} : cell;
}

static Cell sides_of(const Order *order)
{
    return as_swept(order, (Cell){(int)order->board.rows, (int)order->board.cols});
}

static inline Place own_place(const Order *order, Cell given)
{
    const Cell cell = as_swept(order, given);
    const Cell sides = sides_of(order);
    int line = cell.row + order->slope * cell.col + (order->slope < 0 ? sides.col - 1 : 0);
    if (order->is_folded)
        line = 2 * line < sides.row ? 2 * line : 2 * (sides.row - line) - 1;
    return (Place){line, cell.col};
}

/* That of the first cell in its orbit. */
static inline Place place_of(const Order *order, Cell cell)
{
    Place first = own_place(order, cell);
    for (int motion = 1; order->group >> motion != 0; motion++) {
        if (!has_motion(order->group, motion))
            continue;
        const Place image = own_place(order, image_on(&order->board, cell, motion));
        if (image.line < first.line || (image.line == first.line && image.offset < first.offset))
            first = image;
    }
    return first;
}

static bool stands_for_orbit(const Order *order, Cell cell)
{
    const Place own = own_place(order, cell);
    const Place first = place_of(order, cell);
    return own.line == first.line && own.offset == first.offset;
}

int64_t position_of(const Order *order, Cell cell)
{
    const Place place = place_of(order, cell);
    return place.line * order->stride + place.offset;
}

Cell cell_at(const Order *order, int64_t position)
{
    const Cell nowhere = {NONE, NONE};
    const Cell sides = sides_of(order);
    const int offset = (int)(position % order->stride);
    int line = (int)(position / order->stride);
    if (line >= order->lines)
        return nowhere;
    if (order->is_folded)
        line = line % 2 == 0 ? line / 2 : sides.row - 1 - line / 2;
    const int row = line - order->slope * offset - (order->slope < 0 ? sides.col - 1 : 0);
    const Cell cell = as_swept(order, (Cell){row, offset});
    return is_open(&order->board, cell) && stands_for_orbit(order, cell) ? cell : nowhere;
}

bool is_linear(const Order *order)
{
    return order->group == IDENTITY && !is_joined(&order->board);
}

int64_t distance_to(const Order *order, Cell cell)
{
    const Cell swept = as_swept(order, cell);
    return (swept.row + (int64_t)order->slope * swept.col) * order->stride + swept.col;
}

/* Fills in how many lines after the shape's first each of its cells lies. Gives the most. */
static int lines_ahead(const Order *order, const Shape *shape, int motion, int *ahead)
{
    int first = 0;
    for (int i = 0; i < shape->size; i++) {
        const Cell cell = as_swept(order, moved_cell(shape->cells[i], motion));
        ahead[i] = cell.row + order->slope * cell.col;
        first = ahead[i] < first ? ahead[i] : first;
    }
    int most = 0;
    for (int i = 0; i < shape->size; i++) {
        ahead[i] -= first;
        most = ahead[i] > most ? ahead[i] : most;
    }
    return most;
}

int64_t depth_of(const Order *order, const Puzzle *puzzle)
{
    uint64_t most = 0;
    for (int i = 0; i < puzzle->pieces->pose_count; i++) {
        const Pose *const pose = &puzzle->pieces->poses[i];
        int ahead[MAX_PIECE];
        for (int motion = 0; motion < MOTIONS; motion++)
            if (has_motion(order->group, motion) && can_be_laid(puzzle, pose))
                most = larger(most, (uint64_t)lines_ahead(order, &pose->shape, motion, ahead));
    }
    return (int64_t)smaller((order->is_folded ? 2 * most : most) + 1, (uint64_t)order->lines);
}

int mirror_of(const Order *order)
{
    return order->is_transposed ? FLIP_ROWS : FLIP_COLS;
}

bool has_mirror(const Order *order, const Puzzle *puzzle)
{
    const int mirror = mirror_of(order);
    return order->slope == 0 && order->group == IDENTITY && keeps_board(&order->board, mirror) &&
           keeps_pieces(puzzle->pieces, mirror, true);
}

static Order order_of(const Puzzle *puzzle, bool is_transposed, int slope)
{
    const Board *const board = &puzzle->board;
    Order order = {.board = *board, .group = puzzle->group, .slope = slope};
    order.is_transposed = is_transposed;
    order.is_folded = joins_length(board, is_transposed);
    order.stride = is_transposed ? board->rows : board->cols;
    order.lines = (is_transposed ? board->cols : board->rows) + abs(slope) * (order.stride - 1);
    order.frontier = (int)smaller((uint64_t)order.stride, MAX_PROFILE);
    return order;
}

Order straight_order(const Puzzle *puzzle, bool is_transposed)
{
    return order_of(puzzle, is_transposed, 0);
}

/* ---- An estimate of the work. It only chooses between orders, and any order is right. ---- */

/* The factor by which one more cell of the frontier multiplies the states. Each line ahead doubles
 * them if an eighth of the shapes' cells reach so far, and adds less if fewer do. Two neighbours
 * lead to each cell of a diagonal, which costs more than that shows once shapes reach two lines. */
static double growth_of(const Order *order, const Puzzle *puzzle)
{
    enum { FARTHEST = 16 };
    double reaching[FARTHEST] = {0};
    for (int i = 0; i < puzzle->pieces->pose_count; i++) {
        const Shape *const shape = &puzzle->pieces->poses[i].shape;
        if (!can_be_laid(puzzle, &puzzle->pieces->poses[i]))
            continue;
        int ahead[MAX_PIECE];
        lines_ahead(order, shape, 0, ahead);
        for (int cell = 0; cell < shape->size; cell++)
            for (int line = 0; line <= ahead[cell] && line < FARTHEST; line++)
                reaching[line]++;
    }
    double growth = 1;
    for (int line = 1; line < FARTHEST && reaching[line] > 0; line++)
        growth *= 8 * reaching[line] < reaching[0] ? 1 + 8 * reaching[line] / reaching[0] : 2;
    return order->slope != 0 && reaching[2] > 0 ? 1.25 * growth : growth;
}

typedef struct {
    int cells;
    int frontier; /* the cells from this line on that have a neighbour before it */
} Line;

static void measure_cell(const Order *order, Cell cell, Line *lines)
{
    const Place place = place_of(order, cell);
    int64_t earliest = place.line;
    for (int side = 0; side < SIDES; side++) {
        const Cell neighbour = wrapped(&order->board, beside(cell, side));
        if (is_open(&order->board, neighbour) && place_of(order, neighbour).line < earliest)
            earliest = place_of(order, neighbour).line;
    }
    lines[place.line].cells++;
    for (int64_t line = earliest + 1; line <= place.line; line++)
        lines[line].frontier++;
}

typedef struct {
    Order order; /* with its frontier, and under a group the least stride that serves */
    double work;
} Estimate;

static Estimate estimate(Order order, const Puzzle *puzzle)
{
    Line *const lines = allocate((size_t)order.lines, sizeof(Line));
    int64_t stride = 1;
    for (int row = 0; row < order.board.rows; row++)
        for (int col = 0; col < order.board.cols; col++) {
            const Cell cell = {row, col};
            if (!is_open(&order.board, cell) || !stands_for_orbit(&order, cell))
                continue;
            measure_cell(&order, cell, lines);
            stride = (int64_t)larger((uint64_t)stride, (uint64_t)as_swept(&order, cell).col + 1);
        }
    if (order.group != IDENTITY)
        order.stride = stride;
    order.frontier = 0;
    const double growth = growth_of(&order, puzzle);
    double work = 0;
    for (int64_t line = 0; line < order.lines; line++) {
        double states = lines[line].cells;
        for (int i = 0; i < lines[line].frontier; i++)
            states *= growth;
        work += states;
        order.frontier = (int)larger((uint64_t)order.frontier, (uint64_t)lines[line].frontier);
    }
    release(lines);
    return (Estimate){order, has_mirror(&order, puzzle) ? work / 2 : work};
}

/* A short piece of a long rectangle shows as well as all of it which order is best. */
Order best_order(const Puzzle *puzzle, bool may_slope)
{
    const Board *const board = &puzzle->board;
    const bool wide = is_wide(board);
    if (!board->cells && width_of(board) > MAX_COMPARED)
        return straight_order(puzzle, wide);
    Puzzle sample = *puzzle;
    const bool is_cut = !board->cells && length_of(board) > 4 * MAX_COMPARED;
    if (is_cut)
        sample.board = with_length(*board, wide, 4 * MAX_COMPARED);

    const Order others[] = {order_of(&sample, !wide, 0), order_of(&sample, wide, 1),
                            order_of(&sample, wide, -1)};
    const int count = may_slope && !is_joined(board) ? 3 : 1;
    Estimate best = estimate(order_of(&sample, wide, 0), &sample);
    for (int i = is_cut ? 1 : 0; i < count; i++) {
        const Estimate other = estimate(others[i], &sample);
        const bool fits = other.order.stride * depth_of(&other.order, &sample) <= MAX_PROFILE;
        if (fits && other.work < 0.9 * best.work)
            best = other;
    }
    Order order = order_of(puzzle, best.order.is_transposed, best.order.slope);
    order.stride = best.order.stride;
    order.frontier = best.order.frontier;
    return order;
}
