#include "findings.h"

#include "evidence.h"
#include "process.h"
#include "terminal.h"
#include <limits.h>

static void add_files(List *command, const char *folder, List names)
{
    for (int i = 0; i < names.count; i++) {
        add(command, "-f");
        add(command, format("%s/%s", folder, names.at[i]));
    }
}

/* The general rules, the problem's, and a default for each function that the problem leaves out. */
static List awk_command(const Problem *problem)
{
    const char *const rules = format("%s/scripts/judge/rules", problem->root);
    const char *const defaults = format("%s/defaults", rules);
    const char *const own = format("%s/findings.awk", problem->folder);
    List command = list_of("awk", "-v", format("modulus=%" PRId64, problem->modulus), "-v",
                           format("counted=%" PRId64, problem->max_cases), NULL);
    const List names = names_in(rules);
    for (int i = 0; i < names.count; i++)
        if (matches(names.at[i], "\\.awk$"))
            add_files(&command, rules, list_of(names.at[i], NULL));
    if (is_file(own))
        add_files(&command, problem->folder, list_of(file_name(own), NULL));

    const List own_lines = read_lines(own, 0, INT_MAX), functions = names_in(defaults);
    for (int i = 0; i < functions.count; i++) {
        const char *const name = without(functions.at[i], "\\.awk$");
        if (!first_match(own_lines, format("^[^#]*func(tion)?[ \t]+%s[ \t]*\\(", name)))
            add_files(&command, defaults, list_of(functions.at[i], NULL));
    }
    return command;
}

Findings diagnose(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const char *const table = format("%s/evidence", submission->desk);
    const char *const printed = format("%s/findings", submission->desk);
    write_evidence(judgement, table);
    const int failed = run_tool(awk_command(submission->problem), table, printed, NULL);
    if (failed)
        warn("the rules stopped with an error, so some findings may be missing");
    const List lines = read_lines(printed, 0, INT_MAX);
    return (Findings){values_of(lines, "finding"), value_of(lines, "picture", NULL)};
}

List headlines_of(Findings findings)
{
    List headlines = {0};
    for (int i = 0; i < findings.lines.count; i++)
        add(&headlines, without(findings.lines.at[i], "\\. .*"));
    return headlines;
}
