/* measure MILLISECONDS KIB INPUT OUTPUT ERRORS COMMAND...
 * Runs a command under a wall-clock and a memory limit, and prints
 *     OUTCOME MICROSECONDS PEAK_KIB CODE
 * OUTCOME is exit (CODE is the status), signal (CODE is its number), TLE, MLE or OLE.
 * The command gets a process group of its own, which is killed however the run ends. */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE /* for ru_maxrss */
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { OUTPUT_LIMIT = 32 << 20 };

static volatile sig_atomic_t interrupted;

static void on_signal(int number)
{
    if (number != SIGALRM)
        interrupted = number;
}

static int checked(int result, const char *what)
{
    if (result < 0) {
        perror(what);
        _exit(127);
    }
    return result;
}

static int64_t microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

/* Stops a runaway before it fills the machine. Without /proc, only the final peak is judged. */
static int64_t resident_kib(pid_t child)
{
    char path[40], text[80];
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)child);
    FILE *const file = fopen(path, "r");
    if (!file)
        return 0;
    char *resident = fgets(text, sizeof text, file);
    fclose(file);
    if (!resident)
        return 0;
    strtoll(text, &resident, 10);
    return strtoll(resident, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
}

static int64_t peak_kib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    return usage.ru_maxrss;
}

static int is_full(int file)
{
    struct stat about;
    return fstat(file, &about) == 0 && about.st_size >= OUTPUT_LIMIT;
}

static pid_t spawn(char **command, const int files[3])
{
    const pid_t child = checked(fork(), "fork");
    setpgid(child, 0); /* in both processes, so that neither can run ahead of it */
    if (child == 0) {
        const struct rlimit no_core = {0, 0}, file_size = {OUTPUT_LIMIT, OUTPUT_LIMIT};
        setrlimit(RLIMIT_CORE, &no_core);
        setrlimit(RLIMIT_FSIZE, &file_size);
        for (int i = 0; i < 3; i++)
            dup2(files[i], i);
        checked(execvp(command[0], command), command[0]);
    }
    return child;
}

int main(int argc, char **argv)
{
    if (argc < 7) {
        fputs("usage: measure MILLISECONDS KIB INPUT OUTPUT ERRORS COMMAND...\n", stderr);
        return 2;
    }
    const int64_t time_limit = strtoll(argv[1], NULL, 10) * 1000;
    const int64_t memory_limit = strtoll(argv[2], NULL, 10);
    int files[3];
    for (int i = 0; i < 3; i++) {
        const int mode = i == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
        files[i] = checked(open(argv[3 + i], mode | O_CLOEXEC, 0666), argv[3 + i]);
    }

    /* Each of these breaks off waitpid; the timer does so every 10 ms. */
    const int signals[] = {SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    const struct sigaction action = {.sa_handler = on_signal};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
        sigaction(signals[i], &action, NULL);
    const struct itimerval tick = {{0, 10000}, {0, 10000}}, no_tick = {{0, 0}, {0, 0}};
    setitimer(ITIMER_REAL, &tick, NULL);

    const int64_t began = microseconds();
    const pid_t child = spawn(argv + 6, files);
    int status;
    while (waitpid(child, &status, 0) < 0)
        if (interrupted || microseconds() - began > time_limit ||
            resident_kib(child) > memory_limit || is_full(files[1])) {
            kill(-child, SIGKILL);
            kill(child, SIGKILL); /* it may have left the group */
        }
    const int64_t elapsed = microseconds() - began, peak = peak_kib();
    kill(-child, SIGKILL);
    setitimer(ITIMER_REAL, &no_tick, NULL);
    if (interrupted)
        return 128 + interrupted;

    const char *const outcome = is_full(files[1]) || is_full(files[2]) ? "OLE"
                                : peak > memory_limit                  ? "MLE"
                                : elapsed > time_limit                 ? "TLE"
                                : WIFSIGNALED(status)                  ? "signal"
                                                                       : "exit";
    printf("%s %" PRId64 " %" PRId64 " %d\n", outcome, elapsed, peak,
           WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    return 0;
}
