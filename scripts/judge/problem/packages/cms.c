#include "cms.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "package.h"
#include "solutions.h"

static const char *path_of(const Site *site, const char *name)
{
    return format("%s/%s", site->folder, name);
}

bool is_cms(const Site *site)
{
    return is_file(path_of(site, "task.yaml"));
}

/* The path of the first file in a subfolder whose name fits the pattern, or NULL. */
static const char *find_in(const Site *site, const char *folder, const char *pattern)
{
    const char *const name = first_match(names_in(path_of(site, folder)), pattern);
    return name ? format("%s/%s/%s", site->folder, folder, name) : NULL;
}

static void refuse_other_kinds(const Site *site, Yaml task)
{
    static const char *const signs[][3] = {
        {"check", "^manager(\\.|$)", "is interactive"},
        {"cor", "^manager(\\.|$)", "is interactive"},
        {"sol", "^(grader|stub)\\.", "has a grader, which joins the submission"}};
    if (matches(lower_case(yaml_text(yaml_at(task, "output_only"), "")), "^(true|yes|on|1)$"))
        refuse_package(task.where, "is output-only");
    for (int i = 0; i < LENGTH(signs); i++)
        if (find_in(site, signs[i][0], signs[i][1]))
            refuse_package(find_in(site, signs[i][0], signs[i][1]), signs[i][2]);
}

/* Its source is better than the program beside it, which was built for some other machine. */
static List find_checker(const Site *site, const char *folder, const char *name)
{
    const List sources = sources_in(site, path_of(site, folder));
    const char *const source = first_match(sources, format("/%s\\.[^/]*$", name));
    return list_of(source ? source : find_in(site, folder, format("^%s(\\.|$)", name)), NULL);
}

/* A limit has a new name and an old one. Gives whether it is stated. */
static bool add_limit(List *settings, const char *name, Yaml task, const char *key, const char *old)
{
    const Yaml value = yaml_at(task, contains(yaml_keys(task), key) ? key : old);
    const char *const text = yaml_text(value, NULL);
    if (text)
        add(settings, setting_of(name, value.where, text, 1));
    return text != NULL;
}

/* A key with no value asks for the standard stream, as "" does. */
static const char *stream_at(Yaml task, const char *key, const char *usual)
{
    const Yaml value = yaml_at(task, key);
    return name_of_stream(value.where,
                          yaml_text(value, contains(yaml_keys(task), key) ? "" : usual));
}

/* gen/GEN may list more inputs than n_input does, so all that are there are read. */
static Inputs read_inputs(const Site *site, Yaml task)
{
    const long stated = strtol(yaml_text(yaml_at(task, "n_input"), "0"), NULL, 10);
    const List names = names_in(path_of(site, "input"));
    int found = 0;
    for (int i = 0; i < names.count; i++)
        found += matches(names.at[i], "^input[0-9]+\\.txt$");
    Inputs inputs = {0};
    for (int number = 0; number < larger(stated, found); number++) {
        const Input input = {
            format("input%d", number), path_in_package(site, format("input/input%d.txt", number)),
            .answer = path_in_package(site, format("output/output%d.txt", number))};
        if (!is_file(input.path) || !is_file(input.answer))
            die(format("%s is missing; if the task's tests are generated, run cmsMake in %s",
                       is_file(input.path) ? input.answer : input.path, site->folder));
        APPEND(&inputs, input);
    }
    return inputs;
}

static Solutions read_solutions(const Site *site)
{
    Solutions solutions = {0};
    const List names = names_in(path_of(site, "sol"));
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/sol/%s", site->folder, names.at[i]);
        Solution solution = declare_solution(site, path, "solution", "AC", "AC");
        if (!matches(names.at[i], "^solu(tion|zione)\\.")) {
            solution.declared = "";
            solution.obstacle = "only sol/solution.* is declared to be right";
        }
        if (!is_binary(path) && !matches(names.at[i], "\\.(h|hpp)$"))
            APPEND(&solutions, solution);
    }
    return solutions;
}

Contents read_cms(const Site *site)
{
    const Yaml task = read_yaml(path_of(site, "task.yaml"), site->places->scratch);
    refuse_other_kinds(site, task);
    Contents contents = {.inputs = read_inputs(site, task),
                         .grading.comparison.spacing = LINE_BREAKS,
                         .checkers = find_checker(site, "check", "checker"),
                         .protocol = AS_CMS,
                         .input_name = stream_at(task, "infile", "input.txt"),
                         .output_name = stream_at(task, "outfile", "output.txt"),
                         .solutions = read_solutions(site),
                         .if_empty = "input/input0.txt is missing; cmsMake generates it"};
    if (contents.checkers.count == 0)
        contents.checkers = find_checker(site, "cor", "correttore");
    contents.references = references_among(contents.solutions);
    const bool has_time = add_limit(&contents.settings, "seconds", task, "time_limit", "timeout");
    contents.time_origin = has_time ? "from task.yaml" : "this judge's default";
    add_limit(&contents.settings, "megabytes", task, "memory_limit", "memlimit");
    return contents;
}
