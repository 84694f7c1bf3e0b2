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
    if (matches(lower_case(path), ARCHIVE))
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

/* Adds rows for a file or a folder. */
static void add_path(Rows *rows, Languages languages, const char *path, bool is_named)
{
    if (!is_folder(path) || (is_link(path) && !is_named)) {
        add_row(rows, path, false, reason_to_skip(languages, path, is_named));
        return;
    }
    const char *const folder = without(path, "/+$");
    if (!is_named && is_left_by_tool(file_name(folder))) {
        add_row(rows, folder, true, "a folder that a tool has made");
        return;
    }
    const List names = names_in(path);
    if (access(path, R_OK | X_OK) != 0)
        add_row(rows, folder, true, "a folder that cannot be read");
    else if (names.count == 0)
        add_row(rows, folder, true, "a folder with nothing to judge");
    for (int i = 0; i < names.count; i++)
        add_path(rows, languages, format("%s/%s", folder, names.at[i]), false);
}

Rows list_class(Languages languages, List paths)
{
    Rows rows = {0};
    for (int i = 0; i < paths.count; i++)
        add_path(&rows, languages, paths.at[i], true);
    return rows;
}
