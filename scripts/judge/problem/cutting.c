#include "cutting.h"

#include "reading.h"

/* It goes through the old values, and writes the new ones. */
typedef struct {
    Fields fields;
    Values values;
    Cut cut;
    int next;
    const char **old_latest, **new_latest;
    int cut_field; /* the field whose latest value is the one that is cut, or NOWHERE */
    Layout layout;
} Cutter;

/* Which elements go, when a size falls. A size that only follows the cut loses the last ones. */
static bool is_dropped(const Cutter *cutter, Bound size, int64_t element, int64_t elements)
{
    const int64_t excess = elements - bound_as_integer(size, cutter->new_latest);
    const bool is_cut = size.field != NOWHERE && size.field == cutter->cut_field;
    const int64_t first = smaller(is_cut ? cutter->cut.first_dropped : elements, elements - excess);
    return element >= first && element < first + excess;
}

static const char *fitted_word(const Cutter *cutter, Field field, const char *word)
{
    const int64_t length = (int64_t)strlen(word);
    char *const kept = allocate((size_t)length);
    for (int64_t i = 0, count = 0; i < length; i++)
        if (!is_dropped(cutter, field.max, i, length))
            kept[count++] = word[i];
    return kept;
}

static const char *fitted_number(const Cutter *cutter, Field field, const char *number)
{
    const char *const min = value_of_bound(field.min, cutter->new_latest);
    const char *const max = value_of_bound(field.max, cutter->new_latest);
    if (is_less(number, min))
        return min;
    return is_less(max, number) ? max : number;
}

static void copy_value(Cutter *cutter, int at, bool is_kept)
{
    const Field field = cutter->fields.at[at];
    const int place = cutter->next++;
    cutter->values.fields[place] = at;
    cutter->old_latest[at] = cutter->values.texts.at[place];
    if (!is_kept)
        return;
    const char *const value =
        place == cutter->cut.place ? cutter->cut.text : cutter->old_latest[at];
    if (place == cutter->cut.place)
        cutter->cut_field = at;
    else if (at == cutter->cut_field)
        cutter->cut_field = NOWHERE;
    cutter->new_latest[at] = field.kind == WORD ? fitted_word(cutter, field, value)
                                                : fitted_number(cutter, field, value);
    lay_value(&cutter->layout, cutter->new_latest[at]);
}

static void copy_fields(Cutter *cutter, int first, int end, bool is_kept)
{
    for (int at = first; at < end; at = cutter->fields.at[at].end) {
        const Field field = cutter->fields.at[at];
        if (field.kind == GROUP) {
            const int64_t times = bound_as_integer(field.max, cutter->old_latest);
            for (int64_t i = 0; i < times; i++)
                copy_fields(cutter, at + 1, field.end,
                            is_kept && !is_dropped(cutter, field.max, i, times));
        } else if (field.kind != LINE_BREAK) {
            copy_value(cutter, at, is_kept);
        }
    }
}

/* The new values, on one line. */
static const char *copy_case(Fields fields, Values values, Cut cut)
{
    Cutter cutter = {fields, values, cut, .cut_field = NOWHERE};
    cutter.old_latest = allocate((size_t)fields.count * sizeof(char *));
    cutter.new_latest = allocate((size_t)fields.count * sizeof(char *));
    copy_fields(&cutter, 0, fields.count, true);
    return laid_out(&cutter.layout);
}

Values values_in(Fields fields, const char *text)
{
    const List texts = split(text, " \n");
    const Values values = {texts, allocate((size_t)texts.count * sizeof(int))};
    free((void *)copy_case(fields, values, (Cut){.place = NOWHERE}));
    return values;
}

const char *cut_case(Fields fields, Values values, Cut cut)
{
    const char *const line = copy_case(fields, values, cut);
    const Reading reading = read_cases(fields, 0, line);
    free((void *)line);
    return reading.error || reading.excess ? NULL : reading.cases.at[0];
}
