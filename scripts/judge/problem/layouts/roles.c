#include "roles.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include <limits.h>

#define ROLE "(reference|brute|gen|checker|validator|limits)"

/* What lies beside a program under the same name, and is not one. */
#define NOT_A_PROGRAM "\\.(in|out|ans|o|d|obj|exe|class|pyc|h|hpp|md|txt|log|pdf|dsym|bak|orig)$|~$"

/* The other names that people give these programs. */
#define LOOKS_LIKE_BRUTE "brute|naive|^reference"
#define LOOKS_LIKE_GENERATOR "(^|[^a-z])gen(erat(e|or)|[a-h])?([^a-z]|$)"
#define LOOKS_LIKE_CHECKER "checker|^(check|chk|spj)([^a-z]|$)"

bool has_role(const char *name)
{
    return matches(lower_case(name), "(^|_)" ROLE "\\.[^.]*$|^check\\.cpp$");
}

static bool can_run(const Site *site, const char *path)
{
    return language_of(site->languages, path) || is_executable(path);
}

/* The file called STEM.*, or NULL. */
static const char *find_program(const Site *site, const char *stem)
{
    List programs = {0}, others = {0};
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = lower_case(names.at[i]);
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        if (equal(stem_of(name), stem) && !equal(name, stem) && !matches(name, NOT_A_PROGRAM))
            add(can_run(site, path) ? &programs : &others, path);
    }
    if (programs.count > 1)
        die(format("%s and %s are both called %s.*; keep one", programs.at[0], programs.at[1],
                   stem));
    if (programs.count == 0 && others.count > 0)
        die(format("%s cannot be run: it is not one of %s, nor an executable with a #! line; make "
                   "it one, or rename it",
                   others.at[0], list_extensions(site->languages)));
    return programs.count > 0 ? programs.at[0] : NULL;
}

/* What the names of this problem's files may start with, the likeliest first. */
static List prefixes_of(const Site *site, const char *owner)
{
    if (owner)
        return list_of(*owner ? format("%s_", owner) : "", NULL);
    if (site->request.files.count != 1)
        return list_of("", NULL);
    const char *const stem = lower_case(stem_of(site->request.files.at[0]));
    return list_of(format("%s_", stem), format("%s_", without(stem, "[-_.].*")), "", NULL);
}

static const char *find_role(const Site *site, List prefixes, const char *role)
{
    const char *path = NULL;
    for (int i = 0; i < prefixes.count && !path; i++)
        path = find_program(site, format("%s%s", prefixes.at[i], role));
    return path;
}

static bool is_judged(const Site *site, const char *path)
{
    for (int i = 0; i < site->request.files.count; i++)
        if (lies_in(site->request.files.at[i], path))
            return true;
    return false;
}

/* Where there are several problems, a file with a proper name is known to be another's. */
static void note_look_alikes(const Site *site, Contents *contents, const char *pattern,
                             const char *option)
{
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        if (matches(lower_case(names.at[i]), pattern) && can_run(site, path) &&
            !is_judged(site, path) && !(contents->owner && has_role(names.at[i])))
            add(&contents->notes,
                format("%s is not used. To use it, add %s %s", path, option, quoted(path)));
    }
}

static void note_unused(const Site *site, Contents *contents)
{
    if (contents->generator && contents->references.count == 0 && !site->request.is_stored_only)
        add(&contents->notes, format("%s is not used, as there is no reference.* or brute.* to "
                                     "answer its inputs.",
                                     contents->generator));
    if (contents->suite || contents->properties.is_published)
        return;
    if (contents->references.count == 0)
        note_look_alikes(site, contents, LOOKS_LIKE_BRUTE, "--brute");
    if (!contents->generator)
        note_look_alikes(site, contents, LOOKS_LIKE_GENERATOR, "--gen");
    if (contents->checkers.count == 0)
        note_look_alikes(site, contents, LOOKS_LIKE_CHECKER, "--checker");
}

/* Notepad adds .txt to a name, and does not show it. */
static const char *find_limits(const Site *site, List prefixes)
{
    for (int i = 0; i < prefixes.count; i++) {
        const char *const path = file_in(site->folder, format("%slimits.sh", prefixes.at[i]));
        if (is_file(path) || is_link(path))
            return path;
    }
    const char *const prefix = prefixes.at[prefixes.count - 1];
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const name = lower_case(names.at[i]);
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        if (!starts_with(name, prefix) || !matches(name + strlen(prefix), "^limits?(\\.|$)") ||
            matches(name, "\\.(bak|orig|old)$|~$"))
            continue;
        const bool has_setting =
            first_match(read_lines(path, 0, INT_MAX),
                        "(seconds|megabytes|tolerance|compare|fields|max_cases|modulus) *=");
        if (has_setting || strstr(name, ".sh"))
            die(format("%s is not read under that name; call it %slimits.sh", path, prefix));
    }
    return NULL;
}

static Contents with_reference(const Site *site, List prefixes, Contents contents)
{
    const char *brute = site->request.brute;
    const char *const reference = brute ? NULL : find_role(site, prefixes, "reference");
    if (!brute && !reference)
        brute = find_role(site, prefixes, "brute");
    const char *const path = reference ? reference : brute;
    if (path && site->request.files.count == 1 && is_judged(site, path) && !contents.suite) {
        add(&contents.notes,
            format("%s is the file that is judged, so it gives no answers.", path));
        contents.if_empty = format("%s cannot be checked against itself", path);
        return contents;
    }
    if (path)
        contents.references = list_of(path, NULL);
    contents.is_brute = brute != NULL;
    return contents;
}

Contents with_own_programs(const Site *site, Contents contents)
{
    const Request request = site->request;
    const List prefixes = prefixes_of(site, contents.owner);
    contents = with_reference(site, prefixes, contents);
    contents.generator = request.generator ? request.generator : find_role(site, prefixes, "gen");
    const char *const checker =
        request.checker ? request.checker : find_role(site, prefixes, "checker");
    if (checker) {
        contents.checkers = list_of(checker, NULL);
        contents.protocol = AS_TESTLIB;
    }
    const char *const validator = find_role(site, prefixes, "validator");
    if (validator) {
        contents.validators = list_of(validator, NULL);
        contents.legal_codes = list_of("0", "42", NULL);
    }
    contents.limits = find_limits(site, prefixes);
    note_unused(site, &contents);
    return contents;
}
