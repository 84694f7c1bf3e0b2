#include "class_rows.h"

#include "../base/files.h"
#include "columns.h"
#include "coverage.h"
#include "report.h"

enum { INPUT_COLUMNS = 50 };

static const char *shown(const char *text)
{
    return printable(text, WHOLE_LINE);
}

static const char *fix_for_screen(const Row *row, RowStyle style)
{
    if (!*row->fix)
        return "";
    if (style.has_hints)
        return format("%s: %s", row->is_guess ? "guess" : "hint", row->hint);
    return format("%s at line%s %s", row->is_guess ? "guess" : "fix",
                  strchr(row->fix, ';') ? "s" : "", replaced(row->fix, ";", ","));
}

static void print_on_screen(Rows rows, RowStyle style)
{
    Table table = {0};
    for (int i = 0; i < rows.count; i++) {
        const Row *const row = &rows.at[i];
        List cells =
            list_of(name_of(row->verdict), format("%s%s", row->path, row->is_folder ? "/" : ""),
                    printable(row->input, INPUT_COLUMNS), NULL);
        if (style.has_fixes || style.has_hints)
            add(&cells, fix_for_screen(row, style));
        add(&cells, row->diagnosis);
        APPEND(&table, cells);
    }
    print_table(table, (int)strlen("skipped"));
}

/* A spreadsheet takes a cell for a formula by its first sign, even a full-width one. It takes
 * digits amid signs, or beside a month's name, for a date or a number. An apostrophe in front keeps
 * it text. A plain number needs none, as long as the spreadsheet keeps every digit. */
#define FORMULA_SIGN "([-=+@]|\xEF\xBC\x8B|\xEF\xBC\x8D|\xEF\xBC\x9D|\xEF\xBC\xA0)"
#define PLAIN_NUMBER "^(0|[1-9][0-9]{0,14})$"
#define MONTH "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
#define NUMBER_OR_DATE "^([-0-9 .,/:%()$]|e[-+]?[0-9]|" MONTH ")+$"

/* Where the list separator is a semicolon, each of those starts a cell as well. */
static const char *without_formulas(const char *cell)
{
    const int length = (int)strcspn(cell, ";");
    const char *const guard = matches(cell, "^[ \"]*" FORMULA_SIGN) ? "'" : "";
    const char *const rest = cell[length] ? format(";%s", without_formulas(cell + length + 1)) : "";
    return format("%s%.*s%s", guard, length, cell, rest);
}

static const char *as_text(const char *text)
{
    const char *const cell = shown(text);
    const bool is_misread = matches(cell, "[0-9]") && matches(lower_case(cell), NUMBER_OR_DATE) &&
                            !matches(cell, PLAIN_NUMBER);
    return is_misread ? format("'%s", cell) : without_formulas(cell);
}

/* As RFC 4180 has it. */
static void print_record(List cells)
{
    for (int i = 0; i < cells.count; i++) {
        if (i > 0)
            putchar(',');
        if (strpbrk(cells.at[i], "\",;"))
            printf("\"%s\"", replaced(cells.at[i], "\"", "\"\""));
        else
            fputs(cells.at[i], stdout);
    }
    fputs("\r\n", stdout);
}

static const char *count_in(const Row *row, int count)
{
    return row->total > 0 ? format("%d", count) : "";
}

static void print_csv(Rows rows, RowStyle style)
{
    fputs("\xEF\xBB\xBF", stdout); /* without this mark, Excel does not read UTF-8 */
    List heading = list_of("folder", "file", "verdict", "passed", "run", "total",
                           "smallest failing input", "diagnosis", NULL);
    if (style.has_fixes || style.has_hints)
        add(&heading, style.has_hints ? "hint" : "fix lines");
    print_record(heading);
    for (int i = 0; i < rows.count; i++) {
        const Row *const row = &rows.at[i];
        List cells =
            list_of(as_text(row->is_folder ? row->path : folder_of(row->path)),
                    as_text(row->is_folder ? "" : file_name(row->path)), name_of(row->verdict),
                    count_in(row, row->passed), count_in(row, row->run), count_in(row, row->total),
                    as_text(row->input), as_text(row->diagnosis), NULL);
        const char *const hint = format("%s%s", row->is_guess ? "a guess: " : "", row->hint);
        if (style.has_fixes || style.has_hints)
            add(&cells, style.has_hints ? as_text(hint) : row->fix);
        print_record(cells);
    }
}

/* The deepest folder that holds them all, or NULL if there are none. */
static const char *folder_of_copies(Rows rows)
{
    const char *folder = NULL;
    for (int i = 0; i < rows.count; i++) {
        const char *const saved = rows.at[i].saved;
        if (*saved && !folder)
            folder = folder_of(saved);
        while (*saved && !starts_with(saved, format("%s/", folder)))
            folder = folder_of(folder);
    }
    return folder;
}

static void print_notes(FILE *to, Rows rows, const Tests *tests)
{
    List notes = notes_on_problem(tests->problem);
    add_all(&notes, as_notes(notes_on_inputs(tests, tests->inputs)));
    for (int i = 0; i < rows.count; i++) {
        const char *const note = format("Note: some files were built with %s", rows.at[i].flags);
        if (*rows.at[i].flags && !contains(notes, note))
            add(&notes, note);
    }
    if (folder_of_copies(rows))
        add(&notes, format("The fixed copies are in %s/", folder_of_copies(rows)));
    add_all(&notes, describe_reach(tests, tests->inputs));
    for (int i = 0; i < notes.count; i++)
        fprintf(to, "%s\n", shown(notes.at[i]));
}

/* An error outranks all else, and AC has to be unanimous. SKIPPED if nothing was judged. */
static Verdict overall_verdict(const int counts[VERDICTS])
{
    if (counts[ERROR] > 0)
        return ERROR;
    for (Verdict verdict = WA; verdict <= CE; verdict++)
        if (counts[verdict] > 0)
            return verdict;
    return counts[AC] > 0 ? AC : SKIPPED;
}

/* A file's runs end where it passes a limit, so not every file may have met every input. */
static const char *what_was_run(Rows rows, const Tests *tests)
{
    const char *const ground = ground_of(tests, tests->inputs);
    const int uncompared = tests->inputs.count - count_answered(tests->inputs);
    int cut_short = 0;
    for (int i = 0; i < rows.count; i++)
        cut_short += rows.at[i].run > 0 && rows.at[i].run < rows.at[i].total;
    if (!*ground)
        return "";
    return format(
        "%s%s%s", ground, uncompared ? format(", and %d more with no answer", uncompared) : "",
        cut_short ? format("; %s stopped early, at a limit", several(cut_short, "file")) : "");
}

int print_class(Rows rows, const Tests *tests, RowStyle style)
{
    FILE *const beside_rows = style.is_csv ? stderr : stdout;
    progress("");
    if (style.is_csv)
        print_csv(rows, style);
    else
        print_on_screen(rows, style);
    fflush(stdout);

    int counts[VERDICTS] = {0};
    for (int i = 0; i < rows.count; i++)
        counts[rows.at[i].verdict]++;
    List tally = {0};
    for (Verdict verdict = AC; verdict < VERDICTS; verdict++)
        if (counts[verdict] > 0)
            add(&tally, format("%d %s", counts[verdict], name_of(verdict)));
    const Verdict overall = overall_verdict(counts);
    if (overall == SKIPPED)
        die(format("found no file to judge; the languages are %s",
                   list_extensions(tests->problem->site.languages)));
    print_notes(beside_rows, rows, tests);
    conclude(beside_rows, name_of(overall), overall == AC,
             format("%s: %s%s", several(rows.count, "file"), joined(tally, ", "),
                    what_was_run(rows, tests)));
    if (overall == ERROR)
        return 2;
    return overall == AC ? 0 : 1;
}
