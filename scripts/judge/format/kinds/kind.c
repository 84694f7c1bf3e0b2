#include "kind.h"

#include "../data/expression.h"

static const WordKind *const kinds[] = {
    [NUMBER] = &number_kind,
    [LONG_NUMBER] = &long_number_kind,
    [WORD] = &word_kind,
    [LITERAL] = &literal_kind,
};

const WordKind *kind_of_field(const Field *field)
{
    return kinds[field->kind];
}

/* With its decimal point. The caller frees it. NULL if it is undefined. */
static char *shown_bound(const Expression *bound, const Value *value)
{
    char *const digits = evaluate_exactly(bound, value);
    if (!digits || bound->decimals == 0)
        return digits;
    const int sign = digits[0] == '-', length = (int)strlen(digits) - sign;
    const int whole = (int)larger(length - bound->decimals, 0);
    char *const shown =
        format("%.*s%s.%.*s%s", sign + whole, digits, whole == 0 ? "0" : "",
               bound->decimals - (length - whole), "000000000000000000", digits + sign + whole);
    free(digits);
    return shown;
}

char *describe_bounds(const Field *field, const Value *value, const char *unit)
{
    char *const min = shown_bound(field->min, value), *const max = shown_bound(field->max, value);
    char *const demand = min && max ? format("must be %s..%s%s", min, max, unit)
                                    : format("has a bound that divides by zero or is undefined");
    free(min);
    free(max);
    return demand;
}

bool add_spelling(Value *value, const Field *field, InputWord word)
{
    for (size_t i = 0; i < word.length; i++) {
        const char *const letter = strchr(field->letters, word.at[i]);
        if (!letter) {
            column_of(value, field + 1)->count -= (int64_t)i;
            return false;
        }
        add_head(value, field + 1, letter - field->letters);
    }
    add_head(value, field, (int64_t)word.length);
    return true;
}

size_t write_spelling(const Field *field, int64_t length, const int64_t *letters, char *to)
{
    for (int64_t i = 0; i < length; i++)
        to[i] = field->letters[letters[i]];
    return (size_t)length;
}
