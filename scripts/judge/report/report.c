#include "report.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../explain/findings.h"
#include "../explain/messages.h"
#include "counterexample.h"
#include "coverage.h"
#include "grounds.h"

enum { LATER_COLUMNS = 100, MOST_UNUSED = 20 };

static void add_findings(List *report, Findings findings)
{
    for (int i = 0; i < findings.lines.count; i++)
        add(report, format("  Looks like: %s", findings.lines.at[i]));
}

List as_notes(List notes)
{
    List lines = {0};
    for (int i = 0; i < notes.count; i++)
        add(&lines, format("Note: %s", notes.at[i]));
    return lines;
}

static const char *describe_unused(List unused)
{
    const int more = unused.count - MOST_UNUSED;
    unused.count = (int)smaller(unused.count, MOST_UNUSED);
    return format("not used: %s%s.", joined(unused, ", "),
                  more > 0 ? format(" and %s more", with_commas(more)) : "");
}

List notes_on_problem(const Problem *problem)
{
    const Recipe recipe = problem->settings.recipe;
    List notes = {0};
    if (problem->contents.unused.count > 0)
        add(&notes, describe_unused(problem->contents.unused));
    add_all(&notes, problem->contents.notes);
    if (problem->settings.time_origin)
        add(&notes, format("the time limit is %s s, %s.", in_units(recipe.fixed_time, SECOND),
                           problem->settings.time_origin));
    if (recipe.input_name || recipe.output_name)
        add(&notes, format("a submission has to read %s, and write %s.",
                           recipe.input_name ? recipe.input_name : "stdin",
                           recipe.output_name ? recipe.output_name : "stdout"));
    return as_notes(notes);
}

static void add_overflow(List *report, const Problem *problem, Overflow overflow)
{
    if (overflow.is_unchecked)
        add(report,
            "Note: the check for overflow on those was skipped: a build with "
            "-fsanitize=signed-integer-overflow could not be made, or did not run to its end.");
    if (!overflow.complaint)
        return;
    add(report,
        format("Note: a signed number overflows %s. Unless that is meant, as in a hash, the "
               "answer there is likely to be wrong.",
               occasion_of(problem, overflow.input)));
    add(report, format("  %s", overflow.complaint));
}

/* Where no answer is known, a first negative number is most often an overflow or a remainder. */
static void add_negative(List *report, const Problem *problem, Results results)
{
    const Result *smallest = NULL;
    int answers = 0;
    for (int i = 0; i < results.count; i++) {
        const Result *const result = &results.at[i];
        answers += result->input.answer != NULL;
        if (result->has_negative && result->input.answer)
            return;
        if (result->has_negative &&
            (!smallest || result->input.extent.in[WORDS] < smallest->input.extent.in[WORDS]))
            smallest = result;
    }
    if (smallest && answers > 0)
        add(report, format("Note: the output is negative %s. That input has no answer, but none of "
                           "the %s has a negative number.",
                           occasion_of(problem, smallest->input), several(answers, "answer")));
}

static void add_success(List *report, const Judgement *judgement)
{
    const Problem *const problem = judgement->submission.problem;
    const Result first = judgement->results.at[0];
    if (judgement->tests->is_given && !first.input.answer)
        add_all(report, show_run(&judgement->submission, first));
    add_all(report, as_notes(judgement->notes));
    add_all(report, as_notes(notes_on_inputs(judgement->tests, inputs_of(judgement->results))));
    add_overflow(report, problem, judgement->overflow);
    add_negative(report, problem, judgement->results);
}

static void add_failures(List *report, const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    add(report, "Smallest failing input:");
    add_all(report, show_failure(submission, judgement->shown));
    add_all(report, describe_grounds(judgement));
    if (judgement->last != judgement->shown) {
        const Result last = judgement->last->result;
        add(report, format("  Later: %s, %s, on the input %s", name_of(last.verdict),
                           describe_ending(submission, last),
                           printable(input_in_one_line(judgement->last), LATER_COLUMNS)));
        add_all(report, show_complaint(submission, last));
    }
    add_all(report, pick_warnings(&submission->program));
}

List write_report(const Judgement *judgement, Invocation invocation)
{
    const Program *const program = &judgement->submission.program;
    List report = {0};
    if (program->flags.count > 0)
        add(&report, format("Note: it was built with %s", joined(program->flags, " and ")));
    if (judgement->verdict == AC) {
        add_success(&report, judgement);
    } else if (judgement->verdict == CE) {
        add_all(&report, explain_compile_error(program));
        add_findings(&report, judgement->findings);
    } else {
        add_failures(&report, judgement);
        add_findings(&report, judgement->findings);
        add_all(&report, list_commands(judgement, invocation));
    }
    add_all(&report, describe_reach(judgement->tests, inputs_of(judgement->results)));
    return report;
}

const char *describe_inputs(Inputs inputs)
{
    int generated = 0;
    for (int i = 0; i < inputs.count; i++)
        generated += inputs.at[i].origin != STORED && inputs.at[i].answer;
    const int stored = count_answered(inputs) - generated;
    if (generated == 0)
        return several(stored, "stored input");
    if (stored == 0)
        return several(generated, "generated input");
    return format("%s stored and %s generated inputs", with_commas(stored), with_commas(generated));
}

const char *ground_of(const Tests *tests, Inputs inputs)
{
    const Problem *const problem = tests->problem;
    if (tests->is_given || (problem->contents.properties.covers_domain && !will_generate(problem)))
        return "";
    return format("; on %s", describe_inputs(inputs));
}

const char *summary_of(const Judgement *judgement)
{
    if (judgement->verdict == CE)
        return format("%s does not compile", judgement->submission.program.source.path);
    const Results results = judgement->results;
    Result slowest = results.at[0];
    int64_t peak = 0;
    int uncompared = 0;
    for (int i = 0; i < results.count; i++) {
        if (results.at[i].run.time >= slowest.run.time)
            slowest = results.at[i];
        peak = larger(peak, results.at[i].run.memory);
        uncompared += results.at[i].verdict == AC && !results.at[i].input.answer;
    }
    const int left = judgement->total - results.count;
    return format("%d of %d inputs passed%s%s, slowest %" PRId64 " ms (%s), peak %.1f MB%s",
                  count_passed(results) - uncompared, judgement->total - uncompared,
                  uncompared > 0 ? format(", %d more run with no answer", uncompared) : "",
                  left > 0 ? format(", %d not run", left) : "", (slowest.run.time + 500) / 1000,
                  slowest.input.name, (double)peak / MEGABYTE,
                  judgement->verdict == AC ? ground_of(judgement->tests, inputs_of(results)) : "");
}

const char *diagnosis_of(const Judgement *judgement)
{
    const Submission *const submission = &judgement->submission;
    if (judgement->verdict == AC)
        return joined(as_notes(judgement->notes), "; ");
    List parts = headlines_of(judgement->findings);
    if (judgement->verdict == CE) {
        add(&parts, gist_of_compile_error(&submission->program));
        return joined(parts, "; ");
    }
    const Result result = judgement->shown->result;
    const char *const gist = result.verdict == RE ? read_complaint(submission, result).gist : NULL;
    if (gist)
        add(&parts, gist);
    if (result.difference.only_spaces)
        add(&parts, "only whitespace differs");
    if (setting_that_forgives(submission->problem, result))
        add(&parts, format("compare=%s would forgive that",
                           setting_that_forgives(submission->problem, result)));
    if (parts.count == 0 && result.verdict != WA)
        add(&parts, describe_ending(submission, result));
    if (result.input.file && !judgement->tests->is_given && !submission->problem->is_built_in)
        add(&parts, format("on %s", result.input.file));
    return joined(parts, "; ");
}
