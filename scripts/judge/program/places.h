/* Where the judge's own files are. */
#pragma once
#include "../base/text.h"

enum { CACHE_MEGABYTES = 500 };

typedef struct {
    const char *root;    /* the checkout, or the installed copy of it */
    const char *saved;   /* build/ in a checkout; it holds cache/, failed/ and fixed/ */
    const char *cache;   /* what only saves time */
    const char *scratch; /* a folder for this run */
} Places;

/* It makes the scratch folder. */
Places find_places(const char *root, const char *saved);

bool is_installed(const Places *places);

/* A checkout has the manual in place. `make install` puts it in share/doc, beside the root's lib.
 */
const char *manual_folder(const char *root);

/* Holds the cache to its size. An installed judge counts its failing inputs and fixes too. */
void trim_cache(const Places *places);

/* Saves a file under `saved`. Gives its path as the user would type it, or NULL if it cannot. */
const char *save_for_user(const Places *places, const char *name, Bytes bytes);
