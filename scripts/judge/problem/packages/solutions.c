#include "solutions.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "package.h"
#include <fnmatch.h>

/* Kattis has no verdicts for memory and output. A flood is a crash or a wrong answer there. */
#define CRASH "RE MLE OLE"

#define KEYS                                                                                       \
    "language|entrypoint|authors|model_solution|permitted|required|score|message|use_for_time_"    \
    "limit"

/* Any other key of submissions.yaml is a glob for some cases, such as secret/group1. */
#define CASES "(sample|secret)(/.*)?|.*[*{].*"

static const struct {
    const char *folder, *required, *permitted, *permitted_in_legacy;
} declarations[] = {
    {"accepted", "", "AC", "AC"},
    {"wrong_answer", "WA OLE", "AC WA OLE", "AC WA OLE"},
    {"time_limit_exceeded", "TLE", "AC TLE", "AC WA TLE"},
    {"run_time_error", CRASH, "AC " CRASH, "AC " FAILURES},
    {"partially_accepted", FAILURES, "AC " FAILURES, "AC " FAILURES},
    {"rejected", FAILURES, "AC " FAILURES, "AC " FAILURES},
    {"brute_force", "TLE " CRASH, "AC TLE " CRASH, "AC TLE " CRASH},
};

List sources_in(const Site *site, const char *folder)
{
    List sources = {0};
    const List files = files_under(folder);
    for (int i = 0; i < files.count; i++)
        if (language_of(site->languages, files.at[i]) && !is_ignored(files.at[i] + strlen(folder)))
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

Expectation expecting(const char *permitted, const char *required)
{
    return (Expectation){.permitted = split(permitted, " "), .required = split(required, " ")};
}

Solution new_solution(const Site *site, const char *path, const char *declared)
{
    const List sources = sources_in(site, path);
    if (sources.count == 1)
        path = sources.at[0];
    return (Solution){path, declared, language_of(site->languages, path),
                      .obstacle = obstacle_to(site, path)};
}

/* A glob may have {a,b}. One that matches a folder matches all that is under it. */
static bool glob_matches(const char *glob, const char *name)
{
    const char *const braces = "^([^{]*)\\{([^{}]*)\\}(.*)$";
    if (!matches(glob, braces))
        return fnmatch(glob, name, FNM_PATHNAME) == 0 ||
               (strchr(name, '/') && glob_matches(without(glob, "/$"), folder_of(name)));
    /* The spaces keep an empty choice, as in {,s}. No name in a package has one. */
    const char *const spaced = rewritten(glob, braces, " \\2");
    const List choices = split(replaced(spaced, ",", ", "), ",");
    for (int i = 0; i < choices.count; i++)
        if (glob_matches(format("%s%s%s", rewritten(glob, braces, "\\1"),
                                replaced(choices.at[i], " ", ""), rewritten(glob, braces, "\\3")),
                         name))
            return true;
    return false;
}

bool covers(Expectation expectation, Input input)
{
    return !expectation.inputs || glob_matches(expectation.inputs, input.name);
}

static bool permits_only_ac(Expectation expectation)
{
    return equal(joined(expectation.permitted, " "), "AC");
}

List references_among(const Site *site, Solutions solutions)
{
    List compiled = {0}, others = {0};
    for (int i = 0; i < solutions.count; i++) {
        const Solution solution = solutions.at[i];
        bool is_right = false;
        for (int j = 0; j < solution.expectations.count; j++)
            is_right |=
                !solution.expectations.at[j].inputs && permits_only_ac(solution.expectations.at[j]);
        if (is_right && !solution.obstacle &&
            solution.language == language_of(site->languages, solution.path))
            add(matches(solution.path, "\\.(c|cc|cpp|cxx)$") ? &compiled : &others, solution.path);
    }
    add_all(&compiled, others);
    return compiled;
}

static List verdicts_in(Yaml value, List fallback)
{
    const char *const names = joined(yaml_words(value), " ");
    if (!matches(names, "^((AC|WA|TLE|RTE) ?)*$"))
        die(format("%s needs some of AC, WA, TLE and RTE, got %s", value.where, names));
    return *names ? split(replaced(names, "RTE", CRASH), " ") : fallback;
}

/* The keys that the rules have replace those of the expectation. In the legacy format only accepted
 * solutions set the time limit; in 2025-09 all do that may not time out. */
static Expectation with_rules(Expectation expectation, Yaml rules, bool is_legacy)
{
    const Yaml use = yaml_at(rules, "use_for_time_limit");
    const char *const bound = lower_case(yaml_text(use, "true"));
    if (!matches(bound, "^(true|false|lower|upper)$"))
        die(format("%s needs true, false, lower or upper, got %s", use.where, bound));
    expectation.permitted = verdicts_in(yaml_at(rules, "permitted"), expectation.permitted);
    expectation.required = verdicts_in(yaml_at(rules, "required"), expectation.required);
    if (equal(bound, "lower"))
        expectation.permitted = split(replaced(joined(expectation.permitted, " "), "TLE", ""), " ");
    if (equal(bound, "upper"))
        expectation.required = list_of("TLE", NULL);
    const bool is_timed =
        is_legacy ? permits_only_ac(expectation) : !contains(expectation.permitted, "TLE");
    expectation.sets_time = is_timed && !equal(bound, "false");
    return expectation;
}

static void add_rules(Solution *solution, const char *inputs, Yaml rules, bool is_legacy)
{
    Expectation expectation = with_rules(expecting("AC " FAILURES, ""), rules, is_legacy);
    expectation.inputs = inputs;
    expectation.where = strstr(rules.where, "submissions.yaml: ");
    if (first_match(yaml_keys(rules), "^(permitted|required)$") || expectation.sets_time ||
        expectation.required.count > 0)
        APPEND(&solution->expectations, expectation);
}

/* The code is one from Kattis's table of languages, such as cpp or python3; or NULL. */
static Solution with_language(const Site *site, Solution solution, const char *code)
{
    static const char *const extensions[][2] = {{"^c(gmp)?$", ".c"},
                                                {"^cpp(gmp)?$", ".cpp"},
                                                {"^python3", ".py"},
                                                {"^javascript$", ".js"},
                                                {"^rust$", ".rs"}};
    if (!code || !is_file(solution.path))
        return solution;
    const char *extension = format(".%s", code);
    for (int i = 0; i < LENGTH(extensions); i++)
        if (matches(code, extensions[i][0]))
            extension = extensions[i][1];
    solution.language = language_of(site->languages, extension);
    solution.obstacle = solution.language ? NULL : format("this judge has no language %s", code);
    return solution;
}

/* A key that is just the folder's name changes what the folder declares. Any other adds to it. */
static Solution read_solution(const Site *site, const char *name, bool is_legacy, Yaml file)
{
    const char *const folder = folder_of(name);
    Solution solution = new_solution(site, format("%s/submissions/%s", site->folder, name), folder);
    for (int i = 0; i < LENGTH(declarations); i++) {
        if (!equal(declarations[i].folder, folder))
            continue;
        const Expectation usual =
            expecting(is_legacy ? declarations[i].permitted_in_legacy : declarations[i].permitted,
                      declarations[i].required);
        APPEND(&solution.expectations, with_rules(usual, yaml_at(file, folder), is_legacy));
    }
    const bool is_usual_folder = solution.expectations.count > 0;
    const List globs = yaml_keys(file);
    for (int i = 0; i < globs.count; i++) {
        const Yaml rules = yaml_at(file, globs.at[i]);
        need_known_keys(rules, KEYS "|" CASES);
        if (!glob_matches(globs.at[i], name))
            continue;
        solution = with_language(site, solution, yaml_text(yaml_at(rules, "language"), NULL));
        if (!is_usual_folder || !equal(globs.at[i], folder))
            add_rules(&solution, NULL, rules, is_legacy);
        const List keys = yaml_keys(rules);
        for (int j = 0; j < keys.count; j++) {
            if (!matches(keys.at[j], "^(" CASES ")$"))
                continue;
            need_known_keys(yaml_at(rules, keys.at[j]), KEYS);
            add_rules(&solution, keys.at[j], yaml_at(rules, keys.at[j]), is_legacy);
        }
    }
    if (solution.expectations.count == 0)
        solution.obstacle = "its folder declares no verdict";
    return solution;
}

static Yaml read_submissions_yaml(const Site *site)
{
    return read_yaml(package_file(site, "submissions/submissions.yaml"), site->places->scratch);
}

List unchecked_in_submissions(const Site *site)
{
    const Yaml file = read_submissions_yaml(site);
    List unchecked = {0};
    if (first_match(file.lines, "[ {,](score|message) *:"))
        add(&unchecked, "score and message in submissions.yaml");
    const char *const top = package_file(site, "submissions");
    const List globs = yaml_keys(file), paths = globs.count > 0 ? files_under(top) : (List){0};
    for (int i = 0; i < globs.count; i++) {
        bool is_used = false;
        for (int j = 0; j < paths.count; j++)
            is_used |= glob_matches(globs.at[i], paths.at[j] + strlen(top) + 1);
        if (!is_used)
            add(&unchecked, format("%s in submissions.yaml", globs.at[i]));
    }
    return unchecked;
}

Solutions read_submissions(const Site *site, bool is_legacy)
{
    const char *const top = package_file(site, "submissions");
    const Yaml file = read_submissions_yaml(site);
    Solutions solutions = {0};
    const List folders = names_in(top);
    for (int i = 0; i < folders.count; i++) {
        const char *const path = format("%s/%s", top, folders.at[i]);
        if (is_file(path) && language_of(site->languages, path)) {
            Solution stray = new_solution(site, path, "");
            stray.obstacle = "it is in no verdict's folder";
            APPEND(&solutions, stray);
        }
        const List names = names_in(path);
        for (int j = 0; j < names.count; j++) {
            const char *const name = format("%s/%s", folders.at[i], names.at[j]);
            const Solution solution = read_solution(site, name, is_legacy, file);
            APPEND(&solutions, solution);
        }
    }
    return solutions;
}
