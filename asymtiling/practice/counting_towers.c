/* CSES 2413: the ways to cut a tower of width 2 and height n into rectangles, modulo 10^9 + 7.
 * All that the next floor has to know is whether the top one is one piece or two. So a floor is a
 * 2 x 2 transfer matrix, and n - 1 floors are its power. O(log n) for each tower. */
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_CASES = 100, MAX_HEIGHT = 1000000, MOD = 1000000007 };
enum { JOINED, SPLIT, STATES }; /* a floor's two cells lie in one rectangle, or in two */

/* ways[from][to] counts the ways to add some floors, by the top floor before and after. */
typedef struct {
    int64_t ways[STATES][STATES];
} Floors;

/* A rectangle goes on or ends, if the next floor is like its own. Otherwise it has to end. */
static const Floors one_floor = {{{2, 1}, {1, 4}}};
static const Floors no_floors = {{{1, 0}, {0, 1}}};

/* Sorts the ways by the floor at which the two parts meet. A sum is below 2 MOD^2 < 2^61. */
static Floors stacked(Floors lower, Floors upper)
{
    Floors both;
    for (int from = 0; from < STATES; from++)
        for (int to = 0; to < STATES; to++) {
            const int64_t by_joined = lower.ways[from][JOINED] * upper.ways[JOINED][to];
            const int64_t by_split = lower.ways[from][SPLIT] * upper.ways[SPLIT][to];
            both.ways[from][to] = (by_joined + by_split) % MOD;
        }
    return both;
}

static Floors floors(int count)
{
    if (count == 0)
        return no_floors;
    const Floors half = floors(count / 2);
    const Floors doubled = stacked(half, half);
    return count % 2 == 0 ? doubled : stacked(doubled, one_floor);
}

/* The ground floor is of either kind, in one way each, and so may the top floor be. */
static int64_t count_towers(int height)
{
    const Floors above_ground = floors(height - 1);
    int64_t towers = 0;
    for (int ground = 0; ground < STATES; ground++)
        towers += above_ground.ways[ground][JOINED] + above_ground.ways[ground][SPLIT];
    return towers % MOD;
}

static int read_number(const char *name, int max)
{
    int value;
    unsigned char after = ' ';
    const int scanned = scanf("%9d%c", &value, &after);
    if (scanned < 1 || !isspace(after) || value < 1 || value > max) {
        fprintf(stderr, "%s must be a whole number 1..%d\n", name, max);
        exit(1);
    }
    return value;
}

int main(void)
{
    for (int cases = read_number("t", MAX_CASES); cases > 0; cases--)
        printf("%" PRId64 "\n", count_towers(read_number("n", MAX_HEIGHT)));
    return 0;
}
