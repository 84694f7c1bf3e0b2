/* The tilings of any board by any pieces, exactly or modulo any number. See polyomino.md.
 * Idea:   the broken profile. Go through the cells in reading order. A state says which cells of
 *         the next few rows are covered, and has the number of ways to get there. Where the cell
 *         is empty, lay each shape that starts on it and fits. Equal states add up.
 *         The sweep and main come first. Each later section can be read by itself.
 * Cost:   O(cells * states * shapes), the states growing exponentially with the shorter side.
 * Tested: against backtracking, published counts, identities and our other programs.
 * Build:  cc -O2 polyomino.c [-DMEMORY_MB=2048] */
#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef MEMORY_MB
#define MEMORY_MB 2048
#elif MEMORY_MB < 1 || MEMORY_MB > 32768 /* so that 32 bits can number the states */
#error "MEMORY_MB must be 1..32768"
#endif
#ifndef PROGRESS_SECONDS
#define PROGRESS_SECONDS 2
#endif
#ifndef FOR_DRAWING
#define FOR_DRAWING 0 /* draw.sh's build shows every question, with a blank line after each */
#endif
#define MAX_SIDE UINT64_C(1000000000000000000)
enum {
    MAX_PROFILE = 4096,      /* cells: the board's width times the rows that a shape spans */
    MAX_SHAPES = 4096,       /* each way to turn or flip a piece counts as one */
    MAX_PIECE = 64,          /* cells */
    MAX_COPIES = 1000000000, /* after times or at-most */
    MAX_DRAWN = 1000000,     /* cells of a drawing, read or shown */
    MAX_SWEPT = 1000000,     /* rows; a longer board needs the recurrence */
    MAX_EDGE_STATES = 20000, /* for the recurrence */
    NONE = -1
};

typedef struct {
    int row, col;
} Cell;

/* In its normal form, the first cell in reading order is at (0, 0), and the others follow row by
 * row, from that cell's column outwards. Then many shapes start alike. */
typedef struct {
    int size;
    Cell cells[MAX_PIECE];
} Shape;

typedef enum { ANY_NUMBER, EXACTLY, AT_MOST } Rule;

/* A piece has up to eight shapes, as it is turned and flipped, and one rule for them all. */
typedef struct {
    int size;
    Rule rule;
    uint64_t copies;
} Piece;

/* The shapes form a tree. A path from node 0 lists a shape's cells, so shapes that start alike
 * share nodes, and one covered cell rules them all out. */
typedef struct {
    Cell cell;
    int parent, child, sibling;
    int piece; /* whose shape ends here, or NONE */
} Node;

/* A board that is wider than tall is transposed as it is read, and its shapes with it. */
typedef struct {
    uint64_t rows, cols;
    char *drawing; /* as it was read, or NULL for a rectangle */
    bool is_transposed;
    Piece *pieces;
    Node *tree;
    int piece_count, shape_count, node_count;
    uint64_t modulus; /* 0 for the exact count */
    bool shows;
    uint64_t first_line;
} Question;

/* What is known before the sweep. A shape that is wider or taller than the board has no say. */
typedef struct {
    bool fits[MAX_SHAPES]; /* for each piece: whether any of its shapes does */
    int depth;             /* the most rows that a shape spans */
    int smallest, unit;    /* the least of the sizes, and their greatest common divisor */
    bool are_connected;
    bool are_balanced;   /* on a chessboard, every shape covers as many light cells as dark ones */
    bool is_symmetric;   /* the question is its own mirror image, left to right */
    int64_t balance;     /* a drawn board's light cells less its dark ones */
    uint64_t area;       /* the cells to cover, or UINT64_MAX if they are more */
    uint64_t exact_area; /* what the pieces with an exact number of copies cover */
} Survey;

/* A state is a key and a count. The key starts with the profile, whose bit row * width + col says
 * that a cell is covered, counting rows from the sweep's. Then come the tallies of limited pieces.
 * words[w][i] is word w of state i: first those of its key, then its count's digits, lowest first.
 * Each word has an array of its own, so that the work is short loops over many states. Those loops
 * do not branch on a state, as a processor cannot predict such a branch. */
typedef struct {
    size_t size, room;
    int key_words, word_count;
    uint64_t **words;
    uint32_t *slots; /* a hash table of the states' numbers */
    int slot_bits;
} States;

/* Some of a list's states, few enough to stay in the cache. */
enum { BATCH = 1024 };
typedef struct {
    size_t size;
    uint32_t states[BATCH];
} Batch;

/* A field of bits in a key, which counts up to a limit. */
typedef struct {
    int word, shift, bits; /* with no bits, there is no tally */
    uint64_t limit;
} Tally;

/* Sets of cells in the rows that lie whole in a profile's first word. */
typedef struct {
    int width, rows;
    uint64_t all, first_col, last_col;
    uint64_t open; /* the cells that may lead out of the window */
} Window;

typedef struct Step Step;

typedef struct {
    const Question *question;
    const Survey *survey;
    int profile_words;
    Tally *tallies; /* the copies of each piece that are laid */
    Tally spare;    /* the cells under pieces whose number is not exact */
    Window window;
    bool seeks_pockets, merges_mirrors;

    Cell cell;        /* where the sweep stands */
    double rows_due;  /* how far it expects to go, for showing progress */
    States moving;    /* the states in which that cell is empty */
    States live;      /* the others, and what the moving ones become */
    uint64_t *change; /* what the shape in hand adds to a key */

    Step *steps; /* only when a tiling is to be shown */
    size_t step_count;
} Sweep;

/* Each of these is explained where it is defined, after main. */
static Survey survey_of(const Question *question);
static bool is_plainly_impossible(const Question *question, const Survey *survey);
static Sweep start_sweep(const Question *question, const Survey *survey, uint64_t digit);
static void end_sweep(Sweep *sweep);
static void take_states(Sweep *sweep, int word, uint64_t bit);
static void fill_batch(Batch *batch, const States *states, size_t first);
static void keep_at_most(Batch *kept, const Batch *batch, const uint64_t *words, uint64_t bits,
                         uint64_t limit);
static uint64_t keep_with_room(Batch *batch, const States *states, Tally tally, uint64_t amount);
static void drop_tiny_pockets(Batch *batch, const Sweep *sweep);
static void find_keys(Batch *found, States *to, const States *from, const Batch *batch,
                      const uint64_t *change);
static void add_counts(States *to, const Batch *found, const States *from, const Batch *batch);
static void add_steps(Sweep *sweep, const Batch *found, const Batch *batch, int node);
static void drop_first_row(const Sweep *sweep, States *states);
static void cover_holes(const Sweep *sweep, States *states, int row);
static void choose_mirror_images(const Sweep *sweep, States *states);
static void print_total(States *states, uint64_t modulus);
static int64_t count_by_recurrence(Sweep *sweep);
static void print_tiling(const Question *question, const Survey *survey);

/* Input and messages. Bad input ends the program. */
static void start(int argc, char **argv, const char *name, const char *help);
static void read_questions(void (*answer)(const Question *));
static void finish(void);
static void report(int status, const char *format, ...); /* any status but 0 ends the program */
static void show_progress(size_t work, double share_done, const char *task);

/* ---- The sweep. ---- */

/* Lays the shape that ends at this node, in a batch of moving states where its cells are empty. */
static void lay_shape(Sweep *sweep, int node, const Batch *fitting)
{
    const int number = sweep->question->tree[node].piece;
    const Piece piece = sweep->question->pieces[number];
    const uint64_t spare_cells = piece.rule == EXACTLY ? 0 : (uint64_t)piece.size;
    const Tally own = sweep->tallies[number], spare = sweep->spare;
    Batch batch, found;
    batch.size = fitting->size;
    memcpy(batch.states, fitting->states, fitting->size * sizeof(uint32_t));
    const uint64_t own_change = keep_with_room(&batch, &sweep->moving, own, 1);
    const uint64_t spare_change = keep_with_room(&batch, &sweep->moving, spare, spare_cells);
    if (sweep->seeks_pockets)
        drop_tiny_pockets(&batch, sweep);
    if (batch.size == 0)
        return;

    sweep->change[own.word] += own_change;
    sweep->change[spare.word] += spare_change;
    find_keys(&found, &sweep->live, &sweep->moving, &batch, sweep->change);
    sweep->change[own.word] -= own_change;
    sweep->change[spare.word] -= spare_change;
    if (sweep->question->shows)
        add_steps(sweep, &found, &batch, node);
    else
        add_counts(&sweep->live, &found, &sweep->moving, &batch);
}

/* Walks down the tree with the states that have every cell on the way empty. */
static void lay_shapes(Sweep *sweep, int node, const Batch *batch)
{
    const Node *const tree = sweep->question->tree;
    const int row = tree[node].cell.row, col = sweep->cell.col + tree[node].cell.col;
    if (col < 0 || col >= sweep->window.width || row >= sweep->survey->depth)
        return;
    const int place = row * sweep->window.width + col, word = place / 64;
    const uint64_t bit = UINT64_C(1) << place % 64;
    Batch fitting;
    keep_at_most(&fitting, batch, sweep->moving.words[word], bit, 0);
    if (fitting.size == 0)
        return;
    sweep->change[word] += bit;
    if (tree[node].piece != NONE)
        lay_shape(sweep, node, &fitting);
    for (int child = tree[node].child; child != NONE; child = tree[child].sibling)
        lay_shapes(sweep, child, &fitting);
    sweep->change[word] -= bit;
}

/* Where the sweep's cell is empty, some shape has to start on it. Other states stay as they are. */
static void cover_cell(Sweep *sweep)
{
    const Cell cell = sweep->cell;
    const double share_done = (cell.row + (double)cell.col / sweep->window.width) / sweep->rows_due;
    const char *const task = sweep->question->shows ? "this try at a tiling" : "the sweep";
    take_states(sweep, cell.col / 64, UINT64_C(1) << cell.col % 64);
    for (size_t first = 0; first < sweep->moving.size; first += BATCH) {
        Batch batch;
        fill_batch(&batch, &sweep->moving, first);
        lay_shapes(sweep, 0, &batch);
        show_progress(batch.size * (size_t)sweep->live.word_count, share_done, task);
    }
}

/* Every profile loses its first row, which is full, and gains a last one. */
static void start_row(Sweep *sweep)
{
    States *const moving = &sweep->moving;
    take_states(sweep, 0, 0);
    sweep->cell.row++;
    sweep->cell.col = 0;
    drop_first_row(sweep, moving);
    cover_holes(sweep, moving, sweep->survey->depth - 1);
    if (sweep->merges_mirrors)
        choose_mirror_images(sweep, moving);
    for (size_t first = 0; first < moving->size; first += BATCH) {
        Batch batch, found;
        fill_batch(&batch, moving, first);
        find_keys(&found, &sweep->live, moving, &batch, sweep->change);
        add_counts(&sweep->live, &found, moving, &batch);
    }
}

static void advance(Sweep *sweep)
{
    cover_cell(sweep);
    sweep->cell.col++;
    if (sweep->cell.col == sweep->window.width)
        start_row(sweep);
}

static bool is_over(const Sweep *sweep)
{
    return (uint64_t)sweep->cell.row == sweep->question->rows || sweep->live.size == 0;
}

static void print_count(const Question *question, const Survey *survey)
{
    Sweep sweep = start_sweep(question, survey, 1);
    const int64_t count = count_by_recurrence(&sweep);
    if (count != NONE) {
        printf("%" PRId64 "\n", count);
    } else {
        while (!is_over(&sweep))
            advance(&sweep);
        print_total(&sweep.live, question->modulus);
    }
    end_sweep(&sweep);
}

static void answer_question(const Question *question)
{
    const Survey survey = survey_of(question);
    if (is_plainly_impossible(question, &survey))
        puts(question->shows ? "none" : "0");
    else if (question->cols > (uint64_t)(MAX_PROFILE / survey.depth))
        report(1, "the profile may have at most %d cells, but it is %" PRIu64 " wide and %d deep",
               MAX_PROFILE, question->cols, survey.depth);
    else if (question->shows)
        print_tiling(question, &survey);
    else
        print_count(question, &survey);
    if (FOR_DRAWING)
        putchar('\n');
}

int main(int argc, char **argv)
{
    start(argc, argv, "polyomino",
          "Counts the tilings of each board, as in: board 6 10 pentominoes once\n"
          "  board H W, board ROW ROW ...  a rectangle, or a drawing in which each . is covered\n"
          "  monominoes ... octominoes     every shape of that size\n"
          "  I3 L3, I4 O4 T4 L4 S4, F5 I5 L5 N5 P5 T5 U5 V5 W5 X5 Y5 Z5   one shape\n"
          "  piece ROW ROW ...             a shape drawn with # among .\n"
          "  once, times N, at-most N      after a shape or a set: how often each is used\n"
          "  one-sided, fixed              after a shape or a set: not flipped; nor turned\n"
          "  modulo M                      M is 1..2147483647; a prime allows a length of 10^18\n"
          "  show                          one tiling in place of the count");
    read_questions(answer_question);
    finish();
    return 0;
}

/* ---- Arithmetic. ---- */

static uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t gcd(uint64_t a, uint64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

static int bit_length(uint64_t n)
{
    return n == 0 ? 0 : 1 + bit_length(n / 2);
}

/* Adds the bits up in pairs, then fours, then bytes. */
static int bit_count(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int)(bits * 0x0101010101010101 >> 56);
}

/* ---- Memory, within its limit, and progress. ---- */

static uint64_t bytes_held;

/* The word before a block holds its size. */
static uint64_t size_of_block(const void *block)
{
    return block ? ((const uint64_t *)block)[-1] : 0;
}

static void release(void *block)
{
    bytes_held -= size_of_block(block);
    if (block)
        free((uint64_t *)block - 1);
}

/* Makes a block hold so many items. It grows by an eighth at least, so that it seldom moves. */
static void *reserve(void *block, size_t count, size_t size)
{
    const uint64_t held = size_of_block(block), needed = (uint64_t)count * size;
    if (block && needed <= held)
        return block;
    const uint64_t bytes = needed > held + held / 8 ? needed : held + held / 8;
    bytes_held += bytes - held;
    if (bytes_held > smaller((uint64_t)MEMORY_MB << 20, SIZE_MAX / 2))
        report(1, "this needs more than the memory limit of %d MB (-DMEMORY_MB)", MEMORY_MB);
    uint64_t *const grown =
        (uint64_t *)realloc(block ? (uint64_t *)block - 1 : NULL, (size_t)bytes + sizeof *grown);
    if (!grown)
        report(1, "the system has no more memory to give, short of the limit of %d MB", MEMORY_MB);
    else
        grown[0] = bytes;
    return grown + 1;
}

static void *allocate(size_t count, size_t size)
{
    void *const block = reserve(NULL, count, size);
    return memset(block, 0, count * size);
}

/* Reading the clock is slow, so it waits until some work has been done. */
static void show_progress(size_t work, double share_done, const char *task)
{
    static size_t unseen_work;
    static clock_t last_shown;
    unseen_work += work;
    if (unseen_work < 10000)
        return;
    unseen_work = 0;
    if (clock() - last_shown >= PROGRESS_SECONDS * CLOCKS_PER_SEC) {
        report(0, "%s is %d%% done", task, (int)(100 * share_done));
        last_shown = clock();
    }
}

/* ---- Shapes, and the board. ---- */

static const Cell sides[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

static Cell shifted(Cell cell, Cell by)
{
    const Cell sum = {cell.row + by.row, cell.col + by.col};
    return sum;
}

static bool is_before(Cell a, Cell b)
{
    return a.row < b.row || (a.row == b.row && a.col < b.col);
}

static bool is_same_cell(Cell a, Cell b)
{
    return a.row == b.row && a.col == b.col;
}

static bool is_nearer(Cell a, Cell b)
{
    if (a.row == b.row && abs(a.col) != abs(b.col))
        return abs(a.col) < abs(b.col);
    return is_before(a, b);
}

static Shape normal_form(const Shape *shape)
{
    Cell first = shape->cells[0];
    for (int i = 1; i < shape->size; i++)
        if (is_before(shape->cells[i], first))
            first = shape->cells[i];
    Shape normal = *shape;
    for (int i = 0; i < shape->size; i++) {
        const Cell cell = {shape->cells[i].row - first.row, shape->cells[i].col - first.col};
        int place = i;
        for (; place > 0 && is_nearer(cell, normal.cells[place - 1]); place--)
            normal.cells[place] = normal.cells[place - 1];
        normal.cells[place] = cell;
    }
    return normal;
}

/* Each sum of these is one of the eight ways to turn or flip a shape. */
enum { FLIP_COLS = 1, FLIP_ROWS = 2, TRANSPOSE = 4, MOTIONS = 8 };

static Shape moved(const Shape *shape, int motion)
{
    Shape image = *shape;
    for (int i = 0; i < shape->size; i++) {
        const int row = motion & FLIP_ROWS ? -shape->cells[i].row : shape->cells[i].row;
        const int col = motion & FLIP_COLS ? -shape->cells[i].col : shape->cells[i].col;
        image.cells[i].row = motion & TRANSPOSE ? col : row;
        image.cells[i].col = motion & TRANSPOSE ? row : col;
    }
    return normal_form(&image);
}

static int child_with(const Node *tree, int node, Cell cell)
{
    int child = tree[node].child;
    while (child != NONE && !is_same_cell(tree[child].cell, cell))
        child = tree[child].sibling;
    return child;
}

/* The piece that has this shape, or NONE. */
static int piece_with(const Node *tree, const Shape *shape)
{
    int node = 0;
    for (int i = 1; i < shape->size && node != NONE; i++)
        node = child_with(tree, node, shape->cells[i]);
    return node == NONE ? NONE : tree[node].piece;
}

static Shape shape_ending_at(const Question *question, int node)
{
    Shape shape = {question->pieces[question->tree[node].piece].size, {{0, 0}}};
    for (int i = shape.size - 1; i > 0; i--) {
        shape.cells[i] = question->tree[node].cell;
        node = question->tree[node].parent;
    }
    return shape;
}

/* Where a cell comes in the reading order of the board as it was given. */
static size_t place_given(const Question *question, uint64_t row, uint64_t col)
{
    if (question->is_transposed)
        return (size_t)(col * question->rows + row);
    return (size_t)(row * question->cols + col);
}

/* All that lies below the board is a hole too. */
static bool is_hole(const Question *question, uint64_t row, uint64_t col)
{
    if (row >= question->rows)
        return true;
    return question->drawing && question->drawing[place_given(question, row, col)] == '#';
}

/* ---- What can be told before any sweep. ---- */

static bool fits_in_board(const Question *question, const Shape *shape)
{
    int left = 0, right = 0;
    for (int i = 0; i < shape->size; i++) {
        left = shape->cells[i].col < left ? shape->cells[i].col : left;
        right = shape->cells[i].col > right ? shape->cells[i].col : right;
    }
    const int bottom = shape->cells[shape->size - 1].row;
    return (uint64_t)bottom < question->rows && (uint64_t)(right - left) < question->cols;
}

/* Bit i of the result says that cell i is reached, once the search has spread from this cell. */
static uint64_t reach(const Shape *shape, int cell, uint64_t reached)
{
    const Cell from = shape->cells[cell];
    reached |= UINT64_C(1) << cell;
    for (int i = 0; i < shape->size; i++) {
        const Cell to = shape->cells[i];
        if (!(reached >> i & 1) && abs(to.row - from.row) + abs(to.col - from.col) == 1)
            reached = reach(shape, i, reached);
    }
    return reached;
}

/* On a chessboard, 1 for a light cell and -1 for a dark one. */
static int colour(int row, int col)
{
    return (row + col) % 2 == 0 ? 1 : -1;
}

static bool is_balanced(const Shape *shape)
{
    int balance = 0;
    for (int i = 0; i < shape->size; i++)
        balance += colour(shape->cells[i].row, shape->cells[i].col);
    return balance == 0;
}

/* Whether the mirror image of a piece's shape can always be laid in its stead. */
static bool has_mirror_image(const Question *question, const Shape *shape, int piece)
{
    const Shape image = moved(shape, FLIP_COLS);
    const int other = piece_with(question->tree, &image);
    if (other == NONE)
        return false;
    const Piece *const pieces = question->pieces;
    return other == piece || (pieces[piece].rule == ANY_NUMBER && pieces[other].rule == ANY_NUMBER);
}

static void survey_shape(Survey *survey, const Question *question, const Shape *shape, int piece)
{
    const int depth = shape->cells[shape->size - 1].row + 1;
    survey->fits[piece] = true;
    survey->depth = depth > survey->depth ? depth : survey->depth;
    survey->smallest = shape->size < survey->smallest ? shape->size : survey->smallest;
    survey->unit = (int)gcd((uint64_t)shape->size, (uint64_t)survey->unit);
    survey->are_connected &= bit_count(reach(shape, 0, 0)) == shape->size;
    survey->are_balanced &= is_balanced(shape);
    survey->is_symmetric &= has_mirror_image(question, shape, piece);
}

static void survey_drawing(Survey *survey, const Question *question)
{
    for (uint64_t row = 0; row < question->rows; row++)
        for (uint64_t col = 0; col < question->cols; col++) {
            const bool is_missing = is_hole(question, row, col);
            survey->area -= is_missing;
            survey->balance += is_missing ? 0 : colour((int)row, (int)col);
            survey->is_symmetric &= is_missing == is_hole(question, row, question->cols - 1 - col);
        }
}

static Survey survey_of(const Question *question)
{
    Survey survey = {{false}, 1, MAX_PIECE, 0, true, true, true, 0, UINT64_MAX, 0};
    if (question->cols <= UINT64_MAX / question->rows)
        survey.area = question->rows * question->cols;
    if (question->drawing)
        survey_drawing(&survey, question);
    for (int node = 0; node < question->node_count; node++) {
        const int piece = question->tree[node].piece;
        if (piece == NONE)
            continue;
        const Shape shape = shape_ending_at(question, node);
        if (fits_in_board(question, &shape))
            survey_shape(&survey, question, &shape, piece);
    }
    for (int i = 0; i < question->piece_count; i++)
        if (question->pieces[i].rule == EXACTLY)
            survey.exact_area += question->pieces[i].copies * (uint64_t)question->pieces[i].size;
    return survey;
}

/* The area that the exact pieces leave has to be one that the others can add up to. */
static bool is_plainly_impossible(const Question *question, const Survey *survey)
{
    uint64_t unit = 0, supply = 0;
    bool is_endless = false;
    for (int i = 0; i < question->piece_count; i++) {
        const Piece piece = question->pieces[i];
        if (piece.rule == EXACTLY && piece.copies > 0 && !survey->fits[i])
            return true;
        if (piece.rule != EXACTLY && survey->fits[i]) {
            unit = gcd((uint64_t)piece.size, unit);
            supply += piece.copies * (uint64_t)piece.size;
            is_endless |= piece.rule == ANY_NUMBER;
        }
    }
    if (survey->area < survey->exact_area || (survey->are_balanced && survey->balance != 0))
        return true;
    if (!is_endless && survey->area - survey->exact_area > supply)
        return true;
    if (unit == 0)
        return false;
    const uint64_t area =
        question->drawing ? survey->area : (question->rows % unit) * (question->cols % unit);
    return area % unit != survey->exact_area % unit;
}

/* ---- Lists of states: filtering them, finding a key, and adding counts. ---- */

/* The analyser cannot follow how far a filter fills a batch.
 * NOLINTBEGIN(clang-analyzer-core.uninitialized.*) */

#define EMPTY UINT32_MAX /* a slot with no state */

/* The next batch of a list, from this state on. */
static void fill_batch(Batch *batch, const States *states, size_t first)
{
    batch->size = (size_t)smaller(BATCH, states->size - first);
    for (size_t i = 0; i < batch->size; i++)
        batch->states[i] = (uint32_t)(first + i);
}

/* Keeps the states for which these bits of the word come to at most the limit. Like the other
 * filters, it writes every state down, and moves on only past those that it keeps. */
static void keep_at_most(Batch *kept, const Batch *batch, const uint64_t *words, uint64_t bits,
                         uint64_t limit)
{
    const size_t size = batch->size;
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        const uint32_t state = batch->states[i];
        kept->states[count] = state;
        count += (words[state] & bits) <= limit;
    }
    kept->size = count;
}

/* Gives every state one more word, which is zero. */
static void add_word(States *states)
{
    const size_t count = (size_t)states->word_count + 1;
    states->words = (uint64_t **)reserve(states->words, count, sizeof(uint64_t *));
    states->words[states->word_count] = (uint64_t *)allocate(states->room, sizeof(uint64_t));
    states->word_count++;
}

/* It has room for one state, whose words are all zero. */
static States no_states(int key_words, int digits)
{
    States states = {0, 1, key_words, 0, NULL, NULL, 0};
    do
        add_word(&states);
    while (states.word_count < key_words + digits);
    return states;
}

static void release_states(States *states)
{
    for (int w = 0; w < states->word_count; w++)
        release(states->words[w]);
    release(states->words);
    release(states->slots);
}

static void make_room(States *states, size_t more)
{
    if (states->size + more <= states->room)
        return;
    states->room = states->size + more;
    for (int w = 0; w < states->word_count; w++)
        states->words[w] = (uint64_t *)reserve(states->words[w], states->room, sizeof(uint64_t));
}

/* Copies a batch to the end of a list that has room. The two lists may be the same one. */
static void append(States *to, const States *from, const Batch *batch)
{
    const size_t size = batch->size;
    for (int w = 0; w < to->word_count; w++) {
        const uint64_t *const source = from->words[w];
        uint64_t *const target = to->words[w] + to->size;
        for (size_t i = 0; i < size; i++)
            target[i] = source[batch->states[i]];
    }
    to->size += size;
}

/* Fibonacci hashing: the top bits of the product choose a slot. */
#define GOLDEN UINT64_C(0x9E3779B97F4A7C15)

/* Folds a key into one word. Nearly every key is one already. */
static inline uint64_t folded(uint64_t *const *words, int key_words, size_t state)
{
    uint64_t key = words[0][state];
    for (int w = 1; w < key_words; w++)
        key = (key ^ key >> 32) * GOLDEN + words[w][state];
    return key;
}

/* Builds the hash table anew, with three slots or more for each state that is expected. */
static void index_states(States *states, size_t expected)
{
    states->slot_bits = bit_length(3 * (uint64_t)expected + 1);
    const size_t last_slot = ((size_t)1 << states->slot_bits) - 1, size = states->size;
    const int shift = 64 - states->slot_bits, key_words = states->key_words;
    uint32_t *const slots = (uint32_t *)reserve(states->slots, last_slot + 1, sizeof *slots);
    memset(slots, 0xFF, (last_slot + 1) * sizeof *slots);
    for (size_t i = 0; i < size; i++) {
        size_t slot = (size_t)(folded(states->words, key_words, i) * GOLDEN >> shift);
        while (slots[slot] != EMPTY)
            slot = (slot + 1) & last_slot;
        slots[slot] = (uint32_t)i;
    }
    states->slots = slots;
}

static bool have_same_key(const States *states, size_t a, size_t b)
{
    for (int w = 0; w < states->key_words; w++)
        if (states->words[w][a] != states->words[w][b])
            return false;
    return true;
}

/* Each key is first written past the end of the list, and an empty slot is read as pointing there.
 * So the search always finds the key, and the list grows if that is where it was found. */
static void find_long_keys(Batch *found, States *to, const States *from, const Batch *batch,
                           const uint64_t *change)
{
    const size_t last_slot = ((size_t)1 << to->slot_bits) - 1;
    const int shift = 64 - to->slot_bits;
    for (size_t i = 0; i < batch->size; i++) {
        const size_t end = to->size;
        for (int w = 0; w < to->key_words; w++)
            to->words[w][end] = from->words[w][batch->states[i]] + change[w];
        size_t slot = (size_t)(folded(to->words, to->key_words, end) * GOLDEN >> shift);
        while (!have_same_key(to, (size_t)smaller(to->slots[slot], end), end))
            slot = (slot + 1) & last_slot;
        to->slots[slot] = (uint32_t)smaller(to->slots[slot], end);
        found->states[i] = to->slots[slot];
        to->size += to->slots[slot] == end;
    }
}

/* The same for keys of one word. Most of the program's time is spent here. */
static void find_short_keys(Batch *found, States *to, const States *from, const Batch *batch,
                            uint64_t change)
{
    const size_t last_slot = ((size_t)1 << to->slot_bits) - 1, size = batch->size;
    const int shift = 64 - to->slot_bits;
    const uint64_t *const old_keys = from->words[0];
    uint64_t *const keys = to->words[0];
    uint32_t *const slots = to->slots;
    size_t end = to->size;
    for (size_t i = 0; i < size; i++) {
        const uint64_t key = old_keys[batch->states[i]] + change;
        keys[end] = key;
        size_t slot = (size_t)(key * GOLDEN >> shift);
        while (keys[smaller(slots[slot], end)] != key)
            slot = (slot + 1) & last_slot;
        const size_t state = (size_t)smaller(slots[slot], end);
        slots[slot] = (uint32_t)state;
        found->states[i] = (uint32_t)state;
        end += state == end;
    }
    to->size = end;
}

/* Looks up each key of the batch, plus the change. A new key joins the list with a count of 0. */
static void find_keys(Batch *found, States *to, const States *from, const Batch *batch,
                      const uint64_t *change)
{
    const size_t old_size = to->size, most = old_size + batch->size;
    make_room(to, batch->size);
    if (2 * (uint64_t)most > UINT64_C(1) << to->slot_bits)
        index_states(to, most);
    found->size = batch->size;
    if (to->key_words == 1)
        find_short_keys(found, to, from, batch, change[0]);
    else
        find_long_keys(found, to, from, batch, change);
    for (int w = to->key_words; w < to->word_count && to->size > old_size; w++)
        memset(to->words[w] + old_size, 0, (to->size - old_size) * sizeof(uint64_t));
}

/* A digit is carried only when its state moves on. Until then it gathers one digit for each shape
 * and column at most, and 2^24 of them fit in 64 bits. */
#define DIGIT_BASE UINT64_C(1000000000000)
#define DIGIT_FORMAT "%012" PRIu64

static void add_counts(States *to, const Batch *found, const States *from, const Batch *batch)
{
    const size_t size = batch->size;
    for (int w = to->key_words; w < to->word_count; w++) {
        const uint64_t *const source = from->words[w];
        uint64_t *const target = to->words[w];
        for (size_t i = 0; i < size; i++)
            target[found->states[i]] += source[batch->states[i]];
    }
}

/* Brings each digit below the modulus, or else the base. Exact counts grow a digit when needed. */
static void carry(States *states, uint64_t modulus)
{
    const size_t size = states->size;
    for (int w = states->key_words; w < states->word_count; w++) {
        uint64_t *const digits = states->words[w];
        for (size_t i = 0; i < size; i++)
            if (modulus != 0) {
                digits[i] %= modulus;
            } else if (digits[i] >= DIGIT_BASE) {
                if (w + 1 == states->word_count)
                    add_word(states);
                states->words[w + 1][i] += digits[i] / DIGIT_BASE;
                digits[i] %= DIGIT_BASE;
            }
    }
}

/* The states at the end differ only in their tallies. Adds them all to the first, and prints it. */
static void print_total(States *states, uint64_t modulus)
{
    if (states->size == 0) {
        puts("0");
        return;
    }
    while (states->size > 1) {
        const size_t half = states->size / 2, rest = states->size - half;
        for (int w = states->key_words; w < states->word_count; w++)
            for (size_t i = 0; i < half; i++)
                states->words[w][i] += states->words[w][rest + i];
        states->size = rest;
        carry(states, modulus);
    }
    carry(states, modulus);
    int top = states->word_count - 1;
    while (top > states->key_words && states->words[top][0] == 0)
        top--;
    printf("%" PRIu64, states->words[top][0]);
    for (int w = top - 1; w >= states->key_words; w--)
        printf(DIGIT_FORMAT, states->words[w][0]);
    putchar('\n');
}

/* ---- Tallies, for the pieces that are limited. ---- */

/* Puts a tally after the last one, in the same word if there is room. */
static Tally next_tally(Tally last, uint64_t limit)
{
    Tally tally = {last.word, last.shift + last.bits, bit_length(limit | 1), limit};
    if (tally.shift + tally.bits > 64) {
        tally.word++;
        tally.shift = 0;
    }
    return tally;
}

/* Gives the words of a key. An exact number needs only an upper limit: once the other pieces are
 * held to the spare area, a full board has every copy. */
static int lay_out_tallies(Sweep *sweep)
{
    const Question *const question = sweep->question;
    const int cells = sweep->window.width * sweep->survey->depth;
    Tally last = {(cells - 1) / 64, 0, (cells - 1) % 64 + 1, 0};
    bool has_inexact = false;
    sweep->tallies = (Tally *)allocate((size_t)question->piece_count, sizeof(Tally));
    for (int i = 0; i < question->piece_count; i++) {
        has_inexact |= question->pieces[i].rule != EXACTLY;
        if (question->pieces[i].rule != ANY_NUMBER) {
            last = next_tally(last, question->pieces[i].copies);
            sweep->tallies[i] = last;
        }
    }
    if (has_inexact && sweep->survey->exact_area > 0) {
        last = next_tally(last, sweep->survey->area - sweep->survey->exact_area);
        sweep->spare = last;
    }
    return last.word + 1;
}

/* Keeps the states whose tally has room for the amount. Gives what it adds to the tally's word. */
static uint64_t keep_with_room(Batch *batch, const States *states, Tally tally, uint64_t amount)
{
    if (tally.bits == 0)
        return 0;
    const uint64_t field = ((UINT64_C(1) << tally.bits) - 1) << tally.shift;
    if (amount > tally.limit)
        batch->size = 0;
    keep_at_most(batch, batch, states->words[tally.word], field,
                 (tally.limit - amount) << tally.shift);
    return amount << tally.shift;
}

/* ---- Profiles. ---- */

static Window window_of(int width, int depth)
{
    Window window = {width, depth < 64 / width ? depth : 64 / width, 0, 0, 0, 0};
    for (int i = 0; i < window.rows * width; i++) {
        const uint64_t cell = UINT64_C(1) << i;
        window.all |= cell;
        window.first_col |= i % width == 0 ? cell : 0;
        window.last_col |= i % width == width - 1 ? cell : 0;
        window.open |= i / width == window.rows - 1 ? cell : 0;
    }
    return window;
}

/* Marks the holes in one row of every profile as covered. */
static void cover_holes(const Sweep *sweep, States *states, int row)
{
    const Question *const question = sweep->question;
    for (uint64_t col = 0; col < question->cols; col++) {
        const uint64_t bit = (uint64_t)row * question->cols + col;
        if (is_hole(question, (uint64_t)sweep->cell.row + (uint64_t)row, col))
            for (size_t i = 0; i < states->size; i++)
                states->words[bit / 64][i] |= UINT64_C(1) << bit % 64;
    }
}

/* The bits of a key's word that are cells, and not tallies. */
static uint64_t cell_bits(const Sweep *sweep, int word)
{
    const int cells = sweep->window.width * sweep->survey->depth - 64 * word;
    if (cells <= 0)
        return 0;
    return cells < 64 ? (UINT64_C(1) << cells) - 1 : UINT64_MAX;
}

/* Shifts each profile down by a row, as one long number. */
static void drop_first_row(const Sweep *sweep, States *states)
{
    const int skipped = sweep->window.width / 64, shift = sweep->window.width % 64;
    for (int w = 0; w < sweep->profile_words; w++) {
        const int low = w + skipped, high = low + 1;
        const uint64_t low_bits = cell_bits(sweep, low), high_bits = cell_bits(sweep, high);
        const uint64_t tally_bits = ~cell_bits(sweep, w);
        for (size_t i = 0; i < states->size; i++) {
            uint64_t word = states->words[w][i] & tally_bits;
            if (low_bits != 0)
                word |= (states->words[low][i] & low_bits) >> shift;
            if (high_bits != 0 && shift > 0)
                word |= (states->words[high][i] & high_bits) << (64 - shift);
            states->words[w][i] = word;
        }
    }
}

/* At the start of a row of a symmetric question, a profile and its mirror image have equally many
 * ways to finish. So the smaller of the two stands for both, and nearly half the states go. */
static void choose_mirror_images(const Sweep *sweep, States *states)
{
    const Window window = sweep->window;
    uint64_t *const keys = states->words[0];
    for (size_t i = 0; i < states->size; i++) {
        uint64_t image = 0;
        for (int col = 0; col < window.width; col++)
            image = image << 1 | (keys[i] >> col & window.first_col);
        keys[i] = smaller(keys[i], image | (keys[i] & ~window.all));
    }
}

/* ---- Pockets: regions that are walled in. One that no pieces can fill dooms its state. ---- */

/* Pieces below these sizes leave too few pockets to repay the quick search for tiny ones, or the
 * slow flood that finds the rest. */
enum { TINY_FROM = 4, FLOOD_FROM = 7 };

/* The window on the sweep's row. Its last row is open for as long as the board goes on below. */
static Window window_now(const Sweep *sweep)
{
    Window window = sweep->window;
    if ((uint64_t)sweep->cell.row + (uint64_t)window.rows >= sweep->question->rows)
        window.open = 0;
    return window;
}

static inline uint64_t neighbours(const Window *window, uint64_t cells)
{
    return (cells & ~window->last_col) << 1 | (cells & ~window->first_col) >> 1 |
           cells << window->width | cells >> window->width;
}

/* The empty cells that are walled in, alone or in twos. In any larger region, each cell has two
 * empty neighbours, or is next to one that has. */
static inline uint64_t tiny_pockets(const Window *window, uint64_t profile)
{
    const uint64_t empty = ~profile & window->all;
    const uint64_t left = (empty & ~window->last_col) << 1;
    const uint64_t right = (empty & ~window->first_col) >> 1;
    const uint64_t above = empty << window->width, below = empty >> window->width;
    const uint64_t with_two = ((left | right) & (above | below)) | (left & right) | (above & below);
    const uint64_t roomy = empty & (with_two | window->open);
    return empty & ~(roomy | neighbours(window, roomy));
}

/* The empty cells that can be reached from the seeds. */
static inline uint64_t flood(const Window *window, uint64_t seeds, uint64_t empty)
{
    uint64_t before = 0;
    while (seeds != before) {
        before = seeds;
        seeds |= neighbours(window, seeds) & empty;
    }
    return seeds;
}

/* Whether a region is walled in whose area is no multiple of the unit. */
static bool has_uneven_pocket(const Window *window, uint64_t profile, int unit)
{
    uint64_t empty = ~profile & window->all;
    empty -= flood(window, empty & window->open, empty);
    while (empty != 0) {
        const uint64_t first_cell = empty & ~(empty - 1);
        const uint64_t pocket = flood(window, first_cell, empty);
        if (bit_count(pocket) % unit != 0)
            return true;
        empty -= pocket;
    }
    return false;
}

/* Drops the states in which the shape in hand would leave a tiny pocket. The middle loop runs an
 * even number of times, which lets a compiler do two at once. */
static void drop_tiny_pockets(Batch *batch, const Sweep *sweep)
{
    const Window window = window_now(sweep);
    const size_t size = batch->size;
    uint64_t cells[BATCH + 1];
    for (size_t i = 0; i < size; i++)
        cells[i] = sweep->moving.words[0][batch->states[i]] + sweep->change[0];
    cells[size] = 0;
    for (size_t i = 0; i < (size + 1) / 2 * 2; i++)
        cells[i] = tiny_pockets(&window, cells[i]);
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        batch->states[count] = batch->states[i];
        count += cells[i] == 0;
    }
    batch->size = count;
}

static void drop_uneven_pockets(Batch *batch, const Sweep *sweep)
{
    const Window window = window_now(sweep);
    const uint64_t *const profiles = sweep->live.words[0];
    size_t count = 0;
    for (size_t i = 0; i < batch->size; i++) {
        const uint32_t state = batch->states[i];
        batch->states[count] = state;
        count += !has_uneven_pocket(&window, profiles[state], sweep->survey->unit);
    }
    batch->size = count;
}

/* NOLINTEND(clang-analyzer-core.uninitialized.*) */

/* ---- Setting up a sweep, and taking the states that move. ---- */

/* The only state has nothing laid, and its one digit is as given. */
static Sweep start_sweep(const Question *question, const Survey *survey, uint64_t digit)
{
    Sweep sweep;
    memset(&sweep, 0, sizeof sweep);
    sweep.question = question;
    sweep.survey = survey;
    sweep.profile_words = ((int)question->cols * survey->depth + 63) / 64;
    sweep.window = window_of((int)question->cols, survey->depth);
    sweep.seeks_pockets =
        survey->are_connected && survey->smallest >= TINY_FROM && sweep.window.rows > 1;
    sweep.merges_mirrors = survey->is_symmetric && sweep.profile_words == 1 && !question->shows;
    sweep.rows_due = (double)question->rows;

    const int key_words = lay_out_tallies(&sweep);
    sweep.change = (uint64_t *)allocate((size_t)key_words, sizeof(uint64_t));
    sweep.moving = no_states(key_words, 1);
    sweep.live = no_states(key_words, 1);
    sweep.live.size = 1;
    sweep.live.words[key_words][0] = digit;
    for (int row = 0; row < survey->depth; row++)
        cover_holes(&sweep, &sweep.live, row);
    return sweep;
}

static void end_sweep(Sweep *sweep)
{
    release_states(&sweep->live);
    release_states(&sweep->moving);
    release(sweep->tallies);
    release(sweep->change);
    release(sweep->steps);
}

/* The live states in which this bit is clear, or all if it is 0, become the moving ones. */
static void take_states(Sweep *sweep, int word, uint64_t bit)
{
    States *const live = &sweep->live, *const moving = &sweep->moving;
    const size_t size = live->size;
    live->size = 0;
    moving->size = 0;
    for (size_t first = 0; first < size; first += BATCH) {
        const size_t end = (size_t)smaller(first + BATCH, size);
        Batch staying, leaving;
        size_t stay = 0;
        for (size_t i = first; i < end; i++) {
            staying.states[stay] = (uint32_t)i;
            leaving.states[i - first - stay] = (uint32_t)i;
            stay += (live->words[word][i] & bit) != 0;
        }
        staying.size = stay;
        leaving.size = end - first - stay;
        if (sweep->seeks_pockets && sweep->survey->unit >= FLOOD_FROM)
            drop_uneven_pockets(&leaving, sweep);
        make_room(moving, leaving.size);
        append(moving, live, &leaving);
        append(live, live, &staying);
    }
    if (!sweep->question->shows)
        carry(moving, sweep->question->modulus);
    while (live->word_count < moving->word_count)
        add_word(live);
    index_states(live, size);
}

/* ---- Long rectangles modulo a prime, by the linear recurrence that their counts obey. ---- */

static bool is_prime(uint64_t n)
{
    for (uint64_t divisor = 2; divisor * divisor <= n; divisor++)
        if (n % divisor == 0)
            return false;
    return n > 1;
}

/* By Fermat's little theorem. */
static uint64_t inverse(uint64_t value, uint64_t prime)
{
    uint64_t power = 1;
    for (uint64_t exponent = prime - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            power = power * value % prime;
        value = value * value % prime;
    }
    return power;
}

/* c[i] goes with x^i, for i below the size. */
typedef struct {
    int size;
    uint32_t *c;
} Poly;

static Poly zero_poly(int size)
{
    const Poly poly = {size, (uint32_t *)allocate((size_t)size, sizeof(uint32_t))};
    return poly;
}

/* The coefficient of x^n in a b. The products' halves are summed apart, so nothing overflows. */
static uint32_t product_at(Poly a, Poly b, int n, uint64_t prime)
{
    uint64_t low = 0, high = 0;
    for (int i = n < b.size ? 0 : n - b.size + 1; i <= n && i < a.size; i++) {
        const uint64_t product = (uint64_t)a.c[i] * b.c[n - i];
        low += product & UINT32_MAX;
        high += product >> 32;
    }
    return (uint32_t)(((high % prime << 32) + low) % prime);
}

/* Berlekamp and Massey: the shortest q with q(0) = 1 for which q times the terms has no power of x
 * from q.size - 1 on. Where q misses a term, a multiple of an older q cancels the error. */
static Poly shortest_recurrence(Poly terms, uint64_t prime)
{
    Poly q = zero_poly(terms.size + 1), older = zero_poly(terms.size + 1);
    uint32_t *const before = (uint32_t *)allocate((size_t)terms.size + 1, sizeof(uint32_t));
    q.size = older.size = 1;
    q.c[0] = older.c[0] = 1;
    uint64_t per_older_error = 1;
    int older_miss = -1;
    for (int n = 0; n < terms.size; n++) {
        const uint64_t error = product_at(q, terms, n, prime);
        show_progress((size_t)q.size, (double)n / terms.size, "the recurrence");
        if (error == 0)
            continue;
        const uint64_t factor = (prime - error) * per_older_error % prime;
        const int shift = n - older_miss, size = q.size, needed = shift + older.size;
        memcpy(before, q.c, (size_t)size * sizeof(uint32_t));
        for (int i = 0; i < older.size; i++)
            q.c[shift + i] = (uint32_t)((q.c[shift + i] + factor * older.c[i]) % prime);
        if (needed > size) {
            q.size = needed;
            older.size = size;
            memcpy(older.c, before, (size_t)size * sizeof(uint32_t));
            per_older_error = inverse(error, prime);
            older_miss = n;
        }
    }
    release(before);
    release(older.c);
    return q;
}

/* Replaces a by the even or the odd coefficients of a b, where b is no longer than a. */
static Poly halved_product(Poly a, Poly b, int parity, uint64_t prime)
{
    const Poly half = zero_poly(a.size);
    for (int i = 0; i < half.size; i++)
        half.c[i] = product_at(a, b, 2 * i + parity, prime);
    release(a.c);
    return half;
}

/* Term n, by Bostan and Mori's halving. The terms are the series p(x) / q(x). Multiply above and
 * below by q(-x). That leaves only even powers below, so only those of n's parity matter above. */
static uint64_t far_term(Poly terms, uint64_t n, uint64_t prime)
{
    Poly q = shortest_recurrence(terms, prime), p = zero_poly(q.size);
    const Poly q_of_minus_x = zero_poly(q.size);
    const int bits = bit_length(n);
    for (int i = 0; i < q.size - 1; i++)
        p.c[i] = product_at(q, terms, i, prime);
    for (int bit = 0; bit < bits; bit++) {
        for (int i = 0; i < q.size; i++)
            q_of_minus_x.c[i] = i % 2 ? (uint32_t)((prime - q.c[i]) % prime) : q.c[i];
        p = halved_product(p, q_of_minus_x, (int)(n >> bit & 1), prime);
        q = halved_product(q, q_of_minus_x, 0, prime);
        show_progress((size_t)q.size * (size_t)q.size, (double)bit / bits, "the halving");
    }
    const uint64_t term = p.c[0];
    release(p.c);
    release(q.c);
    release(q_of_minus_x.c);
    return term;
}

/* At the start of a row, the tilings of the rows above: the count of the empty profile. */
static uint32_t flat_count(const States *states, uint64_t prime)
{
    for (size_t i = 0; i < states->size; i++) {
        uint64_t covered = 0;
        for (int w = 0; w < states->key_words; w++)
            covered |= states->words[w][i];
        if (covered == 0)
            return (uint32_t)(states->words[states->key_words][i] % prime);
    }
    return 0;
}

static void include_keys(States *seen, const Sweep *sweep)
{
    for (size_t first = 0; first < sweep->live.size; first += BATCH) {
        Batch batch, found;
        fill_batch(&batch, &sweep->live, first);
        find_keys(&found, seen, &sweep->live, &batch, sweep->change);
    }
}

/* Sweeps until the counts so far prove all later ones, and gives them. Each row applies the same
 * matrix to the states between two rows. If there are S of those, a recurrence of length S holds,
 * and 2 S terms determine it. And S is known by then: among 2 S rows, one starts with no state that
 * is new, after which none can come. Gives no terms if the profile first meets the bottom, or if S
 * is too large. */
static Poly sweep_for_terms(Sweep *sweep)
{
    const Question *const question = sweep->question;
    const uint64_t rows_alike = question->rows - (uint64_t)sweep->survey->depth;
    States seen = no_states(sweep->live.key_words, 0);
    Poly terms = zero_poly(0);
    include_keys(&seen, sweep);
    while ((size_t)terms.size < 2 * seen.size && seen.size <= MAX_EDGE_STATES &&
           (uint64_t)terms.size < rows_alike) {
        terms.c = (uint32_t *)reserve(terms.c, (size_t)terms.size + 1, sizeof(uint32_t));
        terms.c[terms.size] = flat_count(&sweep->live, question->modulus);
        terms.size++;
        sweep->rows_due = (double)smaller(2 * seen.size, question->rows);
        while (sweep->cell.row < terms.size)
            advance(sweep);
        include_keys(&seen, sweep);
    }
    if ((size_t)terms.size < 2 * seen.size)
        terms.size = 0;
    release_states(&seen);
    sweep->rows_due = (double)question->rows;
    return terms;
}

static bool obeys_recurrence(const Question *question)
{
    for (int i = 0; i < question->piece_count; i++)
        if (question->pieces[i].rule != ANY_NUMBER)
            return false;
    return !question->drawing && is_prime(question->modulus);
}

/* The count, or NONE if the sweep has to go on to the end from where this leaves it. */
static int64_t count_by_recurrence(Sweep *sweep)
{
    const Question *const question = sweep->question;
    const bool is_too_long = question->rows > MAX_SWEPT;
    if (!obeys_recurrence(question)) {
        if (is_too_long)
            report(1, "a board longer than %d needs a prime modulus, and no limit on any piece",
                   MAX_SWEPT);
        return NONE;
    }
    const Poly terms = sweep_for_terms(sweep);
    if (terms.size == 0 && is_too_long)
        report(1, "a board longer than %d may have at most %d states between two rows", MAX_SWEPT,
               MAX_EDGE_STATES);
    int64_t count = NONE;
    if (terms.size > 0)
        count = (int64_t)far_term(terms, question->rows, question->modulus);
    release(terms.c);
    return count;
}

/* ---- One tiling, by a sweep that keeps only a few states. ---- */

/* When a tiling is to be shown, a state holds the number of its last step in place of a count. */
struct Step {
    uint32_t previous; /* step 0 is the start, and lays nothing */
    int node;          /* where the shape ends in the tree */
    Cell start;
    int32_t outline; /* by how much the steps so far have lengthened the empty region's outline */
};

/* The cell is given from where the sweep stands. */
static bool is_covered(const Sweep *sweep, const States *states, size_t state, Cell cell)
{
    const int row = sweep->cell.row + cell.row, col = sweep->cell.col + cell.col;
    if (cell.row < 0 || col < 0 || col >= sweep->window.width)
        return true;
    if (cell.row >= sweep->survey->depth)
        return is_hole(sweep->question, (uint64_t)row, (uint64_t)col);
    const int place = cell.row * sweep->window.width + col;
    return states->words[place / 64][state] >> place % 64 & 1;
}

/* A side of the shape joins the outline if it faces a cell that stays empty, and leaves it if it
 * faces one that was covered before. */
static int outline_change(const Sweep *sweep, size_t before, size_t after, int node)
{
    const Node *const tree = sweep->question->tree;
    int change = 0;
    for (; node != NONE; node = tree[node].parent)
        for (int side = 0; side < 4; side++) {
            const Cell beside = shifted(tree[node].cell, sides[side]);
            change += !is_covered(sweep, &sweep->live, after, beside);
            change -= is_covered(sweep, &sweep->moving, before, beside);
        }
    return change;
}

/* Each state that is new remembers how it was reached. */
static void add_steps(Sweep *sweep, const Batch *found, const Batch *batch, int node)
{
    const uint64_t *const from = sweep->moving.words[sweep->moving.key_words];
    uint64_t *const to = sweep->live.words[sweep->live.key_words];
    sweep->steps = (Step *)reserve(sweep->steps, sweep->step_count + batch->size, sizeof(Step));
    for (size_t i = 0; i < batch->size; i++) {
        const size_t before = batch->states[i], after = found->states[i];
        if (to[after] != 0)
            continue;
        Step next = {(uint32_t)from[before], node, sweep->cell, sweep->steps[from[before]].outline};
        next.outline += outline_change(sweep, before, after, node);
        sweep->steps[sweep->step_count] = next;
        to[after] = sweep->step_count;
        sweep->step_count++;
    }
}

/* The lower, the sooner a state is kept: by its outline if that counts, and then as if by lot. */
static int64_t rank_of(const Sweep *sweep, size_t state, bool prefers_smooth)
{
    const uint64_t last = sweep->live.words[sweep->live.key_words][state];
    const int64_t outline = prefers_smooth ? sweep->steps[last].outline : 0;
    return outline * (INT64_C(1) << 32) + (int64_t)(last * GOLDEN >> 32);
}

static int compare_ranks(const void *a, const void *b)
{
    const int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void keep_best(Sweep *sweep, size_t wanted, bool prefers_smooth)
{
    States *const live = &sweep->live;
    int64_t *const ranks = (int64_t *)allocate(live->size, sizeof(int64_t));
    for (size_t i = 0; i < live->size; i++)
        ranks[i] = rank_of(sweep, i, prefers_smooth);
    qsort(ranks, live->size, sizeof *ranks, compare_ranks);
    size_t kept = 0;
    for (size_t i = 0; i < live->size; i++)
        if (rank_of(sweep, i, prefers_smooth) <= ranks[wanted - 1]) {
            for (int w = 0; w < live->word_count; w++)
                live->words[w][kept] = live->words[w][i];
            kept++;
        }
    live->size = kept;
    release(ranks);
}

/* Follows the first state's steps back, and numbers the pieces in reading order. */
static void print_steps(const Sweep *sweep)
{
    const Question *const question = sweep->question;
    const size_t cells = (size_t)(question->rows * question->cols);
    const uint64_t row_length = question->is_transposed ? question->rows : question->cols;
    uint32_t *const owners = (uint32_t *)allocate(cells, sizeof(uint32_t));
    uint32_t *const numbers = (uint32_t *)allocate(cells + 1, sizeof(uint32_t));
    uint32_t pieces = 0, numbered = 0;
    uint64_t last = sweep->live.words[sweep->live.key_words][0];
    for (; last != 0; last = sweep->steps[last].previous) {
        const Cell first = sweep->steps[last].start;
        const Shape shape = shape_ending_at(question, sweep->steps[last].node);
        pieces++;
        for (int i = 0; i < shape.size; i++) {
            const Cell cell = shifted(first, shape.cells[i]);
            owners[place_given(question, (uint64_t)cell.row, (uint64_t)cell.col)] = pieces;
        }
    }
    for (size_t i = 0; i < cells; i++) {
        if (owners[i] != 0 && numbers[owners[i]] == 0) {
            numbered++;
            numbers[owners[i]] = numbered;
        }
        printf("%" PRIu32 "%c", numbers[owners[i]], (i + 1) % row_length == 0 ? '\n' : ' ');
    }
    release(owners);
    release(numbers);
}

/* Tries again and again, with twice the states. Smooth ones are the easiest to go on from, but they
 * put the awkward pieces off to the end, so every other try goes by lot alone. Only a sweep that
 * dropped no state can show that there is no tiling. */
static void print_tiling(const Question *question, const Survey *survey)
{
    if (question->rows > MAX_DRAWN / question->cols)
        report(1, "a board to show may have at most %d cells", MAX_DRAWN);
    bool is_settled = false;
    for (int tries = 0; !is_settled; tries++) {
        const size_t wanted = (size_t)1 << tries;
        Sweep sweep = start_sweep(question, survey, 0);
        sweep.steps = (Step *)allocate(1, sizeof(Step));
        sweep.step_count = 1;
        bool has_dropped = false;
        while (!is_over(&sweep)) {
            if (sweep.live.size > wanted) {
                keep_best(&sweep, wanted, tries % 2 == 0);
                has_dropped = true;
            }
            advance(&sweep);
        }
        is_settled = sweep.live.size > 0 || !has_dropped;
        if (sweep.live.size > 0)
            print_steps(&sweep);
        else if (is_settled)
            puts("none");
        end_sweep(&sweep);
    }
}

/* ---- Reader: checked whole numbers from text, however it was saved. ---- */

static const char *program;
static int (*read_byte)(void) = getchar;
static int32_t utf16;         /* the two bytes of a UTF-16 byte-order mark, once one is met */
static int32_t current = ' '; /* the next character to look at, or EOF */
static uint64_t line = 1;     /* where it stands */

static void check_output(bool flush)
{
    if ((flush && fflush(stdout) != 0) || ferror(stdout)) {
        fprintf(stderr, "%s: cannot write the output\n", program);
        exit(1);
    }
}

/* Prints the answers so far, then a message. Any status but 0 ends the program. */
static void report(int status, const char *format, ...)
{
    check_output(true);
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: line %" PRIu64 ": ", program, line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    if (status != 0)
        exit(status);
}

/* The characters beyond ASCII that a paste or an editor leaves in a file. Each is its bytes,
 * taken as one number: first as in UTF-16, then as in UTF-8. */
enum {
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    WIDE_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
    LITTLE_ENDIAN_MARK = 0xFFFE,
    UTF8_NO_BREAK_SPACE = 0xC2A0,
    UTF8_ZERO_WIDTH_SPACE = 0xE2808B,
    UTF8_WIDE_SPACE = 0xE38080,
    UTF8_BYTE_ORDER_MARK = 0xEFBBBF,
    UTF8_FIRST_OF_THREE = 0xE0, /* a character of three bytes starts with this one, or higher */
    CTRL_Z = 0x1A
};

/* How many more bytes make up the character that starts with this one. */
static int bytes_after(int32_t first)
{
    if (first == EOF)
        return 0;
    if (utf16 || first == UTF8_NO_BREAK_SPACE >> 8 || first >= BYTE_ORDER_MARK >> 8)
        return 1;
    return first >= UTF8_FIRST_OF_THREE ? 2 : 0;
}

static inline int32_t read_character(void)
{
    int32_t c = read_byte();
    for (int more = bytes_after(c); more > 0; more--)
        c = c << 8 | (read_byte() & 0xFF);
    if (!utf16 && (c == BYTE_ORDER_MARK || c == LITTLE_ENDIAN_MARK))
        utf16 = c;
    if (utf16 == LITTLE_ENDIAN_MARK && c != EOF)
        c = (c & 0xFF) << 8 | c >> 8;
    return c;
}

static bool is_invisible(int32_t c)
{
    return c == BYTE_ORDER_MARK || c == UTF8_BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE ||
           c == UTF8_ZERO_WIDTH_SPACE;
}

/* The ASCII that a character is read as. An odd one becomes ?, which is safe in a message. */
static int32_t as_ascii(int32_t c)
{
    if ((c >= ' ' && c <= '~') || (c >= '\t' && c <= '\r') || c == EOF)
        return c;
    if (c == CTRL_Z || c == NO_BREAK_SPACE || c == WIDE_SPACE)
        return ' ';
    if (!utf16 && (c == UTF8_NO_BREAK_SPACE || c == UTF8_WIDE_SPACE))
        return ' ';
    return '?';
}

/* A line ends in LF, CRLF or a lone CR. */
static inline bool ends_line(int32_t c, int32_t next)
{
    return c == '\n' || (c == '\r' && next != '\n');
}

/* Moves on by one visible character. */
static void step(void)
{
    int32_t next;
    do
        next = read_character();
    while (next > '~' && is_invisible(next));
    if (ends_line(current, next))
        line++;
    if (next == EOF && ferror(stdin))
        report(1, "cannot read the input");
    current = as_ascii(next);
}

/* Skips blanks. Gives the first character of the next word, or 0 if there is none. */
static int32_t next_word(bool on_this_line)
{
    while (current != EOF && current <= ' ' &&
           !(on_this_line && (current == '\n' || current == '\r')))
        step();
    return current > ' ' ? current : 0;
}

static uint64_t read_number(const char *name, uint64_t min, uint64_t max, const char *if_too_large)
{
    const int32_t first = next_word(false);
    if (!first)
        report(1, "the input ends before %s", name);
    char word[33] = ""; /* with at most 8 leading zeros, a full word is too large */
    const size_t sign = first == '+';
    for (size_t length = 0; current > ' ' && length < sizeof word - 1; step()) {
        const bool is_spare_zero =
            length == sign + 8 && current == '0' && memcmp(word + sign, "00000000", 8) == 0;
        if (!is_spare_zero)
            word[length++] = (char)current;
    }
    char *rest;
    const uint64_t value = strtoull(word, &rest, 10);
    const char *const cut = current > ' ' ? "..." : "";
    if (*rest != '\0')
        report(1, "%s must be a whole number, got %s%s", name, word, cut);
    if (first == '-' || value < min || value > max)
        report(1, "%s must be %" PRIu64 "..%" PRIu64 ", got %s%s%s", name, min, max, word, cut,
               first != '-' && value > max ? if_too_large : "");
    return value;
}

static void start(int argc, char **argv, const char *name, const char *help)
{
    program = name;
    if (argc > 1) {
        const bool asked = strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "--help") == 0;
        fprintf(asked ? stdout : stderr, "usage: %s < input\n%s\nCtrl-D ends typed input.\n", name,
                help);
        check_output(true);
        exit(asked ? 0 : 2);
    }
}

/* Extra data is only a warning, since a judge takes a nonzero status for a crash. */
static void finish(void)
{
    check_output(true);
    if (next_word(false))
        report(0, "warning: ignoring data after the last case");
}

/* ---- End of the reader. ---- */

/* ---- The pieces of a question. ---- */

/* What the words after a shape or a set ask for. */
typedef struct {
    Rule rule;
    uint64_t copies;
    unsigned motions; /* bit m is set if motion m is allowed */
    int first_piece;  /* the pieces before it came from earlier words */
} Options;

/* A turn is an even number of flips. */
enum {
    FIXED = 1 << 0,
    ONE_SIDED = FIXED | 1 << (FLIP_COLS + FLIP_ROWS) | 1 << (TRANSPOSE + FLIP_COLS) |
                1 << (TRANSPOSE + FLIP_ROWS),
    TWO_SIDED = (1 << MOTIONS) - 1
};

static int add_node(Question *question, int parent, Cell cell)
{
    const int node = question->node_count;
    const Node leaf = {cell, parent, NONE, NONE, NONE};
    question->node_count++;
    question->tree = (Node *)reserve(question->tree, (size_t)node + 1, sizeof(Node));
    question->tree[node] = leaf;
    if (parent != NONE) {
        question->tree[node].sibling = question->tree[parent].child;
        question->tree[parent].child = node;
    }
    return node;
}

/* Gives the node where the shape ends, and adds those that the tree lacks. */
static int add_path(Question *question, const Shape *shape)
{
    int node = 0;
    for (int i = 1; i < shape->size; i++) {
        const int child = child_with(question->tree, node, shape->cells[i]);
        node = child == NONE ? add_node(question, node, shape->cells[i]) : child;
    }
    return node;
}

/* Makes a piece of a shape and its images, unless its own set has done so already. */
static void add_piece(Question *question, const Shape *given, Options options)
{
    const Shape shape = moved(given, question->is_transposed ? TRANSPOSE : 0);
    const int piece = question->piece_count;
    if (piece_with(question->tree, &shape) >= options.first_piece)
        return;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (!(options.motions >> motion & 1))
            continue;
        const Shape image = moved(&shape, motion);
        const int node = add_path(question, &image), owner = question->tree[node].piece;
        if (owner != NONE && owner != piece)
            report(1, "a shape of %d cells is given twice, perhaps turned or flipped", shape.size);
        question->shape_count += owner == NONE;
        question->tree[node].piece = piece;
    }
    if (question->shape_count > MAX_SHAPES)
        report(1, "the pieces may have at most %d shapes, turned and flipped", MAX_SHAPES);
    const Piece added = {shape.size, options.rule, options.copies};
    question->piece_count++;
    question->pieces = (Piece *)reserve(question->pieces, (size_t)piece + 1, sizeof(Piece));
    question->pieces[piece] = added;
}

static bool has_cell(const Shape *shape, Cell cell)
{
    for (int i = 0; i < shape->size; i++)
        if (is_same_cell(shape->cells[i], cell))
            return true;
    return false;
}

/* Redelmeier's search, which meets each polyomino once. It lists the cells that have come next to
 * the shape, and takes them in the order of that list, from `next` on. */
static void add_polyominoes(Question *question, Options options, int size, Shape *shape,
                            Shape *listed, int next)
{
    if (shape->size == size) {
        add_piece(question, shape, options);
        return;
    }
    const int listed_before = listed->size;
    for (int i = next; i < listed_before; i++) {
        const Cell cell = listed->cells[i];
        for (int side = 0; side < 4; side++) {
            const Cell beside = shifted(cell, sides[side]);
            if (is_before(listed->cells[0], beside) && !has_cell(listed, beside))
                listed->cells[listed->size++] = beside;
        }
        shape->cells[shape->size++] = cell;
        add_polyominoes(question, options, size, shape, listed, i + 1);
        shape->size--;
        listed->size = listed_before;
    }
}

/* ---- The words of a question. ---- */

static const char *const set_names[] = {"monominoes",  "dominoes",   "trominoes",   "tetrominoes",
                                        "pentominoes", "hexominoes", "heptominoes", "octominoes"};

/* Each stands as its letter does. */
static const char *const named_shapes[][2] = {
    {"I3", "# # #"},       {"L3", "#. ##"},       {"I4", "# # # #"},     {"O4", "## ##"},
    {"T4", "### .#."},     {"L4", "#. #. ##"},    {"S4", ".## ##."},     {"F5", ".## ##. .#."},
    {"I5", "# # # # #"},   {"L5", "#. #. #. ##"}, {"N5", ".# .# ## #."}, {"P5", "## ## #."},
    {"T5", "### .#. .#."}, {"U5", "#.# ###"},     {"V5", "#.. #.. ###"}, {"W5", "#.. ##. .##"},
    {"X5", ".#. ### .#."}, {"Y5", ".# ## .# .#"}, {"Z5", "##. .#. .##"}};

/* It is empty at the end of the input, and cut short if it is longer than any that we know. */
typedef struct {
    char text[24];
    uint64_t line;
} Word;

static Word read_word(void)
{
    next_word(false);
    Word word = {"", line};
    for (size_t length = 0; current > ' ' && length < sizeof word.text - 1; length++) {
        word.text[length] = (char)current;
        step();
    }
    return word;
}

static bool is_word(const Word *word, const char *name)
{
    size_t i = 0;
    while (name[i] != '\0' && tolower(name[i]) == tolower(word->text[i]))
        i++;
    return name[i] == '\0' && word->text[i] == '\0';
}

static bool is_option(const Word *word)
{
    return is_word(word, "once") || is_word(word, "times") || is_word(word, "at-most") ||
           is_word(word, "one-sided") || is_word(word, "fixed");
}

static bool is_row_next(void)
{
    const int32_t first = next_word(false);
    return first == '#' || first == '.';
}

typedef struct {
    size_t rows, cols;
    char *cells;
} Drawing;

static Drawing read_drawing(void)
{
    Drawing drawing = {0, 0, NULL};
    size_t size = 0, lines = 0;
    uint64_t last_line = 0;
    while (is_row_next()) {
        lines += line != last_line;
        last_line = line;
        for (; current > ' '; step()) {
            if (current != '#' && current != '.')
                report(1, "a row of a drawing has only # and ., got %c", (char)current);
            if (size == MAX_DRAWN)
                report(1, "a drawing may have at most %d cells", MAX_DRAWN);
            drawing.cells = (char *)reserve(drawing.cells, size + 1, 1);
            drawing.cells[size++] = (char)current;
        }
        const size_t length = size - drawing.rows * drawing.cols;
        if (drawing.rows > 0 && length != drawing.cols)
            report(1, "the drawing is ragged: its first row has length %d, and row %d has %d",
                   (int)drawing.cols, (int)drawing.rows + 1, (int)length);
        drawing.cols = length;
        drawing.rows++;
    }
    if (drawing.cols == 1 && lines > 1 && lines < drawing.rows)
        report(0, "warning: the drawing above is one column, as a space ends a row");
    return drawing;
}

static void read_board(Question *question)
{
    const Drawing drawing = read_drawing();
    const uint64_t rows = drawing.cells ? drawing.rows : read_number("H", 1, MAX_SIDE, "");
    const uint64_t cols = drawing.cells ? drawing.cols : read_number("W", 1, MAX_SIDE, "");
    question->drawing = drawing.cells;
    question->is_transposed = cols > rows;
    question->rows = cols > rows ? cols : rows;
    question->cols = cols > rows ? rows : cols;
}

/* The shape that follows the word `piece`. */
static Shape read_shape(const Word *word)
{
    const Drawing drawing = read_drawing();
    const uint64_t line_reached = line;
    Shape shape = {0, {{0, 0}}};
    line = word->line;
    for (size_t i = 0; i < drawing.rows * drawing.cols; i++) {
        const Cell cell = {(int)(i / drawing.cols), (int)(i % drawing.cols)};
        if (drawing.cells[i] == '.')
            continue;
        if (shape.size == MAX_PIECE)
            report(1, "a piece may have at most %d cells", MAX_PIECE);
        shape.cells[shape.size++] = cell;
    }
    if (shape.size == 0)
        report(1, "the piece is empty; draw it in rows of # and ., with # for its cells");
    line = line_reached;
    release(drawing.cells);
    return shape;
}

/* It has no cells if the word is not a shape's name. */
static Shape shape_named(const Word *word)
{
    const char *rows = "";
    for (size_t i = 0; i < sizeof named_shapes / sizeof *named_shapes; i++)
        if (is_word(word, named_shapes[i][0]))
            rows = named_shapes[i][1];
    Shape shape = {0, {{0, 0}}};
    const int stride = (int)strcspn(rows, " ") + 1;
    for (int i = 0; rows[i] != '\0'; i++) {
        const Cell cell = {i / stride, i % stride};
        if (rows[i] == '#')
            shape.cells[shape.size++] = cell;
    }
    return shape;
}

/* The size of the shapes in a set, or 0 if the word is not a set's name. */
static int set_named(const Word *word)
{
    for (size_t i = 0; i < sizeof set_names / sizeof *set_names; i++)
        if (is_word(word, set_names[i]))
            return (int)i + 1;
    return 0;
}

static Options with_option(Options options, const Word *word)
{
    if (is_word(word, "one-sided") || is_word(word, "fixed")) {
        if (options.motions != TWO_SIDED)
            report(1, "a shape takes only one of one-sided and fixed");
        options.motions = is_word(word, "fixed") ? FIXED : ONE_SIDED;
    } else {
        if (options.rule != ANY_NUMBER)
            report(1, "a shape takes only one of once, times and at-most");
        options.rule = is_word(word, "at-most") ? AT_MOST : EXACTLY;
        options.copies = is_word(word, "once") ? 1 : read_number("N", 0, MAX_COPIES, "");
    }
    return options;
}

/* Reads a shape or a set that starts with this word, and its options. Gives the word after them. */
static Word read_pieces(Question *question, const Word *first)
{
    const int set_size = set_named(first);
    Shape shape = is_word(first, "piece") ? read_shape(first) : shape_named(first);
    if (is_option(first))
        report(1, "%s has to follow a shape or a set", first->text);
    if (strpbrk(first->text, "#."))
        report(1, "%s is out of place; rows have only # and ., and come right after board or piece",
               first->text);
    if (shape.size == 0 && set_size == 0)
        report(1, "unknown word %s; --help lists the words", first->text);
    Options options = {ANY_NUMBER, 0, TWO_SIDED, question->piece_count};
    Word word = read_word();
    for (; is_option(&word); word = read_word())
        options = with_option(options, &word);

    line = first->line;
    Shape listed = {1, {{0, 0}}};
    if (set_size > 0)
        add_polyominoes(question, options, set_size, &shape, &listed, 0);
    else
        add_piece(question, &shape, options);
    line = word.line;
    return word;
}

/* Reads what follows the word `board`. Gives the next such word, or the empty one. */
static Word read_question(Question *question)
{
    const Cell origin = {0, 0};
    memset(question, 0, sizeof *question);
    question->first_line = line;
    question->shows = FOR_DRAWING;
    add_node(question, NONE, origin);
    read_board(question);
    Word word = read_word();
    while (word.text[0] != '\0' && !is_word(&word, "board")) {
        if (is_word(&word, "show")) {
            question->shows = true;
            word = read_word();
        } else if (is_word(&word, "modulo")) {
            if (question->modulus != 0)
                report(1, "modulo is given twice");
            question->modulus = read_number("M", 1, INT32_MAX, "");
            word = read_word();
        } else {
            word = read_pieces(question, &word);
        }
    }
    return word;
}

/* The reader has gone past a question by the time that it is answered. So `line` is set back for
 * that while, here as for a piece, and a message names the line where it began. */
static void read_questions(void (*answer)(const Question *))
{
    Word word = read_word();
    if (word.text[0] == '\0')
        report(1, "the input ends before the word board");
    if (!is_word(&word, "board"))
        report(1, "a question starts with the word board, got %s", word.text);
    while (word.text[0] != '\0') {
        Question question;
        word = read_question(&question);
        line = question.first_line;
        if (question.piece_count == 0)
            report(1, "the board has no pieces");
        answer(&question);
        check_output(true);
        line = word.line;
        release(question.drawing);
        release(question.pieces);
        release(question.tree);
    }
}
