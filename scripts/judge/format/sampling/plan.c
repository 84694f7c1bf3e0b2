/* Which inputs to make, and in what order. Most bugs show on a tiny input, and the rest at a limit.
 * The stages take turns, so that no bug waits for a whole stage that cannot show it. */
#include "../../base/hash.h"
#include "sizes.h"
#include "smallest.h"
#include "stages.h"

enum { MOST_AT_LIMIT = 24, REDRAWS = 6 };

/* If an input can have more bytes than this, there are too many inputs to list them all. */
enum { SHORT_INPUT = 2000 };

/* A stage's first input is due at `start`, its `early` inputs are `gap` apart, and the rest are
 * `later_gap` apart. Inputs run in the order that they are due, about one for each unit of time. */
typedef struct {
    int64_t start, early, gap, later_gap;
} Pace;

/* The limits follow the first climb, by which time a slow brute force has shown its reach. */
static const Pace usual_paces[] = {
    [SMALLEST] = {0, 30, 3, 2},
    [SMALL] = {8, 0, 2, 2},
    [GROWING] = {14, RUNGS, 3, 10},
    [AT_LIMIT] = {74, 3, 8, 30},
};

/* With no sizes, as in `n 1 1e18`, it is the values that slow a brute force down. The small inputs
 * have large values, so they too follow the first climb. */
static const Pace paces_with_no_sizes[] = {
    [SMALLEST] = {0, 45, 1, 3},
    [SMALL] = {63, 0, 2, 2},
    [GROWING] = {24, RUNGS, 2, 10},
    [AT_LIMIT] = {76, 2, 6, 30},
};

typedef struct {
    Stage stage;
    int step; /* its place in the stage, or in the listed inputs if it is one of them */
} Turn;

struct Plan {
    Stages stages;
    List listed;              /* the inputs that are not sampled, the simplest first */
    int counts[AT_LIMIT + 1]; /* of the stages' inputs */
    struct {
        Turn *at;
        int count;
    } turns;
    bool covers_domain;
    Set listed_hashes;
};

static void take_turns(Plan *plan, int count)
{
    const Pace *const paces = has_inner_sizes(plan->stages.format) || plan->covers_domain
                                  ? usual_paces
                                  : paces_with_no_sizes;
    int taken[AT_LIMIT + 1] = {0};
    while (plan->turns.count < count) {
        Stage next = SMALLEST;
        int64_t soonest = BEYOND;
        for (int stage = SMALLEST; stage <= AT_LIMIT; stage++) {
            const int64_t early = smaller(taken[stage], paces[stage].early);
            const int64_t due = paces[stage].start + early * paces[stage].gap +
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
        const int64_t rung = turn->stage == GROWING
                                 ? smaller(rung_of(&plan->stages, turn->step, count) - 1, last)
                                 : first;
        turn->step = is_taken[rung] ? first : (int)rung;
        turn->step = turn->stage == AT_LIMIT ? last : turn->step;
        is_taken[turn->step] = true;
    }
    free(is_taken);
}

const Plan *plan_inputs(const Format *format, int count, int round)
{
    Plan *const plan = allocate(sizeof *plan);
    if (round == 0 && estimate_input(format, ALL_LARGE, NULL).bytes <= SHORT_INPUT)
        plan->listed = every_input(format, count);
    plan->covers_domain = plan->listed.count > 0;
    if (plan->covers_domain)
        count = plan->listed.count;
    else if (round == 0)
        plan->listed = smallest_inputs(format, count * 3 / 10);
    for (int i = 0; i < plan->listed.count; i++)
        put_in(&plan->listed_hashes, hash_text(0, plan->listed.at[i]));
    if (plan->listed.count == 0)
        require_an_input(format);
    const int growing = count * 2 / 25;
    plan->stages =
        prepare_stages(format, round, plan->covers_domain ? RUNGS : (int)smaller(RUNGS, growing));
    const int64_t wanted = larger(plan->stages.least_limits, smaller(count / 10, MOST_AT_LIMIT));
    const int64_t at_limit = smaller(smaller(wanted, plan->stages.limits.count), (count + 1) / 2);
    plan->counts[AT_LIMIT] = (int)at_limit;
    plan->counts[GROWING] = growing;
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
    /* A small input that is among the smallest would be wasted, so it is drawn again. */
    for (int redraws = 0;; redraws++) {
        const char *obstacle = NULL;
        const InputSpec spec = spec_for(&plan->stages, turn.stage, turn.step, redraws);
        const Bytes text = sample_text(plan->stages.format, spec, &obstacle);
        if (turn.stage != SMALL || redraws == REDRAWS || !text.at ||
            !is_in(&plan->listed_hashes, hash_bytes(0, text)))
            return text;
        free(text.at);
    }
}

const char *note_on_limits(const Plan *plan)
{
    return plan->stages.note;
}
