#include "reference.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include <signal.h>

enum { BRUTE_TIME = SECOND, QUICK_RUN = SECOND / 10, SLOW_RUN = SECOND / 5 };

enum { NEAR_WRAP = 24, WIDEST_SHIFT = 30, DEEP = 300 };

/* The failures that size can explain, if an input is longer than this or has a larger number. The
 * pattern is for how the run ended and for what it said. */
static const struct {
    const char *pattern;
    Extent small;
} excuses[] = {
    {"\\(SIG(ILL|TRAP)\\)|MB of memory|[Rr]ecursion|call stack|[Oo]verflow|[Mm]emory ?Error|"
     "bad_alloc|length_error|out of memory|integer string conversion",
     {12, 12}},
    {"\\(SIG(SEGV|BUS|ABRT)\\)|IndexError|OutOfBounds|out of (range|bounds)|Assertion", {20, 1000}},
};

/* A reference gets all the time that a submission would, and a little more. */
Reference *new_reference(const Problem *problem, const Program *program, Limits ample)
{
    Limits hasty = ample;
    if (problem->contents.is_brute)
        hasty.time = BRUTE_TIME;
    else if (!problem->contents.properties.has_full_suite)
        hasty.time = program->command.limits.time + SECOND;
    Reference *const reference = allocate(sizeof *reference);
    reference->hasty = new_pool(program, hasty);
    reference->patient = new_pool(program, ample);
    return reference;
}

bool can_answer(const Problem *problem)
{
    return problem->reference && !problem->reference->distrust;
}

static bool is_within(Extent extent, Extent most)
{
    return extent.length <= most.length && extent.largest <= most.largest;
}

/* A thread that dies leaves the exit code at 0. */
static bool has_answered(Call call)
{
    return succeeded(call.run) && !first_match(call.said, "^Exception in thread ");
}

/* No method needs seconds for a tiny input. For a short one it might, but then a somewhat smaller
 * one would have taken a while too. */
static bool may_be_hang(const Reference *reference, Extent extent)
{
    const bool was_quick = reference->reach.answered.count > 0 && reference->slowest < QUICK_RUN;
    return is_within(extent, (Extent){12, 4}) || (was_quick && is_within(extent, (Extent){6, 10}));
}

static bool is_excused(const Problem *problem, const Pool *pool, Call call, Extent extent)
{
    if (problem->contents.properties.has_full_suite)
        return false;
    if (call.run.ending == OVER_TIME)
        return !may_be_hang(problem->reference, extent);
    List words = list_of(describe_call(pool, call), NULL);
    if (!complaint_in(call)) /* the lines around one quote the source, which could hold any word */
        add_all(&words, call.said);
    for (int i = 0; i < LENGTH(excuses) && problem->contents.is_brute; i++)
        if (first_match(words, excuses[i].pattern) && !is_within(extent, excuses[i].small))
            return true;
    return false;
}

static const char *describe_failure(const Pool *pool, Call call)
{
    const bool is_trap =
        call.run.ending == SIGNALLED && (call.run.code == SIGILL || call.run.code == SIGTRAP);
    return is_trap ? "an overflow, or other undefined behaviour" : describe_call(pool, call);
}

static void blame_reference(const Problem *problem, const Pool *pool, Call call, Input input)
{
    const char *advice = "";
    if (call.run.ending == OVER_TIME && may_be_hang(problem->reference, input.extent))
        advice = "; on so small an input, it seems to hang";
    else if (!problem->contents.is_brute && !is_within(input.extent, excuses[1].small))
        advice = "; if it is only meant for small inputs, call it brute.*";
    die(format("the problem's %s failed %s: %s%s", program_of(pool)->source.path,
               occasion_of(problem, input), describe_failure(pool, call), advice));
}

static void record_miss(Reference *reference, Input input, const char *cause)
{
    note_miss(&reference->reach, input.extent);
    if (!reference->first_miss)
        reference->first_miss = format("on %s: %s", input.name, cause);
}

static bool source_has(const Reference *reference, const char *pattern)
{
    return matches(program_of(reference->hasty)->source.text.at, pattern);
}

/* In C++ 1 << 31 is no overflow but a negative number, and in Java 1 << 32 is 1. So a loop over all
 * subsets can go from slow to instant and wrong, and never run out of time. */
static bool counts_subsets(const Problem *problem)
{
    return problem->contents.is_brute &&
           source_has(problem->reference, "[^0-9]1[uU]? *<< *[a-zA-Z(]");
}

/* A loop that reads until an exception also ends, without a word, when the stack runs out. */
static bool may_hide_crash(const Problem *problem, Call call, Extent extent)
{
    return problem->contents.is_brute && !is_within(extent, (Extent){DEEP, DEEP}) &&
           problem->reference->has_printed && is_blank(call.output) &&
           source_has(problem->reference, "except *((Base)?Exception[^:]*)?:");
}

/* Gives the answer's path, or NULL. */
static const char *take_call(const Problem *problem, Pool *pool, Call call, Input input)
{
    Reference *const reference = problem->reference;
    if (is_past(&reference->reach, input.extent))
        return NULL;
    if (call.run.ending == OVER_TIME && pool != reference->patient &&
        may_be_hang(reference, input.extent))
        return take_call(problem, reference->patient, call_one(reference->patient, call), input);
    if (!has_answered(call)) {
        if (!is_excused(problem, pool, call, input.extent))
            blame_reference(problem, pool, call, input);
        record_miss(reference, input, describe_failure(pool, call));
        return NULL;
    }
    if (may_hide_crash(problem, call, input.extent)) {
        record_miss(reference, input, "it printed nothing, and its except would hide a crash");
        return NULL;
    }
    const bool is_near_wrap = !is_within(input.extent, (Extent){NEAR_WRAP, NEAR_WRAP});
    if (call.run.time > SLOW_RUN && is_near_wrap && counts_subsets(problem))
        record_miss(reference, input, "it grows too slow");
    note_answer(&reference->reach, input.extent);
    reference->slowest = larger(reference->slowest, call.run.time);
    reference->has_printed = reference->has_printed || !is_blank(call.output);
    if (reference->answers.count < 2)
        put_in(&reference->answers, hash_file(call.output));
    return call.output;
}

/* The calls stop at each miss, so that what lies past it is not asked. */
void answer_inputs(const Problem *problem, Inputs inputs, Patience patience)
{
    Reference *const reference = problem->reference;
    Pool *const pool = patience == HASTY ? reference->hasty : reference->patient;
    for (int i = 0; i < inputs.count; i++) {
        inputs.at[i].answer = NULL;
        if (!problem->contents.properties.has_full_suite)
            inputs.at[i].extent = extent_of(inputs.at[i].path);
    }
    Call *const calls = allocate((size_t)inputs.count * sizeof *calls);
    int *const places = allocate((size_t)inputs.count * sizeof *places);
    for (int next = 0; next < inputs.count;) {
        int count = 0;
        for (int i = next; i < inputs.count; i++) {
            places[count] = i;
            calls[count] = (Call){inputs.at[i].path, .output = new_path(problem->places->scratch)};
            count += !is_past(&reference->reach, inputs.at[i].extent);
        }
        const int made = call_all(pool, calls, count, true);
        for (int i = 0; i < made; i++)
            inputs.at[places[i]].answer = take_call(problem, pool, calls[i], inputs.at[places[i]]);
        next = made < count ? places[made] : inputs.count;
    }
    free(calls);
    free(places);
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

/* Under an #if, the file is most likely opened only on the user's own machine. */
bool may_ignore_input(const Problem *problem)
{
    const Reference *const reference = problem->reference;
    return reference->answers.count == 1 && reference->has_printed &&
           !program_of(reference->hasty)->recipe.input_name && !source_has(reference, "# *if") &&
           source_has(reference, "(open|ifstream[ a-z]*) *\\( *[\"'][^/]");
}

void confirm_answer(const Problem *problem, Input input)
{
    if (!input.answer || input.has_own_answer)
        return;
    const Reference *const reference = problem->reference;
    const char *const path = program_of(reference->hasty)->source.path;
    if (!reference->has_printed && !problem->site.request.has_given_input)
        die(format("the problem's %s printed nothing on any input; it has to read stdin, and print "
                   "to stdout",
                   path));
    if (problem->checker || problem->contents.properties.has_full_suite)
        return;
    const char *const again = answered(problem, input, PATIENT).answer; /* another process */
    if (again &&
        compare_files(input.answer, again, grading_for(problem, input).comparison).line > 0)
        die(format("the problem's %s gave two different answers %s; if both are right, add a "
                   "checker",
                   path, occasion_of(problem, input)));
}

bool may_have_wrapped(const Problem *problem, Input input)
{
    return input.answer && !input.has_own_answer && counts_subsets(problem) &&
           !is_within(input.extent, (Extent){WIDEST_SHIFT, WIDEST_SHIFT});
}
