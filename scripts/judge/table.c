#include "table.h"

#include "terminal.h"

enum { INPUT_COLUMNS = 50, GAP = 2 };

static const char *shown(const char *text)
{
    return printable(text, WHOLE_LINE);
}

static List cells_for_screen(const Row *row)
{
    const char *const lines = strchr(row->fix, ';') ? "lines" : "line";
    return list_of(
        name_of(row->verdict), shown(format("%s%s", row->path, row->is_folder ? "/" : "")),
        printable(row->input, INPUT_COLUMNS),
        *row->fix ? format("fix at %s %s", lines, replaced(row->fix, ";", ",")) : NULL, NULL);
}

static void print_table(Rows rows, bool has_fixes)
{
    enum { VERDICT, PATH, INPUT, FIX, COLUMNS };
    int widths[COLUMNS] = {[VERDICT] = (int)strlen("skipped")};
    for (int i = 0; i < rows.count; i++) {
        const List cells = cells_for_screen(&rows.at[i]);
        for (int column = 0; column < cells.count; column++)
            if (width_of(cells.at[column]) > widths[column])
                widths[column] = width_of(cells.at[column]);
    }
    for (int i = 0; i < rows.count; i++) {
        const List cells = cells_for_screen(&rows.at[i]);
        const char *line = "";
        for (int column = 0; column < (has_fixes ? COLUMNS : FIX); column++) {
            const char *const cell = column < cells.count ? cells.at[column] : "";
            line = format("%s%s%*s", line, cell, widths[column] + GAP - width_of(cell), "");
        }
        puts(without(format("%s%s", line, shown(rows.at[i].diagnosis)), " +$"));
    }
}

/* A spreadsheet takes a cell for a formula by its first sign, and digits amid signs, or beside a
 * month's name, for a date or a number. An apostrophe in front keeps it text. */
static const char *as_text(const char *text)
{
    static const char *const is_formula = "^ *[-=+@]";
    static const char *const is_number =
        "^([-0-9 .,/:%()$]|e[-+]?[0-9]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)+$";
    const char *const cell = shown(text), *const lower = lower_case(cell);
    const bool is_misread =
        matches(cell, is_formula) || (matches(cell, "[0-9]") && matches(lower, is_number));
    return is_misread ? format("'%s", cell) : cell;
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

static void print_csv(Rows rows, bool has_fixes)
{
    fputs("\xEF\xBB\xBF", stdout); /* without this mark, Excel does not read UTF-8 */
    print_record(list_of("folder", "file", "verdict", "passed", "run", "total",
                         "smallest failing input", "diagnosis", has_fixes ? "fix lines" : NULL,
                         NULL));
    for (int i = 0; i < rows.count; i++) {
        const Row *const row = &rows.at[i];
        print_record(list_of(
            as_text(row->is_folder ? row->path : folder_of(row->path)),
            as_text(row->is_folder ? "" : file_name(row->path)), name_of(row->verdict),
            count_in(row, row->passed), count_in(row, row->run), count_in(row, row->total),
            as_text(row->input), as_text(row->diagnosis), has_fixes ? row->fix : NULL, NULL));
    }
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

int print_class(Rows rows, const Options *options, Languages languages)
{
    progress("");
    if (options->csv)
        print_csv(rows, options->fix.text);
    else
        print_table(rows, options->fix.text);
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
        die(format("found no file to judge; the languages are %s", list_extensions(languages)));
    conclude(options->csv ? stderr : stdout, name_of(overall), overall == AC,
             format("%d file%s: %s", rows.count, rows.count > 1 ? "s" : "", joined(tally, ", ")));
    if (overall == ERROR)
        return 2;
    return overall == AC ? 0 : 1;
}
