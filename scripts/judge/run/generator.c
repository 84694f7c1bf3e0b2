#include "generator.h"

#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "../problem/programs/validating.h"

enum { SEVERAL_SEEDS = 10 };

static const char *path_of(const Problem *problem)
{
    return problem->contents.generator;
}

static Call call_with(const Problem *problem, int seed)
{
    return (Call){.arguments = list_of(format("%d", seed), NULL),
                  .output = new_path(problem->places->scratch)};
}

Inputs run_generator(const Problem *problem, int first_seed, int count)
{
    Call *const calls = allocate((size_t)count * sizeof *calls);
    for (int i = 0; i < count; i++)
        calls[i] = call_with(problem, first_seed + i);
    call_all(problem->generator, calls, count, true);
    Inputs inputs = {0};
    for (int i = 0; i < count; i++) {
        const int seed = first_seed + i;
        if (!succeeded(calls[i].run))
            blame(problem->generator, calls[i], format("with the seed %d", seed));
        const char *const misfit =
            is_blank(calls[i].output) ? NULL : misfit_of(problem, calls[i].output);
        if (misfit)
            die(format("the problem's %s, with the seed %d, breaks %s: %s", path_of(problem), seed,
                       problem->settings.format_origin, misfit));
        const Input input = {format("seed-%d", seed), calls[i].output, .origin = GENERATED,
                             .seed = seed, .is_optional = true};
        APPEND(&inputs, input);
    }
    free(calls);
    return inputs;
}

uint64_t hash_of_seed(const Problem *problem, int seed)
{
    return hash_file(call_one(problem->generator, call_with(problem, seed)).output);
}

void need_output(const Problem *problem, Yield yield)
{
    if (!yield.has_printed && yield.seeds >= SEVERAL_SEEDS)
        die(format("the problem's %s printed nothing; it has to print one input to stdout, and not "
                   "write a file",
                   path_of(problem)));
}

static const char *how_to_seed(const Problem *problem)
{
    const Language *const language = program_of(problem->generator)->source.language;
    const char *const advice = "It is run as gen SEED, so seed it with its first argument";
    return language && language->seeding ? format("%s: %s", advice, language->seeding) : advice;
}

List check_seeding(const Problem *problem, Yield yield, bool must_be_fixed)
{
    bool is_repeatable = true;
    for (int i = 0; i < LENGTH(yield.first_hashes) && i < yield.seeds; i++)
        is_repeatable &= hash_of_seed(problem, i + 1) == yield.first_hashes[i];
    const bool repeats_itself =
        yield.seeds >= SEVERAL_SEEDS &&
        (is_repeatable ? yield.different == 1 : 2 * yield.different < yield.seeds);
    if (repeats_itself)
        die(format("the problem's %s ignores its seed: %s gave %s. %s", path_of(problem),
                   several(yield.seeds, "seed"), several(yield.different, "different input"),
                   how_to_seed(problem)));
    if (is_repeatable)
        return (List){0};
    const char *const remark = format("%s ignores its seed, so each run has other inputs. %s",
                                      path_of(problem), how_to_seed(problem));
    if (must_be_fixed)
        die(format("a class needs the same inputs every time, but %s", remark));
    return list_of(remark, NULL);
}
