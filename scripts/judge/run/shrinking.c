/* Every pass is run in turn, again and again, until none gives a simpler input that still fails.
 * Then the same is done with finer cuts, which would have been wasted on a large input. */
#include "shrinking.h"

#include "../base/hash.h"
#include "../base/process.h"
#include "../format/data/value.h"
#include "../format/reading.h"
#include "../format/shrinking/moves.h"

/* Those that gain the most for an attempt come first. */
static ShrinkingPass *const passes[] = {
    drop_spans,   flatten_spans, close_value_gaps, shorten_names, join_neighbours,
    lower_values, sort_lists,    exchange_labels,  lower_pairs,
};

static const int64_t finenesses[] = {8, 64};

typedef struct {
    Descent descent; /* first, so that a pointer to it is a pointer to the whole */
    const Format *format;
    int64_t deadline;
    TryInput *try_input;
    void *context;
    Set tried;
    int successes;
} Shrinker;

/* Gives the text's value if it is legal, simpler, and still fails; or else NULL. */
static Value *attempt(Shrinker *shrinker, Bytes text)
{
    const uint64_t hash = hash_bytes(0, text);
    Value *const value =
        is_in(&shrinker->tried, hash) ? NULL : legal_value(shrinker->format, text.at);
    Attempt outcome = DOES_NOT_FAIL;
    if (value && is_simpler(value, shrinker->descent.best)) {
        put_in(&shrinker->tried, hash);
        outcome = shrinker->try_input(text, shrinker->context);
    }
    shrinker->descent.is_stopped = outcome == STOP_SHRINKING;
    if (outcome == STILL_FAILS)
        return value;
    free_value(value);
    return NULL;
}

static bool offer(Descent *descent, Value *candidate)
{
    Shrinker *const shrinker = (Shrinker *)descent;
    const bool is_promising = candidate && is_simpler(candidate, descent->best);
    descent->is_stopped |= is_promising && now() > shrinker->deadline;
    const bool is_wanted = is_promising && !descent->is_stopped;
    const Bytes text = is_wanted ? write_value(shrinker->format, candidate) : (Bytes){0};
    free_value(candidate);
    Value *const failing = is_wanted ? attempt(shrinker, text) : NULL;
    free(text.at);
    if (!failing)
        return false;
    free_value(descent->best);
    descent->best = failing;
    shrinker->successes++;
    return true;
}

static void run_passes(Shrinker *shrinker)
{
    do {
        shrinker->successes = 0;
        for (int i = 0; i < LENGTH(passes) && !shrinker->descent.is_stopped; i++)
            passes[i](&shrinker->descent);
    } while (shrinker->successes > 0);
}

bool shrink(const Format *format, Value *failing, Scope scope, int64_t deadline,
            TryInput *try_input, void *context)
{
    Shrinker shrinker = {
        {failing, .offer = offer}, format, deadline, try_input, .context = context};
    drop_whole_cases(&shrinker.descent);
    for (int i = 0; i < LENGTH(finenesses) && scope == ANY_MOVE; i++) {
        shrinker.descent.parts = finenesses[i];
        run_passes(&shrinker);
    }
    free_value(shrinker.descent.best);
    free(shrinker.tried.slots);
    return !shrinker.descent.is_stopped;
}
