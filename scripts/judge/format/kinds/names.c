#include "names.h"

#include "../../base/hash.h"
#include "../data/expression.h"

/* A word that may be longer than this is taken for a text, and not for a name. */
enum { LONGEST_NAME = 100 };

bool is_like_name(const Field *field)
{
    return field->kind == WORD && field->is_size && field->max->kind == CONSTANT &&
           field->range.high <= LONGEST_NAME && field->constraints.count == 0;
}

int64_t count_shared_names(const Format *format, InputSpec spec, uint64_t favourites)
{
    bool has_list = false;
    for (const Field *field = format->at; field < format->at->end; field++)
        has_list |= is_like_name(field) && is_in_list(format, field);
    const bool has_shape = spec.style != SPREAD && spec.style != MIXED && spec.style != FEW;
    if (!has_list || has_shape || favourites % 2 == 0)
        return 0;
    return 2 + (int64_t)(favourites / 2 % (uint64_t)(spec.cap + 1));
}

int64_t count_names(const Value *value, const Field *word)
{
    const int64_t longest = foresee(word->max, value, word->parent).high;
    return calculate_capped(count_within(word[1].range), '^', smaller(larger(longest, 0), 64));
}

static int64_t choose_length(Interval lengths, InputSpec spec, uint64_t state)
{
    if (spec.sizing == UP_TO_CAP || spec.sizing == NEAR_CAP)
        lengths.high = held_within(lengths, spec.cap / 2);
    return spec.style == HIGHEST ? lengths.high : random_within(&state, lengths);
}

static int64_t count_digits(const Field *word, int64_t number)
{
    const int64_t base = count_within(word[1].range);
    int64_t digits = 1;
    for (int64_t rest = number / base; rest > 0 && digits <= LONGEST_NAME; rest /= base)
        digits++;
    return digits;
}

/* Spells the number's digits in the word's alphabet, lowest first. A state shifts each letter by a
 * random amount. Different numbers still give different names of one length. */
static void spell(Value *value, const Field *word, int64_t number, int64_t length, uint64_t *state)
{
    const int64_t base = count_within(word[1].range);
    add_head(value, word, length);
    for (int64_t i = 0; i < length; i++) {
        const int64_t turn = state ? random_within(state, word[1].range) : 0;
        add_head(value, word + 1, (number + turn) % base);
        number /= base;
    }
}

bool add_name(Value *value, const Field *word, int64_t number, InputSpec spec, uint64_t favourites)
{
    Interval lengths = defined_bounds(word, value);
    lengths.high = smaller(lengths.high, larger(lengths.low, LONGEST_NAME));
    lengths.low = larger(lengths.low, count_digits(word, number));
    if (lengths.low > smaller(lengths.high, FULL_ROOM))
        return false;
    spell(value, word, number, choose_length(lengths, spec, hash_number(favourites, number)),
          &favourites);
    return true;
}

void add_plain_name(Value *value, const Field *word, int64_t number)
{
    spell(value, word, number, larger(word->range.low, count_digits(word, number)), NULL);
}

void hash_last_words(const Value *value, const Field *word, int64_t count, int64_t *to, int stride)
{
    const Column *const lengths = column_of(value, word);
    const Column *const letters = column_of(value, word + 1);
    int64_t end = letters->count;
    for (int64_t i = count - 1; i >= 0; i--) {
        const int64_t start = end - lengths->at[lengths->count - count + i];
        uint64_t hash = 0;
        for (int64_t place = start; place < end; place++)
            hash = hash_number(hash, word->letters[letters->at[place]]);
        to[i * stride] = (int64_t)(hash / 2);
        end = start;
    }
}
