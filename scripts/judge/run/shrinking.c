/* The moves are tried again and again, until none gives a simpler input that still fails.
 * Then the same is done with finer cuts, which would have been wasted on a large input. */
#include "shrinking.h"

#include "../base/hash.h"
#include "../base/process.h"

static const int64_t finenesses[] = {8, 64};

typedef struct {
    ShrinkState shrinker; /* first, so that a pointer to it is a pointer to the whole */
    const Format *format;
    int64_t deadline;
    TryInput *try_input;
    void *context;
    Set tried;
    int successes;
} ShrinkLoop;

/* Gives the text's value if it is legal, simpler, and still fails; or else NULL. */
static Value *attempt(ShrinkLoop *loop, Bytes text)
{
    const uint64_t hash = hash_bytes(0, text);
    Value *const value = is_in(&loop->tried, hash) ? NULL : legal_value(loop->format, text.at);
    Attempt outcome = DOES_NOT_FAIL;
    if (value && is_simpler(value, loop->shrinker.best)) {
        put_in(&loop->tried, hash);
        outcome = loop->try_input(text, loop->context);
    }
    loop->shrinker.is_stopped = outcome == STOP_SHRINKING;
    if (outcome == STILL_FAILS)
        return value;
    free_value(value);
    return NULL;
}

static bool offer(ShrinkState *shrinker, Value *candidate)
{
    ShrinkLoop *const loop = (ShrinkLoop *)shrinker;
    const bool is_promising = candidate && is_simpler(candidate, shrinker->best);
    shrinker->is_stopped |= is_promising && now() > loop->deadline;
    const bool is_wanted = is_promising && !shrinker->is_stopped;
    const Bytes text = is_wanted ? write_value(loop->format, candidate) : (Bytes){0};
    free_value(candidate);
    Value *const failing = is_wanted ? attempt(loop, text) : NULL;
    free(text.at);
    if (!failing)
        return false;
    free_value(shrinker->best);
    shrinker->best = failing;
    loop->successes++;
    return true;
}

bool shrink(const Format *format, Value *failing, Scope scope, int64_t deadline,
            TryInput *try_input, void *context)
{
    ShrinkLoop loop = {{failing, .offer = offer}, format, deadline, try_input, .context = context};
    drop_whole_cases(&loop.shrinker);
    for (int i = 0; i < LENGTH(finenesses) && scope == ANY_MOVE; i++) {
        loop.shrinker.parts = finenesses[i];
        do {
            loop.successes = 0;
            offer_moves(&loop.shrinker);
        } while (loop.successes > 0);
    }
    free_value(loop.shrinker.best);
    free(loop.tried.slots);
    return !loop.shrinker.is_stopped;
}
