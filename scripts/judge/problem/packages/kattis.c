#include "kattis.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "kattis_data.h"
#include "package.h"
#include "solutions.h"
#include <limits.h>

#define OUTPUT_VALIDATORS "^output_validators?$"

/* What a word of `type` or `validation` means, if we cannot judge that. */
static const struct {
    const char *word, *kind;
} kinds[] = {{"pass-fail", NULL},
             {"scoring", NULL},
             {"default", NULL},
             {"custom", NULL},
             {"score", NULL},
             {"interactive", "is interactive"},
             {"multi-pass", "is multi-pass"},
             {"submit-answer", "is output-only"}};

static const char *path_of(const Site *site, const char *name)
{
    return format("%s/%s", site->folder, name);
}

bool is_kattis(const Site *site)
{
    const bool has_data =
        is_folder(path_of(site, "data/sample")) || is_folder(path_of(site, "data/secret"));
    const List names = names_in(site->folder);
    return (has_data && first_match(names, "^(problem\\.yaml|domjudge-problem\\.ini)$")) ||
           (has_data && first_match(names, OUTPUT_VALIDATORS)) ||
           (contains(names, "problem.yaml") &&
            first_match(names, "^(submissions|generators|(problem_)?statement)$"));
}

static void check_kind(Yaml value)
{
    const List words = yaml_words(value);
    for (int i = 0; i < words.count; i++) {
        int row = 0;
        while (row < LENGTH(kinds) && !equal(kinds[row].word, words.at[i]))
            row++;
        if (row == LENGTH(kinds))
            die(format("%s: this judge does not know %s", value.where, words.at[i]));
        if (kinds[row].kind)
            refuse_package(value.where, kinds[row].kind);
    }
}

static void refuse_other_kinds(const Site *site, Yaml about)
{
    check_kind(yaml_at(about, "type"));
    check_kind(yaml_at(about, "validation"));
    if (yaml_keys(yaml_at(about, "constants")).count > 0)
        refuse_package(about.where, "has constants, which are put into its programs");
    if (files_under(path_of(site, "include")).count > 0)
        refuse_package(path_of(site, "include"), "has included code, which joins the submission's");
    if (files_under(path_of(site, "graders")).count > 0)
        refuse_package(path_of(site, "graders"), "has a grader of its own");
}

static bool is_legacy_format(Yaml about)
{
    const Yaml value = yaml_at(about, "problem_format_version");
    const char *const version = yaml_text(value, "legacy");
    if (!matches(version, "^(legacy(-icpc)?|2025-09|2023-07-draft)$"))
        die(format("%s: this judge reads legacy, 2023-07-draft and 2025-09, not %s", value.where,
                   version));
    return starts_with(version, "legacy");
}

/* Each is a file or a folder. Headers and notes that lie among them are not. */
static List programs_in(const Site *site, const char *name)
{
    List programs = {0};
    const List names = names_in(path_of(site, name));
    for (int i = 0; i < names.count; i++)
        if (!matches(lower_case(names.at[i]), "\\.(h|hpp|md|txt)$|^(readme|__pycache__)"))
            add(&programs, format("%s/%s/%s", site->folder, name, names.at[i]));
    return programs;
}

/* The newer folder is one program, unless all that it holds is the folder of one. */
static List output_validators(const Site *site, Yaml about, bool is_legacy)
{
    const bool is_declared = contains(yaml_words(yaml_at(about, "validation")), "custom");
    if (is_legacy && !is_declared && is_file(about.where))
        return (List){0};
    const List inside = programs_in(site, "output_validator");
    List programs = programs_in(site, "output_validators");
    if (inside.count == 1 && is_folder(inside.at[0]))
        programs = inside;
    else if (inside.count > 0)
        programs = list_of(path_of(site, "output_validator"), NULL);
    if (programs.count == 0 && (is_declared || is_folder(path_of(site, "output_validator"))))
        die(format("%s declares an output validator, but it is missing", about.where));
    return programs;
}

static void add_input_validators(const Site *site, Contents *contents)
{
    List programs = programs_in(site, "input_validators");
    add_all(&programs, programs_in(site, "input_format_validators"));
    contents->validators = programs;
    contents->legal_codes = list_of("42", NULL);
}

static void add_limit(List *settings, const char *name, Yaml value, const char *fallback)
{
    add(settings, setting_of(name, value.where, yaml_text(value, fallback), 1));
}

static double number_at(Yaml value, const char *fallback)
{
    return strtod(setting_of("", value.where, yaml_text(value, fallback), 1), NULL);
}

/* The first line of a small file that the pattern fits, as its brackets have it, or NULL. */
static const char *stated_in(const char *path, const char *pattern)
{
    const char *const line = first_match(read_lines(path, 0, INT_MAX), pattern);
    return line ? rewritten(line, pattern, "\\1") : NULL;
}

/* Of the places where a time limit may stand, the later override the earlier. */
static void add_time_limit(const Site *site, Contents *contents, Yaml limits, bool is_legacy)
{
    const char *const stated[][2] = {
        {".timelimit", stated_in(path_of(site, ".timelimit"), "([^ \t\r]+)")},
        {"domjudge-problem.ini", stated_in(path_of(site, "domjudge-problem.ini"),
                                           "^ *timelimit *[=:] *[\"']?([^ \t\r\"';]*)")},
        {"problem.yaml", yaml_text(yaml_at(limits, "time_limit"), NULL)}};
    for (int i = 0; i < LENGTH(stated); i++) {
        if (stated[i][1]) {
            const char *const where = format("%s: the time limit", path_of(site, stated[i][0]));
            add(&contents->settings, setting_of("seconds", where, stated[i][1], 1));
            contents->time_origin = format("from %s", stated[i][0]);
        }
    }
    if (contents->time_origin)
        return;
    contents->time_origin = "this judge's default";
    const Yaml multipliers = yaml_at(limits, "time_multipliers");
    contents->timing.multiplier = is_legacy
                                      ? number_at(yaml_at(limits, "time_multiplier"), "5")
                                      : number_at(yaml_at(multipliers, "ac_to_time_limit"), "2");
    contents->timing.resolution =
        (int64_t)(number_at(yaml_at(limits, "time_resolution"), "1") * SECOND + 0.5);
}

static void note_unused(const Site *site, Contents *contents)
{
    if (contents->checkers.count == 0 && programs_in(site, "output_validators").count > 0)
        add(&contents->notes,
            "output_validators is not used, as problem.yaml does not say validation: custom.");
    const List names = names_in(path_of(site, "data"));
    for (int i = 0; i < names.count; i++) {
        if (matches(names.at[i], "^(sample|secret|bad|(in)?valid_.*)$"))
            continue;
        const char *const path = format("%s/data/%s", site->folder, names.at[i]);
        const List files = is_folder(path) ? files_under(path) : list_of(path, NULL);
        if (first_match(files, "\\.in$"))
            add(&contents->notes,
                format("%s is not used: cases belong in data/sample or data/secret.", path));
    }
    if (first_match(files_under(path_of(site, "data/secret")), "\\.in$"))
        return;
    if (is_file(path_of(site, "generators/generators.yaml")) && !site->request.has_given_input)
        die(format("%s: its secret tests have not been generated; run bt generate", site->folder));
    add(&contents->notes, "data/secret has no case, so only the samples are stored.");
}

Contents read_kattis(const Site *site)
{
    const Yaml about = read_yaml(path_of(site, "problem.yaml"), site->places->scratch);
    const bool is_legacy = is_legacy_format(about);
    refuse_other_kinds(site, about);
    Contents contents = {.checkers = output_validators(site, about, is_legacy),
                         .protocol = AS_KATTIS,
                         .solutions = read_submissions(site, is_legacy)};
    contents.references = references_among(contents.solutions);
    add_input_validators(site, &contents);
    note_unused(site, &contents);

    const Yaml limits = yaml_at(about, "limits");
    add_limit(&contents.settings, "megabytes", yaml_at(limits, "memory"), "2048");
    add_limit(&contents.settings, "output", yaml_at(limits, "output"), "8");
    add_time_limit(site, &contents, limits, is_legacy);
    return with_kattis_data(site, contents, yaml_words(yaml_at(about, "validator_flags")));
}
