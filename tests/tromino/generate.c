/* Real counts come from the recursion. The closed form only aims the near misses; whether one
 * has a hole is for the reference to say. */
#include "../lib/generate.h"
#include "recursion.h"

#define MAX_COUNT 1000000000000000000
enum { MAX_CASES = 1000000, EVERY_HOLE_K = 6, EVERY_OFFSET_K = 4 };

/* Held back, because a file starts with how many there are. */
static struct {
    int k;
    Counts v;
} cases[MAX_CASES];
static int held;

/* Drops counts that are out of range, as the wrapped negative ones are. */
static void add(int k, Counts v)
{
    for (int kind = 0; kind < 4; kind++)
        if (v.of[kind] > MAX_COUNT)
            return;
    cases[held].k = k;
    cases[held++].v = v;
}

static void write_cases(void)
{
    fprintf(file, "%d\n", held);
    for (int i = 0; i < held; i++) {
        const uint64_t *const v = cases[i].v.of;
        fprintf(file, "%d %" PRIu64 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", cases[i].k, v[0],
                v[1], v[2], v[3]);
    }
    held = 0;
}

static uint32_t random_place(int k)
{
    return (uint32_t)random_between(0, (UINT64_C(1) << k) - 1);
}

static void add_random_hole(int k)
{
    const uint32_t x = random_place(k);
    add(k, count_tiles(k, x, random_place(k)));
}

/* What the closed form gives for (x, y), on the board or off it, with the total and the diagonal
 * raised by four times the given amounts. */
static void add_near_miss(int k, int64_t x, int64_t y, int64_t off_total, int64_t off_diagonal)
{
    const int64_t side = INT64_C(1) << k, total = side * side / 3 + 4 * off_total;
    const int64_t down = side - 1 - 2 * x, right = side - 1 - 2 * y;
    const int64_t diagonal = ((x + y) % 2 ? -1 : 1) + 4 * off_diagonal;
    add(k, (Counts){{(uint64_t)((total - down - right + diagonal) / 4),
                     (uint64_t)((total - down + right - diagonal) / 4),
                     (uint64_t)((total + down - right - diagonal) / 4),
                     (uint64_t)((total + down + right + diagonal) / 4)}});
}

static void holes(int k)
{
    const uint32_t last = (UINT32_C(1) << k) - 1;
    begin_file("k%d-holes", k);
    if (k <= EVERY_HOLE_K) {
        for (uint32_t x = 0; x <= last; x++)
            for (uint32_t y = 0; y <= last; y++)
                add(k, count_tiles(k, x, y));
    } else {
        const uint32_t places[] = {0, 1, last / 2, last / 2 + 1, last - 1, last, random_place(k)};
        for (int i = 0; i < 7 * 7; i++)
            add(k, count_tiles(k, places[i / 7], places[i % 7]));
        for (uint64_t power = 10; power <= last; power *= 10) /* where an answer gains a digit */
            add(k, count_tiles(k, (uint32_t)power - 1, (uint32_t)power));
        for (int i = 0; i < 50; i++)
            add_random_hole(k);
    }
    write_cases();
}

/* Each of these breaks one condition only. */
static void add_near_misses(int k)
{
    const int64_t side = INT64_C(1) << k, x = random_place(k), y = random_place(k);
    const int64_t errors[] = {1, 2, INT64_C(1) << 30, INT64_C(1) << 32};
    for (int i = 0; i < 4; i++) {
        add_near_miss(k, -errors[i], y, 0, 0);
        add_near_miss(k, x, -errors[i], 0, 0);
        add_near_miss(k, side - 1 + errors[i], y, 0, 0);
        add_near_miss(k, x, side - 1 + errors[i], 0, 0);
        for (int sign = 1; sign >= -1; sign -= 2) {
            add_near_miss(k, x, y, sign * errors[i], 0);
            add_near_miss(k, x, y, 0, sign * errors[i]);
        }
    }
    add_near_miss(k, x + errors[3], y, 0, 0);
    add_near_miss(k, x, y + errors[3], 0, 0);
}

/* A real hole's counts, with each of them one less, the same, or one more. */
static void add_offsets(int k, uint32_t x, uint32_t y)
{
    for (uint64_t offsets = 0; offsets < 3 * 3 * 3 * 3; offsets++) {
        Counts v = count_tiles(k, x, y);
        for (uint64_t kind = 0, rest = offsets; kind < 4; kind++, rest /= 3)
            v.of[kind] += rest % 3 - 1;
        add(k, v);
    }
}

/* Around every hole of a small board. Of a larger one, the corners, the edges and the middle. */
static void add_neighbours(int k)
{
    const uint32_t side = UINT32_C(1) << k;
    const uint32_t places[] = {0, side / 2 - 1, side / 2, side - 1};
    const uint32_t count = k <= EVERY_OFFSET_K ? side : 4;
    for (uint32_t i = 0; i < count * count; i++) {
        const uint32_t x = k <= EVERY_OFFSET_K ? i / count : places[i / count];
        const uint32_t y = k <= EVERY_OFFSET_K ? i % count : places[i % count];
        add_offsets(k, x, y);
        for (int sign = 1; sign >= -1; sign -= 2) {
            add_near_miss(k, x, y, sign, 0);
            add_near_miss(k, x, y, 0, sign);
        }
    }
}

static void neighbours(int max_k)
{
    begin_file("neighbours");
    for (int k = 1; k <= max_k; k++)
        add_neighbours(k);
    write_cases();
}

static void misses(int k)
{
    begin_file("k%d-misses", k);
    const uint64_t base = k == 1 ? 3 : k == 2 ? 6 : k == 3 ? 12 : 0; /* every small vector */
    for (uint64_t i = 0; i < base * base * base * base; i++)
        add(k,
            (Counts){{i / base / base / base, i / base / base % base, i / base % base, i % base}});
    for (int i = 0; i < 4; i++)
        add_near_misses(k);
    for (int kind = 0; kind < 4; kind++) {
        Counts one_more = count_tiles(k, 0, random_place(k));
        one_more.of[kind]++;
        add(k, one_more);
    }
    for (uint64_t i = 0; i < 16; i++)
        add(k, (Counts){{i / 8 * MAX_COUNT, i / 4 % 2 * MAX_COUNT, i / 2 % 2 * MAX_COUNT,
                         i % 2 * MAX_COUNT}});
    write_cases();
}

/* Near misses for a program that compares modulo a prime: any below 2^16, or a popular one. */
static void multiples(void)
{
    static const int64_t popular[] = {999983,    1000003,    10000019,   100000007,  998244353,
                                      999999937, 1000000007, 1000000009, 2147483647, 4294967291};
    int64_t errors[3000] = {1};
    int last = 0;
    for (int64_t prime = 2; prime < 1 << 16; prime++) {
        int64_t divisor = 2;
        while (divisor * divisor <= prime && prime % divisor != 0)
            divisor++;
        if (divisor * divisor <= prime)
            continue;
        if (errors[last] >> 36)
            errors[++last] = 1;
        errors[last] *= prime; /* < 2^52, so no count goes below 0 */
    }
    memcpy(errors + last + 1, popular, sizeof popular);
    begin_file("multiples");
    for (const int64_t *error = errors; *error != 0; error++) {
        add_near_miss(MAX_K, 0, 0, *error, 0);
        add_near_miss(MAX_K, 0, 0, 0, *error);
        add_near_miss(MAX_K, -2 * *error, 0, 0, 0);
    }
    write_cases();
}

static void mixed(int count, int max_k)
{
    begin_file("mixed");
    while (held < count) {
        const int k = (int)random_between(1, (uint64_t)max_k);
        if (random_between(1, 50) == 1)
            add_near_misses(k);
        else
            add_random_hole(k);
    }
    write_cases();
}

static void each_size(int max_k)
{
    for (int k = 1; k <= max_k; k++) {
        holes(k);
        misses(k);
    }
}

static void judge_suite(void)
{
    each_size(MAX_K);
    const char *const orders[] = {"rising", "falling", "repeated"};
    for (int order = 0; order < 3; order++) {
        begin_file("%s", orders[order]);
        for (int i = 0; i < MAX_K; i++) {
            add_random_hole(order == 1 ? MAX_K - i : i + 1);
            if (order == 2)
                add(cases[held - 1].k, cases[held - 1].v);
        }
        write_cases();
    }
    mixed(10000, MAX_K);
    multiples();
    neighbours(MAX_K);
    begin_file("full-size");
    while (held < 300000)
        add_random_hole(MAX_K);
    write_cases();
    begin_file("longest");
    while (held < 300000)
        add(MAX_K, (Counts){{MAX_COUNT, MAX_COUNT, MAX_COUNT, MAX_COUNT}});
    write_cases();
}

static void small_suite(void)
{
    each_size(EVERY_HOLE_K);
    neighbours(EVERY_HOLE_K);
}

static void beyond_suite(void)
{
    mixed(400000, 8);
}

static void random_suite(void)
{
    mixed(500000, MAX_K);
}
