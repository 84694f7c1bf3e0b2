#include "fix.h"

#include "../cases.h"
#include "search.h"

static const char *nothing_to_search(const Judgement *judgement)
{
    if (!judgement->submission.entry.language)
        return "an executable or a command has no source file to edit";
    if (judgement->verdict == AC)
        return "it fails no input, so there is nothing to search for";
    if (judgement->verdict == CE)
        return "the search needs a file that compiles";
    return NULL;
}

static const char *describe_search(Found found, const Options *options)
{
    const char *const time = found.is_out_of_time
                                 ? format("time ran out after %s s", options->fix.text)
                                 : "time did not run out";
    const char *const refusal =
        found.met_undefined ? "; one passed only with undefined behaviour (see --sanitize)" : "";
    return format("%d edit%s tried, and %s%s", found.tried, found.tried == 1 ? " was" : "s were",
                  time, refusal);
}

/* The file's own path, from the checkout if it is in there, so that no two files share a copy. */
static const char *path_of_copy(const char *root, const char *path)
{
    const char *const folder = realpath(folder_of(path), NULL);
    const char *const whole = format("%s/%s", folder ? folder : "", file_name(path));
    const bool is_inside = starts_with(whole, format("%s/", root));
    return format("%s/build/fixed%s", root, is_inside ? whole + strlen(root) : whole);
}

Fix find_fix(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    const Problem *const problem = submission->problem;
    Fix fix = {.why_not = nothing_to_search(judgement)};
    if (fix.why_not)
        return fix;
    List inputs = submission->options->input ? judges_inputs(problem) : judgement->inputs;
    fix.inputs = inputs.count;
    if (submission->options->input)
        add_all(&inputs, judgement->inputs);

    const Code code = read_code(submission->entry, problem->modulus);
    const Found found = search(judgement, &code, inputs);
    if (found.patch.count == 0) {
        fix.why_not = describe_search(found, submission->options);
        return fix;
    }
    const char *const path = path_of_copy(problem->root, submission->entry.path);
    const bool saved = save(path, patched(submission->entry.source, found.patch));
    fix.saved = saved ? as_typed(path) : NULL;
    fix.changes = changes_of(code.tokens.source, found.patch);
    fix.is_unchecked = found.proof.is_unchecked;
    return fix;
}
