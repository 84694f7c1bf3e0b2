/* polyomino_backtrack ask|count|check SEED QUESTIONS
 * Makes up questions for polyomino, and answers them by laying every tiling.
 *     ask    prints the questions, one a line
 *     count  prints their answers
 *     check  reads what polyomino shows for them, and prints any fault in it */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 72, MAX_SHAPES = 4000, MAX_SIZE = 9, EFFORT = 200000 };
enum { FREE = 0, HOLE = -1, LAID = -2 };

/* Bit 8 * row + col is a cell. A shape touches the top and the left of this box. */
typedef uint64_t Shape;

typedef struct {
    int size, row[MAX_SIZE], col[MAX_SIZE]; /* in reading order, from the first cell */
    Shape shape;
    int piece;
} Stamp;

/* One shape or set of the input. Its pieces run from `first` up to `end`. */
typedef struct {
    char words[100];
    int first, end;
    int least, most;
} Entry;

typedef struct {
    int rows, cols, cell[SIDE][SIDE];
    int entries, pieces, stamps, modulus;
    Entry entry[4];
    Stamp stamp[MAX_SHAPES];
    int entry_of[MAX_SHAPES], used[MAX_SHAPES];
    long effort;
} Puzzle;

/* SplitMix64, so that a seed means the same on every system. */
static int below(uint64_t *seed, int n)
{
    *seed += 0x9E3779B97F4A7C15;
    uint64_t z = *seed;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (int)((z ^ z >> 31) % (uint64_t)n);
}

static Shape cell_at(int row, int col)
{
    return UINT64_C(1) << (8 * row + col);
}

static Shape in_corner(Shape shape)
{
    while ((shape & 0xFF) == 0)
        shape >>= 8;
    while ((shape & 0x0101010101010101) == 0)
        shape >>= 1;
    return shape;
}

static Shape turned(Shape shape, bool is_flipped)
{
    Shape image = 0;
    for (int i = 0; i < 64; i++)
        if (shape >> i & 1)
            image |= cell_at(i % 8, is_flipped ? i / 8 : 7 - i / 8);
    return in_corner(image);
}

static Shape from_rows(const char *rows)
{
    Shape shape = 0;
    for (int row = 0, col = 0; *rows != '\0'; rows++) {
        shape |= *rows == '#' ? cell_at(row, col) : 0;
        row += *rows == ' ';
        col = *rows == ' ' ? 0 : col + 1;
    }
    return in_corner(shape);
}

typedef struct {
    int count;
    Shape shapes[MAX_SHAPES];
} Set;

static void include(Set *set, Shape shape)
{
    for (int i = 0; i < set->count; i++)
        if (set->shapes[i] == shape)
            return;
    set->shapes[set->count++] = shape;
}

/* Those of one cell fewer, with a neighbour added on the right or below, and then turned. */
static const Set *polyominoes(int size)
{
    static Set sets[9];
    if (size == 1)
        include(&sets[1], 1);
    if (sets[size].count > 0)
        return &sets[size];
    const Set *const smaller = polyominoes(size - 1);
    for (int i = 0; i < smaller->count; i++) {
        const Shape shape = smaller->shapes[i], around = (shape << 1 | shape << 8) & ~shape;
        for (int cell = 0; cell < 64; cell++)
            if (around >> cell & 1)
                include(&sets[size], shape | UINT64_C(1) << cell);
    }
    for (int i = 0; i < sets[size].count; i++)
        include(&sets[size], turned(sets[size].shapes[i], false));
    return &sets[size];
}

static int piece_of(const Puzzle *puzzle, Shape shape)
{
    for (int i = 0; i < puzzle->stamps; i++)
        if (puzzle->stamp[i].shape == shape)
            return puzzle->stamp[i].piece;
    return -1;
}

static Stamp stamp_of(Shape shape, int piece)
{
    Stamp stamp = {.shape = shape, .piece = piece};
    int first_col = 0;
    for (int i = 0; i < 64; i++)
        if (shape >> i & 1) {
            first_col = stamp.size == 0 ? i : first_col;
            stamp.row[stamp.size] = i / 8;
            stamp.col[stamp.size++] = i % 8 - first_col;
        }
    return stamp;
}

/* Adds a shape in 1, 4 or 8 positions. False if an earlier entry has one of them. */
static bool add_piece(Puzzle *puzzle, Shape shape, int positions)
{
    if (piece_of(puzzle, shape) >= puzzle->entry[puzzle->entries].first)
        return true;
    for (int i = 0; i < positions; i++) {
        const int owner = piece_of(puzzle, shape);
        if (owner >= 0 && owner != puzzle->pieces)
            return false;
        if (owner < 0)
            puzzle->stamp[puzzle->stamps++] = stamp_of(shape, puzzle->pieces);
        shape = turned(shape, i == 3);
    }
    puzzle->used[puzzle->pieces] = 0;
    puzzle->entry_of[puzzle->pieces++] = puzzle->entries;
    return true;
}

static const char *const set_names[] = {"monominoes",  "dominoes",   "trominoes",   "tetrominoes",
                                        "pentominoes", "hexominoes", "heptominoes", "octominoes"};
static const char *const names[] = {
    "I3 # # #",       "L3 #. ##",       "I4 # # # #",     "O4 ## ##",      "T4 ### .#.",
    "L4 #. #. ##",    "S4 .## ##.",     "F5 .## ##. .#.", "I5 # # # # #",  "L5 #. #. #. ##",
    "N5 .# .# ## #.", "P5 ## ## #.",    "T5 ### .#. .#.", "U5 #.# ###",    "V5 #.. #.. ###",
    "W5 #.. ##. .##", "X5 .#. ### .#.", "Y5 .# ## .# .#", "Z5 ##. .#. .##"};

/* A set of this size, a named shape or a drawn one. False if it repeats a shape. */
static bool add_entry(Puzzle *puzzle, uint64_t *seed, int size)
{
    static const char *const manners[] = {"", "", " one-sided", " fixed"};
    static const int positions[] = {8, 8, 4, 1};
    const int manner = below(seed, 4), kind = below(seed, size > 5 ? 2 : 4);
    Entry *const entry = &puzzle->entry[puzzle->entries];
    entry->first = puzzle->pieces;
    bool is_new = true;
    if (kind < 2) {
        const Set *const set = polyominoes(size);
        for (int i = 0; i < set->count; i++)
            is_new &= add_piece(puzzle, set->shapes[i], positions[manner]);
        snprintf(entry->words, sizeof entry->words, "%s%s", set_names[size - 1], manners[manner]);
    } else if (kind == 2) {
        const char *const name = names[below(seed, 19)];
        is_new = add_piece(puzzle, from_rows(name + 3), positions[manner]);
        snprintf(entry->words, sizeof entry->words, "%.2s%s", name, manners[manner]);
    } else {
        char rows[] = "... ... ...";
        for (int i = 0; i < size; i++) {
            const int cell = below(seed, 9);
            rows[cell + cell / 3] = '#';
        }
        is_new = add_piece(puzzle, from_rows(rows), positions[manner]);
        snprintf(entry->words, sizeof entry->words, "piece %s%s", rows, manners[manner]);
    }
    entry->end = puzzle->pieces;
    puzzle->entries++;
    return is_new;
}

static bool fits(const Puzzle *puzzle, const Stamp *stamp, int row, int col, int ground)
{
    for (int i = 0; i < stamp->size; i++) {
        const int r = row + stamp->row[i], c = col + stamp->col[i];
        if (r >= puzzle->rows || c < 0 || c >= puzzle->cols || puzzle->cell[r][c] != ground)
            return false;
    }
    return true;
}

static void paint(Puzzle *puzzle, const Stamp *stamp, int row, int col, int value)
{
    for (int i = 0; i < stamp->size; i++)
        puzzle->cell[row + stamp->row[i]][col + stamp->col[i]] = value;
}

/* Clears the ground under some pieces, so that a tiling is likely. They lie close together, and
 * on a wide board across column 64. */
static void plant(Puzzle *puzzle, uint64_t *seed)
{
    const int tries = 1 + below(seed, 30);
    for (int i = 0; i < tries; i++) {
        const Stamp *const stamp = &puzzle->stamp[below(seed, puzzle->stamps)];
        const int row = puzzle->rows - 1 - below(seed, puzzle->rows < 9 ? puzzle->rows : 9);
        const int col = puzzle->cols - 1 - below(seed, puzzle->cols < 9 ? puzzle->cols : 9);
        if (fits(puzzle, stamp, row, col, HOLE)) {
            paint(puzzle, stamp, row, col, FREE);
            puzzle->used[stamp->piece]++;
        }
    }
}

/* A small rectangle, a planted board, or a planted one that is its own mirror image. */
static void make_board(Puzzle *puzzle, uint64_t *seed)
{
    static const int wide[] = {12, 13, 16, 21, 22, 31, 32, 33, 63, 64, 65, 69};
    const int kind = below(seed, 4);
    puzzle->rows = 1 + below(seed, 7);
    puzzle->cols = 1 + below(seed, 7);
    if (kind == 3) {
        puzzle->cols = wide[below(seed, 12)];
        puzzle->rows += puzzle->cols - 4;
    }
    for (int row = 0; row < puzzle->rows; row++)
        for (int col = 0; col < puzzle->cols; col++)
            puzzle->cell[row][col] = kind == 0 ? FREE : HOLE;
    if (kind > 0)
        plant(puzzle, seed);
    for (int row = 0; row < puzzle->rows && kind == 2; row++)
        for (int col = 0; col < puzzle->cols; col++)
            if (puzzle->cell[row][col] == FREE)
                puzzle->cell[row][puzzle->cols - 1 - col] = FREE;
}

/* A limit near what was planted, or none. */
static void limit(Puzzle *puzzle, uint64_t *seed, Entry *entry)
{
    const int kind = below(seed, 4), copies = puzzle->used[entry->first];
    const bool is_exact = kind == 0 && entry->end - entry->first <= 2;
    entry->least = is_exact ? copies : 0;
    entry->most = is_exact ? copies : SIDE * SIDE;
    if (kind == 1)
        entry->most = copies + below(seed, 3);
}

static bool has_enough(const Puzzle *puzzle)
{
    for (int i = 0; i < puzzle->pieces; i++)
        if (puzzle->used[i] < puzzle->entry[puzzle->entry_of[i]].least)
            return false;
    return true;
}

/* The count means nothing once the effort has run out. */
static long tilings(Puzzle *puzzle, int from)
{
    const int cells = puzzle->rows * puzzle->cols;
    while (from < cells && puzzle->cell[from / puzzle->cols][from % puzzle->cols] != FREE)
        from++;
    if (from == cells)
        return has_enough(puzzle);
    const int row = from / puzzle->cols, col = from % puzzle->cols;
    long count = 0;
    puzzle->effort -= puzzle->stamps + 20;
    for (int i = 0; i < puzzle->stamps && puzzle->effort > 0; i++) {
        const Stamp *const stamp = &puzzle->stamp[i];
        const int most = puzzle->entry[puzzle->entry_of[stamp->piece]].most;
        if (puzzle->used[stamp->piece] < most && fits(puzzle, stamp, row, col, FREE)) {
            paint(puzzle, stamp, row, col, LAID);
            puzzle->used[stamp->piece]++;
            count += tilings(puzzle, from + 1);
            puzzle->used[stamp->piece]--;
            paint(puzzle, stamp, row, col, FREE);
        }
    }
    return count;
}

/* Gives the count, or -1 if the puzzle is of no use. */
static long make_puzzle(Puzzle *puzzle, uint64_t *seed)
{
    static const int moduli[] = {0, 0, 0, 0, 1, 2, 6, 7, 2147483647};
    const bool is_large = below(seed, 20) == 0;
    const int entries = is_large ? 1 : 1 + below(seed, 3);
    puzzle->entries = puzzle->pieces = puzzle->stamps = 0;
    while (puzzle->entries < entries) {
        const int size = is_large ? 6 + below(seed, 3) : 1 + below(seed, 5);
        if (!add_entry(puzzle, seed, size))
            return -1;
    }
    make_board(puzzle, seed);
    for (int i = 0; i < entries; i++)
        limit(puzzle, seed, &puzzle->entry[i]);
    memset(puzzle->used, 0, sizeof puzzle->used);
    puzzle->modulus = moduli[below(seed, 9)];
    puzzle->effort = is_large ? 10 * EFFORT : EFFORT;
    const long count = tilings(puzzle, 0);
    const bool is_dull = count <= 1 && below(seed, 4) > 0;
    bool has_cell = false;
    for (int i = 0; i < puzzle->rows * puzzle->cols; i++)
        has_cell |= puzzle->cell[i / puzzle->cols][i % puzzle->cols] == FREE;
    return puzzle->effort > 0 && has_cell && !is_dull ? count : -1;
}

static void ask(const Puzzle *puzzle)
{
    bool has_hole = false;
    for (int i = 0; i < puzzle->rows * puzzle->cols; i++)
        has_hole |= puzzle->cell[i / puzzle->cols][i % puzzle->cols] == HOLE;
    printf("board");
    if (!has_hole)
        printf(" %d %d", puzzle->rows, puzzle->cols);
    for (int row = 0; row < puzzle->rows && has_hole; row++) {
        putchar(' ');
        for (int col = 0; col < puzzle->cols; col++)
            putchar(puzzle->cell[row][col] == HOLE ? '#' : '.');
    }
    for (const Entry *entry = puzzle->entry; entry < puzzle->entry + puzzle->entries; entry++) {
        printf(" %s", entry->words);
        if (entry->least == 1)
            printf(" once");
        else if (entry->most < SIDE * SIDE)
            printf(" %s %d", entry->least == entry->most ? "times" : "at-most", entry->most);
    }
    if (puzzle->modulus != 0)
        printf(" modulo %d", puzzle->modulus);
    putchar('\n');
}

/* Clears the cells that have the number of this one, and gives their shape, or 0 for too wide. */
static Shape lift(Puzzle *puzzle, int first_row, int first_col)
{
    const int number = puzzle->cell[first_row][first_col];
    int left = SIDE;
    for (int i = 0; i < puzzle->rows * puzzle->cols; i++)
        if (puzzle->cell[i / puzzle->cols][i % puzzle->cols] == number && i % puzzle->cols < left)
            left = i % puzzle->cols;
    Shape shape = 0;
    for (int row = first_row; row < puzzle->rows; row++)
        for (int col = left; col < puzzle->cols; col++)
            if (puzzle->cell[row][col] == number) {
                if (row - first_row > 7 || col - left > 7)
                    return 0;
                shape |= cell_at(row - first_row, col - left);
                puzzle->cell[row][col] = FREE;
            }
    return shape;
}

/* Reads what was shown, and gives its fault, or NULL. */
static const char *fault_in_shown(Puzzle *puzzle, long count)
{
    if (count == 0) {
        char word[8];
        return scanf("%7s", word) == 1 && strcmp(word, "none") == 0 ? NULL : "expected none";
    }
    for (int row = 0; row < puzzle->rows; row++)
        for (int col = 0; col < puzzle->cols; col++) {
            int number;
            char after;
            if (scanf("%d%c", &number, &after) != 2 || (after == '\n') != (col == puzzle->cols - 1))
                return "expected the board's rows";
            if (number < 0 || (number == 0) != (puzzle->cell[row][col] == HOLE))
                return "the zeros are not the holes";
            puzzle->cell[row][col] = number;
        }
    for (int i = 0; i < puzzle->rows * puzzle->cols; i++) {
        if (puzzle->cell[i / puzzle->cols][i % puzzle->cols] == FREE)
            continue;
        const int piece = piece_of(puzzle, lift(puzzle, i / puzzle->cols, i % puzzle->cols));
        if (piece < 0)
            return "a shape is not among the pieces";
        puzzle->used[piece]++;
        if (puzzle->used[piece] > puzzle->entry[puzzle->entry_of[piece]].most)
            return "a piece is used too often";
    }
    return has_enough(puzzle) ? NULL : "a piece is used too seldom";
}

int main(int argc, char **argv)
{
    static Puzzle puzzle;
    if (argc != 4)
        return 2;
    uint64_t seed = strtoull(argv[2], NULL, 10);
    for (int question = 1; question <= atoi(argv[3]); question++) {
        long count = -1;
        while (count < 0)
            count = make_puzzle(&puzzle, &seed);
        if (strcmp(argv[1], "ask") == 0) {
            ask(&puzzle);
        } else if (strcmp(argv[1], "count") == 0) {
            printf("%ld\n", puzzle.modulus != 0 ? count % puzzle.modulus : count);
        } else {
            const char *const fault = fault_in_shown(&puzzle, count);
            if (fault) {
                printf("question %d: %s\n", question, fault);
                return 1;
            }
        }
    }
    return 0;
}
