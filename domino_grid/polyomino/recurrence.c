#include "recurrence.h"
#include "memory.h"
#include "message.h"
#include "modular.h"
#include "sweep.h"

/* Far enough for the terms that MAX_EDGE_STATES can call for, and for any shape after them. */
enum { ENDLESS = 3 * MAX_EDGE_STATES };

static Sweep endless_sweep(Puzzle puzzle, bool is_wide, uint64_t modulus)
{
    puzzle.board = with_length(puzzle.board, is_wide, ENDLESS);
    puzzle.modulus = modulus;
    return start_sweep(cover_of(&puzzle, straight_order(&puzzle, is_wide), FOR_LENGTHS));
}

/* Adds the keys that the sweep has between two lines, and gives how many there are then. */
static size_t include_keys(Pile *seen, Sweep *sweep)
{
    const int words = sweep->cover.keys.words;
    for (const Chunk *chunk = *next_pile(sweep); chunk; chunk = chunk->next)
        for (const uint64_t *key = chunk->words; key < chunk->end; key += chunk->width)
            copy_words(add_state(seen, words), key, words);
    return tidy_pile(&sweep->merger, seen);
}

/* Each line applies the same matrix to the S states between two lines. So the errors of any
 * recurrence obey one of order S, and if S of them in a row are 0, all later ones are. S is known
 * once a line starts with no state that is new, after which none can come.
 * Fits terms until they are that many past the order. Gives no terms if S is too large. */
static Fit proven_fit(const Puzzle *puzzle, bool is_wide, uint64_t prime, uint64_t most_states)
{
    Sweep sweep = endless_sweep(*puzzle, is_wide, prime);
    const int64_t stride = sweep.cover.order.stride;
    Fit fit = start_fit(prime);
    Pile seen = NULL;
    size_t states = 0;
    bool has_new = true;
    bool is_in_reach = true;
    while (is_in_reach && (has_new || (size_t)fit.terms.size < states + (size_t)fit.q.size - 1)) {
        sweep.position_due = (int64_t)(states + (size_t)fit.q.size) * stride + stride;
        /* Within a line, a few times as many states occur as between two. */
        is_in_reach = sweep_to(&sweep, fit.terms.size * stride, 16 * (most_states + 16));
        if (has_new) {
            const size_t before = states;
            states = include_keys(&seen, &sweep);
            has_new = states > before;
            is_in_reach &= states <= most_states;
        }
        Count count = count_so_far(&sweep);
        fit_term(&fit, residue_of(&count.tilings, prime));
        release_number(&count.tilings);
    }
    if (!is_in_reach)
        fit.terms.size = 0;
    release_pile(&seen);
    end_sweep(&sweep);
    return fit;
}

static Recurrence blank_recurrence(int order, uint64_t modulus)
{
    return (Recurrence){order, allocate((size_t)order, sizeof(Number)),
                        allocate((size_t)order, sizeof(Number)), modulus};
}

void release_recurrence(Recurrence *recurrence)
{
    release_numbers(recurrence->coefficients, (size_t)recurrence->order);
    release_numbers(recurrence->terms, (size_t)recurrence->order);
}

static uint64_t coefficient_of(const Fit *fit, int i)
{
    return (fit->prime - fit->q.c[i + 1]) % fit->prime;
}

static Recurrence modulo_prime(const Puzzle *puzzle, bool is_wide, uint64_t most_states)
{
    Fit fit = proven_fit(puzzle, is_wide, puzzle->modulus, most_states);
    const Recurrence found = blank_recurrence(fit.terms.size > 0 ? fit.q.size - 1 : 0, fit.prime);
    for (int i = 0; i < found.order; i++) {
        found.coefficients[i] = number_of((int64_t)coefficient_of(&fit, i));
        found.terms[i] = number_of(fit.terms.c[i]);
    }
    release_fit(&fit);
    return found;
}

Recurrence find_recurrence(const Puzzle *puzzle, bool is_wide, uint64_t most_states)
{
    return modulo_prime(puzzle, is_wide, most_states);
}
