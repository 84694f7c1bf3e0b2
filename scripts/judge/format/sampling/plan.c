/* Which inputs to make, and in what order. Most bugs show on a tiny input, and the rest at a limit.
 * The stages take turns, so that no bug waits for a whole stage that cannot show it. */
#include "../../base/hash.h"
#include "sampling.h"
#include "sizes.h"
#include "smallest.h"

enum { MOST_AT_LIMIT = 24, FIRST_SHAPES = 3, USUAL_ROOM = 8000000, GROWING_ROOM = 1000000 };

/* An exponential brute force slows down between these sizes, so they are taken in small steps. */
enum { SMALL_CAP = 10, GRADUAL_CAP = 34 };

enum { REDRAWS = 6 };

/* A format whose inputs can be longer has too many of them to be worth counting. */
enum { SHORT_INPUT = 2000 };

/* The growing inputs climb from small to large, RUNGS at a time, and each climb tries other sizes.
 */
enum { RUNGS = 20, CLIMBS = 4 };

/* A stage's first input is due at `start`, its `early` inputs are `gap` apart, and the rest are
 * `later_gap` apart. Inputs run in the order that they are due, about one for each unit of time.
 * The limits follow the first climb, by which time a slow brute force has shown its reach. */
static const struct {
    int64_t start, early, gap, later_gap;
} paces[] = {
    [SMALLEST] = {0, 30, 3, 2},
    [SMALL] = {8, 0, 2, 2},
    [GROWING] = {14, RUNGS, 3, 10},
    [AT_LIMIT] = {74, 3, 8, 30},
};

typedef struct {
    Stage stage;
    int step; /* its place in the stage, or in the listed inputs if it is one of them */
} Turn;

struct Plan {
    const Format *format;
    uint64_t seed;
    List listed;              /* the inputs that are not sampled, the simplest first */
    int counts[AT_LIMIT + 1]; /* of the stages' inputs */
    struct {
        Turn *at;
        int count;
    } turns;
    int64_t largest; /* of the sizes' limits */
    int64_t widest;  /* of the other numbers' limits */
    bool covers_domain;
    Set listed_hashes;
    struct {
        InputSpec *at;
        int count;
    } limits;
    const char *note;
};

enum { ANY_RADIUS = 0 };

/* Short lists take these in turn. Few values bring ties, and huge ones bring overflow. */
static const struct {
    ValueStyle style;
    int64_t radius;
} small_values[] = {
    {SPREAD, 2},         {SPREAD, BEYOND}, {MIXED, 5},    {NEAR_TOP, BEYOND},
    {SPREAD, 20},        {MIXED, BEYOND},  {SPREAD, 1},   {SPECIAL, BEYOND},
    {MIXED, 10},         {SPREAD, 100},    {FEW, BEYOND}, {SPREAD, 3},
    {MIXED, ANY_RADIUS}, {SPREAD, 8},      {MIXED, 2},    {MIXED, 30},
};

/* The likeliest to break a program come first, as a short plan has only those. */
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

static Estimate estimate_of(const Format *format, Sizing sizing)
{
    return estimate_input(format, (InputSpec){sizing, SPREAD, .radius = BEYOND});
}

static void add_limit(Plan *plan, InputSpec spec, int64_t room)
{
    spec.room = room;
    spec.radius = spec.radius > 0 ? spec.radius : BEYOND;
    APPEND(&plan->limits, spec);
}

/* Each size by itself, where there are several. */
static void add_each_size(Plan *plan)
{
    const Format *const whole = plan->format;
    int sizes = 0;
    for (const Field *field = whole->at; field < whole->at->end; field++)
        sizes += field->is_size;
    for (const Field *field = whole->at; field < whole->at->end; field++) {
        if (!field->is_count)
            continue;
        const InputSpec spec = {ALONE, SPREAD, .radius = BEYOND, .focus = field};
        const int64_t bytes = estimate_input(whole, spec).bytes;
        if (bytes > FULL_ROOM)
            plan->note = format("The limit of %s is more than any judge would send, so it is not "
                                "reached.",
                                field->name);
        if (sizes > 1 || bytes > FULL_ROOM)
            add_limit(plan, spec, FULL_ROOM);
    }
}

/* Where the sizes compete, two shapes in three are square, and not one long row. */
static void add_shapes(Plan *plan)
{
    const Estimate one = estimate_of(plan->format, ONE_CASE);
    const bool fits = one.bytes <= FULL_ROOM;
    const int64_t room = fits && has_inner_sizes(plan->format) ? FULL_ROOM : USUAL_ROOM;
    for (int i = 0; i < LENGTH(shapes); i++) {
        InputSpec spec = shapes[i];
        /* That many vertices have room for the most edges. */
        spec.cap = square_root(fits ? 2 * plan->largest : room / 8) + 1;
        if (spec.sizing == ONE_CASE && (one.is_squeezed || !fits) && i % 3 != 1)
            spec.sizing = BALANCED;
        add_limit(plan, spec, spec.sizing == ALL_LARGE ? USUAL_ROOM : room);
    }
}

/* Gives how many of them it takes to reach every limit, with the first few shapes. */
static int plan_limits(Plan *plan)
{
    const InputSpec all = {ALL_LARGE, SPREAD, .radius = BEYOND};
    const bool all_fit = estimate_of(plan->format, ALL_LARGE).bytes <= FULL_ROOM;
    if (!all_fit)
        plan->note = "The limits together are more than any judge would send, so each size "
                     "reaches its limit alone.";
    add_limit(plan, all, all_fit ? FULL_ROOM : USUAL_ROOM);
    add_each_size(plan);
    const int needed = plan->limits.count + FIRST_SHAPES;
    add_shapes(plan);
    return needed;
}

static int64_t random_radius(uint64_t *state)
{
    return one_in(state, 3) ? BEYOND : (int64_t)1 << random_up_to(state, 40);
}

/* That many steps of the way from one number to another, each step by about the same factor. */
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

/* The size of the growing input with that number. The first half of a climb goes up to GRADUAL_CAP
 * by equal steps, and the second half multiplies its way toward `top`. */
static int64_t rung_of(const Plan *plan, int step, int64_t top)
{
    const int rungs = plan->covers_domain ? RUNGS : (int)smaller(RUNGS, plan->counts[GROWING]);
    const int place = step % rungs * CLIMBS + (step / rungs + 1) % CLIMBS + 1,
              half = rungs * CLIMBS / 2;
    /* A limit as low as n <= 8 suggests that even the intended solution is slow there. */
    if (top < GRADUAL_CAP)
        return 2 + top * place / (2 * half + CLIMBS);
    if (place <= half)
        return SMALL_CAP + (GRADUAL_CAP - SMALL_CAP) * place / half;
    return geometric(GRADUAL_CAP, top, place - half, half + CLIMBS);
}

static InputSpec small_spec(const Plan *plan, int step, uint64_t *state)
{
    const int row = step % LENGTH(small_values);
    InputSpec spec = {UP_TO_CAP, small_values[row].style, .radius = small_values[row].radius,
                      .room = GROWING_ROOM};
    /* The first few take each size in turn, so that n = 9 does not wait for luck. */
    spec.cap = 2 + step / 2;
    if (spec.cap <= SMALL_CAP)
        spec.sizing = NEAR_CAP;
    else
        spec.cap = random_within(state, (Interval){2, SMALL_CAP});
    if (plan->largest > 0)
        spec.cap =
            smaller(spec.cap, 2 + plan->largest * step / 40); /* a low limit is neared slowly */

    /* With no lists, a few small values would only repeat the smallest inputs. */
    if (spec.radius < SMALL_CAP && !has_inner_sizes(plan->format)) {
        spec.style = spec.style == MIXED ? SPECIAL : spec.style;
        spec.radius = ANY_RADIUS;
    }
    if (spec.radius == ANY_RADIUS)
        spec.radius = random_radius(state);
    return spec;
}

static InputSpec growing_spec(const Plan *plan, int step, uint64_t *state)
{
    InputSpec spec = {NEAR_CAP, step % 2 == 0 ? SPREAD : MIXED, .room = GROWING_ROOM};
    spec.cap = rung_of(plan, step, plan->largest);
    spec.radius =
        one_in(state, 2) ? random_within(state, (Interval){1, spec.cap}) : random_radius(state);
    if (!has_inner_sizes(plan->format)) {
        spec.radius = rung_of(plan, step, plan->widest);
        spec.style = step < RUNGS ? NEAR_TOP : spec.style;
    }
    return spec;
}

static InputSpec spec_for(const Plan *plan, Turn turn)
{
    uint64_t state = hash_number(hash_number(plan->seed, turn.stage), turn.step);
    InputSpec spec = {0};
    if (turn.stage == AT_LIMIT) {
        spec = plan->limits.at[turn.step];
    } else {
        spec = turn.stage == GROWING ? growing_spec(plan, turn.step, &state)
                                     : small_spec(plan, turn.step, &state);
        spec.shape = one_in(&state, 2) ? BUSHY : (TreeShape)random_up_to(&state, TREE_SHAPES - 1);
        spec.is_tidy = one_in(&state, 4);
    }
    spec.seed = state;
    return spec;
}

/* Where a format has no lists, it is the values that slow a brute force down. The small inputs have
 * large values, so there they wait for the first climb, and the limits wait as long again. */
static void take_turns(Plan *plan, int count)
{
    const bool waits = !has_inner_sizes(plan->format) && !plan->covers_domain;
    int taken[AT_LIMIT + 1] = {0};
    while (plan->turns.count < count) {
        Stage next = SMALLEST;
        int64_t soonest = BEYOND;
        for (int stage = SMALLEST; stage <= AT_LIMIT; stage++) {
            const int64_t early = smaller(taken[stage], paces[stage].early);
            const int64_t wait =
                waits && (stage == SMALL || stage == AT_LIMIT) ? paces[AT_LIMIT].start : 0;
            const int64_t due = wait + paces[stage].start + early * paces[stage].gap +
                                (taken[stage] - early) * paces[stage].later_gap;
            if (taken[stage] < plan->counts[stage] && due < soonest) {
                next = (Stage)stage;
                soonest = due;
            }
        }
        APPEND(&plan->turns, ((Turn){next, taken[next]}));
        taken[next]++;
    }
}

/* Where every input is listed, a growing turn takes one from further up the list, a turn at the
 * limit takes the last that is left, and any other takes the first. */
static void share_out_domain(Plan *plan)
{
    const int count = plan->listed.count;
    bool *const is_taken = allocate((size_t)count * sizeof *is_taken);
    int first = 0, last = count - 1;
    for (Turn *turn = plan->turns.at; turn < plan->turns.at + count; turn++) {
        while (is_taken[first])
            first++;
        while (is_taken[last])
            last--;
        const int64_t rung =
            turn->stage == GROWING ? smaller(rung_of(plan, turn->step, count) - 1, last) : first;
        turn->step = is_taken[rung] ? first : (int)rung;
        turn->step = turn->stage == AT_LIMIT ? last : turn->step;
        is_taken[turn->step] = true;
    }
    free(is_taken);
}

static void require_an_input(const Plan *plan)
{
    const char *obstacle = TOO_LARGE;
    const bool may_fit = estimate_of(plan->format, UP_TO_CAP).bytes <= 2 * FULL_ROOM;
    for (int sizing = UP_TO_CAP; sizing <= ALL_LARGE && may_fit; sizing++) {
        const InputSpec spec = {(Sizing)sizing, MIXED, .cap = SMALL_CAP, .radius = BEYOND,
                                .room = GROWING_ROOM};
        const Bytes text = sample_text(plan->format, spec, &obstacle);
        free(text.at);
        if (text.at)
            return;
    }
    refuse_fields(plan->format, format("no input was found that meets %s; check the bounds and the "
                                       "promises, or write a gen.* to make the inputs",
                                       obstacle));
}

const Plan *plan_inputs(const Format *format, int count, int round)
{
    Plan *const plan = allocate(sizeof *plan);
    *plan = (Plan){format, .seed = hash_number(0, round)};
    for (const Field *field = format->at; field < format->at->end; field++) {
        if (field->is_size)
            plan->largest = larger(plan->largest, smaller(field->range.high, FULL_ROOM));
        else
            plan->widest = larger(plan->widest, larger(-field->range.low, field->range.high));
    }
    if (round == 0 && estimate_of(format, ALL_LARGE).bytes <= SHORT_INPUT)
        plan->listed = every_input(format, count);
    plan->covers_domain = plan->listed.count > 0;
    if (plan->covers_domain)
        count = plan->listed.count;
    else if (round == 0)
        plan->listed = smallest_inputs(format, count * 3 / 10);
    for (int i = 0; i < plan->listed.count; i++)
        put_in(&plan->listed_hashes, hash_text(0, plan->listed.at[i]));
    if (plan->listed.count == 0)
        require_an_input(plan);
    const int64_t wanted = larger(plan_limits(plan), smaller(count / 10, MOST_AT_LIMIT));
    const int64_t at_limit = smaller(smaller(wanted, plan->limits.count), (count + 1) / 2);
    plan->counts[AT_LIMIT] = (int)at_limit;
    plan->counts[GROWING] = count * 2 / 25;
    plan->counts[SMALLEST] = (int)smaller(plan->listed.count, count * 3 / 10);
    plan->counts[SMALL] =
        count - plan->counts[AT_LIMIT] - plan->counts[GROWING] - plan->counts[SMALLEST];
    take_turns(plan, count);
    if (plan->covers_domain)
        share_out_domain(plan);
    return plan;
}

int count_planned(const Plan *plan)
{
    return plan->turns.count;
}

bool covers_domain(const Plan *plan)
{
    return plan->covers_domain;
}

const char *stage_name(Stage stage)
{
    static const char *const names[] = {"smallest", "small", "growing", "limit"};
    return names[stage];
}

Stage stage_of(const Plan *plan, int number)
{
    return plan->turns.at[number].stage;
}

Bytes sample_input(const Plan *plan, int number)
{
    const Turn turn = plan->turns.at[number];
    if (turn.stage == SMALLEST || plan->covers_domain)
        return bytes_of(format("%s", plan->listed.at[turn.step]));
    const char *obstacle = NULL;
    InputSpec spec = spec_for(plan, turn);
    Bytes text = sample_text(plan->format, spec, &obstacle);
    /* A small input that is among the smallest would be wasted. */
    for (int i = 0; i < REDRAWS && turn.stage == SMALL && text.at; i++) {
        if (!is_in(&plan->listed_hashes, hash_bytes(0, text)))
            break;
        free(text.at);
        spec.seed++;
        spec.cap = smaller(spec.cap + 1, SMALL_CAP);
        spec.radius = capped_product(spec.radius, 2);
        text = sample_text(plan->format, spec, &obstacle);
    }
    return text;
}

const char *note_on_limits(const Plan *plan)
{
    return plan->note;
}
