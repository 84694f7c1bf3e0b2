#include "folder.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include <limits.h>
#include <strings.h>

/* Kattis keeps inputs here that are meant for its validators, and programs meant for its tests. */
#define NOT_FOR_CASES "^(invalid_(in|out)puts?|valid_output|(in|out)put_.*validators?|submissions)$"

/* What lies beside a program under the same name, and is not one. */
#define NOT_A_PROGRAM "\\.(in|out|ans|o|obj|exe|class|pyc|h|hpp|md|txt|pdf|dsym|bak)$|~$"

static const char *named(List names, const char *name)
{
    if (contains(names, name))
        return name;
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(names.at[i], name) == 0)
            return names.at[i];
    return NULL;
}

const char *file_in(const char *folder, const char *name)
{
    const char *const found = named(names_in(folder), name);
    return format("%s/%s", folder, found ? found : name);
}

static const char *stem_of(const char *name)
{
    return without(name, "\\.[^.]*$");
}

static void add_case(StoredCases *cases, const char *name, const char *input, const char *answer)
{
    const StoredCase found = {name, input, answer};
    if (is_file(input))
        APPEND(cases, found);
}

/* in/NAME.* with out/NAME.* */
static void add_paired_folders(StoredCases *cases, const char *inputs, const char *answers)
{
    const List names = names_in(inputs), answer_names = names_in(answers);
    List stems = {0};
    for (int i = 0; i < answer_names.count; i++)
        add(&stems, stem_of(answer_names.at[i]));
    for (int i = 0; i < names.count; i++) {
        const char *const stem = stem_of(names.at[i]);
        const char *answer = named(answer_names, names.at[i]);
        for (int j = 0; j < stems.count && !answer; j++)
            if (equal(stems.at[j], stem))
                answer = answer_names.at[j];
        add_case(cases, stem, format("%s/%s", inputs, names.at[i]),
                 answer ? format("%s/%s", answers, answer) : NULL);
    }
}

/* `visited` holds the real paths so far, since a link may lead back up. */
static void add_cases(StoredCases *cases, const char *folder, List *visited)
{
    const char *const real_path = realpath(folder, NULL);
    if (!real_path || contains(*visited, real_path))
        return;
    add(visited, real_path);
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = names.at[i], *const path = format("%s/%s", folder, name);
        const bool has_answers_apart = strcasecmp(name, "in") == 0 && is_folder(path) &&
                                       !first_match(names_in(path), "\\.(out|ans)$");
        if (has_answers_apart) {
            add_paired_folders(cases, path, file_in(folder, "out"));
        } else if (is_folder(path) && !matches(name, NOT_FOR_CASES)) {
            add_cases(cases, path, visited);
        } else if (strcasecmp(extension_of(name), "in") == 0) {
            const char *answer = named(names, format("%s.ans", stem_of(name)));
            answer = answer ? answer : named(names, format("%s.out", stem_of(name)));
            add_case(cases, stem_of(name), path, answer ? format("%s/%s", folder, answer) : NULL);
        }
    }
}

static int smallest_first(const void *a, const void *b)
{
    const char *const first = ((const StoredCase *)a)->input;
    const char *const second = ((const StoredCase *)b)->input;
    const int64_t difference = size_of_file(first) - size_of_file(second);
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    return compare_naturally(first, second);
}

/* The file called STEM.* that can be run, or NULL. One that cannot gets a note. */
static const char *find_program(const char *folder, const char *stem, Languages languages,
                                List *notes)
{
    List programs = {0};
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = lower_case(names.at[i]);
        const char *const path = format("%s/%s", folder, names.at[i]);
        if (!equal(stem_of(name), stem) || equal(name, stem) || matches(name, NOT_A_PROGRAM))
            continue;
        if (language_of(languages, path) || is_executable(path))
            add(&programs, path);
        else
            add(notes, format("%s is not used: it is not one of %s, nor an executable with a #! "
                              "line.",
                              path, list_extensions(languages)));
    }
    if (programs.count > 1)
        die(format("%s and %s are both called %s.*; keep one", programs.at[0], programs.at[1],
                   stem));
    return programs.count > 0 ? programs.at[0] : NULL;
}

static void refuse_interactive(const char *folder)
{
    const char *const about = file_in(folder, "problem.yaml");
    const char *const interactor = first_match(names_in(folder), "^[Ii]nteractor\\.");
    const char *const says_so = "^((type|validation) *:[^#]*| *- *)interactive";
    if (interactor || first_match(read_lines(about, 0, INT_MAX), says_so))
        die(format("%s: the problem is interactive, and this judge cannot run those",
                   interactor ? format("%s/%s", folder, interactor) : about));
}

static List notes_on_kattis(const char *folder, bool has_checker)
{
    List notes = {0};
    const char *const about = file_in(folder, "problem.yaml");
    const char *const validator = first_match(names_in(folder), "^output_validators?$");
    if (is_file(about))
        add(&notes, format("%s is not read. The limits are those of limits.sh, or 2 s and 256 MB, "
                           "and letter case and spaces count.",
                           about));
    if (validator && !has_checker)
        add(&notes, format("%s/%s is not run, so an output that differs from the stored answer is "
                           "WA even if it is right.",
                           folder, validator));
    return notes;
}

/* A generate.c is taken for a suite only amid the other files that go with one. */
static const char *find_suite(const char *folder)
{
    const char *const suite = format("%s/generate.c", folder);
    const char *const above = file_name(folder_of(realpath(folder, NULL)));
    const bool is_ours = is_file(suite) && is_file(format("%s/limits.sh", folder)) &&
                         (equal(above, "tests") || strstr(read_text(suite), "judge_suite"));
    return is_ours ? suite : NULL;
}

Contents read_folder(const char *folder, Languages languages)
{
    refuse_interactive(folder);
    Contents contents = {.suite = find_suite(folder)};
    contents.reference = find_program(folder, "reference", languages, &contents.notes);
    if (!contents.reference)
        contents.reference = find_program(folder, "brute", languages, &contents.notes);
    contents.generator = find_program(folder, "gen", languages, &contents.notes);
    contents.checker = find_program(folder, "checker", languages, &contents.notes);
    add_all(&contents.notes, notes_on_kattis(folder, contents.checker));
    if (contents.generator && !contents.reference)
        add(&contents.notes, format("%s is not used, as there is no reference.* or brute.* to "
                                    "answer its inputs.",
                                    contents.generator));

    List visited = {0};
    add_cases(&contents.cases, contents.suite ? format("%s/cases", folder) : folder, &visited);
    if (contents.cases.count > 0 && !contents.suite)
        qsort(contents.cases.at, (size_t)contents.cases.count, sizeof(StoredCase), smallest_first);
    return contents;
}
