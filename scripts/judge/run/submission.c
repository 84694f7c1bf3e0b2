#include "submission.h"

const char *ordinary_task(const Options *options)
{
    return options->sanitize ? "sanitize" : "build";
}

Submission build_submission(const Problem *problem, const Options *options, Source source,
                            const char *task, const char *drafts)
{
    Recipe recipe = problem->terms.recipe;
    recipe.users_time = options->time_limit;
    recipe.users_memory = options->memory_limit;
    recipe.drafts = drafts;
    return (Submission){problem, options, build_program(recipe, source, task), .lanes = 1};
}

bool wants_search(const Options *options)
{
    return options->fix_time > 0 || options->hint_time > 0;
}
