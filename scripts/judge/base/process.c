#include "process.h"

#include "files.h"
#include "terminal.h"
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MAX_CHILDREN = 128, MAX_CORES = 16, START_NO_MORE = 1 };
static const int endings[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM};

/* A signal handler can be given nothing, so these two are globals. */
static volatile pid_t children[MAX_CHILDREN]; /* 0 for a free place */
static const char *volatile scratch;          /* NULL in a child, which does not own it */

static void hold_signals(int how)
{
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < LENGTH(endings); i++)
        sigaddset(&set, endings[i]);
    sigprocmask(how, &set, NULL);
}

/* It calls only what is safe in a handler. With the signals held, a second Ctrl-C can stop neither
 * this nor rm. */
static void clean_up(void)
{
    hold_signals(SIG_BLOCK);
    for (int i = 0; i < MAX_CHILDREN; i++)
        if (children[i])
            kill(children[i], SIGTERM);
    for (int i = 0; i < MAX_CHILDREN; i++)
        if (children[i])
            waitpid(children[i], NULL, 0);
    if (!scratch)
        return;
    const pid_t remover = fork();
    if (remover == 0) {
        execl("/bin/sh", "sh", "-c", "exec rm -rf \"$0\"", scratch, (char *)NULL);
        _exit(127);
    }
    waitpid(remover, NULL, 0);
}

static void on_signal(int number)
{
    clean_up();
    _exit(128 + number);
}

/* A closed stream's number would go to the next file that is opened. */
static void reserve_standard_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
}

/* With this for a handler, a write past `ulimit -f` fails as it would on a full disk. */
static void carry_on(int number)
{
    (void)number;
}

const char *start_scratch(void)
{
    reserve_standard_streams();
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = carry_on}, NULL);
    hold_signals(SIG_BLOCK);
    for (int i = 0; i < LENGTH(endings); i++) {
        struct sigaction before;
        sigaction(endings[i], NULL, &before);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            sigaction(endings[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    }

    /* A colon would split the lists of folders that Java and Python are given. */
    const char *const parent = getenv("TMPDIR");
    const bool is_usable = parent && *parent && !strchr(parent, ':');
    scratch = realpath(new_folder(is_usable ? parent : "/tmp"), NULL);
    atexit(clean_up);
    setenv("TMPDIR", scratch, 1);
    hold_signals(SIG_UNBLOCK);
    return scratch;
}

static void replace_child(pid_t old, pid_t new)
{
    for (int i = 0; i < MAX_CHILDREN; i++)
        if (children[i] == old) {
            children[i] = new;
            return;
        }
}

/* Linux sends this process a signal when its parent dies, even by KILL. The parent may have died
 * before this is set up, so that is checked too. */
static void end_with(pid_t parent)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    if (getppid() != parent)
        _exit(128 + SIGTERM);
}

pid_t start_child(void)
{
    fflush(NULL);
    hold_signals(SIG_BLOCK);
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0)
        die(format("cannot start a process: %s", strerror(errno)));
    if (child > 0) {
        replace_child(0, child);
    } else {
        scratch = NULL;
        for (int i = 0; i < MAX_CHILDREN; i++)
            children[i] = 0;
        end_with(parent);
    }
    hold_signals(SIG_UNBLOCK);
    return child;
}

int wait_for(pid_t child)
{
    int status = 0;
    const pid_t ended = waitpid(child, &status, 0);
    replace_child(ended, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void become(List command)
{
    execvp(command.at[0], (char *const *)command.at);
    perror(command.at[0]);
    _exit(127);
}

void redirect(int stream, const char *path)
{
    if (!path)
        return;
    const int mode = stream == STDIN_FILENO ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
    const int file = open(path, mode | O_CLOEXEC, 0666);
    if (file < 0)
        die(format("cannot open %s: %s", path, strerror(errno)));
    dup2(file, stream);
}

int run_tool(List command, const char *input, const char *output, const char *errors)
{
    const pid_t child = start_child();
    if (child == 0) {
        redirect(STDIN_FILENO, input);
        redirect(STDOUT_FILENO, output);
        redirect(STDERR_FILENO, errors);
        become(command);
    }
    return wait_for(child);
}

void start_detached(List command)
{
    enum { MOST_OPEN_FILES = 256 };
    const pid_t child = start_child();
    if (child > 0) {
        wait_for(child);
        return;
    }
    setsid();
    const pid_t grandchild = fork();
    if (grandchild != 0)
        _exit(0);
    for (int file = 0; file < MOST_OPEN_FILES; file++)
        close(file);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        open("/dev/null", O_RDWR);
    become(command);
}

int count_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (cores < 1)
        return 1;
    return cores < MAX_CORES ? (int)cores : MAX_CORES;
}

void *shared_memory(size_t size)
{
    void *const memory = mmap(NULL, size + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED)
        die("out of memory");
    return memory;
}

static pid_t start_job(Job *job, int number, const void *context, char *error)
{
    const pid_t child = start_child();
    if (child == 0) {
        divert_error(error);
        const bool go_on = job(number, context);
        exit(go_on ? 0 : START_NO_MORE);
    }
    return child;
}

/* A lane that is killed, as when memory runs out, cannot say so itself. */
static void note_death(int code, char *error)
{
    if (code > 128 && code != 128 + SIGALRM && !*error)
        snprintf(error, ERROR_SIZE, "a process of the judge was killed by signal %d", code - 128);
}

const char *in_lanes(int lanes, int jobs, Job *job, const void *context)
{
    char *const error = shared_memory(ERROR_SIZE);
    int started = 0, running = 0;
    while (started < jobs || running > 0) {
        if (started < jobs && running < lanes) {
            start_job(job, started, context, error);
            started++;
            running++;
        } else {
            const int code = wait_for(-1);
            note_death(code, error);
            running--;
            if (code == START_NO_MORE || *error)
                jobs = started;
        }
    }
    return *error ? error : NULL;
}

Lane start_lane(Job *job, const void *context)
{
    char *const error = shared_memory(ERROR_SIZE);
    return (Lane){start_job(job, 0, context, error), error};
}

void finish_lane(Lane lane)
{
    const int code = wait_for(lane.process);
    note_death(code, lane.error);
    if (code > START_NO_MORE)
        die(*lane.error ? lane.error : "a process of the judge failed");
}

void stop_lane(Lane lane)
{
    kill(lane.process, SIGTERM);
    wait_for(lane.process);
}

int64_t now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * SECOND + time.tv_nsec / 1000;
}

void end_at(int64_t deadline)
{
    const int64_t left = larger(deadline - now(), 1);
    const struct timeval time = {(time_t)(left / SECOND), (suseconds_t)(left % SECOND)};
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = time}, NULL);
}
