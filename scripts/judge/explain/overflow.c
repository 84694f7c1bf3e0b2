#include "overflow.h"

#include "../base/files.h"
#include "../base/terminal.h"

#define COMPLAINT "runtime error: (signed integer overflow|negation of|division of)"

Overflow find_overflow(const Submission *submission, Results results)
{
    const Program *const program = &submission->program;
    Inputs unanswered = {0};
    for (int i = 0; i < results.count; i++)
        if (!results.at[i].input.answer && is_file(results.at[i].input.path))
            APPEND(&unanswered, results.at[i].input);
    if (unanswered.count == 0 || !has_task(program->source, "overflow") ||
        program->recipe.is_sanitized)
        return (Overflow){0};

    progress("looking for overflow on the largest inputs");
    Submission trapping = rebuild(submission, program->source, "overflow", NULL);
    if (!succeeded(trapping.program.compilation))
        return (Overflow){.is_unchecked = true};
    trapping.cores = submission->cores;
    const Results runs = run_inputs(&trapping, unanswered, 1);
    const Result last = runs.at[runs.count - 1];
    const char *const complaint =
        last.verdict == RE ? first_match(read_ends(last.errors), COMPLAINT) : NULL;
    if (!complaint)
        return (Overflow){.is_unchecked = last.verdict != AC};
    return (Overflow){replaced(as_users(&trapping.program, complaint), "runtime error: ", ""),
                      .input = last.input};
}
