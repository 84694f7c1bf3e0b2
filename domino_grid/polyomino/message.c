#include "message.h"
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#ifndef PROGRESS_SECONDS
#define PROGRESS_SECONDS 2
#endif

static uint64_t message_line;

void set_message_line(uint64_t line)
{
    message_line = line;
}

void flush_output(void)
{
    fflush(stdout);
    if (ferror(stdout)) {
        fputs("polyomino: cannot write the output\n", stderr);
        exit(1);
    }
}

void report(const char *format, ...)
{
    flush_output();
    va_list values;
    va_start(values, format);
    fprintf(stderr, "polyomino: line %" PRIu64 ": ", message_line);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
}

/* Reading the clock is slow, so it waits until some work has been done. */
void show_progress(size_t work, double share_done, const char *task)
{
    static size_t unseen_work;
    static clock_t last_shown;
    unseen_work += work;
    if (unseen_work < 10000)
        return;
    unseen_work = 0;
    if (clock() - last_shown >= PROGRESS_SECONDS * CLOCKS_PER_SEC) {
        report("%s is %d%% done", task, (int)(100 * share_done));
        last_shown = clock();
    }
}
