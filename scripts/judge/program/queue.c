#include "queue.h"

#include "../base/files.h"
#include <unistd.h>

enum { MOST_SLOTS = 4 };

/* A server saves only the start of a run, so it is not worth asking for long ones. */
enum { SERVER_TIME = SECOND / 4, SERVER_BYTES = 10000, MOST_MISSES = 8 };

/* It holds one call at a time. A runner with no process has not been started. */
typedef struct {
    Runner fresh, server;
    bool is_served;
    Call call;
} Slot;

struct Queue {
    const Program *program;
    Command command;
    int slot_count;
    pid_t owner; /* the process that the runners answer to */
    Slot slots[MOST_SLOTS];
    int started, finished;
    int misses; /* calls that a server gave up on */
};

/* The calls are collected in order, so one slot more keeps a core from waiting for another. */
Queue *new_queue(const Program *program, Limits limits, int cores)
{
    Queue *const queue = allocate(sizeof *queue);
    *queue = (Queue){program, program->command, .owner = getpid(),
                     .slot_count = cores > 1 ? (int)smaller(cores + 1, MOST_SLOTS) : 1};
    queue->command.limits = limits;
    queue->command.is_apart = program->recipe.role != NULL;
    return queue;
}

void close_queue(Queue *queue)
{
    for (int i = 0; i < queue->slot_count; i++) {
        if (queue->slots[i].fresh.process)
            stop_runner(queue->slots[i].fresh);
        if (queue->slots[i].server.process)
            stop_runner(queue->slots[i].server);
    }
    free(queue);
}

const Program *program_of(const Queue *queue)
{
    return queue->program;
}

int count_running(const Queue *queue)
{
    return queue->started - queue->finished;
}

bool has_room(const Queue *queue)
{
    return count_running(queue) < queue->slot_count;
}

static Runner runner_of(const Queue *queue, Slot *slot)
{
    Runner *const runner = slot->is_served ? &slot->server : &slot->fresh;
    if (runner->process)
        return *runner;
    Command command = queue->command;
    if (slot->is_served) {
        command.is_server = true;
        command.limits.time = SERVER_TIME;
        command.words = (List){0};
        add_all(&command.words, queue->program->server);
    }
    *runner = start_runner(queue->program->recipe.places, command);
    return *runner;
}

static const char *input_of(Call call)
{
    return call.input ? call.input : "/dev/null";
}

/* An idle queue starts from its first slot, so that single calls need only one runner. */
void start_call(Queue *queue, Call call)
{
    if (queue->owner != getpid())
        *queue = (Queue){queue->program, queue->command, queue->slot_count, .owner = getpid()};
    if (count_running(queue) == 0) {
        queue->started = 0;
        queue->finished = 0;
    }
    Slot *const slot = &queue->slots[queue->started % queue->slot_count];
    slot->call = call;
    slot->is_served = queue->program->recipe.role && queue->program->server.count > 0 &&
                      queue->misses < MOST_MISSES && size_of_file(input_of(call)) < SERVER_BYTES;
    start_run(runner_of(queue, slot), input_of(call), call.arguments);
    queue->started++;
}

Call finish_call(Queue *queue)
{
    Slot *const slot = &queue->slots[queue->finished % queue->slot_count];
    Call call = slot->call;
    call.run = finish_run(runner_of(queue, slot));
    if (slot->is_served && call.run.ending == UNSTARTED) {
        queue->misses++;
        slot->is_served = false;
        call.run = run_on(runner_of(queue, slot), input_of(call), call.arguments);
    }
    queue->finished++;
    const Runner runner = runner_of(queue, slot);
    call.errors = runner.errors;
    if (queue->program->recipe.role && size_of_file(call.errors) > 0)
        call.said = read_ends(call.errors);
    if (call.output)
        move_file(runner.output, call.output);
    else
        call.output = runner.output;
    return call;
}

int call_all(Queue *queue, Call *calls, int count, bool stops_at_failure)
{
    for (int finished = 0; finished < count;) {
        const int started = finished + count_running(queue);
        if (started < count && has_room(queue)) {
            start_call(queue, calls[started]);
            continue;
        }
        calls[finished] = finish_call(queue);
        if (stops_at_failure && !succeeded(calls[finished].run))
            count = started;
        finished++;
    }
    need_room(queue->program->recipe.places->scratch);
    return count;
}

Call call_one(Queue *queue, Call call)
{
    call_all(queue, &call, 1, false);
    return call;
}

Call call_in(const Queue *queue, const char *folder, Call call)
{
    Queue *const single = new_queue(queue->program, queue->command.limits, 1);
    single->command.folder = folder;
    single->command.is_apart = false;
    call = call_one(single, call);
    close_queue(single);
    return call;
}

const char *describe_call(const Queue *queue, Call call)
{
    const char *const ending = describe_run(call.run, queue->command.limits);
    if (call.said.count == 0)
        return ending;
    const char *const complaint = first_match(call.said, "^[^ ].*(Error|Exception)(:|$)");
    const char *const gist = complaint ? complaint : call.said.at[call.said.count - 1];
    return format("%s; it said %.200s", ending, as_users(queue->program, gist));
}
