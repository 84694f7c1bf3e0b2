#include "stored.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "comparing/checking.h"
#include "copying.h"
#include "programs/reference.h"
#include "programs/validating.h"
#include "suite.h"

/* A stored case has to fit the fields. Our own problems get only a warning, as a case there may be
 * meant to test how the solutions read a sloppy file. */
static void hold_to_fields(const Problem *problem, Inputs inputs)
{
    for (int i = 0; i < inputs.count; i++) {
        const char *const misfit = misfit_of(problem, inputs.at[i].path);
        if (!misfit)
            continue;
        const char *const message = format("%s is not within %s: %s", inputs.at[i].file,
                                           problem->settings.format_origin, misfit);
        if (!problem->contents.properties.takes_any_layout)
            die(format("%s; correct the one or the other", message));
        warn(message);
    }
}

static void hold_to_validators(const Problem *problem, Inputs inputs)
{
    const List objections = objections_to(problem, inputs);
    for (int i = 0; i < inputs.count; i++)
        if (objections.at[i])
            die(format("%s is a stored input, but %s; correct the one or the other",
                       inputs.at[i].file, objections.at[i]));
}

/* The stored answer stands, and the reference is asked nothing more. */
static void distrust_reference(const Problem *problem, Input stored, const char *got)
{
    Reference *const reference = problem->reference;
    const char *const cause = format("%s differs from the answer of the reference, %s",
                                     stored.answer_file, reference->path);
    reference->distrust =
        format("%s, so that cannot answer other inputs; correct the one or the "
               "other\n  input      %s\n  stored     %s\n  reference  %s",
               cause, start_of(stored.path), start_of(stored.answer), start_of(got));
    if (will_generate(problem) || problem->suite || stored.may_be_scratch)
        die(reference->distrust);
    warn(format("%s; the stored one stands", cause));
}

static bool have_same_words(const char *a, const char *b)
{
    return compare_files(a, b, (Comparison){.spacing = NO_SPACE}).line == 0;
}

/* Checks the reference against the stored answers. In our own problems only the words have to
 * agree, and the reference's output then replaces the stored one. */
static void try_reference(const Problem *problem, Inputs inputs)
{
    const bool rewrites = problem->contents.properties.takes_any_layout;
    Inputs asked = {0};
    int *const places = allocate((size_t)inputs.count * sizeof *places);
    for (int i = 0; i < inputs.count; i++) {
        places[asked.count] = i;
        if (inputs.at[i].answer && !(rewrites && misfit_of(problem, inputs.at[i].path)))
            APPEND(&asked, inputs.at[i]);
    }
    answer_inputs(problem, asked, HASTY);
    for (int i = 0; i < asked.count && can_answer(problem); i++) {
        Input *const input = &inputs.at[places[i]];
        const char *const got = asked.at[i].answer;
        if (got && rewrites && have_same_words(input->answer, got))
            input->answer = got;
        else if (got && check_output(problem, *input, got).line > 0)
            distrust_reference(problem, *input, got);
    }
    free(places);
}

/* Whether the reference will have inputs to answer. In a package it may have been built only to
 * give the checker a right output. */
static bool may_be_asked(const Problem *problem, Inputs inputs)
{
    return !problem->contents.properties.is_published || will_generate(problem) ||
           problem->site.request.input || count_answered(inputs) < inputs.count;
}

static bool has_name(Inputs inputs, const char *name)
{
    for (int i = 0; i < inputs.count; i++)
        if (equal(inputs.at[i].name, name))
            return true;
    return false;
}

static Inputs after_suite(const Problem *problem, Inputs stored)
{
    Inputs inputs = read_suite(problem, "judge");
    for (int i = 0; i < stored.count; i++) {
        Input input = stored.at[i];
        while (has_name(inputs, input.name))
            input.name = format("saved-%s", input.name);
        APPEND(&inputs, input);
    }
    return inputs;
}

/* A setter's check skips the validators here, because it reports each rejected input itself. */
Inputs read_stored(const Problem *problem)
{
    Inputs inputs = {0};
    for (int i = 0; i < problem->contents.inputs.count; i++) {
        const Input copy = copy_of_stored(problem, problem->contents.inputs.at[i]);
        APPEND(&inputs, copy);
    }
    hold_to_fields(problem, inputs);
    if (!problem->site.request.is_check)
        hold_to_validators(problem, inputs);
    try_checker(problem, inputs);
    if (problem->reference && may_be_asked(problem, inputs))
        try_reference(problem, inputs);
    else if (problem->reference)
        problem->reference->distrust = "it has not been tried";
    for (int i = 0; i < inputs.count && can_answer(problem); i++)
        if (!inputs.at[i].answer)
            inputs.at[i] = answered(problem, inputs.at[i], PATIENT);
    if (problem->suite)
        inputs = after_suite(problem, inputs);
    for (int i = 0; i < inputs.count && will_generate(problem); i++)
        inputs.at[i] = measured(problem, inputs.at[i]);
    return inputs;
}
