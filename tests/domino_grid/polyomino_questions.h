/* Makes up questions for polyomino_backtrack.c. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { SIDE = 72, MAX_SHAPES = 4000, MAX_SIZE = 9, NO_LIMIT = SIDE * SIDE };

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
} Entry;

/* Each takes a cell at (y, x) from the centre to (a y + b x, c y + d x). */
enum { MOTIONS = 8, NAMED_MOTIONS = 6 };
static const struct {
    const char *name;
    int a, b, c, d;
} motions[MOTIONS] = {{"left-right", 1, 0, 0, -1},  {"top-bottom", -1, 0, 0, 1},
                      {"half-turn", -1, 0, 0, -1},  {"quarter-turn", 0, 1, -1, 0},
                      {"diagonal", 0, 1, 1, 0},     {"antidiagonal", 0, -1, -1, 0},
                      {"three turns", 0, -1, 1, 0}, {"none", 1, 0, 0, 1}};

typedef struct {
    int rows, cols;
    bool is_open[SIDE][SIDE];
    int entries, pieces, stamps, modulus;
    Entry entry[4];
    Stamp stamp[MAX_SHAPES];
    int planted[MAX_SHAPES], least[MAX_SHAPES], most[MAX_SHAPES]; /* for each piece */
    char own_limit[40];                                           /* a shape's, after its set */
    int joined;                                                   /* 1: a cylinder; 2: a torus */
    bool packs, is_distinct, is_range;
    bool symmetric[MOTIONS], asymmetric[MOTIONS];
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
    puzzle->planted[puzzle->pieces] = 0;
    puzzle->pieces++;
    return true;
}

static const char *const set_names[] = {"monominoes",  "dominoes",   "trominoes",   "tetrominoes",
                                        "pentominoes", "hexominoes", "heptominoes", "octominoes"};
static const char *const names[] = {
    "I3 # # #",       "L3 #. ##",       "I4 # # # #",     "O4 ## ##",       "T4 ### .#.",
    "L4 #. #. ##",    "S4 .## ##.",     "F5 .## ##. .#.", "I5 # # # # #",   "L5 #. #. #. ##",
    "N5 .# .# ## #.", "P5 ## ## #.",    "T5 ### .#. .#.", "U5 #.# ###",     "V5 #.. #.. ###",
    "W5 #.. ##. .##", "X5 .#. ### .#.", "Y5 .# ## .# .#", "Z5 ##. .#. .##", "J4 .# .# ##",
    "Z4 ##. .##"};
enum { NAMES = sizeof names / sizeof *names };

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
        const char *const name = names[below(seed, NAMES)];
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

/* Clears the ground under a piece, unless it is off the board or on another. */
static void plant(Puzzle *puzzle, const Stamp *stamp, int row, int col)
{
    for (int i = 0; i < stamp->size; i++) {
        const int r = row + stamp->row[i];
        const int c = col + stamp->col[i];
        if (r >= puzzle->rows || c < 0 || c >= puzzle->cols || puzzle->is_open[r][c])
            return;
    }
    for (int i = 0; i < stamp->size; i++)
        puzzle->is_open[row + stamp->row[i]][col + stamp->col[i]] = true;
    puzzle->planted[stamp->piece]++;
}

/* The pieces lie close together, so that a tiling is likely. On a wide board they lie across
 * column 64, and one more keeps the margins from being cropped. */
static void plant_pieces(Puzzle *puzzle, uint64_t *seed)
{
    const int tries = 1 + below(seed, 30);
    for (int i = 0; i < tries; i++) {
        const Stamp *const stamp = &puzzle->stamp[below(seed, puzzle->stamps)];
        const int row = puzzle->rows - 1 - below(seed, puzzle->rows < 9 ? puzzle->rows : 9);
        const int col = puzzle->cols - 1 - below(seed, puzzle->cols < 9 ? puzzle->cols : 9);
        plant(puzzle, stamp, row, col);
    }
    if (puzzle->cols > 9)
        plant(puzzle, &puzzle->stamp[0], 0, below(seed, 3));
}

/* Opens the image of each open cell. Three rounds are enough for a quarter turn. */
static void add_images(Puzzle *puzzle, int motion)
{
    const int rows = puzzle->rows;
    const int cols = puzzle->cols;
    for (int i = 0; i < 3 * rows * cols; i++) {
        const int row = i / cols % rows;
        const int y = 2 * row + 1 - rows;
        const int x = 2 * (i % cols) + 1 - cols;
        const int r = (motions[motion].a * y + motions[motion].b * x + rows - 1) / 2;
        const int c = (motions[motion].c * y + motions[motion].d * x + cols - 1) / 2;
        puzzle->is_open[r][c] |= puzzle->is_open[row][i % cols];
    }
}

typedef enum { RECTANGLE, PLANTED, SYMMETRIC, WIDE } Kind;

static void make_board(Puzzle *puzzle, uint64_t *seed, Kind kind)
{
    static const int wide[] = {12, 13, 16, 21, 22, 31, 32, 33, 63, 64, 65, 69};
    const int motion = below(seed, NAMED_MOTIONS);
    puzzle->rows = 1 + below(seed, 7);
    puzzle->cols = motions[motion].a == 0 ? puzzle->rows : 1 + below(seed, 7);
    if (kind == WIDE) {
        puzzle->cols = wide[below(seed, 12)];
        puzzle->rows += puzzle->cols - 4;
    }
    memset(puzzle->is_open, kind == RECTANGLE, sizeof puzzle->is_open);
    if (kind != RECTANGLE)
        plant_pieces(puzzle, seed);
    if (kind == SYMMETRIC)
        add_images(puzzle, motion);
}

/* A limit near what was planted, or none. */
static void add_limit(Puzzle *puzzle, uint64_t *seed, Entry *entry, Kind board)
{
    const int kind = below(seed, 4);
    const int copies = board == RECTANGLE ? below(seed, 3) : puzzle->planted[entry->first];
    const bool is_exact = kind == 0 && entry->end - entry->first <= 2;
    int most = is_exact ? copies : NO_LIMIT;
    if (kind == 1)
        most = copies + below(seed, 3);
    for (int piece = entry->first; piece < entry->end; piece++) {
        puzzle->least[piece] = is_exact ? copies : 0;
        puzzle->most[piece] = most;
    }
    const size_t length = strlen(entry->words);
    if (is_exact && copies == 1)
        snprintf(entry->words + length, sizeof entry->words - length, " once");
    else if (most != NO_LIMIT)
        snprintf(entry->words + length, sizeof entry->words - length, " %s %d",
                 is_exact ? "times" : "at-most", most);
}

/* Picks a name, and gives it a limit of its own if it is in a set. */
static void add_own_limit(Puzzle *puzzle, uint64_t *seed)
{
    const char *const name = names[below(seed, NAMES)];
    const int piece = piece_of(puzzle, from_rows(name + 3));
    const int copies = below(seed, 3);
    puzzle->own_limit[0] = '\0';
    for (const Entry *entry = puzzle->entry; entry < puzzle->entry + puzzle->entries; entry++)
        if (piece >= entry->first && piece < entry->end && strstr(entry->words, "ominoes")) {
            puzzle->least[piece] = copies;
            puzzle->most[piece] = copies;
            snprintf(puzzle->own_limit, sizeof puzzle->own_limit, " %.2s times %d", name, copies);
        }
}

/* At most one of the words that do not go together. Whether the board has the symmetries that are
 * named is left to the caller. */
static void add_words(Puzzle *puzzle, uint64_t *seed, Kind board)
{
    static const int moduli[] = {0, 0, 0, 0, 1, 2, 6, 7, 8, 2147483647};
    const int kind = board == WIDE ? 0 : below(seed, 7);
    puzzle->modulus = moduli[below(seed, 10)];
    puzzle->packs = below(seed, 4) == 0;
    puzzle->is_range = board == RECTANGLE && below(seed, 4) == 0;
    puzzle->is_distinct = kind == 1 || kind == 2;
    puzzle->joined = kind == 3 ? 1 + below(seed, 2) : 0;
    memset(puzzle->symmetric, 0, sizeof puzzle->symmetric);
    memset(puzzle->asymmetric, 0, sizeof puzzle->asymmetric);
    for (int left = kind > 3 ? 1 + below(seed, 3) : 0; left > 0; left--) {
        bool *const wishes = below(seed, 2) ? puzzle->symmetric : puzzle->asymmetric;
        wishes[below(seed, puzzle->is_range ? 3 : NAMED_MOTIONS)] = true;
    }
}

/* False if it gives a shape twice. */
static bool make_puzzle(Puzzle *puzzle, uint64_t *seed)
{
    static const Kind kinds[] = {RECTANGLE, RECTANGLE, PLANTED, SYMMETRIC, SYMMETRIC, WIDE};
    const Kind board = kinds[below(seed, 6)];
    const bool is_large = below(seed, 40) == 0;
    const int entries = is_large ? 1 : 1 + below(seed, 3);
    puzzle->entries = puzzle->pieces = puzzle->stamps = 0;
    bool are_new = true;
    while (puzzle->entries < entries && are_new)
        are_new = add_entry(puzzle, seed, is_large ? 6 + below(seed, 3) : 1 + below(seed, 5));
    if (!are_new)
        return false;
    make_board(puzzle, seed, board);
    for (int i = 0; i < entries; i++)
        add_limit(puzzle, seed, &puzzle->entry[i], board);
    add_own_limit(puzzle, seed);
    add_words(puzzle, seed, board);
    return true;
}

/* A range goes from 0 to the columns. */
static void print_board(const Puzzle *puzzle)
{
    bool has_hole = false;
    for (int i = 0; i < puzzle->rows * puzzle->cols; i++)
        has_hole |= !puzzle->is_open[i / puzzle->cols][i % puzzle->cols];
    printf("board");
    if (!has_hole)
        printf(" %d %s%d", puzzle->rows, puzzle->is_range ? "0.." : "", puzzle->cols);
    for (int row = 0; row < puzzle->rows && has_hole; row++) {
        putchar(' ');
        for (int col = 0; col < puzzle->cols; col++)
            putchar(puzzle->is_open[row][col] ? '.' : '#');
    }
}

static void print_words(const Puzzle *puzzle)
{
    static const char *const joins[] = {"", " cylinder", " torus"};
    for (int i = 0; i < puzzle->entries; i++)
        printf(" %s", puzzle->entry[i].words);
    printf("%s%s%s%s", puzzle->own_limit, joins[puzzle->joined], puzzle->packs ? " pack" : "",
           puzzle->is_distinct ? " distinct" : "");
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (puzzle->symmetric[motion])
            printf(" symmetric %s", motions[motion].name);
        if (puzzle->asymmetric[motion])
            printf(" asymmetric %s", motions[motion].name);
    }
    if (puzzle->modulus != 0)
        printf(" modulo %d", puzzle->modulus);
}
