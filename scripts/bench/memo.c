/* memo H W SIZE [once]: the tilings of H x W by every polyomino of that size, modulo 2^64.
 * It is the usual method, as a baseline for polyomino: cover the first empty cell, and keep the
 * count for each set of covered cells in a hash table with chains. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = 256, MAX_SIZE = 7, MAX_SHAPES = 760, WORDS = MAX_CELLS / 64 + 1 };

/* Bit 8 * row + col is a cell. It touches the top and the left of this box. */
typedef uint64_t Shape;

/* The covered cells, and in the last word the pieces that are used up. */
typedef struct {
    uint64_t words[WORDS];
} Set;

typedef struct Entry {
    Set covered;
    uint64_t tilings;
    struct Entry *next;
} Entry;

typedef struct {
    int cells;
    int counts[MAX_CELLS]; /* of the placements that start on each cell */
    Set placements[MAX_CELLS][MAX_SHAPES];
    Entry **chains;
    size_t chain_count, entries;
} Memo;

static void *checked(void *block)
{
    if (!block)
        exit(1);
    return block;
}

static Shape in_corner(Shape shape)
{
    while ((shape & 0xFF) == 0)
        shape >>= 8;
    while ((shape & 0x0101010101010101) == 0)
        shape >>= 1;
    return shape;
}

/* Four turns, a flip and three more turns give all eight images. */
static Shape next_image(Shape shape, int step)
{
    Shape image = 0;
    for (int i = 0; i < 64; i++)
        image |= (shape >> i & 1) << (8 * (i % 8) + (step == 3 ? i / 8 : 7 - i / 8));
    return in_corner(image);
}

typedef struct {
    int count, pieces;
    Shape shapes[MAX_SHAPES];
    int piece[MAX_SHAPES];
} Shapes;

static bool has_shape(const Shapes *all, Shape shape)
{
    for (int i = 0; i < all->count; i++)
        if (all->shapes[i] == shape)
            return true;
    return false;
}

static void add_piece(Shapes *all, Shape shape)
{
    if (has_shape(all, shape))
        return;
    for (int step = 0; step < 8; step++) {
        if (!has_shape(all, shape)) {
            all->shapes[all->count] = shape;
            all->piece[all->count] = all->pieces;
            all->count++;
        }
        shape = next_image(shape, step);
    }
    all->pieces++;
}

/* Each smaller shape, with a cell added to the right or below. */
static Shapes polyominoes(int size)
{
    Shapes all = {0};
    if (size == 1) {
        add_piece(&all, 1);
        return all;
    }
    const Shapes smaller = polyominoes(size - 1);
    for (int i = 0; i < smaller.count; i++) {
        const Shape shape = smaller.shapes[i];
        for (Shape cell = 1; cell != 0; cell <<= 1)
            if ((shape << 1 | shape << 8) & ~shape & cell)
                add_piece(&all, shape | cell);
    }
    return all;
}

/* With the corner of its box on this cell. */
static void add_placement(Memo *memo, int cols, int corner, Shape shape, uint64_t used)
{
    Set set = {.words[WORDS - 1] = used};
    int first = 0;
    for (int i = 63; i >= 0; i--) {
        if (!(shape >> i & 1))
            continue;
        first = corner + i / 8 * cols + i % 8;
        if (corner % cols + i % 8 >= cols || first >= memo->cells)
            return;
        set.words[first / 64] |= UINT64_C(1) << first % 64;
    }
    memo->placements[first][memo->counts[first]] = set;
    memo->counts[first]++;
}

static Entry **chain_of(const Memo *memo, const Set *set)
{
    uint64_t hash = 0;
    for (int w = 0; w < WORDS; w++)
        hash = (hash ^ hash >> 32 ^ set->words[w]) * 0x9E3779B97F4A7C15;
    return &memo->chains[(hash >> 32) % memo->chain_count];
}

static void add_entry(Memo *memo, Entry *entry)
{
    Entry **const chain = chain_of(memo, &entry->covered);
    entry->next = *chain;
    *chain = entry;
}

static void double_chains(Memo *memo)
{
    Entry **const old = memo->chains;
    const size_t old_count = memo->chain_count;
    memo->chain_count = 2 * old_count + 1;
    memo->chains = checked(calloc(memo->chain_count, sizeof(Entry *)));
    for (size_t i = 0; i < old_count; i++)
        while (old[i]) {
            Entry *const entry = old[i];
            old[i] = entry->next;
            add_entry(memo, entry);
        }
    free(old);
}

static uint64_t tilings(Memo *memo, int cell, const Set *covered)
{
    while (cell < memo->cells && covered->words[cell / 64] >> cell % 64 & 1)
        cell++;
    if (cell == memo->cells)
        return 1;
    for (const Entry *entry = *chain_of(memo, covered); entry; entry = entry->next)
        if (memcmp(&entry->covered, covered, sizeof *covered) == 0)
            return entry->tilings;
    uint64_t count = 0;
    for (int i = 0; i < memo->counts[cell]; i++) {
        Set next;
        uint64_t overlap = 0;
        for (int w = 0; w < WORDS; w++) {
            overlap |= covered->words[w] & memo->placements[cell][i].words[w];
            next.words[w] = covered->words[w] | memo->placements[cell][i].words[w];
        }
        if (overlap == 0)
            count += tilings(memo, cell + 1, &next);
    }
    memo->entries++;
    if (memo->entries > memo->chain_count)
        double_chains(memo);
    Entry *const entry = checked(malloc(sizeof *entry));
    *entry = (Entry){*covered, count, NULL};
    add_entry(memo, entry);
    return count;
}

int main(int argc, char **argv)
{
    static Memo memo;
    if (argc < 4)
        return 2;
    const int height = atoi(argv[1]);
    const int width = atoi(argv[2]);
    const int size = atoi(argv[3]);
    const bool is_once = argc > 4;
    memo.cells = height * width;
    if (height < 1 || width < 1 || memo.cells > MAX_CELLS || size < 1 || size > MAX_SIZE - is_once)
        return 2;
    const Shapes all = polyominoes(size);
    for (int corner = 0; corner < memo.cells; corner++)
        for (int i = 0; i < all.count; i++)
            add_placement(&memo, height < width ? height : width, corner, all.shapes[i],
                          is_once ? UINT64_C(1) << all.piece[i] : 0);
    double_chains(&memo);
    printf("%" PRIu64 "\n", tilings(&memo, 0, &(Set){{0}}));
    return 0;
}
