/* Keeps folders from one run to the next, each packed into one file that is named by its key.
 * A run works on its own unpacked copy, and checks every byte of it. So a file that is damaged, or
 * that another run removes, only costs the time to make it again. No failure to keep is an error.
 */
#pragma once
#include "text.h"

/* Fills a folder, and tells whether the result is worth keeping. */
typedef bool Maker(const char *folder, const void *context);

/* Fills an empty folder from the cache, or else by the maker. The key has to cover all that the
 * result depends on. With a key of 0 the cache is not used. */
void restore_or_make(const char *cache, uint64_t key, const char *folder, Maker *make,
                     const void *context);

/* Removes the files that have gone unused for longest, until the folders hold no more than that. */
void trim_folders(List folders, int64_t most_bytes);
