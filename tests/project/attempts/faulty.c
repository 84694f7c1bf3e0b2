/* A right solution to each problem, with a place for a fault. lib/rules.sh defines PROBLEM, and
 * writes the faults to faults.h as the cases of a switch; $FAULT chooses among them. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static void spin(double seconds)
{
    const clock_t end = clock() + (clock_t)(seconds * CLOCKS_PER_SEC);
    while (seconds > 0 && clock() < end)
        continue;
}

#if defined(asymtiling)
#define P 1000000007
static int n, last;
static int64_t a;

#define counted(Type, m)                                                                           \
    ({                                                                                             \
        Type t[102] = {1, 1};                                                                      \
        for (int i = 2; i <= n; i++)                                                               \
            t[i] = m ? (Type)fmod(t[i - 1] + t[i - 2], m) : t[i - 1] + t[i - 2];                   \
        const Type less = t[n] - t[n / 2] - (n % 2 ? 0 : t[n / 2 - 1]);                            \
        m ? (Type)fmod(less + 2.0 * m, m) : less;                                                  \
    })

/* From other starting values, with the middle pair on widths of a parity, or -1 for all tilings. */
static int64_t from(int t0, int t1, int parity)
{
    int64_t t[102] = {t0, t1};
    for (int i = 2; i <= n; i++)
        t[i] = (t[i - 1] + t[i - 2]) % P;
    const int64_t pair = n % 2 == parity && n > 1 ? t[n / 2 - 1] : 0;
    return parity < 0 ? t[n] : (t[n] - t[n / 2] - pair + 2LL * P) % P;
}

static void read_case(void)
{
    last = n;
    scanf("%d", &n);
    a = from(1, 1, 0);
}
#define PRINT printf("%" PRId64 "\n", a)

#elif defined(domino_grid)
enum { WRAPS, HANGS, CLEARS };
static int n, m, a;

static int answer(int rows, int cols)
{
    char path[4096];
    int count = 0;
    snprintf(path, sizeof path, "%s/%dx%d.out", getenv("CASES"), rows, cols);
    fscanf(fopen(path, "r"), "%d", &count);
    return count;
}

static int count_from(int flaw, int cell, int mask)
{
    if (cell == n * m)
        return flaw == HANGS || mask == 0;
    if (mask & 1)
        return count_from(flaw, cell + 1, mask >> 1);
    int ways = count_from(flaw, cell + 1, flaw == CLEARS ? 0 : mask >> 1 | 1 << (m - 1));
    if (!(mask & 2) && (flaw == WRAPS || cell % m < m - 1))
        ways += count_from(flaw, cell + 1, mask >> 1 | 1);
    return ways;
}

/* A large board just gets a wrong answer. */
static int flawed(int flaw)
{
    return n * m <= 25 ? count_from(flaw, 0, 0) % 9901 : a + 1;
}

static void read_case(void)
{
    scanf("%d %d", &n, &m);
    a = answer(n, m);
}
#define PRINT printf("%d\n", a)

#else
enum { TOTAL = 1, DIAGONAL = 2, RANGE = 4, ALL = 7 };
static int k;
static int64_t v[4], x, y;

static void solve(const char *order, int checks)
{
    int64_t of[4];
    for (int i = 0; i < 4; i++)
        of[order[i] - 'A'] = v[i];
    const int64_t side = INT64_C(1) << k;
    x = (side - 1 + of[0] + of[1] - of[2] - of[3]) / 2;
    y = (side - 1 + of[0] + of[2] - of[1] - of[3]) / 2;
    int broken = of[0] + of[1] + of[2] + of[3] != side * side / 3 ? TOTAL : 0;
    broken |= of[0] + of[3] - of[1] - of[2] != ((x + y) % 2 ? -1 : 1) ? DIAGONAL : 0;
    broken |= x < 0 || y < 0 || x >= side || y >= side ? RANGE : 0;
    if (broken & checks)
        x = y = -1;
}

static void read_case(void)
{
    scanf("%d %" SCNd64 " %" SCNd64 " %" SCNd64 " %" SCNd64, &k, v, v + 1, v + 2, v + 3);
    solve("ABCD", ALL);
}
#define PRINT printf("%" PRId64 " %" PRId64 "\n", x, y)
#endif

int main(void)
{
    const int fault = atoi(getenv("FAULT"));
    int cases = 1;
#ifndef domino_grid
    scanf("%d", &cases);
#endif
    for (int c = 1; c <= cases; c++) {
        read_case();
        switch (fault) {
#include "faults.h"
        }
        PRINT;
    }
    return 0;
}
