#include "class.h"

#include "../base/files.h"
#include "../explain/judging.h"
#include "repair.h"
#include "report.h"
#include <unistd.h>

enum { MOST_AT_ONCE = 4 };

typedef struct {
    const Exam *exam;
    Rows rows;
} Class;

static void fill(char cell[CELL], const char *text)
{
    snprintf(cell, CELL, "%s", text);
}

/* NULL if it is to be judged. An executable has to be named: a folder may hold the teacher's
 * scripts. A named file that is not there is an error, not a skip. */
static const char *reason_to_skip(Languages languages, const char *path, bool is_named)
{
    if (size_of_file(path) < 0)
        return is_named ? NULL : "a dangling link";
    if (is_folder(path))
        return "a link to a folder, which is not followed";
    if (language_of(languages, path))
        return NULL;
    if (is_executable(path))
        return is_named ? NULL : "an executable, which is judged only if it is named";
    if (matches(lower_case(path), "\\.(zip|7z|rar|tar|t?gz|bz2|xz|zst|egg|alz|jar)$"))
        return "an archive; unpack it first";
    const char *const extension = strrchr(file_name(path), '.');
    const char *const reason =
        extension ? format("an unknown extension, %s", extension) : "no extension";
    return is_named && access(path, X_OK) == 0 ? format("%s, and no #! line", reason) : reason;
}

static void add_row(Rows *rows, const char *path, bool is_folder, const char *reason_to_skip)
{
    Row row = {.path = path, .is_folder = is_folder, .verdict = reason_to_skip ? SKIPPED : ERROR};
    fill(row.diagnosis, reason_to_skip ? reason_to_skip : "");
    APPEND(rows, row);
}

static void enrol(Rows *rows, Languages languages, const char *path, bool is_named)
{
    if (!is_folder(path) || (is_link(path) && !is_named)) {
        add_row(rows, path, false, reason_to_skip(languages, path, is_named));
        return;
    }
    const char *const folder = without(path, "/+$");
    const List names = names_in(path);
    if (access(path, R_OK | X_OK) != 0)
        add_row(rows, folder, true, "a folder that cannot be read");
    else if (names.count == 0)
        add_row(rows, folder, true, "a folder with nothing to judge");
    for (int i = 0; i < names.count; i++)
        enrol(rows, languages, format("%s/%s", folder, names.at[i]), false);
}

static void fill_fix(Row *row, Fix fix)
{
    List numbers = {0};
    for (int i = 0; i < fix.changes.count; i++)
        add(&numbers, format("%d", fix.changes.at[i].line));
    fill(row->fix, joined(numbers, "; "));
    fill(row->hint, joined(hints_in(&fix), "; "));
    fill(row->saved, fix.saved ? fix.saved : "");
    row->is_guess = fix.is_guess;
}

static const char *warnings_file(const Class *class, int number)
{
    return format("%s/warnings-%d", class->exam->tests->problem->places->scratch, number);
}

/* If this ends the lane early, the row stays an error, and its diagnosis says why. */
static bool judge_row(int number, const void *context)
{
    const Class *const class = context;
    const Exam *const exam = class->exam;
    Row *const row = &class->rows.at[number];
    if (row->verdict == SKIPPED)
        return true;
    progress(format("judging %d of %d", number + 1, class->rows.count));
    divert_error(row->diagnosis);
    redirect(STDERR_FILENO, warnings_file(class, number));
    const Source source = read_source(exam->languages, row->path);
    const Judgement judgement = judge(exam->tests, exam->options, source, 1);
    if (wants_search(exam->options))
        fill_fix(row, find_fix(&judgement, exam->all_tests, exam->remedies));
    fill(row->input, judgement.shown ? input_in_one_line(judgement.shown) : "");
    fill(row->diagnosis, diagnosis_of(&judgement));
    row->passed = count_passed(judgement.results);
    row->run = judgement.results.count;
    row->total = judgement.total;
    row->verdict = judgement.verdict;
    prepare_later(&judgement.submission.program);
    remove_folder(judgement.submission.program.folder);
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

Rows judge_class(const Exam *exam)
{
    Rows found = {0};
    for (int i = 0; i < exam->options->files.count; i++)
        enrol(&found, exam->languages, exam->options->files.at[i], true);
    const Class class = {exam, {shared_memory((size_t)found.count * sizeof(Row)), found.count}};
    for (int i = 0; i < found.count; i++)
        class.rows.at[i] = found.at[i];

    /* A search for a fix uses every core by itself. */
    const int lanes = wants_search(exam->options) ? 1 : (int)smaller(count_cores(), MOST_AT_ONCE);
    const char *const error = in_lanes(lanes, found.count, judge_row, &class);
    if (error)
        die(error);
    pass_on_warnings(&class);
    return class.rows;
}
