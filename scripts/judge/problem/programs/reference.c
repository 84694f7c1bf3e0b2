#include "reference.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "crashes.h"

enum { BRUTE_TIME = SECOND };

/* The build that traps makes C and C++ exit with this when scanf or cin cannot convert a word. */
enum { UNREADABLE_INPUT = 97 };

/* A reference gets all the time that a submission would, and a little more. */
Reference *new_reference(const Problem *problem, const Program *program, Limits ample)
{
    Limits hasty = ample;
    if (problem->contents.is_brute)
        hasty.time = BRUTE_TIME;
    else if (!problem->contents.properties.has_trusted_programs)
        hasty.time = program->command.limits.time + SECOND;
    Reference *const reference = allocate(sizeof *reference);
    reference->path = program->source.path;
    reference->hasty = new_queue(program, hasty, count_cores());
    reference->patient = new_queue(program, ample, count_cores());
    return reference;
}

bool can_answer(const Problem *problem)
{
    return problem->reference && !problem->reference->distrust;
}

static bool has_answered(Call call)
{
    return succeeded(call.run) && crash_of(call) == NO_CRASH;
}

static bool could_not_read(Call call)
{
    return crash_of(call) == CANNOT_PARSE ||
           (call.run.ending == EXITED && call.run.code == UNREADABLE_INPUT);
}

/* Six numbers below 5 cannot be the harder of two inputs by much. */
static bool is_tiny(Extent extent)
{
    return extent.in[WORDS] <= 6 && extent.in[LARGEST_NUMBER] <= 4;
}

/* Whether the input's size explains a failure, which then only ends the reach. What an input takes
 * in time, memory or range is a size too, though no count of its words shows that. A stored case or
 * a generator's input may be large though it comes first, and is allowed if others are to follow.
 */
static bool is_too_large(const Problem *problem, Call call, Input input)
{
    const Reach *const reach = &problem->reference->reach;
    if (problem->contents.properties.has_trusted_programs || could_not_read(call) ||
        crash_of(call) == OWN_FAULT ||
        (!problem->contents.is_brute && call.run.ending != OVER_TIME))
        return false;
    if (crash_of(call) == RAN_OUT)
        return !is_tiny(input.extent) || !is_inside(reach, input.extent);
    if (crash_of(call) == BAD_INDEX && is_tiny(input.extent)) /* no table is so short */
        return false;
    if (reach->answered.count == 0)
        return will_generate(problem) && (input.origin != GENERATED || input.seed > 0);
    return !is_inside(reach, input.extent);
}

static const char *describe_failure(const Queue *queue, Call call)
{
    const bool is_trap = call.run.ending == SIGNALLED && crash_of(call) == RAN_OUT;
    return is_trap ? "an overflow, or other undefined behaviour" : describe_call(queue, call);
}

static void blame_reference(const Problem *problem, const Queue *queue, Call call, Input input)
{
    const Reference *const reference = problem->reference;
    const char *advice = "";
    if (could_not_read(call))
        advice = format("\nIf it could not read that input, check its format against %s.",
                        input.seed > 0 ? problem->contents.generator : "the way it is read");
    else if (call.run.ending == OVER_TIME)
        advice = "; it has answered a larger input, so it seems to hang";
    else if (!problem->contents.is_brute && !is_inside(&reference->reach, input.extent) &&
             reference->reach.answered.count > 0 && crash_of(call) != OWN_FAULT)
        advice = "; if it is only meant for small inputs, call it brute.*";
    die(format("the problem's %s failed %s: %s%s", reference->path, occasion_of(problem, input),
               describe_failure(queue, call), advice));
}

/* If it gives up on the stored inputs before it has answered any, only later answers can tell
 * whether those were too large. So they set no limit. */
static void note_failure(Reference *reference, Input input, Crash crash, const char *how)
{
    const bool is_open =
        input.has_own_answer && crash != RAN_OUT && reference->reach.answered.count == 0;
    if (!is_open)
        note_miss(&reference->reach, input.extent);
    if (reference->first_miss)
        return;
    reference->first_miss = format("on %s: %s", input.name, how);
    reference->first_missed = input.extent;
    reference->fails_all_stored = is_open;
}

/* Gives the answer's path, or NULL. Before a timeout is an error, the input gets more time. */
static const char *take_call(const Problem *problem, Queue *queue, Call call, Input input)
{
    Reference *const reference = problem->reference;
    if (is_past(&reference->reach, input.extent))
        return NULL;
    if (has_answered(call)) {
        note_answer(&reference->reach, input.extent);
        reference->has_printed = reference->has_printed || !is_blank(call.output);
        if (reference->answers.count < 2)
            put_in(&reference->answers, hash_file(call.output));
        reference->fails_all_stored &= !input.has_own_answer;
        if (reference->fails_all_stored && is_inside(&reference->reach, reference->first_missed))
            die(format("the problem's %s failed %s. It answers larger inputs, so is it for another "
                       "problem?",
                       reference->path, reference->first_miss));
        return call.output;
    }
    if (is_too_large(problem, call, input)) {
        note_failure(reference, input, crash_of(call), describe_failure(queue, call));
        return NULL;
    }
    if (call.run.ending != OVER_TIME || queue == reference->patient)
        blame_reference(problem, queue, call, input);
    return take_call(problem, reference->patient, call_one(reference->patient, call), input);
}

static int smallest_first(const void *a, const void *b)
{
    const Input *const first = *(Input *const *)a, *const second = *(Input *const *)b;
    for (int i = 0; i < MEASURES; i++)
        if (first->extent.in[i] != second->extent.in[i])
            return first->extent.in[i] < second->extent.in[i] ? -1 : 1;
    return (first > second) - (first < second);
}

/* It is asked from small to large. The calls stop at each miss, so that what lies past it is not
 * asked. */
void answer_inputs(const Problem *problem, Inputs inputs, Patience patience)
{
    Reference *const reference = problem->reference;
    Queue *const queue = patience == HASTY ? reference->hasty : reference->patient;
    Input **const waiting = allocate((size_t)inputs.count * sizeof(Input *));
    Call *const calls = allocate((size_t)inputs.count * sizeof *calls);
    for (int i = 0; i < inputs.count; i++) {
        if (!problem->contents.suite)
            inputs.at[i] = measured(problem, inputs.at[i]);
        inputs.at[i].answer = NULL;
        waiting[i] = &inputs.at[i];
    }
    qsort((void *)waiting, (size_t)inputs.count, sizeof(Input *), smallest_first);
    for (int done = 0, end = inputs.count; done < end;) {
        int kept = done;
        for (int i = done; i < end; i++) {
            waiting[kept] = waiting[i];
            calls[kept] = (Call){waiting[i]->path, .output = new_path(problem->places->scratch)};
            kept += !is_past(&reference->reach, waiting[i]->extent);
        }
        end = kept;
        const int made = call_all(queue, calls + done, end - done, true);
        for (int i = done; i < done + made; i++)
            waiting[i]->answer = take_call(problem, queue, calls[i], *waiting[i]);
        done += made;
    }
    free(calls);
    free((void *)waiting);
}

Input answered(const Problem *problem, Input input, Patience patience)
{
    answer_inputs(problem, (Inputs){&input, 1}, patience);
    return input;
}

const char *answer_if_able(const Problem *problem, const char *input, List arguments)
{
    const Call question = {input, arguments, .output = new_path(problem->places->scratch)};
    const Call call = call_one(problem->reference->hasty, question);
    return has_answered(call) ? call.output : NULL;
}

bool is_discredited(const Problem *problem, Input input)
{
    return input.answer && !input.has_own_answer &&
           is_past(&problem->reference->reach, input.extent);
}

void need_some_answer(const Problem *problem)
{
    const Reference *const reference = problem->reference;
    if (reference && reference->first_miss && reference->reach.answered.count == 0)
        die(format("the problem's %s answered no input; %s. If the inputs are too large for it, "
                   "make them smaller%s",
                   reference->path, reference->first_miss,
                   problem->contents.is_brute ? ", or call it reference.* for more time" : ""));
}

bool is_reference_in_doubt(const Problem *problem)
{
    return !problem->reference->has_printed || problem->reference->fails_all_stored;
}

void confirm_answer(const Problem *problem, Input input)
{
    if (!input.answer || input.has_own_answer)
        return;
    const Reference *const reference = problem->reference;
    const char *const path = reference->path;
    if (!reference->has_printed && !problem->site.request.input)
        die(format("the problem's %s printed nothing on any input; it has to read stdin, and print "
                   "to stdout",
                   path));
    if (problem->checker || problem->contents.properties.has_trusted_programs)
        return;
    const char *const again = answered(problem, input, PATIENT).answer; /* another process */
    if (again &&
        compare_files(input.answer, again, grading_for(problem, input).comparison).line > 0)
        die(format("the problem's %s gave two different answers %s; if both are right, add a "
                   "checker",
                   path, occasion_of(problem, input)));
}
