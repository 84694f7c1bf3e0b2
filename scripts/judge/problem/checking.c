#include "checking.h"

#include "../base/files.h"

enum { WRONG_ANSWER = 1, WRONG_FORM = 2, REMARK_LINES = 5 }; /* the codes are testlib's */

Checker start_checker(const Problem *problem)
{
    Checker checker = {.problem = problem};
    if (problem->checker)
        checker.runner = start_helper(problem, problem->checker, 0);
    return checker;
}

void stop_checker(Checker checker)
{
    if (checker.problem->checker)
        stop_runner(checker.runner);
}

/* A checker that dies of an exception can exit with 1 too, and that is not its verdict. */
static Difference ask_checker(Checker checker, Input input, const char *output)
{
    const Program *const program = checker.problem->checker;
    const List paths = list_of(input.path, output, input.answer, NULL);
    const Run run = run_on(checker.runner, "/dev/null", paths);
    if (succeeded(run))
        return (Difference){0};
    const List remark = read_lines(checker.runner.errors, 0, REMARK_LINES);
    const bool has_crashed =
        first_match(remark, "^(Traceback \\(most|Exception in thread |panic: |    at .*:[0-9]+)");
    const bool is_verdict = run.code == WRONG_ANSWER || run.code == WRONG_FORM;
    if (run.ending != EXITED || !is_verdict || has_crashed)
        blame(checker.problem, program, checker.runner, run, format("on the input %s", input.name));
    return (Difference){.line = 1, .remark = remark};
}

Difference check_output(Checker checker, Input input, const char *output)
{
    if (!input.answer)
        return (Difference){0};
    if (checker.problem->checker)
        return ask_checker(checker, input, output);
    Bytes answers = read_bytes(input.answer), printed = read_bytes(output);
    Difference difference = {0};
    if (answers.size != printed.size || memcmp(answers.at, printed.at, printed.size) != 0) {
        tidy(&answers);
        tidy(&printed);
        difference = compare(answers, printed, checker.problem->terms.tolerance);
    }
    free(answers.at);
    free(printed.at);
    return difference;
}
