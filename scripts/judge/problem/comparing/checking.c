#include "checking.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../programs/reference.h"
#include "protocols.h"
#include "spoiling.h"

/* On a few inputs a spoiled output may be right by chance, but not on so many. */
enum { MOST_TRIALS = 100 };

/* The programs, and what they have shown so far. */
struct Checker {
    Queues programs;
    int trials;
    bool has_accepted_answer, rejects_changed, rejects_empty;
    bool accepts_cut[CUTS], rejects_cut[CUTS];
    const char *crash; /* how it first failed on a changed answer, or NULL */
    bool fails_alone;  /* past a brute force's reach, the inputs were too much for it as well */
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

static const char *output_of_reference(const Problem *problem, Input input)
{
    return problem->reference ? answered(problem, input, PATIENT).answer : NULL;
}

/* Where the answer may be only a hint to the checker, the reference gives a right output. If there
 * is none to be had, nothing speaks against the checker, and it counts as accepting. */
static Ruling rule_on_right_output(const Problem *problem, Queue *program, Input input)
{
    Ruling ruling = call_checker(problem, program, input, input.answer);
    if (!is_favourable(ruling) && problem->contents.properties.answers_may_be_hints) {
        const char *const right = output_of_reference(problem, input);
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

/* An index that is out of range stops even a checker that only prints its opinion, so that shows
 * nothing about it. */
static void try_changes(const Problem *problem, Queue *program, Input input, const char *answer)
{
    Checker *const checker = problem->checker;
    for (int way = 0; way < WAYS_TO_SPOIL && !checker->rejects_changed; way++) {
        char *const text = spoiled(answer, way);
        if (!text)
            continue;
        const Ruling ruling = rule_on_text(problem, program, input, text);
        checker->rejects_changed = ruling.decision == REJECTS && crash_of(ruling.call) != BAD_INDEX;
        if (ruling.decision == FAILS && !checker->crash)
            checker->crash = describe_call(program, ruling.call);
        free(text);
    }
}

static bool accepts_text(const Problem *problem, Queue *program, Input input, const char *text)
{
    return rule_on_text(problem, program, input, text).decision == ACCEPTS;
}

/* An answer that is only a hint may hold more than an output needs. Then the reference's counts. */
static void try_cuts(const Problem *problem, Queue *program, Input input, const char *answer)
{
    Checker *const checker = problem->checker;
    if (!checker->rejects_empty)
        checker->rejects_empty = !accepts_text(problem, program, input, "");
    for (Cut cut = 0; cut < CUTS; cut++) {
        char *const text = checker->rejects_cut[cut] ? NULL : cut_short(answer, cut);
        if (!text)
            continue;
        bool accepts = accepts_text(problem, program, input, text);
        if (accepts && problem->contents.properties.answers_may_be_hints) {
            const char *const right = output_of_reference(problem, input);
            const char *const shorter = right ? cut_short(read_text(right), cut) : NULL;
            accepts = shorter && accepts_text(problem, program, input, shorter);
        }
        checker->accepts_cut[cut] = accepts;
        checker->rejects_cut[cut] = !accepts;
        free(text);
    }
}

/* Any comparison with nan is false, so a test for too large an error lets it through. */
static void refuse_nan(const Problem *problem, Input input, const char *output)
{
    const char *const nan = "(^|[ \t\n])[-+]?[Nn][Aa][Nn]([ \t\r\n(]|$)";
    char *const text = read_text(output), *const answer = read_text(input.answer);
    if (strpbrk(text, "Nn") && matches(text, nan) && !matches(answer, nan) &&
        matches(answer, "[0-9]"))
        die(format("the problem's %s accepts an output with nan %s, so it cannot be believed. "
                   "Write its test as: not (error <= tolerance)",
                   problem->contents.checkers.at[0], occasion_of(problem, input)));
    free(text);
    free(answer);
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
    if (input.answer)
        refuse_nan(problem, input, output);
    return (Difference){0};
}

/* A blank answer has nothing to spoil. */
void try_checker(const Problem *problem, Inputs inputs)
{
    Checker *const checker = problem->checker;
    for (int i = 0; i < inputs.count && checker && checker->trials < MOST_TRIALS; i++) {
        const Input input = inputs.at[i];
        if (!input.answer)
            continue;
        for (int j = 0; j < checker->programs.count && !checker->has_accepted_answer; j++)
            rule_on_right_output(problem, checker->programs.at[j], input);
        checker->has_accepted_answer = true;
        if (is_blank(input.answer))
            continue;
        char *const answer = read_text(input.answer);
        for (int j = 0; j < checker->programs.count; j++) {
            try_changes(problem, checker->programs.at[j], input, answer);
            try_cuts(problem, checker->programs.at[j], input, answer);
        }
        free(answer);
        checker->trials++;
        if (checker->trials == MOST_TRIALS)
            need_sound_checker(problem);
    }
}

/* NULL if it has shown none. */
static const char *fault_of(const Checker *checker)
{
    if (!checker || checker->trials == 0)
        return NULL;
    if (!checker->rejects_changed)
        return format("rejects no answer in which a value has been changed%s",
                      checker->crash ? format(" (on one it failed: %s)", checker->crash) : "");
    if (!checker->rejects_empty)
        return "accepts an empty output on every input";
    static const char *const parts[CUTS] = {"last word", "last line", "first line's last word"};
    for (Cut cut = 0; cut < CUTS; cut++)
        if (checker->accepts_cut[cut])
            return format("accepts every answer with its %s cut off", parts[cut]);
    return NULL;
}

bool is_checker_in_doubt(const Problem *problem)
{
    return fault_of(problem->checker) != NULL;
}

void need_sound_checker(const Problem *problem)
{
    if (is_checker_in_doubt(problem))
        die(format("the problem's %s %s, so it cannot be believed\n%s",
                   program_of(problem->checker->programs.at[0])->source.path,
                   fault_of(problem->checker), describe_protocol(problem->contents.protocol)));
}
