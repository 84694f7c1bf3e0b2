#include "kattis_data.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../../base/yaml.h"
#include "../layouts/walk.h"
#include "package.h"

typedef struct {
    const Site *site;
    List common_flags;
    bool has_checker;
} Data;

static double tolerance_after(List flags, int place, const char *where)
{
    if (place + 1 == flags.count || !is_decimal(flags.at[place + 1]))
        die(format("%s: %s needs a number after it", where, flags.at[place]));
    return strtod(flags.at[place + 1], NULL);
}

static Comparison default_validator(List flags, const char *where)
{
    Comparison comparison = {NO_SPACE, .ignores_case = true, .rounds_whole_numbers = true};
    for (int i = 0; i < flags.count; i++) {
        const char *const flag = flags.at[i];
        if (equal(flag, "case_sensitive")) {
            comparison.ignores_case = false;
        } else if (equal(flag, "space_change_sensitive")) {
            comparison.spacing = ALL_SPACE;
        } else if (matches(flag, "^float_(absolute_|relative_)?tolerance$")) {
            comparison.has_tolerance = true;
            if (!strstr(flag, "relative"))
                comparison.absolute = tolerance_after(flags, i, where);
            if (!strstr(flag, "absolute"))
                comparison.relative = tolerance_after(flags, i, where);
            i++;
        } else {
            die(format("%s: the default validator has no flag %s", where, flag));
        }
    }
    return comparison;
}

/* The words of a legacy string, or the items of a newer list. */
static List flags_at(Yaml settings, const char *kind, List inherited)
{
    const char *const old_key = format("%s_validator_flags", kind);
    const char *const new_key = format("%s_validator_args", kind);
    const List keys = yaml_keys(settings);
    if (!contains(keys, old_key) && !contains(keys, new_key))
        return inherited;
    const Yaml value = yaml_at(settings, contains(keys, new_key) ? new_key : old_key);
    const bool is_list = first_match(value.lines, "^ *(\\[|- )");
    return is_list ? yaml_items(value) : yaml_words(value);
}

/* The input validators may have flags in common, or each its own by name. */
static Grading with_settings(const Data *data, Grading grading, const char *path)
{
    const Yaml settings = read_yaml(path, data->site->places->scratch);
    if (yaml_items(yaml_at(settings, "args")).count > 0)
        refuse_package(path, "gives arguments to the submission");
    if (equal(yaml_text(yaml_at(settings, "grading"), ""), "custom"))
        refuse_package(path, "has a grader of its own");
    grading.checker_flags = flags_at(settings, "output", grading.checker_flags);
    const Yaml by_name = yaml_at(settings, "input_validator_args");
    if (!first_match(by_name.lines, ":( |$)")) {
        grading.validator_flags = flags_at(settings, "input", grading.validator_flags);
        return grading;
    }
    grading.validator_flags = (List){0};
    grading.flags_by_validator = by_name;
    return grading;
}

/* The name is a path from data/ on, less any extension. */
static Grading grading_of(const Data *data, const char *name)
{
    Grading grading = {0};
    const char *path = format("%s/data", data->site->folder);
    const List parts = split(name, "/");
    for (int i = 0; i < parts.count; i++) {
        grading = with_settings(data, grading, format("%s/testdata.yaml", path));
        grading = with_settings(data, grading, format("%s/test_group.yaml", path));
        path = format("%s/%s", path, parts.at[i]);
    }
    grading = with_settings(data, grading, format("%s.yaml", path));
    List flags = {0};
    add_all(&flags, data->common_flags);
    add_all(&flags, grading.checker_flags);
    grading.checker_flags = flags;
    if (!data->has_checker)
        grading.comparison = default_validator(split(joined(flags, " "), " "), folder_of(path));
    return grading;
}

static Input read_input(const Data *data, const char *name)
{
    Grading *const grading = allocate(sizeof *grading);
    *grading = grading_of(data, name);
    const char *const answer = path_in_package(data->site, format("data/%s.ans", name));
    return (Input){name, path_in_package(data->site, format("data/%s.in", name)),
                   is_file(answer) ? answer : NULL, .grading = grading};
}

static void add_group(Inputs *inputs, const Data *data, const char *group)
{
    const char *const folder = path_in_package(data->site, format("data/%s", group));
    const List files =
        is_folder(folder) || is_link(folder) ? walk_folder(folder, (List){0}) : (List){0};
    for (int i = 0; i < files.count; i++) {
        const char *const file = files.at[i], *const stem = without(file, "\\.[^./]*$");
        if (matches(file, "\\.files/"))
            refuse_package(format("%s/%s", folder, file), "gives further files to the submission");
        if (matches(file, "\\.ans$") && !is_file(format("%s/%s.in", folder, stem)))
            die(format("%s/%s is an answer, but %s.in is missing", folder, file, file_name(stem)));
        if (matches(file, "\\.in$")) {
            const Input input = read_input(data, format("%s/%s", group, stem));
            APPEND(inputs, input);
        }
    }
}

Contents with_kattis_data(const Site *site, Contents contents, List flags)
{
    const Data data = {site, flags, contents.checkers.count > 0};
    add_group(&contents.inputs, &data, "sample");
    add_group(&contents.inputs, &data, "secret");
    contents.grading = grading_of(&data, "secret/generated");
    contents.if_empty = "data/sample and data/secret hold no NAME.in with its NAME.ans";
    return contents;
}
