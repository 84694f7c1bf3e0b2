#include "key.h"
#include "memory.h"

static void add_word(KeyPlan *plan, uint64_t cells)
{
    plan->word = reserve(plan->word, (size_t)plan->words + 1, sizeof(KeyWord));
    plan->word[plan->words] = (KeyWord){.cells = cells};
    plan->words++;
}

/* `taken` counts the bits of the key that are given out. A tally lies within one word. */
static Tally add_tally(KeyPlan *plan, int *taken, uint64_t limit, bool is_exact)
{
    const int bits = bit_length(limit);
    const int width = limit == 1 ? 1 : bits + 1;
    if (*taken + width > 64 * plan->words) {
        *taken = 64 * plan->words;
        add_word(plan, 0);
    }
    const Tally tally = {*taken / 64, *taken % 64, limit};
    KeyWord *const word = &plan->word[tally.word];
    word->start |= (low_bits(bits) - limit) << tally.shift;
    if (is_exact)
        word->exact |= low_bits(bits) << tally.shift;
    if (limit != 1) {
        word->counters |= low_bits(width) << tally.shift;
        word->guards |= bit(tally.shift + bits);
    }
    *taken += width;
    return tally;
}

/* The tally of spare cells only prunes: it ends a state as soon as the exact pieces lack room. */
KeyPlan plan_keys(const Puzzle *puzzle, int profile_bits)
{
    const Tally no_tally = {.limit = UNLIMITED};
    const Pieces *const pieces = puzzle->pieces;
    const Survey survey = survey_of(puzzle);
    KeyPlan plan = {.spare = no_tally, .gaps = no_tally};
    do
        add_word(&plan, low_bits(profile_bits - 64 * plan.words));
    while (64 * plan.words < profile_bits);
    int taken = profile_bits;
    plan.copies = allocate((size_t)pieces->count, sizeof(Tally));
    for (int i = 0; i < pieces->count; i++) {
        const Limit limit = pieces->list[i].limit;
        plan.copies[i] = no_tally;
        if (limit.least > 0 || limit.most < survey.area / (uint64_t)pieces->list[i].size)
            plan.copies[i] = add_tally(&plan, &taken, limit.most, limit.least > 0);
    }
    if (survey.free_unit > 0 && survey.exact_area > 0 && survey.exact_area <= survey.area)
        plan.spare = add_tally(&plan, &taken, survey.area - survey.exact_area, false);
    if (puzzle->gaps > 0) {
        taken = 64 * plan.words;
        plan.gaps = add_tally(&plan, &taken, puzzle->gaps, !puzzle->seeks_fewest);
    }
    return plan;
}

void release_key_plan(KeyPlan *plan)
{
    release(plan->word);
    release(plan->copies);
}

void write_first_key(const KeyPlan *plan, uint64_t *key)
{
    for (int w = 0; w < plan->words; w++)
        key[w] = plan->word[w].start;
}

static uint64_t field_in(const uint64_t *words, Tally tally)
{
    return words[tally.word] >> tally.shift & low_bits(bit_length(tally.limit));
}

bool add_to_tally(uint64_t *change, Tally tally, uint64_t amount)
{
    if (tally.limit == UNLIMITED)
        return true;
    if (field_in(change, tally) + amount > tally.limit)
        return false;
    change[tally.word] += amount << tally.shift;
    return true;
}

uint64_t tally_in(const KeyPlan *plan, const uint64_t *key, Tally tally)
{
    if (tally.limit == UNLIMITED)
        return 0;
    const uint64_t counted = key[tally.word] - plan->word[tally.word].start;
    return counted >> tally.shift & low_bits(bit_length(tally.limit));
}

/* From the last word to the first, each hands its lowest cells down to the one before. */
void change_key(const KeyPlan *plan, const uint64_t *key, const uint64_t *change, int distance,
                uint64_t *result)
{
    uint64_t handed_down = 0;
    for (int w = plan->words - 1; w >= 0; w--) {
        const uint64_t word = key[w] + change[w];
        const uint64_t cells = word & plan->word[w].cells;
        result[w] = (word - cells) | cells >> distance | handed_down;
        handed_down = cells << (64 - distance);
    }
}

bool is_complete(const KeyPlan *plan, const uint64_t *key)
{
    for (int w = 0; w < plan->words; w++)
        if ((key[w] & plan->word[w].cells) || (~key[w] & plan->word[w].exact))
            return false;
    return true;
}
