#include "problem.h"

#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include <limits.h>

enum { SPARE_SECONDS = 5, SUITE_SECONDS = 600, SPARE_MEGABYTES = 2048 };

List list_problems(const char *root)
{
    List problems = {0};
    const List names = names_in(format("%s/tests", root));
    for (int i = 0; i < names.count; i++)
        if (is_file(format("%s/tests/%s/limits.sh", root, names.at[i])))
            add(&problems, names.at[i]);
    return problems;
}

static const char *find_folder(const char *root, const char *name)
{
    const List problems = list_problems(root);
    if (contains(problems, name))
        return as_typed(format("%s/tests/%s", root, name));
    if (!is_folder(name))
        die(format("no problem is called '%s'; choose from %s, or give a folder's path", name,
                   joined(problems, " ")));
    return name;
}

static const Program *build_helper(Recipe recipe, Languages languages, const char *path)
{
    if (!path)
        return NULL;
    Program *const helper = allocate(sizeof *helper);
    *helper = build_or_restore(recipe, read_source(languages, path));
    need_toolchain(helper);
    if (!succeeded(helper->compilation)) {
        const char *const error = first_match(helper->messages, "[Ee]rror|undefined");
        die(format("the problem's %s does not compile: %s", path, error ? error : "no message"));
    }
    return helper;
}

static uint64_t hash_helper(uint64_t hash, const Program *helper)
{
    return helper ? hash_source(hash, helper->source) : hash;
}

Problem load_problem(const Places *places, Languages languages, const char *name)
{
    Problem problem = {places, equal(name, "/") ? name : without(name, "/+$"), .hash = 0};
    problem.folder = find_folder(places->root, problem.name);
    problem.contents = read_folder(problem.folder, languages);
    problem.terms = read_terms(places, file_in(problem.folder, "limits.sh"));
    const Contents contents = problem.contents;
    if (contents.suite && !contents.reference)
        die(format("%s/reference.c is missing", problem.folder));

    const Recipe recipe = problem.terms.recipe;
    problem.reference = build_helper(recipe, languages, contents.reference);
    problem.generator =
        build_helper(recipe, languages, contents.reference ? contents.generator : NULL);
    problem.checker = build_helper(recipe, languages, contents.checker);
    problem.suite = build_helper(recipe, languages, contents.suite);
    problem.hash = hash_helper(problem.terms.hash, problem.reference);
    problem.hash = hash_helper(problem.hash, problem.generator);
    problem.hash = hash_helper(problem.hash, problem.checker);
    problem.hash = hash_helper(problem.hash, problem.suite);
    return problem;
}

bool is_brute(const Problem *problem)
{
    return starts_with(lower_case(file_name(problem->contents.reference)), "brute.");
}

static Limits ample_limits(const Problem *problem, const Program *helper)
{
    Limits limits = helper->command.limits;
    limits.time += (int64_t)(problem->suite ? SUITE_SECONDS : SPARE_SECONDS) * SECOND;
    limits.memory += SPARE_MEGABYTES * MEGABYTE;
    if (problem->suite)
        limits.file_size = INT32_MAX;
    return limits;
}

Runner start_helper(const Problem *problem, const Program *helper, int64_t time)
{
    Command command = helper->command;
    command.limits = ample_limits(problem, helper);
    if (time > 0)
        command.limits.time = time;
    return start_runner(problem->places, command);
}

void blame(const Problem *problem, const Program *helper, Runner runner, Run run,
           const char *occasion)
{
    need_room(problem->places->scratch);
    const List said = read_lines(runner.errors, (int)larger(count_lines(runner.errors) - 1, 0), 1);
    const char *const words = said.count > 0 ? as_users(helper, said.at[0]) : NULL;
    die(format("the problem's %s failed %s: %s%s", helper->source.path, occasion,
               describe_run(run, runner.limits), words ? format("; it said %.200s", words) : ""));
}

static const char *occasion_of(const Problem *problem, Input input)
{
    const char *const saved = save_input(problem, input.path);
    return format("on the input %s%s", input.name, saved ? format(" (saved as %s)", saved) : "");
}

bool write_answer(const Problem *problem, Runner reference, Input input)
{
    const Run run = run_on(reference, input.path, (List){0});
    if (run.ending == OVER_TIME || run.ending == OVER_MEMORY)
        return false;
    if (!succeeded(run))
        blame(problem, problem->reference, reference, run, occasion_of(problem, input));
    need_room(problem->places->scratch);
    move_file(reference.output, input.answer);
    return true;
}

Input new_input(const Problem *problem, const char *name, Bytes text)
{
    const char *const folder = new_folder(problem->places->scratch);
    const Input input = {name, format("%s/in", folder), .answer = format("%s/out", folder)};
    write_bytes(input.path, text);
    return input;
}

Input answered_input(const Problem *problem, const char *name, Bytes text)
{
    Input input = new_input(problem, name, text);
    const Runner runner =
        start_helper(problem, problem->reference, is_brute(problem) ? 2 * SECOND : 0);
    const bool is_answered = write_answer(problem, runner, input);
    if (!is_answered && !is_brute(problem))
        blame(problem, problem->reference, runner, (Run){.ending = OVER_TIME},
              occasion_of(problem, input));
    stop_runner(runner);
    input.answer = is_answered ? input.answer : NULL;
    return input;
}

void add_inputs(Inputs *inputs, Inputs more)
{
    for (int i = 0; i < more.count; i++)
        APPEND(inputs, more.at[i]);
}

/* It is named by its content, so that no command that names it goes stale. */
const char *save_input(const Problem *problem, const char *path)
{
    const char *const sum = format("%s/sum", new_folder(problem->places->scratch));
    run_tool(list_of("cksum", NULL), path, sum, NULL);
    const char *const name = format("failed/%s-%s.in", file_name(realpath(problem->folder, NULL)),
                                    without(read_text(sum), " .*"));
    const Bytes bytes = read_bytes(path);
    const char *const saved = save_for_user(problem->places, name, bytes);
    free(bytes.at);
    return saved;
}
