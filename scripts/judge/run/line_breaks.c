#include "line_breaks.h"

#include "../base/files.h"
#include "../base/terminal.h"

enum { MOST_LAYOUTS = 5, LONGEST_INPUT = 100000 };

static Input laid_out(const Problem *problem, Input input)
{
    const Reading reading = read_value(problem->settings.format, read_text(input.path));
    if (reading.value)
        input.path =
            new_input(problem, "", write_value(problem->settings.format, reading.value)).path;
    free_value(reading.value);
    return input;
}

/* Only a stored input, or a generator's, shows how the problem itself breaks its lines. */
static bool shows_layout(Result result)
{
    const int64_t size = size_of_file(result.input.path);
    return result.verdict == AC && (result.input.origin == STORED || result.input.seed > 0) &&
           size >= 0 && size < LONGEST_INPUT;
}

void need_true_line_breaks(const Submission *submission, Results results)
{
    const Problem *const problem = submission->problem;
    if (!problem->settings.format || problem->contents.properties.takes_any_layout)
        return;
    int tried = 0;
    for (int i = 0; i < results.count && tried < MOST_LAYOUTS; i++) {
        const Input own = results.at[i].input;
        if (!shows_layout(results.at[i]))
            continue;
        const Input ours = laid_out(problem, own);
        if (compare_files(own.path, ours.path, (Comparison){0}).line == 0)
            continue;
        tried++;
        if (run_input(submission, ours).verdict != AC)
            die(format("put a / in %s wherever a line ends, and nowhere else: the file passes the "
                       "input %s (%s), but not as the fields lay it out (%s)",
                       problem->settings.format_origin, own.name, start_of(own.path),
                       start_of(ours.path)));
    }
}
