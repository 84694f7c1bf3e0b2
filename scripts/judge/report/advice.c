#include "advice.h"

#include "../base/files.h"
#include "report.h"

List hints_in(const Advice *advice)
{
    List hints = {0};
    for (int i = 0; i < advice->hunks.count; i++)
        if (advice->hunks.at[i].is_at_fault)
            add(&hints, format("line %d: %s", advice->hunks.at[i].line, advice->hunks.at[i].slip));
    return hints;
}

static const char *what_it_passes(const Problem *problem, const Advice *advice)
{
    if (problem->contents.properties.covers_domain)
        return format("all %d inputs", advice->passed.count);
    const char *const inputs = describe_inputs(advice->passed);
    return advice->is_guess ? format("%s, which is too few to be sure", inputs) : inputs;
}

static const char *headline_of(const Submission *submission, const Advice *advice, bool is_hint)
{
    const bool is_one = (is_hint ? hints_in(advice).count : advice->hunks.count) == 1;
    const char *const with = advice->is_guess ? "a guess. With" : "with";
    const char *const inputs = what_it_passes(submission->problem, advice);
    if (is_hint)
        return format("  Hint: %s %s put right it passes %s.", with,
                      is_one ? "this line" : "these lines", inputs);
    return format("  Fix: %s %s it passes %s.", with, is_one ? "this edit" : "these edits", inputs);
}

static void add_marked(List *report, char mark, List lines)
{
    for (int i = 0; i < lines.count; i++)
        add(report, format("    %c %s", mark, lines.at[i]));
}

List describe_advice(const Judgement *judgement, const Advice *advice, bool is_hint)
{
    const Submission *const submission = &judgement->submission;
    if (advice->hunks.count == 0)
        return list_of(format("  No %s: %s.", is_hint ? "hint" : "fix", advice->why_not), NULL);
    List report = list_of(headline_of(submission, advice, is_hint), NULL);
    for (int i = 0; i < advice->hunks.count; i++) {
        const Hunk hunk = advice->hunks.at[i];
        if (is_hint && !hunk.is_at_fault)
            continue;
        add(&report, format("    %s:%d: %s", file_name(submission->program.source.path), hunk.line,
                            hunk.slip));
        if (!is_hint) {
            add_marked(&report, '-', hunk.before);
            add_marked(&report, '+', hunk.after);
        }
    }
    if (advice->other_lines.count > 0)
        add(&report, format("  Another edit passes too, at line %s. Only more inputs can tell.",
                            joined(advice->other_lines, " or ")));
    if (advice->proof.is_unchecked)
        add(&report, "  The check for undefined behaviour was skipped: "
                     "the sanitizers cannot run here.");
    if (advice->saved)
        add(&report, format("  Saved: %s", advice->saved));
    else if (!is_hint)
        add(&report, format("  The copy was not saved, as %s is read-only.",
                            as_typed(submission->problem->places->saved)));
    return report;
}
