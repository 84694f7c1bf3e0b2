#include "../lib/generate.h"

#define MAX_WIDTH 1000000000000000000

static void run_of_widths(const char *name, int first, int count, int step, int repeats)
{
    begin_file("%s-from-%d", name, first);
    fprintf(file, "%d\n", count);
    for (int i = 0; i < count; i++)
        fprintf(file, "%d\n", first + i / repeats * step);
}

/* Every number of bits is as likely as any other, down to a maximum of max >> max_shift. */
static void random_widths(int count, uint64_t max, uint64_t max_shift)
{
    begin_file("random");
    fprintf(file, "%d\n", count);
    for (int i = 0; i < count; i++) {
        const uint64_t shift = random_between(0, max_shift);
        fprintf(file, "%" PRIu64 "\n", random_between(1, max >> shift));
    }
}

static void judge_suite(void)
{
    for (int n = 1; n <= 100; n++) {
        begin_file("width-%d", n);
        fprintf(file, "1\n%d\n", n);
    }
    for (int first = 1; first <= 100; first += 50) {
        run_of_widths("rising", first, 50, 1, 1);
        run_of_widths("falling", first + 49, 50, -1, 1);
        run_of_widths("repeated", first, 50, 1, 2);
    }
    run_of_widths("repeated", 100, 50, 0, 1);
    random_widths(50, 100, 0);
}

static void small_suite(void)
{
    run_of_widths("rising", 1, 24, 1, 1);
}

static void beyond_suite(void)
{
    run_of_widths("rising", 1, 1000, 1, 1);
    begin_file("edges");
    fprintf(file, "%d\n%" PRId64 "\n", 1 + 3 * 59, (int64_t)MAX_WIDTH);
    for (int64_t power = 2; power < MAX_WIDTH; power *= 2)
        fprintf(file, "%" PRId64 "\n%" PRId64 "\n%" PRId64 "\n", power - 1, power, power + 1);
    random_widths(500, MAX_WIDTH, 59);
}

static void random_suite(void)
{
    random_widths(20000, MAX_WIDTH, 59);
}
