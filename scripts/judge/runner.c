#include "runner.h"

#include "process.h"
#include "terminal.h"
#include <fcntl.h>
#include <unistd.h>

static void open_pipe(int ends[2])
{
    const int failed = pipe(ends);
    if (failed)
        die("cannot open a pipe");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void become_measure(const char *root, Command command, const char *output,
                           const char *errors)
{
    setpgid(0, 0); /* out of reach of Ctrl-Z, so that the limits still hold */
    setenv("LC_ALL", "C.UTF-8", 1);
    for (int i = 0; i < command.environment.count; i++)
        putenv((char *)command.environment.at[i]);
    const int failed = chdir(command.folder);
    if (failed)
        die(format("cannot enter %s", command.folder));
    List words =
        list_of(format("%s/build/tools/scripts/common/measure", root),
                format("%" PRId64, command.limits.time), format("%" PRId64, command.limits.memory),
                format("%" PRId64, command.limits.file_size), output, errors, NULL);
    add_all(&words, command.words);
    become(words);
}

Runner start_runner(const char *root, Command command, const char *output, const char *errors)
{
    int requests[2], replies[2];
    open_pipe(requests);
    open_pipe(replies);
    const pid_t child = start_child();
    if (child == 0) {
        dup2(requests[0], STDIN_FILENO);
        dup2(replies[1], STDOUT_FILENO);
        become_measure(root, command, output, errors);
    }
    close(requests[0]);
    close(replies[1]);
    return (Runner){child, fdopen(requests[1], "w"), fdopen(replies[0], "r")};
}

Run run_on(Runner runner, const char *input)
{
    static const char *const endings[] = {"exit", "signal", "TLE", "MLE", "OLE"};
    fprintf(runner.requests, "%s\n", input);
    fflush(runner.requests);
    Run run = {0};
    char ending[8];
    const int fields = fscanf(runner.replies, "%7s %d %" SCNd64 " %" SCNd64 " %" SCNd64, ending,
                              &run.code, &run.time, &run.wall_time, &run.memory);
    if (fields != 5)
        die("a run could not be measured");
    for (int i = 0; i < LENGTH(endings); i++)
        if (equal(ending, endings[i]))
            run.ending = (Ending)i;
    return run;
}

void stop_runner(Runner runner)
{
    fclose(runner.requests);
    fclose(runner.replies);
    wait_for(runner.process);
}

bool succeeded(Run run)
{
    return run.ending == EXITED && run.code == 0;
}
