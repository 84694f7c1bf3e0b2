#include "plain.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../packages/solutions.h"
#include "names.h"
#include "owners.h"
#include "roles.h"
#include "subfolders.h"
#include "walk.h"
#include <limits.h>

/* Files that show a kind of problem which would be judged wrongly as an ordinary one. */
static const struct {
    const char *name, *line, *kind;
} refusals[] = {
    {"^interactor\\.", "", "the problem is interactive, and this judge cannot run those"},
    {"^problem\\.yaml$",
     "^((type|validation) *:[^#]*| *- *)(interactive|multi-pass|custom)|^valid.*flags",
     "it has a Kattis package's settings, but there is no data/sample or data/secret"},
    {"^init\\.yml$", "^ *(checker|interactive|[a-z_]*grader|custom_judge) *:",
     "DMOJ's checkers and graders are not read; remove it, and add a checker.* if one is needed"},
};

static void refuse_other_kinds(const Site *site)
{
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        for (int row = 0; row < LENGTH(refusals); row++)
            if (matches(lower_case(names.at[i]), refusals[row].name) &&
                (!*refusals[row].line ||
                 first_match(read_lines(path, 0, INT_MAX), refusals[row].line)))
                die(format("%s: %s", path, refusals[row].kind));
    }
}

static int smallest_first(const void *a, const void *b)
{
    const char *const first = ((const Input *)a)->path, *const second = ((const Input *)b)->path;
    const int64_t difference = size_of_file(first) - size_of_file(second);
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    return compare_naturally(first, second);
}

static List names_of_problem_files(Inputs inputs, List files)
{
    List names = {0};
    for (int i = 0; i < inputs.count; i++)
        add(&names, inputs.at[i].path);
    for (int i = 0; i < files.count; i++)
        if (has_role(files.at[i]) && !strchr(files.at[i], '/'))
            add(&names, files.at[i]);
    return names;
}

/* Whether a source here names the file, and so may well have written it. */
static bool is_named_in_source(const Site *site, List files, const char *name)
{
    for (int i = 0; i < files.count; i++)
        if (language_of(site->languages, files.at[i]) &&
            strstr(read_text(format("%s/%s", site->folder, files.at[i])), name))
            return true;
    return false;
}

/* A pair such as input.txt and output.txt is used only if there is nothing else to judge by. */
static Inputs inputs_among(const Site *site, List files, Pairs pairs, List *notes)
{
    const bool has_more = pairs.inputs.count > 0 || site->request.brute ||
                          first_match(files, "^([^/]*_)?([Rr]eference|[Bb]rute)\\.");
    Inputs inputs = pairs.inputs;
    for (int i = 0; i < pairs.guesses.count; i++) {
        const Input guess = pairs.guesses.at[i];
        const bool is_output = matches(lower_case(guess.answer), "(^|/)out[^/]*$") &&
                               is_named_in_source(site, files, file_name(guess.answer));
        if (has_more || is_output)
            add(notes, format("%s and %s are not used, as they may be scratch files. If they are a "
                              "case, call them NAME.in and NAME.out.",
                              guess.path, guess.answer));
        else
            APPEND(&inputs, guess);
    }
    return inputs;
}

/* An .out with no number and no namesake is more likely what some program printed. */
static void name_stray(const Site *site, List files, const char *stray, List *notes)
{
    bool is_answer = !matches(lower_case(file_name(stray)), "^[^0-9]*\\.out$");
    for (int i = 0; i < files.count; i++) {
        const char *const file = files.at[i];
        if (equal(file, stray) || !starts_with(file, without(stray, "[^./]*$")))
            continue;
        if (language_of(site->languages, file))
            return;
        is_answer = true;
    }
    if (is_answer)
        die(format("%s/%s looks like an answer, but has no input; name them as in %s, or remove it",
                   site->folder, stray, describe_namings()));
    add(notes, format("%s/%s is not used, as it has no input.", site->folder, stray));
}

static const char *what_was_seen(List files)
{
    const char *const archive = first_match(files, "\\.(zip|ZIP|7z|rar|tar|t?gz)$");
    if (archive)
        return format("%s is an archive: unpack it first", archive);
    return format("it holds %s. Name cases as in %s", files.count ? first_few(files) : "no file",
                  describe_namings());
}

static void note_others(Contents *contents, Owners owners, List names)
{
    List others = {0};
    for (int i = 0; i < names.count; i++)
        if (!is_mine(owners, names.at[i]))
            add(&others, names.at[i]);
    if (others.count > 0)
        add(&contents->notes,
            format("this folder holds several problems, so a file gets only what is named after "
                   "it. Left to the others: %s.",
                   first_few(others)));
}

Contents read_plain(const Site *site)
{
    refuse_other_kinds(site);
    const LeftOut left_out = leave_out_subfolders(site);
    const List files = walk_folder(site->folder, left_out.names);
    const Pairs pairs = pair_files(site, files);
    Contents contents = {.notes = left_out.notes, .if_empty = what_was_seen(files)};
    const Inputs inputs = inputs_among(site, files, pairs, &contents.notes);

    List names = names_of_problem_files(inputs, files);
    const Owners owners = find_owners(site, names);
    contents.owner = owners.mine;
    add_all(&names, pairs.strays);
    note_others(&contents, owners, names);
    for (int i = 0; i < pairs.strays.count; i++)
        if (is_mine(owners, pairs.strays.at[i]))
            name_stray(site, files, pairs.strays.at[i], &contents.notes);
    for (int i = 0; i < inputs.count; i++) {
        Input input = inputs.at[i];
        input.path = format("%s/%s", site->folder, input.path);
        input.answer = input.answer ? format("%s/%s", site->folder, input.answer) : NULL;
        if (!is_mine(owners, inputs.at[i].path))
            continue;
        if (size_of_file(input.path) == 0 && (!input.answer || size_of_file(input.answer) == 0))
            add(&contents.notes, format("%s is not used, as it is empty.", input.path));
        else
            APPEND(&contents.inputs, input);
    }
    if (contents.inputs.count > 0)
        qsort(contents.inputs.at, (size_t)contents.inputs.count, sizeof(Input), smallest_first);

    const char *const check = file_in(site->folder, "check.cpp");
    if (is_file(check) && is_mine(owners, "check.cpp"))
        contents.checkers = list_of(check, NULL);
    const char *const settings = first_match(files, "^(problem\\.yaml|init\\.yml|info\\.toml)$");
    if (settings)
        add(&contents.notes, format("%s is not read; limits.sh sets the limits.", settings));
    if (site->request.is_check)
        contents.solutions = read_submissions(site, true);
    return contents;
}
