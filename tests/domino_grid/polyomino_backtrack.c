/* polyomino_backtrack SEED QUESTIONS FOLDER: makes up questions, and answers them by laying every
 * tiling and looking at its images. It knows no lemma of Burnside's. It prints the questions, and
 * writes their answers to FOLDER/want, and their tilings to FOLDER/tilings.
 * polyomino_backtrack show|list FOLDER: reads what polyomino prints for the questions with that
 * word added and no range, and prints any fault in it. */
#include "polyomino_questions.h"
#include <stdlib.h>

enum { MAX_CELLS = 120, MAX_PLACEMENTS = 4000, MAX_TILINGS = 1500, EFFORT = 150000 };
enum { FREE = 0, GAP = -1, NO_CELL = -1 };

typedef struct {
    int piece, size, cells[MAX_SIZE];
} Placement;

/* The open cells are numbered in reading order. */
typedef struct {
    const Puzzle *puzzle;
    int cols; /* of the puzzle's, as far as this board goes */
    int cells, row[MAX_CELLS], col[MAX_CELLS], number[SIDE][SIDE];
    bool keeps_board[MOTIONS], keeps_question[MOTIONS];
    int image[MOTIONS][MAX_CELLS];
    int starts[MAX_CELLS]; /* how many placements have each cell as their first */
    Placement placement[MAX_CELLS][MAX_PLACEMENTS];

    int owner[MAX_CELLS], used[MAX_SHAPES];
    long effort;
    int fewest_gaps, found, classes;
    uint64_t prints[MAX_TILINGS]; /* a fingerprint of each tiling */
    uint64_t class_prints[MAX_TILINGS];
} Work;

/* The cells' images under a motion about the centre of their box. False if one is no cell. */
static bool find_images(Work *work, int motion)
{
    int left = SIDE;
    int right = 0;
    for (int i = 0; i < work->cells; i++) {
        left = work->col[i] < left ? work->col[i] : left;
        right = work->col[i] > right ? work->col[i] : right;
    }
    for (int i = 0; i < work->cells; i++) {
        const int rows_sum = work->row[0] + work->row[work->cells - 1];
        const int y = 2 * work->row[i] - rows_sum;
        const int x = 2 * work->col[i] - left - right;
        const int r = motions[motion].a * y + motions[motion].b * x + rows_sum;
        const int c = motions[motion].c * y + motions[motion].d * x + left + right;
        if (r < 0 || c < 0 || r % 2 || c % 2 || r / 2 >= SIDE || c / 2 >= SIDE)
            return false;
        work->image[motion][i] = work->number[r / 2][c / 2];
        if (work->image[motion][i] == NO_CELL)
            return false;
    }
    return true;
}

static Shape image_of(Shape shape, int motion)
{
    Shape image = 0;
    for (int i = 0; i < 64; i++) {
        const int y = 2 * (i / 8) - 7;
        const int x = 2 * (i % 8) - 7;
        if (shape >> i & 1)
            image |= cell_at((motions[motion].a * y + motions[motion].b * x + 7) / 2,
                             (motions[motion].c * y + motions[motion].d * x + 7) / 2);
    }
    return in_corner(image);
}

static bool keeps_pieces(const Puzzle *puzzle, int motion)
{
    int last_image = -1;
    for (int i = 0; i < puzzle->stamps; i++) {
        const int piece = puzzle->stamp[i].piece;
        const int image = piece_of(puzzle, image_of(puzzle->stamp[i].shape, motion));
        if (image < 0 || puzzle->least[image] != puzzle->least[piece] ||
            puzzle->most[image] != puzzle->most[piece])
            return false;
        const bool is_same_piece = i > 0 && puzzle->stamp[i - 1].piece == piece;
        if (is_same_piece && image != last_image && puzzle->most[piece] != NO_LIMIT)
            return false;
        last_image = image;
    }
    return true;
}

static void add_placement(Work *work, const Stamp *stamp, int on)
{
    const Puzzle *const puzzle = work->puzzle;
    Placement placement = {stamp->piece, stamp->size, {0}};
    int first = on;
    for (int i = 0; i < stamp->size; i++) {
        int row = work->row[on] + stamp->row[i];
        int col = work->col[on] + stamp->col[i];
        row = puzzle->joined == 2 ? row % puzzle->rows : row;
        col = puzzle->joined > 0 ? (col + 8 * work->cols) % work->cols : col;
        if (row >= SIDE || col < 0 || col >= SIDE || work->number[row][col] == NO_CELL)
            return;
        placement.cells[i] = work->number[row][col];
        first = placement.cells[i] < first ? placement.cells[i] : first;
        for (int j = 0; j < i; j++)
            if (placement.cells[j] == placement.cells[i])
                return;
    }
    if (work->starts[first] == MAX_PLACEMENTS) {
        work->effort = 0;
        return;
    }
    work->placement[first][work->starts[first]] = placement;
    work->starts[first]++;
}

/* Of the pieces' numbers, given anew in reading order, when the cells are read in this order. */
static uint64_t fingerprint(const int *owners, const int *order, int cells)
{
    int numbers[MAX_CELLS + 1] = {0};
    int last = 0;
    uint64_t print = 0;
    for (int i = 0; i < cells; i++) {
        const int owner = owners[order[i]];
        if (owner != GAP && numbers[owner] == 0) {
            last++;
            numbers[owner] = last;
        }
        print = (print ^ print >> 29) * 0xBF58476D1CE4E5B9 +
                (owner == GAP ? 999U : (unsigned)numbers[owner]);
    }
    return print;
}

static void take_tiling(Work *work, int gaps)
{
    const Puzzle *const puzzle = work->puzzle;
    for (int i = 0; i < puzzle->pieces; i++)
        if (work->used[i] < puzzle->least[i])
            return;
    const uint64_t print = fingerprint(work->owner, work->image[MOTIONS - 1], work->cells);
    uint64_t class_print = print;
    for (int motion = 0; motion < MOTIONS; motion++) {
        if (!work->keeps_board[motion])
            continue;
        const uint64_t image = fingerprint(work->owner, work->image[motion], work->cells);
        if (image == print ? puzzle->asymmetric[motion] : puzzle->symmetric[motion])
            return;
        if (work->keeps_question[motion] && image < class_print)
            class_print = image;
    }
    if (gaps < work->fewest_gaps) {
        work->fewest_gaps = gaps;
        work->found = work->classes = 0;
    }
    if (work->found == MAX_TILINGS) {
        work->effort = 0;
        return;
    }
    work->prints[work->found] = print;
    work->class_prints[work->found] = class_print;
    work->found++;
    work->classes += class_print == print;
}

static void paint(Work *work, const Placement *placement, int owner)
{
    for (int i = 0; i < placement->size; i++)
        work->owner[placement->cells[i]] = owner;
    work->used[placement->piece] += owner == FREE ? -1 : 1;
}

static bool fits(const Work *work, const Placement *placement)
{
    for (int i = 0; i < placement->size; i++)
        if (work->owner[placement->cells[i]] != FREE)
            return false;
    return work->used[placement->piece] < work->puzzle->most[placement->piece];
}

static void lay_from(Work *work, int cell, int gaps)
{
    while (cell < work->cells && work->owner[cell] != FREE)
        cell++;
    work->effort -= cell < work->cells ? work->starts[cell] + 5 : 20;
    if (cell == work->cells) {
        take_tiling(work, gaps);
        return;
    }
    for (int i = 0; i < work->starts[cell] && work->effort > 0; i++)
        if (fits(work, &work->placement[cell][i])) {
            paint(work, &work->placement[cell][i], cell + 1);
            lay_from(work, cell + 1, gaps);
            paint(work, &work->placement[cell][i], FREE);
        }
    if (work->puzzle->packs && gaps < work->fewest_gaps && work->effort > 0) {
        work->owner[cell] = GAP;
        lay_from(work, cell + 1, gaps + 1);
        work->owner[cell] = FREE;
    }
}

static bool list_cells(Work *work)
{
    memset(work->number, NO_CELL, sizeof work->number);
    work->cells = 0;
    for (int row = 0; row < work->puzzle->rows; row++)
        for (int col = 0; col < work->cols; col++) {
            if (!work->puzzle->is_open[row][col])
                continue;
            if (work->cells == MAX_CELLS)
                return false;
            work->row[work->cells] = row;
            work->col[work->cells] = col;
            work->number[row][col] = work->cells;
            work->cells++;
        }
    return work->cells > 0 || work->cols == 0;
}

/* On the puzzle's first columns. False if the question is faulty, or takes too long. */
static bool solve(Work *work, const Puzzle *puzzle, int cols)
{
    work->puzzle = puzzle;
    work->cols = cols;
    work->effort = EFFORT + 200L * puzzle->stamps;
    bool is_sound = list_cells(work);
    for (int motion = 0; motion < MOTIONS && is_sound; motion++) {
        const bool is_kept = find_images(work, motion);
        work->keeps_board[motion] = is_kept;
        work->keeps_question[motion] =
            is_kept && puzzle->is_distinct && keeps_pieces(puzzle, motion);
        is_sound = is_kept || !(puzzle->symmetric[motion] || puzzle->asymmetric[motion]);
    }
    if (!is_sound)
        return false;
    memset(work->starts, 0, sizeof work->starts);
    for (int cell = 0; cell < work->cells; cell++)
        for (int i = 0; i < puzzle->stamps; i++)
            add_placement(work, &puzzle->stamp[i], cell);
    work->fewest_gaps = MAX_CELLS + 1;
    work->found = work->classes = 0;
    lay_from(work, 0, 0);
    return work->effort > 0;
}

/* Writes a line for each length. False if one of them cannot be solved. */
static bool write_answer(Work *work, const Puzzle *puzzle, char *text)
{
    for (int cols = puzzle->is_range ? 0 : puzzle->cols; cols <= puzzle->cols; cols++) {
        const bool is_solved = solve(work, puzzle, cols);
        if (!is_solved)
            return false;
        if (puzzle->is_range)
            text += sprintf(text, "%d ", cols);
        if (puzzle->packs)
            text += sprintf(text, "%d ", work->found > 0 ? work->cells - work->fewest_gaps : 0);
        text += sprintf(text, "%d\n",
                        puzzle->modulus ? work->classes % puzzle->modulus : work->classes);
    }
    return true;
}

static FILE *open_in(const char *folder, const char *name, const char *mode)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *const file = fopen(path, mode);
    if (!file)
        exit(2);
    return file;
}

/* All that checking a picture needs. The fingerprints follow it in the file. */
typedef struct {
    int rows, cols, found, classes;
    bool is_open[SIDE][SIDE];
} Record;

static void ask(uint64_t seed, int questions, const char *folder)
{
    static Puzzle puzzle;
    static Work work;
    FILE *const want = open_in(folder, "want", "w");
    FILE *const tilings = open_in(folder, "tilings", "wb");
    while (questions > 0) {
        char text[400];
        const bool is_made = make_puzzle(&puzzle, &seed);
        const bool is_solved = is_made && write_answer(&work, &puzzle, text);
        const int odds = work.found > 1 ? 1 : 12; /* most should have several tilings */
        const int lot = below(&seed, odds);
        if (!is_solved || lot > 0)
            continue;
        print_board(&puzzle);
        print_words(&puzzle);
        putchar('\n');
        fputs(text, want);
        Record record = {puzzle.rows, puzzle.cols, work.found, work.classes, {{false}}};
        memcpy(record.is_open, puzzle.is_open, sizeof record.is_open);
        fwrite(&record, sizeof record, 1, tilings);
        fwrite(work.prints, sizeof(uint64_t), (size_t)work.found, tilings);
        fwrite(work.class_prints, sizeof(uint64_t), (size_t)work.found, tilings);
        questions--;
    }
    fclose(want);
    fclose(tilings);
}

/* Gives its fingerprint, or 0 if it is not laid out and numbered as a picture should be. */
static uint64_t read_picture(const Record *record)
{
    int owners[MAX_CELLS];
    int order[MAX_CELLS];
    int cells = 0;
    int last = 0;
    for (int i = 0; i < record->rows * record->cols; i++) {
        char word[8];
        char after;
        const int words = scanf("%7[0-9.]%c", word, &after);
        if (words != 2 || after != ((i + 1) % record->cols ? ' ' : '\n'))
            return 0;
        const int owner = word[0] == '.' ? GAP : atoi(word);
        if (owner > last + 1 || (owner != 0) != record->is_open[i / record->cols][i % record->cols])
            return 0;
        last = owner > last ? owner : last;
        owners[cells] = owner;
        order[cells] = cells;
        cells += owner != 0;
    }
    return fingerprint(owners, order, cells);
}

static bool reads_line(const char *wanted)
{
    char line[8] = "";
    return fgets(line, sizeof line, stdin) && strcmp(line, wanted) == 0;
}

/* A picture strikes off its class. Without distinct that is one tiling, even where several on a
 * torus look the same. */
static const char *fault_in(const Record *record, uint64_t *prints, bool is_list)
{
    const uint64_t *const class_prints = prints + record->found;
    if (record->found == 0)
        return reads_line("none\n") ? NULL : "expected none";
    for (int left = is_list ? record->classes : 1; left > 0; left--) {
        const uint64_t print = read_picture(record);
        int i = 0;
        while (i < record->found && prints[i] != print)
            i++;
        if (print == 0 || i == record->found)
            return "a picture is not of a tiling that is still to come";
        prints[i] = 0;
        for (int j = 0; j < record->found && record->classes < record->found; j++)
            prints[j] = class_prints[j] == class_prints[i] ? 0 : prints[j];
        if (is_list && !reads_line("\n"))
            return "expected a blank line";
    }
    return NULL;
}

static int check(const char *folder, bool is_list)
{
    static uint64_t prints[2 * MAX_TILINGS];
    FILE *const tilings = open_in(folder, "tilings", "rb");
    const char *fault = NULL;
    int question = 0;
    for (Record record; !fault && fread(&record, sizeof record, 1, tilings) == 1; question++) {
        const size_t count = 2 * (size_t)record.found;
        const size_t got = fread(prints, sizeof *prints, count, tilings);
        fault = got == count ? fault_in(&record, prints, is_list) : "the tilings are cut short";
    }
    fclose(tilings);
    if (!fault && (question == 0 || getchar() != EOF))
        fault = "expected the end";
    if (fault)
        printf("question %d: %s\n", question, fault);
    return fault != NULL;
}

int main(int argc, char **argv)
{
    if (argc == 3)
        return check(argv[2], strcmp(argv[1], "list") == 0);
    if (argc != 4)
        return 2;
    ask(strtoull(argv[1], NULL, 10), atoi(argv[2]), argv[3]);
    return 0;
}
