#include "single.h"

#include "../base/terminal.h"
#include "../explain/messages.h"
#include "../report/advice.h"
#include "../report/report.h"
#include "../run/remembered.h"
#include "judging.h"
#include "setter.h"
#include "setup.h"
#include <time.h>
#include <unistd.h>

/* A language that has several standards to try leaves the first one's errors in a file. */
static bool show_first_error(int number, const void *context)
{
    enum { NANOSECONDS = 20000000 };
    (void)number;
    Program program = *(const Program *)context;
    while (program.messages.count == 0) {
        nanosleep(&(struct timespec){0, NANOSECONDS}, NULL);
        program.messages = messages_in(&program, "home/first_errors");
    }
    const char *const error = gist_of_compile_error(&program);
    print_lines(list_of(format("Trying other standards, as the first one says: %s", error), NULL));
    return true;
}

static Program watch_build(Build build)
{
    if (!isatty(STDOUT_FILENO))
        return finish_build(build);
    const Lane watcher = start_lane(show_first_error, &build.program);
    const Program program = finish_build(build);
    stop_lane(watcher);
    return program;
}

/* The file builds while the problem's programs do. */
static Judgement judge_source(Setup *setup, Problem *problem, const Options *options, Source source)
{
    const Build build = start_submission(problem, options, source);
    *setup = set_up(problem, options);
    choose_tests(setup);
    Program program = watch_build(build);
    if (problem->settings.timing.multiplier > 0) {
        settle_time_limit(setup);
        program.recipe = recipe_for(problem, options);
        program.command.limits.time = program.recipe.fixed_time;
    }
    print_lines(notes_on_problem(problem));

    const Purpose purpose = isatty(STDOUT_FILENO) ? WATCHED : QUICKLY;
    Judgement judgement =
        judge(setup->tests, (Submission){problem, program, count_cores()}, purpose);
    if (judgement.verdict == AC) {
        judgement.notes = notes_on(&program);
        judgement.overflow = find_overflow(&judgement.submission, judgement.results);
    }
    return judgement;
}

int judge_single(Problem *problem, const Options *options)
{
    const Source source = options->request.command
                              ? source_of_command(options->request.command)
                              : read_source(problem->site.languages, options->request.files.at[0]);
    Setup setup;
    const Judgement judgement = judge_source(&setup, problem, options, source);
    if (judgement.shown && setup.tests->remembers)
        remember(problem, judgement.shown->result.input);
    print_lines(write_report(&judgement, options->invocation));
    need_a_comparison(&judgement);
    if (setup.search.time > 0) {
        const Advice advice = find_fix(&judgement, setup.search);
        print_lines(describe_advice(&judgement, &advice, setup.search.is_hint));
    }
    conclude(stdout, name_of(judgement.verdict), judgement.verdict == AC, summary_of(&judgement));
    prepare_later(&judgement.submission.program);
    return judgement.verdict == AC ? 0 : 1;
}
