#include "repair.h"

#include "../base/files.h"
#include "report.h"

List hints_in(const Fix *fix)
{
    List hints = {0};
    for (int i = 0; i < fix->changes.count; i++)
        add(&hints, format("line %d: %s", fix->changes.at[i].line, fix->changes.at[i].slip));
    return hints;
}

static const char *what_it_passes(const Problem *problem, const Fix *fix)
{
    if (problem->suite)
        return format("all %d inputs", fix->passed.count);
    const char *const inputs = describe_inputs(fix->passed);
    if (fix->varied > 0)
        return format("%s, and agrees with the reference on %d of %d varied ones", inputs,
                      fix->varied - fix->disagreements, fix->varied);
    return fix->is_guess ? format("%s, which is too few to be sure", inputs) : inputs;
}

static const char *headline_of(const Submission *submission, const Fix *fix)
{
    const bool is_one = fix->changes.count == 1;
    const char *const with = fix->is_guess ? "a guess. With" : "with";
    const char *const inputs = what_it_passes(submission->problem, fix);
    if (submission->options->hint_time)
        return format("  Hint: %s %s put right it passes %s.", with,
                      is_one ? "this line" : "these lines", inputs);
    return format("  Fix: %s %s it passes %s.", with, is_one ? "this edit" : "these edits", inputs);
}

static void add_marked(List *report, char mark, List lines)
{
    for (int i = 0; i < lines.count; i++)
        add(report, format("    %c %s", mark, lines.at[i]));
}

List describe_fix(const Judgement *judgement, const Fix *fix)
{
    const Submission *const submission = &judgement->submission;
    const bool is_hint = submission->options->hint_time > 0;
    if (fix->changes.count == 0)
        return list_of(format("  No %s: %s.", is_hint ? "hint" : "fix", fix->why_not), NULL);
    List report = list_of(headline_of(submission, fix), NULL);
    for (int i = 0; i < fix->changes.count; i++) {
        const Change change = fix->changes.at[i];
        add(&report, format("    %s:%d: %s", file_name(submission->program.source.path),
                            change.line, change.slip));
        if (!is_hint) {
            add_marked(&report, '-', change.before);
            add_marked(&report, '+', change.after);
        }
    }
    if (fix->other_lines.count > 0)
        add(&report, format("  Another edit passes too, at line %s. Only more inputs can tell.",
                            joined(fix->other_lines, " or ")));
    if (fix->is_unchecked)
        add(&report, "  The check for undefined behaviour was skipped: "
                     "the sanitizers cannot run here.");
    if (fix->saved)
        add(&report, format("  Saved: %s", fix->saved));
    else if (!is_hint)
        add(&report, format("  The copy was not saved, as %s is read-only.",
                            as_typed(submission->problem->places->saved)));
    return report;
}
