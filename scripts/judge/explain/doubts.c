#include "doubts.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/programs/reference.h"
#include "traits.h"

enum { MOST_LAYOUTS = 5, LONGEST_INPUT = 100000, SHOWN_LINES = 4, SHOWN_COLUMNS = 80 };

/* An output of 4294967295 for -1 is the submission's own fault, as is 3.4 for 3. So the answer has
 * to be as long as what is left after a wrap, or after the six digits of C++'s cout. */
static const struct {
    const char *trait, *answer, *advice;
} losses[] = {
    {"wrapped-32", "[0-9]{8}", "overflow; use a wider type in it"},
    {"wrapped-64", "[0-9]{17}", "overflow; use a wider type in it"},
    {"rounded", "[1-9](\\.?[0-9]){5}", "print too few digits for the tolerance; print more"},
};

void need_whole_answer(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Result shown = judgement->shown->result;
    Result reversed = shown;
    reversed.input.answer = shown.output;
    reversed.output = shown.input.answer;
    const Trait trait = trait_of(problem, reversed);
    const char *const path = program_of(problem->reference->hasty)->source.path;

    /* With no tolerance, the number of decimals is the problem's to choose. Python never wraps. */
    const bool is_possible = equal(trait.name, "rounded")
                                 ? grading_for(problem, shown.input).comparison.has_tolerance
                                 : !equal(lower_case(extension_of(path)), "py");
    for (int i = 0; i < LENGTH(losses) && is_possible; i++)
        if (equal(trait.name, losses[i].trait) && matches(trait.got, losses[i].answer))
            die(format("the problem's %s gave %s where %s gave %s, %s. It seems to %s", path,
                       trait.got, judgement->submission.program.source.path, trait.expected,
                       occasion_of(problem, shown.input), losses[i].advice));
}

static Input laid_out(const Problem *problem, Input input)
{
    const Reading reading = read_value(problem->settings.format, read_text(input.path));
    if (reading.value)
        input.path =
            new_input(problem, "", write_value(problem->settings.format, reading.value)).path;
    free_value(reading.value);
    return input;
}

static const char *start_of(Input input)
{
    return printable(joined(read_lines(input.path, 0, SHOWN_LINES), " / "), SHOWN_COLUMNS);
}

/* Only a stored input, or a generator's, shows how the problem itself breaks its lines. */
static bool shows_layout(Result result)
{
    const int64_t size = size_of_file(result.input.path);
    return result.verdict == AC && (result.input.origin == STORED || result.input.seed > 0) &&
           size >= 0 && size < LONGEST_INPUT;
}

void need_true_layout(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    if (!problem->settings.format || problem->contents.properties.has_full_suite ||
        judgement->shown->is_unsteady)
        return;
    int tried = 0;
    for (int i = 0; i < judgement->results.count && tried < MOST_LAYOUTS; i++) {
        const Input own = judgement->results.at[i].input;
        if (!shows_layout(judgement->results.at[i]))
            continue;
        const Input ours = laid_out(problem, own);
        if (compare_files(own.path, ours.path, (Comparison){0}).line == 0)
            continue;
        tried++;
        if (run_input(&judgement->submission, ours).verdict != AC)
            die(format("put a / in %s wherever a line ends, and nowhere else: the file passes the "
                       "input %s (%s), but not as the fields lay it out (%s)",
                       problem->settings.format_origin, own.name, start_of(own), start_of(ours)));
    }
}
