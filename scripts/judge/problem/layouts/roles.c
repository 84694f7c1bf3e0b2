#include "roles.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "names.h"
#include "owners.h"

/* What lies beside a program under the same name, and is not one. */
#define NOT_A_PROGRAM "\\.(in|out|ans|o|d|exe|class|h|hpp|md|txt|log|pdf)$"

bool is_runnable(const Site *site, const char *path)
{
    return language_of(site->languages, path) || is_executable(path);
}

bool is_the_judged_file(const Site *site, const char *path)
{
    const List files = site->request.files;
    return files.count == 1 && is_file(path) && lies_in(files.at[0], path);
}

/* The paths of the files called ROLE.EXTENSION. Those that are named after the judged file, as
 * A_gen.py is after A.cpp, take their place, and the longest such name wins. */
static List files_for_role(const Site *site, const char *role, const char *extension)
{
    List paths = {0};
    size_t longest = 0;
    const char *const pattern = format("(^|_)%s\\.%s$", role, extension);
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = lower_case(names.at[i]);
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        const int start = find_pattern(name, pattern).start;
        if (start == NOWHERE || matches(name, NOT_A_PROGRAM) || is_left_by_tool(name) ||
            is_the_judged_file(site, path))
            continue;
        const char *const owner = copy_of(names.at[i], (size_t)start);
        if (strlen(owner) < longest || (*owner && !are_judged_named_after(site, owner)))
            continue;
        if (strlen(owner) > longest)
            paths = (List){0};
        longest = strlen(owner);
        add(&paths, path);
    }
    return paths;
}

/* NULL if there is none. */
static const char *find_program(const Site *site, const char *role)
{
    List programs = {0};
    const List paths = files_for_role(site, role, "[^.]+");
    for (int i = 0; i < paths.count; i++)
        if (is_runnable(site, paths.at[i]))
            add(&programs, paths.at[i]);
    if (programs.count > 1)
        die(format("%s and %s are both called %s.*; keep one", programs.at[0], programs.at[1],
                   role));
    if (programs.count == 0 && paths.count > 0)
        die(format("%s cannot be run: it is not one of %s, nor an executable with a #! line; make "
                   "it one, or rename it",
                   paths.at[0], list_extensions(site->languages)));
    return programs.count > 0 ? programs.at[0] : NULL;
}

static Contents with_reference(const Site *site, Contents contents)
{
    /* A suite is answered by its reference.c even if that is the file which is judged. */
    Site looking = *site;
    if (contents.suite)
        looking.request.files = (List){0};
    const char *brute = site->request.brute;
    if (brute && is_the_judged_file(&looking, brute))
        die(format("%s cannot be checked against itself", brute));
    const char *const reference = brute ? NULL : find_program(&looking, "reference");
    if (!brute && !reference)
        brute = find_program(&looking, "brute");
    if (reference || brute)
        contents.references = list_of(reference ? reference : brute, NULL);
    contents.is_brute = brute != NULL;
    const List files = looking.request.files;
    if (contents.references.count == 0 && files.count == 1 &&
        matches(lower_case(file_name(files.at[0])), "(^|_)(brute|reference)\\.") &&
        lies_in(files.at[0], site->folder))
        contents.if_empty = format("%s cannot be checked against itself", files.at[0]);
    return contents;
}

Contents with_own_programs(const Site *site, Contents contents)
{
    const Request request = site->request;
    contents = with_reference(site, contents);
    contents.generator = request.generator ? request.generator : find_program(site, "gen");
    const char *const checker = request.checker ? request.checker : find_program(site, "checker");
    if (checker) {
        contents.checkers = list_of(checker, NULL);
        contents.protocol = AS_TESTLIB;
    }
    const char *const validator = find_program(site, "validator");
    if (validator) {
        contents.validators = list_of(validator, NULL);
        contents.legal_codes = list_of("0", "42", NULL);
    }
    const List limits = files_for_role(site, "limits", "sh");
    contents.limits = limits.count > 0 ? limits.at[0] : NULL;
    return contents;
}
