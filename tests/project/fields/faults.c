/* faults NAME [keep]
 * Stands for a wrong program. For each input, which is a line, it says "fails" or "passes". With
 * `keep` it prints the inputs that fail instead. It gives up if it is asked the same thing twice.
 *
 * The first eleven are the tasks of the Shrinking Challenge, github.com/jlink/shrinking-challenge.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 8000000, MOST_NUMBERS = 1000000, MOST_ASKED = 100000 };

static char line[MOST_BYTES];
static long long x[MOST_NUMBERS]; /* the line's numbers; x[0] is most often a count */
static int count;

/* Copies the elements of so many counted lists, which start at x[first]. Gives how many. */
static int flatten(int first, long long lists, long long *all)
{
    int total = 0;
    for (int at = first; lists > 0; lists--) {
        memcpy(all + total, x + at + 1, (size_t)x[at] * sizeof *x);
        total += (int)x[at];
        at += (int)x[at] + 1;
    }
    return total;
}

static int count_different(const long long *values, long long length)
{
    int different = 0;
    for (int i = 0; i < length; i++) {
        int first = 0;
        while (values[first] != values[i])
            first++;
        different += first == i;
    }
    return different;
}

static bool reverse(void)
{
    for (int i = 1; i <= x[0]; i++)
        if (x[i] != x[x[0] + 1 - i])
            return true;
    return false;
}

static bool lengthlist(void)
{
    for (int i = 1; i <= x[0]; i++)
        if (x[i] >= 900)
            return true;
    return false;
}

static bool distinct(void)
{
    return count_different(x + 1, x[0]) >= 3;
}

/* The element at the place that follows the list is in it twice. */
static bool deletion(void)
{
    int times = 0;
    for (int i = 1; i <= x[0]; i++)
        times += x[i] == x[1 + x[count - 1]];
    return times > 1;
}

static bool coupling(void)
{
    const long long *const a = x + 1;
    bool has_pair = false;
    for (int i = 0; i < x[0]; i++) {
        if (a[i] >= x[0])
            return false;
        has_pair |= a[i] != i && a[a[i]] == i;
    }
    return has_pair;
}

static long long in_16_bits(long long number)
{
    return ((number + 32768) % 65536 + 65536) % 65536 - 32768;
}

static bool bound5(void)
{
    long long total = 0;
    for (int at = 0; at < count; at += (int)x[at] + 1) {
        long long sum = 0;
        for (int i = 1; i <= x[at]; i++)
            sum += x[at + i];
        if (in_16_bits(sum) >= 256)
            return false;
        total += sum;
    }
    return in_16_bits(total) >= 1280; /* 5 times 256 */
}

static bool large_union(void)
{
    static long long all[MOST_NUMBERS];
    return count_different(all, flatten(1, x[0], all)) > 4;
}

static bool nested_lists(void)
{
    return count - 1 - x[0] > 10;
}

static bool difference_zero(void)
{
    return x[0] >= 10 && x[0] == x[1];
}

static bool difference_small(void)
{
    return x[0] >= 10 && x[0] != x[1] && llabs(x[0] - x[1]) <= 4;
}

static bool difference_one(void)
{
    return x[0] >= 10 && llabs(x[0] - x[1]) == 1;
}

static int degrees[MOST_NUMBERS];

static bool has_degree(int degree)
{
    for (int vertex = 0; vertex <= x[0]; vertex++)
        if (degrees[vertex] == degree)
            return true;
    return false;
}

/* A tree, as its edges. */
static bool degree_four(void)
{
    memset(degrees, 0, (size_t)(x[0] + 1) * sizeof *degrees);
    for (int i = 1; i < count; i++)
        degrees[x[i]]++;
    return has_degree(4);
}

/* A tree, as the parents of vertices 2 to n. */
static bool three_children(void)
{
    memset(degrees, 0, (size_t)(x[0] + 1) * sizeof *degrees);
    for (int i = 1; i < count; i++)
        degrees[x[i]]++;
    return has_degree(3);
}

/* A graph, as n, m and its edges. */
static bool has_cycle(void)
{
    int *const sets = degrees;
    for (int vertex = 0; vertex <= x[0]; vertex++)
        sets[vertex] = vertex;
    for (int i = 2; i < count; i += 2) {
        const int from = sets[x[i]], to = sets[x[i + 1]];
        if (from == to)
            return true;
        for (int vertex = 0; vertex <= x[0]; vertex++)
            sets[vertex] = sets[vertex] == from ? to : sets[vertex];
    }
    return false;
}

static bool cycle_of_three(void)
{
    for (int i = 1; i <= x[0]; i++)
        if (x[i] != i && x[x[x[i]]] == i)
            return true;
    return false;
}

static bool falls_twice(void)
{
    for (int i = 3; i <= x[0]; i++)
        if (x[i - 2] > x[i - 1] && x[i - 1] > x[i])
            return true;
    return false;
}

static bool duplicates(void)
{
    return count_different(x + 1, x[0]) < x[0];
}

/* Two equal numbers of at least 1,000. */
static bool large_duplicates(void)
{
    for (int i = 1; i <= x[0]; i++)
        for (int j = 1; j < i && x[i] >= 1000; j++)
            if (x[i] == x[j])
                return true;
    return false;
}

static bool overflows(void)
{
    long long sum = 0;
    for (int i = 1; i <= x[0]; i++)
        sum += x[i];
    return sum > INT32_MAX;
}

static bool long_list(void)
{
    return x[0] > 2005;
}

static bool has_seven(void)
{
    for (int i = 1; i < count; i++)
        if (x[i] % 10 == 7)
            return true;
    return false;
}

/* Three different letters in a row. */
static bool three_letters(void)
{
    for (const char *c = line; c[0] && c[1] && c[2] >= 'a'; c++)
        if (c[0] != c[1] && c[1] != c[2] && c[0] != c[2])
            return true;
    return false;
}

static bool twenty_digits(void)
{
    return strspn(line, "0123456789") >= 20;
}

static bool always(void)
{
    return true;
}

static const struct {
    const char *name;
    bool (*fails)(void);
} faults[] = {
    {"reverse", reverse},
    {"lengthlist", lengthlist},
    {"distinct", distinct},
    {"deletion", deletion},
    {"coupling", coupling},
    {"bound5", bound5},
    {"large_union", large_union},
    {"nested_lists", nested_lists},
    {"difference_zero", difference_zero},
    {"difference_small", difference_small},
    {"difference_one", difference_one},
    {"degree_four", degree_four},
    {"three_children", three_children},
    {"has_cycle", has_cycle},
    {"cycle_of_three", cycle_of_three},
    {"falls_twice", falls_twice},
    {"duplicates", duplicates},
    {"large_duplicates", large_duplicates},
    {"overflows", overflows},
    {"long_list", long_list},
    {"has_seven", has_seven},
    {"three_letters", three_letters},
    {"twenty_digits", twenty_digits},
    {"always", always},
};

static void read_numbers(void)
{
    count = 0;
    for (char *c = line + strcspn(line, "-0123456789"); *c; c += strcspn(c, "-0123456789")) {
        x[count] = strtoll(c, &c, 10);
        count++;
    }
}

static bool is_repeat(void)
{
    static uint64_t asked[MOST_ASKED];
    static int questions;
    uint64_t hash = 0;
    for (const char *c = line; *c; c++)
        hash = hash * 1000003 + (uint64_t)*c;
    for (int i = 0; i < questions; i++)
        if (asked[i] == hash)
            return true;
    asked[questions] = hash;
    questions++;
    return questions == MOST_ASKED;
}

int main(int argc, char **argv)
{
    size_t row = 0;
    while (row < sizeof faults / sizeof *faults && argc > 1 &&
           strcmp(faults[row].name, argv[1]) != 0)
        row++;
    if (argc < 2 || row == sizeof faults / sizeof *faults)
        return 2;
    while (fgets(line, sizeof line, stdin)) {
        read_numbers();
        const bool fails = faults[row].fails();
        if (argc > 2)
            fputs(fails ? line : "", stdout);
        else if (is_repeat())
            return 1;
        else
            puts(fails ? "fails" : "passes");
        fflush(stdout);
    }
    return 0;
}
