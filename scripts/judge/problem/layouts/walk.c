#include "walk.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "names.h"
#include <unistd.h>

/* What a link that leads nowhere could have led to: a folder, an input or an answer. */
#define MAY_BE_DATA "^[^.]*$|\\.(in|out|ans|a|sol|dat|txt|[0-9]+)"

typedef struct {
    const char *top;
    List left_out;
    List visited; /* the real paths so far, since a link may lead back up */
    List files;
} Walk;

static void walk_from(Walk *walk, const char *start)
{
    const char *const folder = without(format("%s/%s", walk->top, start), "/$");
    if (access(format("%s/", folder), R_OK | X_OK) != 0)
        die(format("cannot read the folder %s, which may hold cases", folder));
    const char *const real_path = realpath(format("%s/", folder), NULL);
    if (contains(walk->visited, real_path))
        return;
    add(&walk->visited, real_path);
    const List names = names_in(format("%s/", folder));
    for (int i = 0; i < names.count; i++) {
        const char *const relative = format("%s%s", start, names.at[i]);
        const char *const path = format("%s/%s", walk->top, relative);
        if (contains(walk->left_out, relative) || is_left_by_tool(names.at[i]))
            continue;
        if (is_folder(path))
            walk_from(walk, format("%s/", relative));
        else if (is_file(path))
            add(&walk->files, relative);
        else if (size_of_file(path) < 0 && matches(lower_case(names.at[i]), MAY_BE_DATA))
            die(format("%s is a link that leads nowhere; mend it, or remove it", path));
    }
}

static int naturally(const void *a, const void *b)
{
    return compare_naturally(*(const char *const *)a, *(const char *const *)b);
}

List walk_folder(const char *folder, List left_out)
{
    Walk walk = {.top = folder, .left_out = left_out};
    walk_from(&walk, "");
    if (walk.files.count > 0)
        qsort((void *)walk.files.at, (size_t)walk.files.count, sizeof(char *), naturally);
    return walk.files;
}

/* A folder counts as one of them, so that a tree of empty folders has an end too. */
List some_files_in(const char *folder, int most)
{
    List paths = list_of(".", NULL);
    for (int i = 0; i < paths.count && paths.count <= most; i++) {
        const char *const path = format("%s/%s", folder, paths.at[i]);
        const List names = i == 0 || !is_link(path) ? names_in(path) : (List){0};
        for (int j = 0; j < names.count && paths.count <= most; j++)
            if (!is_left_by_tool(names.at[j]))
                add(&paths, format("%s/%s", paths.at[i], names.at[j]));
    }
    return (List){paths.at + 1, paths.count - 1};
}
