#include "setter.h"

#include "../base/files.h"
#include "../explain/messages.h"
#include "../problem/comparing/checking.h"
#include "../problem/packages/solutions.h"
#include "../problem/programs/validating.h"
#include "../report/counterexample.h"
#include "../report/report.h"
#include "../report/solution_rows.h"
#include "judging.h"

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
    const Source source = {solution.path, solution.language, .text = read_bytes(solution.path)};
    const bool is_sanitized = recipe.is_sanitized && has_task(source, "sanitize");
    return (Submission){setup->problem,
                        build_program(recipe, source, is_sanitized ? "sanitize" : "build"),
                        .cores = 1};
}

static bool is_permitted(Expectation expectation, Result result)
{
    return !covers(expectation, result.input) ||
           contains(expectation.permitted, name_of(result.verdict));
}

/* The first result that gives a required verdict, or NULL. */
static const Result *find_required(Expectation expectation, Results results)
{
    for (int i = 0; i < results.count; i++)
        if (covers(expectation, results.at[i].input) &&
            contains(expectation.required, name_of(results.at[i].verdict)))
            return &results.at[i];
    return NULL;
}

static bool is_unmet(Expectation expectation, Results results)
{
    return expectation.required.count > 0 && !find_required(expectation, results);
}

/* The first expectation that does not permit the result, or NULL. */
static const Expectation *find_broken(Expectations expectations, Result result)
{
    for (int i = 0; i < expectations.count; i++)
        if (!is_permitted(expectations.at[i], result))
            return &expectations.at[i];
    return NULL;
}

/* After a timeout, each more would cost the whole limit. So an input is then run only if it may not
 * time out, or if it could give a verdict that is still required. */
static Inputs worth_running(Expectations expectations, Inputs inputs, Results results)
{
    Inputs chosen = {0};
    for (int i = 0; i < inputs.count; i++) {
        bool is_needed = find_broken(expectations, (Result){inputs.at[i], .verdict = TLE});
        for (int j = 0; j < expectations.count; j++)
            is_needed |=
                covers(expectations.at[j], inputs.at[i]) && is_unmet(expectations.at[j], results);
        if (is_needed)
            APPEND(&chosen, inputs.at[i]);
    }
    return chosen;
}

/* The runs go on past a failure that is permitted, since a later input may get one that is not. */
static Results run_solution(const Submission *submission, Expectations expectations, Inputs inputs)
{
    Results results = {0};
    while (inputs.count > 0) {
        const Results more = run_inputs(submission, inputs, 1);
        const Result last = more.at[more.count - 1];
        add_results(&results, more);
        if (find_broken(expectations, last))
            break;
        inputs = (Inputs){inputs.at + more.count, inputs.count - more.count};
        if (last.verdict == TLE)
            inputs = worth_running(expectations, inputs, results);
    }
    return results;
}

static void show_result(SolutionRow *row, Result result)
{
    row->verdict = result.verdict;
    snprintf(row->input, sizeof row->input, "%s", result.verdict == AC ? "" : result.input.name);
}

static void differs(SolutionRow *row, Expectation broken)
{
    row->is_as_declared = false;
    if (broken.where)
        snprintf(row->remark, ERROR_SIZE, "by %s", broken.where);
}

/* The row shows a verdict that is not permitted, or else a required failure, or else the first. */
static void take_results(SolutionRow *row, Results results)
{
    const Expectations expectations = row->solution.expectations;
    row->is_as_declared = true;
    row->verdict = AC;
    for (int i = 0; i < results.count && row->verdict == AC; i++)
        show_result(row, results.at[i]);
    for (int i = 0; i < expectations.count; i++) {
        const Result *const required = find_required(expectations.at[i], results);
        if (required && required->verdict != AC)
            show_result(row, *required);
        if (is_unmet(expectations.at[i], results))
            differs(row, expectations.at[i]);
    }
    for (int i = 0; i < results.count; i++) {
        const Expectation *const broken = find_broken(expectations, results.at[i]);
        if (broken) {
            show_result(row, results.at[i]);
            differs(row, *broken);
        }
    }
}

static Inputs timed_inputs(Expectations expectations, Inputs stored)
{
    Inputs timed = {0};
    for (int i = 0; i < stored.count; i++) {
        bool is_timed = false;
        for (int j = 0; j < expectations.count; j++)
            is_timed |= expectations.at[j].sets_time && covers(expectations.at[j], stored.at[i]);
        if (is_timed)
            APPEND(&timed, stored.at[i]);
    }
    return timed;
}

/* If this ends the lane early, the verdict stays an error, and the remark says why. */
static bool judge_solution(int number, const void *context)
{
    const Session *const session = context;
    SolutionRow *const row = &session->rows.at[number];
    const Expectations expectations = row->solution.expectations;
    const Inputs stored = session->setup->stored;
    const Inputs inputs = session->is_timing ? timed_inputs(expectations, stored) : stored;
    if (row->verdict != ERROR || *row->remark || inputs.count == 0)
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
        snprintf(row->remark, ERROR_SIZE, "%s", gist_of_compile_error(program));
    } else {
        const Results results = run_solution(&submission, expectations, inputs);
        row->sets_time = session->is_timing;
        for (int i = 0; i < results.count; i++) {
            row->slowest = larger(row->slowest, results.at[i].run.time);
            row->sets_time &= !find_broken(expectations, results.at[i]);
        }
        if (inputs.count == stored.count)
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
        if (rows.at[i].sets_time && (!slowest || rows.at[i].slowest > slowest->slowest))
            slowest = &rows.at[i];
    if (!slowest)
        return;
    const Timing timing = settings->timing;
    const int64_t least = (int64_t)((double)slowest->slowest * timing.multiplier);
    const int64_t steps = larger((least + timing.resolution - 1) / timing.resolution, 1);
    settings->recipe.limits.time = steps * timing.resolution;
    settings->recipe.fixed_time = settings->recipe.limits.time;
    settings->time_origin =
        format("worked out from the slowest solution that has to finish: %g times the %" PRId64
               " ms of %s, rounded up",
               timing.multiplier, slowest->slowest / 1000, file_name(slowest->solution.path));
}

/* Gives the rows, in which a solution that was timed on every input is done. */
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

/* A misspelt group would leave its rules unchecked. */
static void need_covered_inputs(Solutions solutions, Inputs stored)
{
    for (int i = 0; i < solutions.count; i++) {
        for (int j = 0; j < solutions.at[i].expectations.count; j++) {
            const Expectation expectation = solutions.at[i].expectations.at[j];
            bool is_used = !expectation.inputs || equal(expectation.inputs, "sample");
            for (int k = 0; k < stored.count && !is_used; k++)
                is_used = covers(expectation, stored.at[k]);
            if (!is_used)
                die(format("%s: there is no such case or group", expectation.where));
        }
    }
}

int check_problem(Problem *problem, const Options *options)
{
    Setup setup = set_up(problem, options);
    need_answers(problem, setup.stored);
    need_covered_inputs(problem->contents.solutions, setup.stored);
    need_sound_checker(problem);
    progress("validating the inputs");
    const List objections = objections_to(problem, setup.stored);
    const SolutionRows rows = time_solutions(&setup);
    run_session((Session){&setup, rows, .is_timing = false});

    print_lines(notes_on_problem(problem));
    print_objections(problem, objections);
    print_solution_rows(problem, rows);
    for (int i = 0; i < rows.count && will_generate(problem); i++) {
        if (!has_survived(&rows.at[i]))
            continue;
        if (!setup.tests)
            choose_tests(&setup);
        find_failing_input(&setup, rows.at[i].solution);
    }
    return conclude_check(problem, rows, objections);
}
