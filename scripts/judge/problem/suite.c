#include "suite.h"

#include "../base/cache.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "programs/reference.h"
#include <limits.h>

typedef struct {
    const Problem *problem;
    const char *name;
} Suite;

static Inputs inputs_named_in(const char *folder)
{
    Inputs inputs = {0};
    const List names = read_lines(format("%s/names", folder), 0, INT_MAX);
    for (int i = 0; i < names.count; i++) {
        const Input input = {names.at[i], format("%s/%s.in", folder, names.at[i]),
                             format("%s/%s.out", folder, names.at[i]), .has_own_answer = true};
        APPEND(&inputs, input);
    }
    return inputs;
}

/* generate.c writes its inputs into the folder where it runs, and prints their names. */
static bool write_suite(const char *folder, const void *context)
{
    const Suite *const suite = context;
    const Problem *const problem = suite->problem;
    progress("generating the cases");
    const Call call = call_in(
        problem->suite, folder,
        (Call){.arguments = list_of(suite->name, "1", NULL), .output = format("%s/names", folder)});
    if (!succeeded(call.run))
        blame(problem->suite, call, format("on its %s suite", suite->name));
    const Inputs inputs = inputs_named_in(folder);
    answer_inputs(problem, inputs, PATIENT);
    for (int i = 0; i < inputs.count; i++)
        move_file(inputs.at[i].answer, format("%s/%s.out", folder, inputs.at[i].name));
    progress("");
    return true;
}

/* The two programs read no file, so what they were built from is all that a suite depends on. That
 * is known only of the project's own. */
static uint64_t key_of(const Problem *problem, const char *name)
{
    const uint64_t writer = program_of(problem->suite)->key;
    const uint64_t reference = program_of(problem->reference->patient)->key;
    if (!writer || !reference || !lies_in(problem->site.folder, problem->places->root))
        return 0;
    return hash_text(hash_number(writer, (int64_t)reference), name);
}

Inputs read_suite(const Problem *problem, const char *name)
{
    const char *const folder = new_folder(problem->places->scratch);
    restore_or_make(problem->places->cache, key_of(problem, name), folder, write_suite,
                    &(Suite){problem, name});
    return inputs_named_in(folder);
}
