#include "coverage.h"

#include "../problem/programs/reference.h"

/* The largest of each size among the inputs. With no fields, the one size is the count of words, in
 * which a word that is no number counts once for each letter. */
static InputSizes largest_sizes(Inputs inputs)
{
    InputSizes largest = {0};
    for (int i = 0; i < inputs.count; i++) {
        const Input *const input = &inputs.at[i];
        InputSize words = {"words", (int64_t)input->extent.in[WORDS], .limit = 0};
        const InputSizes sizes = input->sizes.count > 0 ? input->sizes : (InputSizes){&words, 1};
        for (int j = 0; j < sizes.count && input->is_measured; j++) {
            if (j == largest.count)
                APPEND(&largest, sizes.at[j]);
            largest.at[j].largest = larger(largest.at[j].largest, sizes.at[j].largest);
        }
    }
    return largest;
}

static const char *describe_size(InputSize size)
{
    if (size.largest == INT64_MIN)
        return format("no %s", size.name);
    const bool has_no_name = size.counts_cases && strchr(size.name, ' '); /* as with max_cases */
    return format("%s = %" PRId64, has_no_name ? "cases" : size.name, size.largest);
}

static const char *describe_comparing(const Problem *problem, Inputs run)
{
    const Inputs compared = answered_among(run);
    if (compared.count == 0)
        return "no answer compared";
    bool by_reference = false;
    for (int i = 0; i < compared.count; i++)
        by_reference |= !compared.at[i].has_own_answer;
    if (!by_reference)
        return "answers compared on stored cases only";
    List short_of = {0};
    const InputSizes sizes = largest_sizes(compared), reached = largest_sizes(run);
    for (int i = 0; i < sizes.count && i < reached.count; i++)
        if (sizes.at[i].largest < reached.at[i].largest)
            add(&short_of, describe_size(sizes.at[i]));
    const char *const against = format("against %s", problem->reference->path);
    if (compared.count < run.count)
        return format("answers compared %s%s%son %d of %d inputs, %s",
                      short_of.count ? "up to " : "", joined(short_of, ", "),
                      short_of.count ? ", " : "", compared.count, run.count, against);
    return format("all answers compared, %s", against);
}

const char *describe_sizes(const Tests *tests, Inputs run)
{
    bool has_generated = false;
    for (int i = 0; i < run.count; i++)
        has_generated |= run.at[i].origin != STORED;
    if (!has_generated)
        return NULL;
    List parts = {0};
    const InputSizes sizes = largest_sizes(run);
    for (int i = 0; i < sizes.count; i++) {
        const InputSize size = sizes.at[i];
        add(&parts, size.largest < size.limit
                        ? format("%s of %" PRId64, describe_size(size), size.limit)
                        : describe_size(size));
    }
    const char *how = tests->has_every_input ? ", with every legal input" : "";
    if (tests->stream || run.count < tests->inputs.count)
        how = " before it stopped";
    return format("Reached %s%s", joined(parts, ", "), how);
}

List describe_reach(const Tests *tests, Inputs run)
{
    const char *const sizes = describe_sizes(tests, run);
    if (!sizes)
        return (List){0};
    return list_of(format("%s; %s", sizes, describe_comparing(tests->problem, run)), NULL);
}

static const char *why_uncompared(const Problem *problem)
{
    const Reference *const reference = problem->reference;
    if (reference && reference->first_miss)
        return format("they are past the reach of %s (%s)", reference->path, reference->first_miss);
    if (reference)
        return format("they have no .out or .ans, and %s has not answered them", reference->path);
    if (problem->checker)
        return format(
            "they have no .out or .ans, and without one %s cannot tell a wrong output that "
            "looks legal. Add a brute.*",
            problem->contents.checkers.at[0]);
    return "they have no .out or .ans. Add a brute.* to answer them";
}

/* A folder that has only some of what a stress test takes is told what it lacks. */
static const char *what_is_missing(const Tests *tests)
{
    const Problem *const problem = tests->problem;
    if (tests->is_given || problem->site.request.is_stored_only || !problem->reference ||
        can_generate(problem) || problem->suite || problem->contents.properties.is_published)
        return NULL;
    return format("no input was generated for %s to answer. Give the input's format with "
                  "--fields or in limits.sh, or add a gen.*",
                  problem->reference->path);
}

const char *note_on_same_answers(const Problem *problem)
{
    enum { MANY_ANSWERS = 10 };
    const Reference *const reference = problem->reference;
    if (!reference || reference->answers.count > 1 ||
        reference->reach.answered.count < MANY_ANSWERS)
        return NULL;
    return format("%s gave the same answer to every input. Unless that is right, check that it "
                  "reads stdin.",
                  reference->path);
}

List notes_on_inputs(const Tests *tests, Inputs run)
{
    const int uncompared = run.count - count_answered(run);
    List notes = list_of(what_is_missing(tests), NULL);
    add_all(&notes, tests->notes);
    if (uncompared > 0)
        add(&notes, format("on %s time, memory and crashes were checked, but not the answer: %s.",
                           several(uncompared, "input"), why_uncompared(tests->problem)));
    add_all(&notes, list_of(note_on_same_answers(tests->problem), NULL));
    return notes;
}
