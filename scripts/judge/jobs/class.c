#include "class.h"

#include "../base/files.h"
#include "../report/advice.h"
#include "../report/counterexample.h"
#include "../report/report.h"
#include "class_files.h"
#include "judging.h"
#include "setter.h"
#include "setup.h"
#include <unistd.h>

enum { MOST_AT_ONCE = 4 };

typedef struct {
    const Setup *setup;
    Rows rows;
} Class;

static void fill(char cell[CELL], const char *text)
{
    snprintf(cell, CELL, "%s", text);
}

static void fill_advice(Row *row, Advice advice)
{
    List numbers = {0};
    for (int i = 0; i < advice.hunks.count; i++)
        add(&numbers, format("%d", advice.hunks.at[i].line));
    fill(row->fix, joined(numbers, "; "));
    fill(row->hint, joined(hints_in(&advice), "; "));
    fill(row->saved, advice.saved ? advice.saved : "");
    row->is_guess = advice.is_guess;
}

/* An input with no answer is passed only by a file that has passed all those that have one. */
static int mark_of(const Judgement *judgement)
{
    int compared = 0;
    for (int i = 0; i < judgement->results.count; i++)
        compared += judgement->results.at[i].verdict == AC && judgement->results.at[i].input.answer;
    const bool passes_all = compared > 0 && compared == count_answered(judgement->tests->inputs);
    return passes_all ? count_passed(judgement->results) : compared;
}

static const char *warnings_file(const Class *class, int number)
{
    return format("%s/warnings-%d", class->setup->problem->places->scratch, number);
}

/* If this ends the lane early, the row stays an error, and its diagnosis says why. */
static bool judge_row(int number, const void *context)
{
    const Class *const class = context;
    const Setup *const setup = class->setup;
    Row *const row = &class->rows.at[number];
    if (row->verdict == SKIPPED)
        return true;
    progress(format("judging %d of %d", number + 1, class->rows.count));
    divert_error(row->diagnosis);
    redirect(STDERR_FILENO, warnings_file(class, number));
    const Source source = read_source(setup->problem->site.languages, row->path);
    const Program program = finish_build(start_submission(setup->problem, setup->options, source));
    Judgement judgement = judge(setup->tests, (Submission){setup->problem, program, 1}, FOR_A_MARK);
    need_a_comparison(&judgement);
    if (judgement.verdict == AC)
        judgement.notes = notes_on(&program);
    if (setup->search.time > 0)
        fill_advice(row, find_fix(&judgement, setup->search));
    fill(row->flags, joined(program.flags, " and "));
    fill(row->input, judgement.shown ? input_in_one_line(judgement.shown) : "");
    fill(row->diagnosis, diagnosis_of(&judgement));
    row->passed = mark_of(&judgement);
    row->run = judgement.results.count;
    row->total = judgement.total;
    row->verdict = judgement.verdict;
    prepare_later(&program);
    remove_folder(program.folder);
    return true;
}

/* A warning is about the problem, so it is passed on only once. */
static void pass_on_warnings(const Class *class)
{
    List warnings = {0};
    for (int i = 0; i < class->rows.count; i++) {
        const List lines = read_lines(warnings_file(class, i), 0, 1);
        const char *const warning = lines.count > 0 ? without(lines.at[0], "^[^ ]*: ") : NULL;
        if (warning && !contains(warnings, warning)) {
            warn(warning);
            add(&warnings, warning);
        }
    }
}

int judge_class(Problem *problem, const Options *options)
{
    Setup setup = set_up(problem, options);
    settle_time_limit(&setup);
    choose_tests(&setup);
    const Rows found = list_class(problem->site.languages, options->request.files);
    const Class class = {&setup, {shared_memory((size_t)found.count * sizeof(Row)), found.count}};
    for (int i = 0; i < found.count; i++)
        class.rows.at[i] = found.at[i];

    /* A search for a fix uses every core by itself. */
    const int lanes = setup.search.time > 0 ? 1 : (int)smaller(count_cores(), MOST_AT_ONCE);
    const char *const error = in_lanes(lanes, found.count, judge_row, &class);
    if (error)
        die(error);
    for (int i = 0; i < found.count; i++) /* an error may have several lines */
        fill(class.rows.at[i].diagnosis, replaced(class.rows.at[i].diagnosis, "\n", " "));
    pass_on_warnings(&class);
    return print_class(class.rows, setup.tests,
                       (RowStyle){options->csv, options->fix_time > 0, options->hint_time > 0});
}
