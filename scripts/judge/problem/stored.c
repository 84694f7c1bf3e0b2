#include "stored.h"

#include "../base/cache.h"
#include "../base/encoding.h"
#include "../base/files.h"
#include "../base/hash.h"
#include "../base/terminal.h"
#include "checking.h"
#include "reading.h"
#include <limits.h>

/* The words as the solutions would read them, on the lines where they stand. */
static const char *plain_text(const char *text)
{
    Layout layout = {0};
    const List lines = split(with_plain_spaces(text), "\n");
    for (int i = 0; i < lines.count; i++) {
        const List words = split(lines.at[i], " \t");
        for (int j = 0; j < words.count; j++)
            lay_value(&layout, plain_number(words.at[j]) ? plain_number(words.at[j]) : words.at[j]);
        lay_break(&layout);
    }
    return format("%s\n", laid_out(&layout));
}

/* Beside a generate.c, a case may be saved in any form that the solutions read, so it is laid out
 * as a judge would have it. No value is dropped. Gives whether it fits the fields. */
static bool copy_case(const Problem *problem, StoredCase stored, Input copy)
{
    const Terms terms = problem->terms;
    const Bytes input = read_clean(stored.input, problem->places->scratch);
    const Reading reading =
        terms.fields.count > 0 ? read_cases(terms.fields, terms.max_cases, input.at) : (Reading){0};
    const char *const misfit = reading.error ? reading.error : reading.excess;
    if (misfit)
        warn(format("%s is not within the fields of limits.sh: %s", stored.input, misfit));
    if (!problem->suite)
        write_bytes(copy.path, input);
    else if (misfit || reading.cases.count == 0)
        write_text(copy.path, plain_text(input.at));
    else
        write_text(copy.path, input_of(reading.cases, terms.max_cases));
    free_items(reading.cases);
    free(input.at);

    if (stored.answer) {
        const Bytes answer = read_clean(stored.answer, problem->places->scratch);
        write_bytes(copy.answer, problem->suite ? bytes_of(plain_text(answer.at)) : answer);
        free(answer.at);
    }
    return !misfit;
}

static bool have_same_words(const char *a, const char *b)
{
    return equal(joined(split(read_text(a), " \n"), " "), joined(split(read_text(b), " \n"), " "));
}

static const char *references_answer(const char *folder, int number)
{
    return format("%s/%d", folder, number);
}

/* Leaves the reference's answers in a folder. A brute force may give up on the larger inputs, and
 * need not take those that break the fields. */
static void ask_reference(const Problem *problem, Inputs inputs, const bool *fits,
                          const char *folder)
{
    bool is_too_slow = false;
    for (int i = 0; i < inputs.count; i++) {
        const bool is_needed = !problem->contents.cases.at[i].answer;
        if (!is_needed && (is_too_slow || !fits[i]))
            continue;
        const bool may_give_up = is_brute(problem) && !is_needed;
        const Runner runner = start_helper(problem, problem->reference, may_give_up ? SECOND : 0);
        Input input = inputs.at[i];
        input.answer = references_answer(folder, i);
        is_too_slow = !write_answer(problem, runner, input);
        if (is_too_slow && !may_give_up)
            blame(problem, problem->reference, runner, (Run){.ending = OVER_TIME},
                  format("on %s", problem->contents.cases.at[i].input));
        stop_runner(runner);
    }
}

static const char *references_answers(const Problem *problem, Inputs inputs, const bool *fits)
{
    uint64_t key = hash_text(problem->hash, "stored");
    for (int i = 0; i < inputs.count; i++) {
        const Bytes input = read_bytes(inputs.at[i].path);
        key = hash_number(hash_bytes(key, input), !problem->contents.cases.at[i].answer);
        free(input.at);
    }
    const char *const folder = new_folder(problem->places->scratch);
    const bool is_restored = restore_folder(problem->places->cache, key, folder);
    if (!is_restored) {
        ask_reference(problem, inputs, fits, folder);
        keep_folder(problem->places->cache, key, folder);
    }
    return folder;
}

/* A stored answer stands, even against the reference. Beside a generate.c it need only have the
 * right words, and takes the reference's layout. */
static void compare_with_reference(const Problem *problem, Inputs inputs, const bool *fits)
{
    const char *const folder = references_answers(problem, inputs, fits);
    const Checker checker = start_checker(problem);
    int unanswered = 0;
    for (int i = 0; i < inputs.count; i++) {
        const char *const stored = problem->contents.cases.at[i].answer;
        const char *const answer = references_answer(folder, i);
        if (!is_file(answer))
            unanswered += fits[i];
        else if (!stored || (problem->suite && have_same_words(answer, inputs.at[i].answer)))
            inputs.at[i].answer = answer;
        else if (check_output(checker, inputs.at[i], answer).line > 0)
            warn(format("%s differs from the answer of the reference, %s; the stored one stands",
                        stored, problem->contents.reference));
    }
    stop_checker(checker);
    if (unanswered > 0)
        warn(format("%s ran out of time, so it was not compared with %s",
                    problem->contents.reference, several(unanswered, "stored answer")));
}

Stored read_stored(const Problem *problem)
{
    const StoredCases cases = problem->contents.cases;
    const char *const folder = new_folder(problem->places->scratch);
    bool *const fits = allocate((size_t)cases.count * sizeof *fits);
    Stored stored = {.fit_fields = true};
    for (int i = 0; i < cases.count; i++) {
        if (!cases.at[i].answer && !problem->reference)
            die(format("%s has no answer: no .out or .ans, and no reference.* or brute.*",
                       cases.at[i].input));
        const Input copy = {cases.at[i].name, format("%s/%d.in", folder, i),
                            .answer = format("%s/%d.out", folder, i)};
        fits[i] = copy_case(problem, cases.at[i], copy);
        stored.fit_fields &= fits[i];
        APPEND(&stored.inputs, copy);
    }
    if (problem->reference && cases.count > 0)
        compare_with_reference(problem, stored.inputs, fits);
    free(fits);
    return stored;
}

static Inputs inputs_named_in(const char *folder)
{
    Inputs inputs = {0};
    const List names = read_lines(format("%s/names", folder), 0, INT_MAX);
    for (int i = 0; i < names.count; i++) {
        const Input input = {names.at[i], format("%s/%s.in", folder, names.at[i]),
                             .answer = format("%s/%s.out", folder, names.at[i])};
        APPEND(&inputs, input);
    }
    return inputs;
}

static void write_suite(const Problem *problem, const char *suite, const char *folder)
{
    progress("generating the cases");
    Program writer = *problem->suite;
    writer.command.folder = folder;
    const Runner runner = start_helper(problem, &writer, 0);
    const Run run = run_on(runner, "/dev/null", list_of(suite, "1", NULL));
    if (!succeeded(run))
        blame(problem, &writer, runner, run, format("on its %s suite", suite));
    move_file(runner.output, format("%s/names", folder));
    stop_runner(runner);

    const Inputs inputs = inputs_named_in(folder);
    const Runner reference = start_helper(problem, problem->reference, 0);
    for (int i = 0; i < inputs.count; i++) {
        const bool is_answered = write_answer(problem, reference, inputs.at[i]);
        if (!is_answered)
            blame(problem, problem->reference, reference, (Run){.ending = OVER_TIME},
                  format("on the input %s", inputs.at[i].name));
    }
    stop_runner(reference);
    progress("");
}

Inputs read_suite(const Problem *problem, const char *suite)
{
    const uint64_t key = hash_text(problem->hash, suite);
    const char *const folder = new_folder(problem->places->scratch);
    const bool is_restored = restore_folder(problem->places->cache, key, folder);
    if (!is_restored) {
        write_suite(problem, suite, folder);
        keep_folder(problem->places->cache, key, folder);
    }
    return inputs_named_in(folder);
}
