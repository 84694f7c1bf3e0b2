#include "solution_rows.h"

#include "columns.h"

static bool was_judged(const Audit *audit)
{
    return audit->verdict != SKIPPED && audit->verdict != ERROR;
}

bool has_survived(const Audit *audit)
{
    return audit->verdict == AC && !audit->is_as_declared;
}

static const char *status_of(const Audit *audit)
{
    if (!was_judged(audit))
        return name_of(audit->verdict);
    if (has_survived(audit))
        return "SURVIVES";
    return audit->is_as_declared ? "ok" : "DIFFERS";
}

static List cells_of(const Problem *problem, const Audit *audit, Inputs stored)
{
    const bool has_run = was_judged(audit) && audit->verdict != CE;
    return list_of(status_of(audit), audit->solution.path + strlen(problem->site.folder) + 1,
                   audit->solution.declared, was_judged(audit) ? name_of(audit->verdict) : "",
                   has_run && audit->verdict != AC ? stored.at[audit->killer].name : "",
                   has_run ? format("%" PRId64 " ms", (audit->slowest + 500) / 1000) : "",
                   audit->remark, NULL);
}

void print_audits(const Problem *problem, Audits audits, Inputs stored)
{
    Table table = {0};
    const List heading = list_of("", "solution", "declared", "got", "on", "slowest", "", NULL);
    if (audits.count > 0)
        APPEND(&table, heading);
    for (int i = 0; i < audits.count; i++)
        APPEND(&table, cells_of(problem, &audits.at[i], stored));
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

int conclude_audits(const Problem *problem, Audits audits, List objections)
{
    int invalid = 0, right = 0, survivors = 0, skipped = 0, errors = 0;
    for (int i = 0; i < objections.count; i++)
        invalid += objections.at[i] != NULL;
    for (int i = 0; i < audits.count; i++) {
        right += audits.at[i].is_as_declared;
        survivors += has_survived(&audits.at[i]);
        skipped += audits.at[i].verdict == SKIPPED;
        errors += audits.at[i].verdict == ERROR;
    }
    if (skipped == audits.count && problem->validators.count == 0)
        die(format(
            "%s has no solution of its own that can be judged, and no validator; name a FILE "
            "to judge, or put solutions in submissions/accepted/ and its like",
            problem->site.folder));
    const int others = audits.count - right - survivors - skipped - errors;
    List tally = list_of(format("%d as declared", right), NULL);
    add_count(&tally, survivors, "wrong but not caught");
    add_count(&tally, others, "with another verdict");
    add_count(&tally, errors, "not judged for an error");
    add_count(&tally, skipped, "skipped");
    const int status = errors > 0 ? 2 : invalid + survivors + others > 0;
    static const char *const words[] = {"OK", "FAIL", "error"};
    conclude(stdout, words[status], status == 0,
             format("%s: %s; %s", several(audits.count, "solution"), joined(tally, ", "),
                    describe_validity(problem, objections.count, invalid)));
    return status;
}
