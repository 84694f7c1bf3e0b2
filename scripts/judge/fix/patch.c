#include "patch.h"

typedef struct {
    Splice *at;
    int count;
} Splices;

Patch with_patch(Patch patch, Patch more)
{
    Patch both = {allocate((size_t)(patch.count + more.count) * sizeof(Edit)), 0};
    for (int i = 0; i < patch.count; i++)
        both.at[both.count++] = patch.at[i];
    for (int i = 0; i < more.count; i++)
        both.at[both.count++] = more.at[i];
    return both;
}

Patch with_edit(Patch patch, Edit edit)
{
    return with_patch(patch, (Patch){&edit, 1});
}

Patch without_edit(Patch patch, int i)
{
    return with_patch((Patch){patch.at, i}, (Patch){patch.at + i + 1, patch.count - i - 1});
}

static bool comes_before(Splice a, Splice b)
{
    return a.start != b.start ? a.start < b.start : a.end < b.end;
}

/* Insertions at one place keep the order of their edits. */
static Splices in_order(Patch patch)
{
    Splices all = {allocate((size_t)patch.count * sizeof patch.at->splices), 0};
    for (int i = 0; i < patch.count; i++) {
        for (int j = 0; j < patch.at[i].count; j++) {
            const Splice splice = patch.at[i].splices[j];
            int place = all.count++;
            for (; place > 0 && comes_before(splice, all.at[place - 1]); place--)
                all.at[place] = all.at[place - 1];
            all.at[place] = splice;
        }
    }
    return all;
}

bool has_conflict(Patch patch)
{
    const Splices all = in_order(patch);
    bool overlaps = false;
    for (int i = 1; i < all.count; i++)
        overlaps |= all.at[i].start < all.at[i - 1].end;
    free(all.at);
    return overlaps;
}

int size_of_patch(Patch patch)
{
    List places = {0};
    for (int i = 0; i < patch.count; i++) {
        for (int j = 0; j < patch.at[i].count; j++) {
            const char *const place = format("%d %d", patch.at[i].row, patch.at[i].splices[j].line);
            if (!contains(places, place))
                add(&places, place);
        }
    }
    return places.count;
}

static void append(Bytes *bytes, const char *more, size_t size)
{
    memcpy(bytes->at + bytes->size, more, size);
    bytes->size += size;
}

/* The bytes from `start` up to `end`, with splices that all lie among them. */
static Bytes spliced(const char *source, int start, int end, Splices splices)
{
    size_t room = (size_t)(end - start);
    for (int i = 0; i < splices.count; i++)
        room += strlen(splices.at[i].text);
    Bytes bytes = {allocate(room), 0};
    for (int i = 0; i < splices.count; i++) {
        const Splice splice = splices.at[i];
        append(&bytes, source + start, (size_t)(splice.start - start));
        append(&bytes, splice.text, strlen(splice.text));
        start = splice.end;
    }
    append(&bytes, source + start, (size_t)(end - start));
    return bytes;
}

Bytes patched(Bytes source, Patch patch)
{
    return spliced(source.at, 0, (int)source.size, in_order(patch));
}

static List unindented_lines(Bytes text)
{
    List lines = split(text.at, "\r\n");
    for (int i = 0; i < lines.count; i++)
        lines.at[i] = without(lines.at[i], "^(\xEF\xBB\xBF)?[ \t]*");
    return lines;
}

/* A splice that takes a whole line away has taken its line break too. */
static int end_of_lines(const char *source, Splice splice)
{
    const bool has_break = splice.end > splice.start && is_line_break(source[splice.end - 1]);
    return has_break ? splice.end : end_of_line(source, splice.end);
}

Changes changes_of(const char *source, Patch patch)
{
    const Splices all = in_order(patch);
    Changes changes = {allocate((size_t)all.count * sizeof(Change)), 0};
    for (int first = 0; first < all.count;) {
        Splices group = {all.at + first, 1};
        const int start = start_of_line(source, group.at[0].start);
        int end = end_of_lines(source, group.at[0]);
        while (first + group.count < all.count &&
               start_of_line(source, group.at[group.count].start) < end)
            end = end_of_lines(source, group.at[group.count++]);
        changes.at[changes.count++] =
            (Change){group.at[0].line, unindented_lines(spliced(source, start, end, (Splices){0})),
                     unindented_lines(spliced(source, start, end, group))};
        first += group.count;
    }
    return changes;
}
