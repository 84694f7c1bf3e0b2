#include "solutions.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../../base/yaml.h"
#include <fnmatch.h>

/* Kattis has no verdicts for memory and output. A flood is a crash or a wrong answer there. */
#define CRASH "RE MLE OLE"
#define FAILURE "WA TLE " CRASH

static const struct {
    const char *folder, *required, *permitted, *permitted_in_legacy;
} declarations[] = {
    {"accepted", "AC", "AC", "AC"},
    {"wrong_answer", "WA OLE", "AC WA OLE", "AC WA OLE"},
    {"time_limit_exceeded", "TLE", "AC TLE", "AC WA TLE"},
    {"run_time_error", CRASH, "AC " CRASH, "AC " FAILURE},
    {"partially_accepted", FAILURE, "AC " FAILURE, "AC " FAILURE},
    {"rejected", FAILURE, "AC " FAILURE, "AC " FAILURE},
    {"brute_force", "TLE " CRASH, "AC TLE " CRASH, "AC TLE " CRASH},
};

List sources_in(const Site *site, const char *folder)
{
    List sources = {0};
    const List files = files_under(folder);
    for (int i = 0; i < files.count; i++)
        if (language_of(site->languages, files.at[i]))
            add(&sources, files.at[i]);
    return sources;
}

static const char *obstacle_to(const Site *site, const char *path)
{
    if (is_folder(path))
        return sources_in(site, path).count > 1 ? "it has several source files"
                                                : "it is in no language that this judge has";
    if (!is_file(path))
        return "the file is missing";
    if (!language_of(site->languages, path))
        return format("this judge has no language for .%s", extension_of(path));
    return first_match(read_lines(path, 0, 1), "^#!.*(python|pypy)2") ? "it is in Python 2" : NULL;
}

Solution declare_solution(const Site *site, const char *path, const char *declared,
                          const char *permitted, const char *required)
{
    const List sources = sources_in(site, path);
    if (sources.count == 1)
        path = sources.at[0];
    return (Solution){path,
                      declared,
                      split(permitted, " "),
                      split(required, " "),
                      obstacle_to(site, path),
                      .sets_time = equal(permitted, "AC")};
}

/* A pattern may have {a,b}, and takes in all that is under what it matches. */
static bool glob_matches(const char *glob, const char *name)
{
    const char *const braces = "^([^{]*)\\{([^{}]*)\\}(.*)$";
    if (!matches(glob, braces))
        return fnmatch(glob, name, FNM_PATHNAME) == 0 ||
               fnmatch(without(glob, "/$"), folder_of(name), FNM_PATHNAME) == 0;
    const List choices = split(rewritten(glob, braces, "\\2"), ",");
    for (int i = 0; i < choices.count; i++)
        if (glob_matches(format("%s%s%s", rewritten(glob, braces, "\\1"), choices.at[i],
                                rewritten(glob, braces, "\\3")),
                         name))
            return true;
    return false;
}

static List verdicts_in(Yaml value, List fallback)
{
    const char *const names = joined(yaml_words(value), " ");
    if (!matches(names, "^((AC|WA|TLE|RTE) ?)*$"))
        die(format("%s needs some of AC, WA, TLE and RTE, got %s", value.where, names));
    return *names ? split(replaced(names, "RTE", CRASH), " ") : fallback;
}

static Solution with_overrides(Solution solution, const char *name, Yaml overrides)
{
    const List globs = yaml_keys(overrides);
    for (int i = 0; i < globs.count; i++) {
        if (!glob_matches(globs.at[i], name))
            continue;
        const Yaml rules = yaml_at(overrides, globs.at[i]);
        const Yaml permitted = yaml_at(rules, "permitted"), required = yaml_at(rules, "required");
        solution.permitted = verdicts_in(permitted, solution.permitted);
        solution.required =
            verdicts_in(required, permitted.lines.count ? solution.permitted : solution.required);
        if (solution.permitted.count == 0 && solution.required.count > 0)
            solution.permitted = split("AC " FAILURE, " ");
        solution.sets_time = equal(joined(solution.permitted, " "), "AC") &&
                             !equal(yaml_text(yaml_at(rules, "use_for_time_limit"), ""), "false");
        if (first_match(yaml_keys(rules), "^(sample|secret)"))
            solution.obstacle = "submissions.yaml declares its verdicts group by group";
    }
    return solution;
}

static Solution read_solution(const Site *site, const char *name, bool is_legacy, Yaml overrides)
{
    const char *const folder = folder_of(name);
    const char *permitted = "", *required = "";
    for (int i = 0; i < LENGTH(declarations); i++) {
        if (equal(declarations[i].folder, folder)) {
            permitted = is_legacy ? declarations[i].permitted_in_legacy : declarations[i].permitted;
            required = declarations[i].required;
        }
    }
    const char *const path = format("%s/submissions/%s", site->folder, name);
    Solution solution =
        with_overrides(declare_solution(site, path, folder, permitted, required), name, overrides);
    if (solution.permitted.count == 0)
        solution.obstacle = "its folder declares no verdict";
    return solution;
}

Solutions read_submissions(const Site *site, bool is_legacy)
{
    const char *const top = format("%s/submissions", site->folder);
    const Yaml overrides = read_yaml(format("%s/submissions.yaml", top), site->places->scratch);
    Solutions solutions = {0};
    const List folders = names_in(top);
    for (int i = 0; i < folders.count; i++) {
        const char *const path = format("%s/%s", top, folders.at[i]);
        if (is_file(path) && language_of(site->languages, path)) {
            Solution stray = declare_solution(site, path, "", "", "");
            stray.obstacle = "it is in no verdict's folder";
            APPEND(&solutions, stray);
        }
        const List names = names_in(path);
        for (int j = 0; j < names.count; j++) {
            const char *const name = format("%s/%s", folders.at[i], names.at[j]);
            const Solution solution = read_solution(site, name, is_legacy, overrides);
            APPEND(&solutions, solution);
        }
    }
    return solutions;
}
