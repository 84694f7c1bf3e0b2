#include "checking.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../programs/reference.h"
#include "protocols.h"
#include "spoiling.h"

/* On a few inputs a spoiled output may be right by chance, but not on so many. */
enum { MOST_TRIALS = 100 };

/* What a checker has shown so far, either beside a true answer or with none. */
typedef struct {
    int inputs;
    bool rejects_spoiled, rejects_empty;
    const char *crash; /* how it first failed on a spoiled output, or NULL */
} Trials;

struct Checker {
    Queues programs;
    bool has_accepted_answer;
    Trials with_answer, alone;
    bool fails_alone; /* past a brute force's reach, the inputs were too much for it as well */
};

Checker *new_checker(Queues programs)
{
    Checker *const checker = allocate(sizeof *checker);
    checker->programs = programs;
    return checker;
}

static bool is_favourable(Ruling ruling)
{
    return ruling.decision == ACCEPTS || ruling.decision == SCORES;
}

static void blame_checker(const Problem *problem, const Queue *program, Ruling ruling,
                          const char *occasion)
{
    const char *const remark = joined(ruling.remark, " ");
    const char *const ending = describe_call(program, ruling.call);
    die(format("the problem's %s failed %s: %s%s\n%s", program_of(program)->source.path, occasion,
               ending, ruling.call.said.count == 0 && *remark ? format("; it said %s", remark) : "",
               describe_protocol(problem->contents.protocol)));
}

/* Where the answer may be only a hint to the checker, the reference gives a right output. If there
 * is none to be had, nothing speaks against the checker, and it counts as accepting. */
static Ruling rule_on_right_output(const Problem *problem, Queue *program, Input input)
{
    Ruling ruling = call_checker(problem, program, input, input.answer);
    if (!is_favourable(ruling) && problem->contents.properties.answers_may_be_hints) {
        const char *const right =
            problem->reference ? answered(problem, input, PATIENT).answer : NULL;
        if (!right)
            return (Ruling){.decision = ACCEPTS};
        ruling = call_checker(problem, program, input, right);
    }
    if (!is_favourable(ruling))
        blame_checker(problem, program, ruling,
                      format("to accept %s %s",
                             input.has_own_answer ? "the right output" : "the reference's output",
                             occasion_of(problem, input)));
    return ruling;
}

/* Points are enough if they are as good as those of the right output. */
static Ruling against_right_output(const Problem *problem, Ruling ruling, Ruling right)
{
    const bool is_as_good = problem->contents.prefers_low_scores ? ruling.points <= right.points
                                                                 : ruling.points >= right.points;
    ruling.decision = right.decision == SCORES && is_as_good ? ACCEPTS : REJECTS;
    add(&ruling.remark, format("it gets %g points, and the answer gets %s", ruling.points,
                               right.decision == SCORES ? format("%g", right.points) : "all"));
    return ruling;
}

/* With no answer, the output stands in for it. A testlib checker finds a fault in the answer first,
 * and blames the jury. */
static Ruling rule_alone(const Problem *problem, Queue *program, Input input, const char *output)
{
    input.answer = output;
    Ruling ruling = call_checker(problem, program, input, output);
    if (ruling.decision == SCORES)
        ruling.decision = ACCEPTS;
    if (ruling.blames_answer)
        ruling.decision = REJECTS;
    return ruling;
}

/* A checker that rejects an output has to accept the right one. */
static Ruling rule_on(const Problem *problem, Queue *program, Input input, const char *output)
{
    if (!input.answer)
        return rule_alone(problem, program, input, output);
    const Ruling ruling = call_checker(problem, program, input, output);
    if (ruling.decision == ACCEPTS)
        return ruling;
    const Ruling right = rule_on_right_output(problem, program, input);
    return ruling.decision == SCORES ? against_right_output(problem, ruling, right) : ruling;
}

static Ruling rule_on_text(const Problem *problem, Queue *program, Input input, const char *text)
{
    const char *const output = new_input(problem, "", bytes_of(text)).path;
    const Ruling ruling = rule_on(problem, program, input, output);
    remove(output);
    return ruling;
}

static bool has_passed(Trials trials)
{
    return trials.rejects_spoiled && trials.rejects_empty;
}

/* An index that is out of range stops even a checker that only prints its opinion, so that shows
 * nothing about it. */
static Trials after_spoiling(const Problem *problem, Queue *program, Input input, const char *right,
                             Trials trials)
{
    for (int way = 0; way < WAYS_TO_SPOIL && !trials.rejects_spoiled; way++) {
        char *const text = spoiled(right, way);
        if (!text)
            continue;
        const Ruling ruling = rule_on_text(problem, program, input, text);
        trials.rejects_spoiled = ruling.decision == REJECTS && crash_of(ruling.call) != BAD_INDEX;
        if (ruling.decision == FAILS && !trials.crash)
            trials.crash = describe_call(program, ruling.call);
        free(text);
    }
    if (!trials.rejects_empty)
        trials.rejects_empty = rule_on_text(problem, program, input, "").decision != ACCEPTS;
    return trials;
}

/* `right` is the path of an output that it accepts. A blank one has nothing to spoil. */
static Trials after_trial(const Problem *problem, Input input, const char *right, Trials trials)
{
    if (has_passed(trials) || trials.inputs >= MOST_TRIALS || is_blank(right))
        return trials;
    char *const text = read_text(right);
    const Queues programs = problem->checker->programs;
    for (int i = 0; i < programs.count; i++)
        trials = after_spoiling(problem, programs.at[i], input, text, trials);
    trials.inputs++;
    free(text);
    return trials;
}

Difference check_output(const Problem *problem, Input input, const char *output)
{
    Checker *const checker = problem->checker;
    if (!checker && input.answer)
        return compare_files(input.answer, output, grading_for(problem, input).comparison);
    const bool needs_answer =
        !checker || checker->fails_alone || problem->contents.properties.answers_may_be_hints;
    if (!input.answer && needs_answer)
        return (Difference){0};
    for (int i = 0; i < checker->programs.count; i++) {
        const Ruling ruling = rule_on(problem, checker->programs.at[i], input, output);
        if (ruling.decision == REJECTS)
            return (Difference){.line = 1, .remark = ruling.remark};
        if (ruling.decision == FAILS && (input.answer || !problem->reference))
            blame_checker(problem, checker->programs.at[i], ruling, occasion_of(problem, input));
        checker->fails_alone |= ruling.decision == FAILS;
    }
    if (!input.answer && !checker->fails_alone)
        checker->alone = after_trial(problem, input, output, checker->alone);
    return (Difference){0};
}

bool is_compared(const Problem *problem, Input input)
{
    const Checker *const checker = problem->checker;
    return input.answer || (checker && has_passed(checker->alone) && !checker->fails_alone);
}

void try_checker(const Problem *problem, Inputs inputs)
{
    Checker *const checker = problem->checker;
    for (int i = 0; i < inputs.count && checker; i++) {
        const Input input = inputs.at[i];
        if (!input.answer)
            continue;
        for (int j = 0; j < checker->programs.count && !checker->has_accepted_answer; j++)
            rule_on_right_output(problem, checker->programs.at[j], input);
        checker->has_accepted_answer = true;
        checker->with_answer = after_trial(problem, input, input.answer, checker->with_answer);
        if (checker->with_answer.inputs == MOST_TRIALS)
            need_sound_checker(problem);
    }
}

bool is_checker_in_doubt(const Problem *problem)
{
    const Checker *const checker = problem->checker;
    return checker && checker->with_answer.inputs > 0 && !has_passed(checker->with_answer);
}

void need_sound_checker(const Problem *problem)
{
    if (!is_checker_in_doubt(problem))
        return;
    const Trials trials = problem->checker->with_answer;
    const char *fault = "accepts an empty output on every input";
    if (!trials.rejects_spoiled)
        fault = format("rejects no answer in which a value has been changed%s",
                       trials.crash ? format(" (on one it failed: %s)", trials.crash) : "");
    die(format("the problem's %s %s, so it cannot be believed\n%s",
               program_of(problem->checker->programs.at[0])->source.path, fault,
               describe_protocol(problem->contents.protocol)));
}
