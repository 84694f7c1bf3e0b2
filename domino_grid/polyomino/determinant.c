#include "determinant.h"
#include "memory.h"
#include "message.h"
#include "modular.h"

/* The primes are below 2^28, so a word holds a residue plus this many products of two. */
enum { PRIME_BITS = 28, PRODUCTS_PER_WORD = 255, BLOCK = 4 };

/* A light cell's row of the matrix, which has a column for each dark cell. */
typedef struct {
    int size;
    int columns[SIDES], signs[SIDES];
} Row;

typedef struct {
    int size;
    Row *rows;
} Matrix;

/* ---- The matrix. ---- */

static int index_of(const Board *board, Cell cell)
{
    return cell.row * (int)board->cols + cell.col;
}

/* Lists the open cells as a flood meets them, so that neighbours are close in the list, whatever
 * the board's shape. Numbers the cells of each colour from 1, in that order. Gives how many. */
static int flood_board(const Board *board, Cell *queue, int *numbers)
{
    int counts[2] = {0, 0};
    int size = 0;
    for (int i = 0; i < board->rows * board->cols; i++) {
        Shape met = {1, {{i / (int)board->cols, i % (int)board->cols}}};
        for (int next = size; met.size > 0; next++) {
            for (int j = 0; j < met.size; j++) {
                const Cell cell = met.cells[j];
                if (!is_open(board, cell) || numbers[index_of(board, cell)] != 0)
                    continue;
                counts[colour_of(cell) > 0]++;
                numbers[index_of(board, cell)] = counts[colour_of(cell) > 0];
                queue[size] = cell;
                size++;
            }
            met.size = 0;
            for (int side = 0; side < SIDES && next < size; side++)
                add_cell(&met, beside(queue[next], side));
        }
    }
    return size;
}

/* For each cell, the sign of a domino that stands on it and the cell below: minus if an odd number
 * of open cells lie to its left. Then every tiling adds the same sign to the determinant. */
static int *signs_of(const Board *board)
{
    int *const signs = allocate((size_t)(board->rows * board->cols), sizeof(int));
    for (int row = 0; row < board->rows; row++) {
        int sign = 1;
        for (Cell cell = {row, 0}; cell.col < board->cols; cell.col++) {
            signs[index_of(board, cell)] = sign;
            sign = is_open(board, cell) ? -sign : sign;
        }
    }
    return signs;
}

static Row row_of(const Board *board, Cell cell, const int *numbers, const int *signs)
{
    Row row = {0};
    for (int side = 0; side < SIDES; side++) {
        const Cell other = beside(cell, side);
        if (!is_open(board, other))
            continue;
        const Cell upper = other.row < cell.row ? other : cell;
        row.columns[row.size] = numbers[index_of(board, other)] - 1;
        row.signs[row.size] = other.row == cell.row ? 1 : signs[index_of(board, upper)];
        row.size++;
    }
    return row;
}

static Matrix matrix_of(const Board *board)
{
    Cell *const queue = allocate((size_t)(board->rows * board->cols), sizeof(Cell));
    int *const numbers = allocate((size_t)(board->rows * board->cols), sizeof(int));
    int *const signs = signs_of(board);
    const int area = flood_board(board, queue, numbers);
    const Matrix matrix = {area / 2, allocate((size_t)area / 2, sizeof(Row))};
    for (int i = 0; i < area; i++)
        if (colour_of(queue[i]) > 0)
            matrix.rows[numbers[index_of(board, queue[i])] - 1] =
                row_of(board, queue[i], numbers, signs);
    release(queue);
    release(numbers);
    release(signs);
    return matrix;
}

/* ---- Gaussian elimination modulo a prime, a row at a time. Only a band is ever filled. ---- */

/* A row whose first entry is in this column. Its later entries stand in the pool. */
typedef struct {
    int row;         /* from 1, or 0 while the column has no pivot */
    int blocks;      /* of its later entries */
    size_t start;    /* in the pool */
    uint64_t factor; /* minus the inverse of its first entry */
} Pivot;

typedef struct {
    uint64_t prime;
    Pivot *pivots;
    uint32_t *pool;
    size_t pool_size;
    uint64_t *entries; /* the row in hand, not reduced; all 0 between two rows */
    int first, end;    /* its columns that may not be 0 */
} Elimination;

static void load_row(Elimination *work, const Row *row)
{
    work->first = INT32_MAX;
    work->end = 0;
    for (int i = 0; i < row->size; i++) {
        const int column = row->columns[i];
        work->entries[column] = row->signs[i] > 0 ? 1 : work->prime - 1;
        work->first = column < work->first ? column : work->first;
        work->end = column >= work->end ? column + 1 : work->end;
    }
}

/* Nearly all the time is spent here. Whole blocks let a compiler do several entries at once. */
static void add_multiple_of_row(uint64_t *restrict sums, const uint32_t *restrict entries,
                                int blocks, uint32_t factor)
{
    for (int i = 0; i < blocks * BLOCK; i++)
        sums[i] += (uint64_t)factor * entries[i];
}

/* Makes the row in hand the pivot of its first column, whose entry is given. */
static void keep_as_pivot(Elimination *work, int row, uint64_t entry)
{
    uint64_t *const later = work->entries + work->first + 1;
    int length = work->end - work->first - 1;
    while (length > 0 && later[length - 1] == 0)
        length--;
    const int blocks = (length + BLOCK - 1) / BLOCK;
    const uint64_t factor = work->prime - inverse(entry, work->prime);
    work->pivots[work->first] = (Pivot){row + 1, blocks, work->pool_size, factor};
    work->pool = reserve(work->pool, work->pool_size + (size_t)blocks * BLOCK, sizeof(uint32_t));
    for (int i = 0; i < blocks * BLOCK; i++) {
        work->pool[work->pool_size + (size_t)i] = (uint32_t)(later[i] % work->prime);
        later[i] = 0;
    }
    work->pool_size += (size_t)blocks * BLOCK;
}

/* Clears the row's entries from the left, up to one in a column with no pivot. Gives that entry, or
 * 0 if the whole row is cleared. */
static uint64_t eliminate(Elimination *work, int row)
{
    const uint64_t prime = work->prime;
    for (int added = 0; work->first < work->end; work->first++) {
        const uint64_t entry = work->entries[work->first] % prime;
        const Pivot pivot = work->pivots[work->first];
        work->entries[work->first] = 0;
        if (entry == 0)
            continue;
        if (pivot.row == 0) {
            keep_as_pivot(work, row, entry);
            return entry;
        }
        add_multiple_of_row(work->entries + work->first + 1, work->pool + pivot.start, pivot.blocks,
                            (uint32_t)(entry * pivot.factor % prime));
        const int end = work->first + 1 + pivot.blocks * BLOCK;
        work->end = end > work->end ? end : work->end;
        added++;
        for (int i = work->first; added % PRODUCTS_PER_WORD == 0 && i < work->end; i++)
            work->entries[i] %= prime;
    }
    return 0;
}

/* Whether it takes an odd number of swaps to put each pivot's row in its column's place. */
static bool is_odd_order(Pivot *pivots, int size)
{
    bool is_odd = false;
    for (int column = 0; column < size; column++)
        while (pivots[column].row != column + 1) {
            const int row = pivots[column].row;
            pivots[column].row = pivots[row - 1].row;
            pivots[row - 1].row = row;
            is_odd = !is_odd;
        }
    return is_odd;
}

static uint64_t determinant_modulo(const Matrix *matrix, uint64_t prime)
{
    const size_t columns = (size_t)matrix->size + BLOCK;
    Elimination work = {.prime = prime, .pool = allocate(1, sizeof(uint32_t))};
    work.pivots = allocate(columns, sizeof(Pivot));
    work.entries = allocate(columns, sizeof(uint64_t));
    uint64_t product = 1;
    for (int row = 0; row < matrix->size && product != 0; row++) {
        load_row(&work, &matrix->rows[row]);
        product = product * eliminate(&work, row) % prime;
    }
    const bool is_odd = product != 0 && is_odd_order(work.pivots, matrix->size);
    release(work.pivots);
    release(work.pool);
    release(work.entries);
    return is_odd ? prime - product : product;
}

/* By Hadamard's bound, the determinant is at most the product of the rows' lengths, which are 2 at
 * most. Each prime gives more than 27 bits, and one bit is for the sign. */
Number count_by_determinant(const Board *board)
{
    const Matrix matrix = matrix_of(board);
    const int primes = (matrix.size + 1) / (PRIME_BITS - 1) + 1;
    Number determinant = {0};
    Number product = number_of(1);
    uint64_t prime = bit(PRIME_BITS);
    for (int i = 0; i < primes; i++) {
        prime = prime_below(prime);
        lift(&determinant, &product, determinant_modulo(&matrix, prime), prime);
        multiply(&product, (int64_t)prime);
        show_progress(50 * (size_t)matrix.size, (double)i / primes, "the determinant");
    }
    if (is_negative(&determinant))
        multiply(&determinant, -1);
    release_number(&product);
    release(matrix.rows);
    return determinant;
}
