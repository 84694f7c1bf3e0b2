#include "results.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/checking.h"

enum { FIRST_ERRORS = 2000, LAST_ERRORS = 200 };

/* More wrong runs than these would show nothing new, and can take minutes. */
enum { MOST_WRONG_GENERATED = 50, MOST_FLOODS = 3, FLOOD_BYTES = 1 << 20 };

enum { MOST_LANES = 4 };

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

/* The next run writes over a file, so a failed run's is copied. */
static const char *keep(const char *path, const char *copy)
{
    Bytes text = read_bytes(path);
    tidy(&text);
    write_bytes(copy, text);
    free(text.at);
    return copy;
}

static Verdict verdict_of(Run run, Difference difference)
{
    static const Verdict by_ending[] = {RE, RE, TLE, MLE, OLE, ERROR};
    if (!succeeded(run))
        return by_ending[run.ending];
    return difference.line > 0 ? WA : AC;
}

static Result finish(const Submission *submission, Runner runner, Checker checker, Input input)
{
    const Program *const program = &submission->program;
    Result result = {.input = input, .run = finish_run(runner)};
    if (result.run.ending == UNSTARTED)
        die(format("cannot start %s: %s",
                   program->source.language ? program->command.words.at[0] : program->source.path,
                   strerror(result.run.code)));
    if (succeeded(result.run))
        result.difference = check_output(checker, input, runner.output);
    result.verdict = verdict_of(result.run, result.difference);
    if (result.verdict == AC)
        return result;
    need_room(submission->problem->places->scratch);
    const char *const folder = new_folder(program->folder);
    result.output = keep(runner.output, format("%s/output", folder));
    result.errors = keep(runner.errors, format("%s/errors", folder));
    if (result.verdict == RE && first_match(read_errors(result), program->starved))
        result.verdict = MLE;
    return result;
}

typedef struct {
    int all, generated, floods;
} WrongRuns;

static WrongRuns counting(WrongRuns wrong, Result result)
{
    if (result.verdict == WA) {
        wrong.all++;
        wrong.generated += result.input.is_generated;
        wrong.floods +=
            size_of_file(result.output) > FLOOD_BYTES + 10 * size_of_file(result.input.answer);
    }
    return wrong;
}

/* The inputs that have been started, oldest first, each on its own runner. */
typedef struct {
    Runner runners[MOST_LANES];
    Input inputs[MOST_LANES];
    int lanes, started, finished;
} Queue;

static void start_next(Queue *queue, Input input)
{
    const int lane = queue->started++ % queue->lanes;
    queue->inputs[lane] = input;
    start_run(queue->runners[lane], input.path, (List){0});
}

/* Runs that share the machine slow each other, so they do so only far from the time limit. */
static int room_in(const Queue *queue, Results results, int64_t limit)
{
    const bool is_quick = results.count > 0 && results.at[results.count - 1].run.time < limit / 10;
    return (is_quick ? queue->lanes : 1) - (queue->started - queue->finished);
}

Results run_inputs(const Submission *submission, Inputs inputs, int most_wrong, int64_t time)
{
    const Command command = submission->program.command;
    const Checker checker = start_checker(submission->problem);
    int64_t deadline = 0; /* the time counts from the first optional input */

    /* The runs are collected in order, so one lane more keeps a core from waiting for another. */
    const int lanes = submission->lanes > 1 ? submission->lanes + 1 : 1;
    Queue queue = {.lanes = (int)smaller(smaller(lanes, MOST_LANES), inputs.count)};
    for (int i = 0; i < queue.lanes; i++)
        queue.runners[i] = start_runner(submission->problem->places, command);
    Results results = {0};
    WrongRuns wrong = {0};
    for (int next = 0; next < inputs.count || queue.finished < queue.started;) {
        if (next < inputs.count && room_in(&queue, results, command.limits.time) > 0) {
            const Input input = inputs.at[next++];
            if (input.is_optional && deadline == 0)
                deadline = now() + time;
            if (input.is_optional && results.count > 0 && now() > deadline)
                results.left_out++;
            else
                start_next(&queue, input);
            continue;
        }
        if (inputs.count > 1)
            progress(format("input %d", results.count + 1));
        const int lane = queue.finished++ % queue.lanes;
        const Result result = finish(submission, queue.runners[lane], checker, queue.inputs[lane]);
        APPEND(&results, result);
        wrong = counting(wrong, result);
        if (!succeeded(result.run) || wrong.all == most_wrong ||
            wrong.generated == MOST_WRONG_GENERATED || wrong.floods == MOST_FLOODS)
            break;
    }
    for (int i = 0; i < queue.lanes; i++)
        stop_runner(queue.runners[i]);
    stop_checker(checker);
    return results;
}

Result run_input(const Submission *submission, Input input)
{
    return run_inputs(submission, (Inputs){&input, 1}, 1, ANY_TIME).at[0];
}

void add_results(Results *results, Results more)
{
    for (int i = 0; i < more.count; i++)
        APPEND(results, more.at[i]);
    results->left_out += more.left_out;
}

bool have_same_outcome(Result a, Result b)
{
    if (a.verdict != WA || b.verdict != WA)
        return a.verdict == b.verdict;
    const Bytes first = read_bytes(a.output), second = read_bytes(b.output);
    const bool is_same = first.size == second.size && memcmp(first.at, second.at, first.size) == 0;
    free(first.at);
    free(second.at);
    return is_same;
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
