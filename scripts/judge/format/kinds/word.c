/* NAME [LETTERS] MIN MAX. */
#include "../data/expression.h"
#include "kind.h"

static char *read_word(const Field *field, InputWord word, Value *value)
{
    const Interval lengths = bounds_of(field, value);
    const bool is_spelt = add_spelling(value, field, word);
    if (!is_spelt)
        return format("may hold only [%s]", field->letters);
    if (!is_within(lengths, (int64_t)word.length))
        return describe_bounds(field, value, " letters long");
    return NULL;
}

const WordKind word_kind = {read_word, write_spelling};

const char *expand_ranges(const Format *whole, const char *letters)
{
    char *const all = allocate('~');
    for (const char *c = letters; *c; c++) {
        const bool is_range = c[1] == '-' && c[2];
        const char last = c[is_range ? 2 : 0];
        if (last < c[0])
            refuse_fields(whole, format("the range %.3s in [%s] runs backwards", c, letters));
        for (char letter = c[0]; letter <= last; letter++)
            if (!strchr(all, letter))
                all[strlen(all)] = letter;
        c += is_range ? 2 : 0;
    }
    return all;
}
