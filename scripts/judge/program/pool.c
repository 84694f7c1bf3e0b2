#include "pool.h"

#include "../base/files.h"
#include <unistd.h>

enum { MOST_SLOTS = 4 };

/* A server saves only the start of a run, so it is not worth asking for long ones. */
enum { SERVER_TIME = SECOND / 4, SERVER_BYTES = 10000, MOST_MISSES = 8 };

/* It holds one call at a time. A runner with no process has not been started. */
typedef struct {
    Runner fresh, server;
    bool is_served;
} Slot;

struct Pool {
    const Program *program;
    Limits limits;
    pid_t owner; /* the process that the runners answer to */
    Slot slots[MOST_SLOTS];
    int misses; /* calls that a server gave up on */
};

Pool *new_pool(const Program *program, Limits limits)
{
    Pool *const pool = allocate(sizeof *pool);
    *pool = (Pool){.program = program, .limits = limits};
    return pool;
}

const Program *program_of(const Pool *pool)
{
    return pool->program;
}

static Runner runner_of(const Pool *pool, Slot *slot)
{
    Runner *const runner = slot->is_served ? &slot->server : &slot->fresh;
    if (runner->process)
        return *runner;
    Command command = pool->program->command;
    command.limits = pool->limits;
    command.is_apart = true;
    if (slot->is_served) {
        command.is_server = true;
        command.limits.time = SERVER_TIME;
        command.words = (List){0};
        add_all(&command.words, pool->program->server);
    }
    *runner = start_runner(pool->program->recipe.places, command);
    return *runner;
}

static const char *input_of_call(Call call)
{
    return call.input ? call.input : "/dev/null";
}

static void start_call(const Pool *pool, Slot *slot, Call call)
{
    slot->is_served = pool->program->server.count > 0 && pool->misses < MOST_MISSES &&
                      size_of_file(input_of_call(call)) < SERVER_BYTES;
    start_run(runner_of(pool, slot), input_of_call(call), call.arguments);
}

static Call finish_call(Pool *pool, Slot *slot, Call call)
{
    call.run = finish_run(runner_of(pool, slot));
    if (slot->is_served && call.run.ending == UNSTARTED) {
        pool->misses++;
        slot->is_served = false;
        call.run = run_on(runner_of(pool, slot), input_of_call(call), call.arguments);
    }
    const Runner runner = runner_of(pool, slot);
    if (size_of_file(runner.errors) > 0)
        call.said = read_ends(runner.errors);
    if (call.output)
        move_file(runner.output, call.output);
    else
        call.output = runner.output;
    return call;
}

/* The calls are collected in order, so one slot more keeps a core from waiting for another. */
int call_all(Pool *pool, Call *calls, int count, bool stops_at_failure)
{
    if (pool->owner != getpid())
        *pool = (Pool){pool->program, pool->limits, .owner = getpid()};
    const int slots = (int)smaller(count_cores() + 1, MOST_SLOTS);
    int started = 0, finished = 0;
    while (finished < count) {
        if (started < count && started - finished < slots) {
            start_call(pool, &pool->slots[started % slots], calls[started]);
            started++;
        } else {
            calls[finished] = finish_call(pool, &pool->slots[finished % slots], calls[finished]);
            if (stops_at_failure && !succeeded(calls[finished].run))
                count = started;
            finished++;
        }
    }
    need_room(pool->program->recipe.places->scratch);
    return count;
}

Call call_one(Pool *pool, Call call)
{
    call_all(pool, &call, 1, false);
    return call;
}

Call call_in(const Pool *pool, const char *folder, Call call)
{
    Pool single = {pool->program, .limits = pool->limits};
    Command command = pool->program->command;
    command.limits = pool->limits;
    command.folder = folder;
    Slot slot = {.fresh = start_runner(pool->program->recipe.places, command)};
    start_run(slot.fresh, input_of_call(call), call.arguments);
    call = finish_call(&single, &slot, call);
    stop_runner(slot.fresh);
    return call;
}

const char *complaint_in(Call call)
{
    return first_match(call.said, "^[^ ].*(Error|Exception)(:|$)");
}

const char *describe_call(const Pool *pool, Call call)
{
    const char *const ending = describe_run(call.run, pool->limits);
    if (call.said.count == 0)
        return ending;
    const char *const complaint = complaint_in(call);
    const char *const gist = complaint ? complaint : call.said.at[call.said.count - 1];
    return format("%s; it said %.200s", ending, as_users(pool->program, gist));
}
