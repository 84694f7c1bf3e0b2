#include "package.h"

#include "../../base/files.h"
#include "../../base/terminal.h"

void refuse_package(const char *where, const char *kind)
{
    die(format("%s: the problem %s, and this judge cannot run those", where, kind));
}

void need_known_keys(Yaml map, const char *pattern)
{
    const List keys = yaml_keys(map);
    for (int i = 0; i < keys.count; i++)
        if (!matches(keys.at[i], format("^(%s)$", pattern)))
            die(format("%s: the package's format has no key %s here; correct it, or remove it",
                       map.where, keys.at[i]));
}

bool is_ignored(const char *path)
{
    return matches(without(path, "\\.c\\+\\+$"), "(^|/)-|[^-_./a-zA-Z0-9]");
}

const char *package_file(const Site *site, const char *name)
{
    return format("%s/%s", site->folder, name);
}

const char *path_in_package(const Site *site, const char *relative)
{
    const char *const path = package_file(site, relative);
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

List unused_folders(const Site *site, const char *folder, const char *used)
{
    List unused = {0};
    const List names = names_in(package_file(site, folder));
    for (int i = 0; i < names.count; i++) {
        const char *const name = format("%s%s/", folder, names.at[i]);
        if (used && matches(names.at[i], format("^(%s)$", used)))
            continue;
        const List files = files_under(package_file(site, name));
        int cases = 0;
        for (int j = 0; j < files.count; j++)
            cases += equal(extension_of(files.at[j]), "in");
        if (files.count > 0)
            add(&unused, cases > 0 ? format("%s (%s)", name, several(cases, "case")) : name);
    }
    return unused;
}

/* The input that has this file, or else one with its stem, or NULL. */
static const Input *input_like(Inputs inputs, const char *path)
{
    const char *const stem = without(path, "\\.[^./]*$");
    const Input *alike = NULL;
    for (int i = 0; i < inputs.count; i++) {
        const char *const files[] = {inputs.at[i].path, inputs.at[i].answer};
        for (int j = 0; j < LENGTH(files) && files[j]; j++) {
            if (equal(files[j], path))
                return &inputs.at[i];
            if (starts_with(files[j], stem) && matches(files[j] + strlen(stem), "^(\\.[^./]*)?$"))
                alike = &inputs.at[i];
        }
    }
    return alike;
}

List unused_among_cases(const Site *site, Inputs inputs, List paths, const char *misplaced)
{
    List unused = {0};
    for (int i = 0; i < paths.count; i++) {
        const char *const path = paths.at[i];
        const Input *const input = input_like(inputs, path);
        if (input && (equal(path, input->path) || (input->answer && equal(path, input->answer))))
            continue;
        if (input)
            die(format("%s is named after the case %s, but is not used; rename it, or remove it",
                       path, input->name));
        if (matches(path, misplaced))
            die(format("%s is named like a case or a setting, but the package does not use it; "
                       "correct its name or the count of cases, or remove it",
                       path));
        add(&unused, path + strlen(site->folder) + 1);
    }
    return unused;
}
