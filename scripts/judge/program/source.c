#include "source.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include <unistd.h>

enum { SNIFFED_BYTES = 16, MOST_NEIGHBOURS = 100 };

static bool is_too_large(const char *path)
{
    return size_of_file(path) > SOURCE_MEGABYTES << 20;
}

/* A script's text is evidence for the rules. A binary has none. */
static Bytes text_of_program(const char *path)
{
    const Bytes bytes = read_bytes(is_too_large(path) ? "/dev/null" : path);
    const bool has_nul = memchr(bytes.at, 0, (size_t)smaller((int64_t)bytes.size, SNIFFED_BYTES));
    return has_nul ? read_bytes("/dev/null") : bytes;
}

/* The findings need a source, so a command's is the last of its words that names a text file, such
 * as sol.rb in `ruby sol.rb`. */
Source source_of_command(const char *command)
{
    Source source = {"", NULL, read_bytes("/dev/null"), .command = command};
    const List words = split(command, " \t\n");
    for (int i = 0; i < words.count; i++) {
        const Bytes text = text_of_program(words.at[i]);
        if (text.size > 0)
            source.text = text;
    }
    return source;
}

static bool file_starts_as(const char *path, const char *pattern)
{
    char first[SNIFFED_BYTES + 1] = "";
    FILE *const file = is_file(path) ? fopen(path, "r") : NULL;
    if (file) {
        first[fread(first, 1, SNIFFED_BYTES, file)] = '\0';
        fclose(file);
    }
    return matches(first, pattern);
}

/* ELF, two kinds of Mach-O, and Windows's own. */
bool is_binary(const char *path)
{
    return file_starts_as(path, "^(\177ELF|\xCF\xFA|\xCA\xFE|MZ\x90|MZx$)");
}

/* The first bytes have to show a program too, since some disks mark every file as executable. */
bool is_executable(const char *path)
{
    return access(path, X_OK) == 0 && (is_binary(path) || file_starts_as(path, "^#!"));
}

Source read_source(Languages languages, const char *path)
{
    const Language *const language = language_of(languages, path);
    if (!is_file(path) || access(path, R_OK) != 0)
        die(format("cannot read the file %s", path));
    if (language && is_too_large(path))
        die(format("%s is larger than the %d MB that a source may be", path, SOURCE_MEGABYTES));
    if (language)
        return (Source){path, language, .text = read_bytes(path)};
    if (access(path, X_OK) != 0)
        die(format("%s is not one of %s, and is not executable; see --run", path,
                   list_extensions(languages)));
    if (!is_executable(path))
        die(format("%s is skipped: it has no #! line to say what runs it; see --run", path));
    return (Source){path, NULL, .text = text_of_program(path)};
}

/* Python's lib.util is lib/util. */
static const char *as_path(const char *module)
{
    return strchr(module, '/') ? module : replaced(module, ".", "/");
}

/* Any word on a line that includes or imports may be a file's name, less its extension or not. */
static void add_neighbours(List *found, const char *path)
{
    char *const text = read_text(path);
    const List lines = split(text, "\r\n");
    for (int i = 0; i < lines.count; i++) {
        const char *const line = lines.at[i];
        if (!strstr(line, "include") && !strstr(line, "import") && !strstr(line, "require"))
            continue;
        const List words = split(line, " \t\"'(),;");
        for (int j = 0; j < words.count && found->count < MOST_NEIGHBOURS; j++) {
            const char *name = format("%s/%s", folder_of(path), words.at[j]);
            if (!is_file(name) || is_executable(name))
                name =
                    format("%s/%s.%s", folder_of(path), as_path(words.at[j]), extension_of(path));
            name = is_file(name) ? realpath(name, NULL) : NULL;
            if (name && !contains(*found, name)) {
                add(found, name);
                add_neighbours(found, name);
            }
        }
    }
    free_items(lines);
    free(text);
}

List neighbours_of(Source source)
{
    const char *const own_path = realpath(source.path, NULL);
    List found = list_of(own_path ? own_path : "", NULL);
    add_neighbours(&found, source.path);
    return (List){found.at + 1, found.count - 1};
}
