/* What the sampled inputs of each stage are like. */
#include "stages.h"

#include "../../base/hash.h"
#include "sizes.h"

enum { FIRST_SHAPES = 3, USUAL_ROOM = 8000000, GROWING_ROOM = 1000000, CLIMBS = 4 };

/* An exponential brute force slows down between these sizes, so they are taken in small steps. */
enum { SMALL_CAP = 10, GRADUAL_CAP = 34 };

enum { ANY_RADIUS = 0 };

/* The small inputs take these in turn. Few values bring ties, and huge ones bring overflow. */
static const struct {
    ValueStyle style;
    int64_t radius;
} small_values[] = {
    {SPREAD, 2},         {SPREAD, BEYOND}, {MIXED, 5},    {NEAR_TOP, BEYOND},
    {SPREAD, 20},        {MIXED, BEYOND},  {SPREAD, 1},   {SPECIAL, BEYOND},
    {MIXED, 10},         {SPREAD, 100},    {FEW, BEYOND}, {SPREAD, 3},
    {MIXED, ANY_RADIUS}, {SPREAD, 8},      {MIXED, 2},    {MIXED, 30},
};

/* The inputs at the limits. Those likeliest to break a program come first, for a short plan. */
static const InputSpec shapes[] = {
    {ONE_CASE, HIGHEST, PATH, .is_tidy = true},
    {ONE_CASE, LOWEST, STAR, .is_tidy = true},
    {BALANCED, SPREAD, BUSHY, .is_tidy = false},
    {ONE_CASE, RISING, PATH, .is_tidy = false},
    {ONE_CASE, FALLING, CATERPILLAR, .is_tidy = false},
    {ONE_CASE, SPREAD, BINARY, .is_tidy = false},
    {ONE_CASE, ALTERNATING, STAR, .is_tidy = false},
    {ONE_CASE, LAST_DIFFERS, CATERPILLAR, .is_tidy = true},
    {ONE_CASE, FEW, DEEP, .is_tidy = false},
    {ONE_CASE, NEAR_TOP, BINARY, .is_tidy = true},
    {ONE_CASE, EQUAL, BUSHY, .is_tidy = true},
    {ONE_CASE, SPECIAL, DEEP, .is_tidy = true},
    {BALANCED, HIGHEST, PATH, .is_tidy = true},
    {ONE_CASE, SPREAD, BUSHY, .radius = 1},
    {ONE_CASE, SPREAD, PATH, .radius = 1000},
    {ALL_LARGE, HIGHEST, STAR, .is_tidy = false},
    {ONE_CASE, MIXED, DEEP, .is_tidy = false},
    {BALANCED, MIXED, BUSHY, .is_tidy = false},
    {ONE_CASE, MIXED, CATERPILLAR, .is_tidy = false},
};

static void add_limit(Stages *stages, InputSpec spec, int64_t room)
{
    spec.room = room;
    spec.radius = spec.radius > 0 ? spec.radius : BEYOND;
    APPEND(&stages->limits, spec);
}

/* With several sizes, each gets an input where it is at its limit and the others are least. */
static void add_each_size(Stages *stages)
{
    const Format *const whole = stages->format;
    int sizes = 0;
    for (const Field *field = whole->at; field < whole->at->end; field++)
        sizes += field->is_size;
    for (const Field *field = whole->at; field < whole->at->end; field++) {
        if (!field->is_count)
            continue;
        const InputSpec spec = {ALONE, SPREAD, .radius = BEYOND, .focus = field};
        const int64_t bytes = estimate_input(whole, ALONE, field).bytes;
        if (bytes > FULL_ROOM)
            stages->note = format("The limit of %s is more than any judge would send, so it is not "
                                  "reached.",
                                  field->name);
        if (sizes > 1 || bytes > FULL_ROOM)
            add_limit(stages, spec, FULL_ROOM);
    }
}

/* With {h*w<=2e5}, h at its limit leaves w = 1. So two shapes in three are made square instead. */
static void add_shapes(Stages *stages)
{
    const Estimate one = estimate_input(stages->format, ONE_CASE, NULL);
    const bool fits = one.bytes <= FULL_ROOM;
    const int64_t room = fits && has_inner_sizes(stages->format) ? FULL_ROOM : USUAL_ROOM;
    for (int i = 0; i < LENGTH(shapes); i++) {
        InputSpec spec = shapes[i];
        /* About the fewest vertices that have room for the most edges. */
        spec.cap = square_root(fits ? 2 * stages->largest : room / 8) + 1;
        if (spec.sizing == ONE_CASE && (one.is_squeezed || !fits) && i % 3 != 1)
            spec.sizing = BALANCED;
        add_limit(stages, spec, spec.sizing == ALL_LARGE ? USUAL_ROOM : room);
    }
}

Stages prepare_stages(const Format *format, int round, int rungs)
{
    Stages stages = {format, hash_number(0, round), .rungs = rungs};
    for (const Field *field = format->at; field < format->at->end; field++) {
        if (field->is_size)
            stages.largest = larger(stages.largest, smaller(field->range.high, FULL_ROOM));
        else
            stages.widest = larger(stages.widest, larger(-field->range.low, field->range.high));
    }
    const InputSpec all = {ALL_LARGE, SPREAD, .radius = BEYOND};
    const bool all_fit = estimate_input(format, ALL_LARGE, NULL).bytes <= FULL_ROOM;
    if (!all_fit)
        stages.note = "The limits together are more than any judge would send, so each size "
                      "reaches its limit alone.";
    add_limit(&stages, all, all_fit ? FULL_ROOM : USUAL_ROOM);
    add_each_size(&stages);
    stages.least_limits = stages.limits.count + FIRST_SHAPES;
    add_shapes(&stages);
    return stages;
}

static int64_t random_radius(uint64_t *state)
{
    return one_in(state, 3) ? BEYOND : (int64_t)1 << random_up_to(state, 40);
}

/* The number after `step` of `steps` steps from `from` to `to`, each by about the same factor. */
static int64_t geometric(int64_t from, int64_t to, int step, int steps)
{
    enum { PARTS = 16 };
    int64_t doublings = 0;
    while (to >> doublings > from)
        doublings++;
    const int64_t parts = doublings * PARTS * step / steps;
    const int64_t base = capped_product(from, (int64_t)1 << parts / PARTS);
    return smaller(capped_sum(base, base / PARTS * (parts % PARTS)), to);
}

/* For a `top` of 2e5, the first climb is 11, 13, 16 ... 30, 32, 54, 124 ... 60928. Each later climb
 * takes sizes between those. */
int64_t rung_of(const Stages *stages, int step, int64_t top)
{
    const int half = stages->rungs * CLIMBS / 2;
    const int place = step % stages->rungs * CLIMBS + (step / stages->rungs + 1) % CLIMBS + 1;
    /* A limit as low as n <= 8 suggests that even the intended solution is slow there. */
    if (top < GRADUAL_CAP)
        return 2 + top * place / (2 * half + CLIMBS);
    if (place <= half)
        return SMALL_CAP + (GRADUAL_CAP - SMALL_CAP) * place / half;
    return geometric(GRADUAL_CAP, top, place - half, half + CLIMBS);
}

static InputSpec small_spec(const Stages *stages, int step, uint64_t *state)
{
    const int row = step % LENGTH(small_values);
    InputSpec spec = {UP_TO_CAP, small_values[row].style, .radius = small_values[row].radius,
                      .room = GROWING_ROOM};
    /* The first few take each size in turn, so that n = 9 does not wait for luck. Of the rest, many
     * are tiny: a rare coincidence of values is likeliest among two or three. */
    spec.cap = 2 + step / 2;
    if (spec.cap <= SMALL_CAP)
        spec.sizing = NEAR_CAP;
    else
        spec.cap = random_within(state, (Interval){2, one_in(state, 2) ? 3 : SMALL_CAP});
    /* A low limit is neared slowly, as in rung_of. */
    if (stages->largest > 0)
        spec.cap = smaller(spec.cap, 2 + stages->largest * step / 40);
    if (spec.radius == ANY_RADIUS)
        spec.radius = random_radius(state);
    return spec;
}

static InputSpec growing_spec(const Stages *stages, int step, uint64_t *state)
{
    InputSpec spec = {NEAR_CAP, step % 2 == 0 ? SPREAD : MIXED, .room = GROWING_ROOM};
    spec.cap = rung_of(stages, step, stages->largest);
    spec.radius =
        one_in(state, 2) ? random_within(state, (Interval){1, spec.cap}) : random_radius(state);
    if (!has_inner_sizes(stages->format)) {
        spec.radius = rung_of(stages, step, stages->widest);
        spec.style = step < RUNGS / 2 ? NEAR_TOP : spec.style; /* so the small steps are taken */
    }
    return spec;
}

InputSpec spec_for(const Stages *stages, Stage stage, int step, int redraws)
{
    uint64_t state = hash_number(hash_number(stages->seed, stage), step);
    InputSpec spec = {0};
    if (stage == AT_LIMIT) {
        spec = stages->limits.at[step];
    } else {
        spec = stage == GROWING ? growing_spec(stages, step, &state)
                                : small_spec(stages, step, &state);
        spec.shape = one_in(&state, 2) ? BUSHY : (TreeShape)random_up_to(&state, TREE_SHAPES - 1);
        spec.is_tidy = one_in(&state, 4);
    }
    spec.radius = capped_product(spec.radius, (int64_t)1 << 2 * redraws);
    if (redraws > 0 && step % 2 == 0) {
        spec.style = SPECIAL;
        spec.radius = BEYOND;
    }
    spec.seed = state + (uint64_t)redraws;
    return spec;
}

void require_an_input(const Format *whole)
{
    const char *obstacle = TOO_LARGE;
    const bool may_fit = estimate_input(whole, UP_TO_CAP, NULL).bytes <= 2 * FULL_ROOM;
    for (int sizing = UP_TO_CAP; sizing <= ALL_LARGE && may_fit; sizing++) {
        const InputSpec spec = {(Sizing)sizing, MIXED, .cap = SMALL_CAP, .radius = BEYOND,
                                .room = GROWING_ROOM};
        const Bytes text = sample_text(whole, spec, &obstacle);
        free(text.at);
        if (text.at)
            return;
    }
    refuse_fields(whole, format("no input was found that meets %s; check the bounds and the "
                                "promises, or write a gen.* to make the inputs",
                                obstacle));
}
