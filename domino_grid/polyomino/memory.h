/* Memory, within its limit. Going past that ends the program. */
#ifndef MEMORY_H
#define MEMORY_H
#include <stddef.h>
#include <stdint.h>

#ifndef MEMORY_MB
#define MEMORY_MB 2048
#elif MEMORY_MB < 1 || MEMORY_MB > 32768 /* so that 32 bits can number the states */
#error "MEMORY_MB must be 1..32768"
#endif
#define MEMORY_LIMIT ((uint64_t)MEMORY_MB << 20)

/* Makes a block, or NULL, hold so many items. Gives the block, which may have moved. */
void *reserve(void *block, size_t count, size_t size);

/* A block of zeros. */
void *allocate(size_t count, size_t size);

void release(void *block);
uint64_t bytes_held(void);

#endif
