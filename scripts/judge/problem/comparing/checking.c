#include "checking.h"

#include "../../base/files.h"
#include "../../base/terminal.h"
#include "../programs/reference.h"
#include "protocols.h"

static const struct {
    const char *text, *description;
} nonsense[] = {{"banana\n", "the output \"banana\""}, {"", "an empty output"}};

struct Checker {
    Pools programs;
    bool has_been_tried;
    bool needs_output; /* some answer that it was tried on is not blank */
    bool has_rejected[LENGTH(nonsense)];
};

Checker *new_checker(Pools programs)
{
    Checker *const checker = allocate(sizeof *checker);
    checker->programs = programs;
    return checker;
}

static bool is_favourable(Ruling ruling)
{
    return ruling.decision == ACCEPTS || ruling.decision == SCORES;
}

static void blame_checker(const Problem *problem, const Pool *program, Ruling ruling,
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
static Ruling rule_on_right_output(const Problem *problem, Pool *program, Input input)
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

/* Points count only if they are those of the right output. A word such as "no" may be part of what
 * a checker always says, so that too is held against the right output. */
static Ruling rule_on(const Problem *problem, Pool *program, Input input, const char *output)
{
    Ruling ruling = call_checker(problem, program, input, output);
    if (ruling.decision != ACCEPTS || ruling.protest) {
        const Ruling right = rule_on_right_output(problem, program, input);
        if (ruling.protest && !right.protest)
            die(format("the problem's %s says \"%.200s\" %s, but exits with 0\n%s",
                       program_of(program)->source.path, ruling.protest,
                       occasion_of(problem, input), describe_protocol(problem->contents.protocol)));
        if (ruling.decision == SCORES) {
            const bool is_full = right.decision == SCORES && ruling.points == right.points;
            ruling.decision = is_full ? ACCEPTS : REJECTS;
            add(&ruling.remark,
                format("it gets %g points, and the answer gets %s", ruling.points,
                       right.decision == SCORES ? format("%g", right.points) : "all"));
        }
    }
    return ruling;
}

Difference check_output(const Problem *problem, Input input, const char *output)
{
    if (!input.answer)
        return (Difference){0};
    if (!problem->checker)
        return compare_files(input.answer, output, grading_for(problem, input).comparison);
    const Pools programs = problem->checker->programs;
    for (int i = 0; i < programs.count; i++) {
        const Ruling ruling = rule_on(problem, programs.at[i], input, output);
        if (ruling.decision == FAILS)
            blame_checker(problem, programs.at[i], ruling, occasion_of(problem, input));
        if (ruling.decision == REJECTS)
            return (Difference){.line = 1, .remark = ruling.remark};
    }
    return (Difference){0};
}

static void try_on(const Problem *problem, Input input)
{
    Checker *const checker = problem->checker;
    const Pools programs = checker->programs;
    for (int i = 0; i < programs.count; i++) {
        if (!checker->has_been_tried)
            rule_on_right_output(problem, programs.at[i], input);
        for (int kind = 0; kind < LENGTH(nonsense); kind++) {
            if (checker->has_rejected[kind])
                continue;
            const char *const output = new_input(problem, "", bytes_of(nonsense[kind].text)).path;
            checker->has_rejected[kind] =
                rule_on(problem, programs.at[i], input, output).decision != ACCEPTS;
        }
    }
    checker->has_been_tried = true;
}

/* The first kind that it has not rejected, or NOWHERE. */
static int open_doubt(const Checker *checker)
{
    for (int kind = 0; kind < LENGTH(nonsense); kind++)
        if (!checker->has_rejected[kind])
            return kind;
    return NOWHERE;
}

/* On one input even nonsense can be right by chance, as when it reads as 0. Where the answer is
 * blank, the right output may be too. */
void try_checker(const Problem *problem, Inputs inputs)
{
    for (int i = 0; i < inputs.count && problem->checker; i++) {
        const Input input = inputs.at[i];
        if (input.answer && open_doubt(problem->checker) != NOWHERE) {
            try_on(problem, input);
            problem->checker->needs_output |= !is_blank(input.answer);
        }
    }
}

void need_sound_checker(const Problem *problem)
{
    const Checker *const checker = problem->checker;
    const int kind = checker && checker->has_been_tried ? open_doubt(checker) : NOWHERE;
    if (kind != NOWHERE && (*nonsense[kind].text || checker->needs_output))
        die(format("the problem's %s accepts %s on every input, so it cannot be believed\n%s",
                   program_of(checker->programs.at[0])->source.path, nonsense[kind].description,
                   describe_protocol(problem->contents.protocol)));
}
