/* Keeps folders from one run to the next, each packed into one file that is named by its key.
 * A run works on its own unpacked copy, and checks every byte of it. So a file that is damaged, or
 * that another run removes, only costs the time to make it again. No failure to keep is an error.
 */
#pragma once
#include "text.h"

void keep_folder(const char *cache, uint64_t key, const char *folder);

/* Unpacks into an empty folder. If the cache cannot give all of it, the folder is left empty. */
bool restore_folder(const char *cache, uint64_t key, const char *folder);

/* Removes the files that have gone unused for longest, until the folders hold no more than that. */
void trim_folders(List folders, int64_t most_bytes);
