#include "results.h"

#include "terminal.h"

enum { FIRST_ERRORS = 2000, LAST_ERRORS = 200 };

const char *name_of(Verdict verdict)
{
    static const char *const names[VERDICTS] = {"AC",  "WA", "RE",    "TLE",    "MLE",
                                                "OLE", "CE", "error", "skipped"};
    return names[verdict];
}

List read_errors(Result result)
{
    List lines = read_lines(result.errors, 0, FIRST_ERRORS);
    const int skipped = count_lines(result.errors) - LAST_ERRORS;
    add_all(&lines, read_lines(result.errors, skipped > FIRST_ERRORS ? skipped : FIRST_ERRORS,
                               LAST_ERRORS));
    return lines;
}

static Bytes read_tidy(const char *path)
{
    Bytes text = read_bytes(path);
    tidy(&text);
    return text;
}

/* The next run writes over a file, so a failed run's is copied. */
static const char *keep(const char *path, int number)
{
    const char *const copy = format("%s-%d", path, number);
    const Bytes text = read_tidy(path);
    write_bytes(copy, text);
    free(text.at);
    return copy;
}

static Difference difference_of(const char *input, const char *output_path)
{
    Bytes answers = read_bytes(answer_file(input)), output = read_bytes(output_path);
    Difference difference = {0};
    if (answers.size != output.size || memcmp(answers.at, output.at, output.size) != 0) {
        tidy(&answers);
        tidy(&output);
        difference = compare(answers, output);
    }
    free(answers.at);
    free(output.at);
    return difference;
}

static Verdict verdict_of(Run run, Difference difference)
{
    static const Verdict by_ending[] = {RE, RE, TLE, MLE, OLE};
    if (!succeeded(run))
        return by_ending[run.ending];
    return difference.line > 0 ? WA : AC;
}

Results run_inputs(const Submission *submission, List inputs, int most_wrong)
{
    const char *const folder = new_folder(submission->desk);
    const char *const output = format("%s/output", folder);
    const char *const errors = format("%s/errors", folder);
    const Runner runner =
        start_runner(submission->problem->root, submission->command, output, errors);
    Results results = {0};
    for (int i = 0, wrong = 0; i < inputs.count && wrong < most_wrong; i++) {
        if (inputs.count > 1)
            progress(format("input %d", i + 1));
        Result result = {.input = inputs.at[i], .run = run_on(runner, input_file(inputs.at[i]))};
        if (succeeded(result.run))
            result.difference = difference_of(result.input, output);
        result.verdict = verdict_of(result.run, result.difference);
        if (result.verdict != AC) {
            result.output = keep(output, i);
            result.errors = keep(errors, i);
        }
        if (result.verdict == RE && first_match(read_errors(result), submission->starved))
            result.verdict = MLE;
        add_results(&results, (Results){&result, 1});
        if (!succeeded(result.run))
            break;
        wrong += result.verdict == WA;
    }
    stop_runner(runner);
    return results;
}

Result run_input(const Submission *submission, const char *input)
{
    return run_inputs(submission, (List){&input, 1}, 1).at[0];
}

void add_results(Results *results, Results more)
{
    for (int i = 0; i < more.count; i++) {
        results->at = grown(results->at, results->count, sizeof(Result));
        results->at[results->count++] = more.at[i];
    }
}

int count_passed(Results results)
{
    int passed = 0;
    for (int i = 0; i < results.count; i++)
        passed += results.at[i].verdict == AC;
    return passed;
}

int first_failed(Results results)
{
    int i = 0;
    while (i < results.count && results.at[i].verdict == AC)
        i++;
    return i;
}
