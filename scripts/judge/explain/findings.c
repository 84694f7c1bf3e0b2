#include "findings.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/terminal.h"
#include "evidence.h"
#include <limits.h>

static List general_rules(const char *root)
{
    List paths = {0};
    const char *const folder = format("%s/scripts/judge/explain/rules", root);
    const List names = names_in(folder);
    for (int i = 0; i < names.count; i++)
        if (matches(names.at[i], "\\.awk$"))
            add(&paths, format("%s/%s", folder, names.at[i]));
    return paths;
}

/* The general rules, the problem's, and a default for each function that the problem leaves out. */
static List awk_command(const Problem *problem)
{
    const Places *const places = problem->places;
    const char *const own = file_in(problem->site.folder, "findings.awk");
    const char *const copy = format("%s/findings.awk", new_folder(places->scratch));
    write_bytes(copy, is_file(own) ? read_clean(own, places->scratch) : bytes_of("\n"));
    List files = general_rules(places->root);
    const List defaults = files_under(format("%s/defaults", folder_of(files.at[0])));
    const List own_lines = read_lines(copy, 0, INT_MAX);
    add(&files, copy);
    for (int i = 0; i < defaults.count; i++) {
        const char *const name = without(file_name(defaults.at[i]), "\\.awk$");
        if (!first_match(own_lines, format("^[^#]*func(tion)?[ \t]+%s[ \t]*\\(", name)))
            add(&files, defaults.at[i]);
    }
    List command = list_of("awk", "-v", format("modulus=%" PRId64, problem->settings.modulus), "-v",
                           format("counted=%" PRId64, problem->settings.max_cases), NULL);
    for (int i = 0; i < files.count; i++)
        add_all(&command, list_of("-f", files.at[i], NULL));
    return command;
}

static Findings apply_rules(const Judgement *judgement, Reruns reruns, bool reads_unset)
{
    const char *const folder = new_folder(judgement->submission.program.folder);
    const char *const table = format("%s/evidence", folder);
    const char *const printed = format("%s/findings", folder);
    write_evidence(judgement, reruns, reads_unset, table);
    const int failed = run_tool(awk_command(judgement->submission.problem), table, printed, NULL);
    if (failed)
        warn("the rules stopped with an error, so some findings may be missing");
    const List lines = read_lines(printed, 0, INT_MAX);
    return (Findings){values_of(lines, "finding"), values_of(lines, "tag"),
                      value_of(lines, "picture", NULL)};
}

/* Testing for unset variables takes two more builds, so it needs a reason. Having no other finding
 * is one, unless bits/stdc++.h makes those builds slow. */
static bool may_read_unset(const Judgement *judgement, Findings findings)
{
    const Program *const program = &judgement->submission.program;
    if (!has_task(program->source, "unset") ||
        (judgement->verdict != WA && judgement->verdict != RE))
        return false;
    return program->recipe.is_sanitized || contains(findings.tags, "earlier-case") ||
           contains(findings.tags, "unsteady") || first_match(program->messages, "uninitialized") ||
           (findings.lines.count == 0 && !strstr(program->source.text.at, "stdc++.h"));
}

/* Whether two builds that differ only in what unset variables hold give different outputs. Each has
 * to give the same output twice. */
static bool reads_unset(const Judgement *judgement)
{
    const Submission *const original = &judgement->submission;
    const Submission both = rebuild(original, original->program.source, "unset", NULL);
    Result outcomes[2];
    for (int i = 0; i < LENGTH(outcomes); i++) {
        Submission build = both;
        build.program = draft_of(&both.program, i);
        if (!succeeded(build.program.compilation))
            return false;
        outcomes[i] = run_input(&build, judgement->shown->result.input);
        if (!have_same_outcome(outcomes[i], run_input(&build, judgement->shown->result.input)))
            return false;
    }
    return !have_same_outcome(outcomes[0], outcomes[1]);
}

Findings diagnose(const Judgement *judgement)
{
    const Reruns reruns = rerun(judgement);
    const Findings findings = apply_rules(judgement, reruns, false);
    const bool is_unset = may_read_unset(judgement, findings) && reads_unset(judgement);
    return is_unset ? apply_rules(judgement, reruns, true) : findings;
}

Findings diagnose_runs(const Submission *submission, Results results)
{
    const Failure failure = {.result = results.at[0]};
    const Judgement judgement = {*submission, .verdict = results.at[0].verdict, .results = results,
                                 .shown = &failure, .last = &failure};
    return apply_rules(&judgement, (Reruns){.all = results}, false);
}

List known_tags(const char *root, const char *folder)
{
    List files = general_rules(root), tags = {0};
    if (folder)
        add(&files, file_in(folder, "findings.awk"));
    for (int i = 0; i < files.count; i++) {
        const char *text = read_text(files.at[i]);
        for (;;) {
            const Range call = find_pattern(text, "rule_finding *\\( *\"");
            if (call.start == NOWHERE)
                break;
            text += call.end;
            add(&tags, copy_of(text, strcspn(text, "\"")));
        }
    }
    return tags;
}

List headlines_of(Findings findings)
{
    List headlines = {0};
    for (int i = 0; i < findings.lines.count; i++)
        add(&headlines, without(findings.lines.at[i], "\\. .*"));
    return headlines;
}
