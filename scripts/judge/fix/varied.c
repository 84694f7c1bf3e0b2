#include "varied.h"

#include "../base/files.h"
#include "../base/hash.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include <ctype.h>

enum { WANTED = 60, MOST_TRIES = 200, LARGEST_INPUT = 2000, MOST_FAILURES = 8 };

#define WHOLE_NUMBER_WORD "^-?(0|[1-9][0-9]{0,8})$"

/* The least and the greatest whole number in the stored inputs. Varied ones stay between them. */
typedef struct {
    int64_t least, most;
} Extremes;

static Extremes extremes_of(List texts)
{
    Extremes extremes = {INT64_MAX, INT64_MIN};
    const List words = split(joined(texts, " "), " \t\n");
    for (int i = 0; i < words.count; i++) {
        if (matches(words.at[i], WHOLE_NUMBER_WORD)) {
            extremes.least = smaller(extremes.least, strtol(words.at[i], NULL, 10));
            extremes.most = larger(extremes.most, strtol(words.at[i], NULL, 10));
        }
    }
    return extremes;
}

/* Whether a number could be how many words or lines follow it, or how long the next word is. */
static bool may_be_count(int64_t value, const char *rest)
{
    const List words = split(rest, " \t\n"), lines = split(rest + strcspn(rest, "\n"), "\n");
    if (words.count == 0)
        return false;
    const bool fits_next_line = lines.count > 0 && split(lines.at[0], " \t").count == value;
    const bool fits_word =
        isalpha((unsigned char)words.at[0][0]) && (int64_t)strlen(words.at[0]) == value;
    return words.count == value || lines.count == value || fits_next_line || fits_word;
}

/* A number moves by up to 3, or by up to its own size. */
static const char *varied_number(const char *word, Extremes extremes, uint64_t *seed)
{
    const int64_t value = strtol(word, NULL, 10);
    const int64_t reach = one_in(seed, 2) ? 3 : llabs(value) + 3;
    const int64_t least = larger(value - reach, extremes.least),
                  most = smaller(value + reach, extremes.most);
    return format("%" PRId64, least + (int64_t)random_up_to(seed, (uint64_t)(most - least)));
}

/* One letter or digit becomes a copy of another, so the word keeps its length and its alphabet. */
static const char *varied_word(const char *word, uint64_t *seed)
{
    char *const varied = copy_of(word, strlen(word));
    const size_t to = random_up_to(seed, strlen(word) - 1),
                 from = random_up_to(seed, strlen(word) - 1);
    const unsigned char old = (unsigned char)word[to], new = (unsigned char)word[from];
    if ((isalpha(old) && isalpha(new)) || (isdigit(old) && isdigit(new) && new != '0'))
        varied[to] = word[from];
    return varied;
}

/* A last 0 or -1 may mark the end, and is kept. */
static const char *varied_text(const char *text, Extremes extremes, uint64_t *seed)
{
    List parts = {0};
    for (int count = 0; *text; count++) {
        const size_t spaces = strspn(text, " \t\n"), length = strcspn(text + spaces, " \t\n");
        const char *word = copy_of(text + spaces, length);
        add(&parts, copy_of(text, spaces));
        text += spaces + length;
        const bool is_number = matches(word, WHOLE_NUMBER_WORD);
        const bool ends_list =
            count > 0 && matches(word, "^(0|-1)$") && matches(text, "^[ \t\n]*$");
        const bool is_kept = length == 0 || ends_list || one_in(seed, 3) ||
                             (is_number && may_be_count(strtol(word, NULL, 10), text));
        if (!is_kept)
            word = is_number ? varied_number(word, extremes, seed) : varied_word(word, seed);
        add(&parts, word);
    }
    return joined(parts, "");
}

Inputs vary_inputs(const Problem *problem, Inputs stored)
{
    List texts = {0};
    Set seen = {0};
    for (int i = 0; i < stored.count; i++) {
        if (size_of_file(stored.at[i].path) < LARGEST_INPUT) {
            add(&texts, read_text(stored.at[i].path));
            put_in(&seen, hash_text(0, texts.at[texts.count - 1]));
        }
    }
    const Extremes extremes = extremes_of(texts);
    Inputs varied = {0};
    uint64_t seed = 1;
    int failures = 0;
    for (int i = 0;
         i < MOST_TRIES && texts.count > 0 && varied.count < WANTED && failures < MOST_FAILURES;
         i++) {
        const char *const text = varied_text(texts.at[i % texts.count], extremes, &seed);
        if (is_in(&seen, hash_text(0, text)))
            continue;
        put_in(&seen, hash_text(0, text));
        Input input = new_input(problem, "varied", bytes_of(text));
        if (objection_to(problem, input))
            continue;
        input.answer = answer_if_able(problem, input.path, (List){0});
        if (input.answer)
            APPEND(&varied, input);
        else
            failures++;
    }
    return varied;
}
