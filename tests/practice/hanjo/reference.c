/* With no matrix. Count narrow rooms cell by cell, find the linear recurrence that those counts
 * obey (Berlekamp and Massey), and jump to the width by halving it (Bostan and Mori). There are at
 * most 64 profiles, so the recurrence is no longer than that, and 128 counts determine it. */
#include <inttypes.h>
#include <stdio.h>

enum { MAX_PROFILES = 64, TERMS = 2 * MAX_PROFILES, MOD = 998244353 };

typedef struct {
    int64_t at[TERMS + 1]; /* the coefficient of each power of x, between -MOD and MOD */
} Polynomial;

/* The counts for the widths 0 to TERMS - 1. Bit i of a mask is the cell i places on. */
static Polynomial narrow_rooms(int height)
{
    Polynomial counts = {{0}};
    int64_t ways[MAX_PROFILES] = {1};
    for (int cell = 0; cell < TERMS * height; cell++) {
        if (cell % height == 0)
            counts.at[cell / height] = ways[0];
        int64_t next[MAX_PROFILES] = {0};
        for (int mask = 0; mask < 1 << height; mask++) {
            next[mask >> 1] += ways[mask]; /* it is covered already, or takes a single */
            if (!(mask & 1))
                next[mask >> 1 | 1 << (height - 1)] += ways[mask];
            if (!(mask & 3) && cell % height < height - 1)
                next[mask >> 1 | 1] += ways[mask];
        }
        for (int mask = 0; mask < 1 << height; mask++)
            ways[mask] = next[mask] % MOD;
    }
    return counts;
}

static int64_t coefficient_of_product(const Polynomial *a, const Polynomial *b, int power)
{
    int64_t sum = 0;
    for (int i = 0; i <= power; i++)
        sum = (sum + a->at[i] * b->at[power - i]) % MOD;
    return sum;
}

static int64_t inverse(int64_t value)
{
    int64_t result = 1;
    for (int32_t exponent = MOD - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1)
            result = result * value % MOD;
        value = value * value % MOD;
    }
    return result;
}

/* The polynomial whose product with the series of counts has no high terms. */
static Polynomial recurrence(const Polynomial *counts)
{
    Polynomial current = {{1}};
    Polynomial earlier = {{1}}; /* what current was before it last grew longer */
    int64_t earlier_error = 1;
    int earlier_term = -1;
    int length = 0;
    for (int term = 0; term < TERMS; term++) {
        const int64_t error = coefficient_of_product(&current, counts, term);
        if (error == 0)
            continue;
        const Polynomial before = current;
        const int64_t scale = error * inverse(earlier_error) % MOD;
        const int shift = term - earlier_term;
        for (int i = shift; i <= TERMS; i++)
            current.at[i] = (current.at[i] - scale * earlier.at[i - shift]) % MOD;
        if (2 * length <= term) {
            length = term + 1 - length;
            earlier = before;
            earlier_error = error;
            earlier_term = term;
        }
    }
    return current;
}

/* The coefficient of x^power in top / bottom. Multiplying both by bottom(-x) leaves only even
 * powers below, so only every other power above matters. */
static int64_t coefficient_of_quotient(Polynomial top, Polynomial bottom, int64_t power)
{
    for (; power > 0; power /= 2) {
        Polynomial mirrored = bottom;
        for (int i = 1; i <= TERMS; i += 2)
            mirrored.at[i] = -mirrored.at[i];
        const Polynomial old_top = top;
        const Polynomial old_bottom = bottom;
        for (int i = 0; i < MAX_PROFILES; i++)
            top.at[i] = coefficient_of_product(&old_top, &mirrored, 2 * i + (int)(power % 2));
        for (int i = 0; i <= MAX_PROFILES; i++)
            bottom.at[i] = coefficient_of_product(&old_bottom, &mirrored, 2 * i);
    }
    return (top.at[0] + MOD) % MOD;
}

int main(void)
{
    int height;
    int64_t width;
    if (scanf("%d %" SCNd64, &height, &width) != 2)
        return 1;
    const Polynomial counts = narrow_rooms(height);
    const Polynomial bottom = recurrence(&counts);
    Polynomial top = {{0}};
    for (int i = 0; i < MAX_PROFILES; i++)
        top.at[i] = coefficient_of_product(&counts, &bottom, i);
    printf("%" PRId64 "\n", coefficient_of_quotient(top, bottom, width));
    return 0;
}
