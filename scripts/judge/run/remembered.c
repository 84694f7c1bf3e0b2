/* A file is named HASH-SEED-MAKER-STUMPED.in. MAKER is a hash of where the input came from: of the
 * text that the generator gave for that seed, before any shrinking; or, with a seed of 0, of the
 * source of a generator that is not repeatable. STUMPED is a hash of the reference's source if that
 * could not answer the input. Either is 0 if there is none. */
#include "remembered.h"

#include "../base/cache.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "generator.h"

enum { MOST_BYTES = 30000000 };

static const char *folder_for(const Problem *problem)
{
    const char *const owner = problem->contents.owner;
    const uint64_t key =
        hash_text(hash_text(0, realpath(problem->site.folder, NULL)), owner ? owner : "");
    return format("%s/failed/remembered/%016" PRIx64, problem->places->saved, key);
}

static uint64_t maker_of(const Problem *problem, int seed)
{
    return seed > 0 ? hash_of_seed(problem, seed) : hash_file(problem->contents.generator);
}

static uint64_t hash_of_reference(const Problem *problem)
{
    const Reference *const reference = problem->reference;
    return reference ? hash_bytes(0, program_of(reference->hasty)->source.text) : 0;
}

void remember(const Problem *problem, Input input)
{
    uint64_t maker = 0;
    if (problem->generator && input.origin != STORED) {
        maker = maker_of(problem, input.seed);
        if (maker != maker_of(problem, input.seed)) {
            input.seed = 0;
            maker = maker_of(problem, 0);
        }
    }
    const Bytes text = read_bytes(input.path);
    const char *const folder = folder_for(problem);
    save(format("%s/%016" PRIx64 "-%d-%" PRIx64 "-%" PRIx64 ".in", folder, hash_bytes(0, text),
                input.seed, maker, input.answer ? 0 : hash_of_reference(problem)),
         text);
    free(text.at);
    trim_folders(list_of(folder, NULL), MOST_BYTES);
}

static bool is_still_legal(const Problem *problem, Input input, uint64_t maker)
{
    if (misfit_of(problem, input.path) || objection_to(problem, input))
        return false;
    return can_vouch(problem) || (problem->generator && maker == maker_of(problem, input.seed));
}

static int smallest_first(const void *a, const void *b)
{
    const int64_t first = size_of_file(*(const char *const *)a);
    const int64_t second = size_of_file(*(const char *const *)b);
    return (first > second) - (first < second);
}

/* If the same reference failed on an input last time, it is not asked again: this early in the run,
 * nothing is known yet about its reach. */
Inputs recall(const Problem *problem, Inputs stored)
{
    const List paths = files_under(folder_for(problem));
    Inputs inputs = {0};
    if (paths.count == 0)
        return inputs;
    qsort((void *)paths.at, (size_t)paths.count, sizeof(char *), smallest_first);
    Set known = {0};
    for (int i = 0; i < stored.count; i++)
        put_in(&known, hash_file(stored.at[i].path));
    for (int i = 0; i < paths.count; i++) {
        Input input =
            new_input(problem, format("saved-%d", inputs.count + 1), read_bytes(paths.at[i]));
        input.origin = REMEMBERED;
        uint64_t hash = 0, maker = 0, stumped = 0;
        sscanf(file_name(paths.at[i]), "%" SCNx64 "-%d-%" SCNx64 "-%" SCNx64, &hash, &input.seed,
               &maker, &stumped);
        if (hash != hash_file(input.path) || is_in(&known, hash) ||
            !is_still_legal(problem, input, maker))
            continue;
        put_in(&known, hash);
        input = measured(problem, input);
        if (can_answer(problem) && stumped != hash_of_reference(problem))
            input = answered(problem, input, HASTY);
        APPEND(&inputs, input);
    }
    return inputs;
}
