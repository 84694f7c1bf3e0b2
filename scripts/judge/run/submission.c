#include "submission.h"

Submission rebuild(const Submission *original, Source source, const char *task, const char *drafts)
{
    Recipe recipe = original->program.recipe;
    recipe.drafts = drafts;
    return (Submission){original->problem, build_program(recipe, source, task), .cores = 1};
}
