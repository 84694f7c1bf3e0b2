#include "results.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/comparing/checking.h"
#include <assert.h>
#include <signal.h>
#include <sys/resource.h>

enum { MOST_FLOODS = 3, FLOOD_BYTES = 1 << 20, MOST_SLOTS = 4 };

const char *name_of(Verdict verdict)
{
    static const char *const names[VERDICTS] = {"AC",  "WA", "RE",    "TLE",    "MLE",
                                                "OLE", "CE", "error", "skipped"};
    return names[verdict];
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
    static const Verdict by_ending[] = {RE, RE, TLE, MLE, OLE, ERROR, OLE};
    if (!succeeded(run))
        return by_ending[run.ending];
    return difference.line > 0 ? WA : AC;
}

/* Many a shell's profile has ulimit -s, and no process can undo that. */
static void need_whole_stack(const Program *program, Run run)
{
    struct rlimit stack = {0};
    getrlimit(RLIMIT_STACK, &stack);
    const rlim_t most = stack.rlim_max / 1024;
    if (run.ending == SIGNALLED && run.code == SIGSEGV && (rlim_t)run.memory >= most &&
        most < (rlim_t)program->command.limits.memory)
        die(format("a run crashed, but this shell allows it only %d MB of stack; see ulimit -Hs",
                   (int)(most / MEGABYTE)));
}

static Result finish(const Submission *submission, Runner runner, Input input)
{
    const Program *const program = &submission->program;
    Result result = {.input = input, .run = finish_run(runner)};
    if (result.run.ending == UNSTARTED)
        die(format("cannot start %s: %s",
                   program->source.language ? program->command.words.at[0] : program->source.path,
                   strerror(result.run.code)));
    need_whole_stack(program, result.run);
    if (succeeded(result.run))
        result.difference = check_output(submission->problem, input, runner.output);
    result.verdict = verdict_of(result.run, result.difference);
    if (result.verdict == AC)
        return result;
    need_room(submission->problem->places->scratch);
    const char *const folder = new_folder(program->folder);
    result.output = keep(runner.output, format("%s/output", folder));
    result.printed_blanks = size_of_file(runner.output) > 0 && size_of_file(result.output) == 0;
    result.errors = keep(runner.errors, format("%s/errors", folder));
    if (result.verdict == RE && first_match(read_ends(result.errors), program->starved))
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
        wrong.generated += result.input.origin == GENERATED;
        wrong.floods +=
            size_of_file(result.output) > FLOOD_BYTES + 10 * size_of_file(result.input.answer);
    }
    return wrong;
}

static bool is_cut_off(Cutoff cutoff, WrongRuns wrong, Result last)
{
    const bool is_fatal = last.verdict != AC && last.verdict != WA &&
                          !contains(cutoff.passed_over, name_of(last.verdict));
    return is_fatal || wrong.all >= cutoff.most_wrong ||
           wrong.generated >= cutoff.most_wrong_generated || wrong.floods >= MOST_FLOODS;
}

/* The inputs that have been started, oldest first, each in a slot with a runner of its own. */
typedef struct {
    Runner runners[MOST_SLOTS];
    int slots, started, finished;
} Queue;

/* Runs that share the machine slow each other, so they do so only far from the time limit. */
static int room_in(const Queue *queue, Results results, int64_t limit)
{
    const bool is_quick = results.count > 0 && results.at[results.count - 1].run.time < limit / 10;
    return (is_quick ? queue->slots : 1) - (queue->started - queue->finished);
}

/* The runs are collected in order, so one slot more keeps a core from waiting for another. */
static Queue start_queue(const Submission *submission, int inputs)
{
    const int slots = submission->cores > 1 ? submission->cores + 1 : 1;
    Queue queue = {.slots = (int)smaller(smaller(slots, MOST_SLOTS), inputs)};
    for (int i = 0; i < queue.slots; i++)
        queue.runners[i] = start_runner(submission->problem->places, submission->program.command);
    return queue;
}

bool run_more(const Submission *submission, Inputs inputs, Cutoff cutoff, Results *results)
{
    WrongRuns wrong = {0};
    for (int i = 0; i < results->count; i++)
        wrong = counting(wrong, results->at[i]);
    bool is_over = results->count > 0 && is_cut_off(cutoff, wrong, results->at[results->count - 1]);
    Queue queue = start_queue(submission, is_over ? 0 : inputs.count);
    while (!is_over && queue.finished < inputs.count) {
        if (queue.started < inputs.count &&
            room_in(&queue, *results, submission->program.command.limits.time) > 0) {
            start_run(queue.runners[queue.started % queue.slots], inputs.at[queue.started].path,
                      (List){0});
            queue.started++;
            continue;
        }
        if (inputs.count > 1)
            progress(format("input %d", results->count + 1));
        const Input input = inputs.at[queue.finished];
        const Result result =
            finish(submission, queue.runners[queue.finished % queue.slots], input);
        queue.finished++;
        APPEND(results, result);
        wrong = counting(wrong, result);
        is_over = is_cut_off(cutoff, wrong, result) ||
                  (input.origin == GENERATED && now() > cutoff.deadline);
    }
    for (int i = 0; i < queue.slots; i++)
        stop_runner(queue.runners[i]);
    return is_over;
}

Results run_inputs(const Submission *submission, Inputs inputs, int most_wrong)
{
    Results results = {0};
    run_more(submission, inputs, (Cutoff){most_wrong, most_wrong, .deadline = INT64_MAX}, &results);
    return results;
}

Result run_input(const Submission *submission, Input input)
{
    const Results results = run_inputs(submission, (Inputs){&input, 1}, 1);
    assert(results.at);
    return results.at[0];
}

void add_results(Results *results, Results more)
{
    for (int i = 0; i < more.count; i++)
        APPEND(results, more.at[i]);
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

int count_uncompared(Results results)
{
    int uncompared = 0;
    for (int i = 0; i < results.count; i++)
        uncompared += results.at[i].verdict == AC && !results.at[i].input.answer;
    return uncompared;
}

int first_failed(Results results)
{
    int i = 0;
    while (i < results.count && results.at[i].verdict == AC)
        i++;
    return i;
}
