/* generate SUITE SEED
 * Writes NAME.in files into the current folder and prints the names, smallest input first.
 * Each problem's generate.c defines the four suites. */
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void judge_suite(void);  /* within the judge's limits */
static void small_suite(void);  /* within reach of brute force */
static void beyond_suite(void); /* past the judge's limits, within ours */
static void random_suite(void); /* for make stress */

static uint64_t seed;
static FILE *file;

/* SplitMix64, so that a seed means the same on every system. Call it once in an expression:
 * the order of two calls would be up to the compiler. */
static uint64_t random_between(uint64_t min, uint64_t max)
{
    uint64_t z = seed += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return min + (z ^ z >> 31) % (max - min + 1);
}

static void end_file(void)
{
    if (file && (ferror(file) || fclose(file) != 0)) {
        perror("generate");
        exit(1);
    }
}

static void begin_file(const char *format, ...)
{
    char name[64], path[80];
    va_list values;
    va_start(values, format);
    vsnprintf(name, sizeof name, format, values);
    va_end(values);
    puts(name);
    snprintf(path, sizeof path, "%s.in", name);
    end_file();
    file = fopen(path, "w");
    if (!file) {
        perror(path);
        exit(1);
    }
}

int main(int argc, char **argv)
{
    const char *const names[] = {"judge", "small", "beyond", "random"};
    void (*const suites[])(void) = {judge_suite, small_suite, beyond_suite, random_suite};
    for (int i = 0; i < 4 && argc == 3; i++)
        if (strcmp(argv[1], names[i]) == 0) {
            seed = strtoull(argv[2], NULL, 10);
            suites[i]();
            end_file();
            return 0;
        }
    fputs("usage: generate judge|small|beyond|random SEED\n", stderr);
    return 2;
}
