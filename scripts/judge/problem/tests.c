#include "tests.h"

#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/terminal.h"
#include "reading.h"
#include "stored.h"
#include "stress.h"
#include <unistd.h>

static bool has_name(Inputs inputs, const char *name)
{
    for (int i = 0; i < inputs.count; i++)
        if (equal(inputs.at[i].name, name))
            return true;
    return false;
}

static Inputs with_suite(const Problem *problem, Inputs stored)
{
    Inputs inputs = read_suite(problem, "judge");
    for (int i = 0; i < stored.count; i++) {
        Input input = stored.at[i];
        while (has_name(inputs, input.name))
            input.name = format("saved-%s", input.name);
        APPEND(&inputs, input);
    }
    return inputs;
}

/* Any generator may keep promises that the fields cannot state. */
static bool allows_cuts(const Problem *problem, Stored stored)
{
    return problem->reference && problem->terms.fields.count > 0 && stored.fit_fields &&
           !problem->generator && !problem->suite;
}

/* NULL if it can. */
static const char *why_no_stress(const Problem *problem, Stored stored)
{
    if (!problem->reference)
        return "it has no reference.* or brute.*";
    if (problem->generator)
        return NULL;
    if (problem->terms.fields.count == 0)
        return "it has no gen.*, and no fields in limits.sh";
    return stored.fit_fields ? NULL : "a stored case shows that its fields are wrong";
}

/* A round is kept for later runs, so it is not made too small, however little time is left. */
Inputs further_round(const Tests *tests, int round, int64_t time)
{
    const int64_t usual = (int64_t)STRESS_SECONDS * SECOND;
    return generate_round(tests->problem, round, larger(smaller(time, usual) * 3 / 5, SECOND));
}

Tests gather_tests(const Problem *problem, int64_t stress_time)
{
    const Stored stored = read_stored(problem);
    Tests tests = {problem, problem->suite ? with_suite(problem, stored.inputs) : stored.inputs,
                   .has_rounds = stress_time > 0, .allows_cuts = allows_cuts(problem, stored)};
    const char *const obstacle = why_no_stress(problem, stored);
    if (obstacle && stress_time > 0)
        die(format("--stress cannot generate inputs for %s: %s", problem->folder, obstacle));

    /* A suite is chosen with care, and needs no more unless the user asks. */
    if (!obstacle && (stress_time > 0 || !problem->suite)) {
        const int64_t began = now(), time = stress_time ? stress_time : STRESS_SECONDS * SECOND;
        add_inputs(&tests.inputs, further_round(&tests, 0, STRESS_SECONDS * SECOND));
        tests.stress_time = larger(time - (now() - began), time / 3);
    }
    if (tests.inputs.count == 0)
        die(format("%s has no case: no NAME.in with its NAME.out, and %s", problem->folder,
                   problem->suite ? "generate.c writes none" : obstacle));
    return tests;
}

static Bytes read_given(const Problem *problem, const char *path)
{
    const char *const scratch = problem->places->scratch;
    const bool is_stdin = equal(path, "-");
    if (!is_stdin && (access(path, R_OK) != 0 || is_folder(path)))
        die(format("cannot read the file %s", path));

    /* It may be a pipe, which can be read only once, and may never end. */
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

static Input with_answer(const Problem *problem, Stored stored, Bytes text, const char *path)
{
    const Terms terms = problem->terms;
    for (int i = 0; i < stored.inputs.count; i++)
        if (size_of_file(stored.inputs.at[i].path) == (int64_t)text.size &&
            equal(read_text(stored.inputs.at[i].path), text.at))
            return (Input){"given", stored.inputs.at[i].path, .answer = stored.inputs.at[i].answer};
    if (!problem->reference)
        die(format("%s is no stored input, and %s has no reference.* or brute.* to answer it", path,
                   problem->folder));
    if (terms.fields.count == 0 || (!stored.fit_fields && !problem->suite))
        return answered_input(problem, "given", text);

    const Reading reading = read_cases(terms.fields, terms.max_cases, text.at);
    if (reading.error)
        die(format("%s is not within the judge's limits: %s", path, reading.error));
    if (reading.excess)
        warn(format("%s: %s, which is ignored", path, reading.excess));
    const bool keeps_layout = problem->generator && !problem->suite && !reading.excess;
    return answered_input(problem, "given",
                          keeps_layout ? text : bytes_of(input_of(reading.cases, terms.max_cases)));
}

Tests given_test(const Problem *problem, const char *path)
{
    const Bytes text = read_given(problem, path);
    const Stored stored = read_stored(problem);
    const Input input = with_answer(problem, stored, text, path);
    Tests tests = {problem, .allows_cuts = allows_cuts(problem, stored), .is_given = true};
    APPEND(&tests.inputs, input);
    return tests;
}
