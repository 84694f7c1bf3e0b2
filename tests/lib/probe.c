/* probe MODE COMMAND... < input
 * Runs a command in ways that a shell cannot, with every signal as at a prompt.
 *     peak     as it is, and prints its peak memory in KiB on stderr
 *     stalled  so that a read fails once the input is used up
 *     typed    at a terminal, and prints what shows before Ctrl-D, up to a line's end */
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    int ends[2] = {0, 0}, status; /* the command's, and ours */
    const int typed = argc > 2 && strcmp(argv[1], "typed") == 0;
    if (typed) {
        struct termios mode;
        ends[1] = posix_openpt(O_RDWR | O_NOCTTY);
        if (grantpt(ends[1]) || unlockpt(ends[1]) ||
            tcgetattr(ends[0] = open(ptsname(ends[1]), O_RDWR | O_NOCTTY), &mode))
            return 125;
        mode.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(ends[0], TCSANOW, &mode);
    } else if (argc < 3 || (strcmp(argv[1], "stalled") == 0 &&
                            (pipe(ends) || fcntl(ends[0], F_SETFL, O_NONBLOCK))))
        return 125;
    char text[BUFSIZ];
    if (ends[1] && write(ends[1], text, fread(text, 1, sizeof text, stdin)) < 0)
        return 125;
    const pid_t child = fork();
    if (child == 0) {
        const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        for (int i = 0; i < 4; i++)
            signal(signals[i], SIG_DFL);
        close(ends[1] ? ends[1] : -1);
        dup2(ends[0], 0);
        dup2(typed ? ends[0] : 1, 1);
        execvp(argv[2], argv + 2);
        _exit(127);
    }
    if (typed) {
        alarm(60);
        while (read(ends[1], text, 1) == 1 && *text != '\r')
            putchar(*text);
        return kill(child, SIGKILL);
    }
    struct rusage used;
    waitpid(child, &status, 0);
    getrusage(RUSAGE_CHILDREN, &used);
#ifdef __APPLE__
    used.ru_maxrss /= 1024;
#endif
    if (!ends[1])
        fprintf(stderr, "%ld\n", used.ru_maxrss);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
