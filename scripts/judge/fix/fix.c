#include "fix.h"

#include "../base/files.h"
#include "../explain/outside.h"

enum { MOST_OTHER_LINES = 3 };

static const char *nothing_to_search(const Judgement *judgement)
{
    if (!judgement->submission.program.source.language)
        return "an executable or a command has no source file to edit";
    if (judgement->verdict == AC)
        return "it fails no input, so there is nothing to search for";
    return NULL;
}

static const char *describe_search(Found found, int64_t allowed)
{
    if (found.error)
        return format("the search broke off: %s", found.error);
    const char *const seconds = in_units(allowed, SECOND);
    const char *const time =
        found.is_out_of_time ? format("time ran out after %s s", seconds) : "time did not run out";
    const char *const refusal =
        found.met_undefined ? "; one passed only with undefined behaviour (see --sanitize)" : "";
    return format("%d edit%s tried, and %s%s", found.tried, found.tried == 1 ? " was" : "s were",
                  time, refusal);
}

/* The copy is named after the file's whole path, so that no two files share a copy. */
static const char *name_of_copy(const char *root, const char *path)
{
    const char *const folder = realpath(folder_of(path), NULL);
    const char *const whole = format("%s/%s", folder ? folder : "", file_name(path));
    const bool is_inside = starts_with(whole, format("%s/", root));
    return format("fixed%s", is_inside ? whole + strlen(root) : whole);
}

static Fix likeliest(Found found)
{
    Fix best = found.fixes.at[0];
    for (int i = 1; i < found.fixes.count; i++)
        if (found.fixes.at[i].cost < best.cost)
            best = found.fixes.at[i];
    return best;
}

static List lines_of(Hunks hunks)
{
    List lines = {0};
    for (int i = 0; i < hunks.count; i++)
        if (hunks.at[i].is_at_fault)
            add(&lines, format("%d", hunks.at[i].line));
    return lines;
}

/* The lines that other fixes change, and the chosen fix does not. */
static List other_lines(Found found, Bytes source, Hunks chosen)
{
    List others = {0};
    for (int i = 0; i < found.fixes.count; i++) {
        const List lines = lines_of(hunks_of(source, found.fixes.at[i].patch));
        for (int j = 0; j < lines.count && others.count < MOST_OTHER_LINES; j++)
            if (!contains(lines_of(chosen), lines.at[j]) && !contains(others, lines.at[j]))
                add(&others, lines.at[j]);
    }
    return others;
}

/* The problem's inputs, and any other that the file is known to fail. */
static Inputs inputs_to_pass(const Judgement *judgement, const Tests *tests)
{
    Inputs inputs = {0};
    add_inputs(&inputs, tests->inputs);
    if (judgement->tests->is_given)
        add_inputs(&inputs, judgement->tests->inputs);
    else if (judgement->shown && judgement->shown->result.input.origin == GENERATED)
        APPEND(&inputs, judgement->shown->result.input);
    return inputs;
}

Advice find_fix(const Judgement *judgement, FixRequest request)
{
    const Problem *const problem = judgement->submission.problem;
    const Source source = judgement->submission.program.source;
    if (nothing_to_search(judgement))
        return (Advice){.why_not = nothing_to_search(judgement)};
    const bool is_confined = can_confine(problem->places);
    if (!is_confined && way_outside(source))
        return (Advice){.why_not = format("%s, and this machine cannot keep an edited copy from "
                                          "your files",
                                          way_outside(source))};

    complete_tests(request.tests);
    const Inputs compared = answered_among(request.tests->inputs);
    const Found found = search(judgement, request.table, inputs_to_pass(judgement, request.tests),
                               is_confined, request.time);
    if (found.fixes.count == 0)
        return (Advice){.why_not = describe_search(found, request.time)};

    const Fix fix = likeliest(found);
    Advice advice = {hunks_of(source.text, fix.patch), .proof = fix.proof, .passed = compared,
                     .is_guess = compared.count < ENOUGH_INPUTS};
    advice.other_lines = other_lines(found, source.text, advice.hunks);
    if (!request.is_hint)
        advice.saved =
            save_for_user(problem->places, name_of_copy(problem->places->root, source.path),
                          patched(source.text, fix.patch));
    return advice;
}
