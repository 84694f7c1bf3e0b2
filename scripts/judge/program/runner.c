#include "runner.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

/* The system counts a run only once its runner has ended, which is too late. */
static int64_t time_of_runs;

int64_t cpu_time(void)
{
    return time_of_runs + (int64_t)clock() * SECOND / CLOCKS_PER_SEC;
}

static void open_pipe(int ends[2])
{
    const int failed = pipe(ends);
    if (failed)
        die("cannot open a pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void become_measure(const Places *places, Runner runner)
{
    const Command command = runner.command;
    setpgid(0, 0); /* out of reach of Ctrl-Z, so that the limits still hold */
    setenv("LC_ALL", "C.UTF-8", 1);
    unsetenv("LANGUAGE");    /* it would translate the messages that the judge reads */
    unsetenv("FORCE_COLOR"); /* Node would colour the numbers that it prints */
    for (int i = 0; i < command.environment.count; i++)
        putenv((char *)command.environment.at[i]);
    const int failed = chdir(command.folder);
    if (failed)
        die(format("cannot enter %s", command.folder));
    List words = list_of(format("%s/build/tools/scripts/common/measure", places->root), NULL);
    if (command.is_server)
        words = command.words;
    if (command.is_confined)
        add_all(&words, list_of("--confine", places->scratch, NULL));
    add(&words, format("%" PRId64, command.limits.time));
    add(&words, format("%" PRId64, command.limits.memory));
    add(&words, format("%" PRId64, command.limits.file_size));
    add_all(&words, list_of(runner.output, runner.errors, NULL));
    if (!command.is_server)
        add_all(&words, command.words);
    become(words);
}

static const char *folder_like(const char *model, const char *parent)
{
    const char *const folder = new_folder(parent);
    const List names = names_in(model);
    for (int i = 0; i < names.count; i++) {
        const char *const link = format("%s/%s", folder, names.at[i]);
        const int failed = symlink(format("%s/%s", model, names.at[i]), link);
        if (failed)
            die(format("cannot make the link %s", link));
    }
    return folder;
}

Runner start_runner(const Places *places, Command command)
{
    const char *const folder = new_folder(places->scratch);
    if (command.is_apart || command.input_name || command.output_name)
        command.folder = folder_like(command.folder, folder);
    Runner runner = {.output = format("%s/output", folder),
                     .errors = format("%s/errors", folder),
                     .command = command};
    int requests[2], replies[2];
    open_pipe(requests);
    open_pipe(replies);
    runner.process = start_child();
    if (runner.process == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(replies[1], STDOUT_FILENO);
        become_measure(places, runner);
    }
    close(requests[0]);
    close(replies[1]);
    runner.requests = fdopen(requests[1], "w");
    runner.replies = fdopen(replies[0], "r");
    return runner;
}

/* The signal ends any run that is still going on. */
void stop_runner(Runner runner)
{
    kill(runner.process, SIGTERM);
    fclose(runner.requests);
    wait_for(runner.process);
    fclose(runner.replies);
    remove_folder(folder_of(runner.output));
}

void start_run(Runner runner, const char *input, List arguments)
{
    if (runner.command.input_name) {
        copy_file(input, format("%s/%s", runner.command.folder, runner.command.input_name));
        input = runner.command.may_use_streams ? input : "/dev/null";
    }
    fputs(input, runner.requests);
    for (int i = 0; i < arguments.count; i++)
        fprintf(runner.requests, "\037%s", arguments.at[i]);
    putc('\n', runner.requests);
    fflush(runner.requests);
}

/* A run that leaves no such file has written nothing, whatever it printed. */
static void take_named_output(Runner runner)
{
    const char *const path = format("%s/%s", runner.command.folder, runner.command.output_name);
    if (is_file(path) || !runner.command.may_use_streams)
        copy_file(path, runner.output);
    remove(path);
}

static bool is_past_shells_limit(Limits limits)
{
    struct rlimit most = {0};
    getrlimit(RLIMIT_FSIZE, &most);
    return most.rlim_max < (rlim_t)limits.file_size;
}

Run finish_run(Runner runner)
{
    static const char *const endings[] = {"exit", "signal", "TLE", "MLE", "OLE", "unstarted"};
    Run run = {0};
    char ending[16];
    const int fields = fscanf(runner.replies, "%15s %d %" SCNd64 " %" SCNd64 " %" SCNd64, ending,
                              &run.code, &run.time, &run.wall_time, &run.memory);
    if (fields != 5)
        die("a run could not be measured");
    for (int i = 0; i < LENGTH(endings); i++)
        if (equal(ending, endings[i]))
            run.ending = (Ending)i;
    if (run.ending == SIGNALLED && run.code == SIGXFSZ) {
        if (is_past_shells_limit(runner.command.limits))
            die("a run was stopped by this shell's limit on the size of files; see ulimit -f");
        run.ending = OVER_FILE;
    }
    time_of_runs += run.time;
    if (runner.command.output_name)
        take_named_output(runner);
    return run;
}

Run run_on(Runner runner, const char *input, List arguments)
{
    start_run(runner, input, arguments);
    return finish_run(runner);
}

bool succeeded(Run run)
{
    return run.ending == EXITED && run.code == 0;
}

static const char *signal_name(int number)
{
    static const struct {
        int number;
        const char *name;
    } signals[] = {{SIGABRT, "SIGABRT"}, {SIGALRM, "SIGALRM"}, {SIGBUS, "SIGBUS"},
                   {SIGFPE, "SIGFPE"},   {SIGHUP, "SIGHUP"},   {SIGILL, "SIGILL"},
                   {SIGINT, "SIGINT"},   {SIGKILL, "SIGKILL"}, {SIGPIPE, "SIGPIPE"},
                   {SIGQUIT, "SIGQUIT"}, {SIGSEGV, "SIGSEGV"}, {SIGSYS, "SIGSYS"},
                   {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}, {SIGUSR1, "SIGUSR1"},
                   {SIGUSR2, "SIGUSR2"}, {SIGXCPU, "SIGXCPU"}};
    for (int i = 0; i < LENGTH(signals); i++)
        if (signals[i].number == number)
            return signals[i].name;
    return strsignal(number);
}

const char *describe_run(Run run, Limits limits)
{
    switch (run.ending) {
    case OVER_TIME:
        return format("not finished after %s s", in_units(limits.time, SECOND));
    case OVER_MEMORY:
        return format("more than %s MB of memory", in_units(limits.memory, MEGABYTE));
    case OVER_OUTPUT:
        return format("%" PRId64 " MB of output", limits.file_size >> 20);
    case OVER_FILE:
        return format("%" PRId64 " MB written to a file", limits.file_size >> 20);
    case SIGNALLED:
        return format("killed by signal %d (%s)", run.code, signal_name(run.code));
    case UNSTARTED:
        return format("not started (%s)", strerror(run.code));
    default:
        return format("exit code %d", run.code);
    }
}

int64_t read_limit(const char *what, const char *text, int64_t unit)
{
    const double number = strtod(text, NULL);
    if (!matches(text, "^[0-9]*\\.?[0-9]+$") || number < 0.001 || number > 1000000)
        die(format("%s needs a number from 0.001 to 1000000, got '%s'", what, text));
    return (int64_t)(number * (double)unit + 0.5);
}

const char *in_units(int64_t limit, int64_t unit)
{
    return without(format("%.3f", (double)limit / (double)unit), "\\.?0*$");
}
