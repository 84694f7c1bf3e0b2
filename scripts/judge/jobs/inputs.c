#include "inputs.h"

#include "../base/files.h"
#include "../base/terminal.h"
#include "../report/coverage.h"
#include "../report/report.h"
#include "setup.h"

enum { SHOWN_INPUTS = 10, SHOWN_LINES = 4, SHOWN_COLUMNS = 72 };

/* So many of the inputs, evenly spaced, the last among them. */
static Inputs some_of(Inputs inputs, int most)
{
    Inputs chosen = {0};
    const int count = (int)smaller(most, inputs.count);
    for (int i = 1; i <= count; i++)
        APPEND(&chosen, inputs.at[i * inputs.count / count - 1]);
    return chosen;
}

/* Each stage of the fields gets its share. A generator's inputs are all in one. */
static Inputs choose_shown(Inputs inputs)
{
    Inputs by_stage[AT_LIMIT + 1] = {0}, chosen = {0};
    int stages = 0;
    for (int i = 0; i < inputs.count; i++) {
        Inputs *const stage = &by_stage[inputs.at[i].stage];
        if (inputs.at[i].origin != GENERATED)
            continue;
        stages += stage->count == 0;
        APPEND(stage, inputs.at[i]);
    }
    if (stages == 0)
        return some_of(inputs, SHOWN_INPUTS);
    for (int i = 0; i < LENGTH(by_stage); i++)
        add_inputs(&chosen, some_of(by_stage[i], (SHOWN_INPUTS + stages - 1) / stages));
    return chosen;
}

static void show_input(Input input)
{
    const int total = count_lines(input.path);
    const List start = read_lines(input.path, 0, SHOWN_LINES);
    List lines = list_of(format("%s:", input.name), NULL);
    for (int i = 0; i < start.count; i++)
        add(&lines, format("  %s", printable(start.at[i], SHOWN_COLUMNS)));
    if (total > start.count)
        add(&lines, format("  ... (%s in all)", several(total, "line")));
    print_lines(lines);
}

static void need_empty_folder(const char *folder)
{
    if ((size_of_file(folder) >= 0 || is_link(folder)) && !is_empty_folder(folder))
        die(format("%s %s; --save needs a new or empty folder", folder,
                   is_folder(folder) ? "already holds files" : "is not a folder"));
}

static void save_copy(const char *from, const char *to)
{
    const Bytes bytes = read_bytes(from);
    const bool is_saved = save(to, bytes);
    if (!is_saved)
        die(format("cannot write %s", to));
    free(bytes.at);
}

/* A stored case may have the name of a generated one, so a name that is taken gets a number. */
static void save_inputs(Inputs inputs, const char *folder)
{
    need_empty_folder(folder);
    for (int i = 0; i < inputs.count; i++) {
        const char *stem = format("%s/%s", folder, replaced(inputs.at[i].name, "/", "-"));
        while (is_file(format("%s.in", stem)))
            stem = format("%s-2", stem);
        save_copy(inputs.at[i].path, format("%s.in", stem));
        if (inputs.at[i].answer)
            save_copy(inputs.at[i].answer, format("%s.out", stem));
    }
    print_lines(list_of(format("Saved %s in %s, %s with an answer", several(inputs.count, "input"),
                               folder, with_commas(count_answered(inputs))),
                        NULL));
}

int give_inputs(Problem *problem, const Options *options)
{
    if (options->save)
        need_empty_folder(options->save);
    if (!options->save && !problem->contents.suite) { /* showing needs no answers */
        problem->contents.references = (List){0};
        problem->contents.checkers = (List){0};
    }
    Setup setup = set_up(problem, options);
    choose_tests(&setup);
    const Inputs inputs = setup.tests->inputs;
    print_lines(notes_on_problem(problem));
    const Inputs shown = options->show ? choose_shown(inputs) : (Inputs){0};
    for (int i = 0; i < shown.count; i++)
        show_input(shown.at[i]);
    print_lines(as_notes(setup.tests->notes));
    print_lines(list_of(describe_sizes(setup.tests, inputs), NULL));
    if (options->save)
        save_inputs(inputs, options->save);
    return 0;
}
