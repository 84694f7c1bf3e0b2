#include "solution_rows.h"

#include "columns.h"

static bool was_judged(const SolutionRow *row)
{
    return row->verdict != SKIPPED && row->verdict != ERROR;
}

bool has_survived(const SolutionRow *row)
{
    return row->verdict == AC && !row->is_as_declared;
}

static const char *status_of(const SolutionRow *row)
{
    if (!was_judged(row))
        return name_of(row->verdict);
    if (has_survived(row))
        return "SURVIVES";
    return row->is_as_declared ? "ok" : "DIFFERS";
}

static List cells_of(const Problem *problem, const SolutionRow *row)
{
    const bool has_run = was_judged(row) && row->verdict != CE;
    return list_of(status_of(row), row->solution.path + strlen(problem->site.folder) + 1,
                   row->solution.declared, was_judged(row) ? name_of(row->verdict) : "", row->input,
                   has_run ? format("%" PRId64 " ms", (row->slowest + 500) / 1000) : "",
                   row->remark, NULL);
}

void print_solution_rows(const Problem *problem, SolutionRows rows)
{
    Table table = {0};
    const List heading = list_of("", "solution", "declared", "got", "on", "slowest", "", NULL);
    if (rows.count > 0)
        APPEND(&table, heading);
    for (int i = 0; i < rows.count; i++)
        APPEND(&table, cells_of(problem, &rows.at[i]));
    print_table(table, 0);
}

static void add_count(List *tally, int count, const char *what)
{
    if (count > 0)
        add(tally, format("%d %s", count, what));
}

static const char *describe_validity(const Problem *problem, int inputs, int invalid)
{
    const char *const all = several(inputs, "stored input");
    if (problem->validators.count == 0)
        return format("%s, not validated", all);
    return invalid > 0 ? format("%s, %d invalid", all, invalid) : format("%s, all valid", all);
}

int conclude_check(const Problem *problem, SolutionRows rows, List objections)
{
    int invalid = 0, right = 0, survivors = 0, skipped = 0, errors = 0;
    for (int i = 0; i < objections.count; i++)
        invalid += objections.at[i] != NULL;
    for (int i = 0; i < rows.count; i++) {
        right += rows.at[i].is_as_declared;
        survivors += has_survived(&rows.at[i]);
        skipped += rows.at[i].verdict == SKIPPED;
        errors += rows.at[i].verdict == ERROR;
    }
    if (skipped == rows.count && problem->validators.count == 0)
        die(format(
            "%s has no solution of its own that can be judged, and no validator; name a FILE "
            "to judge, or put solutions in submissions/accepted/ and its like",
            problem->site.folder));
    const int others = rows.count - right - survivors - skipped - errors;
    List tally = list_of(format("%d as declared", right), NULL);
    add_count(&tally, survivors, "wrong but not caught");
    add_count(&tally, others, "with another verdict");
    add_count(&tally, errors, "not judged for an error");
    add_count(&tally, skipped, "skipped");
    const int status = errors > 0 ? 2 : invalid + survivors + others > 0;
    static const char *const words[] = {"OK", "FAIL", "error"};
    conclude(stdout, words[status], status == 0,
             format("%s: %s; %s", several(rows.count, "solution"), joined(tally, ", "),
                    describe_validity(problem, objections.count, invalid)));
    return status;
}
