#include "memory.h"
#include "bits.h"
#include "message.h"
#include <string.h>

static uint64_t total_held;

uint64_t bytes_held(void)
{
    return total_held;
}

/* The word before a block holds its size. */
static uint64_t size_of_block(const void *block)
{
    return block ? ((const uint64_t *)block)[-1] : 0;
}

void release(void *block)
{
    total_held -= size_of_block(block);
    if (block)
        free((uint64_t *)block - 1);
}

/* A block grows by an eighth at least, so that it seldom moves. */
void *reserve(void *block, size_t count, size_t size)
{
    const uint64_t held = size_of_block(block);
    const uint64_t needed = (uint64_t)count * size;
    if (block && needed <= held)
        return block;
    const uint64_t bytes = larger(needed, held + held / 8);
    total_held += bytes - held;
    if (total_held > smaller(MEMORY_LIMIT, SIZE_MAX / 2))
        FAIL("this needs more than the memory limit of %d MB (-DMEMORY_MB)", MEMORY_MB);
    uint64_t *const grown =
        realloc(block ? (uint64_t *)block - 1 : NULL, (size_t)bytes + sizeof *grown);
    if (!grown)
        FAIL("the system has no more memory to give, short of the limit of %d MB", MEMORY_MB);
    grown[0] = bytes;
    return grown + 1;
}

void *allocate(size_t count, size_t size)
{
    return memset(reserve(NULL, count, size), 0, count * size);
}
