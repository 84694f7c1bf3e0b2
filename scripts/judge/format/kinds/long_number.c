/* NAME MIN MAX, where a bound may pass 64 bits. It is held as the word that spells it. */
#include "../../base/hash.h"
#include "../data/digits.h"
#include "../data/expression.h"
#include "kind.h"

static char *read_long_number(const Field *field, InputWord word, Value *value)
{
    /* The sign is set aside, so that plain_number has nothing to allocate. */
    const bool is_negative = word.at[0] == '-';
    char *const text = copy_of(word.at, word.length);
    if (is_negative)
        text[0] = '+';
    const char *const digits = plain_number(text);
    char *const number =
        digits ? format("%s%s", is_negative && digits[0] != '0' ? "-" : "", digits) : NULL;
    free(text);
    if (!number)
        return format("must be a whole number");
    char *const min = evaluate_exactly(field->min, value);
    char *const max = evaluate_exactly(field->max, value);
    const bool fits =
        min && max && compare_digits(min, number) <= 0 && compare_digits(number, max) <= 0;
    if (fits)
        add_spelling(value, field, (InputWord){number, strlen(number)});
    free(min);
    free(max);
    free(number);
    return fits ? NULL : describe_bounds(field, value, "");
}

const WordKind long_number_kind = {read_long_number, write_spelling};

bool is_plainly_spelt(const Value *value, const Field *long_number)
{
    enum { MINUS = 10 };
    const int64_t length = latest_head(value, long_number);
    const int64_t *const places = latest_heads(value, long_number + 1);
    const int64_t first = length > 1 && places[0] == MINUS;
    for (int64_t i = first; i < length; i++)
        if (places[i] == MINUS)
            return false;
    return length == 1 || (length > 1 && places[first] != 0);
}

static const char *held_between(const char *min, const char *max, const char *number)
{
    if (compare_digits(number, min) < 0)
        return min;
    return compare_digits(number, max) > 0 ? max : number;
}

/* One in four starts with zeros, so that shorter numbers come too. */
static char *random_between(uint64_t *state, const char *min, const char *max)
{
    char *const digits = calculate_digits(max, '-', min);
    const size_t length = strlen(digits);
    const size_t zeros = one_in(state, 4) ? random_up_to(state, length - 1) : 0;
    bool is_below = false;
    for (size_t i = 0; i < length; i++) {
        const uint64_t most = is_below ? 9 : (uint64_t)(digits[i] - '0');
        const uint64_t digit = i < zeros ? 0 : random_up_to(state, most);
        is_below |= digit < most;
        digits[i] = (char)('0' + digit);
    }
    char *const number = calculate_digits(min, '+', plain_number(digits));
    free(digits);
    return number;
}

static char *near_simplest(const char *min, const char *max, int64_t offset)
{
    if (is_beyond(offset))
        return format("%s", offset > 0 ? max : min);
    char *const step = digits_of(offset);
    char *const number = calculate_digits(held_between(min, max, "0"), '+', step);
    free(step);
    return number;
}

bool add_long_number(Value *value, const Field *field, int64_t offset, uint64_t *state)
{
    char *const min = evaluate_exactly(field->min, value);
    char *const max = evaluate_exactly(field->max, value);
    const bool has_room = min && max && compare_digits(min, max) <= 0;
    if (has_room) {
        char *const wanted =
            state ? random_between(state, min, max) : near_simplest(min, max, offset);
        const char *const number = held_between(min, max, wanted);
        add_spelling(value, field, (InputWord){number, strlen(number)});
        free(wanted);
    }
    free(min);
    free(max);
    return has_room;
}
