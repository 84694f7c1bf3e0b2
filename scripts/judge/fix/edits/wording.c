#include "wording.h"

#include "alignment.h"
#include <ctype.h>

enum { MOST_MISMATCHES = 8, MOST_PLACES = 4, CONTEXT = 20, LONGEST_WORDING = 80 };

/* A place in a string scores 1 for each character that fits the output, and these for a format such
 * as %d or for the string's end. */
enum { FORMAT_FIT = 3, EDGE_FIT = 1 };

#define FORMAT "(%[-+ #0-9.*]*[hlL]*[a-zA-Z]|\\{[^{}]*\\})"
#define NOT_PRINTED " scanf sscanf scanf_s fopen freopen open system split strcmp require "

/* A mismatch with the output on either side of it, all spelt as in a string. */
typedef struct {
    const char *left, *wrong, *right, *after;
} Rewording;

typedef struct {
    Splice splice;
    int fit;
} Candidate;

int decimals_in(const char *answer)
{
    const Range number = find_pattern(answer, "[0-9]\\.[0-9]+");
    return number.start == NOWHERE ? 0 : number.end - number.start - 2;
}

static const char *escaped(const char *text, int start, int end)
{
    text = replaced(format("%.*s", end - start, text + start), "\\", "\\\\");
    return replaced(replaced(replaced(text, "\n", "\\n"), "\t", "\\t"), "\"", "\\\"");
}

static const char *letters_of(const char *text)
{
    return lower_case(joined(split(text, " \t\n!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"), ""));
}

/* Whether two texts differ only in letter case, punctuation, and at most a third of their
 * letters. */
static bool is_respelling(const char *wrong, const char *right)
{
    const char *const a = letters_of(wrong), *const b = letters_of(right);
    const int a_length = (int)strlen(a), b_length = (int)strlen(b);
    const int shorter = (int)smaller(a_length, b_length);
    int shared = 0;
    while (shared < shorter && a[shared] == b[shared])
        shared++;
    for (int i = 1; shared < shorter && a[a_length - i] == b[b_length - i]; i++)
        shared++;
    return 3 * shared >= 2 * larger(a_length, b_length);
}

static bool is_label(const char *text, List answers)
{
    for (int i = 0; i < answers.count; i++)
        if (!strstr(answers.at[i], text))
            return false;
    return first_match(answers, "[0-9]") && !equal(answers.at[0], answers.at[answers.count - 1]);
}

/* A minus sign before a number is part of the answer. */
static bool is_wording(Mismatch mismatch, const char *got, const char *expected, List answers)
{
    const char *const wrong =
        format("%.*s", mismatch.got.end - mismatch.got.start, got + mismatch.got.start);
    const char *const right = format("%.*s", mismatch.expected.end - mismatch.expected.start,
                                     expected + mismatch.expected.start);
    const bool has_sign =
        matches(right, "-$") && isdigit((unsigned char)expected[mismatch.expected.end]);
    if (has_sign || matches(right, "[0-9]") || strlen(right) > LONGEST_WORDING)
        return false;
    return !*letters_of(right) || is_respelling(wrong, right) || is_label(right, answers);
}

static int fit_before(const char *body, int place, const char *left)
{
    int fit = 0;
    const int length = (int)strlen(left);
    while (fit < place && fit < length && body[place - 1 - fit] == left[length - 1 - fit])
        fit++;
    if (fit == place)
        return fit + EDGE_FIT;
    const bool is_value = fit < length && matches(format("%.*s", place - fit, body), FORMAT "$");
    return is_value ? fit + FORMAT_FIT : fit - 1;
}

static int fit_after(const char *rest, const char *after)
{
    int fit = 0;
    while (rest[fit] && rest[fit] == after[fit])
        fit++;
    if (!rest[fit])
        return fit + EDGE_FIT;
    return after[fit] && matches(rest + fit, "^" FORMAT) ? fit + FORMAT_FIT : fit - 1;
}

/* How far it is to the next place where a string can be cut: not in a word, an escape or a format.
 */
static int step_in(const char *rest)
{
    return (int)larger(find_pattern(rest, "^(" FORMAT "|\\\\.|[A-Za-z]+)").end, 1);
}

/* Keeps the best few candidates, in order. */
static void add_candidate(Candidate best[MOST_PLACES], Candidate place)
{
    for (int i = 0; i < MOST_PLACES; i++) {
        if (place.fit > best[i].fit) {
            const Candidate worse = best[i];
            best[i] = place;
            place = worse;
        }
    }
}

static void add_candidates_in(Candidate best[MOST_PLACES], const Token *string, Rewording rewording)
{
    const int length = string->end - string->start - 2, wrong = (int)strlen(rewording.wrong);
    const char *const body = copy_of(string->text + 1, (size_t)length);
    const bool would_be_empty = length == wrong && !*rewording.right;
    for (int i = 0; i <= length && !would_be_empty; i += step_in(body + i)) {
        if (!starts_with(body + i, rewording.wrong))
            continue;
        const int start = string->start + 1 + i;
        add_candidate(best, (Candidate){{start, start + wrong, .text = rewording.right},
                                        wrong + fit_before(body, i, rewording.left) +
                                            fit_after(body + i + wrong, rewording.after)});
    }
}

static bool may_be_printed(const Code *code, int at)
{
    enum { LONGEST_STRING = 300 };
    const Token *const token = token_at(code, at);
    return token->kind == STRING && strchr("\"'`", token->text[0]) &&
           token->end - token->start < LONGEST_STRING &&
           !is_among(token_at(code, at - 1), " == != case ") &&
           !is_among(token_at(code, at - 2), NOT_PRINTED) &&
           !is_among(token_at(code, at - 4), NOT_PRINTED);
}

/* The first patch mends every mismatch, each at its best place. The second does so at all the
 * places that are as good, since several branches may print the same words. */
Patches wording_patches(const Code *code, const char *got, const char *expected, List answers)
{
    Patches patches = {0};
    APPEND(&patches, (Patch){0});
    APPEND(&patches, (Patch){0});
    const Mismatches mismatches = find_mismatches(got, expected);
    for (int i = 0; i < mismatches.count && i < MOST_MISMATCHES; i++) {
        if (!is_wording(mismatches.at[i], got, expected, answers))
            continue;
        const Range wrong = mismatches.at[i].got, right = mismatches.at[i].expected;
        const Rewording rewording = {
            escaped(got, (int)larger(wrong.start - CONTEXT, 0), wrong.start),
            escaped(got, wrong.start, wrong.end), escaped(expected, right.start, right.end),
            escaped(format("%.*s\n", CONTEXT, got + wrong.end), 0, CONTEXT)};
        Candidate best[MOST_PLACES] = {0};
        for (int at = 0; at < code->tokens.count; at++)
            if (may_be_printed(code, at))
                add_candidates_in(best, token_at(code, at), rewording);
        for (int j = 0; j < MOST_PLACES && best[j].fit > 0; j++) {
            Patch patch = {0};
            best[j].splice.group = patches.count;
            join_patch(&patch, (Patch){&best[j].splice, 1});
            APPEND(&patches, patch);
            if (j == 0)
                join_patch(&patches.at[0], patch);
            if (best[j].fit == best[0].fit)
                join_patch(&patches.at[1], patch);
        }
    }
    return patches;
}
