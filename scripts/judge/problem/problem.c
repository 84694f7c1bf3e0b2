#include "problem.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "layouts/layouts.h"
#include "layouts/names.h"
#include "layouts/pairs.h"
#include "layouts/walk.h"

/* The folders in which each subfolder with a limits.sh is a problem that is known by its name. */
static const char *const shelves[] = {"tests", "tests/practice"};

List list_problems(const char *root)
{
    List problems = {0};
    for (int i = 0; i < LENGTH(shelves); i++) {
        const List names = names_in(format("%s/%s", root, shelves[i]));
        for (int j = 0; j < names.count; j++)
            if (is_file(format("%s/%s/%s/limits.sh", root, shelves[i], names.at[j])))
                add(&problems, names.at[j]);
    }
    return problems;
}

static void refuse_namesake(const Site *site, const char *name)
{
    if (!is_folder(name) || lies_in(name, site->folder))
        return;
    const List files = some_files_in(name, MOST_SEEN_IN_ONE);
    if (count_answered(pair_files(site->languages, name, files).inputs) > 0 ||
        first_match(files, "^\\./(limits\\.sh|(problem|task)\\.(yaml|xml))$"))
        die(format("%s is one of our problems, and also a folder here. Write ./%s for the folder; "
                   "for ours, rename the folder, or judge from inside it",
                   name, name));
}

/* With no PROBLEM and no FILE, the options are all there is, and the folder is an empty one. */
static const char *find_folder(const Places *places, Request request)
{
    if (!request.name)
        return request.files.count > 0 ? folder_of(request.files.at[0])
                                       : new_folder(places->scratch);
    const List problems = list_problems(places->root);
    for (int i = 0; i < LENGTH(shelves) && contains(problems, request.name); i++) {
        const char *const folder = format("%s/%s/%s", places->root, shelves[i], request.name);
        if (is_folder(folder))
            return as_typed(folder);
    }
    if (!is_folder(request.name))
        die(format("no problem is called '%s'; choose from %s, or give a folder's path",
                   request.name, joined(problems, " ")));
    return request.name;
}

/* Cases that are packed, unread or another source's count too, as the error names those. Options
 * that give the inputs make a problem of any folder with a brute force. */
static bool holds_problem(const Problem *problem)
{
    const Contents *const contents = &problem->contents;
    const Request request = problem->site.request;
    const bool has_inputs = contents->inputs.count > 0 || contents->generator || request.fields;
    return count_answered(contents->inputs) > 0 || (has_inputs && contents->references.count > 0) ||
           contents->limits || contents->owner || contents->properties.is_published ||
           first_match(contents->unused, "/ \\([0-9]|" ARCHIVE);
}

/* A file such as src/main.rs may lie below its problem, which is then the current folder. */
static void look_above(Problem *problem)
{
    const char *const own = problem->site.folder;
    if (problem->site.request.name || !lies_in(own, ".") || lies_in(".", own) ||
        problem->site.request.files.count == 0 || holds_problem(problem))
        return;
    Problem above = *problem;
    above.site.folder = ".";
    above.contents = read_contents(&above.site);
    if (holds_problem(&above))
        *problem = above;
}

/* Where submissions write sum.out, a sum.out in the folder is an old output, and so is no answer.
 */
static Contents without_own_output(const Problem *problem)
{
    Contents contents = problem->contents;
    const char *const name = problem->settings.recipe.output_name;
    for (int i = 0; i < contents.inputs.count && name; i++) {
        Input *const input = &contents.inputs.at[i];
        if (input->answer && equal(input->answer, format("%s/%s", problem->site.folder, name))) {
            input->answer = NULL;
            input->may_be_scratch = false;
            add(&contents.unused, format("%s (submissions write it)", name));
        }
    }
    return contents;
}

Problem *read_problem(const Places *places, Languages languages, Request request)
{
    Problem *const problem = allocate(sizeof *problem);
    problem->places = places;
    problem->site = (Site){places, languages, find_folder(places, request), request};
    problem->is_built_in = request.name && contains(list_problems(places->root), request.name);
    if (problem->is_built_in)
        refuse_namesake(&problem->site, request.name);
    problem->contents = read_contents(&problem->site);
    look_above(problem);
    problem->settings = read_settings(&problem->site, &problem->contents);
    problem->contents = without_own_output(problem);
    return problem;
}

bool can_generate(const Problem *problem)
{
    return problem->contents.generator || problem->settings.format;
}

bool will_generate(const Problem *problem)
{
    const Request request = problem->site.request;
    return !request.is_stored_only && !request.is_given_only && can_generate(problem) &&
           (request.wants_stress || !problem->contents.properties.covers_domain);
}

Grading grading_for(const Problem *problem, Input input)
{
    Grading grading = input.grading ? *input.grading : problem->contents.grading;
    grading.comparison = comparison_under(&problem->settings, grading.comparison);
    return grading;
}

bool is_compared_exactly(const Problem *problem, Input input)
{
    const Comparison comparison = grading_for(problem, input).comparison;
    return !problem->checker && !comparison.has_tolerance && !comparison.ignores_case &&
           comparison.spacing == ALL_BUT_LINE_ENDS;
}

void blame(const Queue *helper, Call call, const char *occasion)
{
    die(format("the problem's %s failed %s: %s", program_of(helper)->source.path, occasion,
               describe_call(helper, call)));
}

const char *occasion_of(const Problem *problem, Input input)
{
    const char *const saved = save_input(problem, input.path);
    return format("on the input %s%s", input.name, saved ? format(" (saved as %s)", saved) : "");
}

const char *start_of(const char *path)
{
    enum { LINES = 5, COLUMNS = 100 };
    return printable(joined(read_lines(path, 0, LINES), " / "), COLUMNS);
}

Input new_input(const Problem *problem, const char *name, Bytes text)
{
    const Input input = {name, .path = new_path(problem->places->scratch)};
    write_bytes(input.path, text);
    return input;
}

Input measured(const Problem *problem, Input input)
{
    if (input.is_measured)
        return input;
    char *const text = read_text(input.path);
    const Format *const fields = problem->settings.format;
    Value *const value = fields ? read_value(fields, text).value : NULL;
    input.sizes = value ? sizes_of(value) : (InputSizes){0};
    input.extent = extent_of(text, input.sizes);
    input.is_measured = true;
    free_value(value);
    free(text);
    return input;
}

void add_inputs(Inputs *inputs, Inputs more)
{
    for (int i = 0; i < more.count; i++)
        APPEND(inputs, more.at[i]);
}

Inputs answered_among(Inputs inputs)
{
    Inputs answered = {0};
    for (int i = 0; i < inputs.count; i++)
        if (inputs.at[i].answer)
            APPEND(&answered, inputs.at[i]);
    return answered;
}

int count_answered(Inputs inputs)
{
    int answered = 0;
    for (int i = 0; i < inputs.count; i++)
        answered += inputs.at[i].answer != NULL;
    return answered;
}

/* The file is named by a checksum of the input, so a Rerun line from an old report still works. */
const char *save_input(const Problem *problem, const char *path)
{
    const char *const sum = new_path(problem->places->scratch);
    run_tool(list_of("cksum", NULL), path, sum, NULL);
    const char *const name =
        format("failed/%s-%s.in", file_name(realpath(problem->site.folder, NULL)),
               without(read_text(sum), " .*"));
    const Bytes bytes = read_bytes(path);
    const char *const saved = save_for_user(problem->places, name, bytes);
    free(bytes.at);
    return saved;
}
