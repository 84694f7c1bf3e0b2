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
