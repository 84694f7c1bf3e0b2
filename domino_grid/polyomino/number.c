#include "number.h"
#include "memory.h"

static void lengthen(Number *number, size_t size)
{
    number->digits = reserve(number->digits, size, sizeof(int32_t));
    for (; number->size < size; number->size++)
        number->digits[number->size] = 0;
}

static void trim(Number *number)
{
    while (number->size > 0 && number->digits[number->size - 1] == 0)
        number->size--;
}

bool is_negative(const Number *number)
{
    return number->size > 0 && number->digits[number->size - 1] < 0;
}

/* While a sum is made, its digits may have either sign. The highest that is not 0 outweighs all
 * the others, so the rest take its sign, by borrowing. */
static void settle_signs(Number *number)
{
    trim(number);
    const int32_t sign = is_negative(number) ? -1 : 1;
    int32_t borrowed = 0;
    for (size_t i = 0; i < number->size; i++) {
        const int32_t digit = sign * number->digits[i] - borrowed;
        borrowed = digit < 0;
        number->digits[i] = sign * (digit + borrowed * DIGIT_BASE);
    }
    trim(number);
}

/* Adds a value at one digit, and carries for as long as it takes. There has to be room. */
static void add_at(int32_t *digit, int64_t value)
{
    for (; value != 0; digit++) {
        value += *digit;
        *digit = (int32_t)(value % DIGIT_BASE);
        value /= DIGIT_BASE;
    }
}

Number number_of(int64_t value)
{
    Number number = {0};
    lengthen(&number, 3);
    add_at(number.digits, value);
    trim(&number);
    return number;
}

Number number_from_count(const uint64_t *digits, int size)
{
    Number number = {0};
    lengthen(&number, 2 * (size_t)size + 1);
    for (int i = 0; i < size; i++)
        add_at(&number.digits[2 * i], (int64_t)digits[i]);
    trim(&number);
    return number;
}

void release_number(Number *number)
{
    release(number->digits);
    *number = (Number){0};
}

void release_numbers(Number *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        release_number(&numbers[i]);
    release(numbers);
}

/* Nine products of two digits fit in 64 bits. So up to eight digits of a go at once, and each
 * column of their products is carried once. */
void add_product(Number *sum, const Number *a, const Number *b)
{
    enum { AT_ONCE = 8 };
    if (a->size > b->size) {
        add_product(sum, b, a);
        return;
    }
    if (a->size == 0)
        return;
    lengthen(sum, (size_t)larger(sum->size, a->size + b->size) + 1);
    for (size_t first = 0; first < a->size; first += AT_ONCE) {
        const size_t end = (size_t)smaller(first + AT_ONCE, a->size);
        int64_t carry = 0;
        for (size_t column = first; column + 1 < end + b->size; column++) {
            const size_t from = column < first + b->size ? first : column + 1 - b->size;
            const size_t to = (size_t)smaller(end, column + 1);
            int64_t value = sum->digits[column];
            for (size_t i = from; i < to; i++)
                value += (int64_t)a->digits[i] * b->digits[column - i];
            value += carry;
            sum->digits[column] = (int32_t)(value % DIGIT_BASE);
            carry = value / DIGIT_BASE;
        }
        add_at(&sum->digits[end + b->size - 1], carry);
    }
    settle_signs(sum);
}

void add_multiple(Number *sum, const Number *term, int64_t factor)
{
    Number other = number_of(factor);
    add_product(sum, term, &other);
    release_number(&other);
}

void multiply(Number *number, int64_t factor)
{
    Number product = {0};
    add_multiple(&product, number, factor);
    release_number(number);
    *number = product;
}

uint64_t residue_of(const Number *number, uint64_t modulus)
{
    const int32_t sign = is_negative(number) ? -1 : 1;
    uint64_t rest = 0;
    for (size_t i = number->size; i > 0; i--)
        rest = (rest * DIGIT_BASE + (uint64_t)(sign * number->digits[i - 1])) % modulus;
    return sign < 0 ? (modulus - rest) % modulus : rest;
}

void reduce(Number *number, uint64_t modulus)
{
    if (modulus == 0)
        return;
    const uint64_t rest = residue_of(number, modulus);
    release_number(number);
    *number = number_of((int64_t)rest);
}

void divide(Number *number, int32_t divisor)
{
    int64_t rest = 0;
    for (size_t i = number->size; i > 0; i--) {
        rest = rest * DIGIT_BASE + number->digits[i - 1];
        number->digits[i - 1] = (int32_t)(rest / divisor);
        rest %= divisor;
    }
    trim(number);
}
