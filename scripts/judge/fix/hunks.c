#include "hunks.h"

#include "edits/code.h"
#include <limits.h>

int line_at(const char *source, int place)
{
    int line = 1;
    for (int i = 0; i < place; i++)
        line += source[i] == '\n' || (source[i] == '\r' && source[i + 1] != '\n');
    return line;
}

static List lines_in(Bytes text)
{
    return split(without(text.at, "^\xEF\xBB\xBF"), "\r\n");
}

static int least_indentation(List lines, int most)
{
    for (int i = 0; i < lines.count; i++)
        most = (int)smaller(most, (int64_t)strspn(lines.at[i], " \t"));
    return most;
}

static List unindented(List lines, int columns)
{
    for (int i = 0; i < lines.count; i++)
        lines.at[i] = replaced(lines.at[i] + columns, "\t", "    ");
    return lines;
}

/* The hunk for some whole lines, in which all the patch's splices lie. */
static Hunk hunk_in(Bytes source, Range lines, Patch patch)
{
    const size_t size = (size_t)(lines.end - lines.start);
    const Bytes text = {copy_of(source.at + lines.start, size), size};
    Patch moved = {0};
    List slips = {0};
    for (int i = 0; i < patch.count; i++) {
        Splice splice = patch.at[i];
        splice.start -= lines.start;
        splice.end -= lines.start;
        APPEND(&moved, splice);
        if (!contains(slips, splice.slip))
            add(&slips, splice.slip);
    }
    const List before = lines_in(text), after = lines_in(patched(text, moved));
    const int shared = least_indentation(after, least_indentation(before, INT_MAX));
    return (Hunk){line_at(source.at, lines.start), joined(slips, ", and "),
                  unindented(before, shared), unindented(after, shared), .is_at_fault = false};
}

/* A splice that takes a whole line away has taken its line break too. */
static int end_of_lines(const char *source, Splice splice)
{
    const bool has_break = splice.end > splice.start && is_line_break(source[splice.end - 1]);
    return has_break ? splice.end : end_of_line(source, splice.end);
}

static bool only_serves_another(Splice splice, Patch patch)
{
    for (int i = 0; i < patch.count && splice.is_import; i++)
        if (!patch.at[i].is_import && equal(patch.at[i].slip, splice.slip))
            return true;
    return false;
}

Hunks hunks_of(Bytes source, Patch patch)
{
    Hunks hunks = {0};
    for (int first = 0; first < patch.count;) {
        Range lines = {start_of_line(source.at, patch.at[first].start), 0};
        int next = first;
        do {
            lines.end = end_of_lines(source.at, patch.at[next]);
            next++;
        } while (next < patch.count && start_of_line(source.at, patch.at[next].start) < lines.end);
        Hunk hunk = hunk_in(source, lines, (Patch){patch.at + first, next - first});
        for (int i = first; i < next; i++)
            hunk.is_at_fault |= !only_serves_another(patch.at[i], patch);
        APPEND(&hunks, hunk);
        first = next;
    }
    return hunks;
}
