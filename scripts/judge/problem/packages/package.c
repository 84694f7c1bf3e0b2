#include "package.h"

#include "../../base/files.h"
#include "../../base/terminal.h"

void refuse_package(const char *where, const char *kind)
{
    die(format("%s: the problem %s, and this judge cannot run those", where, kind));
}

const char *path_in_package(const Site *site, const char *relative)
{
    const char *const path = format("%s/%s", site->folder, relative);
    const bool is_there = size_of_file(path) >= 0;
    if (matches(relative, "^/|(^|/)\\.\\.(/|$)") || (is_there && !lies_in(path, site->folder)))
        die(format("%s: the path %s leads out of the package", site->folder, relative));
    return path;
}

const char *name_of_stream(const char *where, const char *name)
{
    if (matches(name, "/|^\\.\\.?$"))
        die(format("%s: %s has to be a plain name of a file", where, name));
    return matches(name, "^(stdin|stdout)?$") ? NULL : name;
}

const char *setting_of(const char *name, const char *where, const char *value, double scale)
{
    if (!is_decimal(value) || strtod(value, NULL) * scale < 0.001)
        die(format("%s needs a number above 0, got '%s'", where, value));
    return format("%s %.3f", name, strtod(value, NULL) * scale);
}

List references_among(Solutions solutions)
{
    List compiled = {0}, others = {0};
    for (int i = 0; i < solutions.count; i++) {
        const Solution solution = solutions.at[i];
        if (!solution.obstacle && equal(joined(solution.permitted, " "), "AC"))
            add(matches(solution.path, "\\.(c|cc|cpp|cxx)$") ? &compiled : &others, solution.path);
    }
    add_all(&compiled, others);
    return compiled;
}
