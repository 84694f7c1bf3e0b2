/* NAME MIN MAX, within 64 bits. With decimals, the head counts units of the last place. */
#include "../data/expression.h"
#include "kind.h"

/* Capped, or UNDEFINED if it is no number or has too many decimals. */
static int64_t units_in(InputWord word, int decimals)
{
    const bool has_sign = word.at[0] == '-' || word.at[0] == '+';
    int64_t units = 0;
    size_t digits = 0;
    const char *point = NULL;
    for (const char *c = word.at + has_sign; c < word.at + word.length; c++) {
        if (*c == '.' && !point && decimals > 0) {
            point = c;
            continue;
        }
        if (*c < '0' || *c > '9')
            return UNDEFINED;
        const int digit = *c - '0';
        const bool is_safe = units < BEYOND / 10;
        units = is_safe ? 10 * units + digit : capped_sum(capped_product(units, 10), digit);
        digits++;
    }
    const int64_t given = point ? word.at + word.length - point - 1 : 0;
    if (digits == 0 || given > decimals)
        return UNDEFINED;
    for (int64_t i = given; i < decimals; i++)
        units = capped_product(units, 10);
    return word.at[0] == '-' ? -units : units;
}

static char *read_number(const Field *field, InputWord word, Value *value)
{
    const int64_t head = units_in(word, field->decimals);
    if (head == UNDEFINED && field->decimals > 0)
        return format("must be a number with at most %d after its point", field->decimals);
    if (head == UNDEFINED)
        return format("must be a whole number");
    if (!is_within(bounds_of(field, value), head))
        return describe_bounds(field, value, "");
    add_head(value, field, head);
    return NULL;
}

static size_t write_number(const Field *field, int64_t head, const int64_t *letters, char *to)
{
    (void)letters;
    char text[24];
    char *start = text + sizeof text;
    int64_t rest = imaxabs(head);
    for (int place = 0; rest > 0 || place <= field->decimals; place++) {
        if (place > 0 && place == field->decimals)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (head < 0)
        *--start = '-';
    const size_t length = (size_t)(text + sizeof text - start);
    memcpy(to, start, length);
    return length;
}

const WordKind number_kind = {read_number, write_number};
