/* Small sums on 64-bit words. */
#ifndef BITS_H
#define BITS_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NONE = -1 };

/* Fibonacci hashing: the top bits of a word times this are well mixed. */
#define GOLDEN UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t smaller(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static inline uint64_t gcd(uint64_t a, uint64_t b)
{
    return b == 0 ? a : gcd(b, a % b);
}

static inline uint64_t bit(int place)
{
    return UINT64_C(1) << place;
}

/* The count may be any number. */
static inline uint64_t low_bits(int count)
{
    if (count <= 0)
        return 0;
    return count < 64 ? bit(count) - 1 : UINT64_MAX;
}

static inline int bit_length(uint64_t n)
{
    return n == 0 ? 0 : 1 + bit_length(n / 2);
}

/* Adds the bits up in pairs, then fours, then bytes. */
static inline int bit_count(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
    return (int)(bits * 0x0101010101010101 >> 56);
}

/* The place of the lowest bit, of which there has to be one. The factor is a de Bruijn sequence:
 * each of its 64 shifts starts with six other bits, and the table leads from those to the shift. */
static inline int lowest_bit(uint64_t bits)
{
    static const unsigned char places[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return places[(bits & (0 - bits)) * 0x03F79D71B4CB0A89 >> 58];
}

/* For the few words of a state, these loops are faster than a call to the library. */
static inline void copy_words(uint64_t *to, const uint64_t *from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = from[i];
}

static inline bool are_same_words(const uint64_t *a, const uint64_t *b, int count)
{
    uint64_t differences = 0;
    for (int i = 0; i < count; i++)
        differences |= a[i] ^ b[i];
    return differences == 0;
}

/* A hash of some words, in the top bits of the result. */
static inline uint64_t hash_of(const uint64_t *words, int count)
{
    uint64_t hash = words[0] * GOLDEN;
    for (int i = 1; i < count; i++)
        hash = ((hash ^ hash >> 32) + words[i]) * GOLDEN;
    return hash;
}

#endif
