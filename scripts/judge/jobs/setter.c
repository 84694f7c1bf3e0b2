#include "setter.h"

#include "../base/files.h"
#include "../explain/messages.h"
#include "../problem/comparing/checking.h"
#include "../problem/programs/validating.h"
#include "../report/counterexample.h"
#include "../report/report.h"
#include "../report/solution_rows.h"
#include "judging.h"
#include <limits.h>

enum { MOST_AT_ONCE = 4, UNTIMED_SECONDS = 60 };

typedef struct {
    const Setup *setup;
    SolutionRows rows;
    bool is_timing; /* only those that set the time limit are run, and with ample time */
} Session;

static Submission build_solution(const Setup *setup, Solution solution, int64_t time)
{
    Recipe recipe = recipe_for(setup->problem, setup->options);
    recipe.may_be_kept = true;
    if (time > 0)
        recipe.fixed_time = time;
    const Source source = read_source(setup->problem->site.languages, solution.path);
    const bool is_sanitized = recipe.is_sanitized && has_task(source, "sanitize");
    return (Submission){setup->problem,
                        build_program(recipe, source, is_sanitized ? "sanitize" : "build"),
                        .cores = 1};
}

/* The runs go on past what is permitted, since a later input may get what is not. Only a timeout
 * that is required ends them, as each more would cost the whole limit. */
static Cutoff cutoff_for(Solution solution)
{
    Cutoff cutoff = {contains(solution.permitted, "WA") ? INT_MAX : 1, INT_MAX,
                     .deadline = INT64_MAX};
    for (int i = 0; i < solution.permitted.count; i++)
        if (!equal(solution.permitted.at[i], "TLE") || !contains(solution.required, "TLE"))
            add(&cutoff.passed_over, solution.permitted.at[i]);
    return cutoff;
}

/* How much a verdict tells of a solution: one that is not permitted settles the matter. */
static int weight_of(Solution solution, Verdict verdict)
{
    if (!contains(solution.permitted, name_of(verdict)))
        return verdict == AC ? 0 : 3;
    return verdict == AC ? 0 : 1 + contains(solution.required, name_of(verdict));
}

static void take_results(SolutionRow *row, Results results)
{
    const Solution solution = row->solution;
    bool has_required = false, are_permitted = true;
    for (int i = 0; i < results.count; i++) {
        const Verdict verdict = results.at[i].verdict;
        row->slowest = larger(row->slowest, results.at[i].run.time);
        has_required |= contains(solution.required, name_of(verdict));
        are_permitted &= contains(solution.permitted, name_of(verdict));
        if (weight_of(solution, verdict) >
            weight_of(solution, results.at[row->deciding_input].verdict))
            row->deciding_input = i;
    }
    row->verdict = results.at[row->deciding_input].verdict;
    row->is_as_declared = has_required && are_permitted;
}

/* If this ends the lane early, the verdict stays an error, and the remark says why. */
static bool judge_solution(int number, const void *context)
{
    const Session *const session = context;
    SolutionRow *const row = &session->rows.at[number];
    if (row->verdict != ERROR || *row->remark || (session->is_timing && !row->solution.sets_time))
        return true;
    progress(format("judging %d of %d", number + 1, session->rows.count));
    divert_error(row->remark);
    const int64_t time = session->is_timing ? (int64_t)UNTIMED_SECONDS * SECOND : 0;
    const Submission submission = build_solution(session->setup, row->solution, time);
    const Program *const program = &submission.program;
    if (program->missing) {
        row->verdict = SKIPPED;
        snprintf(row->remark, ERROR_SIZE, "%s", program->missing);
    } else if (!succeeded(program->compilation)) {
        row->verdict = CE;
        snprintf(row->remark, ERROR_SIZE, "%s",
                 gist_of_compile_error(explain_compile_error(program)));
    } else {
        Results results = {0};
        run_more(&submission, session->setup->stored, cutoff_for(row->solution), &results);
        take_results(row, results);
    }
    prepare_later(program);
    remove_folder(program->folder);
    return true;
}

static void run_session(Session session)
{
    const int lanes = (int)smaller(count_cores(), MOST_AT_ONCE);
    const char *const error = in_lanes(lanes, session.rows.count, judge_solution, &session);
    if (error)
        die(error);
}

static SolutionRows new_rows(Solutions solutions)
{
    const SolutionRows rows = {shared_memory((size_t)solutions.count * sizeof(SolutionRow)),
                               solutions.count};
    for (int i = 0; i < rows.count; i++) {
        const char *const obstacle = solutions.at[i].obstacle;
        rows.at[i] = (SolutionRow){solutions.at[i], .verdict = obstacle ? SKIPPED : ERROR};
        snprintf(rows.at[i].remark, ERROR_SIZE, "%s", obstacle ? obstacle : "");
    }
    return rows;
}

static void set_time_limit(Settings *settings, SolutionRows rows)
{
    const SolutionRow *slowest = NULL;
    for (int i = 0; i < rows.count; i++)
        if (rows.at[i].verdict == AC && (!slowest || rows.at[i].slowest > slowest->slowest))
            slowest = &rows.at[i];
    if (!slowest)
        return;
    const Timing timing = settings->timing;
    const int64_t least = (int64_t)((double)slowest->slowest * timing.multiplier);
    const int64_t steps = larger((least + timing.resolution - 1) / timing.resolution, 1);
    settings->recipe.limits.time = steps * timing.resolution;
    settings->recipe.fixed_time = settings->recipe.limits.time;
    settings->time_origin =
        format("worked out from the slowest accepted solution: %g times the %" PRId64 " ms of %s, "
               "rounded up",
               timing.multiplier, slowest->slowest / 1000, file_name(slowest->solution.path));
}

/* Gives the rows, in which those that set the limit are done. */
static SolutionRows time_solutions(const Setup *setup)
{
    const SolutionRows rows = new_rows(setup->problem->contents.solutions);
    if (setup->problem->settings.timing.multiplier > 0 && setup->stored.count > 0) {
        run_session((Session){setup, rows, .is_timing = true});
        set_time_limit(&setup->problem->settings, rows);
    }
    return rows;
}

void settle_time_limit(const Setup *setup)
{
    time_solutions(setup);
}

static const char *save_new_test(const Problem *problem, Input input)
{
    const char *const saved = save_input(problem, input.path);
    if (!saved)
        return "  It was not saved, as the judge's folder is read-only.";
    if (!input.answer)
        return format("  Saved: %s, which still needs an answer", saved);
    const char *const answer = format("%s.ans", without(saved, "\\.in$"));
    save(answer, read_bytes(input.answer));
    return format("  Saved, to copy into the tests: %s and %s", saved, answer);
}

static void find_failing_input(const Setup *setup, Solution survivor)
{
    Submission submission = build_solution(setup, survivor, 0);
    submission.cores = count_cores();
    const Judgement judgement = judge(setup->tests, submission, QUICKLY);
    if (!judgement.shown) {
        print_lines(list_of(
            format("%s also survives %s.", survivor.path, describe_inputs(setup->tests->inputs)),
            NULL));
        return;
    }
    List report = list_of(
        format("%s gets %s on a generated input:", survivor.path, name_of(judgement.verdict)),
        NULL);
    add_all(&report, show_failure(&submission, judgement.shown));
    add(&report, save_new_test(setup->problem, judgement.shown->result.input));
    print_lines(report);
}

static void print_objections(const Problem *problem, List objections)
{
    for (int i = 0; i < objections.count; i++)
        if (objections.at[i])
            print_lines(list_of(
                format("INVALID  %s: %s", problem->contents.inputs.at[i].path, objections.at[i]),
                NULL));
}

int check_problem(Problem *problem, const Options *options)
{
    Setup setup = set_up(problem, options);
    need_answers(problem, setup.stored);
    need_sound_checker(problem);
    progress("validating the inputs");
    const List objections = objections_to(problem, setup.stored);
    const SolutionRows rows = time_solutions(&setup);
    run_session((Session){&setup, rows, .is_timing = false});

    print_lines(notes_on_problem(problem));
    print_objections(problem, objections);
    print_solution_rows(problem, rows, setup.stored);
    for (int i = 0; i < rows.count && will_generate(problem); i++) {
        if (!has_survived(&rows.at[i]))
            continue;
        if (!setup.tests)
            choose_tests(&setup);
        find_failing_input(&setup, rows.at[i].solution);
    }
    return conclude_check(problem, rows, objections);
}
