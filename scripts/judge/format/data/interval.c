#include "interval.h"

#include "../../base/hash.h"

bool is_beyond(int64_t number)
{
    return number == BEYOND || number <= -BEYOND;
}

int64_t capped_sum(int64_t a, int64_t b)
{
    if (is_beyond(a) || is_beyond(b))
        return is_beyond(a) ? a : b;
    if (b > 0)
        return a > BEYOND - b ? BEYOND : a + b;
    return a < -BEYOND - b ? -BEYOND : a + b;
}

int64_t capped_product(int64_t a, int64_t b)
{
    const bool is_short = imaxabs(a) <= INT32_MAX && imaxabs(b) <= INT32_MAX;
    if (is_short || b == 0 || imaxabs(a) <= BEYOND / imaxabs(b))
        return a * b;
    return (a < 0) == (b < 0) ? BEYOND : -BEYOND;
}

static int64_t capped_power(int64_t base, int64_t exponent)
{
    if (exponent == 0)
        return 1;
    const int64_t root = capped_power(base, exponent / 2);
    return capped_product(capped_product(root, root), exponent % 2 == 1 ? base : 1);
}

int64_t calculate_capped(int64_t a, char operation, int64_t b)
{
    if (a == UNDEFINED || b == UNDEFINED)
        return UNDEFINED;
    switch (operation) {
    case '+':
        return capped_sum(a, b);
    case '-':
        return capped_sum(a, -b);
    case '*':
        return capped_product(a, b);
    case '/':
        return b == 0 ? UNDEFINED : a / b;
    case '%':
        return b == 0 ? UNDEFINED : a % b;
    case '^':
        return b < 0 ? UNDEFINED : capped_power(a, b);
    case '<':
        return smaller(a, b);
    default:
        return larger(a, b);
    }
}

/* For an operation such as + or *, the least and greatest results come from the intervals' ends. */
static Interval over_corners(Interval a, char operation, Interval b)
{
    Interval hull = {BEYOND, -BEYOND};
    for (int corner = 0; corner < 4; corner++) {
        const int64_t result =
            calculate_capped(corner % 2 ? a.low : a.high, operation, corner / 2 ? b.low : b.high);
        hull = (Interval){smaller(hull.low, result), larger(hull.high, result)};
    }
    return hull.low == UNDEFINED ? (Interval){-BEYOND, BEYOND} : hull;
}

Interval calculate_interval(Interval a, char operation, Interval b)
{
    const int64_t a_most = larger(-a.low, a.high), b_most = larger(-b.low, b.high);
    if (a_most == BEYOND && b_most == BEYOND && (operation == '+' || operation == '-'))
        return (Interval){-BEYOND, BEYOND};
    const bool is_exact = a.low == a.high && b.low == b.high && a_most != BEYOND;
    if (is_exact)
        return over_corners(a, operation, b);
    if (operation == '%')
        return (Interval){a.low < 0 ? -b_most : 0, b_most};
    if (operation == '/' && (is_within(b, 0) || a_most == BEYOND))
        return (Interval){a.low < 0 || b.low < 0 ? -a_most : 0, a_most};
    if (operation != '^')
        return over_corners(a, operation, b);
    const Interval exponents = {larger(b.low, 0), larger(b.high, 0)};
    const int64_t most = capped_power(larger(a_most, 1), exponents.high);
    return a.low < 0 ? (Interval){-most, most} : over_corners(a, '^', exponents);
}

bool is_within(Interval interval, int64_t number)
{
    return interval.low <= number && number <= interval.high;
}

int64_t held_within(Interval interval, int64_t number)
{
    if (number > interval.high)
        number = interval.high;
    return number < interval.low ? interval.low : number;
}

int64_t square_root(int64_t number)
{
    int64_t below = 0;
    for (int64_t step = (int64_t)1 << 31; step > 0; step /= 2)
        if (capped_product(below + step, below + step) < number)
            below += step;
    return below + (number > 0);
}

int64_t count_within(Interval interval)
{
    if (interval.low > interval.high)
        return 0;
    return capped_sum(capped_sum(interval.high, -interval.low), 1);
}

int64_t midway(int64_t a, int64_t b)
{
    return a / 2 + b / 2 + (a % 2 + b % 2) / 2;
}

int64_t random_within(uint64_t *state, Interval interval)
{
    const uint64_t low = (uint64_t)interval.low;
    return (int64_t)(low + random_up_to(state, (uint64_t)interval.high - low));
}

int64_t *numbers_below(int64_t count, uint64_t *state, bool is_shuffled)
{
    int64_t *const numbers = allocate((size_t)count * sizeof *numbers);
    for (int64_t i = 0; i < count; i++) {
        const int64_t place = is_shuffled ? random_within(state, (Interval){0, i}) : i;
        numbers[i] = numbers[place];
        numbers[place] = i;
    }
    return numbers;
}
