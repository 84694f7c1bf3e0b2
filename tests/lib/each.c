/* Linked with a solution, runs it on each NAME.in listed on stdin. Each child goes on into main:
 * a sanitizer takes longer to start than most cases take to solve. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor)) static void fork_for_each_input(void)
{
    static char list[1 << 16], path[300];
    if (read(0, list, sizeof list - 1) < 0)
        _exit(1);
    for (const char *name = strtok(list, "\n"); name; name = strtok(NULL, "\n")) {
        int status = 0;
        printf("input %s\n", name);
        snprintf(path, sizeof path, "%s.in", name);
        fflush(stdout);
        if (fork() == 0 && dup2(open(path, O_RDONLY), 0) == 0)
            return;
        if (wait(&status) < 0 || status != 0)
            printf("exit %d\n", status);
    }
    _exit(fflush(stdout));
}
