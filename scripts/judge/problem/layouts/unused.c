#include "unused.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "owners.h"
#include "roles.h"
#include <limits.h>

#define SETTING "(seconds|megabytes|tolerance|compare|fields|max_cases|modulus|(in|out)put_file) *="

static void add_real_path(List *paths, const char *path)
{
    const char *const real = path ? realpath(path, NULL) : NULL;
    if (real)
        add(paths, real);
}

/* The real paths of the files that the run reads, with those that its programs include. */
static List used_files(const Site *site, const Contents *contents)
{
    List programs = list_of(contents->generator, NULL), used = {0};
    add_all(&programs, contents->references);
    add_all(&programs, contents->checkers);
    add_all(&programs, contents->validators);
    add_all(&programs, site->request.files);
    for (int i = 0; i < programs.count; i++) {
        add_real_path(&used, programs.at[i]);
        if (language_of(site->languages, programs.at[i]))
            add_all(&used, neighbours_of((Source){.path = programs.at[i]}));
    }
    const List words = split(site->request.command ? site->request.command : "", " \t'\"<");
    for (int i = 0; i < words.count; i++)
        add_real_path(&used, words.at[i]);
    add_real_path(&used, site->request.input);
    add_real_path(&used, contents->limits);
    add_real_path(&used, file_in(site->folder, "findings.awk"));
    add_real_path(&used, file_in(site->folder, "edits.txt"));
    return used;
}

/* A judged folder is a class, and all its sources are judged. */
static bool is_used(const Site *site, List used, const char *path)
{
    const char *const real = realpath(path, NULL);
    bool is_found = real && contains(used, real);
    for (int i = 0; i < site->request.files.count && is_runnable(site, path); i++)
        is_found |= lies_in(path, site->request.files.at[i]);
    return is_found;
}

static void refuse_misplaced(const Site *site, const Contents *contents)
{
    for (int i = 0; i < contents->misplaced.count; i++) {
        const char *const path = contents->misplaced.at[i];
        const char *const name = lower_case(file_name(path));
        const bool is_checker =
            matches(name, "^checker\\.|^check\\.cpp$") && is_runnable(site, path);
        if (is_checker && contents->checkers.count == 0 && !is_used(site, (List){0}, path))
            die(format("%s is not read where it lies; move it into %s/, or add --checker %s", path,
                       site->folder, quoted(path)));
        if (equal(name, "limits.sh"))
            die(format("%s is not read where it lies; move it into %s/, or give its folder as the "
                       "PROBLEM",
                       path, site->folder));
    }
}

/* Notepad adds .txt to a name, and does not show it. */
static void refuse_misnamed_limits(const Site *site, const char *name)
{
    const char *const path = format("%s/%s", site->folder, name);
    const char *const lower = lower_case(name);
    const int start = find_pattern(lower, "(^|_)limits?(\\.|$)").start;
    if (start == NOWHERE || matches(lower, "limits\\.sh$|\\.(bak|orig|old)$|~$"))
        return;
    const char *const owner = copy_of(name, (size_t)start);
    if ((!*owner || are_judged_named_after(site, owner)) &&
        (strstr(lower, ".sh") || first_match(read_lines(path, 0, INT_MAX), SETTING)))
        die(format("%s is not read under that name; call it %s%slimits.sh", path, owner,
                   *owner ? "_" : ""));
}

/* Gives the first unused program that the pattern fits some advice, in which FILE is its path. */
static void note_look_alike(const Site *site, Contents *contents, List used, const char *pattern,
                            const char *advice)
{
    const List names = names_in(site->folder);
    for (int i = 0; i < names.count; i++) {
        const char *const path = format("%s/%s", site->folder, names.at[i]);
        if (matches(lower_case(names.at[i]), pattern) && !is_used(site, used, path) &&
            is_runnable(site, path) && !(contents->owner && has_role(names.at[i]))) {
            add(&contents->notes, replaced(advice, "FILE", quoted(path)));
            return;
        }
    }
}

static void note_look_alikes(const Site *site, Contents *contents, List used)
{
    if (contents->references.count == 0)
        note_look_alike(site, contents, used, "brute|naive|^reference",
                        "if FILE is a brute force, add --brute FILE");
    if (!contents->generator)
        note_look_alike(site, contents, used, "(^|[^a-z])gen(erat(e|or)|[a-h])?([^a-z]|$)",
                        "if FILE is a generator, add --gen FILE");
    if (contents->checkers.count == 0)
        note_look_alike(site, contents, used, "checker|^(check|chk|spj)([^a-z]|$)",
                        "if FILE is a checker, add --checker FILE");
    if (contents->validators.count == 0)
        note_look_alike(site, contents, used, "^val([^a-z]|id)|_valid",
                        "if FILE is a validator, call it validator.*");
}

Contents with_unused_settled(const Site *site, Contents contents)
{
    const List used = used_files(site, &contents), names = names_in(site->folder);
    refuse_misplaced(site, &contents);
    for (int i = 0; i < names.count && !contents.limits; i++)
        refuse_misnamed_limits(site, names.at[i]);

    for (int i = 0; i < names.count && contents.properties.is_published; i++)
        if (matches(names.at[i], "\\.(in|out|ans|zip)$") ||
            (language_of(site->languages, names.at[i]) && !equal(names.at[i], "check.cpp")))
            add(&contents.unused, names.at[i]);

    /* A generator gets copies of the files beside it, and is taken to use those that it names. */
    const char *const generator = contents.generator ? read_text(contents.generator) : "";
    List unused = {0};
    for (int i = 0; i < contents.unused.count; i++) {
        const char *const name = contents.unused.at[i];
        if (!is_used(site, used, format("%s/%s", site->folder, name)) &&
            !(strstr(generator, format("%s\"", name)) || strstr(generator, format("%s'", name))))
            add(&unused, name);
    }
    contents.unused = unused;
    if (!contents.suite)
        note_look_alikes(site, &contents, used);
    return contents;
}
