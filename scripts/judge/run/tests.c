#include "tests.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/terminal.h"
#include "../problem/comparing/checking.h"
#include "../problem/copying.h"
#include "../problem/programs/reference.h"
#include "../problem/programs/validating.h"
#include "remembered.h"
#include <unistd.h>

#define HOW_TO_GENERATE "it has no gen.*, and no fields in limits.sh or after --fields"

void need_answers(const Problem *problem, Inputs stored)
{
    const List files = problem->site.request.files;
    if (stored.count == 0)
        die(format("%s has no case%s: %s%s\n%s", problem->site.folder,
                   problem->contents.owner ? format(" for %s", file_name(files.at[0])) : "",
                   problem->contents.if_empty,
                   can_generate(problem) ? ""
                                         : "\nNo input can be generated, as " HOW_TO_GENERATE ".",
                   joined(problem->contents.notes, "\n")));
    if (count_answered(stored) == 0 && !problem->reference && !problem->checker)
        die(format("%s has no answer: no .out or .ans, and no reference.* or brute.*",
                   stored.at[0].file));
}

Tests *gather_tests(const Problem *problem, Inputs stored, Demand demand)
{
    Tests *const tests = allocate(sizeof *tests);
    tests->problem = problem;
    if (problem->site.request.wants_stress && !can_generate(problem))
        die(format("--stress cannot generate inputs for %s: " HOW_TO_GENERATE,
                   problem->site.folder));
    if (!will_generate(problem)) {
        need_answers(problem, stored);
        need_sound_checker(problem);
        add_inputs(&tests->inputs, stored);
        return tests;
    }
    tests->remembers = demand.remembers && !problem->contents.properties.covers_domain;
    if (tests->remembers)
        tests->inputs = recall(problem, stored);
    try_checker(problem, tests->inputs);
    add_inputs(&tests->inputs, stored);
    tests->stream = start_stream(problem, demand, tests->inputs);
    return tests;
}

Inputs more_inputs(Tests *tests)
{
    if (!tests->stream)
        return (Inputs){0};
    const Inputs batch = next_batch(tests->stream);
    try_checker(tests->problem, batch);
    if (batch.count == 0) {
        tests->notes = review_stream(tests->stream);
        tests->has_every_input = has_given_every_input(tests->stream);
        tests->stream = NULL;
        need_sound_checker(tests->problem);
    } else if (!batch.at[0].is_extra) {
        add_inputs(&tests->inputs, batch);
    }
    return batch;
}

void complete_tests(Tests *tests)
{
    for (int count = -1; count < tests->inputs.count;) {
        count = tests->inputs.count;
        progress(format("generating inputs: %d", count));
        more_inputs(tests);
    }
    for (int i = 0; i < tests->inputs.count; i++)
        if (is_discredited(tests->problem, tests->inputs.at[i]))
            tests->inputs.at[i].answer = NULL;
}

static Bytes read_given(const Problem *problem, const char *path)
{
    const char *const scratch = problem->places->scratch;
    const bool is_stdin = equal(path, "-");
    if (!is_stdin && (access(path, R_OK) != 0 || is_folder(path)))
        die(format("cannot read the file %s", path));

    /* The input may be a pipe, which can be read only once and may never end. */
    enum { MOST_BYTES = 256 << 20 };
    FILE *const from = is_stdin ? stdin : fopen(path, "r");
    Bytes bytes = {allocate(MOST_BYTES), 0};
    bytes.size = from ? fread(bytes.at, 1, MOST_BYTES, from) : 0;
    if (bytes.size == MOST_BYTES)
        die(format("%s is larger than the %d MB that an input may be", path, MOST_BYTES >> 20));
    const char *const copy = format("%s/given", scratch);
    write_bytes(copy, bytes);
    free(bytes.at);
    return read_clean(copy, scratch);
}

/* Checks the user's input against the fields, and lays it out as they say. With a generator, the
 * user's line breaks are kept, as the generator's may differ from the fields'. */
static Bytes within_format(const Problem *problem, Bytes text, const char *path)
{
    const Format *const input_format = problem->settings.format;
    const Reading reading = input_format ? read_value(input_format, text.at) : (Reading){0};
    if (reading.error)
        die(format("%s is not within the judge's limits: %s", path, reading.error));
    if (reading.excess)
        warn(format("%s: %s, which is ignored", path, reading.excess));
    const bool keeps_layout =
        problem->contents.generator && !problem->contents.properties.takes_any_layout;
    if (input_format && (reading.excess || !keeps_layout))
        return write_value(input_format, reading.value);
    if (!problem->contents.properties.is_published)
        need_plain_characters(path, text.at);
    return text;
}

static Input with_answer(const Problem *problem, Inputs stored, Bytes text, const char *path)
{
    for (int i = 0; i < stored.count; i++)
        if (size_of_file(stored.at[i].path) == (int64_t)text.size &&
            equal(read_text(stored.at[i].path), text.at))
            return stored.at[i];
    if (problem->reference && problem->reference->distrust)
        die(problem->reference->distrust);
    const Input input = new_input(problem, "given", within_format(problem, text, path));
    const char *const objection = objection_to(problem, input);
    if (objection)
        die(format("%s is not a legal input: %s", path, objection));
    return problem->reference ? answered(problem, input, PATIENT) : input;
}

Tests *given_test(const Problem *problem, Inputs stored, const char *path)
{
    Tests *const tests = allocate(sizeof *tests);
    *tests = (Tests){problem, .is_given = true};
    Input input = with_answer(problem, stored, read_given(problem, path), path);
    input.name = "given";
    input.file = equal(path, "-") ? "stdin" : path;
    APPEND(&tests->inputs, input);
    try_checker(problem, tests->inputs);
    need_sound_checker(problem);
    return tests;
}
