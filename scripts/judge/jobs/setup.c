#include "setup.h"

#include "../base/terminal.h"
#include "../problem/programs/helpers.h"
#include "../problem/stored.h"

enum { ROUND_INPUTS = 1000, SANITIZED_SLOWDOWN = 5 };

/* A class gets a fixed number of inputs, so that marks do not depend on the clock. --stress adds
 * 100 for each of its seconds. */
enum { CLASS_INPUTS = 100, CLASS_INPUTS_A_SECOND = 100, MOST_CLASS_INPUTS = 100000 };

Recipe recipe_for(const Problem *problem, const Options *options)
{
    Recipe recipe = problem->settings.recipe;
    if (options->time_limit)
        recipe.fixed_time = options->time_limit;
    else if (options->sanitize)
        recipe.fixed_time *= SANITIZED_SLOWDOWN;
    if (options->memory_limit || options->sanitize)
        recipe.fixed_memory = options->memory_limit;
    recipe.is_sanitized = options->sanitize;
    recipe.takes_flags = true;
    return recipe;
}

Build start_submission(const Problem *problem, const Options *options, Source source)
{
    const Recipe recipe = recipe_for(problem, options);
    if (options->sanitize && !has_task(source, "sanitize"))
        die("--sanitize needs a C or C++ source file");
    if (source.command && (recipe.input_name || recipe.output_name))
        die("this problem has files in place of stdin or stdout, and --run would leave them in "
            "your folder; give a FILE");
    return start_build(recipe, source, ordinary_task(recipe));
}

Setup set_up(Problem *problem, const Options *options)
{
    Setup setup = {options, problem, .search.time = options->fix_time + options->hint_time,
                   .search.is_hint = options->hint_time > 0};
    if (options->time_limit) {
        problem->settings.timing = (Timing){0};
        problem->settings.time_origin = NULL;
    }
    if (setup.search.time > 0)
        setup.search.table =
            read_edit_table(problem->places, problem->site.folder, problem->site.languages);
    build_helpers(problem);
    setup.stored = read_stored(problem);
    return setup;
}

static Demand demand_of(const Problem *problem, const Options *options)
{
    if (options->is_class) {
        const int64_t more = options->stress_time * CLASS_INPUTS_A_SECOND / SECOND;
        return (Demand){(int)smaller(CLASS_INPUTS + more, MOST_CLASS_INPUTS), ANY_TIME,
                        .is_fixed = true};
    }
    if (options->show || options->save)
        return (Demand){.count = ROUND_INPUTS, .time = options->save ? ANY_TIME : SECOND};
    const bool is_stress = options->stress_time > 0;
    return (Demand){ROUND_INPUTS, is_stress ? options->stress_time : problem->settings.stress_time,
                    .fills_time = is_stress, .remembers = true,
                    .drops_only_small = options->invocation.is_searching};
}

void choose_tests(Setup *setup)
{
    const Options *const options = setup->options;
    if (!options->request.is_given_only) {
        setup->tests =
            gather_tests(setup->problem, setup->stored, demand_of(setup->problem, options));
        setup->search.tests = setup->tests;
        if (options->is_class || options->show || options->save)
            complete_tests(setup->tests);
    }
    if (options->request.input)
        setup->tests = given_test(setup->problem, setup->stored, options->request.input);
}

List notes_on(const Program *program)
{
    List notes = {0};
    add_all(&notes, program->notes);
    add_all(&notes, values_of(ask_language(program, "notes"), "note"));
    for (int i = 0; i < notes.count; i++)
        notes.at[i] = as_users(program, notes.at[i]);
    return notes;
}
