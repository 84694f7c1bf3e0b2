#include "traits.h"

#include "../base/files.h"
#include <strings.h>

enum { LONGEST_ANSWER = 1 << 20 };

static bool differs_in_case(const char *expected, const char *got)
{
    return strcasecmp(expected, got) == 0;
}

/* What a number's last digit is worth: 0.01 for 3.14. */
static double last_place(const char *number)
{
    const char *const point = strchr(number, '.'), *const exponent = strpbrk(number, "eE");
    const long decimals = point ? (long)strspn(point + 1, "0123456789") : 0;
    return strtod(format("1e%ld", (exponent ? strtol(exponent + 1, NULL, 10) : 0) - decimals),
                  NULL);
}

static bool is_rounded(const char *expected, const char *got)
{
    if (!is_decimal(expected) || !is_decimal(got) || last_place(got) <= last_place(expected))
        return false;
    const double error = strtod(expected, NULL) - strtod(got, NULL);
    return (error < 0 ? -error : error) <= 0.5001 * last_place(got);
}

/* Whether the output differs from a decimal answer only in the last digits, as 3.142 for 3.141. */
static bool is_near(const char *expected, const char *got)
{
    if (!is_decimal(expected) || !is_decimal(got) || !strchr(expected, '.'))
        return false;
    const double wanted = strtod(expected, NULL), difference = wanted - strtod(got, NULL);
    const double error = difference < 0 ? -difference : difference;
    const double size = wanted < 0 ? -wanted : wanted, scale = size > 1 ? size : 1;
    return error <= 0.5001 * last_place(expected) || error <= 1e-6 * scale ||
           (error <= 10 * last_place(expected) && error <= 1e-3 * scale);
}

static uint64_t modulo_2_64(const char *number)
{
    uint64_t value = 0;
    for (const char *digit = number + (number[0] == '-'); *digit; digit++)
        value = 10 * value + (uint64_t)(*digit - '0');
    return number[0] == '-' ? -value : value;
}

/* Whether the output is what a signed type of that many bits would keep of the answer. */
static bool is_wrapped(const char *expected, const char *got, int bits)
{
    if (!plain_number(expected))
        return false;
    const uint64_t kept = modulo_2_64(plain_number(expected));
    const int64_t wrapped = bits == 32 ? (int32_t)(uint32_t)kept : (int64_t)kept;
    return equal(got, format("%" PRId64, wrapped)) && !equal(got, plain_number(expected));
}

static bool is_wrapped_in_32(const char *expected, const char *got)
{
    return is_wrapped(expected, got, 32);
}

static bool is_wrapped_in_64(const char *expected, const char *got)
{
    return is_wrapped(expected, got, 64);
}

/* The first trait, such as "rounded", that holds for every wrong word. */
static Trait trait_of_words(List expected, List got, Comparison comparison)
{
    static const struct {
        const char *name;
        bool (*holds)(const char *, const char *);
    } traits[] = {{"case", differs_in_case},
                  {"rounded", is_rounded},
                  {"near", is_near},
                  {"wrapped-32", is_wrapped_in_32},
                  {"wrapped-64", is_wrapped_in_64}};
    for (int kind = 0; kind < LENGTH(traits) && expected.count == got.count; kind++) {
        int first_wrong = NOWHERE;
        bool holds = true;
        for (int i = 0; i < expected.count && holds; i++) {
            if (compare(bytes_of(expected.at[i]), bytes_of(got.at[i]), comparison).line == 0)
                continue;
            first_wrong = first_wrong == NOWHERE ? i : first_wrong;
            holds = traits[kind].holds(expected.at[i], got.at[i]);
        }
        if (holds && first_wrong != NOWHERE)
            return (Trait){traits[kind].name, expected.at[first_wrong], got.at[first_wrong]};
    }
    return (Trait){"", "", ""};
}

static int alphabetically(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* "reordered" if the lines are the same in another order. With only two kinds of line, such as YES
 * and NO, that can be chance, so it is called "swapped". */
static const char *trait_of_order(List expected, List got)
{
    if (expected.count != got.count || expected.count < 2 ||
        equal(joined(expected, "\n"), joined(got, "\n")))
        return "";
    qsort((void *)expected.at, (size_t)expected.count, sizeof(char *), alphabetically);
    qsort((void *)got.at, (size_t)got.count, sizeof(char *), alphabetically);
    int kinds = 1;
    for (int i = 0; i < expected.count; i++) {
        if (!equal(expected.at[i], got.at[i]))
            return "";
        kinds += i > 0 && !equal(expected.at[i], expected.at[i - 1]);
    }
    return kinds > 2 ? "reordered" : "swapped";
}

static bool is_doubled(List expected, List got)
{
    for (int i = 0; i < got.count && got.count == 2 * expected.count; i++)
        if (!equal(got.at[i], expected.at[i / 2]))
            return false;
    return got.count == 2 * expected.count && got.count > 0;
}

static bool starts_with_lines(Bytes text, Bytes start)
{
    return start.size > 0 && start.size <= text.size &&
           memcmp(text.at, start.at, start.size) == 0 &&
           (text.size == start.size || text.at[start.size] == '\n');
}

static Trait trait_of_wrong_answer(Bytes answer, Bytes output, Comparison comparison)
{
    const List words = split(answer.at, " \t\n"), printed_words = split(output.at, " \t\n");
    const List lines = split(answer.at, "\n"), printed_lines = split(output.at, "\n");
    Trait trait = trait_of_words(words, printed_words, comparison);
    if (is_doubled(lines, printed_lines))
        trait.name = "doubled";
    else if (starts_with_lines(answer, output))
        trait.name = "cut-short";
    else if (!*trait.name)
        trait.name = trait_of_order(lines, printed_lines);
    free_items(lines);
    free_items(printed_lines);
    return trait;
}

/* Where a checker decides, the stored answer is only one of many. */
Trait trait_of(const Problem *problem, Result result)
{
    Trait trait = {"", "", ""};
    if (result.verdict == AC || !result.input.answer || problem->checker ||
        size_of_file(result.input.answer) > LONGEST_ANSWER)
        return trait;
    Bytes answer = read_bytes(result.input.answer);
    const Bytes output = read_bytes(result.output);
    tidy(&answer);
    if (result.verdict == WA && output.size < 3 * LONGEST_ANSWER)
        trait =
            trait_of_wrong_answer(answer, output, grading_for(problem, result.input).comparison);
    else if ((result.verdict == TLE || result.verdict == OLE) && output.size > answer.size &&
             starts_with_lines(output, answer))
        trait.name = "goes-on";
    free(answer.at);
    free(output.at);
    return trait;
}
