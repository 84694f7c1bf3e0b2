#include "patch.h"

static int growth_of(Splice splice)
{
    return (int)strlen(splice.text) - (splice.end - splice.start);
}

static void append(Bytes *bytes, const char *more, size_t size)
{
    memcpy(bytes->at + bytes->size, more, size);
    bytes->size += size;
}

Bytes patched(Bytes source, Patch patch)
{
    size_t room = source.size + 1;
    for (int i = 0; i < patch.count; i++)
        room += strlen(patch.at[i].text);
    Bytes bytes = {allocate(room), 0};
    size_t start = 0;
    for (int i = 0; i < patch.count; i++) {
        const Splice splice = patch.at[i];
        append(&bytes, source.at + start, (size_t)splice.start - start);
        append(&bytes, splice.text, strlen(splice.text));
        start = (size_t)splice.end;
    }
    append(&bytes, source.at + start, source.size - start);
    return bytes;
}

/* Two insertions at one place count as an overlap, since their order is not known. */
static bool overlap(Splice a, Splice b)
{
    return (a.start < b.end && b.start < a.end) || (a.start == b.start && a.end == b.end);
}

static bool comes_before(Splice a, Splice b)
{
    return a.start != b.start ? a.start < b.start : a.end < b.end;
}

bool join_patch(Patch *patch, Patch more)
{
    for (int i = 0; i < more.count; i++)
        for (int j = 0; j < patch->count; j++)
            if (overlap(more.at[i], patch->at[j]))
                return false;
    for (int i = 0; i < more.count; i++) {
        APPEND(patch, more.at[i]);
        int place = patch->count - 1;
        for (; place > 0 && comes_before(more.at[i], patch->at[place - 1]); place--)
            patch->at[place] = patch->at[place - 1];
        patch->at[place] = more.at[i];
    }
    return true;
}

static bool changes_anything(Bytes source, Splice splice)
{
    return growth_of(splice) != 0 || !starts_with(source.at + splice.start, splice.text);
}

/* Adds a splice whose place is given in the patched text. It is merged with any earlier splice that
 * it overlaps. `shift` is how far the earlier splices have moved the text. */
static Patch with_splice(Bytes source, Patch patch, Splice new)
{
    Patch result = {0};
    int i = 0, shift = 0;
    for (; i < patch.count && patch.at[i].end + shift + growth_of(patch.at[i]) <= new.start; i++) {
        APPEND(&result, patch.at[i]);
        shift += growth_of(patch.at[i]);
    }
    Splice merged = new;
    merged.start = new.start - shift;
    merged.end = new.end - shift;
    for (; i < patch.count && patch.at[i].start + shift < new.end; i++) {
        const Splice old = patch.at[i];
        const int kept_before = new.start - (old.start + shift);
        const int covered = new.end - (old.start + shift);
        shift += growth_of(old);
        merged.end = new.end - shift;
        if (kept_before > 0) {
            merged.start = old.start;
            merged.text = format("%.*s%s", kept_before, old.text, merged.text);
        }
        if (covered < (int)strlen(old.text)) {
            merged.end = old.end;
            merged.text = format("%s%s", merged.text, old.text + covered);
        }
        merged.slip = old.slip;
        merged.group = old.group;
    }
    if (changes_anything(source, merged))
        APPEND(&result, merged);
    for (; i < patch.count; i++)
        APPEND(&result, patch.at[i]);
    return result;
}

/* The splices are added from last to first, so that none moves the place of another. */
Patch followed_by(Bytes source, Patch first, Patch then)
{
    Patch both = first;
    for (int i = then.count - 1; i >= 0; i--) {
        const Patch longer = with_splice(source, both, then.at[i]);
        if (both.at != first.at)
            free(both.at);
        both = longer;
    }
    return both;
}

Patch without_group(Patch patch, int group)
{
    Patch rest = {0};
    for (int i = 0; i < patch.count; i++)
        if (patch.at[i].group != group)
            APPEND(&rest, patch.at[i]);
    return rest;
}
