#include "kattis_data.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../../base/yaml.h"
#include "../layouts/walk.h"
#include "package.h"

#define CASE_KEYS "args|(input|output)_(validator|visualizer)_args|full_feedback"
#define GROUP_KEYS                                                                                 \
    CASE_KEYS "|max_score|score_aggregation|require_pass|static_validat(ion_score|or_args)"

/* The draft put newer keys under the legacy name of the file. */
#define TESTDATA_KEYS                                                                              \
    "(input|output)_validator_flags|on_reject|grading|grader_flags|(accept|reject)_score|range|"   \
    "scoring|static_validation|" GROUP_KEYS

/* What a case may have beside its input and answer, for people to read. */
#define FOR_READERS "\\.(interaction|(in|ans)\\.(statement|download)|hint|desc|png|jpe?g|svg|pdf)$"

typedef struct {
    const Site *site;
    List common_flags;
    List checkers, validators;
} DataFolder;

static double tolerance_after(List flags, int place, const char *where)
{
    if (place + 1 == flags.count || !is_decimal(flags.at[place + 1]))
        die(format("%s: %s needs a number after it", where, flags.at[place]));
    return strtod(flags.at[place + 1], NULL);
}

static Comparison default_validator(List flags, const char *where)
{
    Comparison comparison = {NO_SPACE, .ignores_case = true};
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

static bool is_map(Yaml value)
{
    return value.lines.count > 0 && matches(value.lines.at[0], "^ *(\\{|[^ [-][^ ]*:( |$))");
}

static void need_validator(List paths, const char *name, const char *where)
{
    for (int i = 0; i < paths.count; i++)
        if (equal(file_name(paths.at[i]), name) || equal(stem_of(paths.at[i]), name))
            return;
    die(format("%s: the package has no validator called %s", where, name));
}

/* A legacy map has the keys name and flags. A newer one has the validators' names as its keys. */
static Yaml flags_by_validator(const DataFolder *data, Yaml map)
{
    if (contains(yaml_keys(map), "name")) {
        need_known_keys(map, "name|flags");
        const char *const flags = joined(yaml_arguments(yaml_at(map, "flags")), " ");
        map.lines = list_of(
            format("%s: '%s'", yaml_text(yaml_at(map, "name"), ""), replaced(flags, "'", "''")),
            NULL);
    }
    const List names = yaml_keys(map);
    for (int i = 0; i < names.count; i++)
        need_validator(data->validators, names.at[i], map.where);
    return map;
}

static List checker_flags_in(const DataFolder *data, Yaml value)
{
    if (!is_map(value))
        return yaml_arguments(value);
    need_known_keys(value, "name|flags");
    if (data->checkers.count > 1)
        refuse_package(value.where, "gives flags to only one of its output validators");
    return yaml_arguments(yaml_at(value, "flags"));
}

/* A key in the file replaces what the group above had for it. */
static Grading with_settings(const DataFolder *data, Grading grading, const char *path,
                             const char *known)
{
    const Yaml settings = read_yaml(path, data->site->places->scratch);
    need_known_keys(settings, known);
    const List keys = yaml_keys(settings);
    if (yaml_items(yaml_at(settings, "args")).count > 0)
        refuse_package(path, "gives arguments to the submission");
    if (equal(yaml_text(yaml_at(settings, "grading"), ""), "custom"))
        refuse_package(path, "has a grader of its own");
    if (first_match(keys, "^static_validation"))
        refuse_package(path, "has a static validator, which judges the source");
    const char *const output_key = first_match(keys, "^output_validator_");
    if (output_key)
        grading.checker_flags = checker_flags_in(data, yaml_at(settings, output_key));
    const char *const input_key = first_match(keys, "^input_validator_");
    if (input_key) {
        const Yaml value = yaml_at(settings, input_key);
        grading.validator_flags = is_map(value) ? (List){0} : yaml_arguments(value);
        grading.flags_by_validator = is_map(value) ? flags_by_validator(data, value) : (Yaml){0};
    }
    return grading;
}

/* The name is a path from data/ on, less any extension. */
static Grading grading_of(const DataFolder *data, const char *name)
{
    Grading grading = {.is_unscored = starts_with(name, "sample/")};
    const char *path = format("%s/data", data->site->folder);
    const List parts = split(name, "/");
    for (int i = 0; i < parts.count; i++) {
        grading = with_settings(data, grading, format("%s/testdata.yaml", path), TESTDATA_KEYS);
        grading = with_settings(data, grading, format("%s/test_group.yaml", path), GROUP_KEYS);
        path = format("%s/%s", path, parts.at[i]);
    }
    grading = with_settings(data, grading, format("%s.yaml", path), CASE_KEYS "|hint|description");
    List flags = {0};
    add_all(&flags, data->common_flags);
    add_all(&flags, grading.checker_flags);
    grading.checker_flags = flags;
    if (data->checkers.count == 0)
        grading.comparison = default_validator(split(joined(flags, " "), " "), folder_of(path));
    return grading;
}

static Input read_input(const DataFolder *data, const char *name)
{
    Grading *const grading = allocate(sizeof *grading);
    *grading = grading_of(data, name);
    const Input input = {name, path_in_package(data->site, format("data/%s.in", name)),
                         path_in_package(data->site, format("data/%s.ans", name)),
                         .grading = grading};
    if (!is_file(input.answer))
        die(format("%s has no answer: %s.ans is missing", input.path, file_name(name)));
    return input;
}

/* A file that has a part in the package without being an input or an answer. */
static bool is_attached(const char *path)
{
    const char *const input = format("%s.in", without(path, "\\.(ans|out|yaml)$"));
    return matches(path, FOR_READERS "|/(testdata|test_group)\\.yaml$") || is_file(input);
}

static void add_group(Contents *contents, const DataFolder *data, const char *group)
{
    const char *const folder = path_in_package(data->site, format("data/%s", group));
    const List files =
        is_folder(folder) || is_link(folder) ? walk_folder(folder, (List){0}) : (List){0};
    List others = {0};
    for (int i = 0; i < files.count; i++) {
        const char *const file = files.at[i], *const stem = without(file, "\\.[^./]*$");
        const char *const path = format("%s/%s", folder, file);
        if (is_ignored(file)) {
            add(&contents->unused, format("data/%s/%s (the format ignores its name)", group, file));
            continue;
        }
        if (matches(file, "\\.files/"))
            refuse_package(path, "gives further files to the submission");
        if (matches(file, "\\.in$")) {
            const Input input = read_input(data, format("%s/%s", group, stem));
            APPEND(&contents->inputs, input);
        } else if (!is_attached(path)) {
            if (matches(file, "\\.(ans|out)$"))
                die(format("%s is an answer, but %s.in is missing", path, file_name(stem)));
            add(&others, path);
        }
    }
    add_all(&contents->unused,
            unused_among_cases(data->site, contents->inputs, others, "\\.(ya?ml|IN|ANS)$"));
}

/* Only the settings of all the groups belong in data/ itself. */
static void check_top_of_data(Contents *contents, const Site *site)
{
    List others = {0};
    const List names = names_in(package_file(site, "data"));
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/data/%s", site->folder, names.at[i]);
        if (is_file(path) && !is_ignored(names.at[i]) &&
            !matches(names.at[i], "^(testdata|test_group)\\.yaml$"))
            add(&others, path);
    }
    add_all(&contents->unused, unused_among_cases(site, contents->inputs, others, "\\.ya?ml$"));
}

Contents with_kattis_data(const Site *site, Contents contents, List flags)
{
    const DataFolder data = {site, flags, contents.checkers, contents.validators};
    add_group(&contents, &data, "sample");
    add_group(&contents, &data, "secret");
    check_top_of_data(&contents, site);
    contents.grading = grading_of(&data, "secret/generated");
    contents.if_empty = "data/sample and data/secret hold no NAME.in with its NAME.ans";
    return contents;
}
