/* NOI Singapore 2021, Tiles: the ways to put dominoes on columns a..b of a floor of 3 x N, whose
 * cells get blocked and freed. Each column is an 8 x 8 transfer matrix, and a segment tree keeps
 * their products. A question takes one vector through O(log N) of them. A change only marks
 * products as stale, and they are redone when a question needs them. O(N + Q log N) products. */
#include <ctype.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 3, PROFILES = 1 << ROWS, MAX_COLS = 30000, MAX_EVENTS = 30000, MOD = 1000000007 };
enum { LEAVES = 1 << 15 }; /* the first power of two past MAX_COLS */

/* A profile is the set of rows in which a domino crosses the line between two columns. */
typedef struct {
    uint32_t at[PROFILES];
} Vector;

/* into[q].at[p] counts the ways across some columns, from profile p to profile q. */
typedef struct {
    Vector into[PROFILES];
} Matrix;

static int blocked[LEAVES];         /* for each column, a mask of rows */
static Matrix one_column[PROFILES]; /* for each such mask */

/* Node 1 is the root, node i has the children 2i and 2i + 1, and column c is node LEAVES + c. */
static Matrix product[LEAVES];
static bool is_fresh[LEAVES]; /* whether the product is up to date */

/* The cells that no lying domino takes may stay empty, or hold one standing domino. */
static Matrix column_matrix(int blocked_rows)
{
    Matrix step = {{{{0}}}};
    for (int from = 0; from < PROFILES; from++)
        for (int to = 0; to < PROFILES; to++) {
            if ((from & to) || ((from | to) & blocked_rows))
                continue;
            const int taken = from | to | blocked_rows;
            step.into[to].at[from] = 1U + !(taken & 3) + !(taken & 6);
        }
    return step;
}

/* Eight products of numbers below 2^30 add up to less than 2^63, so one remainder is enough. */
static uint32_t dot(const Vector *a, const Vector *b)
{
    uint64_t sum = 0;
    for (int via = 0; via < PROFILES; via++)
        sum += (uint64_t)a->at[via] * b->at[via];
    return (uint32_t)(sum % MOD);
}

/* The left matrix is transposed first, so that both sides of a dot product lie in a row. */
static void multiply(Matrix *result, const Matrix *left, const Matrix *right)
{
    Vector out_of[PROFILES];
    for (int from = 0; from < PROFILES; from++)
        for (int via = 0; via < PROFILES; via++)
            out_of[from].at[via] = left->into[via].at[from];
    for (int to = 0; to < PROFILES; to++)
        for (int from = 0; from < PROFILES; from++)
            result->into[to].at[from] = dot(&out_of[from], &right->into[to]);
}

static Vector across(Vector ways, const Matrix *matrix)
{
    Vector result;
    for (int to = 0; to < PROFILES; to++)
        result.at[to] = dot(&ways, &matrix->into[to]);
    return result;
}

static const Matrix *matrix_of(int node)
{
    if (node >= LEAVES)
        return &one_column[blocked[node - LEAVES]];
    if (!is_fresh[node]) {
        multiply(&product[node], matrix_of(2 * node), matrix_of(2 * node + 1));
        is_fresh[node] = true;
    }
    return &product[node];
}

static void toggle(int row, int col)
{
    blocked[col] ^= 1 << row;
    for (int node = (LEAVES + col) / 2; node >= 1; node /= 2)
        is_fresh[node] = false;
}

/* Goes from left to right, each time across the widest node that starts there and fits. No domino
 * sticks out at either end, so both of those profiles are 0. */
static uint32_t count_ways(int first, int last)
{
    Vector ways = {{1}};
    for (int col = first; col <= last;) {
        int node = LEAVES + col;
        int width = 1;
        while (node % 2 == 0 && col + 2 * width - 1 <= last) {
            node /= 2;
            width *= 2;
        }
        ways = across(ways, matrix_of(node));
        col += width;
    }
    return ways.at[0];
}

static int read_number(const char *name, int min, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < min || value > max) {
        fprintf(stderr, "%s must be a whole number %d..%d\n", name, min, max);
        exit(1);
    }
    return value;
}

static void read_row(int row, int cols)
{
    static char text[MAX_COLS + 2]; /* with room to notice a row that is too long */
    const int scanned = scanf("%30001s", text);
    if (scanned < 1 || (int)strspn(text, ".x") != cols || text[cols] != '\0') {
        fprintf(stderr, "row %d must have %d cells, each . or x\n", row + 1, cols);
        exit(1);
    }
    for (int col = 0; col < cols; col++)
        blocked[col] |= (text[col] == 'x') << row;
}

int main(void)
{
    for (int mask = 0; mask < PROFILES; mask++)
        one_column[mask] = column_matrix(mask);
    const int cols = read_number("N", 1, MAX_COLS);
    const int events = read_number("Q", 1, MAX_EVENTS);
    for (int row = 0; row < ROWS; row++)
        read_row(row, cols);
    for (int event = 0; event < events; event++) {
        if (read_number("an event's kind", 1, 2) == 1) {
            const int row = read_number("x", 1, ROWS);
            const int col = read_number("y", 1, cols);
            toggle(row - 1, col - 1);
        } else {
            const int first = read_number("a", 1, cols);
            const int last = read_number("b", first, cols);
            printf("%" PRIu32 "\n", count_ways(first - 1, last - 1));
        }
    }
    return 0;
}
