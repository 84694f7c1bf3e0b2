#include "failure.h"

#include "process.h"
#include "terminal.h"

#ifndef SHRINK_SECONDS /* of the submission's time; the tests' build has fewer */
#define SHRINK_SECONDS 20
#endif

enum { MANY_CASES = 10000, MOST_PARTS = 8, RERUNS = 5, RERUN_BUDGET = SECOND / 4 };

static bool fails_alike(Result a, Result b)
{
    return a.verdict == b.verdict && a.difference.only_spaces == b.difference.only_spaces;
}

static bool prints_alike(Result a, Result b)
{
    const Bytes first = read_bytes(a.output), second = read_bytes(b.output);
    const bool is_same = compare(first, second).line == 0;
    free(first.at);
    free(second.at);
    return is_same;
}

/* Runs the input again a few times. Time is never steady, so a limit that is hit proves nothing. */
static bool is_unsteady(const Submission *submission, Result first)
{
    if (first.verdict != WA && first.verdict != RE)
        return false;
    int64_t spent = 0;
    for (int i = 0; i < RERUNS && spent < RERUN_BUDGET; i++) {
        const Result again = run_input(submission, first.input);
        if (again.verdict != AC && again.verdict != WA && again.verdict != RE)
            return false;
        if (again.verdict != first.verdict || (again.verdict == WA && !prints_alike(first, again)))
            return true;
        spent += again.run.time;
    }
    return false;
}

/* All the cases but those from `first` up to `end`. */
static List all_but(List cases, int first, int end)
{
    List rest = {0};
    add_all(&rest, (List){cases.at, first});
    add_all(&rest, (List){cases.at + end, cases.count - end});
    return rest;
}

/* A failure that needs many cases is not worth cutting finely. */
static bool is_worth_halving(int span, int cases)
{
    return span > 1 && cases / span <= (cases > MANY_CASES ? 1 : MOST_PARTS);
}

/* Drops ever shorter spans of cases while it fails the same way. Later ones go first, so that the
 * smallest culprit remains. */
static Failure drop_cases(const Submission *submission, Failure failure)
{
    int64_t budget = (int64_t)(SHRINK_SECONDS * SECOND);
    for (int span = failure.cases.count; is_worth_halving(span, failure.cases.count);) {
        span = (span + 1) / 2;
        for (int end = failure.cases.count; end > 0 && budget > 0; end -= span) {
            const List rest = all_but(failure.cases, end > span ? end - span : 0, end);
            if (rest.count == 0)
                break;
            progress(format("shrinking %d cases", failure.cases.count));
            const char *const input = format("%s/shrunk", new_folder(submission->desk));
            write_input(submission->problem, input, rest);
            const Result trial = run_input(submission, input);
            const bool is_slow = 4 * trial.run.time > submission->command.limits.time;
            if (fails_alike(trial, failure.result)) {
                failure.result = trial;
                failure.cases = rest;
            } else if (failure.result.verdict == TLE && is_slow) {
                failure.shrinking = SLOW_THROUGHOUT;
                return failure;
            }
            budget -= trial.verdict == TLE ? trial.run.wall_time : trial.run.time;
        }
    }
    if (budget <= 0 && failure.cases.count > 1)
        failure.shrinking = OUT_OF_TIME;
    return failure;
}

Failure shrink(const Submission *submission, Result result)
{
    const List cases = split_cases(submission->problem, input_file(result.input), "/dev/null");
    const Failure whole = {result, cases, SHRUNK, is_unsteady(submission, result)};
    return drop_cases(submission, whole);
}

/* It is named by its content, so that no Rerun line goes stale. */
const char *save_input(const Problem *problem, const Failure *failure)
{
    const char *const input = input_file(failure->result.input);
    const char *const sum = format("%s/sum", new_folder(problem->scratch));
    run_tool(list_of("cksum", NULL), input, sum, NULL);
    const char *const path = format("%s/build/failed/%s-%s.in", problem->root, problem->name,
                                    without(read_text(sum), " .*"));
    const Bytes bytes = read_bytes(input);
    const bool saved = save(path, bytes);
    free(bytes.at);
    return saved ? as_typed(path) : NULL;
}
