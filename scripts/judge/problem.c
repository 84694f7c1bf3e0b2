#include "problem.h"

#include "files.h"
#include "language.h"
#include "process.h"
#include "terminal.h"
#include <limits.h>

List list_problems(const char *root)
{
    List problems = {0};
    const List names = names_in(format("%s/tests", root));
    for (int i = 0; i < names.count; i++)
        if (is_file(format("%s/tests/%s/limits.sh", root, names.at[i])))
            add(&problems, names.at[i]);
    return problems;
}

void need_writable(const char *root)
{
    const bool is_writable = make_folder(format("%s/build", root));
    if (!is_writable)
        die(format("cannot write to %s/build, as this copy is read-only; use a copy of your own",
                   root));
}

static void build_programs(const Problem *problem)
{
    const char *const chosen_make = getenv("MAKE");
    const char *const errors = format("%s/make", problem->scratch);
    const List command =
        list_of(chosen_make && *chosen_make ? chosen_make : "make", "-rs", "-j2", "-C",
                problem->root, format("build/tools/tests/%s/generate", problem->name),
                format("build/tools/tests/%s/reference", problem->name), NULL);
    const int failed = run_tool(command, "/dev/null", "/dev/null", errors);
    if (failed) {
        need_writable(problem->root);
        die(format("cannot build the helpers: %s", read_text(errors)));
    }
}

static int64_t whole_number(const Problem *problem, List limits, const char *key)
{
    const char *const text = value_of(limits, key, "");
    if (!matches(text, "^[0-9]+$"))
        die(format("tests/%s/limits.sh must set %s to a whole number", problem->name, key));
    return strtoll(text, NULL, 10);
}

Problem load_problem(const char *root, const char *scratch, const char *name)
{
    Problem problem = {.root = root, .scratch = scratch, .name = without(name, "/$")};
    const List problems = list_problems(root);
    if (!contains(problems, problem.name))
        die(format("no problem is called '%s'; choose from %s", problem.name,
                   joined(problems, " ")));
    problem.folder = format("%s/tests/%s", root, problem.name);
    problem.generator = format("%s/build/tools/tests/%s/generate", root, problem.name);
    problem.reference = format("%s/build/tools/tests/%s/reference", root, problem.name);

    const char *const printed = format("%s/limits", scratch);
    run_tool(list_of("sh", format("%s/scripts/judge/read_limits.sh", root),
                     format("%s/limits.sh", problem.folder), NULL),
             "/dev/null", printed, NULL);
    const List limits = read_lines(printed, 0, INT_MAX);
    problem.seconds = whole_number(&problem, limits, "seconds");
    problem.megabytes = whole_number(&problem, limits, "megabytes");
    problem.max_cases = whole_number(&problem, limits, "max_cases");
    problem.modulus = strtoll(value_of(limits, "modulus", ""), NULL, 10);
    problem.fields = value_of(limits, "fields", "");
    problem.strict_c = value_of(limits, "strict_c", "");
    problem.strict_cpp = value_of(limits, "strict_cpp", "");
    build_programs(&problem);
    return problem;
}

const char *input_file(const char *input)
{
    return format("%s.in", input);
}

const char *answer_file(const char *input)
{
    return format("%s.out", input);
}

static const char *validator(const Problem *problem)
{
    return format("%s/build/tools/scripts/common/validate", problem->root);
}

List split_cases(const Problem *problem, const char *path, const char *errors)
{
    const char *const printed = format("%s/cases", new_folder(problem->scratch));
    const List command =
        list_of(validator(problem), format("%" PRId64, problem->max_cases), problem->fields, NULL);
    const int failed = run_tool(command, path, printed, errors);
    const List cases = read_lines(printed, 0, failed ? 0 : INT_MAX);
    remove(printed);
    return cases;
}

char *read_as_programs_do(const Problem *problem, const char *path)
{
    const char *const printed = format("%s/text", new_folder(problem->scratch));
    run_tool(list_of(validator(problem), NULL), path, printed, NULL);
    return read_text(printed);
}

void write_cases(const Problem *problem, const char *path, List cases)
{
    FILE *const file = create_file(path);
    if (problem->max_cases > 0)
        fprintf(file, "%d\n", cases.count);
    char *const text = joined(cases, "\n");
    for (char *tab = strchr(text, '\t'); tab; tab = strchr(tab, '\t'))
        *tab = '\n';
    fprintf(file, "%s\n", text);
    free(text);
    close_file(file);
}

void write_answers(const Problem *problem, const char *input)
{
    const int failed =
        run_tool(list_of(problem->reference, NULL), input_file(input), answer_file(input), NULL);
    if (failed)
        die(format("the reference failed on %s", file_name(input)));
}

void write_input(const Problem *problem, const char *input, List cases)
{
    write_cases(problem, input_file(input), cases);
    write_answers(problem, input);
}
