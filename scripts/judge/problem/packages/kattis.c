#include "kattis.h"

#include "../../base/encoding.h"
#include "../../base/files.h"
#include "../../base/terminal.h"
#include "kattis_data.h"
#include "package.h"
#include "solutions.h"

/* The extensions in the format's table of languages. A file with another is no program. */
#define SOURCE                                                                                     \
    "\\.(a68|ad[bs]|apl|[cCdm]|c[clrs]|c\\+\\+|cob|cpp|cxx|dart|def|erl|ex|f90|forth|frt|fs|"      \
    "fth|go|hs|java|j[ls]|kt|lisp|lua|ml|mod|nim|odin|pas|php|p[lm]|py[23]?|r[bs]|rkt|scala|"      \
    "s[hst]|sim|sno|swift|ts|vb|zig)$"

/* Keys that every version takes. Those that only describe the problem can change no verdict, so
 * they pass in the wrong version too, as in the format's own examples. */
#define KEYS                                                                                       \
    "problem_format_version|type|limits|name|uuid|version|author|credits|source|source_url|"       \
    "license|rights_owner|embargo_until|keywords"
#define LIMITS                                                                                     \
    "time_limit|memory|output|code|compilation_(time|memory)|validation_(time|memory|output)"
#define LEGACY_KEYS "|validation|validator_flags|grading"
#define LEGACY_LIMITS "|time_multiplier|time_safety_margin"
#define NEW_KEYS "|languages|allow_file_writing|constants"
#define NEW_LIMITS "|time_multipliers|time_resolution|validation_passes"

/* The draft changed over two years, so its packages have keys of both the others. */
static const struct {
    const char *name, *keys, *limits;
} versions[] = {
    {"^legacy(-icpc)?$", KEYS LEGACY_KEYS, LIMITS LEGACY_LIMITS},
    {"^2023-07(-draft)?$", KEYS LEGACY_KEYS NEW_KEYS, LIMITS LEGACY_LIMITS NEW_LIMITS},
    {"^2025-09$", KEYS NEW_KEYS, LIMITS NEW_LIMITS},
};

bool is_kattis(const Site *site)
{
    const bool has_data = is_folder(package_file(site, "data/sample")) ||
                          is_folder(package_file(site, "data/secret"));
    const List names = names_in(site->folder);
    return (has_data &&
            first_match(names, "^(problem\\.yaml|domjudge-problem\\.ini|output_validators?)$")) ||
           (contains(names, "problem.yaml") &&
            first_match(names, "^(submissions|generators|(problem_)?statement)$"));
}

static void check_kind(Yaml value)
{
    const List words = yaml_words(value);
    for (int i = 0; i < words.count; i++) {
        const char *const word = words.at[i];
        if (matches(word, "^(interactive|multi-pass)$"))
            refuse_package(value.where, format("is %s", word));
        if (equal(word, "submit-answer"))
            refuse_package(value.where, "is output-only");
        if (!matches(word, "^(pass-fail|scoring|default|custom|score)$"))
            die(format("%s: this judge does not know %s", value.where, word));
    }
}

static void refuse_files_in(const Site *site, const char *folder, const char *reason)
{
    const List files = files_under(package_file(site, folder));
    for (int i = 0; i < files.count; i++)
        if (!is_ignored(files.at[i] + strlen(site->folder)))
            refuse_package(package_file(site, folder), reason);
}

static void refuse_other_kinds(const Site *site, Yaml about)
{
    check_kind(yaml_at(about, "type"));
    check_kind(yaml_at(about, "validation"));
    if (yaml_keys(yaml_at(about, "constants")).count > 0)
        refuse_package(about.where, "has constants, which are put into its programs");
    refuse_files_in(site, "include", "has included code, which joins the submission's");
    refuse_files_in(site, "graders", "has a grader of its own");
}

static void check_keys(Yaml about, const char *version)
{
    int row = 0;
    while (row < LENGTH(versions) && !matches(version, versions[row].name))
        row++;
    if (row == LENGTH(versions))
        die(format("%s: this judge reads the versions legacy, 2023-07-draft and 2025-09, not %s",
                   about.where, version));
    const Yaml limits = yaml_at(about, "limits");
    need_known_keys(about, versions[row].keys);
    need_known_keys(limits, versions[row].limits);
    need_known_keys(yaml_at(limits, "time_multipliers"), "ac_to_time_limit|time_limit_to_tle");
    need_known_keys(yaml_at(about, "grading"),
                    "objective|show_test_data_groups|(accept|reject)_score|range|on_reject");
}

/* DOMjudge's settings are lines of KEY = VALUE, which become a map. */
static Yaml read_ini(const Site *site)
{
    Yaml map = {.where = package_file(site, "domjudge-problem.ini")};
    const char *const text =
        is_file(map.where) ? read_clean(map.where, site->places->scratch).at : "";
    const List lines = split(replaced(text, "\t", " "), "\n");
    for (int i = 0; i < lines.count; i++) {
        const char *const entry =
            rewritten(lines.at[i], "^ *([^ ;#=:]+) *[=:] *[\"']?([^ \"';]*)", "\\1: '\\2'");
        add_all(&map.lines, list_of(entry, NULL));
    }
    need_known_keys(map, "timelimit|name|short-?name|(prob|external|c)id|color|points|"
                         "allow_(submit|judge)|special_(run|compare)");
    return map;
}

/* The programs in a folder. Any other file there is unused, unless it is a header or a note. */
static List programs_in(const Site *site, const char *folder, List *unused)
{
    List programs = {0};
    const List names = names_in(package_file(site, folder));
    for (int i = 0; i < names.count; i++) {
        const char *const name = format("%s/%s", folder, names.at[i]);
        const char *const path = package_file(site, name);
        if (matches(lower_case(names.at[i]), "\\.(h|hpp|md|txt)$|^(readme|__pycache__)"))
            continue;
        const bool is_program = is_folder(path) || is_executable(path) ||
                                language_of(site->languages, path) || matches(name, SOURCE) ||
                                matches(name, "^input.*\\.(ctd|viva)$");
        if (is_program && !is_ignored(name))
            add(&programs, path);
        else
            add(unused, name);
    }
    return programs;
}

/* The folder output_validator is one program, unless all that it holds is the folder of one. */
static List output_validators(const Site *site, Yaml about, bool is_legacy, List *unused)
{
    const bool is_declared = contains(yaml_words(yaml_at(about, "validation")), "custom");
    if (is_legacy && !is_declared && is_file(about.where))
        return (List){0};
    const char *const folder = package_file(site, "output_validator");
    const List inside = names_in(folder);
    List programs = programs_in(site, "output_validators", unused);
    if (inside.count > 0 && programs.count > 0)
        add(unused, "output_validators/");
    const List parts = programs_in(site, "output_validator", &(List){0});
    if (parts.count == 1 && is_folder(parts.at[0]))
        programs = parts;
    else if (inside.count > 0)
        programs = list_of(folder, NULL);
    if (programs.count == 0 && (is_declared || is_folder(folder)))
        die(format("%s declares an output validator, but it is missing", about.where));
    return programs;
}

static void add_limit(List *settings, const char *name, Yaml value, const char *fallback)
{
    add(settings, setting_of(name, value.where, yaml_text(value, fallback), 1));
}

static double number_at(Yaml value, const char *fallback)
{
    return strtod(setting_of("", value.where, yaml_text(value, fallback), 1), NULL);
}

/* Of the places where a time limit may stand, the later override the earlier. */
static void add_time_limit(const Site *site, Contents *contents, Yaml limits, Yaml ini,
                           bool is_legacy)
{
    const List words = split(read_text(package_file(site, ".timelimit")), " \t\r\n");
    const char *const stated[][2] = {
        {".timelimit", words.count > 0 ? words.at[0] : NULL},
        {"domjudge-problem.ini", yaml_text(yaml_at(ini, "timelimit"), NULL)},
        {"problem.yaml", yaml_text(yaml_at(limits, "time_limit"), NULL)}};
    for (int i = 0; i < LENGTH(stated); i++) {
        if (stated[i][1]) {
            const char *const where =
                format("%s: the time limit", package_file(site, stated[i][0]));
            add(&contents->settings, setting_of("seconds", where, stated[i][1], 1));
            contents->time_origin = format("from %s", stated[i][0]);
        }
    }
    if (contents->time_origin)
        return;
    contents->time_origin = "this judge's default";
    const Yaml old_multiplier = yaml_at(limits, "time_multiplier");
    const Yaml multiplier = yaml_at(yaml_at(limits, "time_multipliers"), "ac_to_time_limit");
    contents->timing.multiplier = is_legacy || old_multiplier.lines.count > 0
                                      ? number_at(old_multiplier, "5")
                                      : number_at(multiplier, "2");
    contents->timing.resolution =
        (int64_t)(number_at(yaml_at(limits, "time_resolution"), "1") * SECOND + 0.5);
}

/* Statements, pictures and the like can change no verdict, so they are not listed. */
static void add_unused(const Site *site, Contents *contents, Yaml about)
{
    const char *const used =
        format("data|submissions|input_(format_)?validators|(problem_)?(statement|slide)|solution|"
               "attachments|generators|.*visualizers?%s",
               contents->checkers.count > 0 ? "|output_validators?" : "");
    add_all(&contents->unused, unused_folders(site, "", used));
    add_all(&contents->unused, unused_folders(site, "data/", "sample|secret"));
    if (site->request.is_check)
        add_all(&contents->unused, unchecked_in_submissions(site));
    const List languages = yaml_words(yaml_at(about, "languages"));
    if (languages.count > 0 && !contains(languages, "all"))
        add(&contents->unused, "languages in problem.yaml");
    if (yaml_text(yaml_at(yaml_at(about, "limits"), "code"), NULL))
        add(&contents->unused, "the limit on code in problem.yaml");
}

static void check_secret_cases(const Site *site, Contents *contents)
{
    if (first_match(files_under(package_file(site, "data/secret")), "\\.in$"))
        return;
    if (is_file(package_file(site, "generators/generators.yaml")) && !site->request.input)
        die(format("%s: its secret tests have not been generated; run bt generate", site->folder));
    add(&contents->notes, "data/secret has no case, so only the samples are stored.");
}

Contents read_kattis(const Site *site)
{
    const Yaml about = read_yaml(package_file(site, "problem.yaml"), site->places->scratch);
    const char *const version = yaml_text(yaml_at(about, "problem_format_version"), "legacy");
    const bool is_legacy = starts_with(version, "legacy");
    refuse_other_kinds(site, about);
    check_keys(about, version);
    Contents contents = {.protocol = AS_KATTIS,
                         .legal_codes = list_of("42", NULL),
                         .solutions = read_submissions(site, is_legacy)};
    contents.prefers_low_scores =
        equal(yaml_text(yaml_at(yaml_at(about, "grading"), "objective"), "max"), "min");
    for (int i = 0; i < contents.solutions.count; i++)
        if (is_ignored(contents.solutions.at[i].path + strlen(site->folder)))
            contents.solutions.at[i].obstacle = "the format ignores its name";
    contents.references = references_among(site, contents.solutions);
    contents.checkers = output_validators(site, about, is_legacy, &contents.unused);
    contents.validators = programs_in(site, "input_validators", &contents.unused);
    add_all(&contents.validators, programs_in(site, "input_format_validators", &contents.unused));
    add_unused(site, &contents, about);
    check_secret_cases(site, &contents);

    const Yaml ini = read_ini(site), limits = yaml_at(about, "limits");
    if (*yaml_text(yaml_at(ini, "special_run"), ""))
        refuse_package(ini.where, "is run by a script on its DOMjudge server");
    if (*yaml_text(yaml_at(ini, "special_compare"), "") && contents.checkers.count == 0)
        refuse_package(ini.where, "is checked by a program on its DOMjudge server");
    add_limit(&contents.settings, "megabytes", yaml_at(limits, "memory"), "2048");
    if (yaml_text(yaml_at(limits, "output"), NULL))
        add_limit(&contents.settings, "output", yaml_at(limits, "output"), NULL);
    add_time_limit(site, &contents, limits, ini, is_legacy);
    return with_kattis_data(site, contents, yaml_words(yaml_at(about, "validator_flags")));
}
