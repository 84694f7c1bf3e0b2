#include "digits.h"

static bool is_negative(const char *number)
{
    return number[0] == '-';
}

static const char *magnitude(const char *number)
{
    return number + is_negative(number);
}

int compare_digits(const char *a, const char *b)
{
    if (is_negative(a) != is_negative(b))
        return is_negative(a) ? -1 : 1;
    const size_t a_length = strlen(a), b_length = strlen(b);
    const int64_t order = a_length == b_length ? strcmp(a, b) : (int64_t)(a_length - b_length);
    const int sign = (order > 0) - (order < 0);
    return is_negative(a) ? -sign : sign;
}

/* Adds a multiple of a number to a row of places, which has the units first. */
static void add_multiple(int *places, const char *number, int times)
{
    const size_t length = strlen(number);
    for (size_t i = 0; i < length && times != 0; i++)
        places[i] += times * (number[length - 1 - i] - '0');
}

/* Does the carries, and returns the places as digits. Their total must not be below 0. It frees the
 * places. */
static char *from_places(int *places, size_t count, bool has_minus)
{
    size_t length = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        const int digit = (places[i] % 10 + 10) % 10;
        places[i + 1] += (places[i] - digit) / 10;
        places[i] = digit;
        if (digit != 0)
            length = i + 1;
    }
    char *const number = allocate(length + 1);
    number[0] = length == 0 ? '0' : '-';
    for (size_t i = 0; i < length; i++)
        number[has_minus + i] = (char)('0' + places[length - 1 - i]);
    free(places);
    return number;
}

static char *sum_of(const char *a, const char *b, bool subtracts)
{
    const bool b_is_negative = is_negative(b) != subtracts;
    const bool a_is_larger = compare_digits(magnitude(a), magnitude(b)) >= 0;
    const bool has_minus = a_is_larger ? is_negative(a) : b_is_negative;
    const size_t count = strlen(a) + strlen(b) + 1;
    int *const places = allocate(count * sizeof *places);
    add_multiple(places, magnitude(a), is_negative(a) == has_minus ? 1 : -1);
    add_multiple(places, magnitude(b), b_is_negative == has_minus ? 1 : -1);
    return from_places(places, count, has_minus);
}

static char *product_of(const char *a, const char *b)
{
    const size_t length = strlen(magnitude(b)), count = strlen(a) + length + 1;
    if (strlen(magnitude(a)) + length - 1 > MOST_DIGITS)
        return NULL;
    int *const places = allocate(count * sizeof *places);
    for (size_t i = 0; i < length; i++)
        add_multiple(places + i, magnitude(a), magnitude(b)[length - 1 - i] - '0');
    return from_places(places, count, is_negative(a) != is_negative(b));
}

/* Frees a number, and gives the one that takes its place. */
static char *instead_of(char *old, char *number)
{
    free(old);
    return number;
}

/* Long division. As in C, the quotient is rounded toward 0. */
static char *divide(const char *a, const char *b, bool wants_remainder)
{
    const size_t length = strlen(magnitude(a));
    if (equal(b, "0") || length > MOST_DIGITS)
        return NULL;
    int *const places = allocate((length + 1) * sizeof *places);
    char *rest = digits_of(0);
    for (size_t i = 0; i < length; i++) {
        rest = instead_of(rest, format("%s%c", equal(rest, "0") ? "" : rest, magnitude(a)[i]));
        for (; compare_digits(rest, magnitude(b)) >= 0; places[length - 1 - i]++)
            rest = instead_of(rest, sum_of(rest, magnitude(b), true));
    }
    char *const quotient = from_places(places, length + 1, is_negative(a) != is_negative(b));
    if (!wants_remainder)
        return instead_of(rest, quotient);
    free(quotient);
    return instead_of(rest, sum_of("0", rest, is_negative(a)));
}

static char *power_of(const char *base, int64_t exponent)
{
    if (exponent <= 0)
        return exponent == 0 ? digits_of(1) : NULL;
    char *power = power_of(base, exponent / 2);
    if (power)
        power = instead_of(power, product_of(power, power));
    if (power && exponent % 2 == 1)
        power = instead_of(power, product_of(power, base));
    return power;
}

char *calculate_digits(const char *a, char operation, const char *b)
{
    switch (operation) {
    case '+':
    case '-':
        return sum_of(a, b, operation == '-');
    case '*':
        return product_of(a, b);
    case '/':
    case '%':
        return divide(a, b, operation == '%');
    case '^':
        return power_of(a, from_digits(b));
    default:
        return format("%s", (compare_digits(a, b) < 0) == (operation == '<') ? a : b);
    }
}

char *digits_of(int64_t number)
{
    return format("%" PRId64, number);
}

int64_t from_digits(const char *digits)
{
    return larger(strtoll(digits, NULL, 10), -INT64_MAX);
}
