#include "grounds.h"

#include "../base/files.h"
#include "../explain/traits.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "coverage.h"

static const char *origin_of(const Problem *problem, Input input)
{
    const char *const earlier =
        input.origin == REMEMBERED ? ", which failed in an earlier run" : "";
    if (input.seed > 0 && problem->contents.generator)
        return format("seed %d of %s%s", input.seed, problem->contents.generator, earlier);
    if (input.file)
        return input.file;
    return format("the %scase %s%s", input.origin == STORED ? "" : "generated ", input.name,
                  earlier);
}

static const char *whose_answer(const Problem *problem, Result result)
{
    if (result.verdict != WA)
        return "";
    if (!result.input.answer)
        return format(" It has no answer, so %s got the output as ANSWER too.",
                      problem->contents.checkers.at[0]);
    if (result.input.answer_file)
        return format(" The answer is %s.", result.input.answer_file);
    return format(" The answer is from %s%s.", problem->reference->path,
                  problem->contents.is_brute ? "; either program may be the wrong one" : "");
}

/* It tells a setter that the stored inputs have a gap. */
static const char *note_on_stored(const Judgement *judgement)
{
    const Inputs inputs = judgement->tests->inputs;
    int stored = 0;
    for (int i = 0; i < inputs.count; i++) {
        if (inputs.at[i].origin != STORED)
            continue;
        if (i >= judgement->results.count || judgement->results.at[i].verdict != AC)
            return NULL;
        stored += inputs.at[i].answer != NULL;
    }
    if (stored == 0 || judgement->shown->result.input.origin == STORED)
        return NULL;
    return format("The stored inputs all pass (%d of %d).", stored, stored);
}

static const char *note_on_line_end(Input input)
{
    const Bytes text = read_bytes(input.path);
    const bool is_open = text.size > 0 && text.at[text.size - 1] != '\n';
    free(text.at);
    return is_open ? "The input has no line break at its end." : NULL;
}

/* The roles are reversed here: it asks whether the answer is the output with digits lost. */
static const char *note_on_lost_digits(const Problem *problem, Result result)
{
    if (result.verdict != WA || !result.input.answer || result.input.has_own_answer ||
        problem->contents.suite)
        return NULL;
    Result reversed = result;
    reversed.input.answer = result.output;
    reversed.output = result.input.answer;
    const Trait trait = trait_of(problem, reversed);
    if (starts_with(trait.name, "wrapped"))
        return format("The two agree in their low bits, so one has wrapped around. Check the types "
                      "in %s too.",
                      problem->reference->path);
    if (equal(trait.name, "rounded") && grading_for(problem, result.input).comparison.has_tolerance)
        return format("The answer is this output, rounded. Check that %s prints enough digits.",
                      problem->reference->path);
    return NULL;
}

/* Outputs of the answer's shape, several numbers to a line, that are mostly not the answer. A lone
 * number or a word is seldom one of several right ones, and our own problems have what they need.
 */
static const char *note_on_checker(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Result result = judgement->shown->result;
    if (result.verdict != WA || problem->checker || problem->settings.modulus ||
        problem->contents.properties.is_published || problem->is_built_in)
        return NULL;
    const int line = result.difference.line;
    const char *const wanted = joined(read_lines(result.input.answer, line - 1, 1), "");
    const char *const got = joined(read_lines(result.output, line - 1, 1), "");
    const bool is_list = matches(wanted, "^[0-9]+( [0-9]+)+ *$") &&
                         split(wanted, " ").count == split(got, " ").count;
    const bool is_unexplained = judgement->findings.lines.count == 0 &&
                                !result.difference.only_spaces &&
                                2 * count_passed(judgement->results) <= judgement->results.count;
    if ((is_list && is_unexplained) || equal(trait_of(problem, result).name, "reordered"))
        return "If several answers are right, the problem needs a checker.* to judge them.";
    return NULL;
}

static const char *note_on_shrinking(const Problem *problem, Input input)
{
    if (input.seed == 0 || can_vouch(problem) || problem->is_built_in)
        return NULL;
    return problem->settings.format ? "A generator's input is cut down only if a validator.* can "
                                      "tell that it stays legal."
                                    : "With fields and a validator.*, the input would be cut down.";
}

/* A validator that only prints its objection has let an illegal input through. */
static const char *note_on_validator(const Problem *problem, Input input)
{
    const char *const remark = problem->validators.count > 0 ? remark_on(problem, input) : NULL;
    return remark ? format("%s accepts the input by its exit code, and says: %.200s",
                           program_of(problem->validators.at[0])->source.path, remark)
                  : NULL;
}

List describe_grounds(const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Result result = judgement->shown->result;
    const char *const source =
        format("The input is %s%s.%s", result.input.is_shrunk ? "shrunk from " : "",
               origin_of(problem, result.input), whose_answer(problem, result));
    const char *const sentences[] = {source,
                                     note_on_same_answers(problem),
                                     note_on_stored(judgement),
                                     note_on_line_end(result.input),
                                     note_on_lost_digits(problem, result),
                                     note_on_checker(judgement),
                                     note_on_shrinking(problem, result.input),
                                     note_on_validator(problem, result.input)};
    List lines = {0};
    for (int i = 0; i < LENGTH(sentences); i++)
        if (sentences[i])
            add(&lines, format("  %s", sentences[i]));
    return lines;
}
