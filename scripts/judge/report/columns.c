#include "columns.h"

#include "../base/terminal.h"

enum { GAP = 2, MOST_COLUMNS = 8 };

static const char *cell_at(Table table, int line, int column)
{
    return printable(table.at[line].at[column], WHOLE_LINE);
}

void print_table(Table table, int first_width)
{
    int widths[MOST_COLUMNS] = {first_width};
    for (int i = 0; i < table.count; i++)
        for (int column = 0; column < table.at[i].count; column++)
            widths[column] = (int)larger(widths[column], width_of(cell_at(table, i, column)));
    progress("");
    for (int i = 0; i < table.count; i++) {
        const char *line = "";
        for (int column = 0; column < table.at[i].count; column++) {
            const char *const cell = cell_at(table, i, column);
            line = format("%s%s%*s", line, cell, widths[column] + GAP - width_of(cell), "");
        }
        puts(without(line, " +$"));
    }
}
