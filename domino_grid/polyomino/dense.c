#include "dense.h"
#include "memory.h"
#include "message.h"
#include "states.h"

enum { MAX_ARRAY_BITS = 30 };

/* A count is at most the product of the ways at each cell. */
static uint64_t most_digits(const Cover *cover)
{
    const uint64_t bits_per_cell = (uint64_t)bit_length((uint64_t)cover->puzzle.pieces->pose_count);
    return cover->puzzle.modulus != 0 ? 1 : survey_of(&cover->puzzle).area * bits_per_cell / 59 + 2;
}

uint64_t states_for_array(const Cover *cover)
{
    if (cover->keys.words > 1 || has_limits(cover->puzzle.pieces) ||
        cover->profile_bits > MAX_ARRAY_BITS)
        return UNLIMITED;
    const uint64_t profiles = bit(cover->profile_bits);
    const uint64_t bytes = profiles * sizeof(uint64_t);
    return most_digits(cover) < MEMORY_LIMIT / 2 / bytes ? profiles / 64 : UNLIMITED;
}

/* No count ever moves. A position's bit of the index is the position modulo the profile's bits.
 * When a bit passes on to a later position, what meant covered comes to mean empty. */
typedef struct {
    uint64_t base;
    int digits;
    uint64_t **planes; /* a digit of every count in each; if they are exact, one more for carries */
    uint64_t empty;    /* the index of the empty profile */
    uint64_t used;     /* the bits in which a profile with a count may differ from it */
} Array;

/* The indices that have all the fixed bits, and any of the free ones. */
typedef struct {
    uint64_t fixed, free;
} Indices;

static Indices profiles_without(const Array *array, uint64_t cells)
{
    const uint64_t free = array->used & ~cells;
    return (Indices){array->empty & ~free, free};
}

/* The next subset of the free bits, and 0 after the last. */
static inline uint64_t next_subset(uint64_t subset, uint64_t free)
{
    return (subset - free) & free;
}

/* The carries go to the next plane, if there is one. Says whether there were any. */
static inline bool add_plane(uint64_t *plane, uint64_t *carries, Indices from, uint64_t cells,
                             uint64_t base)
{
    uint64_t any_carry = 0;
    uint64_t subset = 0;
    do {
        const uint64_t index = subset | from.fixed;
        const uint64_t sum = plane[index ^ cells] + plane[index];
        const uint64_t carry = sum >= base;
        plane[index ^ cells] = carry ? sum - base : sum;
        if (carries) {
            carries[index ^ cells] += carry;
            any_carry |= carry;
        }
        subset = next_subset(subset, from.free);
    } while (subset != 0);
    return any_carry;
}

/* Every way covers the position's cell, so none adds to a count that another has yet to read. */
static void lay_way(Array *array, const Cover *cover, uint64_t cells)
{
    const Indices from = profiles_without(array, cells);
    if (cover->puzzle.modulus != 0) {
        add_plane(array->planes[0], NULL, from, cells, array->base);
        return;
    }
    bool has_carried = false;
    for (int i = 0; i < array->digits; i++)
        has_carried = add_plane(array->planes[i], array->planes[i + 1], from, cells, array->base);
    if (has_carried) {
        array->digits++;
        array->planes[array->digits] = allocate((size_t)bit(cover->profile_bits), sizeof(uint64_t));
    }
}

/* The profiles in which the cell is still empty are of no more use. */
static void leave_cell(Array *array, uint64_t cell)
{
    const Indices spent = profiles_without(array, cell);
    for (int i = 0; i < array->digits; i++) {
        uint64_t *const plane = array->planes[i];
        uint64_t subset = 0;
        do {
            plane[subset | spent.fixed] = 0;
            subset = next_subset(subset, spent.free);
        } while (subset != 0);
    }
    array->empty ^= cell;
}

static void cover_cell(Array *array, const Cover *cover, const Site *site, int shift)
{
    const int bits = cover->profile_bits;
    uint64_t reached = 0;
    for (int way = 1; way < site->count; way++) {
        const uint64_t change = site->changes[way];
        const uint64_t cells = (change << shift | change >> (bits - shift)) & low_bits(bits);
        lay_way(array, cover, cells);
        reached |= cells;
    }
    leave_cell(array, bit(shift));
    array->used = (array->used | reached) & ~bit(shift);
}

Number count_in_array(const Cover *cover)
{
    const bool is_exact = cover->puzzle.modulus == 0;
    Array array = {.base = is_exact ? COUNT_BASE : cover->puzzle.modulus, .digits = 1};
    array.planes = allocate((size_t)most_digits(cover) + 1, sizeof(uint64_t *));
    for (int i = 0; i < 1 + is_exact; i++)
        array.planes[i] = allocate((size_t)bit(cover->profile_bits), sizeof(uint64_t));
    array.planes[0][0] = array.base > 1;
    Site site = {0};
    for (int64_t position = 0; position < cover->positions; position++) {
        load_site(cover, position, &site);
        if (!(site.no_cells & 1))
            cover_cell(&array, cover, &site, (int)(position % cover->profile_bits));
        show_progress((size_t)array.digits * (size_t)bit(bit_count(array.used)) / 8 + 1,
                      (double)position / (double)cover->positions, "the sweep");
    }
    uint64_t *const digits = allocate((size_t)array.digits, sizeof(uint64_t));
    for (int i = 0; i < array.digits; i++)
        digits[i] = array.planes[i][array.empty];
    const Number count = number_from_count(digits, array.digits);
    for (int i = 0; i <= array.digits; i++)
        release(array.planes[i]);
    release(array.planes);
    release(digits);
    release_site(&site);
    return count;
}
