#include "failure.h"

#include "../problem/reading.h"

bool fails_alike(Result a, Result b)
{
    return a.verdict == b.verdict && a.difference.only_spaces == b.difference.only_spaces;
}

Result run_cases(const Submission *submission, List cases)
{
    char *const text = input_of(cases, submission->problem->terms.max_cases);
    const Input input = answered_input(submission->problem, "shrunk", bytes_of(text));
    free(text);
    return run_input(submission, input);
}
