#include "generator.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/programs/validating.h"

enum { SEVERAL_SEEDS = 10, MANY_SEEDS = 100 };

static const char *path_of(const Problem *problem)
{
    return problem->contents.generator;
}

static Call call_with(const Problem *problem, int seed)
{
    return (Call){.arguments = list_of(format("%d", seed), NULL),
                  .output = new_path(problem->places->scratch)};
}

uint64_t hash_of_seed(const Problem *problem, int seed)
{
    return hash_file(call_one(problem->generator, call_with(problem, seed)).output);
}

static const char *how_to_seed(const Problem *problem)
{
    const Language *const language = program_of(problem->generator)->source.language;
    const char *const advice = "It is run as gen SEED, so seed it with its first argument";
    return language && language->seeding ? format("%s: %s", advice, language->seeding) : advice;
}

static void refuse_repeats(const Problem *problem, const Printed *printed)
{
    if (!printed->has_printed)
        die(format("the problem's %s printed nothing; it has to print one input to stdout, and not "
                   "write a file",
                   path_of(problem)));
    die(format("the problem's %s ignores its seed: %s gave %s. %s", path_of(problem),
               several(printed->seeds, "seed"),
               several((int)printed->different.count, "different input"), how_to_seed(problem)));
}

/* A blank output is taken for an input only if the generator has printed for an earlier seed. */
static void take_call(const Problem *problem, Printed *printed, Call call, Inputs *inputs)
{
    const int seed = printed->seeds + 1;
    if (!succeeded(call.run))
        blame(problem->generator, call, format("with the seed %d", seed));
    const bool has_text = !is_blank(call.output);
    const char *const misfit = misfit_of(problem, call.output);
    if (misfit && has_text)
        die(format("the problem's %s, with the seed %d, breaks %s: %s", path_of(problem), seed,
                   problem->settings.format_origin, misfit));
    const uint64_t hash = hash_file(call.output);
    if (printed->seeds < LENGTH(printed->first_hashes))
        printed->first_hashes[printed->seeds] = hash;
    put_in(&printed->different, hash);
    printed->seeds = seed;
    printed->has_printed |= has_text;
    const Input input = {format("seed-%d", seed), call.output, .origin = GENERATED, .seed = seed,
                         .is_optional = true};
    if (printed->has_printed && !misfit)
        APPEND(inputs, input);
}

Inputs run_generator(const Problem *problem, Printed *printed, int count)
{
    Inputs inputs = {0};
    Call *const calls = allocate((size_t)count * sizeof *calls);
    do {
        if (printed->seeds >= MANY_SEEDS && printed->different.count == 1)
            refuse_repeats(problem, printed);
        for (int i = 0; i < count; i++)
            calls[i] = call_with(problem, printed->seeds + 1 + i);
        call_all(problem->generator, calls, count, true);
        for (int i = 0; i < count; i++)
            take_call(problem, printed, calls[i], &inputs);
    } while (printed->different.count == 1);
    free(calls);
    return inputs;
}

List check_seeding(const Problem *problem, const Printed *printed, bool must_be_fixed)
{
    bool is_repeatable = true;
    for (int i = 0; i < LENGTH(printed->first_hashes) && i < printed->seeds; i++)
        is_repeatable &= hash_of_seed(problem, i + 1) == printed->first_hashes[i];
    if (is_repeatable)
        return (List){0};
    if (printed->seeds >= SEVERAL_SEEDS && 2 * (int)printed->different.count < printed->seeds)
        refuse_repeats(problem, printed);
    const char *const remark = format("%s ignores its seed, so each run has other inputs. %s",
                                      path_of(problem), how_to_seed(problem));
    if (must_be_fixed)
        die(format("a class needs the same inputs every time, but %s", remark));
    return list_of(remark, NULL);
}
