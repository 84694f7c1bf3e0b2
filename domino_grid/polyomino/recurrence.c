#include "recurrence.h"
#include "memory.h"
#include "message.h"
#include "modular.h"
#include "sweep.h"

#ifndef PRIMES_BELOW
#define PRIMES_BELOW INT32_MAX /* the tests make it small, so that rare primes are common */
#endif

/* Far enough for the terms that MAX_EDGE_STATES can call for, and for any shape after them. */
enum { ENDLESS = 3 * MAX_EDGE_STATES };

static Sweep endless_sweep(Puzzle puzzle, bool is_wide, uint64_t modulus)
{
    puzzle.board = with_length(puzzle.board, is_wide, ENDLESS);
    puzzle.modulus = modulus;
    return start_sweep(cover_of(&puzzle, straight_order(&puzzle, is_wide), FOR_LENGTHS), NULL);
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
    sweep.large_from = bytes_held() + MEMORY_LIMIT / 4;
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

/* ---- Over the whole numbers: a guess from several primes, and then its proof. ---- */

static Number *first_terms(const Puzzle *puzzle, bool is_wide, uint64_t modulus, int count)
{
    Sweep sweep = endless_sweep(*puzzle, is_wide, modulus);
    const int64_t stride = sweep.cover.order.stride;
    Number *const terms = allocate((size_t)count, sizeof(Number));
    sweep.position_due = count * stride;
    sweep.large_from = UNLIMITED;
    for (int n = 0; n < count; n++) {
        sweep_to(&sweep, n * stride, UNLIMITED);
        terms[n] = count_so_far(&sweep).tilings;
    }
    end_sweep(&sweep);
    return terms;
}

/* From twice as many exact terms as the order. It takes one prime after another, until one changes
 * no coefficient. A rare prime gives another order, and is left out. */
static Recurrence guess_recurrence(const Number *terms, int order, uint64_t prime,
                                   size_t most_primes)
{
    const Recurrence guess = blank_recurrence(order, 0);
    Number product = number_of(1);
    bool has_changed = true;
    for (size_t used = 0; has_changed && used < most_primes; used++) {
        Fit fit = start_fit(prime);
        for (int n = 0; n < 2 * order; n++)
            fit_term(&fit, residue_of(&terms[n], prime));
        if (fit.q.size - 1 == order) {
            has_changed = false;
            for (int i = 0; i < order; i++)
                has_changed |=
                    lift(&guess.coefficients[i], &product, coefficient_of(&fit, i), prime);
            multiply(&product, (int64_t)prime);
        }
        release_fit(&fit);
        show_progress((size_t)order * (size_t)order, (double)used / (double)most_primes,
                      "the recurrence");
        prime = prime_below(prime);
    }
    for (int i = 0; i < order; i++)
        add_multiple(&guess.terms[i], &terms[i], 1);
    release_number(&product);
    return guess;
}

Number next_term(const Recurrence *recurrence, const Number *terms, int n)
{
    Number term = {0};
    for (int i = 0; i < recurrence->order; i++)
        add_product(&term, &recurrence->coefficients[i], &terms[n - 1 - i]);
    reduce(&term, recurrence->modulus);
    return term;
}

static bool holds_for(const Recurrence *recurrence, const Number *terms, int count)
{
    bool holds = true;
    for (int n = recurrence->order; n < count && holds; n++) {
        Number error = next_term(recurrence, terms, n);
        add_multiple(&error, &terms[n], -1);
        holds = error.size == 0;
        release_number(&error);
        show_progress((size_t)recurrence->order * terms[n].size, (double)n / count, "the proof");
    }
    return holds;
}

/* The guess is checked on as many terms as proved the prime's recurrence, which proves it too. None
 * is shorter, or it would hold modulo that prime. Gives none if the prime was a rare one. */
static Recurrence lifted(const Puzzle *puzzle, bool is_wide, const Fit *fit, int attempt)
{
    const uint64_t modulus = puzzle->modulus;
    const int order = fit->q.size - 1;
    const int count = (int)larger((uint64_t)fit->terms.size, 2 * (uint64_t)order);
    const int exact_count = modulus == 0 ? count : 2 * order;
    Number *const exact = first_terms(puzzle, is_wide, 0, exact_count);
    const size_t most_primes = (size_t)attempt * ((size_t)order + exact[2 * order - 1].size + 1);
    Recurrence found = guess_recurrence(exact, order, fit->prime, most_primes);
    found.modulus = modulus;
    for (int i = 0; i < order; i++) {
        reduce(&found.coefficients[i], modulus);
        reduce(&found.terms[i], modulus);
    }
    Number *const residues = modulus == 0 ? NULL : first_terms(puzzle, is_wide, modulus, count);
    if (!holds_for(&found, residues ? residues : exact, count)) {
        release_recurrence(&found);
        found = (Recurrence){0};
    }
    release_numbers(exact, (size_t)exact_count);
    release_numbers(residues, residues ? (size_t)count : 0);
    return found;
}

Recurrence find_recurrence(const Puzzle *puzzle, bool is_wide, uint64_t most_states)
{
    if (is_prime(puzzle->modulus))
        return modulo_prime(puzzle, is_wide, most_states);
    Recurrence found = {0};
    uint64_t prime = PRIMES_BELOW;
    bool is_in_reach = true;
    for (int attempt = 1; found.order == 0 && is_in_reach; attempt++) {
        prime = prime_below(prime);
        Fit fit = proven_fit(puzzle, is_wide, prime, most_states);
        is_in_reach = fit.terms.size > 0;
        if (is_in_reach)
            found = lifted(puzzle, is_wide, &fit, attempt);
        release_fit(&fit);
    }
    return found;
}
