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
    const Exam *exam;
    Audits audits;
    bool is_timing; /* only those that set the time limit are run, and with ample time */
} Session;

static Submission build_solution(const Exam *exam, Solution solution, int64_t time)
{
    Recipe recipe = recipe_for(exam->problem, exam->options);
    recipe.may_be_kept = true;
    if (time > 0)
        recipe.fixed_time = time;
    const Source source = read_source(exam->problem->site.languages, solution.path);
    const bool is_sanitized = recipe.is_sanitized && has_task(source, "sanitize");
    return (Submission){exam->problem,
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

static void take_results(Audit *audit, Results results)
{
    const Solution solution = audit->solution;
    bool has_required = false, are_permitted = true;
    for (int i = 0; i < results.count; i++) {
        const Verdict verdict = results.at[i].verdict;
        audit->slowest = larger(audit->slowest, results.at[i].run.time);
        has_required |= contains(solution.required, name_of(verdict));
        are_permitted &= contains(solution.permitted, name_of(verdict));
        if (weight_of(solution, verdict) > weight_of(solution, results.at[audit->killer].verdict))
            audit->killer = i;
    }
    audit->verdict = results.at[audit->killer].verdict;
    audit->is_as_declared = has_required && are_permitted;
}

/* If this ends the lane early, the verdict stays an error, and the remark says why. */
static bool audit_solution(int number, const void *context)
{
    const Session *const session = context;
    Audit *const audit = &session->audits.at[number];
    if (audit->verdict != ERROR || *audit->remark ||
        (session->is_timing && !audit->solution.sets_time))
        return true;
    progress(format("judging %d of %d", number + 1, session->audits.count));
    divert_error(audit->remark);
    const int64_t time = session->is_timing ? (int64_t)UNTIMED_SECONDS * SECOND : 0;
    const Submission submission = build_solution(session->exam, audit->solution, time);
    const Program *const program = &submission.program;
    if (program->missing) {
        audit->verdict = SKIPPED;
        snprintf(audit->remark, ERROR_SIZE, "%s", program->missing);
    } else if (!succeeded(program->compilation)) {
        audit->verdict = CE;
        snprintf(audit->remark, ERROR_SIZE, "%s",
                 gist_of_compile_error(explain_compile_error(program)));
    } else {
        Results results = {0};
        run_more(&submission, session->exam->stored, cutoff_for(audit->solution), &results);
        take_results(audit, results);
    }
    prepare_later(program);
    remove_folder(program->folder);
    return true;
}

static void run_session(Session session)
{
    const int lanes = (int)smaller(count_cores(), MOST_AT_ONCE);
    const char *const error = in_lanes(lanes, session.audits.count, audit_solution, &session);
    if (error)
        die(error);
}

static Audits new_audits(Solutions solutions)
{
    const Audits audits = {shared_memory((size_t)solutions.count * sizeof(Audit)), solutions.count};
    for (int i = 0; i < audits.count; i++) {
        const char *const obstacle = solutions.at[i].obstacle;
        audits.at[i] = (Audit){solutions.at[i], .verdict = obstacle ? SKIPPED : ERROR};
        snprintf(audits.at[i].remark, ERROR_SIZE, "%s", obstacle ? obstacle : "");
    }
    return audits;
}

static void set_time_limit(Terms *terms, Audits audits)
{
    const Audit *slowest = NULL;
    for (int i = 0; i < audits.count; i++)
        if (audits.at[i].verdict == AC && (!slowest || audits.at[i].slowest > slowest->slowest))
            slowest = &audits.at[i];
    if (!slowest)
        return;
    const Timing timing = terms->timing;
    const int64_t least = (int64_t)((double)slowest->slowest * timing.multiplier);
    const int64_t steps = larger((least + timing.resolution - 1) / timing.resolution, 1);
    terms->recipe.limits.time = steps * timing.resolution;
    terms->recipe.fixed_time = terms->recipe.limits.time;
    terms->time_origin =
        format("worked out from the slowest accepted solution: %g times the %" PRId64 " ms of %s, "
               "rounded up",
               timing.multiplier, slowest->slowest / 1000, file_name(slowest->solution.path));
}

/* Gives the audits, in which those that set the limit are done. */
static Audits time_solutions(const Exam *exam)
{
    const Audits audits = new_audits(exam->problem->contents.solutions);
    if (exam->problem->terms.timing.multiplier > 0 && exam->stored.count > 0) {
        run_session((Session){exam, audits, .is_timing = true});
        set_time_limit(&exam->problem->terms, audits);
    }
    return audits;
}

void settle_time_limit(const Exam *exam)
{
    time_solutions(exam);
}

static const char *save_killer(const Problem *problem, Input input)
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

static void hunt(const Exam *exam, Solution survivor)
{
    Submission submission = build_solution(exam, survivor, 0);
    submission.cores = count_cores();
    const Judgement judgement = judge(exam->tests, submission, QUICKLY);
    if (!judgement.shown) {
        print_lines(list_of(
            format("%s also survives %s.", survivor.path, describe_inputs(exam->tests->inputs)),
            NULL));
        return;
    }
    List report = list_of(
        format("%s gets %s on a generated input:", survivor.path, name_of(judgement.verdict)),
        NULL);
    add_all(&report, show_failure(&submission, judgement.shown));
    add(&report, save_killer(exam->problem, judgement.shown->result.input));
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
    Exam exam = open_exam(problem, options);
    need_answers(problem, exam.stored);
    need_sound_checker(problem);
    progress("validating the inputs");
    const List objections = objections_to(problem, exam.stored);
    const Audits audits = time_solutions(&exam);
    run_session((Session){&exam, audits, .is_timing = false});

    print_lines(notes_on_problem(problem));
    print_objections(problem, objections);
    print_audits(problem, audits, exam.stored);
    for (int i = 0; i < audits.count && will_generate(problem); i++) {
        if (!has_survived(&audits.at[i]))
            continue;
        if (!exam.tests)
            choose_tests(&exam);
        hunt(&exam, audits.at[i].solution);
    }
    return conclude_audits(problem, audits, objections);
}
