#include "files.h"

#include "terminal.h"
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <strings.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

Bytes read_bytes(const char *path)
{
    FILE *const file = is_file(path) ? fopen(path, "r") : NULL;
    const size_t room = file ? (size_t)size_of_file(path) : 0;
    Bytes bytes = {allocate(room), 0};
    if (file) {
        bytes.size = fread(bytes.at, 1, room, file);
        fclose(file);
    }
    return bytes;
}

char *read_text(const char *path)
{
    const Bytes bytes = read_bytes(path);
    for (size_t i = strlen(bytes.at); i < bytes.size; i++)
        if (bytes.at[i] == '\0')
            bytes.at[i] = '?';
    return bytes.at;
}

static char *with_nul_escaped(const char *text, size_t size)
{
    if (!memchr(text, 0, size))
        return copy_of(text, size);
    char *const escaped = allocate(strlen("\\x00") * size);
    char *end = escaped;
    for (size_t i = 0; i < size; i++)
        end = stpcpy(end, text[i] ? (char[]){text[i], '\0'} : "\\x00");
    return escaped;
}

List read_lines(const char *path, int skip, int most)
{
    List lines = {0};
    FILE *const file = fopen(path, "r");
    if (!file)
        return lines;
    char *line = NULL;
    size_t room = 0;
    for (int number = 0; lines.count < most; number++) {
        const ssize_t size = getline(&line, &room, file);
        if (size <= 0)
            break;
        const size_t length = (size_t)size - (line[size - 1] == '\n');
        if (number >= skip)
            add(&lines, with_nul_escaped(line, length));
    }
    free(line);
    fclose(file);
    return lines;
}

int count_lines(const char *path)
{
    const Bytes bytes = read_bytes(path);
    const char *const end = bytes.at + bytes.size;
    int lines = 0;
    for (const char *line = bytes.at; line < end; lines++) {
        const char *const line_break = memchr(line, '\n', (size_t)(end - line));
        line = line_break ? line_break + 1 : end;
    }
    free(bytes.at);
    return lines;
}

List read_ends(const char *path)
{
    enum { FIRST_LINES = 2000, LAST_LINES = 200 };
    List lines = read_lines(path, 0, FIRST_LINES);
    const int skipped = (int)larger(count_lines(path) - LAST_LINES, FIRST_LINES);
    add_all(&lines, read_lines(path, skipped, LAST_LINES));
    return lines;
}

FILE *create_file(const char *path)
{
    FILE *const file = fopen(path, "w");
    if (!file)
        die(format("cannot write %s: %s", path, strerror(errno)));
    return file;
}

static bool closed_cleanly(FILE *file)
{
    const bool failed = ferror(file);
    const int error = fclose(file);
    return !failed && !error;
}

void close_file(FILE *file)
{
    const bool written = closed_cleanly(file);
    if (!written)
        die(format("cannot write a file: %s", strerror(errno)));
}

void write_bytes(const char *path, Bytes bytes)
{
    FILE *const file = create_file(path);
    fwrite(bytes.at, 1, bytes.size, file);
    close_file(file);
}

void write_text(const char *path, const char *text)
{
    write_bytes(path, bytes_of(text));
}

void move_file(const char *from, const char *to)
{
    const int failed = rename(from, to);
    if (failed)
        die(format("cannot write %s: %s", to, strerror(errno)));
}

void copy_file(const char *from, const char *to)
{
    const Bytes bytes = read_bytes(from);
    write_bytes(to, bytes);
    free(bytes.at);
}

void need_room(const char *folder)
{
    enum { LEAST_BYTES = 1 << 16 };
    struct statvfs disk = {0};
    statvfs(folder, &disk);
    const uint64_t blocks = geteuid() == 0 ? disk.f_bfree : disk.f_bavail;
    if (disk.f_blocks > 0 && blocks * disk.f_frsize < LEAST_BYTES)
        die(format("no space is left on the disk that holds %s", folder_of(folder)));
}

bool save(const char *path, Bytes bytes)
{
    const char *const folder = folder_of(path);
    const char *const draft = format("%s/.%ld", folder, (long)getpid());
    make_folder(folder);
    FILE *const file = fopen(draft, "w");
    if (!file)
        return false;
    fwrite(bytes.at, 1, bytes.size, file);
    const bool saved = closed_cleanly(file) && rename(draft, path) == 0;
    remove(draft);
    return saved;
}

static bool make_folder_with(const char *path, mode_t rights)
{
    if (!is_folder(path)) {
        make_folder_with(folder_of(path), rights);
        mkdir(path, rights);
    }
    return is_folder(path) && access(path, W_OK) == 0;
}

bool make_folder(const char *path)
{
    return make_folder_with(path, 0777);
}

bool make_private_folder(const char *path)
{
    return make_folder_with(path, 0700);
}

const char *new_path(const char *folder)
{
    static int given;
    given++;
    return format("%s/%ld-%d", folder, (long)getpid(), given);
}

const char *new_folder(const char *parent)
{
    const char *const folder = mkdtemp(format("%s/tilings.XXXXXX", parent));
    if (!folder)
        die(format("cannot make a folder in %s: %s", parent, strerror(errno)));
    return folder;
}

List names_in(const char *folder)
{
    List names = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++)
        if (entries[i]->d_name[0] != '.')
            add(&names, entries[i]->d_name);
    free((void *)entries);
    return names;
}

List files_under(const char *folder)
{
    List files = {0};
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", folder, names.at[i]);
        if (is_folder(path) && !is_link(path))
            add_all(&files, files_under(path));
        else
            add(&files, path);
    }
    return files;
}

const char *file_in(const char *folder, const char *name)
{
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(names.at[i], name) == 0 && !contains(names, name))
            name = names.at[i];
    return format("%s/%s", folder, name);
}

bool lies_in(const char *path, const char *folder)
{
    const char *const inner = realpath(path, NULL), *const outer = realpath(folder, NULL);
    return inner && outer && starts_with(format("%s/", inner), format("%s/", outer));
}

bool is_blank(const char *path)
{
    const Bytes bytes = read_bytes(path);
    const bool has_only_spaces = strspn(bytes.at, " \t\r\n") == bytes.size;
    free(bytes.at);
    return has_only_spaces;
}

bool is_link(const char *path)
{
    struct stat facts = {0};
    lstat(path, &facts);
    return S_ISLNK(facts.st_mode);
}

static struct stat facts_of(const char *path)
{
    struct stat facts = {.st_size = -1};
    stat(path, &facts);
    return facts;
}

bool is_folder(const char *path)
{
    return S_ISDIR(facts_of(path).st_mode);
}

bool is_file(const char *path)
{
    return S_ISREG(facts_of(path).st_mode);
}

int64_t size_of_file(const char *path)
{
    return facts_of(path).st_size;
}

const char *file_name(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path)
{
    const char *const dot = strrchr(file_name(path), '.');
    return dot ? dot + 1 : "";
}

const char *stem_of(const char *path)
{
    return without(file_name(path), "\\.[^.]*$");
}

const char *folder_of(const char *path)
{
    const char *const slash = strrchr(path, '/');
    if (!slash)
        return ".";
    return slash == path ? "/" : copy_of(path, (size_t)(slash - path));
}

static const char *users_folder(void)
{
    const char *const folder = realpath(".", NULL);
    return folder ? folder : ".";
}

const char *absolute(const char *path)
{
    return path[0] == '/' ? path : format("%s/%s", users_folder(), path);
}

const char *as_typed(const char *path)
{
    const char *const here = format("%s/", users_folder());
    return starts_with(path, here) ? path + strlen(here) : path;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts;
    (void)kind;
    (void)place;
    remove(path);
    return 0;
}

void remove_folder(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

bool is_empty_folder(const char *path)
{
    struct dirent **entries = NULL;
    return scandir(path, &entries, NULL, NULL) == 2; /* they are . and .. */
}
