/* The reference gives each count modulo four primes, and Garner's method puts those together. */
#include "counts.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/programs/reference.h"
#include <limits.h>

enum { PRIMES = 4, LIMB = 1000000000 };
static const int64_t primes[PRIMES] = {67108859, 67108837, 67108819, 67108777}; /* below 2^26 */

static List answers_modulo(const Problem *problem, const char *input, int64_t modulus)
{
    const char *const answers =
        answer_if_able(problem, input, list_of(format("%" PRId64, modulus), NULL));
    return read_lines(answers ? answers : "", 0, INT_MAX);
}

/* By Fermat's little theorem. */
static int64_t inverse(int64_t value, int64_t prime)
{
    int64_t power = 1;
    for (int64_t exponent = prime - 2; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            power = power * value % prime;
        value = value * value % prime;
    }
    return power;
}

/* The number d[0] + primes[0] (d[1] + primes[1] (d[2] + ...)), worked in limbs of nine digits. */
static const char *in_decimal(const int64_t digits[PRIMES])
{
    int64_t limbs[PRIMES] = {0};
    for (int i = PRIMES - 1; i >= 0; i--) {
        int64_t carry = digits[i];
        for (int j = 0; j < PRIMES; j++) {
            carry += limbs[j] * primes[i];
            limbs[j] = carry % LIMB;
            carry /= LIMB;
        }
    }
    const char *text = format("%09" PRId64 "%09" PRId64 "%09" PRId64 "%09" PRId64, limbs[3],
                              limbs[2], limbs[1], limbs[0]);
    while (text[0] == '0' && text[1] != '\0')
        text++;
    return text;
}

static const char *count_from(const List residues[PRIMES], int row)
{
    int64_t digits[PRIMES];
    for (int i = 0; i < PRIMES; i++) {
        const int64_t prime = primes[i];
        digits[i] = strtoll(residues[i].at[row], NULL, 10) % prime;
        for (int j = 0; j < i; j++)
            digits[i] = (digits[i] - digits[j] % prime + prime) * inverse(primes[j], prime) % prime;
    }
    return in_decimal(digits);
}

static List give_up(const Problem *problem, const char *fault)
{
    warn(format("%s %s, so the findings that need the true counts are left out",
                problem->contents.references.at[0], fault));
    return (List){0};
}

List true_counts(const Problem *problem, List cases)
{
    const char *const text = replaced(input_with_cases(&problem->settings, cases), " / ", "\n");
    const char *const input = new_input(problem, "counted", bytes_of(text)).path;
    if (first_match(answers_modulo(problem, input, 2), "[^01]|.."))
        return give_up(problem, "ignores its argument, the modulus");
    List residues[PRIMES];
    for (int i = 0; i < PRIMES; i++) {
        residues[i] = answers_modulo(problem, input, primes[i]);
        if (residues[i].count != cases.count)
            return give_up(problem, "does not answer any number of cases");
    }
    List counts = {0};
    for (int row = 0; row < cases.count; row++)
        add(&counts, count_from(residues, row));
    return counts;
}
