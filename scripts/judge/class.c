#include "class.h"

#include "process.h"
#include "report.h"
#include "terminal.h"
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 4 };

typedef struct {
    const Problem *problem;
    const Options *options;
    Languages languages;
    List inputs;
    Rows rows;
} Class;

static void fill(char cell[CELL], const char *text)
{
    snprintf(cell, CELL, "%s", text);
}

static bool is_link(const char *path)
{
    struct stat facts = {0};
    lstat(path, &facts);
    return S_ISLNK(facts.st_mode);
}

/* By its first bytes as well, since on some disks every file is executable: #!, ELF or Mach-O. */
static bool is_program(const char *path)
{
    static const char *const starts[] = {"#!", "\177E", "\xCF\xFA", "\xCA\xFE"};
    const List lines = read_lines(path, 0, is_file(path) && access(path, X_OK) == 0);
    for (int i = 0; i < LENGTH(starts) && lines.count > 0; i++)
        if (starts_with(lines.at[0], starts[i]))
            return true;
    return false;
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
    if (is_program(path))
        return is_named ? NULL : "an executable, which is judged only if it is named";
    if (matches(lower_case(path), "\\.(zip|7z|rar|tar|t?gz|bz2|xz|zst|egg|alz|jar)$"))
        return "an archive; unpack it first";
    const char *const extension = strrchr(file_name(path), '.');
    return extension ? format("an unknown extension, %s", extension) : "no extension";
}

static void add_row(Rows *rows, const char *path, bool is_folder, const char *reason_to_skip)
{
    Row row = {.path = path, .is_folder = is_folder, .verdict = reason_to_skip ? SKIPPED : ERROR};
    fill(row.diagnosis, reason_to_skip ? reason_to_skip : "");
    rows->at = grown(rows->at, rows->count, sizeof row);
    rows->at[rows->count++] = row;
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

static const char *lines_of(const Fix *fix)
{
    List numbers = {0};
    for (int i = 0; i < fix->changes.count; i++)
        add(&numbers, format("%d", fix->changes.at[i].line));
    return joined(numbers, "; ");
}

static const char *complaint_file(const Class *class, int number)
{
    return format("%s/complaint-%d", class->problem->scratch, number);
}

/* If this ends the lane early, the row stays an error, and its complaint says why. */
static bool judge_row(int number, const void *context)
{
    const Class *const class = context;
    Row *const row = &class->rows.at[number];
    if (row->verdict == SKIPPED)
        return true;
    progress(format("judging %d of %d", number + 1, class->rows.count));
    redirect(STDERR_FILENO, complaint_file(class, number));
    const Entry entry = read_entry(class->options, class->languages, row->path);
    const Judgement judgement = judge(class->problem, class->options, entry, class->inputs);
    if (class->options->fix.text) {
        const Fix fix = find_fix(&judgement);
        fill(row->fix, lines_of(&fix));
    }
    fill(row->input, judgement.shown ? input_in_one_line(judgement.shown) : "");
    fill(row->diagnosis, diagnosis_of(&judgement));
    row->passed = count_passed(judgement.results);
    row->run = judgement.results.count;
    row->total = class->inputs.count;
    row->verdict = judgement.verdict;
    remove_folder(judgement.submission.desk);
    return true;
}

/* An error's complaint goes in its row. Any other is about the problem, and is passed on once. */
static void collect_complaints(const Class *class)
{
    List warnings = {0};
    for (int i = 0; i < class->rows.count; i++) {
        const List lines = read_lines(complaint_file(class, i), 0, 1);
        if (lines.count == 0)
            continue;
        const char *const complaint = without(lines.at[0], "^judge.sh: ");
        if (class->rows.at[i].verdict == ERROR) {
            fill(class->rows.at[i].diagnosis, complaint);
        } else if (!contains(warnings, complaint)) {
            warn(complaint);
            add(&warnings, complaint);
        }
    }
}

Rows judge_class(const Problem *problem, const Options *options, Languages languages, List inputs)
{
    Rows found = {0};
    for (int i = 0; i < options->files.count; i++)
        enrol(&found, languages, options->files.at[i], true);
    Class class = {problem, options, languages, inputs, found};
    class.rows.at = shared_memory((size_t)found.count * sizeof(Row));
    for (int i = 0; i < found.count; i++)
        class.rows.at[i] = found.at[i];

    /* A search for a fix uses every core by itself. */
    const int cores = count_cores() < MOST_AT_ONCE ? count_cores() : MOST_AT_ONCE;
    in_lanes(options->fix.text ? 1 : cores, found.count, judge_row, &class);
    collect_complaints(&class);
    return class.rows;
}
