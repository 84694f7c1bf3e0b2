/* A packed file is a line "HASH SIZE KIND NAME" and the bytes, for each file in the folder. A hash
 * covers the key and all before it, and the last entry is of the kind END. */
#include "cache.h"

#include "files.h"
#include "hash.h"
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { PLAIN = 'f', EXECUTABLE = 'x', LINK = 'l', END = 'e', LONGEST_NAME = 4096 };

typedef struct {
    char kind;
    const char *name;
    Bytes bytes; /* of a link, where it leads */
} Entry;

static const char *packed_path(const char *cache, uint64_t key)
{
    return format("%s/%016" PRIx64, cache, key);
}

static uint64_t hash_entry(uint64_t hash, Entry entry)
{
    return hash_bytes(hash_text(hash_number(hash, entry.kind), entry.name), entry.bytes);
}

static Entry entry_for(const char *path, const char *name)
{
    if (!is_link(path))
        return (Entry){access(path, X_OK) == 0 ? EXECUTABLE : PLAIN, name, read_bytes(path)};
    char *const target = allocate(LONGEST_NAME);
    const ssize_t length = readlink(path, target, LONGEST_NAME);
    return (Entry){LINK, name, {target, (size_t)larger(length, 0)}};
}

static uint64_t pack(FILE *file, uint64_t hash, Entry entry)
{
    hash = hash_entry(hash, entry);
    fprintf(file, "%" PRIx64 " %zu %c %s\n", hash, entry.bytes.size, entry.kind, entry.name);
    fwrite(entry.bytes.at, 1, entry.bytes.size, file);
    return hash;
}

static void keep_folder(const char *cache, uint64_t key, const char *folder)
{
    make_private_folder(cache);
    const char *const draft = format("%s.%ld", packed_path(cache, key), (long)getpid());
    FILE *const file = fopen(draft, "w");
    if (!file)
        return;
    const List paths = files_under(folder);
    uint64_t hash = key;
    for (int i = 0; i < paths.count; i++) {
        const Entry entry = entry_for(paths.at[i], paths.at[i] + strlen(folder) + 1);
        hash = pack(file, hash, entry);
        free(entry.bytes.at);
    }
    pack(file, hash, (Entry){END, "end", bytes_of("")});
    const int failed = fclose(file);
    if (!failed)
        rename(draft, packed_path(cache, key));
    remove(draft);
}

static bool write_entry(const char *folder, Entry entry)
{
    const char *const path = format("%s/%s", folder, entry.name);
    if (strchr(entry.name, '/'))
        make_folder(folder_of(path));
    if (entry.kind == LINK)
        return symlink(entry.bytes.at, path) == 0;
    write_bytes(path, entry.bytes);
    return entry.kind == PLAIN || chmod(path, 0700) == 0;
}

static bool unpack(FILE *file, size_t file_size, uint64_t hash, const char *folder)
{
    for (;;) {
        char name[LONGEST_NAME + 1];
        Entry entry = {.name = name};
        uint64_t stated = 0;
        const int fields = fscanf(file, "%" SCNx64 " %zu %c %4096[^\n]%*c", &stated,
                                  &entry.bytes.size, &entry.kind, name);
        if (fields != 4 || entry.bytes.size > file_size)
            return false;
        entry.bytes.at = allocate(entry.bytes.size);
        entry.bytes.size = fread(entry.bytes.at, 1, entry.bytes.size, file);
        hash = hash_entry(hash, entry);
        const bool is_written = hash == stated && entry.kind != END && write_entry(folder, entry);
        free(entry.bytes.at);
        if (!is_written)
            return hash == stated && entry.kind == END;
    }
}

/* If the cache cannot give all of it, the folder is left empty. */
static bool restore_folder(const char *cache, uint64_t key, const char *folder)
{
    const char *const path = packed_path(cache, key);
    FILE *const file = is_file(path) ? fopen(path, "r") : NULL;
    if (!file)
        return false;
    const bool is_whole = unpack(file, (size_t)larger(size_of_file(path), 0), key, folder);
    fclose(file);
    if (is_whole) {
        utimes(path, NULL);
    } else {
        remove_folder(folder);
        make_folder(folder);
    }
    return is_whole;
}

void restore_or_make(const char *cache, uint64_t key, const char *folder, Maker *make,
                     const void *context)
{
    const bool is_restored = key != 0 && restore_folder(cache, key, folder);
    if (is_restored)
        return;
    const bool is_worth_keeping = make(folder, context);
    if (key != 0 && is_worth_keeping)
        keep_folder(cache, key, folder);
}

typedef struct {
    const char *path;
    int64_t size, last_used;
} KeptFile;

static int newest_first(const void *a, const void *b)
{
    const int64_t first = ((const KeptFile *)a)->last_used;
    const int64_t second = ((const KeptFile *)b)->last_used;
    return (first < second) - (first > second);
}

void trim_folders(List folders, int64_t most_bytes)
{
    List paths = {0};
    for (int i = 0; i < folders.count; i++)
        add_all(&paths, files_under(folders.at[i]));
    KeptFile *const files = allocate((size_t)paths.count * sizeof *files);
    for (int i = 0; i < paths.count; i++) {
        struct stat facts = {0};
        lstat(paths.at[i], &facts);
        files[i] = (KeptFile){paths.at[i], facts.st_size, facts.st_mtime};
    }
    qsort(files, (size_t)paths.count, sizeof *files, newest_first);
    int64_t room = most_bytes;
    for (int i = 0; i < paths.count; i++) {
        if (files[i].size <= room)
            room -= files[i].size;
        else
            remove(files[i].path);
    }
    free(files);
}
