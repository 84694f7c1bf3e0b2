/* The command line, once it is read. */
#pragma once
#include "../report/commands.h"

/* What the user asks for. A time or a limit is 0 if they give none. */
typedef struct {
    Request request;
    const char *save; /* --save, or NULL */
    int64_t time_limit, memory_limit;
    int64_t stress_time, fix_time, hint_time;
    bool sanitize, csv, show, help, version;
    bool is_class; /* each file gets a row, and no report */
    Invocation invocation;
} Options;
