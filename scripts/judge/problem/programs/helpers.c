#include "helpers.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../comparing/checking.h"
#include "assembly.h"
#include "reference.h"

enum { SPARE_SECONDS = 5, PATIENT_SECONDS = 600, PUBLISHED_SECONDS = 60, SPARE_MEGABYTES = 2048 };

typedef struct {
    Build *at;
    int count;
} Builds;

static Build start_helper(const Problem *problem, const char *path, const char *role)
{
    const bool is_reference = equal(role, "reference");
    const Contents *const contents = &problem->contents;
    const Source source = source_of_program(&problem->site, path);
    Recipe recipe = problem->settings.recipe;
    recipe.fixed_time = 0;
    recipe.fixed_memory = 0;
    recipe.role = role;
    recipe.may_be_kept = true;
    recipe.takes_flags =
        !contents->properties.has_trusted_programs && !contents->properties.is_published;
    recipe.headers = contents->headers ? contents->headers : absolute(folder_of(source.path));
    if (!is_reference) {
        recipe.input_name = NULL;
        recipe.output_name = NULL;
    }
    const bool traps = is_reference && contents->is_brute && has_task(source, "trap");
    return start_build(recipe, source, traps ? "trap" : "build");
}

static Builds start_helpers(const Problem *problem, List paths, const char *role)
{
    Builds builds = {0};
    for (int i = 0; i < paths.count; i++) {
        const Build build = start_helper(problem, paths.at[i], role);
        APPEND(&builds, build);
    }
    return builds;
}

static const Program *kept(Program program)
{
    need_toolchain(&program);
    if (!succeeded(program.compilation)) {
        const char *const error = first_match(program.messages, "[Ee]rror|undefined");
        die(format("the problem's %s does not compile: %s", program.source.path,
                   error ? error : "no message"));
    }
    Program *const copy = allocate(sizeof *copy);
    *copy = program;
    return copy;
}

static Limits ample_limits(const Problem *problem, const Program *helper)
{
    const Properties properties = problem->contents.properties;
    Limits limits = helper->command.limits;
    limits.time += (int64_t)(properties.is_published ? PUBLISHED_SECONDS : SPARE_SECONDS) * SECOND;
    limits.memory += SPARE_MEGABYTES * MEGABYTE;
    limits.file_size = larger(limits.file_size, OUTPUT_MEGABYTES << 20);
    if (properties.has_trusted_programs) {
        limits.time += (int64_t)PATIENT_SECONDS * SECOND;
        limits.file_size = INT32_MAX;
    }
    return limits;
}

static Queues finish_helpers(const Problem *problem, Builds builds)
{
    Queues queues = {allocate((size_t)builds.count * sizeof(Queue *)), builds.count};
    for (int i = 0; i < builds.count; i++) {
        const Program *const program = kept(finish_build(builds.at[i]));
        queues.at[i] = new_queue(program, ample_limits(problem, program), count_cores());
    }
    return queues;
}

/* A package may have several accepted solutions. The first that builds on this machine is used. */
static Reference *finish_reference(const Problem *problem, Build first)
{
    const List paths = problem->contents.references;
    Program program = finish_build(first);
    for (int i = 1; i < paths.count && (program.missing || !succeeded(program.compilation)); i++)
        program = finish_build(start_helper(problem, paths.at[i], "reference"));
    const Program *const built = kept(program);
    return new_reference(problem, built, ample_limits(problem, built));
}

/* A helper may read a list of words, say, from where it runs or from beside its own file. It
 * gets copies, since it may write as well. Any folder may be its own, so their size has a limit. */
static void lend_data(const Problem *problem, const Program *helper)
{
    enum { MOST_BYTES = 16 << 20, LEAST_BYTES = 16 << 10 };
    const char *const folder = folder_of(helper->source.path);
    const List names = names_in(folder);
    int64_t room = MOST_BYTES;
    for (int i = 0; i < names.count && helper->source.language; i++) {
        const char *const name = names.at[i], *const path = format("%s/%s", folder, name);
        const char *const beside = format("%s/home/%s", helper->folder, name);
        const int64_t size = larger(size_of_file(path), LEAST_BYTES);
        if (!is_file(path) || size > room || is_file(beside) || is_binary(path) ||
            language_of(problem->site.languages, name))
            continue;
        room -= size;
        copy_file(path, format("%s/%s", helper->command.folder, name));
        copy_file(path, beside);
    }
}

/* A program that is a folder runs among copies of its own files. */
static Queues with_own_files(const Problem *problem, Queues queues, List paths)
{
    for (int i = 0; i < paths.count; i++) {
        const Program *const program = program_of(queues.at[i]);
        if (!is_folder(paths.at[i]))
            continue;
        copy_folder(folder_of(program->source.executable ? program->source.executable
                                                         : program->source.path),
                    program->command.folder);
        lend_data(problem, program);
    }
    return queues;
}

/* A package's reference and validators are slow to build, so they are built only if there will be
 * new inputs for them. */
static bool makes_inputs(const Problem *problem)
{
    return will_generate(problem) || problem->site.request.input;
}

static bool needs_reference(const Problem *problem)
{
    const Contents *const contents = &problem->contents;
    return contents->references.count > 0 &&
           (!contents->properties.is_published || makes_inputs(problem) ||
            count_answered(contents->inputs) < contents->inputs.count ||
            (contents->checkers.count > 0 && contents->properties.answers_may_be_hints));
}

static List validators_to_build(Problem *problem)
{
    Contents *const contents = &problem->contents;
    List paths = {0};
    const bool is_needed = !contents->properties.is_published || makes_inputs(problem) ||
                           problem->site.request.is_check;
    for (int i = 0; i < contents->validators.count && is_needed; i++) {
        const char *const path = contents->validators.at[i];
        if (is_program(&problem->site, path))
            add(&paths, path);
        else
            add(&contents->notes,
                format("%s is not run: it is missing, or needs another tool.", path));
    }
    return paths;
}

void build_helpers(Problem *problem)
{
    const Contents *const contents = &problem->contents;
    progress("compiling");
    const bool has_reference = needs_reference(problem);
    const Build reference =
        has_reference ? start_helper(problem, contents->references.at[0], "reference") : (Build){0};
    const char *const generator = will_generate(problem) ? contents->generator : NULL;
    const char *const suite = problem->site.request.is_given_only ? NULL : contents->suite;
    const Builds generators = start_helpers(problem, list_of(generator, NULL), "generator");
    const Builds suites = start_helpers(problem, list_of(suite, NULL), "generator");
    const Builds checkers = start_helpers(problem, contents->checkers, "checker");
    const List validator_paths = validators_to_build(problem);
    const Builds validators = start_helpers(problem, validator_paths, "validator");

    if (has_reference)
        problem->reference = finish_reference(problem, reference);
    if (generator) {
        problem->generator = finish_helpers(problem, generators).at[0];
        lend_data(problem, program_of(problem->generator));
    }
    if (suite)
        problem->suite = finish_helpers(problem, suites).at[0];
    if (checkers.count > 0)
        problem->checker = new_checker(
            with_own_files(problem, finish_helpers(problem, checkers), contents->checkers));
    problem->validators =
        with_own_files(problem, finish_helpers(problem, validators), validator_paths);
}
