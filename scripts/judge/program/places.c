#include "places.h"

#include "../base/cache.h"
#include "../base/files.h"
#include "../base/process.h"

Places find_places(const char *root, const char *saved)
{
    const Places places = {root, saved, format("%s/cache", saved), start_scratch()};
    make_private_folder(places.cache);
    return places;
}

bool is_installed(const Places *places)
{
    return !equal(places->saved, format("%s/build", places->root));
}

const char *manual_folder(const char *root)
{
    if (is_file(format("%s/README.md", root)))
        return root;
    return format("%s/share/doc/%s", folder_of(folder_of(root)), file_name(root));
}

void trim_cache(const Places *places)
{
    List folders = list_of(places->cache, NULL);
    if (is_installed(places)) {
        add(&folders, format("%s/failed", places->saved));
        add(&folders, format("%s/fixed", places->saved));
    }
    trim_folders(folders, (int64_t)CACHE_MEGABYTES * 1000000);
}

const char *save_for_user(const Places *places, const char *name, Bytes bytes)
{
    const char *const path = format("%s/%s", places->saved, name);
    const bool is_saved = save(path, bytes);
    return is_saved ? as_typed(path) : NULL;
}
