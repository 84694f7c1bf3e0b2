/* {count[.]<=50}: how often those letters come in a word, or in all the words of a group. Its keys
 * are the words that can hold one of the letters. */
#include "../../base/hash.h"
#include "../data/expression.h"
#include "../kinds/kind.h"
#include "comparison.h"
#include "promise.h"

/* Sets the keys, and has the sizes sampled large enough to hold the letters that must come. */
static void attach_count(Format *format, Promise *promise)
{
    const Field *const outer = promise->field;
    const bool must_come = !(promise->relation & LESS);
    const Expression *room = whole_constant(0);
    List alphabets = {0};
    promise->letters = expand_ranges(format, promise->letters);
    promise->keys = (Fields){allocate((size_t)(outer->end - outer) * sizeof(void *)), 0};
    for (const Field *word = outer; word < outer->end; word++) {
        if (word->kind != WORD || !strpbrk(word->letters, promise->letters))
            continue;
        promise->keys.at[promise->keys.count] = word;
        promise->keys.count++;
        add(&alphabets, word->letters);
        format->at[word->id + 1].needs_all_values |= must_come;
        const Expression *length = whole_constant(1);
        for (const Field *list = word; list != outer->parent; list = list->parent)
            length = is_list(list) ? operation_on(length, '*', count_of(list)) : length;
        room = operation_on(room, '+', length);
    }
    if (strspn(promise->letters, joined(alphabets, "")) < strlen(promise->letters))
        refuse_promise(format, promise, "should follow a word with those letters, or its group");
    if (must_come)
        add_constraint(format, outer,
                       (Condition){room, promise->relation | MORE, promise->limit, promise->text,
                                   .sum = NOWHERE});
}

/* How many heads a field has in the latest `outer`, which holds it. */
static int64_t count_in_latest(const Value *value, const Field *field, const Field *outer)
{
    if (field == outer)
        return 1;
    const Column *const parents = column_of(value, field->parent);
    int64_t count = 0;
    for (int64_t i = parents->count - count_in_latest(value, field->parent, outer);
         i < parents->count; i++)
        if (is_taken(field, parents->at[i]))
            count += rounds_of(field->parent, parents->at[i]);
    return count;
}

/* All the letters of the promise's words, as one text. The caller frees it. */
static Bytes letters_of(const Promise *promise, const Value *value)
{
    Bytes text = {0};
    for (int key = 0; key < promise->keys.count; key++) {
        const Field *const word = promise->keys.at[key];
        const Column *const column = column_of(value, word + 1);
        const int64_t count = count_in_latest(value, word + 1, promise->field);
        text.at = resized(text.at, text.size + (size_t)count + 1);
        if (count > 0)
            text.size += write_spelling(word, count, column->at + column->count - count,
                                        text.at + text.size);
    }
    return text;
}

/* Puts such a text back. A word keeps its old letter where it cannot hold the new one. */
static void set_letters(const Promise *promise, Value *value, const char *text)
{
    for (int key = 0; key < promise->keys.count; key++) {
        const Field *const word = promise->keys.at[key];
        const Column *const column = column_of(value, word + 1);
        for (int64_t i = column->count - count_in_latest(value, word + 1, promise->field);
             i < column->count; i++, text++)
            if (strchr(word->letters, *text))
                column->at[i] = strchr(word->letters, *text) - word->letters;
    }
}

static int64_t count_among(Bytes text, const char *letters)
{
    int64_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += strchr(letters, text.at[i]) != NULL;
    return count;
}

static Violation check_count(const Promise *promise, const Value *value)
{
    const Bytes text = letters_of(promise, value);
    const int64_t count = count_among(text, promise->letters);
    free(text.at);
    if (outcome_of(count, evaluate(promise->limit, value)) & promise->relation)
        return (Violation){0};
    return (Violation){format("[%s] comes %" PRId64 " times", promise->letters, count), 0};
}

/* The letters that can be put in or taken out without breaking a count: those that no promise here
 * names, or else those that this one does not. The caller frees them. */
static char *spare_letters(const Promise *promise)
{
    enum { BY_OTHER = 1, BY_THIS = 2 };
    char named['~' + 1] = {0};
    for (const Field *field = promise->field; field < promise->field->end; field++)
        for (int i = 0; i < field->promises.count; i++)
            for (const char *c = field->promises.at[i].letters; c && *c; c++)
                named[(int)*c] |= strchr(promise->letters, *c) ? BY_THIS : BY_OTHER;
    char *const spares = allocate(sizeof named);
    for (int worst = 0; worst < BY_THIS && !*spares; worst++)
        for (const char *c = promise->keys.at[0]->letters; *c; c++)
            if (named[(int)*c] == worst)
                spares[strlen(spares)] = *c;
    return spares;
}

/* Each counted letter becomes a copy of a spare one nearby, so a maze keeps its share of walls. */
static void erase_letters(const Promise *promise, Bytes text, const char *spares, InputSpec spec,
                          uint64_t *state)
{
    const char fallback = spares[spec.style == HIGHEST ? strlen(spares) - 1 : 0];
    for (size_t i = 0; i < text.size; i++) {
        if (!strchr(promise->letters, text.at[i]))
            continue;
        const char earlier = text.at[i - random_up_to(state, (uint64_t)smaller((int64_t)i, 8))];
        text.at[i] = (char)(strchr(spares, earlier) ? earlier : fallback);
    }
}

/* The cells of a grid, down one strip of columns and then the next, so that any run of them is a
 * compact block. The caller frees them. */
static int64_t *cells_by_strips(int64_t count, int64_t width, int64_t strip)
{
    int64_t *const cells = allocate((size_t)count * sizeof *cells);
    int64_t listed = 0;
    for (int64_t left = 0; left < width; left += strip) {
        for (int64_t first = left; first < count; first += width) {
            const int64_t end = smaller(first + smaller(strip, width - left), count);
            for (int64_t cell = first; cell < end; cell++, listed++)
                cells[listed] = cell;
        }
    }
    return cells;
}

/* Puts in so many counted letters, scattered or in one block. In a tidy input the block is a square
 * in the first corner; a second promise takes the last corner, as far away as it can be. */
static void place_letters(const Promise *promise, Bytes text, const char *spares, int64_t width,
                          int64_t wanted, InputSpec spec, uint64_t *state)
{
    const int64_t count = (int64_t)text.size, side = square_root(wanted);
    const bool is_tidy = spec.is_tidy;
    const int64_t strip = is_tidy ? side : random_within(state, (Interval){1, 2 * side});
    const int64_t start = is_tidy ? 0 : random_within(state, (Interval){0, count - 1});
    const bool is_backwards = (promise - promise->field->promises.at) % 2 == 1;
    int64_t *const cells = is_tidy || !one_in(state, 3) ? cells_by_strips(count, width, strip)
                                                        : numbers_below(count, state, true);
    /* The second lap may fill holes, and overwrite what other promises count. */
    for (int64_t i = 0; i < 2 * count && wanted > 0; i++) {
        const int64_t step = (start + i) % count;
        char *const letter = &text.at[cells[is_backwards ? count - 1 - step : step]];
        const bool is_hole = spec.style == MIXED && one_in(state, 8);
        if (i < count ? strchr(spares, *letter) && !is_hole : !strchr(promise->letters, *letter)) {
            *letter = promise->letters[random_up_to(state, strlen(promise->letters) - 1)];
            wanted--;
        }
    }
    free(cells);
}

/* A count that is out of bounds most often becomes the bound that it passed, or nearly. */
static void finish_count(const Promise *promise, Value *value, InputSpec spec, uint64_t *state)
{
    const Bytes text = letters_of(promise, value);
    char *const spares = spare_letters(promise);
    Interval counts = allowed_by(promise->relation, evaluate(promise->limit, value));
    counts = (Interval){larger(counts.low, 0), smaller(counts.high, (int64_t)text.size)};
    const int64_t count = count_among(text, promise->letters);
    if (!is_within(counts, count) && counts.low <= counts.high && *spares) {
        int64_t wanted = held_within(counts, count);
        if (!spec.is_tidy && one_in(state, 2))
            wanted = held_within(counts, wanted + random_within(state, (Interval){-3, 3}));
        else if (!spec.is_tidy)
            wanted = random_within(state, counts);
        const int64_t rows = count_in_latest(value, promise->keys.at[0], promise->field);
        const int64_t width = larger((int64_t)text.size / larger(rows, 1), 1);
        erase_letters(promise, text, spares, spec, state);
        if (wanted > 0)
            place_letters(promise, text, spares, width, wanted, spec, state);
        set_letters(promise, value, text.at);
    }
    free(spares);
    free(text.at);
}

static void repair_count(const Promise *promise, Value *value)
{
    uint64_t state = 0;
    finish_count(promise, value, (InputSpec){.is_tidy = true}, &state);
}

const PromiseKind count_promise = {
    "^count\\[[!-~]+][<>=!]", "count[.]<=50",        attach_count, check_count,
    .finish = finish_count,   .repair = repair_count};
