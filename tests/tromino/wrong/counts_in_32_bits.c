/* Mistake: the counts are read into 32-bit integers.
 * Verdict: WA
 * First fails: 1 4294967297 4294967296 4294967296 4294967296
 */
#include "../textbook.h"

static int32_t cut(int64_t count)
{
    return (int32_t)(uint32_t)count;
}

static Hole answer(Case v)
{
    return solve((Case){v.k, cut(v.a), cut(v.b), cut(v.c), cut(v.d)});
}
