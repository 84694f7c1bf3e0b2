/* Runs a command under limits. The time that counts is the smaller of CPU time and wall time, so
 * neither a busy machine nor threads are held against it. It may sleep for twice the limit and a
 * second more. Without Linux's /proc, all of its time passes for sleep until it has ended. */
#define _DEFAULT_SOURCE /* for wait4 */
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { TICK = 10000, MAX_STACK_KIB = 2 << 20 }; /* times are in microseconds */

typedef struct {
    int64_t time, kib, file_size;
} Limits;

typedef struct {
    const char *ending; /* exit (code is the status), signal (its number), TLE, MLE or OLE */
    int code;
    int64_t time, wall, kib;
} Run;

/* Of a tree of processes: their CPU time, the largest one, and whether any wants to run. */
typedef struct {
    int64_t cpu, kib;
    bool awake;
} Usage;

static volatile sig_atomic_t interrupted;

static void on_signal(int number)
{
    interrupted |= number != SIGALRM;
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

static int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void read_text(const char *folder, const char *name, char text[BUFSIZ])
{
    snprintf(text, BUFSIZ, "%s/%s", folder, name);
    const int file = open(text, O_RDONLY);
    text[larger(read(file, text, BUFSIZ - 1), 0)] = '\0';
    close(file);
}

/* Adds a process and its descendants to the usage, and sends them a signal; 0 is none. */
static void survey(long process, Usage *usage, int signal_number)
{
    char folder[40], text[BUFSIZ], *rest;
    const bool ours = process == getpid();
    int64_t ticks[4], pages;
    snprintf(folder, sizeof folder, "/proc/%ld", process);
    read_text(folder, "stat", text);
    if (!ours && (rest = strrchr(text, ')')) &&
        sscanf(rest,
               ") %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %" SCNd64 " %" SCNd64 " %" SCNd64
               " %" SCNd64 " %*s %*s %*s %*s %*s %*s %" SCNd64,
               &ticks[0], &ticks[1], &ticks[2], &ticks[3], &pages) == 5) {
        usage->cpu += (ticks[0] + ticks[1] + ticks[2] + ticks[3]) * 1000000 / sysconf(_SC_CLK_TCK);
        usage->kib = larger(usage->kib, pages * (sysconf(_SC_PAGESIZE) / 1024));
        kill((pid_t)process, signal_number);
    }
    glob_t threads = {0};
    snprintf(text, sizeof text, "%s/task/*", folder);
    glob(text, GLOB_NOSORT, NULL, &threads);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        read_text(threads.gl_pathv[i], "stat", text);
        usage->awake |= !ours && strstr(text, ") R ");
        read_text(threads.gl_pathv[i], "children", text);
        rest = text;
        for (long child; (child = strtol(rest, &rest, 10)) > 0 && *rest == ' ';)
            survey(child, usage, signal_number);
    }
    globfree(&threads);
}

/* Waits for a process, or for any, until the next tick. */
static bool reap(pid_t process, int *status, Usage *total)
{
    struct rusage used;
    if (wait4(process, status, 0, &used) < 0)
        return false;
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    total->kib = larger(total->kib, used.ru_maxrss);
    total->cpu += (int64_t)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 +
                  used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    return true;
}

static void set_limit(int resource, int64_t value)
{
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
    setrlimit(resource, &limit);
}

static pid_t spawn(char **command, const int files[3], Limits limits)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans come to us, to be measured and ended */
#endif
    const pid_t child = checked(fork(), "fork");
    setpgid(child, 0); /* in both processes, so that neither can run ahead of it */
    if (child == 0) {
        set_limit(RLIMIT_CORE, 0);
        set_limit(RLIMIT_FSIZE, limits.file_size);
        set_limit(RLIMIT_STACK, 1024 * (limits.kib < MAX_STACK_KIB ? limits.kib : MAX_STACK_KIB));
        for (int i = 0; i < 3; i++)
            dup2(files[i], i);
        checked(execvp(command[0], command), command[0]);
    }
    return child;
}

static bool wrote_too_much(const int files[3], Limits limits)
{
    struct stat about;
    for (int i = 1; i < 3; i++)
        if (fstat(files[i], &about) == 0 && about.st_size >= limits.file_size)
            return true;
    return false;
}

/* A signal, or the file named by $STOP, ends the command and then this program. */
static bool told_to_stop(void)
{
    const char *const path = getenv("STOP");
    return interrupted || (path && access(path, F_OK) == 0);
}

/* The paths are for stdin, stdout and stderr. */
static Run measure(char **command, char *const paths[3], Limits limits)
{
    int files[3], status, others;
    for (int i = 0; i < 3; i++) {
        const int mode = i == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC | O_APPEND;
        files[i] = checked(open(paths[i], mode | O_CLOEXEC, 0666), paths[i]);
    }
    const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM}; /* each breaks off wait4 */
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, TICK}, {0, TICK}}, NULL);

    const int64_t began = now();
    const pid_t child = spawn(command, files, limits);
    Usage total = {0};
    int64_t slept = 0;
    bool late = false;
    while (!reap(child, &status, &total)) {
        Usage live = {0};
        survey(getpid(), &live, 0);
        total.kib = larger(total.kib, live.kib);
        slept += live.awake ? 0 : TICK;
        late |= (live.cpu > limits.time && now() - began > limits.time) ||
                slept > 2 * limits.time + 1000000;
        if (late || total.kib > limits.kib || wrote_too_much(files, limits) || told_to_stop())
            kill(child, SIGKILL);
    }
    const int64_t wall = now() - began;
    kill(-child, SIGKILL);
    for (int ticks = 0; ticks < 100;) {
        if (reap(-1, &others, &total))
            continue;
        if (errno != EINTR)
            break;
        survey(getpid(), &(Usage){0}, SIGKILL); /* something has left the group */
        ticks++;
    }
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
    if (told_to_stop())
        exit(130);

    const int64_t time = late || wall < total.cpu ? wall : total.cpu;
    const char *const ending = wrote_too_much(files, limits) ? "OLE"
                               : total.kib > limits.kib      ? "MLE"
                               : time > limits.time          ? "TLE"
                               : WIFSIGNALED(status)         ? "signal"
                                                             : "exit";
    for (int i = 0; i < 3; i++)
        close(files[i]);
    return (Run){ending, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), time, wall,
                 total.kib};
}
