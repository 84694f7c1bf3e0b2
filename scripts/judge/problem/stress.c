/* A round is made on four tracks at once, which take its seeds in turn. From fields, each track
 * first climbs through the levels, and then stays with short lists. If the reference runs out of
 * time, its track climbs no higher. */
#include "stress.h"

#include "../base/cache.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "reading.h"
#include "sampling.h"

/* One fault needs three huge numbers, and another a long list of ones. */
typedef enum { VALUES_GROW, SIZES_GROW, BOTH_GROW, BOTH_REACH_BOUNDS, TRACKS } Track;

enum { LARGE_BYTES = 1000, ANSWER_TIME = SECOND };

typedef struct {
    const Problem *problem;
    int first_seed;
    const char *folder;
    int64_t deadline;
} Round;

static Input input_of_seed(const Round *round, int seed)
{
    return (Input){format("seed-%d", seed), format("%s/%d.in", round->folder, seed),
                   format("%s/%d.out", round->folder, seed), .is_generated = true};
}

static Extent extent_of(Track track, int step, int top_level, uint64_t seed)
{
    Extent extent = {step, step, INT64_MAX, step == TOP_LEVEL, false};
    if (step > TOP_LEVEL) {
        const bool is_highest = one_in(&seed, 3);
        extent.size_level = top_level;
        extent.value_level = is_highest ? top_level : (int)random_up_to(&seed, (uint64_t)top_level);
        extent.most_elements = 2 << random_up_to(&seed, 4);
    } else if (track == BOTH_REACH_BOUNDS) {
        extent.has_full_sizes = true;
        extent.has_full_values = step % 2 == 0;
    }
    if (track == VALUES_GROW)
        extent.most_elements = 4;
    if (track == SIZES_GROW)
        extent.value_level /= 10;
    return extent;
}

static bool sample_track(int number, const void *context)
{
    const Round *const round = context;
    const Terms terms = round->problem->terms;
    const Runner reference = start_helper(round->problem, round->problem->reference, ANSWER_TIME);
    int top_level = TOP_LEVEL;
    for (int step = 0; step < ROUND_INPUTS / TRACKS; step++) {
        const int seed = round->first_seed + step * TRACKS + number;
        const bool is_climbing = step <= TOP_LEVEL;
        const bool is_beyond_reference = is_climbing && step > top_level;
        if (!is_climbing && now() > round->deadline)
            break;
        const int shape = is_beyond_reference && number < BOTH_GROW ? TOP_LEVEL + 1 : step;
        const Extent extent = extent_of((Track)number, shape, top_level, (uint64_t)seed);
        char *const text = sample_input(terms.fields, terms.max_cases, extent, (uint64_t)seed);
        if (!text)
            continue;
        const Input input = input_of_seed(round, seed);
        write_text(input.path, text);
        free(text);
        if (is_beyond_reference && shape == step)
            continue;
        const bool is_answered = write_answer(round->problem, reference, input);
        if (!is_answered && step == 0)
            break;
        if (!is_answered)
            top_level = (int)larger(smaller(step, top_level) - 2, 0);
    }
    stop_runner(reference);
    return true;
}

static void run_generator(const Problem *problem, Runner generator, int seed, Input input)
{
    const Run run = run_on(generator, "/dev/null", list_of(format("%d", seed), NULL));
    if (!succeeded(run))
        blame(problem, problem->generator, generator, run, format("with the seed %d", seed));
    move_file(generator.output, input.path);
    if (problem->terms.fields.count == 0)
        return;
    char *const text = read_text(input.path);
    const Reading reading = read_cases(problem->terms.fields, problem->terms.max_cases, text);
    if (reading.error || reading.excess)
        die(format("the problem's %s, with the seed %d, breaks the fields of limits.sh: %s",
                   problem->contents.generator, seed,
                   reading.error ? reading.error : reading.excess));
    free_items(reading.cases);
    free(text);
}

static bool generate_track(int number, const void *context)
{
    const Round *const round = context;
    const Problem *const problem = round->problem;
    const Runner generator = start_helper(problem, problem->generator, 0);
    const Runner reference = start_helper(problem, problem->reference, ANSWER_TIME);
    for (int i = number; i < ROUND_INPUTS && (i == number || now() < round->deadline);
         i += TRACKS) {
        const Input input = input_of_seed(round, round->first_seed + i);
        run_generator(problem, generator, round->first_seed + i, input);
        write_answer(problem, reference, input);
    }
    stop_runner(reference);
    stop_runner(generator);
    return true;
}

static int smallest_first(const void *a, const void *b)
{
    const Input *const first = a, *const second = b;
    const int64_t difference = size_of_file(first->path) - size_of_file(second->path);
    if (difference != 0)
        return difference < 0 ? -1 : 1;
    return compare_naturally(first->name, second->name);
}

/* Those that the fields climbed to are never left out, as they are few and test the limits. */
static Inputs list_inputs(const Round *round)
{
    Inputs small = {0}, large = {0};
    for (int i = 0; i < ROUND_INPUTS; i++) {
        Input input = input_of_seed(round, round->first_seed + i);
        const int64_t size = size_of_file(input.path);
        if (size < 0)
            continue;
        const bool is_climbed = !round->problem->generator && i < (TOP_LEVEL + 1) * TRACKS;
        input.answer = is_file(input.answer) ? input.answer : NULL;
        input.is_optional = !is_climbed || (input.answer && size <= LARGE_BYTES);
        Inputs *const list = input.is_optional ? &small : &large;
        APPEND(list, input);
    }
    if (large.count > 0)
        qsort(large.at, (size_t)large.count, sizeof(Input), smallest_first);
    add_inputs(&small, large);
    return small;
}

static void need_an_answer(const Problem *problem, Inputs inputs)
{
    for (int i = 0; i < inputs.count; i++)
        if (inputs.at[i].answer)
            return;
    if (inputs.count == 0)
        die(format("%s/limits.sh: fields: no input fits its bounds", problem->folder));
    die(format("the problem's %s answered no generated input within %s s",
               problem->contents.reference, in_units(ANSWER_TIME, SECOND)));
}

Inputs generate_round(const Problem *problem, int number, int64_t time)
{
    const Places *const places = problem->places;
    const Round round = {problem, 1 + number * ROUND_INPUTS, new_folder(places->scratch),
                         now() + time};
    const uint64_t key = hash_number(hash_text(problem->hash, "round"), number);
    const bool is_restored = restore_folder(places->cache, key, round.folder);
    if (is_restored)
        return list_inputs(&round);
    progress("generating inputs");
    const char *const error =
        in_lanes(TRACKS, TRACKS, problem->generator ? generate_track : sample_track, &round);
    if (error)
        die(error);
    const Inputs inputs = list_inputs(&round);
    need_an_answer(problem, inputs);
    keep_folder(places->cache, key, round.folder);
    return inputs;
}
