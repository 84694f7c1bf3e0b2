/* A submission, built and ready to run. */
#pragma once
#include "../problem/problem.h"

typedef struct {
    const Problem *problem;
    Program program;
    int cores; /* that its runs may use at once */
} Submission;

/* Another build, or a build of another source, under the same recipe. The folder `drafts` is for
 * the task of that name, and is otherwise NULL. */
Submission rebuild(const Submission *original, Source source, const char *task, const char *drafts);
