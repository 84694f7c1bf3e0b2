#include "fix.h"

#include "../base/files.h"
#include "../explain/reach.h"
#include "search.h"
#include "varied.h"

enum { MOST_OTHER_LINES = 3 };

static const char *nothing_to_search(const Judgement *judgement)
{
    if (!judgement->submission.program.source.language)
        return "an executable or a command has no source file to edit";
    if (judgement->verdict == AC)
        return "it fails no input, so there is nothing to search for";
    return NULL;
}

static const char *describe_search(Found found, const Options *options)
{
    if (found.error)
        return format("the search broke off: %s", found.error);
    const char *const seconds = in_units(options->fix_time + options->hint_time, SECOND);
    const char *const time =
        found.is_out_of_time ? format("time ran out after %s s", seconds) : "time did not run out";
    const char *const refusal =
        found.met_undefined ? "; one passed only with undefined behaviour (see --sanitize)" : "";
    return format("%d edit%s tried, and %s%s", found.tried, found.tried == 1 ? " was" : "s were",
                  time, refusal);
}

/* The file's own path, from the checkout if it is in there, so that no two files share a copy. */
static const char *name_of_copy(const char *root, const char *path)
{
    const char *const folder = realpath(folder_of(path), NULL);
    const char *const whole = format("%s/%s", folder ? folder : "", file_name(path));
    const bool is_inside = starts_with(whole, format("%s/", root));
    return format("fixed%s", is_inside ? whole + strlen(root) : whole);
}

static Repair likeliest(Found found)
{
    Repair best = found.repairs.at[0];
    for (int i = 1; i < found.repairs.count; i++)
        if (found.repairs.at[i].cost < best.cost)
            best = found.repairs.at[i];
    return best;
}

static List lines_of(Changes changes)
{
    List lines = {0};
    for (int i = 0; i < changes.count; i++)
        add(&lines, format("%d", changes.at[i].line));
    return lines;
}

/* Those that other repairs change, and the chosen one does not. */
static List other_lines(Found found, Bytes source, Changes chosen)
{
    List others = {0};
    for (int i = 0; i < found.repairs.count; i++) {
        const List lines = lines_of(changes_of(source, found.repairs.at[i].patch));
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
    else if (judgement->shown && tests->has_rounds)
        APPEND(&inputs, judgement->shown->result.input);
    return inputs;
}

Fix find_fix(const Judgement *judgement, const Tests *tests, Remedies remedies)
{
    const Problem *const problem = judgement->submission.problem;
    const Options *const options = judgement->submission.options;
    const Source source = judgement->submission.program.source;
    if (nothing_to_search(judgement))
        return (Fix){.why_not = nothing_to_search(judgement)};
    const bool is_confined = can_confine(problem->places);
    if (!is_confined && reach_of(source))
        return (Fix){.why_not = format("%s, and this machine cannot keep an edited copy from your "
                                       "files",
                                       reach_of(source))};

    const bool has_few = tests->inputs.count < ENOUGH_INPUTS && !problem->suite;
    const Inputs varied =
        has_few && problem->reference ? vary_inputs(problem, tests->inputs) : (Inputs){0};
    const Found found =
        search(judgement, remedies, inputs_to_pass(judgement, tests), varied, is_confined);
    if (found.repairs.count == 0)
        return (Fix){.why_not = describe_search(found, options)};

    const Repair repair = likeliest(found);
    Fix fix = {changes_of(source.text, repair.patch), .passed = tests->inputs,
               .varied = varied.count, .disagreements = repair.proof.disagreements,
               .is_unchecked = repair.proof.is_unchecked};
    fix.is_guess =
        has_few && (tests->inputs.count + varied.count < ENOUGH_INPUTS || fix.disagreements > 0);
    fix.other_lines = other_lines(found, source.text, fix.changes);
    if (options->fix_time)
        fix.saved = save_for_user(problem->places, name_of_copy(problem->places->root, source.path),
                                  patched(source.text, repair.patch));
    return fix;
}
