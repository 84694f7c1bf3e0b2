#include "plain.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../packages/solutions.h"
#include "names.h"
#include "owners.h"
#include "pairs.h"
#include "roles.h"
#include "walk.h"
#include <limits.h>

/* Kattis keeps inputs here that are meant for its validators, and programs meant for its tests. */
#define NOT_FOR_CASES "^(invalid_(in|out)puts?|valid_output|(in|out)put_.*validators?|submissions)$"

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
        for (int row = 0; row < LENGTH(refusals) && !is_the_judged_file(site, path); row++)
            if (matches(lower_case(names.at[i]), refusals[row].name) &&
                (!*refusals[row].line ||
                 first_match(read_lines(path, 0, INT_MAX), refusals[row].line)))
                die(format("%s: %s", path, refusals[row].kind));
    }
}

/* One file that lies in a folder of its own, as class/ann/sum.c does, is part of a class too. */
static bool holds_the_class(const Site *site, const char *folder)
{
    const List files = site->request.files;
    for (int i = 0; i < files.count; i++) {
        const bool is_class =
            files.count > 1 || is_folder(files.at[i]) || !lies_in(folder, folder_of(files.at[i]));
        const bool is_in_class = lies_in(folder, files.at[i]) && lies_in(files.at[i], site->folder);
        if (is_class && (lies_in(files.at[i], folder) || is_in_class))
            return true;
    }
    return false;
}

/* Students' own cases are not the problem's. */
static bool is_read(const Site *site, const char *name)
{
    if (matches(name, NOT_FOR_CASES))
        return false;
    if (is_usual_name(name))
        return true;
    if (holds_the_class(site, format("%s/%s", site->folder, name)))
        return false;
    return site->request.name || matches(name, "^[0-9]{1,2}$") ||
           are_judged_named_after(site, without(name, "[-_]?(tests?|cases|samples)$"));
}

/* A link that leads nowhere may have been meant as a folder. */
static List unread_subfolders(const Site *site)
{
    List unread = {0};
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = names.at[i], *const path = format("%s/%s", site->folder, name);
        const bool may_be_folder =
            is_folder(path) || (size_of_file(path) < 0 && !strchr(name, '.'));
        if (may_be_folder && !is_left_by_tool(name) && !is_read(site, name))
            add(&unread, name);
    }
    return unread;
}

/* Whether a subfolder of the current folder holds the one judged file, as src/ may. */
static bool is_judged_in(const Site *site, const char *folder)
{
    const List files = site->request.files;
    return equal(site->folder, ".") && files.count == 1 && is_file(files.at[0]) &&
           lies_in(files.at[0], folder);
}

/* The folders that hold cases go before the other unused files, and the rest after them. */
static List with_unread(const Site *site, List unread, List files)
{
    List with_cases = {0}, others = {0};
    int seen = 0;
    for (int i = 0; i < unread.count; i++) {
        const char *const folder = format("%s/%s", site->folder, unread.at[i]);
        const int most = seen < MOST_SEEN ? MOST_SEEN_IN_ONE : 0;
        const List inside = some_files_in(folder, most);
        const int cases = pair_files(site->languages, folder, inside).inputs.count;
        seen += inside.count;
        if (cases > 0)
            add(&with_cases, format("%s/ (%s%s)", unread.at[i], several(cases, "case"),
                                    inside.count < most ? "" : " or more"));
        else if (is_judged_in(site, folder))
            add_all(&others, sources_in(site, unread.at[i]));
        else if (!holds_the_class(site, folder) && !equal(unread.at[i], "submissions"))
            add(&others, format("%s/", unread.at[i]));
    }
    add_all(&with_cases, files);
    add_all(&with_cases, others);
    return with_cases;
}

/* A case that may be scratch files goes last, so that it hides no real failure. */
static int smallest_first(const void *a, const void *b)
{
    const char *const first = ((const Input *)a)->path, *const second = ((const Input *)b)->path;
    const int64_t difference = size_of_file(first) - size_of_file(second);
    if (((const Input *)a)->may_be_scratch != ((const Input *)b)->may_be_scratch)
        return ((const Input *)a)->may_be_scratch ? 1 : -1;
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    return compare_naturally(first, second);
}

static const char *how_to_get_cases(const Site *site, List unused, Owners owners)
{
    const char *const archive = first_match(unused, ARCHIVE);
    const char *const unread = first_match(unused, "/ \\([0-9]");
    if (archive)
        return format("%s is an archive: unpack it first", archive);
    if (owners.mine)
        return "all are named after other sources. Name some after this one; or, if they are for "
               "this file too, give the folder as the PROBLEM";
    if (unread && !site->request.name)
        return format("%s is read only if you give it, or this folder, as the PROBLEM", unread);
    return format("it holds %s. Name cases as in " NAMES_OF_CASES,
                  unused.count > 0 ? first_few(unused) : "no file");
}

static Contents with_own_cases(const Site *site, Contents contents, Pairs pairs, Owners owners)
{
    for (int i = 0; i < pairs.ambiguities.count; i++)
        if (!is_anothers(owners, pairs.ambiguities.at[i].path))
            die(pairs.ambiguities.at[i].message);
    List others = {0};
    for (int i = 0; i < pairs.inputs.count; i++) {
        const Input input = in_folder(site->folder, pairs.inputs.at[i]);
        if (is_anothers(owners, pairs.inputs.at[i].path))
            add(&others, pairs.inputs.at[i].path);
        else
            APPEND(&contents.inputs, input);
    }
    if (others.count > 0)
        add(&contents.unused, format("other problems' cases (%s)", first_few(others)));
    if (contents.inputs.count > 0)
        qsort(contents.inputs.at, (size_t)contents.inputs.count, sizeof(Input), smallest_first);
    return contents;
}

/* With `judge.sh tests mine.c`, a checker beside mine.c is as misplaced as one deep in tests/. */
static List outside_the_top(const Site *site, List files, Owners owners)
{
    List paths = {0};
    for (int i = 0; i < files.count; i++)
        if (strchr(files.at[i], '/') && !is_anothers(owners, files.at[i]))
            add(&paths, format("%s/%s", site->folder, files.at[i]));
    if (site->request.files.count != 1)
        return paths;
    const char *const home = folder_of(site->request.files.at[0]);
    const bool is_above = is_usual_name(file_name(site->folder)) && lies_in(site->folder, home);
    const bool is_same = lies_in(site->folder, home) && lies_in(home, site->folder);
    const List names = !is_same && (is_above || !site->request.name) ? names_in(home) : (List){0};
    for (int i = 0; i < names.count; i++)
        add(&paths, format("%s/%s", home, names.at[i]));
    return paths;
}

Contents read_plain(const Site *site)
{
    refuse_other_kinds(site);
    const List unread = unread_subfolders(site);
    const List files = walk_folder(site->folder, unread);
    const Pairs pairs = pair_files(site->languages, site->folder, files);
    const Owners owners = find_owners(site, pairs.inputs);
    Contents contents = with_own_cases(site, (Contents){.owner = owners.mine}, pairs, owners);
    add_all(&contents.unused, pairs.unused);
    contents.unused = with_unread(site, unread, contents.unused);
    contents.if_empty = how_to_get_cases(site, contents.unused, owners);
    contents.misplaced = outside_the_top(site, files, owners);

    const char *const check = file_in(site->folder, "check.cpp");
    if (is_file(check) && !is_the_judged_file(site, check))
        contents.checkers = list_of(check, NULL);
    if (site->request.is_check)
        contents.solutions = read_submissions(site, true);
    return contents;
}
