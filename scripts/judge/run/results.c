#include "results.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/comparing/checking.h"
#include "../problem/programs/crashes.h"
#include <assert.h>
#include <ctype.h>
#include <signal.h>
#include <sys/resource.h>

enum { MOST_FLOODS = 3, FLOOD_BYTES = 1 << 20 };

const char *name_of(Verdict verdict)
{
    static const char *const names[VERDICTS] = {"AC",  "WA", "RE",    "TLE",    "MLE",
                                                "OLE", "CE", "error", "skipped"};
    return names[verdict];
}

/* Copies a run's output, since the next run overwrites the file. */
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

/* If the user's shell has lowered the hard limit on the stack, a deep recursion crashes through no
 * fault of the submission. That is an error, and not an RE. */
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

static bool has_negative_number(const char *path)
{
    char *const text = read_text(path);
    const char *sign = strchr(text, '-');
    while (sign && !((sign == text || isspace((unsigned char)sign[-1])) && strtod(sign, NULL) < 0))
        sign = strchr(sign + 1, '-');
    const bool is_found = sign != NULL;
    free(text);
    return is_found;
}

static Result finish(const Submission *submission, Call call, Input input)
{
    const Program *const program = &submission->program;
    Result result = {.input = input, .run = call.run};
    if (result.run.ending == UNSTARTED)
        die(format("cannot start %s: %s",
                   program->source.language ? program->command.words.at[0] : program->source.path,
                   strerror(result.run.code)));
    need_whole_stack(program, result.run);
    if (succeeded(result.run))
        result.difference = check_output(submission->problem, input, call.output);
    result.verdict = verdict_of(result.run, result.difference);
    if (result.verdict == AC && will_generate(submission->problem))
        result.has_negative = has_negative_number(call.output);
    if (result.verdict == AC && (input.answer || input.origin != STORED))
        return result;
    need_room(submission->problem->places->scratch);
    const char *const folder = new_folder(program->folder);
    result.output = keep(call.output, format("%s/output", folder));
    result.printed_blanks = size_of_file(call.output) > 0 && size_of_file(result.output) == 0;
    result.errors = keep(call.errors, format("%s/errors", folder));
    if (result.verdict == RE && was_refused_memory(program, result.run, read_ends(result.errors)))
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
        const char *const model = result.input.answer ? result.input.answer : result.input.path;
        wrong.floods += size_of_file(result.output) > FLOOD_BYTES + 10 * size_of_file(model);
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

/* Runs that share the machine slow each other, so they do so only far from the time limit. */
static bool may_start_another(const Queue *queue, Results results, int64_t limit)
{
    const bool is_quick = results.count > 0 && results.at[results.count - 1].run.time < limit / 10;
    return is_quick ? has_room(queue) : count_running(queue) == 0;
}

bool run_more(const Submission *submission, Inputs inputs, Cutoff cutoff, Results *results)
{
    WrongRuns wrong = {0};
    for (int i = 0; i < results->count; i++)
        wrong = counting(wrong, results->at[i]);
    bool is_over = results->count > 0 && is_cut_off(cutoff, wrong, results->at[results->count - 1]);
    const Limits limits = submission->program.command.limits;
    Queue *const queue = new_queue(&submission->program, limits, submission->cores);
    for (int finished = 0; !is_over && finished < inputs.count;) {
        const int started = finished + count_running(queue);
        if (started < inputs.count && may_start_another(queue, *results, limits.time)) {
            start_call(queue, (Call){.input = inputs.at[started].path});
            continue;
        }
        if (inputs.count > 1)
            progress(format("input %d", results->count + 1));
        const Result result = finish(submission, finish_call(queue), inputs.at[finished]);
        finished++;
        APPEND(results, result);
        wrong = counting(wrong, result);
        is_over = is_cut_off(cutoff, wrong, result) ||
                  (result.input.origin == GENERATED && now() > cutoff.deadline);
    }
    close_queue(queue);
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

Inputs inputs_of(Results results)
{
    Inputs inputs = {0};
    for (int i = 0; i < results.count; i++)
        APPEND(&inputs, results.at[i].input);
    return inputs;
}

int first_failed(Results results)
{
    int i = 0;
    while (i < results.count && results.at[i].verdict == AC)
        i++;
    return i;
}
