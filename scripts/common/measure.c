/* measure [--confine FOLDER] MICROSECONDS KIB FILE_BYTES OUTPUT ERRORS COMMAND... < requests
 * A request is a line: an input's path, and any further arguments, each after the byte 037.
 * It runs the command on each input, under those limits, and answers with a line
 *     ENDING CODE MICROSECONDS WALL_MICROSECONDS PEAK_KIB
 * ENDING is exit (CODE is the status), signal (its number), TLE, MLE, OLE, or unstarted (CODE is
 * errno). confine.h says what --confine does.
 *
 * The time that counts is the smaller of CPU time and wall time, so neither a busy machine nor
 * threads are held against a run. It may sleep for twice the limit and a second more. Without
 * Linux's /proc, all of its time passes for sleep until it has ended.
 *
 * This is a program of its own for two reasons. A child's peak memory starts from its parent's, so
 * the parent has to be small. And the limits must hold while the judge is suspended or gone. */
#define _DEFAULT_SOURCE /* for wait4 */
#include "confine.h"
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { TICK = 10000, SECOND = 1000000, MAX_STACK_KIB = 2 << 20 }; /* times are in microseconds */
enum { MAX_WORDS = 256 };

typedef struct {
    int64_t time, kib, file_size;
    const char *only_folder; /* the one that it may write in, or NULL if it is not confined */
} Limits;

/* Of a tree of processes: their CPU time, the largest one, and whether any wants to run. */
typedef struct {
    int64_t cpu, kib;
    bool awake;
} Usage;

typedef struct {
    int status;
    bool late; /* it was stopped for its time */
    Usage used;
} Run;

static volatile sig_atomic_t interrupted;

static void on_signal(int number)
{
    if (number != SIGALRM) {
        interrupted = true;
        close(STDIN_FILENO); /* so that no wait for another input can begin */
    }
}

static int checked(int result, const char *what)
{
    if (result < 0) {
        perror(what);
        _exit(127);
    }
    return result;
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static int64_t smaller(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec / 1000;
}

static void read_text(const char *folder, const char *name, char text[BUFSIZ])
{
    snprintf(text, BUFSIZ, "%s/%s", folder, name);
    const int file = open(text, O_RDONLY);
    text[larger(read(file, text, BUFSIZ - 1), 0)] = '\0';
    close(file);
}

static Usage combined(Usage a, Usage b)
{
    return (Usage){a.cpu + b.cpu, larger(a.kib, b.kib), a.awake || b.awake};
}

/* From fields 14 to 17 and 24 of a process's stat file. */
static Usage usage_in(const char *folder)
{
    char text[BUFSIZ];
    read_text(folder, "stat", text);
    const char *const after_name = strrchr(text, ')');
    int64_t ticks[4] = {0}, pages = 0;
    if (after_name)
        sscanf(after_name,
               ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %" SCNd64 " %" SCNd64 " %" SCNd64
               " %" SCNd64 " %*s %*s %*s %*s %*s %*s %" SCNd64,
               &ticks[0], &ticks[1], &ticks[2], &ticks[3], &pages);
    const int64_t cpu = (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * SECOND / sysconf(_SC_CLK_TCK);
    return (Usage){cpu, pages * (sysconf(_SC_PAGESIZE) / 1024), false};
}

/* Sends a signal (0 is none) to a process and its descendants, and gives their usage. This
 * program itself is left out of both. */
static Usage survey(long process, int signal_number)
{
    char folder[40], text[BUFSIZ];
    const bool is_self = process == getpid();
    snprintf(folder, sizeof folder, "/proc/%ld", process);
    Usage usage = {0};
    if (!is_self) {
        usage = usage_in(folder);
        kill((pid_t)process, signal_number);
    }
    glob_t threads = {0};
    snprintf(text, sizeof text, "%s/task/*", folder);
    glob(text, GLOB_NOSORT, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        read_text(threads.gl_pathv[i], "stat", text);
        usage.awake |= !is_self && strstr(text, ") R ");
        read_text(threads.gl_pathv[i], "children", text);
        for (const char *word = text; strchr(word, ' '); word = strchr(word, ' ') + 1)
            usage = combined(usage, survey(strtol(word, NULL, 10), signal_number));
    }
    globfree(&threads);
    return usage;
}

/* Waits for a process, or for any, until the next tick. Gives 0, or why none has ended. */
static int reap(pid_t process, int *status, Usage *total)
{
    struct rusage used;
    const pid_t ended = wait4(process, status, 0, &used);
    if (ended < 0)
        return errno;
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    const int64_t cpu = (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * SECOND +
                        used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    *total = combined(*total, (Usage){cpu, used.ru_maxrss, false});
    return 0;
}

static void set_limit(int resource, int64_t value)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
    setrlimit(resource, &limit);
}

static void set_ticking(int interval)
{
    setitimer(ITIMER_REAL, &(struct itimerval){{0, interval}, {0, interval}}, NULL);
}

/* If the command cannot be started, the child leaves errno in memory that the two share. */
static pid_t spawn(char **command, const int files[3], Limits limits, int *start_error)
{
    const pid_t child = checked(fork(), "fork");
    setpgid(child, 0); /* in both processes, so that neither can run ahead of it */
    if (child == 0) {
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        set_limit(RLIMIT_CORE, 0);
        set_limit(RLIMIT_FSIZE, limits.file_size);
        set_limit(RLIMIT_STACK, 1024 * smaller(limits.kib, MAX_STACK_KIB));
        for (int i = 0; i < 3; i++)
            dup2(files[i], i);
        const bool is_ready = !limits.only_folder || confine(limits.only_folder, command);
        if (is_ready)
            execvp(command[0], command);
        *start_error = errno;
        _exit(127);
    }
    return child;
}

static bool wrote_too_much(const int files[3], Limits limits)
{
    struct stat output = {0}, errors = {0};
    fstat(files[1], &output);
    fstat(files[2], &errors);
    return output.st_size + errors.st_size >= limits.file_size;
}

/* Looks at the child at every tick, until it ends or has to be ended. */
static Run watch(pid_t child, const int files[3], Limits limits)
{
    const int64_t began = now();
    Run run = {0};
    int64_t slept = 0;
    for (;;) {
        const int error = reap(child, &run.status, &run.used);
        if (error != EINTR)
            return run;
        const Usage live = survey(getpid(), 0);
        run.used.kib = larger(run.used.kib, live.kib);
        slept += live.awake ? 0 : TICK;
        run.late |= smaller(live.cpu, now() - began) > limits.time;
        run.late |= slept > 2 * limits.time + SECOND;
        if (run.late || run.used.kib > limits.kib || wrote_too_much(files, limits) || interrupted)
            kill(child, SIGKILL);
    }
}

/* Ends whatever the child left running, in its group or out of it. It tries for a second. */
static Usage end_the_rest(pid_t child)
{
    Usage used = {0};
    kill(-child, SIGKILL);
    for (int ticks = 0, error = 0; ticks < SECOND / TICK && error != ECHILD;) {
        error = reap(-1, NULL, &used);
        if (error == EINTR) {
            survey(getpid(), SIGKILL);
            ticks++;
        }
    }
    return used;
}

static const char *ending_of(Run run, const int files[3], Limits limits)
{
    if (wrote_too_much(files, limits))
        return "OLE";
    if (run.used.kib > limits.kib)
        return "MLE";
    if (run.late)
        return "TLE";
    return WIFSIGNALED(run.status) ? "signal" : "exit";
}

/* The paths are for stdin, stdout and stderr. */
static void measure(char **command, char *const paths[3], Limits limits, int *start_error)
{
    int files[3];
    for (int i = 0; i < 3; i++) {
        const int mode = i == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC | O_APPEND;
        files[i] = checked(open(paths[i], mode | O_CLOEXEC, 0666), paths[i]);
    }
    set_ticking(TICK);
    const int64_t began = now();
    const pid_t child = spawn(command, files, limits, start_error);
    Run run = watch(child, files, limits);
    const int64_t wall = now() - began;
    run.used = combined(run.used, end_the_rest(child));
    set_ticking(0);
    if (interrupted)
        exit(130);

    int64_t time = smaller(run.used.cpu, wall);
    run.late |= time > limits.time;
    if (run.late) /* one that slept has used up its limit too */
        time = larger(time, limits.time);
    const int code = WIFSIGNALED(run.status) ? WTERMSIG(run.status) : WEXITSTATUS(run.status);
    if (*start_error)
        printf("unstarted %d", *start_error);
    else
        printf("%s %d", ending_of(run, files, limits), code);
    printf(" %" PRId64 " %" PRId64 " %" PRId64 "\n", time, wall, run.used.kib);
    *start_error = 0;
    fflush(stdout);
    for (int i = 0; i < 3; i++)
        close(files[i]);
}

int main(int argc, char **argv)
{
    const char *only_folder = NULL;
    if (argc > 2 && strcmp(argv[1], "--confine") == 0) {
        only_folder = argv[2];
        argc -= 2;
        argv += 2;
    }
    int *const start_error =
        mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (argc < 7 || argc > MAX_WORDS || start_error == MAP_FAILED)
        return 2;
    const Limits limits = {strtoll(argv[1], NULL, 10), strtoll(argv[2], NULL, 10),
                           strtoll(argv[3], NULL, 10), only_folder};
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans come to us, to be measured and ended */
#endif
    const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM}; /* each breaks off a wait */
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    for (;;) {
        char request[16384];
        const char *const line = fgets(request, sizeof request, stdin);
        if (!line)
            return 0;
        char *const input = strtok(request, "\037\n");
        char *command[MAX_WORDS + 1] = {argv[6]};
        for (int i = 1; i < MAX_WORDS; i++)
            command[i] = 6 + i < argc ? argv[6 + i] : strtok(NULL, "\037\n");
        measure(command, (char *[]){input, argv[4], argv[5]}, limits, start_error);
    }
}
