#include "smaller.h"

#include "../base/hash.h"
#include "../base/terminal.h"
#include "../problem/cutting.h"

/* Counting the work makes a second run end at the same place. The clock is for slow programs. */
enum { MOST_WORK = 20000000, WORK_PER_TRY = 10000, MOST_SECONDS = 10 };

/* A long list is cut only coarsely, and its values are left alone. */
enum { MOST_PARTS = 32, MOST_VALUES = 200 };

typedef struct {
    const Submission *submission;
    Fields fields;
    Failure failure;
    int number; /* of the case */
    Values values;
    Set tried;
    int64_t work, deadline;
    int successes;
} Shrinker;

static bool is_spent(const Shrinker *shrinker)
{
    return shrinker->work > MOST_WORK || now() > shrinker->deadline;
}

/* Makes the cut if the input still fails the same way. */
static bool try_cut(Shrinker *shrinker, Cut cut)
{
    const char *const text =
        is_spent(shrinker) ? NULL : cut_case(shrinker->fields, shrinker->values, cut);
    if (!text || is_in(&shrinker->tried, hash_text(0, text)))
        return false;
    put_in(&shrinker->tried, hash_text(0, text));
    shrinker->work += WORK_PER_TRY + (int64_t)strlen(text);
    List cases = {0};
    add_all(&cases, shrinker->failure.cases);
    cases.at[shrinker->number] = text;
    const Result result = run_cases(shrinker->submission, cases);
    if (!fails_alike(result, shrinker->failure.result))
        return false;
    shrinker->failure.result = result;
    shrinker->failure.cases = cases;
    shrinker->values = values_in(shrinker->fields, text);
    shrinker->successes++;
    return true;
}

static int64_t number_at(const Shrinker *shrinker, int place)
{
    return strtoll(shrinker->values.texts.at[place], NULL, 10);
}

static bool try_number(Shrinker *shrinker, int place, int64_t number, int64_t first_dropped)
{
    return try_cut(shrinker, (Cut){place, format("%" PRId64, number), first_dropped});
}

/* Drops ever shorter spans of the elements that a size counts, the later ones first. */
static void drop_elements(Shrinker *shrinker, int place)
{
    int64_t span = number_at(shrinker, place);
    for (; span > 0 && number_at(shrinker, place) / span <= MOST_PARTS; span /= 2)
        for (int64_t end = number_at(shrinker, place); end >= span; end -= span)
            try_number(shrinker, place, number_at(shrinker, place) - span, end - span);
}

/* The same for a word's letters. Then each that is left tries to be the first of the alphabet. */
static void shrink_word(Shrinker *shrinker, int place, char first_letter)
{
    int span = (int)strlen(shrinker->values.texts.at[place]);
    for (; span > 0; span /= 2) {
        const int length = (int)strlen(shrinker->values.texts.at[place]);
        for (int end = length; end >= span && length / span <= MOST_PARTS; end -= span) {
            const char *const word = shrinker->values.texts.at[place];
            try_cut(shrinker, (Cut){place, format("%.*s%s", end - span, word, word + end), 0});
        }
    }
    for (int i = 0; i < MOST_VALUES && shrinker->values.texts.at[place][i]; i++) {
        char *const word = format("%s", shrinker->values.texts.at[place]);
        word[i] = first_letter;
        try_cut(shrinker, (Cut){place, word, 0});
    }
}

/* Tries the few nearest to 0, and then halves the gap between the value and one that passes. */
static void lower_value(Shrinker *shrinker, int place)
{
    enum { NEAREST = 3 };
    const int64_t sign = number_at(shrinker, place) < 0 ? -1 : 1;
    int64_t passing = 0;
    for (; passing < NEAREST && passing < sign * larger(number_at(shrinker, place), -INT64_MAX);
         passing++)
        try_number(shrinker, place, sign * passing, 0);
    passing = sign * (NEAREST - 1);
    for (;;) {
        const int64_t value = number_at(shrinker, place), middle = value - (value - passing) / 2;
        if (sign * (value - passing) < 2)
            return;
        try_number(shrinker, place, middle, 0);
        if (number_at(shrinker, place) == value)
            passing = middle;
    }
}

static void shrink_once(Shrinker *shrinker)
{
    for (int place = 0; place < shrinker->values.texts.count && !is_spent(shrinker); place++)
        if (shrinker->fields.at[shrinker->values.fields[place]].is_size)
            drop_elements(shrinker, place);
    for (int place = 0; place < shrinker->values.texts.count; place++) {
        const Field field = shrinker->fields.at[shrinker->values.fields[place]];
        if (shrinker->values.texts.count > MOST_VALUES)
            return;
        if (field.kind == WORD)
            shrink_word(shrinker, place, field.letters[0]);
        else if (!field.is_size)
            lower_value(shrinker, place);
    }
}

Failure with_smaller_case(const Submission *submission, Failure failure, int number)
{
    const Fields fields = submission->problem->terms.fields;
    Shrinker shrinker = {submission, fields, failure, number,
                         .deadline = now() + MOST_SECONDS * SECOND};
    shrinker.values = values_in(fields, failure.cases.at[number]);
    put_in(&shrinker.tried, hash_text(0, failure.cases.at[number]));
    progress("shrinking the input");
    do {
        shrinker.successes = 0;
        shrink_once(&shrinker);
    } while (shrinker.successes > 0);
    return shrinker.failure;
}
