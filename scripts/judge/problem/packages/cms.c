#include "cms.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "package.h"
#include "solutions.h"
#include <limits.h>

/* The keys that CMS reads, and two that task-maker adds. */
#define KEYS                                                                                       \
    "name|nome_breve|title|nome|version|primary_language|time_limit|timeout|memory_limit|"         \
    "memlimit|n_input|infile|outfile|output_only|output_(only|optional)_testcases|"                \
    "num_processes|user_io|score_(mode|type|type_parameters|precision)|total_value|"               \
    "feedback_level|public_testcases|risultati|token_.*|max_.*_number|min_.*_interval|"            \
    "difficulty|syllabuslevel"

bool is_cms(const Site *site)
{
    return is_file(package_file(site, "task.yaml"));
}

/* The path of the first file in a subfolder whose name fits the pattern, or NULL. */
static const char *find_in(const Site *site, const char *folder, const char *pattern)
{
    const char *const name = first_match(names_in(package_file(site, folder)), pattern);
    return name ? format("%s/%s/%s", site->folder, folder, name) : NULL;
}

static void refuse_other_kinds(const Site *site, Yaml task)
{
    static const char *const signs[][3] = {
        {"check", "^(manager|controller)(\\.|$)", "is interactive"},
        {"cor", "^manager(\\.|$)", "is interactive"},
        {"sol", "^(grader|stub)\\.", "has a grader, which joins the submission"}};
    if (matches(lower_case(yaml_text(yaml_at(task, "output_only"), "")), "^(true|yes|on|1)$") ||
        *yaml_text(yaml_at(task, "output_only_testcases"), ""))
        refuse_package(task.where, "is output-only");
    for (int i = 0; i < LENGTH(signs); i++)
        if (find_in(site, signs[i][0], signs[i][1]))
            refuse_package(find_in(site, signs[i][0], signs[i][1]), signs[i][2]);
}

/* A checker's source is preferred to its executable, which was built for some other machine. */
static List find_checker(const Site *site, const char *folder, const char *name)
{
    const List sources = sources_in(site, package_file(site, folder));
    const char *const source = first_match(sources, format("/%s\\.[^/]*$", name));
    return list_of(source ? source : find_in(site, folder, format("^%s(\\.|$)", name)), NULL);
}

/* A limit has a new key and an old one, as time_limit and timeout. Gives whether it is stated. */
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

/* Without n_input, each line of gen/GEN is an input, unless it is blank or a comment other than
 * #COPY. Without that file too, the inputs are counted. */
static long count_inputs(const Site *site, Yaml task)
{
    const Yaml stated = yaml_at(task, "n_input");
    const char *const number = yaml_text(stated, NULL);
    if (number && !matches(number, "^[0-9]{1,6}$"))
        die(format("%s needs a whole number, got '%s'", stated.where, number));
    if (number)
        return strtol(number, NULL, 10);
    const List lines = read_lines(package_file(site, "gen/GEN"), 0, INT_MAX);
    const List names = names_in(package_file(site, "input"));
    int listed = 0, found = 0;
    for (int i = 0; i < lines.count; i++)
        listed += matches(lines.at[i], "^[ \t]*([^# \t\r]|# *COPY:)");
    for (int i = 0; i < names.count; i++)
        found += matches(names.at[i], "^input[0-9]+\\.txt$");
    return listed > 0 ? listed : found;
}

static Inputs read_inputs(const Site *site, Yaml task)
{
    const long count = count_inputs(site, task);
    Inputs inputs = {0};
    for (int number = 0; number < count; number++) {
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
    const List names = names_in(package_file(site, "sol"));
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/sol/%s", site->folder, names.at[i]);
        Solution solution = new_solution(site, path, "solution");
        APPEND(&solution.expectations, expecting("AC", ""));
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
    const Yaml task = read_yaml(package_file(site, "task.yaml"), site->places->scratch);
    refuse_other_kinds(site, task);
    need_known_keys(task, KEYS);
    Contents contents = {.inputs = read_inputs(site, task),
                         .grading.comparison.spacing = LINE_BREAKS,
                         .checkers = find_checker(site, "check", "checker"),
                         .protocol = AS_CMS,
                         .settings = list_of("defines -DEVAL", NULL),
                         .input_name = stream_at(task, "infile", "input.txt"),
                         .output_name = stream_at(task, "outfile", "output.txt"),
                         .solutions = read_solutions(site),
                         .if_empty = "input/input0.txt is missing; cmsMake generates it"};
    if (contents.checkers.count == 0)
        contents.checkers = find_checker(site, "cor", "correttore");
    contents.references = references_among(site, contents.solutions);
    const bool has_time = add_limit(&contents.settings, "seconds", task, "time_limit", "timeout");
    contents.time_origin = has_time ? "from task.yaml" : "this judge's default";
    add_limit(&contents.settings, "megabytes", task, "memory_limit", "memlimit");

    List files = files_under(package_file(site, "input"));
    add_all(&files, files_under(package_file(site, "output")));
    contents.unused = unused_among_cases(site, contents.inputs, files, "put[0-9]+[^/]*$");
    const char *const used = format("input|output|sol|att|statement|testo%s",
                                    contents.checkers.count > 0 ? "|check|cor" : "");
    add_all(&contents.unused, unused_folders(site, "", used));
    return contents;
}
