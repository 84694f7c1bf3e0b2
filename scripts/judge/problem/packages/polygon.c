#include "polygon.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../../base/xml.h"
#include "package.h"
#include "solutions.h"

static const struct {
    const char *tag, *permitted, *required;
} tags[] = {
    {"main", "AC", "AC"},
    {"accepted", "AC", "AC"},
    {"wrong-answer", "AC WA", "WA"},
    {"presentation-error", "AC WA", "WA"},
    {"time-limit-exceeded", "AC TLE", "TLE"},
    {"memory-limit-exceeded", "AC MLE", "MLE"},
    {"time-limit-exceeded-or-accepted", "AC TLE", "AC TLE"},
    {"time-limit-exceeded-or-memory-limit-exceeded", "AC TLE MLE", "TLE MLE"},
    {"rejected", "AC " FAILURES, FAILURES},
};

bool is_polygon(const Site *site)
{
    return is_file(package_file(site, "problem.xml"));
}

/* NULL if the element has none. */
static const char *source_of(const Site *site, Xml element)
{
    const char *const path = xml_attribute(xml_first(element, "source"), "path");
    return *path ? path_in_package(site, path) : NULL;
}

static void add_solution(const Site *site, Contents *contents, Xml element)
{
    const char *const tag = xml_attribute(element, "tag"), *const path = source_of(site, element);
    if (!path)
        die(format("%s: a <solution> has no <source>", element.path));
    Solution solution = new_solution(site, path, tag);
    for (int i = 0; i < LENGTH(tags); i++)
        if (equal(tags[i].tag, tag))
            APPEND(&solution.expectations, expecting(tags[i].permitted, tags[i].required));
    if (solution.expectations.count == 0)
        solution.obstacle = "its tag declares no verdict that this judge gives";
    if (matches(xml_attribute(xml_first(element, "source"), "type"), "^python\\.(pypy)?2"))
        solution.obstacle = "it is in Python 2";
    APPEND(&contents->solutions, solution);
    if (equal(tag, "main") && !solution.obstacle)
        add(&contents->references, path);
}

static void add_assets(const Site *site, Contents *contents, Xml assets)
{
    const Xml checker = xml_first(assets, "checker");
    const char *const path = source_of(site, checker);
    if (*checker.text && (!path || !is_file(path)))
        die(format("%s declares a checker, but %s is missing", assets.path,
                   path ? path : "its source"));
    contents->checkers = list_of(path, NULL);
    const Elements validators = xml_all(assets, "validator");
    for (int i = 0; i < validators.count; i++)
        add_all(&contents->validators, list_of(source_of(site, validators.at[i]), NULL));
    const Elements solutions = xml_all(assets, "solution");
    for (int i = 0; i < solutions.count; i++)
        add_solution(site, contents, solutions.at[i]);
    add_all(&contents->references, references_among(site, contents->solutions));
}

/* The pattern is the package's text, so it is never given to printf. */
static const char *numbered(const Site *site, Xml testset, const char *name, int number)
{
    const char *const pattern = xml_content(xml_first(testset, name));
    const char *const form = "^([^%]*)%(0([1-9]))?d([^%]*)$";
    if (!matches(pattern, form))
        die(format("%s: <%s> has to be like tests/%%02d, got '%s'", testset.path, name, pattern));
    const int width = (int)strtol(rewritten(pattern, form, "\\3"), NULL, 10);
    return path_in_package(site, format("%s%0*d%s", rewritten(pattern, form, "\\1"), width, number,
                                        rewritten(pattern, form, "\\4")));
}

/* testlib's validators are told an input's test set and group, which may have tighter limits. */
static Grading grading_of(Xml testset, const char *group)
{
    Grading grading = {.comparison.spacing = NO_SPACE};
    if (*xml_attribute(testset, "name"))
        grading.validator_flags = list_of("--testset", xml_attribute(testset, "name"), NULL);
    if (*group)
        add_all(&grading.validator_flags, list_of("--group", group, NULL));
    return grading;
}

/* An input without an answer gets it from the main solution, as in Polygon itself. */
static void add_testset(const Site *site, Contents *contents, Xml testset)
{
    const char *const stated = xml_content(xml_first(testset, "test-count"));
    if (!matches(stated, "^[0-9]{1,6}$"))
        die(format("%s: <test-count> needs a whole number, got '%s'", testset.path, stated));
    const long count = strtol(stated, NULL, 10);
    const Elements tests = xml_all(testset, "test");
    if (tests.count > 0 && tests.count != count)
        die(format("%s: <test-count> is %s, but <tests> lists %d", testset.path, stated,
                   tests.count));
    for (int number = 1; number <= count; number++) {
        const char *const path = numbered(site, testset, "input-path-pattern", number);
        const char *const answer = numbered(site, testset, "answer-path-pattern", number);
        if (!is_file(path) || (!is_file(answer) && contents->references.count == 0))
            die(format("%s is missing, as the package's tests have not been generated; run sh "
                       "doall.sh in %s, or download the full package",
                       is_file(path) ? answer : path, site->folder));
        Grading *const grading = allocate(sizeof *grading);
        *grading = grading_of(testset,
                              tests.count > 0 ? xml_attribute(tests.at[number - 1], "group") : "");
        const Input input = {path + strlen(site->folder) + 1, path, is_file(answer) ? answer : NULL,
                             .grading = grading};
        APPEND(&contents->inputs, input);
    }
}

/* A file beside the tests that has a number in its name is one more than <test-count> says.
 * files/tests has the tests of the checker and the validator, which are not run. */
static void add_unused(const Site *site, Contents *contents, Elements testsets)
{
    List folders = {0};
    for (int i = 0; i < testsets.count; i++) {
        const char *const folder =
            folder_of(numbered(site, testsets.at[i], "input-path-pattern", 1));
        if (!equal(folder, site->folder) && !contains(folders, folder))
            add_all(&contents->unused,
                    unused_among_cases(site, contents->inputs, files_under(folder),
                                       "/[^/.]*[0-9][^/]*$"));
        add(&folders, folder);
    }
    add_all(&contents->unused, unused_folders(site, "files/tests/", NULL));
}

static void add_limit(Contents *contents, const char *name, Xml testset, const char *tag,
                      double scale)
{
    const char *const where = format("%s: <%s>", testset.path, tag);
    add(&contents->settings, setting_of(name, where, xml_content(xml_first(testset, tag)), scale));
}

static void refuse_other_kinds(Xml problem)
{
    const char *const runs = xml_attribute(xml_first(problem, "judging"), "run-count");
    if (*xml_first(xml_first(problem, "assets"), "interactor").text)
        refuse_package(problem.path, "is interactive");
    if (*runs && !equal(runs, "1"))
        refuse_package(problem.path, "is multi-pass");
    const Elements assets = xml_all(xml_first(problem, "resources"), "asset");
    for (int i = 0; i < assets.count; i++)
        if (equal(xml_attribute(assets.at[i], "name"), "solution"))
            refuse_package(problem.path, "has a grader, which joins the submission");
}

Contents read_polygon(const Site *site)
{
    const Xml problem = read_xml(package_file(site, "problem.xml"), site->places->scratch);
    refuse_other_kinds(problem);
    const Xml judging = xml_first(problem, "judging");
    const Elements testsets = xml_all(judging, "testset");
    if (testsets.count == 0)
        die(format("%s has no <testset> in a <judging>, as Polygon's has", problem.path));
    Contents contents = {
        .protocol = AS_POLYGON,
        .legal_codes = list_of("0", NULL),
        .headers = absolute(format("%s/files", site->folder)),
        .time_origin = "from problem.xml",
        .input_name = name_of_stream(problem.path, xml_attribute(judging, "input-file")),
        .output_name = name_of_stream(problem.path, xml_attribute(judging, "output-file")),
        .if_empty = "problem.xml lists no test"};

    /* A resource has <assets> of its own, and those come first. */
    const Elements assets = xml_all(problem, "assets");
    if (assets.count > 0)
        add_assets(site, &contents, assets.at[assets.count - 1]);
    Xml main_set = testsets.at[0];
    for (int i = 0; i < testsets.count; i++) {
        add_testset(site, &contents, testsets.at[i]);
        if (equal(xml_attribute(testsets.at[i], "name"), "tests"))
            main_set = testsets.at[i];
    }
    add_limit(&contents, "seconds", main_set, "time-limit", 1e-3);
    add_limit(&contents, "megabytes", main_set, "memory-limit", 1.0 / (1 << 20));
    contents.grading = grading_of(main_set, "");
    add_unused(site, &contents, testsets);
    return contents;
}
