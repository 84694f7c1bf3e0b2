#include "class_files.h"

#include "../base/files.h"
#include "../problem/layouts/names.h"
#include <unistd.h>

/* NULL if it is to be judged. An executable has to be named: a folder may hold the teacher's
 * scripts. A named file that is not there is an error, not a skip. */
static const char *reason_to_skip(Languages languages, const char *path, bool is_named)
{
    if (size_of_file(path) < 0)
        return is_named ? NULL : "a dangling link";
    if (is_folder(path))
        return "a link to a folder, which is not followed";
    if (language_of(languages, path))
        return NULL;
    if (is_executable(path))
        return is_named ? NULL : "an executable, which is judged only if it is named";
    if (matches(lower_case(path), "\\.(zip|7z|rar|tar|t?gz|bz2|xz|zst|egg|alz|jar)$"))
        return "an archive; unpack it first";
    const char *const extension = strrchr(file_name(path), '.');
    const char *const reason =
        extension ? format("an unknown extension, %s", extension) : "no extension";
    return is_named && access(path, X_OK) == 0 ? format("%s, and no #! line", reason) : reason;
}

static void add_row(Rows *rows, const char *path, bool is_folder, const char *reason_to_skip)
{
    Row row = {.path = path, .is_folder = is_folder, .verdict = reason_to_skip ? SKIPPED : ERROR};
    snprintf(row.diagnosis, CELL, "%s", reason_to_skip ? reason_to_skip : "");
    APPEND(rows, row);
}

/* The names of a folder's sources if they are one program: in one language, with a main in just one
 * of them. Otherwise none. */
static List parts_of_one_program(Languages languages, const char *folder)
{
    const List names = names_in(folder);
    const Language *first = NULL;
    List sources = {0};
    int mains = 0;
    for (int i = 0; i < names.count; i++) {
        const Language *const language = language_of(languages, names.at[i]);
        if (!language)
            continue;
        first = first ? first : language;
        if (language != first || !language->entry)
            return (List){0};
        add(&sources, names.at[i]);
        mains += matches(read_text(format("%s/%s", folder, names.at[i])), language->entry);
    }
    return mains == 1 && sources.count > 1 ? sources : (List){0};
}

static bool is_unit_test(const char *path)
{
    return matches(stem_of(path), "^tests?_|_tests?$|\\.test$") &&
           neighbours_of((Source){.path = path}).count > 0;
}

/* Why a file only serves another in its folder, or NULL. */
static const char *as_part(Languages languages, const char *path)
{
    if (is_unit_test(path))
        return "a unit test of a file beside it";
    const List names = names_in(folder_of(path));
    for (int i = 0; i < names.count && language_of(languages, path); i++) {
        const Source source = {.path = format("%s/%s", folder_of(path), names.at[i])};
        if (language_of(languages, source.path) && is_file(path) && !is_unit_test(source.path) &&
            contains(neighbours_of(source), realpath(path, NULL)))
            return format("a part of %s, which is judged", names.at[i]);
    }
    return NULL;
}

/* Adds rows for a file or a folder. At depth 0 the folder may be the whole class; below that, a
 * folder may be one student's. */
static void add_path(Rows *rows, Languages languages, const char *path, bool is_named, int depth)
{
    if (!is_folder(path) || (is_link(path) && !is_named)) {
        const char *const reason = reason_to_skip(languages, path, is_named);
        add_row(rows, path, false, !reason && depth > 1 ? as_part(languages, path) : reason);
        return;
    }
    const char *const folder = without(path, "/+$");
    if (!is_named && is_left_by_tool(file_name(folder))) {
        add_row(rows, folder, true, "a folder that a tool has made");
        return;
    }
    const List names = names_in(path);
    const List parts = depth > 0 ? parts_of_one_program(languages, path) : (List){0};
    if (access(path, R_OK | X_OK) != 0)
        add_row(rows, folder, true, "a folder that cannot be read");
    else if (names.count == 0)
        add_row(rows, folder, true, "a folder with nothing to judge");
    else if (parts.count > 0)
        add_row(
            rows, folder, true,
            format("a program of several source files (%s); a judge takes one", first_few(parts)));
    for (int i = 0; i < names.count && parts.count == 0; i++)
        add_path(rows, languages, format("%s/%s", folder, names.at[i]), false, depth + 1);
}

Rows list_class(Languages languages, List paths)
{
    Rows rows = {0};
    for (int i = 0; i < paths.count; i++)
        add_path(&rows, languages, paths.at[i], true, paths.count > 1);
    return rows;
}
